//! Makes a clause of a nogood, without the removals that follow from the rest by clauses, peers and windows.

use super::learning::{Entry, LearntClause};
use super::mask::Mask;
use super::network::Network;
use super::store::{Cause, Literal, Var};

/// A longer chain of reasons is not followed, which bounds the stack.
const DEEPEST: usize = 200;

#[derive(Default)]
pub(super) struct Minimiser {
    /// For each place on the trail that has been looked at, whether its removal follows from the nogood.
    verdicts: Vec<Option<bool>>,
    judged: Vec<usize>,
    /// For each level, the last mark that it got. Each clause has two marks.
    level_marks: Vec<u64>,
    mark: u64,
}

impl Minimiser {
    /// `asserted` is the only one of `involved` with a removal of the last level in the nogood.
    pub(super) fn clause(
        &mut self,
        network: &Network,
        entries: &[Entry],
        involved: &[Var],
        asserted: Var,
    ) -> LearntClause {
        let store = &network.store;
        self.verdicts.resize(self.verdicts.len().max(store.trail.len()), None);
        self.level_marks.resize(self.level_marks.len().max(store.level as usize + 1), 0);
        self.mark += 2;
        let others = || involved.iter().copied().filter(|&var| var != asserted);
        for (_, removal) in others().flat_map(|var| store.removals_of(var, entries[var].nogood)) {
            self.level_marks[removal.level as usize] = self.mark;
        }
        let literals = vec![Literal { var: asserted, values: entries[asserted].nogood }];
        let mut learnt = LearntClause { literals, latest: 0, level: 0, glue: 1 };
        for var in others() {
            let (mut values, mut latest) = (0, None);
            for (place, removal) in store.removals_of(var, entries[var].nogood) {
                if !self.follows(place, network, entries, 0) {
                    values |= removal.values() & entries[var].nogood;
                    latest = latest.or(Some((removal.level as usize, values)));
                }
            }
            let Some((level, latest)) = latest else { continue };
            learnt.literals.push(Literal { var, values });
            learnt.glue += u32::from(self.level_marks[level] == self.mark);
            self.level_marks[level] = self.mark + 1;
            if level > learnt.level {
                (learnt.level, learnt.latest) = (level, latest);
                let last = learnt.literals.len() - 1;
                learnt.literals.swap(1, last);
            }
        }
        self.judged.drain(..).for_each(|place| self.verdicts[place] = None);
        learnt
    }

    /// Whether the removal at `place` follows from earlier ones in the nogood.
    fn follows(
        &mut self,
        place: usize,
        network: &Network,
        entries: &[Entry],
        depth: usize,
    ) -> bool {
        if let Some(verdict) = self.verdicts[place] {
            return verdict;
        }
        let (store, removal) = (&network.store, network.store.trail[place]);
        // Whatever was removed at a level that the nogood lacks goes back to that level's decision.
        if depth > DEEPEST || self.level_marks[removal.level as usize] < self.mark {
            return false;
        }
        let mut is_known = |var: Var, values: Mask| {
            let unknown = values & entries[var].root & !entries[var].nogood;
            store
                .removals_of(var, unknown)
                .all(|(at, _)| self.follows(at, network, entries, depth + 1))
        };
        let verdict = match removal.cause {
            Cause::Search | Cause::Propagator(_) => return false,
            Cause::Peer(peer) => is_known(peer as Var, !removal.values()),
            Cause::Window(other) => is_known(
                other as Var,
                store.window_reason(other as Var, removal.var, removal.values()),
            ),
            Cause::Clause(index) => (network.clauses.literals(index))
                .all(|literal| literal.var == removal.var || is_known(literal.var, literal.values)),
        };
        self.verdicts[place] = Some(verdict);
        self.judged.push(place);
        verdict
    }
}
