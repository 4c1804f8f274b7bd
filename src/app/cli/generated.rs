//! A new puzzle as text in each format.

use itertools::Itertools;

use super::settings::Format;
use crate::app::commands::NewPuzzle;
use crate::base::language::Language;
use crate::base::style::{Styler, Tone};
use crate::kit::family::Generated;

pub(super) fn numbered(
    puzzles: Vec<(u64, String)>,
    earlier: u64,
    format: Format,
    styler: Styler,
) -> String {
    let mut text = String::new();
    for (number, puzzle) in puzzles {
        if format == Format::Text {
            let number = earlier + number;
            let heading = styler.apply(Tone::Strong, format_args!("# Puzzle {number}:"));
            text.extend([if number > 1 { "\n" } else { "" }, &heading, " "]);
        }
        text += &puzzle;
    }
    text
}

pub(super) fn render(
    new: &NewPuzzle,
    format: Format,
    has_solutions: bool,
    styler: Styler,
    language: Language,
) -> String {
    let Generated { puzzle, solution, subject, .. } = &new.generated;
    let mut text = String::with_capacity(192);
    let comment = |block: &str| {
        block.trim_end_matches('\n').lines().map(|line| format!("# {line}\n")).join("")
    };
    match format {
        Format::Text => {
            let heading =
                [puzzle.title()].into_iter().chain(new.generated.labels(language)).join(", ");
            text +=
                &format!("{}\n{}", styler.apply(Tone::Strong, heading), puzzle.draw_puzzle(styler));
            if has_solutions {
                let name =
                    subject.map_or(String::new(), |it| format!(" {}", language.text(it.name)));
                let drawn = puzzle.draw(solution, None, styler);
                text += &comment(&format!("Solution:{name}\n{drawn}"));
                for other in new.others.iter().flatten() {
                    text += &comment(&format!("Another:\n{}", puzzle.draw(other, None, styler)));
                }
                if new.others.is_none() {
                    text += &comment(&NewPuzzle::too_many_for_key(language));
                }
            }
        }
        Format::Classic => {
            puzzle.write_puzzle_classic(&mut text);
            if has_solutions {
                text += &comment(&puzzle.line(solution));
            }
        }
        _ => {
            puzzle.write_puzzle_line(&mut text);
            if has_solutions {
                text += &format!(" # {}", puzzle.line(solution));
            }
            text.push('\n');
        }
    }
    text
}
