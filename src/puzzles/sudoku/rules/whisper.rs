//! A whisper line: neighbours on it are far apart in value.

use super::drawing::numbered_path;
use super::pairs::relate;
use super::{Geometry, Group, Kind, Look, Rule, USUAL, frozen, sieves};
use crate::base::language::{Language, message, tr};
use crate::base::limits;
use crate::kit::deduction::{Domain, Insight, Remark, only};
use crate::kit::drawing::Colour;

pub(crate) const WHISPER: Kind = Kind {
    keyword: "whisper",
    iss_name: Some("Whisper"),
    numbers: 0..=1,
    prepare: |rule| rule.needs_numbers("a difference", 0..=limits::SUDOKU_RULE_NUMBER),
    demand: "Neighbours on a green line differ by at least half the highest digit, or by the line's number.",
    clause: Some(message!("neighbours on {place} differ by at least {number}")),
    usual_number: Some(usual_gap),
    insight: high_and_low,
    allows: |group| group.each_step(|a, b| (a - b).abs() >= gap(group)),
    frozen: |model, group| frozen::whisper(model, group, gap(group)),
    tuned: Some(|model, group| relate(model, group, |a, b| (a - b).abs() >= gap(group))),
    sieved: Some(|model, group| {
        let gap = gap(group);
        sieves::steps(model, group, move |a, b| (a - b).abs() >= gap)
    }),
    look: Look::Line(|drawing, group| {
        numbered_path(drawing, group, Colour(0xa4, 0xe0, 0xa8), usual_gap(group.geometry()))
    }),
    ..USUAL
};

/// The difference of a whisper that states none.
pub(crate) fn usual_gap(geometry: Geometry) -> i64 {
    geometry.size().div_ceil(2) as i64
}

fn gap<T: Copy>(group: Group<T>) -> i64 {
    group.number_or(usual_gap(group.geometry()))
}

/// Where no digit has partners both above and below it, the line goes up and down by turns.
fn high_and_low(rule: &Rule, place: &str, language: Language) -> Insight<'static> {
    let (geometry, size) = (rule.geometry(), rule.geometry().size() as u32);
    let gap = rule.number().unwrap_or(usual_gap(geometry)) as u32;
    if 2 * gap < size || gap >= size {
        return Insight::None;
    }
    let sides = [1..=size - gap, 1 + gap..=size];
    let [low, high] = sides.clone().map(|side| {
        let [first, last] = [*side.start(), *side.end()].map(|digit| geometry.value(digit));
        if first == last { first.to_string() } else { format!("{first}–{last}") }
    });
    let clause =
        tr!(language, "{place} is low ({low}) and high ({high}) by turns", place, low, high);
    let [low, high] = sides.map(|side| side.map(only).sum::<Domain>());
    let classes = move |digits: Domain| [low, high, !(low | high)].map(|it| digits & it != 0);
    Insight::Step(Box::new(move |before, after| {
        let is_sorted = |(&was, &is): (&Domain, &Domain)| classes(was) != classes(is);
        let remark = Remark { technique: "high and low", clause: clause.clone() };
        before.iter().zip(after).any(is_sorted).then_some(remark)
    }))
}
