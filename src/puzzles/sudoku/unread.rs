//! What a puzzle's source held that may be a rule, and that keeps a verdict from being given.

use super::named_rules::NamedRule;
use super::{Sudoku, engine_choice};
use crate::base::budget::Halt;
use crate::base::error::bail;
use crate::kit::family::{Question, Solvable, Target};
use crate::solver::search::{Run, up_to};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Unread {
    /// `place` is such as `the link's text`.
    Rule { rule: &'static NamedRule, place: String },
    /// Such as `drawings (1 line)`. A written link has them again if they are `kept`.
    Marks { what: String, is_kept: bool },
}

/// Stops where the puzzle lacks a rule that was named, or unused marks may be what makes it unique.
pub(super) fn confirm(sudoku: &Sudoku, target: Option<Target>, run: Run) -> Result<(), Halt> {
    let is_link = matches!(target, Some(Target::Fpuzzles | Target::Sudokupad));
    let mut marks = Vec::new();
    for unread in &sudoku.unread {
        match unread {
            Unread::Rule { rule, place } if rule.is_lacking(sudoku) => {
                let (kind, keyword) = (rule.kind(), rule.kind().keyword);
                let remedy = match kind.is_global() {
                    true => format!("add it with ⟨variant⟩ {keyword}"),
                    false => "write the puzzle as a `variant` that has it".into(),
                };
                bail!(
                    "{place} speaks of the rule {keyword}, which this puzzle lacks; {remedy}, or go on without it with ⟨ignore_unread⟩"
                );
            }
            Unread::Marks { what, is_kept } if !(is_link && *is_kept) => marks.push(&what[..]),
            _ => {}
        }
    }
    if !marks.is_empty() && has_several_solutions(sudoku, run)? {
        let is_text = sudoku.presentation.as_ref().is_some_and(|it| it.is_in_text);
        let source = if is_text { "puzzle" } else { "link" };
        bail!(
            "the {source} has {} that may be rules, and what was read has several solutions; state those rules with ⟨add⟩, or go on without them with ⟨ignore_unread⟩",
            marks.join(" and ")
        );
    }
    Ok(())
}

fn has_several_solutions(sudoku: &Sudoku, run: Run) -> Result<bool, Halt> {
    let engine = sudoku.engine(engine_choice::suited_engine(sudoku, Question::Unique, 0))?;
    Ok(up_to(&*engine, run, 2)?.len() == 2)
}

impl Sudoku {
    /// Sentences by which a text that is written from this puzzle is stopped as this one is.
    /// One that `keeps_words` has the title and the rule text themselves.
    pub(super) fn lacking_rules(&self, keeps_words: bool) -> impl Iterator<Item = String> {
        self.unread.iter().filter_map(move |unread| match unread {
            Unread::Rule { place, .. }
                if keeps_words
                    && (place.ends_with("'s rule text") || place.ends_with("'s title")) =>
            {
                None
            }
            Unread::Rule { rule, .. } if rule.is_lacking(self) => {
                Some(format!("The source speaks of the rule: {}", rule.kind().keyword))
            }
            _ => None,
        })
    }

    /// Lets verdicts be given. Each then names the rules that it leaves out.
    pub(super) fn ignore_unread(&mut self) {
        for unread in std::mem::take(&mut self.unread) {
            if let Unread::Rule { rule, place } = unread
                && rule.is_lacking(self)
            {
                let keyword = rule.kind().keyword;
                self.caveats
                    .push(format!("The rule {keyword}, of which {place} speaks, was left out."));
            }
        }
    }
}
