//! A MiniZinc model as items, and those as words.

use crate::solver::flatzinc::tokens::{is_gap, tokens};

/// A token that is no gap.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    /// Among all tokens.
    pub(super) place: usize,
    pub(super) line: usize,
    /// The number of brackets around it.
    pub(super) depth: usize,
}

/// None is empty, and each lacks its `;`.
pub(super) fn items(model: &str) -> Vec<Vec<Word<'_>>> {
    let (mut words, mut line, mut depth) = (Vec::new(), 1, 0usize);
    for (place, text) in tokens(model).enumerate() {
        depth = depth.saturating_sub(usize::from([")", "]", "}"].contains(&text)));
        words.extend((!is_gap(text)).then_some(Word { text, place, line, depth }));
        depth += usize::from(["(", "[", "{"].contains(&text));
        line += text.matches('\n').count();
    }
    let items = words.split(|word| word.text == ";" && word.depth == 0);
    items.filter(|item| !item.is_empty()).map(Vec::from).collect()
}
