//! Finds the whole-grid rules that a heading or a setter's text speaks of. It never adds one to a puzzle,
//! since words are easily misread: it only finds reasons to ask.

use itertools::Itertools;

use super::Sudoku;
use super::rules::*;

/// How people speak of a rule. A list has `|` between its phrases, which are written as [`words`] gives them.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct NamedRule {
    /// A puzzle with any of these has the rule. The first is the one to suggest.
    kinds: &'static [&'static Kind],
    names: &'static str,
    /// A sentence with a phrase of each list describes the rule.
    description: &'static [&'static str],
    /// A sentence with one of these is about something else.
    unless: &'static str,
}

const fn named(kinds: &'static [&'static Kind], names: &'static str) -> NamedRule {
    NamedRule { kinds, names, description: &[], unless: "" }
}

const DIFFER: &str = "not-repeat|not-repeats|not-repeated|not-contain|not-be|once|1 9|1 to 9|1 6|1 to 6|all digits|all the digits|differ|different|unique|distinct";
const GIVEN: &str = "given|shown|marked|drawn";
const OTHER_DIAGONALS: &str = "symmetry|symmetric|symmetrical|killer|sum|sums|total|knight|king|touch|arrow|arrows|line|lines|may repeat|can repeat|but may|but can";

const RULES: &[NamedRule] = &[
    NamedRule {
        description: &["knight|knights", "move|moves|apart|away"],
        unless: "tour|path|may contain|can contain|may hold|may repeat|can repeat|may be",
        ..named(
            &[&ANTI_KNIGHT],
            "antiknight|antiknights|miracle sudoku|knight sudoku|knights sudoku|knight constraint|knight rule|knight rules|knights constraint|无马",
        )
    },
    NamedRule {
        description: &["king move|kings move|not-touch diagonally|not-be diagonally adjacent"],
        unless: "shaded|star|stars|loop|snake|path|cages|regions",
        ..named(
            &[&ANTI_KING],
            "antiking|antikings|miracle sudoku|not-touch sudoku|king sudoku|king constraint|king rule|king rules|kings constraint|touchless|无缘",
        )
    },
    NamedRule {
        description: &[
            "equal digits|same digits|same digit|identical digits",
            "not-touch",
            "corner|corners",
        ],
        ..named(&[&ANTI_KING], "")
    },
    NamedRule {
        description: &[
            "diagonals|either diagonal|each diagonal|either main diagonal|each main diagonal",
            DIFFER,
        ],
        unless: OTHER_DIAGONALS,
        ..named(
            &[&DIAGONAL],
            "sudoku x|x sudoku|sudokux|xsudoku|diagonal sudoku|diagonal sudokus|sudoku diagonal|diagonal puzzle|diagonal puzzles|diagonalsudoku|对角线数独",
        )
    },
    NamedRule {
        description: &["diagonal", DIFFER],
        unless: OTHER_DIAGONALS,
        ..named(
            &[&DIAGONAL, &RISING, &FALLING],
            "/ diagonal /|diagonal constraint|diagonal rule|diagonal rules|diagonal variant",
        )
    },
    named(
        &[&WINDOKU],
        "windoku|hyper sudoku|hypersudoku|window sudoku|nrc sudoku|four box sudoku|窗口数独",
    ),
    NamedRule {
        description: &["same position|same relative position|same place", "box|boxes", DIFFER],
        unless: "clone|clones",
        ..named(
            &[&DISJOINT_GROUPS],
            "disjoint group|disjoint groups|disjoint set|disjoint sets|disjoint sudoku|disjoint constraint|disjoint rules|/ disjoint /|offset sudoku",
        )
    },
    NamedRule {
        description: &[
            "adjacent|neighbours|neighbors|neighbouring|neighboring|share an edge|sharing an edge",
            "not-consecutive|not-be consecutive|not-contain consecutive|not-hold consecutive|not-have consecutive|not-differ by 1|not-differ by one|differ by at least 2|differ by at least two",
        ],
        unless: "line|lines|cage|cages|thermo|thermometer|arrow|circle|circles|shaded|diagonally|need not-be",
        ..named(
            &[&NON_CONSECUTIVE, &STRICT_WHITE_DOTS, &STRICT_KROPKI],
            "nonconsecutive|anticonsecutive|miracle sudoku|不连续",
        )
    },
    NamedRule {
        description: &["all white|all possible white", GIVEN],
        ..named(&[&STRICT_WHITE_DOTS, &STRICT_KROPKI, &NON_CONSECUTIVE], "")
    },
    NamedRule {
        description: &["not-dot|not-dots|not-white", "not-consecutive|not-be consecutive"],
        ..named(&[&STRICT_WHITE_DOTS, &STRICT_KROPKI, &NON_CONSECUTIVE], "strict white dots")
    },
    NamedRule {
        description: &[
            "not-other|not-two|not-further",
            "x|xs|v|vs|xv|5 or 10",
            "pair|pairs|adjacent|neighbours|neighbors",
        ],
        ..named(&[&STRICT_XV], "antixv")
    },
    NamedRule {
        description: &["all black|all possible black", GIVEN],
        ..named(&[&STRICT_BLACK_DOTS, &STRICT_KROPKI], "strict black dots")
    },
    NamedRule {
        description: &["all dots|all possible dots|all kropki|all possible kropki", GIVEN],
        ..named(&[&STRICT_KROPKI, &STRICT_WHITE_DOTS, &STRICT_BLACK_DOTS], "strict kropki")
    },
    NamedRule {
        description: &[
            "all x|all xs|all v|all vs|all xv|all possible x|all possible xs|all possible v|all possible vs|all possible xv",
            GIVEN,
        ],
        ..named(&[&STRICT_XV], "strict xv")
    },
    named(
        &[&STRICT_KROPKI, &STRICT_WHITE_DOTS, &STRICT_BLACK_DOTS, &STRICT_XV, &NON_CONSECUTIVE],
        "negative constraint|negative constraints",
    ),
    named(&[&ANTI_TAXICAB], "antitaxicab|taxicab sudoku"),
    NamedRule {
        description: &["2x2|2×2", "low", "high"],
        ..named(&[&GLOBAL_ENTROPY], "global entropy")
    },
    named(&[&GLOBAL_MOD], "global mod"),
    named(&[&DUTCH_FLATMATES], "dutch flatmates|dutch flat mates"),
    named(&[&DOPPELGANGER], "doppelganger|doppelgänger"),
    named(&[&CHAOS], "chaos construction|/ chaos /"),
];

/// The rules that `text` speaks of.
pub(super) fn named_in(text: &str) -> Vec<&'static NamedRule> {
    let sentences = text.split(['.', '!', '?', ';', '\n', '。']).map(words).collect_vec();
    let is_named = |rule: &&NamedRule| sentences.iter().any(|sentence| rule.is_in(sentence));
    RULES.iter().filter(is_named).collect()
}

/// A sentence in lower case, with spaces around its words and `/` for a pause. A negation is joined to the
/// word after it, so that `not all dots` does not have the phrase `all dots`.
fn words(sentence: &str) -> String {
    let lower =
        sentence.to_lowercase().replace('’', "'").replace("n't ", " not ").replace("'s ", " ");
    let lower = lower.replace([',', ':', '(', ')', '/', '+', '"'], " / ");
    let mut words = String::from(" / ");
    for word in lower.split(|c: char| !c.is_alphanumeric() && c != '/') {
        match word {
            "" | "necessarily" | "a" | "an" => {}
            "anti" | "non" => words += word,
            "no" | "not" | "cannot" | "never" | "without" => words += "not-",
            // The techniques X-wing and X-chain, and the clue X-sum, are not Sudoku X.
            "wing" | "wings" | "chain" | "cycle" | "sum" | "sums" if words.ends_with(" x ") => {
                words.pop();
                words.extend([word, " "]);
            }
            _ => words.extend([word, " "]),
        }
    }
    words + "/ "
}

impl NamedRule {
    fn is_in(&self, sentence: &str) -> bool {
        let has = |list: &str| list.split_terminator('|').any(|it| has_phrase(sentence, it));
        let is_described =
            !self.description.is_empty() && self.description.iter().all(|it| has(it));
        // A name is passed over only in a sentence on symmetry, or one that denies it.
        (has(self.names) && !has("symmetry|not-apply|nabner"))
            || (is_described && !has(self.unless))
    }

    pub(super) fn kind(&self) -> &'static Kind {
        self.kinds[0]
    }

    pub(super) fn is_lacking(&self, sudoku: &Sudoku) -> bool {
        !self
            .kinds
            .iter()
            .any(|kind| sudoku.rules_of(kind).next().is_some() || is_spelt_out(kind, sudoku))
    }
}

/// Chinese has no spaces between its words.
fn has_phrase(sentence: &str, phrase: &str) -> bool {
    sentence.match_indices(phrase).any(|(start, _)| {
        !phrase.is_ascii()
            || (sentence[..start].ends_with(' ')
                && sentence[start + phrase.len()..].starts_with(' '))
    })
}

/// Whether a rule of houses is given house by house, as formats without its name have it.
fn is_spelt_out(kind: &'static Kind, sudoku: &Sudoku) -> bool {
    let houses = [&REGION, &CAGE, &RISING, &FALLING].map(|kind| sudoku.rules_of(kind));
    let houses = houses.into_iter().flatten().flat_map(|rule| &rule.groups).collect_vec();
    let is_given = |group: &Vec<usize>| {
        houses.iter().any(|house| group.iter().all(|cell| house.contains(cell)))
    };
    [&DIAGONAL, &RISING, &FALLING, &WINDOKU, &DISJOINT_GROUPS].contains(&kind)
        && match Rule::new(kind, None, Vec::new(), sudoku.geometry) {
            Ok(rule) => rule.groups.iter().all(is_given),
            // On a jigsaw, only the setter knows which houses these are.
            Err(_) => houses.len() > sudoku.geometry.size(),
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keywords(text: &str) -> String {
        named_in(text).iter().map(|rule| rule.kind().keyword).unique().join(" ")
    }

    #[test]
    fn rules_are_found_by_name_and_by_description() {
        for (text, expected) in [
            ("Anti-Knight Sudoku #4", "anti-knight"),
            ("Cells a knight’s move apart can't hold the same digit.", "anti-knight"),
            ("Equal digits may not touch diagonally", "anti-king"),
            ("Rules: diagonal, non-consecutive", "diagonal non-consecutive"),
            ("Both main diagonals contain 1-9.", "diagonal"),
            ("Sudoku X, 3 March", "diagonal"),
            ("Orthogonally adjacent digits cannot be consecutive.", "non-consecutive"),
            ("All possible Xs and Vs are given.", "strict-xv"),
            ("All dots are given, so other neighbours are no pair.", "strict-kropki"),
            ("今日窗口数独", "windoku"),
            ("Miracle Sudoku", "anti-knight anti-king non-consecutive"),
            ("Equal digits may not touch, even at a corner.", "anti-king"),
            ("Anti-king, but no anti-knight", "anti-king"),
            ("Digits may not repeat on either diagonal.", "diagonal"),
            ("Cells without a dot are not consecutive.", "strict-white-dots"),
            ("There are no other X or V pairs.", "strict-xv"),
            ("Every 2x2 square has a low, a middle and a high digit.", "global-entropy"),
        ] {
            assert_eq!(keywords(text), expected, "{text}");
        }
    }

    #[test]
    fn a_rule_is_found_by_its_own_keyword() {
        for rule in RULES {
            let text = format!("The rule: {}", rule.kind().keyword);
            assert!(keywords(&text).contains(rule.kind().keyword), "{text}");
        }
    }

    #[test]
    fn denials_and_look_alikes_name_no_rule() {
        for text in [
            "Not all dots are given.",
            "All dots are not necessarily given.",
            "Standard Kropki (no negative constraint)",
            "The negative constraint doesn't apply.",
            "Digits may repeat along a diagonal.",
            "Clues give the sums of the marked diagonals, whose digits need not be different.",
            "Puzzles by Tom King and Ann Knight",
            "Sudoku X-Wing practice",
            "symmetry: diagonal",
            "Classic sudoku. No anti-knight constraint.",
            "This is not an anti-knight puzzle.",
            "Cells a knight's move apart may contain the same digit.",
            "Digits do not repeat in rows, columns or boxes, but may on diagonals.",
            "Adjacent cells need not be consecutive.",
            "A renban line has non-repeating consecutive digits.",
        ] {
            assert_eq!(keywords(text), "", "{text}");
        }
    }
}
