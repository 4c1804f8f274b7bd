//! `-o` replaces its file only when the new one is whole.

use crate::support::Folder;

#[test]
fn a_whole_result_replaces_the_file_and_leaves_nothing_else() {
    let folder = Folder::new().with("out.txt", "old");
    let files = folder.file_count();
    folder.expect("count queens 6 -o out.txt", "", 0);
    assert_eq!((folder.read("out.txt").as_str(), folder.file_count()), ("4\n", files));
}

#[test]
fn a_failed_run_leaves_the_file() {
    let folder = Folder::new().with("out.txt", "8\n");
    let files = folder.file_count();
    for command in [
        "solve queens missing.txt",
        "solve queens 0",
        "solve queens out.txt",
        "check queens 4 --answer ./out.txt",
    ] {
        folder.expect(&format!("{command} -o out.txt"), "", 2);
        assert_eq!(
            (folder.read("out.txt").as_str(), folder.file_count()),
            ("8\n", files),
            "{command}"
        );
    }
}

#[test]
fn a_listing_that_is_cut_short_leaves_the_file() {
    let folder = Folder::new().with("out.txt", "old");
    folder.expect("solve queens 4 25 --all --timeout 0.2 -o out.txt", "", 3);
    assert_eq!(folder.read("out.txt"), "old");
}

#[test]
fn a_missing_folder_is_named() {
    let outcome = Folder::new().run("solve queens 4 -o nowhere/out.txt");
    assert!(
        outcome.exit == 2 && outcome.err.contains("nowhere/out.txt: this cannot be written"),
        "{outcome:?}"
    );
}
