//! Puzzles that are set clue by clue: those with drawn clues, and those that finish a sketch.

mod draft;
mod growth;
mod shapes;
mod sketch;
mod true_clues;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::easing::rating_up_to;
use super::request::Request;
use super::{Variant, variants};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::kit::family::{Explained, Generated, Random};
use crate::puzzles::sudoku::rules::{CAGE, REGION, Rule};
use crate::puzzles::sudoku::{Sudoku, unread};
use crate::solver::search::Solution;
use draft::{Brief, Draft};
pub(crate) use sketch::read_sketch;
pub(super) use true_clues::can_draw;

/// Up to so many drafts are made, while their searches are likely to stay within so many steps.
const DRAFTS: u32 = 10;
const STEPS: u32 = 70_000;
/// What a draft's ratings count as.
const STEPS_OF_RATINGS: u32 = 15_000;

/// What speaks against a puzzle, the worst first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    needs_guessing: bool,
    givens: usize,
}

/// The best of a few puzzles that meet the request, or `None` if these attempts gave none.
pub(super) fn set(
    request: &Request,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Generated>, Halt> {
    let (mut found, mut steps) = (Vec::<(Faults, Generated)>::new(), 0);
    for drafts in 1..=DRAFTS {
        found.extend(attempt(request, &mut steps, random, budget)?);
        if steps + steps / drafts > STEPS || found.iter().any(|it| it.0 == Faults::default()) {
            break;
        }
    }
    Ok(found.into_iter().min_by(|a, b| a.0.cmp(&b.0)).map(|best| best.1))
}

fn attempt(
    request: &Request,
    steps: &mut u32,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<(Faults, Generated)>, Halt> {
    let (base, solution, is_finished) = base(request, random, budget)?;
    let sorts = request.variants.iter().map(|variant| {
        let kinds = if *variant == Variant::Killer { vec![&CAGE] } else { variant.drawn_kinds() };
        kinds.into_iter().filter(|kind| sketch::can_add(&base, kind)).collect_vec()
    });
    let palette = &sorts.filter(|kinds| !kinds.is_empty()).collect_vec();
    let (orbits, uses_all) = (&base.clue_groups(0, request.symmetry)?, request.sketch.is_none());
    let ceiling = request.rating.as_ref().map(|range| *range.end());
    let brief = Brief { base: &base, palette, uses_all, orbits, ceiling, budget };
    let mut draft = Draft::new(brief, solution);
    if !is_finished || ceiling.is_some() {
        draft.grow(random)?;
    }
    if !draft.is_whole() {
        *steps += STEPS;
        return Ok(None);
    }
    draft.prune(random)?;
    *steps += draft.steps_taken() + ceiling.map_or(0, |_| STEPS_OF_RATINGS);
    let givens = draft.givens.iter().map(|orbit| orbit.len()).sum();
    if !fill_to_holes(&mut draft, request, random) {
        return Ok(None);
    }
    let faults = Faults { needs_guessing: draft.needs_guessing()?, givens };
    draft.clues.sort_by_key(|clue| (clue.kind.keyword, clue.cells[0]));
    let (puzzle, solution) = (draft.puzzle(), draft.solutions[0].clone());
    let mut rating = None;
    if let Some(range) = &request.rating {
        rating = rating_up_to(*range.end(), &puzzle, &solution, budget)?.ok();
        if rating.is_none_or(|rating| !range.contains(&rating.difficulty)) {
            return Ok(None);
        }
    }
    Ok(Some((faults, Generated { rating, ..Generated::new(puzzle, solution) })))
}

/// What the puzzle has before any clue is chosen, one of its solutions, and whether that is known to be the only one.
fn base(
    request: &Request,
    random: &mut Random,
    budget: Budget,
) -> Result<(Sudoku, Solution, bool), Halt> {
    let (mut base, solution, is_finished) = match &request.sketch {
        Some(sketch) => {
            unread::confirm(sketch, None, budget.into())?;
            let mut base = sketch.clone();
            let lacking = variants::global_rules(request, base.geometry)?;
            base.add_rules(lacking.into_iter().filter(|it| sketch.rules_of(it.kind).count() == 0))?;
            let mut found = sketch::solutions(&base, budget)?;
            (base, found.swap_remove(0), found.is_empty())
        }
        None => variants::fresh(request, random, budget).map(|it| (it.0, it.1, false))?,
    };
    // A symmetry holds for the sketch's own givens too.
    for orbit in &request.orbits {
        if orbit.iter().any(|&cell| base.clue(cell).is_some()) {
            orbit.iter().for_each(|&cell| base.candidates[cell] = 1 << (solution[cell] - 1));
        }
    }
    for variant in &request.variants {
        if let Variant::Strict(kind) = variant
            && base.rules_of(kind).next().is_none()
        {
            let strict = Rule::new(kind, None, Vec::new(), base.geometry)?;
            base.add_rules(true_clues::strict_rules(strict, &base, &solution))?;
        }
    }
    Ok((base, solution, is_finished))
}

pub(super) fn check_sketch(
    sketch: &Sudoku,
    variants: &[Variant],
    size: Option<usize>,
) -> Result<()> {
    if size.is_some_and(|size| size != sketch.geometry.size()) {
        bail!("the sketch is {}, so leave out ⟨size⟩", sketch.geometry.dimensions());
    } else if variants.contains(&Variant::Jigsaw) && sketch.rules_of(&REGION).next().is_none() {
        bail!("a jigsaw's regions cannot be added to a sketch; draw them in it");
    }
    Ok(())
}

/// Adds givens while there are more holes than were asked for. Says whether the puzzle then has such a number.
fn fill_to_holes(draft: &mut Draft, request: &Request, random: &mut Random) -> bool {
    let geometry = request.geometry;
    let holes = |draft: &Draft| {
        let candidates = draft.candidates();
        let in_row = |row: &[u32]| row.iter().filter(|set| !set.is_power_of_two()).count();
        let rows = candidates[..geometry.cells()].chunks(geometry.columns()).map(in_row);
        rows.clone().all(|holes| holes >= request.row_holes).then(|| rows.sum::<usize>())
    };
    let Some(most) = holes(draft) else { return false };
    if request.holes.contains(&most) {
        return true;
    }
    let reachable = request.holes.iter().filter(|&&holes| holes < most).collect_vec();
    let Some(&&target) = reachable.choose(random) else { return false };
    let mut orbits = draft.brief.orbits.iter().map(Vec::as_slice).collect_vec();
    orbits.shuffle(random);
    for orbit in orbits {
        draft.givens.push(orbit);
        if holes(draft).is_none_or(|holes| holes < target) {
            draft.givens.pop();
        }
    }
    holes(draft).is_some_and(|holes| request.holes.contains(&holes))
}
