//! FlatZinc's grammar, item by item. The published parsers each lack a part of it: names that start with
//! `true` or `false`, hexadecimal numbers, or floats, which must be read to be refused by name.

use crate::base::budget::checkpoint;
use crate::base::error::{Error, Result};
use crate::base::text::quoted;
use crate::solver::flatzinc::tokens::{is_gap, tokens};

/// The parser calls itself for each open bracket.
const DEEPEST: usize = 100;

pub(super) enum Expression<'a> {
    /// `false` and `true` are 0 and 1.
    Int(i128),
    Float,
    Name(&'a str),
    /// An array's entry, as older FlatZinc writes it.
    Entry(&'a str, i128),
    /// With its quotes.
    Text(&'a str),
    Range(Box<[Self; 2]>),
    Set(Vec<Self>),
    Array(Vec<Self>),
    Call(&'a str, Vec<Self>),
}

pub(super) struct Declaration<'a> {
    /// The indices of an array.
    pub(super) indices: Option<Expression<'a>>,
    pub(super) is_variable: bool,
    pub(super) is_set: bool,
    /// `int`, `bool`, `float`, or the values that are allowed.
    pub(super) domain: Expression<'a>,
    pub(super) name: &'a str,
    pub(super) annotations: Vec<Expression<'a>>,
    pub(super) value: Option<Expression<'a>>,
}

pub(super) enum Statement<'a> {
    Predicate,
    Declaration(Declaration<'a>),
    Constraint {
        predicate: &'a str,
        arguments: Vec<Expression<'a>>,
        annotations: Vec<Expression<'a>>,
    },
    /// With its annotations, any objective, and whether that is maximised.
    Solve(Vec<Expression<'a>>, Option<(Expression<'a>, bool)>),
}

/// Its methods give `None` where the text does not fit the grammar.
pub(super) struct Parser<'a> {
    /// From the current token on.
    rest: &'a str,
    /// Empty at the end.
    token: &'a str,
    line: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut parser = Self { rest: text, token: "", line: 1, depth: 0 };
        parser.advance();
        parser
    }

    fn advance(&mut self) -> &'a str {
        checkpoint(1);
        let taken = self.token;
        loop {
            self.line += self.token.bytes().filter(|&byte| byte == b'\n').count();
            self.rest = &self.rest[self.token.len()..];
            self.token = tokens(self.rest).next().unwrap_or_default();
            if !is_gap(self.token) {
                return taken;
            }
        }
    }

    /// Takes `word` if it comes next. It may be two signs, as `::` and `..` are.
    fn takes(&mut self, word: &str) -> bool {
        let is_pair = matches!(word, "::" | "..") && self.rest.starts_with(word);
        if is_pair {
            self.advance();
        }
        (is_pair || self.token == word) && !self.advance().is_empty()
    }

    fn expect(&mut self, word: &str) -> Option<()> {
        self.takes(word).then_some(())
    }

    fn name(&mut self) -> Option<&'a str> {
        self.token
            .starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            .then(|| self.advance())
    }

    fn statement(&mut self) -> Option<Statement<'a>> {
        let statement = if self.takes("predicate") {
            while !matches!(self.token, ";" | "") {
                self.advance();
            }
            Statement::Predicate
        } else if self.takes("constraint") {
            let Expression::Call(predicate, arguments) = self.expression()? else { return None };
            Statement::Constraint { predicate, arguments, annotations: self.annotations()? }
        } else if self.takes("solve") {
            Statement::Solve(
                self.annotations()?,
                match self.advance() {
                    "satisfy" => None,
                    goal @ ("minimize" | "maximize") => {
                        Some((self.expression()?, goal == "maximize"))
                    }
                    _ => return None,
                },
            )
        } else {
            Statement::Declaration(self.declaration()?)
        };
        self.expect(";").map(|()| statement)
    }

    fn declaration(&mut self) -> Option<Declaration<'a>> {
        let mut indices = None;
        if self.takes("array") {
            self.expect("[")?;
            indices = Some(self.expression()?);
            self.expect("]").and_then(|()| self.expect("of"))?;
        }
        let (is_variable, is_set) = (self.takes("var"), self.takes("set") && self.takes("of"));
        let domain = self.expression()?;
        self.expect(":")?;
        let (name, annotations) = (self.name()?, self.annotations()?);
        let value = if self.takes("=") { Some(self.expression()?) } else { None };
        Some(Declaration { indices, is_variable, is_set, domain, name, annotations, value })
    }

    fn annotations(&mut self) -> Option<Vec<Expression<'a>>> {
        std::iter::from_fn(|| self.takes("::").then(|| self.expression())).collect()
    }

    fn expression(&mut self) -> Option<Expression<'a>> {
        let first = self.operand()?;
        Some(match self.takes("..") {
            true => Expression::Range(Box::new([first, self.operand()?])),
            false => first,
        })
    }

    fn operand(&mut self) -> Option<Expression<'a>> {
        Some(match self.token {
            "[" => Expression::Array(self.list("]")?),
            "{" => Expression::Set(self.list("}")?),
            "true" | "false" => Expression::Int((self.advance() == "true").into()),
            text if text.len() > 1 && text.starts_with('"') => Expression::Text(self.advance()),
            _ => match self.name() {
                Some(name) if self.token == "(" => Expression::Call(name, self.list(")")?),
                Some(name) if self.token == "[" => match self.list("]")?[..] {
                    [Expression::Int(index)] => Expression::Entry(name, index),
                    _ => return None,
                },
                Some(name) => Expression::Name(name),
                None => self.number()?,
            },
        })
    }

    /// From an opening bracket to its `end`. A comma may follow the last entry.
    fn list(&mut self, end: &str) -> Option<Vec<Expression<'a>>> {
        self.depth += 1;
        (self.depth <= DEEPEST).then(|| self.advance())?;
        let mut entries = Vec::new();
        while !self.takes(end) {
            entries.push(self.expression()?);
            (self.token == end || self.takes(",")).then_some(())?;
        }
        self.depth -= 1;
        Some(entries)
    }

    fn number(&mut self) -> Option<Expression<'a>> {
        let sign = if self.takes("-") { -1 } else { 1 };
        let mut digits =
            self.token.starts_with(|c: char| c.is_ascii_digit()).then(|| self.advance())?;
        let whole = match digits.split_at_checked(2) {
            Some(("0x", digits)) => i128::from_str_radix(digits, 16),
            Some(("0o", digits)) => i128::from_str_radix(digits, 8),
            _ => digits.parse(),
        };
        if !self.rest.starts_with("..") && self.takes(".") {
            digits = self.advance();
        } else if let Ok(whole) = whole {
            return Some(Expression::Int(sign * whole));
        } else if !digits.contains(['e', 'E']) {
            return None;
        }
        // The sign of an exponent is a token of its own.
        if digits.ends_with(['e', 'E']) && (self.takes("-") || self.takes("+")) {
            self.advance();
        }
        Some(Expression::Float)
    }
}

/// Each item with its first line.
impl<'a> Iterator for Parser<'a> {
    type Item = Result<(usize, Statement<'a>)>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, text) = (self.line, Some(self.rest).filter(|rest| !rest.is_empty())?);
        let statement = self.statement().ok_or_else(|| match text.split_inclusive([';', '\n']).next() {
            _ if self.depth > DEEPEST => Error::new("brackets are nested too deeply"),
            _ if self.token.is_empty() => Error::new("this item lacks its `;`; the file may have been cut off"),
            _ if text.starts_with('{') && text.contains("\"constraints\"") => Error::new(
                "this is JSON FlatZinc, which puzzlesat does not read; give the .mzn file, or flatten it to a .fzn file",
            ),
            item => Error::new(format!(
                "{} is not FlatZinc; look for a missing `;`, or if this is MiniZinc, give its name the ending .mzn",
                quoted(item.unwrap_or(text).trim_end())
            )),
        });
        Some(statement.map(|statement| (line, statement)).map_err(|error| error.at_line(line)))
    }
}
