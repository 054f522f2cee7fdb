//! What all channels share: the store, the words, the clock and the threads that search.

use std::{
    sync::{Arc, atomic::AtomicU64},
    time::{Duration, SystemTime},
};

use tokio::sync::{Mutex, Semaphore};

use crate::{
    mistake::Mistake,
    place::{ChannelId, Millis},
    session::House,
    store::{self, Store},
};

/// How long a command waits for a thread to search on, before it is refused.
const SEARCH_PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn now() -> Millis {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as Millis)
}

/// How many of the games' hangman searches run at once.
pub(crate) fn search_threads() -> usize {
    std::thread::available_parallelism()
        .map_or(1, usize::from)
        .clamp(2, 8)
}

/// What a piece of blocking work may cost.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    Light,
    Search,
    /// Many searches. These queue apart, so that they never hold up a game.
    Review,
}

pub(crate) struct Services {
    pub(crate) store: Store,
    /// Rises with each change to any server's settings.
    pub(super) rules_edition: AtomicU64,
    /// Held while settings are read, changed and written back.
    pub(super) changing_rules: Mutex<()>,
    house: Arc<House>,
    seed: Option<u64>,
    searches: Semaphore,
    reviews: Semaphore,
}

impl Services {
    pub(crate) fn new(store: Store, house: House, seed: Option<u64>) -> Self {
        let house = Arc::new(house);
        if !house.dictionary.is_built_in() {
            // A plain thread, since the runtime would wait for a blocking task before it exits.
            let house = house.clone();
            std::thread::spawn(move || house.pars.work_out(&house.dictionary));
        }

        let (searches, reviews) = (Semaphore::new(search_threads()), Semaphore::new(1));
        Self {
            store,
            rules_edition: AtomicU64::new(0),
            changing_rules: Mutex::new(()),
            house,
            seed,
            searches,
            reviews,
        }
    }

    pub(super) fn seed_for(&self, channel: ChannelId) -> u64 {
        self.seed
            .map_or_else(rand::random, |seed| seed ^ channel.0.cast_unsigned())
    }

    /// Runs game logic on a blocking thread, where a panic costs only this one input.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce(&House) -> Result<T, Mistake> + Send + 'static,
    ) -> Result<T, Mistake> {
        let queue = match effort {
            Effort::Light => None,
            Effort::Search => Some(&self.searches),
            Effort::Review => Some(&self.reviews),
        };
        let _permit =
            match queue.map(|queue| tokio::time::timeout(SEARCH_PATIENCE, queue.acquire())) {
                Some(turn) => Some(turn.await.map_err(|_| Mistake::Busy)?),
                None => None,
            };
        let house = self.house.clone();
        let done = tokio::task::spawn_blocking(move || work(&house)).await;
        done.unwrap_or(Err(Mistake::Fault))
    }
}

/// The owner learns the cause, and the player only that there was one.
impl From<store::Error> for Mistake {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::Fault
    }
}
