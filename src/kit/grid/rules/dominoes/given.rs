//! A set of dominoes that is given, and whose pips are a part of the answer.

use std::rc::Rc;

use super::domino_name;
use super::layout::{HALVES, Layout, Stock};
use crate::base::text::counted;
use crate::kit::grid::PIPS;
use crate::kit::grid::prelude::*;
use crate::kit::scene::{Role, Scene};

/// The dominoes that leave the grid [`Covered`](super::Covered) are those of [`Board::dominoes`], and their halves
/// are the [`PIPS`], which is the first layer.
pub(crate) struct GivenDominoes;

impl Board {
    /// The pips on each domino of a parameter that lists them.
    pub(crate) fn dominoes(&self) -> &[[u32; 2]] {
        self.parameter.as_chunks().0
    }
}

/// How many halves have each value.
fn halves(board: &Board) -> [usize; HALVES.end] {
    let mut counts = [0; HALVES.end];
    board.dominoes().as_flattened().iter().for_each(|&pips| counts[pips as usize + 1] += 1);
    counts
}

impl Rule for GivenDominoes {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Cover the board with the dominoes that are shown. Each is used once, and may be turned."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, layout) = (parts.board, Rc::new(Layout::of(parts.board)));
        for (finds_places, weight) in [(false, 10), (true, 13)] {
            let (stated, filtered) = (layout.clone(), layout.clone());
            let state = move |model: &mut Model, all: &[Int]| stated.require(model, all);
            parts.state(0..board.variables(), state, |language| {
                let sentence = match finds_places {
                    true => tr!(language, "each domino that is left needs a place"),
                    false => tr!(language, "only a domino that is left can be laid"),
                };
                Wording::new(sentence).weighing(weight).about_shapes()
            });
            parts.filter_last(move |all| filtered.narrow(all, finds_places));
        }
        for (value, count) in (0..).zip(halves(board)).filter(|it| it.1 > 0) {
            parts.count(board.white_cells(), value, count..=count, |language| {
                let (cells, pips) = (language.counted(count, "cell"), value - 1);
                let sentence =
                    tr!(language, "the dominoes put a {pips} in exactly {cells}", pips, cells);
                Wording::new(sentence).routine()
            });
        }
    }

    fn candidates(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        let values =
            Vec::from_iter(halves(board).iter().positions(|&it| it > 0).map(|it| it as u32));
        let cells = board.size.cells().filter(|&cell| !board.walls[cell] && values.len() > 1);
        cells.map(|cell| (cell, values.clone())).collect()
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        Layout::of(board).require(model, answer);
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let pips = &answer[board.layer(&PIPS).1];
        for (value, count) in (0..).zip(halves(board)).skip(1) {
            model.require(Sum::of(pips.iter().map(|it| it.is(value))).equals(count as i64));
        }
        self.state(board, model, answer)
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let (cells, covered) = (board.white_cells().len(), 2 * board.dominoes().len());
        let advice =
            if covered == 0 { "; list them in a line such as `dominoes = 1|2 0|6`" } else { "" };
        let own = counted(cells, "cell");
        (cells != covered)
            .then(|| format!("the board has {own}, and its dominoes cover {covered}{advice}"))
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        self.why_none(board)
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language, layout) = (filled.board, filled.language, Layout::of(filled.board));
        let (cells, mut used) = (&layout.cells, Stock::default());
        for &place in &layout.places {
            let Some(pips) = laid(filled, place) else { continue };
            let [a, b] = [pips[0].min(pips[1]), pips[0].max(pips[1])].map(|it| it as usize + 1);
            used[a][b] += 1;
            if used[a][b] > layout.stock[a][b] {
                let domino = domino_name(pips);
                let sentence = match layout.stock[a][b] {
                    0 => tr!(language, "there is no domino {domino}", domino),
                    _ => tr!(language, "the domino {domino} is used too often", domino),
                };
                return filled.fails_at(sentence, place.map(|it| board.spot(it)));
            }
        }
        for (value, count) in (0..).zip(halves(board)).skip(1) {
            let own = cells.iter().copied().filter(|&cell| filled.has(cell, value));
            if own.clone().count() > count {
                let sentence = tr!(
                    language,
                    "more cells have a {pips} than the dominoes do",
                    pips = value - 1
                );
                return filled.fails(sentence, own);
            }
        }
        match cells.len() < 2 * board.dominoes().len() {
            true => filled.fails(tr!(language, "the board has no room for all the dominoes"), []),
            false => Ok(()),
        }
    }

    /// Those that are laid are crossed off, until all are.
    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let (dominoes, mut used) = (filled.board.dominoes(), Vec::new());
        for [a, b] in Layout::of(filled.board).places.into_iter().filter_map(|it| laid(filled, it))
        {
            let is_it =
                |at: &usize| [[a, b], [b, a]].contains(&dominoes[*at]) && !used.contains(at);
            used.extend((0..dominoes.len()).find(is_it));
        }
        for &index in used.iter().filter(|_| used.len() < dominoes.len()) {
            scene.add(Spot::Outside(Direction::Down, 0), Figure::CrossedOff(index), Role::Entry);
        }
    }
}

/// The pips of the domino in a place, if it is there and both are known.
fn laid(filled: Filled, place: [usize; 3]) -> Option<[u32; 2]> {
    let [a, b, edge] = place.map(|variable| filled.get(variable)?.checked_sub(1));
    edge.and(a.zip(b)).map(Into::into)
}
