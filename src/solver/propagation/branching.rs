//! What to try next: a variable that has few values, and that took part in many recent conflicts.

use super::mask::{Mask, greatest, is_single, lowest, numbers};
use super::store::{Literal, Var};

/// How much more each conflict counts than the one before, with learning and without.
const GROWTH: [f32; 2] = [1.02, 1.002];

pub(super) struct Branching {
    /// Whether the search learns clauses. If not, it can never undo a poor decision, so a small domain
    /// matters far more.
    pub(super) is_learning: bool,
    /// For each value of each variable.
    activity: Vec<f32>,
    variables: Vec<Activity>,
    /// What the next conflict adds. It grows, so that old conflicts count for less and less.
    increment: f32,
    /// For each variable, the values to try first.
    pub(super) preferred: Vec<Mask>,
    /// The variables that the answer fixes, and the others.
    determined: Vec<Var>,
    free: Vec<Var>,
}

#[derive(Clone, Copy)]
struct Activity {
    /// Where the variable's values start in the list of all values.
    start: usize,
    /// That of its most active value, and that of the variable as a whole.
    peak: f32,
    total: f32,
}

impl Branching {
    /// `weights` say how constrained each variable is, until conflicts say more.
    pub(super) fn new(weights: &[f32], is_determined: &[bool], domains: &[Mask]) -> Self {
        let open = (0..domains.len()).filter(|&var| !is_single(domains[var]));
        let (determined, free) = open.partition(|&var| is_determined[var]);
        let (mut activity, mut variables) = (Vec::new(), Vec::new());
        for (&domain, &weight) in domains.iter().zip(weights) {
            variables.push(Activity { start: activity.len(), peak: weight, total: weight });
            activity.resize(activity.len() + greatest(domain) as usize + 1, weight);
        }
        let preferred = vec![0; domains.len()];
        Self {
            is_learning: true,
            activity,
            variables,
            increment: 10.0,
            preferred,
            determined,
            free,
        }
    }

    /// Notes that whether `var` has one of `values` matters to the conflict at hand, by some `share`.
    pub(super) fn bump(&mut self, var: Var, values: Mask, share: f32) {
        let Activity { start, peak, total } = &mut self.variables[var];
        *total += self.increment * share;
        for value in numbers(values) {
            self.activity[*start + value] += self.increment;
            *peak = peak.max(self.activity[*start + value]);
        }
    }

    pub(super) fn end_conflict(&mut self) {
        self.increment *= GROWTH[usize::from(!self.is_learning)];
        if self.increment > 1e20 {
            let others =
                self.variables.iter_mut().flat_map(|each| [&mut each.peak, &mut each.total]);
            for activity in self.activity.iter_mut().chain(others) {
                *activity = (*activity * 1e-20).max(1e-10);
            }
            self.increment *= 1e-20;
        }
    }

    /// A literal that is neither true nor false, or `None` if every variable is fixed.
    pub(super) fn choose(&self, domains: &[Mask]) -> Option<Literal> {
        let var = if self.is_learning {
            let all = self.determined.iter().chain(&self.free);
            self.best(all, domains, |activity, values| activity.peak / (values + 5.0))
        } else {
            let score = |activity: Activity, values: f32| activity.total / (values * values.sqrt());
            let best = self.best(self.determined.iter(), domains, score);
            best.or_else(|| self.best(self.free.iter(), domains, score))
        }?;
        let activity = &self.activity[self.variables[var].start..];
        let most_active =
            numbers(domains[var]).min_by(|&a, &b| activity[b].total_cmp(&activity[a]))?;
        let preferred = domains[var] & self.preferred[var];
        Some(Literal {
            var,
            values: if preferred == 0 { 1 << most_active } else { lowest(preferred) },
        })
    }

    fn best<'a>(
        &self,
        vars: impl Iterator<Item = &'a Var>,
        domains: &[Mask],
        score: impl Fn(Activity, f32) -> f32,
    ) -> Option<Var> {
        let (mut best, mut top) = (None, 0.0);
        vars.filter(|&&var| !is_single(domains[var])).for_each(|&var| {
            let score = score(self.variables[var], domains[var].count_ones() as f32);
            if score > top {
                (best, top) = (Some(var), score);
            }
        });
        best
    }
}
