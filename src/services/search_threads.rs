//! Sharing the search threads fairly among players.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::ids::UserId;

/// The permits to search. A player has one place in the queue, however many channels they play in.
pub(crate) struct SearchThreads {
    free: Arc<Semaphore>,
    /// A semaphore for each player, at which their further searches wait.
    places: Mutex<HashMap<Option<UserId>, Weak<Semaphore>>>,
}

/// The right to use one search thread, until this is dropped.
pub(crate) struct SearchPermit {
    _thread: OwnedSemaphorePermit,
    _place: OwnedSemaphorePermit,
}

impl SearchThreads {
    pub(crate) fn new(count: usize) -> Self {
        Self {
            free: Arc::new(Semaphore::new(count)),
            places: Mutex::default(),
        }
    }

    pub(crate) async fn permit(&self, player: Option<UserId>) -> Option<SearchPermit> {
        Some(SearchPermit {
            _place: self.place_of(player).acquire_owned().await.ok()?,
            _thread: self.free.clone().acquire_owned().await.ok()?,
        })
    }

    fn place_of(&self, player: Option<UserId>) -> Arc<Semaphore> {
        let places = &mut *self.places.lock();
        places.retain(|_, place| place.strong_count() > 0);
        let known = places.get(&player).and_then(Weak::upgrade);
        let place = known.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        places.insert(player, Arc::downgrade(&place));
        place
    }
}

#[cfg(test)]
mod tests {
    use crate::ids::UserId;

    use std::time::Duration;

    use futures_util::future::join_all;
    use tokio::time::{Instant, sleep};

    use super::*;

    /// When each player's search of one second ends.
    async fn ends(threads: usize, players: &[i64]) -> Vec<u64> {
        let (threads, began) = (SearchThreads::new(threads), Instant::now());
        let search = async |&player: &i64| {
            let _leave = threads.permit(Some(UserId(player))).await;
            sleep(Duration::from_secs(1)).await;
            began.elapsed().as_secs()
        };
        join_all(players.iter().map(search)).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_busy_player_leaves_a_thread_to_others_and_takes_turns_with_them() {
        assert_eq!(ends(2, &[1, 1, 1, 2]).await, [1, 2, 3, 1]);
        assert_eq!(ends(1, &[1, 1, 1, 2, 2, 3]).await, [1, 4, 6, 2, 5, 3]);
    }
}
