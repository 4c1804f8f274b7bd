//! Constraints that only the propagating engine takes whole. Whoever states a model for SAT spells them out.

use super::{Division, Int, Values};

#[derive(Clone, Debug)]
pub(crate) enum Global {
    /// The last is the product of the other two.
    Product([Int; 3]),
    /// Each task is a start, a duration and a demand. No demand is negative, and those of the tasks that run
    /// at one moment are together within the capacity.
    Cumulative {
        tasks: Vec<[Int; 3]>,
        capacity: Int,
    },
    /// Each is a place in this list, from 0, and following them from any place visits all.
    NoSubtour(Vec<Int>),
    Division(Division),
}

impl Global {
    pub(super) fn variables(&self) -> Vec<Int> {
        match self {
            Self::Product(all) => all.to_vec(),
            Self::Cumulative { tasks, capacity } => [tasks.as_flattened(), &[*capacity]].concat(),
            Self::NoSubtour(successors) => successors.clone(),
            Self::Division(division) => division.variables(),
        }
    }

    pub(super) fn holds(&self, values: &Values) -> bool {
        match self {
            Self::Division(division) => division.holds(values),
            Self::Product([a, b, product]) => {
                values.int(*a) * values.int(*b) == values.int(*product)
            }
            Self::Cumulative { tasks, capacity } => {
                let tasks = Vec::from_iter(tasks.iter().map(|task| task.map(|it| values.int(it))));
                fit_within(&tasks, values.int(*capacity))
            }
            Self::NoSubtour(successors) => {
                let next = |&at: &usize| usize::try_from(values.int(*successors.get(at)?)).ok();
                let mut walk = std::iter::successors(next(&0), next).take(successors.len());
                successors.is_empty() || walk.position(|at| at == 0) == Some(successors.len() - 1)
            }
        }
    }
}

/// What [`Global::Cumulative`] says of these starts, durations and demands.
pub(crate) fn fit_within(tasks: &[[i128; 3]], capacity: i128) -> bool {
    let running = tasks.iter().filter(|task| task[1] > 0);
    let steps = running
        .flat_map(|&[start, duration, demand]| [(start, demand), (start + duration, -demand)]);
    let mut steps = Vec::from_iter(steps);
    steps.sort_unstable();
    let mut load = 0;
    let fits = |step: &(i128, i128)| {
        load += step.1;
        load <= capacity
    };
    capacity >= 0 && tasks.iter().all(|task| task[2] >= 0) && steps.iter().all(fits)
}
