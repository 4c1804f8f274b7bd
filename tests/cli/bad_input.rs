//! Every refusal names its place and its cause, and exits 2.

use crate::support::{Folder, assert_snapshot};

#[test]
fn messages() {
    let folder = Folder::new()
        .with("empty.txt", "")
        .with("ragged.txt", "Q...\n...\n....\n....\n\n4\n")
        .with("off.param", "letting n = 4\nletting blocks = [[1, 1],\n[0, 2]]")
        .with("cut.param", "letting n = 4\nletting init = [[1, 1],\n[0,")
        .with("typo.csv", "name,amount\nA,12.50\nB,7.7S\n")
        .with("sums.txt", "6+4=4\n6+=4\n6+4\n06+4=4\n6 4=4\n6+y=4\n");
    let commands = [
        "solve queens 0",
        "solve queens 8.5",
        "solve queens missing.txt",
        "solve queens empty.txt",
        "count queens ragged.txt --format line",
        "solve queens off.param",
        "solve queens cut.param",
        "count queens queens.txt --up-to-symmetry",
        "solve sudoku 1234.... --format json",
        "solve change typo.csv --target 5",
        "solve change invoices.csv --target five",
        "solve change invoices.csv --target 5 --tolerance -1",
        "solve change invoices.csv --target 5 --items 3-2",
        "count matchstick sums.txt --format line",
        "solve matchstick 6+4=4 --move 0",
        "check queens 4",
        "check queens 4 --answer '2 4 ? 3'",
        "cnf queens 4 5",
        "solve queens 4 --timeout 0",
    ];
    let transcript = folder.transcript(&commands);
    assert_eq!(transcript.matches("[exit 2]").count(), commands.len(), "{transcript}");
    assert!(!transcript.contains('⟨'), "{transcript}");
    assert_snapshot("bad_input", &transcript);
}

#[test]
fn names_stay_text() {
    let name = "=\"A\"\u{1b}[2J\\ 名";
    let folder =
        Folder::new().with("t.csv", format!("name,amount\n\"{}\",5\n", name.replace('"', "\"\"")));
    assert!(folder.run("solve change t.csv --target 5").out.contains("=\"A\"\\u{1b}[2J\\ 名"));
    let json: serde_json::Value =
        serde_json::from_str(&folder.run("solve change t.csv --target 5 --format json").out)
            .unwrap();
    assert_eq!(json["solutions"][0]["rows"][0]["name"], name);
}

#[test]
fn a_slip_among_sizes_spares_the_next() {
    Folder::new().with("sizes.txt", "4\nzz\n5\nsize 8\n6\n").expect(
        "count queens sizes.txt",
        "2|invalid|10|invalid|4",
        2,
    );
}

/// The library writes a setting's name in angle brackets, which no output may show.
#[test]
fn settings_are_named_as_flags_in_every_format() {
    let folder = Folder::new()
        .with("sums.txt", "6+4=4\n06+4=4\n")
        .with("twins.csv", "name,amount\nA,5\nB,5\nC,7\n")
        .with("answers.txt", "1:1,234\n")
        .with("two.csv", "net,gross\n5,6\n");
    for (command, flag) in [
        ("count matchstick sums.txt", "--allow"),
        ("solve matchstick 6+4=4 --move 0", "--remove"),
        ("solve change two.csv --target 5", "--value-column"),
        ("solve change twins.csv --target 6", "--closest"),
        ("solve change twins.csv --target=-5", "--target=5"),
        ("compare change twins.csv --target 12 --against answers.txt", "--decimal"),
        ("check change twins.csv --target 12 --answer answers.txt", "--decimal"),
        ("count queens queens.txt --up-to-symmetry", "--up-to-symmetry"),
        ("solve matchstick 6+4=4 --engine native", "--engine"),
        ("generate sudoku --size 4 --grade diabolical --seed 1", "--grade"),
        ("generate matchstick --terms 1 -n 100 --seed 1", "--digits"),
        ("play matchstick 06+4=4", "--allow"),
    ] {
        let formats = ["text", "line", "json", "classic", "svg"];
        let transcript =
            folder.transcript(&formats.map(|name| format!("{command} --format {name}")));
        let mut output = transcript.lines().filter(|line| !line.starts_with("$ "));
        assert!(output.any(|line| line.contains(flag)), "{transcript}");
        assert!(!transcript.contains('⟨'), "{transcript}");
    }
}
