//! The game IDs of Simon Tatham's puzzles: a size and perhaps options, a colon, and the clues.

use percent_encoding::percent_decode_str;

use super::Body;
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::grid::{Board, Genre};

#[derive(Clone, Copy)]
pub(crate) struct GameId {
    /// The game's name in that collection.
    pub(crate) game: &'static str,
    /// That of its page, where the two differ.
    pub(crate) page: &'static str,
    /// The letter of the option that gives the genre's parameter.
    pub(crate) parameter: &'static str,
    /// The options that say that the plain rules hold, as they follow the size.
    pub(crate) plain: &'static str,
    /// The letters of the options that only say how it was generated, which a saved game has.
    pub(crate) idle: &'static str,
    /// An option that makes the genre's parameter 1, where it is otherwise 0.
    pub(crate) switch: &'static str,
    /// Names the variant that other options stand for.
    pub(crate) variant: fn(&str) -> Option<String>,
    /// Reads the clues into a board that has its size and none yet.
    pub(crate) read: fn(&mut Body, &mut Board) -> Result<()>,
}

impl GameId {
    /// For a game without options.
    pub(crate) const fn of(
        game: &'static str,
        read: fn(&mut Body, &mut Board) -> Result<()>,
    ) -> Self {
        Self {
            game,
            page: game,
            parameter: "",
            plain: "",
            switch: "",
            idle: "",
            variant: |_| None,
            read,
        }
    }
}

pub(super) fn is_id(text: &str) -> bool {
    let is_options = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let is_seed = |(options, seed): (&str, &str)| {
        is_options(options) && seed.len() > 5 && seed.chars().all(|c| c.is_ascii_digit())
    };
    !text.contains([' ', '+', '*'])
        && (text.split_once(':').is_some_and(|it| is_options(it.0))
            || text.split_once('#').is_some_and(is_seed))
}

/// The game and the ID in a link to the collection's own pages.
pub(super) fn page(link: &str) -> Option<(&str, String)> {
    let (game, id) = link.trim().split_once("/puzzles/js/")?.1.split_once(".html")?;
    Some((game, percent_decode_str(id.trim_start_matches('#')).decode_utf8_lossy().into()))
}

pub(super) fn genre(game: &str, genres: &[&'static Genre]) -> Result<&'static Genre> {
    let is_game = |genre: &&&Genre| {
        genre.game_id.is_some_and(|id| {
            id.page == game || id.game.replace(' ', "").eq_ignore_ascii_case(&game.replace(' ', ""))
        })
    };
    let unknown =
        || Error::new(format!("this is the game {}, which puzzlesat does not read", quoted(game)));
    genres.iter().find(is_game).copied().ok_or_else(unknown)
}

pub(super) fn read(genre: &'static Genre, id: &str) -> Result<Board> {
    let Some(format) = genre.game_id else {
        bail!(
            "this is a game ID of Tatham's collection, and puzzlesat reads none as a {}",
            genre.title
        )
    };
    let Some((parameters, clues)) = id.split_once(':') else {
        bail!(
            "this holds no clues; in the game, copy the ID from Game, Specific, and not the random seed"
        );
    };
    let (size, options) = parameters.split_at(
        parameters.find(|c: char| !c.is_ascii_digit() && c != 'x').unwrap_or(parameters.len()),
    );
    // A difficulty is `d` and one more character, and is no rule.
    let mut rules: String = options.split_once('d').map_or(options.into(), |(before, after)| {
        format!("{before}{}", after.get(1..).unwrap_or_default())
    });
    let mut is_idle = false;
    rules.retain(|c| {
        is_idle = if c.is_alphabetic() { format.idle.contains(c) } else { is_idle };
        !is_idle
    });
    let value = rules.strip_prefix(format.parameter).filter(|_| !format.parameter.is_empty());
    let value = value.filter(|it| it.parse::<u32>().is_ok());
    match (format.variant)(&rules) {
        _ if !rules.is_empty() && rules == format.switch => {}
        _ if value.is_some() || (rules == format.plain && format.parameter.is_empty()) => {}
        Some(variant) => bail!("this is {} {variant}, a variant that puzzlesat lacks", format.game),
        None => bail!(
            "{} is not the start of a plain {} ID; it is another game, or a variant that puzzlesat lacks",
            quoted(parameters),
            format.game
        ),
    }
    let (mut board, mut body) = (Board::new(genre, size.parse()?)?, Body(clues));
    board
        .parameter
        .extend((!format.switch.is_empty()).then_some(u32::from(rules == format.switch)));
    value.into_iter().try_for_each(|value| board.set_parameter(value))?;
    let read = (format.read)(&mut body, &mut board).and_then(|()| match body.0 {
        "" => Ok(board),
        rest => bail!("it goes on after its last clue, with {}", quoted(rest)),
    });
    read.map_err(|error| {
        error.reworded(|cause| format!("this is not the ID of a {} game: {cause}", format.game))
    })
}
