//! Guesses and hints in a running round, and who may make them.

use super::{
    CardUpdate, Removal, Step, Tried,
    mistake::SessionError,
    playing::{running, turn, wanting},
    round::{JudgedGuess, Round, shown},
};
use crate::{
    cards::markup::{masked, unblocked},
    games::{AnyGame, AnyTurn, AnyVerdict, GameKind},
    play::{Cause, Ending, GameVerdict, GuessSource, Heard, Player},
    time::{Millis, SECOND},
    words::ParsedMessage,
};

/// Where turns are taken, how long a player waits before guessing again.
const TURN: Millis = 10 * SECOND;

impl Step<'_> {
    /// Chat has no verdicts.
    pub(super) fn guess(
        &mut self,
        player: &Player,
        text: &str,
        source: GuessSource,
    ) -> Tried<Vec<JudgedGuess>> {
        let (mut rng, out_of_turn) = (self.rng(), self.out_of_turn(player));
        let player = &player.seen(self.cx.now);
        let round = self.session.round.as_mut().ok_or(SessionError::NoRound)?;
        admit(player, round)?;
        let (seat, kind) = (round.frame.seat_for(player.id), round.game.kind());
        let pack = self.cx.packs.pack(round.frame.language);
        let message = ParsedMessage::read(text, &pack.setup.language().alphabet);
        let turn = &mut turn(
            self.cx,
            pack,
            self.settings,
            &self.session.memories,
            &mut rng,
        );
        turn.shown_for = Some(self.cx.now - round.start()).filter(|&time| time >= 0);
        let verdict = |guess: &str, ruling| {
            let is_banned =
                kind.obeys_word_rules() && self.settings.moderation.words.banned.contains(guess);
            JudgedGuess {
                player: player.clone(),
                guess: if is_banned {
                    masked(guess)
                } else {
                    shown(guess, ruling, &pack.setup.dictionary)
                },
                ruling,
            }
        };
        let guesses = match (round.game.hear(&message, source, turn.setup)?, out_of_turn) {
            (Heard::Remark(said, ruling), _) => {
                return Ok(self.announce(vec![verdict(said, ruling)]));
            }
            (Heard::Guesses(guesses), _) if guesses.is_empty() => return Ok(Vec::new()),
            (Heard::Guesses(guesses), Some(ruling)) => {
                return Ok(
                    self.announce(guesses.iter().map(|guess| verdict(guess, ruling)).collect())
                );
            }
            (Heard::Guesses(guesses), None) => guesses,
        };
        let Some(rulings) = play_in_order(&mut round.game, seat, guesses, turn)? else {
            self.end(Cause::CutShort(Ending::Broken));
            return Ok(Vec::new());
        };
        if rulings.iter().any(|(_, ruling)| ruling.counts()) {
            round.has_company |= round.last_turn.is_some_and(|(last, _)| last != seat);
            round.last_turn = Some((round.frame.seat(player), self.cx.now));
        }
        let verdicts = Vec::from_iter(
            rulings
                .into_iter()
                .map(|(guess, ruling)| verdict(guess, ruling)),
        );
        round.has_guesses = true;
        (round.last_guess_at, round.unheard) = (round.last_guess_at.max(self.cx.now), 0);
        if verdicts
            .iter()
            .any(|verdict| verdict.ruling.voids_guesses())
        {
            round
                .latest
                .retain(|verdict| verdict.player.id != player.id);
            self.show_running(CardUpdate::Removed(Removal::Player(player.id)));
        }
        self.effects.guesses = verdicts.len();
        Ok(self.announce(verdicts))
    }

    /// It changes no card.
    pub(super) fn hint(&mut self, game: GameKind, player: &Player) -> Tried<(String, AnyVerdict)> {
        let mut rng = self.rng();
        let round = running(&mut self.session.round, game)?;
        admit(player, round)?;
        if self.settings.no_hints || round.frame.no_hints {
            return Err(SessionError::HintsAreOff.into());
        }
        let pack = self.cx.packs.pack(round.frame.language);
        let turn = &mut turn(
            self.cx,
            pack,
            self.settings,
            &self.session.memories,
            &mut rng,
        );
        let hint = round.game.hint(round.frame.seat_for(player.id), turn);
        let (named, ruling) = hint
            .map_err(wanting(game))?
            .ok_or(SessionError::NoHintLeft)?;
        round.frame.seat(&player.seen(self.cx.now));
        self.session.draws += 1;
        Ok((unblocked(&named, pack.setup.language()), ruling))
    }

    /// The ruling for a player who guessed last, too recently, and has others to wait for.
    fn out_of_turn(&self, player: &Player) -> Option<AnyVerdict> {
        let Round {
            frame,
            game,
            last_turn,
            has_company,
            ..
        } = self.session.round.as_ref()?;
        let (seat, at) = last_turn
            .filter(|_| (self.settings.turns || frame.in_match.is_some()) && !frame.solo)?;
        let in_match = self
            .session
            .running_match
            .iter()
            .flat_map(|running| running.frame.players.iter());
        // Otherwise the first to guess could spend all the lives of a host who is still thinking.
        let host = Some(&frame.host).filter(|_| !game.excludes_host() && frame.in_match.is_none());
        let has_company = *has_company || in_match.chain(host).any(|other| other.id != player.id);
        let is_too_soon = seat == frame.seat_for(player.id) && self.cx.now - at < TURN;
        game.kind()
            .out_of_turn()
            .filter(|_| has_company && is_too_soon)
    }

    fn announce(&mut self, verdicts: Vec<JudgedGuess>) -> Vec<JudgedGuess> {
        let Some(round) = &mut self.session.round else {
            return verdicts;
        };
        self.session.draws += 1;
        if let Some(verdict) = verdicts.first() {
            self.session
                .recent_players
                .note(verdict.player.id, self.cx.now);
        }
        let public = round.publish(&verdicts);
        if round.game.is_over() {
            self.end_with(Cause::Over, public);
        } else {
            self.show_running(CardUpdate::Played(public));
        }
        verdicts
    }
}

/// Plays one message's guesses until the game is over. A ruling that voids them stands alone, and
/// shows none of them. `None` if the game cannot go on.
pub(super) fn play_in_order<'a>(
    game: &mut AnyGame,
    seat: usize,
    guesses: Vec<&'a str>,
    turn: &mut AnyTurn,
) -> Tried<Option<Vec<(&'a str, AnyVerdict)>>> {
    let (mut rulings, kind) = (Vec::new(), game.kind());
    for guess in guesses {
        match game.play(seat, guess, turn).map_err(wanting(kind))? {
            None => return Ok(None),
            Some(ruling) if ruling.voids_guesses() => return Ok(Some(vec![("", ruling)])),
            Some(ruling) => rulings.push((guess, ruling)),
        }
        if game.is_over() {
            break;
        }
    }
    Ok(Some(rulings))
}

fn admit(player: &Player, Round { frame, game, .. }: &Round) -> Result<(), SessionError> {
    match player.id == frame.host.id {
        false if frame.solo => Err(SessionError::SoloRound {
            host: frame.host.name.clone(),
        }),
        true if game.excludes_host() => Err(SessionError::YouSetIt),
        _ => Ok(()),
    }
}
