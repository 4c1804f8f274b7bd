//! The rules that genres share. Each owns its sentence, its statement, and a check that does not use the model.

mod alike;
mod balanced;
mod beams;
pub(crate) mod borders;
mod breaches;
mod connected;
mod consecutive;
mod consequence;
mod count;
mod couples;
mod covering;
mod distinct;
mod division;
pub(crate) mod dominoes;
mod filled;
pub(crate) mod frozen;
mod groups;
mod growth;
mod islands;
mod latin;
mod likeness;
mod lines;
mod loops;
mod maze;
mod neighbours;
mod numbered_regions;
mod one_path;
mod order;
mod parts;
mod paths;
mod planar;
mod polyominoes;
mod presence;
mod runs;
mod sight;
#[cfg(test)]
mod tests;
mod total;
pub(crate) mod tours;

use super::{Board, Draft, Layer, Mark, Place, Plan};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::scene::Scene;
use crate::solver::model::{Int, Model};
use crate::solver::search::Solution;
pub(crate) use alike::Alike;
pub(crate) use balanced::Balanced;
pub(crate) use beams::Beams;
pub(crate) use breaches::edges_cut_off;
pub(crate) use connected::{CONNECTION_WEIGHT, Connected};
pub(crate) use consecutive::Consecutive;
pub(crate) use consequence::Consequence;
pub(crate) use count::Count;
pub(crate) use couples::{ShadedDominoes, TwoInEachRegion};
pub(crate) use covering::LoopFills;
pub(crate) use distinct::DistinctLines;
pub(crate) use division::RegionSizes;
pub(crate) use filled::{Checked, Filled, OPEN, SOME, apart};
pub(crate) use groups::{GroupSizes, NoWhiteRectangle, ShadedRectangles};
pub(crate) use growth::Patch;
pub(crate) use islands::{IslandInEachRegion, IslandsDiffer};
pub(crate) use latin::{LatinSquare, SQUARE_NUMBERS};
pub(crate) use likeness::Likenesses;
pub(crate) use loops::{LoopVisits, SingleLoop};
pub(crate) use maze::{NoWhiteLoop, Route};
pub(crate) use neighbours::{NoBlock, NoRunThrough, NoTwoTouch};
pub(crate) use numbered_regions::{EqualApart, NumberedRegions};
pub(crate) use one_path::{Barriers, OnePath};
pub(crate) use order::InOrder;
pub(crate) use parts::{Parts, Wording};
pub(crate) use paths::LinkedPairs;
pub(crate) use planar::{NO_CHECKERBOARD, ShadedReachEdge, rim};
pub(crate) use polyominoes::Polyominoes;
pub(crate) use presence::{CluesAre, NotEmpty};
pub(crate) use runs::NoRunOf;
pub(crate) use sight::Sees;
pub(crate) use total::Total;

pub(crate) trait Rule: Sync {
    /// Whole sentences for the printed rules. It is empty for a rule that goes without saying.
    fn sentence(&self, language: Language) -> String;

    /// The same beside one puzzle, which may need less said.
    fn sentence_for(&self, _board: &Board, language: Language) -> String {
        self.sentence(language)
    }

    /// States it in small parts with a sentence each, which hints and ratings reason with.
    fn parts(&self, parts: &mut Parts);

    /// Whether its parts build on clues that they are not credited to. To try a puzzle without a clue, it is then
    /// stated afresh.
    fn pools_clues(&self) -> bool {
        false
    }

    /// Fails if it is broken however the open variables are filled. With none open, it misses nothing.
    fn check(&self, filled: Filled) -> Checked;

    /// What certificates hold, so it must not change once it is released. To cut the parts of a released rule
    /// differently, first state the old ones in [`frozen`].
    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        self.parts(&mut Parts::of_model(board, model, answer));
        Ok(())
    }

    /// What the engines solve. It may change in any release.
    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        self.state(board, model, answer)
    }

    /// Variables that the tuned model can declare with fewer values, and those values.
    fn domains(&self, _board: &Board) -> Vec<(usize, Vec<u32>)> {
        Vec::new()
    }

    /// The same for the propagating engine, where a constraint that only it takes does better.
    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        self.tune(board, model, answer)
    }

    /// Variables for which a player thinks of only some values, and those, ascending. Only then can a rulebook have
    /// values above 63, which its parts know by their [codes](Parts::code).
    fn candidates(&self, _board: &Board) -> Vec<(usize, Vec<u32>)> {
        Vec::new()
    }

    /// A cause of there being no solution that counting shows, and that a search would be slow to find.
    fn why_none(&self, _board: &Board) -> Option<String> {
        None
    }

    /// A note on a puzzle that it allows, but that is likely a slip.
    fn doubt(&self, _board: &Board) -> Option<String> {
        None
    }

    /// Every clue of its own that a setter could write for a solution. A place may have several.
    fn true_clues(&self, _solution: Filled) -> Vec<(Place, Mark)> {
        Vec::new()
    }

    /// A random answer for a new puzzle, where a solver's would be slow or dull. It may lay out the board to
    /// suit. The generator asks the last rule first, and checks the answer against all of them. An empty
    /// answer is a try that failed.
    fn sketch(&self, _draft: &mut Draft, _board: &mut Board) -> Option<Solution> {
        None
    }

    /// Changes the layout or the answer of a new puzzle a little, at a cell. The generator then renews the true
    /// clues, and drops a change that breaks a rule. It returns false if the rule knows no such changes.
    fn vary(&self, _draft: &mut Draft, _plan: &mut Plan, _cell: usize) -> bool {
        false
    }

    /// Its clues that a player need not look at again, unless they are broken.
    fn finished(&self, _filled: Filled) -> Vec<Place> {
        Vec::new()
    }

    /// A partial answer with the values that go without saying, such as that the cell of a line is visited.
    fn completed(&self, _board: &Board, _values: &[u32]) -> Option<Vec<u32>> {
        None
    }

    /// A layer in which it lets nothing more be drawn, as when the loop is closed.
    fn closed_layer(&self, _filled: Filled) -> Option<&'static Layer> {
        None
    }

    /// Groups of cells in which it lets no number repeat.
    fn houses(&self, _board: &Board) -> Vec<Vec<usize>> {
        Vec::new()
    }

    /// Adds what follows from the entries to their picture, such as the cells that a lamp lights.
    fn draw(&self, _filled: Filled, _scene: &mut Scene) {}
}

/// The variables at these `places`.
pub(crate) fn pick(variables: &[Int], places: &[usize]) -> Vec<Int> {
    places.iter().map(|&place| variables[place]).collect()
}
