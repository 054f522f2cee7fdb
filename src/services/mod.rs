//! What a feature may use: the store, the packs, the clock, and a turn at a session.

mod clock;
mod command;
mod context;
mod error;
mod health;
mod player_queue;
mod ranked_boards;
mod roles;
mod search_threads;
mod session_turn;
mod settings_cache;

use std::{sync::Arc, time::Duration};

use backon::ExponentialBuilder;

pub(crate) use self::{
    clock::{now, skew, span, wall_time},
    command::{Command, Feature, OptionValues},
    context::{AllSessions, CommandContext},
    error::{BotError, CommandError},
    health::Health,
    player_queue::PlaceInQueue,
    roles::{RoleFailure, Roles},
    session_turn::{AnswerSender, SessionTurn},
};
use self::{
    player_queue::PlayerQueues,
    ranked_boards::RankedBoards,
    search_threads::{SearchPermit, SearchThreads},
    settings_cache::SettingsCache,
};
use crate::{
    cards::Languages,
    games::Packs,
    ids::{ServerId, SessionKey, UserId},
    settings::Settings,
    store::{self, Shards, Store, servers},
};

/// How long a command waits for a thread to search on, before it is refused.
const SEARCH_PATIENCE: Duration = Duration::from_secs(60);

/// The waits between tries at a database that is failing.
pub(crate) const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(1))
    .without_max_times();

/// How many searches run at once.
pub(crate) fn search_threads() -> usize {
    std::thread::available_parallelism()
        .map_or(1, usize::from)
        .clamp(2, 8)
}

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) health: Arc<Health>,
    pub(crate) packs: Arc<Packs>,
    pub(crate) settings: SettingsCache,
    pub(crate) ranked_boards: RankedBoards,
    pub(crate) player_queues: PlayerQueues,
    /// The shards that this process serves.
    pub(crate) shards: Shards,
    /// `None` on a front end that has no servers.
    pub(crate) roles: Option<Arc<dyn Roles>>,
    seed: Option<u64>,
    searches: SearchThreads,
    /// Threads for slow answers. They are apart from the searches, so that no game waits for one.
    slow_answers: SearchThreads,
}

impl Services {
    pub(crate) fn new(store: Store, packs: impl Into<Arc<Packs>>, seed: Option<u64>) -> Self {
        Self {
            store,
            health: Arc::default(),
            packs: packs.into(),
            settings: SettingsCache::new(),
            ranked_boards: RankedBoards::default(),
            player_queues: PlayerQueues::default(),
            shards: Shards::all(1),
            roles: None,
            seed,
            searches: SearchThreads::new(search_threads()),
            slow_answers: SearchThreads::new(1),
        }
    }

    pub(crate) fn languages(&self) -> &'static Languages {
        self.packs.languages
    }

    /// Changes a server's settings in a way that needs nothing else to be stored.
    pub(crate) async fn amend_settings(
        &self,
        server: ServerId,
        amend: impl FnOnce(&mut Settings),
    ) -> store::Result<()> {
        let change = |before: Settings| async move {
            let mut after = before.clone();
            amend(&mut after);
            match after == before {
                true => Ok(()),
                false => {
                    servers::save_settings(&mut *self.store.pool.acquire().await?, server, &after)
                        .await
                }
            }
        };
        self.settings.change(&self.store, server, change).await
    }

    pub(crate) fn seed_for(&self, session: SessionKey) -> u64 {
        self.seed
            .map_or_else(rand::random, |seed| seed ^ session.0.cast_unsigned())
    }

    pub(crate) async fn search_permit(
        &self,
        player: Option<UserId>,
    ) -> Result<SearchPermit, BotError> {
        wait_for(&self.searches, player).await
    }

    pub(crate) async fn slow_answer_permit(
        &self,
        player: UserId,
    ) -> Result<SearchPermit, BotError> {
        wait_for(&self.slow_answers, Some(player)).await
    }
}

async fn wait_for(
    threads: &SearchThreads,
    player: Option<UserId>,
) -> Result<SearchPermit, BotError> {
    let permit = tokio::time::timeout(SEARCH_PATIENCE, threads.permit(player)).await;
    permit.ok().flatten().ok_or(BotError::Busy)
}

/// Runs work on a blocking thread. A panic there is resumed in the caller.
pub(crate) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work)
        .await
        .map_err(tokio::task::JoinError::try_into_panic)
    {
        Ok(done) => done,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down.
        Err(Err(_)) => std::future::pending().await,
    }
}
