//! Settings: from flags, then the environment, then `.env`, then `config.toml`.

use std::{num::NonZero, path::PathBuf};

use anyhow::{Context, anyhow};

use super::{
    monitor::Address,
    sources::{Error, Sources, Switch},
};
use crate::{
    cards::Languages,
    discord::Token,
    features::check_pack,
    store::{Location, ShardRange, Shards},
    words::{Code, Dictionary, FileError, Language},
};

pub(crate) const HOW_TO_GET_A_TOKEN: &str = "To play on Discord, create an application at \
    https://discord.com/developers/applications, copy the token from its Bot page, and put it in \
    DISCORD_TOKEN, .env or config.toml.";

/// Discord's rate limit for a bot that has not asked for more.
const REQUESTS_PER_SECOND: NonZero<u16> = NonZero::new(50).unwrap();

#[derive(Debug, clap::Args)]
pub(crate) struct Flags {
    /// Read settings from this file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Play with these words, one a line, instead of the built-in ones
    #[arg(long, global = true, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// The usual language, and that of --dictionary: en, es, fr, de, pt, nl or a pack's [default: en]
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<Code>,
    /// Add the language packs in this folder
    #[arg(long, global = true, value_name = "FOLDER")]
    packs: Option<PathBuf>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Run only these of the bot's shards, such as 0-3 [default: all]
    #[arg(
        long,
        global = true,
        value_name = "FIRST-LAST",
        help_heading = "Serving"
    )]
    shards: Option<ShardRange>,
    /// The number of shards in all processes together [default: what Discord recommends]
    #[arg(long, global = true, value_name = "N", help_heading = "Serving")]
    shard_count: Option<NonZero<u16>>,
    /// Serve /healthz and /metrics on this port of loopback, or this address
    #[arg(long, global = true, value_name = "ADDRESS", help_heading = "Serving")]
    listen: Option<Address>,
}

pub(crate) struct Config {
    pub(crate) token: Option<Token>,
    pub(crate) database: Option<Location>,
    dictionary: Option<PathBuf>,
    language: Code,
    packs: Option<PathBuf>,
    pub(crate) seed: Option<u64>,
    pub(crate) plain_q: bool,
    pub(crate) shards: Option<Shards>,
    pub(crate) requests_per_second: NonZero<u16>,
    pub(crate) listen: Option<Address>,
    pub(crate) json_logs: bool,
}

impl Config {
    pub(crate) fn load(flags: &Flags) -> Result<Self, Error> {
        let mut sources = Sources::open(flags.config.as_deref())?;
        let range = flags.shards.or(sources.take("shards", "WORDFIEND_SHARDS")?);
        let count = flags
            .shard_count
            .or(sources.take("shard_count", "WORDFIEND_SHARD_COUNT")?);
        let settings = Self {
            token: sources.take("token", "DISCORD_TOKEN")?,
            database: sources.take("database_url", "DATABASE_URL")?,
            dictionary: flags
                .dictionary
                .clone()
                .or(sources.take("dictionary", "WORDFIEND_DICTIONARY")?),
            language: flags
                .language
                .or(sources.take("language", "WORDFIEND_LANGUAGE")?)
                .unwrap_or_default(),
            packs: flags
                .packs
                .clone()
                .or(sources.take("packs", "WORDFIEND_PACKS")?),
            seed: flags.seed.or(sources.take("seed", "WORDFIEND_SEED")?),
            plain_q: sources
                .take("plain_q", "WORDFIEND_PLAIN_Q")?
                .is_some_and(|Switch(on)| on),
            shards: Shards::chosen(range, count).map_err(|problem| Error::BadValue {
                name: "shards".into(),
                problem,
            })?,
            requests_per_second: sources
                .take("requests_per_second", "WORDFIEND_REQUESTS_PER_SECOND")?
                .unwrap_or(REQUESTS_PER_SECOND),
            listen: flags.listen.or(sources.take("listen", "WORDFIEND_LISTEN")?),
            json_logs: sources
                .take("json_logs", "WORDFIEND_JSON_LOGS")?
                .is_some_and(|Switch(on)| on),
        };
        sources.finish().map(|()| settings)
    }

    /// Loads the languages, which are never freed.
    pub(crate) fn languages(&self) -> anyhow::Result<&'static Languages> {
        let mut languages = Languages::new();
        if let Some(folder) = &self.packs {
            languages
                .add_packs(folder, check_pack)
                .map_err(|error| anyhow!("cannot use the packs: {error}"))?;
        }
        let unknown = format!(
            "there is no language {}; choose from {}",
            self.language,
            languages.listed()
        );
        languages.prefer(self.language).context(unknown)?;
        Ok(Box::leak(Box::new(languages)))
    }

    /// Loads the dictionary, and warns on standard error of any entries that it skips.
    pub(crate) fn dictionary(&self, language: &'static Language) -> Result<Dictionary, FileError> {
        let Some(path) = &self.dictionary else {
            return Ok(Dictionary::of(language));
        };
        let loaded = Dictionary::read(path, language)?;
        if let Some(first) = &loaded.first_skipped {
            let path = path.display();
            match loaded.skipped {
                1 => {
                    eprintln!("warning: skipped 1 entry of {path} that is not one word: “{first}”")
                }
                many => eprintln!(
                    "warning: skipped {many} entries of {path} that are not one word, such as “{first}”"
                ),
            }
        }
        Ok(loaded.dictionary)
    }

    /// The database that was asked for, or else a file in the user's data folder.
    pub(crate) fn database(&self) -> Result<Location, Error> {
        let default = || {
            let folders = directories::ProjectDirs::from("", "", "wordfiend")?;
            Some(Location::File(folders.data_dir().join("wordfiend.db")))
        };
        self.database
            .clone()
            .or_else(default)
            .ok_or(Error::NoDataFolder)
    }
}
