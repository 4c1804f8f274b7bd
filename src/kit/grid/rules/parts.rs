//! Takes the parts of a rule, for a model or for a rulebook.

use std::hash::Hash;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::base::language::Language;
use crate::kit::deduction::{self, Domain, Insight, Part, Relation, Rulebook};
use crate::kit::grid::{Board, Layer, Place};
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Constraint, Int, Model};

pub(crate) struct Parts<'s, 'a> {
    pub(crate) board: &'a Board,
    /// No number of the answer is greater.
    pub(crate) greatest: u32,
    /// The variable that the index 0 stands for.
    first: usize,
    sink: Sink<'s, 'a>,
    /// The parts of a rulebook that each come from one clue alone.
    pub(crate) credits: Vec<(Place, Part)>,
}

enum Sink<'s, 'a> {
    Model(&'s mut Model, &'s [Int]),
    Book(&'s mut Rulebook<'a>),
}

/// What a hint says of a part.
pub(crate) struct Wording {
    /// A clause, without a capital or a full stop.
    sentence: String,
    place: Option<String>,
    weight: Option<u32>,
    is_routine: bool,
    is_about_shapes: bool,
}

impl Wording {
    pub(crate) fn new(sentence: String) -> Self {
        Self { sentence, place: None, weight: None, is_routine: false, is_about_shapes: false }
    }

    /// Where to look for it: `row 3`.
    pub(crate) fn at(self, place: String) -> Self {
        Self { place: Some(place), ..self }
    }

    /// How much it takes to keep in mind, where that a row needs a 5 weighs 10.
    pub(crate) fn weighing(self, weight: u32) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// Once such a count is full, a player crosses out the rest without calling it a step.
    pub(crate) fn routine(self) -> Self {
        Self { is_routine: true, ..self }
    }

    /// Its known values form walls or pieces, which a player sees whole and not cell by cell.
    pub(crate) fn about_shapes(self) -> Self {
        Self { is_about_shapes: true, ..self }
    }

    fn add<'b, 'a: 'b>(self, add: impl FnOnce(String) -> &'b mut deduction::Rule<'a>) {
        let rule = add(self.sentence);
        self.place.into_iter().for_each(|place| _ = rule.at(&place));
        self.weight.into_iter().for_each(|weight| _ = rule.weighing(weight));
        if self.is_routine {
            rule.routine();
        }
        if self.is_about_shapes {
            rule.about_shapes();
        }
    }
}

impl<'s, 'a> Parts<'s, 'a> {
    pub(crate) fn of_model(board: &'a Board, model: &'s mut Model, answer: &'s [Int]) -> Self {
        Self {
            board,
            greatest: u32::MAX,
            first: 0,
            sink: Sink::Model(model, answer),
            credits: Vec::new(),
        }
    }

    pub(crate) fn of_book(board: &'a Board, book: &'s mut Rulebook<'a>, greatest: u32) -> Self {
        Self { board, greatest, first: 0, sink: Sink::Book(book), credits: Vec::new() }
    }

    /// From now on, indices count from the start of this layer, and not of the whole answer.
    pub(crate) fn on(&mut self, layer: &Layer) -> &'a Board {
        self.first = self.board.layer(layer).1.start;
        self.board
    }

    /// The number of `indices` with `value` is in `range`. Only a hint or a heading calls for the `wording`.
    pub(crate) fn count(
        &mut self,
        indices: impl IntoIterator<Item = usize>,
        value: u32,
        range: RangeInclusive<usize>,
        wording: impl FnOnce(Language) -> Wording,
    ) {
        let is_any = value == super::SOME;
        let choices = indices.into_iter().map(|it| (it, if is_any { 0 } else { value }));
        let choices = choices.collect_vec();
        // To count every value but 0 is to count the zeros.
        let range = match choices.len() {
            all if is_any && *range.start() <= all => {
                all.saturating_sub(*range.end())..=all - range.start()
            }
            _ => range,
        };
        self.count_each(choices, range, wording);
    }

    /// The same, where each index has a value of its own.
    pub(crate) fn count_each(
        &mut self,
        choices: Vec<(usize, u32)>,
        range: RangeInclusive<usize>,
        wording: impl FnOnce(Language) -> Wording,
    ) {
        let first = self.first;
        let choices = choices.into_iter().map(|(index, value)| (first + index, value));
        match &mut self.sink {
            Sink::Book(book) => {
                wording(book.language).add(|it| book.count_each(it, choices, range))
            }
            Sink::Model(model, answer) => {
                model.heading(|| wording(Language::English).sentence);
                model.require(super::frozen::count(
                    choices.map(|(at, value)| answer[at].is(value.into())).collect(),
                    range,
                ));
            }
        }
    }

    /// Where the first of two indices is 1, so is the second. A player notes that without calling it a step.
    pub(crate) fn take_for_granted(
        &mut self,
        indices: [usize; 2],
        wording: impl FnOnce(Language) -> Wording,
    ) {
        let [premise, conclusion] = indices.map(|index| self.first + index);
        // Another part must state it too, so a model needs nothing.
        if let Sink::Book(book) = &mut self.sink {
            wording(book.language).add(|it| book.imply(it, premise, conclusion));
        }
    }

    /// Any part. `state` gets a model, and the model's variable for each of `indices`, which are all different.
    pub(crate) fn state(
        &mut self,
        indices: impl IntoIterator<Item = usize>,
        state: impl Fn(&mut Model, &[Int]) + 'a,
        wording: impl FnOnce(Language) -> Wording,
    ) {
        let first = self.first;
        let variables = indices.into_iter().map(|index| first + index);
        match &mut self.sink {
            Sink::Book(book) => wording(book.language).add(|it| book.state(it, variables, state)),
            Sink::Model(model, answer) => {
                model.heading(|| wording(Language::English).sentence);
                state(model, &variables.map(|at| answer[at]).collect_vec());
            }
        }
    }

    /// What stands for a value in the statement and the filter of a part.
    pub(crate) fn code(&self, index: usize, value: u32) -> u32 {
        let Sink::Book(book) = &self.sink else { return value };
        book.code(self.first + index, value)
    }

    /// What a practised player sees in the part that was added last.
    pub(crate) fn seen_as(&mut self, insight: impl FnOnce(Language) -> Insight<'a>) {
        if let Sink::Book(book) = &mut self.sink {
            book.see_last_as(insight(book.language));
        }
    }

    /// A part whose statement depends only on some arguments, which makes hints and generation quicker.
    pub(crate) fn relate<A: Hash + 'a>(
        &mut self,
        indices: impl IntoIterator<Item = usize>,
        arguments: A,
        state: Relation<A>,
        wording: impl FnOnce(Language) -> Wording,
    ) {
        let first = self.first;
        let Sink::Book(book) = &mut self.sink else {
            return self.state(indices, move |model, own| state(&arguments, model, own), wording);
        };
        let variables = indices.into_iter().map(|index| first + index);
        wording(book.language).add(|it| book.relate(it, variables, (arguments, state)));
    }

    /// Says that the last part would not be there without the clue in a place, so that a generator can
    /// take that clue away.
    pub(crate) fn credit(&mut self, place: Place) {
        if let Sink::Book(book) = &self.sink {
            self.credits.push((place, book.last_rule()));
        }
    }

    /// The values that a player even thinks of at an index. The parts must rule out the others too.
    pub(crate) fn think_only_of(&mut self, index: usize, values: Domain) {
        if let Sink::Book(book) = &mut self.sink {
            book.restrict(self.first + index, values);
        }
    }

    /// See [`Rulebook::filter_last`].
    pub(crate) fn filter_last(&mut self, filter: impl Fn(&mut [Domain]) -> bool + 'a) {
        if let Sink::Book(book) = &mut self.sink {
            book.filter_last(filter);
        }
    }

    /// No number repeats among `indices`, which `place` names.
    pub(crate) fn all_different(
        &mut self,
        indices: &[usize],
        place: impl FnOnce(Language) -> String,
    ) {
        let variables = indices.iter().map(|index| self.first + index).collect_vec();
        match &mut self.sink {
            Sink::Book(book) => book.all_different(&place(book.language), &variables),
            Sink::Model(model, answer) => {
                model.heading(|| format!("{} repeats no number", place(Language::English)));
                model.require(Constraint::all_different(super::pick(answer, &variables)));
            }
        }
    }

    /// A value that a player takes for granted, because of the clue in a place.
    pub(crate) fn fix(&mut self, index: usize, value: u32, clue: Place) {
        match &mut self.sink {
            Sink::Book(book) => {
                self.credits.push((clue, Part::Given(book.givens.len())));
                book.givens.push(Fact::is(self.first + index, value));
            }
            Sink::Model(model, answer) => {
                model.require(answer[self.first + index].is(value.into()))
            }
        }
    }
}
