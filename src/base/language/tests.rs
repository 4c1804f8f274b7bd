use std::collections::BTreeSet;
use std::path::Path;

use super::{CHINESE, Language, tr};

/// All the source of the program, as one text.
fn source(folder: &Path) -> String {
    let read = |entry: std::fs::DirEntry| match entry.path() {
        path if path.is_dir() => source(&path),
        path if path.ends_with("tests.rs") => String::new(),
        path => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().flatten().map(read).collect()
}

fn whole_source() -> String {
    let all = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    all.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The nouns that are counted as they stand, and not through a variable.
fn counted_nouns(source: &str) -> impl Iterator<Item = &str> {
    let calls = source.split("language.counted(").skip(1).filter_map(|rest| rest.split_once('"'));
    calls.filter(|call| !call.0.contains("noun")).filter_map(|call| call.1.split('"').next())
}

/// The message of each call of `tr!`, wherever it stands. `include_str!` ends in the same letters.
fn messages(source: &str) -> impl Iterator<Item = &str> {
    let calls = source.match_indices("tr!(").map(|(start, _)| source.split_at(start));
    // The macro's own definition calls itself, with no message.
    let calls = calls.filter(|(before, call)| {
        !before.ends_with(char::is_alphabetic) && !call.starts_with("tr!(@")
    });
    calls.filter_map(|(_, call)| call.split('"').nth(1))
}

#[test]
fn messages_are_found_after_any_sign() {
    let source = r#"tr!(l, "a") &tr!(l, "b") [tr!(l, "c")] include_str!("d")"#;
    assert_eq!(Vec::from_iter(messages(source)), ["a", "b", "c"]);
}

fn names(message: &str) -> BTreeSet<&str> {
    message.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

#[test]
fn every_message_is_translated() {
    let source = whole_source();
    let counts = counted_nouns(&source)
        .filter(|it| !it.contains(['{', ' ']))
        .map(|noun| format!("{{count}} {noun}s"));
    let fields = [
        "demand: \"",
        "rule: \"",
        "task: \"",
        "plural: \"",
        "message!(\"",
        "tool_label: \"",
        "tool_help: \"",
    ]
    .map(|field| source.split(field).skip(1));
    let fields = fields.into_iter().flatten().filter_map(|rest| rest.split('"').next());
    let all = messages(&source).chain(fields);
    let all: BTreeSet<String> =
        all.map(String::from).chain(counts).filter(|it| !it.is_empty()).collect();
    let missing =
        Vec::from_iter(all.iter().filter(|it| CHINESE.find_message(None, it, None).is_none()));
    assert!(all.len() > 300 && missing.is_empty(), "{missing:#?}");
}

#[test]
fn every_translation_is_used_and_has_the_same_names() {
    let source = whole_source();
    for message in CHINESE.messages() {
        let english = message.msgid();
        let literal =
            english.strip_prefix("{count} ").and_then(|it| it.strip_suffix('s')).unwrap_or(english);
        assert!(source.contains(&format!("\"{literal}\"")), "{english}");
        assert_eq!(names(english), names(message.msgstr().unwrap()), "{english}");
    }
}

#[test]
fn a_value_is_never_taken_for_a_name() {
    let text = tr!(Language::Chinese, "{most} and {last}", most = "{last}", last = "{");
    assert_eq!(text, "{last}和{");
}

#[test]
fn lists_read_naturally() {
    assert_eq!(Language::English.one_of([1, 2, 3]), "1, 2 or 3");
    assert_eq!(Language::Chinese.all_of([1, 2, 3]), "1、2和3");
    assert_eq!(Language::English.clauses(&["a", "b", "c"].map(String::from)), "a; b; and c");
}
