//! What goes with a grid's picture: its name, its rules in words, and a small example.

use itertools::Itertools;

use super::rules::{BLACK_DOT, CAGE, DIAGONAL, KINDS, Kind, REGION, Rule, V, WHITE_DOT, X};
use super::{ReadOptions, Sudoku};
use crate::base::input::Source;
use crate::base::language::{Language, tr};
use crate::base::text::capitalised;
use crate::kit::family::{Picture, Puzzle, Reader};

/// A puzzle with more sorts of rule is called a variant.
const MOST_IN_NAME: usize = 3;
const KILLER_EXAMPLE: &str = "variant 4x4; cage 7 r1c1 r1c2; cage 3 r1c3 r1c4; cage 6 r2c1 r3c1 r4c1; cage 8 r2c2 r2c3 r3c3; cage 5 r2c4 r3c4; cage 6 r3c2 r4c2; cage 2 r4c3; cage 3 r4c4; end";
const DIAGONAL_EXAMPLE: &str = "variant 4x4; givens ...24...2.1313..; diagonal; end";
const JIGSAW_EXAMPLE: &str = "variant 4x4; givens .4122...4..1..43; jigsaw ABBBAABCADCCDDDC; end";

impl Sudoku {
    pub(super) fn words_of_picture(&self, language: Language) -> Picture {
        let unseen = self.sorted_rules().1.into_iter().map(Rule::name);
        let extras = self.clue_rules(|variable| variable >= self.geometry.cells());
        let notes = unseen.chain(extras.iter().map(Rule::name));
        Picture {
            notes: notes.map(|rule| tr!(language, "Not drawn: {rule}", rule)).collect(),
            needs_rules: self.is_variant(),
            ..Picture::new(self.family_name(language), self.instructions(language), Vec::new())
        }
    }

    /// Only for the rules that an example shows, since it might break any other.
    pub(super) fn worked_example(&self) -> Option<Box<dyn Puzzle>> {
        let text = match self.geometry.has_boxes() {
            _ if !self.geometry.is_standard() => return None,
            true if self.rules.is_empty() => "12.43.1..1.343.1",
            true if self.has_only(&CAGE) => KILLER_EXAMPLE,
            true if self.has_only(&DIAGONAL) => DIAGONAL_EXAMPLE,
            false if self.has_only(&REGION) => JIGSAW_EXAMPLE,
            _ => return None,
        };
        ReadOptions::default().first_puzzle(Source::in_memory(text.into())).ok()
    }

    fn has_only(&self, kind: &Kind) -> bool {
        !self.rules.is_empty() && self.rules.iter().all(|rule| rule.kind == kind)
    }

    fn family_name(&self, language: Language) -> String {
        match self.geometry.has_boxes() {
            true if self.has_only(&CAGE) => tr!(language, "Killer Sudoku"),
            true if self.has_only(&DIAGONAL) => tr!(language, "Diagonal Sudoku"),
            false if self.has_only(&REGION) => tr!(language, "Jigsaw Sudoku"),
            _ => self.name_by_rules(|_| true, language),
        }
    }

    /// Such as `Thermo Whisper Sudoku`, by the kinds of its rules that `count`.
    pub(super) fn name_by_rules(&self, count: fn(&Kind) -> bool, language: Language) -> String {
        let name = |kind: &Kind| match kind {
            _ if *kind == CAGE => tr!(language, "killer"),
            _ if *kind == REGION && self.geometry.has_boxes() => tr!(language, "extra-region"),
            _ if *kind == REGION => tr!(language, "jigsaw"),
            _ if [&WHITE_DOT, &BLACK_DOT].contains(&kind) => tr!(language, "kropki"),
            _ if [&X, &V].contains(&kind) => "XV".into(),
            _ => language.text(kind.keyword).trim_end_matches("-line").into(),
        };
        let kinds = KINDS.iter().filter(|kind| count(kind) && self.rules_of(kind).next().is_some());
        let names = kinds.map(|kind| name(kind)).unique().collect_vec();
        let words = language.paragraph(names.iter().flat_map(|it| it.split('-')).map(capitalised));
        match names.len() {
            1..=MOST_IN_NAME => tr!(language, "{rules} Sudoku", rules = words),
            _ if self.rules.is_empty() => tr!(language, "Sudoku"),
            _ => tr!(language, "Variant Sudoku"),
        }
    }

    fn instructions(&self, language: Language) -> String {
        let geometry = self.geometry;
        let houses = match geometry.has_boxes() {
            true => tr!(language, "row, column and box"),
            false => tr!(language, "row and column"),
        };
        let [first, last] = [1, geometry.size() as u32].map(|digit| self.symbol(digit));
        let task = match geometry.is_regular() {
            true => tr!(
                language,
                "Fill the grid so that every {houses} holds each of {first} to {last} once.",
                houses,
                first,
                last
            ),
            false if geometry.is_raw() => {
                tr!(language, "Fill the grid with {first} to {last}.", first, last)
            }
            false => tr!(
                language,
                "Fill the grid with {first} to {last}, so that every {houses} holds different digits.",
                first,
                last,
                houses
            ),
        };
        let kinds = KINDS.iter().filter(|&&kind| self.rules.iter().any(|rule| rule.kind == kind));
        let demands = kinds.map(|kind| {
            let frame = self.frame_of(kind).map(|frame| frame.sentence(language));
            language.paragraph([language.text(kind.demand)].into_iter().chain(frame.as_deref()))
        });
        language.paragraph([task].into_iter().chain(demands).unique()).replace('`', "")
    }
}
