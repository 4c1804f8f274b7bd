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

#[cfg(unix)]
#[test]
fn an_open_descriptor_is_added_to() {
    for (redirection, name) in [
        ("exec >>log", "/dev/stdout"),
        ("exec >>log", "/dev/fd/1"),
        ("exec >>log", "link"),
        ("exec 2>>log", "/dev/stderr"),
        ("exec 7>>log", "/dev/fd/7"),
    ] {
        let folder = Folder::new().with("log", "old\n");
        std::os::unix::fs::symlink("/dev/stdout", folder.path("link")).unwrap();
        let arguments = format!("count queens 4 --format line -o {name}");
        assert!(folder.limited(redirection, &arguments).status().unwrap().success());
        assert_eq!(folder.read("log"), "old\n2\n", "{name}");
    }
}

#[test]
fn another_programs_certificate_is_kept() {
    for manifest in [r#"{"subject": "example", "version": 1}"#, "not JSON", "[]"] {
        let folder = Folder::new();
        std::fs::create_dir(folder.path("d")).unwrap();
        let folder = folder.with("d/certificate.json", manifest);
        folder.expect("count queens 4 --proof d", "", 2);
        assert_eq!(folder.read("d/certificate.json"), manifest);
    }
}

#[test]
fn text_never_takes_the_name_of_a_binary_format_unasked() {
    let folder = Folder::new();
    let files = folder.file_count();
    for command in [
        "solve queens 4 -o x.png",
        "generate sudoku -o x.DOCX",
        "cnf queens 4 -o x.gz",
        "count queens 4 -o x.xlsx",
    ] {
        let outcome = folder.run(command);
        assert!(outcome.exit == 2 && outcome.err.contains("cannot write ."), "{outcome:?}");
    }
    assert_eq!(folder.file_count(), files);
    folder.expect("count queens 4 -o x.png", "", 0);
    assert_eq!(
        (folder.read("x.png").as_str(), folder.run("count queens 4 -o x.dat").exit),
        ("2\n", 0)
    );
}
