//! What a document holds beside its rules: words, drawings and a solution. Some of it may stand for a rule,
//! so every verdict mentions that part, and a link that is written from the puzzle has all of it again.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;

use super::fields::{integer, is_unset};
use super::{Object, credits, rule_text};
use crate::base::text::{counted, joined, quoted_up_to};
use crate::kit::family::Modelled;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::named_rules::named_in;
use crate::puzzles::sudoku::unread::Unread;

/// A cage with a label such as `title: …` is a note to SudokuPad. These notes cannot change the rules.
const HARMLESS_NOTES: [&str; 7] =
    ["title", "author", "solution", "source", "msgcorrect", "msgincorrect", "customstyle"];

const IDLE_WORDS: [&str; 9] =
    ["", "normal", "standard", "classic", "regular", "usual", "sudoku", "rules", "apply"];

/// How many characters of the rule text a verdict shows.
const QUOTED_TEXT: usize = 160;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::puzzles::sudoku) struct Presentation {
    pub(super) keys: Object,
    /// Entries of lists, with their keys.
    pub(super) entries: Vec<(String, Value)>,
    pub(super) colours: BTreeMap<usize, Object>,
    /// How many drawings of each sort may stand for rules.
    unused: BTreeMap<&'static str, usize>,
    /// Our sentences for the rules that were read, if the setter has put those in other words.
    pub(super) already_stated: Option<Vec<String>>,
    /// The document's solution, if it obeys the rules that were read.
    pub(super) solution: Option<Vec<u32>>,
    /// Sentences on what else its link had that may have been misread.
    pub(super) doubts: Vec<String>,
    /// What verdicts say of all this.
    pub(in crate::puzzles::sudoku) caveats: Vec<String>,
    /// Whether the text form has all this, as it does for a setter's own puzzle.
    pub(in crate::puzzles::sudoku) is_in_text: bool,
}

impl Presentation {
    pub(super) fn keep_key(&mut self, name: &str, value: &Value) {
        self.keys.insert(name.into(), value.clone());
    }

    /// Whether a document has something on a topic, as a key or as a note.
    pub(super) fn states(document: &Value, topic: &str) -> bool {
        let mut notes =
            document["cage"].as_array().into_iter().flatten().filter_map(|it| note("cage", it));
        !is_unset(&document[topic]) || notes.any(|found| found.0 == topic)
    }

    /// The words on a topic, from a key or a note.
    pub(super) fn words(&self, topic: &str) -> Option<String> {
        let key = self.keys.get(topic).and_then(Value::as_str);
        key.or_else(|| self.notes(topic).next()).map(|it| it.trim().into())
    }

    pub(super) fn keep_entry(&mut self, name: &str, entry: &Value) {
        self.entries.push((name.into(), entry.clone()));
    }

    /// `sort` is what a player sees, such as `circle`.
    pub(super) fn keep_unused(&mut self, name: &str, entry: &Value, sort: &'static str) {
        *self.unused.entry(sort).or_default() += 1;
        self.keep_entry(name, entry);
    }

    pub(super) fn keep_colour(&mut self, cell: usize, name: &str, colour: &Value) {
        self.colours.entry(cell).or_default().insert(name.into(), colour.clone());
    }

    pub(super) fn keep_drawing(&mut self, name: &str, entry: &Value) {
        let is_fog = matches!(entry["value"].as_str(), Some("FOW" | "FOGLIGHT"));
        let sort = match (name, note(name, entry)) {
            ("cage", Some((topic, _))) if topic == "rules" || HARMLESS_NOTES.contains(&topic) => {
                None
            }
            ("cage", Some(_)) => Some("note"),
            ("cage", None) => (!is_fog).then_some("cage"),
            ("text", _) => (!is_unset(&entry["value"])).then_some("label"),
            _ => ["line", "circle", "rectangle"].into_iter().find(|&sort| sort == name),
        };
        match sort {
            Some(sort) => self.keep_unused(name, entry, sort),
            None => self.keep_entry(name, entry),
        }
    }

    /// Compares what was kept with the puzzle that was read, notes what is unread, and gives its caveats.
    pub(super) fn settle(&mut self, sudoku: &mut Sudoku) -> Vec<String> {
        let ours = rule_text::sentences(sudoku);
        let is_ours = |line: &str| {
            let line = line.trim().trim_end_matches('.');
            let is_same = |own: &String| own.trim_end_matches('.').eq_ignore_ascii_case(line);
            line.is_empty() || ours.iter().any(is_same)
        };
        let text = self.rule_lines().filter(|line| !is_ours(line)).join("\n");
        let whose = if self.is_in_text { "the puzzle's" } else { "the link's" };
        self.already_stated = (!text.is_empty()).then_some(ours);
        let title = self.keys.get("title").and_then(Value::as_str);
        let title = title.into_iter().chain(self.notes("title")).join("\n");
        for (words, place) in [(&text, "rule text"), (&title, "title")] {
            let lacking = named_in(words).into_iter().filter(|rule| rule.is_lacking(sudoku));
            let unread =
                lacking.map(|rule| Unread::Rule { rule, place: format!("{whose} {place}") });
            sudoku.unread.extend(unread.collect_vec());
        }
        let drawings = self.unused_drawings();
        sudoku.unread.extend(drawings.clone().map(|what| Unread::Marks { what, is_kept: true }));
        let unused = joined(unused_text(&text).into_iter().chain(drawings), "and");
        let unused = (!unused.is_empty()).then(|| format!("This result ignores {whose} {unused}."));
        let mut caveats = Vec::from_iter(unused);
        if let Some(solution) = self.stated_solution(sudoku) {
            match sudoku.check(&solution) {
                Ok(()) => self.solution = Some(solution),
                Err(rule) => caveats.push(format!(
                    "The link's own solution breaks the rules that were read: {rule}."
                )),
            }
        }
        self.caveats = caveats.into_iter().chain(self.doubts.clone()).unique().collect();
        self.caveats.clone()
    }

    /// Whether an only solution is the setter's: the link has it, or the words are one's own and all else was read.
    pub(in crate::puzzles::sudoku) fn vouches_for(&self, sudoku: &Sudoku) -> bool {
        let is_own = self.is_in_text && self.doubts.is_empty();
        sudoku.caveats == self.caveats
            && (self.solution.is_some() || (is_own && self.stated_solution(sudoku).is_none()))
    }

    pub(super) fn rule_lines(&self) -> impl Iterator<Item = &str> {
        let ruleset = self.keys.get("ruleset").map(|text| text.as_str().unwrap_or("?"));
        ruleset.into_iter().chain(self.notes("rules")).flat_map(str::lines)
    }

    fn unused_drawings(&self) -> Option<String> {
        let colours = Some(("coloured cell", self.colours.len())).filter(|found| found.1 > 0);
        let sorts = self.unused.iter().map(|(&sort, &count)| (sort, count)).chain(colours);
        let drawings = joined(sorts.map(|(sort, count)| counted(count, sort)), "and");
        (!drawings.is_empty()).then(|| format!("drawings ({drawings})"))
    }

    fn notes(&self, topic: &str) -> impl Iterator<Item = &str> {
        let notes = self.entries.iter().filter_map(|(name, entry)| note(name, entry));
        notes.filter(move |found| found.0 == topic).map(|found| found.1)
    }

    /// Unless it has gaps, as it does when the setter had not filled the grid.
    fn stated_solution(&self, sudoku: &Sudoku) -> Option<Vec<u32>> {
        let of_text =
            |text: &str| text.trim().chars().map(|c| c.to_digit(10).map(i64::from)).collect();
        let values: Option<Vec<i64>> = match self.keys.get("solution") {
            Some(Value::Array(values)) => values.iter().map(integer).collect(),
            Some(text) => of_text(text.as_str()?),
            None => of_text(self.notes("solution").next()?),
        };
        let values = values.filter(|values| values.len() == sudoku.geometry.cells())?;
        values.into_iter().map(|value| sudoku.geometry.digit(value)).collect()
    }

    /// The setter's rule text, and then those of `sentences` that it cannot have covered.
    pub(super) fn rule_text(&self, sentences: Vec<String>) -> String {
        let Some(stated) = &self.already_stated else { return sentences.join("\n") };
        let own = self.keys.get("ruleset").and_then(Value::as_str).map(String::from);
        own.into_iter().chain(sentences.into_iter().filter(|new| !stated.contains(new))).join("\n")
    }

    /// Adds all but the rule text to the document of `sudoku`. Returns a note on anything left out.
    pub(super) fn restore(&self, document: &mut Value, sudoku: &Sudoku) -> Option<String> {
        let is_outdated = self.solution.as_ref().is_some_and(|old| sudoku.check(old).is_err());
        for (name, value) in &self.keys {
            if name != "ruleset" && !(is_outdated && name == "solution") {
                document[name] = value.clone();
            }
        }
        for (name, entry) in &self.entries {
            if !(is_outdated && note(name, entry).is_some_and(|found| found.0 == "solution")) {
                super::write::put_back(document, name, entry);
            }
        }
        for (&cell, colours) in &self.colours {
            let (row, column) = sudoku.geometry.place(cell);
            for (name, colour) in colours {
                document["grid"][row][column][name] = colour.clone();
            }
        }
        is_outdated
            .then(|| "The link's solution is left out, since the changes rule it out.".into())
    }

    /// A note for a format that has no place for any of this.
    pub(in crate::puzzles::sudoku) fn omission(&self, sudoku: &Sudoku) -> Option<String> {
        // A link that is written from the other format has these again.
        let is_usual = |name: &&str| match *name {
            "title" => self.keys.get(*name) == Some(&credits::usual_title(sudoku).into()),
            "author" => self.keys.get(*name) == Some(&credits::NO_AUTHOR.into()),
            _ => self.solution.is_some() && sudoku.caveats.is_empty(),
        };
        let has = |name: &&str| self.keys.contains_key(*name) || self.notes(name).next().is_some();
        let named =
            ["title", "author", "solution"].into_iter().filter(|it| has(it) && !is_usual(it));
        let words = self.already_stated.is_some().then_some("rule text");
        let has_drawings = !self.unused.is_empty() || !self.colours.is_empty();
        let all = joined(named.chain(words).chain(has_drawings.then_some("drawings")), "and");
        (!all.is_empty()).then(|| format!("This format has no place for the link's {all}."))
    }
}

/// The setter's rule text as a verdict quotes it, without the sentences that only say that this is a Sudoku.
fn unused_text(text: &str) -> Option<String> {
    let is_idle = |sentence: &str| {
        let words = sentence.split(|c: char| !c.is_alphanumeric());
        words.map(str::to_lowercase).all(|word| IDLE_WORDS.contains(&&word[..]))
    };
    let sentences = text.split_inclusive(['.', '\n']).filter(|sentence| !is_idle(sentence));
    let text = sentences.collect::<String>().split_whitespace().join(" ");
    (!text.is_empty())
        .then(|| format!("rule text {}", quoted_up_to(text.trim_end_matches('.'), QUOTED_TEXT)))
}

/// The topic and the text of a note to SudokuPad.
pub(super) fn note<'a>(key: &str, entry: &'a Value) -> Option<(&'a str, &'a str)> {
    let (topic, text) = entry["value"].as_str()?.split_once(':')?;
    (key == "cage" && !topic.is_empty() && topic.bytes().all(|byte| byte.is_ascii_lowercase()))
        .then_some((topic, text))
}
