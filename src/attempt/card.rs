//! An attempt's card, which can be drawn again with other verdicts.

use crate::{
    cards::{Card, Redraw, Tone, Viewer, fit, phone},
    play::Layout,
};

const SEPARATOR: &str = " · ";

#[derive(Debug)]
pub(crate) struct AttemptCard {
    pub(crate) layout: Layout,
    pub(crate) tone: Tone,
    pub(crate) viewer: Viewer,
}

impl AttemptCard {
    fn room(&self) -> usize {
        self.layout.characters_left()
    }
}

impl Redraw for AttemptCard {
    fn fitting(&self, verdicts: &[String]) -> usize {
        let (room, mut used) = (self.room(), 0);
        let fits = |verdict: &&String| {
            used += fit::size(verdict) + fit::size(SEPARATOR);
            used <= room
        };
        verdicts.iter().take_while(fits).count()
    }

    fn with_verdicts(&self, verdicts: &[String]) -> Card {
        let separator = if verdicts.len() > 3 { SEPARATOR } else { "\n" };
        let verdicts = fit::list(
            verdicts.iter().cloned(),
            separator,
            self.room(),
            self.viewer,
        );
        self.layout
            .clone()
            .into_card(self.tone, phone::PRIVATE_NOTE, self.viewer, |_| verdicts)
    }
}
