//! The keys that each stand for one kind of rule. Reading and writing both go by this table.

use std::collections::BTreeSet;

use crate::base::error::Result;
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::rules::*;

pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) kind: &'static Kind,
    pub(super) shape: Shape,
}

/// What a key holds. All but `Flag` are lists of objects, each of which may also have a `value`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Flag,
    Cell,
    Cells,
    /// Paths, each of which is a rule.
    Lines,
    /// A cell beside the grid.
    Outside,
}

const fn key(name: &'static str, kind: &'static Kind, shape: Shape) -> Key {
    Key { name, kind, shape }
}

pub(super) const KEYS: &[Key] = &[
    key("diagonal+", &RISING, Shape::Flag),
    key("diagonal-", &FALLING, Shape::Flag),
    key("antiknight", &ANTI_KNIGHT, Shape::Flag),
    key("antiking", &ANTI_KING, Shape::Flag),
    key("odd", &ODD, Shape::Cell),
    key("even", &EVEN, Shape::Cell),
    key("minimum", &MINIMUM, Shape::Cell),
    key("maximum", &MAXIMUM, Shape::Cell),
    key("killercage", &CAGE, Shape::Cells),
    key("extraregion", &REGION, Shape::Cells),
    key("difference", &WHITE_DOT, Shape::Cells),
    key("ratio", &BLACK_DOT, Shape::Cells),
    key("rowindexer", &ROW_INDEX, Shape::Cells),
    key("columnindexer", &COLUMN_INDEX, Shape::Cells),
    key("boxindexer", &BOX_INDEX, Shape::Cells),
    key("thermometer", &THERMO, Shape::Lines),
    key("slowthermometer", &SLOW_THERMO, Shape::Lines),
    key("palindrome", &PALINDROME, Shape::Lines),
    key("betweenline", &BETWEEN, Shape::Lines),
    key("lockout", &LOCKOUT, Shape::Lines),
    key("renban", &RENBAN, Shape::Lines),
    key("nabner", &NABNER, Shape::Lines),
    key("whispers", &WHISPER, Shape::Lines),
    key("regionsumline", &REGION_SUM, Shape::Lines),
    key("entropicline", &ENTROPIC, Shape::Lines),
    key("modularline", &MODULAR, Shape::Lines),
    key("doublearrow", &DOUBLE_ARROW, Shape::Lines),
    key("zipperline", &ZIPPER, Shape::Lines),
    key("sandwichsum", &SANDWICH, Shape::Outside),
    key("xsum", &X_SUM, Shape::Outside),
    key("skyscraper", &SKYSCRAPER, Shape::Outside),
];

/// What the format takes a rule's number to be when its entry has no `value`.
pub(super) fn implied_number(kind: &Kind, geometry: Geometry) -> Option<i64> {
    match kind {
        _ if *kind == LOCKOUT => Some(geometry.size() as i64 / 2),
        _ => usual_number(kind, geometry),
    }
}

/// What a rule's number is here when it states none.
pub(super) fn usual_number(kind: &Kind, geometry: Geometry) -> Option<i64> {
    let usual = [
        (&WHITE_DOT, 1),
        (&BLACK_DOT, 2),
        (&MODULAR, 3),
        (&LOCKOUT, USUAL_LOCKOUT),
        (&WHISPER, usual_gap(geometry)),
    ];
    usual.into_iter().find(|found| found.0 == kind).map(|found| found.1)
}

pub(super) fn number_of(rule: &Rule) -> Option<i64> {
    rule.number().or(usual_number(rule.kind, rule.geometry()))
}

/// The ratios that the negative constraint forbids: those of the black dots among `rules`, or else 2.
pub(super) fn ratios_in_use(rules: &[Rule]) -> Vec<i64> {
    let dots = rules.iter().filter(|rule| *rule.kind == BLACK_DOT);
    let ratios = BTreeSet::from_iter(dots.filter_map(number_of));
    if ratios.is_empty() { vec![2] } else { Vec::from_iter(ratios) }
}

/// A cage labelled `DR5`: its digits differ, and their sum has that digital root.
pub(super) fn digital_root_cage(root: i64, cells: &[usize], geometry: Geometry) -> Result<Rule> {
    let (board, greatest) = (geometry.into(), geometry.values().rev().take(cells.len()).sum());
    let sums = (root..=root.max(greatest)).step_by(9);
    let branches = sums.map(|sum| Ok(vec![Rule::on(&CAGE, [sum], cells.to_vec(), &board)?]));
    Rule::any_of(branches.collect::<Result<_>>()?, &board)
}
