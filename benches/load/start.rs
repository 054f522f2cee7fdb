//! `wordfiend play` on a pipe: the time to a first answer, and whole replies with their saves.

use std::time::{Duration, Instant};

use crate::{megabytes, percentiles, pipe::Pipe};

pub fn run() {
    let first_card = |_| {
        let began = Instant::now();
        let mut pipe = Pipe::open(None);
        pipe.time("/boggle start", "left");
        began.elapsed()
    };
    report(
        "launch to a first Boggle card",
        (0..20).map(first_card).collect(),
    );

    let mut pipe = Pipe::open(None);
    for size in [4, 5] {
        let round = |_| {
            let start = pipe.time(&format!("/boggle start size:{size}"), "left");
            (start, pipe.time("/boggle done", "All words"))
        };
        let (starts, ends) = (0..1000).map(round).unzip();
        report(&format!("/boggle start size:{size}"), starts);
        report(&format!("/boggle done, size {size}"), ends);
    }
    let mut moves = Vec::new();
    for (length, letter) in
        (3..=14).flat_map(|length| ('a'..='z').map(move |letter| (length, letter)))
    {
        pipe.time(
            &format!("/hangman start length:{length} words:all"),
            "Type a letter",
        );
        moves.push(pipe.time(&letter.to_string(), "you: "));
        pipe.time("/hangman stop", "How I cheated");
    }
    report("evil's answer to each first guess, all words", moves);
    println!("  peak memory {:.0} MB", megabytes(pipe.pid(), "VmHWM"));
}

fn report(what: &str, times: Vec<Duration>) {
    let [median, p99, max] = percentiles(times, [50, 99, 100]);
    println!("  {what}: median {median:.1?}, p99 {p99:.1?}, max {max:.1?}");
}
