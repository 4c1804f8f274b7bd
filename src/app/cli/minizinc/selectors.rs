//! Gives constraints of a MiniZinc model a selector each.
//!
//! MiniZinc merges constraints into domains and into each other, after which none can be taken out alone.
//! Behind a selector, each stays apart.

use itertools::Itertools;

use super::words::{Word, items};
use crate::solver::flatzinc::CLUE;
use crate::solver::flatzinc::tokens::tokens;

/// The line on which each constraint item starts.
pub(super) fn constraint_lines(model: &str) -> Vec<usize> {
    constraints(model).iter().map(|item| item[0].line).collect()
}

/// The text keeps its lines. `is_selectable` takes a constraint's place among the constraints.
pub(super) fn with_selectors(model: &str, is_selectable: impl Fn(usize) -> bool) -> String {
    let mut texts = tokens(model).map(String::from).collect_vec();
    for (_, item) in
        constraints(model).iter().enumerate().filter(|(place, _)| is_selectable(*place))
    {
        let mut body = innermost(&item[if starts_with_name(&item[1..]) { 4 } else { 1 }..]);
        // The name of an expression in brackets moves to its selector.
        let mut name = String::new();
        if let Some((rest, annotation)) = body.split_last_chunk::<3>()
            && starts_with_name(annotation)
            && group(rest) == Some(rest.len())
        {
            (body, name) = (
                rest,
                annotation.iter().map(|word| std::mem::take(&mut texts[word.place])).join(""),
            );
        }
        if let Some((first, last)) = body.first().zip(body.last()) {
            let selector = format!(
                "let {{ var bool: {CLUE}_on; }} in ({CLUE}({CLUE}_on){name}) /\\ ({CLUE}_on -> ("
            );
            texts[first.place].insert_str(0, &selector);
            texts[last.place] += "))";
        }
    }
    texts.concat()
}

fn constraints(model: &str) -> Vec<Vec<Word<'_>>> {
    items(model).into_iter().filter(|item| item[0].text == "constraint").collect()
}

/// `:: "name"`.
fn starts_with_name(words: &[Word]) -> bool {
    matches!(words, [a, b, name, ..] if [a.text, b.text] == [":", ":"] && name.text.starts_with('"'))
}

/// What stands inside any `forall(…)(…)` that is the whole expression, so that each turn of it is a clue.
fn innermost<'a, 'b>(mut expression: &'a [Word<'b>]) -> &'a [Word<'b>] {
    while let [Word { text: "forall", .. }, rest @ ..] = expression
        && let Some(body) = group(rest).map(|generators| &rest[generators..])
        && group(body) == Some(body.len())
    {
        expression = &body[1..body.len() - 1];
    }
    expression
}

/// The length of the round brackets that `words` start with.
fn group(words: &[Word]) -> Option<usize> {
    let [Word { text: "(", depth, .. }, rest @ ..] = words else { return None };
    rest.iter().position(|word| word.depth == *depth).map(|end| end + 2)
}

#[test]
fn selectors_go_inside_loops_and_keep_the_lines() {
    let model = "constraint :: \"a;\" x = 1; % constraint\nconstraint forall(i in S)(\n(x > i) :: \"b\");\nconstraint forall(i in S)(p) \\/ q;\nconstraint kept";
    let short = with_selectors(model, |place| place < 3)
        .replace("let { var bool: puzzlesat_clue_on; } in (puzzlesat_clue(puzzlesat_clue_on)", "<")
        .replace(") /\\ (puzzlesat_clue_on -> (", ">");
    let expected = "constraint :: \"a;\" <>x = 1)); % constraint\nconstraint forall(i in S)(\n<::\"b\">(x > i)))  );\nconstraint <>forall(i in S)(p) \\/ q));\nconstraint kept";
    assert_eq!((&short[..], constraint_lines(model)), (expected, vec![1, 2, 4, 5]));
}
