//! How a puzzle is written so that it can be read back. Pencil marks are never generated.

use itertools::Itertools;

use super::Sudoku;
use super::notation::push_classic_cells;
use crate::paint::{Paint, Tone};
use crate::puzzles::{Notation, Posed};

impl Sudoku {
    fn written(&self, cell: usize, blank: &str) -> String {
        self.clue(cell).map_or(blank.into(), |digit| digit.to_string())
    }

    /// The cells of a 9x9 as characters.
    fn symbols(&self, blank: u8) -> Option<[u8; 81]> {
        let candidates: &[u32; 81] = self.candidates.as_slice().try_into().ok()?;
        Some(candidates.map(|set| {
            if set & set.wrapping_sub(1) == 0 { b'1' + set.trailing_zeros() as u8 } else { blank }
        }))
    }
}

impl Posed for Sudoku {
    fn pose_line(&self, out: &mut String) {
        if let Some(symbols) = self.symbols(b'.') {
            return out.push_str(str::from_utf8(&symbols).unwrap_or_default());
        }
        let separator = if self.geometry.size() > 9 { " " } else { "" };
        out.push_str(
            &(0..self.geometry.cells()).map(|cell| self.written(cell, ".")).join(separator),
        );
    }

    fn pose_classic(&self, out: &mut String) {
        if let Some(symbols) = self.symbols(b'$') {
            return push_classic_cells(&symbols, symbols.contains(&b'$'), out);
        }
        if let Some(grid) =
            (0..self.geometry.cells()).map(|cell| self.clue(cell)).collect::<Option<Vec<_>>>()
        {
            return self.write_classic(&grid, out);
        }
        for row in &self.geometry.houses()[..self.geometry.size()] {
            out.extend(row.iter().map(|&cell| format!(" {}", self.written(cell, "$"))));
            out.push('\n');
        }
        out.push('\n');
    }

    fn pose_text(&self, paint: Paint) -> String {
        self.draw_grid(paint, |cell| {
            (
                self.written(cell, "·"),
                if self.clue(cell).is_some() { Tone::Strong } else { Tone::Faint },
            )
        })
    }
}
