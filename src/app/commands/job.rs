//! One puzzle on its way through a verb.

use std::num::NonZeroU64;

use super::{Detail, Report, Settings, Status, Verb};
use crate::base::budget::{Budget, CancelToken, Halt};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::family::{EngineName, Puzzle};
use crate::solver::search::{Engine, Progress, Run, Shard, Solution, Visit};

/// What the puzzles of one input share.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub(crate) settings: Settings,
    pub(crate) token: Option<&'a CancelToken>,
    pub(crate) progress: Progress<'a>,
    /// The share that is wanted, of a lone puzzle's count or of a generation run.
    pub(crate) shard: Option<Shard>,
}

impl<'a> Context<'a> {
    /// The time limit starts now.
    pub(super) fn budget(&self) -> Budget<'a> {
        Budget::new(self.settings.time_limit(), self.token)
    }
}

pub(crate) struct Job<'a> {
    pub(crate) puzzle: &'a dyn Puzzle,
    pub(crate) verb: &'a Verb,
    pub(crate) engine_name: EngineName,
    pub(crate) run: Run<'a>,
    /// The puzzle's place in its input, from 0.
    pub(crate) position: usize,
    pub(super) shard: Option<Shard>,
    pub(super) detail: Detail,
    pub(crate) language: Language,
}

impl<'a> Job<'a> {
    /// The time limit starts now.
    pub(crate) fn new(
        puzzle: &'a dyn Puzzle,
        position: usize,
        verb: &'a Verb,
        context: &Context<'a>,
    ) -> Self {
        let Context { settings, progress, shard, .. } = *context;
        let Settings { threads, seed, solver, detail, lang: language, .. } = settings;
        let run = Run { budget: context.budget(), threads, progress, seed, solver };
        let engine_name =
            settings.engine().resolve(puzzle, verb.question(shard.is_some()), position);
        Self { puzzle, verb, engine_name, run, position, shard, detail, language }
    }

    /// Fills in `report`. The solutions of `solve` go to `visit` as they are found.
    /// After a halt, the report holds what was found until then.
    pub(crate) fn answer(&self, report: &mut Report, visit: Visit) -> Result<(), Halt> {
        self.run.budget.enforce(|| self.run_verb(report, visit))
    }

    fn run_verb(&self, report: &mut Report, visit: Visit) -> Result<(), Halt> {
        report.engine = Some(self.engine_name.as_str().into());
        let target = if let Verb::Convert { to } = self.verb { Some(*to) } else { None };
        self.puzzle.confirm_reading(target, self.run)?;
        report.notes.extend(self.puzzle.caveats());
        let plain = |limit: &Option<NonZeroU64>| limit.map(NonZeroU64::get);
        report.status = match self.verb {
            Verb::Solve { all: false, limit: None } => self.solve(report, visit),
            Verb::Solve { all, limit } => self.list(*all, plain(limit), report, visit),
            Verb::Count { limit } => self.count(plain(limit), report),
            Verb::Unique {} => self.unique(report),
            Verb::Candidates {} => self.candidates(report),
            Verb::Check { answer } => self.check(answer, report),
            Verb::Compare { against: None, limit } => self.compare_engines(plain(limit), report),
            Verb::Compare { against: Some(answers), .. } => self.compare_against(answers, report),
            Verb::Rate { by_rules } => self.rate(*by_rules, report),
            Verb::Hint { entries, strength } => self.hint(entries.as_ref(), *strength, report),
            Verb::Explain { symmetry } => self.explain(*symmetry, report),
            Verb::Cnf {} => self.cnf(report),
            Verb::Convert { to } => self.convert(*to, report),
        }?;
        Ok(())
    }

    /// Every solution in order, for a certificate.
    pub(crate) fn all_solutions(&self) -> Result<Vec<Solution>, Halt> {
        self.puzzle.confirm_reading(None, self.run)?;
        let mut solutions = Vec::new();
        self.engine()?.list(self.run, &mut |solution| {
            self.confirm(solution)?;
            if (solutions.len() + 1) * solution.len() > limits::CERTIFIED_VALUES {
                let most = grouped(solutions.len());
                bail!(
                    "a certificate lists every solution, and over {most} of this size are too many"
                );
            }
            solutions.push(solution.to_vec());
            Ok(())
        })?;
        Ok(solutions)
    }

    pub(crate) fn is_share(&self) -> bool {
        self.shard.is_some()
    }

    pub(super) fn engine(&self) -> Result<Box<dyn Engine + 'a>> {
        self.puzzle.engine(self.engine_name)
    }

    /// No solution is reported before it has passed the puzzle's independent check.
    pub(super) fn confirm(&self, solution: &[u32]) -> Result<(), Halt> {
        let engine = self.engine_name.as_str();
        let fault =
            |rule| Error::fault(format!("the {engine} engine gave a wrong solution: {rule}"));
        Ok(self.puzzle.check_by_search(solution, self.run)?.map_err(fault)?)
    }

    pub(super) fn no_solution(&self, report: &mut Report) -> Status {
        report.reason = self.puzzle.why_none();
        Status::None
    }
}
