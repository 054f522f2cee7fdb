//! Reading a dictionary from a file of one word a line.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use super::{Dictionary, Language, excerpt, pack::read_bounded};

/// A dictionary that was read from a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The file's words, all counted as common.
    pub dictionary: Dictionary,
    /// How many entries were left out because they are not one word.
    pub skipped: usize,
    /// The first skipped entry, cut short and safe to print.
    pub(crate) first_skipped: Option<String>,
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

    #[error("it is not UTF-8 text; save it as UTF-8")]
    NotUtf8(#[from] std::string::FromUtf8Error),
    #[error("it has no words; write one word on each line")]
    Blank,
    #[error("it has no words; write one word on each line, not “{0}”")]
    NoWords(String),
}

impl Dictionary {
    /// Reads a UTF-8 file of one word a line, of at most 32 MiB. A word ends at a tab, a slash, or
    /// a space, comma or semicolon before a number.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Loaded, FileError> {
        Self::read(path.as_ref(), Language::english())
    }

    pub(crate) fn read(path: &Path, language: &'static Language) -> Result<Loaded, FileError> {
        read(path)
            .and_then(|text| parse(&text, language))
            .map_err(|cause| FileError {
                path: path.to_owned(),
                cause,
            })
    }
}

fn read(path: &Path) -> Result<String, Cause> {
    Ok(String::from_utf8(read_bounded(File::open(path)?)?)?)
}

fn parse(text: &str, language: &'static Language) -> Result<Loaded, Cause> {
    let lines = text.split(['\n', '\r', '\u{feff}']).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    // A hunspell file begins with its count.
    let count = lines.next_if(|first| first.parse::<usize>().is_ok());
    let (mut skipped, mut first_skipped) = (0, None);
    let mut dictionary = Dictionary::blank(language);
    for line in lines {
        if dictionary.push_entry(entry_in(line)).is_none() {
            skipped += 1;
            first_skipped.get_or_insert(line);
        }
    }
    let dictionary = dictionary.sorted();
    if dictionary.is_empty() {
        return Err(count
            .or(first_skipped)
            .map(excerpt)
            .map_or(Cause::Blank, Cause::NoWords));
    }
    Ok(Loaded {
        dictionary,
        skipped,
        first_skipped: first_skipped.map(excerpt),
    })
}

/// The word on a line, without any count, definition or hunspell flags after it.
fn entry_in(line: &str) -> &str {
    let entry = line.split(['\t', '/']).next().unwrap_or(line);
    let (before, _) = entry
        .split_once(|c: char| c.is_ascii_digit())
        .unwrap_or_default();
    let word = before.trim_end_matches([' ', ',', ';']);
    if word.len() < before.len() {
        word
    } else {
        entry
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Pool, pack::MAX_MEBIBYTES, testing::built_in};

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
    fn a_language_says_how_its_file_is_read_and_shown() {
        for (code, text, folded, shown) in [
            ("en", "Año\nCAFÉ", ["ano", "cafe"], ["ano", "cafe"]),
            (
                "es",
                "An\u{303}o\nCAFÉ\ncafe",
                ["año", "cafe"],
                ["año", "café"],
            ),
            (
                "de",
                "Straße\nSCHÖN",
                ["strasse", "schoen"],
                ["Straße", "schön"],
            ),
        ] {
            let dictionary = parse(text, built_in(code)).unwrap().dictionary;
            assert!(dictionary.len() == 2 && folded.iter().all(|word| dictionary.is_common(word)));
            assert_eq!(dictionary.spellings(folded), shown);
        }
    }

    #[test]
    fn what_follows_a_word_is_left_out() {
        for text in [
            "3\nghost/MS\nhost/MS po:noun\nthin\n",
            "ghost\ta spirit\n\thost\t88\nthin\t",
            "ghost 120\nhost,  0.5\nthin;41 adjective",
        ] {
            let loaded = load(text.as_bytes()).unwrap();
            assert!(
                ["ghost", "host", "thin"]
                    .iter()
                    .all(|word| loaded.dictionary.contains(word))
            );
            assert_eq!((loaded.dictionary.len(), loaded.skipped), (3, 0), "{text}");
        }
        let loaded = load(b"ghost\nmp3\nice cream 7\nr2 d2").unwrap();
        assert_eq!(
            (loaded.skipped, loaded.first_skipped.as_deref()),
            (3, Some("mp3"))
        );
    }

    #[test]
    fn errors_name_the_file_and_the_cause() {
        let huge = vec![b'a'; (MAX_MEBIBYTES << 20) as usize + 1];
        for (bytes, cause) in [
            (&b" \n"[..], "no words"),
            (
                b"\n[\"ghost\",\x1b\"host\", \"thin\", \"zebra\", \"hot\", \"his\"]",
                r#"not “["ghost", "host", "thin", "zebra", "hot"…”"#,
            ),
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
