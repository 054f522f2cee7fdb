//! What the bot needs in a channel, and what it can do without.

use serenity::all::{ApplicationId, ChannelType, Permissions};

use crate::{play::Abilities, session::Permission};

const REACT: Permissions = Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
const REQUESTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(REACT);

/// Serenity has no name for this one.
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);

/// The permissions to moderate or to manage, which no prize may bring.
pub(super) const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::VIEW_GUILD_INSIGHTS)
    .union(Permissions::VIEW_CREATOR_MONETIZATION_ANALYTICS)
    .union(PIN_MESSAGES);

/// The channels that take messages themselves. Forums and media channels hold only threads.
pub(super) const MESSAGE_CHANNELS: [ChannelType; 4] = [
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Voice,
    ChannelType::Stage,
];

pub(super) fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        REQUESTED.bits()
    )
}

pub(super) fn abilities(granted: Permissions, hear: bool) -> Abilities {
    Abilities {
        embed: granted.embed_links(),
        attach: granted.attach_files(),
        react: granted.contains(REACT),
        hear,
    }
}

pub(super) fn is_thread(kind: ChannelType) -> bool {
    matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    )
}

/// The first permission that the bot lacks in order to run a round in such a channel.
pub(super) fn first_missing(granted: Permissions, kind: ChannelType) -> Option<Permission> {
    let is_voice = matches!(kind, ChannelType::Voice | ChannelType::Stage);
    let missing = [
        (!granted.view_channel(), Permission::View),
        (is_voice && !granted.connect(), Permission::Connect),
        (
            is_thread(kind) && !granted.send_messages_in_threads(),
            Permission::SendInThreads,
        ),
        (
            !is_thread(kind) && !granted.send_messages(),
            Permission::Send,
        ),
    ];
    missing
        .into_iter()
        .find_map(|(is_missing, permission)| is_missing.then_some(permission))
}
