//! The one question that the solver asks: can the cheat force this many misses?

use super::{
    candidate::{Candidate, families},
    memo::{Memo, Verdict},
    survey::{Survey, Tally},
    symbols::Symbols,
};
use crate::words::Symbol;

/// What looking at a set costs beyond its words, counted in words.
const SET_OVERHEAD: usize = 16;
/// What looking at a word costs beyond its letters, counted in letters.
const WORD_OVERHEAD: usize = 12;
/// Enough for the proofs that have room to spare.
const GLANCE_BUDGET: u64 = 4_000_000;

struct OutOfBudget;

/// Candidates, and a number of misses that the cheat wants from them.
#[derive(Clone, Copy)]
struct Goal<'a> {
    set: &'a [&'a Candidate<'a>],
    misses: u32,
    /// Letters known to be in the same places in every candidate.
    shown: Symbols,
}

pub(super) struct Search {
    memo: Memo,
    tallies: Vec<Tally>,
    /// The work that may still be done, in letters looked at.
    budget: u64,
    exact: bool,
}

impl Search {
    pub(super) fn new(clusters: usize, budget: u64) -> Self {
        Self {
            memo: Memo::default(),
            tallies: vec![Tally::default(); clusters],
            budget,
            exact: true,
        }
    }

    /// Whether every answer so far was proven.
    pub(super) fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether the cheat can force `misses` with these candidates. A no is always proven.
    ///
    /// A question gets half of the remaining budget. If that runs out the answer is an unproven
    /// yes, because a no is usually far quicker to prove: it needs one good letter at each turn,
    /// where a yes must answer them all.
    pub(super) fn can_force(&mut self, set: &[&Candidate], misses: u32) -> bool {
        let answer = self.ask(set, misses, self.budget / 2);
        self.exact &= answer.is_some();
        answer.unwrap_or(true)
    }

    /// The same question, given up if the proof does not come easily.
    pub(super) fn glance(&mut self, set: &[&Candidate], misses: u32) -> Option<bool> {
        self.ask(set, misses, GLANCE_BUDGET.min(self.budget / 2))
    }

    fn ask(&mut self, set: &[&Candidate], misses: u32, allowance: u64) -> Option<bool> {
        let reserve = self.budget - allowance;
        self.budget = allowance;
        let shown = Symbols::default();
        let verdict = self.decide(Goal { set, misses, shown });
        self.budget += reserve;
        Some(verdict.ok()? != Verdict::Avoidable)
    }

    fn decide(&mut self, goal: Goal) -> Result<Verdict, OutOfBudget> {
        // Each miss rules out a word, and one word must remain.
        if goal.set.len() <= goal.misses as usize {
            return Ok(Verdict::Avoidable);
        }
        if goal.misses == 0 {
            let witness = goal.set[0].letters;
            return Ok(Verdict::Forced { witness });
        }
        let key = goal.set.iter().fold(0, |key, member| key ^ member.key);
        if let Some(verdict) = self.memo.recall(key, goal.misses) {
            return Ok(verdict);
        }
        let verdict = self.explore(goal, key)?;
        self.memo.record(key, goal.misses, verdict);
        Ok(verdict)
    }

    fn explore(&mut self, mut goal: Goal, key: u64) -> Result<Verdict, OutOfBudget> {
        self.pay_for(goal.set)?;
        let survey = Survey::of(goal.set, goal.misses, &mut self.tallies);
        if let Some(witness) = survey.decisive {
            return Ok(Verdict::Forced { witness });
        }
        if survey.risky.count() <= goal.misses {
            return Ok(Verdict::Avoidable);
        }
        // A letter that cannot miss is never a worse guess than another.
        for letter in (survey.shared - goal.shown).iter() {
            let places = goal.set[0].places(letter);
            if goal.set.iter().any(|other| other.places(letter) != places) {
                return self.after_hit(goal, letter);
            }
            goal.shown.insert(letter);
        }
        self.try_letters(goal, key, &survey)
    }

    /// A subset never forces more than its superset. So if a hit forces the misses, so does the
    /// whole set, and no other letter need be tried.
    fn try_letters(
        &mut self,
        goal: Goal,
        key: u64,
        survey: &Survey,
    ) -> Result<Verdict, OutOfBudget> {
        let (mut hopeful, mut witness) = (survey.hopeful, survey.witness);
        // The best letter's hits are the likeliest to settle the matter; the others' can wait.
        let favourite = survey.most_promising(hopeful);
        if let Some(letter) = favourite
            && let forced @ Verdict::Forced { .. } = self.after_hit(goal, letter)?
        {
            return Ok(forced);
        }
        while let Some(letter) = survey.most_promising(hopeful) {
            match self.after_miss(goal, letter, key ^ survey.key_of_holders(letter))? {
                Verdict::Avoidable if Some(letter) == favourite => return Ok(Verdict::Avoidable),
                Verdict::Avoidable => return self.after_hit(goal, letter),
                // The same words answer every other letter that they lack.
                Verdict::Forced { witness: used } => {
                    hopeful = hopeful & used;
                    witness = witness | used;
                }
            }
        }
        Ok(Verdict::Forced { witness })
    }

    fn after_hit(&mut self, mut goal: Goal, letter: Symbol) -> Result<Verdict, OutOfBudget> {
        self.pay_for(goal.set)?;
        goal.shown.insert(letter);
        let holders = goal.set.iter().filter(|c| c.letters.contains(letter));
        for family in families(holders.copied(), letter, goal.misses) {
            let set = &family.members;
            if let forced @ Verdict::Forced { .. } = self.decide(Goal { set, ..goal })? {
                return Ok(forced);
            }
        }
        Ok(Verdict::Avoidable)
    }

    /// `key` is that of the candidates without `letter`. It often saves listing them.
    fn after_miss(&mut self, goal: Goal, letter: Symbol, key: u64) -> Result<Verdict, OutOfBudget> {
        let misses = goal.misses - 1;
        if let Some(verdict) = self.memo.recall(key, misses) {
            return Ok(verdict);
        }
        let mut rest = goal.set.to_vec();
        rest.retain(|candidate| !candidate.letters.contains(letter));
        let set = &rest;
        self.decide(Goal {
            set,
            misses,
            ..goal
        })
    }

    fn pay_for(&mut self, set: &[&Candidate]) -> Result<(), OutOfBudget> {
        let length = set.first().map_or(0, |candidate| candidate.word.len());
        let work = (set.len() + SET_OVERHEAD) * (length + WORD_OVERHEAD);
        self.budget = self.budget.checked_sub(work as u64).ok_or(OutOfBudget)?;
        Ok(())
    }
}
