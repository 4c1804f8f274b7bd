//! A table of rows, or of a selection, as shapes. The unit is the size of the type.

use itertools::Itertools;

use super::{Change, CoinQuestion, Decimal, Question, Row, items};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Text, wrap};
use crate::kit::family::{Picture, Pictured, Puzzle, View};
use crate::solver::search::Solution;

pub(super) const LINE_HEIGHT: f32 = 1.7;
const PADDING: f32 = 0.6;
/// Longer names go on in the next line.
const NAME_WIDTH: f32 = 24.0;
const LEAST_WIDTH: f32 = 18.0;
/// As many as a page holds.
const LINES_A_PART: usize = 34;

/// A name, and the columns to its right.
type Cells = (String, Vec<String>);

impl Pictured for Change {
    fn picture(&self, solution: Option<&[u32]>, language: Language) -> Result<Picture> {
        if let Some(currency) = self.currency {
            return Ok(self.coin_picture(currency, solution, language));
        }
        let miss =
            solution.map(|solution| self.total(solution) - self.target).filter(|&it| it != 0);
        let note = miss.map(|miss| match self.amount(miss.abs()) {
            amount if miss > 0 => tr!(language, "This is {amount} over the target.", amount),
            amount => tr!(language, "This is {amount} under the target.", amount),
        });
        let table =
            solution.map_or_else(|| self.offer(language), |it| self.selection(it, language));
        Ok(Picture {
            notes: note.into_iter().collect(),
            answer_room: Some((tr!(language, "Answer:"), 1)),
            ..Picture::new(tr!(language, "Find the total"), self.rules(language), table.draw())
        })
    }

    fn view(&self, entries: &str, language: Language) -> Result<View> {
        let picture = self.picture(None, language)?;
        let has_a_line_a_row = self.offer(language).lines().len() == self.rows.len();
        match self.currency.is_none() && has_a_line_a_row && picture.parts.len() == 1 {
            true => super::view::view(self, picture, entries, language),
            false => Ok(View::fixed(picture)),
        }
    }

    fn picture_of_all(&self, solutions: &[Solution], language: Language) -> Option<Picture> {
        let currency = self.currency.filter(|_| !self.question.is_fewest)?;
        Some(self.ways_picture(currency, solutions, language))
    }

    fn example(&self) -> Option<Box<dyn Puzzle>> {
        let Some(currency) = self.currency else {
            let row = |(line, units)| Row {
                name: None,
                value: Decimal { units, scale: 0 },
                stock: 1,
                line,
            };
            let question = Question::exactly(Decimal { units: 9, scale: 0 });
            return Some(Box::new(
                Self::new((1..).zip([2, 4, 7]).map(row).collect(), question).ok()?,
            ));
        };
        let coins = currency.coins().last_chunk::<2>()?;
        let asked = if self.question.is_fewest { CoinQuestion::Fewest } else { CoinQuestion::Ways };
        Some(Box::new(currency.problem(coins, 2 * coins[0] + coins[1], asked).ok()?))
    }
}

impl Change {
    fn rules(&self, language: Language) -> String {
        let question = &self.question;
        let (fewest, most) = (question.items.start(), question.items.end());
        let aim = match (question.is_closest, question.tolerance) {
            (false, None) => tr!(language, "Choose items whose total is exactly the target."),
            (false, Some(tolerance)) => {
                tr!(
                    language,
                    "Choose items whose total is within {tolerance} of the target.",
                    tolerance
                )
            }
            (true, None) => {
                tr!(language, "Choose items whose total is as near the target as can be.")
            }
            (true, Some(tolerance)) => tr!(
                language,
                "Choose items whose total is as near the target as can be, and within {tolerance}.",
                tolerance
            ),
        };
        let sentences = [
            Some(aim),
            self.has_stocks().then(|| tr!(language, "Take no more of a row than its stock.")),
            (*most < u64::MAX)
                .then(|| tr!(language, "Take from {fewest} to {most} items.", fewest, most)),
            question.is_fewest.then(|| tr!(language, "Take as few items as can be.")),
        ];
        language.paragraph(sentences.into_iter().flatten())
    }

    fn item_name(&self, row: usize, language: Language) -> String {
        if self.rows[row].name.is_some() { self.row_name(row) } else { language.row(row) }
    }

    fn has_stocks(&self) -> bool {
        self.rows.iter().any(|row| row.stock != 1)
    }

    fn offer(&self, language: Language) -> Table {
        let skipped = usize::from(!self.has_stocks());
        let cells = |name: String, columns: [String; 2]| (name, columns[skipped..].to_vec());
        let row = |(index, row): (usize, &Row)| {
            cells(
                self.item_name(index, language),
                [row.stock.to_string(), self.amount(self.units_of(index)).to_string()],
            )
        };
        Table {
            head: cells(tr!(language, "Item"), [tr!(language, "Stock"), tr!(language, "Amount")]),
            rows: self.rows.iter().enumerate().map(row).collect(),
            foot: cells(
                tr!(language, "Target"),
                [String::new(), self.amount(self.target).to_string()],
            ),
        }
    }

    fn selection(&self, solution: &[u32], language: Language) -> Table {
        let counts = self.by_row(solution);
        let skipped = if counts.iter().any(|&count| count > 1) { 0 } else { 2 };
        let cells = |name: String, columns: [String; 3]| (name, columns[skipped..].to_vec());
        let amount = |units: i128| self.amount(units).to_string();
        let row = |(row, &count): (usize, &u32)| {
            let value = self.units_of(row);
            cells(
                self.item_name(row, language),
                [count.to_string(), amount(value), amount(value * i128::from(count))],
            )
        };
        Table {
            head: cells(
                tr!(language, "Item"),
                [tr!(language, "Count"), tr!(language, "Each"), tr!(language, "Amount")],
            ),
            rows: counts.iter().enumerate().filter(|(_, count)| **count > 0).map(row).collect(),
            foot: cells(
                tr!(
                    language,
                    "Total of {items}",
                    items = language.counted(items(solution), "item")
                ),
                [String::new(), String::new(), amount(self.total(solution))],
            ),
        }
    }
}

struct Table {
    head: Cells,
    rows: Vec<Cells>,
    foot: Cells,
}

impl Table {
    /// Every part repeats the head, and the last has the foot.
    fn draw(&self) -> Vec<Drawing> {
        let all = || self.rows.iter().chain([&self.head, &self.foot]);
        let bold_width = |text: &str| Text::new(text, (0.0, 0.0), 1.0).bold().width();
        let widths = (0..self.head.1.len())
            .map(|column| all().map(|cells| bold_width(&cells.1[column]) + 1.5).fold(0.0, f32::max))
            .collect_vec();
        let names = all().map(|cells| bold_width(&cells.0)).fold(0.0, f32::max).min(NAME_WIDTH);
        let width = (names + widths.iter().sum::<f32>() + 2.0 * PADDING).max(LEAST_WIDTH);
        let write = |drawing: &mut Drawing,
                     line: usize,
                     (name, columns): &Cells,
                     style: fn(Text) -> Text| {
            let (mut right, y) = (width - PADDING, (line as f32 + 0.5) * LINE_HEIGHT);
            drawing.write(style(Text::new(name, (PADDING, y), 1.0)));
            for (column, width) in columns.iter().zip(&widths).rev() {
                drawing.write(style(Text::new(column, (right, y), 1.0).flush_right()));
                right -= width;
            }
        };
        let lines = self.lines();
        let parts = lines.chunks(LINES_A_PART).enumerate().map(|(part, rows)| {
            let is_last = (part + 1) * LINES_A_PART >= lines.len();
            let top = |line: usize| line as f32 * LINE_HEIGHT;
            let end = rows.len() + 1;
            let mut drawing = Drawing::new(width, top(end + usize::from(is_last)), 10.0..=12.0);
            write(&mut drawing, 0, &self.head, |text| text.coloured(Colour::FAINT));
            for (line, (is_shaded, cells)) in (1..).zip(rows) {
                if *is_shaded {
                    drawing.fill(
                        Outline::Rectangle((0.0, top(line)), (width, LINE_HEIGHT)),
                        Colour::SHADE,
                    );
                }
                write(&mut drawing, line, cells, |text| text);
            }
            for line in [1, end] {
                drawing.line((0.0, top(line)), (width, top(line)), Pen::new(Colour::INK, 0.07));
            }
            if is_last {
                write(&mut drawing, end, &self.foot, Text::bold);
            }
            drawing
        });
        parts.collect()
    }

    /// The rows with their long names broken, and whether each line is shaded.
    fn lines(&self) -> Vec<(bool, Cells)> {
        let mut lines = Vec::new();
        for (index, (name, columns)) in self.rows.iter().enumerate() {
            let names = wrap(name, NAME_WIDTH, false).into_iter().pad_using(1, |_| String::new());
            let mut columns = columns.clone();
            lines.extend(names.map(|name| (index % 2 == 1, (name, std::mem::take(&mut columns)))));
        }
        lines
    }
}
