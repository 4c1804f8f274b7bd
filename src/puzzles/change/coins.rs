//! New coin problems: an amount to pay with the fewest coins, or in as many ways as there are.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Change, Decimal, Question, Row, items};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;
use crate::documents::table::{TableOptions, read_amount};
use crate::kit::deduction::{Difficulty, Grade, Rating};
use crate::kit::family::{
    Generated, Generator, Guarantee, Random, Solvable, grading, read_setting,
};
use crate::solver::search::{Solution, up_to};

/// A pupil lists the ways, and the key shows them all.
const MOST_WAYS: usize = 16;
const MOST_COINS_IN_A_WAY: u32 = 30;
/// The greatest amount is at most so many of the largest coin, so that an answer can be drawn.
const MOST_LARGEST_COINS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Currency {
    Usd,
    Eur,
    Gbp,
    Cny,
    Jpy,
    Cad,
    Aud,
    Inr,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CoinQuestion {
    #[default]
    Fewest,
    Ways,
}

impl Currency {
    /// The coins in common use, largest first, in the smallest unit that [`Self::decimals`] writes.
    pub(super) fn coins(self) -> &'static [u32] {
        match self {
            Self::Usd => &[25, 10, 5, 1],
            Self::Eur | Self::Gbp => &[200, 100, 50, 20, 10, 5, 2, 1],
            Self::Cny => &[100, 50, 10],
            Self::Jpy => &[500, 100, 50, 10, 5, 1],
            Self::Cad => &[200, 100, 25, 10, 5],
            Self::Aud => &[200, 100, 50, 20, 10, 5],
            Self::Inr => &[20, 10, 5, 2, 1],
        }
    }

    fn decimals(self) -> u32 {
        if matches!(self, Self::Jpy | Self::Inr) { 0 } else { 2 }
    }

    fn amount(self, units: u32) -> Decimal {
        Decimal { units: units.into(), scale: self.decimals() }
    }

    /// As a coin or a price tag has it: `25¢`, `$1`, `$1.25`.
    pub(super) fn written(self, units: u32) -> String {
        let (major, minor) = match self {
            Self::Usd | Self::Cad => ("$", "¢"),
            Self::Aud => ("$", "c"),
            Self::Eur => ("€", "c"),
            Self::Gbp => ("£", "p"),
            Self::Cny | Self::Jpy => ("¥", ""),
            Self::Inr => ("₹", ""),
        };
        let whole = 10u32.pow(self.decimals());
        match units {
            _ if units.is_multiple_of(whole) => format!("{major}{}", units / whole),
            _ if self == Self::Cny => format!("{major}{}.{}", units / whole, units % whole / 10),
            _ if units < whole => format!("{units}{minor}"),
            _ => format!("{major}{}", self.amount(units)),
        }
    }

    /// A problem with all its coins, to show what such problems are like.
    pub(crate) fn sample(self) -> Result<Change> {
        self.problem(self.coins(), self.coins().iter().sum(), CoinQuestion::Fewest)
    }

    /// The problem of paying `amount` with any number of some `coins`.
    pub(super) fn problem(self, coins: &[u32], amount: u32, asked: CoinQuestion) -> Result<Change> {
        let row = |(line, &coin): (usize, &u32)| Row {
            name: Some(self.written(coin)),
            value: self.amount(coin),
            stock: amount / coin,
            line,
        };
        let question = Question {
            is_fewest: asked == CoinQuestion::Fewest,
            ..Question::exactly(self.amount(amount))
        };
        let change = Change::new((1..).zip(coins).map(row).collect(), question)?;
        Ok(Change { currency: Some(self), ..change })
    }
}

struct CoinProblems {
    currency: Currency,
    /// The greatest amount.
    most: u32,
    asked: CoinQuestion,
    grade: Option<Grade>,
}

pub(super) fn generator(
    currency: Currency,
    max_amount: Option<&str>,
    asked: CoinQuestion,
    grade: Option<Grade>,
) -> Result<Box<dyn Generator>> {
    let coins = currency.coins();
    let (least, limit) = (3 * coins[coins.len() - 1], MOST_LARGEST_COINS * coins[0]);
    let read = |text: &str| -> Result<u32> {
        let amount = read_amount(text, &TableOptions::default())?;
        let units =
            (amount.scale <= currency.decimals()).then(|| amount.units_at(currency.decimals()));
        match units.transpose()?.and_then(|units| u32::try_from(units).ok()) {
            Some(units) if (least..=limit).contains(&units) => Ok(units),
            _ => bail!(
                "give an amount from {} to {}",
                currency.amount(least),
                currency.amount(limit)
            ),
        }
    };
    let usual = (4 * coins[0]).min(if currency.decimals() == 0 { 1000 } else { 500 });
    let most = max_amount.map_or(Ok(usual), |text| read_setting("max_amount", text, read))?;
    Ok(Box::new(CoinProblems { currency, most, asked, grade }))
}

impl CoinProblems {
    fn solutions(change: &Change, budget: Budget) -> Result<Vec<Solution>, Halt> {
        up_to(&*change.native()?, budget.into(), MOST_WAYS + 1)
    }
}

impl Generator for CoinProblems {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        let all = self.currency.coins();
        let smallest = all[all.len() - 1];
        let amount = smallest * random.random_range(3..=self.most / smallest);
        let fitting = all.iter().copied().filter(|&coin| coin <= amount).collect_vec();
        if self.asked == CoinQuestion::Fewest {
            let change = self.currency.problem(&fitting, amount, self.asked)?;
            // One coin, one kind of coin, or one of each that is shown, leaves nothing to work out.
            let is_a_problem = |best: &Solution| {
                items(best) > 1 && best.len() > 1 && best.iter().any(|&count| count != 1)
            };
            let best = Self::solutions(&change, budget)?.pop().filter(is_a_problem);
            let Some(best) = best else { return Ok(None) };
            return Generated::graded(self.grade, (change, best), budget, |_, _| false);
        }
        // With every coin there would be hundreds of ways.
        let kinds = random.random_range(2..=4);
        let coins = fitting.sample(random, kinds).copied().ordered().rev().collect_vec();
        if coins.last().is_none_or(|least| amount / least > MOST_COINS_IN_A_WAY) {
            return Ok(None);
        }
        let change = self.currency.problem(&coins, amount, self.asked)?;
        let ways = Self::solutions(&change, budget)?;
        let difficulty = Difficulty { tenths: 6 + 2 * ways.len() as u8 };
        let rating = Some(Rating { difficulty, technique: "listing the ways", is_estimate: false });
        let is_fit = (2..=MOST_WAYS).contains(&ways.len())
            && self.grade.is_none_or(|it| it == difficulty.grade());
        let first = ways.into_iter().max().filter(|_| is_fit);
        Ok(first.map(|first| Generated { rating, ..Generated::new(change, first) }))
    }

    fn guarantee(&self) -> Guarantee {
        match self.asked {
            CoinQuestion::Fewest => Guarantee::UniqueByFiltering,
            CoinQuestion::Ways => Guarantee::Solvable,
        }
    }

    fn request(&self) -> String {
        format!("{:?}", (self.currency, self.most, self.asked, self.grade))
    }

    fn most_in_key(&self) -> usize {
        MOST_WAYS
    }

    fn advice(&self, _: bool) -> String {
        self.grade.map_or("a larger ⟨max_amount⟩ has more".into(), |it| {
            grading::advice(it, "⟨max_amount⟩")
        })
    }
}
