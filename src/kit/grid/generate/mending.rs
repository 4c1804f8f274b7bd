//! Random answers by local search, for rules whose flaws are easy to list.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Draft;
use crate::solver::search::Solution;

/// The search gives up after so many changes for each variable.
const TRIES: usize = 50;
/// One change in so many may add a flaw or two, which leads out of dead ends.
const NOISE: u32 = 10;

/// The variables at fault, each as often as it weighs, or `None` for an answer that is no use at all.
type Flaws<'a> = &'a dyn Fn(&[u32]) -> Option<Vec<usize>>;

impl Draft<'_> {
    /// Makes a `change` at one flaw after another, and keeps it unless it adds some, until none is left.
    pub(crate) fn mended(
        &mut self,
        mut answer: Solution,
        flaws: Flaws,
        change: &dyn Fn(&mut Draft, &mut [u32], usize),
    ) -> Option<Solution> {
        let mut faulty = flaws(&answer)?;
        for _ in 0..TRIES * answer.len() {
            let Some(&at) = faulty.choose(self.random) else { return Some(answer) };
            self.budget.check().ok()?;
            let mut changed = answer.clone();
            change(self, &mut changed, at);
            let most = faulty.len() + if self.random.random_ratio(1, NOISE) { 2 } else { 0 };
            if changed != answer
                && let Some(left) = flaws(&changed).filter(|left| left.len() <= most)
            {
                (answer, faulty) = (changed, left);
            }
        }
        None
    }
}
