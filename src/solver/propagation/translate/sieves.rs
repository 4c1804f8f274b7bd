//! Constraints that bring their own way to remove values.

use super::{Guard, Translation};
use crate::solver::model::{Int, Sieve};
use crate::solver::propagation::mask::{Mask, numbers, shifted};
use crate::solver::propagation::propagators::{Relation, Sifted};

impl Translation {
    pub(super) fn require_sieve(&mut self, variables: &[Int], sieve: &Sieve, guard: Guard) {
        match *variables {
            [] if sieve.sift(&mut []) => {}
            [] => self.require_any(Vec::new(), guard),
            // A table of partners is quicker, explains better, and can be combined with the groups.
            [a, b] if a.index() != b.index() => {
                let [(first, base), (second, second_base)] = [a, b].map(|int| self.view(int));
                let seconds = shifted(self.domains()[second], second_base);
                let relation = Relation::new([first, second], self.domains()[first], |bit| {
                    let own = shifted(1 << bit, base);
                    let is_partner = |value: &Mask| sieve.sift(&mut [own, *value]);
                    let partners = numbers(seconds).map(|value| 1 << value).filter(is_partner);
                    shifted(partners.sum(), -second_base)
                });
                self.require_relation(relation, guard);
            }
            _ => {
                let views = variables.iter().map(|&int| self.view(int)).collect();
                self.add(Sifted::new(views, sieve.clone()), guard);
            }
        }
    }
}
