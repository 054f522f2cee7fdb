//! Commands as lines of text: typed in the terminal, or carried by a button.

use super::{Command, command, groups, mistake::SessionError, specs};
use crate::{
    play::{CommandSpec, OptionKind},
    words::fold,
};

/// Reads a line such as `/leaderboard period:week`. The first option's name may be left out.
pub(crate) fn parse_line(line: &str) -> Command {
    parse_form(line, Vec::new())
}

/// Reads a line to which a form has added options.
pub(crate) fn parse_form(line: &str, added: Vec<(String, String)>) -> Command {
    let line = line.trim().trim_start_matches('/').replace(':', ": ");
    let words: Vec<&str> = line.split_whitespace().collect();
    let read = find(&words).and_then(|(spec, rest)| {
        Some(Command::read(
            spec.path,
            [pairs(spec, rest)?, added].concat(),
        ))
    });
    read.unwrap_or_else(|| Command::Refused(unknown(&words).into()))
}

fn find<'a>(words: &'a [&'a str]) -> Option<(&'static CommandSpec, &'a [&'a str])> {
    let matches = command::all().filter_map(|(spec, _)| {
        let (head, rest) = words.split_at_checked(spec.path.split(' ').count())?;
        let same = head
            .iter()
            .zip(spec.path.split(' '))
            .all(|(typed, part)| fold(typed) == part);
        same.then_some((spec, rest))
    });
    matches.min_by_key(|(_, rest)| rest.len())
}

fn unknown(words: &[&str]) -> SessionError {
    let typed = fold(words.first().unwrap_or(&""));
    let Some((group, _)) = groups().find(|&(group, _)| group == typed) else {
        return SessionError::UnknownCommand;
    };
    let known = specs()
        .filter_map(|spec| spec.subcommand_of(group))
        .collect();
    SessionError::UnknownSubcommand { group, known }
}

fn pairs(spec: &CommandSpec, words: &[&str]) -> Option<Vec<(String, String)>> {
    let mut pairs: Vec<(String, String)> = Vec::new();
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

/// Where a command takes nothing but free text, any other word with a colon is part of that text.
fn is_name(spec: &CommandSpec, word: &str) -> bool {
    match spec.options {
        [only] if matches!(only.kind, OptionKind::Text { .. }) => word == only.name,
        // The offset `UTC+5:30` has a colon too.
        _ => word.ends_with(char::is_alphabetic),
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::Viewer;

    use super::*;
    use crate::play::Given;

    fn given(line: &str) -> Given {
        match parse_line(line) {
            Command::Known(_, given) => given,
            Command::Refused(refusal) => panic!("{line}: {refusal:?}"),
        }
    }

    #[test]
    fn case_spaces_and_a_missing_first_name_make_no_difference() {
        for typed in [
            "  /Hangman  START Mode: FAIR length:6 \r",
            "/hangman start 6 mode:fair",
        ] {
            assert_eq!(
                given(typed),
                given("/hangman start length:6 mode:fair"),
                "{typed}"
            );
            assert_eq!(given(typed).number("length"), Some(6));
        }
        let spaced = given("/boggle start board: ABC DEF, GHI seconds:5");
        assert_eq!(
            (spaced.text("board"), spaced.number("seconds")),
            (Some("ABC DEF, GHI"), Some(5))
        );
    }

    #[test]
    fn free_text_keeps_its_colons() {
        for (typed, text) in [
            ("/guess text::P", ":P"),
            ("/guess D:", "D:"),
            ("/guess a b", "a b"),
        ] {
            assert_eq!(given(typed).text("text"), Some(text));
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
            let Command::Refused(refusal) = parse_line(line) else {
                panic!("{line}")
            };
            let explained = refusal.explain(Viewer::terminal(0));
            assert!(explained.contains(expected), "{line}: {explained}");
        }
    }
}
