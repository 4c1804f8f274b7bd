//! The equations that a task can turn into a given answer. They are counted by dynamic programming
//! instead of being listed, since there can be billions.

use rand::RngExt;

use super::rules::Rule;
use super::shapes::{BLANK, change};
use super::{Equation, Task};
use crate::kit::family::Random;

/// Only the rules of single slots are applied. So under house rules a draw may be a malformed equation,
/// or one that cannot reach the answer.
pub(super) struct Origins<'a> {
    answer: &'a Equation,
    /// What each slot may hold.
    symbols: Vec<Vec<u8>>,
    changes: (usize, usize),
    /// `ways[slot][emptied][filled]`: the ways to fill the slots from `slot` on with so many changes.
    ways: Vec<Vec<Vec<f64>>>,
}

impl<'a> Origins<'a> {
    /// Those with one number on the right, and with numbers of up to `digits` digits.
    pub(super) fn new(answer: &'a Equation, task: Task, digits: usize) -> Self {
        let (emptied, filled) = task.most_changes();
        let (changes, slots) = ((emptied as usize, filled as usize), answer.symbols().len());
        let mut origins = Self {
            answer,
            symbols: symbols(answer, digits),
            changes,
            ways: vec![vec![vec![0.0; changes.1 + 1]; changes.0 + 1]; slots + 1],
        };
        origins.ways[slots][0][0] = 1.0;
        for (slot, emptied, filled) in
            itertools::iproduct!((0..slots).rev(), 0..=changes.0, 0..=changes.1)
        {
            origins.ways[slot][emptied][filled] =
                origins.options(slot, (emptied, filled)).map(|option| option.2).sum();
        }
        origins
    }

    /// Each symbol that could stand in `slot`, the changes that it leaves, and the ways to go on.
    fn options(
        &self,
        slot: usize,
        (emptied, filled): (usize, usize),
    ) -> impl Iterator<Item = (u8, (usize, usize), f64)> {
        self.symbols[slot].iter().filter_map(move |&symbol| {
            let (out, into) = change(symbol, self.answer.symbols()[slot], self.answer.rules);
            let left = (emptied.checked_sub(out as usize)?, filled.checked_sub(into as usize)?);
            Some((symbol, left, self.ways[slot + 1][left.0][left.1]))
                .filter(|option| option.2 > 0.0)
        })
    }

    /// The symbols of one such equation, drawn uniformly, or `None` if there is none.
    pub(super) fn draw(&self, random: &mut Random) -> Option<Vec<u8>> {
        let mut left = self.changes;
        let symbol = |slot: usize| {
            let mut lot = random.random::<f64>() * self.ways[slot][left.0][left.1];
            let mut chosen = None;
            for option in self.options(slot, left) {
                chosen = Some(option);
                lot -= option.2;
                if lot < 0.0 {
                    break;
                }
            }
            left = chosen?.1;
            Some(chosen?.0)
        };
        (0..self.symbols.len()).map(symbol).collect()
    }
}

fn symbols(answer: &Equation, digits: usize) -> Vec<Vec<u8>> {
    let mut symbols: Vec<Vec<u8>> =
        (0..answer.symbols().len()).map(|slot| answer.options(slot).to_vec()).collect();
    for (index, number) in answer.numbers().iter().enumerate() {
        let is_last = index + 1 == answer.numbers().len();
        if let Some(operator) = number.operator {
            symbols[operator].retain(|&symbol| (symbol == b'=') == is_last);
        }
        if let Some(sign) = number.sign.filter(|_| index > 0 && !is_last) {
            symbols[sign] = vec![BLANK];
        }
        if number.digits.len() > digits {
            symbols[number.digits.start..number.digits.end - digits].fill(vec![BLANK]);
        } else if number.digits.len() > 1 && !answer.rules.allow(Rule::LeadingZeros) {
            symbols[number.digits.start].retain(|&symbol| symbol != b'0');
        }
    }
    symbols
}

#[cfg(test)]
mod tests {
    use crate::kit::family::Modelled;
    use itertools::Itertools;

    use super::*;
    use crate::kit::family::random;
    use crate::puzzles::matchstick::{Matchstick, Rules, written};

    #[test]
    fn origins_are_drawn_evenly_and_are_all_that_reach_the_answer() {
        let task = Task { moved: 2, removed: 0, added: 0, is_at_most: false };
        let answer = Equation::parse("18+5=23", Rules::default()).unwrap();
        let solution = answer.fill("18+5=23").unwrap();
        let reaches = |shown: &Vec<u8>| {
            let shown = Equation::parse(&written(shown), answer.rules);
            shown.is_ok_and(|shown| Matchstick { shown, task }.check(&solution).is_ok())
        };
        let all =
            (0..solution.len()).map(|slot| answer.options(slot).to_vec()).multi_cartesian_product();
        let expected = all.filter(reaches).collect_vec();
        let (origins, random) = (Origins::new(&answer, task, 2), &mut random(1, 0));
        let counts = (0..400 * expected.len()).map(|_| origins.draw(random).unwrap()).counts();
        assert_eq!(counts.keys().cloned().sorted().collect_vec(), expected);
        assert!(counts.values().all(|count| (300..500).contains(count)), "{counts:?}");
    }
}
