//! New pencil puzzles of a grade, and finished sketches.

use crate::support::Folder;

fn generate(folder: &Folder, request: &str) -> String {
    let outcome = folder.run(&format!("generate {request} --seed 1 --format line --threads 1"));
    assert_eq!(outcome.exit, 0, "{request}: {}", outcome.err);
    outcome.out
}

fn ask(verb: &str, genre: &str, puzzle: &str) -> String {
    let target = if verb == "convert" { " --to text" } else { "" };
    Folder::new().pipe(puzzle, &format!("{verb} {genre} - --format line{target}")).out.trim().into()
}

fn assert_grades(requests: &[(&str, usize)]) {
    for (genre, size) in requests {
        for grade in ["easy", "medium", "hard"] {
            let puzzle =
                generate(&Folder::new(), &format!("{genre} --size {size} --grade {grade}"));
            let rating = ask("rate", genre, &puzzle);
            assert_eq!(rating.split(' ').nth(1), Some(grade), "{puzzle}: {rating}");
        }
    }
}

#[test]
fn a_genre_whose_clues_can_go_is_dug_to_its_grade() {
    assert_grades(&[("slitherlink", 6), ("futoshiki", 5), ("tapa", 7), ("masyu", 7)]);
}

#[test]
fn a_genre_whose_clues_all_stay_is_changed_to_its_grade() {
    assert_grades(&[("kenken", 5), ("kakuro", 5), ("starbattle", 7), ("hashi", 9)]);
}

#[test]
fn an_easy_kakuro_has_short_runs_and_no_givens() {
    let puzzle = generate(&Folder::new(), "kakuro --size 7 --grade easy");
    let text = ask("convert", "kakuro", &puzzle);
    let is_given = |cell: &str| cell.parse::<u32>().is_ok();
    assert!(text.contains('\\') && !text.split([' ', '/']).any(is_given), "{text}");
    assert!(!text.contains(". . . . . ."), "{text}");
}

#[test]
fn a_sketch_keeps_its_clues_and_gains_those_of_its_genre() {
    let sketches = [
        ("slitherlink", "3 . . ./. . . ./. . 0 ./. . . ."),
        ("akari", ". . . X ./X 1 . . ./. . . . ./. . . X X/. X . . ."),
        ("hitori", "1 1 . ./. . . ./. . . ./. . . ."),
        ("hashi", "? . ? . ?/. . . . ./? . 3 . ?/. . . . ./? . . . ?"),
        ("yajilin", ". . . . ./. . . . ./. . 1< . ./. . . . ./. . . . ."),
        ("fillomino", "4 . . ./. . . ./. . . ./. . . ."),
        // These have no solution yet.
        ("hashi", ". . . . ./. . . . ./4 . . 3 ./. . . . ./. . . . ."),
        ("nurikabe", "3 . . . ./. . . . ./. . . . ./. . . . ./. . . . 2"),
    ];
    for (genre, sketch) in sketches {
        let folder = Folder::new().with("sketch.txt", sketch.replace('/', "\n"));
        let puzzle = generate(&folder, &format!("{genre} --from sketch.txt"));
        assert_eq!(ask("unique", genre, &puzzle), "unique", "{puzzle}");
        let text = ask("convert", genre, &puzzle);
        let is_kept = |(old, new)| [".", "?", "X", new].contains(&old);
        assert!(sketch.split([' ', '/']).zip(text.split([' ', '/'])).all(is_kept), "{text}");
        assert!(!text.contains(';'), "{text}");
    }
}

#[test]
fn a_finished_sketch_comes_back_as_it_is_and_a_broken_one_is_refused() {
    let finished = ". 2 2 ./. . 1 2/2 3 . ./. 3 2 .";
    let folder =
        Folder::new().with("finished.txt", finished).with("broken.txt", "3 0 ./0 3 ./. . .");
    let link = generate(&folder, "slitherlink --from finished.txt");
    assert_eq!(ask("convert", "slitherlink", &link), finished);
    assert_eq!(generate(&folder, &format!("slitherlink --from {}", link.trim())), link);
    folder.expect_refusal("generate yajilin --from '. . . . .'", "and the sketch is 5x1");
    folder.expect_refusal("generate slitherlink --from broken.txt", "the sketch has no solution");
    folder.expect_refusal("generate slitherlink --from finished.txt --size 9", "the sketch is 4x4");
}

#[test]
fn a_diabolical_puzzle_has_no_needless_clue() {
    let puzzle =
        generate(&Folder::new(), "slitherlink --size 5 --grade diabolical --symmetry none");
    let report = Folder::new().pipe(&puzzle, "explain slitherlink - --format json").out;
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["grade"], "diabolical");
    assert_eq!(report["redundant"], serde_json::json!([]));
}
