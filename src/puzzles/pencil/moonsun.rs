//! Moon or Sun: one loop passes through each region once, and visits its moons or its suns by turns.

use crate::kit::grid::prelude::*;
use crate::kit::grid::read::{Line, is_empty_token, read_regions, rows, write_regions, write_rows};
use crate::kit::grid::rules::SingleLoop;
use crate::kit::grid::rules::tours::{Alternation, EachRegionOnce, VISITS, Visits};

pub(crate) const GENRE: Genre = Genre {
    name: "moonsun",
    title: "Moon or Sun",
    other_names: &["moonorsun"],
    about: "Draw one loop through regions of moons and of suns by turns",
    example: (
        "A B C C D/E B C C D/E E E F D/G G E F H/G G G G H/S M . S M/. S . S ./. . M S ./M S . . M/. . S . .",
        "1101/0010/1101/0101/0111 10111/10001/00110/01001",
    ),
    typing: "Type two grids, one below the other. In the first, each cell has the letter of its region. In the second, `M` is a moon, `S` is a sun, `?` is either, and a dot is neither. A line such as `r1c2 = moon` gives one too. An answer is written as its loop.",
    layers: &[Layer { task: "Draw lines between the centres of cells.", ..LINES }, VISITS],
    clues: &[&clues::REGIONS, &clues::MOONS_AND_SUNS],
    rules: &[&SingleLoop::HEMMED_IN, &Visits, &EachRegionOnce, &Alternation],
    ruling: Ruling::Divided,
    text: TextForm { continues, ..TextForm::own(read, write) },
    link: Link::named(&["moonsun"]),
    ..USUAL
};

/// Whether some rows have a cell that no region could.
fn has_gap(lines: &[Line]) -> bool {
    rows(lines).is_ok_and(|rows| rows.iter().flat_map(|it| &it.tokens).any(|it| is_empty_token(it)))
}

fn are_signs(lines: &[Line]) -> bool {
    let is_sign = |token: &&str| clues::MOONS_AND_SUNS.read_token(token).is_ok();
    rows(lines).is_ok_and(|rows| rows.iter().flat_map(|it| &it.tokens).all(is_sign))
}

/// A blank line may part the two grids.
fn continues(earlier: &[Line], line: &Line) -> Option<bool> {
    let (first, rest) = earlier.split_at(earlier.iter().position(Line::is_blank)?);
    let is_other_grid = || match are_signs(std::slice::from_ref(line)) {
        true => !has_gap(first) && !are_signs(&first[first.len() / 2..]),
        false => are_signs(first),
    };
    rest.iter().all(Line::is_blank).then(is_other_grid)
}

/// The signs may also come first, or be left to the lines below.
fn read(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let lines = lines.iter().filter(|line| !line.is_blank()).cloned().collect_vec();
    let (first, second) = lines.split_at(lines.len() / 2);
    let (regions, signs) = match has_gap(second) || (!has_gap(first) && are_signs(second)) {
        true => (first, second),
        false if has_gap(first) || are_signs(first) => (second, first),
        false => return Ok(read_regions(genre, &lines)?.0),
    };
    if first.len() != second.len() {
        bail!("this needs a grid of regions, and below it one of moons and suns with as many rows");
    }
    let (mut board, _) = read_regions(genre, regions)?;
    for (index, row) in rows(signs)?.iter().enumerate() {
        if row.tokens.len() != board.size.columns {
            return Err(signs[index].error("the two grids differ in their widths"));
        }
        for (column, token) in row.tokens.iter().enumerate() {
            let place = Place::Cell(board.size.at(index, column));
            let mark = board.kind(place).read_token(token).map_err(|it| row.error(column, it))?;
            mark.into_iter().for_each(|mark| board.put(place, mark));
        }
    }
    Ok(board)
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let sign = |cell| board.mark(cell).map_or(".".into(), Mark::to_string);
    let signs = board.size.cells().map(sign).collect_vec();
    [[write_regions(board), write_rows(&signs, board.size.columns)].concat(), Vec::new()]
}
