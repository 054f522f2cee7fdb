//! A game whose word one member sets for the others.

use rand::Rng;

use super::{
    Game,
    mistake::RoundError,
    options::{Mode, Options},
    par::Pars,
};
use crate::{
    cards::{Field, Form, Viewer, say, text},
    play::{CommonOptions, Given, OptionKind, OptionSpec},
    words::{Code, Dictionary, ParsedMessage, Pool, is_invisible, length},
};

pub(crate) const CHALLENGE: &str = "hangman challenge";
pub(crate) const SET: &str = "hangman set";

const LONGEST: usize = 100;
/// A shorter word is inside others by chance, as "cat" is in "location".
const SHORTEST_SEEN_INSIDE: usize = 4;
pub(crate) const WORD: OptionSpec = OptionSpec::required(
    "word",
    OptionKind::Text { max: LONGEST },
    &text::hangman_challenge_word,
);
pub(crate) const CLUE: OptionSpec = OptionSpec::optional(
    "clue",
    OptionKind::Text { max: LONGEST },
    &text::hangman_challenge_clue,
);

/// The line that opens the same kind of game again.
pub(crate) fn again(is_challenge: bool, options: Options, common_options: CommonOptions) -> String {
    match is_challenge {
        true => Given::line_in(CHALLENGE, common_options.language),
        false => options.line(common_options),
    }
}

pub(crate) fn form(language: Option<Code>, viewer: Viewer) -> Form {
    let field = |option: OptionSpec| Field {
        is_required: option.required,
        ..Field::line(option.name, viewer.wording.say(option.about), LONGEST)
    };
    Form {
        title: say!(viewer, hangman_challenge_title),
        line: Given::line_in(SET, language),
        reference: None,
        fields: vec![field(WORD), field(CLUE)],
    }
}

fn check_clue(clue: &str, word: &str, dictionary: &Dictionary) -> Result<(), RoundError> {
    // A blocked word in plain sight is only masked.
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
    // As in "gar-den", or "g a r d e n".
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
        word: &str,
        clue: &str,
        options: Options,
        dictionary: &Dictionary,
        rng: &mut impl Rng,
    ) -> Result<Self, RoundError> {
        let message = ParsedMessage::read(word, &dictionary.language().alphabet);
        let word = message
            .only_word()
            .filter(|word| length(word) > 1 && dictionary.contains(word))
            .ok_or(RoundError::NotAWordToSet)?;
        check_clue(clue, word, dictionary)?;
        let options = Options {
            length: Some(length(word)),
            pool: Pool::All,
            mode: Mode::Fair,
            ..options
        };
        let game = Self::deal(options, dictionary, &Pars::default(), &[], rng)?;
        Ok(Self {
            word: word.to_owned(),
            clue: Some(clue.to_owned()),
            par: None,
            ..game
        })
    }
}
