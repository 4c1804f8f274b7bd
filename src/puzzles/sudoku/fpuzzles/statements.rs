//! A presentation as statements of the text form, so that no edit loses any of it.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value, json};

use super::credits::NO_AUTHOR;
use super::keys::KEYS;
use super::presentation::note;
use super::{Presentation, fields, read};
use crate::base::error::{Result, bail};
use crate::base::text::quoted;
use crate::kit::family::{Credits, Modelled, embedded};
use crate::puzzles::sudoku::read::split;
use crate::puzzles::sudoku::{Geometry, Sudoku};

/// What `drawing` calls a cell's colour, which a document has in its grid.
pub(super) const COLOUR: &str = "colour";

impl Sudoku {
    pub(in crate::puzzles::sudoku) fn is_presentation(statement: &str) -> bool {
        let key = &split(statement).0[..];
        Credits::KEYS.contains(&key) || ["drawing", "setting", "doubt"].contains(&key)
    }

    pub(in crate::puzzles::sudoku) fn kept(&mut self) -> &mut Presentation {
        Arc::make_mut(self.presentation.get_or_insert_default())
    }

    /// Takes a statement such as `title "Rise and Fall"` or `drawing circle {"cells":["R1C1"]}`.
    pub(in crate::puzzles::sudoku) fn take_presentation(&mut self, statement: &str) -> Result<()> {
        let ((key, rest), geometry) = (split(statement), self.geometry);
        let is_named = key == "drawing" || key == "setting";
        let (name, json) = rest.split_once(' ').filter(|_| is_named).unwrap_or(("", rest));
        let others = ["arrow", "clone", "quadruple", "littlekillersum", "xv"];
        let is_rule_key = KEYS.iter().map(|it| it.name).chain(others).contains(&name);
        let kept = self.kept();
        match (&key[..], serde_json::from_str(json).unwrap_or_default()) {
            ("drawing", Value::Object(mut colours)) if name == COLOUR => {
                let cell = fields::cell(&colours.remove("cell").unwrap_or_default(), geometry)?;
                kept.colours.insert(cell, colours);
            }
            ("drawing", entry @ Value::Object(_)) if read::DRAWINGS.contains(&name) => {
                kept.keep_drawing(name, &entry)
            }
            ("drawing", fog) if name == "negative" && fog == "foglight" => {
                kept.keep_entry(name, &fog)
            }
            ("drawing", entry @ Value::Object(_)) if is_rule_key => {
                kept.keep_unused(name, &entry, "label")
            }
            ("setting", value) if read::DESCRIPTIONS.contains(&name) => kept.keep_key(name, &value),
            _ if is_named => bail!("{} needs a key of f-puzzles, and its JSON", quoted(&key)),
            ("doubt", Value::String(sentence)) => kept.doubts.push(sentence),
            (_, Value::String(words)) => kept.set_words(&key, &words),
            _ => bail!(
                "`{key}` needs its words in double quotes, with \\u0023 for # and \\u003b for ;"
            ),
        }
        kept.is_in_text = true;
        Ok(())
    }

    /// For once all statements are read, since what is unread depends on the rules.
    pub(in crate::puzzles::sudoku) fn settle_presentation(&mut self) {
        if let Some(mut kept) = self.presentation.take() {
            self.caveats = Arc::make_mut(&mut kept).settle(self);
            self.presentation = Some(kept);
        }
    }

    pub(in crate::puzzles::sudoku) fn keep_presentation_in_text(&mut self) {
        self.presentation.iter_mut().for_each(|it| Arc::make_mut(it).is_in_text = true);
    }

    pub(in crate::puzzles::sudoku) fn presentation_statements(&self) -> Vec<String> {
        let Some(kept) = self.presentation.as_ref().filter(|it| it.is_in_text) else {
            return Vec::new();
        };
        let stated = |(key, words): (&str, &str)| format!("{key} {}", embedded(&words.into()));
        let mut statements = kept.credits().stated().map(stated).collect_vec();
        // A link gets its solution again, unless what was not read may bear on it.
        let is_needless = kept.solution.as_ref().is_some_and(|old| self.check(old).is_err())
            || (kept.solution.is_some() && self.caveats.is_empty());
        let parts = kept.parts(self.geometry).into_iter();
        let parts = parts.filter(|part| !(is_needless && part.topic() == "solution"));
        statements.extend(parts.map(|part| part.statement()));
        statements
    }
}

/// One drawing, setting or doubt.
pub(super) struct Part {
    pub(super) keyword: &'static str,
    pub(super) name: String,
    pub(super) value: Value,
}

impl Part {
    pub(super) fn statement(&self) -> String {
        [self.keyword, &self.name, &embedded(&self.value)]
            .iter()
            .filter(|it| !it.is_empty())
            .join(" ")
    }

    fn topic(&self) -> &str {
        note(&self.name, &self.value).map_or(&self.name, |found| found.0)
    }
}

impl Presentation {
    /// All but its credits.
    pub(super) fn parts(&self, geometry: Geometry) -> Vec<Part> {
        let part = |keyword, name: &str, value| Part { keyword, name: name.into(), value };
        let mut parts = Vec::new();
        for (&cell, colours) in &self.colours {
            let mut entry = Value::Object(colours.clone());
            entry["cell"] = fields::place_name(fields::place_of(cell, geometry));
            parts.push(part("drawing", COLOUR, entry));
        }
        parts.extend(self.entries.iter().map(|(name, it)| part("drawing", name, it.clone())));
        parts.extend(self.keys.iter().map(|(name, it)| part("setting", name, it.clone())));
        parts.extend(self.doubts.iter().map(|it| part("doubt", "", json!(it))));
        parts.retain(|it| !Credits::KEYS.contains(&it.topic()) && it.name != "ruleset");
        parts
    }

    /// Those of a link are left out where they are only ours, which the next link gets afresh.
    pub(in crate::puzzles::sudoku) fn credits(&self) -> Credits {
        let has_own_rules = self.is_in_text || self.already_stated.is_some();
        Credits {
            title: self.words("title").unwrap_or_default(),
            author: self
                .words("author")
                .filter(|it| self.is_in_text || it != NO_AUTHOR)
                .unwrap_or_default(),
            rules: self.rule_lines().filter(|_| has_own_rules).join("\n"),
        }
    }

    pub(in crate::puzzles::sudoku) fn set_credits(&mut self, credits: &Credits) {
        let all = Credits::KEYS.into_iter().zip([&credits.title, &credits.author, &credits.rules]);
        all.for_each(|(key, words)| self.set_words(key, words.trim()));
    }

    /// They take the place of any note on the same topic.
    fn set_words(&mut self, topic: &str, words: &str) {
        self.entries.retain(|(name, entry)| note(name, entry).is_none_or(|found| found.0 != topic));
        if topic == "rules" {
            self.already_stated = (!words.is_empty()).then(Vec::new);
        }
        self.keep_key(if topic == "rules" { "ruleset" } else { topic }, &words.into());
    }
}
