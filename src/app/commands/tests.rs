use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::puzzles::latin_square::LatinSquare;
use crate::{CancelToken, Count, ErrorKind};

const SUDOKU: &str =
    "43..6...9..92...31..2..94..8....1.......9.......4....7..16..3..98...26..6...4..52";

pub(super) fn run(request: Value) -> Result<Vec<Value>, String> {
    let request: Request = serde_json::from_value(request).map_err(|error| error.to_string())?;
    let request: Request = serde_json::from_value(serde_json::to_value(request).unwrap()).unwrap();
    let mut reports = Vec::new();
    request
        .run(&CancelToken::new(), |report| reports.push(report))
        .map_err(|error| error.to_string())?;
    let checked = |report: Report| {
        let again: Report = serde_json::from_str(&report.to_json()).unwrap();
        assert_eq!(again.to_json(), report.to_json(), "a report must come back from its JSON");
        serde_json::to_value(report).unwrap()
    };
    Ok(reports.into_iter().map(checked).collect())
}

pub(super) fn ask(question: Value, family: &str, input: &str) -> Vec<Value> {
    run(json!({"command": "ask", "question": question, "puzzle": {"family": family}, "input": input})).unwrap()
}

#[test]
fn every_verb_answers_a_request_and_its_report_survives_serde() {
    let (two, none) = ("1..4.4..2..3.3..", "11..............");
    for (question, input, field, expected) in [
        (
            json!({"verb": "solve", "all": true}),
            two,
            "/solutions/1/line",
            "1 2 3 4 3 4 2 1 2 1 4 3 4 3 1 2",
        ),
        (json!({"verb": "count"}), two, "/count", "2"),
        (json!({"verb": "unique"}), two, "/status", "multiple"),
        (json!({"verb": "check", "answer": "1234341221434321"}), two, "/status", "valid"),
        (json!({"verb": "compare"}), two, "/engines/1/count", "2"),
        (json!({"verb": "compare", "against": "1234341221434321"}), two, "/missing/count", "1"),
        (json!({"verb": "rate"}), SUDOKU, "/grade", "medium"),
        (json!({"verb": "hint", "entries": "r1c3=5"}), SUDOKU, "/entries/0", "r1c3=5"),
        (json!({"verb": "hint"}), SUDOKU, "/status", "hint"),
        (json!({"verb": "explain"}), none, "/conflict/1", "r1c2 = 1"),
        (json!({"verb": "explain"}), two, "/additions/0", "r2c3 = 1"),
        (json!({"verb": "explain"}), SUDOKU, "/status", "unique"),
        (json!({"verb": "candidates"}), two, "/candidates/6/values/1", "2"),
        (json!({"verb": "convert", "to": "text"}), two, "/puzzle", two),
        (json!({"verb": "convert", "to": "sudokupad"}), two, "/status", "converted"),
        (json!({"verb": "cnf"}), two, "/status", "encoded"),
    ] {
        let reports = ask(question.clone(), "sudoku", input);
        assert_eq!(reports[0].pointer(field), Some(&json!(expected)), "{question}");
    }
}

#[test]
fn a_bad_record_spoils_only_its_own_report() {
    let reports = ask(json!({"verb": "count"}), "queens", "4\n4.5\n6\n");
    let summary =
        reports.iter().map(|report| json!([report["line"], report["status"], report["count"]]));
    assert_eq!(
        Value::from_iter(summary),
        json!([[1, "counted", "2"], [2, "invalid", null], [3, "counted", "4"]])
    );
}

#[test]
fn generated_puzzles_read_back_as_unique() {
    let puzzle = json!({"family": "sudoku", "size": 6});
    let reports =
        run(json!({"command": "generate", "puzzle": puzzle, "count": 3, "settings": {"seed": 1}}))
            .unwrap();
    assert_eq!(reports.len(), 3);
    for report in reports {
        let again = ask(json!({"verb": "unique"}), "sudoku", report["puzzle"].as_str().unwrap());
        assert_eq!(
            [&again[0]["status"], &again[0]["solutions"]],
            [&json!("unique"), &report["solutions"]]
        );
    }
}

#[test]
fn a_stored_certificate_verifies_from_memory() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/certificates/v1-sudoku-two");
    let file = |entry: std::fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
    };
    let mut files = Value::from_iter(std::fs::read_dir(folder).unwrap().flatten().map(file));
    assert_eq!(run(json!({"command": "verify", "files": files})).unwrap()[0]["count"], "2");
    files["proof.drat"] = json!("");
    assert_eq!(run(json!({"command": "verify", "files": files})).unwrap()[0]["status"], "rejected");
}

#[test]
fn a_wrong_request_names_its_fault() {
    let ask = |question, puzzle| json!({"command": "ask", "question": question, "puzzle": puzzle, "input": "4"});
    let generate = |settings| json!({"command": "generate", "puzzle": {"family": "sudoku"}, "settings": settings});
    for (request, cause) in [
        (ask(json!({"verb": "count", "limt": 3}), json!({"family": "queens"})), "limt"),
        (ask(json!({"verb": "count"}), json!({"family": "kurotto"})), "kurotto"),
        (ask(json!({"verb": "count"}), json!({"family": "queens", "target": "3"})), "target"),
        (json!({"command": "generate", "puzzle": {"family": "sudoku"}}), "seed"),
        (generate(json!({"seed": 1, "threads": u64::MAX})), "⟨threads⟩ may be at most 1,024"),
        (generate(json!({"seed": 1, "timeout": -1})), "⟨timeout⟩ cannot be negative"),
        (generate(json!({"seed": 1, "timeout": 0})), "found no puzzle within 0 s"),
    ] {
        let error = run(request).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_value_of_the_wrong_type_names_its_option() {
    let family = Family::named("sudoku").with("size", 4).with("holes", 9).with("minimal", true);
    let error = Puzzle::generate(family, 1).unwrap_err().to_string();
    assert!(error.starts_with("⟨holes⟩: invalid type"), "{error}");
}

#[test]
fn a_puzzle_stops_when_told_and_gives_no_false_verdict() {
    let (mut queens, token) = (Puzzle::parse("queens", "30").unwrap(), CancelToken::new());
    queens.set_time_limit(Duration::from_millis(1));
    assert!(matches!(queens.count(), Ok(Count::AtLeast(_))));
    let mut sudoku = Puzzle::parse("sudoku", SUDOKU).unwrap();
    sudoku.set_cancel_token(token.clone());
    token.cancel();
    assert_eq!(sudoku.is_unique().unwrap_err().kind(), ErrorKind::Cancelled);
    assert!(Puzzle::parse("queens", "4\n5").unwrap_err().to_string().contains("several puzzles"));
}

#[test]
fn the_defaults_of_a_family_explain_a_clash() {
    let (puzzle, verb) =
        (LatinSquare([1, 1, 0, 0, 0, 0, 0, 0, 3]), Verb::Explain { symmetry: Default::default() });
    let mut report = Report::default();
    Job::new(&puzzle, 0, &verb, &Context::default()).answer(&mut report, &mut |_| Ok(())).unwrap();
    let report = serde_json::to_value(report).unwrap();
    assert_eq!(report["conflict"].to_string(), r#"["r1c1","r1c2"]"#);
    let repairs =
        report["mends"].as_array().unwrap().iter().filter(|repair| !repair["change"].is_null());
    let changes = repairs.map(|repair| format!("{} to {}", repair["clue"], repair["change"]));
    assert_eq!(Vec::from_iter(changes), [r#""r1c1" to "3""#, r#""r1c2" to "3""#]);
}

#[test]
fn a_wrong_entry_is_called_wrong_even_if_its_reason_is_out_of_reach() {
    for (family, link) in [
        ("doublechoco", "https://puzz.link/p?dbchoco/8/8/03gssvrfcop68h4p4q3j3h2i2k1o1o2"),
        ("sashigane", "https://puzz.link/p?sashigane/10/10/k.l4l5qhhnjr6r5thr.kipingn5gk.ki9ujm"),
    ] {
        let report = &ask(json!({"verb": "hint", "entries": "r1c1-r1c2"}), family, link)[0];
        assert_eq!(report["status"], "wrong", "{family}");
        assert_eq!(report["entries"].as_array().map(Vec::len), Some(1), "{family}");
    }
}

#[test]
fn a_loose_zip_is_mended_with_walls() {
    let loose = "1 . . ./. . 2 ./. 3 . ./4 . . .";
    let report = &ask(json!({"verb": "explain"}), "zip", loose)[0];
    let wall = report["additions"][0].as_str().unwrap();
    assert!(wall.ends_with(" = wall"), "{wall}");
    let mended = ask(json!({"verb": "unique"}), "zip", &format!("{loose}; {wall}"));
    assert_eq!(mended[0]["status"], "unique");
}
