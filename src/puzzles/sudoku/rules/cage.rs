//! A killer cage: different digits, perhaps with a given sum. A cell that is named twice counts twice in the sum.

use itertools::Itertools;

use super::marks::{corner_number, fence};
use super::{Group, Kind, Scope, encode_all_different};
use crate::model::{Int, Model};
use crate::picture::{Colour, Drawing, Pen, Point};

pub(crate) const CAGE: Kind = Kind {
    keyword: "cage",
    iss_name: Some("Cage"),
    scope: Scope::Set,
    takes_number: true,
    demand: "The digits in a cage differ, and add up to its number.",
    allows,
    encode,
    draw,
};

/// A cage with more sets of digits than this to choose among gets a sum instead of a table.
const LISTED_SETS: usize = 5000;

fn allows(group: Group<u32>) -> bool {
    if !group.weights.is_empty() {
        let terms = || group.cells.iter().zip(group.weights);
        let total = |open| {
            terms()
                .map(|(&digit, weight)| weight * if digit == 0 { open } else { digit })
                .sum::<u32>()
        };
        let is_in_reach = |sum| (total(1)..=total(group.size)).contains(&sum);
        return group.has_no_repeat() && group.number.is_none_or(is_in_reach);
    }
    let open = group.cells.len() - group.filled().count();
    let unused = (1..=group.size).filter(|digit| !group.cells.contains(digit));
    let so_far: u32 = group.filled().sum();
    let least = so_far + unused.clone().take(open).sum::<u32>();
    let most = so_far + unused.rev().take(open).sum::<u32>();
    group.has_no_repeat() && group.number.is_none_or(|sum| (least..=most).contains(&sum))
}

/// The sum is stated on which digits the cage has, wherever they stand, as a player reasons.
fn encode(model: &mut Model, group: Group<Int>) {
    let Some(sum) = group.number else { return encode_all_different(model, group) };
    if !group.weights.is_empty() {
        let terms =
            group.weights.iter().zip(group.cells).map(|(&weight, &cell)| (weight.into(), cell));
        model.linear(terms, sum.into()..=sum.into());
        return encode_all_different(model, group);
    }
    let digits = 1..=i64::from(group.size);
    let has_digit = |digit| {
        let has = model.int(0..=1);
        model.cardinality(group.cells.iter().map(|cell| cell.is(digit)).chain([has.is(0)]), 1..=1);
        has
    };
    let has = digits.clone().map(has_digit).collect_vec();
    let sets = digits.clone().combinations(group.cells.len());
    if sets.size_hint().0 <= LISTED_SETS {
        let sets = sets.filter(|set| set.iter().sum::<i64>() == i64::from(sum));
        let row = |set: Vec<i64>| digits.clone().map(|digit| set.contains(&digit).into()).collect();
        model.table(has, sets.map(row).collect());
    } else {
        // One sum counts the digits too: each weighs more than any total.
        let heavy = i128::from(group.size).pow(2) + i128::from(sum);
        let total = heavy * group.cells.len() as i128 + i128::from(sum);
        model.linear((heavy + 1..).zip(has), total..=total);
    }
}

fn draw(drawing: &mut Drawing, group: Group<Point>) {
    fence(drawing, group, 0.1, Pen::new(Colour::INK, 0.022).dashed(0.07, 0.045));
    let first = group.cells.iter().min_by_key(|(x, y)| (*y as u32, *x as u32));
    first.into_iter().for_each(|&cell| corner_number(drawing, group, cell));
}
