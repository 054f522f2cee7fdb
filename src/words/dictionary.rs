//! A set of words.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{
    Language, MAX_WORD_LENGTH, fold,
    language::words_file,
    length,
    lists::WordList,
    sorted_words::{Familiarity, SortedWords, Word},
    trie::{NODE_BUDGET, Trie, WordId},
};

/// The part of a dictionary that a game draws on.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Pool {
    /// Common words, in their base forms.
    #[default]
    Common,
    All,
}

/// A set of words. Letter case, accents and surrounding spaces are ignored throughout.
///
/// ```
/// use wordfiend::words::Dictionary;
///
/// let mut dictionary: Dictionary = ["Café", "tree"].into_iter().collect();
/// dictionary.insert("trees");
/// assert!(dictionary.contains("cafe"));
/// assert!(dictionary.is_prefix("tre") && dictionary.is_prefix("trees"));
/// assert!(!dictionary.contains("tre"));
/// ```
#[derive(Clone, Debug)]
pub struct Dictionary {
    sorted_words: SortedWords,
    language: &'static Language,
    /// Whether these are the words of the language's pack.
    is_whole_pack: bool,
    /// Whether any word's real spelling differs from its folded form.
    has_spellings: bool,
    /// The checksum, the index by length and the trie are computed on first use.
    checksum: OnceLock<u32>,
    by_length: OnceLock<Vec<Places>>,
    trie: OnceLock<Trie>,
}

/// The indices, among all the sorted words, of the words of one length.
#[derive(Clone, Debug, Default)]
struct Places {
    common: Vec<u32>,
    all: Vec<u32>,
}

impl Default for Dictionary {
    fn default() -> Self {
        Self::blank(Language::english())
    }
}

impl Dictionary {
    /// A dictionary with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// The English words that come with wordfiend.
    pub fn built_in() -> Self {
        Self::of(Language::english())
    }

    pub(crate) fn of(language: &'static Language) -> Self {
        let mut dictionary = Self {
            is_whole_pack: true,
            ..Self::blank(language)
        };
        let is_vetted = language.is_built_in();
        let read = words_file::read(language, |word| {
            if is_vetted || !language.is_blocked(word.folded) {
                dictionary.push(word);
            }
        });
        debug_assert!(read.is_ok(), "a pack is checked when it is first read");
        dictionary.sorted()
    }

    /// Adds a word. Returns `false` if it was there already, or is not one word of at most 64
    /// letters from a to z.
    pub fn insert(&mut self, word: &str) -> bool {
        let Some(word) = self.language.alphabet.as_word(word) else {
            return false;
        };
        let is_new = self.sorted_words.insert(Word::everyday(&word));
        if is_new {
            self.is_whole_pack = false;
            (self.checksum, self.by_length, self.trie) = Default::default();
        }
        is_new
    }

    /// Whether this is one of the words.
    pub fn contains(&self, word: &str) -> bool {
        self.language
            .alphabet
            .as_word(word)
            .is_some_and(|word| self.familiarity(&word).is_some())
    }

    /// Whether some word begins with these letters. A whole word is a prefix of itself.
    pub fn is_prefix(&self, prefix: &str) -> bool {
        let prefix = self.language.alphabet.fold(prefix.trim());
        let (Ok(next) | Err(next)) = self.sorted_words.search(&prefix);
        self.sorted_words
            .get(next)
            .is_some_and(|word| word.folded.starts_with(&prefix))
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.sorted_words.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn language(&self) -> &'static Language {
        self.language
    }

    /// Whether a player's word must not be shown. Anyone can choose a round's language, so blocked
    /// English words are hidden too, unless they are words here.
    pub(crate) fn hides(&self, word: &str) -> bool {
        self.language.is_blocked(&self.language.alphabet.fold(word))
            || (Language::english().is_blocked(&fold(word)) && !self.contains(word))
    }

    /// Reads a word list in this language.
    pub(crate) fn read_list(&self, text: &str) -> WordList {
        WordList::read(text, &self.language.alphabet, |word| self.hides(word))
    }

    /// A checksum of the words, by which a stored round can tell that they have changed.
    pub(crate) fn checksum(&self) -> u32 {
        *self.checksum.get_or_init(|| self.sorted_words.checksum())
    }

    pub(crate) fn is_whole_pack(&self) -> bool {
        self.is_whole_pack
    }

    /// How a folded word is really written. One that is not in the dictionary stays as it is.
    pub(crate) fn spelling<'a>(&'a self, word: &'a str) -> &'a str {
        let entry = self.has_spellings.then(|| self.entry(word)).flatten();
        entry.map_or(word, |entry| entry.spelling)
    }

    /// The spelling of a folded word that stands in a player's text, if the dictionary has it.
    /// Otherwise the usual one.
    pub(crate) fn spelling_as_typed<'a>(&'a self, word: &'a str, text: &str) -> &'a str {
        if self.sorted_words.other_spellings(word).next().is_none() {
            return self.spelling(word);
        }
        let text = String::from_iter(text.nfkc()).to_lowercase();
        let was_typed = |spelling: &&str| {
            let spelling = spelling.to_lowercase();
            text.split(|c: char| !c.is_alphabetic())
                .any(|typed| typed == spelling)
        };
        self.all_spellings(word)
            .find(was_typed)
            .unwrap_or(self.spelling(word))
    }

    pub(crate) fn all_spellings(&self, word: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.entries(word).map(|entry| entry.spelling)
    }

    /// Whether the bot must not pick or feature a word, which is given folded or as it is spelt.
    pub(crate) fn is_unsuitable_spelling(&self, spelling: &str) -> bool {
        let folded = self.language.alphabet.fold(spelling);
        let exact = self
            .entries(&folded)
            .find(|entry| entry.spelling == spelling);
        exact
            .or_else(|| self.entry(&folded))
            .is_some_and(|entry| entry.familiarity == Familiarity::Unsuitable)
    }

    /// Whether a folded word is one that the bot may pick or list.
    pub(crate) fn is_suitable(&self, word: &str) -> bool {
        self.familiarity(word) != Some(Familiarity::Unsuitable)
    }

    pub(crate) fn spellings(
        &self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Vec<String> {
        words
            .into_iter()
            .map(|word| self.spelling(word.as_ref()).to_owned())
            .collect()
    }

    /// How widely a word is known. `None` if the folded word is not in the dictionary.
    pub(crate) fn familiarity(&self, word: &str) -> Option<Familiarity> {
        Some(self.entry(word)?.familiarity)
    }

    pub(crate) fn is_inflection(&self, word: &str) -> bool {
        self.entry(word).is_some_and(|entry| entry.is_inflection)
    }

    /// Each spelling of a folded word, the usual one first.
    pub(super) fn entries(&self, word: &str) -> impl Iterator<Item = Word<'_>> + use<'_> {
        let others = self.sorted_words.other_spellings(word);
        self.entry(word).into_iter().chain(others)
    }

    fn entry(&self, word: &str) -> Option<Word<'_>> {
        self.sorted_words.get(self.sorted_words.search(word).ok()?)
    }

    pub(crate) fn is_common(&self, word: &str) -> bool {
        self.familiarity(word)
            .is_some_and(|familiarity| familiarity <= Familiarity::Common)
    }

    /// The pool's words of this length, in alphabetical order.
    pub(crate) fn of_length(&self, length: usize, pool: Pool) -> impl Iterator<Item = &str> {
        let places = self
            .by_length()
            .get(length)
            .map_or(&[][..], |places| match pool {
                Pool::Common => &places.common,
                Pool::All => &places.all,
            });
        places
            .iter()
            .map(|&place| self.sorted_words.folded(place as usize))
    }

    /// The lengths that have words, shortest first.
    pub(crate) fn lengths(&self, pool: Pool) -> impl Iterator<Item = usize> {
        (1..self.by_length().len())
            .filter(move |&length| self.of_length(length, pool).next().is_some())
    }

    pub(crate) fn trie(&self) -> &Trie {
        self.trie
            .get_or_init(|| Trie::new(&self.sorted_words, &self.language.alphabet, NODE_BUDGET))
    }

    /// Rebuilds the trie with this node budget, so that a test gets bundles from only a few words.
    #[cfg(test)]
    pub(crate) fn with_node_budget(mut self, budget: usize) -> Self {
        self.trie = Trie::new(&self.sorted_words, &self.language.alphabet, budget).into();
        self
    }

    /// The word with this id, which must come from this dictionary's trie.
    pub(crate) fn word(&self, id: WordId) -> &str {
        self.sorted_words.folded(id as usize - 1)
    }

    pub(crate) fn is_common_id(&self, id: WordId) -> bool {
        self.sorted_words.familiarity(id as usize - 1) <= Familiarity::Common
    }

    fn by_length(&self) -> &[Places] {
        self.by_length.get_or_init(|| {
            let mut by_length = vec![Places::default(); MAX_WORD_LENGTH + 1];
            for place in 0..self.len() {
                let places = &mut by_length[length(self.sorted_words.folded(place))];
                places.all.push(place as u32);
                let is_common = self.sorted_words.familiarity(place) <= Familiarity::Common;
                if is_common && !self.sorted_words.is_inflection(place) {
                    places.common.push(place as u32);
                }
            }
            by_length
        })
    }

    pub(super) fn blank(language: &'static Language) -> Self {
        Self {
            sorted_words: SortedWords::default(),
            checksum: OnceLock::new(),
            by_length: OnceLock::new(),
            language,
            is_whole_pack: false,
            has_spellings: false,
            trie: OnceLock::new(),
        }
    }

    /// Adds an entry, unless it is not one word. Call [`Self::sorted`] after the last entry.
    pub(super) fn push_entry(&mut self, entry: &str) -> Option<()> {
        let (folded, spelling) = (
            self.language.alphabet.as_word(entry)?,
            self.language.spelling_of(entry),
        );
        self.push(Word {
            spelling: spelling.as_ref().unwrap_or(&folded),
            ..Word::everyday(&folded)
        });
        Some(())
    }

    pub(super) fn sorted(mut self) -> Self {
        self.sorted_words.sort();
        self
    }

    pub(super) fn push(&mut self, word: Word) {
        self.has_spellings |= word.spelling != word.folded;
        self.sorted_words.push(word);
    }
}

/// Entries that are not one word are left out.
impl<S: AsRef<str>> FromIterator<S> for Dictionary {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        let mut dictionary = Self::new();
        for entry in entries {
            dictionary.push_entry(entry.as_ref());
        }
        dictionary.sorted()
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn inserting_gives_the_same_words_as_collecting() {
        let entries = ["tree", "Boot", "a", "TREE", "cross-bun", "bee"];
        let mut inserted = Dictionary::new();
        let added = entries.map(|entry| inserted.insert(entry));
        assert_eq!(added, [true, true, true, false, false, true]);
        for dictionary in [inserted, entries.into_iter().collect()] {
            assert_eq!(dictionary.len(), 4);
            assert!(dictionary.lengths(Pool::Common).eq([1, 3, 4]));
            assert!(dictionary.of_length(4, Pool::All).eq(["boot", "tree"]));
            assert!(dictionary.is_prefix("BO") && dictionary.is_prefix("bee"));
            assert!(!dictionary.is_prefix("bees") && !dictionary.is_prefix("c"));
        }
    }

    #[test]
    fn a_typed_spelling_is_kept_if_it_is_a_word() {
        let french = Dictionary::of(crate::words::testing::built_in("fr"));
        for (word, text, shown) in [
            ("cote", "la **CÔTE**!", "côte"),
            ("cote", "co\u{302}te\u{301}", "côté"),
            ("eleve", "élevé, côte", "élevé"),
            ("eleve", "élève", "élève"),
            ("coeur", "coeur", "cœur"),
            ("hotel", "hotél", "hôtel"),
        ] {
            assert_eq!(french.spelling_as_typed(word, text), shown);
        }
    }

    #[test]
    fn the_common_pool_has_only_suitable_base_forms() {
        let dictionary = Dictionary::built_in();
        let has = |pool, word| dictionary.of_length(5, pool).any(|held| held == word);
        assert!(has(Pool::Common, "house"));
        for word in ["ducks", "horny"] {
            assert!(has(Pool::All, word) && !has(Pool::Common, word), "{word}");
        }
    }

    #[test]
    fn built_in_words_are_common_or_rare() {
        let dictionary = Dictionary::built_in();
        assert!(
            ["tree", "selfie", "laptop", "website", "favourite"]
                .iter()
                .all(|word| dictionary.is_common(word))
        );
        assert!(
            !["stolider", "tritest", "harry"]
                .iter()
                .any(|word| dictionary.is_common(word))
        );
        assert_eq!(
            ["ducks", "went", "news"].map(|word| dictionary.is_inflection(word)),
            [true, true, false]
        );
        assert!(dictionary.contains("syzygy") && !dictionary.is_common("syzygy"));
        assert!(!dictionary.contains("greece"));
    }
}
