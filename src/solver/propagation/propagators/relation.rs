//! Any relation between two variables.

use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};
use crate::solver::propagation::mask::{at_most, greatest, numbers, positions};

pub(crate) struct Relation {
    pub(crate) first: Var,
    pub(crate) second: Var,
    /// For each value of the first variable, the values of the second that go with it.
    pub(crate) partners: Vec<Mask>,
}

impl Relation {
    /// `partners` is asked about each value in `domain`, which is that of `first`.
    pub(crate) fn new(
        [first, second]: [Var; 2],
        domain: Mask,
        mut partners: impl FnMut(usize) -> Mask,
    ) -> Self {
        let mut table = vec![0; greatest(domain) as usize + 1];
        numbers(domain).for_each(|value| table[value] = partners(value));
        Self { first, second, partners: table }
    }

    /// Whether it allows every pair of values.
    pub(crate) fn is_entailed(&self, domains: &[Mask]) -> bool {
        numbers(domains[self.first]).all(|value| domains[self.second] & !self.partners[value] == 0)
    }

    fn partners_of(&self, values: Mask) -> Mask {
        numbers(values).fold(0, |all, value| all | self.partners[value])
    }
}

impl Propagator for Relation {
    fn scope(&self) -> Vec<Var> {
        vec![self.first, self.second]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (mut firsts, mut seconds) = (0, 0);
        let domain = store.domains[self.second];
        for value in numbers(store.domains[self.first]) {
            firsts |= Mask::from(self.partners[value] & domain != 0) << value;
            seconds |= self.partners[value];
        }
        store.narrow(self.first, firsts)?;
        store.narrow(self.second, seconds)
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let seconds = if subject == self.second {
            domains[self.second]
        } else {
            let partners = self.partners_of(domains[self.first]);
            analysis.add(self.second, partners);
            !partners
        };
        let values = self.partners.iter().enumerate();
        let firsts = values.map(|(value, partners)| Mask::from(partners & seconds != 0) << value);
        analysis.add(self.first, firsts.sum());
        if subject == self.first {
            let seconds = analysis.outside_nogood(self.second);
            analysis.also_explained = positions(&self.partners, |partners| partners & seconds == 0);
        } else if subject == self.second {
            let firsts =
                analysis.outside_nogood(self.first) & at_most(self.partners.len() as i64 - 1);
            analysis.also_explained = !self.partners_of(firsts);
        }
    }

    fn is_idempotent(&self) -> bool {
        true
    }
}

impl Optional for Relation {
    fn can_hold(&mut self, store: &Store) -> bool {
        let domains = &store.domains[..];
        self.partners_of(domains[self.first]) & domains[self.second] != 0
    }
}
