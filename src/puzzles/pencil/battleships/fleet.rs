//! The ships are just those of the fleet, and none touches another.

use std::rc::Rc;

use super::placing::{Squadron, berths};
use super::statement::{crosswise, require_fleet};
use super::{SHIP, formats};
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
use crate::solver::model::FirstValue;

/// Of looking through the whole grid for the ships of one length. It is no easy step.
const SQUADRON_WEIGHT: u32 = 13;

fn ships_of(board: &Board, length: usize) -> usize {
    board.parameter.iter().filter(|&&it| it as usize == length).count()
}

pub(super) struct Fleet;

impl Rule for Fleet {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Place the ships that are shown, across or down. No two touch, not even at a corner."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size, longest) = (parts.board, parts.board.size, parts.board.quota() as usize);
        for pair in crosswise(size) {
            parts.count(pair, 1, 0..=1, |language| {
                Wording::new(tr!(language, "ships never touch")).weighing(2).routine()
            });
        }
        for (.., line) in size.lines() {
            for run in line.windows(longest + 1) {
                parts.count(run.iter().copied(), 1, 0..=longest, |language| {
                    Wording::new(tr!(language, "no ship is longer than {longest}", longest))
                        .weighing(4)
                });
            }
        }
        for length in (1..=longest).rev() {
            let count = ships_of(board, length);
            let squadron = Rc::new(Squadron::new(board, length, count));
            let stated = squadron.clone();
            parts.state(
                size.cells(),
                move |model, cells| stated.require(model, cells),
                |language| {
                    let ships = language.counted(count, "ship");
                    let sentence =
                        tr!(language, "the fleet has {ships} of length {length}", ships, length);
                    Wording::new(sentence).weighing(SQUADRON_WEIGHT).about_shapes()
                },
            );
            parts.filter_last(move |scope| squadron.narrow(scope));
        }
    }

    fn state(&self, board: &Board, model: &mut Model, cells: &[Int]) -> Result<()> {
        require_fleet(board, model, cells);
        Ok(())
    }

    /// With few clues, laying down the longest ships first finds a solution at once.
    fn tune_natively(&self, board: &Board, model: &mut Model, cells: &[Int]) -> Result<()> {
        let starts = require_fleet(board, model, cells);
        if board.clues.len() < board.size.rows {
            model.decide_in_order(&[&starts, cells].concat(), FirstValue::Greatest);
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        if let Some(pair) = crosswise(size).find(|pair| pair.iter().all(|&it| filled.is_on(it))) {
            let ([first, second], things) =
                (pair.map(|it| size.name(it)), language.text(SHIP.plural));
            let sentence =
                tr!(language, "the {things} at {first} and {second} touch", things, first, second);
            return filled.fails(sentence, pair);
        }
        let mut ships =
            grouped_cells(&size.components(|a, _, b| filled.is_on(a) && filled.is_on(b)));
        let is_open = |cell| filled.get(cell).is_none();
        let can_grow = |ship: &[usize]| {
            let way = ship.get(1).and_then(|&next| size.direction(ship[0], next));
            let mut ends = Vec::new();
            for way in [Direction::Right, Direction::Down]
                .into_iter()
                .filter(|&it| way.is_none_or(|own| own == it))
            {
                ends.extend([
                    size.step(ship[0], way.opposite()),
                    size.step(ship[ship.len() - 1], way),
                ]);
            }
            ship.len() <= board.quota() as usize && ends.into_iter().flatten().any(is_open)
        };
        ships.retain(|ship| filled.is_on(ship[0]) && !can_grow(ship));
        let is_whole = !size.cells().any(is_open);
        let lengths =
            ships.iter().map(Vec::len).chain(board.parameter.iter().map(|&it| it as usize));
        for length in lengths.unique() {
            let own = ships.iter().filter(|ship| ship.len() == length);
            let (found, wanted) = (own.clone().count(), ships_of(board, length));
            if found > wanted || (is_whole && found < wanted) {
                let found = language.counted(found, "ship");
                let sentence = tr!(
                    language,
                    "the grid has {found} of length {length}, and the fleet has {wanted}",
                    found,
                    length,
                    wanted
                );
                let shown =
                    ships.iter().filter(|ship| ship.len() == length || own.clone().count() == 0);
                return filled.fails(sentence, shown.flatten().copied());
            }
        }
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let (size, fleet) = (board.size, &board.parameter);
        if formats::footprint(fleet) > size.corners().area()
            || fleet[0] as usize > size.rows.max(size.columns)
        {
            return Some("the grid has no room for the fleet".into());
        }
        board.wrong_total(fleet.iter().sum(), SHIP)
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let mut ships = vec![0; board.size.area()];
        for squadron in board.parameter.chunk_by(u32::eq) {
            let mut berths = draft.shuffled(berths(board.size, squadron[0] as usize)).into_iter();
            for _ in squadron {
                let free = berths.find(|berth| berth.cells.iter().all(|it| ships[it.0] == 0));
                let Some(berth) = free else { return Some(Vec::new()) };
                berth.cells.into_iter().for_each(|(cell, value)| ships[cell] = value);
            }
        }
        Some(ships)
    }
}
