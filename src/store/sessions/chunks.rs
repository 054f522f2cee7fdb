//! The full chunks of a session's chunked lists, which have rows of their own and are written once.

use crate::store::Result;
use std::{collections::BTreeMap, sync::Arc};

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    ids::SessionKey,
    play::Chunk,
    session::Session,
    store::{
        placeholders,
        upgrade::{self, FORMAT},
    },
};

/// SQL for a query of `sessions`: a row's chunks as a JSON list. One query reads the row and its
/// chunks, so that no save can come between them.
macro_rules! chunks_of_row {
    () => {
        r#"'[' || COALESCE((SELECT string_agg('["' || ledger || '",' || number || ',' || chunks.format || ',' || items || ']', ',')
                            FROM chunks WHERE chunks.channel = sessions.channel), '') || ']'"#
    };
}
pub(crate) use chunks_of_row;

/// The most chunks in one insert: well within what either database can bind at once.
const ROWS_A_STATEMENT: usize = 128;

/// A chunk that is about to be stored.
pub(crate) struct Row {
    session: SessionKey,
    chunked_list: &'static str,
    number: usize,
    items: String,
}

pub(crate) async fn insert(on: &mut AnyConnection, rows: &[&Row]) -> Result<()> {
    for rows in rows.chunks(ROWS_A_STATEMENT) {
        let sql = format!(
            "INSERT INTO chunks (channel, ledger, number, items, format) VALUES {}
             ON CONFLICT (channel, ledger, number)
             DO UPDATE SET items = excluded.items, format = excluded.format",
            placeholders(rows.len(), 5)
        );
        let mut query = sqlx::query(AssertSqlSafe(sql)).persistent(rows.len() == 1);
        for row in rows {
            query = query.bind(row.session.0).bind(row.chunked_list);
            query = query.bind(row.number as i64).bind(&row.items).bind(FORMAT);
        }
        query.execute(&mut *on).await?;
    }
    Ok(())
}

/// A session's full chunks, by the name of their list. Chunks are compared by address.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chunks(Vec<(&'static str, Vec<Arc<dyn Chunk>>)>);

impl Chunks {
    /// Takes the full chunks out of a session, leaving what goes into its own row.
    pub(crate) fn take_from(session: &mut Session) -> Self {
        let mut taken = Self::default();
        for (name, chunked_list) in session.chunked_lists() {
            taken.add(name, chunked_list.chunks());
            chunked_list.drop_chunks();
        }
        taken
    }

    /// Puts the stored chunks back into a session, and returns them.
    pub(crate) fn restore(session: &mut Session, json: &str) -> Option<Self> {
        let mut rows: Vec<(&str, usize, i64, Value)> = serde_json::from_str(json).ok()?;
        rows.sort_by_key(|&(_, number, ..)| number);
        let mut chunks_by_list = BTreeMap::<&str, Vec<Value>>::new();
        for (name, number, format, items) in rows {
            let items = upgrade::chunk(format, items)?;
            let earlier = chunks_by_list.entry(name).or_default();
            (earlier.len() == number).then(|| earlier.push(items))?;
        }
        let mut stored = Self::default();
        for (name, chunked_list) in session.chunked_lists() {
            if let Some(chunks) = chunks_by_list.remove(name) {
                let count = chunks.len();
                chunked_list.restore(chunks).ok()?;
                // An upgrade can fill further chunks, which have no rows yet.
                stored.add(
                    name,
                    chunked_list.chunks().into_iter().take(count).collect(),
                );
            }
        }
        chunks_by_list.is_empty().then_some(stored)
    }

    pub(crate) fn has_fewer_than(&self, before: &Self) -> bool {
        before.longer_than(self).next().is_some()
    }

    pub(crate) fn rows_since(&self, before: &Self, session: SessionKey) -> Result<Vec<Row>> {
        let row = |(chunked_list, number): (_, usize)| {
            Ok(Row {
                session,
                chunked_list,
                number,
                items: self.of(chunked_list)[number].to_json()?,
            })
        };
        self.not_in(before).map(row).collect()
    }

    /// Brings the stored chunks from `before` to these.
    pub(crate) async fn write(
        &self,
        on: &mut AnyConnection,
        session: SessionKey,
        before: &Self,
    ) -> Result<()> {
        for (name, kept) in Vec::from_iter(before.longer_than(self)) {
            sqlx::query("DELETE FROM chunks WHERE channel = $1 AND ledger = $2 AND number >= $3")
                .bind(session.0)
                .bind(name)
                .bind(kept as i64)
                .execute(&mut *on)
                .await?;
        }
        let rows = self.rows_since(before, session)?;
        insert(on, &Vec::from_iter(&rows)).await
    }

    fn add(&mut self, name: &'static str, chunks: Vec<Arc<dyn Chunk>>) {
        if !chunks.is_empty() {
            self.0.reserve_exact(1);
            self.0.push((name, chunks));
        }
    }

    fn of(&self, name: &str) -> &[Arc<dyn Chunk>] {
        let chunked_list = self.0.iter().find(|(other, _)| *other == name);
        chunked_list.map_or(&[], |(_, chunks)| chunks)
    }

    /// The list name and the number of each chunk that `other` does not have in that place.
    fn not_in(&self, other: &Self) -> impl Iterator<Item = (&'static str, usize)> {
        self.0.iter().flat_map(|(name, ours)| {
            let theirs = other.of(name);
            let is_shared = move |n: usize| {
                theirs
                    .get(n)
                    .is_some_and(|their| Arc::ptr_eq(their, &ours[n]))
            };
            (0..ours.len())
                .filter(move |&n| !is_shared(n))
                .map(|n| (*name, n))
        })
    }

    /// Each list of which `other` has fewer chunks, and how many `other` has.
    fn longer_than(&self, other: &Self) -> impl Iterator<Item = (&'static str, usize)> {
        self.0.iter().filter_map(|(name, ours)| {
            let theirs = other.of(name).len();
            (theirs < ours.len()).then_some((*name, theirs))
        })
    }
}
