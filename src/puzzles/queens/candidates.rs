//! The squares that hold a queen in some solution.

use super::Queens;
use crate::base::style::Styler;
use crate::kit::family::{Candidates, Scenic, Shown};
use crate::kit::scene::WIDEST_CHESSBOARD;

impl Candidates for Queens {
    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        if self.size > WIDEST_CHESSBOARD {
            return self.list_candidates(candidates, 0, styler);
        }
        let board = self.scene(Shown::Candidates(candidates)).terminal(styler);
        board + "Q is a queen in every solution, and ? in some.\n"
    }
}
