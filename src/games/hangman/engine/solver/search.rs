//! The one question that the solver asks: can the cheat force this many misses?

mod survey;

use self::survey::Survey;
pub(crate) use self::survey::Surveyor;
use super::{
    budget::{Budget, OutOfBudget, Pass},
    cover,
    lemmas::{Lemma, Lemmas},
    memo::{Memo, Verdict},
    position::Position,
    proof::Proof,
    symbols::Symbols,
};
use crate::words::Symbol;

type Outcome = Result<Verdict, OutOfBudget>;

/// A position, and a number of misses that the cheat wants from it.
#[derive(Clone, Copy)]
struct Goal<'a> {
    position: &'a Position<'a>,
    misses: u32,
    /// Letters known to be in the same places in every candidate.
    shown: Symbols,
}

pub(super) struct Search {
    memo: Memo,
    lemmas: Lemmas,
    surveyor: Surveyor,
    budget: Budget,
    exact: bool,
}

impl Search {
    pub(super) fn new(surveyor: Surveyor, budget: u64) -> Self {
        Self {
            memo: Memo::default(),
            lemmas: Lemmas::default(),
            surveyor,
            budget: Budget(budget),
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
    pub(super) fn can_force(&mut self, position: &Position, misses: u32) -> bool {
        let answer = self.ask(position, misses, self.budget.0 / 2);
        self.exact &= answer.is_some();
        answer.unwrap_or(true)
    }

    /// Like [`Self::can_force`], but gives up after `effort`. What it has proven by then is
    /// remembered.
    pub(super) fn try_force(
        &mut self,
        position: &Position,
        misses: u32,
        effort: u64,
    ) -> Option<bool> {
        self.ask(position, misses, effort.min(self.budget.0 / 2))
    }

    /// Whether this much work would leave most of the budget.
    pub(super) fn can_spare(&self, effort: u64) -> bool {
        effort <= self.budget.0 / 8
    }

    fn ask(&mut self, position: &Position, misses: u32, allowance: u64) -> Option<bool> {
        let reserve = self.budget.0 - allowance;
        self.budget.0 = allowance;
        let shown = Symbols::NONE;
        let verdict = self.decide(Goal {
            position,
            misses,
            shown,
        });
        self.budget.0 += reserve;
        Some(verdict.ok()? != Verdict::Avoidable)
    }

    fn decide(&mut self, goal: Goal) -> Outcome {
        let Goal {
            position, misses, ..
        } = goal;
        // Each miss rules out a word, and one word must remain.
        if position.set.len() <= misses as usize {
            return Ok(Verdict::Avoidable);
        }
        if misses == 0 {
            let (letters, hits) = (position.set[0].letters, Symbols::NONE);
            return Ok(Verdict::Forced(Proof { letters, hits }));
        }
        let key = position.key();
        if let Some(verdict) = self.memo.recall(key, misses) {
            return Ok(verdict);
        }
        let lemmas = self.lemmas.recall(position, misses - 1, &mut self.budget)?;
        if let Some(lemma) = lemmas.iter().find(|lemma| lemma.misses >= misses) {
            return Ok(Verdict::Forced(lemma.proof));
        }
        let verdict = self.explore(goal, &lemmas)?;
        self.memo.record(key, misses, verdict);
        if let Verdict::Forced(proof) = verdict {
            self.lemmas.record(position, proof, misses);
        }
        Ok(verdict)
    }

    /// Searches a position that no known proof settles. Each of `lemmas` forces all misses but one.
    fn explore(&mut self, mut goal: Goal, lemmas: &[Lemma]) -> Outcome {
        let set = &goal.position.set;
        self.budget.pay(Pass::Survey, set.len())?;
        let mut survey = self.surveyor.survey(set, goal.misses);
        if let Some(proof) = survey.decisive {
            return Ok(Verdict::Forced(proof));
        }
        if survey.risky.count() <= goal.misses {
            return Ok(Verdict::Avoidable);
        }
        // A letter that cannot miss is never a worse guess than another.
        for letter in (survey.shared - goal.shown).iter() {
            let places = set[0].places(letter);
            if set.iter().any(|other| other.places(letter) != places) {
                return self.try_hits(goal, letter);
            }
            goal.shown.insert(letter);
        }
        for lemma in lemmas {
            survey.case.add(lemma.proof);
        }
        self.try_letters(goal, survey)
    }

    /// Tries the guesses, the most promising first. A subset never forces more than its superset.
    /// So if a hit forces the misses, so does the whole set, and no other letter need be tried.
    fn try_letters(&mut self, goal: Goal, mut survey: Survey) -> Outcome {
        // The best letter's hits are the likeliest to settle the matter; the others' can wait.
        if let Some(favourite) = survey.next_guess() {
            if let forced @ Verdict::Forced(_) = self.try_hits(goal, favourite)? {
                return Ok(forced);
            }
            match self.try_miss(goal, favourite)? {
                Verdict::Avoidable => return Ok(Verdict::Avoidable),
                Verdict::Forced(proof) => survey.case.answer(favourite, proof),
            }
        }
        // If the best letter fails, the misses are probably forced. This is the cheapest proof.
        if survey.next_guess().is_some()
            && let Some(proof) = self.try_misses_alone(goal, &survey)?
        {
            return Ok(Verdict::Forced(proof));
        }
        while let Some(letter) = survey.next_guess() {
            match self.try_miss(goal, letter)? {
                Verdict::Avoidable => return self.try_hits(goal, letter),
                Verdict::Forced(proof) => survey.case.answer(letter, proof),
            }
        }
        let absent = Symbols::ALL - survey.shared - survey.risky;
        Ok(Verdict::Forced(survey.case.proof().without(absent)))
    }

    /// A proof that the cheat forces the misses by saying no to every risky letter, if it does.
    fn try_misses_alone(
        &mut self,
        goal: Goal,
        survey: &Survey,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let words = goal.position.set.iter().map(|c| c.letters & survey.risky);
        let used = cover::refute(
            words.collect(),
            goal.misses,
            &survey.promise,
            &mut self.budget,
        )?;
        Ok(used.map(|used| Proof {
            letters: survey.shared | used,
            hits: survey.shared,
        }))
    }

    fn try_hits(&mut self, mut goal: Goal, letter: Symbol) -> Outcome {
        self.budget.pay(Pass::Hits, goal.position.set.len())?;
        goal.shown.insert(letter);
        for position in &goal.position.after_hits(letter, goal.misses as usize) {
            if let forced @ Verdict::Forced(_) = self.decide(Goal { position, ..goal })? {
                return Ok(forced);
            }
        }
        Ok(Verdict::Avoidable)
    }

    fn try_miss(&mut self, goal: Goal, letter: Symbol) -> Outcome {
        self.budget.pay(Pass::Miss, goal.position.set.len())?;
        self.decide(Goal {
            position: &goal.position.after_miss(letter),
            misses: goal.misses - 1,
            ..goal
        })
    }
}
