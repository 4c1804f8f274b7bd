//! Clues that are added to a grid one by one, such as `r1c2 = shaded`, and clues that are taken away.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Line, ReadOptions, is_empty_token};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{joined, quoted};
use crate::kit::family::entries::split_square;
use crate::kit::grid::{Board, Genre, Home, Mark, Place, Site};

impl Line {
    /// The place and the value in `r1c2 = 3`, `r1c1 < r1c2`, `the 3 at r1c2` or `stars = 2`.
    pub(super) fn amendment(&self, genre: &Genre) -> Option<(String, String)> {
        // A spreadsheet pads the line to the grid's width, and quotes a cell that has commas.
        let text = self.text.replace('"', "");
        let text = text.trim_end().trim_end_matches([',', ';']).split_whitespace().join(" ");
        let lower = text.to_ascii_lowercase();
        let is_cell = lower.strip_prefix('r').is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('c')
        });
        let name = genre.parameter.map(|it| it.name);
        if let Some(name) = name
            && let Some(rest) = lower.strip_prefix(name)
        {
            Some((name.into(), rest.trim_start_matches([' ', ':', '=', ',', ';']).into()))
        } else if let Some((count, last)) = lower.split_once(' ')
            && name == Some(last)
            && count.parse::<u32>().is_ok()
        {
            Some((last.into(), count.into()))
        } else if let Some(rest) = lower.strip_prefix("the ") {
            // A letter keeps its case, and words lose theirs.
            let (words, place) = rest.split_once(" at ")?;
            let value =
                if words.contains(' ') { words } else { &text["the ".len()..][..words.len()] };
            Some((place.into(), value.into()))
        } else if let [first, sign @ ("=" | "x" | "×"), second] = lower.split(' ').collect_vec()[..]
            && is_cell
            && split_square(second, usize::MAX, "").is_ok()
        {
            Some((format!("{first}-{second}"), sign.into()))
        } else {
            let at = text.find(['=', '<', '>', '|']).filter(|_| is_cell)?;
            let (place, rest) = (lower[..at].trim(), text[at + 1..].trim());
            Some(match &text[at..=at] {
                "=" => (place.into(), rest.into()),
                sign => (format!("{place}-{}", rest.to_ascii_lowercase()), sign.into()),
            })
        }
    }
}

/// The error for a line such as `ships = 3`, whose word is no part of the grid and means nothing in the genre.
pub(super) fn unknown_setting(genre: &Genre, line: &Line, grid: &[Line]) -> Option<Error> {
    let word = line.text.split_once('=')?.0.trim().trim_start_matches('"');
    let is_unknown = word.len() > 2
        && word.chars().all(|c| c.is_ascii_alphabetic())
        && word.split_inclusive(|_| true).any(|it| genre.read_cell(it).is_err())
        && grid.iter().filter(|it| it.text.contains(word)).count() == 1;
    is_unknown.then(|| {
        let known = genre.parameter.map_or("which has no settings".into(), |it| {
            format!("whose only setting is `{}`", it.name)
        });
        line.error(format!("{} is not known in {}, {known}", quoted(word), genre.title))
    })
}

/// Applies `amendments` and then the options, and checks the whole. `said_quota` is from a comment, with its line.
/// The board comes with a note if its parameter was guessed.
pub(in crate::kit::grid) fn amend(
    mut board: Board,
    amendments: &[Line],
    options: &ReadOptions,
    said_quota: Option<(usize, u32)>,
) -> Result<(Board, Option<String>)> {
    let has_clues = !amendments.is_empty() || !options.add.is_empty();
    let variables = if has_clues { board.variables_by_name() } else { HashMap::new() };
    for line in amendments {
        add(&mut board, line, &variables).map_err(|error| error.at_line(line.number))?;
    }
    let unedited = board.genre.parameter.map(|_| board.clone());
    for name in entries(&options.remove) {
        remove(&mut board, name)
            .map_err(|error| error.reworded(|cause| format!("⟨remove⟩: {cause}")))?;
    }
    for text in entries(&options.add) {
        add(&mut board, &Line { number: 0, text: text.into() }, &variables)
            .map_err(|error| error.reworded(|cause| format!("⟨add⟩: {cause}")))?;
    }
    let guess = board.settle_parameter(unedited.as_ref(), &options.parameter, said_quota)?;
    board.check_numbers().map(|()| (board, guess))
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
    // No text could say that such a clue is gone, or it has nothing left to lose.
    let is_removable = |place: &Place| {
        let kind = board.kind(*place);
        let can_go = kind.is_optional && !kind.shapes_grid;
        !kind.is_everywhere && (can_go || board.clues[place] != Mark::Unknown)
    };
    match board.clues.keys().copied().filter(is_removable).filter(is_named).collect_vec()[..] {
        [] => bail!("{} names no clue that can be taken away", quoted(words)),
        [place] => board.remove(place),
        ref places => {
            let names = places.iter().take(4).map(|&place| quoted(&board.clue_name(place)));
            bail!("{} could be {}", quoted(words), joined(names, "or"))
        }
    }
    Ok(())
}

fn add(board: &mut Board, line: &Line, variables: &HashMap<String, Vec<usize>>) -> Result<()> {
    let (genre, shown) = (board.genre, quoted(line.text.trim()));
    let unknown = || {
        let example = if board.variables() == 0 { "r1c1".into() } else { board.answer_name(0) };
        let value = genre.layers[0].value_name(1);
        Error::new(format!(
            "{shown} is not a clue of this grid; write one like `{example} = {value}`"
        ))
    };
    // In an answer `#` is an object, and in a grid it is a wall.
    let is_clear = |(_, value): &(String, String)| !is_empty_token(value) && value != "#";
    let (name, value) = line.amendment(genre).filter(is_clear).ok_or_else(unknown)?;
    if let Some(parameter) = genre.parameter.filter(|it| it.name == name) {
        let old = board.parameter.clone();
        board.set_parameter(&value)?;
        if !old.is_empty() && old != board.parameter {
            bail!("this puzzle has {} already", (parameter.words)(&old));
        }
        return Ok(());
    }
    let given = variables.get(&name).into_iter().flatten().find_map(|&variable| {
        Some((
            Place::Given(variable),
            Mark::Number(board.layer_of(variable).0.named_value(&value)?),
        ))
    });
    let (place, mark) = if let Some(given) =
        given.or_else(|| beside_cells(board, &name, &value)).or_else(|| sign(board, &name, &value))
    {
        given
    } else {
        let cell = cell_named(board, &name).ok_or_else(unknown)?;
        let mut places = [Place::Cell(cell)]
            .into_iter()
            .chain(board.regions.get(cell).copied().map(Place::Region));
        let place = places.find(|place| genre.kind(place.home()).is_some()).ok_or_else(unknown)?;
        match board.kind(place).read_token(&value) {
            Ok(Some(mark)) => (place, mark),
            Ok(None) if board.clues.get(&place).is_none_or(|old| *old == Mark::Unknown) => {
                return Ok(());
            }
            Ok(None) => (place, Mark::Unknown),
            Err(expected) => bail!("{shown} is not understood; {expected}"),
        }
    };
    if let Place::Cell(cell) = place {
        let has_clue = [place, Place::Tint(cell)].iter().any(|it| board.clues.contains_key(it));
        let (is_hole, cell) = (board.get(place) == Some(&Mark::Hole), board.size.name(cell));
        if is_hole && mark != Mark::Hole {
            bail!("{shown} contradicts the grid, from which {cell} is missing");
        } else if has_clue && mark == Mark::Hole {
            bail!("{shown} contradicts the grid, which has a clue at {cell}");
        }
    }
    if !board.has_room_for(place, &mark) && board.clues[&place] != mark {
        bail!(
            "{shown} contradicts the clue {}; to change a clue, take it away with ⟨remove⟩",
            quoted(&board.clue_name(place))
        );
    }
    board.put(place, mark);
    Ok(())
}

fn cell_named(board: &Board, name: &str) -> Option<usize> {
    let (row, column, rest) = split_square(name, usize::MAX, "").ok()?;
    board.size.get(row, column).filter(|_| rest.is_empty())
}

/// A clue outside the grid or at a corner, as `explain` names it: `the 2 at the top of column 3`.
fn beside_cells(board: &Board, name: &str, value: &str) -> Option<(Place, Mark)> {
    let mut places = board.outside_places();
    if let Some(cell) = cell_named(board, name.rsplit(' ').next()?)
        && board.genre.kind(Home::Corner).is_some()
    {
        places.extend(Site::Corners.near(board.size, cell).into_iter().map(Place::Corner));
    }
    let place = places.into_iter().find(|&place| board.place_name(place) == name)?;
    let mark = (board.kind(place).read)(value).ok()?;
    (board.kind(place).name)(board, place, &mark).ends_with(name).then_some((place, mark))
}

/// The clue between the two cells of a name such as `r1c2-r1c1`.
fn sign(board: &Board, name: &str, value: &str) -> Option<(Place, Mark)> {
    let mark = (board.genre.kind(Home::Edge)?.read)(value).ok()?;
    let (first, second) = name.split_once('-')?;
    let (first, second) = (cell_named(board, first)?, cell_named(board, second)?);
    let edge = board.size.edge(first, board.size.direction(first, second)?)?;
    Some(match mark {
        Mark::Sign { is_greater } => {
            (Place::Edge(edge), Mark::Sign { is_greater: is_greater == (first < second) })
        }
        _ => (Place::Edge(edge), mark),
    })
}
