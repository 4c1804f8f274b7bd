//! Rows and columns that two kinds of thing share evenly.

use crate::kit::grid::prelude::*;

/// Each row and column has as many of the one thing as of the other, as nearly as its length allows.
pub(crate) struct Balanced(pub(crate) [Thing; 2]);

impl Rule for Balanced {
    fn sentence(&self, language: Language) -> String {
        let [things, others] = self.0.map(|thing| language.text(thing.plural));
        tr!(
            language,
            "Each row and column has as many {things} as {others}, give or take one if its length is odd.",
            things,
            others
        )
    }

    fn sentence_for(&self, board: &Board, language: Language) -> String {
        if !board.size.has_even_sides() {
            return self.sentence(language);
        }
        let [things, others] = self.0.map(|thing| language.text(thing.plural));
        tr!(language, "Each row and column has as many {things} as {others}.", things, others)
    }

    fn parts(&self, parts: &mut Parts) {
        for (side, index, line) in parts.on(self.0[0].layer).size.lines() {
            let most = line.len().div_ceil(2);
            for thing in self.0 {
                parts.count(line.iter().copied(), thing.value, 0..=most, |language| {
                    let (place, count) =
                        (line_name(side, index, language), language.counted(most, thing.noun));
                    let sentence = tr!(language, "{place} can have only {count}", place, count);
                    Wording::new(sentence).at(place)
                });
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, language) = (filled.on(self.0[0].layer), filled.language);
        for ((side, index, mut line), thing) in filled.board.size.lines().cartesian_product(self.0)
        {
            let most = line.len().div_ceil(2);
            line.retain(|&cell| filled.has(cell, thing.value));
            if line.len() > most {
                let (place, count) =
                    (line_name(side, index, language), language.counted(line.len(), thing.noun));
                let sentence = tr!(
                    language,
                    "{place} has {count}, but can have only {most}",
                    place,
                    count,
                    most
                );
                return filled.fails(sentence, line);
            }
        }
        Ok(())
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        let [things, others] = self.0.map(|thing| thing.plural);
        (!board.size.has_even_sides()).then(|| {
            format!("this grid is {}, so its {things} and {others} may differ by one in a line of odd length", board.size)
        })
    }
}
