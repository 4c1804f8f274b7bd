//! Keeps the defined variables of a model's output, such as `var int: total = x + y`, in its FlatZinc.
//!
//! MiniZinc would compute those after the search, and have the solver print `x` and `y` instead. Solutions
//! that show the same `total` would then count as several.

use std::collections::HashSet;

use itertools::Itertools;

use super::words::{Word, items};
use crate::solver::flatzinc::tokens::tokens;

/// MiniZinc copies no definition that has a variable of its own into the output model.
const OPAQUE: &str = " let { var bool: puzzlesat_kept = true } in ";

/// `model` with those of its variables kept that `output_model` computes. The text keeps its lines.
pub(super) fn with_definitions_kept(model: &str, output_model: &str) -> String {
    let (computed, mut texts) =
        (computed(output_model), tokens(model).map(String::from).collect_vec());
    for item in items(model) {
        let mut declared_type = item.iter().take_while(|word| word.text != ":");
        let found = match &item[..] {
            [name, equals, ..] if equals.text == "=" => Some((name.text, equals.place)),
            _ => definition(&item)
                .filter(|_| declared_type.any(|it| ["var", "any"].contains(&it.text))),
        };
        if let Some((_, equals)) = found.filter(|found| computed.contains(found.0)) {
            texts[equals] += OPAQUE;
        }
    }
    texts.concat()
}

/// The members of a set are variables of MiniZinc's own, whose definitions no text of the user's can hide. So
/// the solver is made to print those, in place of what they are computed from. Gives both texts.
pub(super) fn with_members_kept(flatzinc: &str, output_model: &str) -> (String, String) {
    let is_member = |line: &&str| line.starts_with("bool: X_INTRODUCED") && line.contains('(');
    let name =
        |line: &str| line.split_once(": ").and_then(|it| tokens(it.1).next()).map(String::from);
    let kept: HashSet<String> = output_model.lines().filter(is_member).filter_map(name).collect();
    if kept.is_empty() {
        return (flatzinc.into(), output_model.into());
    }
    let undefined = |line: &str| match line.split_once(" = ").filter(|_| is_member(&line)) {
        Some((declaration, _)) => format!("{declaration};"),
        None => line.into(),
    };
    let (mut lines, mut dropped) =
        (output_model.lines().map(undefined).collect_vec(), HashSet::new());
    loop {
        let uses = lines.iter().flat_map(|line| tokens(line).map(String::from)).counts();
        let is_unused = |line: &mut String| {
            ["bool: ", "int: "].iter().any(|start| line.starts_with(start))
                && name(line).is_some_and(|it| uses[&it] == 1)
        };
        let unused = lines.extract_if(.., is_unused).filter_map(|line| name(&line)).collect_vec();
        if unused.is_empty() {
            break;
        }
        dropped.extend(unused);
    }
    let marked = |line: &str| match name(line).filter(|_| line.starts_with("var ")) {
        Some(name) if dropped.contains(&name) => line.replace(":: output_var", ""),
        Some(name) if kept.contains(&name) => {
            line.replacen(&name, &format!("{name} :: output_var"), 1)
        }
        _ => line.into(),
    };
    (flatzinc.lines().map(marked).join("\n") + "\n", lines.join("\n") + "\n")
}

/// The names that `output_model` computes from a solution.
fn computed(output_model: &str) -> HashSet<&str> {
    let all = items(output_model);
    let (defined, solved): (Vec<_>, Vec<_>) = all.iter().partition(|it| definition(it).is_some());
    let solved: HashSet<&str> =
        solved.iter().filter_map(|item| declared(item).next()).map(|it| it.text).collect();
    let mut computed = HashSet::new();
    while let Some(name) = defined.iter().find_map(|item| {
        let name = definition(item).filter(|it| !computed.contains(it.0))?.0;
        item.iter().any(|it| solved.contains(it.text) || computed.contains(it.text)).then_some(name)
    }) {
        computed.insert(name);
    }
    computed
}

/// The words of a declaration from its name on, without those in brackets.
fn declared<'a, 'b>(item: &'b [Word<'a>]) -> impl Iterator<Item = &'b Word<'a>> {
    item.iter().filter(|word| word.depth == 0).skip_while(|word| word.text != ":").skip(1)
}

/// The name that an item defines, and the place of its `=`.
fn definition<'a>(item: &[Word<'a>]) -> Option<(&'a str, usize)> {
    let mut outer = declared(item);
    let name = outer.next()?.text;
    // A function has brackets after its name.
    let next = outer.find(|word| ["=", "("].contains(&word.text))?;
    (next.text == "=").then_some((name, next.place))
}

#[test]
fn only_the_variables_that_are_computed_for_the_output_are_kept() {
    let model = "int: n = 2; var 1..n: x; var int: a = x; array[int] of var int: b :: c = [x]; var int: f(var int: y) = y; var int: d = x; var int: e; e =a; any: g=x; any: h = 1";
    let kept = with_definitions_kept(
        model,
        "int: n = 2; int: x; int: a = x; array [int] of int: b = [x]; int: f(int: y) = y; int: e = a; int: g = x; int: h = 1;",
    );
    let marked = ["a =", "c =", " e =", "g="]
        .iter()
        .fold(model.to_owned(), |text, it| text.replace(it, &format!("{it}!")));
    assert_eq!(kept.replace(OPAQUE, "!"), marked);
}
