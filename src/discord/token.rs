//! The bot's token, which never shows by accident.

use std::{fmt, str::FromStr};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Token(String);

impl Token {
    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let token = text.strip_prefix("Bot ").unwrap_or(text);
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err("a token has no spaces or accents; copy it again");
        }
        Ok(Self(token.to_owned()))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
