//! A table as a pointer plays it. An entry such as `row3=2` takes two of a row.

use super::Change;
use super::picture::LINE_HEIGHT;
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Text};
use crate::kit::family::entries::{not_an_entry, words};
use crate::kit::family::{Choice, EntryPlace, Modelled, Outcome, Picture, View};

/// The width of the column of boxes, to the left of the table.
const BOXES: f32 = 2.4;
/// Nobody taps a row more often.
const MOST_TAKEN: u32 = 99;

/// `picture` is one table, with a line for each row.
pub(super) fn view(
    change: &Change,
    mut picture: Picture,
    entries: &str,
    language: Language,
) -> Result<View> {
    let most = |row: usize| change.rows[row].stock.min(MOST_TAKEN);
    let mut taken = vec![0; change.rows.len()];
    for word in words(entries) {
        let read = || {
            let (row, count) = word.strip_prefix("row")?.split_once('=')?;
            let (row, count) = (row.parse::<usize>().ok()?.checked_sub(1)?, count.parse().ok()?);
            (row < taken.len() && count <= most(row)).then_some((row, count))
        };
        let (row, count) = read().ok_or_else(|| not_an_entry(word, "row1=1"))?;
        taken[row] = count;
    }
    let table = picture.parts.remove(0);
    let (width, top) = (BOXES + table.size().0, |row: usize| (row + 1) as f32 * LINE_HEIGHT);
    let mut drawing = Drawing::new(width, table.size().1, 10.0..=12.0);
    drawing.place(table, (BOXES, 0.0), 1.0);
    let stamp = |count: u32| {
        let mut stamp = Drawing::in_points(0.0, 0.0);
        let text = Text::new(&count.to_string(), (BOXES / 2.0, LINE_HEIGHT / 2.0), 1.0);
        stamp.write(text.centred().bold().coloured(Colour::ANSWER));
        stamp
    };
    for (row, &count) in taken.iter().enumerate() {
        let outline = Outline::Rectangle((0.3, top(row) + 0.2), (BOXES - 0.6, LINE_HEIGHT - 0.4));
        drawing.stroke(outline, Pen::new(Colour::FAINT, 0.06));
        if count > 0 {
            drawing.place(stamp(count), (0.0, top(row)), 1.0);
        }
    }
    picture.parts.push(drawing);
    let place = |row: usize| EntryPlace {
        name: format!("row{}", row + 1),
        variable: change.pools.iter().position(|pool| pool.rows.contains(&row)),
        corner: (0.0, top(row)),
        size: (width, LINE_HEIGHT),
        choices: most(row) as usize,
        ..EntryPlace::default()
    };
    let pools = change.pools.iter();
    let answer: Vec<u32> =
        pools.map(|pool| pool.rows.iter().map(|&row| taken[row]).sum()).collect();
    let counts = 1..=(0..taken.len()).map(most).max().unwrap_or(0);
    let (choices, look) = (counts.clone().map(Choice::value), counts.map(stamp).collect());
    let [total, target] = [change.total(&answer), change.target].map(|it| change.amount(it));
    let remark = taken
        .iter()
        .any(|&count| count > 0)
        .then(|| tr!(language, "So far you have {total} of {target}.", total, target));
    let outcome = match change.check(&answer) {
        Ok(()) => Outcome::Solved(answer),
        Err(_) => Outcome::Open { clash: None },
    };
    let places = (0..taken.len()).map(place).collect();
    Ok(View { remark, ..View::tapped(picture, places, choices.collect(), vec![look], outcome) })
}
