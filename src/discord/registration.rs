//! The declared commands, in the form that Discord registers.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, InstallationContext, InteractionContext, Permissions,
};

use crate::command::{COMMANDS, GROUPS, Kind, MANAGERS_ONLY, Opt, Spec};

pub(super) fn commands() -> Vec<Value> {
    let groups = GROUPS.iter().map(|(group, about)| {
        let subcommand = |spec: &Spec| {
            let mut subcommand = described(spec.subcommand_of(group)?, spec);
            subcommand["type"] = json!(CommandOptionType::SubCommand);
            Some(subcommand)
        };
        let options: Vec<Value> = COMMANDS.iter().filter_map(subcommand).collect();
        json!({"name": group, "description": about, "options": options})
    });
    let single = COMMANDS.iter().filter(|spec| !spec.path.contains(' '));
    let commands = groups.chain(single.map(|spec| described(spec.path, spec)));
    commands.map(installed).collect()
}

fn installed(mut command: Value) -> Value {
    command["contexts"] = json!([InteractionContext::Guild, InteractionContext::BotDm]);
    command["integration_types"] = json!([InstallationContext::Guild]);
    if command["name"] == MANAGERS_ONLY {
        command["contexts"] = json!([InteractionContext::Guild]);
        command["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
    }
    command
}

fn described(name: &str, spec: &Spec) -> Value {
    let options: Vec<Value> = spec.options.iter().map(option).collect();
    json!({"name": name, "description": spec.about, "options": options})
}

fn option(declared: &Opt) -> Value {
    let mut option = match declared.kind {
        Kind::Number { min, max } => {
            json!({"type": CommandOptionType::Integer, "min_value": min, "max_value": max})
        }
        Kind::Text { max } => json!({"type": CommandOptionType::String, "max_length": max}),
        Kind::User => json!({"type": CommandOptionType::User}),
        Kind::Channel => {
            use ChannelType::{Forum, News, Stage, Text, Voice};
            let kinds = [Text, News, Forum, Voice, Stage];
            json!({"type": CommandOptionType::Channel, "channel_types": kinds})
        }
        Kind::Flag => json!({"type": CommandOptionType::Boolean}),
        Kind::Choice(names) => {
            let choices = names
                .iter()
                .map(|name| json!({"name": name, "value": name}));
            json!({"type": CommandOptionType::String, "choices": choices.collect::<Vec<_>>()})
        }
    };
    option["name"] = declared.name.into();
    option["description"] = declared.about.into();
    option["required"] = declared.required.into();
    option
}

/// Every command, subcommand and option in a list of commands, such as `/hangman/start/length`.
pub(super) fn paths(commands: &Value) -> BTreeSet<String> {
    let entries = commands.as_array().into_iter().flatten();
    let with_children = |entry: &Value| {
        let name = entry["name"].as_str().unwrap_or_default();
        let below = paths(&entry["options"]).into_iter().chain([String::new()]);
        below
            .map(|path| format!("/{name}{path}"))
            .collect::<Vec<_>>()
    };
    entries.flat_map(with_children).collect()
}
