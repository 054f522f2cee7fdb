//! The files that make up a language, from the binary or from an operator's folder.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fmt::Display,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use flate2::read::MultiGzDecoder;
use serde::de::DeserializeOwned;

/// The size limit of any file of words, compressed or not.
pub(super) const MAX_MEBIBYTES: u64 = 32;
const ENDINGS: [&str; 5] = ["toml", "txt", "tsv", "gz", "ftl"];

/// The one folder inside a pack that is read.
pub(super) const THEMES: &str = "themes";

type Files = &'static [(&'static str, &'static [u8])];
/// Each folder of `data/`, as `build.rs` lists them.
const BUILT_IN: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// What is wrong with a pack, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub(crate) struct PackError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl PackError {
    pub(crate) fn new(path: &Path, cause: impl Display) -> Self {
        Self {
            path: path.to_owned(),
            line: None,
            cause: cause.to_string(),
        }
    }
}

/// A language's files. An operator's are read at startup, so that no later change to them can break
/// a round.
pub(crate) struct Pack {
    pub(super) folder: PathBuf,
    files: BTreeMap<String, Cow<'static, [u8]>>,
}

/// The text of one file.
pub(crate) struct PackFile<'a> {
    path: PathBuf,
    pub(crate) text: Cow<'a, str>,
}

impl Pack {
    pub(super) fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&(folder, files)| Self {
            folder: folder.into(),
            files: files
                .iter()
                .map(|&(name, bytes)| (name.into(), bytes.into()))
                .collect(),
        })
    }

    pub(super) fn read(folder: &Path) -> Result<Self, PackError> {
        let mut files = BTreeMap::new();
        let mut paths = Vec::from_iter(
            entries(folder)?
                .into_iter()
                .map(|path| (name_of(&path), path)),
        );
        if folder.join(THEMES).is_dir() {
            let themes = entries(&folder.join(THEMES))?.into_iter();
            paths.extend(themes.map(|path| (format!("{THEMES}/{}", name_of(&path)), path)));
        }
        for (name, path) in paths {
            if ENDINGS
                .iter()
                .any(|ending| path.extension() == Some(ending.as_ref()))
            {
                let bytes = File::open(&path)
                    .and_then(read_bounded)
                    .map_err(|error| PackError::new(&path, error))?;
                files.insert(name, bytes.into());
            }
        }
        Ok(Self {
            folder: folder.to_owned(),
            files,
        })
    }

    /// The file `NAME`, or else `NAME.gz` decompressed. It is empty if the pack has neither.
    pub(crate) fn file(&self, name: &str) -> Result<PackFile<'_>, PackError> {
        let packed = format!("{name}.gz");
        let (name, bytes) = match (self.files.get(name), self.files.get(&packed)) {
            (None, Some(bytes)) => (
                &*packed,
                read_bounded(MultiGzDecoder::new(&**bytes)).map(Cow::Owned),
            ),
            (plain, _) => (
                name,
                Ok(Cow::Borrowed(plain.map_or(&[][..], |bytes| bytes))),
            ),
        };
        let path = self.folder.join(name);
        let text = match bytes.map_err(|error| PackError::new(&path, error))? {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).map(Cow::Borrowed).ok(),
            Cow::Owned(bytes) => String::from_utf8(bytes).map(Cow::Owned).ok(),
        };
        let text =
            text.ok_or_else(|| PackError::new(&path, "it is not UTF-8 text; save it as UTF-8"))?;
        Ok(PackFile { path, text })
    }

    pub(super) fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub(crate) fn files_ending(
        &self,
        ending: &str,
    ) -> impl Iterator<Item = Result<PackFile<'_>, PackError>> {
        self.files
            .keys()
            .filter(move |name| name.ends_with(ending))
            .map(|name| self.file(name))
    }
}

impl PackFile<'_> {
    /// The lines that are not blank, trimmed, each with its line number.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self
            .text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim);
        (1..).zip(lines).filter(|(_, line)| !line.is_empty())
    }

    pub(crate) fn toml<T: DeserializeOwned>(&self) -> Result<T, PackError> {
        if self.text.is_empty() {
            return Err(self.fault("it is missing or empty"));
        }
        toml::from_str(&self.text)
            .map_err(|error| self.fault_at(error.span().unwrap_or_default().start, error.message()))
    }

    pub(crate) fn fault(&self, cause: impl Display) -> PackError {
        PackError::new(&self.path, cause)
    }

    pub(crate) fn fault_in(&self, line: usize, cause: impl Display) -> PackError {
        PackError {
            line: Some(line),
            ..self.fault(cause)
        }
    }

    pub(crate) fn fault_at(&self, byte: usize, cause: impl Display) -> PackError {
        let breaks = self.text.bytes().take(byte).filter(|&byte| byte == b'\n');
        self.fault_in(breaks.count() + 1, cause)
    }
}

/// The paths in a folder, sorted, without the hidden ones.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>, PackError> {
    let listed =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| PackError::new(folder, error))?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub(crate) fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let (limit, mut bytes) = (MAX_MEBIBYTES << 20, Vec::new());
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is larger than {MAX_MEBIBYTES} MiB"
        )));
    }
    Ok(bytes)
}
