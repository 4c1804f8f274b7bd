//! The kinds of clue that stand outside the grid, or at the corners of its cells.

use super::{ClueKind, NUMBER_TOOL, PLAIN};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::text::{counted, quoted};
use crate::kit::family::{Gesture, Stroke};
use crate::kit::grid::codecs::{self, Words};
use crate::kit::grid::{Board, ClueTool, Direction, Genre, Home, Place, Site, Size, Thing};
use crate::kit::scene::Figure;

pub(crate) const OUTSIDE_TOOL: ClueTool = ClueTool {
    name: "view",
    tool_label: "Number outside",
    gesture: Gesture::Outside,
    keys: "",
    apply: |board, stroke| {
        let (side, index) = board.size.outside_place(stroke.cells)?;
        if !board.genre.clued_sides().contains(&side) {
            bail!("choose a place above a column or before a row");
        }
        board.write_at(Place::Outside(side, index), stroke)
    },
    ..NUMBER_TOOL
};

/// A number at either end of a row or a column.
pub(crate) const OUTSIDE: ClueKind = ClueKind {
    home: Home::Outside,
    name: |board, place, mark| {
        format!("the {} at {}", (board.kind(place).words)(mark), board.place_name(place))
    },
    figure: |board, place, mark| Some(Figure::Label((board.kind(place).words)(mark))),
    tools: &[OUTSIDE_TOOL],
    codec: Some(&Words::of_link(Board::outside_places, codecs::NUMBERS)),
    ..PLAIN
};

/// A number above a column or before a row. Publishers print them all.
pub(crate) const LINE_COUNTS: ClueKind = ClueKind {
    numbers: |size| 0..=size.rows.max(size.columns) as u32,
    is_optional: false,
    tools: &[ClueTool { name: "count", gesture: Gesture::Heading, ..OUTSIDE_TOOL }],
    ..OUTSIDE
};

/// A number in a circle, where grid lines meet.
pub(crate) const CORNER_NUMBERS: ClueKind = ClueKind {
    home: Home::Corner,
    numbers: |_| 0..=4,
    figure: |_, _, mark| Some(Figure::Island(mark.to_string())),
    tools: &[ClueTool {
        gesture: Gesture::Corner,
        keys: "",
        sample: "1",
        apply: |board, stroke| board.write_at(board.size.corner_place(stroke.cells)?, stroke),
        ..NUMBER_TOOL
    }],
    codec: Some(&Words::of_link(codecs::CORNERS, codecs::SMALL_NUMBERS)),
    ..OUTSIDE
};

impl Genre {
    /// The sides at which its clues can stand, in the order of a link.
    pub(crate) fn clued_sides(&self) -> &'static [Direction] {
        match self.kind(Home::Outside).and_then(|kind| kind.tools.first()) {
            Some(tool) if tool.gesture == Gesture::Heading => &[Direction::Up, Direction::Left],
            Some(_) => &Direction::ALL,
            None => &[],
        }
    }
}

impl Board {
    pub(crate) fn outside_places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for &side in self.genre.clued_sides() {
            places.extend(self.size.lines_at(side).map(|index| Place::Outside(side, index)));
        }
        places
    }

    /// `the top of column 2`, or `the top left corner of r1c2`.
    pub(crate) fn place_name(&self, place: Place) -> String {
        match place {
            Place::Outside(side, index) => {
                format!("the {} of {}", side.side_name(), Size::line_name(side, index))
            }
            Place::Corner(corner) => self.point_name(Site::Corners, corner, Language::English),
            _ => self.clue_spot(place).name(self.size),
        }
    }

    fn write_at(&mut self, place: Place, Stroke { value, .. }: Stroke) -> Result<()> {
        let unread =
            |expected| Error::new(format!("{} is not understood; {expected}", quoted(value)));
        self.put(place, (self.kind(place).read)(value).map_err(unread)?);
        Ok(())
    }

    /// Why the counts of all the rows, or of all the columns, cannot be those of `wanted` things.
    pub(crate) fn wrong_total(&self, wanted: u32, thing: Thing) -> Option<String> {
        [(Direction::Left, "rows"), (Direction::Up, "columns")].into_iter().find_map(
            |(side, lines)| {
                let (mut total, mut is_whole) = (0, true);
                for index in self.size.lines_at(side) {
                    let count = self.number(Place::Outside(side, index));
                    (total, is_whole) = (total + count.unwrap_or(0), is_whole && count.is_some());
                }
                (total > wanted || (is_whole && total < wanted)).then(|| {
                    let wanted = counted(wanted, thing.noun);
                    format!(
                        "the numbers of the {lines} add up to {total}, but there must be {wanted}"
                    )
                })
            },
        )
    }
}
