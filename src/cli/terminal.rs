//! Whatever is printed goes through here, since a file's text could hold commands to the terminal.

use std::io::Write;

/// Controls, and the marks that turn the direction of writing round.
fn is_command(character: char) -> bool {
    character.is_control() && character != '\n'
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes each command as JSON would, so it suits both kinds of report.
pub(super) fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match is_command(character) {
            true => shown += &format!("\\u{:04x}", u32::from(character)),
            false => shown.push(character),
        }
    }
    shown
}

pub(super) fn complain(kind: &str, message: &str) {
    remark(&format!("{kind}: {message}"));
}

/// For what is no part of the report.
pub(super) fn remark(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "{}", harmless(text));
}
