//! Why a command about a word list or a theme is refused.

use crate::{
    cards::{
        UserError, Viewer, fit,
        markup::{code, quote, sentence, unblocked},
        say,
    },
    words::{
        excerpt,
        lists::{BadLine, EntryError, MAX_ENTRIES},
        masked,
    },
};

const ROOM_FOR_THEMES: usize = 600;

#[derive(Debug)]
pub(super) enum ListError {
    NoSuchList,
    BlockedName,
    ChangedSinceAsked,
    NoSuchTheme { typed: String, known: Vec<String> },
    NothingToPlay,
    UnreadableFile(String),
    NotUtf8,
    BadLine(BadLine),
    TooManyEntries,
}

impl UserError for ListError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NoSuchList => say!(viewer, wordlist_unknown),
            Self::BlockedName => say!(viewer, wordlist_blocked_name),
            Self::ChangedSinceAsked => say!(viewer, wordlist_changed_since),
            Self::NoSuchTheme { typed, known } => {
                let typed = quote(&unblocked(typed, viewer.wording.language));
                let known = known.iter().map(|name| code(&name.replace('`', "'")));
                say!(
                    viewer,
                    theme_unknown,
                    typed,
                    known = fit::list(known, ", ", ROOM_FOR_THEMES, viewer)
                )
            }
            Self::NothingToPlay => say!(viewer, theme_empty),
            Self::UnreadableFile(cause) => {
                say!(viewer, theme_file_unreadable, cause = sentence(cause))
            }
            Self::NotUtf8 => say!(viewer, theme_file_not_utf8),
            Self::BadLine(line) => bad_line(line, viewer),
            Self::TooManyEntries => say!(viewer, theme_too_large, limit = MAX_ENTRIES),
        }
    }
}

/// Names a line and its cause. A blocked line has only its number.
pub(super) fn bad_line(
    BadLine {
        number,
        text,
        cause,
    }: &BadLine,
    viewer: Viewer,
) -> String {
    let text = match cause {
        EntryError::Blocked => masked(&excerpt(text)),
        _ => sentence(&unblocked(&excerpt(text), viewer.wording.language)),
    };
    say!(
        viewer,
        wordlist_bad_line,
        number,
        text,
        cause = cause.explain(viewer)
    )
}
