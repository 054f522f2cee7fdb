//! Settling a duel whose deadline has come, and what its channel should then be shown.

use super::{
    card,
    duel::{Duel, Time},
    queries,
};
use crate::{
    cards::{Card, Viewer},
    ids::{DuelId, MessageId},
    play::Place,
    services::{Services, blocking, skew},
    store::{Error, Result},
    time::Millis,
};

/// A duel's public cards, as they should stand.
pub(crate) struct DuelCards {
    pub(crate) id: DuelId,
    pub(crate) place: Place,
    pub(crate) may_embed: bool,
    pub(crate) invitation: Card,
    pub(crate) invitation_message: Option<MessageId>,
    /// The result, if it has yet to be posted.
    pub(crate) result: Option<Card>,
    revision: i64,
    next_deadline: Option<Millis>,
}

pub(super) async fn time_of(services: &Services, duel: &Duel, now: Millis) -> Result<Time> {
    let lost = services
        .store
        .lost_time(services.shards.shard_of(duel.home), now)
        .await?;
    Ok(Time { now, lost })
}

/// Brings a duel up to date. `None` if it is gone, or has just changed and so is still due.
pub(crate) async fn settle_duel(
    services: &Services,
    id: DuelId,
    now: Millis,
) -> Result<Option<DuelCards>> {
    let before = match queries::duel(&services.store, id).await {
        Ok(Some(before)) => before,
        Ok(None) => return Ok(None),
        // A damaged duel must not be read again every second.
        Err(error @ Error::Format(_)) => {
            return queries::set_due(&services.store, id, None, None)
                .await
                .and(Err(error));
        }
        Err(error) => return Err(error),
    };
    let mut duel = before.duel.clone();
    duel.keep_time(time_of(services, &duel, now).await?);
    let has_changed = duel != before.duel;
    if has_changed {
        match queries::save(&services.store, &before, &duel).await {
            Err(Error::Overtaken) => return Ok(None),
            saved => saved?,
        }
    }
    let viewer = Viewer {
        skew: skew(),
        ..Viewer::discord(now)
            .among(services.languages())
            .speaking(duel.language)
    };
    Ok(Some(DuelCards {
        id,
        place: Place {
            session: duel.channel,
            home: duel.home,
        },
        may_embed: duel.may_embed,
        invitation: card::invitation(&duel, viewer),
        invitation_message: duel.invitation,
        result: result_card(services, &duel, viewer)
            .await?
            .filter(|_| !before.is_result_posted),
        revision: before.revision + i64::from(has_changed),
        next_deadline: duel.next_deadline(now),
    }))
}

/// Records that the cards have been written as far as they can be, or are to be tried again at `retry_at`.
pub(crate) async fn note_cards_written(
    services: &Services,
    cards: &DuelCards,
    retry_at: Option<Millis>,
) -> Result<()> {
    let due_at = retry_at.into_iter().chain(cards.next_deadline).min();
    queries::set_due(&services.store, cards.id, Some(cards.revision), due_at).await
}

/// The result, once both have played. It does not name a player who has been barred since.
pub(super) async fn result_card(
    services: &Services,
    duel: &Duel,
    viewer: Viewer,
) -> Result<Option<Card>> {
    let (Some(_), [one, other], Some(wording)) = (
        duel.outcome(),
        &duel.sides[..],
        viewer.languages.get(duel.language),
    ) else {
        return Ok(None);
    };
    let record = queries::record(
        &services.store,
        duel.home,
        one.player.id,
        Some(other.player.id),
    )
    .await?;
    let (settings, mut duel) = (
        services.settings.get(&services.store, duel.home).await?,
        duel.clone(),
    );
    let card = blocking(move || {
        for side in duel
            .sides
            .iter_mut()
            .filter(|side| settings.moderation.barred.contains(&side.player.id))
        {
            side.player.name.clear();
        }
        card::result(
            &duel,
            record,
            &duel.puzzle.setup(wording.language).dictionary,
            viewer,
        )
    });
    Ok(card.await)
}
