//! The rules of hangman. The public API, the bot and the review all play by these.

use super::{
    family::{self, Places},
    letters::{Letters, Pattern},
};
use crate::words::Language;

/// A request that the rules refuse. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HangmanError {
    /// The length asked for was 0.
    #[error("a word has at least one letter")]
    ZeroLength,
    /// No word has the length asked for.
    #[error("there are no words of this length")]
    NoWords,
    /// Every life is lost.
    #[error("there are no guesses left")]
    NoGuessesLeft,
    /// This letter was guessed before.
    #[error("{0} has been guessed already")]
    AlreadyGuessed(char),
    /// This character is not a letter from a to z, whatever its case and accent.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
}

/// A game in which every guess keeps the largest family of words that is still possible.
///
/// ```
/// use wordfiend::hangman::Hangman;
///
/// let words = "ally beta cool deal else flew good hope ibex".split(' ');
/// let mut game = Hangman::new(words, 4, 7)?;
/// assert_eq!(game.record('e')?, 0);
/// assert_eq!(game.record('o')?, 2);
/// assert_eq!(game.pattern()?, "- o o -");
/// assert_eq!(game.words(), ["cool", "good"]);
/// assert_eq!(game.guesses_left(), 6);
/// # Ok::<(), wordfiend::hangman::HangmanError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman<W = String> {
    pub(crate) words: Vec<W>,
    pub(crate) guessed: Letters,
    pub(crate) lives: u32,
}

impl Hangman {
    /// Starts a game with those of `words` that have `length` letters. Case, accents and repeats
    /// are ignored, as are entries that are not one word.
    pub fn new(
        words: impl IntoIterator<Item = impl AsRef<str>>,
        length: usize,
        lives: u32,
    ) -> Result<Self, HangmanError> {
        if length == 0 {
            return Err(HangmanError::ZeroLength);
        }
        let words = words
            .into_iter()
            .filter_map(|word| Language::english().alphabet.as_word(word.as_ref()));
        let mut words: Vec<String> = words.filter(|word| word.len() == length).collect();
        words.sort_unstable();
        words.dedup();
        Ok(Self {
            words,
            guessed: Letters::default(),
            lives,
        })
    }

    /// The words that fit every answer so far, sorted.
    pub fn words(&self) -> &[String] {
        &self.words
    }
}

/// These methods are generic so that the bot can borrow the words from its dictionary.
impl<W: AsRef<str>> Hangman<W> {
    /// The lives that remain.
    pub fn guesses_left(&self) -> u32 {
        self.lives
    }

    /// The letters guessed so far, sorted.
    pub fn guesses(&self) -> Vec<char> {
        self.guessed.iter().collect()
    }

    /// What shows of the word, such as `- o o -`.
    pub fn pattern(&self) -> Result<String, HangmanError> {
        Ok(self.shown()?.to_string())
    }

    /// Plays a letter, and returns how often it appears in the new pattern. A miss costs a life.
    pub fn record(&mut self, letter: char) -> Result<usize, HangmanError> {
        self.answer_greedily(as_letter(letter)?)
    }

    /// Like [`Hangman::record`], for a folded letter of any language.
    pub(crate) fn answer_greedily(&mut self, letter: char) -> Result<usize, HangmanError> {
        let kept = family::largest(&self.words, letter).ok_or(HangmanError::NoWords)?;
        if self.lives == 0 {
            return Err(HangmanError::NoGuessesLeft);
        }
        if self.guessed.contains(letter) {
            return Err(HangmanError::AlreadyGuessed(letter));
        }
        self.answer(letter, kept)
    }

    /// Plays a letter, and keeps the family of words that the caller chose.
    pub(crate) fn answer(&mut self, letter: char, kept: Places) -> Result<usize, HangmanError> {
        self.guessed.extend([letter]);
        self.words
            .retain(|word| Places::of(letter, word.as_ref()) == kept);
        self.lives = self.lives.saturating_sub((kept == Places::NOWHERE).into());
        Ok(self.shown()?.count(letter))
    }

    /// Plays a whole word. A wrong one costs a life.
    pub(crate) fn name(&mut self, guess: &str, right: bool) {
        self.words.retain(|word| (word.as_ref() == guess) == right);
        if right {
            self.guessed.extend(guess.chars());
        } else {
            self.lives = self.lives.saturating_sub(1);
        }
    }

    pub(crate) fn shown(&self) -> Result<Pattern, HangmanError> {
        let word = self.words.first().ok_or(HangmanError::NoWords)?;
        Ok(Pattern::of(word.as_ref(), &self.guessed))
    }
}

fn as_letter(typed: char) -> Result<char, HangmanError> {
    let word = Language::english().alphabet.as_word(&typed.to_string());
    word.and_then(|word| word.parse().ok())
        .ok_or(HangmanError::NotALetter(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_goes_to_the_pattern_that_sorts_first() {
        let mut game = Hangman::new(["ab", "ba"], 2, 1).unwrap();
        assert_eq!(game.record('A'), Ok(1));
        assert_eq!(game.pattern().unwrap(), "- a");
        let mut game = Hangman::new(["cool", "good"], 4, 1).unwrap();
        assert_eq!(game.record('c'), Ok(0));
        assert_eq!(game.words(), ["good"]);
    }

    #[test]
    fn errors_change_nothing() {
        assert_eq!(Hangman::new(["a"], 0, 1), Err(HangmanError::ZeroLength));
        let mut played = Hangman::new(["cool"], 4, 2).unwrap();
        played.record('z').unwrap();
        played.record('o').unwrap();
        assert_eq!(played.guesses(), ['o', 'z']);
        let no_words = Hangman::new(["cool"], 5, 1).unwrap();
        assert_eq!(no_words.pattern(), Err(HangmanError::NoWords));
        let no_lives = Hangman::new(["cool"], 4, 0).unwrap();
        for (before, letter, error) in [
            (&no_words, 'a', HangmanError::NoWords),
            (&no_lives, 'a', HangmanError::NoGuessesLeft),
            (&played, 'Ó', HangmanError::AlreadyGuessed('o')),
            (&played, '7', HangmanError::NotALetter('7')),
        ] {
            let mut game = before.clone();
            assert_eq!(game.record(letter), Err(error));
            assert_eq!(&game, before);
        }
    }
}
