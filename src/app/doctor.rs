//! `wordfiend doctor`: everything that a start needs, checked one thing at a time.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    app::config::{Flags, HOW_TO_GET_A_TOKEN, Settings},
    discord::{Application, INTENT_ADVICE},
    store::Store,
};

#[derive(Default)]
struct Report {
    failed: bool,
}

impl Report {
    fn line(&self, status: &str, subject: &str, detail: impl Display) {
        // The exit status still tells a reader who has closed the pipe.
        let _ = writeln!(io::stdout(), "{status:<5} {subject}: {detail}");
    }

    fn check(&mut self, subject: &str, finding: Result<String, String>) {
        self.failed |= finding.is_err();
        match finding {
            Ok(detail) => self.line("ok", subject, detail),
            Err(advice) => self.line("FAIL", subject, advice),
        }
    }
}

pub(crate) async fn run(flags: &Flags) -> ExitCode {
    let mut report = Report::default();
    match Settings::load(flags) {
        Ok(settings) => {
            report.check("settings", Ok("all keys and values are valid".into()));
            report.check("dictionary", dictionary(&settings));
            report.check("database", database(&settings).await);
            discord(&settings, &mut report).await;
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

fn dictionary(settings: &Settings) -> Result<String, String> {
    let dictionary = settings.dictionary();
    let dictionary = dictionary.map_err(|error| {
        format!("{error}. Mend the file, or unset it to use the built-in words")
    })?;
    Ok(format!("{} words", dictionary.len()))
}

async fn database(settings: &Settings) -> Result<String, String> {
    let location = settings.database().map_err(|error| error.to_string())?;
    let checked = async {
        let store = Store::open(&location).await?;
        let checked = store.check().await;
        store.close().await;
        checked
    };
    match checked.await {
        Ok(()) => Ok(location.to_string()),
        Err(error) => Err(format!(
            "{location}: {error}. Check DATABASE_URL, and that this user may write there"
        )),
    }
}

async fn discord(settings: &Settings, report: &mut Report) {
    let application = match &settings.token {
        Some(token) => Application::fetch(token)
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
    let intent = application.reads_messages.then(|| "on".to_owned());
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
    report.line("", "invite link", application.invite_link());
}
