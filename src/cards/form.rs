//! Forms: text boxes whose values become a command's options.

use super::{say, viewer::Viewer};

/// The Guess button's command line. It lacks the guess, so the front end asks for that.
pub(crate) const GUESS_LINE: &str = "guess";

/// The longest message that Discord lets anyone send.
pub(crate) const MAX_TEXT: usize = 4000;

/// The option that holds a guess.
pub(crate) const GUESS_OPTION: &str = "text";

#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub(crate) title: String,
    pub(crate) line: String,
    /// Markdown to keep in view, since a form hides the card.
    pub(crate) puzzle: Option<String>,
    pub(crate) fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) option: String,
    pub(crate) label: String,
    pub(crate) longest: usize,
    pub(crate) has_lines: bool,
    pub(crate) is_required: bool,
    /// What the box holds when the form opens.
    pub(crate) value: Option<String>,
}

impl Field {
    pub(crate) fn line(option: &str, label: String, longest: usize) -> Self {
        Self {
            option: option.to_owned(),
            label,
            longest,
            has_lines: false,
            is_required: true,
            value: None,
        }
    }
}

impl Form {
    pub(crate) fn guess(puzzle: Option<String>, viewer: Viewer) -> Self {
        let fields = vec![Field::line(
            GUESS_OPTION,
            say!(viewer, form_guess_label),
            MAX_TEXT,
        )];
        Self {
            title: say!(viewer, form_guess_title),
            line: GUESS_LINE.to_owned(),
            puzzle,
            fields,
        }
    }
}
