//! The rules of a board as a person knows them: a queen in each column, and at most one on each diagonal.

use itertools::{Itertools, iproduct};

use super::Queens;
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::text::cell_name;
use crate::kit::deduction::{Claim, MOST_VALUE, Rulebook, Vocabulary};
use crate::solver::diagnosis::Fact;

/// What a queen attacks is seen at a glance, and a chain of attacks needs many such rules.
const ATTACK_WEIGHT: u32 = 4;

impl Vocabulary for Queens {
    fn place(&self, row: usize, language: Language) -> String {
        language.row(row)
    }

    fn last_value(&self, row: String, language: Language) -> String {
        tr!(language, "every other square of {row} is attacked or crossed out", row)
    }

    fn claim(&self, rows: &[usize], claim: &Claim, language: Language) -> String {
        let squares = |columns: &[u32]| {
            iproduct!(rows, columns)
                .map(|(&row, &column)| cell_name(row, column as usize - 1))
                .collect_vec()
        };
        match claim {
            Claim::Is(column) => {
                tr!(
                    language,
                    "a queen stands on {squares}",
                    squares = language.all_of(squares(&[*column]))
                )
            }
            Claim::IsOneOf(columns) => tr!(
                language,
                "the queen of {rows} can only stand on {squares}",
                rows = language.all_of(rows.iter().map(|&row| language.row(row))),
                squares = language.one_of(squares(columns))
            ),
            Claim::IsNoneOf(columns) => {
                tr!(
                    language,
                    "no queen can stand on {squares}",
                    squares = language.one_of(squares(columns))
                )
            }
        }
    }
}

pub(super) fn rulebook(queens: &Queens, language: Language) -> Result<Rulebook<'_>> {
    let size = queens.size;
    if size > MOST_VALUE as usize {
        bail!("a board of over {MOST_VALUE} rows cannot be rated");
    } else if queens.is_up_to_symmetry {
        bail!("a board cannot be rated with ⟨up_to_symmetry⟩");
    }
    let mut book = Rulebook::new(queens, (0..size).map(|_| 1..=size as u32), language);
    let squares = || iproduct!(0..size, 0..size);
    let choice = |(row, column): (usize, usize)| (row, column as u32 + 1);
    let closed = squares().filter(|&square| queens.is_closed(square)).map(choice);
    book.givens.extend(closed.map(|(row, column)| Fact::is_not(row, column)));
    book.givens.extend(queens.placed.iter().map(|&it| choice(it)).map(|it| Fact::is(it.0, it.1)));
    for column in 0..size {
        let (place, value) = (language.column(column), column as u32 + 1);
        let once = tr!(language, "{place} can have only one queen", place);
        book.count(once, 0..size, value, 0..=1).weighing(ATTACK_WEIGHT).routine();
        book.count(tr!(language, "{place} needs a queen", place), 0..size, value, 1..=size);
    }
    for (is_rising, line) in iproduct!([true, false], 1..(2 * size).saturating_sub(2)) {
        let is_on = |&(row, column): &(usize, usize)| {
            line == row + if is_rising { column } else { size - 1 - column }
        };
        let diagonal = squares().filter(is_on).collect_vec();
        let [from, to] =
            [diagonal[0], diagonal[diagonal.len() - 1]].map(|it| cell_name(it.0, it.1));
        let place = tr!(language, "the diagonal from {from} to {to}", from, to);
        let once = tr!(language, "{place} can have only one queen", place);
        book.count_each(once, diagonal.into_iter().map(choice), 0..=1)
            .weighing(ATTACK_WEIGHT)
            .routine();
    }
    Ok(book)
}
