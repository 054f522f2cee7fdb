//! A duel's cards. The invitation says who has played, and nothing of how they did.

use std::cmp::Ordering;

use super::{
    buttons::{DECLINE, DuelOption, REMATCH, move_line},
    duel::{Duel, DuelEnding, Side},
    queries::DuelRecord,
};
use crate::{
    attempt::{Attempt, AttemptCard, MoveKind},
    cards::{
        Button, Card, Ping, Tone, Viewer, fit,
        markup::{bold, countdown, mention, moment, sentence, short_name, small, typed},
        say,
    },
    play::{FoundWord, Options, Setup},
    time::Millis,
    words::Dictionary,
};

/// The characters of each list of words in a result: about three lines.
const ROOM_FOR_WORDS: usize = 130;

fn title(duel: &Duel, viewer: Viewer) -> String {
    say!(
        viewer,
        duel_title,
        game = viewer.wording.say(duel.game.info().title)
    )
}

fn name(side: &Side, viewer: Viewer) -> String {
    short_name(&side.player.name, viewer)
}

fn play_button(duel: &Duel, label: String) -> Button {
    Button::new(label, move_line(duel.id, MoveKind::Open.into()))
}

/// The invitation as it is first posted, which pings the opponent.
pub(super) fn new_invitation(duel: &Duel, viewer: Viewer) -> Card {
    let opponent = duel.sides.get(1).map(|side| side.player.id);
    Card {
        ping: opponent.map(Ping::User),
        ..invitation(duel, viewer)
    }
}

pub(super) fn invitation(duel: &Duel, viewer: Viewer) -> Card {
    let (challenger, opponent) = (name(&duel.sides[0], viewer), duel.sides.get(1));
    let mut lines = vec![match opponent {
        Some(opponent) => say!(
            viewer,
            duel_between,
            challenger,
            opponent = name(opponent, viewer)
        ),
        None => say!(viewer, duel_open_to_anyone, challenger),
    }];
    let mut card = Card::titled(title(duel, viewer), String::new());
    match duel.ending {
        None => {
            let how_to_win = duel
                .game
                .info()
                .puzzles
                .map(|puzzles| viewer.wording.say(puzzles.how_to_win));
            let seconds = duel
                .game
                .info()
                .puzzles
                .and_then(|puzzles| puzzles.duel_seconds);
            lines.push(say!(
                viewer,
                duel_how,
                minutes = seconds.unwrap_or(0) / 60,
                how_to_win
            ));
            let opened = duel.sides.iter().filter(|side| side.attempt.is_some());
            lines.extend(opened.map(|side| {
                say!(
                    viewer,
                    duel_progress,
                    name = name(side, viewer),
                    done = u8::from(side.has_played())
                )
            }));
            lines.push(small(&say!(
                viewer,
                duel_closes,
                when = moment(duel.closes_at + viewer.skew, viewer)
            )));
            card.buttons
                .push(play_button(duel, say!(viewer, button_play_own)));
            if let Some(invited) = opponent.filter(|side| side.attempt.is_none()) {
                card.banner = mention(invited.player.id);
                card.buttons.push(Button::new(
                    say!(viewer, duel_button_decline),
                    DuelOption { id: duel.id }.line(DECLINE),
                ));
            }
            card.tone = Tone::Live;
        }
        Some(ending) => {
            lines.push(how_it_ended(ending, viewer));
            card.buttons.extend(
                (ending == DuelEnding::Played)
                    .then(|| play_button(duel, say!(viewer, duel_button_result))),
            );
        }
    }
    Card {
        body: lines.join("\n"),
        ..card
    }
}

pub(super) fn how_it_ended(ending: DuelEnding, viewer: Viewer) -> String {
    match ending {
        DuelEnding::Played => say!(viewer, duel_played),
        DuelEnding::Declined => say!(viewer, duel_declined),
        DuelEnding::Lapsed => say!(viewer, duel_lapsed),
    }
}

pub(super) fn own_card(
    duel: &Duel,
    side: &Side,
    attempt: &Attempt,
    setup: &Setup,
    now: Millis,
    viewer: Viewer,
) -> AttemptCard {
    let is_over = !side.is_playing(now);
    let status = match is_over {
        true => Some(say!(viewer, duel_wait)),
        false => side.ends_at().map(|ends_at| countdown(ends_at, viewer)),
    };
    let status = status.filter(|_| duel.ending.is_none());
    AttemptCard::against_others(
        attempt,
        setup,
        is_over,
        title(duel, viewer),
        status,
        &|action| move_line(duel.id, action),
        viewer,
    )
}

/// Both attempts side by side, once both have played. `record` is the challenger's.
pub(super) fn result(
    duel: &Duel,
    record: DuelRecord,
    dictionary: &Dictionary,
    viewer: Viewer,
) -> Option<Card> {
    let (outcome, [one, other]) = (duel.outcome()?, &duel.sides[..]) else {
        return None;
    };
    let (first, second) = if outcome == Ordering::Less {
        (other, one)
    } else {
        (one, other)
    };
    let mut lines = vec![match outcome {
        Ordering::Equal => say!(viewer, duel_drawn),
        _ => say!(viewer, duel_won, name = name(first, viewer)),
    }];
    let found_by = |side: &Side| Some(side.attempt.as_ref()?.as_puzzle()?.found_words(dictionary));
    let listed = |side: &Side, rival: &Side, is_shared: bool| {
        let (mut words, theirs) = (found_by(side)?, found_by(rival)?);
        words.retain(|word| theirs.iter().any(|other| other.folded == word.folded) == is_shared);
        let spellings = words.into_iter().map(|FoundWord { spelling, .. }| spelling);
        Some(fit::list(spellings, ", ", ROOM_FOR_WORDS, viewer)).filter(|words| !words.is_empty())
    };
    for (side, rival) in [(first, second), (second, first)] {
        let attempt = side.attempt.as_ref()?;
        let score = attempt.describe(true, viewer);
        lines.push(say!(
            viewer,
            verdict_by,
            name = bold(&name(side, viewer)),
            verdict = score
        ));
        lines.extend(listed(side, rival, false).map(|words| say!(viewer, duel_alone, words)));
        lines.extend(guesses(attempt, dictionary, viewer));
    }
    lines.extend(listed(first, second, true).map(|words| say!(viewer, duel_both, words)));
    let DuelRecord { won, drawn, lost } = record;
    lines.push(small(&say!(
        viewer,
        duel_head_to_head,
        one = name(one, viewer),
        other = name(other, viewer),
        won,
        lost,
        drawn
    )));
    let rematch = Button::new(
        say!(viewer, duel_button_rematch),
        DuelOption { id: duel.id }.line(REMATCH),
    );
    Some(Card {
        tone: Tone::Won,
        buttons: vec![rematch],
        ..Card::titled(title(duel, viewer), lines.join("\n"))
    })
}

/// The guesses in order, and the word that they led to.
fn guesses(attempt: &Attempt, dictionary: &Dictionary, viewer: Viewer) -> Option<String> {
    let puzzle = attempt.as_puzzle()?;
    let answer = say!(
        viewer,
        duel_answer,
        answer = sentence(&puzzle.answer(dictionary)?)
    );
    let guesses = puzzle.guesses(dictionary).into_iter();
    let guesses =
        guesses.map(|(guess, mark)| format!("{}{}", mark.emoji(), typed(&guess, dictionary)));
    Some(Vec::from_iter(guesses.chain([answer])).join(" "))
}
