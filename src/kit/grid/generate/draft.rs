//! The steps that generators share.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::sampler::Sampler;
use crate::base::budget::{Budget, Halt};
use crate::kit::deduction::{Grade, Rating};
use crate::kit::family::{Random, Subject};
use crate::kit::grid::{Board, Home, Place, Size};
use crate::solver::search::Solution;

/// What a generator works with, for one try.
pub(crate) struct Draft<'a> {
    /// A board of the wanted size. Only a setter's sketch has clues, and those stay.
    pub(crate) blank: &'a Board,
    pub(crate) random: &'a mut Random,
    /// The cells, in sets that the wanted symmetry maps to themselves.
    pub(crate) orbits: &'a [Vec<usize>],
    /// The user's own picture, which says for each cell whether it is shaded.
    pub(crate) picture: Option<&'a [u32]>,
    pub(crate) grade: Option<Grade>,
    /// What the solution shows, which a generator of pictures fills in.
    pub(crate) subject: Option<Subject>,
    pub(crate) budget: Budget<'a>,
    /// Clues that stay, whether or not they are needed. Rules may build on them.
    pub(crate) kept: Vec<Place>,
    /// Whether `blank` is a setter's sketch, whose layout and clues must stay.
    pub(super) is_sketch: bool,
    /// A sketch whose clues the puzzle must come to have, where it starts from a bare grid.
    pub(super) wanted: Option<&'a Board>,
    /// Whether parts of the answer may be clues.
    pub(super) takes_givens: bool,
    /// That of the last plan that was rated.
    pub(super) rating: Option<Rating>,
    pub(super) sampler: Option<Sampler>,
}

/// A puzzle and its only solution, or `None` if this try came to nothing.
pub(crate) type Drafted = Result<Option<(Board, Solution)>, Halt>;

impl<'a> Draft<'a> {
    pub(crate) fn new(
        blank: &'a Board,
        random: &'a mut Random,
        orbits: &'a [Vec<usize>],
        grade: Option<Grade>,
        budget: Budget<'a>,
    ) -> Self {
        let takes_givens = blank.genre.kind(Home::Given).is_some_and(|kind| kind.is_generated);
        let (picture, subject, wanted, rating, sampler) = Default::default();
        Self {
            blank,
            random,
            orbits,
            picture,
            grade,
            subject,
            budget,
            kept: Vec::new(),
            is_sketch: false,
            wanted,
            takes_givens,
            rating,
            sampler,
        }
    }

    pub(crate) fn is_easy(&self) -> bool {
        self.grade == Some(Grade::Easy)
    }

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
}
