//! Starting and stopping rounds and matches, and who may do so.

use super::{
    Session,
    bookmark::Bookmark,
    context::Context,
    error::{SessionError, Whose},
    feed::{CardUpdate, Feed},
    input::Request,
    matches::{Match, MatchOptions},
    round::Round,
    step::Step,
    unattended::EventHasStarted,
};
use crate::{
    cards::{Refusal, Reply, ReplyKind, say},
    games::{AnyGame, GameKind},
    ids::RoundId,
    play::{Caller, Cause, CommonOptions, Ending, Place, Player, Players, RoundInfo, Theme},
};

pub(super) fn check_start(
    session: &Session,
    request: &Request,
    cx: &Context,
) -> Result<(), Refusal> {
    if let Some(permission) = request.lacks {
        return Err(SessionError::Lacking(permission).into());
    }
    cx.settings.check_start(request.channel)?;
    // An event takes the channel from whatever runs there, but only once.
    match request.event {
        Some(run) if session.event_runs.has_started(run) => return Err(EventHasStarted.into()),
        Some(_) => return Ok(()),
        None if session.is_holding_event() => return Err(SessionError::NoHost.into()),
        None => {}
    }
    let caller = request.caller.player.id;
    if let Some(running) = &session.running_match {
        return Err(SessionError::MatchRunning {
            is_yours: running.info.host.id == caller,
        }
        .into());
    }
    let Some(round) = session
        .round
        .as_ref()
        .filter(|round| !round.is_stale(cx.now))
    else {
        return Ok(());
    };
    let whose = match &round.info {
        RoundInfo { host, .. } if host.is_bot() => return Err(SessionError::NoHost.into()),
        RoundInfo { host, .. } if host.id == caller => Whose::Yours,
        RoundInfo {
            host, solo: true, ..
        } => Whose::Solo(host.name.clone()),
        _ => Whose::Open,
    };
    let card = round
        .card
        .map(|card| format!("/{card}"))
        .unwrap_or_default();
    let link = request.address.clone().map(|address| address + &card);
    Err(SessionError::AlreadyRunning {
        game: round.game.kind(),
        link,
        whose,
    }
    .into())
}

pub(super) fn start_round(
    step: &mut Step,
    request: &Request,
    game: &AnyGame,
    options: CommonOptions,
) -> Result<Reply, Refusal> {
    check_start(&step.session, request, step.cx)?;
    if game.facts().excludes_host && step.cx.place.is_direct() {
        return Err(SessionError::NobodyToGuess.into());
    }
    let (host, language) = (
        request.caller.player.seen(step.cx.now),
        step.cx.language(options.language),
    );
    let mut round = step.new_round(game.clone(), language, &host, None, request.abilities);
    round.holds_up_autoplay = step.cx.settings.autoplay_at(step.cx.place).is_some();
    round.info.solo = options.players == Some(Players::Me);
    (round.info.in_dm, round.info.names_language) = (request.in_dm, options.language.is_some());
    Ok(open(step, round, request))
}

pub(super) fn start_match(
    step: &mut Step,
    request: &Request,
    options: &MatchOptions,
    theme: Option<&Theme>,
) -> Result<Reply, Refusal> {
    check_start(&step.session, request, step.cx)?;
    check_race(options, step.cx.place)?;
    // A game that cannot be dealt must refuse the match now, and not in its second round.
    if options.game.games().len() > 1 || request.event.is_some() {
        step.session.check_match(options, theme, step.cx)?;
    }
    if let Some(run) = request.event {
        step.end_all(Ending::Replaced, Cause::CutShort(Ending::Replaced));
        step.session.event_runs.note_start(run);
    }
    let info = RoundInfo {
        language: step.cx.language(options.language),
        in_dm: request.in_dm,
        ..RoundInfo::new(RoundId::default(), request.caller.player.seen(step.cx.now))
    };
    let mut running = Match::new(info, options.clone(), theme.cloned(), request.abilities);
    let round = step.next_round_of(&running)?;
    (running.began, running.info.id) = (round.info.id, round.info.id);
    step.session.running_match = Some(Box::new(running));
    Ok(open(step, round, request))
}

pub(super) fn check_race(options: &MatchOptions, place: Place) -> Result<(), SessionError> {
    match options.is_race() {
        true if options.seconds() == 0 => Err(SessionError::RaceNeedsClock),
        true if place.is_direct() => Err(SessionError::NobodyToGuess),
        _ => Ok(()),
    }
}

/// Makes this the running round, and returns its first card.
fn open(step: &mut Step, round: Round, request: &Request) -> Reply {
    let view = step.view(&round);
    let reply = Reply::new(
        ReplyKind::Card(round.info.id),
        [view.draw(&Feed::default(), request.viewer)],
    );
    // The bot's own command has no answer to be the card.
    let update = if request.caller.player.is_bot() {
        CardUpdate::Played(Vec::new())
    } else {
        CardUpdate::Started
    };
    step.effects.shows.push((view, update));
    step.session.autoplay.cancel();
    step.session
        .recent_players
        .note(request.caller.player.id, step.cx.now);
    step.session.round = Some(round);
    step.session.bookmark = Bookmark::new(request.may_read_history);
    reply
}

pub(super) fn stop_round(
    step: &mut Step,
    request: &Request,
    game: GameKind,
) -> Result<Reply, Refusal> {
    if request.caller.manages_messages
        && step.session.autoplay.stop_between_rounds(&mut step.effects)
    {
        return Ok(Reply::receipt(say!(request.viewer, reply_ended)));
    }
    step.session.check_running(Some(game), request.pressed)?;
    let round = step.session.round.as_ref().ok_or(SessionError::NoRound)?;
    let cause = right_to_stop(step, &round.info.host, &request.caller)?;
    step.is_moderators_stop = is_moderators(&request.caller, cause);
    step.end(cause);
    Ok(Reply::receipt(say!(request.viewer, reply_ended)))
}

/// Stops the match. A round that is running counts as far as it has got.
pub(super) fn stop_match(step: &mut Step, request: &Request) -> Result<Reply, Refusal> {
    let is_this_one = |running: &&Match| request.pressed.is_none_or(|card| card >= running.began);
    let running = step
        .session
        .running_match
        .as_deref()
        .filter(is_this_one)
        .ok_or(SessionError::NoMatch)?;
    let cause = right_to_stop(step, &running.info.host, &request.caller)?;
    step.is_moderators_stop = is_moderators(&request.caller, cause);
    step.end_all(Ending::Stopped, Cause::StoppedByAnother);
    Ok(Reply::receipt(say!(request.viewer, match_stopped)))
}

/// A moderator who ends their own round does so as any player would.
fn is_moderators(by: &Caller, cause: Cause) -> bool {
    by.manages_messages && cause == Cause::StoppedByAnother
}

fn right_to_stop(step: &Step, host: &Player, by: &Caller) -> Result<Cause, SessionError> {
    let is_stale = step
        .session
        .round
        .as_ref()
        .is_some_and(|round| round.is_stale(step.cx.now));
    // A lull gives no passer-by the right to end an event.
    let is_entitled = if step.session.is_holding_event() {
        by.manages_events
    } else {
        is_stale
    };
    if by.player.id == host.id {
        Ok(Cause::StoppedByHost)
    } else if by.manages_messages || is_entitled || host.is_forgotten() {
        Ok(Cause::StoppedByAnother)
    } else if host.is_bot() {
        Err(SessionError::NoHost)
    } else {
        Err(SessionError::NotYoursToEnd {
            host: host.name.clone(),
        })
    }
}
