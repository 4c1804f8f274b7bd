//! The rules of a new variant puzzle, and a full grid that obeys them.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::request::Request;
use super::setting::can_draw;
use super::singles::Singles;
use super::{grids, regions_and_cages};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};
use crate::kit::family::{EngineName, Random, Solvable};
use crate::puzzles::sudoku::rules::{BLACK_DOT, KINDS, Kind, Rule, V, WHITE_DOT, X};
use crate::puzzles::sudoku::{Geometry, Sudoku, tuned};
use crate::solver::diagnosis::{ClueSolver, Fact};
use crate::solver::search::{Run, Solution, up_to};

/// Further grids that are tried while some regions are still plain boxes or rows.
const JIGSAW_GRIDS: usize = 20;

/// A rule that new puzzles can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Jigsaw,
    Killer,
    Global(&'static Kind),
    /// A rule by which all possible marks are given.
    Strict(&'static Kind),
    Drawn(&'static Kind),
    Kropki,
    Xv,
}

impl Variant {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::Global(kind) | Self::Strict(kind) | Self::Drawn(kind) => kind.keyword,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let of_kind = |&kind: &&'static Kind| match kind.is_global() {
            true if kind.keyword.starts_with("strict-") => Some(Self::Strict(kind)),
            true => Some(Self::Global(kind)),
            false => can_draw(kind).then_some(Self::Drawn(kind)),
        };
        let named = [Self::Jigsaw, Self::Killer, Self::Kropki, Self::Xv];
        named.into_iter().chain(KINDS.iter().filter_map(of_kind))
    }

    pub(crate) fn parse(name: &str) -> Result<Self> {
        let keyword = Kind::named(name).map_or(name, |kind| kind.keyword);
        match Self::all().find(|variant| variant.name().eq_ignore_ascii_case(keyword)) {
            Some(variant) => Ok(variant),
            None => bail!("these can be generated: {}", Self::all().map(Self::name).format(", ")),
        }
    }

    /// The kinds of which a setter chooses some clues.
    pub(super) fn drawn_kinds(self) -> Vec<&'static Kind> {
        match self {
            Self::Drawn(kind) => vec![kind],
            Self::Kropki => vec![&WHITE_DOT, &BLACK_DOT],
            Self::Xv => vec![&X, &V],
            _ => Vec::new(),
        }
    }

    pub(super) fn has_marks(self) -> bool {
        matches!(self, Self::Strict(_)) || !self.drawn_kinds().is_empty()
    }
}

pub(super) fn global_rules(request: &Request, geometry: Geometry) -> Result<Vec<Rule>> {
    let rules = request.variants.iter().filter_map(|variant| match variant {
        Variant::Global(kind) => Some(Rule::new(kind, None, Vec::new(), geometry)),
        _ => None,
    });
    rules.collect()
}

/// A puzzle without givens, and one of its solutions. A unique killer has no other, unless it is to be easy.
pub(super) fn fresh(
    request: &Request,
    random: &mut Random,
    budget: Budget,
) -> Result<(Sudoku, Solution), Halt> {
    let is_jigsaw = request.variants.contains(&Variant::Jigsaw);
    let geometry = if is_jigsaw {
        Geometry::without_boxes(request.geometry.size())?
    } else {
        request.geometry
    };
    let global = |geometry| {
        global_rules(request, geometry).map(|rules| Sudoku { rules, ..Sudoku::empty(geometry) })
    };
    let (boxed, mut puzzle) = (global(request.geometry)?, global(geometry)?);
    let full_grid = |random: &mut Random| match boxed.rules[..] {
        [] => grids::fresh(request.geometry, random, budget),
        _ => random_solution(&boxed, random, budget),
    };
    let mut grid = full_grid(random)?;
    if is_jigsaw {
        let plain = |regions: &[Rule]| {
            regions
                .iter()
                .filter(|region| request.geometry.houses().contains(&region.cells))
                .count()
        };
        let mut regions = regions_and_cages::regions(&grid, request.geometry, random)?;
        for _ in 0..JIGSAW_GRIDS {
            if plain(&regions) == 0 {
                break;
            }
            let other = full_grid(random)?;
            let others = regions_and_cages::regions(&other, request.geometry, random)?;
            if plain(&others) < plain(&regions) {
                (grid, regions) = (other, others);
            }
        }
        puzzle.rules.extend(regions);
    }
    if request.variants.contains(&Variant::Killer) && !request.is_set {
        puzzle = with_cages(&puzzle, &grid, request, random, budget)?;
    }
    Ok((puzzle, grid))
}

/// Fixes random digits in random cells, as far as the rules allow, and lets the solver fill the rest.
fn random_solution(puzzle: &Sudoku, random: &mut Random, budget: Budget) -> Result<Solution, Halt> {
    let (size, run) = (puzzle.geometry.size(), Run { budget, ..Run::default() });
    let mut clue_solver = ClueSolver::of_model(&tuned::model(puzzle), |_| String::new(), run)?;
    let none = || {
        Error::new(format!(
            "no {size}x{size} grid obeys all of these rules; drop one, or use a larger ⟨size⟩"
        ))
    };
    let mut grid = clue_solver.solutions(&[], 1)?.pop().ok_or_else(none)?;
    let mut cells = (0..grid.len()).collect_vec();
    cells.shuffle(random);
    // Fixing many more cells would make a large grid hard to fill.
    cells.truncate(4 * size);
    let mut fixed = Vec::new();
    for cell in cells {
        fixed.push(Fact::is(cell, random.random_range(1..=size as u32)));
        match clue_solver.solutions(&fixed, 1)?.pop() {
            Some(found) => grid = found,
            None => drop(fixed.pop()),
        }
    }
    Ok(grid)
}

/// Adds random cages. While a second solution fits them, it splits a cage in which that one differs.
fn with_cages(
    puzzle: &Sudoku,
    grid: &[u32],
    request: &Request,
    random: &mut Random,
    budget: Budget,
) -> Result<Sudoku, Halt> {
    // Those leave as many givens as one solution needs.
    let is_dug_by_singles = |killer: &Sudoku| {
        request.built_in_grade().is_some_and(|grade| Singles::of(killer, grade).is_some())
    };
    let mut links = regions_and_cages::links(puzzle.geometry, random);
    loop {
        let (cages, used) =
            regions_and_cages::cages(grid, puzzle.geometry, &links, request.symmetry)?;
        let killer = Sudoku { rules: [&puzzle.rules[..], &cages].concat(), ..puzzle.clone() };
        if !request.is_unique || is_dug_by_singles(&killer) {
            return Ok(killer);
        }
        let found =
            up_to(&*killer.engine(EngineName::Native)?, Run { budget, ..Run::default() }, 2)?;
        let Some(other) = found.iter().find(|other| *other != grid) else { return Ok(killer) };
        let differs =
            |&index: &usize| links[index].cells.iter().any(|&cell| other[cell] != grid[cell]);
        let ambiguous = used.into_iter().filter(differs).collect_vec();
        let cut = ambiguous
            .choose(random)
            .ok_or_else(|| Error::fault("a cage of one cell has two values"))?;
        links.remove(*cut);
    }
}
