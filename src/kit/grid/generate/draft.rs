//! The steps that generators share.

use itertools::Itertools;
use rand::seq::SliceRandom;

use crate::base::budget::{Budget, Halt};
use crate::base::language::Language;
use crate::base::ordering::Order;
use crate::kit::deduction::Grade;
use crate::kit::family::{Random, Subject};
use crate::kit::grid::statement::usual_greatest;
use crate::kit::grid::{Board, Home, Place, Size};
use crate::solver::search::Solution;

/// What a generator works with, for one try.
pub(crate) struct Draft<'a> {
    /// A board of the wanted size, without clues.
    pub(crate) blank: &'a Board,
    pub(crate) random: &'a mut Random,
    /// The cells, in sets that the wanted symmetry maps to themselves.
    pub(crate) orbits: &'a [Vec<usize>],
    /// The user's own picture, which says for each cell whether it is shaded.
    pub(crate) picture: Option<&'a [u32]>,
    /// Whether the lightest steps should be enough to solve it.
    pub(crate) is_easy: bool,
    pub(crate) grade: Option<Grade>,
    /// What the solution shows, which a generator of pictures fills in.
    pub(crate) subject: Option<Subject>,
    pub(crate) budget: Budget<'a>,
}

/// A puzzle and its only solution, or `None` if this try came to nothing.
pub(crate) type Drafted = Result<Option<(Board, Solution)>, Halt>;

type Judge<'a> = &'a dyn Fn(&Draft, &Board, &[u32], &[Place]) -> Result<bool, Halt>;

impl Draft<'_> {
    pub(crate) fn size(&self) -> Size {
        self.blank.size
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = items.into_iter().collect_vec();
        items.shuffle(self.random);
        items
    }

    /// `board` with every clue that is true of `solution`.
    pub(crate) fn with_true_clues(&self, board: &Board, solution: &[u32]) -> Board {
        let clues = board.true_clues(solution);
        Board { clues: clues.into_iter().collect(), ..board.clone() }
    }

    /// Up to `wanted` solutions of `board` other than `solution`.
    pub(crate) fn rivals(
        &self,
        board: &Board,
        solution: &[u32],
        wanted: usize,
    ) -> Result<Vec<Solution>, Halt> {
        self.budget.check()?;
        board.rivals(solution, wanted, self.budget.into())
    }

    /// The variables that the steps of an easy puzzle do not settle.
    pub(super) fn left_open(&self, board: &Board, solution: &[u32]) -> Result<Vec<usize>, Halt> {
        self.budget.check()?;
        let greatest = usual_greatest(solution);
        board.rulebook_up_to(greatest, Language::English)?.left_open(solution, self.budget)
    }

    /// The variables in which some other solution differs, in random order, and that solution.
    pub(crate) fn rival(
        &mut self,
        board: &Board,
        solution: &[u32],
    ) -> Result<Option<(Vec<usize>, Solution)>, Halt> {
        let rival = self.rivals(board, solution, 1)?.pop();
        Ok(rival.map(|rival| {
            (self.shuffled((0..rival.len()).filter(|&at| rival[at] != solution[at])), rival)
        }))
    }

    /// Takes away the optional clues that the only solution does not need, in random order. If `is_symmetric`,
    /// those in cells go in the sets of the wanted symmetry.
    pub(crate) fn prune(
        &mut self,
        board: Board,
        solution: Solution,
        is_symmetric: bool,
    ) -> Drafted {
        self.dig(board, solution, is_symmetric, &|draft, fewer, solution, group| {
            // Any rival breaks a clue that is gone, and for a given that is quick to say.
            let suspects = match *group {
                [Place::Given(variable)] => variable..variable + 1,
                _ => 0..solution.len(),
            };
            Ok(fewer.rivals_at(solution, suspects, 1, draft.budget.into())?.is_empty())
        })
    }

    /// The same, where `is_enough` says whether a board will do without some clues.
    pub(super) fn dig(
        &mut self,
        mut board: Board,
        solution: Solution,
        is_symmetric: bool,
        is_enough: Judge,
    ) -> Drafted {
        let is_spare =
            |place: &Place| board.kind(*place).is_optional && !board.kind(*place).shapes_grid;
        let is_alone = |place: &Place| !is_symmetric || place.home() != Home::Cell;
        let alone = board.clues.keys().copied().filter(is_alone).map(|place| vec![place]);
        let orbits = self
            .orbits
            .iter()
            .filter(|_| is_symmetric)
            .map(|all| all.iter().copied().map(Place::Cell).collect());
        let mut groups =
            self.shuffled(alone.chain(orbits).filter(|all: &Vec<_>| is_spare(&all[0])));
        // Givens go first, since a genre's own clues are what it is solved for. A player starts from the zeros.
        let has_zero =
            |all: &[Place]| is_symmetric && all.iter().any(|&place| board.number(place) == Some(0));
        groups.order_by_key(|all| (all[0].home() != Home::Given, has_zero(all)));
        for group in groups {
            let mut fewer = board.clone();
            group.iter().for_each(|&place| fewer.remove(place));
            self.budget.check()?;
            if fewer != board && is_enough(self, &fewer, &solution, &group)? {
                board = fewer;
            }
        }
        Ok(Some((board, solution)))
    }
}
