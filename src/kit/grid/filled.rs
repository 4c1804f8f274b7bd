//! A grid that is filled in, wholly or in part, and the checks that several genres make on one.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Board, Size};
use crate::base::text::counted;

/// The value of a variable that is not filled in yet.
pub(crate) const OPEN: u32 = u32::MAX;

/// A broken rule and its place, as part of a sentence.
pub(crate) type Breach = String;

#[derive(Clone, Copy)]
pub(crate) struct Filled<'a> {
    pub(crate) board: &'a Board,
    /// For each answer variable, one of its values or [`OPEN`].
    pub(crate) values: &'a [u32],
}

impl Filled<'_> {
    pub(crate) fn get(self, variable: usize) -> Option<u32> {
        Some(self.values[variable]).filter(|&value| value != OPEN)
    }

    /// The values of `variables`, if none is open.
    pub(crate) fn all(self, variables: &[usize]) -> Option<Vec<u32>> {
        variables.iter().map(|&variable| self.get(variable)).collect()
    }

    pub(crate) fn is_on(self, variable: usize) -> bool {
        self.get(variable).is_some_and(|value| value > 0)
    }

    pub(crate) fn is_off(self, variable: usize) -> bool {
        self.values[variable] == 0
    }

    /// The least and the most that `variables` can add up to.
    pub(crate) fn total(self, variables: impl IntoIterator<Item = usize>) -> RangeInclusive<u32> {
        let (mut least, mut most) = (0, 0);
        for variable in variables {
            let values =
                self.get(variable).map_or_else(|| self.board.values(variable), |it| it..=it);
            (least, most) = (least + values.start(), most + values.end());
        }
        least..=most
    }

    /// Checks that `variables` can hold `wanted` of a `thing`, which `owner` needs.
    pub(crate) fn count(
        self,
        variables: impl IntoIterator<Item = usize>,
        (wanted, thing): (u32, &str),
        owner: impl Fn() -> String,
    ) -> Result<(), Breach> {
        let total = self.total(variables);
        let found = wanted.clamp(*total.start(), *total.end());
        if found == wanted {
            return Ok(());
        }
        let has = if *total.start() < found { "has room for only" } else { "has" };
        Err(format!("{} {has} {}, but needs {wanted}", owner(), counted(found, thing)))
    }

    /// Checks that no number repeats among `cells`, which `owner` names.
    pub(crate) fn distinct(
        self,
        cells: &[usize],
        owner: impl Fn() -> String,
    ) -> Result<(), Breach> {
        let mut seen = 0u128;
        for number in cells.iter().filter_map(|&cell| self.get(cell)) {
            if seen >> number & 1 == 1 {
                return Err(format!("{} has {number} twice", owner()));
            }
            seen |= 1 << number;
        }
        Ok(())
    }

    pub(crate) fn latin_square(self) -> Result<(), Breach> {
        let mut lines = self.board.size.lines();
        lines.try_for_each(|(side, index, line)| {
            self.distinct(&line, || Size::line_name(side, index))
        })
    }

    /// Checks that the cells with `value` can be connected. `kind` says what they are.
    pub(crate) fn connected_cells(self, value: u32, kind: &str) -> Result<(), Breach> {
        let (size, may_have) =
            (self.board.size, |cell: usize| [value, OPEN].contains(&self.values[cell]));
        let parts = size.parts(|cell, _, next| may_have(cell) && may_have(next));
        match apart(size.cells().filter(|&cell| self.values[cell] == value), &parts) {
            Some((a, b)) => Err(format!(
                "the {kind} at {} and {} are not connected",
                size.name(a),
                size.name(b)
            )),
            None => Ok(()),
        }
    }

    /// Two of `points` that lines cannot join, if there are any.
    pub(crate) fn unjoined(self, members: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
        let points = self.board.points();
        let may_join = |point, direction, _| {
            points.edge(point, direction).is_some_and(|edge| !self.is_off(edge))
        };
        apart(members, &points.parts(may_join))
    }

    pub(crate) fn single_loop(self) -> Result<(), Breach> {
        let (points, name) = (self.board.points(), |point| self.board.point_name(point));
        for point in points.cells() {
            match self.total(points.edges_at(point)).into_inner() {
                (1, 1) => return Err(format!("the line ends at {}", name(point))),
                (3.., _) => {
                    return Err(format!("the line branches or crosses itself at {}", name(point)));
                }
                _ => {}
            }
        }
        if self.values.iter().all(|&value| value == 0) {
            return Err("there is no loop".into());
        }
        let on_line =
            || points.cells().filter(|&at| points.edges_at(at).any(|edge| self.is_on(edge)));
        // A closed loop can take in no other line, whatever is open around it.
        let drawn = points.parts(|at, direction, _| {
            points.edge(at, direction).is_some_and(|edge| self.is_on(edge))
        });
        let ends = on_line().filter(|&at| *self.total(points.edges_at(at)).start() == 1);
        let unclosed = ends.map(|at| drawn[at]).collect_vec();
        let closed = on_line().find(|&at| !unclosed.contains(&drawn[at]));
        let beside_closed =
            closed.and_then(|first| apart([first].into_iter().chain(on_line()), &drawn));
        match beside_closed.or_else(|| self.unjoined(on_line())) {
            Some((a, b)) => Err(format!("{} and {} are not on one loop", name(a), name(b))),
            None => Ok(()),
        }
    }
}

/// The first of `members`, and another that is in a different part.
fn apart(mut members: impl Iterator<Item = usize>, parts: &[usize]) -> Option<(usize, usize)> {
    let first = members.next()?;
    members.find(|&other| parts[other] != parts[first]).map(|other| (first, other))
}
