//! One group of payments as a model, on an incremental SAT solver.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::Invoice;
use super::member::{Choice, Member};
use crate::base::budget::Halt;
use crate::solver::model::{Bool, Constraint, Model, Sum, compile};
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Run};

/// With fewer equal invoices than this, the solver needs no help to count them.
const MANY_EQUAL: usize = 5;

/// Exactly one of these holds for a payment.
struct Variables {
    listed: Vec<Bool>,
    /// Stands for whatever a listing that was cut short has missed, or for a payer who is someone else.
    /// It counts as explained and takes as few invoices as anything could, so what holds with it is proved.
    unlisted: Bool,
    unexplained: Bool,
}

pub(super) struct Formula {
    solver: IncrementalSolver,
    payments: Vec<Variables>,
    /// Selectors, by the most payments that may be unexplained.
    bounds: BTreeMap<usize, Lit>,
    only_listed: Lit,
}

impl Formula {
    pub(super) fn new(members: &[Member], invoices: &[Invoice], run: Run) -> Result<Self, Halt> {
        let (mut model, mut payments) = (Model::new(), Vec::new());
        let mut claims = BTreeMap::<usize, Vec<Bool>>::new();
        for member in members {
            let listed = member.explanations().iter().map(|_| boolean(&mut model)).collect_vec();
            let (unlisted, unexplained) = (boolean(&mut model), boolean(&mut model));
            model.require(Sum::of(listed.iter().copied().chain([unlisted, unexplained])).equals(1));
            for (explanation, &is_chosen) in member.explanations().iter().zip(&listed) {
                explanation
                    .invoices
                    .iter()
                    .for_each(|&i| claims.entry(i).or_default().push(is_chosen));
            }
            if !member.is_open() {
                model.require(!unlisted);
            } else if !member.is_guess {
                member.named.iter().for_each(|&i| claims.entry(i).or_default().push(unlisted));
            }
            payments.push(Variables { listed, unlisted, unexplained });
        }
        for claimants in claims.into_values().filter(|claimants| claimants.len() > 1) {
            model.require(Sum::of(claimants).at_most(1));
        }
        count_equal_invoices(&mut model, members, &payments, invoices);
        let mut solver = IncrementalSolver::new(compile(&model, run.budget)?, run)?;
        let only_listed =
            solver.selector(&Constraint::all(payments.iter().map(|p| !p.unlisted)))?;
        Ok(Self { solver, payments, bounds: BTreeMap::new(), only_listed })
    }

    pub(super) fn only_listed(&self) -> Lit {
        self.only_listed
    }

    pub(super) fn at_most_unexplained(&mut self, most: usize) -> Result<Lit, Halt> {
        if !self.bounds.contains_key(&most) {
            let count = Sum::of(self.payments.iter().map(|payment| payment.unexplained));
            self.bounds
                .insert(most, self.solver.selector(&count.within(i128::MIN..=most as i128))?);
        }
        Ok(self.bounds[&most])
    }

    /// A selector for `member` having one of `choices`.
    pub(super) fn one_of(&mut self, member: usize, choices: &[Choice]) -> Result<Lit, Halt> {
        let variables = &self.payments[member];
        self.solver.selector(&Constraint::any(choices.iter().map(|choice| match *choice {
            Choice::Listed(index) => variables.listed[index],
            Choice::Unlisted => variables.unlisted,
            Choice::Unexplained => variables.unexplained,
        })))
    }

    pub(super) fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Choice>>, Halt> {
        let Some(values) = self.solver.solve(assumptions)? else { return Ok(None) };
        let choice = |payment: &Variables| match payment.listed.iter().position(|&b| values.bool(b))
        {
            Some(index) => Choice::Listed(index),
            None if values.bool(payment.unlisted) => Choice::Unlisted,
            None => Choice::Unexplained,
        };
        Ok(Some(self.payments.iter().map(choice).collect()))
    }
}

fn boolean(model: &mut Model) -> Bool {
    model.variable(0..=1).is(1)
}

/// Twenty equal payments for nineteen equal invoices are a pigeonhole problem, which resolution cannot
/// refute in time. So this states what follows anyway (Hall's condition): the payments that draw on a set
/// of equal invoices take no more than it has.
fn count_equal_invoices(
    model: &mut Model,
    members: &[Member],
    payments: &[Variables],
    invoices: &[Invoice],
) {
    // By amount: the invoices that a payment may take, and whether it takes at least 1, 2 and so on.
    let mut demands = BTreeMap::<i128, Vec<(BTreeSet<usize>, Vec<Bool>)>>::new();
    let wanted = members.iter().flat_map(Member::explanations).flat_map(|each| &each.invoices);
    let copies = wanted.unique().counts_by(|&invoice| invoices[invoice].amount);
    for (member, variables) in members.iter().zip(payments) {
        let mut own = BTreeMap::<i128, (BTreeSet<usize>, Vec<Bool>)>::new();
        for (explanation, &is_chosen) in member.explanations().iter().zip(&variables.listed) {
            for (at, &invoice) in explanation.invoices.iter().enumerate() {
                let amount = invoices[invoice].amount;
                if copies[&amount] >= MANY_EQUAL {
                    let (set, takes) = own.entry(amount).or_default();
                    let earlier = &explanation.invoices[..at];
                    let before = earlier.iter().filter(|&&i| invoices[i].amount == amount).count();
                    if takes.len() == before {
                        takes.push(boolean(model));
                    }
                    set.insert(invoice);
                    model.require(Constraint::any([!is_chosen, takes[before]]));
                }
            }
        }
        own.into_iter()
            .for_each(|(amount, demand)| demands.entry(amount).or_default().push(demand));
    }
    for demands in demands.values() {
        for set in demands.iter().map(|(set, _)| set).filter(|set| set.len() >= MANY_EQUAL).unique()
        {
            let inside = demands.iter().filter(|(other, _)| other.is_subset(set));
            let takes = inside.flat_map(|(_, takes)| takes).copied().collect_vec();
            if takes.len() > set.len() {
                model.require(Sum::of(takes).within(i128::MIN..=set.len() as i128));
            }
        }
    }
}
