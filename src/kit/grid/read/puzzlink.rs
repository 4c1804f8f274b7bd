//! Links to puzz.link, and to the other sites that run pzprjs: `…/p?GENRE/WIDTH/HEIGHT/BODY`.

use percent_encoding::percent_decode_str;

use super::Body;
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::grid::{Board, Genre, Home, Place, Size};

#[derive(Clone, Copy)]
pub(crate) struct Link {
    /// The genre's names in links. The first is the one that is written.
    pub(crate) names: &'static [&'static str],
    /// The value of the genre's parameter that each name stands for, if a link says it in no other way.
    pub(crate) parameters: &'static [u32],
    /// The flags before its size that change only how it looks.
    pub(crate) looks: &'static [&'static str],
    /// The flags of variants that have a name, each with the words that tell it from the plain genre.
    pub(crate) variants: &'static [(&'static str, &'static str)],
}

impl Link {
    pub(crate) const PLAIN: Self = Self { names: &[], parameters: &[], looks: &[], variants: &[] };
    pub(crate) const OF_LOOP: Self =
        Self { variants: &[("f", "whose loop visits every point")], ..Self::PLAIN };

    /// Its body is what the genre's kinds of clue write, one after another.
    pub(crate) const fn named(names: &'static [&'static str]) -> Option<Self> {
        Some(Self { names, ..Self::PLAIN })
    }
}

/// What follows the `?` of such a link.
pub(crate) fn query(link: &str) -> Option<&str> {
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
            "this link is of the genre {}, which is none of the pencil puzzles that puzzlesat reads",
            quoted(name)
        ))
    };
    genres.iter().find(has_name).copied().ok_or_else(unknown)
}

pub(crate) fn damaged(error: Error) -> Error {
    error.reworded(|cause| format!("this link cannot be read: {cause}"))
}

pub(super) fn read(genre: &'static Genre, link: &str) -> Result<Board> {
    // Sites add their own parameters to a link that is shared.
    let query = query(link).and_then(|query| query.split(['&', '#']).next()).unwrap_or_default();
    let query = percent_decode_str(query).decode_utf8_lossy();
    let rest = query.trim_end_matches('/').split_once('/').unwrap_or_default().1;
    let Link { names, parameters, looks, variants, .. } = genre.link.unwrap_or(Link::PLAIN);
    let plain = rest.split_once('/').filter(|it| looks.contains(&it.0)).map_or(rest, |it| it.1);
    let mut parts = plain.splitn(3, '/');
    let (columns, rows) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    match columns {
        _ if columns.starts_with("v:") => bail!(
            "this link is marked as a variant of {}, with rules that it does not state",
            genre.title
        ),
        _ if let Some((_, words)) = variants.iter().find(|it| it.0 == columns) => {
            bail!("this link is the variant of {} {words}, which puzzlesat lacks", genre.title)
        }
        _ if columns.starts_with(char::is_alphabetic) => bail!(
            "this link is the variant {} of {}, which puzzlesat lacks",
            quoted(columns),
            genre.title
        ),
        _ => {}
    }
    let (Ok(columns), Ok(rows)) = (columns.parse(), rows.parse()) else {
        bail!("this link has no width and height after its genre");
    };
    let (mut board, mut body) =
        (Board::new(genre, Size::new(columns, rows)?)?, Body(parts.next().unwrap_or_default()));
    let named = names.iter().zip(parameters).find(|it| query.starts_with(it.0));
    board.parameter.extend(named.map(|it| it.1));
    // A link to a grid without clues has no body.
    if !body.0.is_empty() || genre.kind(Home::Region).is_some() {
        for codec in genre.clues.iter().filter_map(|kind| kind.codec) {
            codec.read(&mut body, &mut board).map_err(damaged)?;
        }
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
    let holds_givens = board.genre.kind(Home::Given).is_some_and(|kind| kind.codec.is_some());
    if let Some((variable, _)) = board.givens().find(|_| !holds_givens) {
        bail!("a link has no place for the given {}", board.clue_name(Place::Given(variable)));
    }
    let codecs = board.genre.clues.iter().filter_map(|kind| kind.codec);
    let body = codecs.map(|codec| codec.write(board)).collect::<Result<String>>()?;
    let Size { rows, columns } = board.size;
    let name = match (
        link.parameters.iter().position(|&it| board.parameter == [it]),
        board.genre.parameter,
    ) {
        (None, Some(parameter)) if !link.parameters.is_empty() => {
            bail!("a link cannot hold {}", (parameter.words)(&board.parameter))
        }
        (at, _) => link.names[at.unwrap_or(0)],
    };
    Ok(format!("https://puzz.link/p?{name}/{columns}/{rows}/{body}"))
}
