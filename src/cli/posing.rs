//! A generated puzzle, written in each format.

use itertools::Itertools;
use serde_json::{Value, json};

use super::generate::{Generation, Others, TOO_MANY_FOR_KEY};
use super::job::solution_json;
use super::settings::Format;
use super::verbs::rating_json;
use crate::paint::{Paint, Tone};
use crate::puzzles::{Drawn, Promise, Rating};

impl Generation<'_> {
    pub(super) fn render(
        &self,
        Drawn { puzzle, solution, label }: &Drawn,
        others: &Others,
        rating: Option<Rating>,
        paint: Paint,
    ) -> String {
        let mut text = String::with_capacity(192);
        let comment = |block: String| {
            block.trim_end_matches('\n').lines().map(|line| format!("# {line}\n")).join("")
        };
        match self.format {
            Format::Text => {
                let heading = [&puzzle.title()].into_iter().chain(label).join(", ");
                text +=
                    &format!("{}\n{}", paint.apply(Tone::Strong, heading), puzzle.pose_text(paint));
                if self.options.solutions {
                    text += &comment(format!("Solution:\n{}", puzzle.draw(solution, None, paint)));
                    for other in others.iter().flatten() {
                        text += &comment(format!("Another:\n{}", puzzle.draw(other, None, paint)));
                    }
                    if others.is_none() {
                        text += &comment(TOO_MANY_FOR_KEY.into());
                    }
                }
            }
            Format::Line => {
                puzzle.pose_line(&mut text);
                if self.options.solutions {
                    text += &format!(" # {}", puzzle.line(solution));
                }
                text.push('\n');
            }
            Format::Classic => {
                puzzle.pose_classic(&mut text);
                if self.options.solutions {
                    text += &comment(puzzle.line(solution));
                }
            }
            Format::Json => {
                let is_unique = self.generator.promise() != Promise::Solvable;
                let mut object = json!({
                    "status": if is_unique { "unique" } else { "solved" },
                    "engine": if is_unique { "sat" } else { "rules" },
                    "puzzle": puzzle.pose_record(),
                    "title": puzzle.title(),
                    "solutions": [solution_json(&**puzzle, solution)],
                    "seed": self.seed.to_string(),
                });
                if let (Value::Object(object), Some(Value::Object(rating))) =
                    (&mut object, rating.map(rating_json))
                {
                    object.extend(rating);
                }
                text = format!("{object}\n");
            }
        }
        text
    }
}
