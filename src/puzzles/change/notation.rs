//! How selections are written.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, to_value};

use super::{Change, Decimal, answers, items};
use crate::base::style::{Styler, Tone};
use crate::base::text::{aligned, counted, printable};
use crate::kit::family::notation::write_numbers;
use crate::kit::family::{Notation, ParsedAnswer};

/// The columns of a selection: the name, three particulars, the count, the value, the amount and a mark.
const RIGHT_ALIGNED: [bool; 8] = [false, false, false, false, true, true, true, false];

/// A long name has a line to itself, so that the other rows are not padded to its width.
fn is_long(name: &str) -> bool {
    name.chars().nth(60).is_some()
}

#[derive(Serialize)]
struct Details<'a> {
    rows: Vec<RowDetails<'a>>,
    items: String,
    total: String,
}

#[derive(Serialize)]
struct RowDetails<'a> {
    row: usize,
    line: usize,
    name: Option<&'a str>,
    value: String,
    count: String,
}

impl Notation for Change {
    fn title(&self) -> String {
        let question = &self.question;
        let (fewest, most) = (question.items.start(), question.items.end());
        let parts = [
            Some(format!("{} from {}", question.target, counted(self.rows.len(), "row"))),
            question.tolerance.map(|tolerance| format!("within {tolerance}")),
            (*most < u64::MAX).then(|| {
                if fewest == most {
                    counted(most, "item")
                } else {
                    format!("{fewest} to {most} items")
                }
            }),
            question.is_closest.then(|| "closest".into()),
            question.is_fewest.then(|| "fewest items".into()),
            question.pools_equal_values.then(|| "equal values pooled".into()),
        ];
        parts.into_iter().flatten().join(", ")
    }

    fn variable_name(&self, index: usize) -> String {
        format!(
            "count of {}",
            self.pools[index]
                .rows
                .iter()
                .sorted()
                .map(|&row| format!("row {}", row + 1))
                .join(" and ")
        )
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        write_numbers(&self.by_row(solution), out);
    }

    fn subject(&self, index: usize) -> String {
        self.pool_name(index)
    }

    fn write_classic(&self, solution: &[u32], out: &mut String) {
        out.push_str("Result:\n");
        for (row, count) in
            self.rows.iter().zip(self.by_row(solution)).filter(|(_, count)| *count > 0)
        {
            out.push_str(&format!("{count}:{}\n", row.value));
        }
        out.push('\n');
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let (counts, others) = (self.by_row(solution), other.map(|other| self.by_row(other)));
        let used = (0..counts.len()).filter(|&row| counts[row] > 0).collect_vec();
        let differs = |row: usize| others.as_ref().is_some_and(|others| others[row] != counts[row]);
        let shows_counts = counts.iter().any(|&count| count > 1);
        let cells = |&row: &usize| {
            let value = self.units_of(row);
            let product = if shows_counts {
                [format!("{} ×", counts[row]), self.amount(value).to_string()]
            } else {
                Default::default()
            };
            let amount = self.amount(value * i128::from(counts[row])).to_string();
            let name = Some(self.row_name(row)).filter(|name| !is_long(name)).unwrap_or_default();
            [
                [name].as_slice(),
                &self.context.particulars(row),
                &product,
                &[amount, if differs(row) { "*" } else { "" }.into()],
            ]
            .concat()
        };
        let total = self.total(solution);
        let label = format!("Total of {}", counted(items(solution), "item"));
        let mut last = vec![String::new(); RIGHT_ALIGNED.len()];
        (last[0], last[RIGHT_ALIGNED.len() - 2]) = (label, self.amount(total).to_string());
        let mut lines =
            aligned(&used.iter().map(cells).chain([last]).collect_vec(), &RIGHT_ALIGNED);
        let last = lines.pop().unwrap_or_default();
        let rows = used.iter().zip(lines).map(|(&row, line)| {
            let name = self.row_name(row);
            let line = if is_long(&name) { format!("  {name}\n{line}") } else { line };
            styler.apply(if differs(row) { Tone::Marked } else { Tone::Plain }, line) + "\n"
        });
        let miss =
            if total == self.target { String::new() } else { format!("  ({})", self.miss(total)) };
        let rule = "─".repeat(unicode_width::UnicodeWidthStr::width(last.trim_start()));
        format!(
            "{}  {rule}\n{}{miss}\n",
            rows.collect::<String>(),
            styler.apply(Tone::Strong, last)
        )
    }

    fn details(&self, solution: &[u32]) -> Option<Value> {
        let used = (1..).zip(&self.rows).zip(self.by_row(solution)).filter(|(_, count)| *count > 0);
        let rows = used.map(|((number, row), count)| RowDetails {
            row: number,
            line: row.line,
            name: row.name.as_deref(),
            value: row.value.to_string(),
            count: count.to_string(),
        });
        let total = self.amount(self.total(solution)).to_string();
        to_value(Details { rows: rows.collect(), items: items(solution).to_string(), total }).ok()
    }

    fn why_none(&self) -> Option<String> {
        let all = self.pools.iter().map(|pool| pool.value * i128::from(pool.stock));
        let (least, most): (i128, i128) =
            (all.clone().filter(|&all| all < 0).sum(), all.filter(|&all| all > 0).sum());
        if self.target - self.tolerance > most {
            Some(format!("the most that the table can reach is {}", self.amount(most)))
        } else if self.target + self.tolerance < least {
            Some(format!("no total of this table is below {}", self.amount(least)))
        } else {
            (!self.question.is_closest).then(|| "⟨closest⟩ finds the nearest totals".into())
        }
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        answers::read_answers(self, text)
    }
}

impl Change {
    /// A row's name, fit for a terminal, or else its number.
    pub(super) fn row_name(&self, row: usize) -> String {
        self.rows[row].name.as_deref().map_or_else(|| format!("row {}", row + 1), printable)
    }

    /// `0.25 over the target`.
    pub(super) fn miss(&self, total: i128) -> String {
        let side = if total > self.target { "over" } else { "under" };
        format!("{} {side} the target", self.amount((total - self.target).abs()))
    }

    pub(super) fn units_of(&self, row: usize) -> i128 {
        let Decimal { units, scale } = self.rows[row].value;
        if units == 0 { 0 } else { units * 10i128.pow(self.scale - scale) }
    }
}
