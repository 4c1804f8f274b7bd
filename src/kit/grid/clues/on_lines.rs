//! The kinds of clue that lines pass, or must avoid.

use super::cells::{AllPoint, arrow};
use super::{ARROWS, BLACK_CELL_TOOL, ClueKind, NUMBER_TOOL, PLAIN, WALLS};
use crate::base::error::bail;
use crate::kit::family::{Gesture, Stroke, ValueNeed};
use crate::kit::grid::codecs::{CELLS, Code, Ternary, WallBits, Words};
use crate::kit::grid::{ClueTool, Direction, Home, Mark, Place};
use crate::kit::scene::Figure;

/// Black cells that never have a number.
pub(crate) const BARE_WALLS: ClueKind = ClueKind {
    numbers: |_| 1..=1,
    is_optional: false,
    is_sign_of_it: |c| "Xx.".contains(c),
    read: |token| match (WALLS.read)(token) {
        Ok(Mark::Unknown | Mark::Number(1)) => Ok(Mark::Unknown),
        _ => Err("write a dot for a white cell, and X for a black one"),
    },
    tools: &[BLACK_CELL_TOOL],
    codec: Some(&WallBits),
    ..WALLS
};

pub(crate) const BARRIER: Mark = Mark::Letter('|');

/// Walls between two cells.
pub(crate) const BARRIERS: ClueKind = ClueKind {
    home: Home::Edge,
    read: |token| match &token.to_lowercase()[..] {
        "wall" | "|" => Ok(BARRIER),
        _ => Err("write `wall`"),
    },
    words: |_| "wall".into(),
    name: |board, place, _| format!("the wall at {}", board.clue_spot(place).name(board.size)),
    figure: |_, _, _| Some(Figure::Border),
    tools: &[ClueTool {
        name: "barrier",
        tool_label: "Wall",
        gesture: Gesture::Edge,
        sample: "",
        keys: "",
        value: ValueNeed::None,
        apply: |board, Stroke { cells, .. }| {
            let (size, pair) = (board.size, cells.first().zip(cells.get(1)));
            let Some(edge) = pair.and_then(|(&a, &b)| size.edge(a, size.direction(a, b)?)) else {
                bail!("a wall stands between two cells that share a side");
            };
            board.put(Place::Edge(edge), BARRIER);
            Ok(())
        },
        ..NUMBER_TOOL
    }],
    ..PLAIN
};

pub(crate) const MOON_AND_SUN: [Mark; 2] = [Mark::Letter('M'), Mark::Letter('S')];

const MOON: ClueTool = ClueTool {
    name: "moon",
    tool_label: "Moon",
    draws: |_, mark| *mark == MOON_AND_SUN[0],
    value: ValueNeed::None,
    apply: |board, stroke| board.write_in_cells(Stroke { value: "M", ..stroke }),
    ..NUMBER_TOOL
};

/// A region may need its last one, so one that is taken away leaves a `?`.
pub(crate) const MOONS_AND_SUNS: ClueKind = ClueKind {
    shapes_grid: true,
    thinned: Some(|_| None),
    read: |token| match &token.to_lowercase()[..] {
        "m" | "x" | "☾" | "☽" | "🌙" | "moon" => Ok(Mark::Letter('M')),
        "s" | "o" | "○" | "☀" | "☼" | "🌞" | "sun" => Ok(Mark::Letter('S')),
        "?" => Ok(Mark::Unknown),
        _ => Err("write M for a moon, S for a sun, and a dot for neither"),
    },
    words: |mark| match mark {
        Mark::Letter(letter) => if *letter == 'M' { "moon" } else { "sun" }.into(),
        _ => mark.to_string(),
    },
    figure: |_, _, mark| match mark {
        Mark::Letter(letter) => Some(if *letter == 'M' { Figure::Moon } else { Figure::Sun }),
        _ => Some(Figure::Label(mark.to_string())),
    },
    tools: &[
        MOON,
        ClueTool {
            name: "sun",
            tool_label: "Sun",
            draws: |_, mark| *mark == MOON_AND_SUN[1],
            apply: |board, stroke| board.write_in_cells(Stroke { value: "S", ..stroke }),
            ..MOON
        },
    ],
    codec: Some(&Ternary(CELLS, [Mark::Letter('S'), Mark::Letter('M')])),
    changes: |_, _, _| MOON_AND_SUN.into(),
    ..PLAIN
};

fn pointer(code: u32) -> Option<Mark> {
    Some(Mark::Pointer(Direction::ALL[code as usize - 1]))
}

/// What [`AllPoint`] refuses.
const DOTLESS: fn(u32) -> Option<Mark> = |_| Some(Mark::Number(0));

/// Circles with a dot at one side, and perhaps a number.
pub(crate) const DOTTED_CIRCLES: ClueKind = ClueKind {
    numbers: |size| 0..=size.area() as u32,
    thinned: Some(|mark| mark.direction().map(Mark::Pointer)),
    read: |token| {
        let bare = token.trim_matches(['?', 'o', 'O', '○']);
        match (ARROWS.read)(token).or_else(|_| (ARROWS.read)(&format!("0{bare}"))) {
            Ok(Mark::Arrow(_, way)) if bare.chars().count() == 1 => Ok(Mark::Pointer(way)),
            Ok(mark) if mark != Mark::Unknown || token == "?" => Ok(mark),
            _ => Err(
                "write a circle as one of ^ v < > for the side of its dot, after its number if it has one",
            ),
        }
    },
    name: |board, place, mark| {
        let number = mark.number().map_or("circle".into(), |_| mark.to_string());
        format!("the {number} at {}", board.clue_spot(place).name(board.size))
    },
    figure: |_, _, mark| {
        let number = mark.number().map(|it| it.to_string()).unwrap_or_default();
        Some(mark.direction().map_or(Figure::Island("?".into()), |it| Figure::Dotted(number, it)))
    },
    tools: &[ClueTool {
        name: "circle",
        tool_label: "Circle with a dot",
        tool_help: "Type its number, if it has one, and one of ^ v < > for its dot.",
        keys: "↑↓←→",
        ..ARROWS.tools[0]
    }],
    codec: Some(&(
        Words {
            places: CELLS,
            first_gap: Some('a'),
            codes: &[
                Code { suffix: ".", ..Code::hex("", 1, pointer).among(16, 1..5) },
                Code::hex("", 2, arrow::<0x10, 1>).among(16, 0x10..0x50),
                Code::hex("", 3, arrow::<0x100, 6>).among(16, 0x600..0xa00),
                Code::hex("-", 4, arrow::<0x1000, 1>).among(16, 0x1000..0x5000),
                Code::word("0.", DOTLESS),
                Code::hex("0", 1, DOTLESS),
                Code::hex("5", 2, DOTLESS),
            ],
        },
        AllPoint(|board, cell| {
            let cell = board.size.name(cell);
            format!("the circle at {cell} has no dot, a variant that puzzlesat lacks")
        }),
    )),
    changes: |board, place, mark| match mark {
        Mark::Pointer(_) => Direction::ALL.map(Mark::Pointer).into(),
        _ => (ARROWS.changes)(board, place, mark),
    },
    ..ARROWS
};
