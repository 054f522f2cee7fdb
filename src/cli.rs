//! The command line: choosing a front end, and wiring it up.

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::{
    boggle::Solver,
    bot::Services,
    config::{Flags, Settings},
    discord::{self, Application},
    session::House,
    solve,
    store::{Location, Store},
    terminal,
    words::Dictionary,
};

const HOW_TO_GET_A_TOKEN: &str = "To play on Discord, create an application at \
    https://discord.com/developers/applications, copy the token from its Bot page, and put it in \
    DISCORD_TOKEN or config.toml.";

/// Game logic is short, so more threads than this would only cost memory.
const BLOCKING_THREADS: usize = 24;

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
    /// Solve a Boggle board or a hangman position
    #[command(subcommand)]
    Solve(Puzzle),
}

#[derive(Debug, Subcommand)]
enum Puzzle {
    Boggle(solve::boggle::Args),
    Hangman(solve::hangman::Args),
}

/// The whole program. Public only so that the binary can call it.
pub fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let settings = Settings::load(&arguments.flags)?;
    let dictionary = load_dictionary(&settings)?;
    start_logging();
    match arguments.action {
        Some(Action::Solve(Puzzle::Boggle(args))) => {
            return Ok(solve::boggle::run(&args, &dictionary)?);
        }
        Some(Action::Solve(Puzzle::Hangman(args))) => solve::hangman::run(&args, &dictionary)?,
        Some(Action::Serve) => block_on(serve(&settings, dictionary))?,
        None if settings.token.is_some() => block_on(serve(&settings, dictionary))?,
        Some(Action::Play) => block_on(play(&settings, dictionary))?,
        None => {
            eprintln!("There is no token, so the games open here.\n{HOW_TO_GET_A_TOKEN}\n");
            block_on(play(&settings, dictionary))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn load_dictionary(settings: &Settings) -> Result<Dictionary> {
    let Some(path) = &settings.dictionary else {
        return Ok(Dictionary::built_in());
    };
    let loaded = Dictionary::from_file(path)?;
    match loaded.skipped {
        0 => {}
        1 => eprintln!(
            "warning: skipped 1 entry of {} that is not one word",
            path.display()
        ),
        many => eprintln!(
            "warning: skipped {many} entries of {} that are not one word",
            path.display()
        ),
    }
    Ok(loaded.dictionary)
}

/// Only our own events are logged: serenity's can hold tokens and chat.
fn start_logging() {
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(io::stderr);
    tracing_subscriber::registry()
        .with(lines.with_ansi(io::stderr().is_terminal()))
        .with(Targets::new().with_target("wordfiend", Level::INFO))
        .init();
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    let runtime = builder
        .enable_all()
        .max_blocking_threads(BLOCKING_THREADS)
        .build()?;
    let outcome = runtime.block_on(work);
    // A search that is still running has nobody left to answer.
    runtime.shutdown_background();
    outcome
}

async fn serve(settings: &Settings, dictionary: Dictionary) -> Result<()> {
    let token = settings
        .token
        .as_ref()
        .context(format!("there is no token. {HOW_TO_GET_A_TOKEN}"))?;
    let application = Application::fetch(token).await?;
    let services = services(settings, dictionary, settings.database()?).await?;
    Ok(discord::serve(application, services, stop_signal()?).await?)
}

async fn play(settings: &Settings, dictionary: Dictionary) -> Result<()> {
    let keeps_games = terminal::is_interactive() || settings.database.is_some();
    let location = if keeps_games {
        settings.database()?
    } else {
        Location::Memory
    };
    Ok(terminal::play(services(settings, dictionary, location).await?).await?)
}

async fn services(
    settings: &Settings,
    dictionary: Dictionary,
    location: Location,
) -> Result<Services> {
    let store = Store::open(&location).await;
    let store =
        store.map_err(|error| anyhow::anyhow!("cannot open the database ({location}): {error}"))?;
    if location != Location::Memory {
        tracing::info!(database = %location, "storing games");
    }
    // Builds the trie now, so that the first round of Boggle does not wait for it.
    Solver::new(&dictionary);
    let house = House {
        dictionary,
        plain_q: settings.plain_q,
        ..House::default()
    };
    Ok(Services::new(store, house, settings.seed))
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
