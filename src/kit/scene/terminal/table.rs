//! A scene whose cells hold one text each, as the columns of a table. Marked ones are in brackets.

use std::borrow::Cow;

use itertools::Itertools;

use super::walls::Walls;
use crate::base::style::{Styler, Tone};
use crate::base::text::listed;
use crate::kit::geometry::Size;
use crate::kit::scene::{Figure, Item, Role, Ruling, Scene, Spot, WIDEST_CHESSBOARD};

pub(super) type Content = (Cow<'static, str>, Tone);

pub(super) struct Lines {
    /// Each with the row of cells that it shows, if it shows one.
    pub(super) lines: Vec<(Option<usize>, String)>,
    /// Where the text of each column ends, in characters.
    pub(super) column_ends: Vec<usize>,
}

pub(super) fn draw(scene: &Scene, styler: Styler) -> String {
    let size = scene.size;
    if scene.ruling == Ruling::Chequered && scene.is_sheet && size.columns > WIDEST_CHESSBOARD {
        let queens = scene.items.iter().filter(|item| item.figure == Figure::Queen);
        return listed("Queens:", queens.map(|queen| queen.spot.name(size)));
    }
    let contents = contents(scene);
    let (cells, mut extras) = contents.split_at(size.area());
    let grid = match scene.ruling {
        Ruling::Walls => Walls::of(scene).lines(cells, styler),
        Ruling::Blocks(block) => in_blocks(cells, size, block, styler),
        _ => in_blocks(cells, size, size, styler),
    };
    let mut text = match scene.is_sheet {
        true => numbered(grid, styler),
        false => grid.lines.into_iter().map(|(_, line)| line + "\n").collect(),
    };
    for panel in &scene.panels {
        let (cells, _) = padded(extras.split_off(..panel.count).unwrap_or_default(), styler, 1);
        let rows = cells.chunks(panel.columns).map(|row| row.concat().trim_end().to_owned());
        let gap = if panel.count > panel.columns { "\n" } else { "" };
        text += &format!("{}:{gap}{}\n", panel.name, rows.format("\n"));
    }
    if scene.is_sheet && !scene.listed_clues.is_empty() {
        text += &listed("Also:", scene.listed_clues.iter());
    }
    text
}

/// Those of the cells, and then those of the panels.
fn contents(scene: &Scene) -> Vec<Content> {
    let (area, extras) = (scene.size.area(), scene.panels.iter().map(|panel| panel.count));
    let mut contents = vec![("·".into(), Tone::Faint); area + extras.sum::<usize>()];
    let count = contents.len();
    let index = |spot: Spot| match spot {
        Spot::Cell(cell) => Some(cell),
        Spot::Extra(extra) => Some(area + extra).filter(|&index| index < count),
        _ => None,
    };
    for item in &scene.items {
        if let Some((index, content)) = index(item.spot).zip(content(scene, item)) {
            contents[index] = content;
        }
    }
    scene
        .marked
        .iter()
        .filter_map(|&spot| index(spot))
        .for_each(|at| contents[at].1 = Tone::Marked);
    contents
}

fn content(scene: &Scene, Item { figure, role, .. }: &Item) -> Option<Content> {
    let tone = match role {
        Role::Entry if scene.is_sheet => Tone::Good,
        Role::Entry => Tone::Plain,
        _ => Tone::Strong,
    };
    Some(match figure {
        &Figure::Number(number) => (scene.numeral(number).into(), tone),
        Figure::Queen => ("Q".into(), tone),
        Figure::Cross => ("x".into(), if scene.is_sheet { Tone::Faint } else { tone }),
        Figure::Open => ("?".into(), Tone::Plain),
        // The puzzle's own would widen every column.
        Figure::Candidates { values, are_long } if *role == Role::Entry => {
            let mut numerals = values.iter().map(|&value| scene.numeral(value));
            let text = numerals.join(if *are_long { "," } else { "" });
            match (scene.is_sheet, values.len()) {
                // A lone candidate must not look like a filled cell.
                (true, 1) => ((text + "?").into(), Tone::Faint),
                (true, _) => (text.into(), Tone::Faint),
                (false, 1) => (text.into(), Tone::Good),
                (false, _) => (text.into(), Tone::Plain),
            }
        }
        _ => return None,
    })
}

/// The contents at one width, with a space or a bracket on each side, and that whole width.
pub(super) fn padded(contents: &[Content], styler: Styler, least: usize) -> (Vec<String>, usize) {
    let width = contents.iter().map(|(text, _)| text.chars().count()).fold(least, usize::max);
    let cell = |(text, tone): &Content| match tone {
        Tone::Marked => styler.apply(*tone, format_args!("[{text:>width$}]")),
        _ => format!(" {} ", styler.apply(*tone, format_args!("{text:>width$}"))),
    };
    (contents.iter().map(cell).collect(), width + 2)
}

fn in_blocks(contents: &[Content], size: Size, block: Size, styler: Styler) -> Lines {
    let (cells, width) = padded(contents, styler, 1);
    let edges = vec!["─".repeat(width * block.columns); size.columns / block.columns];
    let border = |left, joint, right| (None, format!("{left}{}{right}", edges.join(joint)));
    let mut lines = vec![border("┌", "┬", "┐")];
    for (row, cells) in cells.chunks(size.columns).enumerate() {
        if row > 0 && row.is_multiple_of(block.rows) {
            lines.push(border("├", "┼", "┤"));
        }
        let blocks = cells.chunks(block.columns).map(<[_]>::concat);
        lines.push((Some(row), format!("│{}│", blocks.format("│"))));
    }
    lines.push(border("└", "┴", "┘"));
    let end = |column: usize| (column + 1) * width + column / block.columns;
    Lines { lines, column_ends: (0..size.columns).map(end).collect() }
}

fn numbered(Lines { lines, column_ends }: Lines, styler: Styler) -> String {
    let mut header = String::new();
    for (end, number) in column_ends.into_iter().zip(1..) {
        header += &format!("{number:>0$}", end.saturating_sub(header.len()));
    }
    let mut text = format!("   {}\n", styler.apply(Tone::Faint, header));
    for (row, line) in lines {
        let number = row.map_or(String::new(), |row| (row + 1).to_string());
        text += &format!("{} {line}\n", styler.apply(Tone::Faint, format_args!("{number:>2}")));
    }
    text
}
