//! Reading slash commands, buttons and forms.

use std::sync::Arc;

use serenity::all::{
    ChannelType, CommandOptionType, InteractionContext, InteractionId, InteractionType, Permissions,
};

use super::{
    Application,
    application::SERVER_INSTALL,
    custom_id, permissions,
    rest::InteractionToken,
    wire::{InteractionCreate, InteractionData, Member, Resolved},
};
use crate::{
    cards::{GUESS_LINE, Viewer},
    ids::{ChannelId, MessageId, RoundId, ServerId, SessionKey},
    play::{Abilities, Caller, Home, Invocation, Place, UnfinishedCommand},
    services::now,
    session::Request,
};

/// What a player's interaction asks the bot to do.
pub(super) enum Interaction {
    Request(Box<Request>, Invocation),
    /// Open the guess form. The outbox has what it shows, so this does not wait for the session.
    GuessForm,
    Autocomplete(UnfinishedCommand),
}

/// Where, and how, an interaction is to be answered.
pub(super) struct ResponseTarget {
    pub(super) id: InteractionId,
    pub(super) token: Arc<InteractionToken>,
    pub(super) place: Place,
    pub(super) abilities: Abilities,
    pub(super) viewer: Viewer,
    pub(super) pressed: Option<SourceMessage>,
}

/// The message that a button, or the button behind a form, is on.
#[derive(Clone, Copy)]
pub(super) struct SourceMessage {
    pub(super) message: MessageId,
    pub(super) is_private: bool,
    pub(super) is_menu: bool,
    pub(super) has_picture: bool,
    pub(super) round: Option<RoundId>,
}

/// Whether the bot only visits the channel: a player has installed the app, or a server has
/// installed its commands and no bot user.
fn is_visit(event: &InteractionCreate, is_member_of: impl Fn(ServerId) -> bool) -> bool {
    let owners = event.authorizing_integration_owners.as_ref();
    let is_user_install =
        owners.is_some_and(|owners| !owners.is_empty() && !owners.contains_key(SERVER_INSTALL));
    match (event.guild_id, event.context) {
        (Some(server), _) => is_user_install || !is_member_of(ServerId(server.into())),
        (None, Some(context)) => context != InteractionContext::BotDm,
        (None, None) => is_user_install,
    }
}

/// A visited channel has a session key of its own, so that a server that adds the bot later
/// inherits none of its games.
fn visited_place(channel: ChannelId) -> Place {
    Place {
        session: SessionKey(-channel.0),
        home: Home::Visited(channel),
    }
}

pub(super) fn read(
    event: &InteractionCreate,
    app: &Application,
    is_member_of: impl Fn(ServerId) -> bool,
) -> Option<(ResponseTarget, Interaction)> {
    let (member, channel_id) = (event.member.as_ref(), event.channel_id()?);
    let channel = ChannelId(channel_id.into());
    let user = member
        .and_then(|member| member.user.as_ref())
        .or(event.user.as_ref())?;
    let is_visit = is_visit(event, is_member_of);
    let place = match is_visit {
        true => visited_place(channel),
        false => user.place(channel_id, event.guild_id),
    };

    // In a DM Discord reports few permissions, and enforces none.
    let granted = event
        .app_permissions
        .filter(|_| event.guild_id.is_some())
        .unwrap_or(Permissions::all());
    let kind = event
        .channel
        .as_ref()
        .map_or(ChannelType::Text, |channel| channel.kind);
    let abilities =
        permissions::abilities(granted, !is_visit && kind != ChannelType::PrivateThread);
    let (line, round) = custom_id::decode(&event.data.custom_id);
    let target = ResponseTarget {
        id: event.id,
        token: Arc::new(InteractionToken::new(
            app.info.id,
            event.token.clone(),
            is_visit,
            now(),
        )),
        place,
        abilities,
        viewer: Viewer {
            wording: app
                .languages
                .of_locale(&event.locale)
                .unwrap_or(app.languages.usual()),
            ..app.viewer(place, abilities)
        },
        pressed: event.message.as_ref().map(|on| SourceMessage {
            message: on.id(),
            is_private: on.is_private(),
            has_picture: on.has_picture(),
            is_menu: !event.data.values.is_empty(),
            round,
        }),
    };
    let command = match event.kind {
        InteractionType::Command => {
            let (path, options) = path_and_options(&event.data);
            Invocation::Slash {
                path,
                options: option_values(options, &event.data.resolved),
            }
        }
        InteractionType::Autocomplete => {
            let (path, options) = path_and_options(&event.data);
            let focused = options.iter().find(|option| option.focused)?.name.clone();
            let options = option_values(options, &event.data.resolved);
            return Some((
                target,
                Interaction::Autocomplete(UnfinishedCommand {
                    path,
                    options,
                    focused,
                }),
            ));
        }
        InteractionType::Component if line == GUESS_LINE => {
            return Some((target, Interaction::GuessForm));
        }
        InteractionType::Component => {
            Invocation::line(event.data.values.first().map_or(line, String::as_str))
        }
        InteractionType::Modal => Invocation::Line {
            line: line.to_owned(),
            from_form: form_options(&event.data),
        },
        _ => return None,
    };

    let rights = member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    // Only a thread's parent is a channel; any other channel's is its category.
    let parent = event
        .channel
        .as_ref()
        .filter(|_| permissions::is_thread(kind))
        .and_then(|thread| thread.parent_id);
    let server = event
        .guild_id
        .map_or("@me".to_owned(), |server| server.to_string());
    let request = Request {
        caller: Caller {
            player: user.player(member),
            manages_messages: place.is_direct()
                || rights.administrator()
                || rights.manage_messages(),
            manages_server: rights.administrator() || rights.manage_guild(),
            manages_roles: rights.administrator() || rights.manage_roles(),
            manages_events: rights.administrator() || rights.manage_events(),
            roles: member.map(Member::role_ids).unwrap_or_default(),
        },
        id: Some(MessageId(event.id.into())),
        pressed: round,
        pressed_message: target.pressed.map(|pressed| pressed.message),
        mentioned: event.data.resolved.players(),
        bots: event.data.resolved.bots(),
        roles: event.data.resolved.roles(event.guild_id),
        message_channels: event.data.resolved.message_channels(),
        channel: parent.map_or(channel, |parent| ChannelId(parent.into())),
        address: Some(format!(
            "https://discord.com/channels/{server}/{}",
            channel.0
        )),
        in_dm: event.guild_id.is_none(),
        abilities,
        may_read_history: !is_visit && granted.read_message_history(),
        lacks: permissions::first_missing(granted, kind).filter(|_| !is_visit),
        viewer: target.viewer,
        event: None,
    };
    Some((target, Interaction::Request(Box::new(request), command)))
}

fn path_and_options(data: &InteractionData) -> (String, &[InteractionData]) {
    match data.options.as_slice() {
        [subcommand] if subcommand.value.is_none() => (
            format!("{} {}", data.name, subcommand.name),
            &subcommand.options,
        ),
        _ => (data.name.clone(), &data.options),
    }
}

fn option_values(options: &[InteractionData], resolved: &Resolved) -> Vec<(String, String)> {
    let text = |option: &InteractionData| {
        let value = option.value.clone().unwrap_or_default();
        let text = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        // A thread follows its parent, and a category is no place to play.
        match resolved
            .channels
            .get(&text)
            .filter(|_| option.kind == Some(CommandOptionType::Channel))
        {
            Some(channel) if channel.kind == ChannelType::Category => String::new(),
            Some(channel) if permissions::is_thread(channel.kind) => {
                channel.parent_id.unwrap_or(channel.id).to_string()
            }
            _ => text,
        }
    };
    options
        .iter()
        .map(|option| (option.name.clone(), text(option)))
        .collect()
}

fn form_options(data: &InteractionData) -> Vec<(String, String)> {
    let boxes = data.components.iter().flat_map(|row| &row.components);
    boxes
        .filter_map(|input| input.custom_id.clone().zip(input.value.clone()))
        .collect()
}
