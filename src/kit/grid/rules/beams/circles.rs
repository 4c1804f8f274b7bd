//! The circles of a board, and quick filters for their beams.

use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::lines::{Step, follow_by, onwards};

pub(super) struct Circles {
    size: Size,
    /// For each cell that has a circle, the side of its dot if that is told.
    dots: Vec<Option<Option<Direction>>>,
    /// For each cell and direction, the edge and where it leads.
    pub(super) exits: Vec<[Option<(usize, usize)>; 4]>,
}

pub(super) fn turns(steps: &[Step]) -> u32 {
    steps.windows(2).filter(|pair| pair[0].1 != pair[1].1).count() as u32
}

impl Circles {
    pub(super) fn of(board: &Board) -> Self {
        let (size, mut dots) = (board.size, vec![None; board.size.area()]);
        board.marked_cells().for_each(|(cell, mark)| dots[cell] = Some(mark.direction()));
        let exits = |cell| Direction::ALL.map(|way| size.edge(cell, way).zip(size.step(cell, way)));
        Self { size, dots, exits: size.cells().map(exits).collect() }
    }

    pub(super) fn has(&self, cell: usize) -> bool {
        self.dots[cell].is_some()
    }

    pub(super) fn dot(&self, cell: usize) -> Option<Direction> {
        self.dots[cell]?
    }

    /// Whether a side of a circle has its dot, if that is told.
    pub(super) fn is_dot(&self, (cell, side): Step) -> Option<bool> {
        Some(self.dot(cell)? == side)
    }

    pub(super) fn follow(&self, start: Step, is_drawn: &dyn Fn(usize) -> bool) -> Vec<Step> {
        let next = |cell: usize, way| {
            self.exits[cell][way as usize].filter(|it| is_drawn(it.0)).map(|it| it.1)
        };
        follow_by(start, self.dots.len(), &next, &|cell| self.has(cell))
    }

    /// The clue of each beam that has reached a circle.
    pub(super) fn whole_beams(&self, lines: Filled) -> Vec<(Place, Mark)> {
        let clue = |cell| {
            let way = self.dot(cell)?;
            let steps = self.follow((cell, way), &|edge| lines.is_on(edge));
            self.has(steps.last()?.0).then(|| (Place::Cell(cell), Mark::Arrow(turns(&steps), way)))
        };
        self.size.cells().filter_map(clue).collect()
    }

    /// Rules out each edge that would join two dots, or two sides without one. All the dots are told.
    pub(super) fn keep_apart(&self, lines: &mut [Domain]) -> bool {
        // For each cell on a line, whether that line comes from a dot.
        let mut origins = vec![None; self.dots.len()];
        for start in self.size.cells().filter(|&it| self.has(it)).cartesian_product(Direction::ALL)
        {
            let steps = self.follow(start, &|edge| lines[edge] == only(1));
            let Some(&(end, way)) = steps.last() else { continue };
            if self.is_dot((end, way.opposite())) == self.is_dot(start) {
                return false;
            }
            origins[end] = self.is_dot(start);
        }
        for (cell, way) in self.size.cells().cartesian_product([Direction::Right, Direction::Down])
        {
            let Some((edge, next)) = self.exits[cell][way as usize] else { continue };
            let [own, other] =
                [(cell, way), (next, way.opposite())].map(|it| self.is_dot(it).or(origins[it.0]));
            if lines[edge] != only(1) && own.is_some() && own == other {
                lines[edge] = only(0);
            }
        }
        true
    }

    /// Leads a beam on for as long as only one way lets it end after the `wanted` turns.
    pub(super) fn steer(&self, start: Step, wanted: u32, lines: &mut [Domain]) -> bool {
        loop {
            let steps = self.follow(start, &|edge| lines[edge] == only(1));
            let Some(&(head, heading)) = steps.last() else { return true };
            let Some(left) = wanted.checked_sub(turns(&steps)) else { return false };
            // A line that runs in circles has branched, so either answer will do for it.
            if self.has(head) || steps.len() > self.dots.len() {
                return left == 0;
            }
            let (mut count, mut last) = (0, 0);
            for way in onwards(heading) {
                let Some((edge, _)) = self.exits[head][way as usize] else { continue };
                let left = left.checked_sub((way != heading).into());
                match left.is_some_and(|left| self.can_end((head, way), left, lines)) {
                    true => (count, last) = (count + 1, edge),
                    false => lines[edge] = only(0),
                }
            }
            if count != 1 {
                return count > 1;
            }
            lines[last] = only(1);
        }
    }

    /// Whether a beam that leaves a cell can end after so many further turns, if it may cross itself.
    fn can_end(&self, (cell, way): Step, left: u32, lines: &[Domain]) -> bool {
        let (mut seen, mut pending) = (vec![[0u64; 4]; self.dots.len()], vec![(cell, way, left)]);
        while let Some((cell, way, left)) = pending.pop() {
            let exit = self.exits[cell][way as usize].filter(|it| lines[it.0] != only(0));
            let Some((_, next)) = exit else { continue };
            if self.has(next) {
                if left == 0 && self.dot(next) != Some(way.opposite()) {
                    return true;
                }
                continue;
            } else if left >= u64::BITS {
                return true;
            } else if seen[next][way as usize] >> left & 1 == 1 {
                continue;
            }
            seen[next][way as usize] |= 1 << left;
            let is_drawn = |way: &Direction| {
                self.exits[next][*way as usize].is_some_and(|it| lines[it.0] == only(1))
            };
            let drawn = onwards(way).filter(is_drawn).count();
            for onward in onwards(way).filter(|it| drawn == usize::from(is_drawn(it))) {
                pending
                    .extend(left.checked_sub((onward != way).into()).map(|it| (next, onward, it)));
            }
        }
        false
    }
}
