//! A round's start and end, and who may bring them about.

use std::sync::Arc;

use rand::{SeedableRng, rngs::StdRng};

use super::{
    CardUpdate, Context, Feed, FinishedRound, MAX_CLOSING, Request, SessionView, Settings, Step,
    Tried, Want,
    mistake::{SessionError, Whose},
    packs::LoadedPack,
    round::{JudgedGuess, Round},
};
use crate::{
    cards::{Refusal, Reply, ReplyKind},
    games::{AnyGame, AnyTurn, GameKind, Memories},
    play::{Abilities, Caller, Cause, Ending, Given, Halt, Need, Player, RoundInfo, Turn},
    time::{MINUTE, Millis, SECOND},
    words::Code,
};

impl Step<'_> {
    pub(super) fn start(
        &mut self,
        game: GameKind,
        given: &Given,
        request: &Request,
    ) -> Tried<Reply> {
        self.check_start(request)?;
        let language = self.language(given).code;
        let game = self.deal(game, language, given)?;
        self.check_typed_board(&game)?;
        if game.excludes_host() && self.cx.place.is_direct() {
            return Err(SessionError::NobodyToGuess.into());
        }
        self.make_way(&request.caller.player);
        let host = request.caller.player.seen(self.cx.now);
        let mut round = self.new_round(game, &host, None, request.abilities);
        (round.frame.solo, round.frame.in_dm) = (given.is_solo(), request.in_dm);
        (round.frame.language, round.frame.names_language) = (language, given.language().is_some());
        Ok(self.open_in_answer(round, request))
    }

    pub(super) fn check_start(&self, request: &Request) -> Result<(), Refusal> {
        if let Some(permission) = request.lacks {
            return Err(SessionError::Lacking(permission).into());
        }
        self.settings.check_start(request.channel)?;
        self.check_no_match(&request.caller.player)?;
        let Some(round) = self
            .session
            .round
            .as_ref()
            .filter(|round| !round.is_stale(self.cx.now))
        else {
            return Ok(());
        };
        let RoundInfo { host, solo, .. } = &round.frame;
        let whose = match solo {
            _ if host.id == request.caller.player.id => Whose::Yours,
            true => Whose::Solo(host.name.clone()),
            false => Whose::Open,
        };
        let card = round
            .card
            .map(|card| format!("/{}", card.0))
            .unwrap_or_default();
        let link = request.address.clone().map(|address| address + &card);
        Err(SessionError::AlreadyRunning {
            game: round.game.kind(),
            link,
            whose,
        }
        .into())
    }

    pub(super) fn deal(
        &mut self,
        game: GameKind,
        language: Code,
        given: &Given,
    ) -> Result<AnyGame, Refusal> {
        let (mut rng, pack) = (self.rng(), self.pack(language));
        let mut game = game.start(
            given,
            &mut turn(
                self.cx,
                pack,
                self.settings,
                &self.session.memories,
                &mut rng,
            ),
        )?;
        game.refresh(&pack.setup, &self.settings.moderation.words);
        self.session.draws += 1;
        Ok(game)
    }

    /// `seconds` gives a clock to a game that has none of its own.
    pub(super) fn new_round(
        &mut self,
        game: AnyGame,
        host: &Player,
        seconds: Option<u32>,
        abilities: Abilities,
    ) -> Round {
        let (now, time) = (
            self.cx.now,
            game.seconds()
                .or(seconds)
                .map(|seconds| Millis::from(seconds) * SECOND),
        );
        let frame = RoundInfo {
            ends_at: time.map(|time| now + time),
            no_hints: self.settings.no_hints,
            ..RoundInfo::new(self.session.next_id(now), host.clone())
        };
        Round {
            frame,
            game,
            latest: Vec::new(),
            last_guess_at: now,
            card: None,
            abilities,
            unheard: 0,
            warns: time >= Some(MINUTE),
            last_turn: None,
            has_company: false,
            has_guesses: false,
            started_at: Some(now),
        }
    }

    /// The answer is the round's card.
    pub(super) fn open_in_answer(&mut self, round: Round, request: &Request) -> Reply {
        let view = self.view(&round);
        let reply = Reply::new(
            ReplyKind::Card(round.frame.id),
            [view.page(&Feed::default(), request.viewer)],
        );
        self.effects.shows.push((view, CardUpdate::Started));
        self.session
            .recent_players
            .note(request.caller.player.id, self.cx.now);
        self.session.round = Some(round);
        reply
    }

    pub(super) fn stop(&mut self, game: GameKind, by: &Caller) -> Tried<()> {
        let round = running(&mut self.session.round, game)?;
        let cause = right_to_stop(&round.frame.host, by, round.is_stale(self.cx.now))?;
        self.end(cause);
        Ok(())
    }

    /// Ends any round that this player's start replaces.
    pub(super) fn make_way(&mut self, starter: &Player) {
        let is_theirs = self
            .session
            .round
            .as_ref()
            .is_some_and(|round| round.frame.host.id == starter.id);
        self.end(if is_theirs {
            Cause::ReplacedByHost
        } else {
            Cause::CutShort(Ending::Replaced)
        });
    }

    pub(super) fn end(&mut self, cause: Cause) {
        self.end_with(cause, Vec::new());
    }

    pub(super) fn end_with(&mut self, cause: Cause, last_verdicts: Vec<Arc<JudgedGuess>>) {
        let Some(mut round) = self.session.round.take() else {
            return;
        };
        let setup = &self.pack(round.frame.language).setup;
        round.frame.ending = Some(round.game.finish(cause, &round.frame, setup));
        let Round { frame, game, .. } = &round;
        game.remember(frame.id, &mut self.session.memories);
        self.session
            .last_languages
            .insert(game.kind(), frame.language);
        self.session.again = Some(game.again(frame.common_options()));
        (self.session.ended_at, self.effects.ended) = (Some(self.cx.now), Some(game.kind()));
        // A player who ends a round has at least taken part.
        let was_conceded = matches!(cause, Cause::StoppedByHost | Cause::StoppedByAnother)
            && frame.in_match.is_none();
        if let Some(record) = game
            .record(frame)
            .filter(|_| round.was_played() || was_conceded)
        {
            self.effects.finished = Some(FinishedRound {
                id: frame.id,
                game: game.kind(),
                language: frame.language,
                ended_at: self.cx.wall_time(),
                record,
                calendar: self.settings.calendar(),
                season_began: self.settings.moderation.season_began,
                statistics_after: self.session.statistics_after(game.kind()),
            });
        }
        self.effects
            .shows
            .push((self.view(&round), CardUpdate::Played(last_verdicts)));
        self.count_in_match(&round);
        let closing = &mut self.session.closing;
        closing.push(round);
        closing.drain(..closing.len().saturating_sub(MAX_CLOSING));
    }

    pub(super) fn show_running(&mut self, update: CardUpdate) {
        let view = self.session.round.as_ref().map(|round| self.view(round));
        self.effects.shows.extend(view.map(|view| (view, update)));
    }

    pub(super) fn view(&self, round: &Round) -> Arc<SessionView> {
        Arc::new(SessionView::of(
            round,
            &self.pack(round.frame.language).setup,
        ))
    }

    /// Chat and mistakes draw nothing, so they cannot alter a seeded game.
    pub(super) fn rng(&self) -> StdRng {
        // Keeps the draws of tables with neighbouring seeds apart.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        StdRng::seed_from_u64(
            self.cx
                .seed
                .wrapping_add(self.session.draws.wrapping_mul(STRIDE)),
        )
    }
}

pub(super) fn right_to_stop(
    host: &Player,
    by: &Caller,
    is_stale: bool,
) -> Result<Cause, SessionError> {
    if by.player.id == host.id {
        Ok(Cause::StoppedByHost)
    } else if by.manages_messages || is_stale || host.is_forgotten() {
        Ok(Cause::StoppedByAnother)
    } else {
        Err(SessionError::NotYoursToEnd {
            host: host.name.clone(),
        })
    }
}

pub(super) fn turn<'a>(
    cx: &'a Context,
    pack: &'a LoadedPack,
    settings: &'a Settings,
    memories: &'a Memories,
    rng: &'a mut StdRng,
) -> AnyTurn<'a> {
    Turn {
        setup: &pack.setup,
        cache: &pack.caches,
        memory: memories,
        defaults: &settings.games,
        rng,
        shown_for: None,
        may_search: cx.facts.may_search,
    }
}

pub(super) fn running(
    round: &mut Option<Round>,
    game: GameKind,
) -> Result<&mut Round, SessionError> {
    match round.as_mut().ok_or(SessionError::NoRound)? {
        round if round.game.kind() == game => Ok(round),
        round => Err(SessionError::OtherGame {
            running: round.game.kind(),
        }),
    }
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
