//! Easy as ABC: each letter once in every row and column, where a clue is the first letter that is seen from it.

mod lines;
mod views;

use crate::kit::grid::Content;
use crate::kit::grid::codecs::{Code, Codec, NUMBER, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;
use crate::kit::grid::symbols::{MOST_LETTERS, letter, read_letter};

pub(crate) const GENRE: Genre = Genre {
    name: "easyasabc",
    title: "Easy as ABC",
    other_names: &["abc", "abcendview", "endview"],
    about: "Write each letter once in every line, by the first that is seen from outside",
    example: (
        ". . . C . ./. . . . . ./. . . . . C/A . . . . ./. . . . . A/. . C . . .; letters = A-C",
        "2 1 3 ./. 2 1 3/1 3 . 2/3 . 2 1",
    ),
    typing: "The clues form a border around the grid, whose corners may be left out. Inside it, a letter is given, and `X` is a cell that stays empty. The letters go up to the last one among the clues, unless a line `letters = A-D` or the option `--letters A-D` says otherwise. A solution's line has 1 for A, 2 for B and so on, and `check` takes letters too.",
    layers: &[Layer { name: "letter", content: Content::Letters, task: "", ..SHADING }],
    clues: &[
        &ClueKind {
            read: |token| read_clue(token).filter(|it| it.number() > Some(0)).ok_or(EXPECTED),
            words,
            tools: &[
                ClueTool { tool_label: "Letter outside", sample: "1", ..clues::OUTSIDE_TOOL },
                ClueTool {
                    name: "letters",
                    tool_label: "Letters",
                    tool_help: "How many letters each row and column has.",
                    ..clues::PARAMETER_TOOL
                },
            ],
            codec: Some(&(
                codecs::Quota("letters", MOST_LETTERS),
                Words::of_link(Board::outside_places, CODES),
            )),
            ..clues::OUTSIDE
        },
        &ClueKind {
            read: |token| read_clue(token).ok_or(EXPECTED),
            words,
            tools: &[ClueTool {
                tool_label: "Letter",
                keys: "X",
                apply: |board, stroke| {
                    let Some(mark) = read_clue(stroke.value) else { bail!("{EXPECTED}") };
                    stroke.cells.iter().for_each(|&it| board.put(Place::Given(it), mark.clone()));
                    Ok(())
                },
                ..clues::GIVENS.tools[0]
            }],
            codec: Some(&Givens),
            ..clues::RARE_GIVENS
        },
    ],
    rules: &[&lines::EachOnce, &views::FirstSeen],
    parameter: Some(&LETTERS),
    is_square: true,
    ruling: Ruling::Boxes,
    text: TextForm::MARGINS,
    link: Link::named(&["easyasabc"]),
    usual_size: Size::square(5),
    least_side: 3,
    ..USUAL
};

const EXPECTED: &str = "write a letter, or a dot for none";

fn read_clue(token: &str) -> Option<Mark> {
    read_letter(token).map(Mark::Number)
}

fn words(mark: &Mark) -> String {
    letter(mark.number().unwrap_or(0))
}

fn last_letter(board: &Board) -> Option<u32> {
    board.clues.values().filter_map(Mark::number).max()
}

/// How many letters a grid of this size mostly has.
fn customary(board: &Board) -> u32 {
    let side = board.size.rows as u32;
    side.saturating_sub(if side < 5 { 1 } else { 2 })
}

const LETTERS: Parameter = Parameter {
    name: "letters",
    help: "The letters of each row and column, such as A-D or 4 [default: up to the last clue]",
    usual: |board| vec![last_letter(board).unwrap_or(customary(board)).clamp(1, MOST_LETTERS)],
    is_guess: |board| last_letter(board) < Some(customary(board)),
    read: |text| {
        let is_meant = |&count: &u32| {
            let (all, last) = ((1..=count).map(letter).collect::<String>(), letter(count));
            let spellings =
                [all, format!("A-{last}"), format!("Ato{last}"), last, count.to_string()];
            spellings.iter().any(|it| it.eq_ignore_ascii_case(&text.replace([' ', ','], "")))
        };
        let count = (1..=MOST_LETTERS).find(is_meant);
        count.map(|it| vec![it]).ok_or("write the letters from A, such as A-D, up to W at most")
    },
    write: |count| format!("A-{}", letter(count[0])),
    words: |count| format!("letters A to {}", letter(count[0])),
    note: |count, language| tr!(language, "The letters are A to {last}.", last = letter(count[0])),
    least_side: |count| Ok(count[0] as usize),
    ..Parameter::COUNT
};

/// A link has no code for a cell that stays empty.
const CODES: &[Code] =
    &[Code::hex("", 1, NUMBER).among(16, 1..16), Code::hex("-", 2, NUMBER).among(16, 1..256)];

/// A link without givens ends before them.
struct Givens;

impl Givens {
    const WORDS: codecs::Optional<Words> = codecs::Optional(Words::of_link(codecs::GIVENS, CODES));
}

impl Codec for Givens {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        Self::WORDS.read(body, board)
    }

    fn write(&self, board: &Board) -> Result<String> {
        board.givens().next().map_or(Ok(String::new()), |_| Self::WORDS.write(board))
    }
}
