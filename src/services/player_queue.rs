//! Keeps the commands that change one player's attempts in the order in which they arrived.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::error::BotError;
use crate::ids::UserId;

/// The most commands that one player may have waiting. A person sends far fewer, even in a stall.
const MAX_WAITING: usize = 1000;

#[derive(Default)]
pub(crate) struct PlayerQueues(Arc<Mutex<Queues>>);

/// For each player with commands under way: their number, and a receiver that closes when the last
/// one ends.
type Queues = HashMap<UserId, (usize, oneshot::Receiver<()>)>;

/// A command's place in its player's queue. The next command waits until this is dropped.
pub(crate) struct PlaceInQueue {
    queues: Arc<Mutex<Queues>>,
    player: UserId,
    earlier: Option<oneshot::Receiver<()>>,
    _end: oneshot::Sender<()>,
}

impl PlayerQueues {
    pub(crate) fn join(&self, player: UserId) -> Result<PlaceInQueue, BotError> {
        let mut queues = self.0.lock();
        let waiting = queues.get(&player).map_or(0, |&(waiting, _)| waiting);
        if waiting >= MAX_WAITING {
            return Err(BotError::Busy);
        }
        let (_end, ended) = oneshot::channel();
        let earlier = queues
            .insert(player, (waiting + 1, ended))
            .map(|(_, earlier)| earlier);
        Ok(PlaceInQueue {
            queues: self.0.clone(),
            player,
            earlier,
            _end,
        })
    }
}

impl PlaceInQueue {
    pub(crate) async fn reach_front(mut self) -> Self {
        if let Some(earlier) = self.earlier.take() {
            let _ = earlier.await;
        }
        self
    }
}

impl Drop for PlaceInQueue {
    fn drop(&mut self) {
        let mut queues = self.queues.lock();
        match queues.get_mut(&self.player) {
            Some((waiting @ 2.., _)) => *waiting -= 1,
            _ => drop(queues.remove(&self.player)),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_command_waits_for_its_own_players_earlier_ones_only() {
        let queues = PlayerQueues::default();
        let join = |player| Box::pin(queues.join(UserId(player)).unwrap().reach_front());
        let (first, mut second, mut third) = (join(1), join(1), join(1));
        assert!((&mut second).now_or_never().is_none() && join(2).now_or_never().is_some());
        drop(first.now_or_never().unwrap());
        assert!((&mut third).now_or_never().is_none());
        drop(second.now_or_never().unwrap());
        drop(third.now_or_never().unwrap());
        assert!(queues.0.lock().is_empty());
    }
}
