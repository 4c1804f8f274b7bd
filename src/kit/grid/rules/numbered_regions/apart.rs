//! Equal numbers that keep their distance.

use super::{singles, sketch};
use crate::base::limits;
use crate::kit::grid::prelude::*;

/// Above this number, the pairs of cells that it keeps apart are too many to state one by one.
const MOST_PAIRED: u32 = 16;

/// How near two equal numbers of [`NumberedRegions`](super::NumberedRegions) may be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EqualApart {
    /// They do not touch, even at a corner.
    NoTouch,
    /// In a row or a column, at least that many cells lie between them.
    ByNumber,
}

impl EqualApart {
    /// A cell that is too near to `cell` to have `number` as well, and that passes `has_it`.
    pub(super) fn twin(
        self,
        size: Size,
        cell: usize,
        number: u32,
        has_it: &mut dyn FnMut(usize) -> bool,
    ) -> Option<usize> {
        match self {
            Self::NoTouch => size.around(cell).into_iter().flatten().find(|&it| has_it(it)),
            Self::ByNumber => Direction::ALL
                .into_iter()
                .find_map(|way| size.ray(cell, way).take(number as usize).find(|&it| has_it(it))),
        }
    }

    /// The greatest sets of cells that are all too near to each other.
    fn groups(self, size: Size, number: u32) -> Vec<Vec<usize>> {
        if self == Self::NoTouch && size.rows.min(size.columns) > 1 {
            return size.squares().map(Vec::from).collect();
        }
        let (length, mut groups) = (if self == Self::NoTouch { 1 } else { number }, Vec::new());
        for (.., line) in size.lines() {
            groups.extend(line.windows(line.len().min(length as usize + 1)).map(Vec::from));
        }
        groups
    }

    fn demand(self, number: u32, language: Language) -> String {
        let cells = language.counted(number, "cell");
        match self {
            Self::NoTouch => tr!(language, "two {number}s cannot touch", number),
            Self::ByNumber => {
                tr!(language, "two {number}s in a line need {cells} between them", number, cells)
            }
        }
    }
}

/// The greatest number that two regions have.
fn greatest_shared(board: &Board) -> u32 {
    let two_largest =
        |(first, second): (u32, u32), &size| (first.max(size), second.max(first.min(size)));
    board.region_sizes.iter().fold((0, 0), two_largest).1
}

impl Rule for EqualApart {
    fn sentence(&self, language: Language) -> String {
        match self {
            Self::NoTouch => tr!(language, "Equal numbers do not touch, even at a corner."),
            Self::ByNumber => tr!(
                language,
                "Two equal numbers in a row or a column have at least that many cells between them."
            ),
        }
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for number in 1..=greatest_shared(board) {
            for mut cells in self.groups(board.size, number) {
                cells.retain(|&cell| *board.values(cell).end() >= number);
                if !cells.iter().map(|&cell| board.regions[cell]).all_equal() {
                    parts.count(cells, number, 0..=1, |language| {
                        Wording::new(self.demand(number, language)).weighing(4).routine()
                    });
                }
            }
        }
    }

    fn state(&self, board: &Board, model: &mut Model, numbers: &[Int]) -> Result<()> {
        if *self == Self::NoTouch {
            for cells in self.houses(board) {
                model.require(Constraint::all_different(rules::pick(numbers, &cells)));
            }
        } else if greatest_shared(board) as usize * board.size.area() > limits::GRID_CANDIDATES {
            bail!("two regions of this {} are too large for a grid of its size", board.genre.title);
        } else {
            self.parts(&mut Parts::of_model(board, model, numbers));
        }
        Ok(())
    }

    fn domains(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        singles::numbers_left(*self, board)
    }

    /// Only cells that can still have one number need be kept apart.
    fn tune(&self, board: &Board, model: &mut Model, numbers: &[Int]) -> Result<()> {
        if *self == Self::NoTouch || greatest_shared(board) > MOST_PAIRED {
            return self.state(board, model, numbers);
        }
        let shared = i64::from(greatest_shared(board));
        let mask = |&it| model.values(it).take_while(|&n| n <= shared).map(|n| 1 << n).sum();
        let masks: Vec<u32> = numbers.iter().map(mask).collect();
        for (cell, number) in board.size.cells().cartesian_product(1..=shared) {
            let has_it = |cell: usize| masks[cell] >> number & 1 == 1;
            for way in [Direction::Right, Direction::Down].into_iter().filter(|_| has_it(cell)) {
                for near in board.size.ray(cell, way).take(number as usize) {
                    if has_it(near) && board.regions[near] != board.regions[cell] {
                        model.require(Constraint::any(
                            [cell, near].map(|it| !numbers[it].is(number)),
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for cell in board.size.cells() {
            let Some(number @ 1..) = filled.get_or_given(cell) else { continue };
            let mut has_it = |other| filled.get_or_given(other) == Some(number);
            if let Some(twin) = self.twin(board.size, cell, number, &mut has_it) {
                let cells = language.all_of([cell, twin].map(|it| board.size.name(it)));
                let rule = self.demand(number, language);
                let sentence = tr!(language, "{cells} are too near, since {rule}", cells, rule);
                return filled.fails(sentence, [cell, twin]);
            }
        }
        Ok(())
    }

    fn houses(&self, board: &Board) -> Vec<Vec<usize>> {
        let mut houses = self.groups(board.size, 1);
        houses.iter_mut().for_each(|cells| cells.retain(|&cell| !board.walls[cell]));
        houses
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::numbered_regions(*self, draft, board))
    }
}
