//! The genres whose answer divides the grid into regions.

use crate::kit::family::{EngineName, EntryGrid, Modelled, Notation, Solvable, read_entries};
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::one_line;
use crate::puzzles::GENRES;
use crate::solver::search::{Run, up_to};

fn board(name: &str, text: &str) -> Board {
    one_line(GENRES.iter().find(|genre| genre.name == name).unwrap(), text).unwrap()
}

#[test]
fn the_engines_count_the_divisions_of_open_grids_alike() {
    for (name, text, known) in [
        // Dominoes, trominoes and tetrominoes.
        ("fivecells", "..../..../..../....; cells = 2", Some(36)),
        ("fivecells", ".../.../...; cells = 3", Some(10)),
        ("fivecells", "..../..../..../....; cells = 4", Some(117)),
        // The ring round a hole cannot have a border across it.
        ("fivecells", ".../.X./...; cells = 8", Some(1)),
        ("galaxies", "...../...../..o../...../.....", Some(1)),
        ("galaxies", "..o../...../..o../...../..o..", None),
        ("shikaku", "?..?/..../.?../...?", None),
        ("sashigane", "..../..../....", None),
        ("doublechoco", "gg../gg../gg../gg..", None),
        ("doublechoco", "g.g./.g.g/g.g.", Some(11)),
    ] {
        let board = board(name, text);
        let [sat, native, by_check] = [EngineName::Sat, EngineName::Native, EngineName::Backtrack]
            .map(|engine| {
                let all = up_to(&*board.engine(engine).unwrap(), Run::default(), 1000).unwrap();
                all.into_iter().sorted().collect_vec()
            });
        assert!(sat == by_check && native == by_check, "{text}");
        assert!(known.map_or(sat.len() > 1, |count| count == sat.len()), "{text}: {}", sat.len());
    }
}

/// This grid has too many regions to list.
#[test]
fn large_halves_are_found_without_a_list() {
    let board = board("doublechoco", "gggg..../gggg..../gggg..../gggg....");
    let found = up_to(&*board.engine(EngineName::Native).unwrap(), Run::default(), 2).unwrap();
    assert_eq!(found.iter().map(|solution| board.check(solution)).collect_vec(), [Ok(()), Ok(())]);
}

#[test]
fn an_answer_is_read_as_letters_or_as_borders() {
    let board = board("shikaku", "2 . 4/. . ./. 3 .");
    let drawn =
        read_entries(&board, "r1c1 right r2c1-r2c2 r3c1 top r2c2-r3c2 r2c3 bottom").unwrap();
    let answer = board.answer(&drawn).unwrap();
    assert_eq!(board.line(&answer), "A B B/A B B/C C C");
    for text in
        ["abb/abb/ccc", "Here it is:\nXYY\nXYY\nZZZ", "1 22 22\n1 22 22\n3 3 3", "10/10/00 000/111"]
    {
        let read = board.read_answers(text).into_iter().map(|it| it.answer).collect_vec();
        assert_eq!(read, [Ok(answer.clone())], "{text}");
    }
    let loose = board.read_answers("11/10/00 000/111").remove(0).answer.unwrap();
    assert_eq!(board.check(&loose).unwrap_err(), "a border ends at the top left corner of r2c3");
}
