//! Fish: N rows in which a digit fits only N columns, or the other way round.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{Cells, HOUSES, PencilMarks, members};
use super::step::{Effect, Pattern, Step};
use super::subset_search::{self, Table, transposed};
use super::wording::Wording;
use crate::base::language::tr;

/// By size, from 2.
const FISH: [(&str, u8); 3] = [("X-wing", 32), ("swordfish", 38), ("jellyfish", 52)];

/// The first house of a direction, and its name.
type Direction = (usize, &'static str);
const ROWS: Direction = (0, "rows");
const COLUMNS: Direction = (9, "columns");

pub(super) fn find(marks: &PencilMarks, size: u32) -> Option<Pattern> {
    (0..9).find_map(|digit| {
        let rows: Table =
            std::array::from_fn(|row| (marks.places[digit] >> (9 * row)) as u16 & 0b1_1111_1111);
        along(marks, digit, size, &rows, [ROWS, COLUMNS])
            .or_else(|| along(marks, digit, size, &transposed(&rows), [COLUMNS, ROWS]))
    })
}

fn along(
    marks: &PencilMarks,
    digit: usize,
    size: u32,
    table: &Table,
    [(first_base, bases), (first_cover, covers)]: [Direction; 2],
) -> Option<Pattern> {
    let (technique, tenths) = FISH[size as usize - 2];
    let area =
        |first: usize, lines: u16| members(lines).map(|line| HOUSES[first + line]).sum::<Cells>();
    subset_search::find(table, size, |base_lines, cover_lines| {
        let (base, cover) = (area(first_base, base_lines), area(first_cover, cover_lines));
        let effect = Effect::Remove(CandidateSet::of(1 << digit, cover & !base).left_on(marks)?);
        let reason = Box::new(move |words: Wording| {
            let numbers = |lines: u16| words.1.all_of(members(lines).map(|line| line + 1));
            tr!(
                words.1,
                "In {bases} {numbers}, {digit} fits only in {covers} {numbers2}, so those {bases} use it up in those {covers}.",
                bases = words.1.text(bases),
                covers = words.1.text(covers),
                numbers = numbers(base_lines),
                digit = words.digit(digit),
                numbers2 = numbers(cover_lines)
            )
        });
        let step = Step { technique, tenths, effect, cells: base & marks.places[digit], reason };
        Some(Pattern { step, premise: CandidateSet::of(1 << digit, base & !cover) })
    })
}
