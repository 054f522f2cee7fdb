//! Carrying out the requests that a channel's state machine makes.

use std::{cmp::Reverse, time::Duration};

use serenity::{
    all::MessageFlags,
    http::{LightMethod, Route},
};

use super::machine::{
    ApiRequest, Completion, EditHandle, PictureUse, Remark, Urgency, Write, WriteRoute, Written,
};
use crate::{
    discord::{
        Application,
        payload::{MessageBody, snowflake},
        rest::{RequestError, nonce},
        wire,
    },
    ids::MessageId,
    play::Place,
    services::now,
};

const SILENT: MessageFlags = MessageFlags::SUPPRESS_NOTIFICATIONS;

pub(super) async fn send(app: &Application, place: Place, request: ApiRequest) -> Completion {
    match request {
        ApiRequest::Write(write) => {
            let (body, picture) = draw(app, place, &write).await;
            let result = write_card(app, place, &write, body).await;
            match (&result, write.urgency) {
                (Err(error), _) => {
                    tracing::warn!(channel = place.session.0.abs(), %error, "a card was not written");
                }
                (
                    Ok(_),
                    Urgency::Verdict {
                        since: Reverse(since),
                    },
                ) => {
                    let seconds = (now() - since) as f64 / 1000.0;
                    metrics::histogram!("wordfiend_verdict_delay_seconds").record(seconds);
                }
                (Ok(_), _) => {}
            }
            Completion::Write(write, picture, result)
        }
        ApiRequest::Search(key) => {
            Completion::Search(key, app.latest_messages(snowflake(place.session.0)).await)
        }
        ApiRequest::Delete(key, duplicate) => {
            let route = match &duplicate.handle {
                Some(handle) => handle_route(handle),
                None => message_route(place, duplicate.message),
            };
            let result = app.rest.call(LightMethod::Delete, route, None).await;
            Completion::Delete(key, duplicate, result.map(|response| response.reset_after))
        }
        ApiRequest::Remark(remark) => {
            let result = send_remark(app, place, &remark).await;
            Completion::Remark(remark, result)
        }
    }
}

/// A picture is uploaded once for each message, and kept by the edits after that.
async fn draw(app: &Application, place: Place, write: &Write) -> (MessageBody, PictureUse) {
    let page = write.content.page(app.viewer(place, write.abilities));
    let picture = match page.alt_text() {
        None => PictureUse::None,
        alt_text if alt_text == write.picture => {
            let body = MessageBody::keeping_picture(&page, write.abilities.embed);
            return (body, PictureUse::Kept);
        }
        Some(alt_text) => PictureUse::Uploaded(alt_text),
    };
    (MessageBody::new(page, write.abilities.embed).await, picture)
}

async fn write_card(
    app: &Application,
    place: Place,
    write: &Write,
    body: MessageBody,
) -> Result<Written, RequestError> {
    use LightMethod::{Patch, Post};
    let (method, route, payload) = match &write.route {
        WriteRoute::EditByToken(handle) => (Patch, handle_route(handle), body.edit_by_token()),
        WriteRoute::Edit(message) => (Patch, message_route(place, *message), body.edit()),
        WriteRoute::FollowUp(token) => (Post, token.take_follow_up_route(), body.follow_up(SILENT)),
        WriteRoute::Send => {
            let [card, replaced] = write.nonce_key();
            let nonce = nonce::of([place.session.0, card, replaced]);
            (Post, channel_route(place), body.create(nonce, SILENT))
        }
    };
    let response = app.rest.call(method, route, Some(&payload)).await?;
    let message = match response.read::<wire::WithId<serenity::all::MessageId>>() {
        Ok(written) => Some(MessageId(written.id.into())),
        Err(error) if write.route.is_post() => return Err(error),
        Err(_) => None,
    };
    Ok(Written {
        message,
        reset_after: response.reset_after,
    })
}

async fn send_remark(
    app: &Application,
    place: Place,
    remark: &Remark,
) -> Result<Duration, RequestError> {
    let flags = if remark.card.ping.is_some() {
        MessageFlags::empty()
    } else {
        SILENT
    };
    // A message does not say whether the bot may embed in its channel, but a DM always allows it.
    let body = MessageBody::new(remark.card.clone(), place.is_direct()).await;
    let payload = body.create(nonce::of([place.session.0, 0, remark.said_at]), flags);
    let sent = app
        .rest
        .call(LightMethod::Post, channel_route(place), Some(&payload));
    Ok(sent.await?.reset_after)
}

fn handle_route(handle: &EditHandle) -> Route<'_> {
    match handle {
        EditHandle::Original(token) => token.original_route(),
        EditHandle::FollowUp(token, message) => token.follow_up_route(*message),
    }
}

fn channel_route(place: Place) -> Route<'static> {
    Route::ChannelMessages {
        channel_id: snowflake(place.session.0),
    }
}

fn message_route(place: Place, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: snowflake(place.session.0),
        message_id: snowflake(message.0),
    }
}
