//! How hard a step is, and a whole path. Every figure is in tenths of a point.

use super::domain::Domain;
use super::rulebook::{Demand, Rule, USUAL_WEIGHT};
use super::step::{Method, Step};
use super::{Difficulty, Rating};

/// Steps up to this are taken without thought, and add nothing to the work.
const EFFORTLESS: u8 = 12;
const MOST_FOR_ONE_RULE: f64 = 22.0;

/// By the number of rules, and last the one for a search.
const TECHNIQUES: [&str; 5] =
    ["last value", "one rule", "two rules", "chain of rules", "trial and error"];

fn tenths(figure: f64) -> Difficulty {
    Difficulty { tenths: figure.round() as u8 }
}

/// 1.0 for one usual rule, and 1.5 more each time the weight doubles.
fn of_weight(weight: u32) -> f64 {
    10.0 + 15.0 * (f64::from(weight) / f64::from(USUAL_WEIGHT)).log2().max(0.0)
}

/// Of placing the one value that a variable has left.
pub(super) fn of_last_value(weight: u32) -> Difficulty {
    tenths(of_weight(weight) + 1.0)
}

/// From how many placed values the rule needs, and how many variables with pencil marks.
pub(super) fn of_one_rule(rule: &Rule, placed: usize, pencilled: usize) -> Difficulty {
    let known = match rule.demand {
        Demand::Count { .. } => (placed / 4).min(2),
        Demand::Stated(_) if rule.is_about_shapes => 1 + placed / 4 + 3 * pencilled,
        Demand::Stated(_) => 1 + placed / 2 + 3 * pencilled,
    };
    let bare = of_weight(rule.weight);
    tenths((bare + known as f64).min(MOST_FOR_ONE_RULE.max(bare)))
}

pub(super) fn of_chain(weight: u32) -> Difficulty {
    tenths(of_weight(weight).max(f64::from(EFFORTLESS + 1)))
}

/// An estimate for trial and error, from the weight of the rules that are still open, or from the number
/// of ways to fill in the rest if that gives more.
pub(super) fn of_search(open_weight: u32, open: impl Iterator<Item = Domain>) -> Difficulty {
    let bits: f64 = open.map(|domain| f64::from(domain.count_ones()).log2()).sum();
    tenths(of_weight(open_weight).max(10.0 + 40.0 * (1.0 + bits / 20.0).log2()))
}

impl Step {
    pub(super) fn rating(&self) -> Rating {
        let is_estimate = self.method == Method::Search;
        let technique = TECHNIQUES[if is_estimate { 4 } else { self.rules.len().min(3) }];
        Rating { difficulty: self.difficulty, technique, is_estimate }
    }
}

/// The hardest step of a path so far, and the work that all its steps took.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    hardest: Rating,
    pub(super) work: u32,
}

impl Effort {
    pub(super) const NONE: Self = Self { hardest: Rating::SOLVED, work: 0 };

    /// Nothing counts after the first trial and error, whose estimate covers all that is left.
    pub(super) fn add(&mut self, step: Rating) {
        if !self.hardest.is_estimate {
            self.hardest = self.hardest.with(step);
            self.work += u32::from(step.difficulty.tenths.saturating_sub(EFFORTLESS));
        }
    }

    pub(super) fn rating(&self) -> Rating {
        let added = (f64::from(self.work) / 10.0 + 1.0).log2().floor();
        Rating {
            difficulty: tenths(f64::from(self.hardest.difficulty.tenths) + added),
            ..self.hardest
        }
    }
}
