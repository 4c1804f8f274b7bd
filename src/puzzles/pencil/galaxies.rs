//! Galaxies: each region is symmetric about its one dot.

use crate::kit::grid::BORDERS;
use crate::kit::grid::clues::dots;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;
use crate::kit::grid::rules::borders::{NoLooseEnds, SymmetricRegions};

pub(crate) const GENRE: Genre = Genre {
    name: "galaxies",
    title: "Galaxies",
    other_names: &["tentaisho", "tentaishow", "spiralgalaxies"],
    about: "Divide the grid into regions that are symmetric about their dots",
    example: (
        ".o.|.|./-+-+-o-/.|.|.|./-+-+-+-/.|.o.|./-+-+-+-/.o.|.|.",
        "A A B B/C C B B/C C C C/D D C C",
    ),
    typing: "A dot can stand in a cell, on an edge or at a corner, so the text has a row and a column for the edges between any two of cells. `o` is a dot, `*` is a black one, and `X` is a missing cell. Any of `. | - +` is an empty place.",
    layers: &[Layer { task: "Divide the grid into regions along its lines.", ..BORDERS }],
    clues: dots::KINDS,
    rules: &[&NoLooseEnds, &SymmetricRegions],
    ruling: Ruling::Divided,
    text: dots::TEXT,
    link: Link::named(&["tentaisho"]),
    game_id: Some(GameId::of("Galaxies", read_game)),
    ..USUAL
};

/// A letter counts the empty places before a dot, which is black if it is a capital. A `z` has no dot.
fn read_game(body: &mut Body, board: &mut Board) -> Result<()> {
    let (places, mut at) = (board.size.dot_places(), 0);
    while !body.0.is_empty() {
        let letter = body.take(|c| (c.is_ascii_alphabetic() && c != 'Z').then_some(c))?;
        at += usize::from(letter.to_ascii_lowercase() as u8 - b'a');
        if letter != 'z' {
            let Some(&place) = places.get(at) else { bail!("it has a dot beyond its last cell") };
            dots::put(board, place, letter.is_ascii_uppercase());
            at += 1;
        }
    }
    Ok(())
}
