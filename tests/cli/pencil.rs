//! The pencil puzzles, through every verb. The conformance suite holds their counts to the backtracker's.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::support::{Folder, assert_snapshot};

/// Each genre's name, and its typed example.
fn gallery() -> Vec<(&'static str, &'static str)> {
    let blocks = include_str!("../../docs/pencil.md").split("```").skip(1).step_by(2);
    let examples = blocks.filter_map(|block| block.split_once('\n')).filter(|it| it.0 != "sh");
    let examples = examples.collect_vec();
    assert!(examples.len() >= 50, "the gallery has lost genres");
    examples
}

fn with_gallery() -> Folder {
    gallery().into_iter().fold(Folder::new(), |folder, (genre, text)| folder.with(genre, text))
}

#[test]
fn the_gallery_shows_what_the_program_draws() {
    let (folder, pictures) =
        (with_gallery(), Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pencil"));
    for (genre, _) in gallery() {
        let drawn = folder.run(&format!("solve {genre} {genre} --format svg")).out;
        let path = pictures.join(format!("{genre}.svg"));
        if std::env::var_os("REDRAW_GALLERY").is_some() {
            fs::write(&path, &drawn).unwrap();
        }
        let is_current = fs::read_to_string(path).is_ok_and(|shown| shown == drawn);
        assert!(is_current, "{genre}.svg is stale; docs/new-genre.md says how to redraw it");
    }
    let commands = gallery().into_iter().map(|(genre, _)| format!("unique {genre} {genre}"));
    assert_snapshot("pencil_gallery", &folder.transcript(&commands.collect_vec()));
}

#[test]
fn every_genre_has_every_verb() {
    let folder = with_gallery();
    for (genre, _) in gallery() {
        let solution = folder.run(&format!("solve {genre} {genre} --format line")).out;
        fs::write(folder.path("answer.txt"), &solution).unwrap();
        folder.expect(&format!("count {genre} {genre} --proof proof"), "1", 0);
        folder.expect("verify proof", "verified", 0);
        for command in ["compare", "explain", "candidates", "hint", "rate", "cnf"] {
            let outcome = folder.run(&format!("{command} {genre} {genre}"));
            assert_eq!((outcome.exit, outcome.err.as_str()), (0, ""), "{command} {genre}");
        }
        let outcome = folder.run(&format!("check {genre} {genre} --answer answer.txt"));
        assert_eq!(outcome.exit, 0, "{genre}: {outcome:?}");
    }
}

#[test]
fn what_generate_writes_is_read_back_as_unique() {
    let folder = Folder::new();
    for (genre, _) in gallery() {
        let command = format!("generate {genre} -n 2 --size 5 --seed 7");
        let written = folder.run(&command).out;
        assert_eq!(folder.run(&format!("{command} --threads 1")).out, written);
        let verdicts = folder.pipe(&written, &format!("count {genre} - --format line"));
        assert_eq!(verdicts.out, "1\n1\n", "{written}{}", verdicts.err);
    }
}

#[test]
fn a_setter_sees_what_is_wrong() {
    let commands = [
        "explain slitherlink '3 3 3/. 0 ./. . .'",
        "explain akari '. . 1/X . ./. . X'",
        "unique akari '. . 1/X . ./. . X'",
        "candidates akari '. . 1/X . ./. . X'",
        "candidates akari '. . 1/X . ./. . X' --format line",
        "explain kenken 'AA/BC; A 3+; B 2; C 1'",
        "candidates futoshiki '. < . ./. . ./. . .'",
        "count nonogram 'rows/1/1/columns/1/1' --add 'r1c1 = shaded'",
        "unique nonogram 'rows/2/1/columns/1/1'",
        "check hitori '1 1/2 1' --answer '#./.#'",
        "check slitherlink '. ./. .' --answer '10/10/00 110/010'",
        "solve hitori '1 1/2 1' --format json",
    ];
    assert_snapshot("pencil_setting", &Folder::new().transcript(&commands));
}

#[test]
fn a_clue_is_changed_only_by_taking_it_away() {
    let (folder, square) = (Folder::new(), "convert futoshiki '2 > ./. .' --to text");
    folder.expect(&format!("{square} --remove 'r1c1 = 2' --add r1c1=1"), "1 > ./. .", 0);
    folder.expect(&format!("{square} --remove 'r1c1 > r1c2' --add 'r2c1 < r2c2'"), "2 ./. < .", 0);
    folder.expect(
        "convert nonogram rows/1/columns/1 --to text --remove 'row 1'",
        "rows/?/columns/1",
        0,
    );
    for (option, cause) in [
        ("--add r1c1=1", "contradicts"),
        ("--remove r1c1", "could be"),
        ("--remove r2c2", "no clue"),
    ] {
        let outcome = folder.run(&format!("{square} {option}"));
        assert!(outcome.exit == 2 && outcome.err.contains(cause), "{outcome:?}");
    }
}

#[test]
fn a_region_without_a_number_cannot_be_taken_away() {
    for genre in ["starbattle", "lits"] {
        let outcome = Folder::new().run(&format!("unique {genre} AB/AB --remove r1c1"));
        assert!(outcome.exit == 2 && outcome.err.contains("names no clue"), "{outcome:?}");
    }
}

#[test]
fn a_link_needs_no_genre() {
    let (loops, sea) =
        ("https://puzz.link/p?slither/1/1/4", "http://pzv.jp/p.html?nurikabe/2/2/1i");
    let folder = Folder::new();
    folder.expect(&format!("solve {loops} {sea}"), "1/1 11|.#/##", 0);
    folder.expect(&format!("convert {sea} --to text"), "1 ./. .", 0);
    let commands = [
        "solve https://puzz.link/p?kurotto/3/3/i",
        "solve https://puzz.link/p?nurikabe/900/900/",
        "solve akari https://puzz.link/p?nurikabe/2/2/1i",
        "convert kenken 'AA/BC; A 3+; B 2; C 1' --to puzzlink",
        "generate kenken --size 4x5",
    ];
    assert_snapshot("pencil_refusals", &folder.transcript(&commands));
}

#[test]
fn a_picture_becomes_a_nonogram_with_the_fewest_changes() {
    // The two diagonals have the same clues, so one cell must change.
    let folder = Folder::new().with("diagonal.pbm", "P1\n2 2\n1 0\n0 1\n");
    let puzzle = folder.run("generate nonogram diagonal.pbm --seed 1 --format line").out;
    let solved = folder.pipe(&puzzle, "solve nonogram - --all --format line").out;
    assert_eq!(solved.lines().count(), 1);
    assert_eq!(solved.chars().zip("#./.#".chars()).filter(|(a, b)| a != b).count(), 1);
}
