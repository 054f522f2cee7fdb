//! A player's own daily card, and the result that they can share.

use std::sync::Arc;

use super::{
    buttons::{
        ASK_TO_FINISH, FINISH, FORM, FOUND, GUESS, LETTERS, MISSED, OPEN, OWN_RESULTS, REVIEW,
        SHARE, line,
    },
    record::{DailyRecord, PuzzleId, number},
};
use crate::{
    attempt::AttemptCard,
    cards::{
        Button, Card, FrontEnd, PuzzleUpdate, Redraw, Reply, ReplyKind, Viewer,
        markup::{bold, code, moment, name},
        say,
    },
    games::GameKind,
    play::{Calendar, LanguageOption, Options, Player, PuzzleGame, PuzzleScore, Setup, closes_at},
    words::Code,
};

/// The puzzle's title. It names the puzzle's language, unless that is the viewer's.
pub(super) fn title(
    PuzzleId {
        game,
        day,
        language,
        is_practice,
    }: PuzzleId,
    viewer: Viewer,
) -> String {
    let title = say!(
        viewer,
        daily_title,
        game = viewer.wording.say(game.info().name),
        number = number(day)
    );
    let title = if is_practice {
        say!(viewer, daily_practice_title, title)
    } else {
        title
    };
    match viewer
        .languages
        .get(language)
        .filter(|_| language != viewer.wording.language.code)
    {
        Some(other) => format!("{title} · {}", other.language.name),
        None => title,
    }
}

/// A button for today's puzzle, in this language or else in the usual one where it is pressed.
pub(super) fn play_button(
    game: GameKind,
    language: Option<Code>,
    viewer: Viewer,
) -> Option<Button> {
    Some(Button::new(
        play_label(game, viewer),
        LanguageOption { language }.line(game.info().puzzles?.command),
    ))
}

/// A button for this very puzzle, whatever day it is where the button is pressed.
pub(super) fn open_button(id: PuzzleId, viewer: Viewer) -> Button {
    Button::new(play_label(id.game, viewer), line(OPEN, id))
}

fn play_label(game: GameKind, viewer: Viewer) -> String {
    say!(
        viewer,
        daily_button_play,
        game = viewer.wording.say(game.info().name)
    )
}

/// The attempt's card, which takes the place of the one before it.
pub(super) fn reply(
    record: &DailyRecord,
    setup: &Setup,
    calendar: &Calendar,
    viewer: Viewer,
) -> Reply {
    let (id, is_over) = (record.id, record.is_over(viewer.wall_time()));
    let Some((attempt, puzzle)) = record
        .attempt
        .as_ref()
        .and_then(|attempt| Some((attempt, attempt.as_puzzle()?)))
    else {
        return Reply::new(ReplyKind::InPlace, [Card::default()]);
    };
    let mut card = AttemptCard::new(attempt, setup, is_over, &line(GUESS, id), viewer);
    let layout = &mut card.layout;
    layout.title = title(id, viewer);
    layout.buttons = buttons(id, puzzle, setup, is_over, viewer);
    if !is_over {
        layout.below.splice(
            ..0,
            (viewer.front_end == FrontEnd::Terminal).then(|| say!(viewer, daily_in_terminal)),
        );
    } else if id.is_practice {
        layout.above.insert(0, bold(&result(record, viewer)));
        if let Some(missed) = puzzle.missed(&setup.dictionary, viewer) {
            (layout.notes, layout.below) = (Vec::new(), vec![missed]);
        }
    } else {
        let next_at = Some(calendar.start_of(id.day + 1)).filter(|&at| at > viewer.wall_time());
        let next = next_at.map(|at| say!(viewer, daily_next, when = moment(at, viewer)));
        let streak = Vec::from_iter(
            [say!(viewer, daily_streak, days = record.streak())]
                .into_iter()
                .chain(next),
        );
        layout
            .above
            .splice(..0, [bold(&result(record, viewer)), streak.join(" · ")]);
    }
    if let Some(earlier) = earlier_button(record, viewer) {
        // The terminal offers no buttons under a live card.
        let offer = || format!("{}: {}", earlier.label, code(&format!("/{}", earlier.line)));
        layout.below.splice(
            ..0,
            (viewer.front_end == FrontEnd::Terminal && !is_over).then(offer),
        );
        layout.buttons.push(earlier);
    }
    let (verdicts, card) = (attempt.verdict_lines(viewer), Arc::new(card));
    let reply = Reply::new(ReplyKind::InPlace, [card.with_verdicts(&verdicts)]);
    // With no path, a line is just the options that name the puzzle.
    let id = line("", id);
    Reply {
        puzzle: Some(Box::new(PuzzleUpdate { id, verdicts, card })),
        ..reply
    }
}

fn buttons(
    id: PuzzleId,
    puzzle: &dyn PuzzleGame,
    setup: &Setup,
    is_over: bool,
    viewer: Viewer,
) -> Vec<Button> {
    let (info, counts) = (id.game.info().puzzles, is_over && !id.is_practice);
    let button = |is_shown: bool, label, path| is_shown.then(|| Button::new(label, line(path, id)));
    let review = info.and_then(|info| info.review);
    let buttons = [
        button(!is_over, say!(viewer, button_guess), FORM),
        button(counts, say!(viewer, button_share), SHARE),
        button(
            puzzle.found(&setup.dictionary, viewer).is_some(),
            say!(viewer, daily_button_found),
            FOUND,
        ),
        button(
            !is_over && puzzle.help(&setup.dictionary, viewer).is_some(),
            say!(viewer, daily_button_letters),
            LETTERS,
        ),
        button(!is_over, say!(viewer, button_done), ASK_TO_FINISH),
        review.and_then(|label| button(is_over, viewer.wording.say(label), REVIEW)),
        counts.then(|| Button::new(say!(viewer, daily_button_results), OWN_RESULTS)),
        button(
            counts && info.is_some_and(|info| info.hides_answers),
            say!(viewer, daily_button_missed),
            MISSED,
        ),
    ];
    buttons.into_iter().flatten().collect()
}

/// A button for an earlier puzzle that is still open: one that is unfinished, or one that a change
/// of time zone has taken out of a streak.
fn earlier_button(record: &DailyRecord, viewer: Viewer) -> Option<Button> {
    let yesterday = PuzzleId {
        day: record.id.day - 1,
        ..record.id
    };
    let saves_streak = record
        .run
        .is_some_and(|(_, last)| last == yesterday.day - 1);
    let unfinished = record
        .unfinished
        .filter(|id| !saves_streak || id.day == yesterday.day);
    let id = unfinished.or(saves_streak.then_some(yesterday))?;
    let label = match saves_streak {
        true => say!(viewer, daily_button_catch_up, number = number(id.day)),
        false => say!(viewer, daily_button_go_back, number = number(id.day)),
    };
    (viewer.wall_time() < closes_at(id.day)).then(|| Button::new(label, line(OPEN, id)))
}

pub(super) fn describe(game: GameKind, score: PuzzleScore, viewer: Viewer) -> Option<String> {
    Some((game.info().puzzles?.describe)(score, viewer))
}

fn result(record: &DailyRecord, viewer: Viewer) -> String {
    let score = record.attempt.as_ref().and_then(|attempt| attempt.score());
    score
        .and_then(|score| describe(record.id.game, score, viewer))
        .unwrap_or_else(|| say!(viewer, daily_no_score))
}

pub(super) fn question(record: &DailyRecord, viewer: Viewer) -> Card {
    let yes = Button::new(say!(viewer, attempt_finish_yes), line(FINISH, record.id));
    let (title, result) = (title(record.id, viewer), result(record, viewer));
    let question = match record.id.is_practice {
        true => say!(viewer, daily_finish_practice, title, result),
        false => say!(viewer, daily_finish_question, title, result),
    };
    Card {
        buttons: vec![yes],
        ..Card::remark(question)
    }
}

pub(super) fn share(record: &DailyRecord, player: &Player, viewer: Viewer) -> Card {
    let viewer = viewer.speaking(record.id.language);
    let head = say!(
        viewer,
        daily_shared,
        name = name(&player.name, viewer),
        result = result(record, viewer)
    );
    let pattern = record
        .attempt
        .as_ref()
        .and_then(|attempt| Some(attempt.as_puzzle()?.emoji()));
    let streak = (record.streak() > 1).then(|| say!(viewer, daily_streak, days = record.streak()));
    let lines: Vec<String> = [head].into_iter().chain(pattern).chain(streak).collect();
    Card {
        buttons: play_button(record.id.game, Some(record.id.language), viewer)
            .into_iter()
            .collect(),
        ..Card::titled(title(record.id, viewer), lines.join("\n"))
    }
}

/// The result with no markdown, to paste anywhere. It is a message of its own, which a phone copies whole.
pub(super) fn plain_text(record: &DailyRecord, viewer: Viewer) -> Card {
    let pattern = record
        .attempt
        .as_ref()
        .and_then(|attempt| Some(attempt.as_puzzle()?.emoji()));
    let streak = (record.streak() > 1).then(|| say!(viewer, daily_streak, days = record.streak()));
    let head = [
        say!(viewer, daily_plain_title, title = title(record.id, viewer)),
        result(record, viewer),
    ];
    Card::remark(Vec::from_iter(head.into_iter().chain(pattern).chain(streak)).join("\n"))
}

pub(super) fn found(record: &DailyRecord, viewer: Viewer) -> Option<Card> {
    let puzzle = record.attempt.as_ref()?.as_puzzle()?;
    let words = puzzle.found(&record.setup(viewer)?.dictionary, viewer)?;
    Some(Card::titled(title(record.id, viewer), words))
}

/// The card of what a player missed. `record` is their latest attempt whose day has ended, which
/// may not be the day asked for.
pub(super) fn missed(record: Option<&DailyRecord>, asked: i64, viewer: Viewer) -> Card {
    let wait = say!(
        viewer,
        daily_missed_later,
        number = number(asked),
        when = moment(closes_at(asked), viewer)
    );
    let listed = record.and_then(|record| {
        Some((
            record,
            record
                .attempt
                .as_ref()?
                .as_puzzle()?
                .missed(&record.setup(viewer)?.dictionary, viewer)?,
        ))
    });
    let Some((record, body)) = listed else {
        return Card::remark(wait);
    };
    let body = if record.id.day == asked {
        body
    } else {
        format!("{body}\n\n{wait}")
    };
    Card::titled(
        say!(viewer, daily_missed_title, title = title(record.id, viewer)),
        body,
    )
}
