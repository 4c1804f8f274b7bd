//! The order of a book's puzzles, and their numbers.

use itertools::Itertools;

use super::entry::Entry;
use crate::base::ordering::Order;

/// A chapter's entries in groups that share their rules. Each group rises by grade, then by size, and then by
/// rating. A puzzle without a rating was too hard to rate, or has none to compare.
pub(super) fn rising(entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    let sizes = entries.iter().map(|entry| entry.title.clone()).unique().collect_vec();
    let grade = |entry: &Entry| entry.rating.map_or(u8::MAX, |it| it.difficulty.grade() as u8);
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for entry in entries {
        match groups.iter_mut().find(|group| group[0].answer.rules == entry.answer.rules) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    for group in &mut groups {
        group.order_by_key(|entry| {
            let size = sizes.iter().position(|size| *size == entry.title);
            (grade(entry), size, entry.rating.map(|rating| rating.difficulty))
        });
    }
    groups.order_by_key(|group| grade(&group[0]));
    groups
}

/// From 1 and without gaps. The solutions of one puzzle keep one number.
pub(super) fn renumber<'a>(entries: impl Iterator<Item = &'a mut Entry>) {
    let puzzles = entries.chunk_by(|entry| (entry.part, entry.number));
    for (number, (_, solutions)) in (1..).zip(&puzzles) {
        solutions.for_each(|entry| entry.number = number);
    }
}
