//! Cards and replies as text, held back until it is the right moment to print them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::AGAIN;
use crate::{
    bot::{News, Report, Reporter, Screen, now},
    mistake::Mistake,
    place::MessageId,
    reply::Reply,
    session::{Mark, Round},
    view::{self, Button, Feed, Look, PLAY_AGAIN, Page, Style},
};

/// Prints above the prompt, without disturbing what is being typed.
pub(super) type Printer = Box<dyn FnMut(String) + Send>;

pub(super) struct Console {
    pub(super) style: Style,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    text: String,
    feed: Feed,
    reporter: Option<Reporter>,
    /// A pipe has none, and so gets nothing unasked.
    printer: Option<Printer>,
    at_prompt: bool,
}

impl Console {
    pub(super) fn new(style: Style) -> Self {
        Self {
            style,
            state: Mutex::default(),
        }
    }

    pub(super) fn reporting_to(self: Arc<Self>, reporter: Reporter) -> Arc<Self> {
        self.state().reporter = Some(reporter);
        self
    }

    pub(super) fn print_with(&self, printer: Printer) {
        self.state().printer = Some(printer);
    }

    /// From now on, text waits for [`Self::take_text`].
    pub(super) fn hold(&self) {
        self.state().at_prompt = false;
    }

    /// From now on, a timer may speak.
    pub(super) fn release(&self) {
        self.state().at_prompt = true;
        self.write(&[]);
    }

    pub(super) fn has_text(&self) -> bool {
        !self.state().text.is_empty()
    }

    pub(super) fn take_text(&self) -> String {
        std::mem::take(&mut self.state().text)
    }

    /// Leaves out what the card has said already.
    pub(super) fn reply(&self, reply: &Reply) {
        if !matches!(
            reply,
            Reply::Started(_) | Reply::Ended | Reply::Verdicts { on_card: true, .. }
        ) {
            self.write(&view::reply(reply, self.look()));
        }
    }

    fn look(&self) -> Look {
        Look {
            style: self.style,
            now: now(),
            hears_typing: true,
            pictures: false,
        }
    }

    fn write(&self, pages: &[Page]) {
        let state = &mut *self.state();
        for page in pages {
            // A running round's buttons would come between the player and the board.
            let offered = page
                .buttons
                .iter()
                .filter(|_| page.tone != view::Tone::Live);
            let offers = offered.map(|button| self.offer(button));
            let lines = [page.text(self.style)].into_iter().chain(offers);
            state
                .text
                .extend(lines.map(|line| line + "\n").chain(["\n".to_owned()]));
        }
        if let (Some(printer), true) = (
            &mut state.printer,
            state.at_prompt && !state.text.is_empty(),
        ) {
            printer(std::mem::take(&mut state.text));
        }
    }

    fn offer(&self, button: &Button) -> String {
        let line = if button.label == PLAY_AGAIN {
            AGAIN.to_owned()
        } else {
            format!("/{}", button.line)
        };
        format!("{}: {}", button.label, self.style.code(&line))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Screen for Console {
    fn show(&self, round: Arc<Round>, news: News) {
        let mut state = self.state();
        let unasked = matches!(news, News::Resumed) && state.printer.is_none();
        match news {
            News::Started => state.feed = Feed::default(),
            News::Resumed => state.feed.push(round.latest.clone()),
            News::Played(verdicts) => state.feed.push(verdicts),
            News::Flooded => state.feed.flooded = true,
            News::Forgot(user) => state.feed.forget(user),
        }
        let feed = state.feed.clone();
        state.feed.mark_shown(&feed);
        if let (Some(reporter), Some(_)) = (&state.reporter, &round.ending) {
            let _ = reporter.send(Report::Closed(round.id));
        }
        drop(state);
        if !unasked {
            self.write(&[view::card(&round, &feed, self.look())]);
        }
    }

    fn react(&self, _: MessageId, _: Mark) {}

    fn say(&self, mistake: Mistake) {
        self.reply(&Reply::Mistake(mistake));
    }

    fn close(&self) {
        self.state().reporter = None;
    }
}
