//! Pages and forms as request bodies. Every message is built here, and so pings nobody but its card's `ping`.

use std::num::NonZero;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateInputText, CreateInteractionResponse, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments, EditMessage, EditWebhookMessage,
    InputTextStyle, MessageFlags, Nonce, RoleId, UserId,
};

use super::custom_id;
use crate::{
    cards::{Button, Card, Field, Form, Menu, Ping, Shape, Tone},
    ids::RoundId,
};

const PICTURE_NAME: &str = "picture.png";
const BUTTONS_IN_A_ROW: usize = 5;
/// Discord's number for a component that is only text. Serenity has no builder for it.
const TEXT_DISPLAY: u8 = 10;

/// The body of a request.
pub(super) struct Payload {
    pub(super) json: Value,
    /// Kept beside the JSON, since serenity's builders give their files only to its own client.
    pub(super) file: Option<CreateAttachment>,
}

impl Payload {
    pub(super) fn new(builder: impl Serialize) -> Self {
        Self {
            // Only a map with keys that are not strings could fail, and no builder has one.
            json: serde_json::to_value(builder).unwrap_or_default(),
            file: None,
        }
    }
}

/// A page in Discord's terms, which can become the payload of any route that writes a message.
pub(super) struct MessageBody {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    mentions: CreateAllowedMentions,
    picture: Attachment,
}

enum Attachment {
    None,
    Upload(CreateAttachment),
    /// An edit leaves the message's picture as it is.
    Keep,
}

/// Fills in one of serenity's message builders, which have the same methods but share no trait. It
/// sets even the empty parts, so that an edit leaves nothing of the old message.
macro_rules! fill {
    ($builder:ty, $body:ident) => {
        <$builder>::new()
            .content($body.content)
            .embeds($body.embeds)
            .components($body.components)
            .allowed_mentions($body.mentions)
    };
}

impl MessageBody {
    /// Draws the page's picture, if it has one, on a blocking thread.
    pub(super) async fn new(page: Card, may_embed: bool) -> Self {
        let mut attachment = Attachment::None;
        if let Some(picture) = page.picture.clone()
            && let Ok(Some(png)) = tokio::task::spawn_blocking(move || picture.drawing.png()).await
        {
            let file = CreateAttachment::bytes(png, PICTURE_NAME);
            attachment = Attachment::Upload(file.description(picture.alt_text));
        }
        Self::with_attachment(&page, may_embed, attachment)
    }

    /// For an edit of a message that has the page's picture already.
    pub(super) fn keeping_picture(page: &Card, may_embed: bool) -> Self {
        Self::with_attachment(page, may_embed, Attachment::Keep)
    }

    fn with_attachment(page: &Card, may_embed: bool, picture: Attachment) -> Self {
        let (content, embeds) = match may_embed && !page.title.is_empty() {
            true => (page.banner.clone(), vec![embed(page, &picture)]),
            false => (page.text(), Vec::new()),
        };
        let buttons = Vec::from_iter(
            page.buttons
                .iter()
                .enumerate()
                .map(|(index, each)| button(each, index == page.main_button)),
        );
        let rows = buttons.chunks(BUTTONS_IN_A_ROW);
        let rows = rows.map(|row| CreateActionRow::Buttons(row.to_vec()));
        let menus = page.menus.iter().enumerate().map(select_menu);
        Self {
            content,
            embeds,
            components: rows.chain(menus).collect(),
            mentions: match page.ping {
                None => CreateAllowedMentions::new(),
                Some(Ping::User(user)) => {
                    CreateAllowedMentions::new().users([snowflake::<UserId>(user.0)])
                }
                Some(Ping::Role(role)) => {
                    CreateAllowedMentions::new().roles([snowflake::<RoleId>(role.0)])
                }
            },
            picture,
        }
    }

    /// A new message in a channel. Discord drops a repeat that has the same nonce.
    pub(super) fn create(self, nonce: Nonce, flags: MessageFlags) -> Payload {
        let message = fill!(CreateMessage, self).files(self.picture.upload());
        let message = message.nonce(nonce).enforce_nonce(true).flags(flags);
        self.picture.into_payload(message)
    }

    pub(super) fn edit(self) -> Payload {
        let mut edit = fill!(EditMessage, self);
        if let Some(attachments) = self.picture.replacement() {
            edit = edit.attachments(attachments);
        }
        self.picture.into_payload(edit)
    }

    /// An edit of an interaction's first response, or of one of its follow-ups.
    pub(super) fn edit_by_token(self) -> Payload {
        let mut edit = fill!(EditWebhookMessage, self);
        if let Some(attachments) = self.picture.replacement() {
            edit = edit.attachments(attachments);
        }
        self.picture.into_payload(edit)
    }

    pub(super) fn follow_up(self, flags: MessageFlags) -> Payload {
        let message = fill!(CreateInteractionResponseFollowup, self).files(self.picture.upload());
        self.picture.into_payload(message.flags(flags))
    }

    /// A first response that is a new message.
    pub(super) fn response(self, is_private: bool) -> Payload {
        let message = fill!(CreateInteractionResponseMessage, self).files(self.picture.upload());
        let response = CreateInteractionResponse::Message(message.ephemeral(is_private));
        self.picture.into_payload(response)
    }

    /// A first response that replaces the message that the button is on.
    pub(super) fn update_response(self) -> Payload {
        let message = fill!(CreateInteractionResponseMessage, self).files(self.picture.upload());
        let keeps_picture = matches!(self.picture, Attachment::Keep);
        let response = CreateInteractionResponse::UpdateMessage(message);
        let mut payload = self.picture.into_payload(response);
        // This builder always lists `attachments`, and an empty list would remove the picture.
        if keeps_picture && let Some(Value::Object(data)) = payload.json.get_mut("data") {
            data.remove("attachments");
        }
        payload
    }
}

impl Attachment {
    fn upload(&self) -> Option<CreateAttachment> {
        match self {
            Self::Upload(file) => Some(file.clone()),
            Self::None | Self::Keep => None,
        }
    }

    /// The attachments that an edit lists, or `None` if it leaves them alone.
    fn replacement(&self) -> Option<EditAttachments> {
        match self {
            Self::None => Some(EditAttachments::new()),
            Self::Upload(file) => Some(EditAttachments::new().add(file.clone())),
            Self::Keep => None,
        }
    }

    fn into_payload(self, builder: impl Serialize) -> Payload {
        let mut payload = Payload::new(builder);
        if let Self::Upload(file) = self {
            payload.file = Some(file);
        }
        payload
    }
}

fn embed(page: &Card, picture: &Attachment) -> CreateEmbed {
    let colour: u32 = match page.tone {
        Tone::Live => 0x5865f2,
        Tone::Won => 0x3ba55d,
        Tone::Lost => 0xd83c3e,
        Tone::Neutral => 0x80848e,
    };
    let embed = CreateEmbed::new().title(&page.title).colour(colour);
    let embed = embed.description(&page.body);
    match (picture, page.picture.as_ref().map(|picture| picture.shape)) {
        (Attachment::None, _) | (_, None) => embed,
        (_, Some(Shape::Thumbnail)) => embed.thumbnail(format!("attachment://{PICTURE_NAME}")),
        (_, Some(Shape::Wide)) => embed.attachment(PICTURE_NAME),
    }
}

fn button(button: &Button, is_main: bool) -> CreateButton {
    let style = if is_main {
        ButtonStyle::Primary
    } else {
        ButtonStyle::Secondary
    };
    CreateButton::new(custom_id::encode(&button.line, button.round))
        .style(style)
        .label(&button.label)
}

/// The value of each of the menu's options is its command line.
fn select_menu((index, menu): (usize, &Menu)) -> CreateActionRow {
    let option = |choice: &Button| CreateSelectMenuOption::new(&choice.label, &choice.line);
    let options = menu.choices.iter().map(option).collect();
    let id = custom_id::encode(&format!("menu{index}"), Some(menu.round));
    let select = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });
    CreateActionRow::SelectMenu(select.placeholder(&menu.label))
}

/// A first response that opens a form. The puzzle is text and not a filled-in box, since phones keep
/// the first values that they saw in a form's boxes.
pub(super) fn modal(form: Form, round: Option<RoundId>) -> Payload {
    let inputs = form.fields.into_iter().map(text_input);
    let modal = CreateModal::new(custom_id::encode(&form.line, round), form.title)
        .components(inputs.map(CreateActionRow::InputText).collect());
    let mut payload = Payload::new(CreateInteractionResponse::Modal(modal));
    if let Some(puzzle) = form.puzzle
        && let Some(Value::Array(components)) = payload.json.pointer_mut("/data/components")
    {
        components.insert(0, json!({"type": TEXT_DISPLAY, "content": puzzle}));
    }
    payload
}

fn text_input(field: Field) -> CreateInputText {
    let style = match field.has_lines {
        true => InputTextStyle::Paragraph,
        false => InputTextStyle::Short,
    };
    let input = CreateInputText::new(style, field.label, field.option)
        .required(field.is_required)
        .max_length(field.longest.try_into().unwrap_or(u16::MAX));
    field.value.into_iter().fold(input, CreateInputText::value)
}

/// Makes one of serenity's IDs without its constructors, which panic on 0.
pub(super) fn snowflake<Id: From<NonZero<u64>>>(number: i64) -> Id {
    NonZero::new(number.cast_unsigned())
        .unwrap_or(NonZero::<u64>::MIN)
        .into()
}
