//! Sieves on which values some cells hold, wherever they stand.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::super::frozen::all_different;
use super::*;

/// The cells differ, and their values together are a set that `is_allowed`.
pub(crate) fn among_sets(model: &mut Model, group: Group<Int>, is_allowed: impl Fn(Set) -> bool) {
    if group.is_stated_plainly(model) {
        return;
    }
    let sets = (0..1 << group.geometry().size()).map(|set: Set| set << group.lowest());
    let sets =
        sets.filter(|&set| set.count_ones() as usize == group.cells.len() && is_allowed(set));
    let sets = sets.collect_vec();
    all_different(model, group);
    group.sift(model, move |cells| {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        for &cell in &*cells {
            (once, twice) = (once | cell, twice | once & cell);
            fixed |= if is_single(cell) { cell } else { 0 };
        }
        let (mut possible, mut necessary) = (0, Set::MAX);
        for &set in &sets {
            if set & !once | fixed & !set == 0 && all_meet(cells, set) {
                (possible, necessary) = (possible | set, necessary & set);
            }
        }
        for cell in cells {
            let hidden = *cell & necessary & !twice;
            *cell &= if hidden == 0 { possible } else { hidden & possible };
        }
        true
    });
}

/// How many of `cells` are sure to have `value`, and how many may.
fn occurrences(cells: &[Set], value: i64) -> [i64; 2] {
    let add = |[sure, possible]: [i64; 2], &cell: &Set| {
        [sure + i64::from(cell == 1 << value), possible + (cell >> value & 1) as i64]
    };
    cells.iter().fold([0, 0], add)
}

/// Has `cells` hold each of some different values a number of times.
fn tally(cells: &mut [Set], wanted: impl Iterator<Item = (i64, RangeInclusive<i64>)>) -> bool {
    let (mut lacking, mut missing, mut forced, mut full) = (0, 0, 0, 0);
    for (value, times) in wanted {
        let ([sure, possible], (least, most)) = (occurrences(cells, value), times.into_inner());
        if sure.max(least) > possible.min(most) {
            return false;
        }
        missing += (least - sure).max(0) as usize;
        lacking |= Set::from(sure < least) << value;
        forced |= Set::from(possible == least) << value;
        full |= Set::from(sure == most) << value;
    }
    let room = cells.iter().filter(|&&cell| !is_single(cell) && cell & lacking != 0).count();
    for cell in cells.iter_mut().filter(|cell| !is_single(**cell)) {
        *cell &= match *cell & forced {
            0 if room == missing && *cell & lacking != 0 => lacking,
            0 => !full,
            own if is_single(own) => own,
            _ => 0,
        };
    }
    room >= missing
}

/// The cells hold each of some of the grid's values at least so many times.
pub(crate) fn contains(model: &mut Model, group: Group<Int>, wanted: Vec<(i64, i64)>) {
    // With no cell to spare they are a house, which acts on the houses that it meets.
    if wanted.len() == group.cells.len() && wanted.iter().all(|&(times, _)| times == 1) {
        for cell in group.cells {
            model.require(Constraint::any(wanted.iter().map(|&(_, value)| cell.is(value))));
        }
        return all_different(model, group);
    }
    group.sift(model, move |cells| {
        tally(cells, wanted.iter().map(|&(times, value)| (value, times..=i64::MAX)))
    });
}

/// The values that occur add up to the number of circles. None occurs twice in a house.
pub(crate) fn counting_circles(model: &mut Model, group: Group<Int>) {
    if group.is_stated_plainly(model) {
        return;
    }
    let sets = sets_with_sum(group.all_values() & !1, group.cells.len() as i64);
    let families = house_families(group);
    group.sift(model, move |cells| {
        let [mut sure, mut possible] = [0; 2];
        let mut room = [[0; LISTED_VALUES + 1]; 3];
        for (family, room) in families.iter().zip(&mut room) {
            for house in family {
                let values = house.iter().fold(0, |union, &at| union | cells[at]);
                members(values).for_each(|value| room[value as usize] += 1);
            }
        }
        for value in members(union(cells)) {
            let fits = room[..families.len()].iter().all(|room| room[value as usize] >= value);
            sure |= Set::from(cells.contains(&(1 << value))) << value;
            possible |= Set::from(fits) << value;
        }
        let live = sets.iter().filter(|&&set| set & !possible | sure & !set == 0);
        let (allowed, necessary) = live.fold((0, !0), |(any, all), set| (any | set, all & set));
        // A value that needs every house that has room for it is a single wherever it has one place.
        for (family, room) in families.iter().zip(&room) {
            let tight = members(allowed & necessary).filter(|&it| room[it as usize] == it);
            let tight: Set = tight.map(|value| 1 << value).sum();
            for house in family.iter().filter(|_| tight != 0) {
                let add = |(once, twice), &at: &usize| (once | cells[at], twice | once & cells[at]);
                let singles = tight & !house.iter().fold((0, 0), add).1;
                for &at in house {
                    cells[at] &= if cells[at] & singles == 0 { !0 } else { singles };
                }
            }
        }
        cells.iter_mut().for_each(|cell| *cell &= allowed);
        let least = |value: i64| value * (necessary >> value & 1) as i64;
        tally(cells, members(allowed).map(|value| (value, least(value)..=value)))
    });
}

/// The places of the group's cells, sorted by row, by column and by box. A cell that is in none, or
/// is named again, stands alone.
fn house_families(group: Group<Int>) -> Vec<Vec<Vec<usize>>> {
    let (geometry, places) = (group.geometry(), group.places);
    let is_housed = |&at: &usize| {
        !geometry.is_raw() && places[at] < geometry.cells() && !places[..at].contains(&places[at])
    };
    let (housed, alone): (Vec<usize>, Vec<usize>) = (0..places.len()).partition(is_housed);
    let family = |kind: usize| {
        let house = |&at: &usize| geometry.houses_of(places[at])[kind];
        let sorted = housed.iter().copied().sorted_by_key(house).collect_vec();
        let houses = sorted.chunk_by(|a, b| house(a) == house(b));
        houses.chain(alone.chunks(1)).map(<[_]>::to_vec).collect()
    };
    (0..2 + usize::from(geometry.has_boxes())).map(family).collect()
}
