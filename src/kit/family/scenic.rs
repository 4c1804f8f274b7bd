//! What a puzzle on a grid provides so that it can be shown. Its pictures, its sheet in a terminal and its
//! view all follow from that.

use super::{
    Choice, EntryGrid, Input, Outcome, Picture, Pictured, Puzzle, Review, View, read_entries,
};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::kit::deduction::Deduction;
use crate::kit::scene::{ClueId, Figure, Item, Role, Scene, Spot};
use crate::solver::diagnosis::Fact;
use crate::solver::search::Solution;

pub(crate) trait Scenic {
    fn scene(&self, shown: Shown) -> Scene;

    /// The words that go with a scene, as a picture without parts. It fails if there can be no picture.
    fn caption(&self, shown: Shown, language: Language) -> Result<Picture>;

    /// Every clue that `explain` may name.
    fn placed_clues(&self) -> Vec<PlacedClue>;

    /// Where a variable is shown. `value` narrows that down where each value has a spot of its own.
    fn spots(&self, variable: usize, value: Option<u32>) -> Vec<Spot>;

    /// What a pointer can fill in. With none, the view is only a picture.
    fn answer_layers(&self, language: Language) -> Vec<AnswerLayer>;

    /// What stands at a variable's place when it has a choice of its layer, by that choice's index.
    fn figure(&self, variable: usize, choice: usize) -> Figure;

    /// Groups of cells in which no number can repeat.
    fn houses(&self) -> Vec<Vec<usize>> {
        Vec::new()
    }

    /// The clues that the entries meet, even if places round them are still open.
    fn finished_clues(&self, _entries: &[Fact]) -> Vec<ClueId> {
        Vec::new()
    }

    /// What a sheet shows because of the entries, beside themselves.
    fn consequences(&self, _entries: &[Fact]) -> Vec<Item> {
        Vec::new()
    }

    /// The solution that the entries make with some values of the variables that no layer has.
    fn completion(&self, _entries: &[Fact]) -> Option<Solution> {
        None
    }

    /// As [`Pictured::example`].
    fn small_example(&self) -> Option<Box<dyn Puzzle>> {
        None
    }

    /// For a terminal, with what differs from `other` marked.
    fn draw_solution(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let differs = |at: &usize| other.is_some_and(|other| other[*at] != solution[*at]);
        let spots =
            (0..solution.len()).filter(differs).flat_map(|at| self.spots(at, Some(solution[at])));
        self.scene(Shown::Solution(solution)).marking(spots).terminal(styler)
    }
}

/// What a scene shows beside the puzzle itself.
#[derive(Clone, Copy)]
pub(crate) enum Shown<'a> {
    Puzzle,
    Solution(&'a [u32]),
    /// The values of each variable over all solutions, ascending.
    Candidates(&'a [Vec<u32>]),
    /// What every solution has. They differ in the other variables.
    Shared(&'a [Fact]),
    /// A player's sheet.
    Entries(&'a [Fact]),
    /// The same, with the candidates that a step rests on, and with what it speaks of marked.
    Step(&'a [Fact], &'a Deduction),
}

pub(crate) struct PlacedClue {
    pub(crate) id: ClueId,
    /// As `explain` gives it.
    pub(crate) name: String,
    /// Where it stands, and what it covers.
    pub(crate) spots: Vec<Spot>,
}

/// Places that take one kind of entry, such as shading or lines. A drag stays within one layer.
pub(crate) struct AnswerLayer {
    /// A line between cells is dragged from a cell's middle, so cells beside such a layer are better tapped.
    pub(crate) input: Input,
    pub(crate) choices: Vec<Choice>,
    pub(crate) places: Vec<AnswerPlace>,
}

pub(crate) struct AnswerPlace {
    /// With a choice's suffix, it makes an entry. No other place has it, and a cell's is `r1c2`.
    pub(crate) name: String,
    pub(crate) variable: usize,
    /// One, or several in a straight line, as for a bridge.
    pub(crate) spots: Vec<Spot>,
    /// It takes the first so many choices of its layer: none if it is given.
    pub(crate) choices: usize,
}

/// What is marked on a player's sheet.
#[derive(Clone, Copy)]
pub(crate) enum Focus<'a> {
    Facts(&'a [Fact]),
    Variables(&'a [usize]),
    Step(&'a Deduction),
}

/// A player's sheet in a terminal. Every [`Scenic`] puzzle has one.
pub(crate) trait SheetText {
    /// With its line ends, and with what is marked in brackets.
    fn draw_entries(&self, entries: &[Fact], focus: Focus, styler: Styler) -> String;
}

impl<T: Scenic> SheetText for T {
    fn draw_entries(&self, entries: &[Fact], focus: Focus, styler: Styler) -> String {
        let sheet = || self.scene(Shown::Entries(entries));
        let scene = match focus {
            Focus::Facts(facts) => {
                sheet().marking(facts.iter().flat_map(|it| self.spots(it.variable, Some(it.value))))
            }
            Focus::Variables(all) => {
                sheet().marking(all.iter().flat_map(|&it| self.spots(it, None)))
            }
            Focus::Step(step) => self.scene(Shown::Step(entries, step)),
        };
        scene.terminal(styler)
    }
}

impl<T: Scenic + EntryGrid + Puzzle> Pictured for T {
    fn picture(&self, solution: Option<&[u32]>, language: Language) -> Result<Picture> {
        picture(self, solution.map_or(Shown::Puzzle, Shown::Solution), language)
    }

    fn candidates_picture(&self, candidates: &[Vec<u32>], language: Language) -> Result<Picture> {
        picture(self, Shown::Candidates(candidates), language)
    }

    fn view(&self, entries: &str, language: Language) -> Result<View> {
        let entries = read_entries(self, entries)?;
        let caption = self.caption(Shown::Entries(&entries), language)?;
        let (scene, layers) = (self.scene(Shown::Entries(&entries)), self.answer_layers(language));
        let picture = Picture { parts: vec![scene.drawing()], ..caption };
        if layers.is_empty() {
            return Ok(View::fixed(picture));
        }
        let outcome = match self.completion(&entries) {
            Some(solution) => Outcome::Solved(solution),
            None => Outcome::of_entries(self, self, &entries, language),
        };
        Ok(View::of_grid(self, picture, &scene, layers, outcome))
    }

    fn review(&self, entries: &str, view: &View, language: Language) -> Result<Review> {
        Ok(match view.grid {
            Some(_) => Review::of_grid(self, self, &read_entries(self, entries)?, view, language),
            None => Review::default(),
        })
    }

    fn example(&self) -> Option<Box<dyn Puzzle>> {
        self.small_example()
    }
}

fn picture(puzzle: &dyn Scenic, shown: Shown, language: Language) -> Result<Picture> {
    let caption = puzzle.caption(shown, language)?;
    let mut scene = puzzle.scene(shown);
    for item in scene.items.iter_mut().filter(|_| matches!(shown, Shown::Candidates(_))) {
        if let (Figure::Number(only), Role::Entry) = (&item.figure, &item.role) {
            item.figure = Figure::Candidates { values: vec![*only], are_long: false };
        }
    }
    Ok(Picture { parts: vec![scene.drawing()], ..caption })
}
