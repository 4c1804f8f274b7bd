//! Lists the regions that a puzzle could have, by growing both halves at once.

use std::collections::BTreeSet;

use super::super::cover::Tile;
use super::super::sheet::Sheet;
use super::blocks::Blocks;
use crate::base::budget::checkpoint;

/// For each cell of the grid, the list may have so many regions, and take so many steps.
const MOST_TILES: usize = 300;
const MOST_STEPS: usize = 20_000;
/// This bounds the depth of the search.
const LARGEST_HALF: usize = 100;

struct Listing<'a> {
    blocks: &'a Blocks,
    /// Where the grey half goes when the white one goes in each direction.
    ways: [usize; 4],
    /// Each white cell so far, with its grey twin. The first is the least.
    pairs: Vec<[usize; 2]>,
    /// The white cells that have been passed over.
    barred: Vec<usize>,
    found: BTreeSet<Vec<usize>>,
    steps_left: usize,
}

impl Listing<'_> {
    /// Adds a pair if the numbers allow that, and decides the sides of the white cells, from the one at `from`.
    fn grow(&mut self, pair: [usize; 2], from: usize, mut number: Option<usize>) -> Option<()> {
        let Blocks { lattice, is_grey, numbers } = self.blocks;
        let agrees =
            pair.iter().filter_map(|&it| numbers[it]).all(|it| *number.get_or_insert(it) == it);
        if !agrees || number.is_some_and(|number| self.pairs.len() >= number) {
            return Some(());
        }
        self.steps_left =
            self.steps_left.checked_sub(1).filter(|_| self.pairs.len() < LARGEST_HALF)?;
        self.pairs.push(pair);
        let barred = self.barred.len();
        for at in from..4 * self.pairs.len() {
            let [white, grey] = self.pairs[at / 4];
            let sides = [lattice.sides[white][at % 4], lattice.sides[grey][self.ways[at % 4]]];
            let next = sides.map(|side| side.next);
            let may_join =
                next[0] != white && next[1] != grey && !is_grey[next[0]] && is_grey[next[1]];
            if !may_join
                || next[0] < self.pairs[0][0]
                || self.barred.contains(&next[0])
                || self.pairs.contains(&next)
            {
                continue;
            }
            self.grow(next, at + 1, number)?;
            self.barred.push(next[0]);
        }
        if number.is_none_or(|number| number == self.pairs.len()) && self.do_halves_touch() {
            let mut cells = self.pairs.as_flattened().to_vec();
            cells.sort_unstable();
            self.found.insert(cells);
        }
        self.barred.truncate(barred);
        self.pairs.pop();
        (self.found.len() <= MOST_TILES * lattice.cells.len()).then_some(())
    }

    fn do_halves_touch(&self) -> bool {
        let mut beside = self.pairs.iter().flat_map(|pair| self.blocks.lattice.sides[pair[0]]);
        beside.any(|side| {
            self.blocks.is_grey[side.next] && self.pairs.iter().any(|it| it[1] == side.next)
        })
    }
}

/// `None` if there are too many.
pub(super) fn tiles(blocks: &Blocks) -> Option<Vec<Tile>> {
    let (lattice, sheet) = (&blocks.lattice, &Sheet::open(&blocks.lattice));
    let (steps_left, (ways, pairs, barred, found)) =
        (MOST_STEPS * lattice.cells.len(), Default::default());
    let mut listing = Listing { blocks, ways, pairs, barred, found, steps_left };
    for &white in lattice.cells.iter().filter(|&&cell| !blocks.is_grey[cell]) {
        for &grey in &*blocks.rooms(sheet, white, &[], usize::MAX)[1] {
            for turn in 0..8 {
                checkpoint(10);
                listing.ways =
                    [0, 1, 2, 3].map(|way| way ^ (turn >> 2 << 1) ^ (turn >> (way / 2) & 1));
                listing.grow([white, grey], 0, None)?;
            }
        }
    }
    Some(listing.found.into_iter().map(|cells| Tile::new(lattice, cells)).collect())
}
