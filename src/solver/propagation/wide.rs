//! Variables with more values than a mask can hold.
//!
//! Such a variable is seen through *windows*. Each is an ordinary variable with a bit for each of 62 values in a row,
//! one for all the values below them, and one for all those above. So a bound or a value is a literal of one window,
//! and clauses, learning and undoing need know nothing more. A window is made when it is first needed.

use std::collections::BTreeMap;

use super::mask::{Mask, WIDTH, at_least, at_most, greatest, least};
use super::store::{Cause, Conflict, Literal, Store, Var};

/// The number of values that have a bit of their own in a window.
const SPAN: i64 = WIDTH as i64 - 2;
const FIRST_WINDOWS: i64 = 128;
pub(super) const BELOW: Mask = 1;
pub(super) const ABOVE: Mask = 1 << (WIDTH - 1);
/// Constraints such as `x < y` and `y < x` move a bound by one at a time. That is likely only beyond this many values.
pub(crate) const WIDEST_SAFE: i64 = 1 << 16;
/// The engine gives up beyond so many changes of bounds, or so many windows: with no wider variable, and with one.
const MOST_STEPS: [usize; 2] = [1 << 23, 1 << 21];

/// Its values count from 0.
pub(super) struct Wide {
    /// A fixed variable, under which propagators wait for its changes.
    pub(super) handle: Var,
    /// The windows that hold these exist, and all windows agree with them.
    pub(super) bounds: [i64; 2],
    /// By the value that their bit 0 would stand for.
    windows: BTreeMap<i64, Var>,
    /// The first few again, in a row, since a map is slow to ask.
    first_windows: Vec<Option<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) wide: usize,
    /// The value that bit 0 would stand for.
    pub(super) base: i64,
    /// The nearest windows below and above.
    neighbours: [Option<Var>; 2],
}

/// A wide variable's earlier bounds, and the length of the trail when it left them.
#[derive(Clone, Copy)]
pub(super) struct Change {
    length: usize,
    pub(super) wide: usize,
    pub(super) before: [i64; 2],
}

#[derive(Default)]
pub(super) struct Wides {
    pub(super) all: Vec<Wide>,
    /// By variable, as far as any is a window.
    windows: Vec<Option<Window>>,
    pub(super) changes: Vec<Change>,
    window_count: usize,
    pub(super) may_overrun: bool,
    /// Once this is set, a conflict proves nothing.
    pub(super) is_overrun: bool,
}

fn base_for(value: i64) -> i64 {
    value - value % SPAN - 1
}

impl Wide {
    /// The window that has a bit for `value`, if it has been made, and that bit's number.
    #[inline]
    pub(super) fn find(&self, value: i64) -> Option<(Var, i64)> {
        let base = base_for(value);
        let var = match self.first_windows.get((value / SPAN) as usize) {
            Some(&var) => var? as Var,
            None => *self.windows.get(&base)?,
        };
        Some((var, value - base))
    }

    /// Those that have any value of a range, ascending, each with its base.
    pub(super) fn windows(
        &self,
        [low, high]: [i64; 2],
    ) -> impl DoubleEndedIterator<Item = (Var, i64)> {
        self.windows.range(base_for(low)..=base_for(high)).map(|(&base, &var)| (var, base))
    }

    /// The weakest literal so far that puts it at `value` or above. The least bound must do so too.
    pub(super) fn weakest_at_least(&self, value: i64) -> Literal {
        let nearest = || self.windows([value, self.bounds[0]]).next().map(|(var, _)| (var, 1));
        let (var, bit) = self.find(value).or_else(nearest).expect("a bound has a window");
        Literal { var, values: at_least(bit) }
    }

    /// The same for `value` or below.
    pub(super) fn weakest_at_most(&self, value: i64) -> Literal {
        let nearest =
            || self.windows([self.bounds[1], value]).next_back().map(|(var, _)| (var, SPAN));
        let (var, bit) = self.find(value).or_else(nearest).expect("a bound has a window");
        Literal { var, values: at_most(bit) }
    }
}

impl Window {
    /// The least and the greatest value that `values` allow.
    pub(super) fn hull(self, values: Mask) -> [i64; 2] {
        [
            if values & BELOW == 0 { self.base + least(values) } else { i64::MIN },
            if values & ABOVE == 0 { self.base + greatest(values) } else { i64::MAX },
        ]
    }

    /// The bit that is set when its variable has `value`.
    pub(super) fn bit(self, value: i64) -> Mask {
        1 << (value - self.base).clamp(0, SPAN + 1)
    }
}

impl Wides {
    #[inline]
    pub(super) fn window(&self, var: Var) -> Option<Window> {
        *self.windows.get(var)?
    }

    /// Gives back the bounds from when the trail had this `length`.
    #[inline]
    pub(super) fn undo_to(&mut self, length: usize) {
        while let Some(change) = self.changes.pop_if(|change| change.length > length) {
            self.all[change.wide].bounds = change.before;
        }
    }
}

impl Store {
    /// Gives `handle` the values from 0 to `most`, and returns its place among the wide variables.
    pub(super) fn widen(&mut self, handle: Var, most: i64) -> usize {
        let wide = self.wides.all.len();
        self.wides.may_overrun |= most >= WIDEST_SAFE;
        let first_windows = vec![None; (most / SPAN + 1).min(FIRST_WINDOWS) as usize];
        self.wides.all.push(Wide {
            handle,
            bounds: [0, most],
            windows: BTreeMap::new(),
            first_windows,
        });
        let [(first, _), (last, bit)] = [0, most].map(|end| self.window_for(wide, end));
        self.domains[first] &= !BELOW;
        self.domains[last] &= at_most(bit);
        wide
    }

    /// As [`Wide::find`], but it makes the window if need be. `value` is within the bounds, so a new window has
    /// lost nothing, at this level or any earlier one.
    #[inline]
    pub(super) fn window_for(&mut self, wide: usize, value: i64) -> (Var, i64) {
        self.wides.all[wide].find(value).unwrap_or_else(|| self.add_window(wide, value))
    }

    #[cold]
    fn add_window(&mut self, wide: usize, value: i64) -> (Var, i64) {
        let (var, base) = (self.add_variable(Mask::MAX), base_for(value));
        let Wides { all, windows, window_count, .. } = &mut self.wides;
        if let Some(place) = all[wide].first_windows.get_mut((value / SPAN) as usize) {
            *place = Some(var as u32);
        }
        let own = &mut all[wide].windows;
        let neighbours = [own.range(..base).next_back(), own.range(base..).next()];
        let neighbours = neighbours.map(|each| each.map(|(_, &var)| var));
        own.insert(base, var);
        for (side, neighbour) in neighbours.into_iter().enumerate() {
            if let Some(window) = neighbour.and_then(|neighbour| windows[neighbour].as_mut()) {
                window.neighbours[1 - side] = Some(var);
            }
        }
        windows.resize(var, None);
        windows.push(Some(Window { wide, base, neighbours }));
        *window_count += 1;
        (var, value - base)
    }

    /// As [`Self::require`], and the bounds of a wide variable follow at once.
    #[inline]
    pub(super) fn bound(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.require(literal)?;
        self.wides.window(literal.var).map_or(Ok(()), |it| self.align_windows(literal.var, it))
    }

    /// Passes a window's loss on to the others of its variable, and then to the bounds.
    pub(super) fn align_windows(&mut self, var: Var, window: Window) -> Result<(), Conflict> {
        let wide = window.wide;
        let before @ [low, high] = self.wides.all[wide].bounds;
        let [least, most] = window.hull(self.domains[var]);
        let after = [low.max(least), high.min(most)];
        if after == before {
            return Ok(());
        }
        let cause = std::mem::replace(&mut self.cause, Cause::Window(var as u32));
        for (side, near, far) in [(0, BELOW, ABOVE), (1, ABOVE, BELOW)] {
            if after[side] == before[side] {
                continue;
            }
            let mut reached = window;
            while let Some(passed) = reached.neighbours[side]
                && reached.base != base_for(before[side])
            {
                self.narrow(passed, far)?;
                reached = self.wides.window(passed).expect("a neighbour is a window");
            }
            if self.domains[var] == far {
                let (beyond, _) = self.window_for(wide, after[side]);
                self.narrow(beyond, !near)?;
            }
        }
        let wides = &mut self.wides;
        wides.is_overrun |= wides.changes.len().max(wides.window_count)
            > MOST_STEPS[usize::from(wides.may_overrun)];
        if wides.is_overrun {
            return Err(Conflict::WHOLE);
        }
        wides.changes.push(Change { length: self.trail.len(), wide, before });
        (wides.all[wide].bounds, self.cause) = (after, cause);
        Ok(())
    }

    /// Shows `look` a store in which `var`, if there is one, has only `values`.
    #[inline]
    pub(super) fn supposing(&mut self, var: Var, values: Mask, look: impl FnOnce(&Self)) {
        let Some(domain) = self.domains.get_mut(var).map(|it| std::mem::replace(it, values)) else {
            return look(self);
        };
        if let Some(window) = self.wides.window(var) {
            let (before, [low, high]) = (self.wides.all[window.wide].bounds, window.hull(values));
            self.wides.all[window.wide].bounds = [low.max(before[0]), high.min(before[1])];
            look(self);
            self.wides.all[window.wide].bounds = before;
        } else {
            look(self);
        }
        self.domains[var] = domain;
    }

    /// The values whose loss from the window `cause` took `values` from the window `var`.
    pub(super) fn window_reason(&self, cause: Var, var: Var, values: Mask) -> Mask {
        let base = |var| self.wides.window(var).map(|window| window.base);
        let [to_var, to_cause] =
            if base(var) < base(cause) { [BELOW, ABOVE] } else { [ABOVE, BELOW] };
        if values & to_cause == 0 { to_var } else { !to_var }
    }
}
