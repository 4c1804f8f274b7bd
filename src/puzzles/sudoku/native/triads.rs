//! What follows for the triads of one direction from the cells that they are made of.
//!
//! A triad is the three cells that a line shares with a box, and a chute is a band or a stack.

use super::cube::Cube;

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
}

impl<C: Cube> Triads<C> {
    /// `present` are the candidates of each triad's cells, and `settled` those that are alone in a cell.
    #[inline(always)]
    pub(super) fn of(direction: Direction, present: C, settled: C) -> Self {
        let possible = present.without(in_rest_of_box(settled));
        // A digit has one triad in each line and each box of a chute, which leaves two ways to go on.
        let falling = direction.rotate(possible, 1, 1) & direction.rotate(possible, 2, 2);
        let rising = direction.rotate(possible, 1, 2) & direction.rotate(possible, 2, 1);
        let possible = possible & (falling | rising);
        let certain = possible.without(in_rest_of_box(possible));
        Self { possible: certain.count_digits().if_equal(C::splat(3), certain, possible), certain }
    }

    /// The digits that each may hold, but need not.
    #[inline(always)]
    pub(super) fn open(self) -> C {
        self.possible.without(self.certain)
    }

    /// The candidates that a triad loses to another of its box that has only three.
    #[inline(always)]
    pub(super) fn lost_to_triples(self) -> C {
        let triples =
            self.possible.count_digits().if_equal(C::splat(3), self.possible, C::splat(0));
        self.possible & in_rest_of_box(triples)
    }

    /// Not zero where a box lacks a digit, or a triad cannot hold exactly three.
    #[inline(always)]
    pub(super) fn contradictions(self) -> C {
        let three = C::splat(3);
        let missing = C::splat(C::ALL_DIGITS).without(in_box(self.possible));
        let too_few = three.saturating_sub(self.possible.count_digits());
        let too_many = self.certain.count_digits().saturating_sub(three);
        missing | too_few | too_many
    }
}

#[inline(always)]
pub(super) fn in_rest_of_box<C: Cube>(triads: C) -> C {
    triads.rotate(0, 1, 0) | triads.rotate(0, 2, 0)
}

#[inline(always)]
pub(super) fn in_box<C: Cube>(triads: C) -> C {
    triads | in_rest_of_box(triads)
}
