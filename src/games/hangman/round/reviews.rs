//! The latest reviews. Everyone who played a game asks for the same one, and it is slow to work out.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;

use super::{Game, review::Review};
use crate::play::{GameQuestion, Halt};

const KEPT: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct Reviews(Mutex<VecDeque<(Game, Arc<Review>)>>);

impl Reviews {
    /// Those who ask at once wait for leisure in turn, so only the first works it out.
    pub(crate) fn of(&self, game: &Game, question: &GameQuestion) -> Result<Arc<Review>, Halt> {
        if let Some((_, review)) = self.0.lock().iter().find(|(other, _)| other == game) {
            return Ok(review.clone());
        }
        question.need_leisure()?;
        let review = Arc::new(Review::of(game, &question.setup.dictionary));
        let mut latest = self.0.lock();
        latest.truncate(KEPT - 1);
        latest.push_front((game.clone(), review.clone()));
        Ok(review)
    }
}
