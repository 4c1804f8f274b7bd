//! Links to puzz.link, and to the other sites that run pzprjs: `…/p?GENRE/WIDTH/HEIGHT/BODY`.

use percent_encoding::percent_decode_str;

use super::{Body, write_numbers};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::grid::{Answer, Board, CellClue, Genre, Mark, Place, Size};

#[derive(Clone, Copy)]
pub(crate) struct Link {
    /// The genre's names in links. The first is the one that is written.
    pub(crate) names: &'static [&'static str],
    /// Reads the body into a board that has its size and no clues.
    pub(crate) read: fn(&mut Body, &mut Board) -> Result<()>,
    pub(crate) write: fn(&Board) -> Result<String>,
}

impl Link {
    /// For a genre whose clues are numbers in cells. Those of at most 4 have a shorter code.
    pub(crate) const fn of_cells(names: &'static [&'static str]) -> Self {
        Self { names, read: read_cells, write: write_cells }
    }
}

fn read_cells(body: &mut Body, board: &mut Board) -> Result<()> {
    let is_small = board.genre.cell_clue != CellClue::Island;
    let has_walls = board.genre.cell_clue == CellClue::Wall;
    for (cell, mark) in
        if is_small { Body::small_numbers } else { Body::numbers }(body, board.size.area())?
    {
        board.walls[cell] = has_walls;
        if !has_walls || mark != Mark::Unknown {
            board.clues.insert(Place::Cell(cell), mark);
        }
    }
    Ok(())
}

fn write_cells(board: &Board) -> Result<String> {
    let mark = |cell| board.mark(cell).cloned().or(board.walls[cell].then_some(Mark::Unknown));
    Ok(write_numbers(board.size.cells().map(mark)))
}

/// What follows the `?` of such a link.
pub(super) fn query(link: &str) -> Option<&str> {
    let (page, query) = link.trim().split_once('?')?;
    let is_player = ["/p", "/p.html", "/rules.html"].iter().any(|end| page.ends_with(end));
    let query =
        query.strip_prefix("type=").and_then(|rest| rest.split_once('&')).map_or(query, |it| it.1);
    // pzprjs passes over this mark before the genre. Only after the genre does it mean a variant.
    let query = query.strip_prefix("v:").and_then(|it| it.split_once('/')).map_or(query, |it| it.1);
    is_player.then_some(query)
}

pub(super) fn genre(link: &str, genres: &[&'static Genre]) -> Result<&'static Genre> {
    let not_a_link = || {
        Error::new(
            "this link is not one to puzz.link or to Tatham's puzzles; a shortened link must be opened first",
        )
    };
    let query = percent_decode_str(query(link).ok_or_else(not_a_link)?).decode_utf8_lossy();
    let name = query.split(['/', '_']).next().unwrap_or_default();
    let has_name = |genre: &&&Genre| genre.link.is_some_and(|link| link.names.contains(&name));
    let unknown = || {
        Error::new(format!(
            "this link is of the genre {}, whose links puzzlesat does not read",
            quoted(name)
        ))
    };
    genres.iter().find(has_name).copied().ok_or_else(unknown)
}

pub(super) fn read(genre: &'static Genre, link: &str) -> Result<Board> {
    // Sites add their own parameters to a link that is shared.
    let query = query(link).and_then(|query| query.split(['&', '#']).next()).unwrap_or_default();
    let query = percent_decode_str(query).decode_utf8_lossy();
    let mut parts = query.trim_end_matches('/').splitn(4, '/').skip(1);
    let (columns, rows) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    match columns {
        _ if columns.starts_with("v:") => bail!(
            "this link is marked as a variant of {}, with rules that it does not state",
            genre.title
        ),
        "f" => bail!(
            "this link is the variant of {} whose loop visits every point, which puzzlesat lacks",
            genre.title
        ),
        _ if columns.starts_with(char::is_alphabetic) => bail!(
            "this link is the variant {} of {}, which puzzlesat lacks",
            quoted(columns),
            genre.title
        ),
        _ => {}
    }
    let (Ok(columns), Ok(rows), Some(codec)) = (columns.parse(), rows.parse(), genre.link) else {
        bail!("this link has no width and height after its genre");
    };
    let (mut board, mut body) =
        (Board::new(genre, Size::new(columns, rows)?)?, Body(parts.next().unwrap_or_default()));
    let damaged =
        |error: Error| error.reworded(|cause| format!("this link cannot be read: {cause}"));
    // A link to a grid without clues has no body.
    if !body.0.is_empty() || genre.has_stars() {
        (codec.read)(&mut body, &mut board).map_err(damaged)?;
    }
    // Some collections have links that end in `.0`, which pzprjs ignores.
    if !["", ".0"].contains(&body.0) {
        bail!(
            "this link goes on after its last clue, with {}; it may be a variant",
            quoted(body.0)
        );
    }
    Ok(board)
}

pub(in crate::kit::grid) fn write(board: &Board) -> Result<String> {
    let Some(link) = board.genre.link else {
        bail!("puzz.link has no {}; convert it to text", board.genre.title)
    };
    let holds_givens = board.genre.answer == Answer::Numbers && !board.genre.has_walls();
    if let Some((variable, _)) = board.givens().find(|_| !holds_givens) {
        bail!("a link has no place for the given {}", board.clue_name(Place::Given(variable)));
    }
    Ok(format!(
        "https://puzz.link/p?{}/{}/{}/{}",
        link.names[0],
        board.size.columns,
        board.size.rows,
        (link.write)(board)?
    ))
}
