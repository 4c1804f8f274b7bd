//! `check`: is this answer a solution?

use super::{Answers, Job, Report, Status};
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::kit::family::AnswerError;
use crate::solver::search::{Solution, solve};

impl Job<'_> {
    pub(super) fn check(&self, given: &Answers, report: &mut Report) -> Result<Status, Halt> {
        let answers = given.of(self);
        if answers.is_empty() {
            return Err(given.missing(self).into());
        }
        report.notes.extend(given.skipped(self, &answers));
        report.engine = Some("rules".into());
        let (count, mut best) = (answers.len(), None);
        for parsed in answers {
            let breach = match parsed.answer {
                Err(AnswerError::Unreadable(error) | AnswerError::Ambiguous(error)) => {
                    return Err(given.locate(error.at_line(parsed.line)).into());
                }
                Err(AnswerError::Wrong(breach)) => Some(breach),
                Ok(answer) => {
                    self.breach(&self.puzzle.completed(answer, self.run)?, &mut best, report)?
                }
            };
            if let Some(breach) = breach {
                let place = format!("in the answer at line {}, ", parsed.line);
                report.reason = Some(if count > 1 { place + &breach } else { breach });
                return Ok(Status::Wrong);
            }
        }
        report.answers_checked = count;
        Ok(Status::Valid)
    }

    /// Why `answer` is no solution. Only a search, whose result `best` keeps, can tell whether it is among the best.
    fn breach(
        &self,
        answer: &[u32],
        best: &mut Option<Solution>,
        report: &mut Report,
    ) -> Result<Option<String>, Halt> {
        let broken_rule = self.puzzle.check_by_search(answer, self.run)?.err();
        if broken_rule.is_some() || self.puzzle.objective().is_none() {
            return Ok(broken_rule);
        }
        report.engine = Some(self.engine_name.as_str().into());
        if best.is_none() {
            *best = solve(&*self.engine()?, self.run)?;
        }
        let best = best.as_ref().ok_or_else(|| Error::fault("the engine missed a solution"))?;
        self.confirm(best)?;
        Ok(self.puzzle.shortfall(answer, best))
    }
}
