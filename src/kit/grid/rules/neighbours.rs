//! Things that may not lie next to each other, or next to a border.

use super::frozen;
use crate::kit::grid::prelude::*;

/// For a layer whose values are 0 and 1.
pub(crate) struct NoTwoTouch {
    thing: Thing,
    at_corners: bool,
}

impl NoTwoTouch {
    pub(crate) const fn by_sides(thing: Thing) -> Self {
        Self { thing, at_corners: false }
    }

    pub(crate) const fn at_all(thing: Thing) -> Self {
        Self { thing, at_corners: true }
    }
}

impl Rule for NoTwoTouch {
    fn sentence(&self, language: Language) -> String {
        let things = language.text(self.thing.plural);
        match self.at_corners {
            true => tr!(language, "No two {things} touch, not even at a corner.", things),
            false => tr!(language, "No two {things} share a side.", things),
        }
    }

    fn parts(&self, parts: &mut Parts) {
        let (Thing { layer, value, plural, .. }, size) = (self.thing, parts.board.size);
        parts.on(layer);
        if self.at_corners && size.rows.min(size.columns) > 1 {
            return size.squares().for_each(|block| {
                parts.count(block, value, 0..=1, |language| {
                    let sentence =
                        tr!(language, "{things} never touch", things = language.text(plural));
                    Wording::new(sentence).weighing(2).routine()
                })
            });
        }
        // One part for all of a cell's neighbours, so that they are settled in one step.
        for cell in size.cells() {
            parts.relate(
                [cell].into_iter().chain(size.neighbours(cell)),
                value,
                |&value, model, own| {
                    let is_free = |cell: &Int| cell.is(1 - i64::from(value));
                    model.require(is_free(&own[0]) | Constraint::all(own[1..].iter().map(is_free)));
                },
                |language| {
                    let sentence = tr!(
                        language,
                        "{things} never share a side",
                        things = language.text(plural)
                    );
                    Wording::new(sentence).at(size.name(cell)).weighing(4)
                },
            );
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let cells = &answer[board.layer(self.thing.layer).1];
        frozen::no_two_touch(board.size, model, cells, self.thing.value.into(), self.at_corners);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size, language) =
            (filled.on(self.thing.layer), filled.board.size, filled.language);
        let crosswise =
            size.squares().filter(|_| self.at_corners).flat_map(|[a, b, c, d]| [(a, d), (b, c)]);
        let mut pairs = size.edges().chain(crosswise).map(<[usize; 2]>::from);
        let Some(pair) = pairs.find(|pair| pair.iter().all(|&it| filled.has(it, self.thing.value)))
        else {
            return Ok(());
        };
        let ([first, second], things) =
            (pair.map(|cell| size.name(cell)), language.text(self.thing.plural));
        filled.fails(
            tr!(language, "the {things} at {first} and {second} touch", things, first, second),
            pair,
        )
    }
}

/// No block of two by two cells has the thing in all four.
pub(crate) struct NoBlock(pub(crate) Thing);

impl Rule for NoBlock {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The {things} never fill a block of two by two cells.",
            things = language.text(self.0.plural)
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.on(self.0.layer).size;
        for block in size.squares() {
            parts.count(block, self.0.value, 0..=3, |language| {
                let place =
                    tr!(language, "the two by two block at {cell}", cell = size.name(block[0]));
                let things = language.text(self.0.plural);
                Wording::new(tr!(language, "{things} cannot fill {place}", things, place))
                    .at(place)
                    .weighing(3)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size, language) =
            (filled.on(self.0.layer), filled.board.size, filled.language);
        let Some(block) =
            size.squares().find(|all| all.iter().all(|&it| filled.has(it, self.0.value)))
        else {
            return Ok(());
        };
        let ([first, last], things) =
            ([block[0], block[3]].map(|it| size.name(it)), language.text(self.0.plural));
        filled.fails(
            tr!(language, "{things} fill the block from {first} to {last}", things, first, last),
            block,
        )
    }
}

/// No straight run of the things crosses two borders between regions.
pub(crate) struct NoRunThrough(pub(crate) Thing);

impl Rule for NoRunThrough {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "No straight run of {things} crosses two borders.",
            things = language.text(self.0.plural)
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(self.0.layer);
        for (.., line) in board.size.lines() {
            let crossings = (1..line.len())
                .filter(|&at| board.regions[line[at - 1]] != board.regions[line[at]]);
            for run in crossings.tuple_windows().map(|(first, second)| &line[first - 1..=second]) {
                parts.count(run.iter().copied(), self.0.value, 0..=run.len() - 1, |language| {
                    let (place, things) =
                        (board.run_name(run, language), language.text(self.0.plural));
                    let sentence = tr!(
                        language,
                        "{place} crosses two borders, so it cannot have only {things}",
                        place,
                        things
                    );
                    Wording::new(sentence).at(place).weighing(5)
                });
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(self.0.layer), filled.board, filled.language);
        for (.., line) in board.size.lines() {
            let regions =
                |run: &[usize]| run.iter().map(|&cell| board.regions[cell]).dedup().count();
            if let Some(run) =
                line.split(|&cell| !filled.has(cell, self.0.value)).find(|run| regions(run) > 2)
            {
                let (place, things) = (board.run_name(run, language), language.text(self.0.plural));
                let sentence = tr!(
                    language,
                    "{place} has only {things}, and crosses two borders",
                    place,
                    things
                );
                return filled.fails(sentence, run.iter().copied());
            }
        }
        Ok(())
    }
}
