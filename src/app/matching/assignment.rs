//! Choosing explanations for one group of payments, so that as many as possible have one.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::formula::Formula;
use super::listing::{Lister, Listing};
use super::member::{Choice, Member};
use crate::base::budget::Halt;
use crate::solver::search::Run;

/// In a group with more listings cut short, the solver would take long to choose among combinations that
/// nearly all fit by chance. There the greedy choice stands, and the solver only proves what is sure.
const MOST_CUT_SHORT: usize = 40;

/// It is valid at every step, so there is an answer whenever the work is stopped.
pub(super) struct Assignment<'a> {
    pub(super) members: Vec<Member>,
    /// Never [`Choice::Unlisted`].
    pub(super) choices: Vec<Choice>,
    /// Whether more than [`MOST_CUT_SHORT`] listings are cut short.
    pub(super) is_crowded: bool,
    /// The member that has each invoice.
    owners: HashMap<usize, usize>,
    /// Most groups are settled without one.
    formula: Option<Formula>,
    lister: Lister<'a>,
    run: Run<'a>,
}

impl<'a> Assignment<'a> {
    /// Grants explanations greedily. A payment whose listing was cut short may list more, from what is left.
    pub(super) fn new(
        members: Vec<Member>,
        lister: Lister<'a>,
        is_free: &dyn Fn(usize) -> bool,
        run: Run<'a>,
    ) -> Self {
        let choices = vec![Choice::Unexplained; members.len()];
        let is_crowded =
            members.iter().filter(|it| !it.listing.is_complete).count() > MOST_CUT_SHORT;
        let named: HashSet<usize> = members.iter().flat_map(|it| &it.named).copied().collect();
        let is_spare =
            |own: &[usize], invoice: usize| own.contains(&invoice) || !named.contains(&invoice);
        let (owners, formula) = (HashMap::new(), None);
        let mut this = Self { members, choices, is_crowded, owners, formula, lister, run };
        // What takes an invoice that another payment names comes last.
        let spares_named = |&(index, choice): &(usize, Choice)| {
            let member = &this.members[index];
            member.invoices(choice).iter().all(|&invoice| is_spare(&member.named, invoice))
        };
        this.grant(this.by_preference().into_iter().filter(spares_named).collect());
        for index in 0..this.members.len() {
            let member = &mut this.members[index];
            if this.choices[index] == Choice::Unexplained
                && !member.listing.is_complete
                && !member.explanations().is_empty()
            {
                let is_left = |invoice| {
                    is_free(invoice)
                        && is_spare(&member.named, invoice)
                        && !this.owners.contains_key(&invoice)
                };
                let more = lister.list(member.payment, &is_left).explanations;
                member.listing.add(more, lister.scopes.statement);
                let mut choices = (0..member.explanations().len()).map(Choice::Listed);
                if let Some(choice) = choices.find(|&choice| this.is_available(index, choice)) {
                    this.set(index, choice);
                }
            }
        }
        this.grant(this.by_preference());
        this
    }

    fn grant(&mut self, wishes: Vec<(usize, Choice)>) {
        for (member, choice) in wishes {
            if self.choices[member] == Choice::Unexplained && self.is_available(member, choice) {
                self.set(member, choice);
            }
        }
    }

    pub(super) fn unexplained(&self) -> usize {
        self.choices.iter().filter(|&&choice| choice == Choice::Unexplained).count()
    }

    pub(super) fn is_taken(&self, invoice: usize) -> bool {
        self.owners.contains_key(&invoice)
    }

    /// Whether no other member has any of the invoices of `choice`.
    pub(super) fn is_available(&self, member: usize, choice: Choice) -> bool {
        let mut invoices = self.members[member].invoices(choice).iter();
        invoices.all(|invoice| self.owners.get(invoice).is_none_or(|&owner| owner == member))
    }

    pub(super) fn formula(&mut self) -> Result<&mut Formula, Halt> {
        let invoices = &self.lister.scopes.statement.invoices;
        let formula = self.formula.take();
        // For a proof, what a cut listing has is covered by what it may have missed.
        let relaxed = |member: &Member| match self.is_crowded && !member.listing.is_complete {
            true => Member { listing: Listing::default(), ..member.clone() },
            false => member.clone(),
        };
        let members = || self.members.iter().map(relaxed).collect_vec();
        let formula = formula.map_or_else(|| Formula::new(&members(), invoices, self.run), Ok)?;
        Ok(self.formula.insert(formula))
    }

    /// Explains as many payments as the listed explanations allow.
    pub(super) fn maximise(&mut self) -> Result<(), Halt> {
        let hopeless = self.members.iter().filter(|each| each.explanations().is_empty()).count();
        while let unexplained = self.unexplained()
            && unexplained > hopeless
        {
            let formula = self.formula()?;
            let assumptions =
                [formula.only_listed(), formula.at_most_unexplained(unexplained - 1)?];
            let Some(better) = formula.solve(&assumptions)? else { break };
            self.adopt(better);
        }
        Ok(())
    }

    /// Grants each explanation in order of preference, if as many payments can still be explained.
    pub(super) fn prefer(&mut self) -> Result<(), Halt> {
        let (mut granted, mut selectors) = (Vec::new(), Vec::new());
        let (mut is_settled, mut reserved) = (vec![false; self.members.len()], HashSet::new());
        for (member, choice) in self.by_preference() {
            let invoices = self.members[member].invoices(choice).to_vec();
            if is_settled[member] || invoices.iter().any(|invoice| reserved.contains(invoice)) {
                continue;
            } else if self.is_available(member, choice) {
                self.set(member, choice);
            } else {
                let unexplained = self.unexplained();
                let formula = self.formula()?;
                for &(member, choice) in &granted[selectors.len()..] {
                    selectors.push(formula.one_of(member, &[choice])?);
                }
                let bound = formula.at_most_unexplained(unexplained)?;
                let asked = [formula.only_listed(), bound, formula.one_of(member, &[choice])?];
                let Some(found) = formula.solve(&[&selectors[..], &asked].concat())? else {
                    continue;
                };
                self.adopt(found);
            }
            is_settled[member] = true;
            reserved.extend(invoices);
            granted.push((member, choice));
        }
        Ok(())
    }

    /// Clear payers first, then few invoices beyond those named, a low fee, and early payments.
    fn by_preference(&self) -> Vec<(usize, Choice)> {
        let payments = &self.lister.scopes.statement.payments;
        let keys = self.members.iter().enumerate().flat_map(|(index, member)| {
            member.explanations().iter().enumerate().map(move |(rank, each)| {
                let unnamed = each.invoices.len() - member.named.len();
                (member.is_guess, unnamed, each.fee, payments[member.payment].day, index, rank)
            })
        });
        keys.sorted_unstable().map(|(.., index, rank)| (index, Choice::Listed(rank))).collect()
    }

    fn set(&mut self, member: usize, choice: Choice) {
        let former = std::mem::replace(&mut self.choices[member], choice);
        for invoice in self.members[member].invoices(former) {
            self.owners.remove(invoice);
        }
        self.owners.extend(self.members[member].invoices(choice).iter().map(|&i| (i, member)));
    }

    fn adopt(&mut self, choices: Vec<Choice>) {
        self.owners.clear();
        self.choices.fill(Choice::Unexplained);
        choices.into_iter().enumerate().for_each(|(member, choice)| self.set(member, choice));
    }
}
