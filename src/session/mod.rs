//! A channel's round or match, and its deadlines. A session takes an input and returns effects;
//! time, chance and settings come in as arguments.

mod bookmark;
mod context;
mod effects;
mod error;
mod feed;
mod guessing;
mod input;
mod matches;
mod race;
mod racing;
mod recent_players;
mod round;
mod starting;
mod step;
mod unattended;
mod upkeep;
mod view;

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

use self::{
    bookmark::Bookmark,
    matches::Match,
    recent_players::RecentPlayers,
    round::Round,
    step::Step,
    unattended::{Autoplay, EventRuns},
};
pub(crate) use self::{
    context::Context,
    effects::{Answer, Effects, FinishedMatch, FinishedRound, Save},
    error::{SessionError, start_commands},
    feed::{CardUpdate, Feed, Notice},
    input::{
        Action, Audience, CardEvent, Erasure, HistoryRead, Input, Message, Origin, Permission,
        Removal, Request,
    },
    matches::{MatchOptions, START_MATCH, STOP_MATCH},
    race::RACE_PLAY,
    racing::{RACE_MOVE, RaceOptions},
    recent_players::RECENT_FOR,
    unattended::{
        AUTOPLAY_CLOSED, AUTOPLAY_NEXT, AUTOPLAY_SLEEP, EVENTS_LOOK, EventHasStarted, EventRun,
        LastRound,
    },
    view::SessionView,
};
use crate::{
    attempt::{Attempt, AttemptMove},
    cards::{Languages, Refusal},
    games::{AnyDealContext, AnyGame, GameKind, LoadedPack, Memories},
    ids::{MessageId, RoundId, UserId},
    play::{ChunkedLists, Place, RoundInfo, Theme},
    time::Millis,
    words::Code,
};

#[cfg(test)]
pub(crate) use self::round::STALE_AFTER;

/// The most final cards that may wait to be written. Past this, the oldest is dropped.
pub(crate) const MAX_CLOSING: usize = 8;

/// What is running in one channel. It is stored as JSON, so a change to it or to any of its parts
/// needs a new format in `store/upgrade`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Session {
    round: Option<Round>,
    /// Finished rounds whose last card has yet to be written.
    closing: Vec<Round>,
    running_match: Option<Box<Match>>,
    /// The match as it stood after each round, while that card has yet to be written.
    match_cards: Vec<Match>,
    pub(crate) memories: Memories,
    /// The language of each game's last round.
    last_languages: BTreeMap<GameKind, Code>,
    /// The command line that repeats the last round or match.
    pub(crate) again: Option<String>,
    pub(crate) newest: RoundId,
    /// How often random numbers have been used, so that a seeded session never repeats itself.
    draws: u64,
    pub(crate) saved_at: Millis,
    /// When the last round ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    ended_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Bookmark::is_blank")]
    bookmark: Bookmark,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_suggested_race: bool,
    #[serde(default, skip_serializing_if = "Autoplay::is_blank")]
    pub(crate) autoplay: Autoplay,
    #[serde(default, skip_serializing_if = "EventRuns::is_empty")]
    pub(crate) event_runs: EventRuns,
    #[serde(skip)]
    recent_players: RecentPlayers,
}

impl Session {
    pub(crate) fn handle(&self, input: &Input, cx: &Context) -> Effects {
        let mut step = Step {
            session: self.clone(),
            cx,
            effects: Effects::default(),
            is_moderators_stop: false,
        };
        upkeep::keep_time(&mut step, input);
        match input {
            Input::Request(request, action) => {
                step.effects.answer =
                    act(&mut step, request, action).unwrap_or_else(Answer::Refused);
                if let Some(id) = request
                    .id
                    .filter(|_| !matches!(step.effects.answer, Answer::Refused(_)))
                {
                    step.session.bookmark.note_live(id, cx.listening_since);
                }
            }
            Input::Message(message) | Input::PlayedElsewhere(message)
                if self.has_played(message) => {}
            Input::Message(message) => {
                step.effects.answer =
                    guessing::hear(&mut step, message).unwrap_or_else(Answer::Refused);
            }
            Input::PlayedElsewhere(message) => step
                .session
                .bookmark
                .note_message(message, cx.listening_since),
            Input::HistoryRead(page) => step.session.bookmark.note_page(*page, cx.listening_since),
            Input::HistoryUnreadable => upkeep::give_up_on_history(&mut step),
            Input::Tick => {}
            Input::Resume(erasures) => upkeep::resume(&mut step, erasures),
            Input::Forget(erasure) => upkeep::forget(&mut step, *erasure),
            Input::Remove(removal) => upkeep::remove(&mut step, removal),
            Input::CardEvent(event) => upkeep::note_card_event(&mut step, *event),
        }
        let Step {
            session,
            mut effects,
            ..
        } = step;
        if effects.save == Save::Nothing && session != *self {
            effects.save = Save::Session(Box::new(session));
        }
        effects
    }

    /// Whether handling this input may take more than a few milliseconds.
    pub(crate) fn needs_search(&self, input: &Input, languages: &Languages) -> bool {
        let Some(Round { game, info, .. }) = &self.round else {
            return false;
        };
        match input {
            Input::Request(_, Action::Hint(kind)) => {
                *kind == game.kind() && kind.info().hints_need_search
            }
            Input::Message(_) if self.is_race() => false,
            Input::Request(
                _,
                Action::Guess(text)
                | Action::Race(
                    _,
                    AttemptMove {
                        text: Some(text), ..
                    },
                ),
            )
            | Input::Message(Message { text, .. }) => languages
                .get(info.language)
                .is_some_and(|wording| game.needs_search(text, wording.language)),
            _ => false,
        }
    }

    /// When the session next needs an [`Input::Tick`].
    pub(crate) fn wake_at(&self, place: Place) -> Option<Millis> {
        match &self.round {
            Some(round) => Some(round.warning_due().unwrap_or(round.deadline(place))),
            None => self
                .running_match
                .as_ref()
                .map_or(self.autoplay.next_at, |running| running.info.ends_at),
        }
    }

    /// Whether a round or a match is running.
    pub(crate) fn is_running(&self) -> bool {
        self.round.is_some() || self.running_match.is_some()
    }

    /// Whether a scheduled match is running. No other match has the bot as its host.
    pub(crate) fn is_holding_event(&self) -> bool {
        self.running_match
            .as_ref()
            .is_some_and(|running| running.info.host.is_bot())
    }

    /// Whether nothing runs, and autoplay has no round to come.
    pub(crate) fn is_asleep(&self) -> bool {
        !self.is_running() && self.autoplay.next_at.is_none()
    }

    /// The message after which the channel's history must be read, if the bot may have missed guesses.
    pub(crate) fn unread_after(&self, listening_since: Option<Millis>) -> Option<MessageId> {
        self.bookmark
            .unread_after(listening_since)
            .filter(|_| self.is_running())
    }

    /// Whether guesses that the bot does not hear could be read later.
    pub(crate) fn can_catch_up(&self) -> bool {
        self.bookmark.has_place()
    }

    /// Whether a message has come already, by the other of the gateway and the history.
    pub(crate) fn has_played(&self, message: &Message) -> bool {
        self.bookmark.has_played(message)
    }

    /// Whether a typed guess should wait for those that are unread. Once one has gone ahead of
    /// them, the order is lost.
    pub(crate) fn keeps_guesses_in_order(&self) -> bool {
        let order_matters = self
            .running_game()
            .is_some_and(|game| game.info().order_matters);
        order_matters && !self.is_race() && !self.bookmark.is_overtaken()
    }

    pub(crate) fn last_guess_at(&self) -> Option<Millis> {
        self.round.as_ref().map(|round| round.last_guess_at)
    }

    pub(crate) fn running_round(&self) -> Option<(&AnyGame, &RoundInfo)> {
        self.round.as_ref().map(|round| (&round.game, &round.info))
    }

    pub(crate) fn is_race(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.race.is_some())
    }

    /// The player's own attempt, if they have joined a race that is running.
    pub(crate) fn race_attempt(&self, player: UserId) -> Option<&Attempt> {
        let round = self.round.as_ref()?;
        round.race.as_ref()?.attempt(round.info.seat_for(player))
    }

    pub(crate) fn running_game(&self) -> Option<GameKind> {
        self.round.as_ref().map(|round| round.game.kind())
    }

    /// Checks that a round is running, and that it matches `game` and the pressed card if given.
    pub(crate) fn check_running(
        &self,
        game: Option<GameKind>,
        pressed: Option<RoundId>,
    ) -> Result<(), SessionError> {
        let round = self.round.as_ref();
        match self.running_game() {
            _ if pressed.is_some() && pressed != round.map(|round| round.info.id) => {
                Err(SessionError::OldCard)
            }
            None if game.is_none() && self.is_running() => Err(SessionError::BetweenRounds),
            None => Err(SessionError::NoRound),
            Some(running) if game.is_some_and(|game| game != running) => {
                Err(SessionError::OtherGame { running })
            }
            Some(_) => Ok(()),
        }
    }

    /// Refuses a start while something is running that the caller may not replace.
    pub(crate) fn check_start(&self, request: &Request, cx: &Context) -> Result<(), Refusal> {
        starting::check_start(self, request, cx)
    }

    /// Refuses a match whose rounds cannot be dealt, without starting it.
    pub(crate) fn check_match(
        &self,
        options: &MatchOptions,
        theme: Option<&Theme>,
        cx: &Context,
    ) -> Result<(), Refusal> {
        starting::check_race(options, cx.place)?;
        let deal = |&game| {
            options
                .deal(
                    game,
                    &mut self.deal_context(cx.language(options.language), theme, cx),
                )
                .map(drop)
        };
        options.game.games().iter().try_for_each(deal)
    }

    pub(crate) fn last_language(&self, game: GameKind) -> Option<Code> {
        self.last_languages.get(&game).copied()
    }

    /// How long ago the last round ended.
    pub(crate) fn time_since_end(&self, now: Millis) -> Option<Millis> {
        self.ended_at.map(|at| now - at)
    }

    /// When the running match began, or else the running round.
    pub(crate) fn started_at(&self) -> Option<Millis> {
        let of_match = self.running_match.as_ref().map(|running| running.began.0);
        of_match.or(self.round.as_ref().map(|round| round.started_at))
    }

    /// When the player last started or guessed in a round here, if that was lately.
    pub(crate) fn last_played_at(&self, player: UserId) -> Option<Millis> {
        let stored = self.round.iter().flat_map(|round| {
            let theirs = round.everyone().filter(|known| known.id == player);
            theirs.map(|known| known.known_since(round.info.id))
        });
        stored.chain(self.recent_players.last_seen(player)).max()
    }

    pub(crate) fn deal_context<'a>(
        &'a self,
        language: Code,
        theme: Option<&'a Theme>,
        cx: &Context<'a>,
    ) -> AnyDealContext<'a> {
        let LoadedPack { setup, caches } = cx.packs.get(language);
        AnyDealContext {
            setup,
            caches,
            memories: &self.memories,
            settings: &cx.settings.games,
            theme,
            rng: self.rng(cx.seed),
        }
    }

    /// The oldest round or match that is running, has a card to write, or is to be followed by another.
    pub(crate) fn oldest_open(&self) -> Option<RoundId> {
        let rounds = self
            .open_rounds()
            .map(|round| round.info.id)
            .chain(self.autoplay.next_at.map(|_| self.newest));
        rounds
            .chain(self.open_matches().map(|open| open.began))
            .min()
    }

    /// Whether an erasure of this player could change the session.
    pub(crate) fn names(&self, user: UserId) -> bool {
        let in_rounds = self.open_rounds().flat_map(Round::everyone);
        let in_matches = self.open_matches().flat_map(|open| open.info.everyone());
        in_rounds.chain(in_matches).any(|player| player.id == user)
    }

    /// The lists that are stored in chunks. Finished rounds are left out, since they stay for only
    /// a second or two.
    pub(crate) fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        let mut lists = self.memories.chunked_lists();
        if let Some(Round {
            info, game, race, ..
        }) = &mut self.round
        {
            if let Some(race) = race {
                lists.push(("race attempts", &mut race.attempts));
            }
            lists.push(("players", &mut info.players));
            lists.extend(game.chunked_lists());
        }
        lists.extend(
            self.running_match
                .iter_mut()
                .flat_map(|running| running.chunked_lists()),
        );
        lists
    }

    /// The generator for the next random choice. Chat and refused commands do not advance it, so
    /// they cannot alter a seeded game.
    fn rng(&self, seed: u64) -> StdRng {
        // Keeps the draws of sessions with neighbouring seeds apart.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        StdRng::seed_from_u64(seed.wrapping_add(self.draws.wrapping_mul(STRIDE)))
    }

    /// A new round ID: the present time, raised if needed to exceed the last ID.
    fn next_id(&mut self, now: Millis) -> RoundId {
        self.newest = RoundId(now.max(self.newest.0 + 1));
        self.newest
    }

    fn open_rounds(&self) -> impl Iterator<Item = &Round> {
        self.closing.iter().chain(&self.round)
    }

    fn open_matches(&self) -> impl Iterator<Item = &Match> {
        self.running_match
            .as_deref()
            .into_iter()
            .chain(&self.match_cards)
    }
}

fn act(step: &mut Step, request: &Request, action: &Action) -> Result<Answer, Refusal> {
    Ok(Answer::Reply(match action {
        Action::Start(game, common) => starting::start_round(step, request, game, *common)?,
        Action::StartMatch(options, theme) => {
            starting::start_match(step, request, options, theme.as_ref())?
        }
        Action::Stop(game) => starting::stop_round(step, request, *game)?,
        Action::StopMatch => starting::stop_match(step, request)?,
        Action::WakeAutoplay => {
            step.wake_autoplay();
            return Ok(Answer::None);
        }
        Action::Guess(text) => guessing::guess_by_command(step, request, text)?,
        Action::Race(round, action) => racing::make_move(step, request, *round, action)?,
        Action::Hint(game) => guessing::hint(step, request, *game)?,
        Action::Remember { before, .. } if **before != step.session.memories => {
            return Err(SessionError::OldCard.into());
        }
        Action::Remember { after, .. } => {
            step.session.memories.clone_from(after);
            return Ok(Answer::None);
        }
    }))
}
