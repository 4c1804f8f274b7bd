//! Variables in a binary heap, the most active first. Unlike the standard one, it can raise an entry in place.

use crate::solver::propagation::store::Var;

const ABSENT: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Heap {
    /// Entry `n` is at least as active as entries `2n + 1` and `2n + 2`.
    pub(super) entries: Vec<(f32, u32)>,
    /// For each variable.
    places: Vec<u32>,
}

impl Heap {
    /// Puts `var` in the heap if it is not there, and else raises it.
    pub(super) fn restore(&mut self, var: Var, activity: f32) {
        self.places.resize(self.places.len().max(var + 1), ABSENT);
        if self.places[var] == ABSENT {
            self.places[var] = self.entries.len() as u32;
            self.entries.push((activity, var as u32));
        }
        self.raise(var, activity);
    }

    /// Does nothing if `var` is not in the heap.
    #[inline]
    pub(super) fn raise(&mut self, var: Var, activity: f32) {
        let Some(mut place) =
            self.places.get(var).filter(|&&at| at != ABSENT).map(|&at| at as usize)
        else {
            return;
        };
        while place > 0 && self.entries[(place - 1) / 2].0 < activity {
            self.put(place, self.entries[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, (activity, var as u32));
    }

    pub(super) fn remove_first(&mut self) {
        self.places[self.entries.swap_remove(0).1 as usize] = ABSENT;
        if let Some(&(activity, _)) = self.entries.first() {
            self.lower_first(activity);
        }
    }

    pub(super) fn lower_first(&mut self, activity: f32) {
        let (moved, mut place) = ((activity, self.entries[0].1), 0);
        while let Some(left) = self.entries.get(2 * place + 1) {
            let is_right = self.entries.get(2 * place + 2).is_some_and(|right| right.0 > left.0);
            let child = 2 * place + 1 + usize::from(is_right);
            if self.entries[child].0 <= moved.0 {
                break;
            }
            self.put(place, self.entries[child]);
            place = child;
        }
        self.put(place, moved);
    }

    #[inline]
    fn put(&mut self, place: usize, entry: (f32, u32)) {
        self.entries[place] = entry;
        self.places[entry.1 as usize] = place as u32;
    }
}
