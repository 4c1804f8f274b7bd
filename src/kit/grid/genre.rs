//! What a genre provides.

use std::fmt;

use super::generate::{Draft, Drafted};
use super::read::{GameId, Link, TextForm};
use super::{Board, ClueKind, Content, Home, Layer, Parameter, Rule, SHADING, Size};
use crate::base::error::Result;
use crate::base::language::{Language, message};
use crate::kit::family::Symmetry;
use crate::kit::scene::Ruling;
use crate::solver::model::{Int, Model};

/// States a board without its givens, and gives the answer variables.
pub(crate) type Statement = fn(&Board, &mut Model) -> Result<Vec<Int>>;

/// docs/new-genre.md goes through these fields with an example.
pub(crate) struct Genre {
    /// As on the command line, and as in a heading.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// What else it answers to, in small letters without spaces.
    pub(crate) other_names: &'static [&'static str],
    /// One line for `--help`.
    pub(crate) about: &'static str,
    /// A small puzzle on one line, its only solution, and how such a puzzle is typed.
    pub(crate) example: (&'static str, &'static str),
    pub(crate) typing: &'static str,

    pub(crate) layers: &'static [Layer],
    /// The greatest number of a cell, where that depends on more than the grid's size.
    pub(crate) greatest: Option<fn(&Board, usize) -> u32>,
    /// In the order in which a link has them.
    pub(crate) clues: &'static [&'static ClueKind],
    /// The model, the check, hints, the printed rules and the generator all follow from these.
    pub(crate) rules: &'static [&'static dyn Rule],
    pub(crate) parameter: Option<&'static Parameter>,
    pub(crate) is_square: bool,
    pub(crate) ruling: Ruling,

    pub(crate) text: TextForm,
    pub(crate) link: Option<Link>,
    pub(crate) game_id: Option<GameId>,
    /// What its certificates hold, where that is not what its rules state.
    pub(crate) frozen: Option<Statement>,

    /// The size in newspapers, and the smallest side that can be generated.
    pub(crate) usual_size: Size,
    pub(crate) least_side: usize,
    /// Whether published puzzles have only even sides, which are then all that a menu offers.
    pub(crate) has_even_sides: bool,
    /// The customary symmetry, if the generator can keep one.
    pub(crate) symmetry: Option<Symmetry>,
    /// Whether the generator can make any shading the solution.
    pub(crate) takes_pictures: bool,
    /// How many fruitless changes the generator judges for every 100 cells, before it starts afresh.
    pub(crate) patience: usize,
    /// One try at a puzzle with one solution.
    pub(crate) generate: fn(&mut Draft) -> Drafted,
}

/// The values that most genres have. The required fields have values that the tests of every genre reject.
pub(crate) const USUAL: Genre = Genre {
    name: "",
    title: "",
    other_names: &[],
    about: "",
    example: ("", ""),
    typing: "",
    layers: &[SHADING],
    greatest: None,
    clues: &[],
    rules: &[],
    parameter: None,
    is_square: false,
    ruling: Ruling::Thin,
    text: TextForm::CELLS,
    link: None,
    game_id: None,
    frozen: None,
    usual_size: Size::square(10),
    least_side: 4,
    has_even_sides: false,
    symmetry: None,
    takes_pictures: false,
    patience: 400,
    generate: |draft| draft.by_rules(),
};

impl Genre {
    pub(crate) fn kind(&self, home: Home) -> Option<&'static ClueKind> {
        self.clues.iter().copied().find(|kind| kind.home == home)
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.clues.iter().any(|kind| kind.is_on_wall)
    }

    /// Whether its numbers can be far greater than any that a player thinks of.
    pub(crate) fn is_open_ended(&self) -> bool {
        self.layers
            .iter()
            .any(|it| matches!(it.content, Content::Numbers { is_open_ended: true, .. }))
    }

    /// Whether numbers of the answer are among its usual clues, and stand in the rows of its text.
    pub(crate) fn shows_givens(&self) -> bool {
        self.kind(Home::Given)
            .is_some_and(|it| it.is_generated || self.kind(Home::Region).is_none())
    }

    /// The heading under which a list has it, by what a player draws.
    pub(crate) fn group(&self) -> &'static str {
        match self.layers[0] {
            Layer { content: Content::Borders | Content::Dominoes, .. } => {
                message!("Dividing the grid")
            }
            Layer { site, .. } if site.joins_points() => message!("Lines and loops"),
            Layer { content: Content::Pips, .. } => message!("Placing objects"),
            layer if layer.has_numbers() => message!("Placing numbers"),
            layer if layer.name == SHADING.name => message!("Shading cells"),
            _ => message!("Placing objects"),
        }
    }

    pub(super) fn pools_clues(&self) -> bool {
        self.rules.iter().any(|rule| rule.pools_clues())
    }

    /// The whole rules, for a player.
    pub(crate) fn rules_text(&self, language: Language) -> String {
        self.rules_for(None, language)
    }

    /// The same, beside a puzzle if there is one.
    pub(super) fn rules_for(&self, board: Option<&Board>, language: Language) -> String {
        let sentence = |rule: &&dyn Rule| match board {
            Some(board) => rule.sentence_for(board, language),
            None => rule.sentence(language),
        };
        let tasks = self.layers.iter().map(|layer| language.text(layer.task).to_owned());
        let all = tasks.chain(self.rules.iter().map(sentence));
        language.paragraph(all.filter(|sentence| !sentence.is_empty()))
    }
}

impl PartialEq for Genre {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
