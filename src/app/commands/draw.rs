//! `draw`: a puzzle as a front end shows it, with a player's entries or with a solution.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::lone_puzzle::LonePuzzle;
use super::review::ReviewReport;
use super::setting::SettingReport;
use super::view::ViewReport;
use super::{Context, Details, Job, Report, Status, Verb};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::kit::family::{AnswerError, Outcome, Puzzle, View};
use crate::solver::search::Run;

/// What is drawn into the puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Shown {
    Entries(String),
    /// Entries too, for a front end that draws them itself. It gets a `review` in place of a `view`.
    Review(String),
    Solution(String),
    Candidates {},
    /// The puzzle alone, with the tools that change it.
    Tools {},
}

pub(super) fn draw(
    lone: LonePuzzle,
    input: &str,
    shown: Option<&Shown>,
    context: &Context,
) -> Result<Report, Halt> {
    let LonePuzzle { family, puzzle, mut notes } = lone;
    let (puzzle, language) = (&*puzzle, context.settings.lang);
    let view = match shown {
        None => puzzle.view("", language)?,
        Some(Shown::Entries(entries) | Shown::Review(entries)) => puzzle.view(entries, language)?,
        Some(Shown::Solution(text)) => {
            View::fixed(puzzle.picture(Some(&read_solution(puzzle, text)?), language)?)
        }
        Some(Shown::Tools {}) if puzzle.editable().is_some() => {
            View { picture: puzzle.picture(None, language)?, ..puzzle.view("", language)? }
        }
        Some(Shown::Tools {}) => puzzle.view("", language)?,
        Some(Shown::Candidates {}) => {
            View::fixed(puzzle.candidates_picture(&candidates(puzzle, context)?, language)?)
        }
    };
    let status = match view.outcome {
        Outcome::Solved(_) => {
            puzzle.confirm_reading(None, Run { budget: context.budget(), ..Run::default() })?;
            Status::Solved
        }
        _ => Status::Drawn,
    };
    if let Some(Shown::Review(entries)) = shown {
        let review = Box::new(ReviewReport::new(puzzle.review(entries, &view, language)?, &view));
        return Ok(Report { status, details: Details::Review { review }, ..Report::default() });
    }
    let is_set = matches!(shown, Some(Shown::Tools {}));
    let editable = puzzle.editable().filter(|_| is_set);
    let setting = editable.and_then(|it| SettingReport::new(it, &view, language));
    notes.extend(puzzle.caveats().into_iter().filter(|_| is_set));
    let mut view = Box::new(ViewReport::new(puzzle, family, view)?);
    (view.credits, view.setting) = (puzzle.credits(input), setting);
    Ok(Report { status, details: Details::View { view }, notes, ..Report::default() })
}

fn candidates(puzzle: &dyn Puzzle, context: &Context) -> Result<Vec<Vec<u32>>, Halt> {
    let mut report = Report::default();
    Job::new(puzzle, 0, &Verb::Candidates {}, context).answer(&mut report, &mut |_| Ok(()))?;
    match report.details {
        Details::Candidates(found) => Ok(found.values),
        _ => Err(Error::new("this puzzle has no solution, and so no candidates").into()),
    }
}

pub(super) fn read_solution(puzzle: &dyn Puzzle, text: &str) -> Result<Vec<u32>> {
    let Ok(read) = puzzle.read_answers(text).into_iter().exactly_one() else {
        bail!("⟨solution⟩ must be one answer");
    };
    let solution = read.answer.map_err(|error| match error {
        AnswerError::Unreadable(error) | AnswerError::Ambiguous(error) => error,
        AnswerError::Wrong(rule) => Error::new(rule),
    })?;
    puzzle.check(&solution).map_err(|rule| Error::new(format!("⟨solution⟩ is wrong: {rule}")))?;
    Ok(solution)
}
