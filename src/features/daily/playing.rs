//! Changing a player's attempt at a daily puzzle: read it, change it, and save it by
//! compare-and-swap.

use rand::{SeedableRng, rngs::StdRng};

use super::{
    card,
    error::DailyError,
    queries,
    record::{DailyRecord, DailySaving, Opening, PuzzleId},
};
use crate::{
    attempt::Attempt,
    cards::{Card, Refusal, Reply, ReplyKind},
    play::{GuessContext, GuessSource},
    services::{BotError, CommandContext, CommandError},
};

/// How many times a change is tried, when another process keeps saving the attempt first.
const TRIES: usize = 20;

#[derive(Clone)]
pub(super) enum Change {
    Open,
    Guess(String, GuessSource),
    Finish,
    TakeHelp,
    Share,
}

pub(super) async fn change_attempt(
    cx: &CommandContext,
    id: PuzzleId,
    change: Change,
) -> Result<Reply, CommandError> {
    Ok(try_change(cx, id, change)
        .await?
        .ok_or(DailyError::NotOpened)?)
}

/// Plays a guess in an attempt. Returns the attempt's card, or `None` if the text is chat.
pub(crate) async fn guess_in_attempt(
    cx: &CommandContext,
    id: PuzzleId,
    text: &str,
    source: GuessSource,
) -> Result<Option<Reply>, CommandError> {
    try_change(cx, id, Change::Guess(text.to_owned(), source)).await
}

async fn try_change(
    cx: &CommandContext,
    id: PuzzleId,
    change: Change,
) -> Result<Option<Reply>, CommandError> {
    for _ in 0..TRIES {
        let before = queries::daily(cx.store(), cx.player().id, id).await?;
        let permit = match needs_search(&change, &before, cx) {
            true => Some(cx.services.search_permit(Some(cx.player().id)).await?),
            false => None,
        };
        let (mut after, applied) = (before.clone(), change.clone());
        let changed =
            cx.blocking(move |cx| apply(applied, &mut after, cx).map(|reply| (reply, after)));
        let (reply, after) = changed.await?;
        drop(permit);
        let opening = Opening {
            home: cx.place.home,
            at: cx.now,
            midnight: cx.settings.calendar().start_of(id.day + 1),
        };
        let saving = DailySaving::between(
            &before,
            after,
            cx.player(),
            matches!(change, Change::Open).then_some(opening),
            cx.wall_time(),
        );
        let Some(saving) = saving.filter(|_| reply.is_some()) else {
            return Ok(reply);
        };
        match queries::save_daily(cx.store(), &saving).await {
            Err(crate::store::Error::Overtaken) => continue,
            saved => saved.map_err(CommandError::Write)?,
        }
        if matches!(change, Change::Guess(..)) {
            metrics::counter!("wordfiend_guesses_total")
                .increment(saving.attempt.latest.len() as u64);
        }
        return Ok(reply);
    }
    Err(BotError::Busy.into())
}

fn needs_search(change: &Change, record: &DailyRecord, cx: &CommandContext) -> bool {
    match (change, &record.attempt) {
        (Change::Open, _) => record.puzzle.is_none(),
        (Change::Guess(text, _), Some(attempt)) => attempt
            .game
            .needs_search(text, cx.language(Some(record.id.language))),
        _ => false,
    }
}

fn apply(
    change: Change,
    record: &mut DailyRecord,
    cx: &CommandContext,
) -> Result<Option<Reply>, Refusal> {
    let (mut viewer, mut kind) = (cx.viewer(), ReplyKind::InPlace);
    if matches!(change, Change::Open) {
        open(record, cx)?;
        kind = ReplyKind::Private;
    }
    let (is_over, setup) = (
        record.is_over(cx.wall_time()),
        record.setup(viewer).ok_or(DailyError::NotOpened)?,
    );
    let attempt = record.attempt.as_mut().ok_or(DailyError::NotOpened)?;
    match change {
        Change::Share if is_over => {
            // Where the card cannot be posted, or has been, the text is still of use.
            let may_post = cx.settings.check_start(cx.request.channel).is_ok()
                && !attempt.shared_in.contains(&cx.place.home);
            attempt.shared_in.extend(may_post.then_some(cx.place.home));
            let text = card::plain_text(record, viewer);
            return Ok(Some(match may_post {
                true => Reply {
                    aside: Some(Box::new(text)),
                    ..Reply::public(card::share(record, cx.player(), viewer))
                },
                false => Reply::private(text),
            }));
        }
        Change::TakeHelp if !is_over => {
            let help = attempt
                .as_puzzle()
                .and_then(|puzzle| puzzle.help(&setup.dictionary, viewer))
                .ok_or(DailyError::NoHelp)?;
            attempt.game.note_help();
            return Ok(Some(Reply::private(Card::titled(
                card::title(record.id, viewer),
                help,
            ))));
        }
        Change::Finish if !is_over => attempt.finish(cx.now),
        Change::Guess(text, source) if !is_over => {
            let rng = &mut StdRng::seed_from_u64(cx.services.seed_for(cx.place.session));
            let cache = &cx.packs().get(record.id.language).caches;
            if !attempt.play(
                source,
                GuessContext {
                    setup: &setup,
                    cache,
                    rng,
                    text: &text,
                    shown_for: None,
                },
                cx.now,
            )? {
                return Ok(None);
            }
            attempt.note_use(cx.place.session, cx.now);
            // A message carries no locale, so answer in the puzzle's language.
            if source != GuessSource::Command {
                viewer = viewer.speaking(record.id.language);
            }
        }
        _ => {}
    }
    Ok(Some(Reply {
        kind,
        ..card::reply(record, &setup, &cx.settings.calendar(), viewer)
    }))
}

/// Deals the puzzle if nobody has opened it yet, and begins the player's attempt if they have none.
fn open(record: &mut DailyRecord, cx: &CommandContext) -> Result<(), Refusal> {
    cx.settings.check_readable()?;
    if record.is_erased {
        return Err(DailyError::Erased.into());
    }
    if record.puzzle.is_none() {
        record.puzzle = record.id.deal(cx.packs());
    }
    record
        .attempt
        .take_if(|attempt| attempt.is_done && record.id.is_practice);
    let puzzle = record.puzzle.as_ref().ok_or(DailyError::TooFewWords)?;
    let attempt = record
        .attempt
        .get_or_insert_with(|| Attempt::new(puzzle, cx.now));
    attempt.note_use(cx.place.session, cx.now);
    Ok(())
}
