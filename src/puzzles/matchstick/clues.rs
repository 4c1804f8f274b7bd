//! A matchstick puzzle's clues, for `explain`: its equation and its task.

use super::shapes::BLANK;
use super::{Equation, Matchstick, Task, spell, written};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::kit::family::explaining::{Tip, solutions_by_sat};
use crate::kit::family::{EngineName, Explained};
use crate::solver::diagnosis::{Clue, ClueSolver, Fact, Oracle, Query, Removal};
use crate::solver::search::{Run, Solution};

const EQUATION: usize = 0;
/// Other tasks are tried up to this many sticks.
const MOST_STICKS: u32 = 12;

struct TypoOracle<'a> {
    puzzle: &'a Matchstick,
    /// The equations that differ from the puzzle's in one symbol, each as that slot and its symbol.
    typos: Vec<(usize, u8)>,
    run: Run<'a>,
}

fn mistyped(shown: &Equation, (slot, symbol): (usize, u8)) -> Result<Equation> {
    let mut symbols = shown.symbols().to_vec();
    symbols[slot] = symbol;
    Equation::parse(&written(&symbols), shown.rules)
}

impl Oracle for TypoOracle<'_> {
    fn solutions(&mut self, Query { clues, facts, wanted }: Query) -> Result<Vec<Solution>, Halt> {
        let mut puzzle = self.puzzle.clone();
        if let Some(typo) =
            clues.iter().find(|version| version.clue == EQUATION).and_then(|version| version.change)
        {
            puzzle.shown = mistyped(&puzzle.shown, self.typos[typo])?;
        }
        if clues.iter().all(|version| version.clue == EQUATION) {
            let any = 7 * puzzle.shown.symbols().len() as u32;
            puzzle.task = Task { moved: 0, removed: any, added: any, is_at_most: true };
        }
        solutions_by_sat(&puzzle, facts, wanted, self.run)
    }
}

impl Matchstick {
    pub(super) fn clues<'a>(&'a self, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        let shown = &self.shown;
        let (mut typos, mut changes) = (Vec::new(), Vec::new());
        for (slot, &symbol) in shown.symbols().iter().enumerate() {
            run.budget.check()?;
            for &other in shown.options(slot) {
                if other != symbol
                    && ![other, symbol].contains(&BLANK)
                    && let Ok(equation) = mistyped(shown, (slot, other))
                {
                    typos.push((slot, other));
                    changes.push(equation.to_string());
                }
            }
        }
        let clues = vec![
            Clue { name: format!("the equation {shown}"), removal: Removal::Impossible, changes },
            Clue {
                name: format!("the task to {}", self.task),
                removal: Removal::Pointless,
                changes: Vec::new(),
            },
        ];
        let oracle = Box::new(TypoOracle { puzzle: self, typos, run });
        Ok(ClueSolver { clues, oracle, budget: run.budget })
    }
}

impl Explained for Matchstick {
    fn clue_solver<'a>(&'a self, _: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        self.clues(run)
    }

    fn describe(&self, fact: Fact) -> String {
        let symbol = Some(spell(&[fact.value])).filter(|symbol| !symbol.is_empty());
        let slot = self.shown.slot_name(fact.variable);
        format!("{slot} holds {}", symbol.as_deref().unwrap_or("nothing"))
    }

    fn is_move(&self, fact: Fact) -> bool {
        u32::from(self.shown.symbols()[fact.variable]) != fact.value
    }

    fn tip(&self, fact: Fact, solution: &[u32], language: Language) -> Option<Tip> {
        Some(super::tip::tip(self, fact.variable, solution, language))
    }

    fn draw_shared(&self, shared: &[Fact], _: Styler) -> String {
        let mut pattern = vec!['?'.into(); self.shown.symbols().len()];
        shared.iter().for_each(|fact| pattern[fact.variable] = fact.value);
        format!("Every solution fits {}, and they differ at each ?.\n", spell(&pattern))
    }

    fn near_misses(&self, _: EngineName, run: Run) -> Result<Vec<String>, Halt> {
        let mut sentences = Vec::new();
        for (verb, unit) in [("move", [1, 0, 0]), ("remove", [0, 1, 0]), ("add", [0, 0, 1])] {
            let solved = |sticks: u32| {
                let [moved, removed, added] = unit.map(|count| count * sticks);
                let task = Task { moved, removed, added, is_at_most: false };
                let found = solutions_by_sat(&Self { task, ..self.clone() }, &[], 1, run);
                found.map(|found| Some((sticks, spell(found.first()?)))).transpose()
            };
            sentences.push(match (1..=MOST_STICKS).find_map(solved).transpose()? {
                Some((sticks, answer)) => {
                    format!("The fewest sticks to {verb} are {sticks}, as in {answer}.")
                }
                None => {
                    format!("It does not help to {verb} any number of sticks up to {MOST_STICKS}.")
                }
            });
        }
        Ok(sentences)
    }
}
