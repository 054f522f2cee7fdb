//! The languages that can be played, each loaded with its words and the games' caches on first use.

use std::sync::OnceLock;

use crate::{
    cards::{Languages, Wording},
    games::Caches,
    play::Setup,
    words::{Code, Dictionary, Language},
};

#[derive(Debug)]
pub(crate) struct Packs {
    pub(crate) languages: &'static Languages,
    /// One slot for each language, in order, so the default language is first.
    slots: Vec<(&'static Language, OnceLock<LoadedPack>)>,
    plain_q: bool,
}

/// One language's dictionary and caches, ready to play with.
#[derive(Debug)]
pub(crate) struct LoadedPack {
    pub(crate) setup: Setup,
    pub(crate) caches: Caches,
}

impl LoadedPack {
    fn new(setup: Setup) -> Self {
        Self {
            caches: Caches::new(&setup),
            setup,
        }
    }
}

impl Packs {
    /// The packs of these languages. The language of `setup` is loaded now, and the rest on first
    /// use.
    pub(crate) fn new(languages: &'static Languages, setup: Setup) -> Self {
        let (plain_q, mut setup) = (setup.plain_q, Some(setup));
        let slot = |wording: &Wording| {
            let given = setup.take_if(|setup| setup.language().code == wording.language.code);
            (
                wording.language,
                given.map_or_else(OnceLock::new, |setup| LoadedPack::new(setup).into()),
            )
        };
        Self {
            languages,
            slots: languages.iter().map(slot).collect(),
            plain_q,
        }
    }

    /// A language's pack. Loading it on first use takes some tenths of a second. The default
    /// language stands in for one that the bot no longer has.
    pub(crate) fn get(&self, code: Code) -> &LoadedPack {
        let (language, pack) = self.slot(code);
        pack.get_or_init(|| {
            LoadedPack::new(Setup {
                dictionary: Dictionary::of(language),
                plain_q: self.plain_q,
            })
        })
    }

    /// The languages whose words are the operator's, so that nothing was worked out for them in
    /// advance.
    pub(crate) fn needing_precomputation(&self) -> impl Iterator<Item = Code> {
        let is_hosts = |(language, pack): &&(&Language, OnceLock<LoadedPack>)| {
            !language.is_built_in()
                || pack
                    .get()
                    .is_some_and(|pack| !pack.setup.dictionary.is_whole_pack())
        };
        self.slots
            .iter()
            .filter(is_hosts)
            .map(|(language, _)| language.code)
    }

    /// Precomputes a language's caches. This waits for the language's first use, and can then take
    /// minutes. Rounds are played meanwhile.
    pub(crate) fn precompute(&self, code: Code) {
        let LoadedPack { setup, caches } = self.slot(code).1.wait();
        caches.precompute(setup);
    }

    fn slot(&self, code: Code) -> &(&'static Language, OnceLock<LoadedPack>) {
        self.slots
            .iter()
            .find(|(language, _)| language.code == code)
            .unwrap_or(&self.slots[0])
    }
}

#[cfg(test)]
mod tests {

    use crate::features::testing::{TestChannel, packs};

    #[test]
    fn a_language_is_loaded_only_when_it_is_played_in() {
        let packs = packs("tree");
        let loaded = || {
            Vec::from_iter(
                packs
                    .slots
                    .iter()
                    .filter(|(_, pack)| pack.get().is_some())
                    .map(|(language, _)| language.code.to_string()),
            )
        };
        let mut channel = TestChannel::new(&packs);
        channel.play("mod", &["/settings language:nl", "/help", "/leaderboard"]);
        assert_eq!(loaded(), ["en"]);
        channel.play("mod", &["/hangman start"]);
        assert_eq!(loaded(), ["en", "nl"]);
    }
}
