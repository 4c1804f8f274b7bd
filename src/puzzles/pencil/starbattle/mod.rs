//! Star Battle: so many stars in each row, column and region, and no two touch. With one, it is LinkedIn's Queens.

mod formats;
mod generate;

use itertools::Itertools;

use crate::base::error::{Result, bail};
use crate::base::language::tr;
use crate::base::text::counted;
use crate::kit::deduction::Rulebook;
use crate::kit::family::ValueNeed;
use crate::kit::grid::read::{Link, TextForm, read_regions};
use crate::kit::grid::{
    Answer, Board, Breach, ClueTool, Filled, Genre, Place, Ruling, Size, USUAL, read_number,
    rulebook, rules,
};
use crate::solver::model::{Constraint, Int, Model};
use formats::{read_link, write_link, write_text};
use generate::generate;

pub(crate) const GENRE: Genre = Genre {
    name: "starbattle",
    title: "Star Battle",
    about: "Place stars that do not touch in rows, columns and regions (LinkedIn's Queens)",
    rules: "Place the same number of stars in every row, column and outlined region. Stars never touch, not even at a corner.",
    example: ("AABBB/ACCCB/ADDDB/AADDD/AAEEE", "....#/.#.../...#./#..../..#.."),
    answer: Answer::STARS,
    is_square: true,
    has_optional_clues: false,
    ruling: Ruling::Regions,
    text: TextForm {
        read: |genre, lines| Ok(read_regions(genre, lines)?.0),
        write: write_text,
        ..TextForm::CELLS
    },
    link: Some(Link { names: &["starbattle"], read: read_link, write: write_link }),
    tools: TOOLS,
    model,
    check,
    rulebook,
    why_none,
    usual_size: Size::square(8),
    generate,
    ..USUAL
};

const TOOLS: &[ClueTool] = &[
    ClueTool {
        name: "region",
        tool_label: "Region",
        tool_help: "Drag in the largest region to make a new one, or out of another to extend it.",
        takes_cells: true,
        value: ValueNeed::None,
        apply: |board, stroke| {
            let own = board.cells_covered(Place::Region(board.regions[stroke.cells[0]]));
            let is_largest = board.region_cells().iter().all(|other| other.len() <= own.len());
            board.draw_region(&[stroke.cells, if is_largest { &[] } else { &own }].concat())?;
            board.set_stars(board.stars);
            Ok(())
        },
    },
    ClueTool {
        name: "stars",
        tool_label: "Stars",
        tool_help: "Type how many stars each row, column and region has.",
        takes_cells: false,
        value: ValueNeed::Required,
        apply: |board, stroke| match read_number(stroke.value)? {
            0 => bail!("the number of stars is a whole number from 1"),
            stars => {
                board.set_stars(stars);
                Ok(())
            }
        },
    },
];

/// The regions whose stars are counted.
fn counted_regions(board: &Board) -> impl Iterator<Item = (Place, Vec<usize>)> {
    let regions = (0..).map(Place::Region).zip(board.region_cells());
    regions.filter(|(place, _)| board.clues.contains_key(place))
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, stars) = (board.size, rules::switches(board, model, |_| false));
    for cells in
        size.lines().map(|line| line.2).chain(counted_regions(board).map(|region| region.1))
    {
        model.require(rules::count(&stars, cells).equals(i64::from(board.stars)));
    }
    for cell in size.cells() {
        for next in size.around(cell).into_iter().flatten().filter(|&next| next > cell) {
            model.require(Constraint::any([stars[cell].is(0), stars[next].is(0)]));
        }
    }
    Ok(stars)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let (board, size, wanted) = (filled.board, filled.board.size, (filled.board.stars, "star"));
    for square in size.squares() {
        if let Some([a, b]) = square.into_iter().filter(|&cell| filled.is_on(cell)).next_array() {
            return Err(format!("the stars at {} and {} touch", size.name(a), size.name(b)));
        }
    }
    size.lines().try_for_each(|(side, index, line)| {
        filled.count(line, wanted, || Size::line_name(side, index))
    })?;
    counted_regions(board)
        .try_for_each(|(place, cells)| filled.count(cells, wanted, || board.clue_name(place)))
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language, wanted) = (board.size, book.language, board.stars as usize);
    let region = |cells: Vec<usize>| {
        (tr!(language, "the region at {cell}", cell = size.name(cells[0])), cells)
    };
    let lines =
        size.lines().map(|(side, index, line)| (rulebook::line_name(side, index, language), line));
    for (place, cells) in counted_regions(board).map(|it| region(it.1)).chain(lines) {
        let sentence = tr!(
            language,
            "{place} needs exactly {stars}",
            place,
            stars = language.counted(wanted, "star")
        );
        book.count(sentence, cells, 1, wanted..=wanted).at(&place).weighing(5).routine();
    }
    for block in size.squares() {
        let sentence = tr!(language, "stars never touch");
        book.count(sentence, block, 1, 0..=1).weighing(2).routine();
    }
}

fn why_none(board: &Board) -> Option<String> {
    let (regions, rows) = (counted_regions(board).count(), board.size.rows);
    let is_wrong = regions > rows || (regions < rows && regions == board.region_cells().len());
    is_wrong
        .then(|| format!("there are {} for {}", counted(regions, "region"), counted(rows, "row")))
}
