//! What runs where, and until when. A table takes an input and returns effects; time, chance and
//! whatever is stored come in as arguments.

mod command;
mod context;
mod daily;
mod define;
mod dispatch;
mod effects;
mod feed;
mod guessing;
mod help;
mod input;
#[cfg(test)]
mod language_tests;
mod line;
mod matches;
mod mistake;
mod moderation;
mod packs;
mod playing;
mod privacy;
mod round;
mod routing;
mod settings;
mod standing;
mod standings_card;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod typed_boards;
mod upkeep;
mod view;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    command::{Command, MANAGERS_ONLY, MODERATORS_ONLY, groups, specs},
    context::{Context, Facts, Want},
    daily::{
        DailyBoard, DailyPlace, DailyRecord, DailySaving, OpenAttempt, Puzzle, PuzzleId, Which,
        announcement,
    },
    effects::{CardUpdate, Change, Effects, FinishedRound, Save},
    feed::{Feed, Notice},
    help::welcome,
    input::{Audience, CardEvent, Erasure, Input, Message, Permission, Removal, Request},
    line::{parse_form, parse_line},
    moderation::{LastRound, LogEntry, Moderation, ModerationAction, ModerationChange},
    packs::{Packs, check_pack},
    settings::Settings,
    standing::{Leaderboard, Period, Profile, Standing, StandingsKey, streak},
    typed_boards::OpenBoards,
    view::SessionView,
};
use self::{matches::Match, packs::LoadedPack, round::Round, routing::RecentPlayers};
use crate::{
    cards::{ReplyKind, Viewer},
    games::{GameKind, Memories},
    ids::RoundId,
    play::{ChunkedLists, Given, Halt, Place},
    time::Millis,
    words::{Code, Language},
};

/// Past this many finished cards that wait to be written, the oldest is dropped.
pub(crate) const MAX_CLOSING: usize = 8;

/// This is the stored format: a field may be added, with a default, but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Session {
    round: Option<Round>,
    /// Finished rounds whose last card has yet to be written.
    closing: Vec<Round>,
    #[serde(default)]
    running_match: Option<Box<Match>>,
    /// The match as it stood after each round, while that card has yet to be written.
    #[serde(default)]
    bulletins: Vec<Match>,
    memories: Memories,
    /// That of each game's last round.
    #[serde(default)]
    last_languages: BTreeMap<GameKind, Code>,
    /// The command line that repeats the last round.
    again: Option<String>,
    newest: RoundId,
    /// How often chance has been drawn on, so that a seeded table never repeats itself.
    draws: u64,
    pub(crate) saved_at: Millis,
    /// When the last round ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended_at: Option<Millis>,
    #[serde(skip)]
    recent_players: RecentPlayers,
}

/// A copy of a table that is being changed, and what has come of that so far.
struct Step<'a> {
    session: Session,
    cx: &'a Context<'a>,
    settings: &'a Settings,
    effects: Effects,
}

type Tried<T> = Result<T, Halt<Want>>;

impl Session {
    /// The error names something to fetch into the context, before asking again.
    pub(crate) fn handle(&self, input: &Input, cx: &Context) -> Result<Effects, Want> {
        let mut step = Step {
            session: self.clone(),
            cx,
            settings: cx.facts.settings.as_deref().ok_or(Want::Settings)?,
            effects: Effects::default(),
        };
        step.keep_time(input);
        match input {
            Input::Request(request) => {
                let reply = step.obey(request);
                step.effects.answer = Some(mistake::settle(reply, request.viewer)?);
            }
            Input::Message(message) => step.overhear(message)?,
            Input::Tick => {}
            Input::Resume(erasures) => step.resume(erasures),
            Input::Forget(erasure) => step.forget(*erasure),
            Input::Remove(removal) => step.remove(removal),
            Input::CardEvent(report) => step.note(*report),
        }
        let Step {
            session,
            mut effects,
            ..
        } = step;
        if effects.save == Save::Nothing && session != *self {
            effects.save = Save::Session(Box::new(session));
        }
        Ok(effects)
    }

    /// When the table next needs an [`Input::Tick`].
    pub(crate) fn wake_at(&self, place: Place) -> Option<Millis> {
        let of_round = self
            .round
            .as_ref()
            .map(|round| round.warning_due().unwrap_or(round.deadline(place)));
        of_round.or(self
            .running_match
            .as_ref()
            .and_then(|running| running.frame.ends_at))
    }

    pub(crate) fn statistics_after(&self, game: GameKind) -> RoundId {
        self.memories.statistics_after(game)
    }

    /// Whether a round or a match is.
    pub(crate) fn is_running(&self) -> bool {
        self.round.is_some() || self.running_match.is_some()
    }

    /// The oldest thing that is running or has a card to write. With none, the table is at rest.
    pub(crate) fn oldest_open(&self) -> Option<RoundId> {
        let matches = self
            .running_match
            .as_deref()
            .into_iter()
            .chain(&self.bulletins)
            .map(|open| open.began);
        self.open_rounds()
            .map(|round| round.frame.id)
            .chain(matches)
            .min()
    }

    /// Finished rounds are left out, since they stay for only a second or two.
    pub(crate) fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        let mut chunked_lists = Vec::from_iter(self.memories.chunked_lists().flatten());
        if let Some(Round { frame, game, .. }) = &mut self.round {
            chunked_lists.push(("players", &mut frame.players));
            chunked_lists.extend(game.chunked_lists());
        }
        chunked_lists.extend(
            self.running_match
                .iter_mut()
                .flat_map(|running| running.chunked_lists()),
        );
        chunked_lists
    }

    /// The present time, raised where that is needed to tell it from the last.
    fn next_id(&mut self, now: Millis) -> RoundId {
        self.newest = RoundId(now.max(self.newest.0 + 1));
        self.newest
    }

    fn open_rounds(&self) -> impl Iterator<Item = &Round> {
        self.closing.iter().chain(&self.round)
    }
}

impl<'a> Step<'a> {
    fn pack(&self, language: Code) -> &'a LoadedPack {
        self.cx.packs.pack(language)
    }

    fn language(&self, given: &Given) -> &'static Language {
        self.settings
            .wording(given.language(), self.cx.packs.languages)
            .language
    }

    /// For an answer that the whole channel reads.
    fn public(&self, viewer: Viewer) -> Viewer {
        Viewer {
            wording: self.settings.wording(None, self.cx.packs.languages),
            ..viewer
        }
    }

    fn look_for(&self, kind: ReplyKind, viewer: Viewer) -> Viewer {
        match kind {
            ReplyKind::Public => self.public(viewer),
            _ => viewer,
        }
    }

    fn today(&self) -> i64 {
        self.settings.calendar().day(self.cx.wall_time())
    }
}
