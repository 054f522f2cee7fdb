//! Pages as Discord's JSON. Every write goes through here, and so has pings switched off.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use crate::{
    cards::{Button, Card, Field, Form, Menu, Tone},
    ids::RoundId,
};

const PICTURE_NAME: &str = "board.png";
const ROUND_SIGN: char = '@';
/// The box of a form that only shows something.
pub(super) const REFERENCE: &str = "reference";
const BUTTONS_IN_A_ROW: usize = 5;

pub(super) struct Payload {
    pub(super) body: Value,
    pub(super) files: Vec<CreateAttachment>,
}

impl Payload {
    /// Names every part, even an empty one, so that an edit leaves nothing of the old message.
    pub(super) async fn new(page: Card, embed: bool) -> Self {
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
    pub(super) fn without_files(page: &Card, embed: bool, has_picture: bool) -> Self {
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

    /// Has Discord drop a repeat of a send with this key, even after a restart.
    pub(super) fn once(self, key: impl Hash) -> Self {
        let mut nonce = DefaultHasher::new();
        key.hash(&mut nonce);
        self.with("nonce", format!("{:x}", nonce.finish()))
            .with("enforce_nonce", true)
    }

    pub(super) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.body[key] = value.into();
        self
    }
}

fn embed_of(page: &Card, has_picture: bool) -> Value {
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
    json!({
        "type": 2,
        "style": if index == 0 { PRIMARY } else { SECONDARY },
        "label": button.label,
        "custom_id": custom_id(&button.line, button.round),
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
        "custom_id": custom_id(&format!("menu{index}"), Some(menu.round)),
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

fn custom_id(line: &str, round: Option<RoundId>) -> String {
    round.map_or(line.to_owned(), |round| {
        format!("{line}{ROUND_SIGN}{}", round.0)
    })
}

pub(super) fn form_of(form: Form, round: Option<RoundId>) -> Payload {
    const LINE: u8 = 1;
    const LINES: u8 = 2;
    // A form can show text only in a box.
    let reference = form.reference.map(|(label, text)| json!({
        "type": 4, "custom_id": REFERENCE, "style": LINES, "label": label, "value": text, "required": false,
    }));
    let input = |field: Field| {
        json!({
            "type": 4, "custom_id": field.option, "style": if field.has_lines { LINES } else { LINE },
            "label": field.label, "required": field.is_required, "max_length": field.longest,
        })
    };
    let boxes = reference
        .into_iter()
        .chain(form.fields.into_iter().map(input));
    let rows: Vec<Value> = boxes.map(|part| row(vec![part])).collect();
    Payload::json(
        json!({"custom_id": custom_id(&form.line, round), "title": form.title, "components": rows}),
    )
}
