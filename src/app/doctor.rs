//! `wordfiend doctor`: everything that a start needs, checked one thing at a time.

use std::{
    fmt::Display,
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
};

use crate::{
    app::config::{Config, Flags, HOW_TO_GET_A_TOKEN},
    cards::Languages,
    discord::{Application, ENDPOINT_ADVICE, INTENT_ADVICE, try_channel},
    store::{self, Store},
    words::{Dictionary, Language, abridged},
};

const INSTALLATION: &str = "under Installation at https://discord.com/developers/applications";

#[derive(Default)]
struct Report {
    failed: bool,
}

impl Report {
    fn line(&self, status: &str, subject: &str, detail: impl Display) {
        // The exit status still tells a reader who has closed the pipe.
        let _ = writeln!(io::stdout(), "{status:<5} {subject}: {}", abridged(detail));
    }

    fn check(&mut self, subject: &str, finding: Result<String, String>) {
        self.failed |= finding.is_err();
        match finding {
            Ok(detail) => self.line("ok", subject, detail),
            Err(advice) => self.line("FAIL", subject, advice),
        }
    }
}

pub(crate) async fn run(flags: &Flags, channel: Option<NonZero<u64>>) -> ExitCode {
    let mut report = Report::default();
    match Config::load(flags) {
        Ok(settings) => {
            report.check("settings", Ok("all keys and values are valid".into()));
            let languages = languages(&settings, &mut report);
            database(&settings, &mut report).await;
            discord(&settings, languages, channel, &mut report).await;
        }
        Err(error) => report.check(
            "settings",
            Err(format!(
                "{error}. Correct it; the other checks need the settings"
            )),
        ),
    }
    if report.failed {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}

/// Checks the languages. If they fail to load, the later checks use the built-in ones.
fn languages(settings: &Config, report: &mut Report) -> &'static Languages {
    let languages = settings.languages();
    report.check(
        "languages",
        languages
            .as_ref()
            .map(|languages| languages.listed())
            .map_err(ToString::to_string),
    );
    let Ok(languages) = languages else {
        return Languages::built_in();
    };
    report.check(
        "dictionary",
        dictionary(settings, languages.usual().language),
    );
    for wording in languages
        .iter()
        .filter(|wording| !wording.language.is_built_in())
    {
        let language = wording.language;
        let (words, blocked) = (Dictionary::of(language).len(), language.blocked().len());
        report.line(
            "ok",
            &format!("pack {}", language.code),
            format!("{words} words, {blocked} blocked"),
        );
        for (names, what) in [
            (wording.untranslated(), "are missing, and show in English"),
            (wording.unused(), "are not in English, and are never shown"),
        ] {
            if let [first, rest @ ..] = &names[..] {
                let detail = format!("{first} and {} more messages {what}", rest.len());
                report.line("warn", &format!("wording of {}", language.code), detail);
            }
        }
    }
    languages
}

fn dictionary(settings: &Config, language: &'static Language) -> Result<String, String> {
    let dictionary = settings.dictionary(language);
    let dictionary = dictionary.map_err(|error| {
        format!("{error}. Mend the file, or unset it to use the built-in words")
    })?;
    Ok(format!("{} words", dictionary.len()))
}

async fn database(settings: &Config, report: &mut Report) {
    let location = match settings.database() {
        Ok(location) => location,
        Err(error) => return report.check("database", Err(error.to_string())),
    };
    let checked = async {
        let store = Store::open(&location).await?;
        let checked = async {
            store.check_integrity().await?;
            store.try_writing().await?;
            Ok((
                store.set_aside_channels().await?,
                store.servers_with_unreadable_settings().await?,
                store.unserved_shards().await?,
            ))
        };
        let checked: store::Result<_> = checked.await;
        store.close().await;
        checked
    };
    let (set_aside, unreadable, unserved) = match checked.await {
        Ok(found) => found,
        Err(error) => {
            return report.check(
                "database",
                Err(format!("{location}: {}", error.advice(&location))),
            );
        }
    };
    report.check("database", Ok(location.to_string()));
    if !unserved.is_empty() {
        let shards = Vec::from_iter(unserved.iter().map(i64::to_string)).join(", ");
        report.check("shards", Err(format!("no process serves shard {shards}, so its servers get no answer; add it to one's --shards")));
    }
    for server in unreadable {
        let advice = "they cannot be read, so no game starts there; an admin of that server must run /settings with an option";
        report.check(
            &format!("settings of server {}", server.0),
            Err(advice.into()),
        );
    }
    if let Some(latest) = set_aside.last() {
        let count = set_aside.len();
        let detail = format!(
            "{count}, the latest in channel {latest}. They could not be read or played, and are in \
             the table set_aside for 30 days. Play goes on; please report this"
        );
        report.line("warn", "rounds set aside", detail);
    }
}

async fn discord(
    settings: &Config,
    languages: &'static Languages,
    channel: Option<NonZero<u64>>,
    report: &mut Report,
) {
    let application = match &settings.token {
        Some(token) => Application::fetch(token, languages)
            .await
            .map_err(|error| error.to_string()),
        None => Err(format!("there is none. {HOW_TO_GET_A_TOKEN}")),
    };
    let application = match application {
        Ok(application) => application,
        Err(advice) => {
            report.check("token", Err(advice));
            return report.line(
                "skip",
                "Message Content intent, commands and invite link",
                "these need the token",
            );
        }
    };
    report.check("token", Ok("Discord accepts it".into()));
    let intent = application.reads_messages().then(|| "on".to_owned());
    report.check(
        "Message Content intent",
        intent.ok_or(format!("off, so only /guess works; {INTENT_ADVICE}")),
    );
    let commands = match application.has_commands().await {
        Ok(true) => Ok("registered".into()),
        Ok(false) => {
            Err("missing or out of date; `wordfiend serve` registers them when it starts".into())
        }
        Err(error) => Err(error.to_string()),
    };
    report.check("commands", commands);
    let interactions = match application.has_interactions_endpoint() {
        true => Err(format!(
            "they go to an endpoint, and none reaches the bot; {ENDPOINT_ADVICE}"
        )),
        false => Ok("they come through the gateway".into()),
    };
    report.check("interactions", interactions);
    let install = match application.installs_without_bot() {
        true => Err(format!(
            "it adds no bot user; add the scope `bot` to Guild Install {INSTALLATION}"
        )),
        false => Ok("no link leaves the bot user out".into()),
    };
    report.check("install link", install);
    if !application.allows_user_installs() {
        let detail = format!(
            "off; to let players take the games anywhere, tick User Install {INSTALLATION}, then restart"
        );
        report.line("warn", "user installs", detail);
    }
    report.line("", "invite link", application.invite_link());
    if let Some(channel) = channel {
        for (step, finding) in try_channel(&application, channel).await {
            report.check(step, finding);
        }
    }
}
