//! What a solver would say of a whole path: where it breaks in, and where it is hardest.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Deduction, Grade};
use crate::base::language::{Language, tr};
use crate::base::ordering::Ordered;

/// The opening lasts until one in so many of the values is placed.
const OPENING: usize = 10;
const MOST_HARDEST: usize = 3;
const FEWEST_STEPS: usize = 4;

/// Whole sentences, or none for a path that is read at a glance. Steps count from 1.
pub(crate) fn summary(steps: &[Deduction], language: Language) -> String {
    let placed = |step: &Deduction| step.facts.iter().filter(|fact| fact.is_equal).count();
    let grade = |at: usize| steps[at].rating.difficulty.grade();
    let named = |at: usize| {
        let Deduction { rating, place, .. } = &steps[at];
        let (technique, difficulty) = (language.text(rating.technique), rating.difficulty);
        let number = at + 1;
        tr!(
            language,
            "step {number} at {place} ({technique}, {difficulty})",
            number,
            place,
            technique,
            difficulty
        )
    };
    let (all, mut so_far) = (steps.iter().map(placed).sum::<usize>(), 0);
    let opening = (0..steps.len()).take_while_inclusive(|&at| {
        so_far += placed(&steps[at]);
        so_far * OPENING < all
    });
    // The last of the opening's hard steps is the one that lets the values in.
    let break_in = opening.max_by_key(|&at| grade(at).min(Grade::Hard));
    let Some(break_in) = break_in.filter(|_| steps.len() >= FEWEST_STEPS) else {
        return String::new();
    };
    let start = match grade(break_in) {
        Grade::Easy => tr!(language, "It opens easily, at {place}.", place = steps[0].place),
        _ => tr!(language, "The break-in is {step}.", step = named(break_in)),
    };
    let harder = (0..steps.len()).filter(|&at| grade(at) > Grade::Easy);
    let Some(last) = harder.clone().next_back() else {
        return language.paragraph([start, tr!(language, "Every step is easy.")]);
    };
    let hardest = harder.ordered_by_key(|&at| Reverse(steps[at].rating.difficulty));
    let hardest = match &hardest.take(MOST_HARDEST).map(named).collect_vec()[..] {
        [step] if *step == named(break_in) => tr!(language, "Nothing else is as hard."),
        [step] => tr!(language, "The hardest is {step}.", step),
        steps => tr!(language, "The hardest are {steps}.", steps = language.all_of(steps)),
    };
    let end = (last + 1 < steps.len())
        .then(|| tr!(language, "After step {number}, the rest is easy.", number = last + 1));
    language.paragraph([start, hardest].into_iter().chain(end))
}
