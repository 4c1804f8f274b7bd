//! The sticks of each symbol. Every change between two symbols is derived from these.

use super::rules::{Rule, Rules};

/// What an empty slot holds.
pub(super) const BLANK: u8 = b' ';

/// Where a stick can lie within one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Top,
    UpperLeft,
    UpperRight,
    Middle,
    LowerLeft,
    LowerRight,
    Bottom,
    /// The vertical stick of `+`.
    Upright,
    /// The lower stick of `=`, whose upper one is that of `-`.
    Bar,
    /// The stick of divide.
    Rising,
    /// The one that crosses it in times.
    Falling,
}

use Place::*;

pub(super) const PLACES: [Place; 11] = [
    Top, UpperLeft, UpperRight, Middle, LowerLeft, LowerRight, Bottom, Upright, Bar, Rising,
    Falling,
];

/// A set of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape(u16);

impl Shape {
    pub(super) fn of(symbol: u8, rules: Rules) -> Self {
        let places: &[Place] = match symbol {
            b'0' => &[Top, UpperLeft, UpperRight, LowerLeft, LowerRight, Bottom],
            b'1' => &[UpperRight, LowerRight],
            b'2' => &[Top, UpperRight, Middle, LowerLeft, Bottom],
            b'3' => &[Top, UpperRight, Middle, LowerRight, Bottom],
            b'4' => &[UpperLeft, UpperRight, Middle, LowerRight],
            b'5' => &[Top, UpperLeft, Middle, LowerRight, Bottom],
            b'6' if rules.allow(Rule::Tailless6) => {
                &[UpperLeft, Middle, LowerLeft, LowerRight, Bottom]
            }
            b'6' => &[Top, UpperLeft, Middle, LowerLeft, LowerRight, Bottom],
            b'7' if rules.allow(Rule::Hooked7) => &[Top, UpperLeft, UpperRight, LowerRight],
            b'7' => &[Top, UpperRight, LowerRight],
            b'8' => &[Top, UpperLeft, UpperRight, Middle, LowerLeft, LowerRight, Bottom],
            b'9' if rules.allow(Rule::Tailless9) => {
                &[Top, UpperLeft, UpperRight, Middle, LowerRight]
            }
            b'9' => &[Top, UpperLeft, UpperRight, Middle, LowerRight, Bottom],
            b'+' => &[Middle, Upright],
            b'-' => &[Middle],
            b'=' => &[Middle, Bar],
            b'*' => &[Rising, Falling],
            b'/' => &[Rising],
            _ => &[],
        };
        Self(places.iter().fold(0, |set, &place| set | 1 << place as u8))
    }

    pub(super) fn has(self, place: Place) -> bool {
        self.0 >> place as u8 & 1 == 1
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// With the stick at `place` taken away, or with one laid there.
    pub(super) fn toggled(self, place: Place) -> Self {
        Self(self.0 ^ 1 << place as u8)
    }

    pub(super) fn sticks(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn places(self) -> impl Iterator<Item = Place> {
        PLACES.into_iter().filter(move |&place| self.has(place))
    }
}

/// The places that turning one symbol into another empties, and those that it fills.
pub(super) fn change(from: u8, to: u8, rules: Rules) -> (u32, u32) {
    let (from, to) = (Shape::of(from, rules), Shape::of(to, rules));
    (from.without(to).sticks(), to.without(from).sticks())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_take_the_agreed_sticks() {
        let sticks = |rules| b"0123456789".map(|digit| Shape::of(digit, rules).sticks());
        assert_eq!(sticks(Rules::default()), [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]);
        let others = Rules::from_iter([Rule::Tailless6, Rule::Hooked7, Rule::Tailless9]);
        assert_eq!(sticks(others), [6, 2, 5, 5, 4, 5, 5, 4, 7, 5]);
    }
}
