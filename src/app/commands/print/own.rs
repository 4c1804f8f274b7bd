//! A part of a booklet that holds the editor's own puzzles.

use super::Printout;
use super::entry::Entry;
use crate::app::commands::{Context, Job, Report, Shortfall, Status, Verb};
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::base::language::{message, tr};
use crate::kit::family::{Puzzle, Record, solving};

/// What the editor should hear about a puzzle.
pub(crate) enum Finding {
    Warning(String),
    /// It is printed, but it has no solution or several.
    Improper(String),
    LeftOut(Shortfall),
}

impl Printout {
    /// Adds the puzzle at `position` of a part. `locate` adds the name of its file to an error.
    pub(crate) fn add_record(
        &self,
        (part, position): (usize, usize),
        record: &Record,
        context: &Context,
        locate: &dyn Fn(Error) -> Error,
    ) -> Vec<Finding> {
        let at_line = |error: Error| record.line.into_iter().fold(error, Error::at_line);
        let say = |sentence: &str| locate(at_line(Error::new(sentence))).to_string();
        let puzzle = record.puzzle.as_deref();
        let warnings =
            puzzle.iter().flat_map(|puzzle| [puzzle.warnings(), &puzzle.caveats()].concat());
        let mut findings = Vec::from_iter(warnings.map(|it| Finding::Warning(say(&it))));
        let end = puzzle.map_err(|error| error.clone().into());
        let mut improper = |sentence| findings.push(Finding::Improper(say(sentence)));
        match end
            .and_then(|puzzle| self.add_own((part, position), puzzle, &record.comments, context))
        {
            Ok(Status::None) => improper(message!("this puzzle has no solution, as its key says")),
            Ok(Status::Multiple) => {
                improper(message!("this puzzle has several solutions, as its key says"))
            }
            Ok(_) => {}
            Err(halt) => {
                let cause = match &halt {
                    Halt::Failed(error) => locate(at_line((**error).clone())).to_string(),
                    halt => say(&halt.to_string()),
                };
                findings
                    .push(Finding::LeftOut(Shortfall(halt, cause + "; this puzzle is left out")));
            }
        }
        findings
    }

    /// Adds a puzzle with a solution, and says whether that is its only one. In a part it is rated too.
    pub(super) fn add_own(
        &self,
        (part, position): (usize, usize),
        puzzle: &dyn Puzzle,
        comments: &str,
        context: &Context,
    ) -> Result<Status, Halt> {
        let (job, mut verdict) =
            (Job::new(puzzle, position, &Verb::Unique {}, context), Report::default());
        job.answer(&mut verdict, &mut |_| Ok(()))?;
        let (language, budget) = (self.options.language, job.run.budget);
        let solution = verdict.witnesses.first().map(|solution| &solution[..]);
        let answer = puzzle.picture(solution, language)?;
        let signed = (puzzle, puzzle.credits(comments));
        let mut entry =
            Entry { part, ..Entry::new(position as u64 + 1, signed, answer, true, language)? };
        entry.is_last = verdict.status == Status::Unique;
        match (verdict.status, solution) {
            (Status::None, _) => entry.remark(&tr!(language, "There is no solution.")),
            (Status::Multiple, _) => entry.remark(&tr!(language, "There are more solutions.")),
            (_, Some(solution)) if !self.contents().parts.is_empty() => {
                entry.rating =
                    budget.enforce(|| solving::quick_rating(puzzle, solution, budget))?;
            }
            _ => {}
        }
        self.add(entry)?;
        Ok(verdict.status)
    }
}
