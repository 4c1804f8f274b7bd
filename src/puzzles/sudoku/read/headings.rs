//! Follows the headings that name a whole-grid rule, and hands each to the puzzles that it is about.

use serde_json::{Map, Value};

use crate::base::error::Error;
use crate::base::text::quoted;
use crate::kit::family::notation::is_prose;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::named_rules::{NamedRule, named_in};
use crate::puzzles::sudoku::unread::Unread;

/// No rule's name is shorter, so most lines need no closer look.
const SHORTEST_NAME: usize = 6;

#[derive(Default)]
pub(super) struct Headings {
    open: Vec<Heading>,
    /// The last line, with its number, if its sentence may go on in the next.
    unfinished: Option<(usize, String)>,
}

/// Fields of an object that may say what kind of puzzle it holds.
const DESCRIBING_FIELDS: [&str; 8] =
    ["title", "name", "rule", "variant", "type", "kind", "constraint", "description"];

fn place(line: usize, text: &str) -> String {
    let words = text.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end();
    format!("the text {} in line {line}", quoted(words))
}

/// The rules that a comment speaks of.
pub(super) fn unread_in(line: usize, text: &str) -> impl Iterator<Item = Unread> {
    named_in(text).into_iter().map(move |rule| Unread::Rule { rule, place: place(line, text) })
}

struct Heading {
    line: usize,
    /// Its words and its number.
    place: String,
    rule: &'static NamedRule,
    reach: Reach,
    /// The first line of prose after it.
    next_prose: Option<usize>,
}

#[derive(PartialEq)]
enum Reach {
    /// No puzzle has followed it yet.
    Unknown,
    /// It stood beside puzzles, and is about those alone.
    Line,
    /// It stood right above a puzzle, so the next heading takes its place.
    Section,
    /// Another heading stood between it and the first puzzle.
    File,
}

impl Headings {
    pub(super) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    /// Takes a line that is not within a variant puzzle.
    pub(super) fn see(&mut self, line: usize, text: &str) {
        if text.bytes().filter(|&byte| byte >= b'A').count() < SHORTEST_NAME {
            return;
        }
        if is_prose(text) {
            self.open.iter_mut().for_each(|heading| _ = heading.next_prose.get_or_insert(line));
        }
        // In an .sdk file, one letter says what a comment is, as in `#DAnti-knight`.
        let is_tagged =
            matches!(text.as_bytes(), [b'#', b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..]);
        let before = self.unfinished.take().filter(|it| it.0 + 1 == line).unwrap_or_default().1;
        let own = &text[2 * usize::from(is_tagged)..];
        let mut rules = named_in(&format!("{before} {own}"));
        if !before.is_empty() {
            let known = named_in(&before);
            rules.retain(|rule| !known.contains(rule));
            rules.extend(named_in(own));
        }
        self.unfinished = (!text.trim_end().ends_with('.')).then(|| (line, text.into()));
        for rule in rules {
            let place = place(line, text);
            self.open.retain(|old| old.rule != rule || old.reach == Reach::Unknown);
            if self.open.iter().filter(|old| old.rule == rule).count() < 2 {
                self.open.push(Heading {
                    line,
                    place,
                    rule,
                    reach: Reach::Unknown,
                    next_prose: None,
                });
            }
        }
    }

    /// Takes a line that is a JSON object. A field names a rule by its text, or by its key if it is true.
    pub(super) fn see_fields(&mut self, line: usize, object: &str) {
        let describes = |text: &str| DESCRIBING_FIELDS.iter().any(|field| text.contains(field));
        if (describes(object) || object.contains("true"))
            && let Ok(fields) = serde_json::from_str::<Map<String, Value>>(object)
        {
            let said = fields.iter().filter_map(|(key, value)| match value {
                Value::Bool(true) => Some(key.clone()),
                _ => describes(key).then(|| value.to_string().replace('"', "")),
            });
            self.see(line, &(said.collect::<Vec<_>>().join(". ") + "."));
        }
    }

    /// Notes the rules that `puzzle`, which starts in line `start`, lacks. Text below the last puzzle is about it.
    pub(super) fn apply(&mut self, start: usize, puzzle: &mut Sudoku, is_last: bool) {
        self.open.retain_mut(|heading| {
            let is_followed = heading.next_prose.is_some_and(|next| next < start);
            if heading.line > start && !is_last {
                return true;
            } else if (heading.reach == Reach::Section && is_followed)
                || (heading.reach == Reach::Line && heading.line != start)
                || !heading.rule.is_lacking(puzzle)
            {
                return false;
            } else if heading.reach == Reach::Unknown {
                heading.reach = match is_followed {
                    _ if heading.line == start => Reach::Line,
                    true => Reach::File,
                    false => Reach::Section,
                };
            }
            puzzle.unread.push(Unread::Rule { rule: heading.rule, place: heading.place.clone() });
            true
        });
    }

    /// The error for a rule that was named after the last puzzle had been answered.
    pub(super) fn leftover(&self) -> Option<(usize, Error)> {
        let heading = self.open.iter().find(|heading| heading.reach == Reach::Unknown)?;
        let keyword = heading.rule.kind().keyword;
        let cause = format!(
            "this line speaks of the rule {keyword}, which the puzzle above it lacks; add it with ⟨variant⟩ {keyword}, or go on without it with ⟨ignore_unread⟩"
        );
        Some((heading.line, Error::new(cause).at_line(heading.line)))
    }
}
