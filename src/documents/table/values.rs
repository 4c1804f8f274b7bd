//! The signed value of each record, or the reason why it has none.

use std::collections::HashSet;

use itertools::Itertools;

use super::Decimal;
use super::amount::{Amount, is_amount};
use super::dates::is_date;
use super::grid::Record;
use super::invoices::{Invoice, invoice_of};
use super::layout::{Book, Layout};
use super::line_notes::{LineNote, LineNotes};
use super::numbers::{number, without_float_noise};
use super::options::{Mark, TableOptions};
use super::words::{is_balance, is_closing_balance, is_opening_balance, is_total};
use crate::base::error::{Error, Result};

pub(super) struct Values<'a> {
    layout: &'a Layout<'a>,
    options: &'a TableOptions,
    /// The decimal marks of the values and of the debits.
    marks: [Mark; 2],
    /// Some banks write money out with a minus, and others without.
    are_debits_negative: bool,
    /// On a statement that marks only its credits, the other amounts are money out.
    are_unmarked_debits: bool,
    invoices: HashSet<Invoice<'a>>,
    /// Among the rows so far: the first line whose amount has neither `Dr` nor `Cr`, and which of those occur.
    unmarked_line: Option<usize>,
    has_dr: bool,
    has_cr: bool,
}

impl<'a> Values<'a> {
    pub(super) fn new(layout: &'a Layout, marks: [Mark; 2], options: &'a TableOptions) -> Self {
        let debits = layout.body.iter().filter_map(|record| record.estimate(layout.debit?));
        // A reversal has the other sign, so the majority decides.
        let are_debits_negative =
            debits.filter(|&debit| debit != 0.0).map(f64::signum).sum::<f64>() < 0.0;
        let amounts = layout.body.iter().filter_map(|r| Amount::read(r.text(layout.value)?).ok());
        let are_unmarked_debits = layout.book == Book::Statement
            && amounts.filter(|a| a.has_side).map(|a| a.is_negative).dedup().eq([true]);
        let (invoices, unmarked_line, has_dr, has_cr) = Default::default();
        Self {
            layout,
            options,
            marks,
            are_debits_negative,
            are_unmarked_debits,
            invoices,
            unmarked_line,
            has_dr,
            has_cr,
        }
    }

    pub(super) fn read(&self, record: &Record) -> Result<Option<Decimal>> {
        let layout = self.layout;
        let read = |column, mark| record.cell(column).map(|cell| number(cell, mark, self.options));
        let Some(debit) = layout.debit else {
            let Some(mut value) = read(layout.value, self.marks[0]).transpose()? else {
                return Ok(None);
            };
            let taxes = layout.taxes.iter().filter(|&&column| !record.is_blank(column));
            for tax in taxes.filter_map(|&column| read(column, self.marks[0])) {
                let tax = tax?;
                let scale = value.scale.max(tax.scale);
                value = Decimal { units: value.units_at(scale)? + tax.units_at(scale)?, scale };
            }
            let sign = layout.sign.map(|column| column.sign(record)).transpose()?.flatten();
            let is_reversed = layout.book == Book::Statement
                && (has_side(record, layout.value)
                    || (self.are_unmarked_debits && value.units > 0));
            let sign = if is_reversed { -1 } else { sign.unwrap_or(1) };
            return Ok(Some(Decimal { units: value.units * sign, ..value }));
        };
        if layout.is_blank(record) {
            return Ok(None);
        }
        let side = |column, mark| {
            let amount = read(column, mark).filter(|_| !record.is_blank(column)).transpose()?;
            let amount = amount.unwrap_or(Decimal { units: 0, scale: 0 });
            // `Cr` in the column of credits only repeats the header.
            Ok::<_, Error>(if has_side(record, column) {
                Decimal { units: amount.units.abs(), ..amount }
            } else {
                amount
            })
        };
        let (credit, debit) = (side(layout.value, self.marks[0])?, side(debit, self.marks[1])?);
        let (scale, sign) =
            (credit.scale.max(debit.scale), if self.are_debits_negative { 1 } else { -1 });
        Ok(Some(Decimal { units: credit.units_at(scale)? + sign * debit.units_at(scale)?, scale }))
    }

    pub(super) fn reason_to_leave_out(
        &self,
        record: &Record,
        last_row: Option<&Record>,
        seeks_totals: bool,
    ) -> Option<LineNote> {
        let layout = self.layout;
        let says =
            |is_label: fn(&str) -> bool| record.cells.iter().any(|cell| is_label(&cell.text));
        let mut texts = record.cells.iter().map(|cell| cell.text.as_str());
        // On its own, `Balance` is a label; beside a payer, it is a payment's reference.
        let is_bare_balance = layout.book == Book::Statement
            && says(is_balance)
            && texts.all(|it| is_balance(it) || is_amount(it) || is_date(it) || it.len() <= 3);
        let payer = layout.customer.and_then(|column| record.text(column));
        let is_payment = layout.book == Book::Statement && payer.is_some_and(|it| !is_balance(it));
        if is_bare_balance && !is_payment {
            return Some(LineNote::StatementBalance);
        } else if layout.is_blank(record) {
            let key = layout.number.or(layout.name);
            let continues = layout.usual_cells > 3
                && key.zip(last_row).is_some_and(|(c, last)| {
                    record.text(c).is_some() && record.text(c) == last.text(c)
                })
                && record.has_amount();
            let is_one_side = layout.is_sparse && (record.has_amount() || layout.debit.is_some());
            let is_empty =
                is_one_side || continues || says(is_opening_balance) || says(is_closing_balance);
            return if record.covered.contains(&layout.value) {
                Some(LineNote::Merged)
            } else {
                (is_empty || layout.is_remark(record)).then_some(LineNote::Empty)
            };
        }
        let is_neutral = layout.sign.is_some_and(|column| column.sign(record) == Ok(None));
        if seeks_totals && !is_payment && says(is_closing_balance) {
            Some(LineNote::ClosingBalance)
        } else if layout.book == Book::Statement && !is_payment && says(is_opening_balance) {
            Some(LineNote::StatementBalance)
        } else if is_neutral && !(seeks_totals && says(is_total)) {
            Some(LineNote::NoDirection)
        } else {
            let is_seen =
                invoice_of(record, layout).is_some_and(|invoice| self.invoices.contains(&invoice));
            (is_seen && layout.has_value(record)).then_some(LineNote::RepeatedInvoice)
        }
    }

    /// Takes account of a record that has become a row.
    pub(super) fn keep(&mut self, record: &'a Record, notes: &mut LineNotes) {
        let layout = self.layout;
        if layout.merges_invoice_lines {
            self.invoices.extend(invoice_of(record, layout));
        }
        let mut cells = layout
            .amount_columns()
            .zip(self.marks)
            .filter_map(|(c, mark)| Some((record.cell(c)?, mark)));
        if cells.any(|(cell, mark)| without_float_noise(cell, mark, self.options).is_some()) {
            notes.add(LineNote::FloatNoise, record.line);
        }
        if layout.book != Book::Statement
            && record.cells.iter().any(|cell| is_opening_balance(&cell.text))
        {
            notes.add(LineNote::OpeningBalance, record.line);
        }
        match record.text(layout.value).filter(|_| layout.debit.is_none()).map(Amount::read) {
            Some(Ok(amount)) if amount.has_side && amount.is_negative => self.has_cr = true,
            Some(Ok(amount)) if amount.has_side => self.has_dr = true,
            Some(Ok(amount))
                if !amount.is_negative && record.estimate(layout.value) != Some(0.0) =>
            {
                self.unmarked_line.get_or_insert(record.line);
            }
            _ => {}
        }
    }

    /// Where only some amounts say `Dr`, the others cannot be taken as debits too.
    pub(super) fn check_sides(&self, notes: &mut Vec<String>) -> Result<()> {
        let is_statement = self.layout.book == Book::Statement;
        let is_unclear = self.has_dr && (self.has_cr || !is_statement);
        if let Some(line) = self.unmarked_line.filter(|_| is_unclear) {
            let cause =
                "this amount has neither Dr nor Cr, though others have Dr; write Dr or Cr after it";
            return Err(Error::new(cause).at_line(line));
        }
        if self.has_cr && is_statement {
            notes.push("only the amounts marked Cr are taken as money in".into());
        } else if self.has_cr {
            notes.push("the amounts marked Cr are taken as negative".into());
        }
        Ok(())
    }
}

/// Whether a cell says `Dr` or `Cr`.
fn has_side(record: &Record, column: usize) -> bool {
    record.text(column).is_some_and(|text| Amount::read(text).is_ok_and(|amount| amount.has_side))
}
