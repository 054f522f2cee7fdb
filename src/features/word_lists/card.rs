//! The cards and the form of `/wordlist`.

use super::{
    commands::{EditOptions, LINES_OPTION, REOPEN, SAVE, SHOW, SaveOptions, ShowOptions},
    error::bad_line,
    queries::{MAX_LISTS, NotSaved, StoredList},
};
use crate::{
    cards::{
        Button, Card, Field, Form, MAX_TEXT, Viewer, fit,
        markup::{bold, escaped, sentence},
        say,
    },
    games::GameKind,
    play::Options,
    time::Millis,
    words::lists::{Entry, WordList},
};

const ROOM_FOR_BAD_LINES: usize = 600;
/// A form's line has room for only the last digits of a draft's time.
const DRAFT_NUMBERS: Millis = 1_000_000;

/// The form, with the list as it stands or else with a draft and its time.
pub(super) fn form(list: StoredList, draft: Option<(Millis, String)>, viewer: Viewer) -> Form {
    let (typed_at, draft) = draft.unzip();
    let options = SaveOptions {
        name: list.name.clone(),
        language: list.language,
        rev: list.revision,
        draft: typed_at.map(|at| at % DRAFT_NUMBERS),
        lines: None,
    };
    let field = Field {
        has_lines: true,
        value: Some(draft.unwrap_or(list.lines)).filter(|lines| !lines.is_empty()),
        ..Field::line(LINES_OPTION, say!(viewer, wordlist_form_label), MAX_TEXT)
    };
    Form {
        title: list.name,
        line: options.line(SAVE),
        puzzle: Some(say!(viewer, wordlist_form_how)),
        fields: vec![field],
    }
}

/// What became of a submitted form.
pub(super) fn outcome(
    list: &StoredList,
    read: &WordList,
    not_saved: Option<NotSaved>,
    viewer: Viewer,
) -> Card {
    let name = sentence(&list.name);
    let mut lines = vec![match not_saved {
        None => say!(
            viewer,
            wordlist_saved,
            name,
            entries = read.entries.len(),
            language = language_name(list, viewer)
        ),
        Some(why) => say!(
            viewer,
            wordlist_not_saved,
            name,
            why = <&str>::from(why),
            limit = MAX_LISTS
        ),
    }];
    if !read.bad_lines.is_empty() {
        lines.push(say!(viewer, wordlist_left_out));
        lines.push(fit::list(
            read.bad_lines.iter().map(|line| bad_line(line, viewer)),
            "\n",
            ROOM_FOR_BAD_LINES,
            viewer,
        ));
    }
    let reopen = EditOptions {
        name: list.name.clone(),
        language: Some(list.language),
    };
    let reopen = Button::new(say!(viewer, wordlist_button_reopen), reopen.line(REOPEN));
    let show = Button::new(
        say!(viewer, wordlist_button_show),
        ShowOptions {
            name: Some(list.name.clone()),
        }
        .line(SHOW),
    );
    let play = |game: &GameKind| {
        let label = say!(
            viewer,
            button_play,
            game = viewer.wording.say(game.info().name)
        );
        Button::new(
            label,
            format!("{} theme:{}", game.info().start_command, list.name),
        )
    };
    let buttons = match not_saved {
        None if read.bad_lines.is_empty() => GameKind::ALL.iter().map(play).collect(),
        None | Some(NotSaved::Changed) => vec![reopen, show],
        Some(NotSaved::TooManyLists | NotSaved::NoEntries) => vec![reopen],
    };
    Card {
        buttons,
        ..Card::remark(lines.join("\n"))
    }
}

/// What was typed, to copy, for when not even a draft could be stored.
pub(super) fn typed_text(lines: &str, viewer: Viewer) -> Vec<Card> {
    let pieces = lines.lines().flat_map(|line| {
        let characters = Vec::from_iter(line.replace('\t', " = ").chars());
        Vec::from_iter(
            characters
                .chunks(fit::BODY / 4)
                .map(|piece| sentence(&String::from_iter(piece))),
        )
    });
    Card::series(
        &say!(viewer, wordlist_typed_title),
        pieces.collect(),
        viewer,
    )
}

pub(super) fn all_lists(lists: &[StoredList], viewer: Viewer) -> Vec<Card> {
    let mut lines = Vec::from_iter(lists.iter().map(|list| heading(list, viewer)));
    lines.extend(lists.is_empty().then(|| say!(viewer, wordlist_none)));
    Card::series(&say!(viewer, wordlist_title), lines, viewer)
}

pub(super) fn entries(list: &StoredList, entries: &[Entry], viewer: Viewer) -> Vec<Card> {
    let line = |Entry { text, clue }: &Entry| match clue {
        Some(clue) => say!(
            viewer,
            verdict_by,
            name = bold(&sentence(text)),
            verdict = sentence(clue)
        ),
        None => sentence(text),
    };
    let lines = match entries.iter().any(|entry| entry.clue.is_some()) {
        true => entries.iter().map(line).collect(),
        false => fit::split(entries.iter().map(line), " · ", fit::BODY / 2),
    };
    Card::series(
        &say!(viewer, wordlist_title),
        [vec![heading(list, viewer)], lines].concat(),
        viewer,
    )
}

fn heading(list: &StoredList, viewer: Viewer) -> String {
    say!(
        viewer,
        wordlist_heading,
        name = sentence(&list.name),
        entries = list.entries,
        language = language_name(list, viewer)
    )
}

fn language_name(list: &StoredList, viewer: Viewer) -> String {
    let wording = viewer.languages.get(list.language);
    wording.map_or(list.language.to_string(), |wording| {
        escaped(&wording.language.name)
    })
}
