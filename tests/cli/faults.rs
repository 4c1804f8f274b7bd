//! A kill, a full disk and an unwritable place never damage an existing file.

use std::io::{BufRead, BufReader};

use crate::support::{Folder, Outcome};

/// Writes past a few blocks fail, as on a full disk.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 2";

#[test]
fn a_full_disk_leaves_the_old_file() {
    for (arguments, name) in [
        ("solve queens 8 --all -o out.txt", "out.txt"),
        ("generate sudoku -n 100 -o out.txt", "out.txt"),
        ("generate sudoku -o book.pdf", "book.pdf"),
        ("cnf queens 20 -o out.txt", "out.txt"),
        ("-c 100", "final.txt"),
    ] {
        let folder = Folder::new().with(name, "old");
        let files = folder.file_count();
        let outcome = Outcome::from(folder.limited(FULL_DISK, arguments).output().unwrap());
        assert!(outcome.exit == 2 && outcome.err.contains("cannot be written"), "{outcome:?}");
        assert_eq!(
            (folder.read(name).as_str(), folder.file_count()),
            ("old", files),
            "{arguments}"
        );
    }
}

#[test]
fn a_full_disk_leaves_the_old_certificate() {
    let folder = Folder::new();
    folder.expect("count queens 4 --proof proof", "2", 0);
    let (files, manifest) = (folder.file_count(), folder.read("proof/certificate.json"));
    let outcome =
        Outcome::from(folder.limited(FULL_DISK, "count queens 8 --proof proof").output().unwrap());
    assert!(outcome.exit == 2 && outcome.err.contains("no certificate is written"), "{outcome:?}");
    assert_eq!((folder.file_count(), folder.read("proof/certificate.json")), (files, manifest));
    folder.expect("verify proof", "verified", 0);
}

#[test]
fn a_kill_leaves_the_old_file() {
    let folder = Folder::new().with("book.txt", "old");
    let mut child = folder.command("generate sudoku -n 10000000 -o book.txt").spawn().unwrap();
    // The seed is reported once the new file has been started.
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(folder.read("book.txt"), "old");
}

#[test]
fn an_unwritable_place_is_named() {
    let folder = Folder::new().with("out.txt", "old");
    let mut permissions = folder.path("out.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("out.txt"), permissions).unwrap();
    for place in ["out.txt", "out.txt/inner.txt"] {
        let outcome = folder.run(&format!("solve queens 4 -o {place}"));
        assert!(
            outcome.exit == 2 && outcome.err.contains(&format!("{place}: this cannot be written")),
            "{outcome:?}"
        );
    }
    assert_eq!(folder.read("out.txt"), "old");
}
