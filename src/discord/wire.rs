//! The few fields that the bot reads of what Discord sends. Serenity's full models refuse a whole
//! event over any part that they do not know, such as another bot's new kind of button.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, GuildId, InteractionContext,
    InteractionId, InteractionType, MessageFlags, MessageId, MessageType, Permissions, RoleId,
    UserId,
};

use super::{
    custom_id,
    permissions::{MESSAGE_CHANNELS, POWERS},
};
use crate::{
    cards::Viewer,
    ids::{self, RoundId, ServerId, SessionKey},
    play::{Home, Place, Player},
    session::{self, Audience, Origin},
    settings,
};

#[derive(Deserialize)]
pub(super) struct WithId<Id> {
    pub(super) id: Id,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub(super) id: UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    pub(super) bot: bool,
}

#[derive(Default, Deserialize)]
pub(super) struct Member {
    pub(super) user: Option<User>,
    nick: Option<String>,
    pub(super) permissions: Option<Permissions>,
    #[serde(default)]
    roles: Vec<RoleId>,
}

impl Member {
    pub(super) fn role_ids(&self) -> Vec<ids::RoleId> {
        self.roles
            .iter()
            .map(|&role| ids::RoleId(role.into()))
            .collect()
    }
}

#[derive(Deserialize)]
pub(super) struct Role {
    id: RoleId,
    position: i64,
    /// As text, since serenity would drop the bits that it does not know.
    permissions: String,
    managed: bool,
    mentionable: bool,
}

impl Role {
    pub(super) fn read(&self, server: Option<GuildId>) -> settings::Role {
        let granted = Permissions::from_bits_retain(self.permissions.parse().unwrap_or(u64::MAX));
        settings::Role {
            id: ids::RoleId(self.id.into()),
            position: self.position,
            is_everyone: server.is_some_and(|server| server.get() == self.id.get()),
            is_managed: self.managed,
            is_mentionable: self.mentionable,
            is_powerful: granted.intersects(POWERS),
            manages_roles: granted.administrator() || granted.manage_roles(),
        }
    }
}

impl User {
    pub(super) fn player(&self, member: Option<&Member>) -> Player {
        let name = member
            .and_then(|member| member.nick.as_ref())
            .or(self.global_name.as_ref());
        Player::new(
            ids::UserId(self.id.into()),
            name.unwrap_or(&self.username).clone(),
        )
    }

    /// The place of a channel that the bot is in. With no server, it is this user's DM.
    pub(super) fn place(&self, channel: ChannelId, server: Option<GuildId>) -> Place {
        let home = match server {
            Some(server) => Home::Server(ServerId(server.into())),
            None => Home::Direct(ids::UserId(self.id.into())),
        };
        Place {
            session: SessionKey(channel.into()),
            home,
        }
    }
}

/// A row, or one of the buttons, menus and text boxes in it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Component {
    pub(super) custom_id: Option<String>,
    pub(super) value: Option<String>,
    pub(super) components: Vec<Component>,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub(super) id: MessageId,
    pub(super) channel_id: ChannelId,
    pub(super) guild_id: Option<GuildId>,
    pub(super) author: User,
    pub(super) member: Option<Member>,
    #[serde(rename = "type")]
    kind: MessageType,
    webhook_id: Option<IgnoredAny>,
    flags: Option<MessageFlags>,
    pub(super) edited_timestamp: Option<IgnoredAny>,
    referenced_message: Option<WithAuthor>,
    #[serde(default)]
    pub(super) content: String,
    #[serde(default)]
    components: Vec<Component>,
    #[serde(default)]
    attachments: Vec<IgnoredAny>,
    #[serde(default)]
    embeds: Vec<Embed>,
}

#[derive(Deserialize)]
struct Embed {
    image: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct WithAuthor {
    author: WithId<UserId>,
}

/// What tells whether a message is one of the bot's cards, and which.
#[derive(Clone, Debug, Default)]
pub(super) struct MessageSummary {
    pub(super) id: ids::MessageId,
    /// The round that its buttons are bound to, if it is the bot's.
    pub(super) round: Option<RoundId>,
    /// The `custom_id` of its first button, if it is the bot's.
    pub(super) first_button: Option<String>,
}

impl Message {
    pub(super) fn summary(&self, bot: ApplicationId) -> MessageSummary {
        let is_own = self.author.id.get() == bot.get();
        let rows = self.components.iter().filter(|_| is_own);
        let mut custom_ids = rows
            .flat_map(|row| &row.components)
            .filter_map(|part| part.custom_id.as_ref());
        MessageSummary {
            id: self.id(),
            first_button: custom_ids.clone().next().cloned(),
            round: custom_ids.find_map(|id| custom_id::decode(id).1),
        }
    }

    /// The message as a session hears it. `None` unless a person wrote it, and it has text.
    pub(super) fn typed(
        &self,
        bot: ApplicationId,
        origin: Origin,
        viewer: Viewer,
    ) -> Option<session::Message> {
        if !self.is_by_a_person() {
            return None;
        }
        // Without the Message Content intent, a message that mentions the bot still arrives.
        let text = self
            .content
            .replace(&format!("<@{bot}>"), " ")
            .replace(&format!("<@!{bot}>"), " ");
        let audience = match text == self.content {
            _ if self.edited_timestamp.is_some() => Audience::Aside,
            false => Audience::Bot,
            true if self.replies_to_another(bot.get()) => Audience::Aside,
            true => Audience::Everyone,
        };
        Some(session::Message {
            player: self.author.player(self.member.as_ref()),
            text,
            id: self.id(),
            origin,
            audience,
            viewer,
        })
    }

    /// Whether this replies to somebody other than the bot or its own author. A reply to a deleted
    /// message counts as one.
    fn replies_to_another(&self, bot: u64) -> bool {
        let author = self
            .referenced_message
            .as_ref()
            .map(|message| message.author.id.get());
        self.kind == MessageType::InlineReply
            && author != Some(bot)
            && author != Some(self.author.id.get())
    }

    pub(super) fn id(&self) -> ids::MessageId {
        ids::MessageId(self.id.into())
    }

    pub(super) fn has_embed(&self) -> bool {
        !self.embeds.is_empty()
    }

    pub(super) fn has_picture(&self) -> bool {
        !self.attachments.is_empty() || self.embeds.iter().any(|embed| embed.image.is_some())
    }

    pub(super) fn is_private(&self) -> bool {
        self.flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    fn is_by_a_person(&self) -> bool {
        let is_written = matches!(self.kind, MessageType::Regular | MessageType::InlineReply);
        is_written && !self.author.bot && self.webhook_id.is_none()
    }
}

#[derive(Deserialize)]
pub(super) struct Deletion {
    pub(super) channel_id: ChannelId,
    pub(super) id: Option<MessageId>,
    #[serde(default)]
    pub(super) ids: Vec<MessageId>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub(super) id: ChannelId,
    #[serde(rename = "type")]
    pub(super) kind: ChannelType,
    pub(super) guild_id: Option<GuildId>,
    pub(super) parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub(super) struct Server {
    pub(super) id: GuildId,
    #[serde(default)]
    pub(super) unavailable: bool,
    pub(super) channels: Option<Vec<WithId<ChannelId>>>,
}

#[derive(Deserialize)]
pub(super) struct Ready {
    pub(super) session_id: String,
    pub(super) resume_gateway_url: String,
    pub(super) guilds: Vec<WithId<GuildId>>,
}

#[derive(Deserialize)]
pub(super) struct InteractionCreate {
    pub(super) id: InteractionId,
    pub(super) token: String,
    #[serde(rename = "type")]
    pub(super) kind: InteractionType,
    pub(super) data: InteractionData,
    /// The older of two fields for the channel. Either may be missing.
    channel_id: Option<ChannelId>,
    pub(super) channel: Option<Channel>,
    pub(super) guild_id: Option<GuildId>,
    pub(super) member: Option<Member>,
    pub(super) user: Option<User>,
    /// The message that the pressed button or menu is on.
    pub(super) message: Option<Message>,
    /// The player's locale, rather than the server's.
    #[serde(default)]
    pub(super) locale: String,
    pub(super) app_permissions: Option<Permissions>,
    pub(super) context: Option<InteractionContext>,
    /// The installs that allow this interaction, keyed by installation context.
    pub(super) authorizing_integration_owners: Option<BTreeMap<String, IgnoredAny>>,
}

impl InteractionCreate {
    pub(super) fn channel_id(&self) -> Option<ChannelId> {
        self.channel
            .as_ref()
            .map(|channel| channel.id)
            .or(self.channel_id)
    }
}

/// A command, one of its options, a button or a form.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct InteractionData {
    pub(super) name: String,
    #[serde(rename = "type")]
    pub(super) kind: Option<CommandOptionType>,
    pub(super) value: Option<Value>,
    pub(super) focused: bool,
    pub(super) options: Vec<InteractionData>,
    pub(super) resolved: Resolved,
    pub(super) custom_id: String,
    /// What was chosen in a menu.
    pub(super) values: Vec<String>,
    pub(super) components: Vec<Component>,
}

/// What the IDs among a command's options stand for.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Resolved {
    pub(super) channels: BTreeMap<String, Channel>,
    users: BTreeMap<String, User>,
    members: BTreeMap<String, Member>,
    roles: BTreeMap<String, Role>,
}

impl Resolved {
    pub(super) fn message_channels(&self) -> Vec<ids::ChannelId> {
        let channels = self.channels.values();
        channels
            .filter(|channel| MESSAGE_CHANNELS.contains(&channel.kind))
            .map(|channel| ids::ChannelId(channel.id.into()))
            .collect()
    }

    pub(super) fn roles(&self, server: Option<GuildId>) -> Vec<settings::Role> {
        self.roles.values().map(|role| role.read(server)).collect()
    }

    pub(super) fn bots(&self) -> Vec<ids::UserId> {
        self.users
            .values()
            .filter(|user| user.bot)
            .map(|user| ids::UserId(user.id.into()))
            .collect()
    }

    pub(super) fn players(&self) -> Vec<Player> {
        self.users
            .iter()
            .map(|(id, user)| user.player(self.members.get(id)))
            .collect()
    }
}
