//! Generating puzzles beside Simon Tatham's games, at an easy and a hard level.

use itertools::{Itertools, iproduct};

use super::Row;
use crate::contender::Contender;
use crate::race::Race;

/// Our request, his game, its parameters for the two levels, and how many puzzles take him a while. A game
/// without levels has the same parameters twice.
const GAMES: [(&str, &str, [&str; 2], usize); 21] = [
    ("sudoku --symmetry rotate180", "solo", ["3x3dt", "3x3di"], 200),
    ("sudoku --variant jigsaw --symmetry rotate180", "solo", ["9jdt", "9jdi"], 50),
    ("sudoku --variant killer", "solo", ["3x3kdb", "3x3kdi"], 30),
    ("slitherlink --size 10", "loopy", ["10x10t0de", "10x10t0dh"], 50),
    ("masyu --size 10", "pearl", ["10x10de", "10x10dt"], 20),
    ("akari --size 10", "lightup", ["10x10b20s2d0", "10x10b20s2d2"], 50),
    ("hitori --size 8", "singles", ["8x8de", "8x8dk"], 50),
    ("hashi --size 10", "bridges", ["10x10i30e10m2d0", "10x10i30e10m2d2"], 200),
    ("kenken --size 6", "keen", ["6de", "6dh"], 200),
    ("futoshiki --size 5", "unequal", ["5de", "5dx"], 200),
    ("skyscrapers --size 5", "towers", ["5de", "5dh"], 100),
    ("fillomino --size 9x7", "filling", ["9x7", "9x7"], 30),
    ("nonogram --size 15", "pattern", ["15x15", "15x15"], 50),
    ("binairo --size 8", "unruly", ["8x8de", "8x8dn"], 50),
    ("dominosa --size 8x7", "dominosa", ["6db", "6dh"], 30),
    ("galaxies --size 7", "galaxies", ["7x7dn", "7x7du"], 30),
    ("slant --size 8", "slant", ["8x8de", "8x8dh"], 50),
    ("tents --size 8", "tents", ["8x8de", "8x8dt"], 50),
    ("shikaku --size 9", "rect", ["9x9", "9x9"], 50),
    ("kurodoko --size 9x6", "range", ["9x6", "9x6"], 50),
    ("fivecells --size 5", "palisade", ["5x5n5", "5x5n5"], 50),
];

pub(super) fn rows() -> Vec<Row> {
    let row =
        |((request, game, parameters, count), level): ((_, _, [&'static str; 2], _), usize)| {
            let grade = ["easy", "hard"][level];
            Row::new(format!("Beside Tatham: {count} of `{request}`, {grade}"), move |_| {
                let has_all = move |output: &str| output.lines().unique().count() == count;
                // Debian puts the games there.
                let program = format!("/usr/games/sgt-{game}");
                let his = Contender::peer(
                    &program,
                    &format!("--generate {count} {}#1", parameters[level]),
                );
                let ours = Contender::puzzlesat(&format!(
                    "generate {request} --grade {grade} -n {count} --seed 1 --threads 1"
                ));
                Ok(Race::of(ours.tested(has_all)).against(his.tested(has_all)))
            })
        };
    iproduct!(GAMES, 0..2).map(row).collect()
}
