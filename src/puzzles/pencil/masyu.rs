//! Masyu: one loop through the cells, straight through white pearls and turning at black ones.

use itertools::Itertools;

use crate::base::error::Result;
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::read::{Body, GameId, Link, write_packed};
use crate::kit::grid::{
    Answer, Board, Breach, CellClue, Direction, Draft, Drafted, Filled, Genre, Mark, Place, Ruling,
    Size, USUAL, rulebook, rules,
};
use crate::solver::model::{Bool, Constraint, Int, Model};

pub(crate) const GENRE: Genre = Genre {
    name: "masyu",
    title: "Masyu",
    about: "Draw one loop through white and black pearls",
    rules: "Draw one loop through the centres of cells that passes every pearl. It goes straight through a white pearl, and turns in the cell before it or after it. It turns at a black pearl, and goes straight through the cells before it and after it.",
    example: (
        ". . . . B/W . W . ./. . . . ./. . . B ./. W . . .",
        "1111/0110/1000/1110/1111 10001/11011/00011/10001",
    ),
    answer: Answer::Lines { on_corners: false, most: 1 },
    cell_clue: CellClue::Pearl,
    ruling: Ruling::Thin,
    link: Some(Link { names: &["mashu", "masyu", "pearl"], read: read_link, write: write_link }),
    game_id: Some(GameId::of("Pearl")),
    model,
    check,
    rulebook,
    true_clues,
    generate,
    ..USUAL
};

fn pearls(board: &Board) -> impl Iterator<Item = (usize, bool)> {
    board.marked_cells().map(|(cell, mark)| (cell, *mark == Mark::Pearl { is_black: true }))
}

/// The first two edges from `cell` in a direction, where the grid has them.
fn arm(size: Size, cell: usize, direction: Direction) -> [Option<usize>; 2] {
    [
        size.edge(cell, direction),
        size.step(cell, direction).and_then(|next| size.edge(next, direction)),
    ]
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (edges, never) = (rules::single_loop(board, model), model.variable(0..=0));
    for (cell, is_black) in pearls(board) {
        let arms = Direction::ALL
            .map(|way| arm(board.size, cell, way).map(|it| it.map_or(never, |at| edges[at]).is(1)));
        require_pearl(model, arms, is_black);
    }
    Ok(edges)
}

fn require_pearl(model: &mut Model, arms: [[Bool; 2]; 4], is_black: bool) {
    for (&[near, far], &[other_near, other_far]) in
        [(0, 1), (1, 0), (2, 3), (3, 2)].map(|(a, b)| (&arms[a], &arms[b]))
    {
        let clauses = match is_black {
            true => vec![vec![near, other_near], vec![!near, !other_near], vec![!near, far]],
            false => vec![vec![!near, other_near], vec![!near, !far, !other_far]],
        };
        clauses.into_iter().for_each(|clause| model.require(Constraint::any(clause)));
    }
    model.require(Constraint::any(arms.map(|arm| arm[0])));
}

/// What the loop does wrong at `cell`, if that has a pearl of this colour.
fn fault(filled: Filled, cell: usize, is_black: bool) -> Option<&'static str> {
    let arms = Direction::ALL.map(|direction| arm(filled.board.size, cell, direction));
    let is_on = |edge: Option<usize>| edge.is_some_and(|edge| filled.is_on(edge));
    let is_off = |edge: Option<usize>| edge.is_none_or(|edge| filled.is_off(edge));
    let axes = || arms.chunks(2).map(|axis| (axis[0], axis[1]));
    if arms.iter().all(|arm| is_off(arm[0])) {
        Some("misses")
    } else if is_black && axes().any(|(a, b)| is_on(a[0]) && is_on(b[0])) {
        Some("goes straight through")
    } else if is_black {
        arms.iter().any(|arm| is_on(arm[0]) && is_off(arm[1])).then_some("turns next to")
    } else if axes().all(|(a, b)| is_on(a[0]) || is_on(b[0])) {
        Some("turns at")
    } else {
        axes().any(|(a, b)| a.into_iter().chain(b).all(is_on)).then_some("turns on neither side of")
    }
}

fn check(filled: Filled) -> Result<(), Breach> {
    for (cell, is_black) in pearls(filled.board) {
        if let Some(fault) = fault(filled, cell, is_black) {
            return Err(format!("the loop {fault} {}", filled.board.clue_name(Place::Cell(cell))));
        }
    }
    filled.single_loop()
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    for (cell, is_black) in pearls(board) {
        let (place, arms) = (size.name(cell), Direction::ALL.map(|way| arm(size, cell, way)));
        let sentence = match is_black {
            true => tr!(
                language,
                "the loop turns at the black pearl at {place}, with a straight cell on both sides",
                place
            ),
            false => tr!(
                language,
                "the loop goes straight through the white pearl at {place}, and turns next to it",
                place
            ),
        };
        let rule =
            book.state(sentence, arms.into_iter().flatten().flatten(), move |model, edges| {
                let (never, mut edges) = (model.variable(0..=0), edges.iter().copied());
                let arms = arms
                    .map(|arm| arm.map(|it| it.and_then(|_| edges.next()).unwrap_or(never).is(1)));
                require_pearl(model, arms, is_black);
                model.require(!(arms[0][0] & arms[1][0] & arms[2][0]));
            });
        rule.at(&place).weighing(5);
    }
    rulebook::single_loop(board, book);
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let pearls = filled.board.size.cells().cartesian_product([false, true]);
    let fitting = pearls.filter(|&(cell, is_black)| fault(filled, cell, is_black).is_none());
    fitting.map(|(cell, is_black)| (Place::Cell(cell), Mark::Pearl { is_black })).collect()
}

/// Even with every pearl, most loops have rivals. So the loop is bent near them, wherever that loses no pearl.
fn generate(draft: &mut Draft) -> Drafted {
    let (blank, size) = (draft.blank, draft.size());
    let mut path = Loop::random(size, draft.random);
    let worth = |path: &Loop| {
        let (edges, black) = (path.edges(), Mark::Pearl { is_black: true });
        let pearls = true_clues(blank.filled(&edges))
            .into_iter()
            .map(|it| if it.1 == black { 5 } else { 2 });
        pearls.chain(edges.iter().copied()).sum::<u32>()
    };
    let mut unsettled = draft.shuffled(0..blank.variables());
    for _ in 0..size.area() {
        let mut best = worth(&path);
        for &edge in unsettled.iter().cycle().take(unsettled.len().max(40)) {
            let mut bent = path.clone();
            let flips = [(); 2].map(|()| bent.flip(bent.face_near(edge, draft.random)));
            if flips.contains(&true) && worth(&bent) + 1 >= best {
                (best, path) = (worth(&bent), bent);
            }
        }
        let solution = path.edges();
        let board = draft.with_true_clues(blank, &solution);
        match draft.rival(&board, &solution)? {
            Some((differences, _)) => unsettled = differences,
            None => return draft.prune_each(board, solution),
        }
    }
    Ok(None)
}

fn read_link(body: &mut Body, board: &mut Board) -> Result<()> {
    let codes = body.packed(board.size.area(), 3, 3)?.into_iter().enumerate().filter(|it| it.1 > 0);
    board
        .clues
        .extend(codes.map(|(cell, code)| (Place::Cell(cell), Mark::Pearl { is_black: code == 2 })));
    Ok(())
}

fn write_link(board: &Board) -> Result<String> {
    let code = |cell| {
        board.mark(cell).map_or(0, |mark| 1 + u32::from(*mark == Mark::Pearl { is_black: true }))
    };
    Ok(write_packed(board.size.cells().map(code), 3, 3))
}
