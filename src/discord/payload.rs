//! Pages as Discord's JSON. Every write goes through here, and so has pings switched off.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use super::wire;
use crate::play::{Button, Look, Page, RoundId, Tone, say};

const PICTURE_NAME: &str = "board.png";
const ROUND_SIGN: char = '@';

pub(super) struct Payload {
    pub(super) body: Value,
    pub(super) files: Vec<CreateAttachment>,
}

impl Payload {
    /// Names every part, even an empty one, so that an edit leaves nothing of the old message.
    pub(super) async fn new(page: Page, embed: bool) -> Self {
        let png = match page.picture.clone() {
            Some(picture) => tokio::task::spawn_blocking(move || picture.drawing.png())
                .await
                .ok()
                .flatten(),
            None => None,
        };
        let attachments = page.picture.as_ref().filter(|_| png.is_some()).map(
            |picture| json!({"id": "0", "filename": PICTURE_NAME, "description": picture.alt_text}),
        );
        let embeds = (embed && !page.title.is_empty()).then(|| embed_of(&page, png.is_some()));
        let buttons: Vec<Value> = page.buttons.iter().enumerate().map(button_of).collect();
        let rows = (!buttons.is_empty()).then(|| json!({"type": 1, "components": buttons}));
        let body = json!({
            "content": if embeds.is_some() { String::new() } else { page.text() },
            "embeds": Vec::from_iter(embeds),
            "components": Vec::from_iter(rows),
            "attachments": Vec::from_iter(attachments),
            "allowed_mentions": {"parse": []},
        });
        let files = Vec::from_iter(png.map(|png| CreateAttachment::bytes(png, PICTURE_NAME)));
        Self { body, files }
    }

    pub(super) fn json(body: Value) -> Self {
        Self {
            body,
            files: Vec::new(),
        }
    }

    pub(super) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.body[key] = value.into();
        self
    }
}

fn embed_of(page: &Page, has_picture: bool) -> Value {
    let colour = match page.tone {
        Tone::Live => 0x5865f2,
        Tone::Won => 0x3ba55d,
        Tone::Lost => 0xd83c3e,
        Tone::Neutral => 0x80848e,
    };
    let mut embed = json!({"title": page.title, "description": page.body, "color": colour});
    if has_picture {
        embed["image"] = json!({"url": format!("attachment://{PICTURE_NAME}")});
    }
    embed
}

fn button_of((index, button): (usize, &Button)) -> Value {
    const PRIMARY: u8 = 1;
    const SECONDARY: u8 = 2;
    let round = button
        .round
        .map(|round| format!("{ROUND_SIGN}{}", round.0))
        .unwrap_or_default();
    json!({
        "type": 2,
        "style": if index == 0 { PRIMARY } else { SECONDARY },
        "label": button.label,
        "custom_id": format!("{}{round}", button.line),
    })
}

/// The command line and the round in a button's `custom_id`. Old cards keep their buttons for
/// ever, so this form must stay readable.
pub(super) fn read_custom_id(custom_id: &str) -> (&str, Option<RoundId>) {
    match custom_id.split_once(ROUND_SIGN) {
        Some((line, round)) => (line, Some(RoundId(round.parse().unwrap_or_default()))),
        None => (custom_id, None),
    }
}

/// The round whose card this message of the bot's is.
pub(super) fn round_of(message: &wire::Message) -> Option<RoundId> {
    let mut parts = message.components.iter().flat_map(|row| &row.components);
    parts.find_map(|part| read_custom_id(part.custom_id.as_ref()?).1)
}

/// The form that the Guess button opens.
pub(super) fn guess_form(custom_id: &str, look: Look) -> Payload {
    let input = json!({
        "type": 4, "custom_id": "text", "style": 1, "label": say!(look, form_guess_label), "required": true,
    });
    let row = json!({"type": 1, "components": [input]});
    Payload::json(
        json!({"custom_id": custom_id, "title": say!(look, form_guess_title), "components": [row]}),
    )
}
