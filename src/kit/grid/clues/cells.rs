//! The kinds of clue that stand in cells.

use itertools::Itertools;

use super::{ClueKind, NUMBER_TOOL, PLAIN, near_numbers};
use crate::base::error::{Result, bail};
use crate::kit::family::{Stroke, ValueNeed};
use crate::kit::grid::codecs::{self, CELLS, Code, Codec, Ternary, UNKNOWN, Words};
use crate::kit::grid::read::Body;
use crate::kit::grid::{Board, ClueTool, Direction, Mark, Place};
use crate::kit::scene::Figure;

/// What people type for a black cell.
pub(crate) const BLACK_CELLS: [&str; 6] = ["#", "X", "x", "B", "■", "█"];

pub(crate) const NUMBERS: ClueKind = ClueKind {
    numbers: |size| 1..=size.area() as u32,
    codec: Some(&Words::of_link(CELLS, codecs::NUMBERS)),
    ..PLAIN
};

pub(crate) const SMALL_NUMBERS: ClueKind = ClueKind {
    numbers: |_| 0..=4,
    codec: Some(&Words::of_link(CELLS, codecs::SMALL_NUMBERS)),
    ..PLAIN
};

/// Numbers that count cells of their row and their column, in cells that are no part of the answer.
pub(crate) const VIEWS: ClueKind = ClueKind {
    numbers: |size| 1..=(size.rows + size.columns - 1) as u32,
    fills_cell: true,
    ..NUMBERS
};

/// The same in circles, which may be empty.
pub(crate) const CIRCLED_VIEWS: ClueKind = ClueKind {
    read: |token| match token.parse() {
        _ if ["?", "o", "O", "○", "◯"].contains(&token) => Ok(Mark::Unknown),
        Ok(number) => Ok(Mark::Number(number)),
        _ => Err("write a number, ? for a circle without one, or a dot for no circle"),
    },
    figure: |_, _, mark| Some(Figure::Island(mark.number().iter().join(""))),
    tools: &[ClueTool { tool_help: "A ? is a circle without a number.", ..NUMBER_TOOL }],
    ..VIEWS
};

/// Black cells, with or without a number.
pub(crate) const WALLS: ClueKind = ClueKind {
    is_on_wall: true,
    read: |token| match token.parse() {
        _ if BLACK_CELLS.contains(&token) => Ok(Mark::Unknown),
        Ok(number) => Ok(Mark::Number(number)),
        _ => Err("write a dot for a white cell, and X or a number for a black one"),
    },
    tools: &[ClueTool {
        name: "wall",
        tool_label: "Black cell",
        tool_help: "Type its number, if it has one.",
        keys: "",
        value: ValueNeed::Optional,
        apply: |board, stroke| {
            stroke.cells.iter().for_each(|&cell| board.set_wall(cell, true));
            board.write_in_cells(stroke)
        },
        ..NUMBER_TOOL
    }],
    ..SMALL_NUMBERS
};

const WHITE_PEARL: ClueTool = ClueTool {
    name: "white-pearl",
    tool_label: "White pearl",
    draws: |_, mark| *mark == BOTH_DISCS[0],
    value: ValueNeed::None,
    apply: |board, stroke| board.write_in_cells(Stroke { value: "W", ..stroke }),
    ..NUMBER_TOOL
};

const BOTH_DISCS: [Mark; 2] = [Mark::Disc { is_black: false }, Mark::Disc { is_black: true }];

/// White and black pearls.
pub(crate) const DISCS: ClueKind = ClueKind {
    read: |token| match token {
        "W" | "w" | "O" | "o" | "○" | "◯" | "⚪" | "white pearl" => {
            Ok(Mark::Disc { is_black: false })
        }
        "B" | "b" | "*" | "●" | "⚫" | "black pearl" => Ok(Mark::Disc { is_black: true }),
        _ => Err("write W for a white pearl, B for a black one, and a dot for none"),
    },
    words: |mark| if *mark == BOTH_DISCS[1] { "black pearl" } else { "white pearl" }.into(),
    figure: |_, _, mark| Some(Figure::Disc { is_black: *mark == BOTH_DISCS[1] }),
    tools: &[
        WHITE_PEARL,
        ClueTool {
            name: "black-pearl",
            tool_label: "Black pearl",
            draws: |_, mark| *mark == BOTH_DISCS[1],
            apply: |board, stroke| board.write_in_cells(Stroke { value: "B", ..stroke }),
            ..WHITE_PEARL
        },
    ],
    codec: Some(&Ternary(CELLS, BOTH_DISCS)),
    changes: |_, _, _| BOTH_DISCS.into(),
    ..PLAIN
};

/// A link counts directions from 1.
pub(super) fn arrow<const RADIX: u32, const FIRST: u32>(code: u32) -> Option<Mark> {
    Some(Mark::Arrow(code % RADIX, Direction::ALL[(code / RADIX - FIRST) as usize]))
}

/// A link can hold a number that points nowhere, which no rule allows. It has the words that refuse one.
pub(super) struct AllPoint(pub(super) fn(&Board, usize) -> String);

impl Codec for AllPoint {
    fn read(&self, _: &mut Body, board: &mut Board) -> Result<()> {
        match board.marked_cells().find(|it| matches!(it.1, Mark::Number(_))) {
            Some((cell, _)) => bail!("{}", self.0(board, cell)),
            None => Ok(()),
        }
    }

    fn write(&self, _: &Board) -> Result<String> {
        Ok(String::new())
    }
}

/// A number with an arrow, in a cell that is no part of the answer.
pub(crate) const ARROWS: ClueKind = ClueKind {
    numbers: |size| 0..=size.rows.max(size.columns) as u32,
    shapes_grid: true,
    fills_cell: true,
    read: |token| {
        let number = token.trim_matches(|c: char| !c.is_ascii_digit());
        let sign = token.replacen(number, "", 1).to_lowercase();
        let is_meant = |signs: &&str| sign.chars().exactly_one().is_ok_and(|c| signs.contains(c));
        match (number.parse(), ["^↑un", "v↓ds", "<←lw", ">→re"].iter().position(is_meant)) {
            (Ok(number), Some(way)) => Ok(Mark::Arrow(number, Direction::ALL[way])),
            _ if ["?", "X", "x"].contains(&token) => Ok(Mark::Unknown),
            _ => Err(
                "write a number with one of ^ v < > after it, ? for a clue that is not told, or a dot for none",
            ),
        }
    },
    figure: |_, _, mark| match *mark {
        Mark::Arrow(number, way) => Some(Figure::Arrow(number.to_string(), way)),
        _ => Some(Figure::Label("?".into())),
    },
    tools: &[ClueTool {
        name: "arrow",
        tool_label: "Number with arrow",
        tool_help: "A clue is a number and one of ^ v < >, such as 2>.",
        keys: "↑↓←→?",
        sample: "2>",
        ..NUMBER_TOOL
    }],
    codec: Some(&(
        Words {
            places: CELLS,
            first_gap: Some('a'),
            codes: &[
                Code { suffix: ".", ..Code::hex("", 1, UNKNOWN).among(16, 0..5) },
                Code::word("+", UNKNOWN),
                Code::hex("", 2, arrow::<0x10, 1>).among(16, 0x10..0x50),
                Code::hex("", 3, arrow::<0x100, 6>).among(16, 0x600..0xa00),
                Code::hex("-", 4, arrow::<0x1000, 1>).among(16, 0x1000..0x5000),
                Code::hex("0", 1, codecs::NUMBER),
            ],
        },
        AllPoint(|board, cell| format!("{} has no arrow", board.clue_name(Place::Cell(cell)))),
    )),
    changes: |board, place, mark| {
        let &Mark::Arrow(number, way) = mark else { return Vec::new() };
        let others = near_numbers(board, place, mark).into_iter().filter_map(|it| it.number());
        let turned = Direction::ALL.map(|other| Mark::Arrow(number, other));
        others.map(|other| Mark::Arrow(other, way)).chain(turned).collect()
    },
    ..PLAIN
};

/// `LENGTH` digits of a `BASE`, counted from the code `FIRST`. A 0 is an untold number.
fn list<const FIRST: u32, const BASE: u32, const LENGTH: u32>(code: u32) -> Option<Mark> {
    let digit = |place| Some((code - FIRST) / BASE.pow(place) % BASE).filter(|&digit| digit > 0);
    Some(Mark::Numbers((0..LENGTH).map(digit).sorted().collect()))
}

/// Up to four digits in a cell that is no part of the answer.
pub(crate) const NUMBER_LISTS: ClueKind = ClueKind {
    // As it is typed, so that `13` among cells without spaces gets a note.
    numbers: |_| 0..=1111,
    fills_cell: true,
    read: |token| {
        let digit = |c: char| c.to_digit(9).map(Some).or((c == '?').then_some(None));
        let digits: Option<Vec<_>> =
            token.chars().filter(|c| !",+ ".contains(*c)).map(digit).collect();
        let is_sound = |all: &Vec<_>| {
            all.len() == 1 || ((2..=4).contains(&all.len()) && !all.contains(&Some(0)))
        };
        digits.filter(is_sound).map(|all| Mark::Numbers(all.into_iter().sorted().collect())).ok_or(
            "write up to four digits from 1 to 8 with no spaces, such as 113, or 0, or a dot for none; ? is a digit that is not told",
        )
    },
    // `the 12` would read as twelve.
    words: |mark| mark.to_string().chars().join("+"),
    figure: |_, _, mark| Some(Figure::Labels(mark.to_string().chars().map(String::from).collect())),
    tools: &[ClueTool {
        tool_help: "A clue has up to four digits, such as 113.",
        sample: "13",
        ..NUMBER_TOOL
    }],
    codec: Some(&Words::of_link(
        CELLS,
        &[
            Code::hex("", 1, |number| Some(Mark::Numbers(vec![Some(number)]))).among(10, 0..9),
            Code::word("9", |_| list::<0, 2, 4>(0b1111)),
            Code::word(".", list::<0, 2, 1>),
            Code::hex("", 2, list::<360, 6, 2>).among(36, 360..396),
            Code::hex("", 2, list::<396, 4, 3>).among(36, 396..460),
            Code::hex("", 2, list::<460, 2, 4>).among(36, 460..476),
        ],
    )),
    changes: |_, _, _| {
        let lists = (1..=4).flat_map(|length| (1..=8).combinations_with_replacement(length));
        let fitting =
            lists.filter(|all| all.len() == 1 || all.iter().sum::<u32>() + all.len() as u32 <= 8);
        [vec![0]]
            .into_iter()
            .chain(fitting)
            .map(|all| Mark::Numbers(all.into_iter().map(Some).collect()))
            .collect()
    },
    ..PLAIN
};
