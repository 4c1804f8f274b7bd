//! Rules by which cells repeat the values of other cells.

use itertools::Itertools;

use super::contents::occurrences;
use super::drawing::{GREY, corner_text, path, shade};
use super::pairs::relate;
use super::{Group, Kind, Look, REGION, Rule, Scope, USUAL, sieves};
use crate::base::error::Result;
use crate::kit::drawing::Colour;
use crate::solver::model::{Int, Model};

pub(crate) const PALINDROME: Kind = Kind {
    keyword: "palindrome",
    iss_name: Some("Palindrome"),
    prepare: |rule| {
        let pairs = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
        rule.groups = pairs.map(|(&a, &b)| vec![a, b]).collect();
        Ok(())
    },
    demand: "A grey line reads the same from both ends.",
    allows: |group| group.filled().all_equal(),
    frozen: |model, group| relate(model, group, |a, b| a == b),
    sieved: Some(|model, group| sieves::steps(model, group, |a, b| a == b)),
    look: Look::Line(|drawing, group| path(drawing, group, GREY, 0.2)),
    ..USUAL
};

pub(crate) const CLONE: Kind = Kind {
    keyword: "clone",
    iss_name: None,
    scope: Scope::Parts,
    prepare: |rule| {
        needs_like_parts(rule)?;
        let twins = |index| rule.cells[index..].iter().copied().step_by(rule.parts[0]).collect();
        rule.groups = (0..rule.parts[0]).map(twins).collect();
        Ok(())
    },
    demand: "Shaded areas with the same label hold the same digits in the same places.",
    look: Look::Area(|drawing, group| {
        shade(drawing, group.cells, Colour(0xe2, 0xdd, 0xd0));
        let label = group.rule.board.name(group.places[0]);
        group.parts().iter().for_each(|part| corner_text(drawing, &label, part[0]));
    }),
    ..PALINDROME
};

pub(crate) const SAME_VALUES: Kind = Kind {
    keyword: "same-values",
    scope: Scope::Parts,
    prepare: |rule| needs_like_parts(rule),
    demand: "The parts of a `same-values` rule hold the same digits, in any order.",
    allows: can_match,
    frozen: match_counts,
    ..USUAL
};

/// This says something only where there are more values than a house has cells.
pub(crate) const SAME_VALUE_HOUSES: Kind = Kind {
    keyword: "same-value-houses",
    iss_name: Some("RegionSameValues"),
    scope: Scope::Grid,
    prepare: |rule| find_largest_houses(rule, &[]),
    settle: Some(find_largest_houses),
    demand: "The longest rows, columns, boxes and regions all hold the same digits.",
    look: Look::Stated,
    ..SAME_VALUES
};

fn needs_like_parts(rule: &Rule) -> Result<()> {
    rule.needs(
        rule.parts.len() > 1 && rule.parts.iter().all_equal(),
        "two or more lists of cells of one length, with `/` between them",
    )
}

fn find_largest_houses(rule: &mut Rule, others: &[Rule]) -> Result<()> {
    let geometry = rule.geometry();
    rule.needs(!geometry.is_raw(), "a grid that is not raw")?;
    let regions = others.iter().filter(|other| *other.kind == REGION).map(|region| &region.cells);
    let houses =
        geometry.houses().iter().chain(regions).unique().max_set_by_key(|house| house.len());
    rule.parts = houses.iter().map(|house| house.len()).collect();
    let cells = houses.into_iter().flatten().copied().collect();
    rule.groups = Vec::from_iter((rule.parts[0] < geometry.size()).then_some(cells));
    Ok(())
}

/// Each part must find room for every value as often as any other part has it.
fn can_match(group: Group<Option<i64>>) -> bool {
    let parts = group.parts();
    let most = |value| {
        parts.iter().map(|part| part.iter().filter(|&&cell| cell == Some(value)).count()).max()
    };
    group.values().filter_map(most).sum::<usize>() <= parts[0].len()
}

fn match_counts(model: &mut Model, group: Group<Int>) {
    let parts = group.parts();
    if parts[0].len() == 1 {
        return relate(model, group, |a, b| a == b);
    }
    for (part, value) in parts[1..].iter().cartesian_product(group.values()) {
        model.require(occurrences(part, value).equals(occurrences(parts[0], value)));
    }
}
