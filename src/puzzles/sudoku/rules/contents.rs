//! Rules on which values some cells hold, wherever they stand.

use itertools::{Itertools, iproduct};

use super::drawing::{FINE, bulb, labelled_cage};
use super::{Group, Kind, Look, MANY, Rule, Scope, USUAL, sieves};
use crate::base::error::Result;
use crate::base::ordering::Ordered;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::solver::model::{Bool, Constraint, Int, Model, Sum};

pub(crate) const CONTAINS: Kind = Kind {
    keyword: "contains",
    scope: Scope::List(1),
    numbers: 1..=MANY,
    prepare: |rule| rule.needs_numbers("values", rule.geometry().values()),
    demand: "The cells of a `contains` rule hold each of its numbers at least as often as it is listed.",
    allows: |group| missing(group, listed(group.rule)) <= group.empty_cells(),
    frozen: |model, group| {
        for (times, value) in listed(group.rule) {
            model.require(occurrences(group.cells, value).at_least(times));
        }
    },
    sieved: Some(|model, group| sieves::contains(model, group, listed(group.rule))),
    ..USUAL
};

pub(crate) const CONTAINS_EXACTLY: Kind = Kind {
    keyword: "contains-exactly",
    demand: "The cells of a `contains-exactly` rule hold each of its numbers just as often as it is listed.",
    allows: |group| can_hold_exactly(group, listed(group.rule)),
    frozen: |model, group| hold_exactly(model, group, listed(group.rule)),
    sieved: None,
    ..CONTAINS
};

/// Its cells are a 2x2 square, of which the top left one is enough.
pub(crate) const QUAD: Kind = Kind {
    keyword: "quad",
    prepare: find_square,
    demand: "The digits in a circle on a corner appear in the four cells around it.",
    look: Look::OnBorders(draw_quad),
    ..CONTAINS
};

/// Its numbers come in pairs: a count, and a value.
pub(crate) const LOOK_AND_SAY: Kind = Kind {
    keyword: "look-and-say",
    scope: Scope::List(1),
    numbers: 2..=MANY,
    prepare: |rule| {
        rule.needs(
            rule.numbers.len() % 2 == 0,
            "pairs of a count and a value, as in 2 3 for two 3s",
        )?;
        rule.needs(spoken(rule).iter().map(|pair| pair.1).all_unique(), "each value only once")?;
        rule.needs_numbers("counts and values", 0..=rule.geometry().cells().max(9) as i64)
    },
    demand: "A clue in quotation marks is read aloud: “23” means that its cage holds exactly two 3s.",
    allows: |group| can_hold_exactly(group, spoken(group.rule)),
    frozen: |model, group| hold_exactly(model, group, spoken(group.rule)),
    look: Look::Area(|drawing, group| {
        labelled_cage(drawing, group, &format!("“{}”", group.rule.numbers.iter().join("")))
    }),
    ..USUAL
};

pub(crate) const COUNTING_CIRCLES: Kind = Kind {
    keyword: "counting-circles",
    iss_name: Some("CountingCircles"),
    scope: Scope::List(1),
    demand: "A digit in a circle says how many circles hold that digit.",
    allows: |group| can_hold_exactly(group, group.filled().unique().map(|v| (v, v)).collect()),
    frozen: count_circles,
    sieved: Some(sieves::counting_circles),
    look: Look::InCells(|drawing, group| {
        group.cells.iter().for_each(|&cell| drawing.stroke(Outline::Circle(cell, 0.4), FINE))
    }),
    ..USUAL
};

pub(crate) const COUNT_DISTINCT: Kind = Kind {
    keyword: "count-distinct",
    iss_name: Some("CountDistinct"),
    demand: "The first cell of a `count-distinct` rule says how many different digits the others hold.",
    allows: |group| {
        group.when_full(|group| group.cells[1..].iter().unique().count() as i64 == group.cells[0])
    },
    frozen: |model, group| {
        let present =
            group.values().map(|value| holds(model, &group.cells[1..], value)).collect_vec();
        model.require(Sum::of(present).equals(group.cells[0]));
    },
    ..USUAL
};

pub(super) fn occurrences(cells: &[Int], value: i64) -> Sum {
    Sum::of(cells.iter().map(|cell| cell.is(value)))
}

/// Whether any of `cells` has `value`.
pub(super) fn holds(model: &mut Model, cells: &[Int], value: i64) -> Bool {
    model.condition(Constraint::any(cells.iter().map(|cell| cell.is(value))))
}

/// How often a value is wanted, and the value.
type Tally = Vec<(i64, i64)>;

fn listed(rule: &Rule) -> Tally {
    let runs = rule.numbers.iter().ordered().dedup_with_count();
    runs.map(|(times, &value)| (times as i64, value)).collect()
}

fn spoken(rule: &Rule) -> Tally {
    rule.numbers.iter().copied().tuples().collect()
}

fn missing(group: Group<Option<i64>>, wanted: Tally) -> usize {
    wanted
        .into_iter()
        .map(|(times, value)| (times as usize).saturating_sub(group.count(value)))
        .sum()
}

fn can_hold_exactly(group: Group<Option<i64>>, wanted: Tally) -> bool {
    wanted.iter().all(|&(times, value)| group.count(value) as i64 <= times)
        && missing(group, wanted) <= group.empty_cells()
}

fn hold_exactly(model: &mut Model, group: Group<Int>, wanted: Tally) {
    for (times, value) in wanted {
        model.require(occurrences(group.cells, value).equals(times));
    }
}

fn count_circles(model: &mut Model, group: Group<Int>) {
    let shares = group.values().map(|value| holds(model, group.cells, value) * value).collect_vec();
    for (value, share) in group.values().zip(&shares) {
        model.require(occurrences(group.cells, value).equals(share.clone()));
    }
    // This follows from the rest, but a solver is slow to see it.
    model.require(Sum::of(shares).equals(group.cells.len() as i64));
}

fn find_square(rule: &mut Rule) -> Result<()> {
    let corner = rule.cells.iter().min().copied().unwrap_or_default();
    let square =
        iproduct!(0..2, 0..2).filter_map(|step| rule.board.step(corner, step)).collect_vec();
    let is_named = rule.cells.len() == 1 || rule.cells.iter().ordered().eq(&square);
    rule.needs(
        square.len() == 4 && is_named,
        "a 2x2 square of cells, or the top left one of them",
    )?;
    (rule.cells, rule.groups) = (square.clone(), vec![square]);
    rule.needs_numbers("values", rule.geometry().values())
}

fn draw_quad(drawing: &mut Drawing, group: Group<Point>) {
    let (x, y) = (group.cells[0].0 + 0.5, group.cells[0].1 + 0.5);
    bulb(drawing, Outline::Circle((x, y), 0.28), Pen::new(Colour::INK, 0.025));
    let lines = group.rule.numbers.chunks(2).map(|pair| pair.iter().join(" ")).collect_vec();
    let top = y - 0.1 * (lines.len() - 1) as f32;
    for (line, index) in lines.iter().zip(0u16..) {
        drawing.write(Text::new(line, (x, top + 0.2 * f32::from(index)), 0.2).centred());
    }
}
