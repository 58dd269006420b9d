//! `--help` in the current language. `usage.ftl` says how its ids are made from names.

use clap::builder::{PossibleValue, PossibleValuesParser, Resettable, StyledStr};
use clap::{Arg, Command, CommandFactory};

use super::arguments::Arguments;
use crate::language::{Language, Phrase, phrase};

/// clap cannot be given other words for most of these, so their English is replaced in what it writes.
/// One that holds another comes before it.
const FIXED: &[Phrase] = &[
    phrase!("terminal-usage"),
    phrase!("terminal-commands"),
    phrase!("terminal-arguments"),
    phrase!("terminal-options"),
    phrase!("terminal-scenes-own-flags"),
    phrase!("terminal-map-flags"),
    phrase!("terminal-default"),
    phrase!("terminal-values-listed"),
    phrase!("terminal-values-in-line"),
    phrase!("terminal-help-command"),
    phrase!("terminal-help-of-commands"),
    phrase!("terminal-help-in-short"),
    phrase!("terminal-help-in-full"),
    phrase!("terminal-print-help"),
    phrase!("terminal-print-version"),
];

/// It takes the same words as [`Arguments`], but keeps each choice as text.
pub(super) fn command() -> Command {
    let command = described(Arguments::command());
    command.mut_subcommands(described)
}

/// With the flags and the command that clap adds by itself.
pub(super) fn whole_command() -> Command {
    fn reworded(command: Command) -> Command {
        let words = |text: Option<&StyledStr>| or_none(text.map(in_current_language));
        let about = words(command.get_about());
        let flag = |arg: Arg| {
            let help = words(arg.get_help());
            arg.help(help)
        };
        command
            .about(about)
            .mut_args(flag)
            .mut_subcommands(reworded)
    }
    let mut command = command();
    command.build();
    reworded(command)
}

/// For what clap has written. The styles are kept.
pub(super) fn in_current_language(text: &StyledStr) -> StyledStr {
    let replaced = |text: String, phrase: &Phrase| {
        text.replace(Language::ENGLISH.speak(|| phrase.text()), phrase.text())
    };
    FIXED.iter().fold(text.ansi().to_string(), replaced).into()
}

fn described(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command.about(words_of(&about_id(&name))).mut_args(|arg| {
        let id = arg_id(&name, &arg);
        let with_help = |value: PossibleValue| {
            let help = words_of(&value_id(&id, &value));
            value.help(help)
        };
        let values: Vec<PossibleValue> = values_of(&arg).into_iter().map(with_help).collect();
        let arg = arg.help(words_of(&id));
        match values.is_empty() {
            true => arg,
            false => arg.value_parser(PossibleValuesParser::new(values)),
        }
    })
}

/// A switch has none to show.
fn values_of(arg: &Arg) -> Vec<PossibleValue> {
    match arg.get_action().takes_values() {
        true => arg.get_possible_values(),
        false => Vec::new(),
    }
}

fn about_id(command: &str) -> String {
    format!("usage-{command}")
}

/// A command's own words for it come before those that all commands share.
fn arg_id(command: &str, arg: &Arg) -> String {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str());
    let own = format!("usage-{command}-{name}");
    match Language::ENGLISH.find(&own) {
        Some(_) => own,
        None => format!("usage-any-{name}"),
    }
}

fn value_id(arg_id: &str, value: &PossibleValue) -> String {
    format!("{arg_id}.is-{}", value.get_name())
}

fn words_of(id: &str) -> Resettable<StyledStr> {
    or_none(Language::current().find(id).map(StyledStr::from))
}

fn or_none(words: Option<StyledStr>) -> Resettable<StyledStr> {
    words.map_or(Resettable::Reset, Resettable::Value)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Their names say it all.
    const ARGS_WITH_NO_WORDS: [&str; 4] = ["exercise", "paper", "shell", "theme"];
    const CHOICES_WITH_NO_WORDS: [&str; 6] = ["axis", "in", "language", "paper", "shell", "theme"];
    const VALUES_WITH_NO_WORDS: [&str; 7] = [
        "octile",
        "euclidean",
        "manhattan",
        "chebyshev",
        "zero",
        "window",
        "stage",
    ];

    #[test]
    fn each_command_flag_and_value_has_words_and_none_are_unused() {
        let (top, mut wanted) = (Arguments::command(), BTreeSet::new());
        for command in std::iter::once(&top).chain(top.get_subcommands()) {
            wanted.insert(about_id(command.get_name()));
            for arg in command.get_arguments() {
                let id = arg_id(command.get_name(), arg);
                let name = arg.get_long().unwrap_or(arg.get_id().as_str());
                let needs_words = |value: &PossibleValue| {
                    !CHOICES_WITH_NO_WORDS.contains(&name)
                        && !VALUES_WITH_NO_WORDS.contains(&value.get_name())
                };
                let values = values_of(arg).into_iter().filter(needs_words);
                wanted.extend(values.map(|value| value_id(&id, &value)));
                if !ARGS_WITH_NO_WORDS.contains(&name) || !id.starts_with("usage-any-") {
                    wanted.insert(id);
                }
            }
        }
        Language::assert_all_have("usage-", &wanted);
    }

    #[test]
    fn the_english_that_is_replaced_is_what_clap_writes() {
        let asked = ["-h", "--help", "presets -h", "chase --help", "help help"];
        let help = |words: &str| {
            let words = std::iter::once("sweepstar").chain(words.split(' '));
            let error = command().try_get_matches_from(words).unwrap_err();
            error.to_string()
        };
        let all = asked.map(help).concat();
        for phrase in FIXED {
            assert!(all.contains(phrase.text()), "{phrase:?}");
        }
    }
}
