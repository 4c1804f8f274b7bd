//! How the selections for several targets are written, and read back.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, to_value};

use super::Disjoint;
use crate::base::decimal::Decimal;
use crate::base::error::Error;
use crate::base::style::{Styler, Tone};
use crate::base::text::{joined, listed, quoted};
use crate::kit::family::{
    Advice, AnswerError, Candidates, Explained, Notation, ParsedAnswer, Sheet, is_prose,
};
use crate::puzzles::change::Change;
use crate::solver::diagnosis::Fact;

#[derive(Serialize)]
struct Details {
    selections: Vec<Selection>,
}

#[derive(Serialize)]
struct Selection {
    target: Decimal,
    #[serde(flatten)]
    details: Option<Value>,
}

impl Disjoint {
    /// The part that an answer variable belongs to, and its pool.
    fn locate(&self, variable: usize) -> (&Change, usize) {
        (&self.parts[variable / self.pools()], variable % self.pools())
    }

    fn read_line(&self, line: &str) -> Result<Vec<u32>, AnswerError> {
        let unreadable = || {
            let cause = format!(
                "{} is not {} selections with | between them",
                quoted(line),
                self.parts.len()
            );
            AnswerError::Unreadable(Error::new(cause))
        };
        if line.split('|').count() != self.parts.len() {
            return Err(unreadable());
        }
        let read = |(part, text): (&Change, &str)| {
            part.read_answers(text).pop().ok_or_else(unreadable)?.answer
        };
        self.parts.iter().zip(line.split('|')).map(read).flatten_ok().collect()
    }
}

impl Notation for Disjoint {
    fn title(&self) -> String {
        let targets = joined(self.parts.iter().map(|part| part.question.target), "and");
        let first = &self.parts[0];
        first.title().replacen(&first.question.target.to_string(), &targets, 1)
    }

    fn variable_name(&self, index: usize) -> String {
        let (part, pool) = self.locate(index);
        format!("{} in selection {}", part.variable_name(pool), index / self.pools() + 1)
    }

    fn subject(&self, index: usize) -> String {
        let (part, pool) = self.locate(index);
        format!("{} for {}", part.subject(pool), part.question.target)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        *out += &self.selections(solution).iter().map(|(part, taken)| part.line(taken)).join(" | ");
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        let draw = |(index, (part, selection)): (usize, (Change, &[u32]))| {
            let other = other.and_then(|other| other.chunks(self.pools()).nth(index));
            heading(&part, styler) + &part.draw(selection, other, styler)
        };
        self.selections(solution).into_iter().enumerate().map(draw).collect()
    }

    fn details(&self, solution: &[u32]) -> Option<Value> {
        let selection = |(part, taken): (Change, &[u32])| Selection {
            target: part.question.target,
            details: part.details(taken),
        };
        to_value(Details {
            selections: self.selections(solution).into_iter().map(selection).collect(),
        })
        .ok()
    }

    fn why_none(&self) -> Option<String> {
        Some("each target needs rows of its own".into())
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        let lines =
            (1..).zip(text.lines()).filter(|(_, text)| text.contains('|') || !is_prose(text));
        lines.map(|(line, text)| ParsedAnswer { line, answer: self.read_line(text) }).collect()
    }
}

impl Candidates for Disjoint {
    fn candidates_line(&self, candidates: &[Vec<u32>]) -> String {
        let parts = self.parts.iter().zip(candidates.chunks(self.pools()));
        parts.map(|(part, candidates)| part.candidates_line(candidates)).join(" | ")
    }

    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        let draw = |(part, candidates): (&Change, _)| {
            heading(part, styler) + &part.draw_candidates(candidates, styler)
        };
        self.parts.iter().zip(candidates.chunks(self.pools())).map(draw).collect()
    }
}

fn heading(part: &Change, styler: Styler) -> String {
    styler.apply(Tone::Strong, format!("For {}:", part.question.target)) + "\n"
}

impl Explained for Disjoint {
    fn describe(&self, fact: Fact) -> String {
        let (part, variable) = self.locate(fact.variable);
        format!("{} for {}", part.describe(Fact { variable, ..fact }), part.question.target)
    }

    fn is_move(&self, fact: Fact) -> bool {
        fact.value > 0
    }

    fn draw_shared(&self, shared: &[Fact], _: Styler) -> String {
        let taken = shared.iter().filter(|fact| fact.value > 0);
        listed("In every match:", taken.map(|&fact| self.describe(fact).replacen("with ", "", 1)))
    }
}

impl Advice for Disjoint {
    fn sheet(&self, solution: &[u32]) -> Sheet {
        let sheets = self.selections(solution).into_iter().map(|(part, taken)| part.sheet(taken));
        let joined =
            sheets.reduce(|all, next| Sheet { rows: [all.rows, next.rows].concat(), ..all });
        joined.expect("there are several targets")
    }
}
