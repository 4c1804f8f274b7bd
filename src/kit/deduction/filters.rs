//! What each rule, on its own, rules out of the domains of its variables.

use itertools::Itertools;

use super::domain::{Domain, only, single, values};
use super::rulebook::{Demand, Rule, Rulebook};
use crate::base::budget::{Budget, Halt};
use crate::solver::propagation::Filter;

/// A rule of several constraints is listed in full if its variables have at most so many combinations,
/// and it allows at most so many of them. Propagating the constraints one by one would miss some steps.
const MOST_COMBINATIONS: f64 = 1e6;
const MOST_ROWS: usize = 2048;

pub(super) struct Filters<'a> {
    pub(super) book: &'a Rulebook<'a>,
    methods: Vec<Method>,
    /// For each variable, the rules that name it, each with the values that matter to it.
    readers: Vec<Vec<(usize, Domain)>>,
}

enum Method {
    Count,
    Table(Table),
    Propagation(Box<Filter>),
    /// Only the SAT solver can use the rule.
    None,
}

impl<'a> Filters<'a> {
    pub(super) fn new(book: &'a Rulebook<'a>, budget: Budget) -> Result<Self, Halt> {
        let mut readers = vec![Vec::new(); book.domains.len()];
        for (index, rule) in book.rules.iter().enumerate() {
            for (at, &variable) in rule.variables.iter().enumerate() {
                let watched = match &rule.demand {
                    Demand::Count { values, .. } => only(values[at]),
                    Demand::Stated(_) => Domain::MAX,
                };
                readers[variable].push((index, watched));
            }
        }
        let methods = book.rules.iter().map(|rule| Method::of(book, rule, budget)).try_collect()?;
        Ok(Self { book, methods, readers })
    }

    pub(super) fn is_named(&self, variable: usize) -> bool {
        !self.readers[variable].is_empty()
    }

    /// The variables that some rule names and that have several values left, ascending.
    pub(super) fn open_variables(&self, domains: &[Domain]) -> impl Iterator<Item = usize> {
        (0..domains.len()).filter(|&at| self.is_named(at) && single(domains[at]).is_none())
    }

    /// The rules that may act when a variable's domain shrinks from `before` to `after`.
    pub(super) fn woken(
        &self,
        variable: usize,
        before: Domain,
        after: Domain,
    ) -> impl Iterator<Item = usize> {
        let changed = if after.is_power_of_two() { before } else { before & !after };
        self.readers[variable].iter().filter(move |reader| reader.1 & changed != 0).map(|it| it.0)
    }

    /// The domains of a rule's variables, in `scope`.
    pub(super) fn gather(&self, rule: usize, domains: &[Domain], scope: &mut Vec<Domain>) {
        scope.clear();
        scope.extend(self.book.rules[rule].variables.iter().map(|&variable| domains[variable]));
    }

    /// Narrows the domains of a rule's variables. Returns false if the rule cannot hold.
    pub(super) fn narrow(&mut self, rule: usize, scope: &mut [Domain]) -> bool {
        match (&mut self.methods[rule], &self.book.rules[rule].demand) {
            (Method::Table(table), _) => table.narrow(scope),
            (Method::Propagation(filter), _) => filter.narrow(scope),
            (Method::Count, Demand::Count { values, range }) => {
                let (certain, possible) = tally(values, scope);
                let (is_full, is_tight) = (certain == *range.end(), possible == *range.start());
                for (domain, &value) in scope.iter_mut().zip(values).filter(|_| is_full || is_tight)
                {
                    if *domain & only(value) != 0 && *domain != only(value) {
                        *domain &= if is_full { !only(value) } else { only(value) };
                    }
                }
                certain <= *range.end() && possible >= *range.start()
            }
            _ => true,
        }
    }
}

/// How many variables are certain to have their listed values, and how many can.
pub(super) fn tally(values: &[u32], scope: &[Domain]) -> (usize, usize) {
    scope.iter().zip(values).fold((0, 0), |(certain, possible), (&domain, &value)| {
        (
            certain + usize::from(domain == only(value)),
            possible + usize::from(domain & only(value) != 0),
        )
    })
}

impl Method {
    fn of(book: &Rulebook, rule: &Rule, budget: Budget) -> Result<Self, Halt> {
        if matches!(rule.demand, Demand::Count { .. }) {
            return Ok(Self::Count);
        }
        let (mut model, variables) = book.model_of(&rule.variables);
        rule.require(&mut model, &variables);
        let Some(mut filter) = Filter::new(&model, budget)? else { return Ok(Self::None) };
        let scope = rule.variables.iter().map(|&variable| book.domains[variable]).collect_vec();
        let combinations: f64 = scope.iter().map(|domain| f64::from(domain.count_ones())).product();
        let mut rows = Vec::new();
        let is_listed = model.constraints().count() > 1
            && combinations <= MOST_COMBINATIONS
            && list_rows(&mut filter, scope, &mut rows);
        Ok(if is_listed && !rows.is_empty() {
            Self::Table(Table::new(&rows))
        } else {
            Self::Propagation(Box::new(filter))
        })
    }
}

/// Adds each combination within `scope` that the filter allows. Returns false if there are too many.
fn list_rows(filter: &mut Filter, mut scope: Vec<Domain>, rows: &mut Vec<Vec<Domain>>) -> bool {
    if !filter.narrow(&mut scope) {
        return true;
    }
    let Some(open) = scope.iter().position(|&domain| single(domain).is_none()) else {
        rows.push(scope);
        return rows.len() <= MOST_ROWS;
    };
    values(scope[open]).all(|value| {
        let mut chosen = scope.clone();
        chosen[open] = only(value);
        list_rows(filter, chosen, rows)
    })
}

/// The combinations that a rule allows, as in Compact-Table (Demeulenaere and others).
struct Table {
    /// For each variable, each of its values with a bit for each row that has it.
    columns: Vec<Vec<(Domain, Vec<u64>)>>,
    all_rows: Vec<u64>,
    live_rows: Vec<u64>,
}

impl Table {
    fn new(rows: &[Vec<Domain>]) -> Self {
        let bits = |has: &dyn Fn(&[Domain]) -> bool| {
            let word = |rows: &[Vec<Domain>]| {
                rows.iter().enumerate().map(|(bit, row)| u64::from(has(row)) << bit).sum()
            };
            rows.chunks(64).map(word).collect_vec()
        };
        let column = |at: usize| {
            let used = values(rows.iter().fold(0, |all, row| all | row[at])).map(only);
            used.map(|value| (value, bits(&|row| row[at] == value))).collect()
        };
        let columns = (0..rows[0].len()).map(column).collect();
        Self { columns, all_rows: bits(&|_| true), live_rows: Vec::new() }
    }

    fn narrow(&mut self, scope: &mut [Domain]) -> bool {
        self.live_rows.clone_from(&self.all_rows);
        for (column, domain) in self.columns.iter().zip(&*scope) {
            for (_, rows) in column.iter().filter(|(value, _)| domain & value == 0) {
                self.live_rows.iter_mut().zip(rows).for_each(|(live, gone)| *live &= !gone);
            }
        }
        let is_live = |rows: &[u64]| rows.iter().zip(&self.live_rows).any(|(a, b)| a & b != 0);
        for (column, domain) in self.columns.iter().zip(scope) {
            *domain = column.iter().filter(|(_, rows)| is_live(rows)).map(|it| it.0).sum();
        }
        is_live(&self.all_rows)
    }
}
