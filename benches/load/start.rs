//! `wordfiend play` on a pipe: the time to a first answer, and whole replies with their saves.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use crate::{megabytes, percentiles};

struct Pipe(Child, BufReader<ChildStdout>);

impl Pipe {
    fn open() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordfiend"));
        command
            .args(["play", "--seed=1"])
            .env_clear()
            .current_dir(env!("CARGO_TARGET_TMPDIR"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// The time until a line of the reply holds `last`.
    fn ask(&mut self, line: &str, last: &str) -> Duration {
        let began = Instant::now();
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert!(
            (&mut self.1)
                .lines()
                .any(|shown| shown.unwrap().contains(last))
        );
        began.elapsed()
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

pub fn run() {
    let first_card = |_| {
        let began = Instant::now();
        let mut pipe = Pipe::open();
        pipe.ask("/boggle start", "left");
        began.elapsed()
    };
    report(
        "launch to a first Boggle card",
        (0..20).map(first_card).collect(),
    );

    let mut pipe = Pipe::open();
    for size in [4, 5] {
        let round = |_| {
            let start = pipe.ask(&format!("/boggle start size:{size}"), "left");
            (start, pipe.ask("/boggle done", "All words"))
        };
        let (starts, ends) = (0..1000).map(round).unzip();
        report(&format!("/boggle start size:{size}"), starts);
        report(&format!("/boggle done, size {size}"), ends);
    }
    let mut moves = Vec::new();
    for (length, letter) in
        (3..=14).flat_map(|length| ('a'..='z').map(move |letter| (length, letter)))
    {
        pipe.ask(
            &format!("/hangman start length:{length} words:all"),
            "Type a letter",
        );
        moves.push(pipe.ask(&letter.to_string(), "you: "));
        pipe.ask("/hangman stop", "How I cheated");
    }
    report("evil's answer to each first guess, all words", moves);
    println!("  peak memory {:.0} MB", megabytes(pipe.0.id(), "VmHWM"));
}

fn report(what: &str, times: Vec<Duration>) {
    let [median, p99, max] = percentiles(times, [50, 99, 100]);
    println!("  {what}: median {median:.1?}, p99 {p99:.1?}, max {max:.1?}");
}
