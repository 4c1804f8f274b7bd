//! Some entry of an array reaches a value. With an inequality for each entry, the value is their maximum.

use super::{Conflict, ConflictAnalysis, Propagator, Store, Term, Var};

pub(crate) struct Reached {
    /// It is not empty.
    pub(crate) entries: Vec<Term>,
    pub(crate) value: Term,
}

impl Reached {
    fn greatest(&self, store: &Store) -> i64 {
        self.entries.iter().fold(i64::MIN, |most, entry| most.max(entry.most(store)))
    }
}

impl Propagator for Reached {
    fn scope(&self) -> Vec<Var> {
        self.entries.iter().chain([&self.value]).map(|term| term.integer.var).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.value.lower(self.greatest(store), store)?;
        let needed = self.value.least(store);
        let mut able = self.entries.iter().filter(|entry| entry.most(store) >= needed);
        match (able.next(), able.next()) {
            (Some(only), None) => only.negated().lower(-needed, store),
            _ => Ok(()),
        }
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        analysis.name_every_fact();
        let is_about_value = analysis.is_subject(self.value.integer);
        let missed =
            if is_about_value { self.value.least(store) } else { self.greatest(store) + 1 };
        analysis.add_reaches(self.value, missed, store);
        self.entries.iter().for_each(|it| analysis.add_reaches(it.negated(), 1 - missed, store));
    }
}
