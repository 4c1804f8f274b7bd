//! Rules that a setter defines: tables of pairs, regular expressions and automata.

use itertools::Itertools;

use super::pairs::{relate, relate_all};
use super::{Geometry, Group, Kind, Scope, USUAL, frozen, sieves};
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::quoted;
use crate::solver::model::{Automaton, Constraint, Int, Model};

/// The quoted text of a rule, and what it means.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) text: String,
    meaning: Meaning,
}

#[derive(Debug, PartialEq, Eq)]
enum Meaning {
    /// For each first value, a bit for each second value that may go with it.
    Pairs(Vec<u32>),
    Automaton(Automaton),
}

pub(crate) const RELATION: Kind = Kind {
    keyword: "relation",
    scope: Scope::List(1),
    pattern: Some(read_pairs),
    demand: "Each cell of a `relation` and the next one hold a pair of digits from its list.",
    allows: |group| group.each_step(|a, b| pattern(group).relates(a, b)),
    frozen: |model, group| relate(model, group, |a, b| pattern(group).relates(a, b)),
    sieved: Some(|model, group| {
        sift_pairs(model, group, group.cells.windows(2).map(|step| [step[0], step[1]]))
    }),
    ..USUAL
};

pub(crate) const PAIRWISE: Kind = Kind {
    keyword: "pairwise",
    demand: "Any two cells of a `pairwise` rule hold a pair of digits from its list.",
    allows: |group| group.each_pair(|a, b| pattern(group).relates(a, b)),
    frozen: |model, group| relate_all(model, group, |a, b| pattern(group).relates(a, b)),
    sieved: Some(|model, group| {
        // Cells that are known to differ are reasoned about by their sets of values.
        if group.values().all(|value| !pattern(group).relates(value, value)) {
            frozen::all_different(model, group);
        }
        sift_pairs(model, group, group.cells.iter().copied().array_combinations());
    }),
    ..RELATION
};

pub(crate) const AUTOMATON: Kind = Kind {
    keyword: "automaton",
    scope: Scope::Parts,
    pattern: Some(read_automaton),
    demand: "The digits of an `automaton` rule lead from a start state to an accepting one.",
    allows: |group| {
        group.when_full(|group| {
            let line = group.parts().join(&part_break(group.geometry()));
            pattern(group).automaton().is_some_and(|automaton| automaton.accepts(line))
        })
    },
    frozen: require_acceptance,
    ..USUAL
};

pub(crate) const REGEX: Kind = Kind {
    keyword: "regex",
    pattern: Some(Pattern::of_regex),
    prepare: |rule| rule.needs(rule.parts.len() == 1, "one list of cells, without `/`"),
    demand: "The digits of a `regex` rule match its regular expression.",
    ..AUTOMATON
};

fn sift_pairs(model: &mut Model, group: Group<Int>, pairs: impl Iterator<Item = [Int; 2]>) {
    for (pair, pattern) in pairs.zip(group.rule.pattern.iter().cycle().cloned()) {
        sieves::pair(model, pair, move |a, b| pattern.relates(a, b));
    }
}

/// What an automaton reads between two parts of its cells.
pub(crate) fn part_break(geometry: Geometry) -> i64 {
    geometry.highest() + 1
}

impl Pattern {
    /// The pairs are values of the grid.
    pub(crate) fn of_pairs(pairs: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let pairs = pairs.into_iter().sorted().dedup().collect_vec();
        let mut seconds = vec![0; limits::SUDOKU_SIZE + 1];
        pairs.iter().for_each(|&(a, b)| seconds[a as usize] |= 1 << b);
        let text = pairs.iter().map(|(a, b)| format!("{a} {b}")).join(", ");
        Self { text, meaning: Meaning::Pairs(seconds) }
    }

    pub(crate) fn of_regex(text: &str, geometry: Geometry) -> Result<Self> {
        let text: String = text.split_whitespace().collect();
        let meaning = Meaning::Automaton(Automaton::from_pattern(&text, geometry.values())?);
        Ok(Self { text, meaning })
    }

    /// A transition is a state, a value or the [`part_break`], and the next state.
    pub(crate) fn of_automaton(
        starts: Vec<usize>,
        transitions: Vec<(usize, i64, usize)>,
        accepting: Vec<usize>,
        geometry: Geometry,
    ) -> Result<Self> {
        let states = transitions.iter().flat_map(|(from, _, to)| [from, to]);
        let limit = limits::SUDOKU_AUTOMATON_STATES;
        if let Some(state) = states.chain(&starts).chain(&accepting).find(|&&state| state >= limit)
        {
            bail!(
                "this automaton has a state {state}, but an automaton may have {limit} states, from 0"
            );
        }
        let ends = [("start", &starts), ("accept", &accepting)].map(|(word, states)| {
            [word.into()].into_iter().chain(states.iter().map(usize::to_string)).join(" ")
        });
        let steps = transitions.iter().map(|&(from, value, to)| match value {
            _ if value == part_break(geometry) => format!("{from} / {to}"),
            _ => format!("{from} {value} {to}"),
        });
        let text = ends.into_iter().chain(steps).join(", ");
        let automaton = Automaton::new(starts, transitions, accepting);
        automaton.check_size()?;
        Ok(Self { text, meaning: Meaning::Automaton(automaton) })
    }

    pub(crate) fn relates(&self, a: i64, b: i64) -> bool {
        matches!(&self.meaning, Meaning::Pairs(seconds) if seconds[a as usize] >> b & 1 == 1)
    }

    pub(crate) fn automaton(&self) -> Option<&Automaton> {
        if let Meaning::Automaton(automaton) = &self.meaning { Some(automaton) } else { None }
    }
}

fn pattern<'a, T>(group: Group<'a, T>) -> &'a Pattern {
    group.rule.pattern.as_ref().expect("a rule is not made without the pattern that its kind takes")
}

fn require_acceptance(model: &mut Model, group: Group<Int>) {
    let symbol = part_break(group.geometry());
    let line = group.parts().join(&model.variable(symbol..=symbol));
    if let Some(automaton) = pattern(group).automaton() {
        model.require(Constraint::accepted_by(line, automaton));
    }
}

/// The entries of a pattern, which commas separate, and the words of each.
fn entries(text: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let entries = text.split(',').map(str::trim).filter(|entry| !entry.is_empty());
    entries.map(|entry| (entry, entry.split_whitespace().collect()))
}

fn read_value(word: &str, geometry: Geometry) -> Option<i64> {
    word.parse().ok().filter(|value| geometry.values().contains(value))
}

fn read_pairs(text: &str, geometry: Geometry) -> Result<Pattern> {
    let pair = |(entry, words): (&str, Vec<&str>)| {
        let values = words.iter().map(|word| read_value(word, geometry)).collect_tuple();
        values.and_then(|(a, b)| a.zip(b)).ok_or_else(|| {
            Error::new(format!(
                "{} is no pair of this grid's values; write \"1 2, 2 1\"",
                quoted(entry)
            ))
        })
    };
    entries(text).map(pair).process_results(|pairs| Pattern::of_pairs(pairs))
}

fn read_automaton(text: &str, geometry: Geometry) -> Result<Pattern> {
    let (mut starts, mut transitions, mut accepting) = (Vec::new(), Vec::new(), Vec::new());
    for (entry, words) in entries(text) {
        let states = |words: &[&str]| {
            words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()
        };
        let mut read = || {
            match words[..] {
                ["start", ..] => starts.extend(states(&words[1..])?),
                ["accept", ..] => accepting.extend(states(&words[1..])?),
                [from, symbol, to] => {
                    let value = if symbol == "/" {
                        part_break(geometry)
                    } else {
                        read_value(symbol, geometry)?
                    };
                    transitions.push((from.parse().ok()?, value, to.parse().ok()?));
                }
                _ => return None,
            }
            Some(())
        };
        if read().is_none() {
            bail!(
                "{} is no part of an automaton; write `start 0`, `accept 1`, or a state, a value and the next state",
                quoted(entry)
            );
        }
    }
    Pattern::of_automaton(starts, transitions, accepting, geometry)
}
