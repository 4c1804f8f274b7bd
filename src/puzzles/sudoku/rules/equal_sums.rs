//! Rules that cut their cells into parts with one sum.

use itertools::Itertools;

use super::drawing::{numbered_path, path};
use super::{CHAOS, Group, Kind, Look, REGION, Rule, Scope, USUAL};
use crate::base::error::Result;
use crate::base::ordering::Order;
use crate::kit::drawing::{Colour, Outline};
use crate::solver::model::{Automaton, Constraint, Int, Model, Sum};

/// The automaton of a loop has the square of its sum as states.
const GREATEST_LINE_SUM: i64 = 60;
const SUM_LINE_COLOUR: Colour = Colour(0xc9, 0xc0, 0xa8);

pub(crate) const EQUAL_SUMS: Kind = Kind {
    keyword: "equal-sums",
    iss_name: Some("EqualSum"),
    scope: Scope::Parts,
    demand: "The parts of an `equal-sums` rule all have the same sum.",
    allows: can_be_equal,
    frozen: equate,
    ..USUAL
};

pub(crate) const REGION_SUM: Kind = Kind {
    keyword: "region-sum-line",
    iss_name: Some("RegionSumLine"),
    scope: Scope::List(1),
    prepare: |rule| cut_at_borders(rule, &[]),
    settle: Some(cut_at_borders),
    demand: "The borders of boxes or regions cut a blue line into parts with the same sum.",
    look: Look::Line(|drawing, group| path(drawing, group, Colour(0x9c, 0xcc, 0xf5), 0.2)),
    ..EQUAL_SUMS
};

pub(crate) const ZIPPER: Kind = Kind {
    keyword: "zipper",
    iss_name: Some("Zipper"),
    scope: Scope::List(2),
    prepare: |rule| {
        let (cells, last) = (&rule.cells, rule.cells.len() - 1);
        let mirrored = |index: usize| [index, last - index].into_iter().dedup().map(|at| cells[at]);
        let parts = (0..=last / 2).map(|index| mirrored(index).collect_vec()).collect_vec();
        rule.parts = parts.iter().map(Vec::len).collect();
        rule.groups = vec![parts.concat()];
        Ok(())
    },
    demand: "Digits equally far from the middle of a lavender line have one sum, which is the middle digit if there is one.",
    look: Look::Line(|drawing, group| {
        const LAVENDER: Colour = Colour(0xc4, 0xc2, 0xf5);
        let [a, b] = [0, 1].map(|odd| group.cells[(group.cells.len() - odd) / 2]);
        path(drawing, group, LAVENDER, 0.2);
        drawing.fill(Outline::Circle((a.0.midpoint(b.0), a.1.midpoint(b.1)), 0.24), LAVENDER);
    }),
    ..EQUAL_SUMS
};

pub(crate) const SUM_LINE: Kind = Kind {
    keyword: "sum-line",
    iss_name: Some("SumLine"),
    scope: Scope::List(1),
    numbers: 1..=1,
    prepare: |rule| rule.needs_numbers("a sum", 1..=GREATEST_LINE_SUM),
    demand: "A brown line can be cut into parts that each add up to its number.",
    allows: |group| group.when_full(|group| can_be_cut(group, 0)),
    frozen: |model, group| require_cuts(model, group, 1),
    look: Look::Line(|drawing, group| numbered_path(drawing, group, SUM_LINE_COLOUR, 0)),
    ..USUAL
};

/// A sum line whose last cell is followed by its first.
pub(crate) const SUM_LOOP: Kind = Kind {
    keyword: "sum-loop",
    iss_name: None,
    allows: |group| group.when_full(|group| (0..group.cells.len()).any(|at| can_be_cut(group, at))),
    frozen: |model, group| require_cuts(model, group, group.clue()),
    look: Look::Line(|drawing, group| {
        let cells = &[group.cells, &group.cells[..1]].concat();
        numbered_path(drawing, Group { cells, ..group }, SUM_LINE_COLOUR, 0)
    }),
    ..SUM_LINE
};

fn cut_at_borders(rule: &mut Rule, others: &[Rule]) -> Result<()> {
    rule.needs(others.iter().all(|other| *other.kind != CHAOS), "regions that are known")?;
    let regions = others.iter().filter(|other| *other.kind == REGION).map(|region| &region.cells);
    let areas = match rule.geometry().boxes() {
        [] => regions.collect_vec(),
        boxes => boxes.iter().collect(),
    };
    let area = |cell| areas.iter().position(|area| area.contains(cell));
    rule.parts = rule.cells.iter().map(area).dedup_with_count().map(|run| run.0).collect();
    Ok(())
}

fn can_be_equal(group: Group<Option<i64>>) -> bool {
    let reach = |part: &[Option<i64>]| group.reach(part.iter().map(|&cell| (1, cell))).into_inner();
    let (least, most): (Vec<i64>, Vec<i64>) = group.parts().into_iter().map(reach).unzip();
    least.iter().max() <= most.iter().min()
}

/// The shortest part says most about the sum, so each other one is compared with it.
fn equate(model: &mut Model, group: Group<Int>) {
    let mut parts = group.parts();
    parts.order_by_key(|part| part.len());
    for part in &parts[1..] {
        model.require(Sum::of(part.iter().copied()).equals(Sum::of(parts[0].iter().copied())));
    }
}

/// Whether the running total from the cell at `start` meets every multiple of the sum, and ends on one.
fn can_be_cut(group: Group<i64>, start: usize) -> bool {
    let turned = group.cells.iter().cycle().skip(start).take(group.cells.len());
    let mut totals = vec![0];
    turned.for_each(|value| totals.push(totals[totals.len() - 1] + value));
    let (total, sum) = (totals[totals.len() - 1], group.clue());
    total > 0 && total % sum == 0 && (1..total / sum).all(|part| totals.contains(&(part * sum)))
}

/// The line starts with one of the totals below `carried` left over from its own end.
fn require_cuts(model: &mut Model, group: Group<Int>, carried: i64) {
    let sum = group.clue();
    let automaton = Automaton::from_steps(
        (0..carried).map(|start| (start, start, false)),
        group.values(),
        |&(start, total, has_part), value| {
            let total = total + value;
            (total <= sum).then_some((start, total % sum, has_part || total == sum))
        },
        |&(start, total, has_part)| has_part && total == start,
    );
    model.require(Constraint::accepted_by(group.cells.iter().copied(), &automaton));
}
