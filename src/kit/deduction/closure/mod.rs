//! All that follows by steps of bounded strength, for a generator that asks again and again.
//!
//! It is sound but not complete, and its rating is only a guess: it takes the first step that is light enough,
//! and not the easiest. The [`Deducer`](super::Deducer) has the last word.

mod chains;

use std::borrow::Cow;
use std::collections::VecDeque;

use itertools::Itertools;

use super::domain::{Domain, kept_by, single};
use super::filters::Filters;
use super::probing::Prober;
use super::rulebook::{Demand, Part};
use super::scale::{self, Effort};
use super::{Difficulty, Rating, Rulebook};
use crate::base::budget::{Budget, Halt};
use chains::{Chains, Refuted};

/// What a rule on the whole grid is guessed to cost, and one that needs the pencil marks of one or more variables.
const WIDE_STEP: Difficulty = Difficulty { tenths: 13 };
const MARKED_STEPS: [Difficulty; 2] = [Difficulty { tenths: 14 }, Difficulty { tenths: 15 }];

/// A rule above this weight is no easy step even by itself.
const HEAVY: u32 = 12;

/// How a rule is applied, cheapest first.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// It sees no pencil marks.
    Local,
    /// The same, for a rule that is not local.
    Wide,
    /// It sees all, and so does a rule that is heavier than usual.
    Marked,
}

/// How a run went. It guides the next one, on a puzzle that is nearly the same.
#[derive(Clone, Default)]
pub(crate) struct Trace {
    /// The variables that are left open, ascending.
    pub(crate) open: Vec<usize>,
    /// The guess at the rating, and at the work behind it.
    pub(crate) effort: (Difficulty, u32),
    /// Whether the guess may be far too low.
    pub(crate) is_unsure: bool,
    refuted: Vec<Refuted>,
    domains: Vec<Domain>,
}

pub(crate) struct Closure<'a> {
    filters: Filters<'a>,
    solution: Cow<'a, [u32]>,
    ceiling: Difficulty,
    /// For each rule and then each given, whether it is left out.
    is_off: Vec<bool>,
    /// For each rule, whether the last run needed it.
    is_used: Vec<bool>,
    domains: Vec<Domain>,
    effort: Effort,
    /// For each [`Way`], the rules that wait. Each rule has a bit for each queue that it is in.
    queues: [VecDeque<usize>; 3],
    waits: Vec<u8>,
    /// For each rule, the time at which one of its variables last changed.
    woken_at: Vec<u32>,
    time: u32,
    chains: Chains,
    prober: Prober,
    /// Whether this run has taken steps over a wide area whose cost it does not guess.
    is_unsure: bool,
    // The rest is working space.
    scope: Vec<Domain>,
    woken: Vec<usize>,
}

impl<'a> Closure<'a> {
    /// It takes no step that would bring its rating above the `ceiling`.
    pub(crate) fn new(
        book: &'a Rulebook<'a>,
        solution: &'a [u32],
        ceiling: Difficulty,
        budget: Budget,
    ) -> Result<Self, Halt> {
        let (rules, filters) = (book.rules.len(), Filters::new(book, budget)?);
        Ok(Self {
            prober: Prober::new(&filters),
            is_unsure: false,
            filters,
            solution: book.coded_solution(solution),
            ceiling,
            is_off: vec![false; rules + book.givens.len()],
            is_used: vec![true; rules],
            domains: Vec::new(),
            effort: Effort::NONE,
            queues: Default::default(),
            waits: vec![0; rules],
            woken_at: vec![0; rules],
            time: 0,
            chains: Chains::new(book, ceiling),
            scope: Vec::new(),
            woken: Vec::new(),
        })
    }

    fn index(&self, part: Part) -> usize {
        match part {
            Part::Rule(rule) => rule,
            Part::Given(given) => self.is_used.len() + given,
        }
    }

    /// Takes some parts in, or leaves them out.
    fn switch(&mut self, parts: &[Part], is_on: bool) {
        for &part in parts {
            let index = self.index(part);
            self.is_off[index] = !is_on;
        }
    }

    /// Leaves out some parts, if the puzzle is still solved without them. `trace` is that of the last run that
    /// solved it.
    pub(crate) fn try_without(&mut self, parts: &[Part], trace: &mut Trace) -> bool {
        let book = self.filters.book;
        self.switch(parts, false);
        if parts.iter().all(|&part| self.is_used.get(self.index(part)) == Some(&false)) {
            return true;
        }
        let variables = |part: &Part| match *part {
            Part::Rule(rule) => &book.rules[rule].variables,
            Part::Given(given) => std::slice::from_ref(&book.givens[given].variable),
        };
        let was_used = self.is_used.clone();
        let new = self.run_after(trace, &parts.iter().flat_map(variables).copied().collect_vec());
        let is_solved = new.open.is_empty();
        if is_solved {
            *trace = new;
        } else {
            self.is_used = was_used;
            self.switch(parts, true);
        }
        is_solved
    }

    /// Solves as far as it can.
    pub(crate) fn run(&mut self) -> Trace {
        self.start();
        self.finish(Vec::new())
    }

    /// The same, but it takes the chains of an `earlier` run first. It looks for others only beside the
    /// variables in `focus`, and where it knows more than that run did.
    pub(crate) fn run_after(&mut self, earlier: &Trace, focus: &[usize]) -> Trace {
        self.start();
        let mut pending = earlier.refuted.clone();
        self.repeat(&mut pending);
        self.chains.rest_until(self.time, focus);
        self.time += 1;
        let gains =
            self.domains.iter().zip(&earlier.domains).positions(|(new, old)| old & !new != 0);
        let focus =
            focus.iter().copied().chain(gains).chain(pending.iter().map(|it| it.supposed.variable));
        let woken = focus.flat_map(|variable| self.filters.readers(variable)).collect_vec();
        woken.into_iter().for_each(|rule| self.note_change(rule));
        self.finish(pending)
    }

    fn start(&mut self) {
        let book = self.filters.book;
        self.domains.clone_from(&book.domains);
        for (given, _) in
            book.givens.iter().zip(&self.is_off[book.rules.len()..]).filter(|it| !it.1)
        {
            self.domains[given.variable] &= kept_by(book.coded_fact(*given));
        }
        self.is_used.fill(false);
        (self.effort, self.time) = (Effort::NONE, self.time + 1);
        (0..book.rules.len()).for_each(|rule| self.wake(rule));
        self.is_unsure = false;
        self.settle(true);
    }

    fn finish(&mut self, mut pending: Vec<Refuted>) -> Trace {
        while self.refute_something() {
            self.repeat(&mut pending);
        }
        Trace {
            open: self.domains.iter().positions(|&it| single(it).is_none()).collect(),
            effort: (self.effort.rating().difficulty, self.effort.work),
            is_unsure: self.is_unsure,
            refuted: std::mem::take(&mut self.chains.refuted),
            domains: self.domains.clone(),
        }
    }

    /// A change within a wide rule is near no variable in particular.
    fn note_change(&mut self, rule: usize) {
        if self.filters.book.rules[rule].is_local() {
            self.woken_at[rule] = self.time;
        }
    }

    fn wake(&mut self, rule: usize) {
        if !self.is_off[rule] {
            self.note_change(rule);
            let stated = &self.filters.book.rules[rule];
            let way = if stated.is_local() { Way::Local } else { Way::Wide };
            self.enqueue(rule, if stated.weight > HEAVY { Way::Marked } else { way });
        }
    }

    fn enqueue(&mut self, rule: usize, way: Way) {
        if self.waits[rule] >> way as u8 & 1 == 0 {
            self.waits[rule] |= 1 << way as u8;
            self.queues[way as usize].push_back(rule);
        }
    }

    fn narrow(&mut self, variable: usize, after: Domain) {
        let before = std::mem::replace(&mut self.domains[variable], after);
        let mut readers = std::mem::take(&mut self.woken);
        readers.extend(self.filters.woken(variable, before, after));
        readers.drain(..).for_each(|rule| self.wake(rule));
        self.woken = readers;
    }

    /// Counts a step, unless that would be too much. A player stops once only blanks are left to find.
    fn affords(&mut self, difficulty: Difficulty) -> bool {
        let blank = self.filters.book.blank;
        if self.filters.open_variables(&self.domains).all(|it| Some(self.solution[it]) == blank) {
            return true;
        }
        let mut effort = self.effort;
        effort.add(Rating { difficulty, ..Rating::SOLVED });
        let is_within = effort.rating().difficulty <= self.ceiling;
        self.effort = if is_within { effort } else { self.effort };
        is_within
    }

    /// Applies single rules until none gives more, and says whether a wide one gave something. Without
    /// `is_wide`, those go on waiting.
    fn settle(&mut self, is_wide: bool) -> bool {
        let (ways, mut has_led) = ([Way::Local, Way::Wide, Way::Marked], false);
        while let Some(way) = ways
            .into_iter()
            .find(|&way| !self.queues[way as usize].is_empty() && (is_wide || way != Way::Wide))
            && let Some(rule) = self.queues[way as usize].pop_front()
        {
            self.waits[rule] &= !(1 << way as u8);
            has_led |= self.apply(rule, way) && way == Way::Wide;
        }
        has_led
    }

    /// Says whether the rule gave something.
    fn apply(&mut self, index: usize, way: Way) -> bool {
        let book = self.filters.book;
        let (rule, mut marked) = (&book.rules[index], 0);
        if (rule.weight > HEAVY && scale::of_chain(rule.weight) > self.ceiling)
            || self.filters.is_slack(index, &self.domains)
        {
            return false;
        }
        self.filters.gather(index, &self.domains, &mut self.scope);
        if self.scope.iter().all(|domain| domain.is_power_of_two()) {
            return false;
        }
        if matches!(rule.demand, Demand::Stated(_)) {
            for (domain, &variable) in self.scope.iter_mut().zip(&rule.variables) {
                if *domain != book.domains[variable] && single(*domain).is_none() {
                    marked += 1;
                    *domain = if way == Way::Marked { *domain } else { book.domains[variable] };
                }
            }
        }
        let marked_step = match rule.weight > HEAVY {
            true => scale::of_one_rule(rule, 0, 1),
            false => MARKED_STEPS[usize::from(marked > 1)],
        };
        if marked > 0 && way != Way::Marked && marked_step <= self.ceiling {
            self.enqueue(index, Way::Marked);
        }
        self.filters.narrow(index, &mut self.scope);
        let is_news = |(&variable, after): (&usize, &Domain)| self.domains[variable] & !after != 0;
        let cost = match way {
            Way::Marked => Some(marked_step),
            Way::Wide if rule.filter.is_none() => Some(WIDE_STEP),
            _ => None,
        };
        let gives = rule.variables.iter().zip(&self.scope).any(is_news)
            && cost.is_none_or(|it| self.affords(it));
        if gives {
            self.is_unsure |= !rule.is_local() && (way == Way::Marked || rule.filter.is_some());
            self.is_used[index] = true;
            for (at, &variable) in rule.variables.iter().enumerate() {
                if self.domains[variable] & !self.scope[at] != 0 {
                    self.narrow(variable, self.domains[variable] & self.scope[at]);
                }
            }
        }
        gives
    }
}
