//! The techniques, in the order in which they are tried.

use std::ops::RangeInclusive;

use super::chains::alternating;
use super::chains::forcing::{self, Strength};
use super::locked_candidates::Kind::{Claiming, Pointing};
use super::pencil_marks::PencilMarks;
use super::step::Step;
use super::{
    aligned_exclusion, bug, fish, locked_candidates, singles, subsets, unique_loops, wings,
};

/// Finds its easiest step, given that the techniques before it found none.
type Technique = fn(&PencilMarks) -> Option<Step>;

/// Each technique, with the range of difficulties that its steps can have, in tenths of a point.
pub(super) const TECHNIQUES: &[(RangeInclusive<u8>, Technique)] = &[
    (10..=10, singles::last_cell),
    (12..=12, singles::hidden_in_box),
    (15..=15, singles::hidden_in_line),
    (17..=17, |marks| locked_candidates::direct(marks, Pointing)),
    (19..=19, |marks| locked_candidates::direct(marks, Claiming)),
    (20..=20, |marks| subsets::direct(marks, 2)),
    (23..=23, singles::naked),
    (25..=25, |marks| subsets::direct(marks, 3)),
    (26..=26, |marks| Some(locked_candidates::find(marks, Pointing)?.step)),
    (28..=28, |marks| Some(locked_candidates::find(marks, Claiming)?.step)),
    (30..=30, |marks| Some(subsets::naked(marks, 2)?.step)),
    (32..=32, |marks| Some(fish::find(marks, 2)?.step)),
    (34..=34, |marks| Some(subsets::hidden(marks, 2)?.step)),
    (36..=36, |marks| Some(subsets::naked(marks, 3)?.step)),
    (38..=38, |marks| Some(fish::find(marks, 3)?.step)),
    (40..=40, |marks| Some(subsets::hidden(marks, 3)?.step)),
    (42..=42, wings::xy),
    (44..=44, wings::xyz),
    (45..=53, unique_loops::find),
    (50..=50, |marks| Some(subsets::naked(marks, 4)?.step)),
    (52..=52, |marks| Some(fish::find(marks, 4)?.step)),
    (54..=54, |marks| Some(subsets::hidden(marks, 4)?.step)),
    (56..=61, bug::find),
    (62..=62, aligned_exclusion::pair),
    (65..=u8::MAX, alternating::find),
    (75..=75, aligned_exclusion::triple),
    (75..=u8::MAX, |marks| forcing::find(marks, Strength::Nishio)),
    (80..=u8::MAX, |marks| forcing::find(marks, Strength::Static)),
    (85..=u8::MAX, |marks| forcing::find(marks, Strength::Dynamic)),
    (90..=u8::MAX, |marks| forcing::find(marks, Strength::Patterns)),
];
