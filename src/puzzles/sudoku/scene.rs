//! A grid as a scene: its digits and candidates, and the cells that a pointer fills in.

use itertools::Itertools;

use super::board::Layer;
use super::rules::Rule;
use super::{Sudoku, digits};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::deduction::Deduction;
use crate::kit::family::{
    AnswerLayer, AnswerPlace, Choice, HiddenVariables, Input, Modelled, Picture, PlacedClue,
    Puzzle, Scenic, Shown,
};
use crate::kit::geometry::Size;
use crate::kit::scene::{Figure, Panel, Role, Scene, Spot};
use crate::solver::diagnosis::Fact;
use crate::solver::search::{Run, Solution};

impl Scenic for Sudoku {
    fn scene(&self, shown: Shown) -> Scene {
        let with_regions = match shown {
            Shown::Solution(solution) => self.with_found_regions(solution),
            _ => None,
        };
        let drawn = with_regions.as_ref().unwrap_or(self);
        let mut scene = drawn.decorated_grid();
        self.presentation.iter().for_each(|kept| kept.decorate(&mut scene, self.geometry));
        scene.numerals = self.numerals().collect();
        scene.is_sheet = matches!(shown, Shown::Entries(_) | Shown::Step(..));
        if !matches!(shown, Shown::Puzzle | Shown::Candidates(_)) {
            let panel =
                |it: &Layer| Panel { name: it.name.clone(), count: it.count, columns: it.columns };
            scene.panels = drawn.layers.iter().map(panel).collect();
        }
        for (variable, &allowed) in self.candidates.iter().enumerate() {
            let (spot, id) = (self.spot(variable), || self.clue_id(variable));
            if let Some(digit) = self.clue(variable) {
                scene.add(spot, Figure::Number(digit), Role::Given(id()));
            } else if let Some(figure) = self.entry_figure(variable, shown) {
                scene.marked.extend((figure == Figure::Open).then_some(spot));
                scene.add(spot, figure, Role::Entry);
            } else if allowed != self.geometry.all_digits() {
                scene.add(spot, pencil_marks(digits(allowed).collect()), Role::Clue(id()));
            }
        }
        if let Shown::Step(_, step) = shown {
            let named = step.facts.iter().map(|fact| &fact.variable).chain(&step.mentioned);
            scene.marked.extend(named.map(|&variable| self.spot(variable)));
        }
        scene
    }

    fn caption(&self, _: Shown, language: Language) -> Result<Picture> {
        Ok(self.words_of_picture(language))
    }

    fn placed_clues(&self) -> Vec<PlacedClue> {
        let narrowed = self.candidates.iter().positions(|&set| set != self.geometry.all_digits());
        let of_variable = |variable| PlacedClue {
            id: self.clue_id(variable),
            name: self.clue_name(variable),
            spots: vec![self.spot(variable)],
        };
        let of_rule = |rule: &Rule| PlacedClue {
            id: rule.id(),
            name: rule.clue_name(),
            spots: rule.cells.iter().map(|&cell| self.spot(cell)).collect(),
        };
        narrowed.map(of_variable).chain(self.rules.iter().map(of_rule)).collect()
    }

    fn spots(&self, variable: usize, _: Option<u32>) -> Vec<Spot> {
        vec![self.spot(variable)]
    }

    fn answer_layers(&self, _: Language) -> Vec<AnswerLayer> {
        let place = |cell| AnswerPlace {
            name: self.geometry.cell_name(cell),
            variable: cell,
            spots: vec![Spot::Cell(cell)],
            choices: if self.clue(cell).is_some() { 0 } else { self.geometry.size() },
        };
        let (choices, places) =
            (self.numerals().map(Choice::value), self.size().cells().map(place));
        vec![AnswerLayer {
            input: Input::Type,
            choices: choices.collect(),
            places: places.collect(),
        }]
    }

    fn figure(&self, _: usize, choice: usize) -> Figure {
        Figure::Number(choice as u32 + 1)
    }

    /// A rule's group counts if its own check refuses every digit in any two of its cells.
    fn houses(&self) -> Vec<Vec<usize>> {
        let (geometry, mut houses) = (self.geometry, self.geometry.houses().to_vec());
        for rule in &self.rules {
            let is_house = |group: &&Vec<usize>| {
                let may_repeat = |[a, b]: [&usize; 2]| {
                    let both = |value| move |it: usize| [*a, *b].contains(&it).then_some(value);
                    geometry.values().any(|value| rule.allows_values(group, &both(value)))
                };
                (2..=geometry.size()).contains(&group.len())
                    && group.iter().all(|&it| it < geometry.cells())
                    && !group.iter().array_combinations().any(may_repeat)
            };
            houses.extend(rule.groups.iter().filter(is_house).cloned());
        }
        houses
    }

    fn completion(&self, entries: &[Fact]) -> Option<Solution> {
        self.layers.first()?;
        let grid =
            self.size().cells().map(|cell| self.value(entries, cell)).collect::<Option<_>>()?;
        self.completed(grid, Run::default()).ok().filter(|solution| self.check(solution).is_ok())
    }

    fn small_example(&self) -> Option<Box<dyn Puzzle>> {
        self.worked_example()
    }
}

impl Sudoku {
    pub(super) fn size(&self) -> Size {
        Size { rows: self.geometry.rows(), columns: self.geometry.columns() }
    }

    fn numerals(&self) -> impl Iterator<Item = String> {
        (1..=self.geometry.size() as u32).map(|digit| self.symbol(digit))
    }

    fn value(&self, entries: &[Fact], variable: usize) -> Option<u32> {
        let entry = entries.iter().find(|entry| entry.is_equal && entry.variable == variable);
        self.clue(variable).or(entry.map(|entry| entry.value))
    }

    fn entry_figure(&self, variable: usize, shown: Shown) -> Option<Figure> {
        let entered = |entries| self.value(entries, variable).map(Figure::Number);
        match shown {
            Shown::Puzzle => None,
            Shown::Solution(solution) => solution.get(variable).copied().map(Figure::Number),
            Shown::Candidates(candidates) => Some(Figure::Candidates {
                values: candidates.get(variable)?.clone(),
                are_long: self.symbol(self.geometry.size() as u32).len() > 1,
            }),
            Shown::Shared(shared) => entered(shared).or(Some(Figure::Open)),
            Shown::Entries(entries) => entered(entries),
            Shown::Step(entries, step) => entered(entries)
                .or_else(|| self.candidates_for(variable, entries, step).map(pencil_marks)),
        }
    }

    /// Beyond singles, a reason speaks of candidates, so they are shown.
    fn candidates_for(&self, cell: usize, entries: &[Fact], step: &Deduction) -> Option<Vec<u32>> {
        let is_single =
            step.rating.difficulty.tenths < if step.grounds.is_some() { 13 } else { 25 };
        if is_single && step.facts.iter().chain(entries).all(|fact| fact.is_equal) {
            return None;
        } else if let Some(grounds) = &step.grounds {
            return grounds.candidates.iter().find(|it| it.0 == cell).map(|it| it.1.clone());
        }
        let struck = entries.iter().filter(|entry| entry.variable == cell).map(|entry| entry.value);
        let gone = self.geometry.peers(cell).filter_map(|peer| self.value(entries, peer));
        let left =
            gone.chain(struck).fold(self.candidates[cell], |left, it| left & !(1 << (it - 1)));
        Some(digits(left).collect())
    }
}

fn pencil_marks(values: Vec<u32>) -> Figure {
    Figure::Candidates { values, are_long: false }
}
