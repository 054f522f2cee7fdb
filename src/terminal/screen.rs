//! Cards and replies as text, held back until it is the right moment to print them.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{AGAIN, markdown};
use crate::{
    bot::{Link, Reporter, Screen},
    cards::{Button, Card, Languages, Reply, ReplyKind, Tone, Viewer, markup::code},
    ids::{MessageId, RoundId},
    play::Mark,
    services::{now, skew},
    session::{CardEvent, CardUpdate, Erasure, Feed, Notice, SessionView},
};

/// Prints above the prompt, without disturbing what is being typed.
pub(super) type Printer = Box<dyn FnMut(String) + Send>;

pub(super) struct Console {
    colour: bool,
    languages: &'static Languages,
    link: Link,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    text: String,
    /// The round whose verdicts the feed holds.
    round: Option<RoundId>,
    feed: Feed,
    reporter: Option<Reporter>,
    /// Prints text that no line asked for, such as a timer's. A pipe has no printer.
    printer: Option<Printer>,
    at_prompt: bool,
}

impl Console {
    pub(super) fn new(colour: bool, languages: &'static Languages) -> Self {
        Self {
            colour,
            languages,
            link: Link::local(),
            state: Mutex::default(),
        }
    }

    pub(super) fn viewer(&self) -> Viewer {
        Viewer {
            skew: skew(),
            ..Viewer::terminal(now()).among(self.languages)
        }
    }

    pub(super) fn reporting_to(self: Arc<Self>, reporter: Reporter) -> Arc<Self> {
        self.state.lock().reporter = Some(reporter);
        self
    }

    pub(super) fn print_with(&self, printer: Printer) {
        self.state.lock().printer = Some(printer);
    }

    /// Holds text back until [`Self::take_text`] is called.
    pub(super) fn hold(&self) {
        self.state.lock().at_prompt = false;
    }

    /// Stops holding text back, so that a timer's text can be printed at once.
    pub(super) fn release(&self) {
        self.state.lock().at_prompt = true;
        self.write(&[]);
    }

    pub(super) fn has_text(&self) -> bool {
        !self.state.lock().text.is_empty()
    }

    pub(super) fn take_text(&self) -> String {
        std::mem::take(&mut self.state.lock().text)
    }

    /// Writes a reply, leaving out what the round's card has said already.
    pub(super) fn reply(&self, reply: &Reply) {
        if matches!(
            reply.kind,
            ReplyKind::Private | ReplyKind::Public | ReplyKind::InPlace
        ) {
            self.write(&reply.cards);
        }
    }

    pub(super) fn text_of(&self, page: &Card) -> String {
        // A running round's buttons would come between the player and the board.
        let offered = page.buttons.iter().filter(|_| page.tone != Tone::Live);
        let lines: Vec<String> = [page.text()]
            .into_iter()
            .chain(offered.map(offer))
            .collect();
        markdown::render(&lines.join("\n"), self.colour) + "\n\n"
    }

    fn write(&self, cards: &[Card]) {
        let state = &mut *self.state.lock();
        state
            .text
            .extend(cards.iter().map(|page| self.text_of(page)));
        if let Some(printer) = &mut state.printer
            && state.at_prompt
            && !state.text.is_empty()
        {
            printer(std::mem::take(&mut state.text));
        }
    }
}

fn offer(button: &Button) -> String {
    let line = if button.repeats {
        AGAIN.to_owned()
    } else {
        format!("/{}", button.line)
    };
    format!("{}: {}", button.label, code(&line))
}

impl Screen for Console {
    fn link(&self) -> &Link {
        &self.link
    }

    fn show(&self, view: Arc<SessionView>, update: CardUpdate) {
        let mut state = self.state.lock();
        let is_wanted = match update {
            CardUpdate::Started | CardUpdate::Played(_) => true,
            CardUpdate::Resumed(_) => state.printer.is_some(),
            CardUpdate::Retimed | CardUpdate::Forgot(_) | CardUpdate::Removed(_) => false,
        };
        if state.round.replace(view.info.id) != Some(view.info.id) {
            state.feed = Feed::default();
        }
        state.feed.apply_update(update);
        let feed = state.feed.clone();
        state.feed.mark_shown(&feed);
        if let Some(reporter) = state.reporter.as_ref().filter(|_| view.is_over()) {
            reporter.report(CardEvent::Closed(view.info.id));
        }
        drop(state);
        if is_wanted {
            self.write(&[view.draw(&feed, self.viewer())]);
        }
    }

    /// Ignores notices: the log, which is on the same screen, reports the database's trouble.
    fn notice(&self, _: Notice) {}

    fn react(&self, _: MessageId, _: Mark) {}

    fn say(&self, reply: Reply) {
        self.reply(&reply);
    }

    fn forget(&self, _: Erasure) {}

    async fn close(&self) {}
}
