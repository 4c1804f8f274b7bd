//! Dates as ledgers and banks write them.

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};
use crate::base::text::{quoted, to_ascii_forms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DateOrder {
    Dmy,
    Mdy,
}

/// The dates of a column, one for each row.
pub(crate) type Dates = Vec<Option<Date>>;

/// Day 0 of a spreadsheet's dates.
pub(crate) const SPREADSHEET_EPOCH: Date = date(1899, 12, 30);
/// The same in a workbook that counts from 1904, as early ones on the Mac did.
pub(super) const MAC_EPOCH: Date = date(1904, 1, 1);
/// A bare number in this range is a spreadsheet's date that has lost its format: 1954 to 2119.
const SERIAL_DAYS: std::ops::Range<i32> = 20_000..80_000;

/// Each way in which all the cells can be read, day first: two if they cannot tell, and otherwise one.
/// `preferred` is taken where they allow it. Each cell comes with its line. Bare numbers count from `epoch`.
pub(super) fn read_dates(
    cells: &[(usize, Option<&str>)],
    preferred: Option<DateOrder>,
    epoch: Date,
) -> Result<Vec<Dates>> {
    let read_all = |order| {
        let read = |&(line, text): &(usize, Option<_>)| {
            // Zeros stand for a date that is missing.
            let text = text.filter(|text: &&str| !text.chars().all(|c| "0.-/: ".contains(c)));
            text.map(|text| read_date(text, order, epoch).ok_or((line, text))).transpose()
        };
        cells.iter().map(read).collect::<Result<Dates, (usize, &str)>>()
    };
    // Those who separate with points hardly ever put the month first.
    let has_points = |text: &str| {
        without_time(text).trim().trim_start_matches(char::is_numeric).starts_with('.')
    };
    let are_day_first = cells.iter().filter_map(|cell| cell.1).all(has_points);
    match (read_all(DateOrder::Dmy), read_all(DateOrder::Mdy)) {
        (Ok(dmy), Ok(mdy)) => Ok(match preferred {
            _ if are_day_first => vec![dmy],
            None if dmy != mdy => vec![dmy, mdy],
            Some(DateOrder::Mdy) => vec![mdy],
            _ => vec![dmy],
        }),
        (Ok(only), Err(_)) | (Err(_), Ok(only)) => Ok(vec![only]),
        (Err(a), Err(b)) => {
            let ((other_line, other), (line, text)) = (a.min(b), a.max(b));
            let is_date = is_date(text);
            let (text, other) = (quoted(text), quoted(other));
            let cause = match is_date {
                false => format!(
                    "{text} is not a date; write it like 2026-11-30, or choose another ⟨date_column⟩"
                ),
                true => format!(
                    "{text} has its day and month in another order than {other} on line {other_line}; write all dates alike"
                ),
            };
            Err(Error::new(cause).at_line(line))
        }
    }
}

pub(super) fn is_date(text: &str) -> bool {
    [DateOrder::Dmy, DateOrder::Mdy]
        .into_iter()
        .any(|order| read_date(text, order, SPREADSHEET_EPOCH).is_some())
}

fn read_date(text: &str, order: DateOrder, epoch: Date) -> Option<Date> {
    let text = to_ascii_forms(text).trim().to_lowercase();
    if let Ok(serial) = text.replace(',', ".").parse::<f64>()
        && SERIAL_DAYS.contains(&(serial as i32))
    {
        return epoch.checked_add((serial as i32).days()).ok();
    }
    let text = without_time(&text);
    let runs = text
        .chars()
        .chunk_by(|c| (c.is_ascii_digit(), c.is_alphabetic() && !"年月日년월일".contains(*c)));
    let words = runs.into_iter().filter(|(kind, _)| *kind != (false, false));
    let words = words.map(|(_, run)| run.collect::<String>()).filter(|word| !is_ornament(word));
    // What follows the third word is a time of day in some other form.
    let words = words.take(3).map(english_month).collect_vec();
    let is_name = |word: &String| word.starts_with(char::is_alphabetic);
    let format = match &words[..] {
        [compact, ..] if compact.len() == 8 => return Date::strptime("%Y%m%d", compact).ok(),
        [year, month, _] if year.len() == 4 && is_name(month) => "%Y %b %d",
        [year, _, _] if year.len() == 4 => "%Y %m %d",
        [_, _, year] if ![2, 4].contains(&year.len()) => return None,
        [month, _, _] if is_name(month) => "%b %d %Y",
        [_, month, _] if is_name(month) => "%d %b %Y",
        [_, _, _] if order == DateOrder::Dmy => "%d %m %Y",
        [_, _, _] => "%m %d %Y",
        _ => return None,
    };
    let year = if words[2].len() == 2 { "%y" } else { "%Y" };
    let format = format.strip_suffix("%Y").map_or(format.into(), |start| start.to_owned() + year);
    Date::strptime(format, words.join(" ")).ok()
}

/// Takes out a time of day and its zone, wherever they stand.
fn without_time(text: &str) -> String {
    let is_whole_date = |word: &&str| {
        let numbers = word.trim_end_matches(',').split(['/', '-', '.']).collect_vec();
        numbers.iter().all(|number| number.parse::<u16>().is_ok())
            && matches!(numbers[..], [first, _, last] if first.len() == 4 || last.len() == 4)
    };
    if let Some(date) = text.split_whitespace().find(is_whole_date) {
        return date.into();
    }
    let Some((before, after)) = text.split_once(':') else { return text.into() };
    let hourless = before.trim_end_matches(|c: char| c.is_ascii_digit());
    // In `04MAR2026:10:30`, the digits before the colon are the year.
    let before = if before.len() - hourless.len() > 2 { before } else { hourless };
    let is_of_time = |word: &&str| {
        word.starts_with(['+', '-', '(']) || !(word.starts_with(char::is_numeric) || is_month(word))
    };
    let after = after.split_whitespace().skip(1).skip_while(is_of_time);
    std::iter::once(before).chain(after).join(" ")
}

fn is_month(word: &str) -> bool {
    Date::strptime("%b %d %Y", english_month(word.into()) + " 1 2000").is_ok()
}

/// A weekday, or the end of `1st`.
fn is_ornament(word: &str) -> bool {
    let is_weekday = |start| ["mon", "tue", "wed", "thu", "fri", "sat", "sun"].contains(&start);
    ["st", "nd", "rd", "th", "of", "at"].contains(&word) || word.get(..3).is_some_and(is_weekday)
}

/// The first three letters of a month's English name, for its name in a language of western Europe.
fn english_month(word: String) -> String {
    if !word.starts_with(char::is_alphabetic) {
        return word;
    }
    match word.chars().take(3).collect::<String>().as_str() {
        "ene" | "gen" => "jan",
        "fév" | "fev" => "feb",
        "mär" | "mrz" | "mrt" | "maa" => "mar",
        "avr" | "abr" => "apr",
        "mai" | "mei" | "mag" => "may",
        "jui" if word.starts_with("juil") => "jul",
        "jui" | "giu" => "jun",
        "lug" => "jul",
        "aoû" | "aou" | "ago" => "aug",
        "set" => "sep",
        "okt" | "ott" | "out" => "oct",
        "dez" | "déc" | "dic" => "dec",
        start => start,
    }
    .to_owned()
}
