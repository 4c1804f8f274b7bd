//! Chaos construction: the solver finds the regions too. The extra variables `CC` hold each cell's region.
//! Regions take the values in the order in which they are first met, so that each layout is one solution.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::connected::edges;
use super::{Geometry, Group, Kind, Layer, Look, Rule, Scope, USUAL, is_connected};
use crate::base::error::Result;
use crate::solver::model::{Automaton, Bool, Constraint, Int, Model, Sum};

pub(crate) const REGION_LABELS: &str = "CC";

/// Its number, if it has one, is that of the cells in a region.
pub(crate) const CHAOS: Kind = Kind {
    keyword: "chaos-construction",
    scope: Scope::Grid,
    numbers: 0..=1,
    layers: Some(|geometry| vec![Layer::new(REGION_LABELS, geometry.cells(), geometry.columns())]),
    prepare: prepare_regions,
    demand: "Divide the grid into connected regions of equal size, in which no digit repeats.",
    allows: can_be_regions,
    frozen: construct,
    look: Look::Stated,
    ..USUAL
};

/// The counting cell, and then arms of region labels, which all start with the same one.
/// Without arms, it looks four ways. With the number 1, the count leaves out the start.
pub(crate) const CHAOS_ARROW: Kind = Kind {
    keyword: "chaos-arrow",
    scope: Scope::Parts,
    numbers: 0..=1,
    prepare: |rule| {
        prepare_counted(rule, |rule, own| {
            [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|step| rule.board.ray(own, step)).into()
        })?;
        let starts = rule.cut(&rule.cells).into_iter().skip(1).map(|arm| arm[0]).collect_vec();
        rule.needs(starts.iter().all_equal(), "arms that all start in the same cell")
    },
    demand: "A `chaos-arrow` cell counts the cells of its region that it sees along its arms, up to the region's border.",
    allows: |group| {
        group.when_full(|group| {
            let run = |arm: &&[i64]| arm[1..].iter().take_while(|&&label| label == arm[0]).count();
            group.parts()[1..].iter().map(run).sum::<usize>() as i64 + 1 == counted(group)
        })
    },
    frozen: |model, group| {
        let mut seen = Sum::from(1);
        for arm in &group.parts()[1..] {
            let mut run: Option<Bool> = None;
            for step in arm.windows(2) {
                let same = same_region(model, group, step[0], step[1]);
                seen = seen + *run.insert(run.map_or(same, |run| model.condition(run & same)));
            }
        }
        model.require(seen.equals(group.cells[0] + group.number_or(0)));
    },
    ..USUAL
};

/// The counting cell, and then region labels. Without them, it looks at the 3x3 square around it.
pub(crate) const CHAOS_COUNT: Kind = Kind {
    keyword: "chaos-count",
    prepare: |rule| {
        prepare_counted(rule, |rule, own| {
            let steps = iproduct!([0, -1, 1], [0, -1, 1]);
            vec![steps.filter_map(|step| rule.board.step(own, step)).collect()]
        })?;
        rule.needs(rule.parts.len() == 2, "one list of cells after its `/`")
    },
    demand: "A `chaos-count` cell counts its listed cells that are in the same region as the first of them.",
    allows: |group| {
        group.when_full(|group| {
            let labels = &group.cells[1..];
            labels.iter().filter(|&&label| label == labels[0]).count() as i64 == counted(group)
        })
    },
    frozen: |model, group| {
        let first = group.cells[1];
        let same = group.cells[2..].iter().map(|&label| same_region(model, group, first, label));
        let count = Sum::of(same) + 1;
        model.require(count.equals(group.cells[0] + group.number_or(0)));
    },
    ..CHAOS_ARROW
};

fn labels(rule: &Rule) -> Result<Range<usize>> {
    let labels = rule.board.layer_named(REGION_LABELS).unwrap_or_default();
    rule.needs(labels.len() == rule.geometry().cells(), "the rule `chaos-construction`")?;
    Ok(labels)
}

fn region_size(rule: &Rule) -> usize {
    rule.number().map_or(rule.geometry().longer_side(), |size| size as usize)
}

fn prepare_regions(rule: &mut Rule) -> Result<()> {
    let geometry = rule.geometry();
    rule.needs(!geometry.is_raw(), "a grid that is not raw")?;
    rule.needs_numbers("a region's size", 2..=geometry.size() as i64)?;
    let size = region_size(rule);
    rule.needs(
        geometry.cells().is_multiple_of(size) && geometry.cells() / size <= geometry.size(),
        "regions that fill the grid, and no more of them than there are values",
    )?;
    rule.groups = vec![(0..geometry.cells()).chain(labels(rule)?).collect()];
    Ok(())
}

/// `usual` gives the lists of labels for a rule that names only its counting cell.
fn prepare_counted(rule: &mut Rule, usual: fn(&Rule, usize) -> Vec<Vec<usize>>) -> Result<()> {
    let (labels, counter) = (labels(rule)?, rule.cells[0]);
    rule.needs_numbers("an offset", 0..=1)?;
    rule.numbers.retain(|&offset| offset != 0);
    if rule.cells.len() == 1 && counter < labels.len() {
        for part in usual(rule, labels.start + counter) {
            rule.parts.push(part.len());
            rule.cells.extend(part);
        }
        rule.groups = vec![rule.cells.clone()];
    }
    let rest = &rule.cells[1..];
    rule.needs(
        rule.parts[0] == 1 && !rest.is_empty() && rest.iter().all(|cell| labels.contains(cell)),
        "its counting cell, and after each `/` only regions of cells, such as CC1",
    )
}

fn counted(group: Group<i64>) -> i64 {
    group.cells[0] + group.number_or(0)
}

fn same_region(model: &mut Model, group: Group<Int>, a: Int, b: Int) -> Bool {
    let same = model.variable(0..=1).is(1);
    for label in group.values() {
        model.require(Constraint::any([!a.is(label), !b.is(label), same]));
        model.require(Constraint::any([!a.is(label), b.is(label), !same]));
        model.require(Constraint::any([a.is(label), !b.is(label), !same]));
    }
    same
}

fn can_be_regions(group: Group<Option<i64>>) -> bool {
    let (geometry, size) = (group.geometry(), region_size(group.rule));
    let (digits, labels) = group.cells.split_at(geometry.cells());
    let met = labels.iter().map_while(|&label| label).unique();
    let can_be_region = |(label, index): (i64, usize)| {
        let cells = labels.iter().positions(|&other| other == Some(label)).collect_vec();
        cells.len() <= if index < geometry.cells() / size { size } else { 0 }
            && cells.iter().filter_map(|&cell| digits[cell]).all_unique()
            && (cells.len() < size || is_connected(&cells, geometry))
    };
    met.zip(group.values()).all(|(label, due)| label == due)
        && group.values().zip(0..).all(can_be_region)
}

fn construct(model: &mut Model, group: Group<Int>) {
    let (geometry, size) = (group.geometry(), region_size(group.rule));
    let (digits, labels) = group.cells.split_at(geometry.cells());
    let used = group.lowest()..=group.lowest() + (geometry.cells() / size) as i64 - 1;
    let in_order = Automaton::from_steps(
        [group.lowest() - 1],
        used.clone(),
        |&highest, label| (label <= highest + 1).then_some(highest.max(label)),
        |highest| highest == used.end(),
    );
    model.require(Constraint::accepted_by(labels.iter().copied(), &in_order));
    let sizes = used.clone().map(|label| (label, size..=size));
    model.require(Constraint::regions(labels.iter().copied(), edges(&group.rule.board, 0), sizes));
    for lines in lines(geometry) {
        for value in group.values() {
            // Each line has a helper for the region in which it holds this value. No two are the same.
            let mut homes = Vec::new();
            for (line, absent) in lines.iter().zip(used.end() + 1..) {
                let absent = (line.len() < geometry.size()).then_some(absent);
                let home = model.variable_among(used.clone().chain(absent));
                for (&cell, label) in iproduct!(line, used.clone()) {
                    let (elsewhere, own) = (!digits[cell].is(value), labels[cell].is(label));
                    model.require(Constraint::any([elsewhere, !own, home.is(label)]));
                    model.require(Constraint::any([elsewhere, own, !home.is(label)]));
                }
                homes.push(home);
            }
            model.require(Constraint::all_different(homes));
        }
    }
}

/// The rows, and the columns. Either would do, but a solver does better with both.
fn lines(geometry: Geometry) -> [&'static [Vec<usize>]; 2] {
    let (rows, rest) = geometry.houses().split_at(geometry.rows());
    [rows, &rest[..geometry.columns()]]
}
