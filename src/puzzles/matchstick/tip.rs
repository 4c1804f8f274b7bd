//! A hint that a child can follow with real sticks: what to do to one symbol, and what is then left to do.

use std::cmp::Ordering;

use super::shapes::change;
use super::{Matchstick, symbols, written};
use crate::base::language::{Language, tr};
use crate::kit::family::explaining::Tip;

/// `slot` is one that the solution changes.
pub(super) fn tip(puzzle: &Matchstick, slot: usize, solution: &[u32], language: Language) -> Tip {
    let (Matchstick { shown, task }, answer) = (puzzle, symbols(solution));
    let mut halfway = shown.symbols().to_vec();
    let (lost, gained) = change(halfway[slot], answer[slot], shown.rules);
    halfway[slot] = answer[slot];
    let sticks = language.counted(lost.abs_diff(gained), "stick");
    let approach = match (lost, gained) {
        (_, 0) => tr!(language, "What can it become if you take {sticks} away?", sticks),
        (0, _) => tr!(language, "What can it become if it gets {sticks} more?", sticks),
        _ if lost == gained => tr!(language, "What can it become if you move its own sticks?"),
        _ => tr!(language, "What else can it become?"),
    };
    let equation = written(&halfway);
    let others = halfway.iter().zip(&answer).filter(|(now, then)| now != then).count();
    let (symbols, only_moves) =
        (language.counted(others, "other symbol"), task.added + task.removed == 0);
    let rest = match lost.cmp(&gained) {
        _ if others == 0 => tr!(language, "Now it says {equation}, and that is right!", equation),
        Ordering::Greater if only_moves => tr!(
            language,
            "Now it says {equation}, and you have {sticks} in your hand. Change {symbols} to make it right.",
            equation,
            sticks,
            symbols
        ),
        Ordering::Less if only_moves => tr!(
            language,
            "Now it says {equation}, but you have borrowed {sticks}. Change {symbols} to pay that back and make it right.",
            equation,
            sticks,
            symbols
        ),
        _ => {
            tr!(language, "Now it says {equation}. Change {symbols} to finish.", equation, symbols)
        }
    };
    let reason = language.paragraph(puzzle.steps(&halfway, language).into_iter().chain([rest]));
    Tip { place: shown.symbol_name(slot, language), approach, reason }
}
