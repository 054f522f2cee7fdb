//! Challenges: rounds whose word one member sets for the others.

use rand::Rng;

use super::{
    Game,
    error::RoundError,
    options::{Mode, RoundOptions},
    par::Pars,
    themes::Entries,
};
use crate::{
    cards::{Field, Form, Viewer, say},
    play::{CommonOptions, LanguageOption, OptionKind, OptionSpec, Options, StartOptions, options},
    words::{Code, Dictionary, ParsedMessage, Pool, is_invisible, length, lists::Entry},
};

pub(crate) const CHALLENGE: &str = "hangman challenge";
pub(crate) const SET: &str = "hangman set";

const LONGEST: usize = 100;
/// The shortest answer that is looked for inside a clue's words. A shorter one is inside others by
/// chance, as "cat" is in "location".
const SHORTEST_SEEN_INSIDE: usize = 4;
const TEXT: OptionKind = OptionKind::Text { max: LONGEST };

options! {
    /// The options that the challenge form sends.
    pub(crate) struct ChallengeOptions {
        word: String = (TEXT, hangman_challenge_word),
        clue: Option<String> = (TEXT, hangman_challenge_clue),
        language: Option<Code> = (OptionKind::Language, option_language),
    }
}

impl StartOptions for ChallengeOptions {
    fn common(&self) -> CommonOptions {
        CommonOptions {
            players: None,
            language: self.language,
        }
    }
}

pub(crate) fn form(language: &LanguageOption, viewer: Viewer) -> Form {
    let field = |option: OptionSpec| Field {
        is_required: option.required,
        ..Field::line(&option.name, viewer.wording.say(option.about), LONGEST)
    };
    let typed = ChallengeOptions::specs()
        .into_iter()
        .filter(|option| matches!(option.kind, OptionKind::Text { .. }));
    Form {
        title: say!(viewer, hangman_challenge_title),
        line: language.line(SET),
        puzzle: None,
        fields: typed.map(field).collect(),
    }
}

fn check_clue(clue: &str, word: &str, dictionary: &Dictionary) -> Result<(), RoundError> {
    // Refuse a blocked word that is disguised with invisible characters. A plain one is only
    // masked.
    let mut pieces = clue.split(|c: char| !(c.is_alphabetic() || is_invisible(c)));
    if pieces.any(|piece| {
        piece.contains(is_invisible) && dictionary.hides(&piece.replace(is_invisible, ""))
    }) {
        return Err(RoundError::ClueHidesBlockedWord);
    }
    let clue = dictionary
        .language()
        .alphabet
        .fold(&clue.replace(is_invisible, ""));
    let pieces = Vec::from_iter(
        clue.split(|c: char| !c.is_alphabetic())
            .filter(|piece| !piece.is_empty()),
    );
    // The clue may spell the word in pieces, as in "gar-den" or "g a r d e n".
    let is_spelt =
        (1..=length(word)).any(|count| pieces.windows(count).any(|run| run.concat() == word));
    let holds = |piece: &&str| match length(word) {
        ..SHORTEST_SEEN_INSIDE => piece.strip_suffix('s') == Some(word),
        _ => piece.contains(word),
    };
    match is_spelt || pieces.iter().any(holds) {
        true => Err(RoundError::ClueHoldsWord),
        false => Ok(()),
    }
}

impl Game {
    pub(crate) fn set(
        typed: &str,
        clue: &str,
        options: RoundOptions,
        dictionary: &Dictionary,
        rng: &mut impl Rng,
    ) -> Result<Self, RoundError> {
        let alphabet = &dictionary.language().alphabet;
        let (message, options) = (
            ParsedMessage::read(typed, alphabet),
            RoundOptions {
                mode: Mode::Fair,
                ..options
            },
        );
        let Some(word) = message.only_word().filter(|word| dictionary.contains(word)) else {
            let entry = Entry::new(typed, "", alphabet, |word| dictionary.hides(word))
                .map_err(RoundError::CannotSet)?;
            let letters = entry.letters(alphabet);
            check_clue(clue, &letters, dictionary)?;
            let game = Self::of_entries(Entries::only(&entry, alphabet), letters, options, None);
            return Ok(Self {
                clue: Some(clue.to_owned()),
                ..game
            });
        };
        check_clue(clue, word, dictionary)?;
        let options = RoundOptions {
            length: Some(length(word)),
            pool: Pool::All,
            ..options
        };
        let mut game = Self::deal(options, dictionary, &Pars::default(), &[], rng)?;
        game.spellings.note(word, typed, dictionary);
        Ok(Self {
            word: word.to_owned(),
            clue: Some(clue.to_owned()),
            par: None,
            ..game
        })
    }
}
