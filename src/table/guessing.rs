//! Guesses and hints in a running round, and who may make them.

use super::{
    Attempt, News, Step,
    mistake::Slip,
    playing::{running, turn, wanting},
    round::{Round, Verdict, shown},
};
use crate::{
    games::{GameKind, Ruling},
    play::{
        Cause, Ending, Heard, Millis, Player, Rule, SECOND, Voice,
        markup::{masked, unblocked},
    },
    words::Speech,
};

/// Where turns are taken, how long a player waits before guessing again.
const TURN: Millis = 10 * SECOND;

impl Step<'_> {
    /// Chat has no verdicts.
    pub(super) fn guess(
        &mut self,
        player: &Player,
        text: &str,
        voice: Voice,
    ) -> Attempt<Vec<Verdict>> {
        let (mut rng, out_of_turn) = (self.rng(), self.out_of_turn(player));
        let round = self.table.round.as_mut().ok_or(Slip::NoRound)?;
        admit(player, round)?;
        let (seat, kind) = (round.frame.seat_for(player.id), round.game.kind());
        let stock = self.cx.library.stock(round.frame.language);
        let speech = Speech::read(text, &stock.setup.language().alphabet);
        let turn = &mut turn(
            self.cx,
            stock,
            self.settings,
            &self.table.memories,
            &mut rng,
        );
        let verdict = |guess: &str, ruling| {
            let is_banned =
                kind.heeds_word_lists() && self.settings.moderation.words.banned.contains(guess);
            Verdict {
                player: player.clone(),
                guess: if is_banned {
                    masked(guess)
                } else {
                    shown(guess, ruling, &stock.setup.dictionary)
                },
                ruling,
            }
        };
        let guesses = match (round.game.hear(&speech, voice, turn.setup)?, out_of_turn) {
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
        let mut verdicts = Vec::new();
        for guess in guesses {
            let Some(ruling) = round.game.play(seat, guess, turn).map_err(wanting(kind))? else {
                self.end(Ending::Broken);
                return Ok(Vec::new());
            };
            if ruling.counts() {
                round.has_company |= round.last_turn.is_some_and(|(last, _)| last != seat);
                round.last_turn = Some((round.frame.seat(player), self.cx.now));
            }
            verdicts.push(verdict(guess, ruling));
            if round.game.is_over() {
                break;
            }
        }
        (round.last_guess_at, round.unheard) = (round.last_guess_at.max(self.cx.now), 0);
        self.effects.guesses = verdicts.len();
        Ok(self.announce(verdicts))
    }

    /// It changes no card.
    pub(super) fn hint(&mut self, game: GameKind, player: &Player) -> Attempt<(String, Ruling)> {
        let mut rng = self.rng();
        let round = running(&mut self.table.round, game)?;
        admit(player, round)?;
        if self.settings.no_hints || round.frame.no_hints {
            return Err(Slip::HintsAreOff.into());
        }
        let stock = self.cx.library.stock(round.frame.language);
        let turn = &mut turn(
            self.cx,
            stock,
            self.settings,
            &self.table.memories,
            &mut rng,
        );
        let hint = round.game.hint(round.frame.seat_for(player.id), turn);
        let (named, ruling) = hint.map_err(wanting(game))?.ok_or(Slip::NoHintLeft)?;
        round.frame.seat(player);
        self.table.draws += 1;
        Ok((unblocked(&named, stock.setup.language()), ruling))
    }

    /// The ruling for a player who guessed last, too recently, and has others to wait for.
    fn out_of_turn(&self, player: &Player) -> Option<Ruling> {
        let Round {
            frame,
            game,
            last_turn,
            has_company,
            ..
        } = self.table.round.as_ref()?;
        let (seat, at) = last_turn
            .filter(|_| (self.settings.turns || frame.in_match.is_some()) && !frame.solo)?;
        let in_match = self
            .table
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

    fn announce(&mut self, verdicts: Vec<Verdict>) -> Vec<Verdict> {
        let Some(round) = &mut self.table.round else {
            return verdicts;
        };
        self.table.draws += 1;
        let public = round.publish(&verdicts);
        if round.game.is_over() {
            let ending = round.game.finish(
                Cause::Over,
                &self.cx.library.stock(round.frame.language).setup,
            );
            self.end_with(ending, public);
        } else {
            self.show_running(News::Played(public));
        }
        verdicts
    }
}

fn admit(player: &Player, Round { frame, game, .. }: &Round) -> Result<(), Slip> {
    match player.id == frame.host.id {
        false if frame.solo => Err(Slip::SoloRound {
            host: frame.host.name.clone(),
        }),
        true if game.excludes_host() => Err(Slip::YouSetIt),
        _ => Ok(()),
    }
}
