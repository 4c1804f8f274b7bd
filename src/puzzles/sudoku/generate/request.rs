//! What the options ask of every new Sudoku, and the requests that cannot be met.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::setting::{check_sketch, read_sketch};
use super::{GenerateOptions, Variant, read_ratings};
use crate::base::error::{Result, bail};
use crate::base::text::read_range;
use crate::kit::deduction::{Difficulty, Grade};
use crate::kit::family::{Explained, Symmetry, read_setting};
use crate::puzzles::sudoku::{Geometry, Sudoku, human};

/// The holes of a 9x9 at each level.
const LEVELS: [RangeInclusive<usize>; 3] = [18..=32, 32..=48, 48..=64];

/// What every puzzle of a run must be.
#[derive(Clone, Debug)]
pub(super) struct Request {
    pub(super) geometry: Geometry,
    pub(super) variants: Vec<Variant>,
    pub(super) sketch: Option<Sudoku>,
    pub(super) symmetry: Symmetry,
    /// Sets of cells that the symmetry makes clues together, or holes together.
    pub(super) orbits: Vec<Vec<usize>>,
    /// The numbers of holes that are asked for and not known to be impossible, ascending. Never empty.
    pub(super) holes: Vec<usize>,
    pub(super) row_holes: usize,
    /// Whether clues are chosen one by one, rather than taken from a full grid.
    pub(super) is_set: bool,
    pub(super) is_minimal: bool,
    pub(super) is_unique: bool,
    pub(super) rating: Option<RangeInclusive<Difficulty>>,
    /// Whether every clue that can go does, rather than enough for a number drawn from `holes`.
    pub(super) removes_all_redundant: bool,
}

impl Request {
    /// The grade, if any rating of it will do.
    pub(super) fn grade(&self) -> Option<Grade> {
        let range = self.rating.as_ref()?;
        Some(range.end().grade()).filter(|grade| grade.range() == *range)
    }

    /// The grade whose steps decide which givens can go.
    pub(super) fn built_in_grade(&self) -> Option<Grade> {
        self.grade().filter(|&grade| grade < Grade::Diabolical && !self.is_minimal)
    }

    pub(super) fn is_rated_by_rules(&self) -> bool {
        self.rating.is_some() && (self.geometry != Geometry::CLASSIC || !self.variants.is_empty())
    }
}

impl GenerateOptions {
    pub(super) fn request(&self) -> Result<Request> {
        self.refuse_conflicts()?;
        let variants =
            self.variant.iter().map(|name| read_setting("variant", name, Variant::parse));
        let variants: Vec<Variant> = variants.try_collect()?;
        let variants = variants.into_iter().unique_by(|variant| variant.name()).collect_vec();
        let mut sketch = self.from.as_deref().map(read_sketch).transpose()?;
        sketch.iter_mut().filter(|_| self.ignore_unread).for_each(Sudoku::ignore_unread);
        let holes =
            self.holes.as_ref().map(|text| read_setting("holes", text, read_range)).transpose()?;
        let geometry = match (&sketch, Geometry::of_size(self.size.unwrap_or(9))) {
            (Some(sketch), _) => {
                check_sketch(sketch, &variants, self.size)?;
                sketch.geometry
            }
            (_, Err(_)) if variants.contains(&Variant::Jigsaw) => {
                Geometry::without_boxes(self.size.unwrap_or(9))?
            }
            (_, geometry) => geometry?,
        };
        let (size, cells) = (geometry.size(), geometry.cells());
        let rating = self.asked_rating(geometry, holes == Some(0..=0))?;
        let is_set = sketch.is_some() || variants.iter().any(|variant| variant.has_marks());
        if is_set && self.minimal {
            bail!(
                "⟨minimal⟩ cannot be promised with drawn clues or a sketch; without it, such a puzzle has as few clues as can be found"
            );
        }
        let is_plain = variants.is_empty() && sketch.is_none();
        let holes = holes.or((is_set && self.level.is_none()).then_some(0..=cells));
        let asked = self.asked_holes(geometry, holes, variants.contains(&Variant::Killer));
        let is_unique = !self.allow_multiple && *asked.end() > 0;
        let most = if is_unique && is_plain { cells - fewest_clues(size) } else { cells };
        if *asked.start() > most && most < cells {
            bail!(
                "no unique {size}x{size} Sudoku has fewer than {} clues, which is {most} holes; {}",
                cells - most,
                advice(geometry)
            );
        } else if *asked.start() > most {
            bail!("a {size}x{size} grid has only {cells} cells");
        }
        if self.minimal && size == 9 && *asked.end() < 41 {
            bail!("no minimal 9x9 is known with over 40 clues; they have about 53 to 60 holes");
        }
        let least = self.row_holes.saturating_mul(size);
        if least > most.min(*asked.end()) {
            bail!(
                "{} holes in every row are {least} in all, but at most {} are allowed",
                self.row_holes,
                most.min(*asked.end())
            );
        }
        let orbits = Sudoku::empty(geometry).clue_groups(cells, self.symmetry)?;
        let mut is_reachable = vec![false; cells + 1];
        is_reachable[0] = true;
        for orbit in &orbits {
            for holes in (orbit.len()..=cells).rev() {
                is_reachable[holes] |= is_reachable[holes - orbit.len()];
            }
        }
        let holes: Vec<usize> =
            (least..=most).filter(|holes| asked.contains(holes) && is_reachable[*holes]).collect();
        if holes.is_empty() {
            let nearest = (0..*asked.start()).rfind(|&holes| is_reachable[holes]).unwrap_or(0);
            bail!(
                "no pattern of that symmetry has from {} to {} holes; {nearest} would do",
                asked.start(),
                asked.end()
            );
        }
        Ok(Request {
            geometry,
            variants,
            sketch,
            symmetry: self.symmetry,
            orbits,
            holes,
            row_holes: self.row_holes,
            is_set,
            is_minimal: self.minimal,
            is_unique,
            removes_all_redundant: self.minimal
                || (rating.is_some() && self.holes.is_none() && self.level.is_none()),
            rating,
        })
    }

    fn asked_rating(
        &self,
        geometry: Geometry,
        has_no_holes: bool,
    ) -> Result<Option<RangeInclusive<Difficulty>>> {
        let rating = self.rating.as_ref().map(|text| read_setting("rating", text, read_ratings));
        let Some(range) = self.grade.map(Grade::range).or(rating.transpose()?) else {
            return Ok(None);
        };
        let is_classic =
            geometry == Geometry::CLASSIC && self.variant.is_empty() && self.from.is_none();
        if has_no_holes {
            bail!("a grid without holes has no difficulty; leave out ⟨holes⟩");
        } else if is_classic && !human::is_on_scale(&range) {
            bail!(
                "no technique is rated from {} to {}; the scale starts at 1.0 and has gaps, so widen the range",
                range.start(),
                range.end()
            );
        }
        Ok(Some(range))
    }

    fn asked_holes(
        &self,
        geometry: Geometry,
        holes: Option<RangeInclusive<usize>>,
        is_killer: bool,
    ) -> RangeInclusive<usize> {
        let share = |range: &RangeInclusive<usize>, whole| {
            range.start() * geometry.cells() / whole..=range.end() * geometry.cells() / whole
        };
        match (holes, self.level) {
            _ if self.full => 0..=0,
            (Some(holes), _) => holes,
            (_, Some(level)) => {
                let holes = share(&LEVELS[usize::from(level) - 1], 81);
                ready_holes(geometry).min(*holes.start())..=*holes.end()
            }
            _ if is_killer && self.grade.is_none() && self.rating.is_none() => {
                geometry.cells()..=geometry.cells()
            }
            _ if self.minimal || self.grade.is_some() || self.rating.is_some() => {
                1..=geometry.cells()
            }
            _ => {
                let in_rows = self.row_holes.saturating_mul(geometry.size()).min(geometry.cells());
                ready_holes(geometry) * 4 / 5..=in_rows.max(ready_holes(geometry) * 19 / 20)
            }
        }
    }
}

/// Proved minima for the small sizes. In any grid, two digits that no clue shows could swap.
fn fewest_clues(size: usize) -> usize {
    match size {
        4 => 4,
        6 => 8,
        9 => 17,
        _ => size - 1,
    }
}

/// About the most holes that a unique puzzle gets without a long search.
pub(super) fn ready_holes(geometry: Geometry) -> usize {
    let percent = match geometry.size() {
        ..=9 => 72,
        10..=12 => 64,
        13..=16 => 60,
        _ => 52,
    };
    geometry.cells() * percent / 100
}

pub(super) fn advice(geometry: Geometry) -> String {
    let beyond = if geometry.size() == 9 { ", and 59 to 61 with a search" } else { "" };
    format!("up to {} holes come readily{beyond}; a symmetry allows fewer", ready_holes(geometry))
}
