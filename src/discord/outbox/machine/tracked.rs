//! The state of one card, and how events other than a failed request change it.

use std::{cmp::Reverse, sync::Arc};

use super::{
    content::{CardKey, Content},
    placement::{EditHandle, Placement},
    protocol::{PictureUse, Urgency, Write, WriteRoute},
    timing::Cooldown,
};
use crate::{
    cards::PuzzleUpdate,
    discord::rest::InteractionToken,
    ids::MessageId,
    play::Abilities,
    session::{CardUpdate, Erasure, Feed, Notice, SessionView},
    time::{MINUTE, Millis, SECOND},
};

/// With no guess for this long, nobody is taken to be looking at the card.
const WATCHED_FOR: Millis = 3 * MINUTE;

/// How long a rush of verdicts stays on a card that has grown to show them all.
const TIME_TO_READ: Millis = 5 * SECOND;

/// A card that the outbox keeps current.
pub(super) struct TrackedCard {
    pub(super) content: Content,
    /// What the bot could do at the round's start, less anything that Discord has refused since.
    pub(super) abilities: Abilities,
    pub(super) placement: Placement,
    /// The newest token. Even one that cannot edit the card can post a new one.
    pub(super) follow_up_token: Option<Arc<InteractionToken>>,
    pub(super) phase: Phase,
    pub(super) urgency: Urgency,
    pub(super) delivery: Delivery,
    pub(super) search: Search,
    pub(super) cooldown: Cooldown,
    /// When to write the card again, so that it shrinks back to fit a phone.
    pub(super) shrink_at: Option<Millis>,
    activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The response to the start command is on its way, and will be the card.
    AwaitingResponse,
    Open,
    /// Discord has rejected the summary once, as AutoMod may, and it gets one more try.
    SummaryRejected,
    /// The summary has been written, or never can be.
    Finished,
}

/// What earlier requests have shown about how the card can be written.
#[derive(Clone, Copy, Default)]
pub(super) struct Delivery {
    pub(super) method: Method,
    pub(super) posting: Posting,
    pub(super) nonce: NonceState,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Method {
    #[default]
    EditOrPost,
    /// The message cannot be edited, so the next write posts a new one.
    Replace,
    /// A send may or may not have arrived, so the next write repeats it.
    Resend,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Posting {
    #[default]
    Allowed,
    /// The bot may no longer post here, so the card is edited where it is.
    Forbidden,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum NonceState {
    #[default]
    Unused,
    /// An earlier send may have arrived. If so, the next one returns that message, and writes nothing.
    MaybeUsed,
}

/// Whether to look through the channel for copies of the card that the outbox does not know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
    NotNeeded,
    /// Before the next write that could leave a second card, or that nobody is waiting for.
    Due,
    /// The search failed, and is tried again only if the write after it fails too.
    Failed,
    /// As soon as the card needs no write, so that no verdict waits. It is retried until it succeeds.
    WhenIdle,
}

/// When the card was last played on, and whether it has been deleted since. It is posted again only
/// once for each guess, so that the bot does not fight another that deletes its messages.
#[derive(Clone, Copy)]
struct Activity {
    played_at: Option<Millis>,
    deletions: u8,
}

impl TrackedCard {
    fn new(content: Content, abilities: Abilities, stored: Option<MessageId>) -> Self {
        Self {
            content,
            abilities,
            placement: Placement::new(stored),
            follow_up_token: None,
            phase: Phase::Open,
            urgency: Urgency::UpToDate,
            delivery: Delivery::default(),
            search: Search::NotNeeded,
            cooldown: Cooldown::default(),
            shrink_at: None,
            activity: Activity {
                played_at: None,
                deletions: 0,
            },
        }
    }

    pub(super) fn of_round(view: Arc<SessionView>, token: Option<Arc<InteractionToken>>) -> Self {
        let (abilities, stored, feed) = (view.abilities, view.card, Feed::default());
        Self {
            follow_up_token: token,
            ..Self::new(Content::Round { view, feed }, abilities, stored)
        }
    }

    /// No session stores a puzzle's card, so one that an earlier outbox posted must be searched for.
    pub(super) fn of_puzzle(number: Millis, update: Box<PuzzleUpdate>) -> Self {
        Self {
            search: Search::WhenIdle,
            ..Self::new(Content::Puzzle { number, update }, Abilities::ALL, None)
        }
    }

    pub(super) fn key(&self) -> CardKey {
        self.content.key()
    }

    /// Whether the card needs no request, now or later.
    pub(super) fn is_done(&self) -> bool {
        self.phase == Phase::Finished
            && self.urgency == Urgency::UpToDate
            && self.search != Search::WhenIdle
            && self.placement.duplicates.is_empty()
    }

    /// Gives up on the deletions and the search that there is no route for.
    pub(super) fn drop_unreachable_cleanup(&mut self, has_channel: bool, now: Millis) {
        self.placement.drop_unreachable_duplicates(has_channel, now);
        if !has_channel && self.search == Search::WhenIdle {
            self.search = Search::NotNeeded;
        }
    }

    pub(super) fn raise(&mut self, urgency: Urgency) {
        self.urgency = self.urgency.max(urgency);
    }

    pub(super) fn on_verdict(&mut self, now: Millis) {
        self.activity = Activity {
            played_at: Some(now),
            deletions: 0,
        };
        self.raise(Urgency::Verdict {
            since: Reverse(now),
        });
    }

    pub(super) fn on_scene(&mut self, newer: Arc<SessionView>, update: CardUpdate, now: Millis) {
        match update {
            CardUpdate::Started => {
                (self.phase, self.activity.played_at) = (Phase::AwaitingResponse, Some(now))
            }
            CardUpdate::Resumed(_) => {
                (self.delivery.nonce, self.search) = (NonceState::MaybeUsed, Search::Due);
                let players_have_it = !newer.is_over() && newer.card.is_some();
                self.raise(if players_have_it {
                    Urgency::Refresh
                } else {
                    Urgency::Update
                });
            }
            CardUpdate::Played(_) => self.on_verdict(now),
            CardUpdate::Retimed => self.redraw(now),
            CardUpdate::Forgot(_) | CardUpdate::Removed(_) => self.raise(Urgency::Update),
        }
        if let Content::Round { view, feed } = &mut self.content {
            feed.apply_update(update);
            *view = newer;
        }
    }

    /// Returns whether the notice changes the card.
    pub(super) fn on_notice(&mut self, notice: Notice, now: Millis) -> bool {
        let Content::Round { view, feed } = &mut self.content else {
            return false;
        };
        let has_changed = feed.post(notice) && (notice == Notice::Flooded || !view.is_over());
        if has_changed {
            self.redraw(now);
        }
        has_changed
    }

    /// Asks for a write that no guess has caused. An outage changes every card at once, and those
    /// of idle rounds must not hold up the rest.
    pub(super) fn redraw(&mut self, now: Millis) {
        self.raise(match self.activity.played_at {
            Some(at) if now - at < WATCHED_FOR => Urgency::Update,
            _ => Urgency::Refresh,
        });
    }

    pub(super) fn forget(&mut self, erasure: Erasure) {
        if let Content::Round { view, feed } = &mut self.content {
            let round = view.info.id;
            let is_erased = |player: &_| erasure.covers(player, round);
            feed.forget(erasure);
            if view.info.everyone().any(is_erased) {
                Arc::make_mut(view).info.forget(is_erased);
            }
        }
    }

    /// Notes a message that shows this card. A newer one than was known can be edited again.
    pub(super) fn observe(&mut self, message: MessageId) {
        let before = self.placement.location;
        self.placement.observe(message);
        if self.placement.location != before {
            self.delivery.method = Method::EditOrPost;
        }
    }

    fn move_to(&mut self, message: MessageId) {
        self.placement.move_to(message);
        self.delivery.method = Method::EditOrPost;
    }

    /// Takes the token that a press on `message` gave. If there is no other way to the card, that
    /// message becomes the card, even if it is an old one.
    pub(super) fn on_pressed(
        &mut self,
        message: MessageId,
        token: Arc<InteractionToken>,
        is_token_only: bool,
        now: Millis,
    ) {
        self.observe(message);
        if is_token_only && self.placement.live_handle(now).is_none() {
            self.move_to(message);
            self.raise(Urgency::Update);
        }
        let handle = Some(EditHandle::Original(token));
        match self.placement.message() == Some(message) {
            true => self.placement.handle = handle,
            false => self.placement.add_duplicate(message, handle),
        }
    }

    /// Takes a token for follow-ups, through which a card that is out of reach comes back.
    pub(super) fn on_token(
        &mut self,
        token: Arc<InteractionToken>,
        is_token_only: bool,
        now: Millis,
    ) {
        if self.phase == Phase::AwaitingResponse || matches!(self.key(), CardKey::Puzzle(_)) {
            return;
        }
        self.follow_up_token = Some(token);
        if is_token_only && self.placement.live_handle(now).is_none() {
            self.raise(Urgency::Update);
        }
    }

    pub(super) fn on_deleted(&mut self) {
        self.placement.mark_deleted();
        if self.activity.deletions == 0 {
            self.raise(Urgency::Update);
        }
        self.activity.deletions = self.activity.deletions.saturating_add(1);
    }

    /// The card counts as up to date from now on, unless the write fails or the card changes.
    pub(super) fn begin_write(&mut self, route: WriteRoute, abilities: Abilities) -> Write {
        Write {
            content: self.content.clone(),
            abilities,
            picture: self.placement.picture.clone().filter(|_| !route.is_post()),
            urgency: std::mem::replace(&mut self.urgency, Urgency::UpToDate),
            location: self.placement.location,
            route,
        }
    }

    pub(super) fn on_written(
        &mut self,
        write: &Write,
        picture: PictureUse,
        message: Option<MessageId>,
        now: Millis,
    ) {
        self.shrink_at = write.content.is_crowded().then_some(now + TIME_TO_READ);
        match message {
            Some(message) if write.route.is_post() => self.move_to(message),
            Some(message) => self.observe(message),
            None => {}
        }
        if let (WriteRoute::FollowUp(token), Some(message)) = (&write.route, message) {
            self.placement.handle = Some(EditHandle::FollowUp(token.clone(), message));
        }
        let may_be_stale = matches!(write.route, WriteRoute::Send)
            && std::mem::take(&mut self.delivery.nonce) == NonceState::MaybeUsed;
        if may_be_stale || (message.is_some() && message != self.placement.message()) {
            return self.raise(Urgency::Update);
        }
        match picture {
            PictureUse::None => self.placement.picture = None,
            PictureUse::Kept => {}
            PictureUse::Uploaded(alt_text) => self.placement.picture = Some(alt_text),
        }
        self.content.mark_shown(&write.content);
        self.end_write(write);
    }

    /// Moves on from a write that has succeeded, or that will not be tried again.
    pub(super) fn end_write(&mut self, write: &Write) {
        if write.content.is_summary() {
            self.phase = Phase::Finished;
        }
        if self.content.has_backlog() {
            self.raise(Urgency::Update);
        }
    }
}
