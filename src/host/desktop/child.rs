//! A student's program as a child process, which ends when we do, however we do.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Command, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::Duration;

use tempfile::TempDir;

use super::Confinement;
use crate::formats::Problem;
use crate::labs::code::{Heard, Launcher, Process};
use crate::language::t;

const PATIENCE: Duration = Duration::from_millis(2);
/// A longer line is heard in pieces, which count as printed.
const LONGEST_LINE: u64 = 32 << 20;
/// A program that floods us has to wait, and takes none of our memory.
const MOST_LINES_WAITING: usize = 16;

/// `words` are a program and its arguments.
pub(crate) fn program(words: Vec<OsString>, confinement: Option<Arc<Confinement>>) -> Launcher {
    launcher(move || {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Child::start(command, confinement.as_deref()).map_err(|error| {
            Problem::new(error).at(t!(
                "code-cannot-start",
                program = words[0].to_string_lossy()
            ))
        })
    })
}

pub(super) fn launcher(start: impl Fn() -> Result<Child, Problem> + 'static) -> Launcher {
    Launcher {
        start: Rc::new(move || Ok(Box::new(start()?))),
        has_the_users_rights: true,
    }
}

pub(super) struct Child {
    child: process::Child,
    leash: Option<leash::Leash>,
    requests: Sender<String>,
    lines: Receiver<String>,
    /// The only folder that it can write in, if it is confined. It goes when the program has ended.
    _scratch: Option<TempDir>,
}

impl Child {
    pub fn start(mut command: Command, confinement: Option<&Confinement>) -> io::Result<Self> {
        let confine = |confinement: &Confinement| {
            let scratch = TempDir::with_prefix("sweepstar-")?;
            command.envs(["TMPDIR", "SWEEPSTAR_SCRATCH"].map(|name| (name, scratch.path())));
            confinement
                .apply(&mut command, scratch.path())
                .map(|()| scratch)
        };
        let scratch = confinement.map(confine).transpose()?;
        // One pipe for both outputs keeps what is printed in its order.
        let (output, writer) = io::pipe()?;
        command
            .stdin(Stdio::piped())
            .stderr(writer.try_clone()?)
            .stdout(writer);
        let (mut child, leash) = leash::spawn(&mut command)?;

        let mut input = child.stdin.take().expect("it is piped");
        let (requests, waiting) = channel::<String>();
        std::thread::spawn(move || {
            waiting
                .iter()
                .try_for_each(|line| input.write_all((line + "\n").as_bytes()))
        });
        let (heard, lines) = sync_channel(MOST_LINES_WAITING);
        let mut output = BufReader::new(output);
        std::thread::spawn(move || {
            let mut line = Vec::new();
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && heard
                    .send(String::from_utf8_lossy(&line).trim_end().to_owned())
                    .is_ok()
            {
                line.clear();
            }
        });
        Ok(Self {
            child,
            leash: Some(leash),
            requests,
            lines,
            _scratch: scratch,
        })
    }

    fn end(&mut self) -> io::Result<process::ExitStatus> {
        self.leash = None;
        self.child.kill()?;
        self.child.wait()
    }
}

impl Process for Child {
    fn send(&mut self, line: String) {
        // If it has ended, `hear` says so.
        let _ = self.requests.send(line);
    }

    fn hear(&mut self) -> Option<Heard> {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => Some(Heard::Line(line)),
            Err(RecvTimeoutError::Timeout) => None,
            // Its output closes a moment before it ends.
            Err(RecvTimeoutError::Disconnected) => match self.child.try_wait() {
                Ok(status) => Some(Heard::Ended(t!(
                    "code-ended-with",
                    status = status?.to_string()
                ))),
                Err(error) => Some(Heard::Ended(error.to_string())),
            },
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // There is nothing more to try.
        let _ = self.end();
    }
}

/// A shell in the child's process group waits on a pipe from us. When that closes, it kills the group.
#[cfg(unix)]
mod leash {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    pub struct Leash(Child);

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Leash)> {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "read -r _; kill -s KILL 0"])
            .process_group(0);
        let leash = Leash(
            shell
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?,
        );
        Ok((
            command.process_group(leash.0.id().cast_signed()).spawn()?,
            leash,
        ))
    }

    impl Drop for Leash {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.0.wait();
        }
    }
}

/// Windows ends a job's processes when the last handle to the job closes.
#[cfg(windows)]
mod leash {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    pub use win32job::Job as Leash;

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Leash)> {
        let job = Leash::create_with_limit_info(
            win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
        )?;
        let child = command.spawn()?;
        job.assign_process(child.as_raw_handle() as isize)?;
        Ok((child, job))
    }
}
