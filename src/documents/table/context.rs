//! What helps a reader to find an answer's rows in the table, and has no bearing on the answer.

use super::columns::Columns;
use super::grid::Record;
use super::layout::Layout;
use crate::base::text::{joined, printable};

/// Characters of a cell that are kept.
const SHOWN: usize = 40;

/// A row's number, date, and customer or description. What is missing, or is the row's name, is empty.
pub(crate) type Particulars = [String; 3];

#[derive(Clone, Debug, Default)]
pub(crate) struct Context {
    /// A sentence that names the columns in use.
    pub(crate) columns: Option<String>,
    pub(super) rows: Vec<Particulars>,
    /// The whole heading of each row's group.
    pub(super) headings: Vec<Option<String>>,
}

impl Context {
    /// Fit for a terminal.
    pub(crate) fn particulars(&self, row: usize) -> Particulars {
        self.rows.get(row).cloned().unwrap_or_default()
    }

    pub(super) fn add(&mut self, record: &Record, layout: &Layout, heading: Option<&str>) {
        let party = layout.customer.or(layout.description.filter(|_| heading.is_none()));
        let mut particulars = Particulars::default();
        for (index, column) in [layout.number, layout.date, party].into_iter().enumerate() {
            let Some(column) = column.filter(|&c| Some(c) != layout.name && c != layout.value)
            else {
                continue;
            };
            particulars[index] = match self.rows.last() {
                Some(above) if record.covered.contains(&column) => above[index].clone(),
                _ => record.text(column).map(shortened).unwrap_or_default(),
            };
        }
        if let (None, Some(heading)) = (party, heading) {
            particulars[2] = shortened(heading);
        }
        self.rows.push(particulars);
        self.headings.push(heading.map(str::to_owned));
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text.trim()),
    }
}

/// `None` for a table of one column, or of just names and values.
pub(super) fn summary(columns: &Columns, layout: &Layout) -> Option<String> {
    if columns.numeric.len() == 1 && columns.textual.len() <= 1 && layout.sign.is_none() {
        return None;
    }
    let uses = [
        (Some(layout.value), if layout.debit.is_some() { "Money in" } else { "Values" }),
        (layout.debit, "money out"),
        (layout.taxes.first().copied(), "the tax on them"),
        (layout.sign.map(|sign| sign.column), "signs"),
        (layout.stock, "stocks"),
        (layout.name, "names"),
    ];
    let part = |(column, content): (Option<usize>, &str)| {
        Some(format!("{content} from {}", columns.describe(column?)))
    };
    Some(joined(uses.into_iter().filter_map(part), "and") + ".")
}
