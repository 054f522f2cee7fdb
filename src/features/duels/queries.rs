//! Stored duels, which are saved by compare-and-swap, and the players' records.

use std::cmp::Ordering;

use sqlx::{AnyConnection, AnyExecutor, AssertSqlSafe, Row, any::AnyRow};

use super::{
    duel::Duel,
    error::{DuelError, MAX_OPEN},
};
use crate::{
    ids::{DuelId, UserId},
    play::{Block, Home},
    store::{Error, FORMAT, Result, Store, Versioned, home, player_query, servers},
    time::Millis,
};

#[derive(Clone, Debug)]
pub(super) struct StoredDuel {
    pub(super) duel: Duel,
    pub(super) revision: i64,
    pub(super) is_result_posted: bool,
}

/// A player's duels, against one opponent or against all.
#[derive(Clone, Copy, Debug, Default, PartialEq, sqlx::FromRow)]
pub(super) struct DuelRecord {
    pub(super) won: i64,
    pub(super) drawn: i64,
    pub(super) lost: i64,
}

fn stored(row: &AnyRow) -> Result<StoredDuel> {
    Ok(StoredDuel {
        duel: Duel::read(row.try_get("format")?, row.try_get("state")?)?,
        revision: row.try_get("revision")?,
        is_result_posted: row.try_get::<i64, _>("is_result_posted")? == 1,
    })
}

pub(super) async fn duel(store: &Store, id: DuelId) -> Result<Option<StoredDuel>> {
    let row = sqlx::query("SELECT * FROM duels WHERE duel = $1")
        .bind(id.0)
        .fetch_optional(&store.readers)
        .await?;
    row.as_ref().map(stored).transpose()
}

/// The player's open duels. A damaged one must not keep them out of a channel's round.
pub(super) async fn open_duels(store: &Store, player: UserId) -> Result<Vec<Duel>> {
    let sql = "SELECT * FROM duels WHERE challenger = $1 AND is_open = 1
               UNION ALL SELECT * FROM duels WHERE opponent = $1 AND is_open = 1";
    let rows = sqlx::query(sql)
        .bind(player.0)
        .fetch_all(&store.readers)
        .await?;
    Ok(rows
        .iter()
        .filter_map(|row| Some(stored(row).ok()?.duel))
        .collect())
}

/// Whether two players have an open duel, whichever of them started it.
pub(super) async fn are_duelling(
    on: impl AnyExecutor<'_>,
    one: UserId,
    other: UserId,
) -> Result<bool> {
    let sql = "SELECT duel FROM duels WHERE is_open = 1
               AND ((challenger = $1 AND opponent = $2) OR (challenger = $2 AND opponent = $1))";
    Ok(sqlx::query(sql)
        .bind(one.0)
        .bind(other.0)
        .fetch_optional(on)
        .await?
        .is_some())
}

/// Stores a new duel, unless its challenger has too many.
pub(super) async fn insert(store: &Store, duel: &Duel) -> Result<Option<DuelError>> {
    let (challenger, opponent) = (
        duel.sides[0].player.id,
        duel.sides.get(1).map(|side| side.player.id),
    );
    let mut transaction = store.pool.begin().await?;
    // Two processes must not both find room for one more.
    store.hold_off_saves(&mut transaction).await?;
    let open = sqlx::query_scalar::<_, i64>(
        "SELECT COUNT(*) FROM duels WHERE challenger = $1 AND is_open = 1",
    );
    if open.bind(challenger.0).fetch_one(&mut *transaction).await? >= MAX_OPEN {
        return Ok(Some(DuelError::TooMany));
    }
    if let Some(opponent) = opponent
        && are_duelling(&mut *transaction, challenger, opponent).await?
    {
        return Ok(Some(DuelError::OneAlready));
    }
    let sql = "INSERT INTO duels (duel, home, direct, challenger, opponent, is_open, closes_at, due_at, revision, format, state)
               VALUES ($1, $2, $3, $4, $5, 1, $6, $6, 1, $7, $8)";
    let insert = sqlx::query(sql)
        .bind(duel.id.0)
        .bind(home::key(duel.home))
        .bind(home::kind(duel.home));
    let insert = insert
        .bind(challenger.0)
        .bind(opponent.map(|opponent| opponent.0))
        .bind(duel.closes_at);
    insert
        .bind(FORMAT)
        .bind(serde_json::to_string(duel)?)
        .execute(&mut *transaction)
        .await?;
    for block in duel.puzzle.blocks() {
        let insert = sqlx::query(
            "INSERT INTO duel_blocks (block, duel) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        insert
            .bind(block.cast_signed())
            .bind(duel.id.0)
            .execute(&mut *transaction)
            .await?;
    }
    if let Home::Server(server) = duel.home {
        servers::know(&mut transaction, server).await?;
    }
    transaction.commit().await?;
    Ok(None)
}

/// Saves a change. The save that ends a duel adds it to both records, so it counts exactly once.
pub(super) async fn save(store: &Store, before: &StoredDuel, duel: &Duel) -> Result<()> {
    let mut transaction = store.pool.begin().await?;
    store.hold_off_erasures(&mut transaction).await?;
    let sql =
        "UPDATE duels SET revision = $2 + 1, opponent = $3, is_open = $4, format = $5, state = $6,
               due_at = CASE WHEN $7 = 1 THEN 0 ELSE due_at END WHERE duel = $1 AND revision = $2";
    let swap = sqlx::query(sql)
        .bind(duel.id.0)
        .bind(before.revision)
        .bind(duel.sides.get(1).map(|side| side.player.id.0));
    let swap = swap
        .bind(i64::from(duel.ending.is_none()))
        .bind(FORMAT)
        .bind(serde_json::to_string(duel)?);
    let swap = swap.bind(i64::from(duel.progress() != before.duel.progress()));
    if swap.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Err(Error::Overtaken);
    }
    if before.duel.ending.is_none() && duel.ending.is_some() {
        sqlx::query("DELETE FROM duel_blocks WHERE duel = $1")
            .bind(duel.id.0)
            .execute(&mut *transaction)
            .await?;
        add_to_records(&mut transaction, duel).await?;
    }
    Ok(transaction.commit().await?)
}

async fn add_to_records(on: &mut AnyConnection, duel: &Duel) -> Result<()> {
    let (Some(outcome), [one, other]) = (duel.outcome(), &duel.sides[..]) else {
        return Ok(());
    };
    let mut results = [
        (one.player.id, other.player.id, outcome),
        (other.player.id, one.player.id, outcome.reverse()),
    ];
    results.sort();
    for (player, opponent, outcome) in results {
        let sql = "INSERT INTO duel_records AS old (player, home, opponent, won, drawn, lost) VALUES ($1, $2, $3, $4, $5, $6)
                   ON CONFLICT (player, home, opponent) DO UPDATE
                   SET won = old.won + $4, drawn = old.drawn + $5, lost = old.lost + $6";
        let add = sqlx::query(sql)
            .bind(player.0)
            .bind(home::key(duel.home))
            .bind(opponent.0);
        let counts = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|kind| i64::from(outcome == kind));
        counts
            .into_iter()
            .fold(add, |add, count| add.bind(count))
            .execute(&mut *on)
            .await?;
    }
    Ok(())
}

/// A player's record in one home, against this opponent or else against all.
pub(super) async fn record(
    store: &Store,
    home: Home,
    player: UserId,
    opponent: Option<UserId>,
) -> Result<DuelRecord> {
    let sql = "SELECT CAST(COALESCE(SUM(won), 0) AS BIGINT) AS won, CAST(COALESCE(SUM(drawn), 0) AS BIGINT) AS drawn,
               CAST(COALESCE(SUM(lost), 0) AS BIGINT) AS lost
               FROM duel_records WHERE player = $1 AND home = $2 AND opponent = COALESCE($3, opponent)";
    Ok(player_query(sql, home, player)
        .bind(opponent.map(|opponent| opponent.0))
        .fetch_one(&store.readers)
        .await?)
}

/// Whether the board of any open duel has one of these blocks.
pub(super) async fn has_any_block(store: &Store, blocks: &[Block]) -> Result<bool> {
    let places = Vec::from_iter((1..=blocks.len()).map(|number| format!("${number}"))).join(", ");
    let query = sqlx::query(AssertSqlSafe(format!(
        "SELECT duel FROM duel_blocks WHERE block IN ({places}) LIMIT 1"
    )));
    let query = blocks
        .iter()
        .fold(query, |query, block| query.bind(block.cast_signed()));
    Ok(query.fetch_optional(&store.readers).await?.is_some())
}

/// The duels whose deadline has come, or whose public card is out of date.
pub(crate) async fn due_duels(store: &Store, now: Millis) -> Result<Vec<(DuelId, Home)>> {
    let query =
        sqlx::query_as("SELECT duel, home, direct FROM duels WHERE due_at <= $1 ORDER BY due_at");
    let rows = query.bind(now).fetch_all(&store.readers).await?;
    Ok(rows
        .into_iter()
        .map(|(id, key, kind)| (DuelId(id), home::read(key, kind)))
        .collect())
}

/// Sets when the sweep next looks at a duel, unless it has changed since this revision.
pub(super) async fn set_due(
    store: &Store,
    id: DuelId,
    revision: Option<i64>,
    due_at: Option<Millis>,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE duels SET due_at = $3 WHERE duel = $1 AND revision = COALESCE($2, revision)",
    );
    query
        .bind(id.0)
        .bind(revision)
        .bind(due_at)
        .execute(&store.pool)
        .await?;
    Ok(())
}

pub(crate) async fn note_result_posted(store: &Store, id: DuelId) -> Result<()> {
    sqlx::query("UPDATE duels SET is_result_posted = 1 WHERE duel = $1")
        .bind(id.0)
        .execute(&store.pool)
        .await?;
    Ok(())
}
