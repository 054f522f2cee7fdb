//! A session while it handles one input, and the ways in which its round and match move on.

use std::sync::Arc;

use super::{
    MAX_CLOSING, Session,
    context::Context,
    effects::{Effects, FinishedMatch, FinishedRound},
    feed::CardUpdate,
    matches::{Match, START_MATCH},
    race::Race,
    round::{JudgedGuess, Round},
    unattended::{EVENTS_LOOK, LastRound},
    view::SessionView,
};
use crate::{
    cards::Refusal,
    games::{AnyGame, LoadedPack},
    play::{Abilities, Cause, Ending, GuessContext, Options, Player, RoundInfo, unknown_language},
    time::{Millis, SECOND},
    words::Code,
};

/// With more players than this, most guesses in a shared round are repeats.
const MOST_IN_A_SHARED_ROUND: usize = 12;

/// A copy of the session that is being changed, and the effects so far.
pub(super) struct Step<'a> {
    pub(super) session: Session,
    pub(super) cx: &'a Context<'a>,
    pub(super) effects: Effects,
    /// Whether a moderator is stopping what runs, so that autoplay must not go on.
    pub(super) is_moderators_stop: bool,
}

impl Step<'_> {
    pub(super) fn view(&self, round: &Round) -> Arc<SessionView> {
        Arc::new(SessionView::of(
            round,
            &self.cx.packs.get(round.info.language).setup,
        ))
    }

    pub(super) fn show_round(&mut self, update: CardUpdate) {
        let view = self.session.round.as_ref().map(|round| self.view(round));
        self.effects.shows.extend(view.map(|view| (view, update)));
    }

    /// Makes a round of a dealt game, and ends any round that it replaces. `seconds` gives a clock
    /// to a game that has none of its own.
    pub(super) fn new_round(
        &mut self,
        mut game: AnyGame,
        language: Code,
        host: &Player,
        seconds: Option<u32>,
        abilities: Abilities,
    ) -> Round {
        let Context {
            now,
            settings,
            packs,
            ..
        } = *self.cx;
        game.refresh(&packs.get(language).setup, &settings.moderation.words);
        self.session.draws += 1;
        match &self.session.round {
            Some(round) if round.info.host.id == host.id => self.end(Cause::ReplacedByHost),
            _ => self.end(Cause::CutShort(Ending::Replaced)),
        }
        let time = game
            .facts()
            .seconds
            .or(seconds)
            .map(|seconds| Millis::from(seconds) * SECOND);
        let info = RoundInfo {
            ends_at: time.map(|time| now + time),
            no_hints: settings.no_hints || game.facts().no_hints,
            language,
            ..RoundInfo::new(self.session.next_id(now), host.clone())
        };
        Round::new(info, game, abilities, now)
    }

    pub(super) fn next_round_of(&mut self, running: &Match) -> Result<Round, Refusal> {
        let (
            options,
            RoundInfo {
                language,
                host,
                in_dm,
                ..
            },
        ) = (&running.options, &running.info);
        self.cx.settings.check_start(self.cx.channel)?;
        self.cx
            .packs
            .languages
            .get(*language)
            .ok_or_else(unknown_language)?;
        let deal = &mut self
            .session
            .deal_context(*language, running.theme.as_ref(), self.cx);
        let game = options.deal(options.game.in_round(running.played), deal)?;
        let seconds = Some(options.seconds()).filter(|&seconds| seconds > 0);
        let mut round = self.new_round(game, *language, host, seconds, running.abilities);
        (round.info.no_hints, round.info.in_dm) = (true, *in_dm);
        round.race = options.is_race().then(Race::default);
        round.info.in_match = Some((running.played + 1, options.rounds()));
        Ok(round)
    }

    pub(super) fn end(&mut self, cause: Cause) {
        self.end_with(cause, Vec::new());
    }

    /// Ends any match with its scores as they stand, and any round.
    pub(super) fn end_all(&mut self, match_ending: Ending, cause: Cause) {
        if let Some(running) = &mut self.session.running_match {
            running.info.ending = Some(match_ending);
        }
        match self.session.round {
            Some(_) => self.end(cause),
            None => self.post_match_card(),
        }
    }

    /// Ends the running round, if there is one: records it, shows it, and counts it in its match.
    pub(super) fn end_with(&mut self, cause: Cause, last_guesses: Vec<Arc<JudgedGuess>>) {
        let (session, cx) = (&mut self.session, self.cx);
        let Some(mut round) = session.round.take() else {
            return;
        };
        let LoadedPack { setup, caches } = cx.packs.get(round.info.language);
        round.gather_finds(&mut GuessContext {
            setup,
            cache: caches,
            rng: &mut session.rng(cx.seed),
            text: "",
            shown_for: None,
        });
        round.info.ending = Some(round.game.finish(cause, &round.info, setup));
        round.suggests_race = round.race.is_none()
            && round.info.players.len() > MOST_IN_A_SHARED_ROUND
            && !std::mem::replace(&mut session.has_suggested_race, true);
        let (Round { info, game, .. }, kind) = (&round, round.game.kind());
        if cx.settings.autoplay_at(cx.place).is_some() {
            session.autoplay.last = Some(LastRound {
                game: kind,
                players: info.players.len(),
            });
        }
        game.remember(info.id, &mut session.memories);
        session.last_languages.insert(kind, info.language);
        session.again = Some(game.again(info.common_options()));
        (session.ended_at, self.effects.ended) = (Some(cx.now), Some(kind));
        if let Some(record) = round.record(cause) {
            self.effects.finished = Some(FinishedRound {
                id: info.id,
                game: kind,
                language: info.language,
                ended_at: cx.now + cx.skew,
                record,
                calendar: cx.settings.calendar(),
                season_began: cx.settings.moderation.season_began,
                statistics_after: session.memories.statistics_after(kind),
            });
        }
        let is_last = !matches!(
            cause,
            Cause::ReplacedByHost | Cause::CutShort(Ending::Replaced | Ending::Broken)
        );
        if is_last && self.session.running_match.is_none() {
            round.next_round_at = self.plan_autoplay(round.was_played());
        }
        self.effects
            .shows
            .push((self.view(&round), CardUpdate::Played(last_guesses)));
        if let Some(running) = &mut self.session.running_match {
            running.count(&round, cx.settings.check_start(cx.channel).is_ok(), cx.now);
            self.post_match_card();
        }
        push_closing(&mut self.session.closing, round);
    }

    /// Shows the match's scores so far, and drops the match if it has ended.
    pub(super) fn post_match_card(&mut self) {
        let session = &mut self.session;
        let Some(running) = session.running_match.take() else {
            return;
        };
        let mut card = running.for_card(
            session.next_id(self.cx.now),
            &self.cx.settings.moderation.barred,
        );
        let day = self.cx.settings.calendar().day(self.cx.now + self.cx.skew);
        self.effects.finished_match = card.places().map(|places| FinishedMatch {
            id: running.began,
            day,
            places,
        });
        match running.info.ending {
            Some(_) => card.next_round_at = self.close_match(&running),
            None => session.running_match = Some(running),
        }
        self.effects.shows.push((
            Arc::new(SessionView::of_match(&card)),
            CardUpdate::Played(Vec::new()),
        ));
        push_closing(&mut self.session.match_cards, card);
    }

    /// Returns when autoplay's next round starts.
    fn plan_autoplay(&mut self, was_played: bool) -> Option<Millis> {
        let goes_on = was_played && !self.is_moderators_stop;
        self.session
            .autoplay
            .plan_next_round(goes_on, self.cx, &mut self.effects)
    }

    pub(super) fn wake_autoplay(&mut self) {
        if self.session.is_asleep() {
            self.session
                .autoplay
                .ask_for_round(self.cx, &mut self.effects);
        }
    }

    /// Returns when autoplay's next round starts.
    fn close_match(&mut self, ended: &Match) -> Option<Millis> {
        self.session.again = Some(ended.options.line(START_MATCH));
        let next_round_at = match ended.info.ending {
            Some(Ending::Replaced) => None,
            ending => self.plan_autoplay(ended.was_played() && ending != Some(Ending::Idle)),
        };
        // Only an event's match has the bot as its host.
        if ended.info.host.is_bot() {
            self.session.event_runs.note_end(ended.was_played());
            self.effects.commands.push(EVENTS_LOOK);
        }
        next_round_at
    }
}

fn push_closing<T>(waiting: &mut Vec<T>, card: T) {
    waiting.push(card);
    waiting.drain(..waiting.len().saturating_sub(MAX_CLOSING));
}
