//! Sieves on a line of cells that all differ.

use super::super::frozen::all_different;
use super::*;
use crate::base::limits::SUDOKU_SIZE;

/// Whether cells that differ, and have the values `union` between them, may hold just `set`.
fn can_hold(cells: &[Set], union: Set, set: Set) -> bool {
    set & !union == 0 && all_meet(cells, set)
}

/// Tries each two places for the lowest and the highest value, and each set of values between them.
pub(crate) fn lunchbox(model: &mut Model, group: Group<Int>) {
    if group.is_stated_plainly(model) {
        return;
    }
    let (count, lowest, highest) = (group.cells.len(), group.lowest(), group.highest());
    let mut fillings = vec![Vec::new(); count];
    for set in sets_with_sum(span(lowest + 1, highest - 1), group.clue()) {
        fillings.get_mut(set.count_ones() as usize + 1).into_iter().for_each(|it| it.push(set));
    }
    // The crusts leave room for all the other values between them.
    let width = count as i64 - 1;
    let ends = [span(lowest, highest - width), span(lowest + width, highest)];
    all_different(model, group);
    group.sift(model, move |cells| {
        let mut kept = [0; LISTED_VALUES];
        let can_be = |end: Set| {
            cells.iter().rev().fold(0, |places, cell| places << 1 | Set::from(cell & end != 0))
        };
        let [lows, highs] = ends.map(can_be);
        for (distance, sets) in fillings.iter().enumerate().filter(|it| !it.1.is_empty()) {
            for first in members(lows & highs >> distance | highs & lows >> distance) {
                let places = [first as usize, first as usize + distance];
                fill(cells, places, ends, sets, &mut kept);
            }
        }
        keep(cells, &kept);
        true
    });
}

/// Adds to `kept` the values that go with crusts at two places, and with any of `sets` between them.
fn fill(cells: &[Set], [first, last]: [usize; 2], ends: [Set; 2], sets: &[Set], kept: &mut [Set]) {
    let (before, inner, after) = (&cells[..first], &cells[first + 1..last], &cells[last + 1..]);
    let (inside, outside) = (union(inner), union(before) | union(after));
    let (mut inners, mut outers, width) = (0, 0, cells.len() as i64 - 1);
    for &set in sets.iter().filter(|&&set| can_hold(inner, inside, set)) {
        for (low, high) in [(first, last), (last, first)] {
            let mut lows = cells[low] & ends[0] & !above_least(set) & !set;
            let mut highs = cells[high] & ends[1] & !below_greatest(set) & !set;
            let rest = outside & above_least(lows) & below_greatest(highs) & !set;
            if lows == 0 || highs == 0 || (rest.count_ones() as usize) < before.len() + after.len()
            {
                continue;
            }
            for cell in before.iter().chain(after) {
                lows &= below_greatest(cell & rest);
                highs &= above_least(cell & rest);
            }
            lows &= span(0, greatest(highs) - width);
            if lows != 0 {
                kept[low] |= lows;
                kept[high] |= highs & Set::MAX << (least(lows) + width);
                (inners, outers) = (inners | set, outers | rest);
            }
        }
    }
    for at in (0..cells.len()).filter(|&at| at != first && at != last) {
        kept[at] |= if first < at && at < last { inners } else { outers };
    }
}

/// Tries each set of values that has the sum, and has its own size among them.
pub(crate) fn x_sum(model: &mut Model, group: Group<Int>) {
    if group.is_stated_plainly(model) {
        return;
    }
    let (count, all) = (group.cells.len(), group.all_values());
    let mut sets = sets_with_sum(all, group.clue());
    sets.retain(|set| (1..=count).contains(&(set.count_ones() as usize)));
    sets.retain(|set| set >> set.count_ones() & 1 == 1);
    let is_house = count == group.geometry().size();
    group.sift(model, move |cells| {
        let mut kept = [0; LISTED_VALUES];
        for &set in &sets {
            let length = set.count_ones() as usize;
            let (inner, outer) = cells[1..].split_at(length - 1);
            let (own, added, rest) = (1 << length, set ^ 1 << length, all ^ set);
            if cells[0] & own != 0
                && can_hold(inner, union(inner), added)
                && can_hold(outer, if is_house { union(outer) } else { all }, rest)
            {
                kept[0] |= own;
                kept[1..length].iter_mut().for_each(|kept| *kept |= added);
                kept[length..count].iter_mut().for_each(|kept| *kept |= rest);
            }
        }
        keep(cells, &kept);
        true
    });
}

/// For each place and each number seen so far, it finds what the highest value so far can be. Going back, it
/// keeps those that lead to the clue.
pub(crate) fn skyscraper(model: &mut Model, group: Group<Int>) {
    let (count, lowest) = (group.cells.len(), group.lowest());
    let Some(clue) = usize::try_from(group.clue()).ok().filter(|&clue| clue <= count) else {
        return model.require(Constraint::any([]));
    };
    // A 0 is hidden by nothing at all.
    let hiding = |cell: Set| above_least(cell) | cell & 1;
    group.sift(model, move |cells| {
        let mut highest = [[0u32; SUDOKU_SIZE + 2]; SUDOKU_SIZE + 1];
        highest[0][0] = 1;
        for (at, &cell) in cells.iter().enumerate() {
            let is_enough = u32::MAX << (lowest + at as i64);
            for seen in 0..=at.min(clue) {
                let before = Set::from(highest[at][seen]);
                highest[at + 1][seen] |= (before & hiding(cell)) as u32 & is_enough;
                highest[at + 1][seen + 1] = (cell & above_least(before)) as u32 & is_enough;
            }
        }
        let mut live = [0; SUDOKU_SIZE + 2];
        live[clue] = Set::from(highest[count][clue]);
        for (at, cell) in cells.iter_mut().enumerate().rev() {
            let mut kept = 0;
            for seen in 0..=(at + 1).min(clue) {
                let before = Set::from(highest[at][seen]);
                let level = live[seen] & before & hiding(*cell);
                let risen = live[seen + 1] & *cell & above_least(before);
                kept |= risen | below_greatest(level) | level & 1;
                live[seen] = level | before & below_greatest(risen);
            }
            *cell &= kept;
        }
        true
    });
}

/// The values rise until the clue comes, below the last of them.
pub(crate) fn hidden_skyscraper(model: &mut Model, group: Group<Int>) {
    let clue = if group.values().contains(&group.clue()) { 1 << group.clue() } else { 0 };
    group.sift(model, move |cells| {
        let mut rising = [0; SUDOKU_SIZE];
        for (at, cell) in cells.iter().enumerate() {
            rising[at] = cell & !clue & if at == 0 { !0 } else { above_least(rising[at - 1]) };
        }
        let ends_at =
            |at: usize| at > 0 && cells[at] & clue != 0 && rising[at - 1] & above_least(clue) != 0;
        let ends: Set = (0..cells.len()).map(|at| Set::from(ends_at(at)) << at).sum();
        let mut live = 0;
        for (at, cell) in cells.iter_mut().enumerate().rev() {
            let hides = if ends >> (at + 1) & 1 == 1 { above_least(clue) } else { 0 };
            live = rising[at] & (below_greatest(live) | hides);
            let own = if ends >> at & 1 == 1 { clue } else { 0 };
            *cell &= live | own | if least(ends) < at as i64 { !clue } else { 0 };
        }
        true
    });
}
