//! New puzzles of any genre: the options, and the steps that generators share.

mod bitmap;
mod easing;
pub(crate) mod shapes;

use itertools::Itertools;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Board, Genre, Place, Size};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::input::Source;
use crate::base::limits;
use crate::base::text::{counted, joined};
use crate::kit::deduction::Grade;
use crate::kit::family::{
    Generated, Generator, Guarantee, Random, Symmetry, grading, read_setting,
};
use crate::solver::search::Solution;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GenerateOptions {
    pub(crate) size: Option<SizeOption>,
    pub(crate) grade: Option<Grade>,
    pub(crate) stars: Option<u32>,
    pub(crate) symmetry: Option<Symmetry>,
}

/// `6` or `"10x8"`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum SizeOption {
    Side(usize),
    Text(String),
}

/// What a generator works with, for one try.
pub(crate) struct Draft<'a> {
    /// A board of the wanted size, without clues.
    pub(crate) blank: &'a Board,
    pub(crate) random: &'a mut Random,
    /// The cells, in sets that the wanted symmetry maps to themselves.
    pub(crate) orbits: &'a [Vec<usize>],
    /// The user's own picture, which says for each cell whether it is shaded.
    pub(crate) picture: Option<&'a [u32]>,
    pub(crate) budget: Budget<'a>,
}

/// A puzzle and its only solution, or `None` if this try came to nothing.
pub(crate) type Drafted = Result<Option<(Board, Solution)>, Halt>;

struct GridGenerator {
    blank: Board,
    orbits: Vec<Vec<usize>>,
    picture: Option<Vec<u32>>,
    grade: Option<Grade>,
}

impl GenerateOptions {
    pub(crate) fn set_size(&mut self, size: Size) -> Result<()> {
        self.size = Some(SizeOption::Text(size.to_string()));
        Ok(())
    }

    pub(crate) fn generator(
        &self,
        genre: &'static Genre,
        input: Option<Source>,
    ) -> Result<Box<dyn Generator>> {
        let size = self.size.as_ref().map(|size| match size {
            SizeOption::Side(side) => read_setting("size", &side.to_string(), str::parse::<Size>),
            SizeOption::Text(text) => read_setting("size", text, str::parse::<Size>),
        });
        let (mut size, mut picture) = (size.transpose()?, None);
        if let Some(source) = input {
            if !genre.takes_pictures() {
                bail!("a {} cannot be made from a picture", genre.title);
            }
            let (own_size, cells) = bitmap::read(source, size)?;
            (size, picture) = (Some(own_size), Some(cells));
        }
        let stars = match self.stars {
            Some(_) if !genre.has_stars() => bail!("⟨stars⟩ is only for Star Battle"),
            Some(stars @ 1..=3) => stars,
            Some(_) => bail!("a generated Star Battle has from 1 to 3 ⟨stars⟩"),
            None => genre.has_stars().into(),
        };
        // Stars need room: fewer than four cells a side for each leave no way to place them.
        let for_stars = if stars > 1 { 4 * stars as usize + 1 } else { 0 };
        let usual = if stars > 1 { Size::square(for_stars + 1) } else { genre.usual_size };
        let (size, least) = (
            size.unwrap_or(usual),
            if picture.is_some() { 1 } else { genre.least_side.max(for_stars) },
        );
        let most = if picture.is_some() { limits::GRID_SIDE } else { limits::GENERATED_GRID_SIDE };
        if ![size.rows, size.columns].iter().all(|side| (least..=most).contains(side)) {
            bail!(
                "such a {} is generated with {least} to {most} cells a side, and ⟨size⟩ is {size}",
                genre.title
            );
        } else if self.symmetry.is_some() && genre.symmetry.is_none() {
            bail!("a {} has no pattern of clues for ⟨symmetry⟩ to shape", genre.title);
        }
        let orbits = size.orbits(self.symmetry.or(genre.symmetry).unwrap_or_default())?;
        Ok(Box::new(GridGenerator {
            blank: Board { stars, ..Board::new(genre, size)? },
            orbits,
            picture,
            grade: self.grade,
        }))
    }
}

impl Generator for GridGenerator {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        budget.check()?;
        let (blank, picture) = (&self.blank, self.picture.as_deref());
        let mut draft = Draft { blank, random, orbits: &self.orbits, picture, budget };
        let Some((board, solution)) = (blank.genre.generate)(&mut draft)? else { return Ok(None) };
        let remark = picture.map(|picture| {
            let changed = blank.size.cells().filter(|&cell| picture[cell] != solution[cell]);
            match &changed.map(|cell| blank.size.name(cell)).collect_vec()[..] {
                [] => "the picture as it is".into(),
                changed @ [_, _, _, _, _, _, _, ..] => {
                    format!("{} changed", counted(changed.len(), "cell"))
                }
                changed => format!("{} changed", joined(changed, "and")),
            }
        });
        let ease = |board: &mut Board, open: &[usize]| draft.ease(board, &solution, open);
        let graded = Generated::graded(self.grade, (board, solution.clone()), budget, ease)?;
        Ok(graded.map(|generated| Generated { remark, ..generated }))
    }

    fn patience(&self) -> u64 {
        grading::patience(self.grade.is_some(), self.blank.size.area())
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Unique
    }

    fn request(&self) -> String {
        let grade = self.grade.map_or("", Grade::as_str);
        format!("{} {} {}{grade}", self.blank.genre.name, self.blank.size, self.blank.stars)
    }

    fn advice(&self, found_no_more: bool) -> String {
        if let (Some(grade), None) = (self.grade, &self.picture) {
            return grading::advice(grade, "⟨size⟩");
        }
        match (found_no_more, &self.picture) {
            (true, Some(_)) => "a picture gives one puzzle",
            (true, None) => "a larger ⟨size⟩ has more",
            (false, _) => "a smaller ⟨size⟩ is quicker",
        }
        .into()
    }
}

impl Size {
    /// The cells, in sets that a symmetry maps to themselves.
    pub(crate) fn orbits(self, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        if matches!(symmetry, Symmetry::Rotate90 | Symmetry::Diagonal) && self.rows != self.columns
        {
            bail!("only a square grid can have that ⟨symmetry⟩");
        }
        Ok(symmetry.orbits_in(self.rows, self.columns))
    }
}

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
        let clues = (board.genre.true_clues)(board.filled(solution));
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

    /// Takes away each group of clues, in order, that the only solution does not need.
    pub(crate) fn prune(
        &self,
        mut board: Board,
        solution: Solution,
        groups: Vec<Vec<Place>>,
    ) -> Drafted {
        for group in groups {
            let mut fewer = board.clone();
            group.into_iter().for_each(|place| fewer.remove(place));
            if fewer != board && self.rivals(&fewer, &solution, 1)?.is_empty() {
                board = fewer;
            }
        }
        Ok(Some((board, solution)))
    }

    /// Takes away single clues in random order. Givens go first, since a genre's own clues are what it is solved for.
    pub(crate) fn prune_each(&mut self, board: Board, solution: Solution) -> Drafted {
        let mut places = self.shuffled(board.clues.keys().copied());
        places.sort_by_key(|place| !matches!(place, Place::Given(_)));
        self.prune(board, solution, places.into_iter().map(|place| vec![place]).collect())
    }

    /// A Latin square with every clue that is true of it and every number given, and then pruned.
    pub(crate) fn pruned_latin_square(&mut self) -> Drafted {
        let solution = shapes::latin_square(self.size().rows, self.random);
        let mut board = self.with_true_clues(self.blank, &solution);
        board.clues.extend(
            solution
                .iter()
                .enumerate()
                .map(|(cell, &it)| (Place::Given(cell), super::Mark::Number(it))),
        );
        self.prune_each(board, solution)
    }
}
