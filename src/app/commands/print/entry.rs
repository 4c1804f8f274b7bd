//! One solution of a puzzle in a document, with what is said about it.

use itertools::Itertools;

use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::documents::print::Style;
use crate::kit::deduction::Rating;
use crate::kit::family::{Credits, Picture, Puzzle, Subject};

/// One solution of a puzzle, or the lack of one.
pub(super) struct Entry {
    /// The place of its part, from 0.
    pub(super) part: usize,
    /// The puzzle's place in its run or its input, from 1.
    pub(super) number: u64,
    pub(super) title: String,
    /// Its setter's title and author, if it has any.
    pub(super) byline: Option<String>,
    /// The notes of its answer that a key spares if that is the only solution.
    pub(super) needless: Vec<String>,
    /// Whether it is known that no solution comes after this one.
    pub(super) is_last: bool,
    /// Only in a booklet.
    pub(super) puzzle: Option<Picture>,
    pub(super) example: Option<Box<dyn Puzzle>>,
    pub(super) answer: Picture,
    pub(super) rating: Option<Rating>,
    /// A few words on how it was made.
    pub(super) origin: Option<String>,
    pub(super) subject: Option<Subject>,
}

impl Entry {
    /// `answer` is a picture of the puzzle's solution, or of what stands in its place.
    pub(super) fn new(
        number: u64,
        (puzzle, credits): (&dyn Puzzle, Credits),
        answer: Picture,
        is_booklet: bool,
        language: Language,
    ) -> Result<Self> {
        let by = |(key, words): (&str, &str)| match key {
            "title" => Some(words.into()),
            "author" => Some(tr!(language, "by {author}", author = words)),
            _ => None,
        };
        let byline = credits.stated().filter_map(by).join(" · ");
        let is_sure = is_booklet && puzzle.reading().is_some_and(|it| it.is_only_solution_sure());
        let mut entry = Self {
            part: 0,
            number,
            title: puzzle.title(),
            byline: Some(byline).filter(|it| !it.is_empty()),
            needless: if is_sure { puzzle.caveats() } else { Vec::new() },
            puzzle: is_booklet.then(|| puzzle.picture(None, language)).transpose()?,
            example: is_booklet.then(|| puzzle.example()).flatten(),
            answer: Picture { answer_room: None, ..answer },
            is_last: false,
            rating: None,
            origin: None,
            subject: None,
        };
        // The puzzle itself is whole, but a solution obeys only what was read.
        entry.answer.notes.extend(puzzle.caveats());
        if let Some((_, own)) = credits.stated().find(|it| it.0 == "rules") {
            for picture in entry.puzzle.iter_mut().chain([&mut entry.answer]) {
                (picture.rules, picture.needs_rules) = (format!("{own}\n{}", picture.rules), true);
            }
        }
        Ok(entry)
    }

    /// Puts its grade above the puzzle, and its subject above the solution. A book has neither figures nor
    /// the ways of a generator, and its key repeats nothing.
    pub(super) fn label(&mut self, style: Style, language: Language) {
        let grade = |rating: Rating| language.text(rating.difficulty.grade().as_str()).to_owned();
        let labels = match style {
            Style::Book => Vec::from_iter(self.rating.map(grade)),
            Style::Worksheet => self
                .origin
                .take()
                .into_iter()
                .chain(self.rating.map(|it| it.label(language)))
                .collect(),
        };
        if let Some(Picture { label, notes, .. }) = &mut self.puzzle {
            let own = std::mem::take(label);
            *label = [&own].into_iter().chain(&labels).filter(|it| !it.is_empty()).join(" · ");
            self.answer.notes.retain(|note| style == Style::Worksheet || !notes.contains(note));
        }
        if let Some(subject) = self.subject {
            self.answer.label = language.text(subject.name).into();
        } else if self.answer.label.is_empty() && style == Style::Worksheet {
            self.answer.label = labels.join(" · ");
        }
    }

    pub(super) fn remark(&mut self, sentence: &str) {
        self.answer.notes.push(sentence.into());
    }

    pub(super) fn family(&self) -> &str {
        &self.answer.family
    }

    pub(super) fn shape_count(&self) -> usize {
        let parts = self.puzzle.iter().chain([&self.answer]).flat_map(|picture| &picture.parts);
        parts.map(|part| part.shape_count()).sum()
    }
}
