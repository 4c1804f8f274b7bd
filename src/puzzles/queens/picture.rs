//! A chessboard as shapes. The unit is a square.

use itertools::iproduct;

use super::{Queens, Square};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::limits;
use crate::base::text::{cell_name, grouped};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::kit::family::{
    Choice, EntryPlace, Input, Layer, Outcome, Picture, Pictured, Puzzle, View, read_entries,
};

const LIGHT: Colour = Colour(0xf7, 0xee, 0xdc);
const DARK: Colour = Colour(0xd3, 0xb4, 0x8a);
const CROSS: Pen = Pen::new(Colour(0x8c, 0x2b, 0x21), 0.07).round();
/// On a larger board a square is too small for a crown, or to be told from its neighbours.
const LARGEST_CHEQUERED: usize = 100;

impl Pictured for Queens {
    fn picture(&self, solution: Option<&[u32]>, language: Language) -> Result<Picture> {
        if self.size > limits::PICTURED_QUEENS {
            bail!("a picture shows a board of up to {} rows", grouped(limits::PICTURED_QUEENS));
        }
        let mut board = self.picture_board();
        let squares = iproduct!(0..self.size, 0..self.size);
        let closed: Vec<Square> = squares.filter(|&square| self.is_closed(square)).collect();
        closed.iter().for_each(|&square| draw_cross(square, CROSS, &mut board));
        self.placed.iter().for_each(|&square| self.draw_queen(square, true, &mut board));
        let queens = solution.into_iter().flatten().map(|&column| column as usize - 1).enumerate();
        for square in queens.filter(|square| !self.placed.contains(square)) {
            self.draw_queen(square, false, &mut board);
        }
        let rules = tr!(
            language,
            "Put a queen in every row, so that no two queens are in the same column or on the same diagonal."
        );
        let crosses = (!closed.is_empty()).then(|| tr!(language, "No queen may stand on a cross."));
        let rules = language.paragraph([rules].into_iter().chain(crosses));
        Ok(Picture::new(tr!(language, "Queens"), rules, vec![self.with_numbers(board)]))
    }

    fn candidates_picture(&self, candidates: &[Vec<u32>], language: Language) -> Result<Picture> {
        let (possible, blocked): (Vec<Square>, Vec<Square>) = iproduct!(0..self.size, 0..self.size)
            .partition(|&square| super::candidates::is_candidate(candidates, square));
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

    fn view(&self, entries: &str, language: Language) -> Result<View> {
        let (entries, mut picture) = (read_entries(self, entries)?, self.picture(None, language)?);
        if self.size > LARGEST_CHEQUERED {
            return Ok(View::fixed(picture));
        }
        let (side, drawing) = (self.size as f32, &mut picture.parts[0]);
        let (margin, mut board) = (drawing.size().0 - side, Drawing::new(side, side, 1.0..=1.0));
        for entry in &entries {
            match (entry.variable, entry.value as usize - 1) {
                square if entry.is_equal => self.draw_queen(square, false, &mut board),
                square => draw_cross(square, Pen::new(Colour::ANSWER, 0.04).round(), &mut board),
            }
        }
        drawing.place(board, (margin, 0.0), 1.0);
        let place = |square: Square| EntryPlace {
            name: cell_name(square.0, square.1),
            variable: Some(square.0),
            spots: vec![self.spot(square)],
            layer: 0,
            corner: (margin + corner(square).0, corner(square).1),
            size: (1.0, 1.0),
            choices: if self.is_closed(square) || self.placed.contains(&square) { 0 } else { 2 },
        };
        Ok(View {
            picture,
            places: iproduct!(0..self.size, 0..self.size).map(place).collect(),
            grid: Some(crate::kit::geometry::Size::square(self.size)),
            clues: self.all_clues(),
            layers: vec![Layer {
                choices: vec![
                    Choice::new(tr!(language, "filled"), ""),
                    Choice::new(tr!(language, "crossed out"), "=x"),
                ],
                input: Input::Tap,
            }],
            outcome: Outcome::of_entries(self, self, &entries, language),
        })
    }

    fn example(&self) -> Option<Box<dyn Puzzle>> {
        Some(Box::new(Self { size: 4, placed: [(0, 1)].into(), ..Self::default() }))
    }
}

fn draw_cross(square: Square, pen: Pen, board: &mut Drawing) {
    let (x, y) = corner(square);
    board.line((x + 0.3, y + 0.3), (x + 0.7, y + 0.7), pen);
    board.line((x + 0.7, y + 0.3), (x + 0.3, y + 0.7), pen);
}

fn corner((row, column): Square) -> Point {
    (column as f32, row as f32)
}

impl Queens {
    fn picture_board(&self) -> Drawing {
        let size = self.size as f32;
        let mut board = Drawing::new(size, size, 1.0..=1.0);
        let whole = Outline::Rectangle((0.0, 0.0), (size, size));
        board.fill(whole.clone(), LIGHT);
        if self.size <= LARGEST_CHEQUERED {
            let squares = iproduct!(0..self.size, 0..self.size);
            for square in squares.filter(|(row, column)| (row + column) % 2 == 1) {
                board.fill(Outline::Rectangle(corner(square), (1.0, 1.0)), DARK);
            }
        }
        board.stroke(whole, Pen::new(Colour::INK, size.max(8.0) / 180.0));
        board
    }

    /// A given queen is black, and one of the answer is white, so that they differ without colour too.
    fn draw_queen(&self, square: Square, is_given: bool, board: &mut Drawing) {
        let (x, y) = corner(square);
        let (body, edge) =
            if is_given { (Colour::INK, Colour::INK) } else { (Colour::PAPER, Colour::ANSWER) };
        if self.size > LARGEST_CHEQUERED {
            return board.fill(Outline::Circle((x + 0.5, y + 0.5), self.size as f32 / 250.0), edge);
        }
        let tips = [(0.16, 0.33), (0.32, 0.22), (0.5, 0.18), (0.68, 0.22), (0.84, 0.33)];
        let dips = [(0.33, 0.54), (0.44, 0.5), (0.56, 0.5), (0.67, 0.54), (0.72, 0.72)];
        let crown = tips.into_iter().zip(dips).flat_map(<[Point; 2]>::from).chain([(0.28, 0.72)]);
        let base = vec![(0.28, 0.72), (0.72, 0.72), (0.76, 0.84), (0.24, 0.84)];
        let mut queen = Drawing::new(1.0, 1.0, 1.0..=1.0);
        for outline in [Outline::Polygon(crown.collect()), Outline::Polygon(base)] {
            queen.fill(outline.clone(), body);
            queen.stroke(outline, Pen::new(edge, 0.045).round());
        }
        tips.into_iter().for_each(|tip| queen.fill(Outline::Circle(tip, 0.06), edge));
        board.place(queen, (x, y), 1.0);
    }

    /// Numbers the rows and columns as the `line` format does: all, or about twenty of them.
    fn with_numbers(&self, board: Drawing) -> Drawing {
        let size = self.size as f32;
        let step =
            [1, 2, 5, 10, 20, 50].into_iter().find(|step| self.size / step <= 24).unwrap_or(100);
        let height = (size / 44.0).max(0.32);
        let margin = height * (0.64 * self.size.to_string().len() as f32 + 0.6);
        let whole = margin + size;
        let least = (20.0 * whole).clamp(150.0, 480.0) / whole;
        let mut drawing = Drawing::new(whole, size + 1.6 * height, least..=least * 2.6);
        drawing.place(board, (margin, 0.0), 1.0);
        for number in (step..=self.size).step_by(step) {
            let middle = number as f32 - 0.5;
            let text = |at| Text::new(&number.to_string(), at, height).coloured(Colour::FAINT);
            drawing.write(text((margin - 0.5 * height, middle)).flush_right());
            drawing.write(text((margin + middle, size + height)).centred());
        }
        drawing
    }
}
