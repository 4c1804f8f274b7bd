//! The squares that hold a queen in some solution.

use super::notation::WIDEST_DRAWN;
use super::{Queens, Square};
use crate::base::style::{Styler, Tone};
use crate::kit::family::Candidates;

pub(super) fn is_candidate(candidates: &[Vec<u32>], (row, column): Square) -> bool {
    candidates[row].binary_search(&(column as u32 + 1)).is_ok()
}

impl Candidates for Queens {
    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        if self.size > WIDEST_DRAWN {
            return self.list_candidates(candidates, 0, styler);
        }
        let square = |square: Square| match is_candidate(candidates, square) {
            true if self.placed.contains(&square) => styler.apply(Tone::Strong, " Q "),
            true if candidates[square.0].len() == 1 => styler.apply(Tone::Good, " Q "),
            true => " ? ".into(),
            false => styler.apply(Tone::Faint, if self.is_closed(square) { " x " } else { " · " }),
        };
        self.draw_squares(square, styler) + "Q is a queen in every solution, and ? in some.\n"
    }
}
