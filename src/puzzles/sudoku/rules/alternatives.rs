//! A choice among lists of other rules.

use itertools::Itertools;

use super::kind::Encoding;
use super::{Arguments, Board, Group, Kind, Rule, Scope, USUAL};
use crate::base::error::Result;
use crate::solver::model::{Constraint, Int, Model};

pub(crate) const ANY_OF: Kind = Kind {
    keyword: "any-of",
    scope: Scope::Branches,
    prepare: gather_cells,
    demand: "The rules in at least one bracket of an `any-of` rule all hold.",
    allows: |group| {
        let holds = |rule: &Rule| {
            rule.groups.iter().all(|places| rule.allows_values(places, &|cell| group.at(cell)))
        };
        group.rule.branches.iter().any(|rules| rules.iter().all(holds))
    },
    frozen: |model, group| choose(model, group, |rule| rule.kind.frozen),
    tuned: Some(|model, group| choose(model, group, Rule::tuned)),
    propagated: Some(|model, group| choose(model, group, Rule::propagated)),
    sieved: Some(|model, group| choose(model, group, Rule::sieved)),
    ..USUAL
};

impl Rule {
    pub(crate) fn any_of(branches: Vec<Vec<Self>>, board: &Board) -> Result<Self> {
        Self::of(&ANY_OF, Arguments { branches, ..Arguments::default() }, board)
    }
}

pub(super) fn gather_cells(rule: &mut Rule) -> Result<()> {
    let inner = || rule.branches.iter().flatten();
    let is_local = |inner: &Rule| {
        inner.kind.layers.is_none()
            && inner.kind.settle.is_none_or(|_| inner.kind.scope != Scope::Grid)
    };
    if let Some(global) = inner().find(|inner| !is_local(inner)) {
        return global.needs(false, "to stand outside `any-of`");
    }
    let cells = inner().flat_map(|inner| &inner.groups).flatten();
    rule.groups = vec![cells.copied().sorted().dedup().collect()];
    Ok(())
}

fn choose(model: &mut Model, group: Group<Int>, encoding: fn(&Rule) -> Encoding) {
    let state = |model: &mut Model, rules: &[Rule]| {
        rules.iter().for_each(|rule| rule.state(encoding(rule), model, &|cell| group.at(cell)));
    };
    if let [only] = &group.rule.branches[..] {
        return state(model, only);
    }
    let branches =
        group.rule.branches.iter().map(|rules| model.captured(|model| state(model, rules)));
    let choice = Constraint::any_of(branches.collect_vec());
    model.require(choice);
}
