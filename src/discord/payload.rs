//! Pages as Discord's JSON. Every write goes through here, and so has pings switched off.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use super::wire;
use crate::play::{Button, Form, Look, Menu, Page, RoundId, Tone, say};

const PICTURE_NAME: &str = "board.png";
const ROUND_SIGN: char = '@';
const BUTTONS_IN_A_ROW: usize = 5;

pub(super) struct Payload {
    pub(super) body: Value,
    pub(super) files: Vec<CreateAttachment>,
}

impl Payload {
    /// Names every part, even an empty one, so that an edit leaves nothing of the old message.
    pub(super) async fn new(page: Page, embed: bool) -> Self {
        let drawn = match page.picture.clone() {
            Some(picture) => tokio::task::spawn_blocking(move || {
                Some((picture.drawing.png()?, picture.alt_text))
            })
            .await
            .ok()
            .flatten(),
            None => None,
        };
        let attachments = drawn.iter().map(
            |(_, alt_text)| json!({"id": "0", "filename": PICTURE_NAME, "description": alt_text}),
        );
        let mut payload = Self::without_files(&page, embed, drawn.is_some())
            .with("attachments", Vec::from_iter(attachments));
        payload
            .files
            .extend(drawn.map(|(png, _)| CreateAttachment::bytes(png, PICTURE_NAME)));
        payload
    }

    /// As an edit, this keeps the picture that the message has.
    pub(super) fn without_files(page: &Page, embed: bool, has_picture: bool) -> Self {
        let embeds = (embed && !page.title.is_empty()).then(|| embed_of(page, has_picture));
        let buttons: Vec<Value> = page.buttons.iter().enumerate().map(button_of).collect();
        let menus = page
            .menus
            .iter()
            .enumerate()
            .map(|menu| vec![menu_of(menu)]);
        let rows = buttons
            .chunks(BUTTONS_IN_A_ROW)
            .map(<[Value]>::to_vec)
            .chain(menus)
            .map(row);
        Self::json(json!({
            "content": if embeds.is_some() { String::new() } else { page.text() },
            "embeds": Vec::from_iter(embeds),
            "components": Vec::from_iter(rows),
            "allowed_mentions": {"parse": []},
        }))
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

/// A choice's value is its command line.
fn menu_of((index, menu): (usize, &Menu)) -> Value {
    let options = menu
        .choices
        .iter()
        .map(|choice| json!({"label": choice.label, "value": choice.line}));
    json!({
        "type": 3,
        "custom_id": format!("menu{index}{ROUND_SIGN}{}", menu.round.0),
        "placeholder": menu.label,
        "options": Vec::from_iter(options),
    })
}

fn row(parts: Vec<Value>) -> Value {
    json!({"type": 1, "components": parts})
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
pub(super) fn guess_form(custom_id: &str, form: Form, look: Look) -> Payload {
    const LINE: u8 = 1;
    const LINES: u8 = 2;
    // A form can show text only in a box.
    let reference = form.reference.map(|(label, text)| json!({
        "type": 4, "custom_id": "reference", "style": LINES, "label": label, "value": text, "required": false,
    }));
    let style = if form.has_lines { LINES } else { LINE };
    let input = json!({"type": 4, "custom_id": "text", "style": style, "label": form.label, "required": true});
    let rows: Vec<Value> = reference
        .into_iter()
        .chain([input])
        .map(|part| row(vec![part]))
        .collect();
    Payload::json(
        json!({"custom_id": custom_id, "title": say!(look, form_guess_title), "components": rows}),
    )
}
