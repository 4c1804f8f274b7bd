//! Games through a pipe. `terminal` plays them at a pseudo-terminal.

use crate::support::{Folder, assert_snapshot};

#[test]
fn wrong_answers_are_explained_until_one_is_right() {
    let outcome = Folder::new().pipe(
        "6+4=9\n5+4=9\n6+4=10\nsix\nhint\n８ － ４ ＝ ４\n",
        "play matchstick 6+4=4 --seed 1",
    );
    assert_eq!(outcome.exit, 0);
    assert_snapshot("play_matchstick", &outcome.out);
}

#[test]
fn any_valid_answer_is_accepted() {
    for answer in ["0+4=4", "8-4=4"] {
        assert!(Folder::new().pipe(answer, "play matchstick 6+4=4").out.contains("Correct!"));
    }
}

#[test]
fn only_missing_settings_are_asked_for_and_an_empty_line_reveals() {
    let folder = Folder::new();
    let out = folder
        .pipe("three\n３\nshake\nRemove\n99\n2\n\n", "play matchstick --digits 2 --seed 3")
        .out;
    assert!(!out.contains("digits in a number") && out.matches("Sorry").count() == 3, "{out}");
    let after = |words| out.split_once(words).unwrap().1.split_whitespace().next().unwrap();
    let (puzzle, answer) = (after("Make "), after("An answer: "));
    assert_eq!(puzzle.split(['+', '-']).count(), 3);
    folder.expect(&format!("check matchstick {puzzle} --remove 2 --answer {answer}"), "valid", 0);
}

#[test]
fn the_end_of_input_ends_the_game_and_an_unsolvable_puzzle_never_starts() {
    let folder = Folder::new();
    for command in ["play matchstick", "play matchstick 6+4=4"] {
        let outcome = folder.run(command);
        assert!(outcome.exit == 0 && outcome.out.ends_with("Goodbye.\n"), "{outcome:?}");
    }
    assert!(folder.pipe("quit\n1\n", "play matchstick").out.ends_with("quit\nGoodbye.\n"));
    assert_eq!(folder.run("play matchstick 9-5=5").exit, 1);
}

#[test]
fn a_sudoku_is_played_with_checks_and_hints() {
    let moves = "r1c1=4\ncheck\nundo\nr1c2=1\nr9c9=1\nhint\nr1c1=1 r1c3=3\nreveal\n";
    let outcome = Folder::new().pipe(moves, "play sudoku .2.43....1....2.");
    assert_eq!(outcome.exit, 0);
    assert_snapshot("play_sudoku", &outcome.out);
}

#[test]
fn any_placement_of_queens_wins() {
    for moves in ["r1c2 r2c4 r3c1 r4c3\n", "r1c1\nclear r1c1\nr1c3 r2c1\nr3c4\nr4c2\n"] {
        let outcome = Folder::new().pipe(moves, "play queens 4");
        assert!(outcome.exit == 0 && outcome.out.ends_with("Solved!\n"), "{outcome:?}");
    }
    assert!(
        Folder::new().pipe("r1c1\nclear r1c2\n", "play queens 4").out.contains("clears nothing")
    );
    let out = Folder::new().pipe("r1c1 r2c2\n", "play queens 4").out;
    assert!(out.contains("share a diagonal") && !out.contains("Solved"), "{out}");
}

#[test]
fn a_bad_line_only_asks_again() {
    for (game, win) in [("queens 4", "r1c2 r2c4 r3c1 r4c3"), ("matchstick 6+4=4", "0+4=4")] {
        let outcome =
            Folder::new().pipe(&format!("\x1b[A\n\x1b[31mred\n{win}\n"), &format!("play {game}"));
        let has_won = outcome.out.contains("Solved!") || outcome.out.contains("Correct!");
        assert!(outcome.exit == 0 && has_won && !outcome.out.contains('\x1b'), "{outcome:?}");
    }
}

#[test]
fn an_entry_may_be_plain_numbers() {
    for (game, moves) in [
        ("sudoku 12.43412214343.1", "1 3 4\nclear 1 3\n4,3,2\n1 3 3\n"),
        ("queens 4", "1 2\n2 4\n3 1\n4 3\n"),
    ] {
        let out = Folder::new().pipe(moves, &format!("play {game}")).out;
        assert!(out.ends_with("Solved!\n") && !out.contains("Sorry"), "{out}");
    }
    assert!(Folder::new().pipe("2 4 1 3\n", "play queens 4").out.contains("Sorry"));
}

#[test]
fn every_question_answers_help() {
    for game in ["matchstick", "matchstick 6+4=4", "queens 4", "sudoku"] {
        let out = Folder::new().pipe("help\n", &format!("play {game}")).out;
        let answer = out.split_once(" help\n").unwrap().1;
        assert!(answer.contains("quit") && !answer.contains("Sorry"), "{out}");
    }
}
