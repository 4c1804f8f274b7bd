//! What a document says about each puzzle: its number, label and notes, among the puzzles and in the key.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::entry::Entry;
use super::example::worked;
use super::order::{renumber, rising};
use crate::base::language::{Language, tr};
use crate::base::ordering::Order;
use crate::documents::print::{Figure, Head, Section, Style};
use crate::kit::family::Picture;

#[derive(Clone, Default, PartialEq)]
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
    /// There are none for the puzzles of `solve`, which keep their order and their numbers.
    pub(super) parts: Vec<PartLayout>,
    /// Whether it is one share of a run, whose numbers are those of the whole.
    pub(super) is_share: bool,
    pub(super) style: Style,
    pub(super) language: Language,
    /// Without the puzzles, there are only their solutions, at full size.
    pub(super) has_puzzles: bool,
    pub(super) has_key: bool,
}

impl Booklet {
    /// Each part's puzzles, and then each part's key.
    pub(super) fn sections(&self, mut entries: Vec<Entry>) -> Vec<Section> {
        entries.order_by_key(|entry| (entry.part, entry.number));
        let is_one_puzzle = entries.iter().map(|entry| (entry.part, entry.number)).all_equal();
        let (mut sections, mut keys, mut with_example) = (Vec::new(), Vec::new(), Vec::new());
        for entries in self.groups(entries) {
            let (own, family) = (self.layout_of(&entries[0]), entries[0].family().to_owned());
            let has_example = !self.parts.is_empty() && !with_example.contains(&family);
            with_example.extend((self.style == Style::Book).then_some(family));
            let head = self.head(&entries, own.title, has_example);
            let (puzzles, answers) = self.figures(entries, head.preamble.is_empty(), is_one_puzzle);
            let per_page = own.per_page.map(usize::from);
            if !self.has_puzzles {
                sections.push(Section { head, figures: answers, is_key: false, per_page });
                continue;
            }
            let is_named = (self.parts.len() > 1) == (self.style == Style::Book);
            let preamble = if is_named { head.title.clone() } else { String::new() };
            let key = Head { title: tr!(self.language, "Solutions"), preamble, ..Head::default() };
            keys.push(Section { head: key, figures: answers, is_key: true, per_page: None });
            sections.push(Section { head, figures: puzzles, is_key: false, per_page });
        }
        sections.into_iter().chain(keys.into_iter().filter(|_| self.has_key)).collect()
    }

    fn layout_of(&self, entry: &Entry) -> PartLayout {
        let own = self.parts.get(entry.part).cloned().unwrap_or_default();
        let title = own.title.or(self.layout.title.clone());
        PartLayout { title, per_page: own.per_page.or(self.layout.per_page) }
    }

    /// The entries of each section. Within a part, each size that has rules of its own starts one. In a book,
    /// parts that follow each other and would look alike are one.
    fn groups(&self, entries: Vec<Entry>) -> Vec<Vec<Entry>> {
        if self.parts.is_empty() {
            return vec![entries];
        }
        let mut groups: Vec<Vec<Entry>> = match self.style {
            Style::Worksheet => {
                let groups = entries.into_iter().chunk_by(|it| (it.part, it.answer.rules.clone()));
                groups.into_iter().map(|group| group.1.collect()).collect()
            }
            Style::Book => {
                let look = |entry: &Entry| (self.layout_of(entry), entry.family().to_owned());
                let chapters = entries.into_iter().chunk_by(look);
                chapters.into_iter().flat_map(|chapter| rising(chapter.1.collect())).collect()
            }
        };
        if !self.is_share || self.style == Style::Book {
            renumber(groups.iter_mut().flatten());
        }
        groups
    }

    /// It has the rules only if all of `entries` share them. A book has its credits at the front.
    fn head(&self, entries: &[Entry], title: Option<String>, has_example: bool) -> Head {
        let (language, first, is_worksheet) =
            (self.language, &entries[0], self.style == Style::Worksheet);
        let title = title.unwrap_or_else(|| first.family().into());
        let rules = entries.iter().map(|entry| &entry.answer.rules).all_equal_value().ok().cloned();
        let credit = first.subject.filter(|_| is_worksheet).map(|it| (it.credit)(language));
        let example = first.example.as_deref().filter(|_| has_example);
        Head {
            title,
            preamble: language.paragraph(rules.into_iter().chain(credit)),
            name_prompt: (self.has_puzzles && is_worksheet).then(|| tr!(language, "Name:")),
            example: example.and_then(|example| worked(example, language)),
        }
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
                entry.label(self.style, language);
                if entry.is_last && !has_several {
                    entry.answer.notes.retain(|note| !entry.needless.contains(note));
                }
                let signed =
                    |name: &str| [name].into_iter().chain(entry.byline.as_deref()).join(" · ");
                if has_own_rules {
                    let first = entry.puzzle.as_mut().unwrap_or(&mut entry.answer);
                    first.notes.extend(first.rules.lines().map(String::from));
                }
                if let Some(puzzle) = entry.puzzle.filter(|_| solution == 1) {
                    puzzles.extend(figures(signed(&name), puzzle, language));
                }
                let heading = match (is_one_puzzle && !self.has_puzzles, has_several) {
                    (true, false) => entry.byline.unwrap_or(entry.title),
                    (false, false) if !self.has_puzzles => signed(&name),
                    (true, true) => tr!(language, "Solution {solution}", solution),
                    (false, false) if self.style == Style::Book => number.to_string(),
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
