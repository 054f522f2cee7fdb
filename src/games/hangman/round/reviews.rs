//! A cache of the latest reviews. A round's players all ask for the same one, which is slow to
//! make.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;

use super::{Game, review::Review};
use crate::words::Dictionary;

const KEPT: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct Reviews(Mutex<VecDeque<(Game, Arc<Review>)>>);

impl Reviews {
    pub(crate) fn get(&self, game: &Game) -> Option<Arc<Review>> {
        let latest = self.0.lock();
        latest
            .iter()
            .find(|(other, _)| other == game)
            .map(|(_, review)| review.clone())
    }

    /// The round's review, computed unless it is cached. Slow answers run one at a time, so only
    /// the first player to ask does the work.
    pub(crate) fn work_out(&self, game: &Game, dictionary: &Dictionary) -> Arc<Review> {
        self.get(game).unwrap_or_else(|| {
            let review = Arc::new(Review::of(game, dictionary));
            let mut latest = self.0.lock();
            latest.truncate(KEPT - 1);
            latest.push_front((game.clone(), review.clone()));
            review
        })
    }
}
