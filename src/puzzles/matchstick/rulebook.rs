//! A matchstick puzzle as a person knows it: the sticks must go as the task says, and the result must be true.

use itertools::Itertools;

use super::frozen::{count_sticks, require_truth, shape_number};
use super::shapes::{BLANK, change};
use super::{Matchstick, spell};
use crate::base::language::{Language, tr};
use crate::kit::deduction::{Claim, Rulebook, Vocabulary};

/// A longer equation has too many ways to go wrong for them to be told.
const MOST_SEARCHED_SLOTS: usize = 40;

impl Vocabulary for Matchstick {
    fn place(&self, slot: usize, language: Language) -> String {
        self.shown.symbol_name(slot, language)
    }

    fn claim(&self, slots: &[usize], claim: &Claim, language: Language) -> String {
        let name = |value: u32| {
            if value == u32::from(BLANK) { tr!(language, "empty") } else { spell(&[value]) }
        };
        let one_of = |values: &[u32]| language.one_of(values.iter().map(|&value| name(value)));
        let clause = |&slot: &usize| {
            let (symbol, shown) =
                (self.place(slot, language), u32::from(self.shown.symbols()[slot]));
            match claim {
                Claim::Is(value) if *value == shown => {
                    tr!(language, "{symbol} stays as it is", symbol)
                }
                Claim::Is(it) => {
                    tr!(language, "{symbol} becomes {value}", symbol, value = name(*it))
                }
                Claim::IsOneOf(all) => {
                    tr!(
                        language,
                        "{symbol} can only end up as {values}",
                        symbol,
                        values = one_of(all)
                    )
                }
                Claim::IsNoneOf(all) => {
                    tr!(
                        language,
                        "{symbol} cannot end up as {values}",
                        symbol,
                        values = one_of(all)
                    )
                }
            }
        };
        language.clauses(&slots.iter().map(clause).collect_vec())
    }
}

pub(super) fn rulebook(puzzle: &Matchstick, language: Language) -> Rulebook<'_> {
    let (Matchstick { shown, task }, slots) = (puzzle, 0..puzzle.shown.symbols().len());
    let options = slots.clone().map(|slot| shown.options(slot).iter().map(|&symbol| symbol.into()));
    let mut book = Rulebook::new(puzzle, options, language);
    book.is_searchable = slots.len() <= MOST_SEARCHED_SLOTS;
    // Each symbol and each stick adds to what has to be kept in mind.
    let (emptied, filled) = task.most_changes();
    let weight = (slots.len() as u32 * (emptied + filled).max(2)).div_ceil(2);
    let sentence = tr!(language, "the task is to {task}", task = task.described(language));
    let rule = book.state(sentence, slots.clone(), move |model, own| {
        let mut counts = |side: fn((u32, u32)) -> u32| {
            let cost = |from: u8, to: i64| side(change(from, to as u8, shown.rules)).into();
            let each = own.iter().zip(shown.symbols());
            each.map(|(&slot, &from)| model.function([slot], |[to]| cost(from, to))).collect_vec()
        };
        let (emptied, filled) = (counts(|cost| cost.0), counts(|cost| cost.1));
        count_sticks(model, *task, &emptied, &filled);
    });
    rule.weighing(weight);
    let rule = book.state(tr!(language, "the equation must be true"), slots, move |model, own| {
        shown.numbers().iter().for_each(|number| shape_number(model, shown, number, own));
        require_truth(model, shown, own);
    });
    rule.weighing(weight);
    book
}
