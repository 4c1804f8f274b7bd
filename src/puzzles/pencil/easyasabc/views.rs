//! A letter outside is the first one in its line.

use crate::kit::grid::prelude::*;
use crate::kit::grid::symbols::letter;

/// Each place outside, with its line as it is seen from there.
fn views(board: &Board) -> impl Iterator<Item = (Place, Vec<usize>)> {
    board.outside_places().into_iter().map(|place| (place, board.cells_of(place)))
}

/// The first letter of a line and the cells up to it, if those are all known.
fn seen<'a>(filled: Filled, line: &'a [usize]) -> Option<(u32, &'a [usize])> {
    let first = line.iter().position(|&cell| !filled.is_off(cell))?;
    Some((filled.get(line[first])?, &line[..=first]))
}

/// Where to look, and the clause that a line starts with a letter.
fn starts(place: Place, first: u32, language: Language) -> (String, String) {
    let Place::Outside(side, index) = place else { return Default::default() };
    let (line, side) = (line_name(side, index, language), language.text(side.side_name()));
    let sentence = tr!(
        language,
        "{line} starts with {first} from the {side}",
        line,
        first = letter(first),
        side
    );
    (line, sentence)
}

pub(super) struct FirstSeen;

impl Rule for FirstSeen {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "A letter outside is the first one in its row or column, as seen from there.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, letters) = (parts.board, parts.board.letter_count());
        for (place, line) in views(board) {
            let Some(first) = board.number(place) else { continue };
            let state = |&(first, letters): &(u32, u32), model: &mut Model, cells: &[Int]| {
                // The other letters need room behind it.
                let (near, far) =
                    cells.split_at((cells.len() + 1).saturating_sub(letters as usize));
                let places = near.iter().map(|it| it.is(first.into())).collect_vec();
                for (at, cell) in near.iter().enumerate() {
                    model.require(Constraint::any(
                        places[..=at].iter().copied().chain([cell.is(0)]),
                    ));
                }
                far.iter().for_each(|it| model.require(!it.is(first.into())));
                model.require(Sum::of(places).equals(1));
            };
            parts.relate(line, (first, letters), state, |language| {
                let (line, sentence) = starts(place, first, language);
                Wording::new(sentence).at(line).weighing(7)
            });
            parts.credit(place);
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        for (place, line) in views(filled.board) {
            if let Some((wanted, (first, cells))) =
                filled.board.number(place).zip(seen(filled, &line))
                && first != wanted
            {
                let (fact, wanted) = (starts(place, first, filled.language).1, letter(wanted));
                let sentence = tr!(filled.language, "{fact}, and not {wanted}", fact, wanted);
                return filled.fails_clue(place, sentence, cells.to_vec());
            }
        }
        Ok(())
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let is_met = |(place, line): &(Place, Vec<usize>)| {
            let first = line.iter().find(|&&it| filled.is_on(it)).and_then(|&it| filled.get(it));
            first.is_some() && first == filled.board.number(*place)
        };
        views(filled.board).filter(is_met).map(|it| it.0).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let clue =
            |(place, line): (_, Vec<_>)| Some((place, Mark::Number(seen(solution, &line)?.0)));
        views(solution.board).filter_map(clue).collect()
    }
}
