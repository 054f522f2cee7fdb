//! The short name of a language, as in commands and in what is stored.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A language code, which also names the language's Wiktionary. It has two or three letters, since
/// a button's command line has little room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Code([u8; 3]);

impl Code {
    pub(crate) const ENGLISH: Self = Self(*b"en ");

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(self.0.trim_ascii_end()).unwrap_or_default()
    }
}

/// English, for stored data that names no language.
impl Default for Code {
    fn default() -> Self {
        Self::ENGLISH
    }
}

/// A region, as in `pt-BR`, is ignored.
impl FromStr for Code {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let code = typed
            .trim()
            .split(['-', '_'])
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        match *code.as_bytes() {
            [a @ b'a'..=b'z', b @ b'a'..=b'z'] => Ok(Self([a, b, b' '])),
            [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z'] => Ok(Self([a, b, c])),
            _ => Err("expected a language's code of two or three letters, such as es"),
        }
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
