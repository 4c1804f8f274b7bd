//! A part of a rule that speaks of the region round one cell.

use std::cell::RefCell;
use std::sync::Arc;

use super::filter::Filter;
use super::sheet::{Lattice, Sheet};
use crate::kit::grid::BORDERS;
use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// The condition that an edge is a border, unless the part does not speak of it.
pub(super) type IsBorder<'a> = &'a dyn Fn(usize) -> Option<Bool>;

type Statement<'a> = Box<dyn Fn(&mut Model, IsBorder) + 'a>;

pub(super) struct RegionPart<'a> {
    pub(super) root: usize,
    /// Those that it speaks of, ascending. It takes any other to be open.
    pub(super) edges: Vec<usize>,
    pub(super) state: Statement<'a>,
    /// Whether the region may yet be right. Once no edge is open, some part must see any fault.
    pub(super) fits: Box<dyn Fn(&Sheet) -> bool + 'a>,
}

impl<'a> RegionPart<'a> {
    pub(super) fn add(
        self,
        parts: &mut Parts<'_, 'a>,
        lattice: &Arc<Lattice>,
        weight: u32,
        wording: &dyn Fn(Language) -> Wording,
    ) {
        let (Self { root, edges, state, fits }, lattice) = (self, lattice.clone());
        let own = edges.clone();
        let state = move |model: &mut Model, all: &[Int]| {
            state(model, &|edge| own.binary_search(&edge).ok().map(|at| all[at].is(1)))
        };
        let wording = |language| wording(language).weighing(weight).about_shapes();
        parts.on(&BORDERS);
        parts.state(edges.iter().copied(), state, wording);
        let filter = RefCell::new(Filter::default());
        parts.filter_last(move |scope| {
            !scope.contains(&0)
                && filter.borrow_mut().narrow((&lattice, root), &edges, scope, &*fits)
        });
    }
}

/// The cells of one region, in a model.
pub(super) struct Members {
    /// The cells that it can have, ascending, and the condition that it has each.
    pub(super) reach: Vec<usize>,
    pub(super) all: Vec<Bool>,
    never: Bool,
}

impl Members {
    /// States that they are the region of `root`, which lies in `reach` and has no border inside it.
    pub(super) fn new(
        model: &mut Model,
        lattice: &Lattice,
        (root, reach): (usize, &[usize]),
        is_border: IsBorder,
    ) -> Self {
        let (mut reach, never) = (reach.to_vec(), model.variable(0..=0).is(1));
        reach.sort_unstable();
        let all = reach.iter().map(|_| model.variable(0..=1).is(1)).collect();
        let members = Self { reach, all, never };
        model.require(members.has(root));
        for (&cell, &own) in members.reach.iter().zip(&members.all) {
            for side in lattice.sides[cell].iter().filter(|it| it.next != cell) {
                let (Some(border), next) = (is_border(side.edge), members.has(side.next)) else {
                    continue;
                };
                model.require(Constraint::any([!own, border, next]));
                model.require(Constraint::any([!own, !border, !next]));
            }
        }
        model.require(members.connected(lattice, &|_| true));
        members
    }

    pub(super) fn has(&self, cell: usize) -> Bool {
        self.reach.binary_search(&cell).map_or(self.never, |at| self.all[at])
    }

    /// Those of them that pass `is_counted` are connected without the others.
    pub(super) fn connected(
        &self,
        lattice: &Lattice,
        is_counted: &dyn Fn(usize) -> bool,
    ) -> Constraint {
        let (mut members, mut pairs) = (Vec::new(), Vec::new());
        for (at, &cell) in self.reach.iter().enumerate() {
            members.push(if is_counted(cell) { self.all[at] } else { self.never });
            for side in lattice.sides[cell].iter().filter(|side| side.next > cell) {
                pairs.extend(self.reach.binary_search(&side.next).map(|next| (at, next)));
            }
        }
        Constraint::connected(members, pairs)
    }
}

/// The number of `conditions` that are true is `count`.
pub(super) fn exactly(count: usize, conditions: Vec<Bool>) -> Constraint {
    crate::kit::grid::rules::frozen::count(conditions, count..=count)
}
