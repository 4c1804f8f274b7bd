//! A Sudoku's clues, for `explain`: its givens, its pencil marks and its variant rules.

use std::collections::HashMap;

use itertools::Itertools;

use super::rules::{
    CAGE, MAXIMUM, MINIMUM, RANK, REGION, Rule, SANDWICH, SHARED_RANK, Scope, X_SUM,
};
use super::{Sudoku, digits};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};
use crate::base::style::Styler;
use crate::kit::family::explaining::solutions_by_sat;
use crate::kit::family::{
    EngineName, Explained, Modelled, Notation, Scenic, Shown, Solvable, Symmetry,
};
use crate::kit::scene::{ClueId, Spot};
use crate::solver::diagnosis::{Clue, ClueSolver, ClueVersion, Fact, Oracle, Query, Removal};
use crate::solver::search::{Run, Solution, up_to};

impl Sudoku {
    pub(super) fn clues<'a>(
        &'a self,
        engine: EngineName,
        run: Run<'a>,
    ) -> Result<ClueSolver<'a>, Halt> {
        // One solver serves for all queries on a plain grid, but it cannot tell a clash from any other conflict.
        if self.rules.iter().all(|rule| *rule.kind == REGION) && self.why_none().is_none() {
            return ClueSolver::of_model(
                &self.frozen_model()?,
                |fact| self.symbol(fact.value),
                run,
            );
        }
        let all = self.geometry.all_digits();
        let cells =
            (0..self.candidates.len()).filter(|&cell| self.candidates[cell] != all).collect_vec();
        let excluded = move |cell: usize| digits(all & !self.candidates[cell]);
        let clue = |&cell: &usize| Clue {
            name: self.clue_name(cell),
            removal: Removal::Possible,
            changes: excluded(cell).map(|digit| self.symbol(digit)).collect(),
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
        let (fixed, rules): (Vec<_>, Vec<_>) = self.rules.iter().cloned().partition(is_structure);
        let bare = Self { rules: fixed, ..Self::empty(self.geometry).on_board(&self.board()) };
        let kinds = self.rules.iter().into_group_map_by(|rule| rule.kind.keyword);
        clues.extend(rules.iter().map(|rule| {
            Clue {
                name: rule.clue_name(),
                removal: removal(rule, &kinds),
                changes: other_numbers(rule)
                    .map(|number| {
                        format!("{} {number}", if *rule.kind == CAGE { "sum" } else { "clue" })
                    })
                    .collect(),
            }
        }));
        let oracle = Box::new(RuleOracle { bare, givens, meaning, rules, engine, run });
        Ok(ClueSolver { clues, oracle, budget: run.budget })
    }
}

impl Explained for Sudoku {
    fn clue_solver<'a>(&'a self, engine: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        self.clues(engine, run)
    }

    fn describe(&self, fact: Fact) -> String {
        format!("{} = {}", self.board().name(fact.variable), self.symbol(fact.value))
    }

    fn value_name(&self, fact: Fact) -> String {
        self.geometry.value(fact.value).to_string()
    }

    fn draw_shared(&self, shared: &[Fact], styler: Styler) -> String {
        let differing = self.candidates.len() - shared.len();
        format!(
            "Every solution has these digits, and they differ in the {differing} marked cells:\n{}",
            self.scene(Shown::Shared(shared)).terminal(styler)
        )
    }

    fn clue_groups(&self, _: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        let mut orbits = match symmetry {
            Symmetry::None => (0..self.geometry.cells()).map(|cell| vec![cell]).collect(),
            _ if self.geometry.rows() == self.geometry.columns() => {
                symmetry.orbits(self.geometry.rows())
            }
            _ => bail!("⟨symmetry⟩ is only for square grids"),
        };
        orbits.extend((self.geometry.cells()..self.candidates.len()).map(|extra| vec![extra]));
        orbits.iter_mut().for_each(|orbit| orbit.retain(|&cell| self.clue(cell).is_none()));
        orbits.retain(|orbit| !orbit.is_empty());
        Ok(orbits)
    }

    fn clues_to_add(&self, solution: &[u32], run: Run) -> Result<Option<Vec<String>>, Halt> {
        self.drawn_clues_to_add(solution, run.budget)
    }
}

/// Whether a rule makes the puzzle what it is, rather than being one of its clues.
fn is_structure(rule: &Rule) -> bool {
    *rule.kind == REGION || rule.kind.layers.is_some()
}

/// Deleting a mark that another rule depends on would change that rule too, which the oracle does not do.
fn removal(rule: &Rule, kinds: &HashMap<&str, Vec<&Rule>>) -> Removal {
    let is_extreme = [&MINIMUM, &MAXIMUM].contains(&rule.kind);
    let is_needed = kinds.values().any(|alike| alike[0].is_negative_of(rule.kind))
        || (is_extreme && kinds[rule.kind.keyword].iter().any(|&other| other != rule));
    if is_needed { Removal::Pointless } else { Removal::Possible }
}

impl Rule {
    /// Its statement, since two rules of a kind may share their cells.
    pub(super) fn id(&self) -> ClueId {
        ClueId(self.to_string())
    }

    pub(super) fn clue_name(&self) -> String {
        format!("`{}`", self.name())
    }
}

impl Sudoku {
    pub(super) fn spot(&self, variable: usize) -> Spot {
        variable.checked_sub(self.geometry.cells()).map_or(Spot::Cell(variable), Spot::Extra)
    }

    pub(super) fn clue_id(&self, variable: usize) -> ClueId {
        ClueId(self.board().name(variable))
    }

    pub(super) fn clue_name(&self, cell: usize) -> String {
        match self.clue(cell) {
            Some(digit) => self.describe(Fact::is(cell, digit)),
            None => format!("the pencil marks of {}", self.board().name(cell)),
        }
    }
}

/// The other sums that a cage of its size could have, or the other numbers that an outside clue could be.
fn other_numbers(rule: &Rule) -> impl Iterator<Item = i64> + use<> {
    let (count, geometry) = (rule.cells.len(), rule.geometry());
    let range = match rule.kind.scope {
        _ if *rule.kind == CAGE && rule.weights.is_empty() => {
            geometry.values().take(count).sum::<i64>().max(1)
                ..=geometry.values().rev().take(count).sum()
        }
        Scope::Diagonal => count as i64 * geometry.lowest()..=count as i64 * geometry.highest(),
        Scope::Edge if [&RANK, &SHARED_RANK].contains(&rule.kind) => 1..=4 * count as i64,
        Scope::Edge if [&SANDWICH, &X_SUM].contains(&rule.kind) => 0..=geometry.values().sum(),
        Scope::Edge => geometry.values(),
        _ => return None.into_iter().flatten(),
    };
    rule.number().map(|given| range.filter(move |&number| number != given)).into_iter().flatten()
}

/// Builds a new puzzle for each query, because the implied sums that make variants fast hold only for
/// the rules that are switched on.
struct RuleOracle<'a, F> {
    bare: Sudoku,
    /// The number of clues on cells, which `meaning` turns into facts. The `rules` are the clues after them.
    givens: usize,
    meaning: F,
    rules: Vec<Rule>,
    engine: EngineName,
    run: Run<'a>,
}

impl<F: Fn(ClueVersion) -> Vec<Fact>> RuleOracle<'_, F> {
    fn with_only(&self, clues: &[ClueVersion], facts: &[Fact]) -> Sudoku {
        let (mut sudoku, mut facts) = (self.bare.clone(), facts.to_vec());
        for &version in clues {
            let Some(index) = version.clue.checked_sub(self.givens) else {
                facts.extend((self.meaning)(version));
                continue;
            };
            let mut rule = self.rules[index].clone();
            if let Some(change) = version.change {
                rule.numbers = other_numbers(&rule).nth(change).into_iter().collect();
            }
            sudoku.rules.push(rule);
        }
        for Fact { variable, value, is_equal } in facts {
            sudoku.candidates[variable] &=
                if is_equal { 1 << (value - 1) } else { !(1 << (value - 1)) };
        }
        sudoku
    }
}

impl<F: Fn(ClueVersion) -> Vec<Fact>> Oracle for RuleOracle<'_, F> {
    fn clash(&self, clues: &[ClueVersion]) -> Option<String> {
        self.with_only(clues, &[]).why_none()
    }

    fn solutions(&mut self, Query { clues, facts, wanted }: Query) -> Result<Vec<Solution>, Halt> {
        let sudoku = self.with_only(clues, facts);
        // With few clues, the native engine can take far longer than SAT to show that there is no solution.
        let is_nearly_whole = clues.len() + 1 >= self.givens + self.rules.len();
        if self.engine == EngineName::Native && is_nearly_whole {
            return up_to(&*sudoku.native()?, self.run, wanted);
        }
        solutions_by_sat(&sudoku, &[], wanted, self.run)
    }
}
