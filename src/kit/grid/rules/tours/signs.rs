//! The parts of [`Alternation`](super::Alternation), which speak of signs since a player cannot note a mode.

use super::VISITS;
use super::alternation::{differ, marked, require_modes, sign};
use crate::base::language::message;
use crate::kit::grid::prelude::*;

const ALL_OR_NONE: [&str; 2] = [
    message!("the loop visits all the moons of {place} or none"),
    message!("the loop visits all the suns of {place} or none"),
];

/// The first two variables have their `values` just once between them, unless there is a third that is 0.
fn require_one(values: &[usize; 2], model: &mut Model, own: &[Int]) {
    let [a, b] = [0, 1].map(|at| own[at].is(values[at] as i64));
    model.require(differ(a, b, own.get(2).map(|it| it.is(0))));
}

/// One moon and one sun of a region stand for the others, which a generator can then take away.
pub(super) fn parts(parts: &mut Parts) {
    let (board, mut leaders) = (parts.board, Vec::new());
    let [visits, lines] = [&VISITS, &LINES].map(|layer| board.layer(layer).1.start);
    for cells in board.region_cells() {
        let wording = |text: &'static str| {
            let first = cells[0];
            move |language: Language| {
                let place = board.region_at(first, language);
                Wording::new(language.fill(text, &[("place", &place)])).at(place).weighing(2)
            }
        };
        let (mut needed, mut leader) = (marked(board, &cells), None);
        for (own, text) in ALL_OR_NONE.into_iter().enumerate() {
            let alike = cells.iter().copied().filter(|&cell| sign(board, cell) == Some(own));
            // Any order will do, but the order of reading would show in new puzzles.
            let scrambled = |&cell: &usize| (cell as u32 + 1).wrapping_mul(0x9e37_79b9);
            let Some(first) = alike.clone().min_by_key(scrambled) else { continue };
            for cell in alike.filter(|&cell| cell != first) {
                parts.relate([visits + first, visits + cell], [0, 1], require_one, wording(text));
                parts.credit(Place::Cell(cell));
                needed.retain(|&other| other != cell);
            }
            if let Some((moon, _)) = leader.replace((first, own)) {
                let text = message!("the loop visits either the moons or the suns of {place}");
                parts.relate([visits + moon, visits + first], [1, 1], require_one, wording(text));
            }
        }
        if needed.iter().filter(|&&cell| sign(board, cell).is_some()).count() < 2 {
            let text = message!("the loop visits a moon or a sun in {place}");
            parts.count(needed.iter().map(|it| visits + it), 1, 1..=usize::MAX, wording(text));
        }
        leaders.push(leader);
    }
    for (edge, (a, b)) in board.borders() {
        let [Some(own), Some(other)] = [a, b].map(|it| leaders[board.regions[it]]) else {
            continue;
        };
        let all = [visits + own.0, visits + other.0, lines + edge];
        parts.relate(all, [own.1, other.1], require_one, |language| {
            let place = Spot::Edge(edge).name(board.size);
            let sentence = tr!(
                language,
                "a line along {place} must lead from a region of moons to one of suns",
                place
            );
            Wording::new(sentence).at(place).weighing(3)
        });
    }
    if leaders.contains(&None) {
        let state = |model: &mut Model, all: &[Int]| require_modes(board, model, all);
        parts.state(0..board.variables(), state, |language| {
            Wording::new(tr!(language, "moons and suns follow each other by turns"))
        });
    }
}
