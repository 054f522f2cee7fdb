//! A live test of all that a round does in one channel. It touches only its own message, so it is
//! safe while the bot is serving.

use std::{num::NonZero, sync::Arc};

use backon::{ConstantBuilder, Retryable};
use serenity::{
    all::{ChannelId, MessageFlags, MessageId, ReactionType},
    http::{LightMethod, Route},
};
use tiny_skia::Point;

use super::{
    Application, gateway,
    payload::{MessageBody, Payload},
    rest::{ErrorKind, RequestError, Response, nonce},
    wire,
};
use crate::{
    cards::{
        Button, Card, Draw, Picture, Shape, Viewer,
        canvas::{Canvas, GREEN},
        say,
    },
    play::Mark,
    services::wall_time,
};

const MOST_RETRIES: usize = 6;

/// A step's name, and what it found or how to mend it.
type Finding = (&'static str, Result<String, String>);

pub(crate) async fn try_channel(app: &Application, channel: NonZero<u64>) -> Vec<Finding> {
    let connected = gateway::try_connecting(app).await;
    let connected = connected
        .map(|()| "connected".to_owned())
        .map_err(|error| error.to_string());
    let mut findings = vec![("gateway", connected)];
    let (channel_id, viewer) = (
        channel.into(),
        Viewer::discord(wall_time()).among(app.languages),
    );
    let mut card = test_card(viewer);
    let mut posted = post(app, channel_id, &card).await;
    if posted
        .as_ref()
        .is_err_and(|error| error.kind() == ErrorKind::Forbidden)
    {
        card.picture = None;
        posted = post(app, channel_id, &card).await;
    }
    let message = match posted {
        Ok(message) => message,
        Err(error) => {
            findings.push((
                "post",
                Err(advice(
                    &error,
                    "Send Messages, or in a thread Send Messages in Threads",
                )),
            ));
            return findings;
        }
    };
    let shown = |is_shown: bool, permission| {
        is_shown
            .then(|| "shown".to_owned())
            .ok_or(grant(permission))
    };
    findings.extend([
        ("post", Ok("sent, with its buttons".to_owned())),
        ("embed", shown(message.has_embed(), "Embed Links")),
        ("picture", shown(card.picture.is_some(), "Attach Files")),
    ]);
    card.body = say!(viewer, doctor_card_edited);
    let edit = MessageBody::keeping_picture(&card, message.has_embed()).edit();
    findings.extend(use_message(app, channel_id, message.id, &edit).await);
    findings
}

async fn use_message(
    app: &Application,
    channel_id: ChannelId,
    message_id: MessageId,
    edit: &Payload,
) -> [Finding; 4] {
    let call = async |method, route, payload, permission| {
        let sent = call_patiently(app, method, route, payload).await;
        sent.map(|_| "done".to_owned())
            .map_err(|error| advice(&error, permission))
    };
    let route = Route::ChannelMessage {
        channel_id,
        message_id,
    };
    let reaction = &ReactionType::Unicode(Mark::Hit.emoji().into()).as_data();
    let react = Route::ChannelMessageReactionMe {
        channel_id,
        message_id,
        reaction,
    };
    [
        (
            "edit",
            call(LightMethod::Patch, route, Some(edit), "View Channel").await,
        ),
        (
            "react",
            call(
                LightMethod::Put,
                react,
                None,
                "Add Reactions and Read Message History",
            )
            .await,
        ),
        (
            "history",
            find_in_history(app, channel_id, message_id).await,
        ),
        (
            "delete",
            call(LightMethod::Delete, route, None, "View Channel").await,
        ),
    ]
}

async fn post(
    app: &Application,
    channel_id: ChannelId,
    card: &Card,
) -> Result<wire::Message, RequestError> {
    let nonce = nonce::of([
        channel_id.into(),
        card.picture.is_some().into(),
        wall_time(),
    ]);
    let payload = MessageBody::new(card.clone(), true)
        .await
        .create(nonce, MessageFlags::SUPPRESS_NOTIFICATIONS);
    let route = Route::ChannelMessages { channel_id };
    call_patiently(app, LightMethod::Post, route, Some(&payload))
        .await?
        .read()
}

/// Waits out a rate limit, which a round in the same channel may have used up.
async fn call_patiently(
    app: &Application,
    method: LightMethod,
    route: Route<'_>,
    payload: Option<&Payload>,
) -> Result<Response, RequestError> {
    (|| app.rest.call(method, route, payload))
        .retry(ConstantBuilder::new().with_max_times(MOST_RETRIES))
        .when(|error| error.kind() == ErrorKind::RetryLater)
        .adjust(|error, pause| pause.map(|pause| pause.max(error.retry_after())))
        .await
}

/// Without the permission, Discord answers with an empty page and no error.
async fn find_in_history(
    app: &Application,
    channel: ChannelId,
    message: MessageId,
) -> Result<String, String> {
    const PERMISSION: &str = "Read Message History";
    let latest = app
        .messages(channel, None)
        .await
        .map_err(|error| advice(&error, PERMISSION))?;
    let has_card = latest.iter().any(|listed| listed.id == message);
    has_card
        .then(|| "it lists the card".to_owned())
        .ok_or(grant(PERMISSION))
}

fn advice(error: &RequestError, permission: &str) -> String {
    let advice = match error.kind() {
        ErrorKind::Forbidden => grant(permission),
        ErrorKind::ChannelClosed => format!(
            "invite the bot to that server, and {}",
            grant("View Channel")
        ),
        ErrorKind::ChannelGone => {
            "check the ID; with Developer Mode on, a channel's menu has Copy Channel ID".to_owned()
        }
        _ if error.is_transient() => "try again".to_owned(),
        _ => "try a text channel".to_owned(),
    };
    format!("{error}; {advice}")
}

fn grant(permission: &str) -> String {
    format!("grant the bot {permission} in that channel")
}

fn test_card(viewer: Viewer) -> Card {
    let picture = Picture {
        alt_text: say!(viewer, doctor_card_picture),
        shape: Shape::Thumbnail,
        drawing: Arc::new(Tick),
    };
    Card {
        picture: Some(picture),
        buttons: ["help", "profile"]
            .map(|line| Button::new(format!("/{line}"), line))
            .into(),
        ..Card::titled("wordfiend".to_owned(), say!(viewer, doctor_card))
    }
}

#[derive(Debug)]
struct Tick;

impl Draw for Tick {
    fn png(&self) -> Option<Vec<u8>> {
        let mut canvas = Canvas::new(Shape::Thumbnail, 160.0)?;
        canvas.write("✓", Point::from_xy(0.5, 0.5), 0.8, GREEN)?;
        canvas.png()
    }
}
