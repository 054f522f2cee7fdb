//! `wordfiend solve boggle`: boards in, a line of results for each out.

mod lines;
#[cfg(test)]
mod tests;

use std::{
    io::{self, BufWriter, Read, Write},
    num::NonZero,
    panic,
    process::ExitCode,
    thread,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use self::lines::{Entry, Lines};
use crate::{
    games::boggle::{Grid, GridError, Scoring, Solver, grid::shown, ragged::Ragged},
    play::Look,
    words::{Code, Dictionary, length},
};

/// Enough work to be worth a thread, and little enough to hold the answers in memory.
const BATCH_PER_CORE: usize = 512;

/// Count and score the words on Boggle boards
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Boards such as pers/latg/sine/ters [default: one a line from standard input]
    #[arg(value_name = "BOARD")]
    boards: Vec<String>,
    /// Add a column of the words, sorted
    #[arg(long)]
    words: bool,
    /// The fewest letters that a word may have
    #[arg(long, value_name = "N", default_value_t = 4)]
    min_length: usize,
    /// The table of points
    #[arg(long, default_value = "length", value_parser = scoring_parser())]
    scoring: Scoring,
}

fn scoring_parser() -> impl TypedValueParser<Value = Scoring> {
    PossibleValuesParser::new(["length", "classic"]).map(|name| match name.as_str() {
        "classic" => Scoring::Classic,
        _ => Scoring::Length,
    })
}

/// Solves every board. The status is a failure if any of them was bad.
pub(crate) fn run(args: &Args, dictionary: &Dictionary) -> io::Result<ExitCode> {
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    solve(args, dictionary, input, output, io::stderr())
}

fn solve(
    args: &Args,
    dictionary: &Dictionary,
    input: impl Read,
    output: impl Write,
    errors: impl Write,
) -> io::Result<ExitCode> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut job = Job {
        args,
        dictionary,
        solvers: vec![Solver::new(dictionary); cores],
        output: BufWriter::new(output),
        errors,
        status: ExitCode::SUCCESS,
    };
    let outcome = if args.boards.is_empty() {
        job.solve_stream(input)
    } else {
        job.solve_arguments()
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(job.status),
    }
}

#[derive(Debug, thiserror::Error)]
enum BadBoard {
    #[error("That is too long for a board. Write one board on each line.")]
    TooLong,
    #[error("A board cannot hold {0}, which is no letter of the language {1}.")]
    Foreign(String, Code),
    #[error(transparent)]
    Grid(GridError),
}

struct Answer {
    row: String,
    warning: Option<String>,
}

struct Job<'a, O: Write, E> {
    args: &'a Args,
    dictionary: &'a Dictionary,
    /// One for each core.
    solvers: Vec<Solver<'a>>,
    output: BufWriter<O>,
    errors: E,
    status: ExitCode,
}

impl<O: Write, E: Write> Job<'_, O, E> {
    fn solve_arguments(&mut self) -> io::Result<()> {
        let boards = (1..)
            .zip(&self.args.boards)
            .map(|(number, board)| Entry::new(number, board));
        self.solve_batch("board", &boards.collect::<Vec<_>>())
    }

    fn solve_stream(&mut self, input: impl Read) -> io::Result<()> {
        let mut lines = Lines::new(input);
        while let Some(batch) = lines.next_batch(BATCH_PER_CORE * self.solvers.len())? {
            self.solve_batch("line", &batch)?;
        }
        Ok(())
    }

    fn solve_batch(&mut self, noun: &str, batch: &[Entry]) -> io::Result<()> {
        for (entry, answer) in batch.iter().zip(self.answers(batch)) {
            match answer {
                Ok(Answer { row, warning }) => {
                    if let Some(warning) = warning {
                        self.output.flush()?;
                        writeln!(self.errors, "warning: {noun} {}: {warning}", entry.number)?;
                    }
                    writeln!(self.output, "{row}")?;
                }
                Err(problem) => {
                    self.status = ExitCode::FAILURE;
                    self.output.flush()?;
                    writeln!(self.errors, "{noun} {}: {problem}", entry.number)?;
                }
            }
        }
        self.output.flush()
    }

    /// Gives each core a share of the batch, and keeps the order.
    fn answers(&mut self, batch: &[Entry]) -> Vec<Result<Answer, BadBoard>> {
        let (args, dictionary) = (self.args, self.dictionary);
        let shares = batch.chunks(batch.len().div_ceil(self.solvers.len()).max(1));
        thread::scope(|scope| {
            let workers = shares.zip(&mut self.solvers).map(|(share, solver)| {
                let answers = share
                    .iter()
                    .map(|entry| answer(args, dictionary, solver, entry));
                scope.spawn(|| answers.collect::<Vec<_>>())
            });
            let workers: Vec<_> = workers.collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|answers| answers.unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .collect()
        })
    }
}

fn answer(
    args: &Args,
    dictionary: &Dictionary,
    solver: &mut Solver,
    entry: &Entry,
) -> Result<Answer, BadBoard> {
    let text = entry.text.as_deref().ok_or(BadBoard::TooLong)?;
    let language = dictionary.language();
    let grid = Grid::read(text, &language.alphabet).map_err(|error| match error {
        GridError::NotALetter(stray) if language.code != Code::ENGLISH => {
            BadBoard::Foreign(shown(stray), language.code)
        }
        error => BadBoard::Grid(error),
    })?;
    // White space is the only kind of control character that a board can hold.
    let board = text.replace(char::is_whitespace, " ");
    let row = if args.words {
        let words = solver.words(&grid, args.min_length);
        let points = words.iter().map(|word| args.scoring.points(length(word)));
        let (count, score) = (words.len(), points.map(u64::from).sum::<u64>());
        let spellings = Vec::from_iter(words.iter().map(|word| dictionary.spelling(word)));
        format!("{board}\t{count}\t{score}\t{}", spellings.join(" "))
    } else {
        let tally = solver.tally(&grid, args.min_length, args.scoring);
        format!("{board}\t{}\t{}", tally.count, tally.score)
    };
    let warning = Ragged::find(text, &grid, &language.alphabet)
        .map(|ragged| ragged.warning(&grid, Look::terminal(0)));
    Ok(Answer { row, warning })
}
