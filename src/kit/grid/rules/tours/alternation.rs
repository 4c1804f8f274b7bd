//! Regions of suns and regions of moons, by turns.

use super::VISITS;
use crate::base::language::message;
use crate::base::union_find::UnionFind;
use crate::kit::grid::clues::MOON_AND_SUN;
use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// In each region the loop visits all of one sign and none of the other, and at each border it changes signs. It
/// visits a sign in every region, and an untold one is whichever suits.
pub(crate) struct Alternation;

/// 0 for a moon and 1 for a sun. The same number is the mode of a region in which that sign is visited.
pub(super) fn sign(board: &Board, cell: usize) -> Option<usize> {
    MOON_AND_SUN.iter().position(|it| Some(it) == board.mark(cell))
}

pub(super) fn marked(board: &Board, cells: &[usize]) -> Vec<usize> {
    cells.iter().copied().filter(|&cell| board.mark(cell).is_some()).collect()
}

pub(super) fn differ(a: Bool, b: Bool, excuse: Option<Bool>) -> Constraint {
    let [some, not_both] =
        [[a, b], [!a, !b]].map(|it| Constraint::any(it.into_iter().chain(excuse)));
    some & not_both
}

pub(super) fn require_modes(board: &Board, model: &mut Model, answer: &[Int]) {
    let [visits, lines] = [&VISITS, &LINES].map(|layer| &answer[board.layer(layer).1]);
    let mut modes = Vec::new();
    for cells in board.region_cells() {
        let (mode, marked) = (model.variable(0..=1), marked(board, &cells));
        model.require(Constraint::any(marked.iter().map(|&cell| visits[cell].is(1))));
        for (cell, sign) in marked.into_iter().filter_map(|it| Some((it, sign(board, it)?))) {
            model.require(differ(visits[cell].is(0), mode.is(sign as i64), None));
        }
        modes.push(mode.is(1));
    }
    for (edge, (a, b)) in board.borders() {
        let [a, b] = [a, b].map(|cell| modes[board.regions[cell]]);
        model.require(differ(a, b, Some(lines[edge].is(0))));
    }
}

/// The modes that go together by the lines at borders, as `2 * region + mode`.
fn linked_modes(filled: Filled) -> UnionFind {
    let (regions, lines) = (&filled.board.regions, filled.on(&LINES));
    let mut modes = UnionFind::new(2 * regions.len());
    for (_, (a, b)) in filled.board.borders().filter(|it| lines.is_on(it.0)) {
        (0..2).for_each(|mode| _ = modes.join(2 * regions[a] + mode, 2 * regions[b] + 1 - mode));
    }
    modes
}

/// The mode that a sign gives its region, if it is known whether it is visited.
fn shown_mode(visits: Filled, cell: usize) -> Option<usize> {
    Some(
        2 * visits.board.regions[cell]
            + (sign(visits.board, cell)? ^ visits.get(cell)? as usize ^ 1),
    )
}

impl Rule for Alternation {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "In each region it visits all the moons and no sun, or all the suns and no moon, and at least one of them. Regions of moons and regions of suns follow each other by turns."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        super::signs::parts(parts);
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_modes(board, model, answer);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (visits, board, language) = (filled.on(&VISITS), filled.board, filled.language);
        let (mut modes, mut witnesses) = (linked_modes(filled), vec![None; 2 * board.size.area()]);
        for (region, cells) in board.region_cells().into_iter().enumerate() {
            let (marked, place) = (marked(board, &cells), || board.region_at(cells[0], language));
            if marked.iter().all(|&cell| visits.is_off(cell)) {
                let place = place();
                let sentence = tr!(language, "the loop visits no moon or sun in {place}", place);
                return visits.fails(sentence, cells);
            } else if modes.root(2 * region) == modes.root(2 * region + 1) {
                let sentence =
                    tr!(language, "moons and suns cannot take turns in an odd number of regions");
                return visits.fails(sentence, cells);
            }
            for cell in marked {
                let Some(mode) = shown_mode(visits, cell) else { continue };
                witnesses[modes.root(mode)] = Some(cell);
                let Some(other) = witnesses[modes.root(mode ^ 1)] else { continue };
                let text =
                    match (board.regions[other] == region, sign(board, other) == sign(board, cell))
                    {
                        (false, _) => {
                            message!("moons and suns do not take turns from {first} to {second}")
                        }
                        (_, true) => message!(
                            "the loop visits only one of {first} and {second}, which are alike"
                        ),
                        _ => message!(
                            "the loop must visit just one of {first} and {second}, a moon and a sun"
                        ),
                    };
                let [first, second] = [other, cell].map(|cell| board.size.name(cell));
                let sentence = language.fill(text, &[("first", &first), ("second", &second)]);
                return visits.fails(sentence, [other, cell]);
            }
        }
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let count = board.region_cells().len();
        (count > 1 && count % 2 == 1)
            .then(|| format!("moons and suns cannot take turns in {count} regions, an odd number"))
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let (visits, board) = (solution.on(&VISITS), solution.board);
        // Without a sign either mode will do, and the loop's length favours neither.
        let either = *visits.total(board.size.cells()).start() as usize / 2 % 2;
        let known = board.marked_cells().find_map(|it| shown_mode(visits, it.0)).unwrap_or(either);
        let mut modes = linked_modes(solution);
        let clue = |cell: usize| {
            let has_suns = modes.root(2 * board.regions[cell] + 1) == modes.root(known);
            (Place::Cell(cell), MOON_AND_SUN[usize::from(has_suns == visits.is_on(cell))].clone())
        };
        board.size.cells().map(clue).collect()
    }
}
