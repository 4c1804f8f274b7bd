//! `blank`, `edit` and `add`: a grid to start from, and a puzzle after a setter's stroke or with more clues.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::lone_puzzle::LonePuzzle;
use super::{Details, Report, Status};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::text::{quoted, to_ascii_forms};
use crate::kit::family::{Converted, Stroke, ValueNeed, View, no_grid};
use crate::kit::grid::Size;
use crate::puzzles::ReadOptions;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EditRequest {
    puzzle: ReadOptions,
    input: String,
    tool: String,
    #[serde(default)]
    cells: Vec<String>,
    #[serde(default)]
    value: String,
}

impl EditRequest {
    pub(super) fn run(&self, language: Language) -> Result<Report> {
        let LonePuzzle { puzzle, notes, .. } = LonePuzzle::read(&self.puzzle, &self.input)?;
        let no_tool = || Error::new(format!("this puzzle has no tool {}", quoted(&self.tool)));
        let editable = puzzle.editable().ok_or_else(no_grid)?;
        let tools = editable.tools(language);
        let tool = tools.iter().find(|tool| tool.name == self.tool).ok_or_else(no_tool)?;
        let View { grid, places, .. } = puzzle.view("", language)?;
        let places = &places[..grid.map_or(0, Size::area)];
        let cell = |name: &String| {
            let cell = places.iter().position(|place| place.name == *name);
            cell.ok_or_else(|| Error::new(format!("{} is not a cell of this grid", quoted(name))))
        };
        let cells: Vec<usize> = self.cells.iter().unique().map(cell).try_collect()?;
        let value = to_ascii_forms(self.value.trim());
        match (tool.takes_cells == cells.is_empty(), tool.value, value.is_empty()) {
            (true, ..) if tool.takes_cells => bail!("select the cells first"),
            (true, ..) => bail!("this tool takes no ⟨cells⟩"),
            (_, ValueNeed::Required, true) => bail!("this tool needs a ⟨value⟩"),
            (_, ValueNeed::None, false) => bail!("this tool takes no ⟨value⟩"),
            _ => editable
                .edited(tool.name, Stroke { cells: &cells, value: &value })
                .map(|text| report(text, &self.input, notes)),
        }
    }
}

pub(super) fn add(options: &ReadOptions, input: &str, clues: &[String]) -> Result<Report> {
    let LonePuzzle { puzzle, notes, .. } = LonePuzzle::read(options, input)?;
    let text = puzzle.editable().ok_or_else(no_grid)?.with_clues(clues)?;
    Ok(report(text, input, notes))
}

pub(super) fn blank(options: &ReadOptions, size: Size) -> Result<Report> {
    Ok(report(options.blank(size)?, "", Vec::new()))
}

/// The new text is written afresh, so the notes say what it lacks of `input`. They start with the reader's.
fn report(
    Converted { line, page, omissions }: Converted,
    input: &str,
    mut notes: Vec<String>,
) -> Report {
    let puzzle = page.unwrap_or(line);
    let has_word = |text: &str| {
        text.chars().tuple_windows().any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
    };
    let mut comments = input.lines().filter_map(|line| Some(line.split_once("# ")?.1.trim()));
    if comments.any(|comment| has_word(comment) && !puzzle.contains(comment)) {
        notes.push("the new text lacks the comments of the old one".into());
    }
    notes.extend(omissions);
    Report {
        status: Status::Converted,
        details: Details::Converted { puzzle, page: None },
        notes,
        ..Report::default()
    }
}
