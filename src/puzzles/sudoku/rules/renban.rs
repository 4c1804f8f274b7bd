//! A renban line, which holds a run of consecutive digits, and its opposite.

use itertools::Itertools;

use super::drawing::path;
use super::pairs::relate_all;
use super::{Kind, Look, Scope, USUAL, frozen, sieves};
use crate::base::language::message;
use crate::kit::deduction::Insight;
use crate::kit::drawing::Colour;

pub(crate) const RENBAN: Kind = Kind {
    keyword: "renban",
    iss_name: Some("Renban"),
    scope: Scope::Set,
    demand: "A purple line holds consecutive digits, in any order.",
    clause: Some(message!("{place} holds consecutive digits, in any order")),
    insight: |_, _, _| Insight::Combinations { may_repeat: false },
    allows: |group| {
        let (least, most) = group.filled().minmax().into_option().unwrap_or_default();
        group.has_no_repeat() && ((most - least) as usize) < group.cells.len()
    },
    frozen: frozen::renban,
    propagated: Some(|model, group| {
        frozen::all_different(model, group);
        let span = group.cells.len() as i128 - 1;
        for [&a, &b] in group.cells.iter().array_combinations() {
            model.require((a - b).within(-span..=span));
        }
    }),
    look: Look::Line(|drawing, group| path(drawing, group, Colour(0xdd, 0xbb, 0xee), 0.2)),
    ..USUAL
};

pub(crate) const NABNER: Kind = Kind {
    keyword: "nabner",
    scope: Scope::Set,
    demand: "No two digits on a yellow line are equal or consecutive.",
    allows: |group| group.filled().sorted().tuple_windows().all(|(a, b)| b > a + 1),
    frozen: |model, group| relate_all(model, group, |a, b| a.abs_diff(b) > 1),
    propagated: Some(|model, group| {
        frozen::all_different(model, group);
        relate_all(model, group, |a, b| a.abs_diff(b) > 1);
    }),
    sieved: Some(|model, group| {
        frozen::all_different(model, group);
        for pair in group.cells.iter().copied().array_combinations() {
            sieves::pair(model, pair, |a, b| a.abs_diff(b) > 1);
        }
    }),
    look: Look::Line(|drawing, group| path(drawing, group, Colour(0xf2, 0xde, 0x84), 0.2)),
    ..USUAL
};
