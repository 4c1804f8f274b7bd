//! A puzzle as a person knows it: small rules, each with a plain sentence.

use std::hash::{DefaultHasher, Hash};
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::domain::{Domain, MOST_VALUE, only, values};
use super::insight::Insight;
use crate::base::language::{Language, tr};
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Int, Model, Sum};

/// The weight of a rule that a person takes in at a glance, such as that a row needs a 5.
pub(super) const USUAL_WEIGHT: u32 = 10;
const MOST_LOCAL_VARIABLES: usize = 36;

/// Together its rules must have just the puzzle's solutions. A variable that no rule names is left alone.
pub(crate) struct Rulebook<'a> {
    pub(crate) language: Language,
    /// What the puzzle itself says of its variables.
    pub(crate) givens: Vec<Fact>,
    /// The value that a player need not write, such as that of an empty cell.
    pub(crate) blank: Option<u32>,
    /// Whether a SAT solver can be expected to finish on these rules.
    pub(crate) is_searchable: bool,
    /// The weight of seeing that a variable has one value left.
    pub(crate) last_value_weight: u32,
    pub(super) vocabulary: &'a dyn Vocabulary,
    pub(super) domains: Vec<Domain>,
    /// For each variable, its values if they have [codes](super::codes), and else none.
    pub(super) coded_values: Vec<Vec<u32>>,
    pub(super) rules: Vec<Rule<'a>>,
}

/// A rule or a given of a rulebook, by its index.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Rule(usize),
    Given(usize),
}

/// What a sentence says of some variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Claim {
    Is(u32),
    IsOneOf(Vec<u32>),
    IsNoneOf(Vec<u32>),
}

/// How a family speaks of its variables and their values.
pub(crate) trait Vocabulary {
    /// Where a variable is: `r1c2`.
    fn place(&self, variable: usize, language: Language) -> String;

    fn value(&self, value: u32) -> String {
        value.to_string()
    }

    /// The clause that a place has only one value left.
    fn last_value(&self, place: String, language: Language) -> String {
        tr!(language, "every other number is ruled out of {place}", place)
    }

    /// A clause, without a capital or a full stop: `r1c2 and r1c3 cannot be 4`.
    fn claim(&self, variables: &[usize], claim: &Claim, language: Language) -> String {
        let places = variables.iter().map(|&variable| self.place(variable, language));
        claim.of_numbers(&places.collect_vec(), |value| self.value(value), language)
    }
}

impl Claim {
    pub(crate) fn of_numbers(
        &self,
        places: &[String],
        name: impl Fn(u32) -> String,
        language: Language,
    ) -> String {
        let (cells, is_one) = (language.all_of(places), places.len() == 1);
        let run = |run: &[u32]| match *run {
            [first, _, .., last] => vec![format!("{}–{}", name(first), name(last))],
            _ => run.iter().map(|&value| name(value)).collect(),
        };
        let one_of = |all: &[u32]| language.one_of(all.chunk_by(|a, b| a + 1 == *b).flat_map(run));
        match self {
            Self::Is(it) if is_one => tr!(language, "{cells} is {value}", cells, value = name(*it)),
            Self::Is(it) => tr!(language, "{cells} are {value}", cells, value = name(*it)),
            Self::IsOneOf(all) => {
                tr!(language, "{cells} can only be {values}", cells, values = one_of(all))
            }
            Self::IsNoneOf(all) => {
                tr!(language, "{cells} cannot be {values}", cells, values = one_of(all))
            }
        }
    }
}

pub(crate) struct Rule<'a> {
    /// A clause, without a capital or a full stop.
    pub(super) sentence: String,
    /// Where to look for it: `row 3`. A rule on the whole grid has no place.
    pub(super) place: Option<String>,
    /// All different.
    pub(super) variables: Vec<usize>,
    pub(super) demand: Demand<'a>,
    /// How much it takes to keep in mind, against [`USUAL_WEIGHT`].
    pub(super) weight: u32,
    pub(super) is_routine: bool,
    pub(super) is_implication: bool,
    pub(super) is_about_shapes: bool,
    pub(super) insight: Insight<'a>,
    pub(super) nickname: Option<String>,
    /// Rules that hash alike say the same of their variables.
    pub(super) likeness: Option<DefaultHasher>,
    pub(super) filter: Option<OwnFilter<'a>>,
}

/// Narrows the domains of a rule's variables, and returns false if the rule cannot hold.
type OwnFilter<'a> = Box<dyn Fn(&mut [Domain]) -> bool + 'a>;

/// States a rule from some arguments alone.
pub(crate) type Relation<A> = fn(&A, &mut Model, &[Int]);

type Statement<'a> = Box<dyn Fn(&mut Model, &[Int]) + 'a>;

pub(super) enum Demand<'a> {
    /// So many of the variables have the value that is listed for them.
    Count { values: Vec<u32>, range: RangeInclusive<usize> },
    /// States any constraints on the variables, with helpers of its own.
    Stated(Statement<'a>),
}

impl<'a> Rulebook<'a> {
    /// `values` has those of each answer variable, ascending. There are at most 64, and any above [`MOST_VALUE`] get codes.
    pub(crate) fn new(
        vocabulary: &'a dyn Vocabulary,
        values: impl IntoIterator<Item = impl IntoIterator<Item = u32>>,
        language: Language,
    ) -> Self {
        let (mut domains, mut coded_values, mut own) = (Vec::new(), Vec::new(), Vec::new());
        for all in values {
            own.clear();
            own.extend(all);
            let is_coded = own.last().is_some_and(|&last| last > MOST_VALUE);
            let bit = |(rank, &value)| only(if is_coded { rank } else { value });
            domains.push((0..).zip(&own).map(bit).sum());
            coded_values.push(if is_coded { own.clone() } else { Vec::new() });
        }
        let (givens, rules) = Default::default();
        Self {
            language,
            givens,
            blank: None,
            is_searchable: true,
            last_value_weight: USUAL_WEIGHT,
            vocabulary,
            domains,
            coded_values,
            rules,
        }
    }

    /// Takes it for granted that a variable has one of these values.
    pub(crate) fn restrict(&mut self, variable: usize, values: Domain) {
        self.domains[variable] &= values;
    }

    pub(crate) fn place(&self, variable: usize) -> String {
        self.vocabulary.place(variable, self.language)
    }

    /// The clause that a variable has a value.
    pub(crate) fn claim(&self, variable: usize, value: u32) -> String {
        self.vocabulary.claim(&[variable], &Claim::Is(value), self.language)
    }

    /// Adds the rule that the number of `variables` with `value` is in `range`.
    pub(crate) fn count(
        &mut self,
        sentence: String,
        variables: impl IntoIterator<Item = usize>,
        value: u32,
        range: RangeInclusive<usize>,
    ) -> &mut Rule<'a> {
        self.count_each(sentence, variables.into_iter().map(|variable| (variable, value)), range)
    }

    /// The same, where each variable has a value of its own.
    pub(crate) fn count_each(
        &mut self,
        sentence: String,
        choices: impl IntoIterator<Item = (usize, u32)>,
        range: RangeInclusive<usize>,
    ) -> &mut Rule<'a> {
        let coded = |(variable, value)| (variable, self.code(variable, value));
        let (variables, values) = choices.into_iter().map(coded).unzip();
        self.add(sentence, variables, Demand::Count { values, range })
    }

    /// Adds the routine rule that if one variable of 0 or 1 is 1, so is another, which then counts as placed.
    pub(crate) fn imply(
        &mut self,
        sentence: String,
        premise: usize,
        conclusion: usize,
    ) -> &mut Rule<'a> {
        let rule = self.count_each(sentence, [(premise, 1), (conclusion, 0)], 0..=1).routine();
        rule.is_implication = true;
        rule
    }

    /// Adds any rule. `state` gets a model, and the model's variable for each of `variables`.
    pub(crate) fn state(
        &mut self,
        sentence: String,
        variables: impl IntoIterator<Item = usize>,
        state: impl Fn(&mut Model, &[Int]) + 'a,
    ) -> &mut Rule<'a> {
        self.add(sentence, variables.into_iter().collect(), Demand::Stated(Box::new(state)))
    }

    /// The same, for a statement that depends only on its `arguments`. Equal ones are then compiled once.
    pub(crate) fn relate<A: Hash + 'a>(
        &mut self,
        sentence: String,
        variables: impl IntoIterator<Item = usize>,
        (arguments, state): (A, Relation<A>),
    ) -> &mut Rule<'a> {
        let mut likeness = DefaultHasher::new();
        (state, &arguments).hash(&mut likeness);
        let rule = self.state(sentence, variables, move |model, own| state(&arguments, model, own));
        rule.likeness = Some(likeness);
        rule
    }

    pub(crate) fn last_rule(&self) -> Part {
        Part::Rule(self.rules.len() - 1)
    }

    /// Gives the last rule a filter that is quicker than propagating its statement. It may remove only what
    /// the statement rules out. Together, the filters must refuse every whole assignment that is no solution.
    pub(crate) fn filter_last(&mut self, filter: impl Fn(&mut [Domain]) -> bool + 'a) {
        self.rules.last_mut().expect("a rule was added").filter = Some(Box::new(filter));
    }

    /// Adds that no value repeats among `cells`, which `place` names, and that each is there if it must be.
    /// A rule for each value lets a step name just the values that it needs.
    pub(crate) fn all_different(&mut self, place: &str, cells: &[usize]) {
        self.all_different_weighing(place, cells, USUAL_WEIGHT);
    }

    /// The same, where seeing that a value is needed has that `weight`.
    pub(crate) fn all_different_weighing(&mut self, place: &str, cells: &[usize], weight: u32) {
        let (language, all) =
            (self.language, cells.iter().fold(0, |all, &at| all | self.domains[at]));
        for number in values(all) {
            let (value, cells) = (self.vocabulary.value(number), || cells.iter().copied());
            let once = tr!(language, "{place} can have only one {value}", place, value);
            self.count(once, cells(), number, 0..=1).at(place).routine().seen_as(Insight::Once);
            if cells().len() == all.count_ones() as usize {
                let needed = tr!(language, "{place} needs its {value}", place, value);
                let rule = self.count(needed, cells(), number, 1..=usize::MAX);
                rule.at(place).weighing(weight).seen_as(Insight::Needed);
            }
        }
    }

    fn add(
        &mut self,
        sentence: String,
        variables: Vec<usize>,
        demand: Demand<'a>,
    ) -> &mut Rule<'a> {
        self.rules.push_mut(Rule {
            sentence,
            place: None,
            variables,
            demand,
            weight: USUAL_WEIGHT,
            is_routine: false,
            is_implication: false,
            is_about_shapes: false,
            insight: Insight::None,
            nickname: None,
            likeness: None,
            filter: None,
        })
    }

    /// The variables that no rule names.
    pub(crate) fn unnamed_variables(&self) -> Vec<usize> {
        let mut is_named = vec![false; self.domains.len()];
        self.rules.iter().flat_map(|rule| &rule.variables).for_each(|&it| is_named[it] = true);
        is_named.into_iter().positions(|it| !it).collect()
    }

    /// States one part in a model whose answer has this book's variables.
    pub(crate) fn require(&self, part: Part, model: &mut Model) {
        match part {
            Part::Given(given) => {
                model.require(self.coded_fact(self.givens[given]).condition(&model.answer))
            }
            Part::Rule(rule) => {
                let own =
                    self.rules[rule].variables.iter().map(|&it| model.answer[it]).collect_vec();
                self.rules[rule].require(model, &own);
            }
        }
    }

    /// A model of these variables alone, as its first ones, and of none of the rules.
    pub(super) fn model_of(&self, variables: &[usize]) -> (Model, Vec<Int>) {
        let mut model = Model::new();
        let declare =
            |&variable: &usize| model.variable_among(values(self.domains[variable]).map(i64::from));
        let declared = variables.iter().map(declare).collect();
        (model, declared)
    }

    /// The variables that some of `rules` name, ascending.
    pub(super) fn variables_of(&self, rules: &[usize]) -> Vec<usize> {
        let all = rules.iter().flat_map(|&rule| &self.rules[rule].variables);
        all.copied().sorted_unstable().dedup().collect()
    }

    pub(super) fn weight_of(&self, rules: &[usize]) -> u32 {
        rules.iter().map(|&rule| self.rules[rule].weight).sum()
    }

    /// Every rule and given in one model, whose answer is the variables that the rules name.
    #[cfg(test)]
    pub(crate) fn whole_model(&self) -> (Model, Vec<usize>) {
        let (model, all) = self.model_of(&(0..self.domains.len()).collect_vec());
        let mut model = model.with_answer(all.clone());
        let parts =
            (0..self.rules.len()).map(Part::Rule).chain((0..self.givens.len()).map(Part::Given));
        parts.for_each(|part| self.require(part, &mut model));
        let named = self.variables_of(&(0..self.rules.len()).collect_vec());
        (model.with_answer(named.iter().map(|&at| all[at]).collect()), named)
    }
}

impl Rule<'_> {
    pub(crate) fn at(&mut self, place: &str) -> &mut Self {
        self.place = Some(place.into());
        self
    }

    pub(crate) fn weighing(&mut self, weight: u32) -> &mut Self {
        self.weight = weight;
        self
    }

    /// Once such a count is full, a player crosses out the rest without calling it a step.
    pub(crate) fn routine(&mut self) -> &mut Self {
        self.is_routine = true;
        self
    }

    /// Its known values form walls or pieces, which a player sees whole and not cell by cell.
    pub(crate) fn about_shapes(&mut self) -> &mut Self {
        self.is_about_shapes = true;
        self
    }

    /// Any other rule is slow to follow, so it waits until these have had their rounds.
    pub(super) fn is_local(&self) -> bool {
        self.variables.len() <= MOST_LOCAL_VARIABLES
    }

    /// `variables` are those of the model that stand for this rule's.
    pub(super) fn require(&self, model: &mut Model, variables: &[Int]) {
        match &self.demand {
            Demand::Count { values, range } => {
                let held = variables.iter().zip(values).map(|(each, &value)| each.is(value.into()));
                model.require(Sum::of(held).within(*range.start() as i128..=*range.end() as i128));
            }
            Demand::Stated(state) => state(model, variables),
        }
    }
}
