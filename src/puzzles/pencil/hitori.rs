//! Hitori: shade cells so that no number repeats in a line, no shaded cells touch, and the rest are connected.

use itertools::Itertools;
use rand::seq::IteratorRandom;

use crate::base::error::Result;
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::grid::generate::shapes::latin_square;
use crate::kit::grid::read::{Body, GameId, Link};
use crate::kit::grid::{
    Board, Breach, CellClue, Direction, Draft, Drafted, Filled, Genre, Mark, Place, Size, USUAL,
    rulebook, rules,
};
use crate::solver::model::{Constraint, Int, Model};

pub(crate) const GENRE: Genre = Genre {
    name: "hitori",
    title: "Hitori",
    about: "Shade cells until no row or column repeats a number",
    rules: "Shade cells so that no number is left twice in a row or a column. Shaded cells never share a side, and all the other cells stay connected by their sides.",
    example: ("3 1 4 2/1 4 3 3/4 3 2 4/1 4 3 4", "..../#.#./...#/.#.."),
    cell_clue: CellClue::Number,
    // The most that a link holds.
    numbers: |_| 0..=36 * 36 - 1,
    link: Some(Link { names: &["hitori"], read: read_link, write: write_link }),
    game_id: Some(GameId { read: read_link, ..GameId::of("Singles") }),
    model,
    check,
    rulebook,
    usual_size: Size::square(8),
    generate,
    ..USUAL
};

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, shaded) = (board.size, rules::switches(board, model, |_| false));
    size.edges()
        .for_each(|(a, b)| model.require(Constraint::any([shaded[a].is(0), shaded[b].is(0)])));
    for (.., line) in size.lines() {
        let numbered =
            line.into_iter().filter_map(|cell| Some((board.number(Place::Cell(cell))?, cell)));
        for equal in
            numbered.sorted().collect_vec().chunk_by(|a, b| a.0 == b.0).filter(|all| all.len() > 1)
        {
            let cells = equal.iter().map(|it| it.1);
            model.require(match equal.len() as i64 {
                2 => Constraint::any(cells.map(|cell| shaded[cell].is(1))),
                many => rules::count(&shaded, cells).at_least(many - 1),
            });
        }
    }
    model.require(rules::connected(size, &shaded, 0));
    Ok(shaded)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let (board, size) = (filled.board, filled.board.size);
    if let Some((a, b)) = size.edges().find(|&(a, b)| filled.is_on(a) && filled.is_on(b)) {
        return Err(format!("the shaded cells {} and {} share a side", size.name(a), size.name(b)));
    }
    for (side, index, line) in size.lines() {
        let left = line
            .into_iter()
            .filter(|&cell| filled.is_off(cell))
            .filter_map(|it| board.number(Place::Cell(it)));
        if let Some((number, _)) = left.sorted().tuple_windows().find(|(a, b)| a == b) {
            return Err(format!("{} has {number} twice", Size::line_name(side, index)));
        }
    }
    filled.connected_cells(0, "white cells")
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    for (side, index, line) in size.lines() {
        let place = rulebook::line_name(side, index, language);
        let numbered =
            line.into_iter().filter_map(|cell| Some((board.number(Place::Cell(cell))?, cell)));
        for equal in
            numbered.sorted().collect_vec().chunk_by(|a, b| a.0 == b.0).filter(|all| all.len() > 1)
        {
            let sentence = tr!(
                language,
                "{place} can keep only one {number} white",
                place,
                number = equal[0].0
            );
            book.count(sentence, equal.iter().map(|it| it.1), 0, 0..=1).at(&place).weighing(4);
        }
    }
    for cell in size.cells() {
        // One rule for all its neighbours, so that they turn white in one step.
        let sentence = tr!(language, "shaded cells never share a side");
        let rule =
            book.state(sentence, [cell].into_iter().chain(size.neighbours(cell)), |model, own| {
                model.require(
                    own[0].is(0) | Constraint::all(own[1..].iter().map(|next| next.is(0))),
                );
            });
        rule.at(&size.name(cell)).weighing(4);
    }
    rulebook::connected(size, book, tr!(language, "the white cells must stay connected"), 0);
}

/// Shades cells until no more can be, since a cell that could be shaded too would give a second solution.
/// Each shaded cell then repeats a white number of its row or column.
fn generate(draft: &mut Draft) -> Drafted {
    let (size, mut board) = (draft.size(), draft.blank.clone());
    let mut solution = vec![0; size.area()];
    for cell in draft.shuffled(size.cells()) {
        let is_free = size.neighbours(cell).all(|next| solution[next] == 0);
        solution[cell] =
            (is_free && size.is_connected(|other| other != cell && solution[other] == 0)).into();
    }
    let side = size.rows.max(size.columns);
    let square = latin_square(side, draft.random);
    let white = |cell: usize| square[cell / size.columns * side + cell % size.columns];
    let mut unsettled = size.cells().collect_vec();
    for _ in 0..size.area() {
        for cell in unsettled {
            let seen = Direction::ALL.into_iter().flat_map(|direction| size.ray(cell, direction));
            let repeated = seen.filter(|&other| solution[other] == 0).choose(draft.random);
            let model = repeated.filter(|_| solution[cell] == 1).unwrap_or(cell);
            board.clues.insert(Place::Cell(cell), Mark::Number(white(model)));
        }
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return Ok(Some((board, solution)));
        };
        unsettled = differences;
    }
    Ok(None)
}

fn read_link(body: &mut Body, board: &mut Board) -> Result<()> {
    for cell in board.size.cells() {
        let mark = match () {
            () if body.skip('.') => continue,
            () if body.skip('%') || body.skip('@') => Mark::Unknown,
            () if body.skip('-') => Mark::Number(body.digits(2, 36)?),
            () => Mark::Number(body.digits(1, 36)?),
        };
        board.clues.insert(Place::Cell(cell), mark);
    }
    Ok(())
}

fn write_link(board: &Board) -> Result<String> {
    let digit = |value: u32| String::from_iter(char::from_digit(value, 36));
    let code = |cell| match board.mark(cell).map(Mark::number) {
        None => ".".into(),
        Some(None) => "@".into(),
        Some(Some(number @ ..36)) => digit(number),
        Some(Some(number)) => format!("-{}{}", digit(number / 36), digit(number % 36)),
    };
    Ok(board.size.cells().map(code).collect())
}
