//! How boards are written.

use itertools::Itertools;

use super::{Queens, Square, answers, check};
use crate::family::{Notation, ParsedAnswer};
use crate::style::{Styler, Tone};
use crate::text::counted;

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
            out.extend(
                (1..=self.size as u32).map(|column| if column == queen { " Q" } else { "  " }),
            );
            out.push('\n');
        }
        out.push('\n');
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let differs = |row: usize| other.is_some_and(|other| other[row] != solution[row]);
        if self.size > WIDEST_DRAWN {
            return list_columns(solution, differs, styler);
        }
        let square = |(row, column): Square| match solution[row] as usize == column + 1 {
            true if differs(row) => styler.apply(Tone::Marked, "[Q]"),
            true if self.placed.contains(&(row, column)) => styler.apply(Tone::Strong, " Q "),
            true => styler.apply(Tone::Good, " Q "),
            false => {
                styler.apply(Tone::Faint, if self.is_closed((row, column)) { " x " } else { " · " })
            }
        };
        self.draw_board(styler, square)
    }

    fn why_none(&self) -> Option<String> {
        check::first_breach(self, self.placed.iter().copied())
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        answers::read_answers(self, text)
    }
}

impl Queens {
    /// A numbered board of whatever `square` gives, three characters wide.
    pub(super) fn draw_board(&self, styler: Styler, square: impl Fn(Square) -> String) -> String {
        let rule = "───".repeat(self.size);
        let numbers = (1..=self.size).map(|column| format!("{column:>2}")).join(" ");
        let mut text = format!("    {}\n   ┌{rule}┐\n", styler.apply(Tone::Faint, numbers));
        for row in 0..self.size {
            let squares = (0..self.size).map(|column| square((row, column))).join("");
            text += &format!(
                "{} │{squares}│\n",
                styler.apply(Tone::Faint, format_args!("{:>2}", row + 1))
            );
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
