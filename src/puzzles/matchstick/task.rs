//! The task of a puzzle: how many sticks to move, remove and add.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::rules::{Rule, Rules};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::text::quoted;

/// Without any number of sticks, the task is that of the puzzle's comment, or else to move one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ReadOptions {
    pub(crate) r#move: Option<u16>,
    pub(crate) remove: Option<u16>,
    pub(crate) add: Option<u16>,
    /// Also accepts fewer sticks, as long as one changes.
    pub(crate) at_most: bool,
    pub(crate) allow: Vec<Rule>,
}

impl ReadOptions {
    pub(super) fn rules(&self) -> Rules {
        self.allow.iter().copied().collect()
    }

    pub(crate) fn is_given(&self) -> bool {
        self.r#move.or(self.remove).or(self.add).is_some()
    }

    pub(super) fn task(&self) -> Result<Task> {
        let counts = [self.r#move, self.remove, self.add];
        let [moved, removed, added] = match counts {
            [None, None, None] => [1, 0, 0],
            _ => counts.map(|count| count.unwrap_or(0).into()),
        };
        if moved + removed + added == 0 {
            bail!("at least one stick must change; give ⟨move⟩, ⟨remove⟩ or ⟨add⟩ a number from 1");
        }
        Ok(Task { moved, removed, added, is_at_most: self.at_most })
    }
}

/// At least one count is above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub(super) moved: u32,
    pub(super) removed: u32,
    pub(super) added: u32,
    pub(super) is_at_most: bool,
}

impl Task {
    /// The task that a comment in lower case starts with, such as `move 2 sticks and add one`, if it starts with one.
    pub(super) fn parse(comment: &str) -> Result<Option<Self>> {
        let mut words = words(comment).peekable();
        let mut counts = [0; 3];
        while let Some(verb) = words.next_if(|word| VERBS.contains(word)) {
            let word = words.next().unwrap_or_default();
            match stick_count(word) {
                Some(count) => {
                    counts[usize::from(verb != "move") + usize::from(verb == "add")] = count.into()
                }
                None => bail!(
                    "the comment starts like a task, but {} is no number of sticks; write it like # move 2 sticks",
                    quoted(word)
                ),
            }
        }
        if counts != [0; 3] && words.next() == Some("or") {
            bail!(
                "the comment offers a choice of tasks; state one, such as # move at most 2 sticks"
            );
        }
        let [moved, removed, added] = counts;
        Ok((counts != [0; 3]).then_some(Self {
            moved,
            removed,
            added,
            is_at_most: comment.contains("at most"),
        }))
    }

    /// Refuses a comment that asks for something else anywhere in it, as `page 7: move 2 sticks` may.
    pub(super) fn refuse_other_task(self, comment: &str) -> Result<()> {
        let counts = [self.moved, self.removed, self.added];
        for (verb, word) in words(comment).tuple_windows() {
            if let Some(index) = VERBS.iter().position(|known| *known == verb)
                && stick_count(word).is_some_and(|count| counts[index] != u32::from(count))
            {
                bail!(
                    "the comment says `{verb} {word}`, but the task would be to {self}; start the comment with the whole task, or give ⟨{verb}⟩"
                );
            }
        }
        Ok(())
    }

    /// `move 1 stick and add 2 sticks`.
    pub(super) fn described(self, language: Language) -> String {
        let sticks = |count: u32| {
            let sticks = language.counted(count, "stick");
            (count > 0).then(|| {
                if self.is_at_most { tr!(language, "at most {sticks}", sticks) } else { sticks }
            })
        };
        let parts = [
            sticks(self.moved).map(|sticks| tr!(language, "move {sticks}", sticks)),
            sticks(self.removed).map(|sticks| tr!(language, "remove {sticks}", sticks)),
            sticks(self.added).map(|sticks| tr!(language, "add {sticks}", sticks)),
        ];
        parts.into_iter().flatten().reduce(|a, b| language.all_of([a, b])).unwrap_or_default()
    }

    /// The most places that an answer empties, and the most that it fills.
    pub(super) fn most_changes(self) -> (u32, u32) {
        (self.moved + self.removed, self.moved + self.added)
    }
}

const VERBS: [&str; 3] = ["move", "remove", "add"];

/// The words of a comment that may state a task.
fn words(comment: &str) -> impl Iterator<Item = &str> {
    const FILLERS: [&str; 13] = [
        "",
        "at",
        "most",
        "and",
        "then",
        "exactly",
        "only",
        "stick",
        "sticks",
        "match",
        "matches",
        "matchstick",
        "matchsticks",
    ];
    comment.split([' ', '\t', ',', ';', '.', ':', '(', ')']).filter(|word| !FILLERS.contains(word))
}

fn stick_count(word: &str) -> Option<u16> {
    const NUMBERS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let spelt = (1..).zip(NUMBERS).find(|number| number.1 == word).map(|number| number.0);
    word.parse().ok().or(spelt).filter(|&count| count > 0)
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.described(Language::English))
    }
}
