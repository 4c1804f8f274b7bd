//! Numbers from 1 that fill the grid, where each touches the next.

mod reach;
mod stretch;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::order::{random_path, snake};
use crate::kit::grid::prelude::*;
use crate::solver::model::FirstValue;
use reach::{distance, holders, touching};

/// A new puzzle keeps a given after so many numbers, whatever else it can do without.
const KEPT_EVERY: std::ops::Range<usize> = 5..10;
const FEW_GIVENS: usize = 2;

pub(crate) struct Consecutive;

impl Consecutive {
    pub(crate) const LAYER: Layer = Layer::numbers(|size| size.area() as u32);

    pub(crate) fn last(board: &Board) -> u32 {
        board.walls.iter().filter(|&&is_wall| !is_wall).count() as u32
    }
}

impl Rule for Consecutive {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Fill the white cells with the numbers from 1, so that each touches the next at a side or a corner."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        stretch::add_parts(parts);
    }

    fn candidates(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        reach::thinkable(board)
    }

    fn state(&self, board: &Board, model: &mut Model, numbers: &[Int]) -> Result<()> {
        let (cells, last) = (board.white_cells(), i64::from(Self::last(board)));
        model.require(Constraint::all_different(rules::pick(numbers, &cells)));
        for cell in cells {
            model.require(numbers[cell].at_most(last));
            for (end, step) in [(1, -1), (last, 1)] {
                let next = touching(board, cell).map(|it| numbers[it].equals(numbers[cell] + step));
                model.require(Constraint::any_of(next) | numbers[cell].is(end));
            }
        }
        Ok(())
    }

    fn domains(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        holders(board, 0).map(|all| reach::by_cell(board, &all)).unwrap_or_default()
    }

    fn tune(&self, board: &Board, model: &mut Model, numbers: &[Int]) -> Result<()> {
        // With next to no givens, a path that snakes through the rows is the quickest to find.
        if board.givens().count() <= FEW_GIVENS {
            model.decide_in_order(&rules::pick(numbers, &snake(board.size)), FirstValue::Least);
        }
        let Some(holders) = holders(board, 0) else { return self.state(board, model, numbers) };
        let has = |cell: usize, index: usize| numbers[cell].is(index as i64 + 1);
        model.require(Constraint::all_different(rules::pick(numbers, &board.white_cells())));
        for (index, cells) in holders.iter().enumerate() {
            model.require(Constraint::any(cells.iter().map(|&cell| has(cell, index))));
            for next in [index.wrapping_sub(1), index + 1] {
                let Some(others) = holders.get(next) else { continue };
                for &cell in cells {
                    let near = touching(board, cell).filter(|it| others.binary_search(it).is_ok());
                    let near = near.map(|it| has(it, next));
                    model.require(Constraint::any(near.chain([!has(cell, index)])));
                }
            }
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language, last) = (filled.board, filled.language, Self::last(filled.board));
        let name = |number: usize, cell| board.clue_at(number, cell, language);
        let mut places = vec![None; last as usize + 1];
        for cell in board.white_cells() {
            let Some(number) = filled.get_or_given(cell).map(|it| it as usize) else { continue };
            let Some(twin) = places.get_mut(number).map(|it| it.replace(cell)) else {
                let place = name(number, cell);
                let sentence =
                    tr!(language, "{place} is past the last number, {last}", place, last);
                return filled.fails(sentence, [cell]);
            };
            if let Some(twin) = twin {
                let cells = language.all_of([twin, cell].map(|it| board.size.name(it)));
                let sentence = tr!(language, "{cells} are both {number}", cells, number);
                return filled.fails(sentence, [twin, cell]);
            }
        }
        let placed = places.iter().enumerate().filter_map(|(number, &cell)| Some((number, cell?)));
        for ((low, from), (high, to)) in placed.clone().tuple_windows() {
            if distance(board.size, from, to) > high - low {
                let (one, other) = (name(low, from), name(high, to));
                let sentence = tr!(language, "{one} is too far from {other}", one, other);
                return filled.fails(sentence, [from, to]);
            }
        }
        for (number, cell) in placed {
            let is_lacking = |it: &usize| *it > 0 && places.get(*it) == Some(&None);
            if let Some(next) = [number.saturating_sub(1), number + 1].into_iter().find(is_lacking)
                && touching(board, cell).all(|it| filled.get_or_given(it).is_some())
            {
                let place = name(number, cell);
                let sentence =
                    tr!(language, "{place} has no room for {next} beside it", place, next);
                return filled.fails(sentence, [cell]);
            }
        }
        Ok(())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let size = board.size;
        let path = random_path(draft, 20, |draft, path| {
            let next = (*draft.size().around(path[0]).choose(draft.random)?)?;
            path.iter().position(|&cell| cell == next)
        });
        let mut numbers = vec![0; size.area()];
        (1..).zip(&path).for_each(|(number, &cell)| numbers[cell] = number);
        let mut at = 0;
        draft.kept = vec![Place::Given(path[size.area() - 1])];
        while at == 0 || at + KEPT_EVERY.start < size.area() {
            draft.kept.push(Place::Given(path[at]));
            at += draft.random.random_range(KEPT_EVERY);
        }
        Some(numbers)
    }
}

#[test]
fn numbers_above_63_are_deduced_and_told_as_they_are() {
    use crate::kit::deduction::Deducer;
    use crate::kit::family::Puzzle;
    use crate::kit::grid::read::one_line;
    use crate::solver::diagnosis::Fact;

    const SNAKE: Genre = Genre {
        layers: &[Consecutive::LAYER],
        clues: &[&clues::GIVENS],
        rules: &[&Consecutive],
        ..USUAL
    };
    let solution = Vec::from_iter(1..=80);
    let token = |&it: &u32| if it % 4 == 0 { ".".into() } else { it.to_string() };
    let board = one_line(&SNAKE, &(solution.iter().map(token).join(" ") + "/")).unwrap();
    let book = board.rulebook(&solution, Language::English).unwrap();
    let deducer = || Deducer::new(&book, &[Fact::is(75, 76)], Default::default()).unwrap();
    let steps = deducer().path(&solution).unwrap();
    let facts = Vec::from_iter(steps.iter().flat_map(|step| &step.facts));
    assert!(facts.len() == 19 && facts.iter().all(|it| it.is_equal && it.holds(&solution)));
    assert!(steps.iter().any(|step| step.reason.contains("r1c72 is 72")));
    assert!(deducer().refute(Fact::is(71, 71)).unwrap().unwrap().reason.contains("71"));
}
