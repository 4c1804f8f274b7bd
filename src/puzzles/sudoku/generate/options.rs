//! The options of `generate sudoku`, and the request that they make.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::variants::Variant;
use crate::error::{Result, bail};
use crate::family::{Difficulty, Grade, Symmetry};
use crate::puzzles::sudoku::{Geometry, human};
use crate::text::read_range;

/// The holes of a 9x9 at each level.
const LEVELS: [RangeInclusive<usize>; 3] = [18..=32, 32..=48, 48..=64];

#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub(in crate::puzzles::sudoku) struct Options {
    /// The grid's side: 4, 6, 9, 12, 16, 25 or any other size with boxes [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Further rules: diagonal, jigsaw, killer, windoku, anti-knight, anti-king, non-consecutive
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = Variant::parse)]
    variant: Vec<Variant>,
    /// From A to B empty cells [default: about 60% of a 9x9, and all of a killer]
    #[arg(long, value_name = "A-B", value_parser = read_range::<usize>)]
    holes: Option<RangeInclusive<usize>>,
    /// 1 for 18-32 holes, 2 for 32-48, 3 for 48-64; the same shares of other sizes
    #[arg(long, conflicts_with = "holes", value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,
    /// By the hardest technique that a person needs
    #[arg(long, value_enum, conflicts_with_all = ["allow_multiple", "full"])]
    grade: Option<Grade>,
    /// Rated from A to B, as `rate` would: 4.2-4.4
    #[arg(long, value_name = "A-B", value_parser = read_ratings, conflicts_with_all = ["grade", "allow_multiple", "full"])]
    rating: Option<RangeInclusive<Difficulty>>,
    /// At least K holes in every row
    #[arg(long, value_name = "K", default_value_t = 0, hide_default_value = true)]
    row_holes: usize,
    /// No clue can be removed without losing uniqueness
    #[arg(long, conflicts_with = "allow_multiple")]
    minimal: bool,
    /// The symmetry of the clues' pattern
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
    /// Do not promise a unique solution
    #[arg(long)]
    allow_multiple: bool,
    /// Finished grids instead of puzzles
    #[arg(long, conflicts_with_all = ["holes", "level", "row_holes", "minimal"])]
    full: bool,
}

/// What every puzzle of a run must be.
#[derive(Clone, Debug)]
pub(super) struct Request {
    pub(super) geometry: Geometry,
    pub(super) variants: Vec<Variant>,
    pub(super) symmetry: Symmetry,
    /// Sets of cells that the symmetry makes clues together, or holes together.
    pub(super) orbits: Vec<Vec<usize>>,
    /// The numbers of holes that are asked for and not known to be impossible, ascending. Never empty.
    pub(super) holes: Vec<usize>,
    pub(super) row_holes: usize,
    pub(super) is_minimal: bool,
    pub(super) is_unique: bool,
    pub(super) rating: Option<RangeInclusive<Difficulty>>,
    /// Whether every clue that can go does, rather than enough for a number drawn from `holes`.
    pub(super) is_dug_out: bool,
}

impl Options {
    pub(super) fn request(&self) -> Result<Request> {
        let geometry = match Geometry::of_size(self.size.unwrap_or(9)) {
            Err(_) if self.variant.contains(&Variant::Jigsaw) => {
                Geometry::without_boxes(self.size.unwrap_or(9))?
            }
            geometry => geometry?,
        };
        let (size, cells) = (geometry.size(), geometry.cells());
        let (asked, rating) = (self.asked_holes(geometry), self.asked_rating(geometry)?);
        let is_unique = !self.allow_multiple && *asked.end() > 0;
        let most =
            if is_unique && self.variant.is_empty() { cells - fewest_clues(size) } else { cells };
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
        let orbits = self.symmetry.orbits(size);
        let mut is_reachable = vec![false; cells + 1];
        is_reachable[0] = true;
        for orbit in &orbits {
            (orbit.len()..=cells)
                .rev()
                .for_each(|holes| is_reachable[holes] |= is_reachable[holes - orbit.len()]);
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
            variants: self.variant.iter().copied().dedup().collect(),
            symmetry: self.symmetry,
            orbits,
            holes,
            row_holes: self.row_holes,
            is_minimal: self.minimal,
            is_unique,
            is_dug_out: self.minimal
                || (rating.is_some() && self.holes.is_none() && self.level.is_none()),
            rating,
        })
    }

    fn asked_rating(&self, geometry: Geometry) -> Result<Option<RangeInclusive<Difficulty>>> {
        let Some(range) = self.grade.map(Grade::range).or(self.rating.clone()) else {
            return Ok(None);
        };
        if geometry != Geometry::CLASSIC || !self.variant.is_empty() {
            bail!("--grade and --rating are for classic 9x9 grids; for others there is --level");
        } else if self.holes == Some(0..=0) {
            bail!("a grid without holes has no difficulty; leave out --holes");
        } else if !human::is_on_scale(&range) {
            bail!(
                "no technique is rated from {} to {}; the scale starts at 1.0 and has gaps, so widen the range",
                range.start(),
                range.end()
            );
        }
        Ok(Some(range))
    }

    fn asked_holes(&self, geometry: Geometry) -> RangeInclusive<usize> {
        let share = |range: &RangeInclusive<usize>, whole| {
            range.start() * geometry.cells() / whole..=range.end() * geometry.cells() / whole
        };
        match (&self.holes, self.level) {
            _ if self.full => 0..=0,
            (Some(holes), _) => holes.clone(),
            (_, Some(level)) => {
                let holes = share(&LEVELS[usize::from(level) - 1], 81);
                ready_holes(geometry).min(*holes.start())..=*holes.end()
            }
            _ if self.variant.contains(&Variant::Killer) => geometry.cells()..=geometry.cells(),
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

fn read_ratings(text: &str) -> Result<RangeInclusive<Difficulty>, &'static str> {
    read_range(text).map_err(|_| "give two ratings up to 25.5 with one decimal at most, the lower first, such as 4.2-4.4")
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
fn ready_holes(geometry: Geometry) -> usize {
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
