//! The variables of a `.env` file, which other programs may share.

use std::{
    collections::{HashMap, HashSet},
    io,
};

/// The most `$` signs in a file. Each `$NAME` is expanded, so a few lines could fill the memory.
const MAX_DOLLAR_SIGNS: usize = 1000;
const MAX_VALUE_KIBIBYTES: usize = 64;

#[derive(Default)]
pub(super) struct DotEnv {
    values: HashMap<String, String>,
    /// The variables that hold an undefined `$NAME`, as a password might.
    shortened: HashSet<String>,
    /// The file's text, kept to tell whether a missing variable is on a line that could not be
    /// read.
    text: String,
}

impl DotEnv {
    pub(super) fn parse(text: &str) -> io::Result<Self> {
        let text = text.replace('\u{feff}', "");
        if text.matches('$').count() > MAX_DOLLAR_SIGNS {
            return Err(io::Error::other(format!(
                "it has more than {MAX_DOLLAR_SIGNS} $ signs"
            )));
        }
        let mut file = Self::default();
        for (name, value) in dotenvy::from_read_iter(text.as_bytes()).flatten() {
            if value.len() > MAX_VALUE_KIBIBYTES << 10 {
                return Err(io::Error::other(format!(
                    "a value is longer than {MAX_VALUE_KIBIBYTES} KiB"
                )));
            }
            file.values.insert(name, value);
        }
        file.shortened = shortened_variables(&text);
        Ok(Self { text, ..file })
    }

    /// A variable's value. The error says how to write its line correctly.
    pub(super) fn get(&self, variable: &str) -> Result<Option<&str>, String> {
        let names_it = |line: &str| {
            !line.starts_with('#')
                && line
                    .split(['=', ':', ' '])
                    .take(2)
                    .any(|word| word == variable)
        };
        match self.values.get(variable) {
            Some(_) if self.shortened.contains(variable) => Err(format!(
                "a $ in it names a variable that is not set; to keep the $, write {variable}='VALUE'"
            )),
            Some(value) if value.trim().contains('\n') => Err(format!(
                "a backslash in it makes a new line; write {variable}='VALUE'"
            )),
            Some(value) => Ok(Some(value)),
            None if self.text.lines().map(str::trim).any(names_it) => Err(format!(
                "write {variable}='VALUE', and close every quote above it"
            )),
            None => Ok(None),
        }
    }
}

/// The variables with an undefined `$NAME`, which `dotenvy` silently replaces by nothing.
fn shortened_variables(text: &str) -> HashSet<String> {
    let (mut whole, mut shortened) = (HashSet::new(), HashSet::new());
    for (name, written) in text.lines().filter_map(|line| line.split_once('=')) {
        let name = name.trim().trim_start_matches("export ").trim();
        let is_set = |used: &str| whole.contains(used) || std::env::var_os(used).is_some();
        if variables_in(written).iter().all(|used| is_set(used)) {
            shortened.remove(name);
            whole.insert(name);
        } else {
            whole.remove(name);
            shortened.insert(name.to_owned());
        }
    }
    shortened
}

/// The names in each `$NAME` and `${NAME}` of a value, as it is written.
fn variables_in(written: &str) -> Vec<String> {
    if written.trim_start().starts_with('\'') {
        return Vec::new();
    }
    let (value, _comment) = written.split_once(" #").unwrap_or((written, ""));
    let name = |rest: &str| match rest.strip_prefix('{') {
        Some(rest) => rest.chars().take_while(|&c| c != '}').collect(),
        None => rest.chars().take_while(|c| c.is_alphanumeric()).collect(),
    };
    value
        .replace("\\$", "")
        .split('$')
        .skip(1)
        .map(name)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dollar_sign_is_kept_replaced_or_refused_but_never_dropped() {
        for (text, expected) in [
            ("A='tea$pot'", Some("tea$pot")),
            ("A=tea\\$pot # costs $5", Some("tea$pot")),
            ("MY_POT=pot\nexport A=tea${MY_POT}", Some("teapot")),
            ("OTHER=a$b\nA=tea", Some("tea")),
            ("A=tea$pot", None),
            ("A=\"tea$$pot!\"", None),
            ("A=tea$", None),
            ("B=tea$pot\nA=${B}", None),
            ("A=${B}\nB=tea", None),
        ] {
            let file = DotEnv::parse(text).unwrap();
            assert_eq!(file.get("A").ok(), expected.map(Some), "{text}");
        }
    }
}
