//! A Sudoku's clues, for `explain`: its givens, its pencil marks and its variant rules.

use itertools::Itertools;

use super::rules::{CAGE, REGION, Rule};
use super::{Sudoku, digits};
use crate::budget::Halt;
use crate::diagnosis::{Clue, ClueSolver, ClueVersion, Fact, Oracle, Query, Removal};
use crate::error::Result;
use crate::family::explaining::solutions_by_sat;
use crate::family::{Explained, Puzzle, Symmetry};
use crate::search::{Run, Solution};
use crate::style::{Styler, Tone};

impl Sudoku {
    pub(super) fn clues<'a>(&'a self, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        if self.rules.iter().all(|rule| *rule.kind == REGION) {
            return ClueSolver::of_model(
                &self.frozen_model()?,
                |fact| self.alphabet.symbol(fact.value),
                run,
            );
        }
        let all = self.geometry.all_digits();
        let cells =
            (0..self.geometry.cells()).filter(|&cell| self.candidates[cell] != all).collect_vec();
        let excluded = move |cell: usize| digits(all & !self.candidates[cell]);
        let clue = |&cell: &usize| Clue {
            name: self.clue_name(cell),
            removal: Removal::Possible,
            changes: excluded(cell).map(|digit| self.alphabet.symbol(digit)).collect(),
        };
        let mut clues = cells.iter().map(clue).collect_vec();
        let givens = clues.len();
        let meaning = move |ClueVersion { clue, change }| {
            let cell = cells[clue];
            match change.map_or(self.clue(cell), |change| excluded(cell).nth(change)) {
                Some(digit) => vec![Fact::is(cell, digit)],
                None => excluded(cell).map(|digit| Fact::is_not(cell, digit)).collect(),
            }
        };
        let (fixed, rules): (Vec<_>, Vec<_>) =
            self.rules.iter().cloned().partition(|rule| *rule.kind == REGION);
        let bare = Self { rules: fixed, ..Self::empty(self.geometry) };
        clues.extend(rules.iter().map(|rule| Clue {
            name: format!("`{rule}`"),
            removal: Removal::Possible,
            changes: other_sums(rule, self).map(|sum| format!("sum {sum}")).collect(),
        }));
        let oracle = Box::new(RuleOracle { bare, givens, meaning, rules, run });
        Ok(ClueSolver { clues, oracle, budget: run.budget })
    }
}

impl Explained for Sudoku {
    fn describe(&self, fact: Fact) -> String {
        format!("{} = {}", self.geometry.cell_name(fact.variable), self.alphabet.symbol(fact.value))
    }

    fn draw_shared(&self, shared: &[Fact], styler: Styler) -> String {
        let content = |cell| match shared.iter().find(|fact| fact.variable == cell) {
            Some(fact) => (
                self.alphabet.symbol(fact.value),
                if self.clue(cell).is_some() { Tone::Strong } else { Tone::Plain },
            ),
            None => ("?".into(), Tone::Marked),
        };
        let differing = self.geometry.cells() - shared.len();
        format!(
            "Every solution has these digits, and they differ in the {differing} marked cells:\n{}",
            self.draw_grid(styler, content)
        )
    }

    fn clue_groups(&self, _: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        let mut orbits = symmetry.orbits(self.geometry.size());
        orbits.iter_mut().for_each(|orbit| orbit.retain(|&cell| self.clue(cell).is_none()));
        orbits.retain(|orbit| !orbit.is_empty());
        Ok(orbits)
    }
}

impl Sudoku {
    pub(super) fn clue_name(&self, cell: usize) -> String {
        match self.clue(cell) {
            Some(digit) => self.describe(Fact::is(cell, digit)),
            None => format!("the pencil marks of {}", self.geometry.cell_name(cell)),
        }
    }
}

/// The other sums that a cage of its size could have.
fn other_sums(rule: &Rule, sudoku: &Sudoku) -> impl Iterator<Item = u32> + use<> {
    let (count, size) = (rule.cells.len() as u32, sudoku.geometry.size() as u32);
    let given = rule.number.filter(|_| *rule.kind == CAGE && rule.weights.is_empty());
    let sums = move |given| {
        (count * (count + 1) / 2..=count * (2 * size + 1 - count) / 2)
            .filter(move |&sum| sum != given)
    };
    given.into_iter().flat_map(sums)
}

/// Builds a new puzzle for each query, because the implied sums that make variants fast hold only for
/// the rules that are switched on.
struct RuleOracle<'a, F> {
    bare: Sudoku,
    /// The number of clues on cells, which `meaning` turns into facts. The `rules` are the clues after them.
    givens: usize,
    meaning: F,
    rules: Vec<Rule>,
    run: Run<'a>,
}

impl<F: Fn(ClueVersion) -> Vec<Fact>> Oracle for RuleOracle<'_, F> {
    fn solutions(&mut self, Query { clues, facts, wanted }: Query) -> Result<Vec<Solution>, Halt> {
        let (mut sudoku, mut facts) = (self.bare.clone(), facts.to_vec());
        for &version in clues {
            let Some(index) = version.clue.checked_sub(self.givens) else {
                facts.extend((self.meaning)(version));
                continue;
            };
            let mut rule = self.rules[index].clone();
            if let Some(change) = version.change {
                rule.number = other_sums(&rule, &sudoku).nth(change);
            }
            sudoku.rules.push(rule);
        }
        for Fact { variable, value, is_equal } in facts {
            sudoku.candidates[variable] &=
                if is_equal { 1 << (value - 1) } else { !(1 << (value - 1)) };
        }
        solutions_by_sat(&sudoku, &[], wanted, self.run)
    }
}
