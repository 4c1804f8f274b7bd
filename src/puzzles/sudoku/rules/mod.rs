//! The rules of variant Sudoku. A new one is a [`Kind`] in the file of its relatives, and an entry in [`KINDS`].
//!
//! A reader makes each [`Rule`] with [`Rule::on`] or [`Rule::of`], and adds them all with
//! [`Sudoku::add_rules`](super::Sudoku::add_rules).

mod alternatives;
mod arrow;
mod between;
mod cage;
mod chaos;
mod chess;
mod classes;
mod connected;
mod contents;
mod copies;
mod diagonal;
mod doppelganger;
mod dots;
mod drawing;
mod equal_sums;
mod extremes;
mod flatmates;
mod frozen;
mod group;
mod indexing;
mod kind;
mod negative;
mod pairs;
mod parity;
mod pattern;
mod rank;
mod region;
mod renban;
mod rule;
mod sandwich;
mod side;
mod sieves;
mod skyscraper;
mod sums;
mod tally;
#[cfg(test)]
pub(super) mod tests;
mod thermo;
mod told;
mod whisper;
mod written;

use super::Geometry;
use super::board::{Board, Layer};
pub(super) use drawing::{corner_text, outline_of, outside_point};
use group::Group;
pub(super) use kind::{Kind, Look, Scope};
use kind::{MANY, USUAL};
pub(super) use pairs::is_connected;
pub(super) use rule::{Arguments, Rule};
pub(super) use side::Side;
pub(super) use tally::RuleTally;
pub(super) use {
    alternatives::*, arrow::*, between::*, cage::*, chaos::*, chess::*, classes::*, connected::*,
    contents::*, copies::*, diagonal::*, doppelganger::*, dots::*, equal_sums::*, extremes::*,
    flatmates::*, indexing::*, negative::*, parity::*, pattern::*, rank::*, region::*, renban::*,
    sandwich::*, skyscraper::*, sums::*, thermo::*, whisper::*,
};

/// In the order in which they are drawn: later ones cover earlier ones.
pub(super) const KINDS: &[&Kind] = &[
    &WINDOKU,
    &CLONE,
    &ROW_INDEX,
    &COLUMN_INDEX,
    &BOX_INDEX,
    &MINIMUM,
    &MAXIMUM,
    &DIAGONAL,
    &RISING,
    &FALLING,
    &DISJOINT_GROUPS,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &ANTI_TAXICAB,
    &NON_CONSECUTIVE,
    &STRICT_KROPKI,
    &STRICT_WHITE_DOTS,
    &STRICT_BLACK_DOTS,
    &STRICT_XV,
    &GLOBAL_ENTROPY,
    &GLOBAL_MOD,
    &DUTCH_FLATMATES,
    &SAME_VALUE_HOUSES,
    &NO_RANK_TIES,
    &DOPPELGANGER,
    &CHAOS,
    &ODD,
    &EVEN,
    &THERMO,
    &SLOW_THERMO,
    &WHISPER,
    &RENBAN,
    &NABNER,
    &PALINDROME,
    &REGION_SUM,
    &ZIPPER,
    &MODULAR,
    &ENTROPIC,
    &SUM_LINE,
    &SUM_LOOP,
    &LUNCHBOX,
    &BETWEEN,
    &LOCKOUT,
    &DOUBLE_ARROW,
    &PILL_ARROW,
    &ARROW,
    &COUNTING_CIRCLES,
    &REGION,
    &CAGE,
    &RELLIK_CAGE,
    &EQUALITY_CAGE,
    &LOOK_AND_SAY,
    &WHITE_DOT,
    &BLACK_DOT,
    &X,
    &V,
    &GREATER_THAN,
    &QUAD,
    &LITTLE_KILLER,
    &SANDWICH,
    &X_SUM,
    &SKYSCRAPER,
    &HIDDEN_SKYSCRAPER,
    &NUMBERED_ROOM,
    &RANK,
    &SHARED_RANK,
    &SUM,
    &EQUAL_SUMS,
    &SAME_VALUES,
    &CONTAINS,
    &CONTAINS_EXACTLY,
    &COUNT_DISTINCT,
    &VALUE_INDEX,
    &CONNECTED,
    &CONNECTED_AREA,
    &CHAOS_ARROW,
    &CHAOS_COUNT,
    &RELATION,
    &PAIRWISE,
    &REGEX,
    &AUTOMATON,
    &ONE_OF,
    &ANY_OF,
];
