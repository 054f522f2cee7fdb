//! Changing a duel: read it, change it, and save it by compare-and-swap.

use rand::{SeedableRng, rngs::StdRng};

use super::{
    buttons::move_line,
    card,
    duel::{Duel, DuelEnding, Time},
    error::DuelError,
    queries::{self, StoredDuel},
    sweep::{result_card, time_of},
};
use crate::{
    attempt::{AttemptMove, MoveKind},
    cards::{Refusal, Reply, say},
    ids::DuelId,
    play::{GuessContext, GuessSource},
    services::{BotError, CommandContext, CommandError},
    settings::Settings,
    store,
};

/// How many times a change is tried, when the other player or the sweep keeps saving first.
const TRIES: usize = 20;

#[derive(Clone)]
pub(super) enum Change {
    Move(AttemptMove),
    Decline,
}

pub(super) async fn change_duel(
    cx: &CommandContext,
    id: DuelId,
    change: Change,
) -> Result<Reply, CommandError> {
    for _ in 0..TRIES {
        let before = queries::duel(cx.store(), id)
            .await?
            .ok_or(DuelError::Gone)?;
        let settings = cx
            .services
            .settings
            .get(cx.store(), before.duel.home)
            .await?;
        let (mut duel, time) = (
            before.duel.clone(),
            time_of(&cx.services, &before.duel, cx.now).await?,
        );
        duel.keep_time(time);

        let reply = if duel.ending.is_none() {
            check_newcomer(cx, &duel).await?;
            let _permit = match needs_search(cx, &duel, &change) {
                true => Some(cx.services.search_permit(Some(cx.player().id)).await?),
                false => None,
            };
            let change = change.clone();
            let changed = cx.blocking(move |cx| {
                apply(change, &mut duel, &settings, time, cx).map(|reply| (reply, duel))
            });
            let reply;
            (reply, duel) = changed.await?;
            Some(reply)
        } else {
            None
        };
        if duel != before.duel {
            match queries::save(cx.store(), &before, &duel).await {
                Err(store::Error::Overtaken) => continue,
                saved => saved.map_err(CommandError::Write)?,
            }
        }
        // An interaction in another channel must not be used to post the result.
        let is_here = duel.channel == cx.place.session;
        let reply = match reply {
            Some(reply) => reply,
            None => after_the_end(cx, StoredDuel { duel, ..before }).await?,
        };
        return Ok(Reply {
            duel: is_here.then_some(id),
            ..reply
        });
    }
    Err(BotError::Busy.into())
}

/// Refuses to let somebody take up an open invitation who is duelling its challenger already.
async fn check_newcomer(cx: &CommandContext, duel: &Duel) -> Result<(), CommandError> {
    let (player, challenger) = (cx.player().id, duel.sides[0].player.id);
    match duel.sides.len() == 1
        && player != challenger
        && queries::are_duelling(&cx.store().readers, player, challenger).await?
    {
        true => Err(DuelError::OneAlready.into()),
        false => Ok(()),
    }
}

fn needs_search(cx: &CommandContext, duel: &Duel, change: &Change) -> bool {
    let attempt = duel
        .side_of(cx.player().id)
        .and_then(|side| duel.sides[side].attempt.as_ref());
    match (change, attempt) {
        (Change::Move(action), Some(attempt)) => action.guess().is_some_and(|text| {
            attempt
                .game
                .needs_search(text, cx.language(Some(duel.language)))
        }),
        _ => false,
    }
}

fn apply(
    change: Change,
    duel: &mut Duel,
    settings: &Settings,
    time: Time,
    cx: &CommandContext,
) -> Result<Reply, Refusal> {
    let (viewer, player) = (cx.viewer(), cx.player());
    if settings.moderation.barred.contains(&player.id) {
        return Err(DuelError::Barred.into());
    }
    let Change::Move(action) = change else {
        duel.decline(player.id)?;
        duel.invitation = duel.invitation.or(cx.request.pressed_message);
        return Ok(Reply::remark(card::how_it_ended(
            DuelEnding::Declined,
            viewer,
        )));
    };
    if action.kind == MoveKind::Open {
        duel.invitation = duel.invitation.or(cx.request.pressed_message);
    }
    let side = duel.open(player, time)?;
    let setup = &duel.puzzle.setup(
        viewer
            .languages
            .get(duel.language)
            .ok_or(DuelError::Gone)?
            .language,
    );
    let attempt = duel.sides[side].attempt.as_mut().ok_or(DuelError::Gone)?;
    attempt.game.refresh(setup, &settings.moderation.words);
    attempt.note_use(cx.place.session, cx.now);
    if let Some(text) = action.guess().filter(|_| !attempt.is_done) {
        let rng = &mut StdRng::seed_from_u64(duel.id.0.cast_unsigned());
        let cache = &cx.packs().get(duel.language).caches;
        attempt.play(
            GuessSource::Command,
            GuessContext {
                setup,
                cache,
                rng,
                text,
                shown_for: None,
            },
            cx.now,
        )?;
        metrics::counter!("wordfiend_guesses_total").increment(attempt.latest.len() as u64);
    } else if action.is_finish() {
        attempt.finish(cx.now);
    }
    duel.keep_time(time);

    let side = &duel.sides[side];
    let attempt = side.attempt.as_ref().ok_or(DuelError::Gone)?;
    let card = card::own_card(duel, side, attempt, setup, cx.now, viewer);
    Ok(action.reply(attempt, card, setup, &|action| move_line(duel.id, action)))
}

/// The result in private, or word that it is about to be posted through this very interaction.
async fn after_the_end(cx: &CommandContext, stored: StoredDuel) -> Result<Reply, CommandError> {
    let viewer = cx.viewer();
    Ok(
        match result_card(&cx.services, &stored.duel, viewer).await? {
            Some(card) if stored.is_result_posted || stored.duel.channel != cx.place.session => {
                Reply::private(card)
            }
            Some(_) => Reply::remark(say!(viewer, duel_result_follows)),
            None => Reply::remark(card::how_it_ended(
                stored.duel.ending.unwrap_or(DuelEnding::Lapsed),
                viewer,
            )),
        },
    )
}
