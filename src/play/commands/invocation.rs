//! A command as a front end receives it, before it is looked up.

use super::spec::OptionPairs;

#[derive(Clone, Debug)]
pub(crate) enum Invocation {
    /// A slash command, with its options as names and values.
    Slash { path: String, options: OptionPairs },
    /// A command line that was typed in the terminal or carried by a button, and any options from a
    /// form.
    Line {
        line: String,
        from_form: OptionPairs,
    },
}

impl Invocation {
    pub(crate) fn line(line: &str) -> Self {
        Self::Line {
            line: line.to_owned(),
            from_form: Vec::new(),
        }
    }
}
