//! Sorted words, packed end to end.

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) folded: &'a str,
    pub(super) spelling: &'a str,
    pub(super) familiarity: Familiarity,
    /// Whether the word is merely a form of another word, such as its plural.
    pub(super) is_inflection: bool,
}

impl<'a> Word<'a> {
    pub(super) fn everyday(folded: &'a str) -> Self {
        Self {
            folded,
            spelling: folded,
            familiarity: Familiarity::Everyday,
            is_inflection: false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    /// The lengths in bytes of the folded word and of the spelling that follows it in the text. The
    /// spelling's is 0 if the two are the same.
    folded: u8,
    spelling: u8,
    familiarity: Familiarity,
    is_inflection: bool,
}

impl Entry {
    fn key(self, text: &str) -> &[u8] {
        &text.as_bytes()[self.start as usize..][..self.folded.into()]
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct SortedWords {
    text: String,
    entries: Vec<Entry>,
    /// The second and later spellings of words that fold alike, in the same order.
    other_spellings: Vec<Entry>,
}

impl SortedWords {
    /// Appends a word. Call [`Self::sort`] before the next search.
    pub(super) fn push(&mut self, word: Word) {
        let spelling = Some(word.spelling)
            .filter(|&spelling| spelling != word.folded && spelling.len() <= u8::MAX.into())
            .unwrap_or_default();
        let entry = Entry {
            start: self.text.len() as u32,
            folded: word.folded.len() as u8,
            spelling: spelling.len() as u8,
            familiarity: word.familiarity,
            is_inflection: word.is_inflection,
        };
        match self.entries.last() {
            Some(last) if last.key(&self.text) == word.folded.as_bytes() => {
                self.other_spellings.push(entry)
            }
            _ => self.entries.push(entry),
        }
        self.text.push_str(word.folded);
        self.text.push_str(spelling);
    }

    /// Sorts the words. Of spellings that fold alike, the first stands for the word.
    pub(super) fn sort(&mut self) {
        let Self {
            text,
            entries,
            other_spellings,
        } = self;
        // A pack's words are in order already, and one pass shows that.
        if !entries.is_sorted_by(|one, next| one.key(text) < next.key(text)) {
            entries.sort_by_key(|entry| entry.key(text));
            entries.dedup_by(|later, first| {
                let is_alike = later.key(text) == first.key(text);
                other_spellings.extend(is_alike.then_some(*later));
                is_alike
            });
            other_spellings.sort_by_key(|entry| entry.key(text));
        }
        entries.shrink_to_fit();
        other_spellings.shrink_to_fit();
        text.shrink_to_fit();
    }

    /// Inserts a word in order. Returns false if the word was there already.
    pub(super) fn insert(&mut self, word: Word) -> bool {
        let Err(place) = self.search(word.folded) else {
            return false;
        };
        self.push(word);
        self.entries[place..].rotate_right(1);
        true
    }

    /// Where the word is, or else where it would go.
    pub(super) fn search(&self, folded: &str) -> Result<usize, usize> {
        self.entries
            .binary_search_by_key(&folded.as_bytes(), |entry| entry.key(&self.text))
    }

    pub(super) fn get(&self, place: usize) -> Option<Word<'_>> {
        self.entries.get(place).map(|entry| self.word(entry))
    }

    /// The spellings of a folded word, after the first.
    pub(super) fn other_spellings(&self, folded: &str) -> impl Iterator<Item = Word<'_>> + use<'_> {
        let (all, folded) = (&self.other_spellings, folded.as_bytes());
        let first = all.partition_point(|entry| entry.key(&self.text) < folded);
        let end = all.partition_point(|entry| entry.key(&self.text) <= folded);
        all[first..end].iter().map(|entry| self.word(entry))
    }

    fn word(&self, entry: &Entry) -> Word<'_> {
        let (folded, rest) = self.text[entry.start as usize..].split_at(entry.folded.into());
        let spelling = if entry.spelling == 0 {
            folded
        } else {
            &rest[..entry.spelling.into()]
        };
        Word {
            folded,
            spelling,
            familiarity: entry.familiarity,
            is_inflection: entry.is_inflection,
        }
    }

    /// The folded word at this index, which must be in range.
    #[inline]
    pub(super) fn folded(&self, place: usize) -> &str {
        let entry = self.entries[place];
        &self.text[entry.start as usize..][..entry.folded.into()]
    }

    pub(super) fn familiarity(&self, place: usize) -> Familiarity {
        self.entries[place].familiarity
    }

    pub(super) fn is_inflection(&self, place: usize) -> bool {
        self.entries[place].is_inflection
    }

    /// A checksum of the words and their marks.
    pub(super) fn checksum(&self) -> u32 {
        let mut sum = flate2::Crc::new();
        sum.update(self.text.as_bytes());
        let shapes = self.entries.iter().flat_map(|entry| {
            [
                entry.folded,
                entry.familiarity as u8 | u8::from(entry.is_inflection) << 2,
            ]
        });
        sum.update(&Vec::from_iter(shapes));
        sum.sum()
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }
}

/// How widely a word is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Familiarity {
    Everyday,
    Common,
    Rare,
    /// A player may play it, but the bot never picks it, hints at it or features it.
    Unsuitable,
}
