//! What the whole table may see of a round. It holds no secret, so no card can leak one.

use super::{Feed, round::Round};
use crate::{
    games::GameScene,
    play::{
        Abilities, Depict, Form, Frame, Front, Look, MessageId, Outcome, Page, Setup, Tone, fit,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) frame: Frame,
    pub(crate) card: Option<MessageId>,
    pub(crate) abilities: Abilities,
    game: GameScene,
    tone: Tone,
}

impl Scene {
    pub(super) fn of(round: &Round, setup: &Setup) -> Self {
        let tone = match round.frame.ending {
            None => Tone::Live,
            Some(ending) if !ending.has_result() => Tone::Neutral,
            Some(_) => match round.game.record(&round.frame).outcome {
                Outcome::Won => Tone::Won,
                Outcome::Lost => Tone::Lost,
                Outcome::Drawn => Tone::Neutral,
            },
        };
        Self {
            frame: round.frame.clone(),
            card: round.card,
            abilities: round.abilities,
            game: round.game.scene(&round.frame, setup),
            tone,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.frame.ending.is_some()
    }

    pub(crate) fn form(&self, look: Look) -> Form {
        self.game.form(look)
    }

    pub(crate) fn page(&self, feed: &Feed, look: Look) -> Page {
        let look = Look {
            is_paused: feed.is_paused(),
            ..look
        };
        let layout = self.game.layout(&self.frame, look);
        let mut middle = feed.notices(self.is_over(), look);
        let room = fit::room_beside(layout.above.iter().chain(&middle).chain(&layout.below));
        middle.push(feed.render(layout.verdicts, room.saturating_sub(3), look));
        let verdicts = middle.join("\n").trim_end().to_owned();
        Page {
            title: layout.title,
            body: stack(
                [layout.above.join("\n"), verdicts, layout.below.join("\n")],
                look,
            ),
            tone: self.tone,
            picture: layout.picture,
            buttons: layout.buttons,
            menus: layout.menus,
        }
    }
}

fn stack(parts: [String; 3], look: Look) -> String {
    let mut body = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        // Discord sets a code block apart by itself.
        let set_apart = part.starts_with("```") && look.front == Front::Discord;
        let gap = if set_apart { "\n" } else { "\n\n" };
        body.extend([if body.is_empty() { "" } else { gap }, part]);
    }
    body
}
