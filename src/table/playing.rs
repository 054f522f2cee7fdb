//! A round from its start to its end, and who may do what to it.

use std::sync::Arc;

use rand::{SeedableRng, rngs::StdRng};

use super::{
    Attempt, Context, Feed, Finished, MAX_CLOSING, News, Request, Scene, Step, Want,
    mistake::{Slip, Whose},
    round::{Round, Verdict},
};
use crate::{
    games::{AnyTurn, GameKind, Memories},
    play::{
        Caller, Cause, Ending, Frame, Given, Halt, Heard, Millis, Need, Player, Reply, ReplyKind,
        RoundId, Rule, SECOND, Turn, Voice,
    },
    words::Speech,
};

impl Step<'_> {
    pub(super) fn start(
        &mut self,
        game: GameKind,
        given: &Given,
        request: &Request,
    ) -> Attempt<Reply> {
        let now = self.cx.now;
        if let Some(permission) = request.lacks {
            return Err(Slip::Lacking(permission).into());
        }
        let settings = self.settings().map_err(Halt::Needs)?;
        settings.check_start(request.channel)?;
        let given = &given.over(&settings.games);
        if let Some(round) = self
            .table
            .round
            .as_ref()
            .filter(|round| !round.is_stale(now))
        {
            let card = round
                .card
                .map(|card| format!("/{}", card.0))
                .unwrap_or_default();
            let whose = match &round.frame {
                Frame { host, .. } if host.id == request.caller.player.id => Whose::Yours,
                Frame {
                    host, solo: true, ..
                } => Whose::Solo(host.name.clone()),
                Frame { .. } => Whose::Open,
            };
            let link = request.address.clone().map(|address| address + &card);
            return Err(Slip::AlreadyRunning {
                game: round.game.kind(),
                link,
                whose,
            }
            .into());
        }
        let game = game.start(
            given,
            &mut turn(self.cx, &self.table.memories, &mut self.rng()),
        )?;
        self.end(Ending::Replaced);
        self.table.draws += 1;
        self.table.newest = RoundId(now.max(self.table.newest.0 + 1));
        let frame = Frame {
            id: self.table.newest,
            host: request.caller.player.clone(),
            solo: given.is_solo(),
            players: Vec::new(),
            ends_at: game
                .seconds()
                .map(|seconds| now + Millis::from(seconds) * SECOND),
            is_warned: false,
            ending: None,
        };
        let (latest, abilities) = (Vec::new(), request.abilities);
        let round = Round {
            frame,
            game,
            latest,
            last_guess_at: now,
            card: None,
            abilities,
            unheard: 0,
        };
        let scene = self.scene(&round);
        let reply = Reply::new(
            ReplyKind::Card(round.frame.id),
            [scene.page(&Feed::default(), request.look)],
        );
        self.effects.shows.push((scene, News::Started));
        self.table.round = Some(round);
        Ok(reply)
    }

    /// Chat has no verdicts.
    pub(super) fn guess(
        &mut self,
        player: &Player,
        text: &str,
        voice: Voice,
    ) -> Attempt<Vec<Verdict>> {
        let (speech, mut rng) = (Speech::read(text), self.rng());
        let round = self.table.round.as_mut().ok_or(Slip::NoRound)?;
        admit(player, &round.frame)?;
        let (seat, turn) = (
            round.seat_for(player),
            &mut turn(self.cx, &self.table.memories, &mut rng),
        );
        let guesses = match round.game.hear(&speech, voice, turn.setup)? {
            Heard::Guesses(guesses) => guesses,
            Heard::Remark(said, ruling) => {
                let verdicts = vec![Verdict {
                    player: player.clone(),
                    guess: said.to_owned(),
                    ruling,
                }];
                self.announce(&verdicts);
                return Ok(verdicts);
            }
        };
        let mut verdicts = Vec::new();
        for guess in guesses {
            let played = round.game.play(seat, guess, turn);
            let Some(ruling) = played.map_err(wanting(round.game.kind()))? else {
                self.end(Ending::Broken);
                return Ok(Vec::new());
            };
            if ruling.counts() {
                round.seat(player);
            }
            verdicts.push(Verdict {
                player: player.clone(),
                guess: guess.to_owned(),
                ruling,
            });
            if round.game.is_over() {
                break;
            }
        }
        if !verdicts.is_empty() {
            round.last_guess_at = round.last_guess_at.max(self.cx.now);
            round.unheard = 0;
            self.effects.guesses = verdicts.len();
            self.announce(&verdicts);
        }
        Ok(verdicts)
    }

    pub(super) fn hint(&mut self, game: GameKind, player: &Player) -> Attempt<Vec<Verdict>> {
        let mut rng = self.rng();
        let round = running(&mut self.table.round, game)?;
        admit(player, &round.frame)?;
        let hint = round
            .game
            .hint(&mut turn(self.cx, &self.table.memories, &mut rng));
        let (guess, ruling) = hint.map_err(wanting(game))?.ok_or(Slip::NoHintLeft)?;
        let verdicts = vec![Verdict {
            player: player.clone(),
            guess,
            ruling,
        }];
        self.announce(&verdicts);
        Ok(verdicts)
    }

    pub(super) fn stop(&mut self, game: GameKind, by: &Caller) -> Attempt<()> {
        let round = running(&mut self.table.round, game)?;
        let host = &round.frame.host;
        let cause = if by.player.id == host.id {
            Cause::StoppedByHost
        } else if by.manages_messages || round.is_stale(self.cx.now) || host.is_forgotten() {
            Cause::StoppedByAnother
        } else {
            return Err(Slip::NotYoursToEnd {
                host: host.name.clone(),
            }
            .into());
        };
        let ending = round.game.finish(cause, &self.cx.library.setup);
        self.end(ending);
        Ok(())
    }

    fn announce(&mut self, verdicts: &[Verdict]) {
        let Some(round) = &mut self.table.round else {
            return;
        };
        self.table.draws += 1;
        let public = round.publish(verdicts);
        if round.game.is_over() {
            let ending = round.game.finish(Cause::Over, &self.cx.library.setup);
            self.end_with(ending, public);
        } else {
            self.show_running(News::Played(public));
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.end_with(ending, Vec::new());
    }

    fn end_with(&mut self, ending: Ending, last_verdicts: Vec<Verdict>) {
        let Some(mut round) = self.table.round.take() else {
            return;
        };
        round.frame.ending = Some(ending);
        let Round { frame, game, .. } = &round;
        game.remember(frame.id, &mut self.table.memories);
        self.table.again = Some(game.again(frame.solo));
        self.effects.ended = Some(game.kind());
        self.effects.finished = ending.has_result().then(|| Finished {
            id: frame.id,
            game: game.kind(),
            ended_at: self.cx.now,
            record: game.record(frame),
        });
        self.effects
            .shows
            .push((self.scene(&round), News::Played(last_verdicts)));
        let closing = &mut self.table.closing;
        closing.push(round);
        closing.drain(..closing.len().saturating_sub(MAX_CLOSING));
    }

    pub(super) fn show_running(&mut self, news: News) {
        let scene = self.table.round.as_ref().map(|round| self.scene(round));
        self.effects.shows.extend(scene.map(|scene| (scene, news)));
    }

    pub(super) fn scene(&self, round: &Round) -> Arc<Scene> {
        Arc::new(Scene::of(round, &self.cx.library.setup))
    }

    /// Chat and mistakes draw nothing, so they cannot alter a seeded game.
    fn rng(&self) -> StdRng {
        // Keeps the draws of tables with neighbouring seeds apart.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        StdRng::seed_from_u64(
            self.cx
                .seed
                .wrapping_add(self.table.draws.wrapping_mul(STRIDE)),
        )
    }
}

fn turn<'a>(cx: &'a Context, memories: &'a Memories, rng: &'a mut StdRng) -> AnyTurn<'a> {
    Turn {
        setup: &cx.library.setup,
        kit: &cx.library.kits,
        memory: memories,
        rng,
        may_search: cx.facts.may_search,
    }
}

pub(super) fn running(round: &mut Option<Round>, game: GameKind) -> Result<&mut Round, Slip> {
    match round.as_mut().ok_or(Slip::NoRound)? {
        round if round.game.kind() == game => Ok(round),
        round => Err(Slip::OtherGame {
            running: round.game.kind(),
        }),
    }
}

fn admit(player: &Player, frame: &Frame) -> Result<(), Slip> {
    if frame.solo && player.id != frame.host.id {
        return Err(Slip::SoloRound {
            host: frame.host.name.clone(),
        });
    }
    Ok(())
}

/// Says which game it is that needs something.
pub(super) fn wanting(game: GameKind) -> impl Fn(Halt) -> Halt<Want> {
    move |halt| match halt {
        Halt::Refused(refusal) => Halt::Refused(refusal),
        Halt::Needs(Need::Search) => Halt::Needs(Want::Search),
        Halt::Needs(Need::Leisure) => Halt::Needs(Want::Leisure),
        Halt::Needs(Need::Results(round)) => Halt::Needs(Want::Results { game, round }),
        Halt::Needs(Need::History(after)) => Halt::Needs(Want::History { game, after }),
    }
}
