//! A regular expression as an automaton, by Glushkov's construction: state 0 is the start, and each
//! symbol of the pattern, with repeats written out, is one more. Certificates depend on that numbering.

use std::ops::RangeInclusive;

use itertools::Itertools;
use regex_syntax::ast::parse::Parser;
use regex_syntax::ast::{
    Ast, ClassBracketed, ClassSet, ClassSetItem, GroupKind, Literal, LiteralKind, Repetition,
    RepetitionKind, RepetitionRange, Span,
};

use super::{Automaton, Transition, check_size};
use crate::base::error::{Error, Result, bail};
use crate::base::limits::{PATTERN_BYTES, PATTERN_PARTS};
use crate::base::text::{grouped, quoted};

impl Automaton {
    /// [`Self::from_regex`], with the crate's own error type.
    pub(crate) fn from_pattern(pattern: &str, values: RangeInclusive<i64>) -> Result<Self> {
        let (symbols, transitions) = (vec![Vec::new()], Vec::new());
        let builder = Builder { pattern, values, symbols, transitions, parts: 0, symbol_values: 0 };
        builder.automaton().map_err(|error| {
            error.reworded(|cause| format!("the regular expression {}: {cause}", quoted(pattern)))
        })
    }
}

/// The states in which a match of one part of a pattern can begin and end.
#[derive(Default)]
struct Part {
    first: Vec<usize>,
    last: Vec<usize>,
    may_be_empty: bool,
}

impl Part {
    fn empty() -> Self {
        Self { may_be_empty: true, ..Self::default() }
    }
}

struct Builder<'a> {
    pattern: &'a str,
    values: RangeInclusive<i64>,
    /// For each state, the values that lead into it.
    symbols: Vec<Vec<i64>>,
    transitions: Vec<Transition>,
    /// This and the next measure the work so far, so that a huge pattern is refused early.
    parts: usize,
    symbol_values: usize,
}

impl Builder<'_> {
    fn automaton(mut self) -> Result<Automaton> {
        if self.pattern.len() > PATTERN_BYTES {
            bail!("it may be at most {} characters long", grouped(PATTERN_BYTES));
        }
        let parsed = Parser::new().parse(self.pattern);
        let tree = parsed.map_err(|error| self.mistake(error.span(), error.kind()))?;
        let (mut whole, rest) = (Part { last: vec![0], ..Part::default() }, self.part(&tree)?);
        self.append(&mut whole, rest)?;
        Ok(Automaton::new([0], self.transitions, whole.last))
    }

    fn part(&mut self, tree: &Ast) -> Result<Part> {
        self.parts += 1;
        if self.parts > PATTERN_PARTS {
            bail!("with its repeats written out, it has over {} parts", grouped(PATTERN_PARTS));
        }
        match tree {
            Ast::Empty(_) => Ok(Part::empty()),
            Ast::Dot(_) => self.symbol(self.values.clone()),
            Ast::Literal(literal) => self.symbol([self.value(literal)?]),
            Ast::ClassBracketed(class) => self.class(class),
            Ast::Group(group) if matches!(group.kind, GroupKind::CaptureIndex(_)) => {
                self.part(&group.ast)
            }
            Ast::Repetition(repetition) => self.repetition(repetition),
            Ast::Concat(sequence) => {
                sequence.asts.iter().try_fold(Part::empty(), |mut all, next| {
                    let next = self.part(next)?;
                    self.append(&mut all, next).map(|()| all)
                })
            }
            Ast::Alternation(choice) => {
                choice.asts.iter().try_fold(Part::default(), |mut any, option| {
                    let option = self.part(option)?;
                    any.first.extend(option.first);
                    any.last.extend(option.last);
                    any.may_be_empty |= option.may_be_empty;
                    Ok(any)
                })
            }
            _ => Err(self.unknown(tree.span())),
        }
    }

    fn repetition(&mut self, repetition: &Repetition) -> Result<Part> {
        let (least, most) = match repetition.op.kind {
            RepetitionKind::ZeroOrOne => (0, Some(1)),
            RepetitionKind::ZeroOrMore => (0, None),
            RepetitionKind::OneOrMore => (1, None),
            RepetitionKind::Range(RepetitionRange::Exactly(times)) => (times, Some(times)),
            RepetitionKind::Range(RepetitionRange::AtLeast(least)) => (least, None),
            RepetitionKind::Range(RepetitionRange::Bounded(least, most)) => (least, Some(most)),
        };
        let (mut all, mut exits, copies) =
            (Part::empty(), Vec::new(), most.unwrap_or(least.max(1)));
        for copy in 1..=copies {
            let next = self.part(&repetition.ast)?;
            if most.is_none() && copy == copies {
                self.link(&next.last, &next.first)?;
            }
            self.append(&mut all, next)?;
            if copy >= least {
                exits.extend(&all.last);
            }
        }
        // The parser takes a further `?` to mean "lazy". Here it is a quantifier like any other.
        let may_be_empty = all.may_be_empty || least == 0 || !repetition.greedy;
        Ok(Part { first: all.first, last: exits.into_iter().unique().collect(), may_be_empty })
    }

    fn class(&mut self, class: &ClassBracketed) -> Result<Part> {
        let items = match &class.kind {
            ClassSet::Item(ClassSetItem::Union(union)) => &union.items[..],
            ClassSet::Item(item) => std::slice::from_ref(item),
            ClassSet::BinaryOp(operation) => return Err(self.unknown(&operation.span)),
        };
        let mut listed = Vec::new();
        self.parts += items.len();
        for item in items {
            let [low, high] = match item {
                ClassSetItem::Literal(literal) => [self.value(literal)?; 2],
                ClassSetItem::Range(range) => [self.value(&range.start)?, self.value(&range.end)?],
                _ => return Err(self.unknown(item.span())),
            };
            if low > high {
                return Err(self.mistake(item.span(), "this range runs backwards"));
            }
            listed.extend(low..=high);
        }
        listed = super::ascending(listed);
        if class.negated {
            self.symbol(self.values.clone().filter(|value| listed.binary_search(value).is_err()))
        } else {
            self.symbol(listed)
        }
    }

    fn value(&self, literal: &Literal) -> Result<i64> {
        let digit = literal.c.to_digit(36).filter(|_| literal.kind == LiteralKind::Verbatim);
        let value = digit.ok_or_else(|| self.unknown(&literal.span))?.into();
        if self.values.contains(&value) {
            return Ok(value);
        }
        let (least, most) = (self.values.start(), self.values.end());
        Err(self.mistake(&literal.span, format!("the value {value} is not from {least} to {most}")))
    }

    /// A part that matches any one of `values`.
    fn symbol(&mut self, values: impl IntoIterator<Item = i64>) -> Result<Part> {
        let (state, mut symbol) = (self.symbols.len(), Vec::new());
        for value in values {
            self.symbol_values += 1;
            check_size(state + 1, self.symbol_values)?;
            symbol.push(value);
        }
        if symbol.is_empty() {
            return Ok(Part::default());
        }
        self.symbols.push(symbol);
        Ok(Part { first: vec![state], last: vec![state], may_be_empty: false })
    }

    fn append(&mut self, all: &mut Part, next: Part) -> Result<()> {
        self.link(&all.last, &next.first)?;
        if all.may_be_empty {
            all.first.extend(next.first);
        }
        if !next.may_be_empty {
            (all.last, all.may_be_empty) = (Vec::new(), false);
        }
        all.last.extend(next.last);
        Ok(())
    }

    fn link(&mut self, sources: &[usize], targets: &[usize]) -> Result<()> {
        for (&to, &from) in targets.iter().cartesian_product(sources) {
            self.transitions.extend(self.symbols[to].iter().map(|&value| (from, value, to)));
            check_size(self.symbols.len(), self.transitions.len())?;
        }
        Ok(())
    }

    fn unknown(&self, span: &Span) -> Error {
        let text = quoted(&self.pattern[span.start.offset..span.end.offset]);
        let known = "digits, letters, ., [ ], ( ), |, *, +, ? and { }";
        self.mistake(span, format!("{text} has no meaning here; use {known}"))
    }

    fn mistake(&self, span: &Span, cause: impl std::fmt::Display) -> Error {
        let place = self.pattern[..span.start.offset].chars().count() + 1;
        Error::new(format!("at character {place}, {cause}"))
    }
}
