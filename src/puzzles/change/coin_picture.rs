//! A coin problem as shapes. The unit is the width of the largest coin.

use super::{Change, Currency, items};
use crate::base::language::{Language, tr};
use crate::base::ordering::Ordered;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::kit::family::Picture;
use crate::solver::search::Solution;

const COPPER: [Colour; 2] = [Colour(0xec, 0xc3, 0xa3), Colour(0x9c, 0x5f, 0x36)];
const SILVER: [Colour; 2] = [Colour(0xe4, 0xe7, 0xec), Colour(0x78, 0x80, 0x8c)];
const GOLD: [Colour; 2] = [Colour(0xf6, 0xe0, 0x9a), Colour(0xa2, 0x80, 0x20)];
const COINS_A_ROW: usize = 5;
const STEP: f32 = 1.12;
const WIDTH: f32 = COINS_A_ROW as f32 * STEP;
/// The height of the words above the coins, and of a row of the table of ways.
const HEADING: f32 = 0.75;
const WAY: f32 = 0.42;

impl Change {
    pub(super) fn coin_picture(
        &self,
        currency: Currency,
        solution: Option<&[u32]>,
        language: Language,
    ) -> Picture {
        let amount = currency.written(self.target as u32);
        let (heading, coins) = match solution {
            None if self.question.is_fewest => {
                (tr!(language, "Pay {amount}", amount), self.coins())
            }
            None => (tr!(language, "Make {amount}", amount), self.coins()),
            Some(solution) => {
                let taken = self.coins().into_iter().zip(solution);
                let coins = language.counted(items(solution), "coin");
                let taken =
                    taken.flat_map(|(coin, &count)| std::iter::repeat_n(coin, count as usize));
                (tr!(language, "{amount}: {coins}", amount, coins), taken.collect())
            }
        };
        let mut drawing = headed(&heading, coins.len().div_ceil(COINS_A_ROW) as f32 * STEP);
        for (index, coin) in coins.into_iter().enumerate() {
            draw_coin(
                currency,
                coin,
                centre(index % COINS_A_ROW, index / COINS_A_ROW),
                &mut drawing,
            );
        }
        self.coin_frame(drawing, language)
    }

    /// A column for each coin, and a row for each way.
    pub(super) fn ways_picture(
        &self,
        currency: Currency,
        ways: &[Solution],
        language: Language,
    ) -> Picture {
        let (amount, count) =
            (currency.written(self.target as u32), language.counted(ways.len(), "way"));
        let heading = tr!(language, "{amount}: {count}", amount, count);
        let mut drawing = headed(&heading, STEP + ways.len() as f32 * WAY);
        let width = self.pools.len() as f32 * STEP;
        for (row, way) in ways.iter().ordered().rev().enumerate() {
            let top = HEADING + STEP + row as f32 * WAY;
            if row % 2 == 0 {
                drawing.fill(Outline::Rectangle((0.0, top), (width, WAY)), Colour::SHADE);
            }
            for (column, count) in way.iter().enumerate() {
                let text =
                    Text::new(&count.to_string(), (centre(column, 0).0, top + WAY / 2.0), 0.32);
                drawing.write(text.centred().coloured(Colour::ANSWER));
            }
        }
        for (column, coin) in self.coins().into_iter().enumerate() {
            draw_coin(currency, coin, centre(column, 0), &mut drawing);
        }
        self.coin_frame(drawing, language)
    }

    fn coins(&self) -> Vec<u32> {
        self.pools.iter().map(|pool| pool.value as u32).collect()
    }

    fn coin_frame(&self, drawing: Drawing, language: Language) -> Picture {
        let (family, rules, prompt) = match self.question.is_fewest {
            true => (
                tr!(language, "Fewest coins"),
                tr!(
                    language,
                    "Pay each amount exactly, with as few coins as you can. You may use each kind of coin as often as you like."
                ),
                tr!(language, "Coins used:"),
            ),
            false => (
                tr!(language, "How many ways?"),
                tr!(
                    language,
                    "Find every way to make the amount with the coins shown. You may use each kind of coin as often as you like, or not at all. The order does not matter."
                ),
                tr!(language, "Number of ways:"),
            ),
        };
        let working_lines = if self.question.is_fewest { 2 } else { 9 };
        Picture {
            answer_room: Some((prompt, working_lines)),
            ..Picture::new(family, rules, vec![drawing])
        }
    }
}

fn headed(heading: &str, height: f32) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, HEADING + height, 36.0..=42.0);
    drawing.write(Text::new(heading, (0.04, 0.34), 0.42).bold());
    drawing
}

fn centre(column: usize, row: usize) -> Point {
    ((column as f32 + 0.5) * STEP, HEADING + (row as f32 + 0.5) * STEP)
}

/// A coin of more value is larger, so that they differ without colour too.
fn draw_coin(currency: Currency, coin: u32, centre: Point, drawing: &mut Drawing) {
    let all = currency.coins();
    let rank = all.iter().filter(|&&other| other < coin).count() as f32 / (all.len() - 1) as f32;
    let [face, rim] = match (currency, coin) {
        (Currency::Usd, 1)
        | (Currency::Gbp, ..=2)
        | (Currency::Eur, ..=5)
        | (Currency::Jpy, 10) => COPPER,
        (Currency::Eur, 10..=50) | (Currency::Gbp | Currency::Cad | Currency::Aud, 100..) => GOLD,
        (Currency::Cny, 50) | (Currency::Jpy, 5 | 500) | (Currency::Inr, 5..) => GOLD,
        _ => SILVER,
    };
    let (radius, name) = (0.38 + 0.13 * rank, currency.written(coin));
    drawing.fill(Outline::Circle(centre, radius), face);
    drawing.stroke(Outline::Circle(centre, radius), Pen::new(rim, 0.035));
    drawing.stroke(Outline::Circle(centre, radius - 0.06), Pen::new(rim, 0.012));
    let size = radius * if name.chars().count() > 3 { 0.52 } else { 0.66 };
    drawing.write(Text::new(&name, centre, size).centred().bold());
}
