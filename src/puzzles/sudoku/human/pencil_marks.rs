//! A 9x9 grid with its pencil marks, as bit sets. Cells and digits count from 0 here.

/// Bit `c` stands for cell `c`.
pub(super) type Cells = u128;
/// Bit `d` stands for digit `d`.
pub(super) type Digits = u16;

/// Rows, then columns, then boxes.
pub(super) static HOUSES: [Cells; 27] = {
    let (mut houses, mut cell) = ([0; 27], 0);
    while cell < 81 {
        let [block, row, column] = houses_of(cell);
        houses[block] |= 1 << cell;
        houses[row] |= 1 << cell;
        houses[column] |= 1 << cell;
        cell += 1;
    }
    houses
};

/// The other cells that each cell shares a house with.
pub(super) static PEERS: [Cells; 81] = {
    let (mut peers, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let [block, row, column] = houses_of(cell);
        peers[cell] = (HOUSES[block] | HOUSES[row] | HOUSES[column]) & !(1 << cell);
        cell += 1;
    }
    peers
};

pub(super) const LINES: std::ops::Range<usize> = 0..18;
pub(super) const BOXES: std::ops::Range<usize> = 18..27;

/// The box comes first, since people look there first.
pub(super) const fn houses_of(cell: usize) -> [usize; 3] {
    [18 + cell / 27 * 3 + cell % 9 / 3, cell / 9, 9 + cell % 9]
}

pub(super) fn every_house() -> impl Iterator<Item = usize> {
    BOXES.chain(LINES)
}

/// The houses that hold all of `cells`.
pub(super) fn houses_holding(cells: Cells) -> impl Iterator<Item = usize> {
    houses_of(first(cells)).into_iter().filter(move |&house| cells & !HOUSES[house] == 0)
}

/// The cells that share a house with each of `cells`.
pub(super) fn seeing_all(cells: Cells) -> Cells {
    members(cells).fold(!0, |seeing, cell| seeing & PEERS[cell])
}

pub(super) fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| first(set));
        set &= set.wrapping_sub(1);
        member
    })
}

pub(super) fn first(set: impl Into<u128>) -> usize {
    set.into().trailing_zeros() as usize
}

pub(super) fn is_pair(set: impl Into<u128>) -> bool {
    let set = set.into();
    (set & set.wrapping_sub(1)).is_power_of_two()
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    cell: u8,
    digit: u8,
}

impl Candidate {
    pub(super) const COUNT: usize = 81 * 9;

    pub(super) fn new(cell: usize, digit: usize) -> Self {
        Self { cell: cell as u8, digit: digit as u8 }
    }

    pub(super) fn cell(self) -> usize {
        self.cell.into()
    }

    pub(super) fn digit(self) -> usize {
        self.digit.into()
    }

    pub(super) fn index(self) -> usize {
        self.cell() * 9 + self.digit()
    }
}

#[derive(Clone)]
pub(super) struct PencilMarks {
    /// Where each digit can still go.
    pub(super) places: [Cells; 9],
    /// What each cell can still take. A filled cell has nothing.
    pub(super) options: [Digits; 81],
    pub(super) open: Cells,
}

impl PencilMarks {
    pub(super) fn empty() -> Self {
        let all = (1 << 81) - 1;
        Self { places: [all; 9], options: [0b1_1111_1111; 81], open: all }
    }

    pub(super) fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        members(self.options[cell]).for_each(|option| self.places[option] &= !(1 << cell));
        members(self.places[digit] & PEERS[cell])
            .for_each(|peer| self.options[peer] &= !(1 << digit));
        self.places[digit] &= !PEERS[cell];
        self.options[cell] = 0;
        self.open &= !(1 << cell);
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        self.places[candidate.digit()] &= !(1 << candidate.cell());
        self.options[candidate.cell()] &= !(1 << candidate.digit());
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        members(self.open).flat_map(|cell| self.candidates_of(cell))
    }

    pub(super) fn candidates_of(&self, cell: usize) -> impl Iterator<Item = Candidate> + use<> {
        members(self.options[cell]).map(move |digit| Candidate::new(cell, digit))
    }

    pub(super) fn options_in(&self, cells: Cells) -> Digits {
        members(cells).fold(0, |digits, cell| digits | self.options[cell])
    }

    /// The cells with exactly `count` options, up to 3.
    pub(super) fn cells_with(&self, count: usize) -> Cells {
        let mut at_least = [self.open, 0, 0, 0, 0];
        for places in self.places {
            (1..=count + 1).rev().for_each(|more| at_least[more] |= at_least[more - 1] & places);
        }
        at_least[count] & !at_least[count + 1]
    }
}
