//! How boards are written.

use itertools::Itertools;

use super::{Queens, Square, answers, check};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::style::{Styler, Tone};
use crate::base::text::{counted, grouped};
use crate::kit::family::{Notation, ParsedAnswer};

/// A wider board would wrap on a terminal, so its columns are listed instead.
pub(super) const WIDEST_DRAWN: usize = 32;

impl Notation for Queens {
    fn title(&self) -> String {
        let extras = [
            (self.placed.len(), format!("{} placed", self.placed.len())),
            (self.blocked.len(), counted(self.blocked.len(), "blocked square")),
            (self.excluded_diagonals(), counted(self.excluded_diagonals(), "excluded diagonal")),
            (usize::from(self.is_up_to_symmetry), "up to symmetry".into()),
        ];
        let extras = extras.into_iter().filter(|extra| extra.0 > 0).map(|extra| extra.1);
        std::iter::once(counted(self.size, "queen")).chain(extras).join(", ")
    }

    fn variable_name(&self, index: usize) -> String {
        format!("column of row {}", index + 1)
    }

    fn write_classic(&self, solution: &[u32], out: &mut String) {
        for &queen in solution {
            let square = |column| if column == queen { " Q" } else { "  " };
            out.extend((1..=self.size as u32).map(square));
            out.push('\n');
        }
        out.push('\n');
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let differs = |row: usize| other.is_some_and(|other| other[row] != solution[row]);
        if self.size > WIDEST_DRAWN {
            return list_columns(solution, differs, styler);
        }
        let has_queen = |(row, column): Square| solution[row] as usize == column + 1;
        self.draw_board(has_queen, |square| has_queen(square) && differs(square.0), styler)
    }

    fn why_none(&self) -> Option<String> {
        check::first_violation(self, self.placed.iter().copied(), Language::English)
            .map(|it| it.sentence)
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        answers::read_answers(self, text)
    }

    fn check_classic_size(&self) -> Result<()> {
        if self.size > limits::DRAWN_QUEENS {
            bail!(
                "⟨format⟩ classic writes every square, for up to {} rows; use ⟨format⟩ line",
                grouped(limits::DRAWN_QUEENS)
            );
        }
        Ok(())
    }
}

impl Queens {
    /// A board with numbered rows and columns. Marked squares are put in brackets.
    pub(super) fn draw_board(
        &self,
        has_queen: impl Fn(Square) -> bool,
        is_marked: impl Fn(Square) -> bool,
        styler: Styler,
    ) -> String {
        let square = |square| match (is_marked(square), has_queen(square)) {
            (true, true) => styler.apply(Tone::Marked, "[Q]"),
            (true, false) if self.is_closed(square) => styler.apply(Tone::Marked, "[x]"),
            (true, false) => styler.apply(Tone::Marked, "[·]"),
            (_, true) if self.placed.contains(&square) => styler.apply(Tone::Strong, " Q "),
            (_, true) => styler.apply(Tone::Good, " Q "),
            _ => styler.apply(Tone::Faint, if self.is_closed(square) { " x " } else { " · " }),
        };
        self.draw_squares(square, styler)
    }

    /// `square` gives three characters for each.
    pub(super) fn draw_squares(&self, square: impl Fn(Square) -> String, styler: Styler) -> String {
        let rule = "───".repeat(self.size);
        let numbers = (1..=self.size).map(|column| format!("{column:>2}")).join(" ");
        let mut text = format!("    {}\n   ┌{rule}┐\n", styler.apply(Tone::Faint, numbers));
        for row in 0..self.size {
            let squares = (0..self.size).map(|column| square((row, column))).join("");
            let number = styler.apply(Tone::Faint, format_args!("{:>2}", row + 1));
            text += &format!("{number} │{squares}│\n");
        }
        text + &format!("   └{rule}┘\n")
    }
}

fn list_columns(solution: &[u32], differs: impl Fn(usize) -> bool, styler: Styler) -> String {
    const PER_LINE: usize = 10;
    let width = solution.len().to_string().len();
    let mut text = String::from("The column of each row's queen:\n");
    for (line, columns) in solution.chunks(PER_LINE).enumerate() {
        let first = line * PER_LINE;
        let cell = |(row, column): (usize, &u32)| match differs(row) {
            true => styler.apply(Tone::Marked, format_args!("[{column:>width$}]")),
            false => format!(" {column:>width$} "),
        };
        let label = styler.apply(Tone::Faint, format_args!("  from row {:>width$}:", first + 1));
        text += &format!("{label}{}\n", (first..).zip(columns).map(cell).join("").trim_end());
    }
    text
}
