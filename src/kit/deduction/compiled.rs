//! A stated rule in the form that narrows domains. Rules that are alike share one, from puzzle to puzzle.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use itertools::Itertools;

use super::domain::Domain;
use super::rulebook::{Rule, Rulebook};
use super::table::Table;
use crate::base::budget::{Budget, Halt};
use crate::solver::propagation::Filter;

/// A rule is listed in full if its variables have at most so many combinations. Propagating its constraints
/// one by one would miss some steps.
const MOST_COMBINATIONS: f64 = 1e6;
/// A rule of one constraint is listed only for speed, which repays no long list.
const FEW_COMBINATIONS: f64 = 256.0;
/// A thread forgets the rules that it has kept once their models have so many variables.
const MOST_KEPT_VARIABLES: usize = 20_000;

pub(super) enum Compiled {
    Table(Table),
    Propagation(Box<RefCell<Filter>>),
    /// Only the SAT solver can use the rule.
    None,
}

#[derive(Default)]
struct Kept {
    rules: HashMap<u64, Rc<Compiled>>,
    variables: usize,
}

thread_local!(static KEPT: RefCell<Kept> = RefCell::default());

impl Compiled {
    pub(super) fn of(book: &Rulebook, rule: &Rule, budget: Budget) -> Result<Rc<Self>, Halt> {
        let key = rule.likeness.clone().map(|mut hasher: DefaultHasher| {
            // The variables of most rules have one domain.
            let domains = rule.variables.iter().map(|&variable| book.domains[variable]);
            domains.dedup_with_count().for_each(|run| run.hash(&mut hasher));
            hasher.finish()
        });
        if let Some(known) = KEPT.with_borrow(|kept| kept.rules.get(&key?).cloned()) {
            return Ok(known);
        }
        let (mut model, variables) = book.model_of(&rule.variables);
        rule.require(&mut model, &variables);
        let scope = rule.variables.iter().map(|&variable| book.domains[variable]).collect_vec();
        let combinations: f64 = scope.iter().map(|domain| f64::from(domain.count_ones())).product();
        let is_listed = match model.constraints().count() {
            ..=1 => key.is_some() && combinations <= FEW_COMBINATIONS,
            _ => combinations <= MOST_COMBINATIONS,
        } && !scope.is_empty();
        let compiled = Rc::new(Filter::new(&model, budget)?.map_or(Self::None, |mut filter| {
            let table = is_listed.then(|| Table::listed(&mut filter, scope)).flatten();
            table.map_or_else(|| Self::Propagation(Box::new(filter.into())), Self::Table)
        }));
        KEPT.with_borrow_mut(|kept| {
            if kept.variables > MOST_KEPT_VARIABLES {
                *kept = Kept::default();
            }
            kept.variables += key.map_or(0, |_| model.variables().count());
            kept.rules.extend(key.map(|key| (key, compiled.clone())));
        });
        Ok(compiled)
    }

    pub(super) fn narrow(&self, scope: &mut [Domain]) -> bool {
        match self {
            Self::Table(table) => table.narrow(scope),
            Self::Propagation(filter) => filter.borrow_mut().narrow(scope),
            Self::None => true,
        }
    }

    /// A time limit may have ended a filter halfway through its work.
    pub(super) fn forget_all() {
        KEPT.take();
    }
}
