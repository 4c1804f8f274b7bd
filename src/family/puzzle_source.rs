//! Where a game's puzzle comes from.

use super::{FRUITLESS_DRAWS, Generator, Order, Puzzle, Reader, random, seed_for};
use crate::budget::{Budget, Halt};
use crate::error::{Error, Result, bail};
use crate::input::{Flow, Origin, Source};

pub(crate) enum PuzzleSource {
    /// Until it is dealt.
    Given(Option<Box<dyn Puzzle>>),
    New {
        generator: Box<dyn Generator>,
        seed: u64,
    },
}

impl PuzzleSource {
    /// The first puzzle of a file, or the puzzle that `argument` is.
    pub(crate) fn reading(argument: &str, reader: &dyn Reader, order: Order) -> Result<Self> {
        let origin = Origin::of(argument.as_ref(), |text| reader.is_literal(text), order.output)?;
        if matches!(origin, Origin::StandardInput) {
            bail!("a game reads moves from standard input; give the puzzle itself, or a file");
        }
        let puzzle = origin.open(order.encoding).and_then(|source| first_puzzle(reader, source));
        Ok(Self::Given(Some(puzzle.map_err(|error| origin.locate(error))?)))
    }

    pub(crate) fn deal(&mut self, budget: Budget) -> Result<Box<dyn Puzzle>, Halt> {
        let (generator, seed) = match self {
            Self::Given(puzzle) => {
                return Ok(puzzle
                    .take()
                    .ok_or_else(|| Error::fault("a puzzle was dealt twice"))?);
            }
            Self::New { generator, seed } => (&**generator, seed_for(&**generator, *seed)),
        };
        let budget = budget.or_within(generator.patience());
        for draw in 0..FRUITLESS_DRAWS {
            if let Some(generated) = generator.draw(&mut random(seed, draw), budget)?
                && generated.keeps(generator.guarantee(), budget)?
            {
                return Ok(generated.puzzle);
            }
        }
        bail!("no such puzzle turned up; {}", generator.advice(true))
    }
}

fn first_puzzle(reader: &dyn Reader, source: Source) -> Result<Box<dyn Puzzle>> {
    let (mut records, mut first) = (reader.open(source)?, None);
    while first.is_none()
        && records.poll(&mut |record| _ = first.get_or_insert(record))? != Flow::End
    {}
    first.ok_or_else(|| Error::new("there is no puzzle here"))?.puzzle
}
