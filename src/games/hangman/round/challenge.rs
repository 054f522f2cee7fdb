//! A game whose word one member sets for the others.

use rand::Rng;

use super::{
    Game,
    mistake::Slip,
    options::{Mode, Options},
    par::Pars,
};
use crate::{
    cards::{Field, Form, Look, say, text},
    play::{Given, Kind, Opt, Terms},
    words::{Code, Dictionary, Pool, Speech, is_invisible, length},
};

pub(crate) const CHALLENGE: &str = "hangman challenge";
pub(crate) const SET: &str = "hangman set";

const LONGEST: usize = 100;
/// A shorter word is inside others by chance, as "cat" is in "location".
const SHORTEST_SEEN_INSIDE: usize = 4;
pub(crate) const WORD: Opt = Opt::required(
    "word",
    Kind::Text { max: LONGEST },
    &text::hangman_challenge_word,
);
pub(crate) const CLUE: Opt = Opt::optional(
    "clue",
    Kind::Text { max: LONGEST },
    &text::hangman_challenge_clue,
);

/// The line that opens the same kind of game again.
pub(crate) fn again(is_challenge: bool, options: Options, terms: Terms) -> String {
    match is_challenge {
        true => Given::line_in(CHALLENGE, terms.language),
        false => options.line(terms),
    }
}

pub(crate) fn form(language: Option<Code>, look: Look) -> Form {
    let field = |option: Opt| Field {
        is_required: option.required,
        ..Field::line(option.name, look.wording.say(option.about), LONGEST)
    };
    Form {
        title: say!(look, hangman_challenge_title),
        line: Given::line_in(SET, language),
        reference: None,
        fields: vec![field(WORD), field(CLUE)],
    }
}

fn check_clue(clue: &str, word: &str, dictionary: &Dictionary) -> Result<(), Slip> {
    // A blocked word in plain sight is only masked.
    let mut pieces = clue.split(|c: char| !(c.is_alphabetic() || is_invisible(c)));
    if pieces.any(|piece| {
        piece.contains(is_invisible) && dictionary.hides(&piece.replace(is_invisible, ""))
    }) {
        return Err(Slip::ClueHidesBlockedWord);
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
        true => Err(Slip::ClueHoldsWord),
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
    ) -> Result<Self, Slip> {
        let speech = Speech::read(word, &dictionary.language().alphabet);
        let word = speech
            .only_word()
            .filter(|word| length(word) > 1 && dictionary.contains(word))
            .ok_or(Slip::NotAWordToSet)?;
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
