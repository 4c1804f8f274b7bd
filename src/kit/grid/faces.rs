//! Layers in which each cell shows one of two faces, such as a white or a black circle, and none stays empty.

use super::clues::{GIVENS, NUMBER_TOOL};
use super::{Board, ClueKind, ClueTool, Content, Layer, Mark, Place, SHADING};
use crate::base::error::Result;
use crate::kit::family::ValueNeed;
use crate::kit::scene::Figure;

/// Each pair has what belongs to the value 0, and then to 1. A written answer has a dot and `#` for them.
pub(crate) struct Faces {
    /// What entries call them.
    pub(crate) names: [&'static str; 2],
    /// The characters that stand for them in a typed grid. The first is the one that is written.
    pub(crate) spellings: [&'static str; 2],
    /// What a cell of a typed grid could be.
    pub(crate) expected: &'static str,
    pub(crate) figures: [Figure; 2],
    /// How a hint words each, for one cell and for several.
    pub(crate) claims: [[&'static str; 2]; 2],
    /// An entry, and what it does.
    pub(crate) help: [[&'static str; 2]; 1],
}

impl Faces {
    pub(crate) const fn layer(&'static self, task: &'static str) -> Layer {
        let content = Content::Figures { figure: &self.figures[1], claims: self.claims };
        Layer { name: self.names[1], content, task, faces: Some(self), ..SHADING }
    }

    /// The givens that stand in the rows of a typed grid.
    pub(crate) const fn givens(tools: &'static [ClueTool]) -> ClueKind {
        ClueKind { numbers: |_| 0..=1, tools, ..GIVENS }
    }

    pub(crate) const fn tools(labels: [&'static str; 2]) -> [ClueTool; 2] {
        [tool::<0>("first-face", labels[0]), tool::<1>("second-face", labels[1])]
    }

    pub(super) fn read(&self, text: &str) -> Option<u32> {
        let is_spelt =
            |at: usize| self.spellings[at].split_inclusive(|_| true).any(|it| it == text);
        let text_is = |&at: &usize| is_spelt(at) || self.names[at].eq_ignore_ascii_case(text);
        (0..2).find(text_is).map(|at| at as u32)
    }

    pub(super) fn spelling(&self, value: u32) -> String {
        self.spellings[usize::from(value > 0)].chars().take(1).collect()
    }
}

const fn tool<const VALUE: u32>(name: &'static str, label: &'static str) -> ClueTool {
    ClueTool {
        name,
        tool_label: label,
        value: ValueNeed::None,
        draws: |_, mark| *mark == Mark::Number(VALUE),
        apply: |board, stroke| give(board, stroke.cells, VALUE),
        ..NUMBER_TOOL
    }
}

fn give(board: &mut Board, cells: &[usize], value: u32) -> Result<()> {
    cells.iter().for_each(|&cell| board.put(Place::Given(cell), Mark::Number(value)));
    Ok(())
}

impl super::Genre {
    pub(crate) fn faces(&self) -> Option<&'static Faces> {
        self.layers[0].faces
    }
}

#[test]
fn a_face_is_entered_and_never_taken_for_granted() {
    use crate::kit::family::{EntryGrid, read_entries};

    const PAIRS: super::Genre =
        super::Genre { layers: &[COINS.layer("")], clues: &[&Faces::givens(&[])], ..super::USUAL };
    const COINS: Faces = Faces {
        names: ["heads", "tails"],
        spellings: ["H", "T"],
        expected: "",
        figures: [Figure::Star, Figure::Lamp],
        claims: [[""; 2]; 2],
        help: [[""; 2]],
    };
    let board = super::read::one_line(&PAIRS, "H ./. .").unwrap();
    let answer = |text| board.answer(&read_entries(&board, text).unwrap());
    assert_eq!(answer("r1c2=tails r2c1=H"), None);
    assert_eq!(answer("r1c2=tails r2c1=H r2c2=0"), Some(vec![0, 1, 0, 0]));
    assert_eq!(board.read_filled("HT/.H").unwrap().len(), 3);
}
