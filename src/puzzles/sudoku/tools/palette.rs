//! A tool for each kind of rule that a stroke can state. Its icon is such a rule, as the grid shows it.

use crate::base::language::{Language, tr};
use crate::base::ordering::Ordered;
use crate::base::text::capitalised;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Shape};
use crate::kit::family::{Gesture, Tool, ValueNeed, icon_grid};
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::rules::{KINDS, Kind, Look, PILL_ARROW, QUAD, REGION, Rule, Scope};

/// These rules head the list.
const COMMON: &str =
    "cage thermo arrow whisper renban white-dot black-dot x v sandwich little-killer quad odd even";
/// These mean something else when they are drawn backwards.
const DIRECTED: &str = "thermo slow-thermo arrow pill-arrow greater-than";

pub(super) fn gesture(kind: &Kind) -> Option<Gesture> {
    Some(match (kind.scope, kind.look) {
        _ if kind.pattern.is_some() || kind.layers.is_some() => return None,
        (Scope::Grid, _) => Gesture::Grid,
        (Scope::Parts | Scope::Layer | Scope::Branches, _) | (_, Look::Listed | Look::Stated) => {
            return None;
        }
        _ if *kind == QUAD => Gesture::Corner,
        _ if *kind == PILL_ARROW => Gesture::Line,
        (Scope::Pair, _) => Gesture::Edge,
        (Scope::Edge, _) => Gesture::Outside,
        (Scope::Diagonal, _) => Gesture::Diagonal,
        (_, Look::Area(_)) => Gesture::Area,
        (_, Look::InCells(_)) => Gesture::Cells,
        _ => Gesture::Line,
    })
}

/// The common ones, and the others.
pub(super) fn of_rules(language: Language) -> (Vec<Tool>, Vec<Tool>) {
    let rank = |tool: &Tool| COMMON.split(' ').position(|it| it == tool.name);
    let tools = KINDS.iter().filter_map(|kind| tool_for(kind, language));
    tools.ordered_by_key(|it| (rank(it), it.gesture as u8)).partition(|it| rank(it).is_some())
}

fn tool_for(kind: &'static Kind, language: Language) -> Option<Tool> {
    let gesture = gesture(kind)?;
    let label = match kind.keyword {
        _ if *kind == REGION => tr!(language, "Extra region"),
        letter if letter.len() == 1 => letter.to_uppercase(),
        keyword => capitalised(&language.text(keyword).replace('-', " ")),
    };
    let mut help = language.text(kind.demand).replace('`', "");
    if *kind == PILL_ARROW {
        help = format!("{help} {}", tr!(language, "Type how many cells the pill has."));
    }
    Some(Tool {
        help,
        is_directed: DIRECTED.split(' ').any(|it| it == kind.keyword),
        value: match (kind.numbers.start(), kind.numbers.end()) {
            (1.., _) => ValueNeed::Required,
            (_, 1..) if gesture != Gesture::Grid => ValueNeed::Optional,
            _ => ValueNeed::None,
        },
        keys: Tool::number_keys(if *kind.numbers.end() > 1 { " " } else { "" }),
        icon: icon(kind, gesture),
        ..Tool::new(kind.keyword, label, gesture)
    })
}

fn icon(kind: &'static Kind, gesture: Gesture) -> Option<Drawing> {
    // The cells of a 9x9, where its first one lies in the icon, and the icon's side.
    let (cells, corner, side): (Vec<usize>, _, _) = match gesture {
        Gesture::Cells => (vec![10], (-1.0, -1.0), 1),
        Gesture::Area | Gesture::Line => (vec![9, 0, 1], (0.0, 0.0), 2),
        Gesture::Edge => (vec![0, 1], (-0.5, 0.0), 1),
        Gesture::Corner => (vec![0], (-0.5, -0.5), 1),
        Gesture::Outside => ((0..9).collect(), (0.8, 0.0), 1),
        Gesture::Diagonal => ((0..9).map(|it| it * 10).collect(), (1.0, 1.0), 2),
        _ => return None,
    };
    let has_number =
        *kind.numbers.start() > 0 || (gesture == Gesture::Area && kind.numbers.contains(&1));
    let numbers = [if gesture == Gesture::Area { 7 } else { 2 }, 3];
    let count = (*kind.numbers.start()).max(has_number.into());
    let board = Geometry::CLASSIC.into();
    let mut rule = Rule::on(kind, numbers.into_iter().take(count), cells.clone(), &board)
        .or_else(|_| Rule::on(kind, None, (0..9).collect(), &board))
        .ok()?;
    Rule::settle(std::slice::from_mut(&mut rule)).ok()?;
    if gesture == Gesture::Area {
        rule.cells = cells;
    }
    let mut icon = icon_grid(side);
    if matches!(gesture, Gesture::Edge | Gesture::Corner) {
        let mut halves = icon_grid(2);
        halves.shapes.truncate(if gesture == Gesture::Edge { 1 } else { 2 });
        icon.place(halves, (0.0, 0.0), 0.5);
    }
    if gesture == Gesture::Outside {
        icon.stroke(Outline::Rectangle((0.75, -0.5), (1.0, 2.0)), Pen::new(Colour::INK, 0.06));
    }
    let mut own = Drawing::in_points(0.0, 0.0);
    rule.draw(&mut own, |cell| ((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5));
    // What is fine in a grid would vanish at this size.
    for shape in &mut own.shapes {
        match shape {
            Shape::Stroke(_, pen) => {
                pen.width = pen.width.max(0.04 * f32::from(side));
                pen.dashes = pen.dashes.map(|(dash, gap)| (2.5 * dash, 2.5 * gap));
            }
            Shape::Text(text) if side > 1 => text.size *= 2.0,
            _ => {}
        }
    }
    icon.place(own, corner, 1.0);
    Some(icon)
}
