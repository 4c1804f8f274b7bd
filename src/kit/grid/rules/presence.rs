//! Things that must be there.

use crate::kit::grid::prelude::*;

/// Each cell that has a clue is such a thing.
pub(crate) struct CluesAre(pub(crate) Thing);

impl Rule for CluesAre {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Clues stand only in {things}.", things = language.text(self.0.plural))
    }

    fn parts(&self, parts: &mut Parts) {
        parts
            .on(self.0.layer)
            .marked_cells()
            .for_each(|(cell, _)| parts.fix(cell, self.0.value, Place::Cell(cell)));
    }

    fn domains(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        let first = board.layer(self.0.layer).1.start;
        board.marked_cells().map(|(cell, _)| (first + cell, vec![self.0.value])).collect()
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(self.0.layer), filled.board, filled.language);
        let Some((cell, mark)) =
            board.marked_cells().find(|it| !filled.may_have(it.0, self.0.value))
        else {
            return Ok(());
        };
        let (place, things) = (board.clue_at(mark, cell, language), language.text(self.0.plural));
        filled.fails_clue(
            Place::Cell(cell),
            tr!(language, "{place} is covered, but clues stand only in {things}", place, things),
            [],
        )
    }
}

/// The answer has at least one such thing. Only a nearly empty grid could do without.
pub(crate) struct NotEmpty(pub(crate) Thing);

impl Rule for NotEmpty {
    fn sentence(&self, _: Language) -> String {
        String::new()
    }

    fn parts(&self, parts: &mut Parts) {
        let count = parts.on(self.0.layer).layer(self.0.layer).1.len();
        parts.count(0..count, self.0.value, 1..=usize::MAX, |language| {
            let one = language.counted(1, self.0.noun);
            Wording::new(tr!(language, "an answer has at least {count}", count = one))
        });
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, language) = (filled.on(self.0.layer), filled.language);
        if (0..filled.site.count(filled.board.size))
            .any(|index| filled.may_have(index, self.0.value))
        {
            return Ok(());
        }
        filled.fails(
            tr!(language, "there are no {things}", things = language.text(self.0.plural)),
            [],
        )
    }
}
