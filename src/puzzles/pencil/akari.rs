//! Akari: lamps light every white cell and never each other, and each number counts the lamps beside it.

use rand::RngExt;

use crate::base::error::Result;
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::family::Symmetry;
use crate::kit::grid::read::{GameId, Link};
use crate::kit::grid::{
    Answer, Board, Breach, CellClue, Direction, Draft, Drafted, Filled, Genre, Mark, Place, USUAL,
    rulebook, rules,
};
use crate::solver::model::{Constraint, Int, Model};

pub(crate) const GENRE: Genre = Genre {
    name: "akari",
    title: "Akari",
    about: "Light every cell with lamps that do not shine on each other",
    rules: "Put lamps in white cells so that every white cell is lit. A lamp lights its row and its column, up to a black cell. No lamp may light another. A number says how many lamps share a side with it.",
    example: (". . . X ./1 1 . . ./. . . . ./. . . X 2/. 2 . . .", "#..../..#../....#/.#.../#...#"),
    answer: Answer::LAMPS,
    cell_clue: CellClue::Wall,
    numbers: |_| 0..=4,
    link: Some(Link::of_cells(&["akari", "lightup"])),
    game_id: Some(GameId::of("Light Up")),
    model,
    check,
    rulebook,
    true_clues,
    symmetry: Some(Symmetry::Rotate180),
    generate,
    ..USUAL
};

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let lamps = rules::switches(board, model, |cell| board.walls[cell]);
    let mut lights = vec![Vec::new(); board.size.area()];
    for (_, run) in board.runs() {
        let is_lit = model.variable(0..=1).is(1);
        model.require((rules::count(&lamps, run.iter().copied()) + !is_lit).equals(1));
        run.into_iter().for_each(|cell| lights[cell].push(is_lit));
    }
    lights
        .into_iter()
        .filter(|all| !all.is_empty())
        .for_each(|all| model.require(Constraint::any(all)));
    for (cell, number) in board.numbered_cells() {
        model.require(rules::count(&lamps, board.size.neighbours(cell)).equals(i64::from(number)));
    }
    Ok(lamps)
}

/// The other cells that a lamp in `cell` would light.
fn seen(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    Direction::ALL
        .into_iter()
        .flat_map(move |way| board.size.ray(cell, way).take_while(|&at| !board.walls[at]))
}

fn check(filled: Filled) -> Result<(), Breach> {
    let (board, size) = (filled.board, filled.board.size);
    for cell in size.cells().filter(|&cell| filled.is_on(cell)) {
        if let Some(other) = seen(board, cell).find(|&other| filled.is_on(other)) {
            return Err(format!(
                "the lamps at {} and {} light each other",
                size.name(cell),
                size.name(other)
            ));
        }
    }
    for (cell, number) in board.numbered_cells() {
        filled.count(size.neighbours(cell), (number, "lamp"), || size.name(cell))?;
    }
    let is_dark = |&cell: &usize| {
        !board.walls[cell] && seen(board, cell).chain([cell]).all(|at| filled.is_off(at))
    };
    size.cells().find(is_dark).map_or(Ok(()), |cell| Err(format!("{} is not lit", size.name(cell))))
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    for (cell, number) in board.numbered_cells() {
        let (place, lamps) =
            (rulebook::clue_at(number, size, cell, language), language.counted(number, "lamp"));
        let sentence = tr!(language, "{place} needs exactly {lamps} beside it", place, lamps);
        let beside = size.neighbours(cell).filter(|&next| !board.walls[next]);
        book.count(sentence, beside, 1, number as usize..=number as usize).at(&place).weighing(5);
    }
    for (_, run) in board.runs().into_iter().filter(|run| run.1.len() > 1) {
        let sentence = tr!(language, "lamps never light each other");
        book.count(sentence, run, 1, 0..=1).weighing(3).routine();
    }
    for cell in size.cells().filter(|&cell| !board.walls[cell]) {
        let sentence = tr!(language, "{cell} must be lit", cell = size.name(cell));
        let lights = seen(board, cell).chain([cell]);
        book.count(sentence, lights, 1, 1..=usize::MAX).at(&size.name(cell)).weighing(7);
    }
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let (board, size) = (filled.board, filled.board.size);
    let clue =
        |cell| (Place::Cell(cell), Mark::Number(*filled.total(size.neighbours(cell)).start()));
    size.cells().filter(|&cell| board.walls[cell]).map(clue).collect()
}

/// Where lamps could stand otherwise even with every number, a further wall goes in.
fn generate(draft: &mut Draft) -> Drafted {
    let (size, mut walled) = (draft.size(), draft.blank.clone());
    let (mut solution, mut new_walls) = (vec![0; size.area()], Vec::<usize>::new());
    new_walls.extend(draft.orbits.iter().filter(|_| draft.random.random_ratio(1, 6)).flatten());
    while 10 * (walled.walls.iter().filter(|&&is_wall| is_wall).count() + new_walls.len())
        <= 3 * size.area()
    {
        for cell in new_walls.drain(..) {
            (walled.walls[cell], solution[cell]) = (true, 0);
        }
        let mut cells = draft.shuffled(size.cells().filter(|&cell| !walled.walls[cell]));
        cells.sort_by_key(|&cell| size.neighbours(cell).all(|next| !walled.walls[next]));
        for cell in cells {
            solution[cell] = seen(&walled, cell).all(|other| solution[other] == 0).into();
        }
        let board = draft.with_true_clues(&walled, &solution);
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return draft.prune_each(board, solution);
        };
        new_walls
            .extend(draft.orbits.iter().filter(|orbit| orbit.contains(&differences[0])).flatten());
    }
    Ok(None)
}
