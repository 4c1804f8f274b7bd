//! What to try next: a variable that has few values, and that took part in many recent conflicts.

use super::heap::Heap;
use crate::solver::propagation::agenda::{ANY, FIXED, LOWERED, RAISED};
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::knob;
use crate::solver::propagation::mask::{
    Mask, WIDTH, at_least, at_most, greatest, is_single, least, lowest, numbers,
};
use crate::solver::propagation::network::Network;
use crate::solver::propagation::store::{Literal, Store, Var};
use crate::solver::propagation::wide::Wide;

/// How much more each conflict counts than the one before, with learning and without.
const GROWTH: [f32; 2] = [1.02, 1.002];
/// A decision weighs no more than this many of the most active variables.
const MOST_WEIGHED: usize = 128;

pub(super) struct Branching {
    /// Whether the model has so few variables that each decision can weigh them all.
    pub(super) is_compact: bool,
    /// For each value of each variable that has been in a conflict.
    activity: Vec<f32>,
    variables: Vec<Activity>,
    /// What the next conflict adds. It grows, so that old conflicts count for less and less.
    increment: f32,
    /// For each variable, the values to try first.
    pub(super) preferred: Vec<Mask>,
    /// The same for each wide variable.
    preferred_numbers: Vec<i64>,
    /// The variables that the answer fixes, and the others.
    determined: Vec<Var>,
    free: Vec<Var>,
    /// By their peaks. A fixed variable leaves it on reaching the top, and waits in `parked` under its level.
    heap: Heap,
    parked: Vec<Vec<Var>>,
    weighed: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Activity {
    /// Where the variable's values start in the list of all values, or 0 before its first conflict.
    start: u32,
    /// That of its most active value, and that of the variable as a whole.
    peak: f32,
    total: f32,
    /// Whether its constraints care more for its bounds than for its values. A value's activity is then that of
    /// the bound between it and the next.
    is_ordered: bool,
    is_determined: bool,
}

impl Branching {
    pub(super) fn new(network: &Network, is_determined: &[bool], always_learns: bool) -> Self {
        let (preferred, determined, free, heap, parked, weighed, variables) = Default::default();
        let mut this = Self {
            is_compact: false,
            activity: vec![0.0],
            variables,
            increment: 10.0,
            preferred,
            preferred_numbers: vec![0; network.store.wides.all.len()],
            determined,
            free,
            heap,
            parked,
            weighed,
        };
        let Network { store, agenda, peers, .. } = network;
        for var in 0..store.domains.len() {
            let own = store.wides.window(var).map_or(var, |it| store.wides.all[it.wide].handle);
            let by_bounds = agenda.degree(own, RAISED | LOWERED);
            let by_values = agenda.degree(own, ANY | FIXED);
            // Until conflicts say more, the most constrained variable is the best.
            let weight = (1 + by_bounds + by_values) as f32;
            let is_ordered =
                by_bounds > by_values && peers.0[own].is_empty() && knob!("ORD", 1) > 0;
            let is_determined = is_determined[own];
            let activity =
                Activity { start: 0, peak: weight, total: weight, is_ordered, is_determined };
            this.add_variable(activity, store);
        }
        let words = |wide: &Wide| (wide.bounds[1] - wide.bounds[0]) as usize / WIDTH;
        let size =
            store.wides.all.iter().map(words).fold(this.heap.entries.len(), usize::saturating_add);
        this.is_compact = !always_learns && size <= knob!("TIGHT", 300) as usize;
        this
    }

    fn add_variable(&mut self, activity: Activity, store: &Store) {
        let var = self.variables.len();
        self.variables.push(activity);
        self.preferred.push(0);
        if !is_single(store.domains[var]) || store.level_of(var) > 0 {
            self.heap.restore(var, activity.peak);
            if activity.is_determined { &mut self.determined } else { &mut self.free }.push(var);
        }
    }

    /// A new window starts as its variable did.
    pub(super) fn take_in_windows(&mut self, store: &Store) {
        while let Some(window) = store.wides.window(self.variables.len()) {
            self.add_variable(self.variables[store.wides.all[window.wide].handle], store);
        }
    }

    pub(super) fn is_determined(&self, var: Var) -> bool {
        self.variables[var].is_determined
    }

    /// How much `integer` has taken part in conflicts.
    pub(super) fn weight(&self, integer: Integer, store: &Store) -> f32 {
        let Some(wide) = integer.wide else { return self.variables[integer.var].total };
        let wide = &store.wides.all[wide as usize];
        wide.windows(wide.bounds).map(|(var, _)| self.variables[var].total).sum()
    }

    /// Has the search try the values of the solution at hand first.
    pub(super) fn follow(&mut self, store: &Store) {
        self.preferred.copy_from_slice(&store.domains);
        self.preferred_numbers = store.wides.all.iter().map(|wide| wide.bounds[0]).collect();
    }

    /// Notes that a conflict came of `var` having lost the values `lacked`, out of those in `root`.
    #[inline]
    pub(super) fn blame(&mut self, var: Var, lacked: Mask, root: Mask) {
        let had = root & !lacked;
        let values = if self.variables[var].is_ordered && root.count_ones() > 2 {
            (lacked ^ lacked >> 1) & at_least(least(root)) & !at_least(greatest(root))
        } else if root == 3 && knob!("BB", 0) > 0 {
            1
        } else if had != 0 && had.count_ones() < lacked.count_ones() {
            had
        } else {
            lacked
        };
        self.bump(var, values, root, 1.0);
    }

    /// Notes that whether `var` has one of `values` matters to the conflict at hand, by some `share`.
    #[inline]
    pub(super) fn bump(&mut self, var: Var, values: Mask, root: Mask, share: f32) {
        let Activity { start, peak, total, .. } = &mut self.variables[var];
        if *start == 0 {
            *start = self.activity.len() as u32;
            self.activity.resize(self.activity.len() + greatest(root) as usize + 1, *peak);
        }
        *total += self.increment * share;
        for value in numbers(values & at_most(greatest(root))) {
            let activity = &mut self.activity[*start as usize + value];
            *activity += self.increment;
            *peak = peak.max(*activity);
        }
        if !self.is_compact {
            self.heap.raise(var, *peak);
        }
    }

    pub(super) fn end_conflict(&mut self, is_learning: bool) {
        self.increment *=
            if is_learning { 1.0 + knob!("GROW", 20) as f32 / 1000.0 } else { GROWTH[1] };
        if self.increment > 1e20 {
            let others =
                self.variables.iter_mut().flat_map(|each| [&mut each.peak, &mut each.total]);
            let keys = self.heap.entries.iter_mut().map(|entry| &mut entry.0);
            for activity in self.activity.iter_mut().chain(others).chain(keys) {
                *activity = (*activity * 1e-20).max(1e-10);
            }
            self.increment *= 1e-20;
        }
    }

    /// The variables that were fixed after the first `level` decisions are open again.
    pub(super) fn reopen(&mut self, level: usize, from: usize) {
        for parked in self.parked.iter_mut().take(from + 1).skip(level + 1) {
            parked.drain(..).for_each(|var| self.heap.restore(var, self.variables[var].peak));
        }
    }

    /// A literal that is neither true nor false, or `None` if every variable is fixed.
    pub(super) fn choose(&mut self, store: &Store, is_learning: bool) -> Option<Literal> {
        let var = if !self.is_compact {
            self.most_active(store)
        } else {
            self.tightest(&self.determined, store).or_else(|| self.tightest(&self.free, store))
        }?;
        let (Activity { start, is_ordered, .. }, domain) =
            (self.variables[var], store.domains[var]);
        let preferred = match store.wides.window(var) {
            Some(window) if is_ordered || self.preferred[var] != 0 => {
                window.bit(self.preferred_numbers[window.wide])
            }
            _ => self.preferred[var],
        };
        let activity =
            |value: usize| if start == 0 { 0.0 } else { self.activity[start as usize + value] };
        let most_active =
            |values| numbers(values).min_by(|&a, &b| activity(b).total_cmp(&activity(a)));
        let values = if is_ordered && start != 0 && is_learning {
            let lower =
                at_most(most_active(at_least(least(domain)) & !at_least(greatest(domain)))? as i64);
            if preferred & !lower == 0 || preferred & lower != 0 { lower } else { !lower }
        } else if preferred & domain != 0 {
            lowest(preferred & domain)
        } else if is_ordered && preferred > domain {
            1 << greatest(domain)
        } else {
            1 << most_active(domain)?
        };
        Some(Literal { var, values })
    }

    /// The activity of the most active choice that `var` still has.
    fn open_peak(&self, var: Var, domain: Mask) -> f32 {
        let Activity { start, peak, is_ordered, .. } = self.variables[var];
        let choices =
            if is_ordered { at_least(least(domain)) & !at_least(greatest(domain)) } else { domain };
        if start == 0 || domain <= 3 || (!is_ordered && knob!("OPEN", 0) == 0) {
            return peak;
        }
        numbers(choices).fold(0.0, |peak, value| self.activity[start as usize + value].max(peak))
    }

    fn most_active(&mut self, store: &Store) -> Option<Var> {
        loop {
            let (key, var) = self.heap.entries.first().map(|&(key, var)| (key, var as Var))?;
            match store.domains[var] {
                domain if is_single(domain) => self.heap.remove_first(),
                domain
                    if let open = self.open_peak(var, domain)
                        && open < key =>
                {
                    self.heap.lower_first(open)
                }
                _ => break,
            }
            let level = store.level_of(var);
            self.parked.resize_with(self.parked.len().max(level + 1), Vec::new);
            self.parked[level].push(var);
        }
        let score = |peak: f32, values: u32| peak / (values + knob!("SZ", 5) as u32) as f32;
        let (mut best, mut top, mut done) = (None, 0.0, 0);
        self.weighed.clear();
        self.weighed.push(0);
        while let Some(&place) = self.weighed.get(done).filter(|_| done < MOST_WEIGHED) {
            done += 1;
            // Nothing below an entry can score more than it would with two values.
            let Some(&(peak, var)) = self.heap.entries.get(place).filter(|it| score(it.0, 2) > top)
            else {
                continue;
            };
            let (domain, own) = (store.domains[var as Var], self.variables[var as Var]);
            let size = if own.is_ordered { 2 } else { domain.count_ones() };
            let own = if is_single(domain) || score(peak, size) <= top {
                0.0
            } else {
                score(self.open_peak(var as Var, domain).min(peak), size)
            };
            if own > top {
                (best, top) = (Some(var as Var), own);
            }
            self.weighed.extend([2 * place + 1, 2 * place + 2]);
        }
        best
    }

    fn tightest(&self, vars: &[Var], store: &Store) -> Option<Var> {
        let (mut best, mut top) = (None, 0.0);
        vars.iter().filter(|&&var| !store.is_fixed(var)).for_each(|&var| {
            let values = store.domains[var].count_ones() as f32;
            let score = self.variables[var].total
                / if knob!("POW", 0) > 0 { values * values.sqrt() } else { values };
            if score > top {
                (best, top) = (Some(var), score);
            }
        });
        best
    }
}
