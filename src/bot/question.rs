//! All that one call of [`Session::handle`] is given.

use std::sync::Arc;

use super::{inbox::QueuedInput, skew, threads::SearchPermit};
use crate::{
    ids::ChannelId,
    play::Place,
    session::{Context, Effects, Facts, Input, Packs, Session, Want},
    store,
    time::Millis,
};

#[derive(Clone)]
pub(super) struct Question {
    session: Arc<Session>,
    input: Arc<Input>,
    pub(super) place: Place,
    at: Millis,
    pub(super) away: Millis,
    pub(super) channel: ChannelId,
    facts: Arc<Facts>,
    /// A thread that is held for a search, until the question is dropped.
    _permit: Option<Arc<SearchPermit>>,
}

/// The answer to a [`Want`].
pub(super) struct Fetched {
    fill: Box<dyn FnOnce(&mut Facts) + Send>,
    permit: Option<SearchPermit>,
}

impl Fetched {
    pub(super) fn fact<T: Send + 'static>(
        read: store::Result<T>,
        field: fn(&mut Facts) -> &mut Option<T>,
    ) -> store::Result<Self> {
        read.map(|value| Self {
            fill: Box::new(move |facts| *field(facts) = Some(value)),
            permit: None,
        })
    }

    pub(super) fn leave(permit: SearchPermit, field: fn(&mut Facts) -> &mut bool) -> Self {
        Self {
            fill: Box::new(move |facts| *field(facts) = true),
            permit: Some(permit),
        }
    }
}

impl Question {
    pub(super) fn new(
        session: Arc<Session>,
        place: Place,
        letter: &QueuedInput,
        facts: Facts,
    ) -> Self {
        Self {
            session,
            input: letter.input.clone(),
            place,
            at: letter.at,
            away: 0,
            channel: letter.channel().unwrap_or(ChannelId(place.session.0)),
            facts: Arc::new(facts),
            _permit: None,
        }
    }

    pub(super) fn add(&mut self, Fetched { fill, permit }: Fetched) {
        fill(Arc::make_mut(&mut self.facts));
        self._permit = permit.map(Arc::new).or(self._permit.take());
    }

    pub(super) fn put(&self, packs: &Packs, seed: u64) -> Result<Effects, Want> {
        let Self {
            place,
            at: now,
            away,
            ..
        } = *self;
        self.session.handle(
            &self.input,
            &Context {
                packs,
                place,
                channel: self.channel,
                now,
                skew: skew(),
                away,
                seed,
                facts: &self.facts,
            },
        )
    }
}
