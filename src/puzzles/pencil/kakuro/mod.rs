//! Kakuro: each run of white cells has different digits that add up to its clue.

mod formats;
mod generate;

use rand::RngExt;

use crate::kit::deduction::Insight;
use crate::kit::family::{Stroke, Symmetry};
use crate::kit::grid::prelude::*;
use crate::kit::grid::read_number;

pub(crate) const GENRE: Genre = Genre {
    name: "kakuro",
    title: "Kakuro",
    other_names: &["crosssums", "kakkuro"],
    about: "Fill runs of cells with different digits that make their sums",
    example: (
        r"X 7\ 23\ X X/\11 . . 6\ 9\/\12 . . . ./\18 . . . ./X X \4 . .",
        "2 9 . ./1 6 2 3/4 8 1 5/. . 3 1",
    ),
    typing: r"A black cell is `X`, or `DOWN\ACROSS` with either sum left out. The top row and the left column are typed too, but cell names do not count them: r1c1 is the second cell of the second line.",
    layers: &[Layer {
        task: "Write a digit from 1 to 9 in each white cell.",
        ..Layer::numbers(|_| 9)
    }],
    clues: &[&SUMS, &clues::RARE_GIVENS],
    rules: &[&RunSums],
    ruling: Ruling::Crossword,
    text: TextForm::own(formats::read_text, formats::write_text),
    link: Link::named(&["kakuro"]),
    frozen: Some(super::frozen::kakuro),
    usual_size: Size::square(9),
    least_side: 3,
    symmetry: Some(Symmetry::Rotate180),
    ..USUAL
};

const SUMS: ClueKind = ClueKind {
    home: Home::Run,
    numbers: |_| 1..=45,
    is_on_wall: true,
    wall: crate::kit::scene::Fill::Sums,
    is_sign_of_it: |c| c == '\\',
    name: |board, place, mark| {
        let Place::Run(cell, way) = place else { return mark.to_string() };
        format!(
            "the {mark} {} from {}",
            if way.is_vertical() { "down" } else { "across" },
            board.size.name(cell)
        )
    },
    figure: |_, place, mark| match place {
        Place::Run(_, way) => Some(Figure::RunSum(mark.to_string(), way)),
        _ => None,
    },
    tools: TOOLS,
    codec: Some(&formats::SumsCodec),
    ..clues::PLAIN
};

const ACROSS: ClueTool = ClueTool {
    name: "across",
    tool_label: "Sum across",
    tool_help: "Choose a white cell of the run, or the black one before it.",
    keys: "",
    draws: |place, _| matches!(place, Place::Run(_, Direction::Right)),
    apply: |board, stroke| draw_sum(board, stroke, Direction::Right),
    ..clues::NUMBER_TOOL
};

const TOOLS: &[ClueTool] = &[
    clues::BLACK_CELL_TOOL,
    ACROSS,
    ClueTool {
        name: "down",
        tool_label: "Sum down",
        draws: |place, _| matches!(place, Place::Run(_, Direction::Down)),
        apply: |board, stroke| draw_sum(board, stroke, Direction::Down),
        ..ACROSS
    },
];

fn draw_sum(board: &mut Board, stroke: Stroke, direction: Direction) -> Result<()> {
    let chosen = stroke.cells[0];
    let cell = board.size.step(chosen, direction).filter(|_| board.walls[chosen]).unwrap_or(chosen);
    let is_meant = |(way, run): &(Direction, Vec<usize>)| *way == direction && run.contains(&cell);
    let Some((_, run)) = board.runs().into_iter().find(is_meant) else {
        bail!("select a white cell of the run");
    };
    board.clues.insert(Place::Run(run[0], direction), Mark::Number(read_number(stroke.value)?));
    Ok(())
}

struct RunSums;

impl Rule for RunSums {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Each run of white cells adds up to the number to its left or above it, and never repeats a digit."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (direction, run) in board.runs() {
            parts.all_different(&run, |language| board.run_name(&run, language));
            let Some(sum) = board.number(Place::Run(run[0], direction)) else { continue };
            let state = |&sum: &u32, model: &mut Model, digits: &[Int]| {
                model.require(Constraint::all_different(digits.iter().copied()));
                model.require(Sum::of(digits.iter().copied()).equals(i64::from(sum)));
            };
            parts.relate(run.iter().copied(), sum, state, |language| {
                let (place, cells) =
                    (board.run_name(&run, language), language.counted(run.len(), "cell"));
                Wording::new(tr!(
                    language,
                    "{place} adds up to {sum} in {cells}",
                    place,
                    sum,
                    cells
                ))
                .at(place)
            });
            parts.seen_as(|_| Insight::Combinations { may_repeat: false });
        }
    }

    /// The parts say twice that the digits differ, so that a hint can use a sum alone.
    fn state(&self, board: &Board, model: &mut Model, digits: &[Int]) -> Result<()> {
        super::frozen::require_runs(board, model, digits);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (direction, run) in board.runs() {
            filled.distinct(&run, |cell| filled.get(cell), || board.run_name(&run, language))?;
            let (clue, total) = (Place::Run(run[0], direction), filled.total(run.iter().copied()));
            if let Some(wanted) = board.number(clue).filter(|sum| !total.contains(sum)) {
                let (place, found) =
                    (board.run_name(&run, language), wanted.clamp(*total.start(), *total.end()));
                let sentence = match filled.all(&run) {
                    Some(_) => tr!(
                        language,
                        "{place} adds up to {found}, but needs {wanted}",
                        place,
                        found,
                        wanted
                    ),
                    None => {
                        tr!(language, "{place} can no longer add up to {wanted}", place, wanted)
                    }
                };
                return filled.fails_clue(clue, sentence, run);
            }
        }
        Ok(())
    }

    fn houses(&self, board: &Board) -> Vec<Vec<usize>> {
        board.runs().into_iter().map(|(_, run)| run).collect()
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let mut totals = [0, 0];
        for (direction, run) in board.runs() {
            totals[usize::from(direction.is_vertical())] +=
                board.number(Place::Run(run[0], direction))?;
        }
        let [across, down] = totals;
        (across != down)
            .then(|| format!("the sums across add up to {across}, and those down to {down}"))
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let clue = |(direction, run): (Direction, Vec<usize>)| {
            (Place::Run(run[0], direction), Mark::Number(*filled.total(run).start()))
        };
        filled.board.runs().into_iter().map(clue).collect()
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let Some(walled) = generate::random_walls(draft) else { return Some(Vec::new()) };
        *board = walled;
        let (mut digits, white) =
            (vec![0; board.size.area()], board.walls.iter().positions(|it| !it));
        let cells = draft.shuffled(white.collect_vec().repeat(6));
        generate::choose_digits(draft, board, &mut digits, &cells);
        Some(digits)
    }

    fn vary(&self, draft: &mut Draft, (board, digits): &mut Plan, cell: usize) -> bool {
        let near = board.size.neighbours(cell).filter(|_| draft.random.random_ratio(1, 4));
        let cells = near.chain([cell]).filter(|&it| !board.walls[it]).collect_vec();
        generate::choose_digits(draft, board, digits, &cells);
        true
    }
}
