//! Things that may not stand in a long row.

use crate::kit::grid::prelude::*;

/// No straight run of the things has so many cells.
pub(crate) struct NoRunOf(pub(crate) usize, pub(crate) Thing);

impl Rule for NoRunOf {
    fn sentence(&self, language: Language) -> String {
        let (length, things) = (self.0, language.text(self.1.plural));
        tr!(language, "There are never {length} {things} in a row, across or down.", length, things)
    }

    fn parts(&self, parts: &mut Parts) {
        let (Self(length, thing), board) = (self, parts.on(self.1.layer));
        for (.., line) in board.size.lines() {
            for run in line.windows(*length) {
                parts.count(run.iter().copied(), thing.value, 0..=length - 1, |language| {
                    let (place, things) =
                        (board.run_name(run, language), language.text(thing.plural));
                    let sentence =
                        tr!(language, "{place} cannot be {length} {things}", place, length, things);
                    Wording::new(sentence).at(place).weighing(3)
                });
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(self.1.layer), filled.board, filled.language);
        for (.., line) in board.size.lines() {
            let mut runs = line.split(|&cell| !filled.has(cell, self.1.value));
            if let Some(run) = runs.find(|run| run.len() >= self.0) {
                let (place, things) = (board.run_name(run, language), language.text(self.1.plural));
                let length = run.len();
                let sentence =
                    tr!(language, "{place} has {length} {things} in a row", place, length, things);
                return filled.fails(sentence, run.iter().copied());
            }
        }
        Ok(())
    }
}
