//! The output for a part of a batch of boards.

use std::fmt::Write;

use super::{Args, lines::Entry};
use crate::{
    games::boggle::{Grid, GridError, Solver, engine::shown},
    words::{Code, Dictionary, length},
};

#[derive(Debug, thiserror::Error)]
pub(super) enum BadBoard {
    #[error("That is too long for a board. Write one board on each line.")]
    TooLong,
    #[error("A board cannot hold {0}, which is no letter of the language {1}.")]
    Foreign(String, Code),
    #[error(transparent)]
    Grid(GridError),
}

/// A board that has no row, and is reported on standard error.
pub(crate) struct BadLine {
    /// How many bytes of the rows come before this error.
    pub(super) at: usize,
    pub(super) number: usize,
    pub(super) problem: BadBoard,
}

#[derive(Default)]
pub(super) struct Answers {
    pub(super) rows: String,
    pub(crate) bad_lines: Vec<BadLine>,
}

impl Answers {
    pub(super) fn to(
        entries: &[Entry],
        args: &Args,
        dictionary: &Dictionary,
        solver: &mut Solver,
    ) -> Self {
        let mut answers = Self::default();
        for entry in entries {
            let (at, number) = (answers.rows.len(), entry.number);
            match read(entry, dictionary) {
                Ok((text, grid)) => {
                    answers.add_board(text);
                    answers.add_results(&grid, args, dictionary, solver);
                }
                Err(problem) => answers.bad_lines.push(BadLine {
                    at,
                    number,
                    problem,
                }),
            }
        }
        answers
    }

    /// Writes the board's column. White space, the only control character that a board can hold,
    /// becomes plain spaces.
    fn add_board(&mut self, text: &str) {
        let shown = text
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c });
        self.rows.extend(shown);
    }

    fn add_results(
        &mut self,
        grid: &Grid,
        args: &Args,
        dictionary: &Dictionary,
        solver: &mut Solver,
    ) {
        // Writing to a string cannot fail.
        let _ = if args.words {
            let words = solver.words(grid, args.min_length);
            let points = words.iter().map(|word| args.scoring.points(length(word)));
            let (count, score) = (words.len(), points.map(u64::from).sum::<u64>());
            let spellings = Vec::from_iter(words.iter().map(|word| dictionary.spelling(word)));
            writeln!(self.rows, "\t{count}\t{score}\t{}", spellings.join(" "))
        } else {
            let tally = solver.tally(grid, args.min_length, args.scoring);
            writeln!(self.rows, "\t{}\t{}", tally.count, tally.score)
        };
    }
}

fn read<'a>(entry: &'a Entry, dictionary: &Dictionary) -> Result<(&'a str, Grid), BadBoard> {
    let text = entry.text.as_deref().ok_or(BadBoard::TooLong)?;
    let language = dictionary.language();
    let grid = Grid::read(text, &language.alphabet).map_err(|error| match error {
        GridError::NotALetter(stray) if language.code != Code::ENGLISH => {
            BadBoard::Foreign(shown(stray), language.code)
        }
        error => BadBoard::Grid(error),
    })?;
    Ok((text, grid))
}
