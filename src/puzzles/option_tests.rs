//! Options as JSON, where no parser of flags has checked them first.

use super::{GenerateOptions, ReadOptions};
use crate::base::budget::Budget;
use crate::base::input::Source;
use crate::kit::family::{Game, Move, Outcome, first_confirmed};

fn read(options: &str, input: &str) -> Result<Game, String> {
    let options: ReadOptions = serde_json::from_str(options).map_err(|error| error.to_string())?;
    let puzzle =
        options.reader(None).and_then(|reader| reader.first_puzzle(Source::literal(input)));
    puzzle.map(Game::new).map_err(|error| error.to_string())
}

fn generate(options: &str) -> Result<String, String> {
    let options: GenerateOptions =
        serde_json::from_str(options).map_err(|error| error.to_string())?;
    let again = serde_json::from_value::<GenerateOptions>(serde_json::to_value(&options).unwrap());
    assert_eq!(format!("{:?}", again.unwrap()), format!("{options:?}"));
    let generator = options.generator(1, 1, None).map_err(|error| error.to_string())?;
    Ok(first_confirmed(&*generator, 1, Budget::default()).unwrap().puzzle.puzzle_record())
}

#[test]
fn options_shape_new_puzzles() {
    let count = |options, symbol| generate(options).unwrap().matches(symbol).count();
    assert_eq!(count(r#"{"family": "queens"}"#, '/'), 7);
    assert_eq!(count(r#"{"family": "queens", "size": 6, "blocked": true}"#, 'Q'), 0);
    assert_eq!(count(r#"{"family": "sudoku", "holes": "50-50", "grade": "easy"}"#, '.'), 50);
    assert_eq!(count(r#"{"family": "change", "rows": 5}"#, '.'), 6);
    let equation = generate(r#"{"family": "matchstick", "move": 2, "allow": ["hooked-7"]}"#);
    assert!(equation.unwrap().ends_with("# move 2 sticks; allow hooked-7"));
}

#[test]
fn bad_options_for_new_puzzles_are_refused() {
    for (family, options, cause) in [
        ("queens", r#""size": 0"#, "from 4 to"),
        ("sudoku", r#""level": 0"#, "⟨level⟩ must be"),
        ("sudoku", r#""level": 4"#, "⟨level⟩ must be"),
        ("sudoku", r#""level": 1, "holes": "20-30""#, "⟨level⟩ cannot be used with ⟨holes⟩"),
        ("sudoku", r#""grade": "easy", "allow_multiple": true"#, "with ⟨grade⟩"),
        ("sudoku", r#""full": true, "minimal": true"#, "with ⟨minimal⟩"),
        ("sudoku", r#""holes": "55-50""#, "⟨holes⟩: the smaller"),
        ("sudoku", r#""rating": "hard""#, "⟨rating⟩: give"),
        ("sudoku", r#""variant": ["tango"]"#, "⟨variant⟩: these can"),
        ("change", r#""rows": 1"#, "⟨rows⟩ must be"),
        ("change", r#""rows": 200"#, "⟨rows⟩ must be"),
        ("change", r#""row": 5"#, "unknown field `row`"),
        ("matchstick", r#""move": 0"#, "at least one stick"),
        ("matchstick", r#""digits": 18446744073709551615"#, "a number has from"),
        ("matchstick", r#""moves": 2"#, "unknown field `moves`"),
    ] {
        let error = generate(&format!(r#"{{"family": "{family}", {options}}}"#)).unwrap_err();
        assert!(error.contains(cause), "{options}: {error}");
    }
}

#[test]
fn bad_options_for_reading_are_refused() {
    for (options, cause) in [
        (r#"{"family": "chess"}"#, "unknown variant `chess`"),
        (r#"{"family": "queens", "size": 8}"#, "unknown field `size`"),
        (r#"{"family": "sudoku", "boxes": "0x3"}"#, "⟨boxes⟩: boxes of 0x3"),
        (r#"{"family": "sudoku", "variant": ["killer"]}"#, "⟨variant⟩: the rules"),
        (r#"{"family": "change", "items": "0-0"}"#, "⟨items⟩: a solution takes"),
        (r#"{"family": "change", "debit_column": "2"}"#, "needs ⟨value_column⟩"),
        (r#"{"family": "change", "sheets": "1"}"#, "unknown field `sheets`"),
        (r#"{"family": "matchstick", "add": 0}"#, "at least one stick"),
    ] {
        let error = read(options, "4").err().unwrap();
        assert!(error.contains(cause), "{options}: {error}");
    }
}

#[test]
fn a_game_needs_no_terminal() {
    let mut game = read(r#"{"family": "queens"}"#, "4").unwrap();
    let [corner, right] = ["r1c1", "r1c2"].map(|square| game.grid().unwrap().read_entry(square));
    let mut apply = |next| game.apply(next, Budget::default()).unwrap();
    assert!(matches!(apply(Move::Undo), Outcome::Refused(_)));
    assert!(matches!(apply(Move::Enter(corner.unwrap())), Outcome::Open { clash: None }));
    assert!(matches!(apply(Move::Check), Outcome::Hint { .. }));
    apply(Move::Enter(right.unwrap()));
    assert!(matches!(apply(Move::Check), Outcome::RightSoFar { left: 3 }));
    assert!(matches!(apply(Move::Answer(vec![1, 2, 3, 4])), Outcome::WrongAnswer(_)));
    assert!(matches!(apply(Move::Answer(vec![2, 4, 1, 3])), Outcome::Solved(_)));
}
