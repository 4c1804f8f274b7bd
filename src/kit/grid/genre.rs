//! What a genre provides.

use std::fmt;
use std::ops::RangeInclusive;

use super::generate::{Draft, Drafted};
use super::read::{GameId, Link, TextForm};
use super::{Answer, Board, Breach, ClueTool, Filled, Mark, Place, Size};
use crate::base::error::Result;
use crate::kit::deduction::Rulebook;
use crate::kit::family::Symmetry;
use crate::solver::model::{Int, Model};

/// docs/new-genre.md goes through these fields with an example.
pub(crate) struct Genre {
    /// As on the command line, and as in a heading.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// One line for `--help`, and the whole rules for a player.
    pub(crate) about: &'static str,
    pub(crate) rules: &'static str,
    /// A small puzzle on one line, and its only solution.
    pub(crate) example: (&'static str, &'static str),

    pub(crate) answer: Answer,
    pub(crate) is_square: bool,
    pub(crate) cell_clue: CellClue,
    /// The numbers that a clue can have.
    pub(crate) numbers: fn(Size) -> RangeInclusive<u32>,
    /// Whether a puzzle is still one of its genre when a clue is left out.
    pub(crate) has_optional_clues: bool,
    pub(crate) ruling: Ruling,

    pub(crate) text: TextForm,
    pub(crate) link: Option<Link>,
    pub(crate) game_id: Option<GameId>,
    /// For drawing the clues that do not stand in cells.
    pub(crate) tools: &'static [ClueTool],

    /// States the rules and the clues, and gives the answer variables. Givens are added for it.
    /// Certificates hold this model, so once it is released it must not change.
    pub(crate) model: fn(&Board, &mut Model) -> Result<Vec<Int>>,
    /// Names a rule that is broken however the open variables are filled. With none open, it must miss none.
    /// It shares no logic with `model`.
    pub(crate) check: fn(Filled) -> Result<(), Breach>,
    /// Adds the same rules once more, in small parts with a sentence each, for ratings and hints.
    pub(crate) rulebook: for<'a> fn(&'a Board, &mut Rulebook<'a>),
    /// A cause of there being no solution that counting shows, and that a search would be slow to find.
    pub(crate) why_none: fn(&Board) -> Option<String>,
    /// Every clue that a setter could write for a solution, where the clues are a choice among them.
    pub(crate) true_clues: fn(Filled) -> Vec<(Place, Mark)>,

    /// The size in newspapers, and the smallest side that can be generated.
    pub(crate) usual_size: Size,
    pub(crate) least_side: usize,
    /// The customary symmetry, if the generator can keep one.
    pub(crate) symmetry: Option<Symmetry>,
    /// One try at a puzzle with one solution.
    pub(crate) generate: fn(&mut Draft) -> Drafted,
}

/// What a cell can hold before the puzzle is solved, besides a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellClue {
    Nothing,
    Number,
    /// A number whose cell is part of the puzzle even when the number is not told.
    Island,
    /// A wall, with or without a number.
    Wall,
    Pearl,
}

/// The layout of the grid, on the page and in its text form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// Thin lines, which a terminal leaves out.
    Thin,
    /// A box round each cell.
    Boxes,
    /// Boxes with gaps between them, for signs.
    Spaced,
    /// Runs of the digits 1 to 9, and black cells that hold their sums, with one more row and column of those.
    Crossword,
    Regions,
    /// Only the points that lines join.
    Dots,
}

/// The values that most genres have. The required fields have values that the tests of every genre reject.
pub(crate) const USUAL: Genre = Genre {
    name: "",
    title: "",
    about: "",
    rules: "",
    example: ("", ""),
    answer: Answer::SHADING,
    is_square: false,
    cell_clue: CellClue::Nothing,
    numbers: |size| 1..=size.rows as u32,
    has_optional_clues: true,
    ruling: Ruling::Thin,
    text: TextForm::CELLS,
    link: None,
    game_id: None,
    tools: &[],
    model: |_, _| Ok(Vec::new()),
    check: |_| Ok(()),
    rulebook: |_, _| {},
    why_none: |_| None,
    true_clues: |_| Vec::new(),
    usual_size: Size::square(10),
    least_side: 4,
    symmetry: None,
    generate: |_| Ok(None),
};

impl Genre {
    pub(crate) fn has_walls(&self) -> bool {
        self.cell_clue == CellClue::Wall || self.ruling == Ruling::Crossword
    }

    /// Whether any shading of the grid is the solution of some puzzle.
    pub(crate) fn takes_pictures(&self) -> bool {
        self.answer == Answer::SHADING && self.cell_clue == CellClue::Nothing
    }

    pub(crate) fn has_stars(&self) -> bool {
        self.answer == Answer::STARS
    }
}

impl PartialEq for Genre {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
