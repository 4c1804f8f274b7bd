//! `draw`: a puzzle as a front end shows it, with a player's entries or with a solution.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lone_puzzle::LonePuzzle;
use super::{Context, Details, Job, Report, Status, Verb};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::family::{AnswerError, EntryPlace, Input, Layer, Outcome, Puzzle, View};
use crate::solver::search::Run;

/// Lengths are in fiftieths of a cell, so that two decimals are enough.
const SCALE: f32 = 50.0;

/// What is drawn into the puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Shown {
    Entries(String),
    Solution(String),
    Candidates {},
    /// The puzzle alone, with the tools that change it. Its places are its cells.
    Tools {},
}

pub(super) fn draw(
    lone: LonePuzzle,
    shown: Option<&Shown>,
    context: &Context,
) -> Result<Report, Halt> {
    let LonePuzzle { family, puzzle, notes } = lone;
    let (puzzle, language) = (&*puzzle, context.settings.lang);
    let view = match shown {
        None => puzzle.view("", language)?,
        Some(Shown::Entries(entries)) => puzzle.view(entries, language)?,
        Some(Shown::Solution(text)) => {
            View::fixed(puzzle.picture(Some(&read_solution(puzzle, text)?), language)?)
        }
        Some(Shown::Tools {}) if puzzle.editable().is_some() => {
            let mut view = puzzle.view("", language)?;
            view.places.truncate(view.grid.map_or(0, |grid| grid.area()));
            View { places: view.places, ..View::fixed(puzzle.picture(None, language)?) }
        }
        Some(Shown::Tools {}) => puzzle.view("", language)?,
        Some(Shown::Candidates {}) => {
            View::fixed(puzzle.candidates_picture(&candidates(puzzle, context)?, language)?)
        }
    };
    let (status, reason) = match &view.outcome {
        Outcome::Solved(_) => {
            puzzle.confirm_reading(None, Run { budget: context.budget(), ..Run::default() })?;
            (Status::Solved, None)
        }
        Outcome::Open { clash } => (Status::Drawn, clash.clone().map(|it| it.sentence)),
        _ => return Err(Error::fault("a view is neither solved nor open").into()),
    };
    let mut view = described(puzzle, family, view)?;
    if let Some(editable) = puzzle.editable().filter(|_| matches!(shown, Some(Shown::Tools {}))) {
        view["tools"] = json!(editable.tools(language));
        view["link_formats"] = json!(editable.link_formats());
    }
    let details = Details::View { view };
    Ok(Report { status, reason, details, notes, ..Report::default() })
}

/// The places that the clues of `explain` are about.
pub(super) fn locate(LonePuzzle { puzzle, .. }: LonePuzzle, clues: &[String]) -> Result<Report> {
    let view = puzzle.view("", Language::English)?;
    let words =
        clues.iter().flat_map(|clue| clue.split(|c: char| !c.is_alphanumeric())).collect_vec();
    let mut places = view
        .places
        .iter()
        .map(|it| &it.name)
        .filter(|it| words.contains(&it.as_str()))
        .cloned()
        .collect_vec();
    let named = view.clues.iter().filter(|clue| clues.contains(&clue.name));
    places.extend(view.place_finder()(&named.flat_map(|it| it.spots.clone()).collect_vec()));
    let details = Details::Places { places: places.into_iter().unique().collect() };
    Ok(Report { status: Status::Listed, details, ..Report::default() })
}

fn candidates(puzzle: &dyn Puzzle, context: &Context) -> Result<Vec<Vec<u32>>, Halt> {
    let mut report = Report::default();
    Job::new(puzzle, 0, &Verb::Candidates {}, context).answer(&mut report, &mut |_| Ok(()))?;
    match report.details {
        Details::Candidates(found) => Ok(found.values),
        _ => Err(Error::new("this puzzle has no solution, and so no candidates").into()),
    }
}

fn read_solution(puzzle: &dyn Puzzle, text: &str) -> Result<Vec<u32>> {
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

fn described(puzzle: &dyn Puzzle, family: &str, view: View) -> Result<Value> {
    let View { picture, places, layers, .. } = view;
    let Layer { input, choices } =
        layers.into_iter().next().unwrap_or(Layer { input: Input::Tap, choices: Vec::new() });
    let shapes: usize = picture.parts.iter().map(|part| part.shape_count()).sum();
    if shapes + places.len() > limits::DRAWN_SHAPES {
        bail!(
            "this puzzle passes the limit of {} shapes for a page",
            grouped(limits::DRAWN_SHAPES)
        );
    }
    let place = |EntryPlace { name, variable, corner, size, choices, .. }| {
        let bounds = [corner.0, corner.1, size.0, size.1].map(|length| (length * SCALE).round());
        let subject = variable.map_or_else(|| name.clone(), |variable| puzzle.subject(variable));
        json!({"name": name, "subject": subject, "bounds": bounds, "choices": choices})
    };
    Ok(json!({
        "family": family,
        "title": picture.family,
        "label": picture.label,
        "rules": picture.rules,
        "notes": picture.notes,
        "drawings": picture.parts.into_iter().map(|part| part.into_json(SCALE)).collect_vec(),
        "places": places.into_iter().map(place).collect_vec(),
        "choices": choices,
        "input": input,
        "hints_take_entries": puzzle.entry_grid().is_some(),
    }))
}
