//! What a document says about each puzzle: its number, label and notes, among the puzzles and in the key.

use itertools::Itertools;

use crate::error::Result;
use crate::family::{Picture, Puzzle};
use crate::picture::{Figure, Head, Section};

/// One solution of a puzzle, or the lack of one.
pub(super) struct Entry {
    /// The puzzle's place in the run, from 1.
    pub(super) number: u64,
    title: String,
    /// Only in a booklet.
    puzzle: Option<Picture>,
    answer: Picture,
}

impl Entry {
    /// Without a solution, the puzzle stands in its place.
    pub(super) fn new(
        number: u64,
        puzzle: &dyn Puzzle,
        solution: Option<&[u32]>,
        is_booklet: bool,
    ) -> Result<Self> {
        Self::answered_by(puzzle.picture(solution)?, number, puzzle, is_booklet)
    }

    pub(super) fn answered_by(
        answer: Picture,
        number: u64,
        puzzle: &dyn Puzzle,
        is_booklet: bool,
    ) -> Result<Self> {
        let mut entry = Self {
            number,
            title: puzzle.title(),
            puzzle: is_booklet.then(|| puzzle.picture(None)).transpose()?,
            answer,
        };
        let pictures = entry.puzzle.iter_mut().chain([&mut entry.answer]);
        pictures.for_each(|picture| picture.notes.extend(puzzle.caveats()));
        Ok(entry)
    }

    /// With its generator's label, such as a grade, above the puzzle and its solution.
    pub(super) fn labelled(mut self, label: Option<String>) -> Self {
        if let Some(label) = label {
            let pictures = self.puzzle.iter_mut().chain([&mut self.answer]);
            pictures.for_each(|picture| picture.label.clone_from(&label));
        }
        self
    }

    pub(super) fn remark(&mut self, sentence: &str) {
        self.answer.notes.push(sentence.into());
    }

    pub(super) fn family(&self) -> &'static str {
        self.answer.family
    }

    pub(super) fn shape_count(&self) -> usize {
        let parts = self.puzzle.iter().chain([&self.answer]).flat_map(|picture| &picture.parts);
        parts.map(|part| part.shape_count()).sum()
    }
}

/// The puzzles and then their key, or else only the solutions.
pub(super) fn sections(mut entries: Vec<Entry>, title: &str, is_booklet: bool) -> Vec<Section> {
    entries.sort_by_key(|entry| entry.number);
    let shared_rules =
        entries.iter().map(|entry| &entry.answer.rules).all_equal_value().ok().cloned();
    let is_one_puzzle = entries.iter().map(|entry| entry.number).all_equal();
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for (number, group) in &entries.into_iter().chunk_by(|entry| entry.number) {
        let group = group.collect_vec();
        let has_several = group.len() > 1;
        for (index, mut entry) in group.into_iter().enumerate() {
            if shared_rules.is_none() {
                let first = entry.puzzle.as_mut().unwrap_or(&mut entry.answer);
                first.notes.push(first.rules.clone());
            }
            if let Some(puzzle) = entry.puzzle.filter(|_| index == 0) {
                puzzles.extend(figures(format!("Puzzle {number}"), puzzle));
            }
            let heading = match (is_one_puzzle && !is_booklet, has_several) {
                (true, false) => entry.title,
                (true, true) => format!("Solution {}", index + 1),
                (false, false) => format!("Puzzle {number}"),
                (false, true) => format!("Puzzle {number}, solution {}", index + 1),
            };
            answers.extend(figures(heading, entry.answer));
        }
    }
    let head = Head { title: title.into(), preamble: shared_rules.unwrap_or_default() };
    if !is_booklet {
        return vec![Section { head, figures: answers, is_key: false }];
    }
    let key = Head { title: "Solutions".into(), preamble: title.into() };
    vec![
        Section { head, figures: puzzles, is_key: false },
        Section { head: key, figures: answers, is_key: true },
    ]
}

/// The label goes above the first part, and the notes below the last.
fn figures(heading: String, mut picture: Picture) -> impl Iterator<Item = Figure> {
    let count = picture.parts.len();
    picture.parts.into_iter().enumerate().map(move |(index, drawing)| Figure {
        heading: if index == 0 { heading.clone() } else { format!("{heading}, continued") },
        label: std::mem::take(&mut picture.label),
        drawing,
        notes: if index + 1 == count { std::mem::take(&mut picture.notes) } else { Vec::new() },
    })
}
