//! The declared commands, in the form that Discord registers.

use std::{collections::BTreeSet, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde_json::{Map, Value, json};
use serenity::{
    all::{CommandOptionType, InstallationContext, InteractionContext, Permissions},
    http::{LightMethod, Route},
};

use super::{Application, Error, payload::Payload, rest::RequestError};
use crate::{
    play::{Kind, Languages, Opt, Spec, Text, Wording},
    table::{MANAGERS_ONLY, MODERATORS_ONLY, groups, specs},
    words::excerpt,
};

const ENTRY_POINT_LEFT_OUT: u32 = 50240;
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_max_delay(Duration::from_secs(600))
    .without_max_times();

/// Registers the commands. Those registered before go on working, so no failure here stops the bot.
pub(super) async fn register(app: &Application) {
    let payload = Payload::json(commands(app));
    let route = Route::Commands {
        application_id: app.info.id,
    };
    let attempt = || app.rest.call(LightMethod::Put, route, Some(&payload));
    let registered = attempt
        .retry(RETRIES)
        .when(|error| error.is_transient())
        .adjust(|error, pause| pause.max(Some(error.retry_after())))
        .notify(
            |error, _| tracing::warn!(%error, "the commands were not registered; trying again"),
        );
    match registered.await {
        Ok(_) => tracing::info!("registered the commands"),
        Err(RequestError::Refused {
            code: ENTRY_POINT_LEFT_OUT,
            ..
        }) => tracing::error!(
            "the commands were not registered, since the application has an Activity; \
             switch Activities off at https://discord.com/developers/applications, then restart"
        ),
        Err(error) => {
            tracing::error!(%error, "the commands were not registered; the earlier ones still work")
        }
    }
}

impl Application {
    /// Whether Discord has every command, subcommand and option that this build declares, and no other.
    pub(crate) async fn has_commands(&self) -> Result<bool, Error> {
        let application_id = self.info.id;
        let registered: Value = self.rest.get(Route::Commands { application_id }).await?;
        Ok(paths(&registered) == paths(&commands(self)))
    }
}

fn commands(app: &Application) -> Value {
    let languages = app.languages;
    let groups = groups().map(|(group, about)| {
        let subcommand = |spec: &Spec| {
            let mut subcommand = described(spec.subcommand_of(group)?, spec, languages);
            subcommand["type"] = json!(CommandOptionType::SubCommand);
            Some(subcommand)
        };
        let options: Vec<Value> = specs().filter_map(subcommand).collect();
        describe(json!({"options": options}), group, about, languages)
    });
    let single = specs().filter(|spec| !spec.path.contains(' '));
    let commands = groups.chain(single.map(|spec| described(spec.path, spec, languages)));
    commands
        .map(|command| installed(command, app.allows_user_installs()))
        .collect()
}

fn installed(mut command: Value, for_users: bool) -> Value {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    command["integration_types"] = json!([InstallationContext::Guild]);
    let rights = [
        (MANAGERS_ONLY, Permissions::MANAGE_GUILD),
        (MODERATORS_ONLY, Permissions::MANAGE_MESSAGES),
    ];
    if let Some((_, right)) = rights
        .into_iter()
        .find(|(name, _)| command["name"] == *name)
    {
        command["contexts"] = json!([Guild]);
        command["default_member_permissions"] = json!(right);
    } else if for_users {
        command["contexts"] = json!([Guild, BotDm, PrivateChannel]);
        command["integration_types"] =
            json!([InstallationContext::Guild, InstallationContext::User]);
    } else {
        command["contexts"] = json!([Guild, BotDm]);
    }
    command
}

fn described(name: &str, spec: &Spec, languages: &Languages) -> Value {
    let options: Vec<Value> = spec
        .options
        .iter()
        .map(|declared| option(declared, languages))
        .collect();
    describe(json!({"options": options}), name, spec.about, languages)
}

fn describe(mut entry: Value, name: &str, about: Text, languages: &Languages) -> Value {
    entry["name"] = name.into();
    entry["description"] = Wording::english().say(about).into();
    entry["description_localizations"] = localised(languages, |wording| wording.translation(about));
    entry
}

fn localised(languages: &Languages, say: impl Fn(&Wording) -> Option<String>) -> Value {
    let mut by_locale = Map::new();
    for wording in languages
        .iter()
        .filter(|wording| !std::ptr::eq(wording.language, Wording::english().language))
    {
        for (locale, said) in wording
            .language
            .locales
            .iter()
            .filter_map(|locale| Some((locale, say(wording)?)))
        {
            by_locale.entry(locale).or_insert(said.into());
        }
    }
    by_locale.into()
}

fn option(declared: &Opt, languages: &Languages) -> Value {
    let mut option = match declared.kind {
        Kind::Number { min, max } => {
            json!({"type": CommandOptionType::Integer, "min_value": min, "max_value": max})
        }
        Kind::Text { max } => json!({"type": CommandOptionType::String, "max_length": max}),
        Kind::User => json!({"type": CommandOptionType::User}),
        // With no list of types, since Discord's schema for that list lacks media channels.
        Kind::Channel => json!({"type": CommandOptionType::Channel}),
        Kind::TimeZone => json!({"type": CommandOptionType::String, "autocomplete": true}),
        Kind::Flag => json!({"type": CommandOptionType::Boolean}),
        Kind::Choice(names) => {
            let choice = |name: &&str| {
                let glossed = |wording: &Wording| {
                    Some(format!(
                        "{name} · {}",
                        excerpt(&wording.gloss(declared.about, name)?)
                    ))
                };
                json!({"name": name, "value": name, "name_localizations": localised(languages, glossed)})
            };
            json!({"type": CommandOptionType::String, "choices": Vec::from_iter(names.iter().map(choice))})
        }
        Kind::Language => {
            let choice = |Wording { language, .. }: &Wording| json!({"name": format!("{} · {}", language.code, language.name), "value": language.code});
            json!({"type": CommandOptionType::String, "choices": Vec::from_iter(languages.iter().map(choice))})
        }
    };
    option["required"] = declared.required.into();
    describe(option, declared.name, declared.about, languages)
}

/// Every command, subcommand and option in a list of commands, such as `/hangman/start/length`.
fn paths(commands: &Value) -> BTreeSet<String> {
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
