//! FlatZinc, through the verbs and as MiniZinc's solver. `.ci/minizinc` has what needs MiniZinc itself.

use itertools::Itertools;

use crate::support::{Folder, assert_snapshot};

const PAIRS: &str = "var 1..2: a; var 1..2: b; var 1..9: hidden; var bool: same :: output_var;
array [1..2] of var int: pair :: output_array([0..1]) = [a, b];
constraint int_eq_reif(a, b, same); constraint int_le(a, b); solve satisfy;";

/// Twenty pigeons sit in as few holes as they can, which is quick to improve and slow to prove.
fn pigeons() -> String {
    let names = (0..20).map(|it| format!("p{it}")).collect_vec();
    let declarations = names
        .iter()
        .map(|name| format!("var 1..30: {name}; constraint int_le({name}, holes);"))
        .join("");
    format!(
        "var 1..30: holes :: output_var; {declarations} constraint fzn_all_different_int([{}]); solve minimize holes;",
        names.join(",")
    )
}

#[test]
fn the_verbs_answer_for_the_samples() {
    let verbs = [
        "unique model zebra.fzn",
        "explain model timetable.fzn",
        "solve model cryptarithm.fzn --format json",
        "candidates model cryptarithm.fzn --format line",
    ];
    assert_snapshot("models", &Folder::new().transcript(&verbs));
}

#[test]
fn solutions_differ_only_in_their_outputs() {
    let folder = Folder::new().with("pairs.fzn", PAIRS);
    let lines = "same = false; pair = array1d(0..1, [1, 2]);\nsame = true; pair = array1d(0..1, [1, 1]);\nsame = true; pair = array1d(0..1, [2, 2]);\n";
    assert_eq!(folder.run("solve model pairs.fzn --all --format line").out, lines);
    assert_eq!(folder.run("count model pairs.fzn --format line --proof proof").out, "3\n");
    assert_eq!(folder.run("verify proof").exit, 0);
    let folder = folder.with("right.txt", lines).with("wrong.txt", "pair = [2, 1];\nsame = false;");
    assert_eq!(folder.run("compare model pairs.fzn --against right.txt").exit, 0);
    let wrong = folder.run("check model pairs.fzn --answer wrong.txt");
    assert!(wrong.exit == 1 && wrong.out.contains("`int_le` on line 3"), "{wrong:?}");
}

#[test]
fn a_formula_needs_bounds_that_are_declared_or_follow() {
    let model = "var int: x :: output_var; constraint int_times(x, x, 4); solve satisfy;";
    let folder = Folder::new()
        .with("root.fzn", model)
        .with("open.fzn", "var int: x :: output_var; solve satisfy;");
    assert_eq!(folder.run("count model root.fzn --proof proof").exit, 0);
    assert!(folder.read("proof/puzzle.json").ends_with("\"bounds\":[[-4,4]]}\n"));
    let refusal = folder.run("cnf model open.fzn");
    assert!(refusal.exit == 2 && refusal.err.contains("`x` has no bounds"), "{refusal:?}");
}

#[test]
fn the_solver_follows_the_specification() {
    let folder =
        Folder::new().with("pairs.fzn", PAIRS).with("open.fzn", "var int: x; solve satisfy;");
    let outline = |arguments: &str| {
        let outcome = folder.run(&format!("minizinc {arguments}"));
        assert_eq!(outcome.exit, 0, "{outcome:?}");
        outcome
            .out
            .lines()
            .filter(|line| line.starts_with(['-', '=']))
            .join(" ")
            .replace("----------", "-")
    };
    for (arguments, expected) in [
        ("pairs.fzn", "-"),
        ("-n 2 -f -r 7 pairs.fzn", "- -"),
        ("-a pairs.fzn", "- - - =========="),
        ("-a -n 5 pairs.fzn", "- - - =========="),
        ("timetable.fzn", "=====UNSATISFIABLE====="),
        ("cryptarithm.fzn", "- =========="),
        ("-a open.fzn", "-"),
    ] {
        assert_eq!(outline(arguments), expected, "{arguments}");
    }
    let out = folder.run("minizinc -s cryptarithm.fzn").out;
    assert!(
        out.contains("total = 1876;\n")
            && out.ends_with("%%%mzn-stat: objective=1876\n%%%mzn-stat-end\n"),
        "{out}"
    );
}

#[test]
fn a_time_limit_keeps_the_best_so_far() {
    let folder = Folder::new().with("pigeons.fzn", pigeons());
    let streamed = folder.run("minizinc -i -t 1500 pigeons.fzn").out;
    let holes = streamed.lines().filter_map(|line| line.strip_prefix("holes = ")).collect_vec();
    assert!(
        !holes.is_empty() && holes.is_sorted_by(|a, b| a > b) && !streamed.contains("====="),
        "{streamed}"
    );
    let last = folder.run("minizinc -t 1500 pigeons.fzn").out;
    assert!(
        last.starts_with("holes = ")
            && last.ends_with(";\n----------\n")
            && last.lines().count() == 2,
        "{last}"
    );
    let verb = folder.run("solve model pigeons.fzn --timeout 1.5");
    assert!(
        verb.exit == 3 && format!("{verb:?}").contains("the best objective so far is "),
        "{verb:?}"
    );
}

#[test]
fn installing_writes_the_whole_library_and_names_this_program() {
    let folder = Folder::new();
    assert_eq!(folder.run("minizinc --install solvers").exit, 0);
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/minizinc")).unwrap().flatten()
    {
        let installed =
            folder.read(&format!("solvers/puzzlesat-library/{}", file.file_name().display()));
        assert_eq!(installed, std::fs::read_to_string(file.path()).unwrap());
    }
    let configuration: serde_json::Value =
        serde_json::from_str(&folder.read("solvers/puzzlesat.msc")).unwrap();
    assert_eq!(configuration["executable"][1], "minizinc");
}

#[test]
fn a_missing_minizinc_and_misplaced_data_are_explained() {
    let folder = Folder::new().with("data.dzn", "n = 3;");
    let missing = crate::support::Outcome::from(
        folder.command("solve model zebra.mzn").env("PATH", "").output().unwrap(),
    );
    assert!(missing.exit == 2 && missing.err.contains("apt install minizinc"), "{missing:?}");
    assert!(folder.run("solve model data.dzn zebra.mzn").err.contains("goes after its .mzn model"));
}

#[test]
fn a_certificate_cannot_leave_out_the_objective_or_make_up_bounds() {
    use sha2::{Digest, Sha256};
    let model = "var 1..3: x :: output_var; var int: cost; constraint int_times(x, 10, cost); solve minimize cost;";
    for (name, old, new, cause) in [
        ("solutions.txt", "x = 1; _objective = 10;", "x = 3;", "lacks the value of its objective"),
        ("puzzle.json", "[[10,30]]", "[[10,20]]", "do not follow from the constraints"),
    ] {
        let (folder, path) = (Folder::new().with("cost.fzn", model), format!("proof/{name}"));
        assert_eq!(folder.run("unique model cost.fzn --proof proof").exit, 0);
        let texts = [folder.read(&path), folder.read(&path).replace(old, new)];
        let [before, after] = texts
            .each_ref()
            .map(|text| Sha256::digest(text).iter().map(|it| format!("{it:02x}")).join(""));
        let manifest = folder.read("proof/certificate.json").replace(&before, &after);
        let outcome = folder
            .with(&path, &texts[1])
            .with("proof/certificate.json", manifest)
            .run("verify proof");
        assert!(outcome.exit == 1 && outcome.out.contains(cause), "{outcome:?}");
    }
}

#[test]
fn an_explanation_says_when_it_rests_on_made_up_bounds() {
    let model = "var int: x :: output_var; constraint int_le(3000000000, x); constraint int_le(x, 3000000000); solve satisfy;";
    let outcome = Folder::new().with("far.fzn", model).run("explain model far.fzn");
    assert!(format!("{outcome:?}").contains("Only clues bound `x`"), "{outcome:?}");
}
