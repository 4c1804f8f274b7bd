//! What a document says about each puzzle: its number, label and notes, among the puzzles and in the key.

use std::ops::RangeInclusive;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::base::ordering::Order;
use crate::documents::print::{Example, Figure, Head, Section};
use crate::kit::family::explaining::solutions_by_sat;
use crate::kit::family::{Picture, Puzzle, solving};

/// A first step that takes more characters than this would only put a beginner off.
const LONGEST_START: usize = 260;

/// One solution of a puzzle, or the lack of one.
pub(super) struct Entry {
    /// The puzzle's place in the run, from 1.
    pub(super) number: u64,
    title: String,
    /// Only in a booklet.
    puzzle: Option<Picture>,
    example: Option<Box<dyn Puzzle>>,
    answer: Picture,
}

impl Entry {
    /// `answer` is a picture of the puzzle's solution, or of what stands in its place.
    pub(super) fn new(
        number: u64,
        puzzle: &dyn Puzzle,
        answer: Picture,
        is_booklet: bool,
        language: Language,
    ) -> Result<Self> {
        let mut entry = Self {
            number,
            title: puzzle.title(),
            puzzle: is_booklet.then(|| puzzle.picture(None, language)).transpose()?,
            example: is_booklet.then(|| puzzle.example()).flatten(),
            answer: Picture { answer_room: None, ..answer },
        };
        let pictures = entry.puzzle.iter_mut().chain([&mut entry.answer]);
        pictures.for_each(|picture| picture.notes.extend(puzzle.caveats()));
        Ok(entry)
    }

    /// With its generator's labels, such as a grade, above the puzzle. A key has them where it has no label
    /// of its own.
    pub(super) fn labelled(mut self, labels: &[String]) -> Self {
        if let Some(Picture { label, .. }) = &mut self.puzzle {
            let own = std::mem::take(label);
            *label = [&own].into_iter().chain(labels).filter(|it| !it.is_empty()).join(" · ");
        }
        if self.answer.label.is_empty() {
            self.answer.label = labels.join(" · ");
        }
        self
    }

    pub(super) fn remark(&mut self, sentence: &str) {
        self.answer.notes.push(sentence.into());
    }

    pub(super) fn family(&self) -> &str {
        &self.answer.family
    }

    pub(super) fn needs_rules(&self) -> bool {
        self.answer.needs_rules
    }

    pub(super) fn shape_count(&self) -> usize {
        let parts = self.puzzle.iter().chain([&self.answer]).flat_map(|picture| &picture.parts);
        parts.map(|part| part.shape_count()).sum()
    }
}

#[derive(Clone, Default)]
pub(crate) struct PartLayout {
    pub(crate) title: Option<String>,
    pub(crate) per_page: Option<u8>,
}

impl PartLayout {
    pub(crate) const PER_PAGE: RangeInclusive<i64> = 1..=24;
}

pub(super) struct Booklet {
    /// For every part that does not say otherwise.
    pub(super) layout: PartLayout,
    /// The number of each part's first puzzle, ascending. There are none for a user's own puzzles.
    pub(super) parts: Vec<(u64, PartLayout)>,
    pub(super) language: Language,
    /// Without the puzzles, there are only their solutions, at full size.
    pub(super) has_puzzles: bool,
    pub(super) has_key: bool,
}

impl Booklet {
    /// Each part's puzzles, and then each part's key.
    pub(super) fn sections(&self, mut entries: Vec<Entry>) -> Vec<Section> {
        entries.order_by_key(|entry| entry.number);
        let is_one_puzzle = entries.iter().map(|entry| entry.number).all_equal();
        // Within a part, each size that has rules of its own starts a page.
        let parts = entries.into_iter().chunk_by(|entry| {
            let part = self.parts.iter().rposition(|it| it.0 <= entry.number);
            (part, part.map(|_| entry.answer.rules.clone()))
        });
        let (mut sections, mut keys) = (Vec::new(), Vec::new());
        for ((part, _), entries) in &parts {
            let own = part.map(|part| self.parts[part].1.clone()).unwrap_or_default();
            let entries = entries.collect_vec();
            let (head, per_page) =
                (self.head(&entries, own.title), own.per_page.or(self.layout.per_page));
            let (puzzles, answers) = self.figures(entries, head.preamble.is_empty(), is_one_puzzle);
            let per_page = per_page.map(usize::from);
            if !self.has_puzzles {
                sections.push(Section { head, figures: answers, is_key: false, per_page });
                continue;
            }
            let preamble = if self.parts.len() > 1 { String::new() } else { head.title.clone() };
            let key = Head { title: tr!(self.language, "Solutions"), preamble, ..Head::default() };
            keys.push(Section { head: key, figures: answers, is_key: true, per_page: None });
            sections.push(Section { head, figures: puzzles, is_key: false, per_page });
        }
        sections.into_iter().chain(keys.into_iter().filter(|_| self.has_key)).collect()
    }

    /// It has the rules only if all of `entries` share them.
    fn head(&self, entries: &[Entry], title: Option<String>) -> Head {
        let (language, first) = (self.language, &entries[0]);
        let title = title.or(self.layout.title.clone()).unwrap_or_else(|| first.family().into());
        let rules = entries.iter().map(|entry| &entry.answer.rules).all_equal_value().ok().cloned();
        let example = first
            .example
            .as_deref()
            .filter(|_| !self.parts.is_empty())
            .and_then(|example| worked(example, language));
        let name_prompt = self.has_puzzles.then(|| tr!(language, "Name:"));
        Head { title, preamble: rules.unwrap_or_default(), name_prompt, example }
    }

    /// The puzzles, and their solutions.
    fn figures(
        &self,
        entries: Vec<Entry>,
        has_own_rules: bool,
        is_one_puzzle: bool,
    ) -> (Vec<Figure>, Vec<Figure>) {
        let (language, mut puzzles, mut answers) = (self.language, Vec::new(), Vec::new());
        for (number, group) in &entries.into_iter().chunk_by(|entry| entry.number) {
            let (group, name) = (group.collect_vec(), tr!(language, "Puzzle {number}", number));
            let has_several = group.len() > 1;
            for (solution, mut entry) in (1..).zip(group) {
                if has_own_rules {
                    let first = entry.puzzle.as_mut().unwrap_or(&mut entry.answer);
                    first.notes.push(first.rules.clone());
                }
                if let Some(puzzle) = entry.puzzle.filter(|_| solution == 1) {
                    puzzles.extend(figures(name.clone(), puzzle, language));
                }
                let heading = match (is_one_puzzle && !self.has_puzzles, has_several) {
                    (true, false) => entry.title,
                    (true, true) => tr!(language, "Solution {solution}", solution),
                    (false, false) => name.clone(),
                    (false, true) => {
                        tr!(language, "Puzzle {number}, solution {solution}", number, solution)
                    }
                };
                answers.extend(figures(heading, entry.answer, language));
            }
        }
        (puzzles, answers)
    }
}

/// A small puzzle beside its solution, with the reason for its first step.
fn worked(example: &dyn Puzzle, language: Language) -> Option<Example> {
    let budget = Budget::default();
    let solutions = solutions_by_sat(example, &[], 8, budget.into()).ok()?;
    let mut answer = example.picture_of_all(&solutions, language);
    let mut start = Vec::new();
    if answer.is_none() {
        let picture = answer.insert(example.picture(Some(solutions.first()?), language).ok()?);
        start = std::mem::take(&mut picture.notes);
    }
    if example.entry_grid().is_some() {
        let (_, steps) = solving::path(example, solutions.first()?, language, budget).ok()??;
        start =
            vec![steps.into_iter().next()?.reason, tr!(language, "(r1c2 means row 1, column 2.)")];
    }
    let is_short = start.iter().map(|sentence| sentence.width()).sum::<usize>() <= LONGEST_START;
    let start = (is_short && !start.is_empty())
        .then(|| tr!(language, "In the example: {steps}", steps = language.paragraph(start)));
    Some(Example {
        caption: tr!(language, "Example"),
        puzzle: example.picture(None, language).ok()?.parts.pop()?,
        solution: answer?.parts.pop()?,
        start: start.unwrap_or_default(),
    })
}

/// The label goes above the first part, and the notes below the last.
fn figures(
    heading: String,
    mut picture: Picture,
    language: Language,
) -> impl Iterator<Item = Figure> {
    let count = picture.parts.len();
    picture.parts.into_iter().enumerate().map(move |(index, drawing)| Figure {
        heading: if index == 0 {
            heading.clone()
        } else {
            tr!(language, "{heading}, continued", heading)
        },
        label: std::mem::take(&mut picture.label),
        drawing,
        notes: if index + 1 == count { std::mem::take(&mut picture.notes) } else { Vec::new() },
        answer_room: picture.answer_room.take_if(|_| index + 1 == count),
    })
}
