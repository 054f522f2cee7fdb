//! Some of a dictionary's words, in a form that can be stored.

use serde::{Deserialize, Serialize};

use super::{Dictionary, Familiarity, Language, masked, sorted_words::Word};

/// Words in their real spellings, with what the dictionary knew of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Selection {
    pub(crate) common: Vec<String>,
    rare: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unsuitable: Vec<String>,
    /// Further spellings of the words above.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_spellings: Vec<String>,
    /// Which of the words are inflections, folded and sorted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    inflections: Vec<String>,
}

impl Selection {
    pub(crate) fn of(words: &[String], dictionary: &Dictionary) -> Self {
        let mut selection = Self::default();
        for word in words {
            for (index, entry) in dictionary.entries(word).enumerate() {
                let list = match entry.familiarity {
                    Familiarity::Unsuitable => &mut selection.unsuitable,
                    _ if index > 0 => &mut selection.other_spellings,
                    Familiarity::Rare => &mut selection.rare,
                    Familiarity::Everyday | Familiarity::Common => &mut selection.common,
                };
                list.push(entry.spelling.to_owned());
            }
            if dictionary.is_inflection(word) {
                selection.inflections.push(word.clone());
            }
        }
        selection.inflections.sort();
        selection
    }

    /// A dictionary of just these words. One that has been blocked since is spelt with dots.
    pub(crate) fn dictionary(&self, language: &'static Language) -> Dictionary {
        let mut dictionary = Dictionary::blank(language);
        for (words, familiarity) in [
            (&self.common, Familiarity::Everyday),
            (&self.rare, Familiarity::Rare),
            (&self.unsuitable, Familiarity::Unsuitable),
            (&self.other_spellings, Familiarity::Rare),
        ] {
            for spelling in words {
                let folded = &language.alphabet.fold(spelling);
                if !language.alphabet.spells(folded) {
                    continue;
                }
                let dots = language.is_blocked(folded).then(|| masked(folded));
                dictionary.push(Word {
                    folded,
                    spelling: dots.as_ref().unwrap_or(spelling),
                    familiarity,
                    is_inflection: self.inflections.binary_search(folded).is_ok(),
                });
            }
        }
        dictionary.sorted()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Pool, testing::built_in};

    #[test]
    fn a_selection_knows_what_its_dictionary_did() {
        let words = ["casa", "coco", "gatos"].map(String::from);
        let whole = Dictionary::of(built_in("pt"));
        let selected = Selection::of(&words, &whole).dictionary(whole.language());
        assert_eq!(selected.spelling_as_typed("coco", "Cocô!"), "cocô");
        assert!(
            selected.is_unsuitable_spelling("cocô") && !selected.is_unsuitable_spelling("coco")
        );
        assert!(selected.is_common("gatos") && selected.is_inflection("gatos"));
        assert!(selected.of_length(4, Pool::Common).eq(["casa", "coco"]));
    }

    #[test]
    fn a_word_that_has_been_blocked_since_still_counts_but_is_never_spelt_out() {
        let stored = r#"{"common": ["fuck", "tree"], "rare": []}"#;
        let selection: Selection = serde_json::from_str(stored).unwrap();
        let dictionary = selection.dictionary(Language::english());
        assert!(dictionary.is_common("fuck"));
        assert_eq!(dictionary.spellings(["fuck", "tree"]), ["••••", "tree"]);
    }
}
