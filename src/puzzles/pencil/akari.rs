//! Akari: lamps light every white cell and never each other, and each number counts the lamps beside it.

use rand::RngExt;

use super::frozen;
use crate::base::ordering::Order;
use crate::kit::family::Symmetry;
use crate::kit::grid::codecs::{Code, Codec, DIGIT, UNKNOWN, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Count;
use crate::kit::scene::{Fill, Role, Scene};
use crate::solver::model::FirstValue;

pub(crate) const GENRE: Genre = Genre {
    name: "akari",
    title: "Akari",
    other_names: &["bijutsukan"],
    about: "Light every cell with lamps that do not shine on each other",
    example: (". . . X ./1 1 . . ./. . . . ./. . . X 2/. 2 . . .", "#..../..#../....#/.#.../#...#"),
    typing: "A black cell is a number, or `X` if it has none.",
    layers: &[LAMPS],
    clues: &[&clues::WALLS],
    rules: &[&Count::beside_walls(LAMP), &Illuminated],
    link: Link::named(&["akari", "lightup"]),
    game_id: Some(GameId {
        idle: "bs",
        ..GameId::of("Light Up", |body, board| GAME_CELLS.read(body, board))
    }),
    frozen: Some(frozen::akari),
    symmetry: Some(Symmetry::Rotate180),
    ..USUAL
};

const LAMPS: Layer = Layer {
    task: "Put lamps in white cells.",
    ..Layer::objects("lamp", &Figure::Lamp, "there is a lamp in {cells}")
};
const LAMP: Thing = Thing { layer: &LAMPS, value: 1, noun: "lamp", plural: "lamps" };
const GAME_CELLS: Words = Words::of_game(&[DIGIT, Code::word("B", UNKNOWN)]);

/// The other cells that a lamp in `cell` would light.
fn seen(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    Direction::ALL.into_iter().flat_map(move |way| board.sight(cell, way))
}

struct Illuminated;

impl Rule for Illuminated {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "A lamp lights its row and its column, up to a black cell. Every white cell is lit, and no lamp lights another."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        for (_, run) in board.runs().into_iter().filter(|run| run.1.len() > 1) {
            parts.count(run, 1, 0..=1, |language| {
                Wording::new(tr!(language, "lamps never light each other")).weighing(3).routine()
            });
        }
        for cell in size.cells().filter(|&cell| !board.walls[cell]) {
            parts.count(seen(board, cell).chain([cell]), 1, 1..=usize::MAX, |language| {
                Wording::new(tr!(language, "{cell} must be lit", cell = size.name(cell)))
                    .at(size.name(cell))
                    .weighing(7)
            });
        }
    }

    fn state(&self, board: &Board, model: &mut Model, lamps: &[Int]) -> Result<()> {
        frozen::require_light(board, model, lamps);
        Ok(())
    }

    /// Placing lamps lights an open grid at once, where ruling them out leads into one dead end after another.
    fn tune_natively(&self, board: &Board, model: &mut Model, lamps: &[Int]) -> Result<()> {
        model.decide_in_order(lamps, FirstValue::Greatest);
        self.state(board, model, lamps)
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        for cell in size.cells().filter(|&cell| filled.is_on(cell)) {
            if let Some(other) = seen(board, cell).find(|&other| filled.is_on(other)) {
                let [first, second] = [cell, other].map(|it| size.name(it));
                return filled.fails(
                    tr!(
                        language,
                        "the lamps at {first} and {second} light each other",
                        first,
                        second
                    ),
                    [cell, other],
                );
            }
        }
        let is_dark = |&cell: &usize| {
            !board.walls[cell] && seen(board, cell).chain([cell]).all(|at| filled.is_off(at))
        };
        let Some(cell) = size.cells().find(is_dark) else { return Ok(()) };
        filled.fails(tr!(language, "{cell} is not lit", cell = size.name(cell)), [cell])
    }

    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let lit = filled
            .board
            .runs()
            .into_iter()
            .filter(|run| run.1.iter().any(|&cell| filled.is_on(cell)));
        for cell in lit.flat_map(|run| run.1).sorted().dedup() {
            scene.add(Spot::Cell(cell), Figure::Fill(Fill::Lit), Role::Entry);
        }
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        for orbit in draft.shuffled(draft.orbits) {
            if wall_share(board) < WALL_SHARES[0] {
                orbit.iter().for_each(|&cell| board.walls[cell] = true);
            }
        }
        let mut lamps = vec![0; board.size.area()];
        light(draft, board, &mut lamps);
        Some(lamps)
    }

    /// A wall comes or goes with its images, or the lamps that light the cell stand anew.
    fn vary(&self, draft: &mut Draft, (board, lamps): &mut Plan, cell: usize) -> bool {
        let (is_wall, share) = (board.walls[cell], wall_share(board));
        let has_room = if is_wall { share > WALL_SHARES[0] } else { share < WALL_SHARES[1] };
        if has_room && draft.random.random_ratio(1, 3) {
            for &image in draft.orbits.iter().filter(|orbit| orbit.contains(&cell)).flatten() {
                board.walls[image] = !is_wall;
                board.clues.remove(&Place::Cell(image));
            }
        }
        seen(board, cell).chain([cell]).for_each(|other| lamps[other] = 0);
        light(draft, board, lamps);
        true
    }
}

/// The least and the most of a new grid that is black, in hundredths.
const WALL_SHARES: [usize; 2] = [21, 28];

fn wall_share(board: &Board) -> usize {
    100 * board.walls.iter().filter(|&&is_wall| is_wall).count() / board.size.area()
}

/// Keeps the lamps that can stay, and lights every dark cell. Lamps beside walls come first, since numbers fix them.
fn light(draft: &mut Draft, board: &Board, lamps: &mut [u32]) {
    let (size, mut cells) = (board.size, draft.shuffled(board.size.cells()));
    cells.order_by_key(|&cell| {
        (lamps[cell] == 0, size.neighbours(cell).all(|next| !board.walls[next]))
    });
    let mut is_dark = board.walls.iter().map(|is_wall| !is_wall).collect_vec();
    for cell in cells {
        lamps[cell] = is_dark[cell].into();
        if is_dark[cell] {
            seen(board, cell).for_each(|other| is_dark[other] = false);
        }
    }
}
