//! The techniques, in the order in which they are tried.

use std::ops::RangeInclusive;

use super::board::Board;
use super::chains::alternating;
use super::chains::forcing::{self, Strength};
use super::locked_candidates::Kind::{Claiming, Pointing};
use super::step::Step;
use super::{
    aligned_exclusion, bug, fish, locked_candidates, singles, subsets, unique_loops, wings,
};

/// Finds its easiest step, given that the techniques before it found none.
type Technique = fn(&Board) -> Option<Step>;

/// Each technique, with the range of difficulties that its steps can have, in tenths of a point.
pub(super) const TECHNIQUES: &[(RangeInclusive<u8>, Technique)] = &[
    (10..=10, singles::last_cell),
    (12..=12, singles::hidden_in_box),
    (15..=15, singles::hidden_in_line),
    (17..=17, |board| locked_candidates::direct(board, Pointing)),
    (19..=19, |board| locked_candidates::direct(board, Claiming)),
    (20..=20, |board| subsets::direct(board, 2)),
    (23..=23, singles::naked),
    (25..=25, |board| subsets::direct(board, 3)),
    (26..=26, |board| Some(locked_candidates::find(board, Pointing)?.step)),
    (28..=28, |board| Some(locked_candidates::find(board, Claiming)?.step)),
    (30..=30, |board| Some(subsets::naked(board, 2)?.step)),
    (32..=32, |board| Some(fish::find(board, 2)?.step)),
    (34..=34, |board| Some(subsets::hidden(board, 2)?.step)),
    (36..=36, |board| Some(subsets::naked(board, 3)?.step)),
    (38..=38, |board| Some(fish::find(board, 3)?.step)),
    (40..=40, |board| Some(subsets::hidden(board, 3)?.step)),
    (42..=42, wings::xy),
    (44..=44, wings::xyz),
    (45..=53, unique_loops::find),
    (50..=50, |board| Some(subsets::naked(board, 4)?.step)),
    (52..=52, |board| Some(fish::find(board, 4)?.step)),
    (54..=54, |board| Some(subsets::hidden(board, 4)?.step)),
    (56..=61, bug::find),
    (62..=62, aligned_exclusion::pair),
    (65..=u8::MAX, alternating::find),
    (75..=75, aligned_exclusion::triple),
    (75..=u8::MAX, |board| forcing::find(board, Strength::Nishio)),
    (80..=u8::MAX, |board| forcing::find(board, Strength::Static)),
    (85..=u8::MAX, |board| forcing::find(board, Strength::Dynamic)),
    (90..=u8::MAX, |board| forcing::find(board, Strength::Patterns)),
];
