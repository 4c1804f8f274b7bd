//! A killer cage: different digits, perhaps with a given sum. A cell that is named twice counts twice in the sum.

use super::drawing::{corner_number, outline};
use super::{Group, Kind, Scope, frozen};
use crate::picture::{Colour, Drawing, Pen, Point};

pub(crate) const CAGE: Kind = Kind {
    keyword: "cage",
    iss_name: Some("Cage"),
    scope: Scope::Set,
    takes_number: true,
    demand: "The digits in a cage differ, and add up to its number.",
    allows,
    frozen: frozen::cage,
    tuned: None,
    draw,
};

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

fn draw(drawing: &mut Drawing, group: Group<Point>) {
    outline(drawing, group, 0.1, Pen::new(Colour::INK, 0.022).dashed(0.07, 0.045));
    let first = group.cells.iter().min_by_key(|(x, y)| (*y as u32, *x as u32));
    if let Some(&cell) = first {
        corner_number(drawing, group, cell);
    }
}
