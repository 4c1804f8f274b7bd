//! Which matches of a group are sure, and what else the others could be.

use std::collections::BTreeSet;

use super::assignment::Assignment;
use super::member::Choice;
use crate::base::budget::Halt;

pub(super) const SHOWN_RIVALS: usize = 3;

pub(super) struct Analysis<'a> {
    pub(super) assignment: Assignment<'a>,
    /// What each member is known to have in some best assignment.
    pub(super) possible: Vec<BTreeSet<Choice>>,
    pub(super) is_sure: Vec<bool>,
    /// Whether explanations that were not listed might explain more payments.
    pub(super) may_improve: bool,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(assignment: Assignment<'a>) -> Self {
        let size = assignment.members.len();
        let (possible, is_sure) = (vec![BTreeSet::new(); size], vec![false; size]);
        Self { assignment, possible, is_sure, may_improve: false }
    }

    /// The steps come in order of their worth, in case the time runs out.
    pub(super) fn run(&mut self) -> Result<(), Halt> {
        let members = 0..self.assignment.members.len();
        let is_crowded = self.assignment.is_crowded;
        if !is_crowded {
            self.assignment.maximise()?;
        }
        self.may_improve = self.may_improve()?;
        self.note_swaps();
        for member in members.clone() {
            self.is_sure[member] = !self.may_improve && self.prove(member)?;
        }
        if is_crowded {
            return Ok(());
        }
        self.assignment.prefer()?;
        self.note_swaps();
        members.into_iter().try_for_each(|member| self.find_rivals(member))
    }

    fn may_improve(&mut self) -> Result<bool, Halt> {
        let (members, unexplained) = (&self.assignment.members, self.assignment.unexplained());
        if unexplained == 0 || members.iter().all(|member| member.listing.is_complete) {
            return Ok(false);
        }
        let formula = self.assignment.formula()?;
        let fewer = formula.at_most_unexplained(unexplained - 1)?;
        Ok(formula.solve(&[fewer])?.is_some())
    }

    /// An explanation whose invoices nobody else has is possible, without a search.
    fn note_swaps(&mut self) {
        for (index, member) in self.assignment.members.iter().enumerate() {
            let listed = (0..member.explanations().len()).map(Choice::Listed);
            let available = listed.filter(|&choice| self.assignment.is_available(index, choice));
            self.possible[index].extend(available.chain([self.assignment.choices[index]]));
        }
    }

    /// Blocks the member's explanation, and solves again.
    fn prove(&mut self, index: usize) -> Result<bool, Halt> {
        let (member, chosen) = (&self.assignment.members[index], self.assignment.choices[index]);
        if member.is_open() || chosen == Choice::Unexplained || self.possible[index].len() > 1 {
            return Ok(false);
        }
        Ok(!self.search(index, &self.untried(index), true)?)
    }

    fn untried(&self, index: usize) -> Vec<Choice> {
        let listed = (0..self.assignment.members[index].explanations().len()).map(Choice::Listed);
        let unexplained = (self.assignment.unexplained() > 0).then_some(Choice::Unexplained);
        listed.chain(unexplained).filter(|choice| !self.possible[index].contains(choice)).collect()
    }

    /// Whether a best assignment gives the member one of `choices`.
    fn search(
        &mut self,
        index: usize,
        choices: &[Choice],
        allows_unlisted: bool,
    ) -> Result<bool, Halt> {
        if choices.is_empty() {
            return Ok(false);
        }
        let unexplained = self.assignment.unexplained();
        let formula = self.assignment.formula()?;
        let mut assumptions =
            vec![formula.at_most_unexplained(unexplained)?, formula.one_of(index, choices)?];
        assumptions.extend((!allows_unlisted).then(|| formula.only_listed()));
        let Some(found) = formula.solve(&assumptions)? else { return Ok(false) };
        if !found.contains(&Choice::Unlisted) && !self.assignment.is_crowded {
            for (possible, choice) in self.possible.iter_mut().zip(found) {
                possible.insert(choice);
            }
        }
        Ok(true)
    }

    /// Finds enough rivals to show, and then any that lacks an invoice which those share.
    fn find_rivals(&mut self, index: usize) -> Result<(), Halt> {
        while !self.is_sure[index] && self.assignment.choices[index] != Choice::Unexplained {
            let (member, mut wanted) = (&self.assignment.members[index], self.untried(index));
            if self.possible[index].len() > SHOWN_RIVALS {
                let shared = self.shared(index);
                let keeps = |choice| shared.iter().all(|i| member.invoices(choice).contains(i));
                wanted.retain(|&choice| choice != Choice::Unexplained && !keeps(choice));
            }
            if !self.search(index, &wanted, false)? {
                break;
            }
        }
        Ok(())
    }

    /// The invoices that all of the member's known explanations have.
    pub(super) fn shared(&self, index: usize) -> Vec<usize> {
        let member = &self.assignment.members[index];
        let mut shared = member.invoices(self.assignment.choices[index]).to_vec();
        for &choice in self.possible[index].iter().filter(|&&c| c != Choice::Unexplained) {
            shared.retain(|invoice| member.invoices(choice).contains(invoice));
        }
        shared
    }
}
