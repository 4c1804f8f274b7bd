//! Steps that need several rules: a value is supposed, and the rules are followed until one breaks.

use itertools::Itertools;

use super::domain::{Domain, kept_by, only, opposite, values};
use super::filters::{Filters, tally};
use super::rulebook::Demand;
use super::scale;
use super::step::{Method, Step};
use crate::base::budget::{Budget, Halt};
use crate::solver::diagnosis::Fact;

/// Every supposition is followed for so many rounds, before any is followed further.
const ROUNDS: [usize; 5] = [2, 3, 5, 9, usize::MAX];
/// A chain of up to this weight has the least rating that a chain can have. So a glance for such chains among the
/// local rules comes first, and mostly spares the slow rules on the whole grid.
pub(super) const LIGHT_CHAIN: u32 = 11;
/// Besides the lightest chains, so many others are shortened, in case they become lighter still.
const RUNNERS_UP: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) variable: usize,
    pub(super) before: Domain,
    pub(super) after: Domain,
}

/// A rule, and what it gives. The last link of a chain is the rule that breaks, and gives nothing.
pub(super) struct Link {
    pub(super) rule: usize,
    pub(super) changes: Vec<Change>,
}

pub(super) enum Ending {
    Broken(Vec<Link>),
    /// Nothing more follows, after so many changes.
    Settled(usize),
    OutOfRounds,
}

pub(super) struct Prober {
    /// Each change, with its cause. The first is the supposition, which has none.
    trail: Vec<(Change, Option<Cause>)>,
    is_waiting: Vec<bool>,
    /// The local rules that wait, the others that do, and those of the current round.
    queues: [Vec<usize>; 3],
    scope: Vec<Domain>,
    /// Once this is used up, a scan ends with [`Halt::Enough`]. Applying a rule takes one for each variable.
    pub(super) work_left: u64,
}

#[derive(Clone, Copy, PartialEq)]
struct Cause {
    rule: usize,
    /// The length of the trail when the rule acted.
    time: usize,
    /// For a count, whether it was full rather than short.
    is_full: bool,
}

/// The easiest steps, or else each supposition with how much followed from it.
pub(super) type Scan = Result<Vec<Step>, Vec<(Fact, usize)>>;

impl Prober {
    pub(super) fn new(filters: &Filters) -> Self {
        let is_waiting = vec![false; filters.book.rules.len()];
        Self {
            trail: Vec::new(),
            is_waiting,
            queues: Default::default(),
            scope: Vec::new(),
            work_left: u64::MAX,
        }
    }

    /// Looks for the lightest sets of rules that refute one of `suppositions`.
    pub(super) fn scan(
        &mut self,
        filters: &mut Filters,
        domains: &mut [Domain],
        mut suppositions: Vec<Fact>,
        budget: Budget,
    ) -> Result<Scan, Halt> {
        let (book, mut settled) = (filters.book, Vec::new());
        let has_wide_rule = book.rules.iter().any(|rule| !rule.is_local());
        let glance = has_wide_rule.then_some((ROUNDS[0], true));
        for (rounds, is_glance) in glance.into_iter().chain(ROUNDS.map(|it| (it, false))) {
            let mut refuted = Vec::new();
            for supposed in std::mem::take(&mut suppositions) {
                self.check(budget)?;
                let is_allowed = |rule: usize| !is_glance || book.rules[rule].is_local();
                match self.follow_by(filters, domains, supposed, is_allowed, rounds) {
                    ending if is_glance => {
                        suppositions.push(supposed);
                        let Ending::Broken(chain) = ending else { continue };
                        let rules =
                            Some(rules_of(&chain)).filter(|it| book.weight_of(it) <= LIGHT_CHAIN);
                        refuted.extend(rules.map(|rules| (supposed, rules)));
                    }
                    Ending::Broken(chain) => refuted.push((supposed, rules_of(&chain))),
                    Ending::Settled(changes) => settled.push((supposed, changes)),
                    Ending::OutOfRounds => suppositions.push(supposed),
                }
            }
            refuted.sort_by_key(|(_, rules)| book.weight_of(rules));
            let Some(least) = refuted.first().map(|it| book.weight_of(&it.1)) else { continue };
            let ties = refuted.partition_point(|(_, rules)| book.weight_of(rules) == least);
            refuted.truncate(ties + RUNNERS_UP);
            for (supposed, rules) in &mut refuted {
                self.check(budget)?;
                self.shorten(filters, domains, *supposed, rules);
            }
            let mut lightest = refuted.into_iter().min_set_by_key(|it| book.weight_of(&it.1));
            lightest.sort_by(|a, b| (a.0.is_equal, &a.1).cmp(&(b.0.is_equal, &b.1)));
            let step = |same: &[(Fact, Vec<usize>)]| Step {
                facts: same.iter().map(|it| opposite(it.0)).collect(),
                rules: same[0].1.clone(),
                method: Method::Supposition,
                difficulty: scale::of_chain(book.weight_of(&same[0].1)),
            };
            return Ok(Ok(lightest.chunk_by(|a, b| a.1 == b.1).map(step).collect()));
        }
        Ok(Err(settled))
    }

    fn check(&self, budget: Budget) -> Result<(), Halt> {
        if self.work_left == 0 { Err(Halt::Enough) } else { budget.check() }
    }

    /// Deletes rules, heaviest first, for as long as the rest still refute the supposition.
    pub(super) fn shorten(
        &mut self,
        filters: &mut Filters,
        domains: &mut [Domain],
        supposed: Fact,
        rules: &mut Vec<usize>,
    ) {
        let book = filters.book;
        for tried in rules.iter().copied().sorted_by_key(|&rule| book.rules[rule].weight).rev() {
            let rest = rules.iter().copied().filter(|&rule| rule != tried).collect_vec();
            if rest.len() < rules.len()
                && let Ending::Broken(chain) =
                    self.follow(filters, domains, supposed, Some(&rest), usize::MAX)
            {
                *rules = rules_of(&chain);
            }
        }
    }

    /// Follows a supposition by all the rules, or `only` by some, which are ascending. It leaves `domains`
    /// as they were.
    pub(super) fn follow(
        &mut self,
        filters: &mut Filters,
        domains: &mut [Domain],
        supposed: Fact,
        only: Option<&[usize]>,
        rounds: usize,
    ) -> Ending {
        let is_allowed = |rule| only.is_none_or(|some| some.binary_search(&rule).is_ok());
        self.follow_by(filters, domains, supposed, is_allowed, rounds)
    }

    pub(super) fn follow_by(
        &mut self,
        filters: &mut Filters,
        domains: &mut [Domain],
        supposed: Fact,
        is_allowed: impl Fn(usize) -> bool,
        mut rounds: usize,
    ) -> Ending {
        let (book, Fact { variable, .. }) = (filters.book, supposed);
        let change = Change {
            variable,
            before: domains[variable],
            after: domains[variable] & kept_by(supposed),
        };
        domains[variable] = change.after;
        self.trail.push((change, None));
        let (mut seen, [mut local, mut global, mut round]) = (0, std::mem::take(&mut self.queues));
        let ending = loop {
            for (Change { variable, before, after }, _) in &self.trail[seen..] {
                for rule in filters.woken(*variable, *before, *after) {
                    if !self.is_waiting[rule] && is_allowed(rule) {
                        self.is_waiting[rule] = true;
                        if book.rules[rule].is_local() { &mut local } else { &mut global }
                            .push(rule);
                    }
                }
            }
            seen = self.trail.len();
            let is_last = rounds == 0;
            if local.is_empty() && global.is_empty() {
                break Ending::Settled(seen);
            }
            std::mem::swap(
                &mut round,
                if is_last || local.is_empty() { &mut global } else { &mut local },
            );
            round.iter().for_each(|&rule| self.is_waiting[rule] = false);
            round.sort_by_key(|&rule| book.rules[rule].weight);
            let broken = round.drain(..).find_map(|rule| self.apply(filters, domains, rule).err());
            match broken {
                Some(broken) => break Ending::Broken(self.chain(filters, broken)),
                None if is_last => break Ending::OutOfRounds,
                None => rounds -= 1,
            }
        };
        local.drain(..).chain(global.drain(..)).for_each(|rule| self.is_waiting[rule] = false);
        self.queues = [local, global, round];
        self.trail.drain(..).rev().for_each(|(change, _)| domains[change.variable] = change.before);
        ending
    }

    fn apply(
        &mut self,
        filters: &mut Filters,
        domains: &mut [Domain],
        rule: usize,
    ) -> Result<(), Cause> {
        let stated = &filters.book.rules[rule];
        self.work_left = self.work_left.saturating_sub(stated.variables.len() as u64);
        if filters.is_slack(rule, domains) {
            return Ok(());
        }
        filters.gather(rule, domains, &mut self.scope);
        let is_full = match &stated.demand {
            Demand::Count { values, range } => tally(values, &self.scope).0 >= *range.end(),
            Demand::Stated(_) => false,
        };
        let cause = Cause { rule, time: self.trail.len(), is_full };
        if !filters.narrow(rule, &mut self.scope) {
            return Err(cause);
        }
        for (&variable, &after) in stated.variables.iter().zip(&self.scope) {
            let before = std::mem::replace(&mut domains[variable], after);
            if after != before {
                self.trail.push((Change { variable, before, after }, Some(cause)));
            }
        }
        Ok(())
    }

    /// The changes that led to a broken rule, in order.
    fn chain(&self, filters: &Filters, broken: Cause) -> Vec<Link> {
        let mut is_needed = vec![false; self.trail.len()];
        self.mark_premises(filters, broken, &mut is_needed);
        let (mut links, mut last) = (vec![Link { rule: broken.rule, changes: Vec::new() }], broken);
        for (at, &(change, cause)) in self.trail.iter().enumerate().rev() {
            let Some(cause) = cause.filter(|_| is_needed[at]) else { continue };
            if std::mem::replace(&mut last, cause) != cause {
                self.mark_premises(filters, cause, &mut is_needed);
                links.push(Link { rule: cause.rule, changes: Vec::new() });
            }
            let newest = links.len() - 1;
            links[newest].changes.insert(0, change);
        }
        links.reverse();
        links
    }

    /// Marks the earlier changes that a rule may have needed in order to act.
    fn mark_premises(&self, filters: &Filters, cause: Cause, is_needed: &mut [bool]) {
        let (rule, earlier) = (&filters.book.rules[cause.rule], &self.trail[..cause.time]);
        for (at, (change, _)) in earlier.iter().enumerate() {
            let Some(index) = rule.variables.iter().position(|&it| it == change.variable) else {
                continue;
            };
            is_needed[at] |= match &rule.demand {
                Demand::Count { values, .. } if cause.is_full => {
                    let fills = |it: &Change| {
                        it.variable == change.variable && it.after == only(values[index])
                    };
                    earlier[at..].iter().any(|(later, _)| fills(later))
                }
                Demand::Count { values, .. } => {
                    change.before & !change.after & only(values[index]) != 0
                }
                Demand::Stated(_) => true,
            };
        }
    }
}

/// What is false of `solution`, but not yet known to be.
pub(super) fn suppositions(filters: &Filters, domains: &[Domain], solution: &[u32]) -> Vec<Fact> {
    let open = filters.open_variables(domains);
    open.flat_map(|it| suppositions_on(it, domains[it], solution[it])).collect()
}

/// Those on one variable. Lacking its `right` value is worth supposing only if it has several others.
pub(super) fn suppositions_on(
    variable: usize,
    domain: Domain,
    right: u32,
) -> impl Iterator<Item = Fact> {
    let wrong = domain & !only(right);
    let lacking = (wrong.count_ones() > 1).then(|| Fact::is_not(variable, right));
    values(wrong).map(move |value| Fact::is(variable, value)).chain(lacking)
}

/// Ascending.
pub(super) fn rules_of(chain: &[Link]) -> Vec<usize> {
    chain.iter().map(|link| link.rule).sorted_unstable().dedup().collect()
}
