//! Empty databases on the PostgreSQL server that `TEST_POSTGRES_URL` names.

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

/// Returns the new database's URL. The variable's own URL ends in the name of any database.
pub async fn new_postgres_database() -> String {
    let url = std::env::var("TEST_POSTGRES_URL")
        .expect("TEST_POSTGRES_URL must name a PostgreSQL server");
    let name = format!("wordfiend_test_{}", rand::random::<u64>());
    let mut server = PgConnection::connect(&url).await.unwrap();
    server
        .execute(AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .await
        .unwrap();
    format!("{}/{name}", url.rsplit_once('/').unwrap().0)
}
