//! The names of barred players, and of those in the log. In an embed, a mention shows as a raw ID
//! to any reader whose client does not know that user.

use std::collections::HashMap;

use sqlx::AnyConnection;

use crate::{
    ids::{ServerId, UserId},
    play::Player,
    store::{Result, Store},
};

/// The players whom server `$1` has barred, or has in its log.
macro_rules! listed_players {
    () => {
        "(SELECT player FROM bars WHERE home = $1
          UNION SELECT moderator FROM deeds WHERE home = $1
          UNION SELECT CAST(subject AS BIGINT) FROM deeds
                WHERE home = $1 AND measure IN ('bar', 'unbar', 'clear') AND subject <> '')"
    };
}

/// Stores these players' names, and drops those that no list shows any more.
pub(super) async fn keep(
    on: &mut AnyConnection,
    server: ServerId,
    players: &[Player],
) -> Result<()> {
    for player in players {
        let sql = "INSERT INTO moderation_names (home, player, name) VALUES ($1, $2, $3)
                   ON CONFLICT (player, home) DO UPDATE SET name = excluded.name";
        let query = sqlx::query(sql).bind(server.0).bind(player.id.0);
        query.bind(&player.name).execute(&mut *on).await?;
    }
    let sql = concat!(
        "DELETE FROM moderation_names WHERE home = $1 AND player NOT IN ",
        listed_players!()
    );
    sqlx::query(sql).bind(server.0).execute(on).await?;
    Ok(())
}

/// A button names nobody, so some have only the name that they last played under.
pub(super) async fn read(store: &Store, server: ServerId) -> Result<HashMap<UserId, String>> {
    let mut names = HashMap::new();
    for sql in [
        // `home + 0` keeps SQLite off the index by home, which holds every player's rows.
        concat!(
            "SELECT player, name FROM careers WHERE home + 0 = $1 AND player IN ",
            listed_players!()
        ),
        "SELECT player, name FROM moderation_names WHERE home = $1",
    ] {
        let rows = sqlx::query_as(sql)
            .bind(server.0)
            .fetch_all(&store.readers)
            .await?;
        names.extend(rows.into_iter().map(|(id, name)| (UserId(id), name)));
    }
    Ok(names)
}
