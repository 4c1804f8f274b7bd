//! Cells that are all connected.

use super::{apart, breaches, frozen};
use crate::kit::deduction::{Insight, only};
use crate::kit::grid::prelude::*;

/// Of seeing that some cells or lines are cut off from the others.
pub(crate) const CONNECTION_WEIGHT: u32 = 7;

pub(crate) struct Connected(pub(crate) Thing);

impl Rule for Connected {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "All the {things} are connected by their sides.",
            things = language.text(self.0.plural)
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (thing, size) = (self.0, parts.on(self.0.layer).size);
        parts.relate(
            size.cells(),
            (size, thing.value),
            |&(size, value), model, cells| {
                model.require(frozen::connected(size, cells, value.into()))
            },
            |language| {
                let things = language.text(thing.plural);
                Wording::new(tr!(language, "the {things} must stay connected", things))
                    .weighing(CONNECTION_WEIGHT)
                    .about_shapes()
            },
        );
        parts.seen_as(|language| {
            Insight::Breach(Box::new(move |cells| {
                let value = only(thing.value);
                let pairs = size.edges().filter(|&(a, b)| cells[a] & cells[b] & value != 0);
                let members = size.cells().filter(|&cell| cells[cell] == value).collect_vec();
                breaches::cut_off(size.area(), pairs, &members, |cell| size.name(cell), language)
            }))
        });
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size, value) = (filled.on(self.0.layer), filled.board.size, self.0.value);
        let parts = size.components(|cell, _, next| {
            filled.may_have(cell, value) && filled.may_have(next, value)
        });
        let members = || size.cells().filter(|&cell| filled.has(cell, value));
        let Some(pair) = apart(members(), &parts) else { return Ok(()) };
        let (language, [first, second]) = (filled.language, pair.map(|cell| size.name(cell)));
        let things = language.text(self.0.plural);
        let [a, b] =
            pair.map(|one| members().filter(|&cell| parts[cell] == parts[one]).collect_vec());
        filled.fails(
            tr!(
                language,
                "the {things} at {first} and {second} are not connected",
                things,
                first,
                second
            ),
            std::cmp::min_by_key(a, b, Vec::len),
        )
    }
}
