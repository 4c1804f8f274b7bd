//! Reasoned hints, ratings and games for every family.

use serde_json::Value;

use crate::support::{Folder, assert_snapshot};

const KENKEN: &str = "kenken 'AABC/DECC/DDDC/FFGG; A 3/; B 4; C 72x; D 9+; E 1; F 1-; G 2x'";
const GRIDS: [&str; 15] = [
    "nonogram --size 5",
    "starbattle --size 5",
    "kakuro --size 3",
    "kenken --size 4",
    "futoshiki --size 4",
    "skyscrapers --size 4",
    "akari --size 5",
    "slitherlink --size 4",
    "masyu --size 5",
    "hashi --size 6",
    "hitori --size 5",
    "nurikabe --size 5",
    "queens --size 7",
    "sudoku --size 6",
    "sudoku --size 4 --variant killer",
];

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A folder with a new puzzle in `p.txt`, and the name of its family.
fn with_new(request: &str) -> (Folder, &str) {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("generate {request} --seed 1 --format line -o p.txt")).exit, 0);
    (folder, request.split(' ').next().unwrap())
}

#[test]
fn hints_come_in_three_strengths_and_name_wrong_entries() {
    let commands = [
        format!("hint {KENKEN} --strength 1"),
        format!("hint {KENKEN} --strength 2 --format line"),
        format!("hint {KENKEN} --entries 'r1c3=4 r2c2=1' --format json"),
        format!("hint {KENKEN} --entries 'r1c1=4 r3c1=1'"),
        format!("hint {KENKEN} --lang zh --format json"),
        format!("hint {KENKEN} --strength 4"),
        "hint sudoku sudoku.txt --strength 2".into(),
        "hint slitherlink '. 2 2 ./. . 1 2/2 3 . ./. 3 2 .' --entries 'r1c2 top, r1c1 top = x'"
            .into(),
        "hint hitori '3 1 4 2/1 4 3 3/4 3 2 4/1 4 3 4' --entries '#.../..../..../....'".into(),
        "hint queens 8 --entries 'r1c1 r3c3' --format json".into(),
        "hint matchstick 5+7=2".into(),
        "explain change '2 4 7 = 9'".into(),
    ];
    assert_snapshot("reasoned_hints", &Folder::new().transcript(&commands));
}

#[test]
fn the_path_of_every_grid_can_be_entered_and_wins_its_game() {
    for request in GRIDS {
        let (folder, family) = with_new(request);
        let explained = json(&folder.run(&format!("explain {family} p.txt --format json")).out);
        let rated = json(&folder.run(&format!("rate {family} p.txt --format json")).out);
        assert_eq!(explained["rating"], rated["rating"], "{request}");
        let entries = |step: &Value| {
            let all = step["entries"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            all.collect::<Vec<_>>().join(" ") + "\n"
        };
        let moves: Vec<String> =
            explained["path"].as_array().unwrap().iter().map(entries).collect();
        let game = folder.pipe(&moves.concat(), &format!("play {family} p.txt --seed 1"));
        assert!(
            game.out.ends_with("Solved!\n") && !game.out.contains("Sorry"),
            "{request}: {}",
            game.out
        );
        assert!(!game.out.contains("Careful"), "{request}: {}", game.out);

        let hint = |entries: &[String]| {
            let folder = with_new(request).0.with("e.txt", entries.concat());
            json(&folder.run(&format!("hint {family} p.txt --entries e.txt --format json")).out)
        };
        assert_eq!(hint(&moves)["status"], "solved", "{request}");
        let next = hint(&moves[..moves.len() / 2]);
        assert!(next["rules"].is_array() && next["forced"] == true, "{request}: {next}");
    }
}

#[test]
fn asking_again_in_a_game_goes_one_further() {
    let game = Folder::new()
        .pipe("hint\nhint\nhint\nr1c3=4\nhint\n", &format!("play {KENKEN} --seed 1"))
        .out;
    let hints: Vec<&str> = game.lines().filter(|line| line.contains("he cage at")).collect();
    let expected = [
        "Look at the cage at r1c3.",
        "Look at the cage at r1c3. Use this rule: the cage at r1c3 is one cell that holds",
        "The cage at r1c3 is one cell that holds 4, so r1c3 is 4.",
    ];
    assert_eq!(hints[..3], expected);
    assert!(hints[3].starts_with("Look at") && !hints[3].contains("rule"), "{}", hints[3]);
}

#[test]
fn a_graded_puzzle_is_rated_as_it_was_asked_for() {
    let others = ["matchstick", "change", "change --coins usd"];
    for request in GRIDS.into_iter().chain(others) {
        let grade = if request.starts_with("nurikabe") || request.starts_with("change") {
            "medium"
        } else {
            "easy"
        };
        let request = format!("{request} --grade {grade} -n 2");
        let (folder, family) = with_new(&request);
        let rated = folder.run(&format!("rate {family} p.txt --format line")).out;
        let grades: Vec<&str> = rated.lines().filter_map(|line| line.split(' ').nth(1)).collect();
        assert_eq!(grades, [grade; 2], "{request}");
    }
}

#[test]
fn a_grade_out_of_reach_is_refused_plainly() {
    let outcome = Folder::new().run("generate kenken --size 3 --grade diabolical --seed 1");
    assert_eq!((outcome.exit, &outcome.out[..]), (2, ""));
    assert!(outcome.err.contains("diabolical ones are rare or missing here"), "{}", outcome.err);
}

#[test]
fn a_bridge_that_is_drawn_may_yet_be_doubled() {
    let play = "play hashi '3 . . 3 ./. 1 . . 1/3 . . . ./. 3 . 3 ./3 . . . 2'";
    let game = Folder::new().pipe("r1c1-r1c4\ncheck\n", play).out;
    assert!(game.contains("Right so far.") && !game.contains("Careful"), "{game}");
    let game = Folder::new().pipe("r1c1-r1c4=1 r1c1-r3c1=1\n", play).out;
    assert!(game.contains("Careful: the island at r1c1 has 2 bridges, but needs 3."), "{game}");
    let all =
        "r1c1-r1c4=2 r1c1-r3c1 r1c4-r4c4 r2c2-r4c2 r2c5-r5c5 r3c1-r5c1=2 r4c2-r4c4=2 r5c1-r5c5\n";
    assert!(Folder::new().pipe(all, play).out.contains("Solved!"));
}

#[test]
fn entries_that_are_each_wrong_are_also_shown_to_clash() {
    let hint = Folder::new().run("hint queens 6 --entries 'r1c1 r2c2'").out;
    let hint = hint.replace('\n', " ");
    assert!(hint.contains("Wrong. Look: ") && hint.contains("No solution has r2c2"), "{hint}");
}
