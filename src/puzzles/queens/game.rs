//! `play queens`.

use clap::Args;

use super::{generate, read};
use crate::error::{Error, Result};
use crate::family::game::GridGame;
use crate::family::puzzle_source::PuzzleSource;
use crate::family::{Game, Maker, Order, options_from};

pub(super) const MAKER: Maker<dyn Game> = Maker {
    example: "8 --placed",
    options: Options::augment_args,
    make: |matches, order| {
        Ok(GridGame::boxed(options_from::<Options>(matches)?.source(order)?, order.styler))
    },
};

#[derive(clap::Args)]
#[group(skip)]
struct Options {
    /// N, a board of Q (placed), x (blocked) and . (free), or a file, whose first board is played
    #[arg(value_name = "BOARD", default_value = "8")]
    board: String,
    /// Start from a few queens that leave exactly one completion
    #[arg(long)]
    placed: bool,
    /// Start from blocked squares that leave exactly one solution
    #[arg(long, conflicts_with = "placed")]
    blocked: bool,
}

impl Options {
    fn source(&self, order: Order) -> Result<PuzzleSource> {
        if !self.placed && !self.blocked {
            return PuzzleSource::reading(&self.board, &read::Options::default(), order);
        }
        let size = self
            .board
            .parse()
            .map_err(|_| Error::new("--placed and --blocked make a new board, so give its size"))?;
        let generator = generate::Options { size, blocked: self.blocked }.checked()?;
        Ok(PuzzleSource::New { generator: Box::new(generator), seed: order.seed })
    }
}
