//! Holds regular expressions to what their operators mean on sets of short lines.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::solver::model::tests::seeded;

const LONGEST: usize = 4;

/// The lines of up to [`LONGEST`] values that a pattern matches.
type Lines = BTreeSet<Vec<i64>>;

fn followed(heads: &Lines, tails: &Lines) -> Lines {
    let short = iproduct!(heads, tails).filter(|(head, tail)| head.len() + tail.len() <= LONGEST);
    short.map(|(head, tail)| [&head[..], tail].concat()).collect()
}

/// A pattern over 9, 10 and 11 that a quantifier can follow, with its lines.
fn pattern() -> impl Strategy<Value = (String, Lines)> {
    let symbols: Vec<(&str, &[i64])> = vec![
        ("9", &[9]),
        ("a", &[10]),
        ("B", &[11]),
        (".", &[9, 10, 11]),
        ("[9b]", &[9, 11]),
        ("[A-B]", &[10, 11]),
        ("[^a]", &[9, 11]),
        ("[^9a-b]", &[]),
    ];
    let symbol = select(symbols).prop_map(|(text, values)| {
        (text.into(), values.iter().map(|&value| vec![value]).collect())
    });
    let quantifiers = vec![
        ("?", 0..=1),
        ("*", 0..=LONGEST),
        ("+", 1..=LONGEST),
        ("{0}", 0..=0),
        ("{2}", 2..=2),
        ("{2,}", 2..=LONGEST),
        ("{0,2}", 0..=2),
        ("{1,3}", 1..=3),
    ];
    let leaf = prop_oneof![8 => symbol, 1 => Just(("()".to_owned(), Lines::from([vec![]])))];
    leaf.prop_recursive(4, 12, 2, move |inner| {
        let pair = || (inner.clone(), inner.clone());
        prop_oneof![
            pair().prop_map(|(a, b)| (format!("({}{})", a.0, b.0), followed(&a.1, &b.1))),
            pair().prop_map(|(a, b)| (format!("({}|{})", a.0, b.0), &a.1 | &b.1)),
            (inner.clone(), select(quantifiers.clone())).prop_map(
                |((text, lines), (sign, times))| {
                    let repeated =
                        |n| (0..n).fold(Lines::from([vec![]]), |all, _| followed(&all, &lines));
                    (text + sign, times.flat_map(repeated).collect())
                }
            ),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_pattern_accepts_the_lines_that_it_means((text, lines) in pattern()) {
        let automaton = Automaton::from_pattern(&text, 9..=11).unwrap();
        let all = (0..=LONGEST).flat_map(|length| vec![9..=11; length].into_iter().multi_cartesian_product());
        let accepted: Lines = all.filter(|line| automaton.accepts(line.clone())).collect();
        prop_assert_eq!(accepted, lines);
    }
}

fn refusal(pattern: &str, values: RangeInclusive<i64>) -> String {
    Automaton::from_pattern(pattern, values).unwrap_err().to_string()
}

#[test]
fn a_mistake_is_named_with_its_place() {
    assert_eq!(
        refusal("1[20]", 1..=9),
        "the regular expression `1[20]`: at character 4, the value 0 is not from 1 to 9"
    );
    assert!(refusal("1(2", 1..=9).ends_with("at character 2, unclosed group"));
    assert!(refusal("[Z-a]", 1..=35).ends_with("at character 2, this range runs backwards"));
    for foreign in ["^1", r"\d", r"\x31", "1 2", "(?i)1", "(?i:1)", "[1&&2]", "[[1]]", "é", "[1-]"]
    {
        assert!(refusal(foreign, 1..=9).contains("has no meaning here"), "{foreign}");
    }
}

#[test]
fn an_oversized_pattern_is_refused() {
    assert!(refusal("1{1000}{1000}", 1..=9).ends_with("at most 100,000 states"));
    assert!(refusal(".?{5000}", 1..=9).ends_with("at most 2,000,000 transitions"));
    assert!(refusal(".", 0..=i64::MAX).ends_with("at most 2,000,000 transitions"));
    assert!(refusal("(){4000000000}", 1..=9).ends_with("over 1,000,000 parts"));
    assert!(refusal(&"1".repeat(100_001), 1..=9).ends_with("100,000 characters long"));
}

#[test]
fn an_oversized_automaton_fails_validation() {
    let mut model = Model::new();
    model.require(Constraint::accepted_by([], &Automaton::new([usize::MAX], [], [])));
    let message = model.validate().unwrap_err().to_string();
    assert_eq!(message, "rule 1: an automaton may have at most 100,000 states");
}
