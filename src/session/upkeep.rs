//! What happens to a session with no player asking: its clock, restarts, erasures and lost cards.

use std::sync::Arc;

use super::{
    Session,
    context::Context,
    effects::Save,
    feed::CardUpdate,
    input::{CardEvent, Erasure, Input, Removal},
    round::JudgedGuess,
    step::Step,
    view::SessionView,
};
use crate::{
    ids::RoundId,
    play::{Cause, Ending, Home},
    time::{MINUTE, Millis},
};

/// After an outage this long, players who send nothing more are taken to have left because of it.
const LONG_OUTAGE: Millis = MINUTE;

/// After an outage this long, what was typed in it is too old to play.
const LONGEST_CATCH_UP: Millis = 10 * MINUTE;

/// Gives back any time that the bot was away, and acts on any deadline that has passed.
pub(super) fn keep_time(step: &mut Step, input: &Input) {
    let Context {
        away,
        now,
        packs,
        place,
        listening_since,
        ..
    } = *step.cx;
    if away > LONGEST_CATCH_UP {
        give_up_on_history(step);
    }
    // Only these inputs show that the bot could hear the players until now.
    let may_move_on = matches!(input, Input::Request(..) | Input::Message(_) | Input::Tick)
        && step.session.unread_after(listening_since).is_none();
    let is_due = |time: Option<Millis>| may_move_on && time.is_some_and(|time| time <= now);
    let Some(round) = &mut step.session.round else {
        return keep_time_between_rounds(step, is_due);
    };
    if packs.languages.get(round.info.language).is_none() {
        return step.end(Cause::CutShort(Ending::Broken));
    }
    round.obey(
        &step.cx.settings.moderation,
        &packs.get(round.info.language).setup,
    );
    round.give_back(away);
    if is_due(round.info.time_up_at()) {
        let drove_off = round.time_away >= LONG_OUTAGE;
        step.end(if drove_off {
            Cause::TimeUpAfterOutage
        } else {
            Cause::TimeUp
        });
    } else if is_due(Some(round.deadline(place))) {
        step.end(Cause::CutShort(Ending::Idle));
    } else if is_due(round.warning_due()) {
        round.info.is_warned = true;
        step.show_round(CardUpdate::Played(Vec::new()));
    } else if away != 0 && round.info.time_up_at().is_some() {
        step.show_round(CardUpdate::Retimed);
    }
}

fn keep_time_between_rounds(step: &mut Step, is_due: impl Fn(Option<Millis>) -> bool) {
    if is_due(step.session.autoplay.next_at) {
        step.session
            .autoplay
            .ask_for_round(step.cx, &mut step.effects);
    }
    let Some(mut running) = step.session.running_match.take() else {
        return;
    };
    running.info.ends_at = running
        .info
        .ends_at
        .map(|starts_at| starts_at + step.cx.away);
    if is_due(running.info.ends_at) {
        running.info.ends_at = None;
        match step.next_round_of(&running) {
            Ok(round) => step.session.round = Some(round),
            Err(_) => running.info.ending = Some(Ending::Broken),
        }
        step.show_round(CardUpdate::Played(Vec::new()));
    }
    let is_over = running.info.ending.is_some();
    step.session.running_match = Some(running);
    if is_over {
        step.post_match_card();
    }
}

pub(super) fn give_up_on_history(step: &mut Step) {
    if step.session.unread_after(step.cx.listening_since).is_some() {
        step.session.bookmark.lose_place();
        step.effects.has_missed_messages = true;
    }
}

pub(super) fn resume(step: &mut Step, erasures: &[Erasure]) {
    for &erasure in erasures {
        erase(&mut step.session, erasure);
    }
    for round in &mut step.session.closing {
        round.game.refresh(
            &step.cx.packs.get(round.info.language).setup,
            &step.cx.settings.moderation.words,
        );
    }
    let mut cards = open_cards(step);
    cards.sort_by_key(|(view, _)| view.info.id);
    let resumed = |(view, latest)| (view, CardUpdate::Resumed(latest));
    step.effects.shows = cards.into_iter().map(resumed).collect();
}

pub(super) fn forget(step: &mut Step, erasure: Erasure) {
    let is_their_dm =
        step.cx.place.home == Home::Direct(erasure.player) && step.session.newest.0 <= erasure.at;
    let changed = erase(&mut step.session, erasure);
    let views = open_cards(step).into_iter().map(|(view, _)| view);
    let views = views.filter(|view| changed.contains(&view.info.id));
    step.effects
        .shows
        .extend(views.map(|view| (view, CardUpdate::Forgot(erasure))));
    if is_their_dm {
        step.session.running_match = None;
        step.end(Cause::CutShort(Ending::Stopped));
        (step.effects.save, step.effects.finished) = (Save::Delete, None);
    }
}

/// Updates the card after a bar or a ban. The round itself obeys the moderators at every input.
pub(super) fn remove(step: &mut Step, removal: &Removal) {
    let Some(round) = &step.session.round else {
        return;
    };
    let mut removals = vec![removal.clone()];
    if let Removal::Word(word) = removal {
        if !round.game.kind().info().obeys_word_rules {
            return;
        }
        let dictionary = &step.cx.packs.get(round.info.language).setup.dictionary;
        let spellings = dictionary
            .all_spellings(word)
            .filter(|spelling| spelling != word);
        removals.extend(spellings.map(|spelling| Removal::Word(spelling.to_owned())));
    }
    for removal in removals {
        step.show_round(CardUpdate::Removed(removal));
    }
}

pub(super) fn note_card_event(step: &mut Step, event: CardEvent) {
    let Session {
        round,
        closing,
        match_cards,
        ..
    } = &mut step.session;
    match event {
        CardEvent::Placed(id, message) => {
            let rounds = closing
                .iter_mut()
                .chain(round)
                .map(|round| (round.info.id, &mut round.card));
            let cards = rounds.chain(
                match_cards
                    .iter_mut()
                    .map(|open| (open.info.id, &mut open.card)),
            );
            cards
                .filter(|(other, _)| *other == id)
                .for_each(|(_, card)| *card = Some(message));
        }
        CardEvent::Closed(id) => {
            closing.retain(|round| round.info.id != id);
            match_cards.retain(|open| open.info.id != id);
        }
        CardEvent::ChannelClosed | CardEvent::ChannelReopened => {}
        CardEvent::ChannelStayedClosed => {
            step.end_all(Ending::Broken, Cause::CutShort(Ending::Broken));
            step.session
                .autoplay
                .note_channel_closed(step.cx, &mut step.effects);
        }
        CardEvent::Unreachable | CardEvent::Deleted => {
            if step.session.is_holding_event() {
                step.session.event_runs.note_end(false);
            }
            (step.session.running_match, step.session.match_cards) = (None, Vec::new());
            step.end(Cause::CutShort(Ending::Broken));
            step.session.closing.clear();
            step.effects.shows.clear();
            match event {
                CardEvent::Deleted => step.effects.save = Save::Delete,
                _ => step
                    .session
                    .autoplay
                    .note_channel_closed(step.cx, &mut step.effects),
            }
        }
    }
}

/// Every card that is live or has yet to be finished, with its latest verdicts.
fn open_cards(step: &Step) -> Vec<(Arc<SessionView>, Vec<Arc<JudgedGuess>>)> {
    let rounds = step
        .session
        .open_rounds()
        .map(|round| (step.view(round), round.latest.clone()));
    let matches = step
        .session
        .match_cards
        .iter()
        .map(|open| (Arc::new(SessionView::of_match(open)), Vec::new()));
    rounds.chain(matches).collect()
}

/// Takes the player's name out of the session, and returns the cards that had it.
fn erase(session: &mut Session, erasure: Erasure) -> Vec<RoundId> {
    let mut changed = Vec::new();
    for round in session.closing.iter_mut().chain(&mut session.round) {
        let id = round.info.id;
        changed.extend(
            round
                .forget(|player| erasure.covers(player, id))
                .then_some(id),
        );
    }
    for open in session
        .running_match
        .as_deref_mut()
        .into_iter()
        .chain(&mut session.match_cards)
    {
        let had_them = open
            .info
            .forget(|player| erasure.covers(player, open.began));
        changed.extend(had_them.then_some(open.info.id));
    }
    changed
}
