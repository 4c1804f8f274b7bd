//! Integers that all differ, by their bounds: an interval that is full of some of them is closed to the others.

use super::{
    Conflict, ConflictAnalysis, Integer, LOWERED, Propagator, RAISED, Store, Trigger, Var,
};

pub(crate) struct HallIntervals {
    /// Each with its bounds as last read, ascending by the greatest.
    members: Vec<([i64; 2], Integer)>,
    // The rest is working space.
    starts: Vec<i64>,
    full: Vec<[i64; 2]>,
}

impl HallIntervals {
    pub(crate) fn new(members: &[Integer]) -> Self {
        let members = members.iter().map(|&member| ([0; 2], member)).collect();
        Self { members, starts: Vec::new(), full: Vec::new() }
    }

    /// Lists the widest full interval from each least bound, or gives a short one that is overfull.
    fn survey(&mut self, store: &Store) -> Option<[i64; 2]> {
        self.members.iter_mut().for_each(|member| member.0 = member.1.bounds(store));
        self.members.sort_unstable_by_key(|member| member.0[1]);
        self.starts.clear();
        self.starts.extend(self.members.iter().map(|member| member.0[0]));
        self.starts.sort_unstable();
        self.starts.dedup();
        self.full.clear();
        for &start in self.starts.iter().rev() {
            let (mut next_free, mut end) = (start, start);
            let first = self.members.partition_point(|member| member.0[1] < start);
            let last_possible = start + (self.members.len() - first) as i64;
            for &([least, most], _) in
                self.members[first..].iter().take_while(|it| it.0[1] < last_possible)
            {
                next_free += i64::from(least >= start);
                if next_free > most + 1 {
                    return Some([start, most]);
                }
                end = if next_free > most { most } else { end };
            }
            // A single value is the business of `Exclusion`.
            self.full.extend((end > start).then_some([start, end]));
        }
        None
    }
}

impl Propagator for HallIntervals {
    fn scope(&self) -> Vec<Var> {
        self.members.iter().map(|member| member.1.var).collect()
    }

    fn triggers(&self, _: &Store) -> Vec<Trigger> {
        self.scope().into_iter().map(|var| (var, RAISED | LOWERED)).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.survey(store).is_some() {
            return Err(Conflict::WHOLE);
        }
        for &[start, end] in &self.full {
            for &([least, most], member) in &self.members {
                if (start..=end).contains(&least) && most > end {
                    member.raise(end + 1, store)?;
                } else if (start..=end).contains(&most) && least < start {
                    member.lower(start - 1, store)?;
                }
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        analysis.name_every_fact();
        let [start, end] = self.survey(store).expect("the subject overfills an interval");
        for &(_, member) in self.members.iter().filter(|it| start <= it.0[0] && it.0[1] <= end) {
            analysis.add_at_least(member, start, store);
            analysis.add_at_most(member, end, store);
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}
