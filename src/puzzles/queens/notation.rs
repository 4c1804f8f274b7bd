//! How boards are written.

use itertools::Itertools;

use super::{Queens, answers, check};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::style::{Styler, Tone};
use crate::base::text::{counted, grouped};
use crate::kit::family::{Notation, ParsedAnswer, Scenic};
use crate::kit::scene::WIDEST_CHESSBOARD;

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
        if self.size > WIDEST_CHESSBOARD {
            return list_columns(solution, differs, styler);
        }
        self.draw_solution(solution, other, styler)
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
