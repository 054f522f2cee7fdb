//! A language, as its pack describes it. Its larger parts are unpacked when they are first needed.

mod definitions;
mod themes;
pub(crate) mod words_file;

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    path::Path,
    sync::{LazyLock, OnceLock},
};

use serde::Deserialize;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::definitions::Definition;
use self::definitions::Definitions;
use super::{
    Alphabet, Code, PackError, chat, excerpt,
    pack::{Pack, name_of},
};

const MANIFEST: &str = "pack.toml";
const BLOCKED: &str = "blocked.txt";
const CHAT: &str = "chat.txt";
const LONGEST_NAME: usize = 24;
const LONGEST_CREDIT: usize = 400;
/// The locales that Discord knows. Any other would make it refuse to register all the commands.
const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no \
    pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

static BUILT_IN: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let languages = Pack::built_in().map(Language::of);
    languages
        .collect::<Result<_, _>>()
        .expect("the tests check the built-in packs")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    name: Spanned<String>,
    letters: Spanned<String>,
    #[serde(default)]
    folds: BTreeMap<String, Spanned<String>>,
    #[serde(default)]
    digraphs: Vec<Spanned<String>>,
    #[serde(default)]
    locales: Vec<Spanned<String>>,
    credit: Option<Spanned<String>>,
    accents: Option<bool>,
    capitals: Option<bool>,
}

pub(crate) struct Language {
    pub(crate) code: Code,
    /// The language's name for itself.
    pub(crate) name: String,
    pub(crate) credit: String,
    /// The Discord locales that use this language.
    pub(crate) locales: Vec<String>,
    pub(crate) alphabet: Alphabet,
    pub(crate) pack: Pack,
    /// Whether the words of an operator's dictionary keep their accents, and their capitals.
    accents: bool,
    capitals: bool,
    blocked: OnceLock<HashSet<String>>,
    chat: OnceLock<HashSet<String>>,
    definitions: OnceLock<Definitions>,
}

impl Language {
    /// The built-in languages. English comes first.
    pub(crate) fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    pub(crate) fn english() -> &'static Self {
        &BUILT_IN[0]
    }

    /// Reads a pack from a folder, and checks every list so that none can fail later. The language
    /// is leaked, and lives until the process ends.
    pub(crate) fn read(folder: &Path) -> Result<&'static Self, PackError> {
        let language = Self::of(Pack::read(folder)?)?;
        language.list(BLOCKED)?;
        language.list(CHAT)?;
        Definitions::read(&language)?;
        themes::check(&language)?;
        words_file::read(&language, |_| ())?;
        Ok(Box::leak(Box::new(language)))
    }

    pub(crate) fn is_built_in(&self) -> bool {
        BUILT_IN.iter().any(|language| std::ptr::eq(language, self))
    }

    /// Whether a folded word is too offensive to repeat.
    pub(crate) fn is_blocked(&self, word: &str) -> bool {
        self.blocked().contains(word)
    }

    /// Whether a word is blocked in this language or in any built-in one.
    pub(crate) fn is_blocked_anywhere(&self, word: &str) -> bool {
        let mut languages = BUILT_IN.iter().chain([self]);
        languages.any(|language| language.is_blocked(&language.alphabet.fold(word)))
    }

    pub(crate) fn blocked(&self) -> &HashSet<String> {
        self.blocked
            .get_or_init(|| self.list(BLOCKED).unwrap_or_default())
    }

    /// Whether people say a folded word to each other far more often than they guess it.
    pub(crate) fn is_chat(&self, word: &str) -> bool {
        chat::is_among(
            self.chat
                .get_or_init(|| self.list(CHAT).unwrap_or_default()),
            word,
        )
    }

    pub(crate) fn define(&'static self, word: &str) -> Option<Definition> {
        self.definitions
            .get_or_init(|| Definitions::read(self).unwrap_or_default())
            .find(word)
    }

    /// The spelling to show for a word that a person wrote. `None` if the folded word is shown.
    pub(super) fn spelling_of(&self, entry: &str) -> Option<String> {
        let written: String = self.accents.then_some(entry)?.trim().nfkc().collect();
        let is_noun = self.capitals && !written.chars().skip(1).any(char::is_uppercase);
        Some(if is_noun {
            written
        } else {
            written.to_lowercase()
        })
    }

    fn of(pack: Pack) -> Result<Self, PackError> {
        let folder = name_of(&pack.folder);
        let code = folder.parse().map_err(|cause| {
            PackError::new(&pack.folder, format!("{cause}, as the folder's name"))
        })?;
        let file = pack.file(MANIFEST)?;
        let manifest: Manifest = file.toml()?;
        let fault =
            |value: &Spanned<String>, cause: String| file.fault_at(value.span().start, cause);
        let mut alphabet = Alphabet::new(manifest.letters.get_ref())
            .map_err(|cause| fault(&manifest.letters, cause))?;
        for (from, to) in &manifest.folds {
            let cause = || {
                format!(
                    "“{}” is not one letter; other settings go above [folds]",
                    excerpt(from)
                )
            };
            let from = from.parse().map_err(|_| fault(to, cause()))?;
            alphabet
                .add_fold(from, to.get_ref())
                .map_err(|cause| fault(to, cause))?;
        }
        for digraph in &manifest.digraphs {
            alphabet
                .add_digraph(digraph.get_ref())
                .map_err(|cause| fault(digraph, cause))?;
        }
        let line = |value: &Spanned<String>, longest: usize| match value.get_ref().trim() {
            text if (1..=longest).contains(&text.chars().count())
                && !text.contains(char::is_control) =>
            {
                Ok(text.to_owned())
            }
            _ => Err(fault(
                value,
                format!("expected one line of at most {longest} characters"),
            )),
        };
        let locale = |value: &Spanned<String>| {
            let known = LOCALES
                .split(' ')
                .find(|known| known.eq_ignore_ascii_case(value.get_ref()));
            let cause = || {
                format!(
                    "“{}” is none of Discord's locales: {LOCALES}",
                    excerpt(value.get_ref())
                )
            };
            known.map(String::from).ok_or_else(|| fault(value, cause()))
        };
        Ok(Self {
            code,
            name: line(&manifest.name, LONGEST_NAME)?,
            credit: manifest
                .credit
                .map_or(Ok(String::new()), |credit| line(&credit, LONGEST_CREDIT))?,
            locales: manifest
                .locales
                .iter()
                .map(locale)
                .collect::<Result<_, _>>()?,
            alphabet,
            accents: manifest.accents.unwrap_or(true),
            capitals: manifest.capitals.unwrap_or(false),
            pack,
            blocked: OnceLock::new(),
            chat: OnceLock::new(),
            definitions: OnceLock::new(),
        })
    }

    /// Reads a file of one word a line. Letters outside the alphabet are allowed, as chat has them.
    fn list(&self, name: &str) -> Result<HashSet<String>, PackError> {
        let file = self.pack.file(name)?;
        let word = |(number, line): (usize, &str)| match self.alphabet.fold(line) {
            word if word.chars().all(char::is_alphabetic) => Ok(word),
            _ => Err(file.fault_in(number, format!("“{}” is not one word", excerpt(line)))),
        };
        file.lines().map(word).collect()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)
    }
}
