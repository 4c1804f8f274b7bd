//! Solves a picture's own clues line by line, with a line's cells as the bits of a word.

use crate::base::limits;
use crate::kit::grid::Size;

/// A line needs two more bits: for a gap after its last cell, and for the place after that.
const _: () = assert!(limits::GENERATED_GRID_SIDE + 2 <= u64::BITS as usize);
const MOST_BLOCKS: usize = limits::GENERATED_GRID_SIDE.div_ceil(2);

/// What the cells of a line may still be.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Line {
    shaded: u64,
    empty: u64,
}

pub(super) struct Solver {
    size: Size,
    /// Of the rows, and then of the columns.
    clues: Vec<Vec<u32>>,
    lines: Vec<Line>,
}

impl Solver {
    /// It has found all that one line at a time can show.
    pub(super) fn new(size: Size, picture: &[u32]) -> Self {
        let row = |row: usize| picture[row * size.columns..][..size.columns].to_vec();
        let column =
            |column: usize| picture[column..].iter().step_by(size.columns).copied().collect();
        let all = (0..size.rows).map(row).chain((0..size.columns).map(column));
        let open = |length: usize| Line { shaded: (1 << length) - 1, empty: (2 << length) - 1 };
        let (clues, mut lines): (_, Vec<_>) =
            all.map(|cells| (super::blocks_of(&cells), open(cells.len()))).unzip();
        let solver = Self { size, clues, lines: Vec::new() };
        solver.settle(&mut lines, (1 << (size.rows + size.columns)) - 1);
        Self { lines, ..solver }
    }

    pub(super) fn open_cells(&self) -> Vec<usize> {
        let in_row = |row: usize| {
            let Line { shaded, empty } = self.lines[row];
            bits(shaded & empty).map(move |column| row * self.size.columns + column)
        };
        (0..self.size.rows).flat_map(in_row).collect()
    }

    /// Whether it is solved once every wrong value that soon breaks a line is ruled out. `picture` then is the
    /// only solution.
    pub(super) fn yields_to_suppositions(mut self, picture: &[u32]) -> bool {
        let (mut lines, mut trial) = (self.lines.clone(), Vec::new());
        loop {
            let open = self.open_cells();
            for &cell in &open {
                trial.clone_from(&lines);
                if !self.suppose(&mut trial, cell, picture[cell] == 0) {
                    self.suppose(&mut lines, cell, picture[cell] == 1);
                }
            }
            if lines == self.lines {
                return open.is_empty();
            }
            self.lines.clone_from(&lines);
        }
    }

    fn suppose(&self, lines: &mut [Line], cell: usize, is_shaded: bool) -> bool {
        let (row, column) = self.size.locate(cell);
        let crossing = self.size.rows + column;
        lines[row].fix(column, is_shaded);
        lines[crossing].fix(row, is_shaded);
        self.settle(lines, 1 << row | 1 << crossing)
    }

    /// Narrows the lines that are `due`, and those that they change. Says whether all can still be filled.
    fn settle(&self, lines: &mut [Line], mut due: u128) -> bool {
        let rows = self.size.rows;
        while due != 0 {
            let index = due.trailing_zeros() as usize;
            due &= due - 1;
            let (length, place, first_crossing) = if index < rows {
                (self.size.columns, index, rows)
            } else {
                (rows, index - rows, 0)
            };
            let before = lines[index];
            let Some(after) = before.narrowed(&self.clues[index], length) else { return false };
            lines[index] = after;
            for at in bits((before.shaded ^ after.shaded) | (before.empty ^ after.empty)) {
                lines[first_crossing + at].fix(place, after.shaded >> at & 1 == 1);
                due |= 1 << (first_crossing + at);
            }
        }
        true
    }
}

impl Line {
    fn fix(&mut self, at: usize, is_shaded: bool) {
        *(if is_shaded { &mut self.empty } else { &mut self.shaded }) &= !(1 << at);
    }

    /// What the cells are in some placing of the `blocks`, if there is one. A pass to the right finds where
    /// each block can start after those before it, and a pass to the left keeps what leaves room for the rest.
    fn narrowed(self, blocks: &[u32], length: usize) -> Option<Self> {
        // Adding carries a place along the empty cells that follow it.
        let rightward = |places: u64| places | ((self.empty + (places & self.empty)) ^ self.empty);
        let leftward = |places: u64| {
            let further = |(places, empty): (u64, u64), step: u32| {
                (places | (places >> step & empty), empty & empty >> step)
            };
            [1, 2, 4, 8, 16, 32].into_iter().fold((places, self.empty), further).0
        };
        let (mut starts, mut free) = ([0; MOST_BLOCKS], [rightward(1); MOST_BLOCKS + 1]);
        for (index, &block) in blocks.iter().enumerate() {
            let fits = (0..block).fold(self.empty >> block, |fits, at| fits & self.shaded >> at);
            starts[index] = free[index] & fits;
            free[index + 1] = rightward(starts[index] << (block + 1));
        }
        let mut onward = leftward(2 << length);
        if free[blocks.len()] & onward == 0 {
            return None;
        }
        let mut found = Self { shaded: 0, empty: free[blocks.len()] & onward >> 1 };
        for (index, &block) in blocks.iter().enumerate().rev() {
            let starts = starts[index] & onward >> (block + 1);
            onward = leftward(starts);
            found.shaded = (0..block).fold(found.shaded, |shaded, at| shaded | starts << at);
            found.empty |= starts << block | (free[index] & onward >> 1);
        }
        Some(Self { empty: found.empty & self.empty, ..found })
    }
}

fn bits(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

#[test]
fn a_short_line_is_narrowed_just_as_by_trying_every_filling() {
    let blocks = |cells: u64| super::blocks_of(&[0, 1, 2, 3, 4].map(|at| (cells >> at & 1) as u32));
    for (clue, shaded, empty) in itertools::iproduct!((0..32).map(blocks), 0..32, 0..32) {
        let fits = |&cells: &u64| {
            cells & !shaded == 0 && !cells & 31 & !empty == 0 && blocks(cells) == clue
        };
        let fillings = (0..32).filter(fits).map(|cells| (cells, !cells & 63));
        let narrowed = Line { shaded, empty: empty | 32 }.narrowed(&clue, 5);
        let expected = fillings.reduce(|a, b| (a.0 | b.0, a.1 | b.1));
        assert_eq!(
            narrowed.map(|it| (it.shaded, it.empty)),
            expected,
            "{clue:?} {shaded:b} {empty:b}"
        );
    }
}
