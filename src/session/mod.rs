//! What runs in a channel, and until when. Time and chance come in as arguments.

mod guessing;
mod record;
mod round;

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    guessing::Voice,
    record::{Outcome, Record, Share},
    round::{Ending, Game, GameKind, Mark, Options, Round, Ruling, STALE_AFTER, Start, Verdict},
};
use crate::{
    boggle, hangman,
    mistake::Mistake,
    place::{Abilities, Caller, MessageId, Millis, Place, Player, RoundId, SECOND, UserId},
    words::Dictionary,
};

const RECENT_ANSWERS: usize = 100;
/// Past this many finished cards that wait to be written, the oldest is dropped.
pub(crate) const MAX_CLOSING: usize = 8;

/// What is the same in every channel.
#[derive(Debug, Default)]
pub(crate) struct House {
    pub(crate) dictionary: Dictionary,
    pub(crate) pars: hangman::Pars,
    pub(crate) plain_q: bool,
}

impl House {
    fn supply<'a>(&'a self, recent_answers: &'a [String]) -> hangman::Supply<'a> {
        hangman::Supply {
            dictionary: &self.dictionary,
            pars: &self.pars,
            recent_answers,
        }
    }
}

pub(crate) struct Context<'a> {
    pub(crate) house: &'a House,
    pub(crate) place: Place,
    pub(crate) now: Millis,
    pub(crate) rng: StdRng,
}

/// What a change to the session leaves to be shown and recorded.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Step {
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) ended: Option<Round>,
}

impl Step {
    pub(crate) fn guesses(&self) -> usize {
        self.verdicts
            .iter()
            .filter(|verdict| verdict.ruling.mark() != Mark::Hint)
            .count()
    }
}

/// This is the stored format: a field may be added, with a default, but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Session {
    pub(crate) round: Option<Round>,
    /// Finished rounds whose last card has yet to be written.
    pub(crate) closing: Vec<Round>,
    /// Games name nobody, so a channel at rest stores nothing about its players here.
    pub(crate) last_hangman: Option<(RoundId, hangman::Game)>,
    pub(crate) last_boggle: Option<(RoundId, boggle::Game)>,
    pub(crate) again: Option<Start>,
    pub(crate) newest: RoundId,
    /// Boggle's statistics cover the rounds after this one.
    pub(crate) reset_after: RoundId,
    recent_answers: Vec<String>,
    pub(crate) saved_at: Millis,
}

impl Session {
    /// Whether there is nothing to take up again after a restart.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.round.is_none() && self.closing.is_empty()
    }

    /// The rounds whose cards may need writing, oldest first.
    pub(crate) fn open_rounds(&self) -> impl Iterator<Item = &Round> {
        self.closing.iter().chain(&self.round)
    }

    pub(crate) fn reset_boggle(&mut self) -> Step {
        self.reset_after = self.newest;
        Step::default()
    }

    pub(crate) fn deadline(&self, place: Place) -> Option<Millis> {
        self.round.as_ref().map(|round| round.deadline(place))
    }

    pub(crate) fn start(
        &mut self,
        start: Start,
        host: Player,
        abilities: Abilities,
        cx: &mut Context,
    ) -> Result<Step, Mistake> {
        if let Some(round) = self.round.as_ref().filter(|round| !round.is_stale(cx.now)) {
            let (game, place, card) = (round.kind(), cx.place, round.card);
            return Err(Mistake::AlreadyRunning { game, place, card });
        }
        let (game, seconds) = self.deal(start.options, cx)?;
        let step = self.end(Ending::Replaced);
        self.newest = RoundId(cx.now.max(self.newest.0 + 1));
        self.round = Some(Round {
            id: self.newest,
            host,
            solo: start.solo,
            players: Vec::new(),
            game,
            latest: Vec::new(),
            last_guess_at: cx.now,
            ends_at: seconds.map(|seconds| cx.now + Millis::from(seconds) * SECOND),
            ending: None,
            card: None,
            abilities,
        });
        Ok(step)
    }

    /// The game, and the seconds on its clock.
    fn deal(&self, options: Options, cx: &mut Context) -> Result<(Game, Option<u32>), Mistake> {
        let Context { house, rng, .. } = cx;
        Ok(match options {
            Options::Hangman(options) => {
                let supply = house.supply(&self.recent_answers);
                (
                    Game::Hangman(hangman::Game::start(options, supply, rng)?),
                    None,
                )
            }
            Options::Boggle(options) => {
                let game = boggle::Game::start(options, &house.dictionary, house.plain_q, rng)?;
                let seconds = game.seconds();
                (Game::Boggle(game), seconds)
            }
        })
    }

    /// `/hangman stop` and `/boggle done`.
    pub(crate) fn stop(
        &mut self,
        kind: GameKind,
        by: &Caller,
        cx: &Context,
    ) -> Result<Step, Mistake> {
        let round = self.running(kind)?;
        let is_host = by.player.id == round.host.id;
        let is_anyones = round.is_stale(cx.now) || round.host == Player::forgotten();
        if !(is_host || by.manages_messages || is_anyones) {
            return Err(Mistake::NotYoursToEnd {
                host: round.host.name.clone(),
            });
        }
        let ending = match &round.game {
            Game::Boggle(game) => Ending::Scored(game.computer_turn(&cx.house.dictionary)),
            Game::Hangman(game) if is_host && !game.moves.is_empty() => Ending::GivenUp,
            Game::Hangman(_) => Ending::Stopped,
        };
        Ok(self.end(ending))
    }

    /// Ends the round if its deadline has come.
    pub(crate) fn expire(&mut self, cx: &Context) -> Step {
        let Some(round) = self
            .round
            .as_ref()
            .filter(|round| round.deadline(cx.place) <= cx.now)
        else {
            return Step::default();
        };
        let ending = match &round.game {
            Game::Boggle(game) if round.ends_at.is_some_and(|ends_at| ends_at <= cx.now) => {
                Ending::Scored(game.computer_turn(&cx.house.dictionary))
            }
            _ => Ending::Idle,
        };
        self.end(ending)
    }

    /// Ends everything in a channel that can no longer be written to.
    pub(crate) fn abandon(&mut self) {
        self.end(Ending::Broken);
        self.closing.clear();
    }

    /// Stops the clocks for the time that the bot was away.
    pub(crate) fn give_back(&mut self, last_alive: Millis, back_at: Millis) {
        let lost = (back_at - last_alive.max(self.saved_at)).max(0);
        if let Some(round) = &mut self.round {
            round.last_guess_at += lost;
            round.ends_at = round.ends_at.map(|ends_at| ends_at + lost);
        }
    }

    /// Takes a player's name and number off the rounds that had started by then.
    pub(crate) fn forget(&mut self, user: UserId, at: Millis) {
        let rounds = self.round.iter_mut().chain(&mut self.closing);
        rounds
            .filter(|round| round.id.0 <= at)
            .for_each(|round| round.forget(user));
    }

    pub(crate) fn place_card(&mut self, id: RoundId, card: MessageId) {
        let rounds = self.round.iter_mut().chain(&mut self.closing);
        rounds
            .filter(|round| round.id == id)
            .for_each(|round| round.card = Some(card));
    }

    fn running(&mut self, kind: GameKind) -> Result<&mut Round, Mistake> {
        match self.round.as_mut().ok_or(Mistake::NoRound)? {
            round if round.kind() == kind => Ok(round),
            round => Err(Mistake::OtherGame {
                running: round.kind(),
            }),
        }
    }

    fn end(&mut self, ending: Ending) -> Step {
        let Some(mut round) = self.round.take() else {
            return Step::default();
        };
        round.ending = Some(ending);
        match &round.game {
            Game::Hangman(game) => {
                push_bounded(&mut self.recent_answers, game.word.clone(), RECENT_ANSWERS);
                self.last_hangman = Some((round.id, game.clone()));
            }
            Game::Boggle(game) => self.last_boggle = Some((round.id, game.clone())),
        }
        self.again = Some(round.again());
        push_bounded(&mut self.closing, round.clone(), MAX_CLOSING);
        Step {
            verdicts: Vec::new(),
            ended: Some(round),
        }
    }
}

fn push_bounded<T>(list: &mut Vec<T>, item: T, limit: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(limit));
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
