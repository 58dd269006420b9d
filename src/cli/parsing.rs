//! Reads the arguments, and words what is wrong with them.

use std::error::Error as _;
use std::ffi::{OsStr, OsString};
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Error, Parser};

use super::arguments::Arguments;
use super::usage;
use crate::lab::Failure;
use crate::language::{Language, t};

/// Makes the chosen language the current one. For `--help` and `--version`, it ends the process.
pub(super) fn parse() -> Result<Arguments, Failure> {
    let (language, words) = take_language(std::env::args_os());
    language.unwrap_or_default().make_current();
    match Arguments::try_parse_from(&words) {
        Ok(arguments) => Ok(Arguments {
            language,
            ..arguments
        }),
        Err(bare) => {
            let described = usage::command().try_get_matches_from(&words).err();
            let first = words.get(1).cloned().unwrap_or_default();
            Err(Failure::BadUsage(explain(
                &described.unwrap_or(bare),
                &first,
            )))
        }
    }
}

/// The words that look like long flags, without their values.
pub(super) fn typed_flags() -> Vec<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let flags = words
        .take_while(|word| word != "--")
        .filter(|word| word.starts_with("--"));
    flags
        .map(|flag| flag.split('=').next().unwrap_or_default().into())
        .collect()
}

/// clap would find it too late for the help, and takes no command after a flag.
/// A tag that is not known is left for clap to refuse.
fn take_language(words: impl Iterator<Item = OsString>) -> (Option<Language>, Vec<OsString>) {
    let (mut words, mut chosen, mut others) = (words.peekable(), None, Vec::new());
    while let Some(word) = words.next_if(|word| word != "--") {
        let joined = word
            .to_str()
            .and_then(|word| word.strip_prefix("--language="));
        let tag = match word == "--language" {
            true => words.peek().and_then(|tag| tag.to_str()),
            false => joined,
        };
        match tag.and_then(Language::of_tag) {
            Some(language) => {
                chosen = Some(language);
                words.next_if(|_| joined.is_none());
            }
            None => others.push(word),
        }
    }
    others.extend(words);
    (chosen, others)
}

/// Where clap has the words, it says them and ends the process.
fn explain(error: &Error, first: &OsStr) -> String {
    // A misspelt command is taken for a SOURCE, and clap then blames the word after it.
    if let Some(blamed) = error.get(ContextKind::InvalidSubcommand)
        && !first.as_encoded_bytes().starts_with(b"-")
    {
        let word = match first.to_string_lossy().as_ref() {
            "help" => blamed.to_string(),
            first => first.into(),
        };
        return t!("terminal-not-a-command", word);
    }
    if Language::current() == Language::ENGLISH {
        error.exit();
    }
    if error.kind() == ErrorKind::DisplayHelp {
        // This leaves it to clap whether the terminal takes styles. A closed pipe is no fault.
        let help = usage::in_current_language(&error.render());
        let _ = Command::new("").override_help(help).print_help();
        std::process::exit(0);
    }
    in_words(error).unwrap_or_else(|| error.exit())
}

/// `None` for the rare kinds.
fn in_words(error: &Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let flag =
        context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand))?;
    let value = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    let mistake = match (error.kind(), value, other) {
        (ErrorKind::UnknownArgument, ..) => t!("terminal-unknown-flag", flag),
        (ErrorKind::MissingRequiredArgument, ..) => t!("terminal-missing", flags = flag),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == flag => {
            t!("terminal-repeated", flag)
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) => t!("terminal-conflict", flag, other),
        (ErrorKind::TooManyValues, Some(value), _) => t!("terminal-extra-value", flag, value),
        (ErrorKind::InvalidValue, Some(value), _) if value.is_empty() => {
            t!("terminal-no-value", flag)
        }
        (ErrorKind::InvalidValue, Some(value), _) => {
            let known = context(ContextKind::ValidValue)?;
            t!("terminal-not-a-choice", flag, value, known)
        }
        (ErrorKind::ValueValidation, Some(value), _) => {
            t!("terminal-bad-value", flag, value, why = why_refused(error)?)
        }
        _ => return None,
    };
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let tip = similar.into_iter().find_map(context);
    let tip = tip.map(|similar| t!("terminal-similar", similar));
    let usage = context(ContextKind::Usage)
        .map(|text| usage::in_current_language(&text.into()).to_string());
    let parts = [
        Some(mistake),
        tip,
        usage,
        Some(t!("terminal-try-help").into()),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join("\n\n"))
}

/// Our own parsers have said it in the current language, but not Rust's and clap's.
fn why_refused(error: &Error) -> Option<String> {
    let source = error.source()?;
    let (why, whole) = (source.to_string(), source.downcast_ref::<ParseIntError>());
    let range = why
        .split_once(" is not in ")
        .and_then(|(_, range)| range.split_once("..="));
    Some(match (whole.map(ParseIntError::kind), range) {
        (Some(IntErrorKind::PosOverflow), _) => t!("terminal-too-large").into(),
        (Some(_), _) => t!("terminal-write-a-whole-number").into(),
        (_, Some((least, most))) => t!("terminal-out-of-range", least, most),
        _ if source.is::<ParseFloatError>() => t!("terminal-write-a-number").into(),
        _ => why,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_taken_from_anywhere_before_a_students_program() {
        for (given, tag, left) in [
            ("--language ko sweep a", Some("ko"), "sweep a"),
            ("sweep --language=ko a", Some("ko"), "sweep a"),
            ("--language ko a --language en", Some("en"), "a"),
            ("a --language xx", None, "a --language xx"),
            ("a --language", None, "a --language"),
            ("check -- a --language ko", None, "check -- a --language ko"),
        ] {
            let (language, words) = take_language(given.split(' ').map(OsString::from));
            assert_eq!(language.map(Language::tag), tag);
            assert_eq!(words, Vec::from_iter(left.split(' ')));
        }
    }

    #[test]
    fn the_common_mistakes_have_words() {
        for (given, words) in [
            ("sweep a --jsn", "did you mean '--json'?"),
            ("sweep", "these must be given: <SOURCE>"),
            ("sweep a --axis z", "use one of: x, y"),
            ("sweep a --axis", "needs a value"),
            ("sweep a --json --json", "only once"),
            ("sweep a --json=1", "takes no value"),
            ("a --by-hand --frame 1", "cannot be used with '--frame <N>'"),
            ("a --frame x", "write a whole number"),
            ("a --speed x", "write a number"),
            ("export a --out b --delay 1", "from 20 to 600000"),
            ("export a --out b --size 1", "write it like 1920x1080"),
        ] {
            let given = std::iter::once("sweepstar").chain(given.split(' '));
            let error = usage::command().try_get_matches_from(given).unwrap_err();
            let said = in_words(&error).unwrap_or_default();
            assert!(said.contains(words), "{said}\n{error}");
        }
    }
}
