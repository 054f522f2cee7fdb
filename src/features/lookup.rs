//! Finding the command that a slash command, a button or a typed line asks for.

use super::{commands, groups, listed};
use crate::{
    cards::{Languages, Refusal, UserError, Viewer, say},
    play::{CommandSpec, Invocation, OptionKind, OptionPairs},
    services::{Command, OptionValues},
    words::fold,
};

/// Returns the command, and the checked value of each of its options.
pub(crate) fn find(
    invocation: Invocation,
    languages: &Languages,
) -> Result<(&'static Command, OptionValues), Refusal> {
    let (command, options) = match invocation {
        Invocation::Slash { path, options } => {
            let command = commands().find(|command| command.spec.path == path);
            (command.ok_or(Unknown::Command)?, options)
        }
        Invocation::Line { line, from_form } => {
            let (command, options) = read_line(&line)?;
            (command, [options, from_form].concat())
        }
    };
    Ok((command, command.spec.check(options, languages)?))
}

/// Reads a line such as `/leaderboard period:week`. The first option's name may be left out.
fn read_line(line: &str) -> Result<(&'static Command, OptionPairs), Unknown> {
    let line = line.trim().trim_start_matches('/').replace(':', ": ");
    let words: Vec<&str> = line.split_whitespace().collect();
    let matches = commands().filter_map(|command| {
        let path = command.spec.path.split(' ');
        let (head, rest) = words.split_at_checked(path.clone().count())?;
        head.iter()
            .map(|typed| fold(typed))
            .eq(path)
            .then_some((command, rest))
    });
    let longest = matches.min_by_key(|(_, rest)| rest.len());
    let read = longest.and_then(|(command, rest)| Some((command, pairs(&command.spec, rest)?)));
    read.ok_or_else(|| unknown(&words))
}

fn unknown(words: &[&str]) -> Unknown {
    let typed = fold(words.first().unwrap_or(&""));
    let Some((group, _)) = groups().find(|&(group, _)| group == typed) else {
        return Unknown::Command;
    };
    let known = listed()
        .filter_map(|(spec, _)| spec.subcommand_of(group))
        .collect();
    Unknown::Subcommand { group, known }
}

#[derive(Debug)]
enum Unknown {
    Command,
    Subcommand {
        group: &'static str,
        known: Vec<&'static str>,
    },
}

impl UserError for Unknown {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Command => say!(viewer, command_unknown),
            Self::Subcommand { group, known } => say!(
                viewer,
                command_incomplete,
                group = *group,
                known = known.join(", ")
            ),
        }
    }
}

fn pairs(spec: &CommandSpec, words: &[&str]) -> Option<OptionPairs> {
    let mut pairs: OptionPairs = Vec::new();
    for word in words {
        let name = word.strip_suffix(':').map(fold);
        match (name.filter(|name| is_name(spec, name)), pairs.last_mut()) {
            (Some(name), _) => pairs.push((name, String::new())),
            (None, Some((_, value))) => {
                let joint = if value.ends_with(':') { "" } else { " " };
                value.extend([joint, word]);
            }
            (None, None) => pairs.push((spec.options.first()?.name.to_owned(), (*word).to_owned())),
        }
    }
    Some(pairs)
}

/// Whether a word before a colon names an option. In a command that takes only free text, any word
/// but that option's name is part of the text.
fn is_name(spec: &CommandSpec, word: &str) -> bool {
    match &spec.options[..] {
        [only] if matches!(only.kind, OptionKind::Text { .. }) => word == only.name,
        // The offset `UTC+5:30` has a colon too.
        _ => word.ends_with(char::is_alphabetic),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Viewer;

    fn given(line: &str) -> String {
        let (command, values) = find(Invocation::line(line), Languages::built_in()).unwrap();
        let options = command.spec.options.iter().zip(values);
        Vec::from_iter(
            options.filter_map(|(option, value)| Some(format!("{}={}", option.name, value?))),
        )
        .join("|")
    }

    #[test]
    fn every_built_in_pack_has_what_the_games_and_the_commands_need() {
        for wording in Languages::built_in().iter() {
            crate::features::check_pack(wording).unwrap();
        }
    }

    #[test]
    fn case_spaces_and_a_missing_first_name_make_no_difference() {
        for typed in [
            "  /Hangman  START Mode: FAIR length:6 \r",
            "/hangman start 6 mode:fair",
        ] {
            assert_eq!(given(typed), "length=6|mode=fair", "{typed}");
        }
        assert_eq!(
            given("/boggle start board: ABC DEF, GHI seconds:5"),
            "board=ABC DEF, GHI|seconds=5"
        );
    }

    #[test]
    fn free_text_keeps_its_colons() {
        for (typed, text) in [
            ("/guess text::P", ":P"),
            ("/guess D:", "D:"),
            ("/guess a b", "a b"),
        ] {
            assert_eq!(given(typed), format!("text={text}"));
        }
    }

    #[test]
    fn mistakes_name_the_option() {
        for (line, expected) in [
            ("/", "I don't know that command"),
            (
                "/Hangman done",
                "one of: start, challenge, hint, stop, review, stats.",
            ),
            (
                "/hangman start lives:27",
                "`lives` must be a whole number from 1 to 26",
            ),
            (
                "/hangman start lives:0",
                "`lives` must be a whole number from 1 to 26",
            ),
            ("/boggle start seconds:1801", "from 0 to 1800"),
            ("/boggle start size:6", "`size` must be one of 4, 5"),
            ("/boggle start secret:", "`secret` must be true or false"),
            ("/hangman start lives:2 lives:3", "Give `lives` only once"),
            ("/guess", "needs `text:`"),
            (
                "/hangman start lenght:6",
                "no option lenght. Use length, lives",
            ),
        ] {
            let Err(refusal) = find(Invocation::line(line), Languages::built_in()) else {
                panic!("{line}")
            };
            let explained = refusal.explain(Viewer::terminal(0));
            assert!(explained.contains(expected), "{line}: {explained}");
        }
    }
}
