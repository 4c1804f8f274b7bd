//! A scene in the characters of a terminal.
//!
//! `generate` writes a puzzle's picture above its line, and a reader passes over a picture only if it is
//! the one that is drawn here. So the picture of a released genre's unsolved puzzle must not change.

mod canvas;
mod cells;
mod labels;
mod ruling;
mod table;
mod walls;

use super::{Ruling, Scene, Spot};
use crate::base::style::Styler;
use canvas::Canvas;

impl Scene {
    /// With its line ends.
    pub(crate) fn terminal(&self, styler: Styler) -> String {
        if matches!(self.ruling, Ruling::Blocks(_) | Ruling::Walls | Ruling::Chequered) {
            return table::draw(self, styler);
        }
        let mut canvas = Canvas::new(self);
        canvas.rule();
        self.size.cells().for_each(|cell| canvas.write_cell(cell));
        canvas.draw_lines(self.size, Spot::Edge);
        canvas.draw_lines(self.size.corners(), Spot::Side);
        self.items.iter().for_each(|item| canvas.write_beside(item));
        if self.is_sheet {
            self.marked.iter().for_each(|&spot| canvas.bracket(spot));
            canvas.number_lines();
        }
        canvas.write_tray();
        canvas.write_bars();
        canvas.into_text(styler)
    }
}
