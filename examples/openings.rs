//! Rebuilds `data/openings.tsv` after a change to the built-in words.

use std::{fs, io};

fn main() -> io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/openings.tsv");
    fs::write(path, wordfiend::hangman::measure::openings_table())
}
