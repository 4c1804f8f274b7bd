//! Clues that are added to a grid one by one, such as `r1c2 = shaded`, and clues that are taken away.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Line, ReadOptions, is_empty_token};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, joined, quoted};
use crate::kit::grid::{Answer, Board, CellClue, Mark, Place, Ruling};

impl Line {
    /// The place and the value in `r1c2 = 3`, `r1c1 < r1c2`, `the 3 at r1c2` or `stars = 2`.
    pub(super) fn statement(&self) -> Option<(String, String)> {
        let text = self.text.split_whitespace().join(" ");
        let lower = text.to_ascii_lowercase();
        let is_cell = lower.strip_prefix('r').is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('c')
        });
        if let Some(rest) = lower.strip_prefix("stars") {
            Some(("stars".into(), rest.trim_start_matches([' ', ':', '=']).into()))
        } else if let Some(count) =
            lower.strip_suffix(" stars").filter(|it| it.parse::<u32>().is_ok())
        {
            Some(("stars".into(), count.into()))
        } else if let Some(rest) = lower.strip_prefix("the ") {
            rest.split_once(" at ").map(|(value, place)| (place.into(), value.into()))
        } else {
            let at = text.find(['=', '<', '>']).filter(|_| is_cell)?;
            let (place, rest) = (lower[..at].trim(), text[at + 1..].trim());
            Some(match &text[at..=at] {
                "=" => (place.into(), rest.into()),
                sign => (format!("{place}-{}", rest.to_ascii_lowercase()), sign.into()),
            })
        }
    }
}

/// Applies `statements` and then the options, and checks the whole. `said_stars` is from a comment, with its line.
pub(in crate::kit::grid) fn amend(
    mut board: Board,
    statements: &[Line],
    options: &ReadOptions,
    said_stars: Option<(usize, u32)>,
) -> Result<Board> {
    let has_clues = !statements.is_empty() || !options.add.is_empty();
    let variables = if has_clues { board.variables_by_name() } else { HashMap::new() };
    for line in statements {
        add(&mut board, line, &variables).map_err(|error| error.at_line(line.number))?;
    }
    for name in entries(&options.remove) {
        remove(&mut board, name)
            .map_err(|error| error.reworded(|cause| format!("⟨remove⟩: {cause}")))?;
    }
    for text in entries(&options.add) {
        add(&mut board, &Line { number: 0, text: text.into() }, &variables)
            .map_err(|error| error.reworded(|cause| format!("⟨add⟩: {cause}")))?;
    }
    if board.genre.has_stars() {
        match (board.stars, options.stars) {
            (own @ 1.., Some(other)) if own != other => {
                bail!("this puzzle has {}, and ⟨stars⟩ says {other}", counted(own, "star"))
            }
            (0, Some(0)) => bail!("⟨stars⟩ must be at least 1"),
            (0, None) if let Some((line, stars @ 2..)) = said_stars => bail!(
                "line {line} speaks of {stars} stars, and the puzzle does not say how many it has; give ⟨stars⟩ {stars}, or ⟨stars⟩ 1"
            ),
            (0, stars) => board.set_stars(stars.unwrap_or(1)),
            (own, _) => board.set_stars(own),
        }
    }
    board.check_numbers().map(|()| board)
}

fn entries(lists: &[String]) -> impl Iterator<Item = &str> {
    let entries = lists.iter().flat_map(|text| text.split([';', '\n', ',']));
    entries.map(str::trim).filter(|entry| !entry.is_empty())
}

/// Takes away the clue whose name starts or ends with these words.
fn remove(board: &mut Board, words: &str) -> Result<()> {
    let plain = |text: &str| text.to_lowercase().split_whitespace().join(" ");
    let wanted = plain(words);
    let is_named = |place: &Place| {
        let name = plain(&board.clue_name(*place));
        format!(" {name}").ends_with(&format!(" {wanted}"))
            || name.starts_with(&format!("{wanted} "))
    };
    match board.clues.keys().copied().filter(is_named).collect_vec()[..] {
        [] => bail!("{} names no clue that can be taken away", quoted(words)),
        [place] => board.remove(place),
        ref places => {
            let names = places.iter().take(4).map(|&place| quoted(&board.clue_name(place)));
            bail!("{} could be {}", quoted(words), joined(names, "or"))
        }
    }
    Ok(())
}

fn add(board: &mut Board, line: &Line, variables: &HashMap<String, usize>) -> Result<()> {
    let (answer, shown) = (board.genre.answer, quoted(line.text.trim()));
    let example = if variables.is_empty() { "r1c1".into() } else { board.answer_name(0) };
    let unknown = || {
        Error::new(format!(
            "{shown} is not a clue of this grid; write one like `{example} = {}`",
            answer.value_name(1)
        ))
    };
    // In an answer `#` is a lamp, and in a grid it is a wall.
    let is_clear = |(_, value): &(String, String)| !is_empty_token(value) && value != "#";
    let (name, value) = line.statement().filter(is_clear).ok_or_else(unknown)?;
    if name == "stars" && board.genre.has_stars() {
        return set_stars(board, &value);
    }
    let given = match answer {
        Answer::Numbers => value.parse().ok(),
        _ => (0..=2).find(|&given| answer.value_name(given).eq_ignore_ascii_case(&value)),
    };
    let cell = || board.size.cells().find(|&cell| board.size.name(cell) == name);
    let (place, mark) = if let (Some(&variable), Some(given)) = (variables.get(&name), given) {
        (Place::Given(variable), Some(Mark::Number(given)))
    } else if let Some(cell) = cell().filter(|_| board.genre.cell_clue != CellClue::Nothing) {
        let mark = board.genre.cell_clue.read(&value);
        board.walls[cell] = board.genre.cell_clue == CellClue::Wall;
        (
            Place::Cell(cell),
            mark.map_err(|it| Error::new(format!("{shown} is not understood; {it}")))?,
        )
    } else {
        let (place, mark) = sign(board, &name, &value).ok_or_else(unknown)?;
        (place, Some(mark))
    };
    if board
        .clues
        .get(&place)
        .is_some_and(|old| *old != Mark::Unknown && Some(old) != mark.as_ref())
    {
        bail!(
            "{shown} contradicts the clue {}; to change a clue, take it away with ⟨remove⟩",
            quoted(&board.clue_name(place))
        );
    }
    board.clues.extend(mark.map(|mark| (place, mark)));
    Ok(())
}

fn set_stars(board: &mut Board, value: &str) -> Result<()> {
    let Ok(stars @ 1..) = value.parse() else {
        bail!("the number of stars is a whole number from 1")
    };
    if ![0, stars].contains(&board.stars) {
        bail!("this puzzle has {} already", counted(board.stars, "star"));
    }
    board.stars = stars;
    Ok(())
}

/// The sign between the two cells of a name such as `r1c2-r1c1`.
fn sign(board: &Board, name: &str, value: &str) -> Option<(Place, Mark)> {
    let size = board.size;
    let is_sign = board.genre.ruling == Ruling::Spaced && ["<", ">"].contains(&value);
    size.edges().enumerate().filter(|_| is_sign).find_map(|(edge, (a, b))| {
        let names = [(a, b), (b, a)].map(|(a, b)| format!("{}-{}", size.name(a), size.name(b)));
        let is_reversed = names.iter().position(|it| it == name)? == 1;
        Some((Place::Edge(edge), Mark::Sign { is_greater: (value == ">") != is_reversed }))
    })
}
