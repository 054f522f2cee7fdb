//! Guesses and hints in the running round, and who may make them.

use super::{
    Session,
    context::Context,
    effects::Answer,
    error::SessionError,
    feed::CardUpdate,
    input::{Audience, Message, Origin, Removal, Request},
    racing,
    round::{JudgedGuess, Round},
    step::Step,
};
use crate::{
    cards::{Card, Refusal, Reply, ReplyKind, fit, markup::unblocked, say},
    games::{GameKind, LoadedPack, private_line, safe_to_show},
    ids::MessageId,
    play::{Cause, Ending, GameVerdict, GuessContext, GuessSource, Heard, Mark, Player},
    words::{ParsedMessage, masked},
};

/// Plays an ordinary message, unless it is chat.
pub(super) fn hear(step: &mut Step, message: &Message) -> Result<Answer, Refusal> {
    let is_from_history = message.origin == Origin::History;
    if is_from_history {
        let_time_pass(&mut step.session, message.id);
    }
    if message.origin == Origin::Live
        && !step
            .cx
            .settings
            .moderation
            .barred
            .contains(&message.player.id)
    {
        step.wake_autoplay();
    }
    let is_between_rounds = step.session.round.is_none();
    let answer = play_message(step, message);
    // Chat in a round is harmless to hear again, and so is not worth a save.
    let matters = matches!(answer, Ok(Answer::OnCard))
        || is_from_history
        || is_between_rounds
        || message.audience == Audience::Bot
        || step.cx.place.is_direct();
    if matters && step.session.is_running() {
        step.session
            .bookmark
            .note_message(message, step.cx.listening_since);
    }
    answer
}

/// The history is played all at once, but a player who waited for their turn has still waited.
fn let_time_pass(session: &mut Session, until: MessageId) {
    if let (Some(round), Some(previous)) = (&mut session.round, session.bookmark.history_start()) {
        round
            .turns()
            .for_each(|at| *at -= until.sent_at() - previous.sent_at());
    }
}

fn play_message(step: &mut Step, message: &Message) -> Result<Answer, Refusal> {
    let Context {
        settings, place, ..
    } = *step.cx;
    let is_shared = step
        .session
        .round
        .as_ref()
        .is_some_and(|round| round.race.is_none());
    if !is_shared || settings.moderation.barred.contains(&message.player.id) {
        return Ok(Answer::None);
    }
    let judged = guess(step, &message.player, &message.text, message.source(place))?;
    let Some(mark) = Mark::of_list(judged.iter().map(|judged| judged.verdict.mark())) else {
        return Ok(Answer::None);
    };
    step.effects.reaction = (!settings.no_reactions).then_some((message.id, mark));
    Ok(Answer::OnCard)
}

pub(super) fn guess_by_command(
    step: &mut Step,
    request: &Request,
    text: &str,
) -> Result<Reply, Refusal> {
    step.session.check_running(None, request.pressed)?;
    if step.session.is_race() {
        return racing::guess(step, request, text);
    }
    let ((game, _), viewer) = (
        step.session.running_round().ok_or(SessionError::NoRound)?,
        request.viewer,
    );
    let kind = if game.facts().is_secret {
        ReplyKind::Private
    } else {
        ReplyKind::Echo
    };
    // A button's own card names its game.
    let title = match request.pressed {
        Some(_) => String::new(),
        None => viewer.wording.say(game.kind().info().title),
    };
    let judged = guess(step, &request.caller.player, text, GuessSource::Command)?;
    // A command has no verdict only if it found that the round could not go on.
    if judged.is_empty() {
        return Ok(Reply::receipt(say!(viewer, reply_ended)));
    }
    let standing = step
        .effects
        .shows
        .iter()
        .rev()
        .find_map(|(view, _)| view.standing(viewer));
    let lines = judged
        .iter()
        .map(|judged| private_line(&judged.guess, judged.verdict, viewer))
        .chain(standing);
    let bodies = fit::split(lines, "\n", fit::BODY).into_iter();
    Ok(Reply::new(
        kind,
        bodies.map(|body| Card::titled(title.clone(), body)),
    ))
}

/// Gives a hint, which is private and changes no card.
pub(super) fn hint(step: &mut Step, request: &Request, game: GameKind) -> Result<Reply, Refusal> {
    step.session.check_running(Some(game), request.pressed)?;
    let (player, viewer, rng) = (
        &request.caller.player,
        request.viewer,
        &mut step.session.rng(step.cx.seed),
    );
    let round = step.session.round.as_mut().ok_or(SessionError::NoRound)?;
    admit(player, round)?;
    if step.cx.settings.no_hints || round.info.no_hints {
        return Err(SessionError::HintsAreOff.into());
    }
    let LoadedPack { setup, caches } = step.cx.packs.get(round.info.language);
    let cx = &mut GuessContext {
        setup,
        cache: caches,
        rng,
        text: "",
        shown_for: None,
    };
    let (letters, verdict) = round
        .game
        .hint(round.info.seat_for(player.id), cx)
        .ok_or(SessionError::NoHintLeft)?;
    round.info.seat(&player.seen(step.cx.now));
    step.session.draws += 1;
    let hint = private_line(&unblocked(&letters, setup.language()), verdict, viewer);
    Ok(Reply::remark(format!(
        "{hint}\n{}",
        say!(viewer, hint_unranks)
    )))
}

/// Plays the guesses in a text, and returns their verdicts. Chat has none.
fn guess(
    step: &mut Step,
    player: &Player,
    text: &str,
    source: GuessSource,
) -> Result<Vec<JudgedGuess>, Refusal> {
    let Context {
        now,
        settings,
        packs,
        seed,
        ..
    } = *step.cx;
    let (rng, player) = (&mut step.session.rng(seed), &player.seen(now));
    let round = step.session.round.as_mut().ok_or(SessionError::NoRound)?;
    admit(player, round)?;
    let hold = round.hold(
        player,
        settings.turns,
        step.session.running_match.as_deref(),
        now,
    );
    let held_back = hold.and_then(|why| round.game.kind().held_back(why));
    let LoadedPack { setup, caches } = packs.get(round.info.language);
    let message = ParsedMessage::read(text, &setup.language().alphabet);
    let obeys_word_rules = round.game.kind().info().obeys_word_rules;
    let verdicts = match (round.game.hear(&message, source, setup)?, held_back) {
        (Heard::Remark(said, verdict), _) => vec![(said, verdict)],
        (Heard::Guesses(guesses), _) if guesses.is_empty() => return Ok(Vec::new()),
        (Heard::Guesses(guesses), Some(verdict)) => {
            guesses.into_iter().map(|guess| (guess, verdict)).collect()
        }
        (Heard::Guesses(guesses), None) => {
            let shown_for = Some(now - round.started_at).filter(|&time| time >= 0);
            let cx = &mut GuessContext {
                setup,
                cache: caches,
                rng,
                text,
                shown_for,
            };
            let Some(verdicts) = round.play(player, guesses, cx, now) else {
                step.end(Cause::CutShort(Ending::Broken));
                return Ok(Vec::new());
            };
            step.effects.guesses = verdicts.len();
            verdicts
        }
    };
    let judged = Vec::from_iter(verdicts.into_iter().map(|(guess, verdict)| {
        let is_banned = obeys_word_rules && settings.moderation.words.banned.contains(guess);
        let guess = if is_banned {
            masked(guess)
        } else {
            safe_to_show(&round.game, guess, text, verdict, &setup.dictionary)
        };
        JudgedGuess {
            player: player.clone(),
            guess,
            verdict,
        }
    }));
    announce(step, player, &judged);
    Ok(judged)
}

/// Puts the verdicts on the card, and ends the round if they have finished it.
fn announce(step: &mut Step, player: &Player, judged: &[JudgedGuess]) {
    let Some(round) = &mut step.session.round else {
        return;
    };
    let is_voided = judged.iter().any(|judged| judged.verdict.voids_guesses());
    round
        .latest
        .retain(|earlier| !is_voided || earlier.player.id != player.id);
    let (public, is_over) = (round.publish(judged), round.game.is_over());
    step.session.draws += 1;
    step.session.recent_players.note(player.id, step.cx.now);
    if is_voided {
        step.show_round(CardUpdate::Removed(Removal::Player(player.id)));
    }
    if is_over {
        step.end_with(Cause::Over, public);
    } else {
        step.show_round(CardUpdate::Played(public));
    }
}

fn admit(player: &Player, Round { info, game, .. }: &Round) -> Result<(), SessionError> {
    match player.id == info.host.id {
        false if info.solo => Err(SessionError::SoloRound {
            host: info.host.name.clone(),
        }),
        true if game.facts().excludes_host => Err(SessionError::YouSetIt),
        _ => Ok(()),
    }
}
