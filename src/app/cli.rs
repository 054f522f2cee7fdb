//! The command line: choosing a front end, and wiring it up.

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Parser, Subcommand, error::ContextValue};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::{
    app::{
        config::{Config, Flags, HOW_TO_GET_A_TOKEN},
        doctor, monitor,
    },
    bot::Links,
    cards::Languages,
    discord::{self, Application},
    games::{Packs, boggle, hangman},
    play::Setup,
    services::{Services, search_threads},
    store::{self, Claim, Location, Store},
    terminal,
    words::{Dictionary, abridged, excerpt},
};

/// Blocking threads beyond those for searches. Game logic is short, so more would only cost memory.
const SPARE_BLOCKING_THREADS: usize = 4;

/// Hangman that cheats, and Boggle against a whole channel.
///
/// With no command it connects to Discord if it has a token, and otherwise plays in the terminal.
#[derive(Debug, Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Debug, Subcommand)]
enum Action {
    /// Play on Discord
    Serve,
    /// Play in the terminal
    Play,
    /// Check the set-up, and say how to mend what is wrong
    Doctor {
        /// Also try all that a round does in this channel, with a card that is then deleted
        #[arg(long, value_name = "ID")]
        channel: Option<NonZero<u64>>,
    },
    /// Copy the SQLite database, even while the bot is running
    Backup {
        /// Where to write the copy. It must not exist yet
        file: PathBuf,
    },
    /// Solve a Boggle board or a hangman position
    #[command(subcommand)]
    Solve(Puzzle),
}

#[derive(Debug, Subcommand)]
enum Puzzle {
    Boggle(boggle::solve::Args),
    Hangman(hangman::solve::Args),
}

struct Prepared {
    settings: Config,
    languages: &'static Languages,
    /// The dictionary of the usual language.
    dictionary: Dictionary,
}

/// The whole program. Public only so that the binary can call it.
pub fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| with_excerpts(error).exit());
    run(arguments).unwrap_or_else(|error| {
        eprintln!("error: {}", abridged(error));
        ExitCode::FAILURE
    })
}

/// Shortens bad arguments in an error, which clap would repeat whole, and again in a tip.
fn with_excerpts(mut error: clap::Error) -> clap::Error {
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) if excerpt(text) != *text => Some((kind, excerpt(text))),
        _ => None,
    });
    for (kind, text) in Vec::from_iter(quoted) {
        error.insert(kind, ContextValue::String(text));
        error.remove(clap::error::ContextKind::Suggested);
    }
    error
}

fn run(Arguments { action, flags }: Arguments) -> Result<ExitCode> {
    let prepare = || -> Result<Prepared> {
        let settings = Config::load(&flags)?;
        start_logging(settings.json_logs);
        let languages = settings.languages()?;
        let dictionary = settings.dictionary(languages.usual().language)?;
        Ok(Prepared {
            settings,
            languages,
            dictionary,
        })
    };
    match action {
        Some(Action::Doctor { channel }) => {
            return block_on(async { Ok(doctor::run(&flags, channel).await) });
        }
        Some(Action::Solve(Puzzle::Boggle(args))) => {
            return Ok(boggle::solve::run(&args, &prepare()?.dictionary)?);
        }
        Some(Action::Solve(Puzzle::Hangman(args))) => {
            hangman::solve::run(&args, &prepare()?.dictionary)?
        }
        Some(Action::Backup { file }) => block_on(back_up(&Config::load(&flags)?, &file))?,
        Some(Action::Serve) => block_on(serve(prepare()?))?,
        Some(Action::Play) => block_on(play(prepare()?))?,
        None => match prepare()? {
            prepared if prepared.settings.token.is_some() => block_on(serve(prepared))?,
            prepared => {
                eprintln!("There is no token, so the games open here.\n{HOW_TO_GET_A_TOKEN}\n");
                block_on(play(prepared))?;
            }
        },
    }
    Ok(ExitCode::SUCCESS)
}

/// Starts logging the bot's own events only, since serenity's can hold tokens and chat.
fn start_logging(json: bool) {
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(io::stderr);
    let lines = if json {
        lines.json().boxed()
    } else {
        lines.with_ansi(io::stderr().is_terminal()).boxed()
    };
    let ours = Targets::new().with_target("wordfiend", Level::INFO);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    let runtime = builder
        .enable_all()
        .max_blocking_threads(search_threads() + SPARE_BLOCKING_THREADS)
        .build()?;
    let outcome = runtime.block_on(work);
    // A search that is still running has nobody left to answer.
    runtime.shutdown_background();
    outcome
}

async fn serve(
    Prepared {
        settings,
        languages,
        dictionary,
    }: Prepared,
) -> Result<()> {
    let token = settings
        .token
        .as_ref()
        .context(format!("there is no token. {HOW_TO_GET_A_TOKEN}"))?;
    let application = Application::fetch(token, languages).await?;
    let (location, shards) = (
        settings.database()?,
        settings.shards.unwrap_or(application.recommended_shards()),
    );
    let services = services(&settings, languages, dictionary, &location).await?;
    let mut claim = Claim::take(&services.store, &location, shards)
        .await
        .map_err(|error| unusable(&location, &error))?;
    let links = Links::new(shards);
    if let Some(address) = settings.listen {
        let listening = monitor::start(address, services.health.clone(), links.clone()).await;
        listening.map_err(|error| anyhow!("cannot listen on {}: {error}", address.0))?;
    }
    let serving = discord::serve(
        application,
        services,
        links,
        settings.requests_per_second.get(),
        stop_signal()?,
    );
    tokio::select! {
        served = serving => Ok(served?),
        error = claim.lost() => Err(unusable(&location, &error)),
    }
}

async fn back_up(settings: &Config, copy: &Path) -> Result<()> {
    let Location::File(database) = settings.database()? else {
        bail!("this copies only SQLite; for PostgreSQL, use pg_dump");
    };
    if !database.exists() {
        bail!(
            "there is no database at {}; check DATABASE_URL",
            database.display()
        );
    }
    let (from, to) = (database.display(), copy.display());
    store::back_up(&database, copy)
        .await
        .map_err(|error| anyhow!("cannot copy {from} to {to}: {error}"))?;
    eprintln!("copied {from} to {to}");
    Ok(())
}

async fn play(
    Prepared {
        settings,
        languages,
        dictionary,
    }: Prepared,
) -> Result<()> {
    let keeps_games = terminal::is_interactive() || settings.database.is_some();
    let location = if keeps_games {
        settings.database()?
    } else {
        Location::Memory
    };
    Ok(terminal::play(services(&settings, languages, dictionary, &location).await?).await?)
}

async fn services(
    settings: &Config,
    languages: &'static Languages,
    dictionary: Dictionary,
    location: &Location,
) -> Result<Services> {
    let opened = async {
        let store = Store::open(location).await?;
        store.try_writing().await.map(|()| store)
    };
    let store = opened.await.map_err(|error| unusable(location, &error))?;
    if *location != Location::Memory {
        tracing::info!(database = %location, "storing games");
    }
    Ok(Services::new(
        store,
        Packs::new(
            languages,
            Setup {
                dictionary,
                plain_q: settings.plain_q,
            },
        ),
        settings.seed,
    ))
}

fn unusable(location: &Location, error: &store::Error) -> anyhow::Error {
    anyhow!(
        "cannot open the database ({location}): {}",
        error.advice(location)
    )
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
