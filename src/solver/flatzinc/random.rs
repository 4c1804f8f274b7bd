//! Small random FlatZinc, for tests.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Each predicate with its arguments. `i` is an integer and `b` a Boolean, and a capital is an array of three.
/// `N` is three constants, `n` one, and `s` a set. Anything longer is written as it stands.
const PREDICATES: &[&str] = &[
    "int_eq i i",
    "int_ne i i",
    "int_le i i",
    "int_lt i i",
    "int_plus i i i",
    "int_times i i i",
    "int_div i i i",
    "int_mod i i i",
    "int_pow i n i",
    "int_abs i i",
    "int_max i i i",
    "int_min i i i",
    "int_lin_eq N I n",
    "int_lin_ne N I n",
    "int_lin_le N I n",
    "set_in i s",
    "array_int_element i N i",
    "array_var_int_element i I i",
    "array_var_bool_element i B b",
    "array_int_maximum i I",
    "array_int_minimum i I",
    "bool2int b i",
    "bool_eq b b",
    "bool_le b b",
    "bool_lt b b",
    "bool_not b b",
    "bool_and b b",
    "bool_or b b",
    "bool_xor b b",
    "array_bool_and B",
    "array_bool_or B",
    "array_bool_xor B",
    "bool_clause B B",
    "bool_lin_eq N B i",
    "bool_lin_le N B n",
    "fzn_all_different_int I",
    "fzn_global_cardinality I N I",
    "puzzlesat_table I [1,2,3,0,0,1,2,2,2,-1,1,3]",
    "puzzlesat_regular I 02 [2,1,0,1] 01 {1}",
    "puzzlesat_circuit I 00",
    "puzzlesat_inverse I 01 I 00",
    "fzn_cumulative I I I i",
    "puzzlesat_disjunctive I I",
    "puzzlesat_connected B [1,2,2,3,3,1] B",
    // These are what simplification takes.
    "int_lin_eq [1,-1] [x0,x1] n",
    "int_eq i n",
    "int_ne n i",
    "bool_eq b b",
];

/// With `is_wide`, the first variable has thousands of values, so that it is held in binary.
pub(crate) fn program(random: &mut impl RngExt, is_wide: bool) -> String {
    let (integers, mut text) = (if is_wide { 2 } else { 3 }, String::new());
    for index in 0..integers {
        let least = random.random_range(-3..=1);
        let domain = match random.random_range(0..5) {
            _ if is_wide && index == 0 => format!("{}..{}", least * 700, least * 700 + 4200),
            0 => format!("{{{least},2,3}}"),
            _ => format!("{least}..{}", least + random.random_range(0..=4)),
        };
        text += &format!("var {domain}: x{index}{};\n", shown(random));
    }
    text.extend((0..2).map(|index| format!("var bool: b{index}{};\n", shown(random))));
    for _ in 0..random.random_range(1..=3) {
        let (name, kinds) = PREDICATES.choose(random).unwrap().split_once(' ').unwrap();
        let (suffix, condition) =
            *[("", ""), ("_reif", " b"), ("_imp", " b")].choose(random).unwrap();
        let arguments = format!("{kinds}{condition}")
            .split(' ')
            .map(|kind| argument(kind, integers, random))
            .join(",");
        text += &format!("constraint {name}{suffix}({arguments});\n");
    }
    text + ["solve satisfy;", "solve satisfy;", "solve minimize x0;", "solve maximize x1;"]
        .choose(random)
        .unwrap()
}

fn shown(random: &mut impl RngExt) -> &'static str {
    if random.random_ratio(3, 5) { " :: output_var" } else { "" }
}

fn argument(kind: &str, integers: usize, random: &mut impl RngExt) -> String {
    match kind {
        "i" if random.random_ratio(5, 6) => format!("x{}", random.random_range(0..integers)),
        "i" | "n" => random.random_range(-2..=3).to_string(),
        "b" => ["b0", "b1", "b0", "b1", "true", "false"].choose(random).unwrap().to_string(),
        "s" => ["{}", "0..2", "{-1,1,2,3000}"].choose(random).unwrap().to_string(),
        "I" | "B" | "N" => format!(
            "[{}]",
            (0..3).map(|_| argument(&kind.to_lowercase(), integers, random)).join(",")
        ),
        _ => kind.into(),
    }
}
