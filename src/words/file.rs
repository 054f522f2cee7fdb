//! Reading a dictionary from a file of one word a line.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Dictionary, as_word};

const MAX_MEBIBYTES: u64 = 32;

/// A dictionary that was read from a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The file's words, all counted as common.
    pub dictionary: Dictionary,
    /// How many entries were left out because they are not one word.
    pub skipped: usize,
}

/// Why a dictionary file could not be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the dictionary {}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("{0}")]
    Unreadable(#[from] io::Error),
    #[error("it is larger than {MAX_MEBIBYTES} MiB")]
    TooLarge,
    #[error("it is not UTF-8 text; save it as UTF-8")]
    NotUtf8(#[from] std::string::FromUtf8Error),
    #[error("it has no words; write one word on each line")]
    NoWords,
}

impl Dictionary {
    /// Reads a UTF-8 file of one word a line, of at most 32 MiB.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Loaded, FileError> {
        let path = path.as_ref();
        read(path)
            .and_then(|text| parse(&text))
            .map_err(|cause| FileError {
                path: path.to_owned(),
                cause,
            })
    }
}

fn read(path: &Path) -> Result<String, Cause> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(Cause::TooLarge);
    }
    Ok(String::from_utf8(bytes)?)
}

fn parse(text: &str) -> Result<Loaded, Cause> {
    let entries = text
        .split(['\n', '\r', '\u{feff}'])
        .filter(|line| !line.trim().is_empty());
    let mut skipped = 0;
    let words = entries.filter_map(|entry| {
        let word = as_word(entry);
        skipped += usize::from(word.is_none());
        word
    });
    let dictionary: Dictionary = words.collect();
    if dictionary.is_empty() {
        return Err(Cause::NoWords);
    }
    Ok(Loaded {
        dictionary,
        skipped,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Pool;

    fn load(bytes: &[u8]) -> Result<Loaded, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.txt");
        std::fs::write(&path, bytes).unwrap();
        Dictionary::from_file(path).map_err(|error| error.to_string())
    }

    #[test]
    fn a_file_as_people_save_it_gives_the_clean_words() {
        let text = "\u{feff}Tree\r\n\r\n  CAFÉ \r\ncross-bun\rtree\nice cream\nboot";
        let loaded = load(text.as_bytes()).unwrap();
        let words = loaded.dictionary.of_length(4, Pool::Common);
        assert!(words.eq(["boot", "cafe", "tree"]));
        assert_eq!((loaded.dictionary.len(), loaded.skipped), (3, 2));
    }

    #[test]
    fn errors_name_the_file_and_the_cause() {
        let huge = vec![b'a'; (MAX_MEBIBYTES << 20) as usize + 1];
        for (bytes, cause) in [
            (&b" \n"[..], "no words"),
            (b"caf\xe9", "not UTF-8"),
            (&huge, "larger than 32 MiB"),
        ] {
            let error = load(bytes).unwrap_err();
            assert!(
                error.contains("mine.txt") && error.contains(cause),
                "{error}"
            );
        }
        let missing = Dictionary::from_file("absent.txt").unwrap_err();
        assert!(missing.to_string().contains("absent.txt"));
    }
}
