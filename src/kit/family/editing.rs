//! What a puzzle provides so that a setter can draw clues on it.

use serde::{Deserialize, Serialize};

use super::{Converted, Credits, Target};
use crate::base::error::{Error, Result};
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen};
use crate::kit::scene::{ClueId, Spot};

pub(crate) trait Editable {
    /// The first is the one that a setter starts with.
    fn tools(&self, language: Language) -> Vec<Tool>;

    /// All that a setter can select, change or take away.
    fn pieces(&self) -> Vec<Piece>;

    /// The edges between its regions, if a tool draws those.
    fn borders(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Whether a tool for corners takes those on the grid's frame too.
    fn takes_outer_corners(&self) -> bool {
        false
    }

    /// The cells that its regions leave out, as those of a part of the wrong size.
    fn strays(&self) -> Vec<usize> {
        Vec::new()
    }

    /// What it holds that may be a rule and was not read, and its verdicts' notes on that.
    fn doubts(&self) -> Vec<String> {
        Vec::new()
    }

    /// The spots of all the givens that plainly break a rule. With none, its view's violation stands in.
    fn clashes(&self) -> Vec<Spot> {
        Vec::new()
    }

    /// Its title, author and rule text, if its format has a place for them. Others keep them in comments.
    fn credits(&self) -> Option<Credits> {
        None
    }

    fn edited(&self, edit: Edit) -> Result<Converted>;

    fn finishing(&self) -> Finishing {
        Finishing::Never
    }

    /// The formats in which it can be a link to another site.
    fn link_formats(&self) -> &'static [Target] {
        &[]
    }
}

/// The refusal of a puzzle that is not [`Editable`].
pub(crate) fn no_grid() -> Error {
    Error::new("this kind of puzzle has no grid to draw on")
}

/// Changes to a puzzle, which are made in this order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edit<'a> {
    pub(crate) removed: &'a [Piece],
    /// One use of a tool, by its name.
    pub(crate) stroke: Option<(&'a str, Stroke<'a>)>,
    /// Each is named as `explain` names the clues that would leave one solution.
    pub(crate) added: &'a [String],
    pub(crate) credits: Option<&'a Credits>,
}

#[derive(Clone, Copy)]
pub(crate) struct Stroke<'a> {
    /// As its tool's [`Gesture`] says.
    pub(crate) cells: &'a [usize],
    pub(crate) value: &'a str,
}

/// A clue, a rule or a drawing, as the stroke that would draw it again.
pub(crate) struct Piece {
    pub(crate) clue: ClueId,
    pub(crate) tool: &'static str,
    pub(crate) stroke: Vec<Spot>,
    pub(crate) value: String,
    /// Where it is seen.
    pub(crate) at: Vec<Spot>,
}

pub(crate) struct Tool {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    /// Sentences on what its gesture does not tell.
    pub(crate) help: String,
    pub(crate) gesture: Gesture,
    /// Whether a stroke means something else when it is drawn backwards.
    pub(crate) is_directed: bool,
    pub(crate) value: ValueNeed,
    /// What a keypad offers. With none, the value is any text. One such as `#cfcfcf` is a colour.
    pub(crate) keys: Vec<String>,
    /// Whether each key is a whole value.
    pub(crate) is_choice: bool,
    pub(crate) icon: Option<Drawing>,
}

/// How a tool is used, and which cells its stroke then has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Gesture {
    /// Any cells, each of which gets a piece.
    Cells,
    /// Cells that make one piece.
    Area,
    /// The same, in order. A loop ends with its first cell.
    Line,
    /// Two neighbours.
    Edge,
    /// The four cells round a corner.
    Corner,
    /// A row or a column, from the side where its clue stands.
    Outside,
    /// The same, but only from the top or the left.
    Heading,
    /// The first cells of a diagonal.
    Diagonal,
    /// The two cells at each border of the whole grid.
    Borders,
    /// The same. A front end finds those borders from the cells that are dragged into a region.
    Paint,
    /// All the shaded cells of a solution, from which the clues are made. A front end keeps them.
    Picture,
    /// None: it holds for the whole grid.
    Grid,
    /// None: its value is a clue as the puzzle's text has it.
    Text,
}

/// Which sketches a family's generator finishes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Finishing {
    Never,
    Solvable,
    /// Further clues may give it a solution.
    Any,
}

/// Whether a tool takes a text, such as a cage's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum ValueNeed {
    None,
    Optional,
    Required,
}

impl Piece {
    /// One that is seen where it is drawn.
    pub(crate) fn new(clue: ClueId, tool: &'static str, at: Vec<Spot>, value: String) -> Self {
        Self { clue, tool, stroke: at.clone(), value, at }
    }

    /// One that only its statement can make.
    pub(crate) fn typed(clue: ClueId, at: Vec<Spot>, statement: String) -> Self {
        Self { clue, tool: Tool::TEXT, stroke: Vec::new(), value: statement, at }
    }
}

impl Tool {
    pub(crate) const TEXT: &str = "text";
    pub(crate) const BORDERS: &str = "borders";
    pub(crate) const PAINT: &str = "paint";

    pub(crate) fn new(name: &'static str, label: String, gesture: Gesture) -> Self {
        let (help, is_directed, keys, is_choice, icon) = Default::default();
        let value = ValueNeed::None;
        Self { name, label, help, gesture, is_directed, value, keys, is_choice, icon }
    }

    /// The digits, and then each of `others`.
    pub(crate) fn number_keys(others: &str) -> Vec<String> {
        "1234567890".chars().chain(others.chars()).map(String::from).collect()
    }

    /// For what no other tool draws.
    pub(crate) fn text(example: &str, language: Language) -> Self {
        let help = tr!(language, "Any clue as the text has it, such as {example}.", example);
        let tool = Self::new(Self::TEXT, tr!(language, "Typed clue"), Gesture::Text);
        Self { help, value: ValueNeed::Required, ..tool }
    }

    pub(crate) fn of_regions(language: Language) -> [Self; 2] {
        let (mut outlined, corner) = (icon_grid(2), [(0., 1.), (1., 1.), (1., 0.)]);
        let mut painted = outlined.clone();
        painted.fill(Outline::Rectangle((0.0, 0.0), (1.0, 2.0)), Colour(0xbf, 0xd6, 0xf7));
        painted.fill(Outline::Rectangle((1.0, 1.0), (1.0, 1.0)), Colour(0xbf, 0xd6, 0xf7));
        outlined.stroke(Outline::Line(corner.into()), Pen::new(Colour::INK, 0.14));
        let borders = Self::new(Self::BORDERS, tr!(language, "Borders"), Gesture::Borders);
        let paint = Self::new(Self::PAINT, tr!(language, "Paint regions"), Gesture::Paint);
        [Self { icon: Some(outlined), ..borders }, Self { icon: Some(painted), ..paint }]
    }
}

/// A few empty cells, to draw a tool's icon on.
pub(crate) fn icon_grid(side: u8) -> Drawing {
    let (length, pen) = (f32::from(side), Pen::new(Colour::RULE, 0.025));
    let mut grid = Drawing::in_points(length, length);
    for at in (1..side).map(f32::from) {
        grid.line((at, 0.0), (at, length), pen);
        grid.line((0.0, at), (length, at), pen);
    }
    grid
}
