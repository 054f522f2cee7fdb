//! What is the same at every table: the languages, each with its words and the games' kits.

use std::sync::OnceLock;

use super::{groups, specs};
use crate::{
    cards::{Languages, Wording},
    games::Kits,
    play::Setup,
    words::{Code, Dictionary, Language, PackError},
};

const LONGEST_DESCRIPTION: usize = 100;

#[derive(Debug)]
pub(crate) struct Library {
    pub(crate) languages: &'static Languages,
    /// In the order of the languages, so the usual one is first.
    stocks: Vec<(&'static Language, OnceLock<Stock>)>,
    plain_q: bool,
}

/// What rounds in one language are played with.
#[derive(Debug)]
pub(super) struct Stock {
    pub(super) setup: Setup,
    pub(super) kits: Kits,
}

impl Stock {
    fn new(setup: Setup) -> Self {
        Kits::warm_up(&setup);
        Self {
            setup,
            kits: Kits::default(),
        }
    }
}

impl Library {
    /// Only the language of `setup` is loaded now.
    pub(crate) fn new(languages: &'static Languages, setup: Setup) -> Self {
        let (plain_q, mut setup) = (setup.plain_q, Some(setup));
        let slot = |wording: &Wording| {
            let given = setup.take_if(|setup| setup.language().code == wording.language.code);
            (
                wording.language,
                given.map_or_else(OnceLock::new, |setup| Stock::new(setup).into()),
            )
        };
        Self {
            languages,
            stocks: languages.iter().map(slot).collect(),
            plain_q,
        }
    }

    /// The first use of a language takes some tenths of a second. The usual language stands in for
    /// one that the bot no longer has.
    pub(super) fn stock(&self, code: Code) -> &Stock {
        let (language, stock) = self.slot(code);
        stock.get_or_init(|| {
            Stock::new(Setup {
                dictionary: Dictionary::of(language),
                plain_q: self.plain_q,
            })
        })
    }

    /// The languages whose words are the host's, so that nothing was worked out for them in advance.
    pub(crate) fn unstudied(&self) -> impl Iterator<Item = Code> {
        let is_hosts = |(language, stock): &&(&Language, OnceLock<Stock>)| {
            !language.is_built_in()
                || stock
                    .get()
                    .is_some_and(|stock| !stock.setup.dictionary.is_whole_pack())
        };
        self.stocks
            .iter()
            .filter(is_hosts)
            .map(|(language, _)| language.code)
    }

    /// Waits for the language's first use, and can then take minutes. Rounds are played meanwhile.
    pub(crate) fn study(&self, code: Code) {
        let Stock { setup, kits } = self.slot(code).1.wait();
        kits.study(setup);
    }

    fn slot(&self, code: Code) -> &(&'static Language, OnceLock<Stock>) {
        self.stocks
            .iter()
            .find(|(language, _)| language.code == code)
            .unwrap_or(&self.stocks[0])
    }
}

/// What the games and the commands need of a pack.
pub(crate) fn check_pack(wording: &Wording) -> Result<(), PackError> {
    Kits::check_pack(wording.language)?;
    let options = specs()
        .flat_map(|spec| spec.options)
        .map(|option| option.about);
    let mut descriptions = specs()
        .map(|spec| spec.about)
        .chain(options)
        .chain(groups().map(|(_, about)| about));
    descriptions.try_for_each(|about| wording.check_length(about, LONGEST_DESCRIPTION))
}

#[cfg(test)]
mod tests {
    use crate::cards::Languages;

    use super::*;
    use crate::table::testing::{Sitting, library};

    #[test]
    fn every_built_in_pack_has_what_the_games_and_the_commands_need() {
        for wording in Languages::built_in().iter() {
            check_pack(wording).unwrap();
        }
    }

    #[test]
    fn a_language_is_loaded_only_when_it_is_played_in() {
        let library = library("tree");
        let loaded = || {
            Vec::from_iter(
                library
                    .stocks
                    .iter()
                    .filter(|(_, stock)| stock.get().is_some())
                    .map(|(language, _)| language.code.to_string()),
            )
        };
        let mut sitting = Sitting::new(&library);
        sitting.play("mod", &["/settings language:nl", "/help", "/leaderboard"]);
        assert_eq!(loaded(), ["en"]);
        sitting.play("mod", &["/hangman start"]);
        assert_eq!(loaded(), ["en", "nl"]);
    }
}
