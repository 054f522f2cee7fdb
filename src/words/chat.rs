//! Recognising a chat word even when it is drawn out, as in `woooow` and `hahaha`.

use std::collections::HashSet;

pub(super) fn is_among(chat: &HashSet<String>, word: &str) -> bool {
    let letters: Vec<char> = word.chars().collect();
    let squeezed = |most: usize| -> String {
        let runs = letters.chunk_by(char::eq);
        runs.flat_map(|run| &run[..if run.len() > 2 { most } else { run.len() }])
            .collect()
    };
    let is_laughter = letters.len() > 4 && letters.windows(3).all(|three| three[0] == three[2]);
    let shortened = (3..=4)
        .filter(|_| is_laughter)
        .map(|kept| String::from_iter(&letters[..kept]));
    [1, 2]
        .map(squeezed)
        .into_iter()
        .chain(shortened)
        .any(|form| chat.contains(&form))
}

#[cfg(test)]
mod tests {
    use crate::words::testing::built_in;

    #[test]
    fn chat_may_be_drawn_out_but_a_double_letter_makes_another_word() {
        let english = built_in("en");
        for word in [
            "thanks", "woooow", "hmmmm", "haha", "hehehe", "hahahah", "lololol", "niceee",
        ] {
            assert!(english.is_chat(word), "{word}");
        }
        for word in ["ghost", "loll", "heed", "hath", "gracias", ""] {
            assert!(!english.is_chat(word), "{word}");
        }
        assert!(
            ["gracias", "jajajaja"]
                .iter()
                .all(|word| built_in("es").is_chat(word))
        );
    }
}
