//! A player's own daily card, and what they share of it.

use std::sync::Arc;

use super::{
    ASK_TO_FINISH, FINISH, FORM, GUESS, MISSED, OPEN, OWN_RESULTS, SHARE,
    record::{DailyRecord, Effort, PuzzleId, number},
};
use crate::{
    games::GameKind,
    play::{
        Button, Depict, Form, Frame, Front, GUESS_LINE, GUESS_OPTION, Given, Layout, Look, Page,
        Player, PuzzleUpdate, Redraw, Reply, ReplyKind, RoundId, Setup, Tone, closes_at, fit,
        markup::{bold, code, moment, name},
        say,
    },
    table::{Feed, feed::private_line, scene::page_of},
    words::Code,
};

/// It names the puzzle's language, unless that is the reader's.
pub(super) fn title(
    PuzzleId {
        game,
        day,
        language,
    }: PuzzleId,
    look: Look,
) -> String {
    let title = say!(
        look,
        daily_title,
        game = look.wording.say(game.about().name),
        number = number(day)
    );
    match look
        .languages
        .get(language)
        .filter(|_| language != look.wording.language.code)
    {
        Some(other) => format!("{title} · {}", other.language.name),
        None => title,
    }
}

/// With no language, it opens the place's usual one.
pub(super) fn play_button(game: GameKind, language: Option<Code>, look: Look) -> Option<Button> {
    Some(Button::new(
        play_label(game, look),
        Given::line_in(game.daily()?.path, language),
    ))
}

/// Opens this very puzzle, whatever day it is where the button is pressed.
pub(super) fn open_button(id: PuzzleId, look: Look) -> Button {
    Button::new(play_label(id.game, look), line(OPEN, id))
}

fn play_label(game: GameKind, look: Look) -> String {
    say!(
        look,
        daily_button_play,
        game = look.wording.say(game.about().name)
    )
}

fn line(
    path: &str,
    PuzzleId {
        game,
        day,
        language,
    }: PuzzleId,
) -> String {
    format!("{path} game:{} day:{day} language:{language}", game.name())
}

pub(super) fn reply(record: &DailyRecord, setup: &Setup, look: Look) -> Reply {
    let (id @ PuzzleId { game, .. }, is_over) = (record.id, record.is_over(look.wall_time()));
    let Some((effort, mut layout)) = record.effort.as_ref().and_then(|effort| {
        Some((
            effort,
            effort.game.daily_layout(&setup.dictionary, is_over, look)?,
        ))
    }) else {
        return Reply::new(ReplyKind::InPlace, [Page::default()]);
    };
    let button = |label, path| Button::new(label, line(path, id));
    layout.title = title(id, look);
    if is_over {
        layout.above.splice(
            ..0,
            [
                bold(&result(record, look)),
                say!(look, daily_streak, days = record.streak()),
            ],
        );
        layout.buttons = vec![
            button(say!(look, button_share), SHARE),
            Button::new(say!(look, daily_button_results), OWN_RESULTS),
        ];
        layout.buttons.extend(
            game.hides_answers()
                .then(|| button(say!(look, daily_button_missed), MISSED)),
        );
    } else {
        layout.buttons = vec![
            button(say!(look, button_guess), FORM),
            button(say!(look, button_done), ASK_TO_FINISH),
        ];
        layout.below.splice(
            ..0,
            (look.front == Front::Terminal).then(|| say!(look, daily_in_terminal)),
        );
    }
    if let Some(earlier) = earlier_button(record, look) {
        // The terminal offers no buttons under a live card.
        let offer = || format!("{}: {}", earlier.label, code(&format!("/{}", earlier.line)));
        layout
            .below
            .splice(..0, (look.front == Front::Terminal && !is_over).then(offer));
        layout.buttons.push(earlier);
    }
    for choice in layout.menus.iter_mut().flat_map(|menu| &mut menu.choices) {
        choice.line = choice.line.replacen(
            GUESS_LINE,
            &format!("{} {GUESS_OPTION}:", line(GUESS, id)),
            1,
        );
    }
    let verdicts = effort.latest.iter();
    let verdicts =
        Vec::from_iter(verdicts.map(|(guess, ruling)| private_line(guess, *ruling, look)));
    let tone = match effort.game.daily_score() {
        _ if !is_over => Tone::Live,
        Some(_) => Tone::Won,
        None => Tone::Neutral,
    };
    let card = Arc::new(PuzzleCard { layout, tone, look });
    let mut reply = Reply::new(ReplyKind::InPlace, [card.with_verdicts(&verdicts)]);
    // With no path, a line is just the options that name the puzzle.
    let id = line("", id);
    reply.puzzle = Some(Box::new(PuzzleUpdate { id, verdicts, card }));
    reply
}

/// A daily's card, all but its verdicts.
#[derive(Debug)]
struct PuzzleCard {
    layout: Layout,
    tone: Tone,
    look: Look,
}

impl PuzzleCard {
    const SEPARATOR: &str = " · ";

    fn room(&self) -> usize {
        fit::room_beside(self.layout.above.iter().chain(&self.layout.below)).saturating_sub(4)
    }
}

impl Redraw for PuzzleCard {
    fn fitting(&self, verdicts: &[String]) -> usize {
        let (room, mut used) = (self.room(), 0);
        let fits = |verdict: &&String| {
            used += fit::size(verdict) + fit::size(Self::SEPARATOR);
            used <= room
        };
        verdicts.iter().take_while(fits).count()
    }

    fn with_verdicts(&self, verdicts: &[String]) -> Page {
        let separator = if verdicts.len() > 3 {
            Self::SEPARATOR
        } else {
            "\n"
        };
        let verdicts = fit::list(verdicts.iter().cloned(), separator, self.room(), self.look);
        page_of(
            self.layout.clone(),
            vec![verdicts],
            &Feed::default(),
            self.tone,
            self.look,
        )
    }
}

/// Leads to an earlier puzzle that is still open: one that is unfinished, or one that a change of
/// zone has taken out of a streak.
fn earlier_button(record: &DailyRecord, look: Look) -> Option<Button> {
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
        true => say!(look, daily_button_catch_up, number = number(id.day)),
        false => say!(look, daily_button_go_back, number = number(id.day)),
    };
    (look.wall_time() < closes_at(id.day)).then(|| Button::new(label, line(OPEN, id)))
}

fn result(record: &DailyRecord, look: Look) -> String {
    let score = record
        .effort
        .as_ref()
        .and_then(|effort| effort.game.daily_score());
    score
        .and_then(|score| record.id.game.describe(score, look))
        .unwrap_or_else(|| say!(look, daily_no_score))
}

pub(super) fn form(
    record: &DailyRecord,
    effort: &Effort,
    setup: &Setup,
    player: &Player,
    look: Look,
) -> Form {
    let scene = effort
        .game
        .scene(&Frame::new(RoundId::default(), player.clone()), setup);
    Form {
        line: line(GUESS, record.id),
        ..scene.form(look)
    }
}

pub(super) fn question(record: &DailyRecord, look: Look) -> Page {
    let yes = Button::new(say!(look, daily_finish_yes), line(FINISH, record.id));
    let (title, result) = (title(record.id, look), result(record, look));
    Page {
        buttons: vec![yes],
        ..Page::remark(say!(look, daily_finish_question, title, result))
    }
}

pub(super) fn share(record: &DailyRecord, player: &Player, look: Look) -> Page {
    let look = look.speaking(record.id.language);
    let head = say!(
        look,
        daily_shared,
        name = name(&player.name, look),
        result = result(record, look)
    );
    let pattern = record
        .effort
        .as_ref()
        .and_then(|effort| effort.game.daily_pattern());
    let streak = (record.streak() > 1).then(|| say!(look, daily_streak, days = record.streak()));
    let lines: Vec<String> = [head].into_iter().chain(pattern).chain(streak).collect();
    Page {
        buttons: play_button(record.id.game, Some(record.id.language), look)
            .into_iter()
            .collect(),
        ..Page::titled(title(record.id, look), lines.join("\n"))
    }
}

/// `record` is the player's latest attempt whose day has ended, which may not be the day asked for.
pub(super) fn missed(record: Option<&DailyRecord>, asked: i64, look: Look) -> Page {
    let wait = say!(
        look,
        daily_missed_later,
        number = number(asked),
        when = moment(closes_at(asked), look)
    );
    let listed = record.and_then(|record| {
        Some((
            record,
            record
                .effort
                .as_ref()?
                .game
                .missed(&record.setup(look)?.dictionary, look)?,
        ))
    });
    let Some((record, Page { body, .. })) = listed else {
        return Page::remark(wait);
    };
    let body = if record.id.day == asked {
        body
    } else {
        format!("{body}\n\n{wait}")
    };
    Page::titled(
        say!(look, daily_missed_title, title = title(record.id, look)),
        body,
    )
}
