//! Duels. They belong to no session: each command reads its duel from the
//! store and writes it back.

mod buttons;
mod card;
mod duel;
mod error;
mod playing;
mod queries;
mod sweep;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use self::{
    buttons::{DECLINE, DuelOption, MOVE, MoveOptions, REMATCH},
    duel::{Duel, OPEN_FOR, Side},
    error::DuelError,
    playing::{Change, change_duel},
    queries::DuelRecord,
    sweep::time_of,
};
pub(crate) use self::{
    queries::{due_duels, note_result_posted},
    sweep::{DuelCards, note_cards_written, settle_duel},
};
use crate::{
    attempt::{AttemptMove, Puzzle},
    cards::{Reply, Viewer, say, text},
    games::GameKind,
    ids::{DuelId, UserId},
    play::{Board, CommandSpec, OptionKind, Player, options},
    services::{Command, CommandContext, CommandError, Feature},
    time::Millis,
    words::Code,
};

options! {
    struct DuelOptions {
        game: GameKind = (GameKind::CHOICE, option_match_game),
        opponent: Option<UserId> = (OptionKind::User, option_duel_opponent),
        language: Option<Code> = (OptionKind::Language, option_language),
    }
}

pub(super) fn feature() -> Feature {
    let unlisted = CommandSpec::unlisted;
    let commands = [
        Command::new(CommandSpec::listed("duel", &text::command_duel), challenge),
        Command::new(unlisted(REMATCH), rematch),
        Command::new(unlisted(MOVE), async |cx, MoveOptions { id, action }| {
            change_duel(&cx, id, Change::Move(action)).await
        }),
        Command::new(unlisted(DECLINE), async |cx, DuelOption { id }| {
            change_duel(&cx, id, Change::Decline).await
        }),
    ];
    Feature::of(commands.map(|command| command.not_for_barred().in_order()))
}

async fn challenge(
    cx: CommandContext,
    DuelOptions {
        game,
        opponent,
        language,
    }: DuelOptions,
) -> Result<Reply, CommandError> {
    if opponent.is_some_and(|opponent| cx.request.bots.contains(&opponent)) {
        return Err(DuelError::Bot.into());
    }
    let named = |id| {
        cx.request
            .mentioned
            .iter()
            .find(|player| player.id == id)
            .cloned()
    };
    let opponent = opponent.map(|id| named(id).unwrap_or(Player::new(id, String::new())));
    start(&cx, game, cx.language(language).code, opponent).await
}

async fn rematch(cx: CommandContext, DuelOption { id }: DuelOption) -> Result<Reply, CommandError> {
    let duel = queries::duel(cx.store(), id)
        .await?
        .ok_or(DuelError::Gone)?
        .duel;
    let own = duel.side_of(cx.player().id).ok_or(DuelError::NotYours)?;
    let opponent = duel.sides.get(1 - own).map(|side| side.player.clone());
    start(
        &cx,
        duel.game,
        cx.language(Some(duel.language)).code,
        opponent,
    )
    .await
}

async fn start(
    cx: &CommandContext,
    game: GameKind,
    language: Code,
    opponent: Option<Player>,
) -> Result<Reply, CommandError> {
    cx.settings.check_start(cx.request.channel)?;
    match opponent.as_ref().map(|opponent| opponent.id) {
        _ if cx.place.is_direct() => return Err(DuelError::NobodyHere.into()),
        Some(id) if id == cx.player().id => return Err(DuelError::Yourself.into()),
        Some(id) if cx.settings.moderation.barred.contains(&id) => {
            return Err(DuelError::Barred.into());
        }
        _ => {}
    }
    let id = DuelId(rand::rng().random_range(1..i64::MAX));
    let permit = cx.services.search_permit(Some(cx.player().id)).await?;
    let puzzle = cx.blocking(move |cx| {
        let rng = &mut StdRng::seed_from_u64(
            cx.services.seed_for(cx.place.session) ^ cx.now.cast_unsigned(),
        );
        Puzzle::deal(game, &cx.packs().get(language).setup.dictionary, None, rng)
    });
    let duel = Duel {
        id,
        home: cx.place.home,
        channel: cx.place.session,
        may_embed: cx.request.abilities.embed,
        invitation: None,
        game,
        language,
        puzzle: puzzle.await.ok_or(DuelError::TooFewWords)?,
        sides: [cx.player().clone()]
            .into_iter()
            .chain(opponent)
            .map(Side::new)
            .collect(),
        closes_at: cx.now + OPEN_FOR,
        ending: None,
    };
    drop(permit);
    if let Some(refusal) = queries::insert(cx.store(), &duel)
        .await
        .map_err(CommandError::Write)?
    {
        return Err(refusal.into());
    }
    let invitation = card::new_invitation(&duel, cx.viewer().speaking(language));
    Ok(Reply {
        duel: Some(id),
        ..Reply::public(invitation)
    })
}

/// A player's attempt in a duel, which a guess could be meant for.
pub(super) struct RunningAttempt {
    pub(super) duel: DuelId,
    /// When its clock runs out, if it has one.
    pub(super) ends_at: Option<Millis>,
    /// When the player last used it in this channel.
    pub(super) used_at: Option<Millis>,
}

pub(super) async fn running_attempts(
    cx: &CommandContext,
) -> Result<Vec<RunningAttempt>, CommandError> {
    let mut running = Vec::new();
    for mut duel in queries::open_duels(cx.store(), cx.player().id).await? {
        let Some(own) = duel
            .side_of(cx.player().id)
            .filter(|&own| duel.sides[own].attempt.is_some() && !duel.sides[own].has_played())
        else {
            continue;
        };
        duel.keep_time(time_of(&cx.services, &duel, cx.now).await?);
        let side = &duel.sides[own];
        let attempt = side.attempt.as_ref().filter(|_| side.is_playing(cx.now));
        running.extend(attempt.map(|attempt| RunningAttempt {
            duel: duel.id,
            ends_at: side.ends_at(),
            used_at: attempt.used_at(cx.place.session),
        }));
    }
    Ok(running)
}

pub(super) async fn guess_in_duel(
    cx: &CommandContext,
    id: DuelId,
    text: &str,
) -> Result<Reply, CommandError> {
    change_duel(cx, id, Change::Move(AttemptMove::guessing(text))).await
}

/// Whether a board shares a block with that of any open duel, or gives away one of the caller's.
pub(super) async fn is_given_away_by(
    cx: &CommandContext,
    board: &dyn Board,
) -> Result<bool, CommandError> {
    let own = queries::open_duels(cx.store(), cx.player().id).await?;
    let gives_away = |duel: &Duel| {
        duel.puzzle
            .is_given_away_by(board, &cx.language(Some(duel.language)).alphabet)
    };
    Ok(own.iter().any(gives_away) || queries::has_any_block(cx.store(), &board.blocks()).await?)
}

pub(super) async fn profile_line(
    cx: &CommandContext,
    player: UserId,
    viewer: Viewer,
) -> Result<Option<String>, CommandError> {
    let record @ DuelRecord { won, drawn, lost } =
        queries::record(cx.store(), cx.place.home, player, None).await?;
    Ok((record != DuelRecord::default()).then(|| say!(viewer, profile_duels, won, drawn, lost)))
}
