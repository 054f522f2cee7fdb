//! Lemmas: recent proofs, reused in other positions that show the same pattern after other misses.

use super::{
    budget::{Budget, OutOfBudget, Pass},
    hash::KeyMap,
    position::Position,
    proof::Proof,
};

/// The most proofs for one pattern and number of misses. Every position of a pattern reads its
/// proofs, so only the latest are worth keeping.
const BUCKET_CAPACITY: usize = 128;
/// The number of proofs that are tested, or dropped, at a time.
const RUN: usize = 16;
/// The most lists of proofs that are kept. A full list takes 1 KiB.
const MAX_BUCKETS: usize = 8_000;

/// A proof that holds in the current position, and the misses that it forces there.
pub(super) struct Lemma {
    pub(super) proof: Proof,
    pub(super) misses: u32,
}

#[derive(Default)]
pub(super) struct Lemmas {
    /// For each pattern, a list of proofs for each number of misses, oldest first.
    by_pattern: KeyMap<Vec<Vec<Proof>>>,
    buckets: usize,
}

impl Lemmas {
    /// The lemmas that force at least `floor` misses.
    pub(super) fn recall(
        &self,
        position: &Position,
        floor: u32,
        budget: &mut Budget,
    ) -> Result<Vec<Lemma>, OutOfBudget> {
        let (missed, mut lemmas) = (position.missed, Vec::new());
        let buckets = self.by_pattern.get(&position.pattern).into_iter().flatten();
        for (bucket, proven) in buckets.zip(0..).skip(floor as usize) {
            budget.pay(Pass::Lemmas, bucket.len())?;
            let holds = |proof: &&Proof| proof.misses_lost_to(missed) <= proven - floor;
            // Few proofs hold, and a test of a whole run compiles to vector instructions.
            for run in bucket
                .rchunks(RUN)
                .filter(|run| run.iter().fold(false, |any, proof| any | holds(&proof)))
            {
                lemmas.extend(run.iter().rev().filter(holds).map(|proof| Lemma {
                    proof: proof.without(missed),
                    misses: proven - proof.misses_lost_to(missed),
                }));
            }
        }
        Ok(lemmas)
    }

    /// Records a proof that `misses` are forced. If there are too many lists, all are cleared
    /// first.
    pub(super) fn record(&mut self, position: &Position, proof: Proof, misses: u32) {
        if self.buckets >= MAX_BUCKETS {
            *self = Self::default();
        }
        let buckets = self.by_pattern.entry(position.pattern).or_default();
        while buckets.len() <= misses as usize {
            buckets.push(Vec::new());
            self.buckets += 1;
        }
        let bucket = &mut buckets[misses as usize];
        if bucket.len() == BUCKET_CAPACITY {
            bucket.drain(..RUN);
        }
        bucket.push(proof);
    }
}

#[cfg(test)]
mod tests {
    use super::{super::symbols::Symbols, *};

    fn position(pattern: u64, missed: &[u8]) -> Position<'static> {
        Position {
            set: Vec::new(),
            pattern,
            missed: missed.iter().copied().collect(),
        }
    }

    fn recalled(lemmas: &Lemmas, position: &Position, floor: u32) -> Vec<u32> {
        let found = lemmas
            .recall(position, floor, &mut Budget(u64::MAX))
            .unwrap();
        found.iter().map(|lemma| lemma.misses).collect()
    }

    #[test]
    fn a_proof_loses_a_miss_to_each_of_its_letters_and_all_to_a_hit() {
        let mut lemmas = Lemmas::default();
        let proof = Proof {
            letters: (0..6).collect(),
            hits: Symbols::only(0),
        };
        lemmas.record(&position(1, &[9]), proof, 4);
        assert_eq!(recalled(&lemmas, &position(1, &[7, 8]), 2), [4]);
        assert_eq!(recalled(&lemmas, &position(1, &[1, 2, 8]), 2), [2]);
        assert!(recalled(&lemmas, &position(1, &[1, 2, 3]), 2).is_empty());
        assert!(recalled(&lemmas, &position(1, &[0]), 0).is_empty());
        assert!(recalled(&lemmas, &position(2, &[9]), 0).is_empty());
    }

    #[test]
    fn old_proofs_make_way_for_new_ones() {
        let (mut lemmas, first) = (Lemmas::default(), position(0, &[]));
        for _ in 0..3 * BUCKET_CAPACITY {
            lemmas.record(&first, Proof::default(), 1);
        }
        assert!((1..=BUCKET_CAPACITY).contains(&recalled(&lemmas, &first, 1).len()));
        for pattern in 1..=MAX_BUCKETS as u64 {
            lemmas.record(&position(pattern, &[]), Proof::default(), 1);
        }
        assert!(recalled(&lemmas, &first, 1).is_empty());
    }
}
