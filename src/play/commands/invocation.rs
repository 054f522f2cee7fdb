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

/// A slash command that is still being typed.
pub(crate) struct UnfinishedCommand {
    pub(crate) path: String,
    pub(crate) options: OptionPairs,
    /// The name of the option that has the cursor.
    pub(crate) focused: String,
}

impl UnfinishedCommand {
    /// What has been typed for an option so far.
    pub(crate) fn value_of(&self, option: &str) -> &str {
        let given = self.options.iter().find(|(name, _)| name == option);
        given.map_or("", |(_, value)| value)
    }
}
