//! Runs the program in a folder of its own.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The exit code, and all that it printed.
    pub fn run(&self, words: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sweepstar"));
        // With no display, a window that should have been refused cannot stay open.
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command
            .current_dir(&self.0)
            .args(words.split(' '))
            .output()
            .unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, errors)
    }

    pub fn json(&self, words: &str) -> Value {
        let (code, out, errors) = self.run(&format!("{words} --json"));
        assert_eq!(code, 0, "{words}: {errors}");
        serde_json::from_str(&out).unwrap()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.read(name)).into()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }
}
