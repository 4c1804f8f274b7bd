//! Masyu: one loop through the cells, straight through white pearls and turning at black ones.

use super::frozen::{self, arm};
use crate::base::language::message;
use crate::kit::grid::codecs::{Code, Codec, Words};
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::SingleLoop;

pub(crate) const GENRE: Genre = Genre {
    name: "masyu",
    title: "Masyu",
    other_names: &["pearls"],
    about: "Draw one loop through white and black pearls",
    example: (
        ". . . . B/W . W . ./. . . . ./. . . B ./. W . . .",
        "1111/0110/1000/1110/1111 10001/11011/00011/10001",
    ),
    typing: "`W` is a white pearl, and `B` is a black one.",
    layers: &[Layer { task: "Draw lines between the centres of cells.", ..LINES }],
    clues: &[&clues::DISCS],
    // Any pattern of a few pearls is seen sooner than a loop that closes early.
    rules: &[&SingleLoop { weight: 10, ..SingleLoop::USUAL }, &Pearls],
    ruling: Ruling::Dashed,
    link: Some(Link { names: &["mashu", "masyu", "pearl"], ..Link::OF_LOOP }),
    game_id: Some(GameId {
        idle: "n",
        ..GameId::of("Pearl", |body, board| GAME_CELLS.read(body, board))
    }),
    frozen: Some(frozen::masyu),
    ..USUAL
};

const GAME_CELLS: Words = Words::of_game(&[
    Code::word("W", |_| Some(Mark::Disc { is_black: false })),
    Code::word("B", |_| Some(Mark::Disc { is_black: true })),
]);

fn pearls(board: &Board) -> impl Iterator<Item = (usize, bool)> {
    board.marked_cells().map(|(cell, mark)| (cell, *mark == Mark::Disc { is_black: true }))
}

fn pearl_name(size: Size, cell: usize, is_black: bool, language: Language) -> String {
    match is_black {
        true => tr!(language, "the black pearl at {cell}", cell = size.name(cell)),
        false => tr!(language, "the white pearl at {cell}", cell = size.name(cell)),
    }
}

struct Pearls;

impl Rule for Pearls {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The line goes straight through each white pearl, and turns in the cell before it or after it. It turns at each black pearl, and goes straight through the cells before it and after it."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.board.size;
        for (cell, is_black) in pearls(parts.board) {
            let arms = Direction::ALL.map(|way| arm(size, cell, way));
            let state =
                |&(arms, is_black): &([[bool; 2]; 4], bool), model: &mut Model, edges: &[Int]| {
                    let (never, mut edges) = (model.variable(0..=0), edges.iter().copied());
                    let arms = arms.map(|arm| {
                        arm.map(|it| it.then(|| edges.next()).flatten().unwrap_or(never).is(1))
                    });
                    frozen::require_pearl(model, arms, is_black);
                    model.require(!(arms[0][0] & arms[1][0] & arms[2][0]));
                };
            let shape = (arms.map(|arm| arm.map(|edge| edge.is_some())), is_black);
            parts.relate(arms.into_iter().flatten().flatten(), shape, state, |language| {
                let pearl = pearl_name(size, cell, is_black, language);
                let sentence = match is_black {
                    true => tr!(
                        language,
                        "the loop turns at {pearl}, with a straight cell on both sides",
                        pearl
                    ),
                    false => tr!(
                        language,
                        "the loop goes straight through {pearl}, and turns next to it",
                        pearl
                    ),
                };
                Wording::new(sentence).at(pearl).weighing(3)
            });
            parts.credit(Place::Cell(cell));
        }
    }

    fn state(&self, board: &Board, model: &mut Model, edges: &[Int]) -> Result<()> {
        frozen::require_pearls(board, model, edges);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        pearls(filled.board).try_for_each(|(cell, is_black)| {
            let Some(fault) = fault(filled, cell, is_black) else { return Ok(()) };
            let pearl = pearl_name(filled.board.size, cell, is_black, filled.language);
            filled.fails_clue(
                Place::Cell(cell),
                filled.language.fill(fault, &[("pearl", &pearl)]),
                [],
            )
        })
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let pearls = filled.board.size.cells().cartesian_product([false, true]);
        let fitting = pearls.filter(|&(cell, is_black)| fault(filled, cell, is_black).is_none());
        fitting.map(|(cell, is_black)| (Place::Cell(cell), Mark::Disc { is_black })).collect()
    }

    /// Even with every pearl, most loops have rivals. So the loop is bent wherever that loses no pearl.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let worth = |edges: &Solution| {
            let pearls = self.true_clues(board.filled(edges)).into_iter();
            let pearls =
                pearls.map(|it| if it.1 == (Mark::Disc { is_black: true }) { 5 } else { 2 });
            pearls.chain(edges.iter().copied()).sum::<u32>()
        };
        let (size, mut path) = (board.size, Loop::random(board.size, draft.random));
        let (mut edges, mut best) = (path.edges(), 0);
        for cell in draft.shuffled(size.cells()).repeat(6) {
            let mut bent = path.clone();
            bent.bend(size.locate(cell), draft.random);
            let new = Some(bent.edges()).filter(|new| *new != edges).map(|new| (worth(&new), new));
            if let Some(new) = new.filter(|new| new.0 + 1 >= best) {
                ((best, edges), path) = (new, bent);
            }
        }
        Some(edges)
    }
}

/// What the loop does wrong at `cell`, if that has a pearl of this colour.
fn fault(filled: Filled, cell: usize, is_black: bool) -> Option<&'static str> {
    let arms = Direction::ALL.map(|direction| arm(filled.board.size, cell, direction));
    let is_on = |edge: Option<usize>| edge.is_some_and(|edge| filled.is_on(edge));
    let is_off = |edge: Option<usize>| edge.is_none_or(|edge| filled.is_off(edge));
    let axes = || arms.chunks(2).map(|axis| (axis[0], axis[1]));
    if arms.iter().all(|arm| is_off(arm[0])) {
        Some(message!("the loop misses {pearl}"))
    } else if is_black && axes().any(|(a, b)| is_on(a[0]) && is_on(b[0])) {
        Some(message!("the loop goes straight through {pearl}"))
    } else if is_black {
        arms.iter()
            .any(|arm| is_on(arm[0]) && is_off(arm[1]))
            .then_some(message!("the loop turns next to {pearl}"))
    } else if axes().all(|(a, b)| is_on(a[0]) || is_on(b[0])) {
        Some(message!("the loop turns at {pearl}"))
    } else {
        axes()
            .any(|(a, b)| a.into_iter().chain(b).all(is_on))
            .then_some(message!("the loop turns on neither side of {pearl}"))
    }
}
