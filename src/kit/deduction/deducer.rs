//! What is known of a puzzle so far, and the choice of the next step.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use itertools::Itertools;

use super::domain::{Domain, kept_by, only, opposite, single};
use super::filters::Filters;
use super::narrator::Narrator;
use super::paragraph::Paragraph;
use super::probing::{Ending, Link, Prober, suppositions};
use super::proof::Proof;
use super::rulebook::{Demand, Rulebook};
use super::scale::{self, Effort};
use super::single_rule::SingleRules;
use super::step::{Method, Step};
use super::{Deduction, Difficulty, Rating, cores};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::solver::diagnosis::Fact;

/// Trial and error looks at so many suppositions: those from which the most follows.
const SEARCHED: usize = 4;
/// What trial and error counts as, for each rule, against the limit of [`Deducer::working_at_most`].
const WORK_OF_A_SEARCH: u64 = 50_000;
/// A hint with a longer chain only names its rules.
const MOST_SPELT_LINKS: usize = 2;

pub(crate) struct Deducer<'a> {
    pub(super) book: &'a Rulebook<'a>,
    pub(super) filters: Filters<'a>,
    single_rules: SingleRules,
    prober: Prober,
    pub(super) budget: Budget<'a>,
    pub(super) domains: Vec<Domain>,
    /// The domains without pencil marks: what the givens, the placed values and crossing out leave.
    pub(super) plain: Vec<Domain>,
    /// Whether each variable's value is written in, and those that have one value left but are not.
    is_placed: Vec<bool>,
    unplaced: BTreeSet<usize>,
    /// Steps that the last scan found to be as easy as the one that was taken.
    found: VecDeque<Step>,
    effort: Effort,
    /// What each search by the SAT solver may take.
    pub(super) core_work: u64,
}

/// The next step, or what is left when only trial and error helps.
enum Next {
    Step(Step),
    Stuck(Vec<(Fact, usize)>),
}

/// No step, where the search for one was too long or its formula too large.
fn if_found(step: Result<Option<Step>, Halt>) -> Result<Option<Step>, Halt> {
    match step {
        Err(halt) if halt == Halt::Enough || halt.is_refusal() => Ok(None),
        step => step,
    }
}

impl<'a> Deducer<'a> {
    /// The givens and the `entries` must have a solution.
    pub(crate) fn new(
        book: &'a Rulebook<'a>,
        entries: &[Fact],
        budget: Budget<'a>,
    ) -> Result<Self, Halt> {
        let filters = Filters::new(book, budget)?;
        let mut deducer = Self {
            single_rules: SingleRules::new(&filters),
            prober: Prober::new(&filters),
            domains: book.domains.clone(),
            plain: book.domains.clone(),
            is_placed: book.domains.iter().map(|domain| domain.is_power_of_two()).collect(),
            unplaced: BTreeSet::new(),
            found: VecDeque::new(),
            effort: Effort::NONE,
            core_work: cores::MOST_WORK,
            book,
            filters,
            budget,
        };
        book.givens.iter().chain(entries).for_each(|&fact| deducer.learn(book.coded_fact(fact)));
        deducer.plain.clone_from(&deducer.domains);
        Ok(deducer)
    }

    /// It will stop with [`Halt::Enough`] once its rules have looked at so many variables.
    pub(crate) fn working_at_most(mut self, work: u64) -> Self {
        self.prober.work_left = work;
        self
    }

    /// Its searches by the SAT solver will each take one of so many `parts` of their usual work.
    pub(crate) fn hurried(mut self, parts: usize) -> Self {
        self.core_work /= parts as u64;
        self
    }

    /// Adds a fact that is true of the solution, and crosses out what the routine rules then exclude.
    pub(super) fn learn(&mut self, fact: Fact) {
        let (book, Fact { variable, .. }) = (self.book, fact);
        let before = self.domains[variable];
        let after = before & kept_by(fact);
        self.domains[variable] = after;
        for rule in self.filters.woken(variable, before, after).filter(|_| after != before) {
            self.single_rules.wake(&self.filters, rule);
        }
        let Some(value) = single(after).filter(|_| !self.is_placed[variable]) else { return };
        if !fact.is_equal && Some(value) != book.blank {
            self.unplaced.insert(variable);
            return;
        }
        (self.is_placed[variable], self.plain[variable]) = (true, after);
        if self.unplaced.remove(&variable) {
            // A count may be waiting to place it.
            self.filters
                .woken(variable, after, after)
                .for_each(|rule| self.single_rules.wake(&self.filters, rule));
        }
        let routine =
            self.filters.woken(variable, after, after).filter(|&it| book.rules[it].is_routine);
        for rule in routine.map(|rule| &book.rules[rule]).collect_vec() {
            let Demand::Count { values, range } = &rule.demand else { continue };
            let (held, others): (Vec<_>, Vec<_>) = (rule.variables.iter().zip(values))
                .partition(|&(&at, &value)| self.is_placed[at] && self.domains[at] == only(value));
            if held.len() == *range.end() {
                for (&at, &value) in others {
                    self.plain[at] &= !only(value);
                    self.learn(match rule.is_implication {
                        true => Fact::is(at, 1 - value),
                        false => Fact::is_not(at, value),
                    });
                }
            }
        }
    }

    /// The rating of the steps so far.
    pub(crate) fn rating(&self) -> Rating {
        self.effort.rating()
    }

    /// What the steps so far cost beyond the effortless.
    pub(crate) fn work(&self) -> u32 {
        self.effort.work
    }

    /// The variables that have several values left.
    pub(crate) fn open_variables(&self) -> impl Iterator<Item = usize> {
        self.filters.open_variables(&self.domains)
    }

    /// Solves the puzzle, and gives its rating. It stops, with `None`, before a step that would take the
    /// rating above `ceiling`.
    pub(crate) fn rate(
        &mut self,
        solution: &[u32],
        ceiling: Difficulty,
    ) -> Result<Option<Rating>, Halt> {
        let solution = &*self.book.coded_solution(solution);
        while !self.is_finished(solution) && !self.rating().is_estimate {
            let step = match self.next(solution)? {
                Next::Step(step) => step,
                Next::Stuck(_) => self.search_step(Vec::new(), Vec::new()),
            };
            self.effort.add(step.rating());
            if self.rating().difficulty > ceiling {
                return Ok(None);
            }
            self.take(&step, solution)?;
        }
        Ok(Some(self.rating()))
    }

    /// Takes the easiest step towards `solution`, and tells it. Without `may_search`, it gives `None` where
    /// only trial and error would help, as it must if the puzzle has other solutions. So it does where
    /// trial and error is too much work.
    pub(crate) fn deduce(
        &mut self,
        solution: &[u32],
        may_search: bool,
    ) -> Result<Option<Deduction>, Halt> {
        let solution = &*self.book.coded_solution(solution);
        let Some(step) = if_found(self.easiest(solution, may_search))? else { return Ok(None) };
        let deduction = self.tell(&step)?;
        self.take(&step, solution).map(|()| deduction)
    }

    /// The next step, which counts towards the rating but is not yet taken.
    pub(super) fn easiest(
        &mut self,
        solution: &[u32],
        may_search: bool,
    ) -> Result<Option<Step>, Halt> {
        if self.is_finished(solution) {
            return Ok(None);
        }
        let step = match self.next(solution)? {
            Next::Step(step) => step,
            Next::Stuck(_) if !may_search || !self.book.is_searchable => {
                self.effort.add(self.search_step(Vec::new(), Vec::new()).rating());
                return Ok(None);
            }
            Next::Stuck(mut tried) => {
                // Refuting one of two values places the other.
                tried.sort_by_key(|&(fact, followed)| {
                    ((self.domains[fact.variable] & !kept_by(fact)).count_ones(), Reverse(followed))
                });
                let best = tried.iter().take(SEARCHED).map(|it| it.0).collect_vec();
                let work = WORK_OF_A_SEARCH * self.book.rules.len() as u64;
                self.prober.work_left =
                    self.prober.work_left.checked_sub(work).ok_or(Halt::Enough)?;
                self.search(&best)?
                    .ok_or_else(|| Error::fault("the rules leave a unique puzzle open"))?
            }
        };
        self.effort.add(step.rating());
        Ok(Some(step))
    }

    /// Why `wrong` is in no solution that has the known facts, if bounded work can show that.
    pub(crate) fn refute(&mut self, wrong: Fact) -> Result<Option<Deduction>, Halt> {
        let wrong = self.book.coded_fact(wrong);
        let (variable, domains) = (wrong.variable, self.domains.clone());
        if domains[variable] & kept_by(wrong) == 0 {
            // A routine rule has crossed it out, so it is restored for that rule to be found.
            let is_given = |fact: &Fact| fact.variable == variable;
            let givens = self.book.givens.iter().filter(|fact| is_given(fact));
            let givens = givens.map(|&it| kept_by(self.book.coded_fact(it)));
            self.domains[variable] =
                givens.fold(self.book.domains[variable], |all, kept| all & kept);
        }
        let is_open = self.domains[variable] & kept_by(wrong) != 0;
        let step = is_open.then(|| if_found(self.refutation(wrong))).transpose()?.flatten();
        let deduction = step.map_or(Ok(None), |step| self.tell(&step));
        self.domains = domains;
        deduction
    }

    /// A plain clash is the clearest reason, even where another rule weighs no more.
    fn refutation(&mut self, wrong: Fact) -> Result<Option<Step>, Halt> {
        let (book, Self { prober, filters, domains, .. }) = (self.book, &mut *self);
        let routine = book.rules.iter().positions(|rule| rule.is_routine).collect_vec();
        if let Ending::Broken(chain) = prober.follow(filters, domains, wrong, Some(&routine), 1)
            && let [Link { rule, .. }] = chain[..]
        {
            let (facts, difficulty) =
                (vec![opposite(wrong)], scale::of_chain(book.rules[rule].weight));
            return Ok(Some(Step { facts, rules: vec![rule], method: Method::Direct, difficulty }));
        }
        Ok(
            match self.prober.scan(
                &mut self.filters,
                &mut self.domains,
                vec![wrong],
                self.budget,
            )? {
                Ok(steps) => steps.into_iter().next(),
                Err(_) if book.is_searchable => self.search(&[wrong])?,
                Err(_) => None,
            },
        )
    }

    pub(super) fn is_finished(&self, solution: &[u32]) -> bool {
        let is_done = |at: usize| self.is_placed[at] || Some(solution[at]) == self.book.blank;
        (0..solution.len()).rev().all(|at| is_done(at) || !self.filters.is_named(at))
    }

    fn next(&mut self, solution: &[u32]) -> Result<Next, Halt> {
        self.budget.check()?;
        let difficulty = scale::of_last_value(self.book.last_value_weight);
        let last_value = self.unplaced.first().map(|&variable| Step {
            facts: vec![Fact::is(variable, self.domains[variable].trailing_zeros())],
            rules: Vec::new(),
            method: Method::Direct,
            difficulty,
        });
        let easier = Difficulty { tenths: difficulty.tenths - 1 };
        let most = if last_value.is_some() { easier } else { Difficulty::MOST };
        if let Some(step) = self
            .single_rules
            .next(&mut self.filters, &self.domains, &self.unplaced, most)
            .or(last_value)
        {
            return Ok(Next::Step(step));
        }
        loop {
            while let Some(mut step) = self.found.pop_front() {
                step.facts.retain(|&fact| self.domains[fact.variable] & !kept_by(fact) != 0);
                if !step.facts.is_empty() {
                    return Ok(Next::Step(step));
                }
            }
            let all = suppositions(&self.filters, &self.domains, solution);
            match self.prober.scan(&mut self.filters, &mut self.domains, all, self.budget)? {
                Ok(steps) => self.found = steps.into(),
                Err(tried) => return Ok(Next::Stuck(tried)),
            }
        }
    }

    fn search(&self, suppositions: &[Fact]) -> Result<Option<Step>, Halt> {
        let found =
            cores::refutation(self.book, suppositions, &self.domains, self.core_work, self.budget)?;
        Ok(found.map(|(supposed, rules)| self.search_step(vec![opposite(supposed)], rules)))
    }

    fn search_step(&self, facts: Vec<Fact>, rules: Vec<usize>) -> Step {
        let open = self.book.rules.iter().filter(|rule| {
            rule.variables.iter().any(|&variable| single(self.domains[variable]).is_none())
        });
        let domains = self.open_variables().map(|variable| self.domains[variable]);
        let difficulty = scale::of_search(open.map(|rule| rule.weight).sum(), domains);
        Step { facts, rules, method: Method::Search, difficulty }
    }

    pub(super) fn take(&mut self, step: &Step, solution: &[u32]) -> Result<(), Halt> {
        if !step.facts.iter().all(|fact| fact.holds(solution)) {
            return Err(Error::fault("a step contradicts the solution").into());
        }
        step.with_placements(&self.domains).facts.into_iter().for_each(|fact| self.learn(fact));
        Ok(())
    }

    /// Checks a step, and puts it into words.
    fn tell(&mut self, step: &Step) -> Result<Option<Deduction>, Halt> {
        let Self { book, filters, domains, core_work, budget, .. } = self;
        // A placed value is easier to see than pencil marks.
        let cost = |variable: usize, _| u8::from(single(domains[variable]).is_none());
        let proof = Proof::new(filters, domains, step, &|_| true, &cost, *core_work, *budget)?;
        let Some(proof) = proof else { return Ok(None) };
        proof.confirm(book, *core_work, *budget)?;
        let mut narrator = Narrator::new(filters, domains.clone());
        narrator.is_terse = proof.links.len() > MOST_SPELT_LINKS;
        Ok(Some(Paragraph::new(&mut narrator, proof).deduction(book)))
    }
}
