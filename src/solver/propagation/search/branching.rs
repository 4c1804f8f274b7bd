//! What to try next: a variable that has few values, and that took part in many recent conflicts.

use super::activity::{Activities, Activity, splits};
use super::schedule::Turn;
use crate::solver::propagation::agenda::{ANY, FIXED, LOWERED, RAISED};
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::mask::{Mask, at_most, greatest, is_single, lowest};
use crate::solver::propagation::network::Network;
use crate::solver::propagation::store::{Literal, Store, Var};

/// A decision weighs all the open variables of a model that has no more than this, and else some of the most active.
const MOST_COMPACT: usize = 400;
const MOST_WEIGHED: usize = 128;

pub(super) struct Branching {
    pub(super) activities: Activities,
    /// Whether the model has only a few small variables, most of which have several values.
    pub(super) is_compact: bool,
    /// For each variable, the values to try first.
    pub(super) preferred: Vec<Mask>,
    /// The same for each wide variable.
    preferred_numbers: Vec<i64>,
    /// For each variable, whether the answer fixes it.
    pub(super) is_determined: Vec<bool>,
    /// The open variables of a compact model: those that the answer fixes, and the others.
    scanned: [Vec<Var>; 2],
    /// For each level, the variables that have sunk in the heap or left it, for what they lost there.
    parked: Vec<Vec<Var>>,
    weighed: Vec<usize>,
}

impl Branching {
    pub(super) fn new(
        network: &Network,
        mut is_determined: Vec<bool>,
        may_be_compact: bool,
    ) -> Self {
        let Network { store, agenda, peers, .. } = network;
        let open = || (0..store.domains.len()).filter(|&var| !store.is_fixed(var));
        let is_compact =
            may_be_compact && store.wides.all.is_empty() && open().count() <= MOST_COMPACT;
        let (mut activities, mut scanned) = (Activities::new(), [Vec::new(), Vec::new()]);
        for var in 0..store.domains.len() {
            let own = store.wides.window(var).map_or(var, |it| store.wides.all[it.wide].handle);
            let [by_bounds, by_values] =
                [RAISED | LOWERED, ANY | FIXED].map(|events| agenda.degree(own, events));
            let is_ordered = by_bounds > by_values
                && peers.0[own].is_empty()
                && store.domains[own].count_ones() != 2;
            // Until conflicts say more, the most constrained variable is the best.
            activities
                .variables
                .push(Activity::new((1 + by_bounds + by_values) as f32, is_ordered));
            is_determined[var] = is_determined[own];
        }
        for var in open() {
            match is_compact {
                true => scanned[usize::from(!is_determined[var])].push(var),
                false => activities.heap.restore(var, activities.variables[var].peak),
            }
        }
        Self {
            activities,
            is_compact,
            preferred: vec![0; store.domains.len()],
            preferred_numbers: vec![0; store.wides.all.len()],
            is_determined,
            scanned,
            parked: Vec::new(),
            weighed: Vec::new(),
        }
    }

    /// A new window starts as its variable did.
    pub(super) fn take_in_windows(&mut self, store: &Store) {
        while let Some(window) = store.wides.window(self.preferred.len()) {
            let handle = store.wides.all[window.wide].handle;
            let activity = self.activities.variables[handle];
            self.activities.heap.restore(self.preferred.len(), activity.peak);
            self.activities.variables.push(activity);
            self.is_determined.push(self.is_determined[handle]);
            self.preferred.push(0);
        }
    }

    /// How much `integer` has taken part in conflicts.
    pub(super) fn weight(&self, integer: Integer, store: &Store) -> f32 {
        let total = |var: Var| self.activities.variables[var].total;
        let Some(wide) = integer.wide.map(|wide| &store.wides.all[wide as usize]) else {
            return total(integer.var);
        };
        wide.windows(wide.bounds).map(|(var, _)| total(var)).sum()
    }

    /// Has the search try the values of the solution at hand first.
    pub(super) fn follow(&mut self, store: &Store) {
        self.preferred.copy_from_slice(&store.domains);
        self.preferred_numbers = store.wides.all.iter().map(|wide| wide.bounds[0]).collect();
    }

    /// The search goes back from the level `from` to `level`.
    pub(super) fn reopen(&mut self, level: usize, from: usize) {
        let Activities { heap, variables, .. } = &mut self.activities;
        for parked in self.parked.iter_mut().take(from + 1).skip(level + 1) {
            parked.drain(..).for_each(|var| heap.restore(var, variables[var].peak));
        }
    }

    /// A literal that is neither true nor false, or `None` if every variable is fixed.
    pub(super) fn choose(&mut self, store: &Store, turn: Turn) -> Option<Literal> {
        let var =
            if self.is_compact { self.scan(store, turn) } else { self.pick_from_heap(store) }?;
        let (activity, domain) = (self.activities.variables[var], store.domains[var]);
        let preferred = match store.wides.window(var) {
            Some(window) if activity.is_ordered || self.preferred[var] != 0 => {
                window.bit(self.preferred_numbers[window.wide])
            }
            _ => self.preferred[var],
        };
        let values =
            if activity.is_ordered && activity.has_been_in_conflict() && turn != Turn::DepthFirst {
                let lower = at_most(self.activities.most_active(var, splits(domain)).0);
                if preferred == 0 || preferred & lower != 0 { lower } else { !lower }
            } else if preferred & domain != 0 {
                lowest(preferred & domain)
            } else if activity.is_ordered && preferred > domain {
                1 << greatest(domain)
            } else {
                1 << self.activities.most_active(var, domain).0
            };
        Some(Literal { var, values })
    }

    fn scan(&self, store: &Store, turn: Turn) -> Option<Var> {
        let (activities, [determined, free]) = (&self.activities, &self.scanned);
        if turn == Turn::ByValue {
            return best(determined.iter().chain(free), store, |var, domain| {
                activities.most_active(var, domain).1
            });
        }
        // A search that does not learn can never undo a poor decision, so a small domain matters more.
        let score = |var: Var, domain: Mask| {
            let size = domain.count_ones() as f32;
            activities.variables[var].total
                / if turn == Turn::DepthFirst { size * size.sqrt() } else { size }
        };
        best(determined.iter(), store, score).or_else(|| best(free.iter(), store, score))
    }

    /// A variable's peak, but for an ordered one that of the bounds that are still open.
    fn open_peak(&self, var: Var, domain: Mask) -> f32 {
        let Activity { peak, is_ordered, .. } = self.activities.variables[var];
        if is_ordered { self.activities.most_active(var, splits(domain)).1 } else { peak }
    }

    fn pick_from_heap(&mut self, store: &Store) -> Option<Var> {
        loop {
            let (key, var) =
                self.activities.heap.entries.first().map(|&(key, var)| (key, var as Var))?;
            match (!store.is_fixed(var)).then(|| self.open_peak(var, store.domains[var])) {
                None => self.activities.heap.remove_first(),
                Some(peak) if peak < key => self.activities.heap.lower_first(peak),
                Some(_) => break,
            }
            let level = store.level_of(var);
            self.parked.resize_with(self.parked.len().max(level + 1), Vec::new);
            self.parked[level].push(var);
        }
        let score = |peak: f32, size: u32| peak / (size + 5) as f32;
        let (mut best, mut top, mut done) = (None, 0.0, 0);
        self.weighed.clear();
        self.weighed.push(0);
        while let Some(&place) = self.weighed.get(done).filter(|_| done < MOST_WEIGHED) {
            done += 1;
            // Nothing below an entry can score more than it would with two values.
            let entry = self.activities.heap.entries.get(place).filter(|it| score(it.0, 2) > top);
            let Some(var) = entry.map(|entry| entry.1 as Var) else { continue };
            let domain = store.domains[var];
            let size =
                if self.activities.variables[var].is_ordered { 2 } else { domain.count_ones() };
            if !is_single(domain)
                && let own = score(self.open_peak(var, domain), size)
                && own > top
            {
                (best, top) = (Some(var), own);
            }
            self.weighed.extend([2 * place + 1, 2 * place + 2]);
        }
        best
    }
}

/// The first open one of `vars` with the highest score.
#[inline]
fn best<'a>(
    vars: impl Iterator<Item = &'a Var>,
    store: &Store,
    score: impl Fn(Var, Mask) -> f32,
) -> Option<Var> {
    let (mut best, mut top) = (None, 0.0);
    vars.filter(|&&var| !store.is_fixed(var)).for_each(|&var| {
        let score = score(var, store.domains[var]);
        if score > top {
            (best, top) = (Some(var), score);
        }
    });
    best
}
