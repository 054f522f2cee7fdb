//! The full chunks of a table's ledgers, which have rows of their own and are written once.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::Value;
use sqlx::AnyConnection;

use super::Result;
use crate::{
    play::{Chunk, TableKey},
    table::Table,
};

/// For a query of `sessions`: a row's chunks as a JSON list. One query reads both, so that no save
/// can come between them.
macro_rules! chunks_of_row {
    () => {
        r#"'[' || COALESCE((SELECT string_agg('["' || ledger || '",' || number || ',' || items || ']', ',')
                            FROM chunks WHERE chunks.channel = sessions.channel), '') || ']'"#
    };
}
pub(super) use chunks_of_row;

/// By the name of their ledger. A chunk is known by its address.
#[derive(Clone, Debug, Default)]
pub(super) struct Chunks(Vec<(&'static str, Vec<Arc<dyn Chunk>>)>);

impl Chunks {
    /// Leaves in the table what goes into its own row.
    pub(super) fn take_from(table: &mut Table) -> Self {
        let mut taken = Self::default();
        for (name, ledger) in table.ledgers() {
            taken.add(name, ledger.chunks());
            ledger.drop_chunks();
        }
        taken
    }

    /// Makes a table whole again, and returns which of its chunks are stored.
    pub(super) fn restore(table: &mut Table, json: &str) -> Option<Self> {
        let mut rows: Vec<(&str, usize, Value)> = serde_json::from_str(json).ok()?;
        rows.sort_by_key(|&(_, number, _)| number);
        let mut by_ledger = BTreeMap::<&str, Vec<Value>>::new();
        for (name, number, items) in rows {
            let earlier = by_ledger.entry(name).or_default();
            (earlier.len() == number).then(|| earlier.push(items))?;
        }
        let mut stored = Self::default();
        for (name, ledger) in table.ledgers() {
            if let Some(chunks) = by_ledger.remove(name) {
                ledger.restore(chunks).ok()?;
                stored.add(name, ledger.chunks());
            }
        }
        by_ledger.is_empty().then_some(stored)
    }

    pub(super) fn are_same(&self, other: &Self) -> bool {
        self.not_in(other).next().is_none() && other.longer_than(self).next().is_none()
    }

    /// Brings the stored chunks from `before` to these.
    pub(super) async fn write(
        &self,
        on: &mut AnyConnection,
        table: TableKey,
        before: &Self,
    ) -> Result<()> {
        for (name, kept) in Vec::from_iter(before.longer_than(self)) {
            sqlx::query("DELETE FROM chunks WHERE channel = $1 AND ledger = $2 AND number >= $3")
                .bind(table.0)
                .bind(name)
                .bind(kept as i64)
                .execute(&mut *on)
                .await?;
        }
        let sql = "INSERT INTO chunks (channel, ledger, number, items) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (channel, ledger, number) DO UPDATE SET items = excluded.items";
        for (name, number) in Vec::from_iter(self.not_in(before)) {
            sqlx::query(sql)
                .bind(table.0)
                .bind(name)
                .bind(number as i64)
                .bind(self.of(name)[number].to_json()?)
                .execute(&mut *on)
                .await?;
        }
        Ok(())
    }

    fn add(&mut self, name: &'static str, chunks: Vec<Arc<dyn Chunk>>) {
        if !chunks.is_empty() {
            self.0.reserve_exact(1);
            self.0.push((name, chunks));
        }
    }

    fn of(&self, name: &str) -> &[Arc<dyn Chunk>] {
        let ledger = self.0.iter().find(|(other, _)| *other == name);
        ledger.map_or(&[], |(_, chunks)| chunks)
    }

    /// The ledger and the number of each chunk that `other` does not have in that place.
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

    /// Each ledger of which `other` has fewer chunks, and how many that has.
    fn longer_than(&self, other: &Self) -> impl Iterator<Item = (&'static str, usize)> {
        self.0.iter().filter_map(|(name, ours)| {
            let theirs = other.of(name).len();
            (theirs < ours.len()).then_some((*name, theirs))
        })
    }
}
