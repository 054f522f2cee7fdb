//! One round's card on Discord: what it should say, and which message it is.

use std::{mem::replace, sync::Arc, time::Duration};

use tokio::time::Instant;

use super::way::{Grip, Stray, Way};
use crate::{
    discord::rest::InteractionToken,
    play::{Abilities, MessageId, RoundId},
    table::{Erasure, Feed, News, Notice, Scene},
};

/// With no guess for this long, nobody is taken to be looking at the card.
const WATCHED_FOR: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    Nothing,
    /// Nobody is waiting for this write.
    Refresh,
    Write,
    /// A guess or the round's end, which are worth bringing the card down for.
    Show,
}

/// Looking through the channel for a copy of the card that was posted unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
    Needless,
    Due,
    /// It is tried again only if the write after it fails too.
    Failed,
}

#[derive(Clone)]
pub(super) struct Card {
    pub(super) scene: Arc<Scene>,
    pub(super) feed: Feed,
    pub(super) abilities: Abilities,
    pub(super) need: Need,
    /// Since when a verdict has waited.
    pub(super) waiting_since: Option<Instant>,
    played_at: Option<Instant>,

    pub(super) message: Option<MessageId>,
    /// The message that the table has been told of.
    pub(super) reported: Option<MessageId>,
    pub(super) grip: Option<Grip>,
    /// A token that cannot edit the card can still post a new one.
    pub(super) newest_hook: Option<Arc<InteractionToken>>,
    /// Other messages that show this round, and are to be deleted.
    pub(super) strays: Vec<Stray>,
    pub(super) search: Search,
    /// The description of the picture that the message has.
    pub(super) picture: Option<String>,

    /// The answer to the start command is still on its way, and will be the card.
    pub(super) being_posted: bool,
    /// The message shows how the round ended.
    pub(super) is_final: bool,
    /// A write of the summary has been refused for what it said.
    pub(super) was_censored: bool,
    /// An earlier send may have arrived, in which case the next one only fetches it.
    pub(super) maybe_sent: bool,
    /// The next write must be a send: the message can't be edited, or a send's fate is unknown.
    pub(super) moving: bool,
    /// The bot may no longer send here, but may still edit.
    pub(super) pinned: bool,
    /// The card before it was deleted. It gives the next send a new nonce.
    pub(super) lost: Option<MessageId>,
    /// Stops a duel with a bot that deletes messages: one repost for each change.
    restored: bool,
}

impl Card {
    pub(super) fn new(scene: Arc<Scene>, newest_hook: Option<Arc<InteractionToken>>) -> Self {
        Self {
            feed: Feed::default(),
            abilities: scene.abilities,
            need: Need::Nothing,
            waiting_since: None,
            played_at: None,
            message: scene.card,
            reported: scene.card,
            grip: None,
            newest_hook,
            strays: Vec::new(),
            search: Search::Needless,
            picture: None,
            being_posted: false,
            is_final: false,
            was_censored: false,
            maybe_sent: false,
            moving: false,
            pinned: false,
            lost: None,
            restored: false,
            scene,
        }
    }

    pub(super) fn round(&self) -> RoundId {
        self.scene.frame.id
    }

    pub(super) fn raise(&mut self, need: Need) {
        self.need = self.need.max(need);
    }

    pub(super) fn update(&mut self, scene: Arc<Scene>, news: News) {
        let need = match news {
            News::Started => {
                (self.being_posted, self.played_at) = (true, Some(Instant::now()));
                Need::Nothing
            }
            News::Resumed(_) => {
                (self.maybe_sent, self.search) = (true, Search::Due);
                let players_have_it = !scene.is_over() && scene.card.is_some();
                if players_have_it {
                    Need::Refresh
                } else {
                    Need::Write
                }
            }
            News::Played(_) => {
                self.waiting_since.get_or_insert_with(Instant::now);
                (self.restored, self.played_at) = (false, Some(Instant::now()));
                Need::Show
            }
            News::Retimed => self.need_of_onlookers(),
            News::Forgot(_) | News::Removed(_) => Need::Write,
        };
        self.raise(need);
        self.feed.take_in(news);
        self.scene = scene;
    }

    /// Returns whether there is now something to write.
    pub(super) fn post(&mut self, notice: Notice) -> bool {
        let has_changed =
            self.feed.post(notice) && (notice == Notice::Flooded || !self.scene.is_over());
        if has_changed {
            self.raise(self.need_of_onlookers());
        }
        has_changed
    }

    /// An outage touches every card at once, and those of idle rounds must not hold up the rest.
    fn need_of_onlookers(&self) -> Need {
        match self.played_at {
            Some(at) if at.elapsed() < WATCHED_FOR => Need::Write,
            _ => Need::Refresh,
        }
    }

    pub(super) fn forget(&mut self, erasure: Erasure) {
        let round = self.round();
        let is_gone = |player: &_| erasure.covers(player, round);
        self.feed.forget(erasure);
        if self.scene.frame.everyone().any(is_gone) {
            Arc::make_mut(&mut self.scene).frame.forget(is_gone);
        }
    }

    /// `written` is the copy that the write was made from.
    pub(super) fn written(
        &mut self,
        written: &Self,
        way: &Way,
        message: Option<MessageId>,
        picture: Option<String>,
    ) {
        if let Some(message) = message {
            if way.posts() {
                self.move_to(message)
            } else {
                self.sight(message)
            }
            if let Way::FollowUp(token) = way {
                self.grip = Some(Grip {
                    token: token.clone(),
                    follow_up: Some(message),
                });
            }
        }
        let may_be_stale = matches!(way, Way::Send) && std::mem::take(&mut self.maybe_sent);
        if may_be_stale || message.is_some_and(|message| self.message != Some(message)) {
            self.raise(Need::Write);
        } else {
            self.feed.mark_shown(&written.feed);
            self.picture = picture;
            self.is_final = written.scene.is_over();
        }
    }

    /// Of all the messages that show the round, the newest is the card.
    pub(super) fn sight(&mut self, message: MessageId) {
        match self.message {
            None if self.lost >= Some(message) => {}
            card if card < Some(message) => self.move_to(message),
            _ => self.add_stray(message, None),
        }
    }

    pub(super) fn move_to(&mut self, message: MessageId) {
        if let Some(old) = self.message.replace(message).filter(|&old| old != message) {
            let grip = self.grip.take();
            self.picture = None;
            self.add_stray(old, grip);
        }
        self.strays.retain(|stray| stray.message != message);
        self.moving = false;
    }

    pub(super) fn add_stray(&mut self, message: MessageId, grip: Option<Grip>) {
        match self
            .strays
            .iter_mut()
            .find(|stray| stray.message == message)
        {
            Some(stray) => stray.grip = grip.or(stray.grip.take()),
            None if self.message == Some(message) => {}
            None => self.strays.push(Stray { message, grip }),
        }
    }

    pub(super) fn live_grip(&self) -> Option<&Grip> {
        self.grip.as_ref().filter(|grip| grip.token.is_live())
    }

    pub(super) fn deleted(&mut self) {
        self.lose_message();
        if !replace(&mut self.restored, true) {
            self.raise(Need::Write);
        }
    }

    pub(super) fn lose_message(&mut self) {
        self.lost = self.message.take().or(self.lost);
        (self.grip, self.picture) = (None, None);
    }
}
