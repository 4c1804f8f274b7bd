//! For a puzzle with several solutions, finds a few clues to add that leave only one.

use itertools::Itertools;

use super::{ClueSolver, Fact, minimal_subset};
use crate::base::budget::{Budget, Halt};
use crate::base::ordering::Ordered;
use crate::solver::search::Solution;

/// How many solutions are sampled to guide each greedy choice after the first.
const LATER_SAMPLE: usize = 50;
/// The work limit of the search for a smallest set, counted in visits to solutions.
const EFFORT: usize = 20_000_000;

pub(crate) struct Additions {
    pub(crate) facts: Vec<Fact>,
    /// Whether no smaller set exists. If false, the set is only minimal: none of its facts can be left out.
    pub(crate) is_smallest: bool,
}

/// `groups` are variables that must become clues together. `known` has at least two solutions, and all of them if `is_complete`.
pub(crate) fn additions(
    clue_solver: &mut ClueSolver,
    groups: &[Vec<usize>],
    known: &[Solution],
    is_complete: bool,
) -> Result<Additions, Halt> {
    let mut chosen: Vec<Vec<Fact>> = Vec::new();
    let mut sample = known.to_vec();
    while sample.len() > 1 {
        let sample_refs = sample.iter().collect_vec();
        let options = groups.iter().flat_map(|group| {
            classes(group, &sample_refs).into_iter().map(move |class| (group, class))
        });
        let rarest = options
            .filter(|(_, class)| class.len() < sample.len())
            .min_by_key(|(group, class)| (class.len(), group.len()));
        let Some((group, class)) = rarest else { break };
        chosen.push(facts(group, class[0]));
        sample = clue_solver.solutions(&chosen.concat(), LATER_SAMPLE)?;
    }
    let chosen =
        minimal_subset(chosen, |some| Ok(clue_solver.solutions(&some.concat(), 2)?.len() <= 1))?;
    let mut search =
        Smallest { groups, best: chosen.concat(), effort: EFFORT, budget: clue_solver.budget };
    let is_smallest = search.best.len() == 1
        || (is_complete && search.improve(&known.iter().collect_vec(), 0, &[])?);
    Ok(Additions { facts: search.best.into_iter().sorted().collect(), is_smallest })
}

fn facts(group: &[usize], solution: &Solution) -> Vec<Fact> {
    group.iter().map(|&variable| Fact::is(variable, solution[variable])).collect()
}

/// Partitions `solutions` by their values on `group`.
fn classes<'a>(group: &[usize], solutions: &[&'a Solution]) -> Vec<Vec<&'a Solution>> {
    let values = |solution: &'a Solution| group.iter().map(move |&variable| solution[variable]);
    let sorted =
        solutions.iter().copied().ordered_by(|a, b| values(a).cmp(values(b))).collect_vec();
    sorted.chunk_by(|a, b| values(a).eq(values(b))).map(<[_]>::to_vec).collect()
}

/// Branch and bound over all the solutions, any of which may be the one that is left.
struct Smallest<'a> {
    groups: &'a [Vec<usize>],
    best: Vec<Fact>,
    effort: usize,
    budget: Budget<'a>,
}

impl Smallest<'_> {
    /// Tries the groups from `first` on to single out one solution of `left`. Returns false at the work limit.
    fn improve(&mut self, left: &[&Solution], first: usize, taken: &[Fact]) -> Result<bool, Halt> {
        self.budget.check()?;
        for (index, group) in self.groups.iter().enumerate().skip(first) {
            if taken.len() + group.len() >= self.best.len() {
                continue;
            }
            let Some(effort) = self.effort.checked_sub(left.len() + 10) else { return Ok(false) };
            self.effort = effort;
            for class in classes(group, left).into_iter().filter(|class| class.len() < left.len()) {
                let taken = [taken, &facts(group, class[0])].concat();
                if class.len() == 1 && taken.len() < self.best.len() {
                    self.best = taken;
                } else if taken.len() + 1 < self.best.len()
                    && !self.improve(&class, index + 1, &taken)?
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
