//! How many things the whole grid has.

use crate::kit::grid::prelude::*;

/// The genre's parameter counts the things, if the puzzle has it.
pub(crate) struct Total(pub(crate) Thing);

impl Rule for Total {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(self.0.layer);
        let [total] = board.parameter[..] else { return };
        parts.count(
            board.size.cells(),
            self.0.value,
            total as usize..=total as usize,
            |language| {
                let count = language.counted(total, self.0.noun);
                Wording::new(tr!(language, "the grid has exactly {count}", count))
            },
        );
    }

    fn check(&self, filled: Filled) -> Checked {
        let [total] = filled.board.parameter[..] else { return Ok(()) };
        let (cells, name) = (filled.board.size.cells(), || tr!(filled.language, "the grid"));
        filled.on(self.0.layer).count(&cells.collect_vec(), total, self.0, name)
    }
}
