//! Passing guesses and requests for hints to the running game.

use super::{Context, Ending, Game, GameKind, Mark, Round, Ruling, Session, Step, Verdict};
use crate::{hangman::Mode, mistake::Mistake, place::Player, words::Speech};

/// In one `/guess`, whose private answer has a line for each.
const MAX_WORDS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// An ordinary message, which may be chat.
    Typed,
    /// `/guess`, or the Guess button.
    Command,
}

impl Session {
    /// Whether playing this could set the hangman solver to work.
    pub(crate) fn needs_search(&self, speech: &Speech) -> bool {
        let game = self.round.as_ref().map(|round| &round.game);
        matches!(game, Some(Game::Hangman(game)) if game.options.mode == Mode::Perfect)
            && speech.only_word().is_some_and(|word| word.len() == 1)
    }

    /// Chat gives a step with no verdicts.
    pub(crate) fn guess(
        &mut self,
        player: &Player,
        speech: &Speech,
        voice: Voice,
        cx: &mut Context,
    ) -> Result<Step, Mistake> {
        let round = self.round.as_mut().ok_or(Mistake::NoRound)?;
        let seat = round.seat_for(player);
        let mut verdicts = Vec::new();
        for guess in guesses_in(speech, voice, player, round)? {
            let (ruling, counts) = match &mut round.game {
                Game::Hangman(game) => {
                    let supply = cx.house.supply(&self.recent_answers);
                    let Some(ruling) = game.play(guess, supply, &mut cx.rng) else {
                        return Ok(self.end(Ending::Broken));
                    };
                    (Ruling::Hangman(ruling), ruling.counts())
                }
                Game::Boggle(game) => {
                    let ruling = Ruling::Boggle(game.play(seat, guess, &cx.house.dictionary));
                    (ruling, ruling.mark() == Mark::Hit)
                }
            };
            if counts {
                round.seat(player);
            }
            verdicts.push(Verdict {
                player: player.clone(),
                guess: guess.to_owned(),
                ruling,
            });
        }
        if !verdicts.is_empty() {
            round.note(&verdicts);
            round.last_guess_at = cx.now;
        }
        let is_over = matches!(&round.game, Game::Hangman(game) if game.is_over());
        let ended = is_over.then(|| self.end(Ending::PlayedOut).ended).flatten();
        Ok(Step { verdicts, ended })
    }

    pub(crate) fn hint(
        &mut self,
        kind: GameKind,
        player: &Player,
        cx: &mut Context,
    ) -> Result<Step, Mistake> {
        let round = self.running(kind)?;
        if !round.admits(player) {
            return Err(Mistake::SoloRound {
                host: round.host.name.clone(),
            });
        }
        let dictionary = &cx.house.dictionary;
        let hint = match &mut round.game {
            Game::Hangman(game) => game
                .hint(dictionary)
                .map(|(letter, ruling)| (letter.to_string(), Ruling::Hangman(ruling))),
            Game::Boggle(game) => game
                .hint(dictionary, &mut cx.rng)
                .map(|(letters, ruling)| (letters, Ruling::Boggle(ruling))),
        };
        let (guess, ruling) = hint.ok_or(Mistake::NoHintLeft)?;
        let verdicts = vec![Verdict {
            player: player.clone(),
            guess,
            ruling,
        }];
        round.note(&verdicts);
        Ok(Step {
            verdicts,
            ended: None,
        })
    }
}

fn guesses_in<'a>(
    speech: &'a Speech,
    voice: Voice,
    player: &Player,
    round: &Round,
) -> Result<Vec<&'a str>, Mistake> {
    if !round.admits(player) {
        return Err(Mistake::SoloRound {
            host: round.host.name.clone(),
        });
    }
    match (&round.game, voice) {
        (Game::Hangman(game), Voice::Typed) => Ok(game.overhear(speech).into_iter().collect()),
        (Game::Hangman(game), Voice::Command) => Ok(vec![game.hear(speech)?]),
        (Game::Boggle(game), Voice::Typed) if !game.overhears(speech) => Ok(Vec::new()),
        (Game::Boggle(game), Voice::Typed) if game.options.secret => Err(Mistake::TypedInSecret),
        (Game::Boggle(_), _) if speech.words().next().is_none() => Err(Mistake::NoWordsGiven),
        (Game::Boggle(_), Voice::Command) if speech.pieces() > MAX_WORDS => {
            Err(Mistake::TooManyWords { limit: MAX_WORDS })
        }
        (Game::Boggle(_), _) => Ok(speech.words().collect()),
    }
}
