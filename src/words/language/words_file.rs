//! A pack's list of words. `docs/languages.md` describes its lines.

use super::{Language, PackError, excerpt};
use crate::words::{
    alphabet::MAX_WORD_LENGTH,
    pack::MAX_MEBIBYTES,
    sorted_words::{Familiarity, Word},
};

const WORDS: &str = "words.txt";

/// Passes each of the pack's words to `take`, and stops at the first error.
pub(crate) fn read(language: &Language, mut take: impl FnMut(Word)) -> Result<(), PackError> {
    let file = language.pack.file(WORDS)?;
    let (mut spelling, mut has_common, mut bytes) = (String::new(), false, 0);
    for (number, line) in file.lines() {
        let fault = |cause: &str| file.fault_in(number, format!("“{}” {cause}", excerpt(line)));
        let (entry, columns) = line.split_at(
            line.bytes()
                .position(|byte| byte == b'\t')
                .unwrap_or(line.len()),
        );
        let (familiarity, is_inflection) = marks(columns).ok_or_else(|| {
            fault("must have 1, 2 or 3 after a tab, and at most i, u or iu after another")
        })?;
        follow(&mut spelling, entry.trim_end())
            .ok_or_else(|| fault("shares more letters than the word before it has"))?;
        // Count the expanded size, since a short line can repeat most of a long word.
        bytes += spelling.len() as u64 + 1;
        if bytes > MAX_MEBIBYTES << 20 {
            let cause =
                format!("written out, the words up to here are larger than {MAX_MEBIBYTES} MiB");
            return Err(file.fault_in(number, cause));
        }
        let folded = match language.alphabet.spells(&spelling) {
            true => None,
            false => Some(
                language
                    .alphabet
                    .as_word(&spelling)
                    .ok_or_else(|| fault(&invalid_word_reason(&spelling, language)))?,
            ),
        };
        has_common = has_common
            || (familiarity <= Familiarity::Common
                && !language.is_blocked(folded.as_ref().unwrap_or(&spelling)));
        take(Word {
            folded: folded.as_ref().unwrap_or(&spelling),
            spelling: &spelling,
            familiarity,
            is_inflection,
        });
    }
    has_common
        .then_some(())
        .ok_or_else(|| file.fault("it is missing, or has no word of level 1 or 2"))
}

fn invalid_word_reason(spelling: &str, language: &Language) -> String {
    let alphabet = &language.alphabet;
    match alphabet
        .fold(spelling)
        .chars()
        .find(|&c| alphabet.symbol(c).is_none())
    {
        Some(stray) => format!(
            "has {stray:?} (U+{:04X}), which is none of the letters or folds",
            u32::from(stray)
        ),
        None => format!("must have 1 to {MAX_WORD_LENGTH} letters"),
    }
}

fn marks(columns: &str) -> Option<(Familiarity, bool)> {
    let (level, marks) = columns.split_at_checked(2).unwrap_or((columns, ""));
    let familiarity = match level {
        "" | "\t1" => Familiarity::Everyday,
        "\t2" => Familiarity::Common,
        "\t3" => Familiarity::Rare,
        // The level may be left out.
        "\ti" if marks.is_empty() => return Some((Familiarity::Everyday, true)),
        _ => return None,
    };
    match marks {
        "" => Some((familiarity, false)),
        "\ti" => Some((familiarity, true)),
        "\tu" => Some((Familiarity::Unsuitable, false)),
        "\tiu" => Some((Familiarity::Unsuitable, true)),
        _ => None,
    }
}

/// Turns `word` into the next word. The entry may begin with the number of letters that they share.
fn follow(word: &mut String, entry: &str) -> Option<()> {
    let (shared, rest) = entry.split_at(entry.bytes().take_while(u8::is_ascii_digit).count());
    let shared = if shared.is_empty() {
        0
    } else {
        shared.parse().ok()?
    };
    word.truncate(
        word.char_indices()
            .map(|(at, _)| at)
            .chain([word.len()])
            .nth(shared)?,
    );
    word.push_str(rest);
    Some(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::Dictionary;

    #[test]
    fn no_built_in_line_is_faulty_blocked_or_repeated() {
        for language in Language::built_in() {
            let mut spellings = HashSet::new();
            read(language, |word| {
                let is_new = spellings.insert(word.spelling.to_owned());
                assert!(
                    is_new && !language.is_blocked(word.folded),
                    "{language:?} {}",
                    word.spelling
                );
            })
            .unwrap();
        }
    }

    #[test]
    fn innocent_words_are_not_blocked() {
        let dictionary = Dictionary::built_in();
        for word in ["fuck", "papist", "goy", "gipsy"] {
            assert!(dictionary.language().is_blocked(word) && !dictionary.contains(word));
        }
        for word in ["prices", "spaces", "testing", "assess", "welfare", "chunky"] {
            assert!(dictionary.contains(word), "{word}");
        }
    }
}
