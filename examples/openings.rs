//! Writes a pack's `openings.tsv`, after a change to its words.
//!
//! `cargo run --release --example openings FOLDER...`

use std::{env, error::Error, fs, path::PathBuf};

use wordfiend::hangman::measure::{dictionary, openings_table};

fn main() -> Result<(), Box<dyn Error>> {
    let packs = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    if packs.is_empty() {
        return Err("name the folder of a pack, such as data/es".into());
    }
    for pack in packs {
        fs::write(
            pack.join("openings.tsv"),
            openings_table(&dictionary(&pack)?),
        )?;
    }
    Ok(())
}
