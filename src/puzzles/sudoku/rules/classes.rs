//! Rules that sort the values into classes, by remainder or into low, middle and high.

use itertools::{Itertools, iproduct};

use super::drawing::{numbered_path, path};
use super::pairs::tabulate;
use super::{Group, Kind, Look, Rule, Scope, USUAL, sieves};
use crate::base::error::Result;
use crate::base::language::message;
use crate::base::limits::SUDOKU_SIZE;
use crate::kit::drawing::Colour;
use crate::solver::model::{Constraint, Int, Model};

pub(crate) const MODULAR: Kind = Kind {
    keyword: "modular-line",
    iss_name: Some("Modular"),
    numbers: 0..=1,
    prepare: |rule| rule.needs_numbers("a modulus", 1..=SUDOKU_SIZE as i64),
    demand: "Any three digits in a row on a teal line leave different remainders when divided by 3; a number on the line replaces the 3.",
    clause: Some(message!(
        "any {number} digits in a row on {place} leave different remainders when divided by {number}"
    )),
    usual_number: Some(|_| 3),
    allows: |group| runs_differ(group, group.number_or(3), |value| value % group.number_or(3)),
    frozen: |model, group| {
        cycle(model, group, group.number_or(3), |value| value % group.number_or(3))
    },
    sieved: Some(|model, group| {
        let modulus = group.number_or(3);
        sift_cycle(model, group, modulus, |value| value % modulus)
    }),
    look: Look::Line(|drawing, group| numbered_path(drawing, group, Colour(0x8c, 0xd6, 0xcf), 3)),
    ..USUAL
};

pub(crate) const ENTROPIC: Kind = Kind {
    keyword: "entropic-line",
    iss_name: Some("Entropic"),
    prepare: |rule| needs_thirds(rule),
    demand: "Any three digits in a row on a peach line are a low, a middle and a high one.",
    allows: |group| runs_differ(group, 3, |value| third(group, value)),
    frozen: |model, group| cycle(model, group, 3, |value| third(group, value)),
    sieved: Some(|model, group| sift_cycle(model, group, 3, |value| third(group, value))),
    look: Look::Line(|drawing, group| path(drawing, group, Colour(0xfa, 0xcb, 0xa8), 0.2)),
    ..USUAL
};

pub(crate) const GLOBAL_MOD: Kind = Kind {
    keyword: "global-mod",
    iss_name: Some("GlobalMod"),
    scope: Scope::Grid,
    prepare: find_squares,
    demand: "The digits of every 2x2 square leave all three remainders when divided by 3.",
    allows: |group| has_three_classes(group, |value| value % 3),
    frozen: |model, group| each_class(model, group, |value| value % 3),
    look: Look::Stated,
    ..USUAL
};

pub(crate) const GLOBAL_ENTROPY: Kind = Kind {
    keyword: "global-entropy",
    iss_name: Some("GlobalEntropy"),
    prepare: |rule| needs_thirds(rule).and_then(|()| find_squares(rule)),
    demand: "Every 2x2 square holds a low, a middle and a high digit.",
    allows: |group| has_three_classes(group, |value| third(group, value)),
    frozen: |model, group| each_class(model, group, |value| third(group, value)),
    ..GLOBAL_MOD
};

fn needs_thirds(rule: &Rule) -> Result<()> {
    rule.needs(rule.geometry().size().is_multiple_of(3), "a number of values that 3 divides")
}

/// 0 for a low value, 1 for a middle one and 2 for a high one.
fn third<T: Copy>(group: Group<T>, value: i64) -> i64 {
    (value - group.lowest()) * 3 / group.geometry().size() as i64
}

fn find_squares(rule: &mut Rule) -> Result<()> {
    let square = |cell| iproduct!(0..2, 0..2).map(|step| rule.board.step(cell, step)).collect();
    rule.groups = (0..rule.geometry().cells()).filter_map(square).collect();
    Ok(())
}

fn runs_differ(group: Group<Option<i64>>, classes: i64, class: impl Fn(i64) -> i64) -> bool {
    let mut runs = group.cells.windows(group.cells.len().min(classes as usize));
    runs.all(|run| run.iter().flatten().map(|&value| class(value)).all_unique())
}

/// The classes come round in the same order again and again.
fn cycle(model: &mut Model, group: Group<Int>, classes: i64, class: impl Fn(i64) -> i64) {
    for (first, gap) in iproduct!(0..group.cells.len(), 1..=classes as usize) {
        if let Some(&later) = group.cells.get(first + gap) {
            let is_same = gap == classes as usize;
            tabulate(model, [group.cells[first], later], |[a, b]| {
                (class(a) == class(b)) == is_same
            });
        }
    }
}

fn sift_cycle(model: &mut Model, group: Group<Int>, classes: i64, class: impl Fn(i64) -> i64) {
    let class_of: [u8; SUDOKU_SIZE + 1] = std::array::from_fn(|value| class(value as i64) as u8);
    for (first, &cell) in group.cells.iter().enumerate() {
        for (&later, gap) in group.cells[first + 1..].iter().zip(1..=classes) {
            sieves::pair(model, [cell, later], move |a, b| {
                (class_of[a as usize] == class_of[b as usize]) == (gap == classes)
            });
        }
    }
}

fn has_three_classes(group: Group<Option<i64>>, class: impl Fn(i64) -> i64) -> bool {
    group.filled().map(class).unique().count() + group.empty_cells() >= 3
}

fn each_class(model: &mut Model, group: Group<Int>, class: impl Fn(i64) -> i64) {
    for wanted in 0..3 {
        let values = group.values().filter(|&value| class(value) == wanted);
        model.require(Constraint::any(iproduct!(values, group.cells).map(|(v, cell)| cell.is(v))));
    }
}
