//! `wordfiend solve boggle`: boards in, a line of results for each out.

mod answers;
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

pub(crate) use self::answers::BadLine;
use self::{
    answers::Answers,
    lines::{Entry, Lines},
};
use crate::{
    games::boggle::{Scoring, Solver},
    words::Dictionary,
};

/// The boards in a batch, for each core: enough to be worth a thread, and little enough to hold the
/// answers in memory.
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

struct Job<'a, O: Write, E> {
    args: &'a Args,
    dictionary: &'a Dictionary,
    /// One solver for each core.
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
        for Answers { rows, bad_lines } in self.answers(batch) {
            let mut written = 0;
            for BadLine {
                at,
                number,
                problem,
            } in bad_lines
            {
                self.output.write_all(&rows.as_bytes()[written..at])?;
                (written, self.status) = (at, ExitCode::FAILURE);
                self.output.flush()?;
                writeln!(self.errors, "{noun} {number}: {problem}")?;
            }
            self.output.write_all(&rows.as_bytes()[written..])?;
        }
        self.output.flush()
    }

    /// Solves a batch in order, a part on each core. This thread solves the first part.
    fn answers(&mut self, batch: &[Entry]) -> Vec<Answers> {
        let (args, dictionary) = (self.args, self.dictionary);
        let parts = batch.chunks(batch.len().div_ceil(self.solvers.len()).max(1));
        let mut tasks = parts
            .zip(&mut self.solvers)
            .map(|(part, solver)| move || Answers::to(part, args, dictionary, solver));
        thread::scope(|scope| {
            let own = tasks.next();
            let workers = Vec::from_iter(tasks.map(|task| scope.spawn(task)));
            let own = own.map(|mut task| task());
            let joined = workers.into_iter().map(|worker| worker.join());
            let others =
                joined.map(|done| done.unwrap_or_else(|cause| panic::resume_unwind(cause)));
            own.into_iter().chain(others).collect()
        })
    }
}
