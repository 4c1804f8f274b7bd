//! Matchsticks with `--allow`, and with times and divide.

use itertools::Itertools;

use crate::support::{Folder, assert_snapshot};

/// Each answer is worked out from the sticks, and is none under the default rules.
#[test]
fn each_rule_admits_its_answer() {
    let folder = Folder::new();
    for (puzzle, rule, answer) in [
        ("3+3=8", "negatives", "-3+3=0"),
        ("5+6=1 --add 2", "resize", "5+6=11"),
        ("2+2=14 --remove 2", "resize", "2+2=4"),
        ("1+2=83 --remove 1", "leading-zeros", "1+2=03"),
        ("5-2=7 --move 1 --add 2", "equals", "9=2+7"),
        ("3+3=5", "tailless-6", "3+3=6"),
        ("3+4=4", "hooked-7", "3+4=7"),
        ("4+5=3", "tailless-9", "4+5=9"),
    ] {
        let lists = |options: &str| {
            let out =
                folder.run(&format!("solve matchstick {puzzle} {options} --all --format line")).out;
            out.lines().contains(&answer)
        };
        assert!(lists(&format!("--allow {rule}")) && !lists(""), "{puzzle}, {rule}");
    }
}

#[test]
fn products_come_first_and_are_exact() {
    let folder = Folder::new();
    for (puzzle, answer, verdict) in [
        ("2+3*4=14 --remove 1", "2+3/4=14", "wrong"),
        ("2+3/4=14 --add 1", "2+3x4=14", "valid"),
        ("2+3÷4=20 --add 1", "2+3×4=20", "wrong"),
        ("1/3+2/3=7 --remove 1", "1/3+2/3=1", "valid"),
        ("7/2=2", "7/2=3", "wrong"),
        ("0/8=0 --remove 1", "0/0=0", "wrong"),
    ] {
        folder.expect(
            &format!("check matchstick {puzzle} --answer {answer}"),
            verdict,
            (verdict == "wrong").into(),
        );
    }
    folder.expect("solve matchstick 1/3+2/3=7 --remove 1 --all", "1/3+2/3=1", 0);
    folder.expect("solve matchstick 0/8=0 --remove 1 --all", "0/6=0|0/9=0", 0);
}

#[test]
fn solutions_of_any_length_ascend_as_text() {
    let out = Folder::new()
        .run("solve matchstick -18+9=10 --move 3 --allow resize,negatives --all --format line")
        .out;
    assert!(out.lines().map(str::len).unique().count() > 2 && out.lines().is_sorted(), "{out}");
}

#[test]
fn generated_puzzles_keep_their_shape_and_carry_their_rules() {
    let folder = Folder::new();
    for rules in [
        "negatives",
        "resize",
        "leading-zeros",
        "equals",
        "hooked-7",
        "negatives,resize,leading-zeros,equals",
    ] {
        let generate = format!(
            "generate matchstick -n 30 --digits 2 --move 2 --unique --seed 1 --allow {rules}"
        );
        for puzzle in folder.run(&format!("{generate} --format line")).out.lines() {
            let (left, right) = puzzle.split_once('=').unwrap();
            let numbers = |side: &str| {
                side.trim_start_matches('-').split(['+', '-']).map(str::len).collect_vec()
            };
            let (left, right) = (numbers(left), numbers(right));
            assert!(
                left.len() == 2
                    && right.len() == 1
                    && left.iter().chain(&right).all(|&digits| digits <= 2),
                "{puzzle}"
            );
        }
        let counts = folder.pipe(
            &folder.run(&generate).out,
            "count matchstick - --engine backtrack --format line",
        );
        assert_eq!(counts.out, "1\n".repeat(30), "{rules}: {}", counts.err);
    }
}

#[test]
fn the_game_states_and_follows_them() {
    let out = Folder::new().pipe("-3+3=0\n", "play matchstick 3+3=8 --allow negatives").out;
    assert!(out.contains("a minus may appear") && out.contains("Correct!"), "{out}");
}

#[test]
fn output() {
    let folder = Folder::new()
        .with("book.txt", "3+3=8 # move 1 stick; allow negatives\n3+3=8 # allow magic\n");
    let commands = [
        "solve matchstick 3+3=8 --allow negatives --all",
        "solve matchstick 5+6=1 --add 2 --allow resize --all",
        "solve matchstick 5-2-3 --allow equals",
        "solve matchstick 5=2=3 --allow equals",
        "solve matchstick 7-2=4 --add 2 --allow equals --all",
        "solve matchstick 6/2=12 --add 1",
        "solve matchstick 1*1=4 --remove 1 --allow resize,hooked-7",
        "solve matchstick -1+1=8",
        "count matchstick book.txt --format line",
    ];
    assert_snapshot("house_rules", &folder.transcript(&commands));
}

#[test]
fn a_comment_states_its_task_as_people_write_it() {
    let folder = Folder::new();
    let title = |comment: &str, options: &str| {
        let outcome =
            folder.pipe(&format!("6+4=4 # {comment}"), &format!("count matchstick - {options}"));
        outcome.out.split(" (").next().unwrap().replace("6+4=4, ", "")
    };
    for comment in ["Move 2 sticks", "move 2", "move two matches.", "move 2; from page 7"] {
        assert_eq!(title(comment, ""), "move 2 sticks", "{comment}");
    }
    assert_eq!(
        title("remove 1, add 2, allow resize", ""),
        "remove 1 stick and add 2 sticks; allow resize"
    );
    assert_eq!(title("move 2", "--at-most"), "move at most 2 sticks");
    assert_eq!(title("an old one", ""), "move 1 stick");
    assert_eq!(folder.pipe("6+4=4 # move some", "count matchstick -").exit, 2);
}
