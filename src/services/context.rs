//! The context in which a command runs: its caller, its place, the settings and the services.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::{Services, blocking, error::NotAllowed};
use crate::{
    cards::{Refusal, ReplyKind, Viewer},
    games::Packs,
    ids::{RoleId, ServerId},
    play::{Home, Place, Player},
    session::{Context, Removal, Request},
    settings::{Role, RoleError, Settings},
    store::{self, Store},
    time::Millis,
    words::{Code, Language},
};

/// What a feature can ask of all the running sessions at once.
pub(crate) trait AllSessions: Send + Sync {
    /// Takes a player or a word off the live cards of one server.
    fn remove(&self, server: ServerId, removal: &Removal);

    /// Starts a round in a channel where autoplay has been switched on, and listens there from now on.
    fn start_autoplay(self: Arc<Self>, place: Place);

    fn carry_out_new_erasures(self: Arc<Self>) -> BoxFuture<'static, store::Result<()>>;
}

#[derive(Clone)]
pub(crate) struct CommandContext {
    pub(crate) services: Arc<Services>,
    pub(crate) sessions: Arc<dyn AllSessions>,
    pub(crate) settings: Arc<Settings>,
    pub(crate) request: Arc<Request>,
    pub(crate) place: Place,
    /// The monotonic time at which the command arrived.
    pub(crate) now: Millis,
    /// How far the calendar is ahead of `now`.
    pub(crate) skew: Millis,
}

impl CommandContext {
    pub(crate) fn store(&self) -> &Store {
        &self.services.store
    }

    /// The language packs. A pack loads on first use, so get one only inside [`Self::blocking`].
    pub(crate) fn packs(&self) -> &Packs {
        &self.services.packs
    }

    pub(crate) fn player(&self) -> &Player {
        &self.request.caller.player
    }

    pub(crate) fn server(&self) -> Result<ServerId, Refusal> {
        match self.place.home {
            Home::Server(server) => Ok(server),
            Home::Direct(_) | Home::Visited(_) => Err(NotAllowed::OutsideServer.into()),
        }
    }

    /// A role that one of the command's options names.
    pub(crate) fn role(&self, id: RoleId) -> Result<&Role, RoleError> {
        self.request
            .roles
            .iter()
            .find(|role| role.id == id)
            .ok_or(RoleError::Deleted)
    }

    /// The viewer of a private reply.
    pub(crate) fn viewer(&self) -> Viewer {
        self.request.viewer
    }

    /// The viewer of a reply of this kind. A public reply is in the server's language.
    pub(crate) fn viewer_of(&self, kind: ReplyKind) -> Viewer {
        match kind {
            ReplyKind::Public => Viewer {
                wording: self.settings.wording(None, self.packs().languages),
                ..self.viewer()
            },
            _ => self.viewer(),
        }
    }

    /// The language that was asked for, or else the server's, or else the host's.
    pub(crate) fn language(&self, asked: Option<Code>) -> &'static Language {
        self.settings
            .wording(asked, self.packs().languages)
            .language
    }

    pub(crate) fn wall_time(&self) -> Millis {
        self.now + self.skew
    }

    /// The date in the server's time zone.
    pub(crate) fn today(&self) -> i64 {
        self.settings.calendar().day(self.wall_time())
    }

    /// The context for calling a session's read-only methods.
    pub(crate) fn session_context(&self) -> Context<'_> {
        Context {
            packs: self.packs(),
            settings: &self.settings,
            place: self.place,
            channel: self.request.channel,
            now: self.now,
            skew: self.skew,
            away: 0,
            listening_since: None,
            seed: self.services.seed_for(self.place.session),
        }
    }

    /// Runs work that needs a pack, or may take a millisecond or more, on a blocking thread.
    pub(crate) fn blocking<T: Send + 'static, F: FnOnce(&Self) -> T + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = T> + use<T, F> {
        let cx = self.clone();
        blocking(move || work(&cx))
    }

    /// Brings the stored names of the caller, and of the players that they named, up to date.
    pub(crate) async fn refresh_names(&self) {
        for player in [self.player()].into_iter().chain(&self.request.mentioned) {
            // An old name is no reason to refuse the command.
            self.services
                .health
                .watch(self.store().note_name(self.place.home, player).await);
        }
    }
}
