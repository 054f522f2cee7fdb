//! `wordfiend solve hangman`: the par and best letter of a position.

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    ops::RangeInclusive,
};

use unicode_normalization::UnicodeNormalization;

use super::engine::{Letters, Pattern, Solver};
use crate::words::{Alphabet, Dictionary, Pool};

const BLANK: char = Pattern::BLANK;
const ERASE_LINE: &str = "\r\x1b[K";

/// Print the number of candidates, par and the best letter, separated by tabs
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// What shows of the word, with _ or - for each blank, such as _oo_
    #[arg(allow_hyphen_values = true)]
    pattern: String,
    /// The letters that were guessed and missed
    #[arg(long, value_name = "LETTERS")]
    missed: Option<String>,
    /// Add the candidates as a fourth column
    #[arg(long)]
    words: bool,
    /// Use only the common words
    #[arg(long)]
    common: bool,
}

/// Why a position could not be solved. Characters are shown with `{:?}`, which escapes those that
/// would control a terminal.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("the pattern is empty; write _ for each blank, as in _oo_")]
    EmptyPattern,
    #[error("the pattern has {0:?}, which is neither a letter nor a blank (_ or -)")]
    BadPattern(char),
    #[error("--missed has {0:?}, which is not a letter")]
    BadMiss(char),
    #[error("--missed has {0:?}, which is written {1} in this language; name single letters")]
    WrittenOut(char, String),
    #[error("{0:?} is in the pattern, so it cannot also have been missed")]
    ShownAndMissed(char),
    #[error("no word fits; a letter in the pattern must be shown wherever the word has it")]
    NoWordFits,
    #[error("no common word fits, but a rarer one does; leave out --common")]
    NoCommonWordFits,
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

pub(crate) fn run(args: &Args, dictionary: &Dictionary) -> Result<(), Error> {
    let mut status = Some(io::stderr()).filter(IsTerminal::is_terminal);
    let mut show = |text: &str| {
        if let Some(terminal) = &mut status {
            // Losing the progress line is no reason to lose the answer.
            let _ = write!(terminal, "{ERASE_LINE}{text}");
        }
    };
    let line = answer(args, dictionary, |par| {
        show(&format!(
            "Searching: par is from {} to {}",
            par.start(),
            par.end()
        ));
    })?;
    show("");
    print_line(io::stdout(), &line)
}

fn answer(
    args: &Args,
    dictionary: &Dictionary,
    progress: impl FnMut(RangeInclusive<u32>),
) -> Result<String, Error> {
    let position = Position::parse(
        &args.pattern,
        args.missed.as_deref().unwrap_or(""),
        &dictionary.language().alphabet,
    )?;
    let pool = if args.common { Pool::Common } else { Pool::All };
    let words = position.candidates(dictionary, pool);
    if words.is_empty() {
        return Err(if position.candidates(dictionary, Pool::All).is_empty() {
            Error::NoWordFits
        } else {
            Error::NoCommonWordFits
        });
    }
    let advice = Solver::of(dictionary).advise_exactly(&words, &position.guessed, progress);
    let letter = advice.letter.unwrap_or(BLANK);
    let mut columns = vec![
        words.len().to_string(),
        advice.par.to_string(),
        letter.into(),
    ];
    columns.extend(args.words.then(|| dictionary.spellings(&words).join(" ")));
    Ok(columns.join("\t"))
}

fn print_line(mut output: impl Write, line: &str) -> Result<(), Error> {
    match writeln!(output, "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

struct Position {
    pattern: Pattern,
    guessed: Letters,
}

impl Position {
    fn parse(pattern: &str, missed: &str, alphabet: &Alphabet) -> Result<Self, Error> {
        if let Some(letter) = missed
            .to_lowercase()
            .nfc()
            .find(|&letter| alphabet.is_written_out(letter))
        {
            return Err(Error::WrittenOut(
                letter,
                alphabet.fold(&letter.to_string()),
            ));
        }
        let tidy = |typed| String::from_iter(alphabet.fold(typed).split_whitespace());
        let pattern = tidy(pattern).replace('_', "-");
        let missed = tidy(missed).replace(',', "");
        if pattern.is_empty() {
            return Err(Error::EmptyPattern);
        }
        if let Some(stray) = pattern
            .chars()
            .find(|&c| alphabet.symbol(c).is_none() && c != BLANK)
        {
            return Err(Error::BadPattern(stray));
        }
        if let Some(stray) = missed.chars().find(|&c| alphabet.symbol(c).is_none()) {
            return Err(Error::BadMiss(stray));
        }
        if let Some(letter) = missed.chars().find(|&letter| pattern.contains(letter)) {
            return Err(Error::ShownAndMissed(letter));
        }
        let guessed = pattern
            .chars()
            .chain(missed.chars())
            .filter(|&c| c != BLANK)
            .collect();
        let pattern = Pattern::of(&pattern, &guessed);
        Ok(Self { pattern, guessed })
    }

    fn candidates<'a>(&self, dictionary: &'a Dictionary, pool: Pool) -> Vec<&'a str> {
        let words = dictionary.of_length(self.pattern.len(), pool);
        words
            .filter(|word| self.pattern.admits(word, &self.guessed))
            .collect()
    }
}

#[cfg(test)]
mod tests {

    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    fn solve_in(dictionary: &Dictionary, typed: &[&str]) -> Result<String, String> {
        let command = Command::try_parse_from(["hangman"].iter().chain(typed)).unwrap();
        answer(&command.args, dictionary, |_| ()).map_err(|error| error.to_string())
    }

    fn solve(typed: &[&str]) -> Result<String, String> {
        let words = "ally beta cool deal else flew good hope ibex".split(' ');
        solve_in(&words.collect(), typed)
    }

    #[test]
    fn the_answer_is_the_count_par_and_best_letter() {
        assert_eq!(solve(&["_oo_"]).unwrap(), "2\t1\tc");
        assert_eq!(solve(&["_oo_", "--words"]).unwrap(), "2\t1\tc\tcool good");
        assert_eq!(solve(&["_oo_", "--missed", "c"]).unwrap(), "1\t0\td");
        assert_eq!(solve(&["cool"]).unwrap(), "1\t0\t-");
    }

    #[test]
    fn a_position_may_be_typed_in_many_ways() {
        for pattern in ["-oo-", "- o o -", " _ÓO- "] {
            let answer = solve(&["--words", pattern, "--missed", "Ç, x z"]);
            assert_eq!(answer.unwrap(), "1\t0\td\tgood", "{pattern}");
        }
        for blanks in ["----", "- - - -"] {
            assert_eq!(solve(&[blanks, "--words"]), solve(&["____", "--words"]));
        }
    }

    #[test]
    fn errors_say_what_is_wrong() {
        for (typed, expected) in [
            (&[" "][..], "the pattern is empty"),
            (&["_o?_"], "the pattern has '?'"),
            (&["\x1b[2J"], r"the pattern has '\u{1b}'"),
            (&["____", "--missed", "\u{9b}"], r"--missed has '\u{9b}'"),
            (&["_oo_", "--missed", "O"], "'o' is in the pattern"),
            (&["co__"], "no word fits"),
            (&[&"_".repeat(100)], "no word fits"),
        ] {
            let error = solve(typed).unwrap_err();
            assert!(error.starts_with(expected), "{error}");
        }
    }

    #[test]
    fn common_leaves_out_the_rare_words() {
        let dictionary = Dictionary::built_in();
        assert_eq!(solve_in(&dictionary, &["_yzygy"]).unwrap(), "1\t0\ts");
        let error = solve_in(&dictionary, &["_yzygy", "--common"]).unwrap_err();
        assert!(error.starts_with("no common word fits"), "{error}");
    }

    #[test]
    fn a_closed_pipe_is_no_error_but_a_full_device_is() {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert!(print_line(writer, "1\t0\ts").is_ok());
        assert!(print_line(&mut [0; 2][..], "1\t0\ts").is_err());
    }
}
