//! Reading slash commands, buttons and text boxes.

use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue as Value, Interaction, InteractionId, Member, ModalInteractionData,
    PartialChannel, Permissions, User,
};

use super::{payload::read_custom_id, permissions, place_of};
use crate::{
    bot::Request,
    command::{self, Command},
    mistake::Mistake,
    place::{Abilities, Caller, ChannelId, Place, Player, RoundId, UserId},
    view::GUESS_LINE,
};

pub(super) enum Wish {
    Request(Request),
    GuessBox { custom_id: String },
    Refused(Mistake),
}

/// Where, and how, an interaction is to be answered.
pub(super) struct Origin {
    pub(super) id: InteractionId,
    pub(super) token: String,
    pub(super) place: Place,
    pub(super) abilities: Abilities,
    pub(super) is_button: bool,
}

/// The parts that serenity's three kinds of interaction have in common.
struct Common<'a> {
    place: Place,
    user: &'a User,
    member: Option<&'a Member>,
    channel: Option<&'a PartialChannel>,
    granted: Option<Permissions>,
}

macro_rules! common {
    ($interaction:expr, $member:expr) => {
        Common {
            place: place_of(
                $interaction.channel_id,
                $interaction.guild_id,
                &$interaction.user,
            ),
            user: &$interaction.user,
            member: $member,
            channel: $interaction.channel.as_ref(),
            granted: $interaction.app_permissions,
        }
    };
}

pub(super) fn read(interaction: &Interaction) -> Option<(Origin, Wish)> {
    let (common, wish) = match interaction {
        Interaction::Command(slash) => {
            let common = common!(slash, slash.member.as_deref());
            let wish = common.wish(slash_command(&slash.data), None);
            (common, wish)
        }
        Interaction::Component(button) => {
            let common = common!(button, button.member.as_ref());
            let wish = match read_custom_id(&button.data.custom_id) {
                (GUESS_LINE, _) => Wish::GuessBox {
                    custom_id: button.data.custom_id.clone(),
                },
                (line, round) => common.wish(command::parse_line(line), round),
            };
            (common, wish)
        }
        Interaction::Modal(modal) => {
            let common = common!(modal, modal.member.as_ref());
            let (_, round) = read_custom_id(&modal.data.custom_id);
            let wish = common.wish(Ok(Command::Guess(box_text(&modal.data))), round);
            (common, wish)
        }
        _ => return None,
    };
    let origin = Origin {
        id: interaction.id(),
        token: interaction.token().to_owned(),
        place: common.place,
        abilities: permissions::abilities(common.granted()),
        is_button: matches!(interaction, Interaction::Component(_)),
    };
    Some((origin, wish))
}

impl Common<'_> {
    /// In a DM Discord reports few permissions, and enforces none.
    fn granted(&self) -> Permissions {
        self.granted
            .filter(|_| !self.place.is_direct())
            .unwrap_or(Permissions::all())
    }

    fn wish(&self, command: Result<Command, Mistake>, round: Option<RoundId>) -> Wish {
        let request = command.and_then(|command| self.request(command, round));
        request.map_or_else(Wish::Refused, Wish::Request)
    }

    fn request(&self, command: Command, round: Option<RoundId>) -> Result<Request, Mistake> {
        // Any other channel's parent is its category.
        let thread = self.channel.filter(|channel| {
            matches!(
                channel.kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        });
        if matches!(command, Command::Start(_)) {
            permissions::check_can_host(self.granted(), thread.is_some())?;
        }
        let rights = self
            .member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let caller = Caller {
            player: player(
                self.user,
                self.member.and_then(|member| member.nick.as_deref()),
            ),
            manages_messages: self.place.is_direct()
                || rights.administrator()
                || rights.manage_messages(),
            manages_server: rights.administrator() || rights.manage_guild(),
        };
        Ok(Request {
            caller,
            command,
            round,
            parent: thread
                .and_then(|thread| thread.parent_id)
                .map(|parent| ChannelId(parent.into())),
            abilities: permissions::abilities(self.granted()),
        })
    }
}

pub(super) fn player(user: &User, nickname: Option<&str>) -> Player {
    Player {
        id: UserId(user.id.into()),
        name: nickname.unwrap_or(user.display_name()).to_owned(),
    }
}

fn slash_command(data: &CommandData) -> Result<Command, Mistake> {
    match data.options.as_slice() {
        [
            CommandDataOption {
                name,
                value: Value::SubCommand(options),
                ..
            },
        ] => command::parse(&format!("{} {name}", data.name), pairs(options)),
        options => command::parse(&data.name, pairs(options)),
    }
}

fn pairs(options: &[CommandDataOption]) -> Vec<(String, String)> {
    let text = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Boolean(flag) => flag.to_string(),
        Value::User(user) => user.to_string(),
        Value::Channel(channel) => channel.to_string(),
        _ => String::new(),
    };
    options
        .iter()
        .map(|option| (option.name.clone(), text(&option.value)))
        .collect()
}

fn box_text(data: &ModalInteractionData) -> String {
    let mut parts = data.components.iter().flat_map(|row| &row.components);
    let text = parts.find_map(|part| match part {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    text.unwrap_or_default()
}
