//! The squares that hold a queen in some solution.

use itertools::iproduct;

use super::notation::WIDEST_DRAWN;
use super::{Queens, Square};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::base::style::{Styler, Tone};
use crate::kit::family::{Candidates, Picture, Pictured};

fn is_candidate(candidates: &[Vec<u32>], (row, column): Square) -> bool {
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

    fn candidates_picture(&self, candidates: &[Vec<u32>], language: Language) -> Result<Picture> {
        let (possible, blocked): (Vec<Square>, Vec<Square>) = iproduct!(0..self.size, 0..self.size)
            .partition(|&square| is_candidate(candidates, square));
        let placed = possible.into_iter().filter(|&(row, _)| candidates[row].len() == 1).collect();
        let board = Self {
            size: self.size,
            placed,
            blocked: blocked.into_iter().collect(),
            ..Self::default()
        };
        let mut picture = board.picture(None, language)?;
        picture
            .notes
            .push(tr!(language, "Every solution has these queens, and none has one on a cross."));
        Ok(picture)
    }
}
