//! What all tables share: the store, the words and the threads that search.

use std::{sync::Arc, time::Duration};

use futures_util::future::try_join_all;

use super::{
    Health,
    error::BotError,
    question::{Fetched, Question},
    ranked_boards::RankedBoards,
    settings_cache::SettingsCache,
    threads::{SearchPermit, SearchThreads},
    wall_time,
};
use crate::{
    cards::Languages,
    ids::{SessionKey, UserId},
    play::Place,
    session::{Effects, Facts, Input, OpenBoards, Packs, StandingsKey, Want},
    store::Store,
};

/// How long a command waits for a thread to search on, before it is refused.
const SEARCH_PATIENCE: Duration = Duration::from_secs(60);

/// How many searches run at once.
pub(crate) fn search_threads() -> usize {
    std::thread::available_parallelism()
        .map_or(1, usize::from)
        .clamp(2, 8)
}

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) health: Arc<Health>,
    packs: Arc<Packs>,
    seed: Option<u64>,
    pub(super) settings: SettingsCache,
    pub(super) ranked_boards: RankedBoards,
    searches: SearchThreads,
    /// Apart from the searches, so that a slow answer never holds up a game.
    leisure: SearchThreads,
}

impl Services {
    pub(crate) fn new(store: Store, packs: Packs, seed: Option<u64>) -> Self {
        let packs = Arc::new(packs);
        for language in packs.unstudied() {
            // A plain thread, since the runtime would wait for a blocking task before it exits.
            let student = packs.clone();
            std::thread::spawn(move || student.study(language));
        }
        Self {
            store,
            health: Arc::default(),
            packs,
            seed,
            settings: SettingsCache::new(),
            ranked_boards: RankedBoards::default(),
            searches: SearchThreads::new(search_threads()),
            leisure: SearchThreads::new(1),
        }
    }

    pub(crate) fn languages(&self) -> &'static Languages {
        self.packs.languages
    }

    /// Puts the question to its table, on a blocking thread.
    pub(super) async fn think(&self, question: &Question) -> Result<Effects, Want> {
        let (question, packs) = (question.clone(), self.packs.clone());
        let seed = self.seed_for(question.place.session);
        let thought = tokio::task::spawn_blocking(move || question.put(&packs, seed));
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

    /// What is known without asking the database.
    pub(super) fn facts(&self, place: Place) -> Facts {
        Facts {
            settings: self.settings.peek(place.home),
            ..Facts::default()
        }
    }

    pub(super) async fn fetch(
        &self,
        want: &Want,
        place: Place,
        input: &Input,
    ) -> Result<Fetched, BotError> {
        let (store, Place { session, home }, asker) = (&self.store, place, input.sender());
        if let Input::Request(request) = input
            && want.has_names()
        {
            for player in [&request.caller.player]
                .into_iter()
                .chain(&request.mentioned)
            {
                // An old name is no reason to refuse the command.
                self.health.watch(store.note_name(home, player).await);
            }
        }
        let fetched = match *want {
            Want::Search => {
                return Ok(Fetched::leave(
                    turn(&self.searches, asker).await?,
                    |facts| &mut facts.may_search,
                ));
            }
            Want::Leisure => {
                return Ok(Fetched::leave(turn(&self.leisure, asker).await?, |facts| {
                    &mut facts.at_leisure
                }));
            }
            Want::Settings => Fetched::fact(self.settings.get(store, home).await, |facts| {
                &mut facts.settings
            }),
            Want::History { game, after } => Fetched::fact(
                store
                    .history(session, game, after, asker.unwrap_or_default())
                    .await,
                |facts| &mut facts.history,
            ),
            Want::Results { game, round } => {
                Fetched::fact(store.results(session, game, round).await, |facts| {
                    &mut facts.results
                })
            }
            Want::Profile(player, ref calendar) => Fetched::fact(
                store.profile(home, player, calendar, wall_time()).await,
                |facts| &mut facts.profile,
            ),
            Want::Leaderboards {
                ref games,
                period,
                today,
                caller,
                places,
            } => {
                let board = |&game| {
                    store.leaderboard(
                        StandingsKey {
                            home,
                            game,
                            period,
                            today,
                        },
                        caller,
                        places,
                    )
                };
                Fetched::fact(try_join_all(games.iter().map(board)).await, |facts| {
                    &mut facts.leaderboards
                })
            }
            Want::Daily(player, which) => {
                Fetched::fact(store.daily(player, which).await, |facts| &mut facts.daily)
            }
            Want::OpenAttempts(player, after) => {
                Fetched::fact(store.open_attempts(player, after).await, |facts| {
                    &mut facts.open_attempts
                })
            }
            Want::OpenBoards(game, after, ref blocks) => {
                let open = store.puzzles(game, after).await.map(|dailies| OpenBoards {
                    dailies,
                    is_like_a_ranked_round: self.ranked_boards.have_any(blocks),
                });
                Fetched::fact(open, |facts| &mut facts.open_boards)
            }
            Want::DailyBoards { today, caller } => {
                Fetched::fact(store.daily_boards(home, today, caller).await, |facts| {
                    &mut facts.daily_boards
                })
            }
            Want::LastRound => Fetched::fact(store.last_round(session).await, |facts| {
                &mut facts.last_round
            }),
            Want::Log(server) => Fetched::fact(store.log(server).await, |facts| &mut facts.log),
        };
        self.health.watch(fetched).ok_or(BotError::Unsaved)
    }

    fn seed_for(&self, session: SessionKey) -> u64 {
        self.seed
            .map_or_else(rand::random, |seed| seed ^ session.0.cast_unsigned())
    }
}

async fn turn(threads: &SearchThreads, player: Option<UserId>) -> Result<SearchPermit, BotError> {
    let turn = tokio::time::timeout(SEARCH_PATIENCE, threads.turn(player)).await;
    turn.ok().flatten().ok_or(BotError::Busy)
}
