//! The generator that follows from a genre's rules.
//!
//! It draws a layout and a solution, and writes every clue that is true of it. While a rival solution is left,
//! it changes the layout, a clue or the solution where the two differ. Then it takes away needless clues.

use std::collections::HashSet;

use itertools::Itertools;
use rand::RngExt;

use super::sampler::Sampler;
use super::{Draft, Drafted};
use crate::base::language::Language;
use crate::kit::family::Modelled;
use crate::kit::grid::Board;
use crate::solver::search::Solution;

impl Draft<'_> {
    pub(crate) fn by_rules(&mut self) -> Drafted {
        let Some((mut layout, mut solution)) = self.layout_and_solution()? else { return Ok(None) };
        if self.is_easy {
            return self.by_deduction(layout, solution);
        }
        let (mut board, mut sampler) = (layout.clone(), None);
        for _ in 0..self.size().area() {
            board = self.clued(&layout, &board, &solution);
            let Some((differences, rival)) = self.rival(&board, &solution)? else {
                return self.prune(board, solution, layout.genre.symmetry.is_some());
            };
            if let Some(found) = self.separated(&layout, [&solution, &rival], &differences)? {
                (layout, solution) = found;
                continue;
            }
            let of_rival: HashSet<_> = layout.true_clues(&rival).into_iter().collect();
            let telling = self
                .shuffled(layout.true_clues(&solution))
                .into_iter()
                .find(|it| !of_rival.contains(it));
            if let Some((place, mark)) = telling.filter(|_| self.random.random_ratio(2, 3)) {
                board.clues.insert(place, mark);
                continue;
            }
            if layout.is_all_clues() {
                let mut borrowed = differences.into_iter();
                let Some(other) =
                    borrowed.find_map(|at| self.with_value(&layout, &solution, at, rival[at]))
                else {
                    break;
                };
                solution = other;
            } else if let Some(found) =
                self.resampled(&layout, &solution, differences[0], &mut sampler)?
            {
                (layout, solution) = found;
            }
        }
        Ok(None)
    }

    fn layout_and_solution(&mut self) -> Drafted {
        let (mut layout, genre) = (self.blank.clone(), self.blank.genre);
        if let Some(sketch) = genre.rules.iter().find_map(|rule| rule.sketch(self, &mut layout)) {
            let is_valid = self.clued(&layout, &layout, &sketch).check(&sketch).is_ok();
            return Ok(is_valid.then_some((layout, sketch)));
        }
        genre.clues.iter().for_each(|kind| (kind.lay_out)(self, &mut layout));
        let mut sampler = Sampler::new(&layout, self)?;
        let Some(mut solution) = sampler.solve(&[])? else { return Ok(None) };
        for cell in self.shuffled(layout.size.cells()).into_iter().step_by(3) {
            solution = sampler.resample(&solution, cell, self)?.unwrap_or(solution);
        }
        Ok(Some((layout, solution)))
    }

    /// A changed layout in which just one of two solutions holds, and that one. A change that lets in no new
    /// rival is preferred, since without those the search wanders.
    fn separated(
        &mut self,
        layout: &Board,
        pair: [&Solution; 2],
        differences: &[usize],
    ) -> Drafted {
        let mut found = None;
        for &at in differences.iter().flat_map(|at| [at; 2]) {
            let varied = self.varied(layout, layout.spot(at).cells(layout.size)[0]);
            let holds = |values: &&Solution| varied.check_so_far(values, Language::English).is_ok();
            if varied == *layout {
                continue;
            }
            let Ok(kept) = pair.into_iter().filter(holds).exactly_one() else { continue };
            let is_gain = varied.rivals_at(kept, at..at + 1, 1, self.budget.into())?.is_empty();
            found = Some((varied, kept.clone()));
            if is_gain {
                break;
            }
        }
        Ok(found)
    }
}
