//! The declared commands, in the form that Discord registers.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use serde_json::{Value, json};
use serenity::{
    all::{
        CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
        InteractionContext, Permissions,
    },
    http::{LightMethod, Route},
};

use super::Application;
use crate::{
    cards::{Languages, Text, Wording},
    discord::{
        Error,
        payload::Payload,
        permissions::MESSAGE_CHANNELS,
        rest::{RequestError, Response},
    },
    features::{
        groups, listed, moderation::MODERATORS_ONLY, settings::MANAGERS_ONLY,
        word_lists::WORD_LISTS,
    },
    play::{CommandSpec, OptionKind, OptionSpec},
    store::Shards,
    words::excerpt,
};

const ENTRY_POINT_LEFT_OUT: u32 = 50240;
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_max_delay(Duration::from_secs(600))
    .without_max_times();

/// Registers the commands if this process has the first shard, and learns their IDs. Those that were
/// registered before go on working, so no failure here stops the bot.
pub(in crate::discord) async fn set_up(app: &Application, shards: Shards) {
    let route = Route::Commands {
        application_id: app.info.id,
    };
    let registered = match shards.first {
        0 => register(app).await,
        _ => None,
    };
    let fetched = match registered {
        Some(response) => response.read(),
        None => {
            (|| app.rest.get(route))
                .retry(RETRIES)
                .when(RequestError::is_transient)
                .await
        }
    };
    app.command_links.learn(fetched.unwrap_or_default());
}

async fn register(app: &Application) -> Option<Response> {
    let payload = Payload::new(commands(app));
    let route = Route::Commands {
        application_id: app.info.id,
    };
    let attempt = || app.rest.call(LightMethod::Put, route, Some(&payload));
    let registered = attempt
        .retry(RETRIES)
        .when(RequestError::is_transient)
        .adjust(|error, pause| pause.max(Some(error.retry_after())))
        .notify(
            |error, _| tracing::warn!(%error, "the commands were not registered; trying again"),
        );
    let registered = registered.await;
    match &registered {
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
    registered.ok()
}

impl Application {
    /// Whether Discord has every command, subcommand and option that this build declares, and no other.
    pub(crate) async fn has_commands(&self) -> Result<bool, Error> {
        let application_id = self.info.id;
        let registered: Value = self.rest.get(Route::Commands { application_id }).await?;
        Ok(paths(&registered) == paths(&json!(commands(self))))
    }
}

fn commands(app: &Application) -> Vec<CreateCommand> {
    let languages = app.languages;
    let groups = groups().map(|(group, about)| {
        let subcommand = |(spec, about): (&CommandSpec, Text)| {
            let name = spec.subcommand_of(group)?;
            let subcommand = new_option(CommandOptionType::SubCommand, name, about, languages);
            Some(subcommand.set_sub_options(options(spec, languages)))
        };
        command(app, group, about).set_options(listed().filter_map(subcommand).collect())
    });
    let plain = listed()
        .filter(|(spec, _)| !spec.path.contains(' '))
        .map(|(spec, about)| command(app, spec.path, about).set_options(options(spec, languages)));
    groups.chain(plain).collect()
}

/// A command with no options yet: its descriptions, and where and by whom it may be used.
fn command(app: &Application, name: &str, about: Text) -> CreateCommand {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    let mut command = CreateCommand::new(name)
        .description(Wording::english().say(about))
        .add_integration_type(InstallationContext::Guild);
    for (locale, text) in localizations(app.languages, |wording| wording.translation(about)) {
        command = command.description_localized(locale, text);
    }
    let required = match name {
        MANAGERS_ONLY => Some(Permissions::MANAGE_GUILD),
        MODERATORS_ONLY | WORD_LISTS => Some(Permissions::MANAGE_MESSAGES),
        _ => None,
    };
    match required {
        Some(required) => command
            .contexts(vec![Guild])
            .default_member_permissions(required),
        None if app.allows_user_installs() => command
            .contexts(vec![Guild, BotDm, PrivateChannel])
            .add_integration_type(InstallationContext::User),
        None => command.contexts(vec![Guild, BotDm]),
    }
}

fn options(spec: &CommandSpec, languages: &Languages) -> Vec<CreateCommandOption> {
    let option = |declared| option(declared, languages).required(declared.required);
    spec.options.iter().map(option).collect()
}

fn option(declared: &OptionSpec, languages: &Languages) -> CreateCommandOption {
    use CommandOptionType as Type;
    let new = |kind| new_option(kind, &declared.name, declared.about, languages);
    match declared.kind {
        OptionKind::Number { min, max } => new(Type::Integer)
            .min_int_value(min.into())
            .max_int_value(max.into()),
        OptionKind::Text { max } => {
            new(Type::String).max_length(max.try_into().unwrap_or(u16::MAX))
        }
        OptionKind::User => new(Type::User),
        OptionKind::Role => new(Type::Role),
        // With no list of types, since Discord's schema for that list lacks media channels.
        OptionKind::Channel => new(Type::Channel),
        OptionKind::MessageChannel => new(Type::Channel).channel_types(MESSAGE_CHANNELS.into()),
        OptionKind::TimeZone | OptionKind::When | OptionKind::Theme | OptionKind::WordList => {
            new(Type::String).set_autocomplete(true)
        }
        OptionKind::Flag => new(Type::Boolean),
        OptionKind::Choice(names) => names.iter().fold(new(Type::String), |option, &name| {
            let glossed = |wording: &Wording| {
                let gloss = wording.gloss(declared.about, name)?;
                Some(format!("{name} · {}", excerpt(&gloss)))
            };
            option.add_string_choice_localized(name, name, localizations(languages, glossed))
        }),
        OptionKind::Language => languages.iter().fold(new(Type::String), |option, wording| {
            let (code, name) = (wording.language.code, &wording.language.name);
            option.add_string_choice(format!("{code} · {name}"), code.to_string())
        }),
    }
}

fn new_option(
    kind: CommandOptionType,
    name: &str,
    about: Text,
    languages: &Languages,
) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, Wording::english().say(about));
    for (locale, text) in localizations(languages, |wording| wording.translation(about)) {
        option = option.description_localized(locale, text);
    }
    option
}

/// A text for each of Discord's locales, from the first language that serves the locale and has one.
fn localizations(
    languages: &Languages,
    translate: impl Fn(&Wording) -> Option<String>,
) -> BTreeMap<String, String> {
    let mut by_locale = BTreeMap::new();
    for wording in languages.iter() {
        if !std::ptr::eq(wording.language, Wording::english().language)
            && let Some(text) = translate(wording)
        {
            for locale in &wording.language.locales {
                by_locale.entry(locale.clone()).or_insert(text.clone());
            }
        }
    }
    by_locale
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
