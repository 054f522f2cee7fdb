//! Dealing a round from a theme.

mod entries;
mod played;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rand::{Rng, seq::IndexedRandom};

use self::played::EntryKey;
pub(crate) use self::{entries::Entries, played::PlayedEntries};
use super::{
    Game,
    error::RoundError,
    options::{Mode, RoundOptions},
};
use crate::{
    games::hangman::engine::{Letters, Solver},
    play::Theme,
    words::{
        Dictionary, Pool,
        lists::{Entry, Shape},
    },
};

/// An entry of the theme, with its shape.
type Shaped<'a> = (&'a Entry, Shape);

impl Game {
    pub(crate) fn deal_from(
        theme: &Theme,
        options: RoundOptions,
        dictionary: &Dictionary,
        played: &PlayedEntries,
        rng: &mut impl Rng,
    ) -> Result<Self, RoundError> {
        let alphabet = &dictionary.language().alphabet;
        // A cheat could not keep to a clue.
        let has_clues = theme.entries.iter().any(|entry| entry.clue.is_some());
        let mode = if has_clues { Mode::Fair } else { options.mode };

        let mut shaped = Vec::from_iter(
            theme
                .entries
                .iter()
                .map(|entry| (entry, Shape::of(&entry.text, alphabet))),
        );
        let lengths = BTreeSet::from_iter(shaped.iter().map(|(_, shape)| shape.letters()));
        shaped.retain(|(_, shape)| {
            options
                .length
                .is_none_or(|length| length == shape.letters())
        });
        let chosen = match mode {
            Mode::Fair => next_unplayed(&shaped, theme, played, rng),
            // A demonstration must repeat exactly.
            _ if options.explain => of_commonest_shape(&shaped),
            _ => shaped.choose(rng),
        };
        let (answer, shape) = chosen.ok_or(RoundError::NoSuchLength {
            available: lengths.into_iter().collect(),
        })?;

        let alike = shaped
            .iter()
            .filter(|(_, other)| other == shape)
            .map(|&(entry, _)| entry);
        let spellings = alike
            .chain([*answer])
            .map(|entry| (entry.letters(alphabet), entry.text.clone()));
        let entries = Entries {
            theme: Some(theme.name.clone()),
            spellings: spellings.collect(),
            has_clues,
            ..Entries::only(answer, alphabet)
        };
        let words = Vec::from_iter(entries.spellings.keys().map(String::as_str));
        let par = (mode != Mode::Fair).then(|| {
            Solver::of(dictionary)
                .advise(&words, &Letters::default())
                .par
        });
        let options = RoundOptions {
            mode,
            pool: Pool::default(),
            ..options
        };
        Ok(Self::of_entries(
            entries,
            answer.letters(alphabet),
            options,
            par,
        ))
    }

    pub(super) fn of_entries(
        entries: Entries,
        word: String,
        options: RoundOptions,
        par: Option<u32>,
    ) -> Self {
        let blank = Self::blank(options, entries.shape.letters(), par);
        Self {
            remaining: entries.spellings.len(),
            word,
            entries: Some(Box::new(entries)),
            ..blank
        }
    }

    /// What the channel remembers of a fair round of a theme.
    pub(crate) fn entry_key(&self) -> Option<EntryKey> {
        let entries = self
            .entries
            .as_ref()
            .filter(|_| self.options.mode == Mode::Fair)?;
        Some(EntryKey::new(
            entries.theme.as_ref()?,
            &entries.spelling(&self.word),
            entries.clue.as_deref(),
        ))
    }
}

/// An entry that the channel has not had. Once it has had all, any but the last.
fn next_unplayed<'a>(
    shaped: &'a [Shaped],
    theme: &Theme,
    played: &PlayedEntries,
    rng: &mut impl Rng,
) -> Option<&'a Shaped<'a>> {
    let key = |(entry, _): &Shaped| EntryKey::new(&theme.name, &entry.text, entry.clue.as_deref());
    let mut choose_outside = |keys: HashSet<&EntryKey>| {
        let others = Vec::from_iter(shaped.iter().filter(|entry| !keys.contains(&key(entry))));
        others.choose(rng).copied()
    };
    choose_outside(played.0.iter().collect())
        .or_else(|| choose_outside(played.0.iter().rev().take(1).collect()))
        .or(shaped.first())
}

fn of_commonest_shape<'a>(shaped: &'a [Shaped]) -> Option<&'a Shaped<'a>> {
    let mut counts = BTreeMap::<&Shape, usize>::new();
    for (_, shape) in shaped {
        *counts.entry(shape).or_default() += 1;
    }
    shaped.iter().max_by_key(|(_, shape)| counts.get(shape))
}
