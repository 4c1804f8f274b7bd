//! A generated puzzle, written in each format.

use itertools::Itertools;

use super::generate::{Generation, Others, TOO_MANY_FOR_KEY};

use super::settings::Format;
use crate::commands::{Details, Report, SolutionReport, Status};
use crate::family::{Generated, Guarantee, Rating};
use crate::style::{Styler, Tone};

impl Generation<'_> {
    pub(super) fn render(
        &self,
        Generated { puzzle, solution, label }: &Generated,
        others: &Others,
        rating: Option<Rating>,
        styler: Styler,
    ) -> String {
        let mut text = String::with_capacity(192);
        let comment = |block: String| {
            block.trim_end_matches('\n').lines().map(|line| format!("# {line}\n")).join("")
        };
        match self.format {
            Format::Text => {
                let heading = [&puzzle.title()].into_iter().chain(label).join(", ");
                text += &format!(
                    "{}\n{}",
                    styler.apply(Tone::Strong, heading),
                    puzzle.draw_puzzle(styler)
                );
                if self.options.solutions {
                    text += &comment(format!("Solution:\n{}", puzzle.draw(solution, None, styler)));
                    for other in others.iter().flatten() {
                        text += &comment(format!("Another:\n{}", puzzle.draw(other, None, styler)));
                    }
                    if others.is_none() {
                        text += &comment(TOO_MANY_FOR_KEY.into());
                    }
                }
            }
            Format::Line => {
                puzzle.write_puzzle_line(&mut text);
                if self.options.solutions {
                    text += &format!(" # {}", puzzle.line(solution));
                }
                text.push('\n');
            }
            Format::Classic => {
                puzzle.write_puzzle_classic(&mut text);
                if self.options.solutions {
                    text += &comment(puzzle.line(solution));
                }
            }
            Format::Json => {
                let is_unique = self.generator.guarantee() != Guarantee::Solvable;
                let report = Report {
                    solutions: Some(vec![SolutionReport::new(&**puzzle, solution)]),
                    status: if is_unique { Status::Unique } else { Status::Solved },
                    engine: Some(if is_unique { "sat" } else { "rules" }.into()),
                    details: Details::Generated {
                        puzzle: puzzle.puzzle_record(),
                        title: puzzle.title(),
                        seed: self.seed.to_string(),
                        rating: rating.map(Into::into),
                    },
                    ..Report::default()
                };
                text = report.to_json() + "\n";
            }
        }
        text
    }
}
