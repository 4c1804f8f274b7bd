//! What the rules make of a player's entries as they stand, for a page that draws the entries itself.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{EntryGrid, Input, Outcome, Scenic, Shown, View, Violation};
use crate::base::language::{Language, tr};
use crate::base::limits;
use crate::kit::drawing::Drawing;
use crate::kit::scene::{ClueId, Figure, Role, Scene, Spot};
use crate::solver::diagnosis::Fact;

#[derive(Default)]
pub(crate) struct Review {
    pub(crate) violations: Vec<Violation>,
    /// The clues that are met, and need no further look.
    pub(crate) finished: Vec<ClueId>,
    pub(crate) remark: Option<String>,
    /// What follows from the entries, such as the cells that a lamp lights.
    pub(crate) consequences: Option<Drawing>,
    /// For each cell that takes a number, the indices of the choices that its houses and the entries leave.
    pub(crate) candidates: Vec<Vec<usize>>,
}

impl Review {
    /// No more than the view tells.
    pub(crate) fn of_view(view: &View) -> Self {
        let Outcome::Open { clash } = &view.outcome else { return Self::default() };
        Self {
            violations: clash.iter().cloned().collect(),
            remark: view.remark.clone(),
            ..Self::default()
        }
    }

    pub(super) fn of_grid(
        puzzle: &dyn Scenic,
        grid: &dyn EntryGrid,
        entries: &[Fact],
        view: &View,
        language: Language,
    ) -> Self {
        let (mut violations, mut left) = (Self::of_view(view).violations, entries.to_vec());
        // A check stops at the first fault, so an entry at fault is taken back to find the next.
        while let Some(last) =
            violations.last().filter(|_| violations.len() < limits::MARKED_VIOLATIONS)
        {
            let spots = |it: &Fact| puzzle.spots(it.variable, Some(it.value));
            let is_at_fault = |it: &Fact| spots(it).iter().any(|spot| last.spots.contains(spot));
            let Some(at) = left.iter().rposition(is_at_fault) else { break };
            left.remove(at);
            let Some(next) = grid.clash(&left, language) else { break };
            violations.push(next);
        }
        let scene = puzzle.scene(Shown::Entries(entries));
        let numbers = numbers(&scene);
        // Taking entries back hides the other faults that they are part of, so repeats are all looked for.
        let is_whole = violations.len() < limits::MARKED_VIOLATIONS;
        let mut at_fault: BTreeSet<Spot> =
            violations.iter().flat_map(|it| &it.spots).copied().collect();
        let repeats =
            repeats(&view.houses, &numbers).filter(|&it| at_fault.insert(it)).collect_vec();
        if !repeats.is_empty() {
            violations.push(Violation::at(tr!(language, "a number is repeated"), repeats, None));
        }
        let is_written = |spot: &Spot| match *spot {
            Spot::Cell(cell) => is_whole && numbers[cell].is_some() && !at_fault.contains(spot),
            _ => true,
        };
        let written = view.clues.iter().filter(|it| {
            let cells = it.spots.iter().filter(|spot| matches!(spot, Spot::Cell(_)));
            cells.count() > 1 && it.spots.iter().all(is_written)
        });
        let mut finished = puzzle.finished_clues(entries);
        finished.extend(written.map(|it| it.id.clone()));
        finished.retain(|id| violations.iter().all(|it| it.clue.as_ref() != Some(id)));
        Self {
            violations,
            finished,
            remark: None,
            consequences: Some(scene.overlay(&puzzle.consequences(entries), (0.0, 0.0))),
            candidates: candidates(&scene, &numbers, entries, view),
        }
    }
}

/// The number that is given or entered in each cell.
fn numbers(scene: &Scene) -> Vec<Option<u32>> {
    let mut numbers = vec![None; scene.size.area()];
    for item in &scene.items {
        if let (Spot::Cell(cell), &Figure::Number(number)) = (item.spot, &item.figure) {
            numbers[cell] = Some(number);
        }
    }
    numbers
}

/// The cells whose number is in one of their houses twice.
fn repeats(houses: &[Vec<usize>], numbers: &[Option<u32>]) -> impl Iterator<Item = Spot> {
    houses.iter().flat_map(move |house| {
        let count =
            move |cell: usize| house.iter().filter(|&&it| numbers[it] == numbers[cell]).count();
        house
            .iter()
            .copied()
            .filter(move |&it| numbers[it].is_some() && count(it) > 1)
            .map(Spot::Cell)
    })
}

fn candidates(
    scene: &Scene,
    numbers: &[Option<u32>],
    entries: &[Fact],
    view: &View,
) -> Vec<Vec<usize>> {
    let cells = || view.places.iter().zip(numbers);
    let mut left = cells()
        .map(|(place, number)| match (number, view.layers[place.layer].input) {
            (None, Input::Type) => (0..place.choices).collect(),
            _ => Vec::new(),
        })
        .collect_vec();
    let number = |choice: &usize| *choice as u32 + 1;
    for item in &scene.items {
        if let (Spot::Cell(cell), Figure::Candidates { values, .. }, Role::Clue(_)) =
            (item.spot, &item.figure, &item.role)
        {
            left[cell].retain(|it| values.contains(&number(it)));
        }
    }
    for house in &view.houses {
        let taken = house.iter().filter_map(|&cell| numbers[cell]).collect_vec();
        house.iter().for_each(|&cell| left[cell].retain(|it| !taken.contains(&number(it))));
    }
    for struck in entries.iter().filter(|it| !it.is_equal) {
        if let Some(cell) = cells().position(|it| it.0.variable == Some(struck.variable)) {
            left[cell].retain(|it| number(it) != struck.value);
        }
    }
    left
}
