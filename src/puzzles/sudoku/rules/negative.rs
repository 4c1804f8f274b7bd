//! Negative constraints: what neighbours may not be, where no mark stands between them.

use std::collections::HashSet;

use super::pairs::{neighbour_pairs, relate};
use super::{
    BLACK_DOT, Group, Kind, Look, MANY, Rule, Scope, USUAL, V, WHITE_DOT, X, frozen, sieves,
};
use crate::base::error::{Result, bail};
use crate::base::limits::SUDOKU_SIZE;

pub(crate) const NON_CONSECUTIVE: Kind = Kind {
    keyword: "non-consecutive",
    iss_name: Some("AntiConsecutive"),
    scope: Scope::Grid,
    prepare: |rule| find_unmarked_pairs(rule, &[]),
    demand: "Cells side by side are not consecutive.",
    allows: |group| group.each_step(|a, b| a.abs_diff(b) != 1),
    frozen: frozen::non_consecutive,
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a != b + 1 && b != a + 1)),
    look: Look::Stated,
    ..USUAL
};

pub(crate) const STRICT_WHITE_DOTS: Kind = Kind {
    keyword: "strict-white-dots",
    iss_name: None,
    settle: Some(find_unmarked_pairs),
    demand: "Cells side by side without a dot between them are not consecutive.",
    ..NON_CONSECUTIVE
};

/// Its numbers are the ratios that it forbids, if they are not just 2.
pub(crate) const STRICT_BLACK_DOTS: Kind = Kind {
    keyword: "strict-black-dots",
    numbers: 0..=MANY,
    prepare: |rule| {
        rule.needs_numbers("ratios", 1..=SUDOKU_SIZE as i64)?;
        find_unmarked_pairs(rule, &[])
    },
    demand: "Cells side by side without a dot between them are not in the ratio of a black dot.",
    allows: |group| {
        group.each_step(|a, b| ratios(group).iter().all(|ratio| a.max(b) != ratio * a.min(b)))
    },
    frozen: |model, group| {
        relate(model, group, |a, b| !ratios(group).iter().any(|n| a == n * b || b == n * a))
    },
    sieved: Some(|model, group| {
        let ratios: sieves::Set = ratios(group).iter().fold(0, |set, ratio| set | 1 << ratio);
        sieves::steps(model, group, move |a, b| {
            !sieves::members(ratios).any(|n| a == n * b || b == n * a)
        })
    }),
    ..STRICT_WHITE_DOTS
};

pub(crate) const STRICT_KROPKI: Kind = Kind {
    keyword: "strict-kropki",
    iss_name: Some("StrictKropki"),
    demand: "All possible dots are given.",
    allows: |group| group.each_step(|a, b| a.abs_diff(b) != 1 && a.max(b) != 2 * a.min(b)),
    frozen: |model, group| {
        relate(model, group, |a, b| ![a - 1, a + 1, 2 * a].contains(&b) && a != 2 * b)
    },
    sieved: Some(|model, group| {
        sieves::steps(model, group, |a, b| a != b + 1 && b != a + 1 && a != 2 * b && b != 2 * a)
    }),
    ..STRICT_WHITE_DOTS
};

pub(crate) const STRICT_XV: Kind = Kind {
    keyword: "strict-xv",
    iss_name: Some("StrictXV"),
    demand: "Every possible X and V is given.",
    allows: |group| group.each_step(|a, b| ![5, 10].contains(&(a + b))),
    frozen: |model, group| relate(model, group, |a, b| b != 5 - a && b != 10 - a),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a + b != 5 && a + b != 10)),
    ..STRICT_WHITE_DOTS
};

fn ratios<'a, T>(group: Group<'a, T>) -> &'a [i64] {
    if group.rule.numbers.is_empty() { &[2] } else { &group.rule.numbers }
}

impl Rule {
    /// Whether this rule speaks of the pairs that lack a mark of that kind.
    pub(crate) fn is_negative_of(&self, mark: &Kind) -> bool {
        if [&STRICT_WHITE_DOTS, &STRICT_BLACK_DOTS, &STRICT_KROPKI].contains(&self.kind) {
            [&WHITE_DOT, &BLACK_DOT].contains(&mark)
        } else {
            *self.kind == STRICT_XV && [&X, &V].contains(&mark)
        }
    }
}

fn find_unmarked_pairs(rule: &mut Rule, others: &[Rule]) -> Result<()> {
    let mut nested: Vec<&Rule> =
        others.iter().flat_map(|other| &other.branches).flatten().collect();
    while let Some(inner) = nested.pop() {
        if rule.is_negative_of(inner.kind) {
            let (strict, mark) = (rule.kind.keyword, inner.kind.keyword);
            bail!("`{strict}` has no clear meaning when `{mark}` stands inside `any-of`");
        }
        nested.extend(inner.branches.iter().flatten());
    }
    let marks = others.iter().filter(|other| rule.is_negative_of(other.kind));
    let marked: HashSet<[usize; 2]> = marks
        .flat_map(|mark| [[mark.cells[0], mark.cells[1]], [mark.cells[1], mark.cells[0]]])
        .collect();
    rule.groups = neighbour_pairs(&rule.board);
    rule.groups.retain(|pair| !marked.contains(&pair[..]));
    Ok(())
}
