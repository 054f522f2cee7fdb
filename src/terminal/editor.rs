//! The prompt: history, and completion from the declared commands.

use std::io;

use rustyline::{
    CompletionType, Config, ExternalPrinter, Helper, completion::Completer, error::ReadlineError,
    highlight::Highlighter, hint::Hinter, history::DefaultHistory, validate::Validator,
};

use super::{AGAIN, QUIT, screen::Console};
use crate::{
    cards::Languages,
    features::listed,
    play::{OptionKind, OptionSpec},
};

pub(super) struct Editor(rustyline::Editor<Completion, DefaultHistory>);

impl Editor {
    pub(super) fn new(console: &Console) -> io::Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List);
        let mut editor =
            rustyline::Editor::with_config(config.build()).map_err(io::Error::other)?;
        editor.set_helper(Some(Completion(console.viewer().languages)));
        // A dumb terminal has no such printer, and gets a timer's text with the next reply.
        if let Ok(mut printer) = editor.create_external_printer() {
            console.print_with(Box::new(move |text| drop(printer.print(text))));
        }
        Ok(Self(editor))
    }

    /// Reads a line. Returns `None` on Ctrl-C or Ctrl-D.
    pub(super) fn read_line(&mut self) -> io::Result<Option<String>> {
        match self.0.readline("> ") {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

struct Completion(&'static Languages);

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(completions(line.get(..cursor).unwrap_or(line), self.0))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}

/// Where the text to replace begins, and what could replace it.
fn completions(line: &str, languages: &Languages) -> (usize, Vec<String>) {
    let typed = line.to_ascii_lowercase();
    let head = |path| format!("/{path} ");
    let Some(spec) = listed()
        .map(|(spec, _)| spec)
        .find(|spec| typed.starts_with(&head(spec.path)))
    else {
        let commands = listed()
            .map(|(spec, _)| spec)
            .map(|spec| head(spec.path))
            .chain([AGAIN, QUIT].map(String::from));
        return (
            0,
            commands
                .filter(|command| command.starts_with(&typed))
                .collect(),
        );
    };
    let start = typed.rfind(' ').map_or(0, |space| space + 1);
    let (earlier, word) = typed.split_at(start);
    let unused = spec
        .options
        .iter()
        .filter(|option| !earlier.contains(&format!(" {}:", option.name)));
    let forms = unused.flat_map(|option| forms(option, word.contains(':'), languages));
    (start, forms.filter(|form| form.starts_with(word)).collect())
}

fn forms(option: &OptionSpec, with_value: bool, languages: &Languages) -> Vec<String> {
    let values = match option.kind {
        OptionKind::Choice(names) if with_value => names.to_vec(),
        OptionKind::Flag if with_value => vec!["true", "false"],
        OptionKind::Language if with_value => languages
            .iter()
            .map(|wording| wording.language.code.as_str())
            .collect(),
        OptionKind::Theme if with_value => languages.usual().language.theme_names().collect(),
        _ => return vec![format!("{}:", option.name)],
    };
    values
        .iter()
        .map(|value| format!("{}:{value} ", option.name))
        .collect()
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::cards::Languages;

    #[test]
    fn commands_options_and_values_complete() {
        let complete = |line| completions(line, Languages::built_in()).1;
        assert_eq!(complete("/Boggle d"), ["/boggle done "]);
        assert_eq!(complete("/q"), ["/quit"]);
        assert_eq!(
            completions("/hangman start length:6 li", Languages::built_in()),
            (24, vec!["lives:".to_owned()])
        );
        assert_eq!(complete("/hangman start mode:p"), ["mode:perfect "]);
        assert_eq!(complete("/boggle start language:d"), ["language:de "]);
        assert!(complete("é tree").is_empty());
    }
}
