//! A whole solving path, without the pencil marks that no later step needs.

use itertools::Itertools;

use super::domain::{Domain, only};
use super::narrator::Narrator;
use super::paragraph::Paragraph;
use super::proof::Proof;
use super::step::{Method, Step};
use super::{Deducer, Deduction};
use crate::base::budget::Halt;
use crate::solver::diagnosis::Fact;

/// A variable that a step changed, with its domain and its plain domain on the other side of that step.
type Change = (usize, Domain, Domain);

impl Deducer<'_> {
    /// Takes the same steps as [`Self::rate`], and tells them.
    pub(crate) fn path(&mut self, solution: &[u32]) -> Result<Vec<Deduction>, Halt> {
        let solution = &*self.book.coded_solution(solution);
        let (mut domains, mut plain) = (self.domains.clone(), self.plain.clone());
        let mut taken: Vec<(Step, Vec<Change>)> = Vec::new();
        let mut is_placing = false;
        while let Some(step) = self.easiest(solution, true)? {
            let places = step.with_placements(&self.domains).facts.iter().any(|fact| fact.is_equal);
            let has_placed = std::mem::replace(&mut is_placing, places);
            self.take(&step, solution)?;
            let is_changed =
                |&at: &usize| domains[at] != self.domains[at] || plain[at] != self.plain[at];
            let changes = (0..domains.len())
                .filter(is_changed)
                .map(|at| (at, self.domains[at], self.plain[at]));
            let mut changes = changes.collect_vec();
            exchange(&mut changes, &mut domains, &mut plain);
            match taken.last_mut().filter(|last| is_continued(&last.0, &step) && !has_placed) {
                Some((last, earlier)) => {
                    changes.retain(|change| earlier.iter().all(|it| it.0 != change.0));
                    earlier.extend(changes);
                    last.facts.extend(step.facts);
                    last.difficulty = last.difficulty.max(step.difficulty);
                }
                None => taken.push((step, changes)),
            }
        }
        // Where a value may go unwritten, ruling out the others is itself the move.
        let is_pruned = self.book.blank.is_none() && self.is_finished(solution);
        let proofs = self.proofs(&mut taken, &mut domains, &mut plain, is_pruned)?;

        let (book, mut narrator) = (self.book, Narrator::new(&mut self.filters, domains));
        let (mut told, mut open) = (Vec::new(), None::<Paragraph>);
        for ((_, changes), proof) in taken.into_iter().zip(proofs) {
            self.budget.check()?;
            let mut next = proof.map(|proof| Paragraph::new(&mut narrator, proof));
            changes.into_iter().for_each(|(at, _, plain)| narrator.domains[at] &= plain);
            // The first step stands alone, as an example.
            if let Some(open) = open.as_mut().filter(|_| !told.is_empty()) {
                next = next.and_then(|next| open.join(book, next));
            }
            told.extend(next.and_then(|next| open.replace(next)).map(|it| it.deduction(book)));
        }
        told.extend(open.map(|last| last.deduction(book)));
        Ok(told)
    }

    /// Undoes the steps, and proves each that places a value, that a later one needs, or that sets the rating.
    fn proofs(
        &mut self,
        taken: &mut [(Step, Vec<Change>)],
        domains: &mut [Domain],
        plain: &mut [Domain],
        is_pruned: bool,
    ) -> Result<Vec<Option<Proof>>, Halt> {
        let hardest = taken.iter().position(|it| it.0.method == Method::Search);
        let hardest =
            hardest.or(taken.iter().position_min_by_key(|it| u8::MAX - it.0.difficulty.tenths));
        let (mut needed, mut proofs) = (vec![0; domains.len()], Vec::new());
        for (index, (step, changes)) in taken.iter_mut().enumerate().rev() {
            self.budget.check()?;
            exchange(changes, domains, plain);
            let is_kept = !is_pruned || Some(index) == hardest;
            let is_wanted = |fact: Fact| is_kept || needed[fact.variable] & only(fact.value) != 0;
            let cost = |variable: usize, value: u32| match plain[variable] {
                left if left & only(value) == 0 => u8::from(!left.is_power_of_two()),
                _ => 2 + u8::from(needed[variable] & only(value) == 0),
            };
            let proof = Proof::new(
                &mut self.filters,
                domains,
                step,
                &is_wanted,
                &cost,
                self.core_work,
                self.budget,
            )?;
            if let Some(proof) = &proof {
                proof.premises.iter().for_each(|(at, gone)| needed[at] |= gone & plain[at]);
                if cfg!(debug_assertions) {
                    proof.confirm(self.book, self.core_work, self.budget)?;
                }
            }
            proofs.push(proof);
        }
        proofs.reverse();
        Ok(proofs)
    }
}

/// Takes a step's changes, or takes them back.
fn exchange(changes: &mut [Change], domains: &mut [Domain], plain: &mut [Domain]) {
    for (variable, domain, plain_domain) in changes {
        std::mem::swap(domain, &mut domains[*variable]);
        std::mem::swap(plain_domain, &mut plain[*variable]);
    }
}

/// Whether a step takes more from the one rule that the last step used.
fn is_continued(last: &Step, step: &Step) -> bool {
    [last.method, step.method] == [Method::Direct; 2] && last.rules == step.rules
}
