//! What players can ask for, whichever front end they use.

mod given;
mod line;
mod spec;

pub(crate) use self::{
    line::{parse_line, start_line},
    spec::{COMMANDS, GROUPS, Kind, MANAGERS_ONLY, MAX_TEXT, Opt, Spec},
};
use crate::{
    house_rules::RuleChange,
    mistake::Mistake,
    place::UserId,
    session::{GameKind, Start},
    standing::Period,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Start(Start),
    /// The terminal's `/again`. A button carries its own options, so that it never goes stale.
    Again,
    Guess(String),
    Hint(GameKind),
    Stop(GameKind),
    Review,
    AllWords,
    Show(String),
    BoggleStats,
    Reset,
    Query(Query),
}

/// A command that needs nothing from the channel's session.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Query {
    Help,
    HangmanStats,
    Leaderboard {
        game: Option<GameKind>,
        period: Period,
    },
    Profile(Option<UserId>),
    Settings(RuleChange),
    Privacy,
    ConfirmErasure,
    Erase,
}

/// Reads a command whose options are already apart, as Discord sends them.
pub(crate) fn parse(path: &str, options: Vec<(String, String)>) -> Result<Command, Mistake> {
    let spec = COMMANDS.iter().find(|spec| spec.path == path);
    spec.ok_or(Mistake::UnknownCommand)?.read(options)
}

impl Spec {
    pub(crate) fn subcommand_of(&self, group: &str) -> Option<&'static str> {
        self.path.strip_prefix(group)?.strip_prefix(' ')
    }

    fn read(&self, options: Vec<(String, String)>) -> Result<Command, Mistake> {
        (self.build)(&given::Given::check(self, options)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_a_missing_first_name_make_no_difference() {
        let clean = parse_line("/hangman start length:6 mode:fair").unwrap();
        for typed in [
            "  /Hangman  START Mode: FAIR length:6 \r",
            "/hangman start 6 mode:fair",
        ] {
            assert_eq!(parse_line(typed), Ok(clean.clone()), "{typed}");
        }
        let board = parse_line("/boggle start board:abcdefghi seconds:5");
        assert_eq!(
            parse_line("/boggle start board: ABC DEF, GHI seconds:5"),
            board
        );
    }

    #[test]
    fn free_text_keeps_its_colons() {
        for (typed, text) in [
            ("/guess text::P", ":P"),
            ("/guess D:", "D:"),
            ("/guess a b", "a b"),
        ] {
            assert_eq!(parse_line(typed), Ok(Command::Guess(text.into())));
        }
    }

    #[test]
    fn a_start_line_reads_back_the_same_and_fits_a_button() {
        for line in [
            "hangman start",
            "hangman start length:45 lives:26 words:all count:true mode:perfect players:me",
            "boggle start size:5 seconds:1800 computer:normal secret:true rules:classic players:me",
        ] {
            let Ok(Command::Start(start)) = parse_line(line) else {
                panic!("{line}")
            };
            assert_eq!(start_line(&start), line);
            assert!(line.len() <= 100);
        }
    }

    #[test]
    fn mistakes_name_the_option() {
        let bad = |name, expected: &str| Mistake::BadOption {
            name,
            expected: expected.into(),
        };
        for (line, mistake) in [
            ("/", Mistake::UnknownCommand),
            (
                "/Hangman done",
                Mistake::UnknownSubcommand {
                    group: "hangman",
                    known: vec!["start", "hint", "stop", "review", "stats"],
                },
            ),
            (
                "/hangman start lives:27",
                bad("lives", "a whole number from 1 to 26"),
            ),
            (
                "/hangman start lives:0",
                bad("lives", "a whole number from 1 to 26"),
            ),
            (
                "/boggle start seconds:1801",
                bad("seconds", "a whole number from 0 to 1800"),
            ),
            ("/boggle start size:6", bad("size", "one of 4, 5")),
            ("/boggle start secret:", bad("secret", "true or false")),
            (
                "/hangman start lives:2 lives:3",
                Mistake::RepeatedOption("lives"),
            ),
            ("/guess", Mistake::MissingOption("text")),
        ] {
            assert_eq!(parse_line(line), Err(mistake), "{line}");
        }
        let unknown = parse_line("/hangman start lenght:6");
        assert!(matches!(unknown, Err(Mistake::UnknownOption { typed, .. }) if typed == "lenght"));
    }

    #[test]
    fn descriptions_are_within_discords_limit() {
        let options = COMMANDS
            .iter()
            .flat_map(|spec| spec.options)
            .map(|option| option.about);
        for about in COMMANDS.iter().map(|spec| spec.about).chain(options) {
            assert!((1..=100).contains(&about.len()), "{about}");
        }
    }
}
