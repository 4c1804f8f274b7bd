//! The groups that each variable is in.

use super::Var;

pub(crate) struct Memberships {
    /// Variable `n` is in `groups[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
    groups: Vec<usize>,
}

impl Memberships {
    pub(crate) fn of<'a>(
        variables: usize,
        groups: impl Iterator<Item = &'a [Var]> + Clone,
    ) -> Self {
        let mut starts = vec![0; variables + 2];
        groups.clone().flatten().for_each(|&var| starts[var + 2] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut places = vec![0; starts[variables + 1]];
        for (place, group) in groups.enumerate() {
            for &var in group {
                places[starts[var + 1]] = place;
                starts[var + 1] += 1;
            }
        }
        Self { starts, groups: places }
    }

    /// Their places in the list that was given, ascending.
    pub(crate) fn groups(&self, var: Var) -> &[usize] {
        &self.groups[self.starts[var]..self.starts[var + 1]]
    }
}
