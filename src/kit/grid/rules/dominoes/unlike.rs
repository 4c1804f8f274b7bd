//! Dominoes that are found in a grid of numbers.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{domino_at, domino_name, places};
use crate::kit::grid::DOMINOES;
use crate::kit::grid::prelude::*;

/// No two of the dominoes that leave the grid [`Covered`](super::Covered) have the same numbers. Where the grid
/// has room for a whole set, each is then there. A domino on a cell without a number is like no other.
pub(crate) struct UnlikeDominoes;

/// For each pair of numbers, the edges that part it.
fn pairs(board: &Board) -> BTreeMap<[u32; 2], Vec<usize>> {
    let mut pairs = BTreeMap::<_, Vec<_>>::new();
    for (edge, cells) in places(board) {
        if let [Some(a), Some(b)] = cells.map(|cell| board.number(Place::Cell(cell))) {
            pairs.entry([a.min(b), a.max(b)]).or_default().push(edge);
        }
    }
    pairs
}

/// How often each number is there, if each cell has one and they have just room for a whole set.
fn whole_set(board: &Board) -> Option<BTreeMap<u32, usize>> {
    let mut counts = BTreeMap::new();
    board.numbered_cells().for_each(|(_, number)| *counts.entry(number).or_default() += 1);
    let cells = [counts.values().sum(), counts.len() * (counts.len() + 1)];
    (cells == [board.size.area(); 2]).then_some(counts)
}

impl Rule for UnlikeDominoes {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Divide the grid into dominoes, so that each pair of numbers is on exactly one."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&DOMINOES);
        let least = whole_set(board).is_some().into();
        for (pair, edges) in pairs(board) {
            parts.count(edges, 1, least..=1, |language| {
                let place = tr!(language, "the domino {domino}", domino = domino_name(pair));
                let sentence = match least {
                    0 => tr!(language, "{place} is used at most once", place),
                    _ => tr!(language, "{place} is used exactly once", place),
                };
                Wording::new(sentence).at(place).weighing(9).routine()
            });
        }
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let (counts, pairs) = (whole_set(board)?, pairs(board));
        let wanted = counts.len() + 1;
        if let Some((number, count)) = counts.iter().find(|it| *it.1 > wanted) {
            return Some(format!("{count} cells have a {number}, and a whole set has {wanted}"));
        }
        let all = counts.keys().flat_map(|&a| counts.range(a..).map(move |(&b, _)| [a, b]));
        let lacking = all.into_iter().find(|pair| !pairs.contains_key(pair))?;
        Some(format!("there is no place for the domino {}", domino_name(lacking)))
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        let is_partial = !board.clues.is_empty() && whole_set(board).is_none();
        is_partial.then(|| {
            "these numbers are not those of one whole set, so the only rule is that no domino repeats".into()
        })
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, language) = (filled.on(&DOMINOES), filled.language);
        for (pair, mut edges) in pairs(filled.board) {
            edges.retain(|&edge| filled.is_on(edge));
            if edges.len() > 1 {
                let domino = domino_name(pair);
                let sentence = tr!(language, "the domino {domino} is used too often", domino);
                return filled.fails(sentence, edges);
            }
        }
        Ok(())
    }

    /// The numbers are the layout, so those that are there stay.
    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        solution.board.marked_cells().map(|(cell, it)| (Place::Cell(cell), it.clone())).collect()
    }

    /// A whole set has one more column than it has rows, so only the shorter side is as it was asked for.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let rows = board.size.rows.min(board.size.columns);
        let size = Size { rows, columns: rows + 1 };
        *board = Board::new(board.genre, size).ok()?;
        let mut edges = vec![0; size.edge_count()];
        let side = if rows.is_multiple_of(2) { Direction::Up } else { Direction::Left };
        for line in size.lines_at(side) {
            for &cell in size.line_from(side, line).iter().step_by(2) {
                edges[size.edge(cell, side.opposite())?] = 1;
            }
        }
        for _ in 0..10 * rows * size.area() {
            turn(size, &mut edges, draft.random.random_range(size.cells()));
        }
        let set = (0..rows as u32).flat_map(|a| (0..=a).map(move |b| [a, b]));
        for (edge, pair) in edges.iter().positions(|&it| it == 1).zip(draft.shuffled(set)) {
            lay(draft, board, edge, pair);
        }
        Some(edges)
    }

    /// Two dominoes side by side turn, or one changes places with any other.
    fn vary(&self, draft: &mut Draft, (board, edges): &mut Plan, cell: usize) -> bool {
        let size = board.size;
        let turned = draft.random.random_ratio(1, 3).then(|| turn(size, edges, cell)).flatten();
        let [old, new] = turned.unwrap_or_else(|| {
            let cells = [cell, draft.random.random_range(size.cells())];
            let [own, other] = cells.map(|it| domino_at(size, edges, it).unwrap_or(0));
            [[own, other], [other, own]]
        });
        let number = |cell| board.number(Place::Cell(cell)).unwrap_or(0);
        let pairs = old.map(|edge| size.edge_ends(edge).map(number));
        new.into_iter().zip(pairs).for_each(|(edge, pair)| lay(draft, board, edge, pair));
        true
    }
}

/// Writes a domino across an edge, either way round.
fn lay(draft: &mut Draft, board: &mut Board, edge: usize, mut pair: [u32; 2]) {
    pair.rotate_left(draft.random.random_range(0..2));
    for (cell, number) in board.size.edge_ends(edge).into_iter().zip(pair) {
        board.put(Place::Cell(cell), Mark::Number(number));
    }
}

/// Turns the two dominoes that fill the block of four cells from `cell`, if two do. It gives their old and new edges.
fn turn(size: Size, edges: &mut [u32], cell: usize) -> Option<[[usize; 2]; 2]> {
    let both = |way, aside| Some([size.edge(cell, way)?, size.edge(size.step(cell, aside)?, way)?]);
    let across = both(Direction::Right, Direction::Down)?;
    let down = both(Direction::Down, Direction::Right)?;
    let is_laid = |[old, _]: &[[usize; 2]; 2]| old.iter().all(|&edge| edges[edge] == 1);
    let turned = [[across, down], [down, across]].into_iter().find(is_laid)?;
    turned.as_flattened().iter().for_each(|&edge| edges[edge] ^= 1);
    Some(turned)
}
