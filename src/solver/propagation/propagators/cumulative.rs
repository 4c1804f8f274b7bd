//! Tasks that share a resource.
//!
//! A task surely runs from its latest start to its earliest end. Those parts make a profile, which no other task
//! may push over the capacity. Each step of a push is due to one moment, so that it has a short explanation.

use super::{
    Conflict, ConflictAnalysis, Integer, LOWERED, Propagator, RAISED, Store, Trigger, Var,
};

#[derive(Clone, Copy)]
pub(crate) struct Task {
    pub(crate) start: Integer,
    pub(crate) duration: Integer,
    /// It is not negative.
    pub(crate) demand: Integer,
}

/// What is known of a task.
#[derive(Clone, Copy)]
struct Extent {
    earliest: i64,
    latest: i64,
    duration: i64,
    demand: i64,
}

impl Extent {
    fn surely_covers(self, moment: i64) -> bool {
        self.latest <= moment && moment < self.earliest + self.duration
    }
}

/// A stretch of time, without its end, in which some of the resource is surely in use.
#[derive(Clone, Copy)]
struct Stretch {
    start: i64,
    end: i64,
    load: i64,
}

pub(crate) struct Cumulative {
    tasks: Vec<Task>,
    capacity: Integer,
    // The rest is working space.
    extents: Vec<Extent>,
    steps: Vec<(i64, i64)>,
    profile: Vec<Stretch>,
}

impl Cumulative {
    pub(crate) fn new(tasks: Vec<Task>, capacity: Integer) -> Self {
        let (extents, steps, profile) = Default::default();
        Self { tasks, capacity, extents, steps, profile }
    }

    fn measure(&mut self, store: &Store) {
        self.extents.clear();
        self.steps.clear();
        self.profile.clear();
        for task in &self.tasks {
            let [earliest, latest] = task.start.bounds(store);
            let (duration, demand) = (task.duration.least(store), task.demand.least(store));
            self.extents.push(Extent { earliest, latest, duration, demand });
            if latest < earliest + duration && demand > 0 {
                self.steps.extend([(latest, demand), (earliest + duration, -demand)]);
            }
        }
        self.steps.sort_unstable_by_key(|step| step.0);
        let mut load = 0;
        for pair in self.steps.windows(2) {
            load += pair[0].1;
            if load > 0 && pair[0].0 < pair[1].0 {
                self.profile.push(Stretch { start: pair[0].0, end: pair[1].0, load });
            }
        }
    }

    /// Moves a task's bounds past the stretches that have no room for it.
    fn push(
        &self,
        task: Task,
        known: Extent,
        most: i64,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        let Extent { mut earliest, mut latest, duration, demand } = known;
        let is_full = |it: &&Stretch| it.load + demand > most && !known.surely_covers(it.start);
        let first = self.profile.partition_point(|stretch| stretch.end <= earliest);
        for stretch in self.profile[first..]
            .iter()
            .take_while(|it| it.start < known.latest + duration)
            .filter(is_full)
        {
            while earliest < stretch.end && stretch.start < earliest + duration {
                task.start.raise(stretch.end.min(earliest + duration), store)?;
                earliest = task.start.least(store);
            }
        }
        let last = self.profile.partition_point(|stretch| stretch.start < latest + duration);
        for stretch in self.profile[first..last].iter().rev().filter(is_full) {
            while latest < stretch.end && stretch.start < latest + duration {
                task.start.lower(stretch.start.max(latest) - duration, store)?;
                latest = task.start.most(store);
            }
        }
        Ok(())
    }
}

impl Propagator for Cumulative {
    fn scope(&self) -> Vec<Var> {
        let parts = self.tasks.iter().flat_map(|task| [task.start, task.duration, task.demand]);
        parts.chain([self.capacity]).map(|integer| integer.var).collect()
    }

    fn triggers(&self, _: &Store) -> Vec<Trigger> {
        let of = |it: &Task| {
            [(it.start.var, RAISED | LOWERED), (it.duration.var, RAISED), (it.demand.var, RAISED)]
        };
        self.tasks.iter().flat_map(of).chain([(self.capacity.var, LOWERED)]).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.measure(store);
        let (peak, most) =
            (self.profile.iter().fold(0, |peak, it| it.load.max(peak)), self.capacity.most(store));
        if peak > most {
            return Err(Conflict::WHOLE);
        }
        self.capacity.raise(peak, store)?;
        for (&task, &known) in self.tasks.iter().zip(&self.extents) {
            if known.duration <= 0 || peak + task.demand.most(store) <= most {
                continue;
            } else if known.earliest < known.latest {
                self.push(task, known, most, store)?;
            }
            if task.demand.fixed(store).is_none() {
                let covered = self.profile.iter().filter(|it| known.surely_covers(it.start));
                if let Some(load) = covered.map(|stretch| stretch.load).max() {
                    task.demand.lower(most - load + known.demand, store)?;
                }
            }
        }
        Ok(())
    }

    /// Adds to the nogood enough tasks to pass the capacity at one moment.
    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        analysis.name_every_fact();
        self.measure(store);
        let most = self.capacity.most(store);
        analysis.add_at_most(self.capacity, most, store);
        let Some(stretch) = self.profile.iter().find(|stretch| stretch.load > most) else { return };
        let (moment, mut excess) =
            (stretch.start.midpoint(stretch.end - 1), stretch.load - most - 1);
        for (task, known) in self.tasks.iter().zip(&self.extents) {
            if !known.surely_covers(moment) {
            } else if known.demand <= excess && !analysis.is_subject(task.start) {
                excess -= known.demand;
            } else {
                analysis.add_at_most(task.start, moment, store);
                analysis.add_at_least(task.start, moment + 1 - known.duration, store);
                analysis.add_at_least(task.duration, known.duration, store);
                analysis.add_at_least(task.demand, known.demand, store);
            }
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}
