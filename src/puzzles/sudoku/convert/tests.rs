use super::*;
use crate::kit::family::{EngineName, Solvable, random};
use crate::puzzles::sudoku::read::tests::read;
use crate::puzzles::sudoku::rules::tests::{listed, puzzle};

fn iss(text: &str) -> Result<String> {
    Ok(convert(&puzzle(text), Target::Iss)?.line)
}

#[test]
fn a_converted_puzzle_keeps_its_solutions_on_one_line_and_on_several() {
    let solutions = |sudoku: &Sudoku| listed(&*sudoku.engine(EngineName::Backtrack).unwrap());
    let mut refused = 0;
    for seed in 0..400 {
        let sudoku = Sudoku::random_variant(&mut random(seed, 0));
        let expected = solutions(&sudoku);
        for target in [Target::Text, Target::Iss] {
            let Ok(Converted { line, page, .. }) = convert(&sudoku, target) else {
                refused += 1;
                continue;
            };
            for text in [line].into_iter().chain(page) {
                assert_eq!(read(&text).len(), 1, "{text}");
                assert!(solutions(&puzzle(&text)) == expected, "{text} from {sudoku:?}");
            }
        }
    }
    assert!(refused < 20, "{refused}");
}

#[test]
fn rules_keep_the_names_that_iss_has_for_them() {
    assert_eq!(
        iss("variant 9; r1c1=5 r1c2=1,2; cage 7 r2c1 r2c2; whisper r3c1 r3c2; x-sum 9 right-2; anti-king").unwrap(),
        ".Shape~9x9.~R1C1_5.~R1C2_1_2.Cage~7~R2C1~R2C2.Whisper~5~R3C1~R3C2.XSum~R2~~9.AntiKing"
    );
    assert_eq!(
        iss("variant 4; jigsaw AAABCABBCCDBCDDD").unwrap(),
        ".Shape~4x4.NoBoxes.Jigsaw~AAABCABBCCDBCDDD"
    );
}

#[test]
fn what_iss_cannot_express_is_refused_by_name() {
    let refusal = |text| iss(text).unwrap_err().to_string();
    assert!(refusal("variant 25; anti-king").contains("at most 16"));
    assert!(refusal("variant 6; global-entropy").contains("digits 1 to 9"));
    assert!(!iss("variant 6; entropic-line r1c1 r1c2 r1c3").unwrap().contains("Entropic"));
    assert!(
        refusal("variant 16; look-and-say 1 12 r1c1 r1c2")
            .contains("`look-and-say 1 12 r1c1 r1c2`")
    );
    assert!(refusal("variant 4; rank 1 left-1; shared-rank 5 left-2").contains("`shared-rank`"));
}
