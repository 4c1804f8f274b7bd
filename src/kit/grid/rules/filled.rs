//! An answer that is filled in, wholly or in part, and the checks that several rules make on one.

use std::ops::RangeInclusive;

use crate::base::language::{Language, tr};
use crate::kit::family::Violation;
use crate::kit::grid::{Board, Content, Layer, Place, Site, Thing};
use crate::kit::scene::Spot;

/// The value of a variable that is not filled in yet.
pub(crate) const OPEN: u32 = u32::MAX;

/// That of one which is only known not to be 0, as a bridge that may yet be doubled. A thing that has it is any
/// value but 0.
pub(crate) const SOME: u32 = OPEN - 1;

pub(crate) type Checked = Result<(), Violation>;

/// Its indices are those of one layer, which is the first unless [`Self::on`] names another.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a> {
    pub(crate) board: &'a Board,
    pub(crate) language: Language,
    pub(crate) site: Site,
    first: usize,
    /// For each variable of every layer, one of its values, [`OPEN`] or [`SOME`].
    values: &'a [u32],
}

impl Board {
    pub(crate) fn filled<'a>(&'a self, values: &'a [u32]) -> Filled<'a> {
        let site = self.genre.layers[0].site;
        Filled { board: self, language: Language::English, site, first: 0, values }
    }

    pub(crate) fn completed(&self, values: &[u32]) -> Option<Vec<u32>> {
        self.genre.rules.iter().find_map(|rule| rule.completed(self, values))
    }

    /// Finds a given or a rule that is broken however the open variables are filled.
    pub(crate) fn check_so_far(&self, values: &[u32], language: Language) -> Checked {
        let completed = self.completed(values);
        let values = completed.as_deref().unwrap_or(values);
        let filled = Filled { language, ..self.filled(values) };
        if let Some((variable, _)) =
            self.givens().find(|&(at, given)| values[at] < SOME && values[at] != given)
        {
            let sentence =
                tr!(language, "{entry} is given", entry = self.clue_name(Place::Given(variable)));
            return filled.fails_clue(Place::Given(variable), sentence, []);
        }
        self.genre.rules.iter().try_for_each(|rule| rule.check(filled))
    }
}

impl Filled<'_> {
    pub(crate) fn on(self, layer: &Layer) -> Self {
        let (layer, variables) = self.board.layer(layer);
        Self { site: layer.site, first: variables.start, ..self }
    }

    pub(crate) fn get(self, index: usize) -> Option<u32> {
        Some(self.values[self.first + index]).filter(|&value| value < SOME)
    }

    /// The same, but a given counts before the backtracker has come to it.
    pub(crate) fn get_or_given(self, index: usize) -> Option<u32> {
        self.get(index).or_else(|| self.board.number(Place::Given(self.first + index)))
    }

    /// The values at `indices`, if none is open.
    pub(crate) fn all(self, indices: &[usize]) -> Option<Vec<u32>> {
        indices.iter().map(|&index| self.get(index)).collect()
    }

    pub(crate) fn has(self, index: usize, value: u32) -> bool {
        if value == SOME { self.is_on(index) } else { self.get(index) == Some(value) }
    }

    pub(crate) fn may_have(self, index: usize, value: u32) -> bool {
        self.get(index).map_or(value > 0 || !self.is_on(index), |_| self.has(index, value))
    }

    pub(crate) fn is_on(self, index: usize) -> bool {
        ![0, OPEN].contains(&self.values[self.first + index])
    }

    pub(crate) fn is_off(self, index: usize) -> bool {
        self.has(index, 0)
    }

    /// The least and the most that the values at `indices` can add up to.
    pub(crate) fn total(self, indices: impl IntoIterator<Item = usize>) -> RangeInclusive<u32> {
        let (mut least, mut most) = (0, 0);
        for index in indices {
            let values =
                self.get(index).map_or_else(|| self.board.values(self.first + index), |it| it..=it);
            (least, most) =
                (least + values.start().max(&self.is_on(index).into()), most + values.end());
        }
        least..=most
    }

    /// A violation at these `indices`.
    pub(crate) fn fails(
        self,
        sentence: String,
        indices: impl IntoIterator<Item = usize>,
    ) -> Checked {
        self.fails_at(sentence, indices.into_iter().map(|index| self.site.spot(index)))
    }

    pub(crate) fn fails_at(
        self,
        sentence: String,
        spots: impl IntoIterator<Item = Spot>,
    ) -> Checked {
        Err(Violation::at(sentence, spots.into_iter().collect(), None))
    }

    /// A violation of a clue, where it stands and at these `indices`.
    pub(crate) fn fails_clue(
        self,
        place: Place,
        sentence: String,
        indices: impl IntoIterator<Item = usize>,
    ) -> Checked {
        self.fails(sentence, indices).map_err(|violation| self.of_clue(place, violation))
    }

    pub(crate) fn of_clue(self, place: Place, mut violation: Violation) -> Violation {
        let own = self.board.clue_spot(place);
        violation.spots.extend(Some(own).filter(|own| !violation.spots.contains(own)));
        Violation { clue: Some(self.board.clue_id(place)), ..violation }
    }

    /// Checks that `indices` can hold `wanted` of a `thing`, which `owner` needs.
    pub(crate) fn count(
        self,
        indices: &[usize],
        wanted: u32,
        thing: Thing,
        owner: impl Fn() -> String,
    ) -> Checked {
        let found = |is_it: fn(Self, usize, u32) -> bool| {
            indices.iter().filter(|&&index| is_it(self, index, thing.value)).count() as u32
        };
        let (least, most) = match thing.layer.content {
            // A double bridge counts twice.
            Content::Bridges => self.total(indices.iter().copied()).into_inner(),
            _ => (found(Self::has), found(Self::may_have)),
        };
        if (least..=most).contains(&wanted) {
            return Ok(());
        }
        let sentence = self.miscount(owner(), least..=most, wanted, thing.noun);
        self.fails(sentence, indices.iter().copied())
    }

    /// The sentence that a `place` needs `wanted` of something, and can only have a number in `range`.
    pub(crate) fn miscount(
        self,
        place: String,
        range: RangeInclusive<u32>,
        wanted: u32,
        noun: &str,
    ) -> String {
        let (language, (least, most)) = (self.language, range.into_inner());
        let found = language.counted(wanted.clamp(least, most), noun);
        match least < most && most < wanted {
            true => tr!(
                language,
                "{place} has room for only {found}, but needs {wanted}",
                place,
                found,
                wanted
            ),
            false => tr!(language, "{place} has {found}, but needs {wanted}", place, found, wanted),
        }
    }

    /// Checks that no number repeats among some cells, which `owner` names. `number` gives that of a cell.
    pub(crate) fn distinct(
        self,
        cells: &[usize],
        number: impl Fn(usize) -> Option<u32>,
        owner: impl Fn() -> String,
    ) -> Checked {
        // Most numbers are below 128, and those of one line then have a bit each.
        let mut seen = 0u128;
        for (at, &cell) in cells.iter().enumerate() {
            let Some(own) = number(cell) else { continue };
            let (is_suspect, is_twin) =
                (seen >> (own % 128) & 1 == 1, |other: &&usize| number(**other) == Some(own));
            if is_suspect && let Some(&twin) = cells[..at].iter().find(is_twin) {
                let sentence =
                    tr!(self.language, "{place} has {number} twice", place = owner(), number = own);
                return self.fails(sentence, [twin, cell]);
            }
            seen |= 1 << (own % 128);
        }
        Ok(())
    }

    /// For each point, the number of the part that the edges which pass `is_joined` connect it to.
    pub(crate) fn joined_points(self, is_joined: impl Fn(usize) -> bool) -> Vec<usize> {
        let points = self.site.points(self.board.size);
        points.components(|point, way, _| points.edge(point, way).is_some_and(&is_joined))
    }
}

/// The first of `members`, and another that is in a different part.
pub(crate) fn apart(
    mut members: impl Iterator<Item = usize>,
    parts: &[usize],
) -> Option<[usize; 2]> {
    let first = members.next()?;
    members.find(|&other| parts[other] != parts[first]).map(|other| [first, other])
}
