//! Star Battle: so many stars in each row, column and region, and no two touch. With one, it is LinkedIn's Queens.

mod generate;

use crate::base::text::counted;
use crate::kit::grid::codecs::Borders;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::NoTwoTouch;

pub(crate) const GENRE: Genre = Genre {
    name: "starbattle",
    title: "Star Battle",
    other_names: &["twonottouch", "linkedinqueens"],
    about: "Place stars that do not touch in rows, columns and regions (LinkedIn's Queens)",
    example: ("AABBB/ACCCB/ADDDB/AADDD/AAEEE", "....#/.#.../...#./#..../..#.."),
    typing: "Each cell has the letter or number of its region. There is one star, as in LinkedIn's Queens, unless a line `stars = 2` or the option `--stars 2` says otherwise. If only a comment speaks of more stars, the puzzle is refused until you give that option.",
    layers: &[STARS],
    clues: &[&ClueKind {
        tools: &[QUOTA_TOOL],
        codec: Some(&(codecs::Quota("stars", u32::MAX), Borders { ignores_loose_ends: true })),
        ..clues::REGIONS
    }],
    rules: &[&StarsEverywhere, &NoTwoTouch::at_all(STAR)],
    parameter: Some(&Parameter {
        name: "stars",
        help: "Stars in each row, column and region [default: 1]",
        words: |stars| counted(stars[0], STAR.noun),
        note: |stars, language| {
            tr!(
                language,
                "Each row, column and region has {stars}.",
                stars = language.counted(stars[0], "star")
            )
        },
        in_comment: stars_in,
        // With fewer than four cells a side for each star, there is no way to place them.
        least_side: |stars| {
            let side = [0, 9, 13].get(stars[0] as usize - 1).copied();
            side.ok_or("a generated Star Battle has from 1 to 3 ⟨stars⟩")
        },
        ..Parameter::COUNT
    }),
    is_square: true,
    ruling: Ruling::Regions,
    text: TextForm::REGIONS,
    link: Link::named(&["starbattle"]),
    frozen: Some(super::frozen::starbattle),
    usual_size: Size::square(8),
    ..USUAL
};

const STARS: Layer = Layer::objects("star", &Figure::Star, "there is a star in {cells}");
const STAR: Thing = Thing { layer: &STARS, value: 1, noun: "star", plural: "stars" };

const QUOTA_TOOL: ClueTool = ClueTool {
    name: "stars",
    tool_label: "Stars",
    tool_help: "How many stars each row, column and region has.",
    ..clues::PARAMETER_TOOL
};

struct StarsEverywhere;

impl Rule for StarsEverywhere {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Place the same number of stars in every row, column and outlined region.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, wanted) = (parts.board, parts.board.quota() as usize);
        let mut count = |cells: &[usize], place: &dyn Fn(Language) -> String| {
            parts.count(cells.iter().copied(), 1, wanted..=wanted, |language| {
                let (place, count) = (place(language), language.counted(wanted, "star"));
                Wording::new(tr!(language, "{place} needs exactly {count}", place, count))
                    .at(place)
                    .weighing(5)
                    .routine()
            })
        };
        board
            .marked_regions()
            .for_each(|(_, cells)| count(&cells, &|it| board.region_at(cells[0], it)));
        board
            .size
            .lines()
            .for_each(|(side, index, line)| count(&line, &|it| line_name(side, index, it)));
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (side, index, line) in board.size.lines() {
            filled.count(&line, board.quota(), STAR, || line_name(side, index, language))?;
        }
        board.marked_regions().try_for_each(|(place, cells)| {
            let checked =
                filled.count(&cells, board.quota(), STAR, || board.region_at(cells[0], language));
            checked.map_err(|violation| filled.of_clue(place, violation))
        })
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let (regions, rows) = (board.marked_regions().count(), board.size.rows);
        let is_wrong = regions > rows || (regions < rows && regions == board.region_cells().len());
        is_wrong.then(|| {
            format!("there are {} for {}", counted(regions, "region"), counted(rows, "row"))
        })
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let solution = generate::random_stars(board.size, board.quota() as usize, draft.random);
        let regions =
            solution.as_ref().and_then(|solution| generate::grow_regions(draft, solution));
        Some(regions.map(|it| board.set_regions(it)).and(solution).unwrap_or_default())
    }

    /// Regions must not shrink to their stars, nor swallow the grid.
    fn vary(&self, draft: &mut Draft, (board, _): &mut Plan, cell: usize) -> bool {
        let (least, most) =
            (2 * board.quota() as usize + usize::from(!draft.is_easy()), 2 * board.size.rows + 2);
        let flaws = |board: &Board| -> usize {
            board
                .region_cells()
                .iter()
                .map(|it| it.len().abs_diff(it.len().clamp(least, most)))
                .sum()
        };
        let mut changed = board.clone();
        clues::hand_over(draft, &mut changed, cell);
        if flaws(&changed) <= flaws(board) {
            *board = changed;
        }
        true
    }
}

/// The number of stars that a comment speaks of, as in `2 stars`, `two not touch`, `2★` or `stars = 2`.
fn stars_in(comment: &str) -> Option<u32> {
    let text = comment.to_lowercase().replace(['★', '*'], " stars ");
    let number = |word: &str| {
        let spelt = ["one", "two", "three", "four"].iter().position(|it| *it == word);
        word.parse().ok().or(spelt.map(|at| at as u32 + 1))
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    // A number before `Star Battle` is the puzzle's own.
    words.chain([""]).tuple_windows().find_map(|words| match words {
        (count, "star" | "stars", next) if next != "battle" && number(count).is_some() => {
            number(count)
        }
        ("two", "not", "touch") => Some(2),
        ("stars", count, _) => number(count),
        _ => None,
    })
}
