//! What the whole table may see of a round. It holds no secret, so no card can leak one.

use super::{
    Feed,
    matches::{Match, MatchView},
    round::Round,
};
use crate::{
    cards::{Card, Form, FrontEnd, Tone, Viewer, fit, say},
    games::AnyView,
    ids::MessageId,
    play::{Abilities, GameView, Layout, Outcome, RoundInfo, Setup},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SessionView {
    pub(crate) frame: RoundInfo,
    pub(crate) card: Option<MessageId>,
    pub(crate) abilities: Abilities,
    subject: Subject,
    tone: Tone,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Round(AnyView),
    Match(MatchView),
}

impl SessionView {
    pub(super) fn of(round: &Round, setup: &Setup) -> Self {
        let tone = match round.game.record(&round.frame).map(|record| record.outcome) {
            _ if round.frame.ending.is_none() => Tone::Live,
            _ if round.frame.in_match.is_some() => Tone::Neutral,
            Some(Outcome::Won) => Tone::Won,
            Some(Outcome::Lost) => Tone::Lost,
            Some(Outcome::Drawn | Outcome::Undecided) | None => Tone::Neutral,
        };
        Self {
            frame: round.frame.clone(),
            card: round.card,
            abilities: round.abilities,
            subject: Subject::Round(round.game.view(&round.frame, setup)),
            tone,
        }
    }

    pub(super) fn of_match(bulletin: &Match) -> Self {
        Self {
            frame: bulletin.frame.clone(),
            card: bulletin.card,
            abilities: bulletin.abilities,
            subject: Subject::Match(bulletin.standings()),
            tone: if bulletin.frame.ends_at.is_some() {
                Tone::Live
            } else {
                Tone::Won
            },
        }
    }

    fn subject(&self) -> &dyn GameView {
        match &self.subject {
            Subject::Round(view) => view,
            Subject::Match(standings) => standings,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.frame.ending.is_some()
    }

    pub(crate) fn form(&self, viewer: Viewer) -> Form {
        self.subject().form(viewer)
    }

    pub(crate) fn page(&self, feed: &Feed, viewer: Viewer) -> Card {
        let viewer = Viewer {
            is_paused: feed.is_paused(),
            ..viewer.speaking(self.frame.language)
        };
        let mut layout = self.subject().layout(&self.frame, viewer);
        if let Some((round, rounds)) = self.frame.in_match {
            layout.title = say!(
                viewer,
                match_round_title,
                title = layout.title,
                round,
                rounds
            );
            // The rest would start another game.
            layout.buttons.retain(|button| button.round.is_some());
        }
        page_of(
            layout,
            feed.notices(self.is_over(), viewer),
            feed,
            self.tone,
            viewer,
        )
    }
}

/// Puts the notices and the latest verdicts between a layout's two parts.
pub(super) fn page_of(
    layout: Layout,
    mut middle: Vec<String>,
    feed: &Feed,
    tone: Tone,
    viewer: Viewer,
) -> Card {
    let room = fit::room_beside(layout.above.iter().chain(&middle).chain(&layout.below));
    middle.push(feed.render(layout.verdicts, room.saturating_sub(3), viewer));
    let verdicts = middle.join("\n").trim_end().to_owned();
    Card {
        title: layout.title,
        body: stack(
            [layout.above.join("\n"), verdicts, layout.below.join("\n")],
            viewer,
        ),
        tone,
        picture: layout.picture,
        buttons: layout.buttons,
        menus: layout.menus,
    }
}

fn stack(parts: [String; 3], viewer: Viewer) -> String {
    let mut body = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        // Discord sets a code block apart by itself.
        let set_apart = part.starts_with("```") && viewer.front_end == FrontEnd::Discord;
        let gap = if set_apart { "\n" } else { "\n\n" };
        body.extend([if body.is_empty() { "" } else { gap }, part]);
    }
    body
}
