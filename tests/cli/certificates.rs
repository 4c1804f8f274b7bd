//! Certificates verify, in every later release, and changed ones do not.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::support::{Folder, PUZZLE, assert_snapshot};

/// Edits a file of the certificate `proof`. A forger would also renew its digest.
fn edit(folder: &Folder, name: &str, renews_digest: bool, change: impl Fn(&str) -> String) {
    let digest = |text: &str| {
        Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    };
    let old = folder.read(&format!("proof/{name}"));
    let new = change(&old);
    assert_ne!(old, new);
    fs::write(folder.path(&format!("proof/{name}")), &new).unwrap();
    if renews_digest {
        let manifest = folder.read("proof/certificate.json").replace(&digest(&old), &digest(&new));
        fs::write(folder.path("proof/certificate.json"), manifest).unwrap();
    }
}

fn certified(command: &str) -> Folder {
    let folder = Folder::new();
    assert!(folder.run(&format!("{command} --proof proof")).exit <= 1);
    folder.expect("verify proof", "verified", 0);
    folder
}

#[track_caller]
fn assert_rejected(folder: &Folder, words: &str) {
    let outcome = folder.run("verify proof");
    assert!(outcome.exit == 1 && outcome.out.contains(words), "{outcome:?}");
}

#[test]
fn every_verb_and_puzzle() {
    let commands = [
        "count queens 6 --proof a",
        "unique sudoku .2.43....1....2. --proof b --format line",
        "count change scores.tsv --target 10.4 --fewest --proof c",
        "solve matchstick 9-5=5 --proof d --format json",
        "count matchstick equations.txt --proof e --format line",
        "verify a b c d e",
        "verify a --format json",
        "unique queens 4 --proof f --format line",
        "verify f",
        "count queens 4 --proof .",
        "count queens 4 --limit 1 --proof f",
    ];
    assert_snapshot("certificates", &Folder::new().transcript(&commands));
}

#[test]
fn certificates_of_earlier_releases_still_verify() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/certificates");
    let folders: Vec<_> =
        fs::read_dir(stored).unwrap().map(|entry| entry.unwrap().path()).collect();
    let output = Folder::new().command("verify --format line").args(&folders).output().unwrap();
    assert!(folders.len() >= 14);
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "verified\n".repeat(folders.len()),
        "{output:?}"
    );
}

#[test]
fn any_change_is_rejected() {
    for name in ["puzzle.json", "solutions.txt", "formula.cnf", "proof.drat"] {
        let folder = certified("count queens 6");
        edit(&folder, name, false, |text| format!("{text} "));
        assert_rejected(&folder, name);
        fs::remove_file(folder.path(&format!("proof/{name}"))).unwrap();
        assert_rejected(&folder, name);
    }
}

#[test]
fn a_forgery_fails_on_its_logic() {
    type Change = fn(&str) -> String;
    let forgeries: [(&str, Change, &str); 6] = [
        (
            "puzzle.json",
            |text| text.replace("\"blocked\":[]", "\"blocked\":[[0,0]]"),
            "formula.cnf",
        ),
        ("solutions.txt", |text| text.replacen("2 4 6", "4 2 6", 1), "share a"),
        ("solutions.txt", |text| text.replace("3 6 2 5 1 4", "2 4 6 1 3 5"), "different solutions"),
        ("formula.cnf", |text| format!("{text}0\n"), "formula.cnf"),
        ("proof.drat", |_| "0\n".into(), "does not follow"),
        (
            "proof.drat",
            |text| text.lines().take(2).map(|line| format!("{line}\n")).collect(),
            "ends before",
        ),
    ];
    for (name, change, words) in forgeries {
        let folder = certified("count queens 6");
        edit(&folder, name, true, change);
        assert_rejected(&folder, words);
    }
}

#[test]
fn a_later_version_is_not_guessed_at_and_other_line_ends_are_fine() {
    let folder = certified(&format!("unique sudoku {PUZZLE}"));
    for name in ["puzzle.json", "solutions.txt", "formula.cnf"] {
        edit(&folder, name, false, |text| text.replace('\n', "\r\n"));
    }
    folder.expect("verify proof", "verified", 0);
    edit(&folder, "certificate.json", false, |text| {
        text.replace("\"version\": 1", "\"version\": 99")
    });
    folder.expect("verify proof", "invalid", 2);
}

#[test]
fn only_a_whole_certificate_replaces_an_old_one() {
    let folder = certified("count queens 6");
    let files = folder.file_count();
    assert_eq!(folder.run("count queens 13 --timeout 0.5 --proof proof").exit, 3);
    assert!(folder.run("verify proof").out.contains("exactly 4 solutions"));
    folder.expect("count queens 5 --proof proof", "10", 0);
    assert!(
        folder.run("verify proof").out.contains("exactly 10 solutions")
            && folder.file_count() == files
    );
}

#[test]
fn a_gap_in_a_batch_is_named() {
    let folder = certified("count queens 4");
    folder.expect("count queens 4 5 6 --proof batch", "2|10|4", 0);
    fs::remove_dir_all(folder.path("batch/2")).unwrap();
    assert!(folder.run("verify batch").err.contains("no certificate for puzzle 2"));
}
