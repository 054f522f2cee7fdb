//! Which of a board's words the computer knows.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

use crate::words::{Dictionary, length};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Level {
    #[default]
    Perfect,
    Normal,
    Easy,
    /// Keeps pace with the channel.
    Rival,
}

impl Level {
    pub(crate) fn easier(self) -> Option<Self> {
        match self {
            Self::Perfect => Some(Self::Normal),
            Self::Normal => Some(Self::Easy),
            Self::Easy | Self::Rival => None,
        }
    }

    pub(crate) fn harder(self) -> Option<Self> {
        [Self::Normal, Self::Perfect]
            .into_iter()
            .find(|level| level.easier() == Some(self))
    }

    pub(crate) fn knows(
        self,
        mut words: Vec<String>,
        dictionary: &Dictionary,
        seed: u32,
    ) -> Vec<String> {
        let percent = match self {
            Self::Perfect | Self::Rival => return words,
            Self::Normal => 45,
            Self::Easy => 15,
        };
        words.retain(|word| dictionary.is_common(word));
        let mut rng = StdRng::seed_from_u64(seed.into());
        let known = (words.len() * percent + 50) / 100;
        shorter_first(&mut words, &mut rng);
        words.truncate(known);
        words
    }
}

/// A shuffle in which each extra letter halves a word's chance of coming next.
pub(crate) fn shorter_first(words: &mut [String], rng: &mut StdRng) {
    words.sort_by_cached_key(|word| {
        let wait = -(1.0 - rng.random::<f64>()).ln() * (length(word) as f64).exp2();
        // The bits of floats with no sign sort as the floats do.
        wait.abs().to_bits()
    });
}
