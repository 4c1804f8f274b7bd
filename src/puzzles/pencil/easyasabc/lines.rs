//! Each letter stands once in every row and column.

use rand::RngExt;

use crate::kit::deduction::Insight;
use crate::kit::grid::generate::shapes::latin_square;
use crate::kit::grid::prelude::*;
use crate::kit::grid::symbols::letter;

/// Up to this side, the letters outside are soon enough to settle a new puzzle.
const LARGEST_WITHOUT_GIVENS: usize = 6;

pub(super) struct EachOnce;

impl Rule for EachOnce {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Write each of the letters once in every row and column. The other cells stay empty."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (size, letters) = (parts.board.size, parts.board.letter_count());
        let gaps = size.rows.saturating_sub(letters as usize);
        for (side, index, line) in size.lines() {
            for number in 1..=letters {
                parts.count(line.clone(), number, 0..=1, |language| {
                    let (place, value) = (line_name(side, index, language), letter(number));
                    let sentence = tr!(language, "{place} can have only one {value}", place, value);
                    Wording::new(sentence).at(place).weighing(5).routine()
                });
                parts.seen_as(|_| Insight::Once);
                parts.count(line.clone(), number, 1..=usize::MAX, |language| {
                    let (place, value) = (line_name(side, index, language), letter(number));
                    Wording::new(tr!(language, "{place} needs its {value}", place, value))
                        .at(place)
                        .weighing(8)
                });
                parts.seen_as(|_| Insight::Needed);
            }
            parts.count(line, 0, gaps..=gaps, |language| {
                let (place, count) =
                    (line_name(side, index, language), language.counted(gaps, "empty cell"));
                let sentence = tr!(language, "{place} needs exactly {count}", place, count);
                Wording::new(sentence).at(place).weighing(8).routine()
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (side, index, line) in board.size.lines() {
            let places = |number| line.iter().copied().filter(move |&it| filled.has(it, number));
            let (letters, place) = (1..=board.letter_count(), || line_name(side, index, language));
            if let Some(twice) = letters.clone().find(|&it| places(it).count() > 1) {
                let (place, number) = (place(), letter(twice));
                return filled.fails(
                    tr!(language, "{place} has {number} twice", place, number),
                    places(twice),
                );
            } else if places(0).count() + letters.clone().count() > line.len() {
                let missing = letters.filter(|&it| places(it).count() == 0).map(letter);
                let (place, letters) = (place(), language.all_of(missing));
                return filled.fails(
                    tr!(language, "{place} has no room for {letters}", place, letters),
                    line.clone(),
                );
            }
        }
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let is_short = board.size.rows < board.letter_count() as usize;
        is_short.then(|| "a row has fewer cells than there are letters".into())
    }

    fn houses(&self, board: &Board) -> Vec<Vec<usize>> {
        board.size.lines().map(|(.., line)| line).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let given = |cell| Some((Place::Given(cell), Mark::Number(solution.get(cell)?)));
        let size = solution.board.size;
        let is_large = size.rows > LARGEST_WITHOUT_GIVENS;
        size.cells().filter(|&it| is_large && solution.is_on(it)).filter_map(given).collect()
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let square = latin_square(board.size.rows, draft.random).into_iter();
        Some(square.map(|it| if it > board.letter_count() { 0 } else { it }).collect())
    }

    /// The cell's line trades letters with another, until each has its own again.
    fn vary(&self, draft: &mut Draft, (board, letters): &mut Plan, cell: usize) -> bool {
        let (size, (row, column)) = (board.size, board.size.locate(cell));
        let (side, own, mut at) = if draft.random.random() {
            (Direction::Left, row, column)
        } else {
            (Direction::Up, column, row)
        };
        let [own, other] =
            [own, draft.random.random_range(0..size.rows)].map(|it| size.line_from(side, it));
        let (given_away, mut left) = (letters[cell], Vec::from_iter(0..size.rows));
        loop {
            letters.swap(own[at], other[at]);
            left.retain(|&it| it != at);
            match left.iter().find(|&&it| letters[own[it]] == letters[own[at]]) {
                Some(&twin) if letters[own[at]] != given_away => at = twin,
                _ => return true,
            }
        }
    }
}
