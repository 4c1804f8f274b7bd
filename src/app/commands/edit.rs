//! `blank`, `edit` and `add`: a grid to start from, and a puzzle after a setter's changes or with more clues.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::lone_puzzle::LonePuzzle;
use super::setting::{all_spots, piece_id};
use super::{Details, Report, Status};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::text::{quoted, to_ascii_forms};
use crate::kit::family::{
    Converted, Credits, Edit, Gesture, Stroke, Tool, ValueNeed, from_stored, no_grid,
};
use crate::kit::grid::Size;
use crate::puzzles::ReadOptions;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EditRequest {
    puzzle: ReadOptions,
    input: String,
    /// The ids of the pieces that are taken away first.
    #[serde(default)]
    remove: Vec<String>,
    tool: Option<String>,
    #[serde(default)]
    cells: Vec<String>,
    #[serde(default)]
    value: String,
    credits: Option<Credits>,
}

impl EditRequest {
    pub(super) fn run(&self, language: Language) -> Result<Report> {
        let lone = LonePuzzle::read(&self.puzzle, &self.input)?;
        let editable = lone.puzzle.editable().ok_or_else(no_grid)?;
        let size = lone.puzzle.view("", language)?.grid.ok_or_else(no_grid)?;
        let mut removed = if self.remove.is_empty() { Vec::new() } else { editable.pieces() };
        removed.retain(|piece| self.remove.contains(&piece_id(piece, size)));
        let is_missing = |id: &&String| removed.iter().all(|it| piece_id(it, size) != **id);
        if let Some(id) = self.remove.iter().find(is_missing) {
            bail!("this puzzle has no piece {}", quoted(id));
        }
        let find = |name: &String| {
            let tool = editable.tools(language).into_iter().find(|tool| tool.name == name);
            tool.ok_or_else(|| Error::new(format!("this puzzle has no tool {}", quoted(name))))
        };
        let tool = self.tool.as_ref().map(find).transpose()?;
        let (cells, value) = match &tool {
            Some(tool) => (self.cells(tool, size)?, self.value(tool)?),
            None if self.cells.is_empty() && self.value.is_empty() => Default::default(),
            None => bail!("⟨cells⟩ and ⟨value⟩ need a ⟨tool⟩"),
        };
        let stroke = tool.map(|tool| (tool.name, Stroke { cells: &cells, value: &value }));
        let edit = Edit { removed: &removed, stroke, added: &[], credits: self.credits.as_ref() };
        apply(lone, &self.input, edit)
    }

    /// Any other spot stands for the cells that it touches or faces.
    fn cells(&self, tool: &Tool, size: Size) -> Result<Vec<usize>> {
        let spots: BTreeMap<_, _> = all_spots(size).map(|spot| (spot.name(size), spot)).collect();
        let mut cells = Vec::new();
        for name in &self.cells {
            let Some(spot) = spots.get(name) else {
                bail!("{} is not a cell of this grid", quoted(name));
            };
            cells.extend(spot.cells(size));
        }
        match (tool.gesture, cells.is_empty()) {
            (Gesture::Grid | Gesture::Text, false) => bail!("this tool takes no ⟨cells⟩"),
            (Gesture::Grid | Gesture::Text | Gesture::Borders | Gesture::Paint, _) => Ok(cells),
            (Gesture::Picture, _) => Ok(cells),
            (_, true) => bail!("select the cells first"),
            (Gesture::Line, _) => Ok(cells.into_iter().dedup().collect()),
            _ => Ok(cells.into_iter().unique().collect()),
        }
    }

    fn value(&self, tool: &Tool) -> Result<String> {
        match (tool.value, self.value.trim()) {
            (ValueNeed::Required, "") => bail!("this tool needs a ⟨value⟩"),
            (ValueNeed::None, value) if !value.is_empty() => bail!("this tool takes no ⟨value⟩"),
            (_, words) if tool.keys.is_empty() && tool.name != Tool::TEXT => Ok(words.into()),
            (_, value) => Ok(to_ascii_forms(value).into()),
        }
    }
}

pub(super) fn add(options: &ReadOptions, input: &str, added: &[String]) -> Result<Report> {
    apply(LonePuzzle::read(options, input)?, input, Edit { added, ..Edit::default() })
}

pub(super) fn blank(options: &ReadOptions, size: Size) -> Result<Report> {
    let Converted { line, page, .. } = options.blank(size)?;
    Ok(report(page.unwrap_or(line), Vec::new()))
}

/// The new text is written afresh, so the notes say what it lacks of `input`. They start with the reader's.
fn apply(lone: LonePuzzle, input: &str, edit: Edit) -> Result<Report> {
    let LonePuzzle { family, puzzle, mut notes } = lone;
    let credits = puzzle.credits(input);
    let editable = puzzle.editable().ok_or_else(no_grid)?;
    let Converted { line, page, omissions } = editable.edited(edit)?;
    let has_comments = editable.credits().is_none();
    let head = has_comments.then(|| edit.credits.unwrap_or(&credits).comments());
    let text = head.unwrap_or_default() + &page.unwrap_or(line);
    // A stroke may state what the reader takes for a typo, and the setter must not be left with that.
    let options = from_stored(&json!({ "family": family }).to_string())?;
    LonePuzzle::read(&options, &text).map_err(Error::without_line)?;
    let has_word = |text: &str| {
        text.chars().tuple_windows().any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
    };
    let lines = input.lines().filter(|line| !has_comments || Credits::in_comment(line).is_none());
    let mut comments = lines.filter_map(|line| Some(line.split_once("# ")?.1.trim()));
    if comments.any(|comment| has_word(comment) && !text.contains(comment)) {
        notes.push("the new text lacks the comments of the old one".into());
    }
    notes.extend(omissions);
    Ok(report(text, notes))
}

fn report(puzzle: String, notes: Vec<String>) -> Report {
    let details = Details::Converted { puzzle, page: None };
    Report { status: Status::Converted, details, notes, ..Report::default() }
}
