//! New matchstick puzzles: a random true equation, and then a false one that can reach it.

use clap::Args;
use num_bigint::BigInt;
use rand::RngExt;

use super::check::check_arithmetic;
use super::shapes::{alternatives, change};
use super::{Equation, Matchstick, Task, TaskOptions};
use crate::budget::{Budget, Halt};
use crate::error::{Result, bail};
use crate::limits;
use crate::paint::Paint;
use crate::puzzles::{Drawn, Generator, Maker, Notation, Posed, Promise, Random, options_from};
use crate::text::{counted, grouped};

pub(super) const MAKER: Maker<dyn Generator> = Maker {
    example: "--digits 2 --terms 3 --move 2 --unique",
    options: Options::augment_args,
    make: |matches, _| {
        let options: Options = options_from(matches)?;
        let (digits, terms) = (options.digits.unwrap_or(1), options.terms.unwrap_or(2));
        Ok(Box::new(Equations::new(digits, terms, options.task.task()?, options.unique)?))
    },
};

/// Neighbours tried before a true equation is given up as having only true ones.
const NEIGHBOURS: usize = 64;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Numbers have up to D digits [default: 1]
    #[arg(long, value_name = "D")]
    pub(super) digits: Option<usize>,
    /// N terms on the left, and one on the right [default: 2]
    #[arg(long, value_name = "N")]
    pub(super) terms: Option<usize>,
    #[command(flatten)]
    pub(super) task: TaskOptions,
    /// Exactly one solution
    #[arg(long)]
    pub(super) unique: bool,
}

pub(super) struct Equations {
    digits: usize,
    terms: usize,
    task: Task,
    is_unique: bool,
}

impl Equations {
    pub(super) fn new(digits: usize, terms: usize, task: Task, is_unique: bool) -> Result<Self> {
        if !(1..=limits::NUMBER_DIGITS).contains(&digits) {
            bail!("a number has from 1 to {} digits", grouped(limits::NUMBER_DIGITS));
        } else if !(1..limits::EQUATION_TERMS).contains(&terms) {
            bail!("the left side has from 1 to {} terms", limits::EQUATION_TERMS - 1);
        } else if (digits + 1) * (terms + 1) > limits::EQUATION_SYMBOLS {
            bail!(
                "such an equation has more symbols than the limit of {}",
                grouped(limits::EQUATION_SYMBOLS)
            );
        }
        let (emptied, filled) = task.most_changes();
        // From 8 to 1 is the most that a digit can change.
        let places = (5 * digits * (terms + 1) + terms - 1) as u32;
        if emptied.max(filled) > limits::GENERATED_STICKS || emptied + filled > places {
            let [moved, removed] =
                [places / 2, places].map(|sticks| sticks.min(limits::GENERATED_STICKS));
            bail!(
                "such an equation can move at most {}, or remove or add at most {removed}",
                counted(moved, "stick")
            );
        }
        Ok(Self { digits, terms, task, is_unique })
    }

    pub(super) fn puzzle(
        &self,
        random: &mut Random,
        budget: Budget,
    ) -> Result<Option<(Matchstick, Vec<u32>)>, Halt> {
        let answer = self.true_equation(random, budget)?;
        let origins = Origins::new(answer.as_bytes(), self.task);
        // Drawing again on a true one keeps the false ones evenly likely.
        let shown = (0..NEIGHBOURS)
            .map_while(|_| origins.draw(random))
            .find(|shown| check_arithmetic(shown).is_err());
        let Some(shown) = shown else { return Ok(None) };
        Ok(Some((
            Matchstick { shown: Equation::parse(&shown)?, task: self.task },
            answer.bytes().map(u32::from).collect(),
        )))
    }

    /// Evenly among the true equations of this shape.
    fn true_equation(&self, random: &mut Random, budget: Budget) -> Result<String, Halt> {
        loop {
            budget.check()?;
            let (mut text, mut total) = (String::new(), BigInt::ZERO);
            for term in 0..self.terms {
                let number = (0..self.digits)
                    .fold(BigInt::ZERO, |number, _| number * 10 + random.random_range(0..10));
                let is_minus = term > 0 && random.random();
                text += &format!(
                    "{}{number}",
                    if is_minus {
                        "-"
                    } else if term > 0 {
                        "+"
                    } else {
                        ""
                    }
                );
                total += if is_minus { -number } else { number };
            }
            let total = total.to_string();
            if !total.starts_with('-') && total.len() <= self.digits {
                return Ok(format!("{text}={total}"));
            }
        }
    }
}

impl Generator for Equations {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Drawn>, Halt> {
        Ok(self.puzzle(random, budget)?.map(|(puzzle, solution)| Drawn {
            puzzle: Box::new(puzzle),
            solution,
            label: None,
        }))
    }

    fn promise(&self) -> Promise {
        if self.is_unique { Promise::UniqueByFiltering } else { Promise::Solvable }
    }

    fn advice(&self, _: bool) -> String {
        let rarity =
            if self.is_unique { ", and with many sticks hardly any puzzle is unique" } else { "" };
        format!("more --digits or --terms give more puzzles{rarity}")
    }
}

/// The equations that a task turns into `answer`. They are counted, never listed, since there can be billions.
struct Origins<'a> {
    answer: &'a [u8],
    changes: (usize, usize),
    /// `ways[position][emptied][filled]`: the ways to write the symbols from `position` on with so many changes.
    ways: Vec<Vec<Vec<f64>>>,
}

impl<'a> Origins<'a> {
    fn new(answer: &'a [u8], task: Task) -> Self {
        let (emptied, filled) = task.most_changes();
        let changes = (emptied as usize, filled as usize);
        let mut origins = Self {
            answer,
            changes,
            ways: vec![vec![vec![0.0; changes.1 + 1]; changes.0 + 1]; answer.len() + 1],
        };
        origins.ways[answer.len()][0][0] = 1.0;
        for (position, emptied, filled) in
            itertools::iproduct!((0..answer.len()).rev(), 0..=changes.0, 0..=changes.1)
        {
            origins.ways[position][emptied][filled] =
                origins.options(position, (emptied, filled)).map(|option| option.2).sum();
        }
        origins
    }

    /// Each symbol that could stand at `position`, the changes that it leaves, and the ways to go on.
    fn options(
        &self,
        position: usize,
        (emptied, filled): (usize, usize),
    ) -> impl Iterator<Item = (u8, (usize, usize), f64)> {
        let is_digit = |at: Option<usize>| {
            at.and_then(|at| self.answer.get(at)).is_some_and(u8::is_ascii_digit)
        };
        let is_leading = !is_digit(position.checked_sub(1)) && is_digit(Some(position + 1));
        let symbols = alternatives(self.answer[position])
            .iter()
            .filter(move |&&symbol| !(is_leading && symbol == b'0'));
        symbols.filter_map(move |&symbol| {
            let (out, into) = change(symbol, self.answer[position]);
            let left = (emptied.checked_sub(out as usize)?, filled.checked_sub(into as usize)?);
            Some((symbol, left, self.ways[position + 1][left.0][left.1]))
                .filter(|option| option.2 > 0.0)
        })
    }

    /// One of them, evenly, or `None` if there is none.
    fn draw(&self, random: &mut Random) -> Option<String> {
        let mut left = self.changes;
        let symbol = |position: usize| {
            let mut lot = random.random::<f64>() * self.ways[position][left.0][left.1];
            let mut chosen = None;
            for option in self.options(position, left) {
                chosen = Some(option);
                lot -= option.2;
                if lot < 0.0 {
                    break;
                }
            }
            left = chosen?.1;
            Some(char::from(chosen?.0))
        };
        (0..self.answer.len()).map(symbol).collect()
    }
}

impl Posed for Matchstick {
    fn pose_line(&self, out: &mut String) {
        out.push_str(&self.shown.to_string());
    }

    fn pose_record(&self) -> String {
        format!("{} # {}", self.shown, self.task)
    }

    fn pose_text(&self, paint: Paint) -> String {
        format!("{}\n{}", self.pose_record(), self.preface(paint))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::puzzles::{Puzzle, random};

    #[test]
    fn origins_are_drawn_evenly_and_are_all_that_reach_the_answer() {
        let task = Task { moved: 2, removed: 0, added: 0, is_at_most: false };
        let answer = b"18+5=23";
        let reaches = |shown: &String| {
            let puzzle = Equation::parse(shown).map(|shown| Matchstick { shown, task });
            puzzle.is_ok_and(|puzzle| puzzle.check(&answer.map(u32::from)).is_ok())
        };
        let all = answer
            .iter()
            .map(|&symbol| alternatives(symbol).iter().map(|&symbol| char::from(symbol)))
            .multi_cartesian_product();
        let expected = all.map(String::from_iter).filter(reaches).collect_vec();
        let (origins, random) = (Origins::new(answer, task), &mut random(1, 0));
        let counts = (0..400 * expected.len()).map(|_| origins.draw(random).unwrap()).counts();
        assert_eq!(counts.keys().cloned().sorted().collect_vec(), expected);
        assert!(counts.values().all(|count| (300..500).contains(count)), "{counts:?}");
    }
}
