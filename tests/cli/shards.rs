//! The shares of a job make up the whole.

use itertools::Itertools;

use crate::support::Folder;

fn shares(folder: &Folder, command: &str, shares: usize) -> Vec<String> {
    let share = |share| folder.run(&format!("{command} --format line --shard {share}/{shares}"));
    (1..=shares)
        .map(share)
        .inspect(|outcome| assert!(outcome.exit <= 1, "{outcome:?}"))
        .map(|outcome| outcome.out)
        .collect()
}

#[test]
fn counts_add_up_and_are_really_divided() {
    for (command, total) in [
        ("queens 10 --engine sat", 724),
        ("queens 12", 14_200),
        ("sudoku ................", 288),
        ("queens 6 --engine sat", 4),
        (
            "sudoku 43..6...9..92...31..2..94..8....1.......9.......4....7..16..3..98...26...........",
            4621,
        ),
    ] {
        let counts = shares(&Folder::new(), &format!("count {command}"), 3)
            .iter()
            .map(|out| out.trim().parse().unwrap())
            .collect::<Vec<u32>>();
        assert!(
            counts.iter().sum::<u32>() == total && !counts.contains(&0),
            "{command}: {counts:?}"
        );
    }
    Folder::new().expect("count queens 4 --engine sat --shard 3/3", "0", 0);
}

#[test]
fn outputs_interleave_to_the_whole() {
    let folder = Folder::new();
    let commands = [
        "count queens 1 2 3 4 5 6 7",
        "generate sudoku -n 7 --seed 1",
        "generate matchstick -n 200 --unique --seed 1",
        "generate sudoku -n 2 --seed 1",
    ];
    for command in commands {
        let whole = folder.run(&format!("{command} --format line")).out;
        let expected = (0..3)
            .map(|share| whole.split_inclusive('\n').skip(share).step_by(3).join(""))
            .collect_vec();
        assert_eq!(shares(&folder, command, 3), expected, "{command}");
    }
}

#[test]
fn mistakes_are_refused() {
    for command in [
        "count queens 8 --shard 0/2",
        "count queens 8 --shard 3/2",
        "generate sudoku --shard 1/2",
        "count queens 8 --limit 5 --shard 1/2",
    ] {
        assert_eq!(Folder::new().run(command).exit, 2, "{command}");
    }
}
