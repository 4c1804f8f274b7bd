//! Paths that join pairs of clues.

mod labels;
mod random;
mod tidy;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::CONNECTION_WEIGHT;
use super::frozen::paths::{labels, require_degree, require_equal_ends, require_no_loop};
use super::loops::LINE_GOES_ON_WEIGHT;
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
pub(super) use labels::Labels;
use random::Paths;
use tidy::{require_equal_labels, require_tidy_drawing};

/// Each clue is an end of a path, whose other end has the same clue. An untold clue goes with any.
pub(crate) struct LinkedPairs;

/// Certificates hold these.
fn stated_parts(parts: &mut Parts) {
    let board = parts.on(&LINES);
    for cell in board.size.cells() {
        let is_end = board.mark(cell).is_some();
        parts.relate(
            board.size.edges_at(cell),
            is_end,
            |&is_end, model, edges| require_degree(model, edges, is_end),
            |language| {
                let place = board
                    .mark(cell)
                    .map_or(board.size.name(cell), |it| board.clue_at(it, cell, language));
                let sentence = match board.mark(cell) {
                    Some(_) => tr!(language, "just one line leaves {place}", place),
                    None => tr!(language, "a line cannot end or branch at {place}", place),
                };
                Wording::new(sentence).at(place).weighing(LINE_GOES_ON_WEIGHT)
            },
        );
    }
    let edges = || 0..board.size.edge_count();
    parts.state(
        edges(),
        |model, edges| require_equal_ends(board, model, edges),
        |language| {
            Wording::new(tr!(language, "a line joins only equal numbers"))
                .weighing(4)
                .about_shapes()
        },
    );
    let labels = Labels::new(board);
    parts.filter_last(move |lines| labels.keep_apart(lines));
    parts.state(
        edges(),
        |model, edges| require_no_loop(board, model, edges),
        |language| {
            Wording::new(tr!(language, "no line closes into a loop")).weighing(CONNECTION_WEIGHT)
        },
    );
}

impl Rule for LinkedPairs {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Join each pair of equal numbers by a line through the centres of cells. Lines never cross or branch, and need not fill the grid."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        stated_parts(parts);
        let board = parts.board;
        // It follows from the others, but a player sees it at a glance.
        let state = |model: &mut Model, edges: &[Int]| {
            Self.state(board, model, edges).expect("its parts are within any limit")
        };
        parts.state(0..board.size.edge_count(), state, |language| {
            Wording::new(tr!(language, "each number must be able to reach its partner"))
                .weighing(CONNECTION_WEIGHT)
                .about_shapes()
        });
        let labels = Labels::new(board);
        parts.filter_last(move |lines| labels.can_meet(lines));
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        stated_parts(&mut Parts::of_model(board, model, answer));
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_tidy_drawing(board, model, &answer[board.layer(&LINES).1], false);
        self.state(board, model, answer)
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (size, edges) = (board.size, &answer[board.layer(&LINES).1]);
        require_tidy_drawing(board, model, edges, true);
        for cell in size.cells() {
            let own = size.edges_at(cell).map(|edge| edges[edge]).collect_vec();
            require_degree(model, &own, board.mark(cell).is_some());
        }
        let (labels, _) = labels(board, model, false);
        require_equal_labels(size, model, edges, &labels);
        require_no_loop(board, model, edges);
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let counts = board.marked_cells().map(|it| it.1).counts();
        let is_odd = |(_, mark): &(usize, &Mark)| counts[mark] % 2 == 1;
        let (cell, mark) =
            board.marked_cells().find(is_odd).filter(|_| !counts.contains_key(&Mark::Unknown))?;
        Some(match counts[mark] {
            1 => format!("{} has no partner", board.clue_name(Place::Cell(cell))),
            count => format!("{mark} stands in {count} cells, so one of them has no partner"),
        })
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        let told = || board.marked_cells().map(|it| it.1).filter(|it| **it != Mark::Unknown);
        let counts = told().counts();
        let mark = told().find(|mark| counts[mark] > 2 && counts[mark] % 2 == 0)?;
        Some(format!("{mark} stands in {} cells, so any two of them may be joined", counts[mark]))
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&LINES), filled.board, filled.language);
        let (size, name) = (board.size, |cell| board.cell_clue_name(cell, language));
        for cell in size.cells() {
            match board.mark(cell) {
                None => filled.line_goes_on(cell)?,
                Some(_) => filled
                    .count(&size.edges_at(cell).collect_vec(), 1, Thing::LINE, || name(cell))
                    .map_err(|violation| filled.of_clue(Place::Cell(cell), violation))?,
            }
        }
        for path in grouped_cells(&filled.joined_points(|edge| filled.is_on(edge))) {
            let lines = || {
                path.iter().flat_map(|&cell| size.edges_at(cell)).filter(|&edge| filled.is_on(edge))
            };
            let told = path
                .iter()
                .copied()
                .filter(|&cell| board.mark(cell).is_some_and(|it| *it != Mark::Unknown));
            if let Some((a, b)) =
                told.collect_tuple().filter(|&(a, b)| board.mark(a) != board.mark(b))
            {
                let sentence = tr!(
                    language,
                    "a line joins {first} and {second}",
                    first = name(a),
                    second = name(b)
                );
                return filled.fails_clue(Place::Cell(a), sentence, lines().unique());
            } else if lines().count() == 2 * path.len() {
                let sentence = tr!(
                    language,
                    "the line through {cell} is a closed loop",
                    cell = size.name(path[0])
                );
                return filled.fails(sentence, lines().unique());
            }
        }
        Ok(())
    }

    /// A path has the clue of a told end, or else a new number. New ends may not touch, so a bare path of two
    /// cells gets none, and the check turns it down.
    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let (filled, board) = (solution.on(&LINES), solution.board);
        let is_end = |cell: &usize| filled.total(board.size.edges_at(*cell)) == (1..=1);
        let paths = grouped_cells(&filled.joined_points(|edge| filled.is_on(edge))).into_iter();
        let paths = paths.filter(|path| path.len() > 2 || board.mark(path[0]).is_some());
        let mut fresh = (1..).map(Mark::Number).filter(|it| !board.clues.values().contains(it));
        let clues = |ends: Vec<usize>| {
            let told =
                ends.iter().filter_map(|&end| board.mark(end)).find(|it| **it != Mark::Unknown);
            let mark = told.cloned().or_else(|| fresh.next());
            ends.into_iter().map(Place::Cell).cartesian_product(mark)
        };
        paths
            .map(|path| path.into_iter().filter(is_end).collect_vec())
            .sorted()
            .flat_map(clues)
            .collect()
    }

    fn sketch(&self, draft: &mut Draft, _: &mut Board) -> Option<Solution> {
        Some(Paths::random(draft.size(), draft.random).edges())
    }

    /// A path is cut in two while paths are few, or else ends near the cell move.
    fn vary(&self, draft: &mut Draft, (board, solution): &mut Plan, cell: usize) -> bool {
        let (size, mut paths) = (board.size, Paths::along(board.size, solution));
        let cells_per_path = if draft.is_easy() { 5 } else { 6 };
        if paths.count() <= size.area() / cells_per_path && draft.random.random_ratio(1, 10) {
            size.edges_at(cell).choose(draft.random).into_iter().for_each(|it| solution[it] = 0);
        } else {
            for _ in 0..4 {
                let near = size.neighbours(cell).chain([cell]).choose(draft.random).unwrap_or(cell);
                paths.stir(paths.nearer_end(near), 0.5, draft.random);
            }
            *solution = paths.edges();
        }
        board.clues.clear();
        true
    }
}
