//! Numbers along a path.

use rand::RngExt;

use super::lines::{edges_of, follow};
use super::paths::Labels;
use super::{CONNECTION_WEIGHT, OnePath};
use crate::base::ordering::Order;
use crate::kit::deduction::Grade;
use crate::kit::grid::prelude::*;

/// [`OnePath`] meets the numbers in ascending order. That needs no direction: each stretch of it between two
/// numbers joins two that follow each other.
pub(crate) struct InOrder;

/// The cells that have a number, by that number.
pub(super) fn ascending(board: &Board) -> Vec<usize> {
    let mut cells = board.numbered_cells().map(|it| it.0).collect_vec();
    cells.order_by_key(|&cell| board.number(Place::Cell(cell)));
    cells
}

fn ranks(board: &Board) -> Vec<Option<i64>> {
    let mut ranks = vec![None; board.size.area()];
    ascending(board).into_iter().zip(0..).for_each(|(cell, rank)| ranks[cell] = Some(rank));
    ranks
}

/// Two cells that have the same number.
fn twins(board: &Board) -> Option<[usize; 2]> {
    let are_equal = |pair: &&[usize]| board.mark(pair[0]) == board.mark(pair[1]);
    ascending(board).windows(2).find(are_equal).map(|pair| [pair[0], pair[1]])
}

/// Each cell without a number has a stage, which is how many numbers come before it.
fn require_stages(board: &Board, model: &mut Model, edges: &[Int]) {
    let (ranks, count) = (ranks(board), board.numbered_cells().count() as i64);
    let stage = |rank: &Option<i64>| model.variable(0..=if rank.is_some() { 0 } else { count });
    let stages = ranks.iter().map(stage).collect_vec();
    for ((a, b), edge) in board.size.edges().zip(edges) {
        model.require(match (ranks[a], ranks[b], stages[a], stages[b]) {
            (None, None, own, other) => edge.is(1).implies(own.equals(other)),
            (Some(rank), None, _, stage) | (None, Some(rank), stage, _) => {
                Constraint::any([edge.is(0), stage.is(rank), stage.is(rank + 1)])
            }
            (Some(own), Some(other), ..) if own.abs_diff(other) > 1 => edge.is(0).into(),
            _ => continue,
        });
    }
    if twins(board).is_some() {
        model.require(Constraint::any([]));
    }
}

impl Rule for InOrder {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "It meets the numbers in ascending order.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, edges) = (parts.on(&LINES), 0..parts.board.size.edge_count());
        let state = |model: &mut Model, edges: &[Int]| require_stages(board, model, edges);
        parts.state(edges.clone(), state, |language| {
            let sentence = tr!(language, "the path meets the numbers in order");
            Wording::new(sentence).weighing(4).about_shapes()
        });
        let (labels, is_possible) =
            (Labels::in_order(board.size, &ascending(board)), twins(board).is_none());
        parts.filter_last(move |lines| is_possible && labels.keep_apart(lines));
        // It follows from the others, but a player sees it at a glance.
        let state = |model: &mut Model, edges: &[Int]| {
            require_stages(board, model, edges);
            OnePath.state(board, model, edges).expect("a path is within any limit");
        };
        parts.state(edges, state, |language| {
            let sentence = tr!(language, "each number must be able to reach the next");
            Wording::new(sentence).weighing(CONNECTION_WEIGHT).about_shapes()
        });
        let labels = Labels::in_order(board.size, &ascending(board));
        parts.filter_last(move |lines| labels.can_meet(lines));
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_stages(board, model, &answer[board.layer(&LINES).1]);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&LINES), filled.board, filled.language);
        let (size, ranks) = (board.size, ranks(board));
        if let Some(pair) = twins(board) {
            let [first, second] = pair.map(|cell| size.name(cell));
            let sentence =
                tr!(language, "{first} and {second} have the same number", first, second);
            return filled.fails_at(sentence, pair.map(Spot::Cell));
        }
        for start in board.numbered_cells().map(|it| it.0).cartesian_product(Direction::ALL) {
            let steps = follow(size, start, &|it| filled.is_on(it), &|it| ranks[it].is_some());
            let ends = [start.0, steps.last().unwrap_or(&start).0];
            if ranks[ends[0]].zip(ranks[ends[1]]).is_some_and(|(a, b)| a.abs_diff(b) > 1) {
                let [first, second] = ends.map(|cell| board.cell_clue_name(cell, language));
                let sentence = tr!(
                    language,
                    "the path joins {first} and {second}, and skips a number between them",
                    first,
                    second
                );
                return filled.fails_clue(Place::Cell(start.0), sentence, edges_of(size, &steps));
            }
        }
        Ok(())
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        let (told, all) = (ascending(board), board.marked_cells().count());
        let number = |cell: usize| board.number(Place::Cell(cell));
        let (missing, _) = (1..).zip(&told).find(|&(due, &cell)| number(cell) > Some(due))?;
        (told.len() == all).then(|| format!("there is no {missing}, so the path passes it over"))
    }

    /// A further number would change the others, so only those that are there can be told.
    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let numbers = solution.board.numbered_cells();
        numbers.map(|(cell, number)| (Place::Cell(cell), Mark::Number(number))).collect()
    }

    /// The numbers are spread evenly along a random path. The fewer they are, the longer the chains of reasons.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let (size, path) = (board.size, random_path(draft, 8, straight_bite));
        let least_percent = match draft.grade {
            Some(Grade::Medium) => 14,
            Some(Grade::Hard | Grade::Diabolical) => 12,
            _ => 18,
        };
        let gaps = (size.area() * (least_percent + draft.random.random_range(0..8)) / 100).max(2);
        board.clues.clear();
        for number in 0..=gaps {
            let slack = if number % gaps == 0 { 1 } else { size.area() / gaps - 1 };
            let at = number * (size.area() - 1) / gaps + draft.random.random_range(0..slack);
            board.put(Place::Cell(path[at]), Mark::Number(number as u32 + 1));
        }
        let mut lines = vec![0; size.edge_count()];
        for pair in path.windows(2) {
            lines[size.edge(pair[0], size.direction(pair[0], pair[1])?)?] = 1;
        }
        Some(lines)
    }
}

/// The cells, along each row and back along the next.
pub(super) fn snake(size: Size) -> Vec<usize> {
    let side = |row: usize| [Direction::Left, Direction::Right][row % 2];
    (0..size.rows).flat_map(|row| size.line_from(side(row), row)).collect()
}

/// A path through every cell, by backbiting: its head joins the neighbour whose index `bite` gives, and the cell
/// before that is the new head. The ends change roles after some `run` of bites.
pub(super) fn random_path(draft: &mut Draft, run: u32, bite: Bite) -> Vec<usize> {
    let mut path = snake(draft.size());
    for _ in 0..60 * path.len() {
        if draft.random.random_ratio(1, run) {
            path.reverse();
        }
        let at = bite(draft, &path).unwrap_or(0);
        path[..at].reverse();
    }
    path
}

type Bite = fn(&mut Draft, &[usize]) -> Option<usize>;

/// It leans towards straight lines, which have fewer rivals.
fn straight_bite(draft: &mut Draft, path: &[usize]) -> Option<usize> {
    let next = draft.size().step(path[0], Direction::ALL[draft.random.random_range(0..4)])?;
    let at = path.iter().position(|&cell| cell == next)?;
    // How often the line goes straight at the two ends of an edge from `next` to `cell`.
    let straights = |cell: usize, beyond: usize| {
        let is_in_line = |a, b, c: usize| path.get(c).is_some_and(|c| a + c == 2 * b);
        i32::from(is_in_line(cell, next, at + 1)) + i32::from(is_in_line(next, cell, beyond))
    };
    let loss = straights(path[at - 1], at.wrapping_sub(2)) - straights(path[0], 1);
    draft.random.random_bool(0.4f64.powi(loss.max(0))).then_some(at)
}
