//! The ways in which links and game IDs pack clues. Each is one description, which both reads and writes.
//! pzprjs defines those of links.

use std::ops::Range;

use itertools::Itertools;

use super::read::{Body, digits, write_packed, write_runs};
use super::{Board, Direction, Mark, Place};
use crate::base::error::{Error, Result, bail};

pub(crate) trait Codec: Sync {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()>;
    fn write(&self, board: &Board) -> Result<String>;
}

/// The places of some clues, in the order in which they are written.
pub(crate) type Places = fn(&Board) -> Vec<Place>;

pub(crate) const CELLS: Places = |board| board.size.cells().map(Place::Cell).collect();
pub(crate) const GIVENS: Places = |board| board.size.cells().map(Place::Given).collect();
pub(crate) const CORNERS: Places = |it| it.size.corners().cells().map(Place::Corner).collect();
pub(crate) const REGIONS: Places =
    |board| (0..board.region_cells().len()).map(Place::Region).collect();

/// Some words: a prefix, a number of so many digits, and a suffix. A mark is written as its first word.
pub(crate) struct Code {
    pub(crate) prefix: &'static str,
    pub(crate) digits: usize,
    pub(crate) radix: u32,
    pub(crate) numbers: Range<u32>,
    pub(crate) suffix: &'static str,
    /// What a number stands for. `None` is a place without a clue.
    pub(crate) mark: fn(u32) -> Option<Mark>,
    /// The empty places that follow it.
    pub(crate) gaps: usize,
}

impl Code {
    pub(crate) const fn word(prefix: &'static str, mark: fn(u32) -> Option<Mark>) -> Self {
        Self::hex(prefix, 0, mark)
    }

    pub(crate) const fn hex(
        prefix: &'static str,
        digits: usize,
        mark: fn(u32) -> Option<Mark>,
    ) -> Self {
        Self { prefix, digits, radix: 16, numbers: 0..1 << (4 * digits), suffix: "", mark, gaps: 0 }
    }

    pub(crate) const fn among(self, radix: u32, numbers: Range<u32>) -> Self {
        Self { radix, numbers, ..self }
    }

    fn read(&self, body: &mut Body) -> Option<(Option<Mark>, usize)> {
        let mut rest = Body(body.0.strip_prefix(self.prefix)?);
        let number =
            rest.digits(self.digits, self.radix).ok().filter(|it| self.numbers.contains(it))?;
        body.0 = rest.0.strip_prefix(self.suffix)?;
        Some(((self.mark)(number), self.gaps))
    }

    fn write(&self, mark: Option<&Mark>) -> Option<String> {
        let number = self.numbers.clone().find(|&number| (self.mark)(number).as_ref() == mark)?;
        Some([self.prefix, &digits(number, self.digits, self.radix), self.suffix].concat())
    }
}

pub(crate) const NUMBER: fn(u32) -> Option<Mark> = |number| Some(Mark::Number(number));
pub(crate) const UNKNOWN: fn(u32) -> Option<Mark> = |_| Some(Mark::Unknown);

/// Numbers of any size.
pub(crate) const NUMBERS: &[Code] = &[
    Code::word(".", UNKNOWN),
    Code::hex("", 1, NUMBER),
    Code::hex("-", 2, NUMBER),
    Code::hex("+", 3, NUMBER),
    Code::hex("=", 3, |number| NUMBER(number + 4096)),
    Code::hex("@", 3, |number| NUMBER(number + 8192)),
    Code::hex("%", 3, |number| NUMBER(number + 8192)),
    Code::hex("*", 4, |number| NUMBER(number + 12_240)),
    Code::hex("$", 5, |number| NUMBER(number + 77_776)),
];

/// Numbers up to 4, each of which may also stand for one or two gaps after it.
pub(crate) const SMALL_NUMBERS: &[Code] = &[
    Code::word(".", UNKNOWN),
    Code::hex("", 1, NUMBER).among(16, 0..5),
    Code { gaps: 1, ..Code::hex("", 1, |number| NUMBER(number - 5)).among(16, 5..10) },
    Code { gaps: 2, ..Code::hex("", 1, |number| NUMBER(number - 10)).among(16, 10..15) },
];

pub(crate) const DIGIT: Code = Code::hex("", 1, NUMBER).among(10, 0..10);

/// A word for each clue. The letters from `first_gap` on stand for 1, 2 and more empty places.
pub(crate) struct Words {
    pub(crate) places: Places,
    pub(crate) first_gap: Option<char>,
    pub(crate) codes: &'static [Code],
}

impl Words {
    pub(crate) const fn of_link(places: Places, codes: &'static [Code]) -> Self {
        Self { places, first_gap: Some('g'), codes }
    }

    /// For the cells of one of Tatham's games.
    pub(crate) const fn of_game(codes: &'static [Code]) -> Self {
        Self { places: CELLS, first_gap: Some('a'), codes }
    }

    /// The marks among `count` places, each with the number of its place.
    pub(crate) fn marks(&self, body: &mut Body, count: usize) -> Result<Vec<(usize, Mark)>> {
        let word = |body: &mut Body| match self.codes.iter().find_map(|code| code.read(body)) {
            Some(found) => Ok(found),
            None => {
                let is_cut_off = |code: &Code| {
                    body.0.strip_prefix(code.prefix).is_some_and(|rest| rest.len() < code.digits)
                };
                Err(if self.codes.iter().any(is_cut_off) {
                    Body::cut_off()
                } else {
                    body.unexpected()
                })
            }
        };
        let marks = body.runs(count, self.first_gap, word)?.into_iter();
        Ok(marks.filter_map(|(at, mark)| Some((at, mark?))).collect())
    }

    pub(crate) fn text<'a>(&self, marks: impl Iterator<Item = Option<&'a Mark>>) -> Result<String> {
        let word = |mark: Option<&Mark>| match self.codes.iter() {
            _ if mark.is_none() && self.first_gap.is_some() => Ok(None),
            mut codes => codes.find_map(|code| code.write(mark)).map(Some).ok_or_else(|| {
                Error::new(format!("a link cannot hold the clue {}", mark.iter().format("")))
            }),
        };
        marks.map(word).process_results(|words| write_runs(words, self.first_gap.unwrap_or('z')))
    }
}

impl Codec for Words {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let places = (self.places)(board);
        self.marks(body, places.len())?
            .into_iter()
            .for_each(|(at, mark)| board.put(places[at], mark));
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        self.text((self.places)(board).into_iter().map(|place| board.get(place)))
    }
}

/// The cells of a game ID whose numbers are decimal, with `_` between two that follow each other.
pub(crate) fn read_decimals(body: &mut Body, board: &mut Board) -> Result<()> {
    let number = |body: &mut Body| {
        let number = body.decimal()?.ok_or_else(|| body.unexpected())?;
        body.skip('_');
        Ok((number, 0))
    };
    for (cell, number) in body.runs(board.size.area(), Some('a'), number)? {
        board.put(Place::Cell(cell), Mark::Number(number));
    }
    Ok(())
}

/// Each cell is empty or has one of two marks, and three cells share a character.
pub(crate) struct Ternary(pub(crate) Places, pub(crate) [Mark; 2]);

impl Codec for Ternary {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let places = self.0(board);
        for (code, place) in body.packed(places.len(), 3, 3)?.into_iter().zip(places) {
            if code > 0 {
                board.put(place, self.1[code as usize - 1].clone());
            }
        }
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        if let Some((_, mark)) = board.marked_cells().find(|it| !self.1.contains(it.1)) {
            bail!("a link cannot hold the clue {mark}");
        }
        let index = |place| self.1.iter().position(|it| Some(it) == board.clues.get(&place));
        let code = |place| index(place).map_or(0, |at| at as u32 + 1);
        Ok(write_packed(self.0(board).into_iter().map(code), 3, 3))
    }
}

/// A bit for each cell, which is 1 for a wall.
pub(crate) struct WallBits;

impl Codec for WallBits {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        board.walls = body.packed(board.size.area(), 2, 5)?.iter().map(|&bit| bit == 1).collect();
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        Ok(write_packed(board.walls.iter().map(|&is_wall| is_wall.into()), 2, 5))
    }
}

/// A bit for each edge, which is 1 for a border between regions.
pub(crate) struct Borders {
    /// Whether a border inside a region has no effect on the rules.
    pub(crate) ignores_loose_ends: bool,
}

impl Borders {
    /// Those that go right, and those that go down.
    fn edges(board: &Board) -> [Vec<usize>; 2] {
        let size = board.size;
        [Direction::Right, Direction::Down]
            .map(|way| size.cells().filter_map(|cell| size.edge(cell, way)).collect())
    }
}

impl Codec for Borders {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let (size, mut is_border) = (board.size, vec![false; board.size.edge_count()]);
        for edges in Self::edges(board) {
            let bits = body.packed(edges.len(), 2, 5)?;
            edges.into_iter().zip(bits).for_each(|(edge, bit)| is_border[edge] = bit == 1);
        }
        let regions = size.components(|cell, way, next| {
            let is_white = !board.walls[cell] && !board.walls[next];
            is_white && size.edge(cell, way).is_some_and(|it| !is_border[it])
        });
        let is_loose =
            |&((a, b), is_border): &((usize, usize), bool)| is_border && regions[a] == regions[b];
        if let Some(((a, b), _)) =
            size.edges().zip(is_border).find(is_loose).filter(|_| !self.ignores_loose_ends)
        {
            let [a, b] = [a, b].map(|cell| size.name(cell));
            bail!(
                "the border between {a} and {b} lies inside one region, a variant that puzzlesat lacks"
            );
        }
        board.set_regions(regions);
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let (size, regions) = (board.size, &board.regions);
        if board.region_pieces() != *regions {
            bail!("a link cannot hold a region that is in several parts");
        }
        let bit =
            |edge| u32::from(!size.edge_ends(edge).map(|cell| regions[cell]).iter().all_equal());
        Ok(Self::edges(board).map(|edges| write_packed(edges.into_iter().map(bit), 2, 5)).concat())
    }
}

/// One part after the other.
impl<A: Codec, B: Codec> Codec for (A, B) {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        self.0.read(body, board).and_then(|()| self.1.read(body, board))
    }

    fn write(&self, board: &Board) -> Result<String> {
        Ok(self.0.write(board)? + &self.1.write(board)?)
    }
}

/// Stands for a parameter that links lack.
pub(crate) struct NoParameter;

impl Codec for NoParameter {
    fn read(&self, _: &mut Body, _: &mut Board) -> Result<()> {
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        match board.genre.parameter.filter(|_| !board.parameter.is_empty()) {
            Some(it) => {
                bail!("a link has no place for the {} of this puzzle", (it.words)(&board.parameter))
            }
            None => Ok(String::new()),
        }
    }
}

/// A part that older links lack.
pub(crate) struct Optional<C>(pub(crate) C);

impl<C: Codec> Codec for Optional<C> {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        if body.0.is_empty() { Ok(()) } else { self.0.read(body, board) }
    }

    fn write(&self, board: &Board) -> Result<String> {
        self.0.write(board)
    }
}

/// The genre's parameter, where that is one number: what it counts, and the most that it can be.
pub(crate) struct Quota(pub(crate) &'static str, pub(crate) u32);

impl Codec for Quota {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let (Some(count @ 1..), true) = (body.decimal()?, body.skip('/') || board.size.area() == 1)
        else {
            bail!("it has no number of {}", self.0)
        };
        if count > self.1 {
            bail!("it has {count} {}, and there can be {} at most", self.0, self.1);
        }
        board.parameter = vec![count];
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        Ok(format!("{}/", board.quota()))
    }
}
