//! Kinds of clue. Each owns its text, its drawing, its tools and its part of a link.

mod black_cells;
mod cells;
pub(crate) mod dots;
mod layouts;
mod on_lines;
mod outside;
mod regions;
mod signposts;

use std::ops::RangeInclusive;

use super::codecs::{self, Codec, Words};
use super::read::is_empty_token;
use super::{Board, ClueTool, Draft, Home, Mark, Place, Plan, Size, read_number};
use crate::kit::family::{Gesture, Stroke, ValueNeed};
use crate::kit::scene::{Figure, Fill};
pub(crate) use black_cells::{BLACK_CELL_TOOL, GIVENS_AND_WALLS, LINKED_REGIONS_AND_WALLS};
pub(crate) use cells::{ARROWS, BLACK_CELLS, DISCS, NUMBER_LISTS, NUMBERS, SMALL_NUMBERS, WALLS};
pub(crate) use cells::{CIRCLED_VIEWS, VIEWS};
pub(crate) use layouts::{FREE_ROOMS, blobs, merged, solvable_rectangles};
pub(crate) use on_lines::{
    BARE_WALLS, BARRIER, BARRIERS, DOTTED_CIRCLES, MOON_AND_SUN, MOONS_AND_SUNS,
};
pub(crate) use outside::{CORNER_NUMBERS, LINE_COUNTS, OUTSIDE, OUTSIDE_TOOL};
pub(crate) use regions::{LOOSE_REGIONS, REGIONS, ROOMS, hand_over};
pub(crate) use signposts::{CIRCLE, GOAL, SIGNPOSTS, START, TRIANGLE};

/// A repair changes a number by at most this much.
pub(crate) const FARTHEST_CHANGE: u32 = 20;

pub(crate) struct ClueKind {
    pub(crate) home: Home,
    /// The numbers that it can have.
    pub(crate) numbers: fn(Size) -> RangeInclusive<u32>,
    /// Whether a puzzle is still one of its genre when such a clue is left out.
    pub(crate) is_optional: bool,
    /// Whether the rules speak of its cell even when its number is not told.
    pub(crate) shapes_grid: bool,
    /// For a kind that shapes the grid: what the generator leaves of a clue whose credited parts it does without.
    pub(crate) thinned: Option<fn(&Mark) -> Option<Mark>>,
    /// Whether its cell takes no entry of its own.
    pub(crate) fills_cell: bool,
    /// The value that such a cell has in the first layer, if a player's sheet starts with it.
    pub(crate) holds: fn(&Mark) -> Option<u32>,
    pub(crate) is_on_wall: bool,
    /// How the walls of its genre are drawn.
    pub(crate) wall: Fill,
    /// Whether a character shows that a typed row has such a clue.
    pub(crate) is_sign_of_it: fn(char) -> bool,
    /// Whether each of its places has one, which is [`Mark::Present`].
    pub(crate) is_everywhere: bool,

    /// The clue that a token stands for, if it is not one for an empty cell. An error says what it could be.
    pub(crate) read: fn(&str) -> Result<Mark, &'static str>,
    /// What a sentence calls its mark: `3`, or `black pearl`.
    pub(crate) words: fn(&Mark) -> String,
    /// As a sentence would name it: `the 3 at r1c2`.
    pub(crate) name: fn(&Board, Place, &Mark) -> String,
    pub(crate) figure: fn(&Board, Place, &Mark) -> Option<Figure>,
    pub(crate) tools: &'static [ClueTool],
    pub(crate) codec: Option<&'static dyn Codec>,
    /// What a setter may have meant by one. It may include the clue itself.
    pub(crate) changes: fn(&Board, Place, &Mark) -> Vec<Mark>,

    /// For the generator: lays out what shapes a new grid, before any solution is known.
    pub(crate) lay_out: fn(&mut Draft, &mut Board),
    /// Lays it out again to suit a solver's random answer, which must stay one.
    pub(crate) refit: fn(&mut Draft, &mut Board, &[u32]),
    /// As [`Rule::vary`](super::Rule::vary), where no rule knows a change.
    pub(crate) vary: fn(&mut Draft, &mut Plan, usize) -> bool,
    /// Whether new puzzles have such clues, which some genres only tolerate.
    pub(crate) is_generated: bool,
}

/// A number in a cell. The other kinds say how they differ from it.
pub(crate) const PLAIN: ClueKind = ClueKind {
    home: Home::Cell,
    numbers: |size| 1..=size.rows as u32,
    is_optional: true,
    shapes_grid: false,
    thinned: None,
    fills_cell: false,
    holds: |_| None,
    is_on_wall: false,
    wall: Fill::Wall,
    is_sign_of_it: |c| c.is_ascii_digit(),
    is_everywhere: false,
    read: |token| match token {
        "?" => Ok(Mark::Unknown),
        _ => token
            .parse()
            .map(Mark::Number)
            .or(Err("write a number, ? for an unknown one, or a dot for none")),
    },
    words: Mark::to_string,
    name: |board, place, mark| {
        format!(
            "the {} at {}",
            (board.kind(place).words)(mark),
            board.size.name(board.cells_of(place)[0])
        )
    },
    figure: |_, _, mark| Some(Figure::Label(mark.to_string())),
    tools: &[NUMBER_TOOL],
    codec: None,
    changes: near_numbers,
    lay_out: |_, _| {},
    refit: |_, _, _| {},
    vary: |_, _, _| false,
    is_generated: true,
};

pub(crate) const NUMBER_TOOL: ClueTool = ClueTool {
    name: "number",
    tool_label: "Number",
    tool_help: "",
    gesture: Gesture::Cells,
    keys: "?",
    sample: "3",
    draws: |_, _| true,
    value: ValueNeed::Required,
    apply: Board::write_in_cells,
};

/// Sets the genre's parameter, whose name it takes.
pub(crate) const PARAMETER_TOOL: ClueTool = ClueTool {
    gesture: Gesture::Grid,
    keys: "",
    apply: |board, stroke| board.set_parameter(stroke.value),
    ..NUMBER_TOOL
};

/// For a kind of clue that reads `X` as a [`Mark::Hole`].
pub(crate) const HOLE_TOOL: ClueTool = ClueTool {
    name: "hole",
    tool_label: "Missing cell",
    value: ValueNeed::None,
    draws: |_, mark| *mark == Mark::Hole,
    apply: |board, stroke| board.write_in_cells(Stroke { value: "X", ..stroke }),
    ..NUMBER_TOOL
};

/// Values of the answer, which its layer draws. A genre lists this kind if its puzzles have given numbers.
pub(crate) const GIVENS: ClueKind = ClueKind {
    home: Home::Given,
    read: |token| token.parse().map(Mark::Number).or(Err("write a number, or a dot for none")),
    name: |board, place, mark| {
        let Place::Given(variable) = place else { return mark.to_string() };
        let value = board.layer_of(variable).0.value_name(mark.number().unwrap_or(0));
        format!("{} = {value}", board.answer_name(variable))
    },
    figure: |_, _, _| None,
    tools: &[ClueTool {
        name: "given",
        keys: "",
        sample: "1",
        apply: |board, Stroke { cells, value }| {
            let mark = Mark::Number(read_number(value)?);
            board.clues.extend(cells.iter().map(|&cell| (Place::Given(cell), mark.clone())));
            Ok(())
        },
        ..NUMBER_TOOL
    }],
    ..PLAIN
};

/// Givens that a puzzle of the genre may have, but that no publisher would print.
pub(crate) const RARE_GIVENS: ClueKind = ClueKind { is_generated: false, ..GIVENS };

pub(crate) const LINKED_GIVENS: ClueKind =
    ClueKind { codec: Some(&Words::of_link(codecs::GIVENS, codecs::NUMBERS)), ..GIVENS };

impl ClueKind {
    /// `0` is an empty cell too, unless a clue can be 0.
    pub(crate) fn read_token(&self, token: &str) -> Result<Option<Mark>, &'static str> {
        if is_empty_token(token) || (token == "0" && self.takes_zero_as_empty()) {
            return Ok(None);
        }
        (self.read)(token).map(Some)
    }

    pub(crate) fn takes_zero_as_empty(&self) -> bool {
        !(self.numbers)(Size::square(9)).contains(&0)
    }
}

fn near_numbers(board: &Board, place: Place, mark: &Mark) -> Vec<Mark> {
    let (Some(number), range) = (mark.number(), board.numbers_at(place)) else { return Vec::new() };
    let near = number.saturating_sub(FARTHEST_CHANGE)..=number.saturating_add(FARTHEST_CHANGE);
    near.filter(|other| range.contains(other)).map(Mark::Number).collect()
}
