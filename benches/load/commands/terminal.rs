//! The same commands through `wordfiend play`, on a pipe.

use super::{
    REPEATS, Times,
    typed::{LINES, QUESTIONS},
};
use crate::pipe::Pipe;

pub fn time_all(database_url: &str) -> Times {
    let (mut pipe, mut times) = (Pipe::open(Some(database_url)), Times::new());
    for _ in 0..REPEATS {
        for &(line, expected) in LINES.iter().chain(QUESTIONS) {
            times
                .entry(line.to_owned())
                .or_default()
                .push(pipe.time(line, expected));
        }
    }
    times
}
