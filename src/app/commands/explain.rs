//! `explain`: why a puzzle has no solution or several, or how a proper one is solved.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Detail, Details, HintReport, Job, Rating, Report, Status};
use crate::base::budget::Halt;
use crate::kit::deduction::summary;
use crate::kit::family::{Symmetry, solving};
use crate::solver::diagnosis::{ClueSolver, Fact, Repair, additions, minimal_conflict, repairs};
use crate::solver::search::Solution;

/// The solutions that are looked at. With no more than this, a smallest set of clues can be proved.
const SAMPLE: usize = 1000;
/// Where a rival solution can do harm, so few are all shown.
const SHOWN: usize = 5;

// In these three, a field that is `None` was not reached before the time ran out.

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Unsolvable {
    /// A minimal unsatisfiable set of clues.
    pub(crate) conflict: Vec<String>,
    #[serde(rename = "mends", skip_serializing_if = "Option::is_none")]
    pub(crate) repairs: Option<Vec<RepairReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) near_misses: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RepairReport {
    pub(crate) clue: String,
    /// `None` removes the clue.
    pub(crate) change: Option<String>,
    pub(crate) unique: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Proper {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub(crate) path: Option<Path>,
    // Naming the function makes the field required, which tells this variant from later ones.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) redundant: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Path {
    #[serde(flatten)]
    pub(crate) rating: Rating,
    /// Where the path breaks in, and where it is hardest.
    #[serde(default)]
    pub(crate) summary: String,
    #[serde(rename = "path")]
    pub(crate) steps: Vec<PathStep>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PathStep {
    #[serde(flatten)]
    pub(crate) hint: HintReport,
    pub(crate) reason: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Ambiguous {
    shared: Vec<String>,
    differing: Vec<String>,
    /// Clues that would leave one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) additions: Option<Vec<String>>,
    /// Whether no fewer additions would do.
    pub(crate) smallest: bool,
    #[serde(skip)]
    pub(crate) shared_facts: Vec<Fact>,
    #[serde(skip)]
    pub(crate) examples: Vec<Solution>,
}

impl Job<'_> {
    pub(super) fn explain(&self, symmetry: Symmetry, report: &mut Report) -> Result<Status, Halt> {
        let clues = &mut self.puzzle.clue_solver(self.engine_name, self.run)?;
        report.notes.extend(self.puzzle.explanation_caveat());
        let known = clues.solutions(&[], SAMPLE + 1)?;
        known.iter().try_for_each(|solution| self.confirm(solution))?;
        match &known[..] {
            [] => self.explain_none(clues, report),
            [solution] => self.explain_one(clues, solution, report),
            _ => self.explain_several(clues, &known, symmetry, report),
        }
    }

    fn explain_none(&self, clues: &mut ClueSolver, report: &mut Report) -> Result<Status, Halt> {
        let conflict = minimal_conflict(clues)?;
        let names = conflict.iter().map(|&clue| clues.clues[clue].name.clone()).collect();
        let mut found = Unsolvable { conflict: names, ..Unsolvable::default() };
        let end = self.puzzle.near_misses(self.engine_name, self.run).and_then(|near_misses| {
            found.near_misses = Some(near_misses);
            let repairs = repairs(clues, &conflict)?;
            let named = |Repair { clue, change, is_unique }| RepairReport {
                clue: clues.clues[clue].name.clone(),
                change: change.map(|change| clues.clues[clue].changes[change].clone()),
                unique: is_unique,
            };
            found.repairs = Some(repairs.into_iter().map(named).collect());
            Ok(Status::None)
        });
        report.details = Details::Unsolvable(Box::new(found));
        end
    }

    fn explain_one(
        &self,
        clues: &mut ClueSolver,
        solution: &Solution,
        report: &mut Report,
    ) -> Result<Status, Halt> {
        report.witnesses = vec![solution.clone()];
        if self.detail == Detail::Verdict {
            return Ok(Status::Unique);
        }
        let mut found = Proper { path: None, redundant: None };
        let end = self.path(solution).and_then(|path| {
            found.path = path;
            let redundant = clues.redundant(self.run.progress)?.into_iter();
            found.redundant = Some(redundant.map(|clue| clues.clues[clue].name.clone()).collect());
            Ok(Status::Unique)
        });
        report.details = Details::Proper(Box::new(found));
        end
    }

    /// How a person solves the puzzle, if that can be told.
    fn path(&self, solution: &[u32]) -> Result<Option<Path>, Halt> {
        let path = solving::path(self.puzzle, solution, self.language, self.run.budget)?;
        let Some((rating, deductions)) = path else { return Ok(None) };
        let summary = summary(&deductions, self.language);
        let steps = deductions.into_iter().map(|step| PathStep {
            hint: HintReport::of_deduction(self.puzzle, &step),
            reason: step.reason,
        });
        Ok(Some(Path { rating: rating.into(), summary, steps: steps.collect() }))
    }

    /// The fewest clues of the family's own kind that leave one of the first few solutions.
    fn own_clues(
        &self,
        known: &[Solution],
        symmetry: Symmetry,
    ) -> Result<Option<Vec<String>>, Halt> {
        let tried = known.iter().take(if symmetry == Symmetry::None { SHOWN } else { 0 });
        let found = tried.map(|solution| self.puzzle.clues_to_add(solution, self.run));
        found.process_results(|found| found.flatten().min_by_key(Vec::len))
    }

    fn explain_several(
        &self,
        clues: &mut ClueSolver,
        known: &[Solution],
        symmetry: Symmetry,
        report: &mut Report,
    ) -> Result<Status, Halt> {
        let (puzzle, variables) = (self.puzzle, known[0].len());
        let groups = puzzle.clue_groups(variables, symmetry)?;
        let is_complete = known.len() <= SAMPLE;
        match if is_complete { None } else { self.engine()?.count_if_cheap(self.run) } {
            Some(count) => report.set_count(count, true),
            None => report.set_count(known.len(), is_complete),
        }
        let described =
            |facts: &[Fact]| facts.iter().map(|&fact| puzzle.describe(fact)).collect_vec();
        let shared = clues.backbone(known)?;
        let differs =
            |variable: &usize| shared.binary_search_by_key(variable, |fact| fact.variable).is_err();
        let shows_all = puzzle.advice().is_some() && known.len() <= SHOWN;
        let added = self.own_clues(known, symmetry).and_then(|own| match own {
            Some(own) => Ok((own.len() == 1, own)),
            None => additions(clues, &groups, known, is_complete)
                .map(|added| (added.is_smallest, described(&added.facts))),
        });
        report.details = Details::Ambiguous(Box::new(Ambiguous {
            shared: described(&shared),
            differing: (0..variables)
                .filter(differs)
                .map(|variable| puzzle.subject(variable))
                .collect(),
            additions: added.as_ref().ok().map(|added| added.1.clone()),
            smallest: added.as_ref().is_ok_and(|added| added.0),
            shared_facts: shared,
            examples: if shows_all { known.to_vec() } else { Vec::new() },
        }));
        added.map(|_| Status::Multiple)
    }
}
