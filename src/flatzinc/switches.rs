//! Gives each constraint of a MiniZinc model a switch, before it is flattened for `explain`.
//!
//! MiniZinc merges constraints into domains and into each other, after which none can be taken out alone.
//! Behind a switch, each stays apart.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::clues::CLUE;
use super::tokens::{is_gap, tokens};

/// Tokens that are no gaps, each with its place among all tokens and the number of brackets around it.
type Words<'a> = [(usize, &'a str, usize)];

pub(crate) struct Switched {
    /// It has the same lines as the model.
    pub(crate) text: String,
    /// The lines of each constraint that has a switch.
    pub(crate) constraints: Vec<RangeInclusive<usize>>,
}

/// A constraint that starts on one of the lines in `rules` is left as it is.
pub(crate) fn with_switches(model: &str, rules: &[usize]) -> Switched {
    let all = tokens(model).collect_vec();
    let lines = all
        .iter()
        .scan(1, |line, token| Some(std::mem::replace(line, *line + token.matches('\n').count())));
    let (lines, mut depth) = (lines.collect_vec(), 0usize);
    let words =
        all.iter().enumerate().filter(|(_, token)| !is_gap(token)).map(|(place, &token)| {
            depth = depth.saturating_sub(usize::from([")", "]", "}"].contains(&token)));
            let around = depth;
            depth += usize::from(["(", "[", "{"].contains(&token));
            (place, token, around)
        });
    let (mut texts, mut constraints) =
        (all.iter().map(|&token| token.to_owned()).collect_vec(), Vec::new());
    for item in words.collect_vec().split(|&(_, token, depth)| (token, depth) == (";", 0)) {
        let [(first, "constraint", _), expression @ ..] = item else { continue };
        let named = |words: &Words| matches!(words, [(_, ":", _), (_, ":", _), (_, name, _), ..] if name.starts_with('"'));
        let mut body = innermost(if named(expression) { &expression[3..] } else { expression });
        // The name of an expression in brackets moves to its switch.
        let mut name = String::new();
        if rules.contains(&lines[*first]) || body.is_empty() {
            continue;
        } else if let Some((rest, annotation)) =
            body.split_last_chunk::<3>().filter(|it| named(it.1) && group(it.0) == Some(it.0.len()))
        {
            (body, name) =
                (rest, annotation.iter().map(|word| std::mem::take(&mut texts[word.0])).join(""));
        }
        let (start, end) = (body[0].0, body[body.len() - 1].0);
        texts[start].insert_str(
            0,
            &format!(
                "let {{ var bool: {CLUE}_on; }} in ({CLUE}({CLUE}_on){name}) /\\ ({CLUE}_on -> ("
            ),
        );
        texts[end] += "))";
        constraints.push(lines[*first]..=lines[item[item.len() - 1].0]);
    }
    Switched { text: format!("predicate {CLUE}(var bool: on); {}", texts.concat()), constraints }
}

/// What stands inside any `forall(…)(…)` that is the whole expression, so that each turn of it is a clue.
fn innermost<'a, 'b>(mut expression: &'a Words<'b>) -> &'a Words<'b> {
    while let [(_, "forall", _), rest @ ..] = expression
        && let Some(body) = group(rest).map(|generators| &rest[generators..])
        && group(body) == Some(body.len())
    {
        expression = &body[1..body.len() - 1];
    }
    expression
}

/// The length of the round brackets that `words` start with.
fn group(words: &Words) -> Option<usize> {
    let [(_, "(", depth), rest @ ..] = words else { return None };
    rest.iter().position(|word| word.2 == *depth).map(|end| end + 2)
}
