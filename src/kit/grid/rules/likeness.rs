//! Signs that say whether two neighbouring cells are alike.

use crate::kit::family::{Gesture, Stroke, ValueNeed};
use crate::kit::grid::prelude::*;

const BOTH: [Mark; 2] = [Mark::Likeness { is_same: false }, Mark::Likeness { is_same: true }];

/// For a first layer whose values are 0 and 1.
pub(crate) struct Likenesses;

impl Likenesses {
    pub(crate) const TOOLS: [ClueTool; 2] = [
        SAME,
        ClueTool {
            name: "opposite",
            tool_label: "Opposite",
            draws: |_, mark| *mark == BOTH[0],
            apply: |board, stroke| draw(board, stroke, false),
            ..SAME
        },
    ];

    pub(crate) const SIGNS: ClueKind = ClueKind {
        home: Home::Edge,
        read: |token| match token {
            "=" | "‖" => Ok(Mark::Likeness { is_same: true }),
            "x" | "X" | "×" | "≠" => Ok(Mark::Likeness { is_same: false }),
            _ => Err("write = between cells that are alike, and x between cells that differ"),
        },
        name: |board, place, mark| {
            let cells = board.cells_of(place);
            format!("{} {mark} {}", board.size.name(cells[0]), board.size.name(cells[1]))
        },
        figure: |_, _, mark| Some(Figure::Likeness { is_same: *mark == BOTH[1] }),
        tools: &Self::TOOLS,
        changes: |_, _, _| BOTH.into(),
        ..clues::PLAIN
    };
}

const SAME: ClueTool = ClueTool {
    name: "same",
    tool_label: "Same",
    gesture: Gesture::Edge,
    value: ValueNeed::None,
    draws: |_, mark| *mark == BOTH[1],
    apply: |board, stroke| draw(board, stroke, true),
    ..clues::NUMBER_TOOL
};

fn draw(board: &mut Board, Stroke { cells, .. }: Stroke, is_same: bool) -> Result<()> {
    let size = board.size;
    for at in 1..cells.len().max(2) {
        let edge = |&next| size.edge(cells[at - 1], size.direction(cells[at - 1], next)?);
        let Some(edge) = cells.get(at).and_then(edge) else {
            bail!("a sign stands between two cells that share a side");
        };
        board.put(Place::Edge(edge), Mark::Likeness { is_same });
    }
    Ok(())
}

fn signs(board: &Board) -> impl Iterator<Item = (Place, [usize; 2], bool)> {
    board.clues.iter().filter_map(|(&place, mark)| match (place, mark) {
        (Place::Edge(edge), &Mark::Likeness { is_same }) => {
            Some((place, board.size.edge_ends(edge), is_same))
        }
        _ => None,
    })
}

fn demand(size: Size, pair: [usize; 2], is_same: bool, language: Language) -> String {
    let place = language.all_of(pair.map(|cell| size.name(cell)));
    match is_same {
        true => tr!(language, "{place} must be alike, by the = between them", place),
        false => tr!(language, "{place} must differ, by the × between them", place),
    }
}

impl Rule for Likenesses {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Two cells with = between them are alike, and two with × between them differ."
        )
    }

    fn sentence_for(&self, board: &Board, language: Language) -> String {
        let is_needed = board.kind(Place::Edge(0)).is_generated || signs(board).next().is_some();
        if is_needed { self.sentence(language) } else { String::new() }
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.board.size;
        let state = |&is_same: &bool, model: &mut Model, own: &[Int]| {
            for value in [0, 1] {
                let other = if is_same { value } else { 1 - value };
                model.require(Constraint::any([!own[0].is(value), own[1].is(other)]));
            }
        };
        for (place, pair, is_same) in signs(parts.board) {
            parts.relate(pair, is_same, state, |language| {
                let cells = language.all_of(pair.map(|cell| size.name(cell)));
                Wording::new(demand(size, pair, is_same, language)).at(cells).weighing(5)
            });
            parts.credit(place);
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        for (place, pair, is_same) in signs(filled.board) {
            if let [Some(a), Some(b)] = pair.map(|cell| filled.get(cell))
                && (a == b) != is_same
            {
                let sentence = demand(filled.board.size, pair, is_same, filled.language);
                return filled.fails_clue(place, sentence, pair);
            }
        }
        Ok(())
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let sign = |(edge, (a, b))| {
            (Place::Edge(edge), Mark::Likeness { is_same: solution.get(a) == solution.get(b) })
        };
        let are_usual = solution.board.kind(Place::Edge(0)).is_generated;
        solution.board.size.edges().enumerate().filter(|_| are_usual).map(sign).collect()
    }
}
