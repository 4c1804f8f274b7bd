//! Sheets as an .xlsx workbook.

use rust_xlsxwriter::{ExcelDateTime, Format, FormatBorder, Workbook, Worksheet, XlsxError};

use crate::base::error::{Error, Result};
use crate::kit::family::{Field, Sheet};

/// A spreadsheet keeps 15 digits of a number, so a longer amount is written as text.
const EXACT_BELOW: u128 = 10u128.pow(15);
/// In pixels.
const WIDEST_COLUMN: u32 = 420;

pub(crate) fn to_xlsx(sheets: &[Sheet]) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    let filled = sheets.iter().try_for_each(|sheet| fill(workbook.add_worksheet(), sheet));
    filled.and_then(|()| workbook.save_to_buffer()).map_err(|error| {
        Error::new(format!("this does not fit a workbook; write it as .csv instead ({error})"))
    })
}

fn fill(worksheet: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    let heading = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    let day = Format::new().set_num_format("yyyy-mm-dd");
    worksheet.set_name(sheet.name)?.set_freeze_panes(1, 0)?;
    worksheet.write_row_with_format(0, 0, sheet.header.iter().copied(), &heading)?;
    for (row, fields) in (1..).zip(&sheet.rows) {
        for (column, field) in (0..).zip(fields) {
            match field {
                Field::Empty => continue,
                Field::Text(text) => worksheet.write_string(row, column, text),
                Field::Count(count) => worksheet.write_number(row, column, *count as f64),
                Field::Amount(amount) if amount.units.unsigned_abs() >= EXACT_BELOW => {
                    worksheet.write_string(row, column, amount.to_string())
                }
                Field::Amount(amount) => {
                    let pattern = format!("#,##0.{}", "0".repeat(amount.scale as usize));
                    let format = Format::new().set_num_format(pattern.trim_end_matches('.'));
                    let number = amount.units as f64 / 10f64.powi(amount.scale as i32);
                    worksheet.write_number_with_format(row, column, number, &format)
                }
                Field::Date(date) => {
                    match ExcelDateTime::from_ymd(
                        date.year() as u16,
                        date.month() as u8,
                        date.day() as u8,
                    ) {
                        Ok(date) => worksheet.write_datetime_with_format(row, column, date, &day),
                        Err(_) => worksheet.write_string(row, column, date.to_string()),
                    }
                }
            }?;
        }
    }
    worksheet.autofilter(0, 0, sheet.rows.len() as u32, sheet.header.len() as u16 - 1)?;
    worksheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
    Ok(())
}
