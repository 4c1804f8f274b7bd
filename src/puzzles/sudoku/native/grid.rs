//! The candidates of all 81 cells, and what follows from them without a guess.
//!
//! A triad is the three cells that a line shares with a box, and a chute is a band or a stack.

use super::cube::{Cube, LANES};

/// For each cell, row by row: bit `d - 1` is set when digit `d` is allowed.
pub(super) type Candidates = [u32; 81];

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// Three cubes, whose lanes hold the cells of the horizontal triads. They are skewed, so that two
/// rotations give the vertical triads instead.
#[derive(Clone, Copy)]
pub(super) struct Grid<C>([C; 3]);

/// The cell in each lane of a grid's cubes.
const CELLS: [[u8; LANES]; 3] = {
    let mut cells = [[0; LANES]; 3];
    let mut at = 0;
    while at < 3 * LANES {
        let (cube, lane) = (at / LANES, at % LANES);
        cells[cube][lane] = (3 * lane + (lane / 3 + cube) % 3) as u8;
        at += 1;
    }
    cells
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Horizontal,
    Vertical,
}

impl Direction {
    /// Rotates triads within their chute.
    #[inline(always)]
    pub(super) fn rotate<C: Cube>(self, triads: C, lines: usize, boxes: usize) -> C {
        match self {
            Self::Horizontal => triads.rotate(0, lines, boxes),
            Self::Vertical => triads.rotate(boxes, lines, 0),
        }
    }
}

/// What is known of the 27 triads of one direction.
#[derive(Clone, Copy)]
pub(super) struct Triads<C> {
    /// The digits that each may hold.
    pub(super) possible: C,
    /// The digits that each must hold.
    pub(super) certain: C,
    /// Not zero where a rule is broken.
    broken: C,
}

impl<C: Cube> Triads<C> {
    #[inline(always)]
    fn of(direction: Direction, cells: Grid<C>, settled: Grid<C>) -> Self {
        let (three, present) = (C::splat(3), cells.in_any());
        // A triad holds three digits, so it takes all that it has when it has no more.
        let count = present.count_ones();
        let taken = count.if_equal(three, present, settled.in_any());
        let open = present.without(in_rest_of_box(taken));
        // A digit has one triad in each line and each box of a chute, which leaves two ways to go on.
        let falling = direction.rotate(open, 1, 1) & direction.rotate(open, 2, 2);
        let rising = direction.rotate(open, 1, 2) & direction.rotate(open, 2, 1);
        let open = open & (falling | rising);
        let elsewhere = in_rest_of_box(open);
        let certain = open.without(elsewhere);
        let certain_count = certain.count_ones();
        let homeless = (open | elsewhere) ^ C::splat(ALL_DIGITS);
        Self {
            possible: certain_count.if_equal(three, certain, open),
            certain,
            broken: homeless | three.saturating_sub(count) | certain_count.saturating_sub(three),
        }
    }
}

#[inline(always)]
fn in_rest_of_box<C: Cube>(triads: C) -> C {
    triads.rotate(0, 1, 0) | triads.rotate(0, 2, 0)
}

impl<C: Cube> Grid<C> {
    #[inline(always)]
    pub(super) fn load(candidates: &Candidates) -> Self {
        let [a, b, c] = &CELLS;
        Self([C::gather(candidates, a), C::gather(candidates, b), C::gather(candidates, c)])
    }

    #[inline(always)]
    pub(super) fn store(self) -> [u32; 81] {
        let mut cells = [0; 81];
        for (cube, lanes) in self.0.into_iter().enumerate() {
            for (lane, value) in lanes.store().into_iter().enumerate() {
                cells[usize::from(CELLS[cube][lane])] = value.into();
            }
        }
        cells
    }

    /// The digits of a finished grid, from 1.
    #[inline(always)]
    pub(super) fn digits(self) -> [u32; 81] {
        let ([a, b, c], one) = (self.0, C::splat(1));
        Self([
            (a | a.saturating_sub(one)).count_ones(),
            (b | b.saturating_sub(one)).count_ones(),
            (c | c.saturating_sub(one)).count_ones(),
        ])
        .store()
    }

    /// Applies every rule to every cell until nothing changes. Returns the horizontal and the
    /// vertical triads, or `None` on a contradiction.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> Option<[Triads<C>; 2]> {
        loop {
            let (before, settled) = (*self, self.settled());
            let turned = before.turned();
            let rows = Triads::of(Direction::Horizontal, before, settled);
            let columns = Triads::of(Direction::Vertical, turned, settled.turned());
            let open = before
                .and(Self::spread(Direction::Horizontal, rows.possible))
                .and(Self::spread(Direction::Vertical, columns.possible));
            // A digit that a triad must hold, and that only one of its cells allows, is that cell's.
            let hidden =
                Self::spread(Direction::Horizontal, rows.certain.without(open.in_several()))
                    .or(Self::spread(
                        Direction::Vertical,
                        columns.certain.without(turned.in_several()),
                    ))
                    .and(open);
            *self = hidden.or_else(open);
            let [a, b, c] = open.0;
            let empty = C::splat(1).saturating_sub(a.min(b).min(c));
            if !(rows.broken | columns.broken | empty).is_zero() {
                return None;
            }
            if self.xor(before).in_any().is_zero() {
                return Some([rows, columns]);
            }
        }
    }

    /// Takes digits out of triads.
    #[inline(always)]
    pub(super) fn without(self, direction: Direction, triads: C) -> Self {
        self.and(Self::spread(direction, triads ^ C::splat(ALL_DIGITS)))
    }

    /// Gives each cell the value of its triad.
    #[inline(always)]
    fn spread(direction: Direction, triads: C) -> Self {
        Self(match direction {
            Direction::Horizontal => [triads; 3],
            Direction::Vertical => [triads, triads.rotate(0, 1, 0), triads.rotate(0, 2, 0)],
        })
    }

    /// The same cells, with a vertical triad in each lane.
    #[inline(always)]
    fn turned(self) -> Self {
        let [a, b, c] = self.0;
        Self([a, b.rotate(0, 2, 0), c.rotate(0, 1, 0)])
    }

    /// The cells that have one candidate, and nothing for the others.
    #[inline(always)]
    fn settled(self) -> Self {
        let ([a, b, c], none) = (self.0, C::splat(0));
        Self([
            a.without_lowest().if_zero(a, none),
            b.without_lowest().if_zero(b, none),
            c.without_lowest().if_zero(c, none),
        ])
    }

    #[inline(always)]
    fn in_any(self) -> C {
        let [a, b, c] = self.0;
        a | b | c
    }

    #[inline(always)]
    fn in_several(self) -> C {
        let [a, b, c] = self.0;
        a & b | c & (a | b)
    }

    /// `other` in the cells that are empty here.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a.if_zero(x, a), b.if_zero(y, b), c.if_zero(z, c)])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a & x, b & y, c & z])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a | x, b | y, c | z])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a ^ x, b ^ y, c ^ z])
    }
}
