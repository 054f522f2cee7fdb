//! What all tables share: the store, the words, the clock and the threads that search.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, SystemTime},
};

use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};

use super::{Health, fault::Fault, inbox::Letter};
use crate::{
    play::{History, Home, Millis, Place, Placing, ServerId, Setup, TableKey},
    store::{self, Store},
    table::{
        Contest, Context, Effects, Facts, Input, Leaderboard, Library, Profile, Settings,
        SettingsChange, Table, Want,
    },
};

/// How long a command waits for a thread to search on, before it is refused.
const SEARCH_PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn now() -> Millis {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as Millis)
}

/// How many searches run at once.
pub(crate) fn search_threads() -> usize {
    std::thread::available_parallelism()
        .map_or(1, usize::from)
        .clamp(2, 8)
}

/// All that one call of [`Table::handle`] is given.
#[derive(Clone)]
pub(super) struct Question {
    table: Arc<Table>,
    input: Arc<Input>,
    place: Place,
    at: Millis,
    pub(super) away: Millis,
    facts: Arc<Facts>,
    _permit: Option<Arc<OwnedSemaphorePermit>>,
}

pub(super) enum Fetched {
    Search(OwnedSemaphorePermit),
    Leisure(OwnedSemaphorePermit),
    Settings(Settings),
    History(History),
    Results(Vec<Placing>),
    Leaderboards(Vec<Leaderboard>),
    Profile(Profile),
}

impl Question {
    pub(super) fn new(table: Arc<Table>, place: Place, letter: &Letter, facts: Facts) -> Self {
        Self {
            table,
            input: letter.input.clone(),
            place,
            at: letter.at,
            away: 0,
            facts: Arc::new(facts),
            _permit: None,
        }
    }

    /// Also gives up any thread that was held for a search.
    pub(super) fn into_settings(self) -> Option<Settings> {
        Arc::unwrap_or_clone(self.facts).settings
    }

    pub(super) fn add(&mut self, fetched: Fetched) {
        let facts = Arc::make_mut(&mut self.facts);
        match fetched {
            Fetched::Search(permit) => {
                (facts.may_search, self._permit) = (true, Some(permit.into()))
            }
            Fetched::Leisure(permit) => {
                (facts.at_leisure, self._permit) = (true, Some(permit.into()))
            }
            Fetched::Settings(settings) => facts.settings = Some(settings),
            Fetched::History(history) => facts.history = Some(history),
            Fetched::Results(results) => facts.results = Some(results),
            Fetched::Leaderboards(boards) => facts.leaderboards = Some(boards),
            Fetched::Profile(profile) => facts.profile = Some(profile),
        }
    }
}

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) health: Arc<Health>,
    library: Arc<Library>,
    seed: Option<u64>,
    /// Rises with each change to any server's settings.
    settings_edition: AtomicU64,
    /// Held while settings are read, changed and written back.
    changing_settings: Mutex<()>,
    searches: Arc<Semaphore>,
    /// Apart from the searches, so that a slow answer never holds up a game.
    leisure: Arc<Semaphore>,
}

impl Services {
    pub(crate) fn new(store: Store, setup: Setup, seed: Option<u64>) -> Self {
        let library = Arc::new(Library::new(setup));
        // A plain thread, since the runtime would wait for a blocking task before it exits.
        let student = library.clone();
        std::thread::spawn(move || student.study());
        Self {
            store,
            health: Arc::default(),
            library,
            seed,
            settings_edition: AtomicU64::new(0),
            changing_settings: Mutex::new(()),
            searches: Arc::new(Semaphore::new(search_threads())),
            leisure: Arc::new(Semaphore::new(1)),
        }
    }

    /// Puts the question to its table, on a blocking thread.
    pub(super) async fn think(&self, question: &Question) -> Result<Effects, Want> {
        let (question, library) = (question.clone(), self.library.clone());
        let seed = self.seed_for(question.place.table);
        let thought = tokio::task::spawn_blocking(move || {
            let Question {
                place,
                at: now,
                away,
                ..
            } = question;
            let cx = Context {
                library: &library,
                place,
                now,
                away,
                seed,
                facts: &question.facts,
            };
            question.table.handle(&question.input, &cx)
        });
        match thought
            .await
            .map_err(tokio::task::JoinError::try_into_panic)
        {
            Ok(thought) => thought,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // The runtime is shutting down.
            Err(Err(_)) => std::future::pending().await,
        }
    }

    pub(super) async fn fetch(&self, want: &Want, place: Place) -> Result<Fetched, Fault> {
        let store = &self.store;
        let fetched = match *want {
            Want::Search => return Ok(Fetched::Search(turn(&self.searches).await?)),
            Want::Leisure => return Ok(Fetched::Leisure(turn(&self.leisure).await?)),
            Want::Settings => store.settings(place.home).await.map(Fetched::Settings),
            Want::History { game, after } => store
                .history(place.table, game, after)
                .await
                .map(Fetched::History),
            Want::Results { game, round } => store
                .results(place.table, game, round)
                .await
                .map(Fetched::Results),
            Want::Profile(player) => store
                .profile(place.home, player, now())
                .await
                .map(Fetched::Profile),
            Want::Leaderboards {
                ref games,
                period,
                caller,
                places,
            } => {
                let boards = games.iter().map(|&game| {
                    store.leaderboard(
                        Contest {
                            home: place.home,
                            game,
                            period,
                            at: now(),
                        },
                        caller,
                        places,
                    )
                });
                futures_util::future::try_join_all(boards)
                    .await
                    .map(Fetched::Leaderboards)
            }
        };
        self.health.watch(fetched).ok_or(Fault::Unsaved)
    }

    pub(super) fn settings_edition(&self) -> u64 {
        self.settings_edition.load(Ordering::Acquire)
    }

    /// The change is made to the settings as they are now, so that two at once both hold.
    pub(super) async fn change_settings(
        &self,
        server: ServerId,
        change: &SettingsChange,
    ) -> store::Result<()> {
        let _alone = self.changing_settings.lock().await;
        let before = self.store.settings(Home::Server(server)).await?;
        let after = before
            .changed(change)
            .map_err(|_| store::Error::Overtaken)?;
        let stored = self.store.set_settings(server, &after).await;
        self.settings_edition.fetch_add(1, Ordering::Release);
        stored
    }

    fn seed_for(&self, table: TableKey) -> u64 {
        self.seed
            .map_or_else(rand::random, |seed| seed ^ table.0.cast_unsigned())
    }
}

async fn turn(queue: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Fault> {
    let turn = tokio::time::timeout(SEARCH_PATIENCE, queue.clone().acquire_owned()).await;
    turn.ok().and_then(Result::ok).ok_or(Fault::Busy)
}
