//! The global constraints that the solver library keeps whole, and `element`.

use itertools::{Itertools, iproduct};

use super::Translation;
use crate::solver::flatzinc::evaluate::contains;
use crate::solver::flatzinc::program::{Acceptor, Mapping};
use crate::solver::flatzinc::{Interval, Var};
use crate::solver::model::{Automaton, Constraint, Sum};

/// A table or an all-different needs a literal for each value, which a wider variable is spared.
const NARROW: u64 = 4_096;

/// An all-different with a wider variable than this compares each pair instead.
pub(super) fn widest_different(array: &[Var]) -> u64 {
    NARROW.max(4 * array.len() as u64)
}

impl Translation {
    pub(super) fn are_narrow(&self, variables: &[Var]) -> bool {
        variables.iter().all(|&variable| self.ranges[variable].size() <= NARROW)
    }

    pub(super) fn table(&self, variables: &[Var], rows: Vec<Vec<i64>>) -> Constraint {
        let ints = self.all(variables);
        let is_row =
            |row: &Vec<i64>| Constraint::all(ints.iter().zip(row).map(|(int, &it)| int.is(it)));
        match ints[..] {
            [only] => Constraint::any(rows.iter().map(|row| only.is(row[0]))),
            _ if self.are_narrow(variables) => Constraint::table(ints, rows),
            _ => Constraint::any_of(rows.iter().map(is_row)),
        }
    }

    pub(super) fn element(&self, index: Var, array: &[Var], result: Var) -> Constraint {
        let places = self.ranges[index].intersect(Interval::new(1, array.len() as i128));
        let entry = |at: i64| array[at as usize - 1];
        let rows = places.range().map(|at| Some(vec![at, self.ranges[entry(at)].fixed()?]));
        if let Some(rows) =
            rows.collect::<Option<_>>().filter(|_| self.are_narrow(&[index, result]))
        {
            return self.table(&[index, result], rows);
        }
        let cases =
            places.range().map(|at| self.ints[index].is(at).implies(self.equal(entry(at), result)));
        self.within(index, places) & Constraint::all(cases)
    }

    pub(super) fn all_different(&self, array: &[Var]) -> Constraint {
        if array.iter().all(|&it| self.ranges[it].size() <= widest_different(array)) {
            return Constraint::all_different(self.all(array));
        }
        Constraint::all(array.iter().array_combinations().map(|[&a, &b]| !self.equal(a, b)))
    }

    pub(super) fn regular(&self, line: &[Var], acceptor: &Acceptor) -> Constraint {
        let states = 1..=acceptor.next.len() / acceptor.symbols as usize;
        let steps = iproduct!(states.clone(), 1..=acceptor.symbols).zip(&acceptor.next);
        let transitions = steps.map(|((state, symbol), &next)| (state, symbol, next as usize));
        let accepting = states.filter(|&state| contains(&acceptor.accepting, state as i64));
        let automaton =
            Automaton::new([acceptor.start as usize], transitions.filter(|it| it.2 > 0), accepting);
        Constraint::accepted_by(self.all(line), &automaton)
    }

    /// A permutation whose arcs are connected is one cycle.
    pub(super) fn circuit(&self, successors: &Mapping) -> Constraint {
        let (images, indices) = (&successors.images, successors.indices());
        let moves_on = indices
            .range()
            .zip(images)
            .map(|(at, &it)| self.within(it, indices) & !self.ints[it].is(at));
        let arcs = images.iter().enumerate().flat_map(|(from, &image)| {
            let targets = self.ranges[image].intersect(indices).range();
            targets.map(move |to| (from, (to - indices.least) as usize, self.ints[image].is(to)))
        });
        let arcs = arcs.filter(|arc| arc.0 != arc.1);
        Constraint::all(moves_on) & self.all_different(images) & Constraint::connected_edges(arcs)
    }

    pub(super) fn inverse(&self, [a, b]: &[Mapping; 2]) -> Constraint {
        let leads_back = |there: &Mapping, back: &Mapping| {
            let entry = |(at, &image): (i64, &Var)| {
                let targets = self.ranges[image].intersect(back.indices()).range();
                let origin = |to: i64| self.ints[back.images[(to - back.first) as usize]];
                let cases = targets
                    .map(|to| Constraint::any([!self.ints[image].is(to), origin(to).is(at)]));
                self.within(image, back.indices()) & Constraint::all(cases)
            };
            Constraint::all(there.indices().range().zip(&there.images).map(entry))
        };
        leads_back(a, b) & leads_back(b, a)
    }

    pub(super) fn cardinality(&self, array: &[Var], counts: &[(i64, Var)]) -> Constraint {
        let counted = |&(value, count): &(i64, Var)| {
            let takers = array.iter().filter(|&&it| self.ranges[it].range().contains(&value));
            Sum::of(takers.map(|&it| self.ints[it].is(value))).equals(self.ints[count])
        };
        // This is implied, but a solver is slow to see it.
        let distinct = counts.iter().unique_by(|count| count.0);
        let fit = Sum::of(distinct.map(|count| self.ints[count.1])).at_most(array.len() as i64);
        Constraint::all(counts.iter().map(counted)) & fit
    }
}
