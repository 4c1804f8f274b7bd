//! How a fleet is typed, and the part of a link that has the pieces and the fleet.

use std::iter::repeat_n;

use super::pieces::mark_of;
use crate::base::limits;
use crate::base::ordering::Order;
use crate::base::text::counted;
use crate::kit::grid::codecs::{CELLS, Code, Codec, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::{Body, digits, write_packed};

/// The longest ship of a new puzzle, however large it is.
const LONGEST_USUAL: u32 = 6;

/// One longest ship, two of the next length, and so on.
fn customary(longest: u32) -> Vec<u32> {
    (1..=longest).rev().flat_map(|it| repeat_n(it, (longest + 1 - it) as usize)).collect()
}

/// The corners of cells that some ships take. No two ships share one.
pub(super) fn footprint(fleet: &[u32]) -> usize {
    fleet.iter().map(|&length| 2 * (length as usize + 1)).sum()
}

/// Whether a fleet is easily placed at random.
fn has_room(fleet: &[u32], size: Size) -> bool {
    4 * footprint(fleet) <= 3 * size.corners().area()
        && fleet[0] as usize <= size.rows.max(size.columns)
}

fn longest_first(mut fleet: Vec<u32>) -> Vec<u32> {
    fleet.order_by_key(|&length| u32::MAX - length);
    fleet
}

/// The customary fleet that has as many cells as the numbers of the rows, or of the columns, add up to.
fn by_numbers(board: &Board) -> Option<Vec<u32>> {
    let total = |side| {
        board
            .size
            .lines_at(side)
            .map(|it| board.number(Place::Outside(side, it)).map(u64::from))
            .sum()
    };
    let total: Option<u64> = Option::or(total(Direction::Left), total(Direction::Up));

    (1..=20).map(customary).find(|it| Some(it.iter().sum::<u32>().into()) == total)
}

pub(super) const FLEET: Parameter = Parameter {
    name: "fleet",
    help: "The lengths of the ships, such as 4,3,3,2 [default: by the numbers, or by the size]",
    usual: |board| {
        let roomy = (1..=LONGEST_USUAL).map(customary).rfind(|it| has_room(it, board.size));
        by_numbers(board).or(roomy).unwrap_or(vec![1])
    },
    is_guess: |board| by_numbers(board).is_none(),
    read: |text| {
        let length = |it: &str| {
            it.parse().ok().filter(|&it| (1..=limits::GRID_SIDE).contains(&(it as usize)))
        };
        let lengths: Option<Vec<u32>> =
            text.split([' ', ',']).filter(|it| !it.is_empty()).map(length).collect();
        let lengths = lengths.filter(|it| !it.is_empty());
        lengths.map(longest_first).ok_or("write the length of each ship, as in 4 3 3 2 2 2 1 1 1 1")
    },
    words: |fleet| counted(fleet.len(), "ship"),
    note: |fleet, language| {
        tr!(language, "The ships have the lengths {lengths}.", lengths = language.all_of(fleet))
    },
    lists_lengths: true,
    least_side: |fleet| {
        let side = (1..=limits::GENERATED_GRID_SIDE).find(|&it| has_room(fleet, Size::square(it)));
        side.ok_or("no generated grid has room for that ⟨fleet⟩")
    },
    ..Parameter::COUNT
};

const PIECES: Words = Words::of_link(
    CELLS,
    &[
        Code::hex("", 1, |piece| Some(mark_of(piece as usize))).among(16, 0..7),
        Code::word(".", |_| Some(mark_of(7))),
        Code::hex("", 1, codecs::UNKNOWN).among(16, 7..11),
    ],
);
/// The fleets that a link names by a letter, each with its longest ship.
const NAMED_FLEETS: [(&str, u32); 3] = [("//c", 3), ("//d", 4), ("//e", 5)];

/// A ship is its width, its height and a bit for each cell.
fn ship_code(length: u32) -> String {
    digits(length, 1, 36) + "1" + &write_packed(repeat_n(1, length as usize), 2, 5)
}

pub(super) struct PiecesAndFleet;

impl Codec for PiecesAndFleet {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        PIECES.read(body, board)?;
        let is_bent = board.marked_cells().any(|it| *it.1 == Mark::Unknown);
        let fleet = std::mem::take(&mut body.0);
        let mut codes = fleet.strip_prefix('/').ok_or_else(Body::cut_off)?.split('/');
        let count = codes.next().unwrap_or_default();
        let length = |code: &str| {
            let is_meant = |&length: &u32| {
                let own = ship_code(length);
                code == own || code == ["1", &own[..1], &own[2..]].concat()
            };
            (1..36).find(is_meant)
        };
        board.parameter = match NAMED_FLEETS.iter().find(|it| it.0 == fleet) {
            _ if ["//z", "/0"].contains(&fleet) => bail!("it has no ships"),
            Some(&(_, longest)) if !is_bent => customary(longest),
            _ => match codes.map(length).collect::<Option<Vec<_>>>().filter(|_| !is_bent) {
                Some(all) if count.parse() == Ok(all.len()) && !all.is_empty() => {
                    longest_first(all)
                }
                Some(_) => return Err(Body::cut_off()),
                None => bail!("it has ships that are not straight, a variant that puzzlesat lacks"),
            },
        };
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let fleet = &board.parameter;
        let fleet = match NAMED_FLEETS.iter().find(|it| customary(it.1) == *fleet) {
            Some(named) => named.0.into(),
            None if fleet[0] >= 36 => bail!("a link cannot hold a ship of length {}", fleet[0]),
            None => format!(
                "/{}/{}",
                fleet.len(),
                fleet.iter().rev().map(|&it| ship_code(it)).join("/")
            ),
        };
        Ok(PIECES.write(board)? + &fleet)
    }
}
