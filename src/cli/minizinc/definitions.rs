//! Keeps the defined variables of a model's output, such as `var int: total = x + y`, in its FlatZinc.
//!
//! MiniZinc would compute those after the search, and have the solver print `x` and `y` instead. Solutions
//! that show the same `total` would then count as several.

use itertools::Itertools;

use super::words::{Word, items};
use crate::flatzinc::tokens::tokens;

/// MiniZinc copies no definition that has a variable of its own into the output model.
const OPAQUE: &str = " let { var bool: puzzlesat_kept = true } in";

/// `model` with those of its variables kept that `output_model` computes. The text keeps its lines.
pub(super) fn with_definitions_kept(model: &str, output_model: &str) -> String {
    let output_items = items(output_model);
    let computed = output_items.iter().filter_map(|item| Some(definition(item)?.0)).collect_vec();
    let mut texts = tokens(model).map(String::from).collect_vec();
    for item in items(model).iter().filter(|item| ["var", "array"].contains(&item[0].text)) {
        let mut declared_type = item.iter().take_while(|word| word.text != ":");
        if let Some((name, equals)) = definition(item)
            && declared_type.any(|word| word.text == "var")
            && computed.contains(&name)
        {
            texts[equals] += OPAQUE;
        }
    }
    texts.concat()
}

/// The name that an item defines, and the place of its `=`.
fn definition<'a>(item: &[Word<'a>]) -> Option<(&'a str, usize)> {
    let mut outer = item.iter().filter(|word| word.depth == 0).skip_while(|word| word.text != ":");
    let name = outer.nth(1)?.text;
    // A function has brackets after its name.
    let next = outer.find(|word| ["=", "("].contains(&word.text))?;
    (next.text == "=").then_some((name, next.place))
}

#[test]
fn only_the_variables_that_are_computed_for_the_output_are_kept() {
    let model = "int: n = 2; var 1..n: x; var int: a = x; array[int] of var int: b :: c = [x]; var int: f(var int: y) = y; var int: d = x";
    let kept = with_definitions_kept(
        model,
        "int: n = 2; int: x; int: a = x; array [int] of int: b = [x]; int: f(int: y) = y;",
    );
    assert_eq!(kept.replace(OPAQUE, "!"), model.replace("a =", "a =!").replace("c =", "c =!"));
}
