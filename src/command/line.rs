//! Commands as lines of text: typed in the terminal, or carried by a button.

use super::{
    Command,
    spec::{BUTTON_COMMANDS, COMMANDS, GROUPS, Kind, LEVELS, MODES, POOLS, RULES, SOLO, Spec},
};
use crate::{
    mistake::Mistake,
    session::{Options, Start},
    words::fold,
};

/// Reads a line such as `/hangman start length:6`. The first option's name may be left out.
pub(crate) fn parse_line(line: &str) -> Result<Command, Mistake> {
    let line = line.trim().trim_start_matches('/').replace(':', ": ");
    let words: Vec<&str> = line.split_whitespace().collect();
    let (spec, rest) = find(&words).ok_or_else(|| unknown(&words))?;
    spec.read(pairs(spec, rest)?)
}

fn find<'a>(words: &'a [&'a str]) -> Option<(&'static Spec, &'a [&'a str])> {
    let matches = COMMANDS.iter().chain(BUTTON_COMMANDS).filter_map(|spec| {
        let (head, rest) = words.split_at_checked(spec.path.split(' ').count())?;
        (fold(&head.join(" ")) == spec.path).then_some((spec, rest))
    });
    matches.min_by_key(|(_, rest)| rest.len())
}

fn unknown(words: &[&str]) -> Mistake {
    let typed = fold(words.first().unwrap_or(&""));
    let Some(&(group, _)) = GROUPS.iter().find(|(group, _)| *group == typed) else {
        return Mistake::UnknownCommand;
    };
    let known = COMMANDS
        .iter()
        .filter_map(|spec| spec.subcommand_of(group))
        .collect();
    Mistake::UnknownSubcommand { group, known }
}

fn pairs(spec: &Spec, words: &[&str]) -> Result<Vec<(String, String)>, Mistake> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in words {
        let name = word.strip_suffix(':').map(fold);
        match (name.filter(|name| is_name(spec, name)), pairs.last_mut()) {
            (Some(name), _) => pairs.push((name, String::new())),
            (None, Some((_, value))) => {
                let joint = if value.ends_with(':') { "" } else { " " };
                value.extend([joint, word]);
            }
            (None, None) => {
                let first = spec.options.first().ok_or(Mistake::UnknownCommand)?;
                pairs.push((first.name.to_owned(), (*word).to_owned()));
            }
        }
    }
    Ok(pairs)
}

/// Where a command takes nothing but free text, any other word with a colon is part of that text.
fn is_name(spec: &Spec, word: &str) -> bool {
    match spec.options {
        [only] if matches!(only.kind, Kind::Text { .. }) => word == only.name,
        _ => !word.is_empty(),
    }
}

/// The line that starts such a round, but for a typed board.
pub(crate) fn start_line(start: &Start) -> String {
    let flag = |on: bool| on.then(|| "true".to_owned());
    let choice = |name: Option<&str>| name.map(String::from);
    let (path, mut options) = match &start.options {
        Options::Hangman(options) => (
            "hangman start",
            vec![
                ("length", options.length.map(|length| length.to_string())),
                ("lives", options.lives.map(|lives| lives.to_string())),
                ("words", choice(POOLS.name_unless_default(&options.pool))),
                ("count", flag(options.count)),
                ("mode", choice(MODES.name_unless_default(&options.mode))),
            ],
        ),
        Options::Boggle(options) => (
            "boggle start",
            vec![
                ("size", options.size.map(|size| size.to_string())),
                (
                    "seconds",
                    options.seconds.map(|seconds| seconds.to_string()),
                ),
                (
                    "computer",
                    choice(LEVELS.name_unless_default(&options.computer)),
                ),
                ("secret", flag(options.secret)),
                ("rules", choice(RULES.name_unless_default(&options.scoring))),
            ],
        ),
    };
    options.push(("players", choice(SOLO.name_unless_default(&start.solo))));
    let given = options
        .into_iter()
        .filter_map(|(name, value)| Some(format!(" {name}:{}", value?)));
    given.fold(path.to_owned(), |line, option| line + &option)
}
