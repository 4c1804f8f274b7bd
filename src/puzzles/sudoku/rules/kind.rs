//! What defines a kind of rule.

use std::ops::RangeInclusive;

use super::{Geometry, Group, KINDS, Layer, Pattern, Rule};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::deduction::Insight;
use crate::kit::drawing::{Drawing, Point};
use crate::solver::model::{Int, Model};

pub(super) type Encoding = fn(&mut Model, Group<Int>);
pub(super) type Draw = fn(&mut Drawing, Group<Point>);
type Settle = fn(&mut Rule, &[Rule]) -> Result<()>;

/// The definition of a kind of rule. `allows` and the encodings say the same thing but share no logic,
/// so that each checks the other.
#[derive(Debug)]
pub(crate) struct Kind {
    /// Its name in a puzzle file.
    pub(crate) keyword: &'static str,
    /// Its name in an Interactive Sudoku Solver string, if it takes the same numbers and cells there.
    pub(crate) iss_name: Option<&'static str>,
    pub(crate) scope: Scope,
    /// How many numbers come before its cells.
    pub(crate) numbers: RangeInclusive<usize>,
    /// Reads the quoted text before its cells, if it takes one.
    pub(crate) pattern: Option<fn(&str, Geometry) -> Result<Pattern>>,
    /// The extra variables that it brings to a puzzle.
    pub(crate) layers: Option<fn(Geometry) -> Vec<Layer>>,
    /// Refuses arguments that make no sense, and finds the groups if they are not simply the cells.
    pub(super) prepare: fn(&mut Rule) -> Result<()>,
    /// The same, for what depends on the puzzle's other rules. It may be called more than once.
    pub(super) settle: Option<Settle>,
    /// The rule, as a sentence for a player.
    pub(crate) demand: &'static str,
    /// The same as a clause of a hint, on one `{place}` with its `{number}`. Without one, a hint quotes the demand.
    pub(super) clause: Option<&'static str>,
    /// The number of a rule that states none.
    pub(super) usual_number: Option<fn(Geometry) -> i64>,
    /// What a practised player sees in a rule at some place.
    pub(crate) insight: fn(&Rule, &str, Language) -> Insight<'static>,
    /// Whether a group's values obey the rule. With an empty cell, true only means "not yet wrong".
    pub(super) allows: fn(Group<Option<i64>>) -> bool,
    /// The encoding that certificates hold, which must never change.
    pub(super) frozen: Encoding,
    /// An encoding that solves faster, where there is one.
    pub(super) tuned: Option<Encoding>,
    /// The same for propagation and for a player's deductions, where the tuned one does not suit them.
    pub(super) propagated: Option<Encoding>,
    /// One that is quicker still, which only the propagating engine can take.
    pub(super) sieved: Option<Encoding>,
    pub(crate) look: Look,
}

/// The cells that a rule applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The rule names no cells.
    Grid,
    /// As many cells as a box has.
    House,
    /// No more different cells than there are digits. Its group has each of them once.
    Set,
    /// At least so many cells, in order. It may name a cell more than once.
    List(usize),
    /// Lists of cells, with `/` between them.
    Parts,
    /// Two cells side by side.
    Pair,
    /// Any cells, each a group of its own.
    Each,
    /// A whole row or column, from the side where its clue stands.
    Edge,
    /// A whole diagonal, from the end where its clue stands.
    Diagonal,
    /// All of the grid, or all of a layer of extra variables.
    Layer,
    /// Other rules instead of cells.
    Branches,
}

/// How a rule appears in a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Look {
    /// Its sentence says all.
    Stated,
    /// It has no usual drawing, so it is written below the grid.
    Listed,
    /// Each cell must touch the last.
    Line(Draw),
    /// The cells must be joined.
    Area(Draw),
    InCells(Draw),
    /// On top of the grid's lines.
    OnBorders(Draw),
    /// In the margin.
    Outside(Draw),
}

/// As many numbers as a rule likes.
pub(super) const MANY: usize = usize::MAX;

/// What a kind has unless it says otherwise. Every kind sets its keyword, demand, check and encoding.
pub(super) const USUAL: Kind = Kind {
    keyword: "",
    iss_name: None,
    scope: Scope::List(2),
    numbers: 0..=0,
    pattern: None,
    layers: None,
    prepare: |_| Ok(()),
    settle: None,
    demand: "",
    clause: None,
    usual_number: None,
    insight: |_, _, _| Insight::None,
    allows: |_| true,
    frozen: |_, _| {},
    tuned: None,
    propagated: None,
    sieved: None,
    look: Look::Listed,
};

impl Kind {
    pub(crate) fn named(keyword: &str) -> Option<&'static Self> {
        // People write `anti-knight`, `AntiKnight` and `anti_knight`, and `between` for `between-line`.
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let find = |own_end: &str, given_end: &str| {
            KINDS.iter().copied().find(|kind| {
                let own = letters(kind.keyword).chain(own_end.bytes());
                own.eq(letters(keyword).chain(given_end.bytes()))
            })
        };
        find("", "").or_else(|| find("", "line")).or_else(|| find("line", ""))
    }

    /// Whether its name alone adds it to a puzzle.
    pub(crate) fn is_global(&self) -> bool {
        self.scope == Scope::Grid && self.layers.is_none()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.keyword == other.keyword
    }
}

impl Eq for Kind {}
