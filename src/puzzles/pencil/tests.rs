//! What must hold of every genre. The conformance suite takes its random boards from here.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::base::budget::Budget;
use crate::base::language::Language;
use crate::kit::family::{
    EngineName, Modelled, Notation, Puzzle, Random, Solvable, Target, random, read_all,
};
use crate::kit::grid::{self, Board, Content, Genre, Mark, Operation, Place, Rule, Size};
use crate::puzzles::GENRES;
use crate::solver::model::Model;
use crate::solver::search::{Run, SatEngine, Solution, up_to};

/// Each puzzle of a text as it would be stored, or the error that it gives.
pub(super) fn read(genre: &'static Genre, text: &str) -> Vec<Result<String, String>> {
    let reader = grid::ReadOptions::default().reader(genre, GENRES).unwrap();
    let records = read_all(&*reader, text.as_bytes()).unwrap().0.into_iter();
    let line = |puzzle: Box<dyn Puzzle>| puzzle.convert(Target::Text).unwrap().line;
    records.map(|record| record.puzzle.map(line).map_err(|error| error.to_string())).collect()
}

pub(super) fn notes(genre: &'static Genre, text: &str) -> Vec<String> {
    let reader = grid::ReadOptions::default().reader(genre, GENRES).unwrap();
    read_all(&*reader, text.as_bytes()).unwrap().1
}

pub(super) fn genre(name: &str) -> &'static Genre {
    GENRES.iter().find(|genre| genre.name == name).unwrap()
}

/// All of them, unless the variable `GENRES` names a few, with commas between them.
pub(crate) fn tested_genres() -> impl Iterator<Item = &'static Genre> + Clone {
    let names = std::env::var("GENRES").ok();
    let is_named = move |name| names.as_ref().is_none_or(|all| all.split(',').contains(&name));
    GENRES.iter().copied().filter(move |genre| is_named(genre.name))
}

fn generated(genre: &'static Genre, size: Size, random: &mut Random) -> (Board, Solution) {
    let blank = Board::usual(genre, size).unwrap();
    let orbits = size.orbits(genre.symmetry.unwrap_or_default()).unwrap();
    let mut draft = grid::Draft::new(&blank, random, &orbits, None, Budget::default());
    std::iter::repeat_with(|| (genre.generate)(&mut draft).unwrap()).flatten().next().unwrap()
}

/// A small generated puzzle with a few slips, so that it may have any number of solutions.
pub(crate) fn random_board(genre: &'static Genre, random: &mut Random) -> Board {
    let side = genre.least_side;
    let columns = side + usize::from(side < 4 && random.random());
    let size = if genre.is_square { Size::square(columns) } else { Size { rows: side, columns } };
    let (mut board, solution) = generated(genre, size, random);
    for _ in 0..random.random_range(0..=2) {
        loosen(&mut board, random);
    }
    let clue = board.clues.clone().into_iter().choose(random).filter(|_| random.random_ratio(1, 4));
    if let Some((place, mark)) = clue {
        board
            .clues
            .extend(board.changes(place, &mark).choose(random).map(|it| (place, it.clone())));
    }
    let variable = random.random_range(0..solution.len());
    if random.random_ratio(1, 4) && !board.values(variable).eq([0]) {
        let value = random.random_range(board.values(variable));
        board.clues.insert(Place::Given(variable), Mark::Number(value));
    }
    board
}

/// Makes a change that may give the board more solutions, and that its text form can hold.
fn loosen(board: &mut Board, random: &mut Random) {
    let (genre, size) = (board.genre, board.size);
    if genre.takes_pictures {
        let picture = size.cells().map(|_| random.random_ratio(1, 3).into()).collect_vec();
        board.clues = board.true_clues(&picture).into_iter().collect();
    } else if genre.name == "starbattle" {
        let lines = size.cells().map(|cell| size.locate(cell).0).collect_vec();
        let mut regions = if random.random() { lines } else { board.regions.clone() };
        regions.swap(random.random_range(size.cells()), random.random_range(size.cells()));
        board.set_regions(regions);
    } else if board.clues.values().any(|it| matches!(it, Mark::Cage(..))) && random.random() {
        let rows = size.cells().map(|cell| size.locate(cell).0);
        let total = Mark::Cage((1..=size.rows as u64).sum(), Operation::Hidden);
        board.set_regions(rows);
        board.clues = (0..size.rows).map(|row| (Place::Region(row), total.clone())).collect();
    } else if board.kind(Place::Region(0)).is_everywhere {
        // Two neighbouring regions become one.
        let (a, b) = size.edges().choose(random).unwrap();
        let (kept, lost) = (board.regions[a], board.regions[b]);
        board.set_regions(
            board.regions.clone().into_iter().map(|it| if it == lost { kept } else { it }),
        );
    } else if let Some(&place) = board.clues.keys().choose(random) {
        board.remove(place);
    }
}

#[test]
fn each_example_has_only_its_solution() {
    for genre in tested_genres() {
        let board = grid::read::one_line(genre, genre.example.0).unwrap();
        let solutions = up_to(&*board.engine(EngineName::Backtrack).unwrap(), Run::default(), 2);
        let lines = solutions.unwrap().iter().map(|solution| board.line(solution)).collect_vec();
        assert_eq!(lines, [genre.example.1], "{genre:?}");
        assert!(![genre.name, genre.title, genre.about, genre.typing].contains(&""));
        assert!(genre.layers.iter().map(|layer| layer.name).all_unique());
        assert!(!genre.shows_givens() || genre.layers[0].has_numbers() || genre.faces().is_some());
    }
}

#[test]
fn generated_puzzles_are_unique() {
    for (genre, seed) in tested_genres().cartesian_product(0..2) {
        let (board, solution) = generated(genre, Size::square(5), &mut random(seed, 0));
        let by_sat = |board: &Board| {
            up_to(&*board.engine(EngineName::Sat).unwrap(), Run::default(), 2).unwrap()
        };
        assert_eq!(by_sat(&board), std::slice::from_ref(&solution), "{board:?}");
        assert_eq!(board.check(&solution), Ok(()));
    }
}

#[test]
fn a_rules_own_filter_removes_only_what_its_statement_rules_out() {
    let mut narrowed = 0;
    for (name, seed) in
        ["nurikabe", "shimaguni", "nurimaze", "chocobanana", "fillomino", "lits", "numberlink"]
            .into_iter()
            .chain(["tents", "battleships", "shakashaka", "slant"])
            .chain(["cave", "nurimisaki", "hidato", "pips", "zip", "firefly"])
            .cartesian_product(0..3)
    {
        let random = &mut random(seed, 0);
        let (board, solution) = generated(genre(name), Size::square(4 + seed as usize % 2), random);
        let book = board.rulebook(&solution, Language::English).unwrap();
        narrowed += book.assert_sound_filters(&solution, random);
    }
    assert!(narrowed > 50, "{narrowed}");
}

#[test]
fn the_filters_of_divisions_remove_only_what_their_statements_rule_out() {
    for name in ["shikaku", "galaxies", "fivecells", "sashigane", "doublechoco"] {
        let random = &mut random(1, 0);
        let (board, solution) = generated(genre(name), Size::square(5), random);
        let book = board.rulebook(&solution, Language::English).unwrap();
        assert!(book.assert_sound_filters(&solution, random) > 0, "{name}");
    }
}

#[test]
fn true_clues_keep_their_solution() {
    let untold = grid::read::one_line(genre("numberlink"), "? 7 ./. . ./. ? ?").unwrap();
    let boards = tested_genres().cartesian_product(0..2);
    for board in boards.map(|(it, seed)| random_board(it, &mut random(seed, 0))).chain([untold]) {
        for solution in up_to(&*board.engine(EngineName::Sat).unwrap(), Run::default(), 4).unwrap()
        {
            let mut fuller = board.clone();
            let is_free =
                |place: &Place| board.clues.get(place).is_none_or(|it| *it == Mark::Unknown);
            fuller
                .clues
                .extend(board.true_clues(&solution).into_iter().filter(|it| is_free(&it.0)));
            assert_eq!(fuller.check(&solution), Ok(()), "{fuller:?}");
        }
    }
}

/// A rule may take those before it in its list for granted.
#[test]
fn each_rule_states_what_it_checks() {
    for genre in tested_genres() {
        let mut verdicts = vec![[0; 2]; genre.rules.len()];
        for seed in 0..3 {
            let random = &mut random(seed, 0);
            let (board, solution) = generated(genre, Size::square(5), random);
            let slips = (0..8).map(|_| with_slips(&board, &solution, random));
            for (board, answer) in slips.chain(under_fewer_rules(&board)) {
                for (rule, verdicts) in genre.rules.iter().zip(&mut verdicts) {
                    let checked = rule.check(board.filled(&answer));
                    for is_tuned in [false, true] {
                        let mut model = Model::new();
                        let all = board.declare(&mut model, &Default::default());
                        let state = if is_tuned { Rule::tune } else { Rule::state };
                        state(*rule, &board, &mut model, &all).unwrap();
                        all.iter()
                            .zip(&answer)
                            .for_each(|(it, &value)| model.require(it.is(value.into())));
                        let found =
                            up_to(&SatEngine(|| Ok(model.clone())), Run::default(), 1).unwrap();
                        assert_eq!(
                            found.len() == 1,
                            checked.is_ok(),
                            "{checked:?}: {answer:?} of {board:?}"
                        );
                    }
                    verdicts[usize::from(checked.is_ok())] += 1;
                    let Err(violation) = checked else { continue };
                    assert!(!violation.spots.is_empty() || !answer.contains(&1), "{violation:?}");
                    let mut filled = board.filled(&answer);
                    filled.language = Language::Chinese;
                    assert!(
                        is_translated(&rule.check(filled).unwrap_err().sentence),
                        "{violation:?}"
                    );
                    break;
                }
            }
        }
        let broken = verdicts.iter().filter(|it| it[0] > 0).count();
        assert!(
            verdicts.iter().all(|it| it[1] > 0) && 2 * broken >= verdicts.len(),
            "{genre:?}: {verdicts:?}"
        );
    }
}

/// A puzzle and its solution, with a few values changed or with another clue.
fn with_slips(board: &Board, solution: &[u32], random: &mut Random) -> (Board, Solution) {
    let (mut board, mut answer) = (board.clone(), solution.to_vec());
    for _ in 0..random.random_range(0..=2) {
        let variable = random.random_range(0..answer.len());
        let value = random.random_range(board.values(variable));
        // A bridge has one value along its length, and lies only between islands.
        let is_free = !matches!(board.layer_of(variable).0.content, Content::Bridges)
            || solution[variable] > 0;
        board.span(variable).into_iter().filter(|_| is_free).for_each(|at| answer[at] = value);
    }
    board.clues.retain(|place, _| !matches!(place, Place::Given(_)));
    if let Some((place, mark)) =
        board.clues.clone().into_iter().choose(random).filter(|_| random.random())
    {
        board
            .clues
            .extend(board.changes(place, &mark).choose(random).map(|it| (place, it.clone())));
    }
    (board, answer)
}

/// Answers that keep the first few rules, which a slip seldom does.
fn under_fewer_rules(board: &Board) -> Vec<(Board, Solution)> {
    let (mut board, mut model) = (board.clone(), Model::new());
    board.clues.retain(|place, _| !matches!(place, Place::Given(_)));
    model.answer = board.declare(&mut model, &Default::default());
    let (all, mut answers) = (model.answer.clone(), Vec::new());
    for rule in board.genre.rules {
        rule.state(&board, &mut model, &all).unwrap();
        answers.extend(up_to(&SatEngine(|| Ok(model.clone())), Run::default(), 2).unwrap());
    }
    answers.into_iter().map(|answer| (board.clone(), answer)).collect()
}

/// The names of cells and shapes have no two letters in a row.
fn is_translated(text: &str) -> bool {
    !text.chars().tuple_windows().any(|(a, b)| a.is_ascii_lowercase() && b.is_ascii_lowercase())
}

#[test]
fn each_genre_is_translated() {
    for genre in tested_genres() {
        let chinese = Language::Chinese;
        let text = chinese.text(genre.title).to_owned() + &genre.rules_text(chinese);
        assert!(is_translated(&text), "{text}");
    }
}

#[test]
fn text_and_links_read_back() {
    for (genre, seed) in tested_genres().cartesian_product(0..8) {
        let board = random_board(genre, &mut random(seed, 0));
        let text = board.convert(Target::Text).unwrap();
        let link = board.convert(Target::Puzzlink).ok().map(|link| link.line);
        for written in [text.line.clone(), text.page.unwrap()].into_iter().chain(link) {
            assert_eq!(read(genre, &written), [Ok(text.line.clone())], "{written}");
        }
    }
}

fn saved(game: &str, parameters: &str, clues: &str) -> String {
    let fields = [("GAME", game), ("PARAMS", "9x9"), ("CPARAMS", parameters), ("DESC", clues)];
    let lines = fields.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len()));
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n".to_owned() + &lines.concat()
}

fn webpbn(first_row: &str) -> String {
    let column = "<line><count>1</count></line>\n";
    format!(
        "<?xml version='1.0'?>\n<puzzleset><puzzle type='grid'>\n\n<title>#1 &copy; a/b/c</title>\n\
         <clues type='columns'>{column}{column}</clues>\n\
         <clues type='rows'><line>{first_row}</line><line/></clues></puzzle></puzzleset>\n"
    )
}

#[test]
fn a_picture_above_its_line_is_passed_over() {
    use crate::kit::family::PuzzleText;
    for genre in GENRES {
        let board = grid::read::one_line(genre, genre.example.0).unwrap();
        let drawn = board.draw_puzzle(Default::default());
        assert_eq!(read(genre, &drawn), [Ok(board.convert(Target::Text).unwrap().line)], "{drawn}");
    }
}

#[test]
fn other_ways_to_write_a_puzzle_give_the_same() {
    for (name, written, clean) in [
        ("akari", "..1\n#..\n..B\n", ". . 1/X . ./. . X"),
        ("akari", "3x3:b1BdB", ". . 1/X . ./. . X"),
        ("akari", &saved("Light Up", "3x3b20s4d0", "b1BdB"), ". . 1/X . ./. . X"),
        ("hashi", &saved("Bridges", "3x3i30e10m2d1", "2a2c1a1"), "2 . 2/. . ./1 . 1"),
        ("nonogram", &saved("Pattern", "2x2", "1/1/2/"), "rows/2/0/columns/1/1"),
        ("nonogram", &webpbn("<count> 2 </count>"), "rows/2/0/columns/1/1"),
        ("hashi", "2,,2\n,,\n1,,1\n", "2 . 2/. . ./1 . 1"),
        ("hashi", "3x3m2:2a2c1a1", "2 . 2/. . ./1 . 1"),
        ("binairo", "01..\n○.●.", "0 1 . ./0 . 1 ."),
        ("binairo", "1,,,0\n,,,\ndistinct = yes,,,", "1..0/....; distinct = yes"),
        ("binairo", "1;;;0\n;;;\ndistinct;yes;;", "1..0/....; distinct = yes"),
        ("tango", "S\t=\t\n\t\tx\n\t\tM", "S = ./. x/. M"),
        ("tango", "S,=,.\n,,x\n.,,M", "S = ./. x/. M"),
        ("tango", "🌞⬜\n⬜🌚", "S ./. M"),
        ("binairo", "4x2u:aAcBb", "0 1 . ./0 . 1 .; distinct = yes"),
        ("binairo", "6x6dn:ZBj", "....../....../....../....../..1.../......; distinct: no"),
        ("tango", "☀️=.\n  x\n. 🌙", "S = ./. x/. M"),
        ("tango", "S = . .\n\n.   . .\n. . x\n.   . M", "S../.../..M; r1c2 = r1c1; r2c3 x r3c3"),
        ("tango", "s=../.../.../..x/..m", "S../.../..M; r1c1 = r1c2; r3c3 × r2c3"),
        ("yinyang", "https://puzz.link/p?yinyang/3/2/b0", "○.●/..."),
        ("yinyang", ".../...; r1c1 = white; r1c3 = B", "W . B/. . ."),
        ("kurodoko", "3x2:a2_3c", ". 2 3/. . ."),
        ("nurimisaki", "o . 2\n. . .", "? . 2/. . ."),
        ("cave", "https://puzz.link/p?bag/3/2/.g2i", "? . 2/. . ."),
        ("minesweeper", "1.?\n...\n2 mines", "1 . ?/. . .; mines = 2"),
        ("minesweeper", "../..; 0 mines", ". ./. .; mines = 0"),
        ("hitori", "# A small one\n1\t1\n2\t1\n", "1 1/2 1"),
        ("masyu", "●.○\n...\n...", "B . W/. . ./. . ."),
        ("slitherlink", "http://pzv.jp/p.html?slither/2/2/3h2", "3 ./. 2"),
        ("slitherlink", "2x2t0:3b2", "3 ./. 2"),
        ("slitherlink", "3 .\n. 2\nr1c1 bottom = line", "3 ./. 2; r2c1 top = line"),
        ("masyu", "...\n...\nR2C1-R1C1 = line", ". . ./. . .; r1c1-r2c1 = line"),
        (
            "starbattle",
            "1,1,2,2\n1,1,2,2\n3,3,4,4\n3,3,4,4",
            "A A B B/A A B B/C C D D/C C D D; stars = 1",
        ),
        ("kenken", "aa\nbc\n\na = 3+\nb: 2, c 1", "A A/B C; A 3+; B 2; C 1"),
        ("futoshiki", ".<.\n\n. 1", ". < ./. 1"),
        ("futoshiki", "1\t2\t\n2\t\t1\n\t\t\n", "1 2 ./2 . 1/. . ."),
        ("futoshiki", ",<,\n,,v\n,,1\n", ". < ./. v/. 1"),
        ("futoshiki", ". .\n. 1\nr1c2 > r1c1", ". < ./. 1"),
        ("akari", "# . 1  # top row\n. . .\nr2c1 = lamp # mine", "X . 1/. . .; r2c1 = lamp"),
        ("hashi", "# 1\n2 . 2 # top\n. . .\n1 . 1", "2 . 2/. . ./1 . 1"),
        ("masyu", "...\n...\nthe black pearl at r1c1", "B . ./. . ."),
        ("slitherlink", "2x2t0de:3b2\nr1c1 top = line", "3 ./. 2; r1c1 top = line"),
        ("starbattle", "stars = 2\n\nAB\nAB", "AB/AB; stars = 2"),
        ("starbattle", "AB/AB\nstars = 2", "AB/AB; stars = 2"),
        ("nonogram", "by Ann/Bob\nrows\n1\ncolumns\n1\n", "rows/1/columns/1"),
        ("futoshiki", "2:0,0L,0,1,", ". < ./. 1"),
        ("skyscrapers", "2 .\n. . . .\n. . . 2\n. .", ". 2 . ./. . . ./. . . 2/. . . ."),
        ("skyscrapers", "2:2///////2", ". 2 . ./. . . ./. . . 2/. . . ."),
        ("skyscrapers", "2://2/////", ". . . ./. . . ./. . . ./. 2 . ."),
        ("tents", "  1 0\n1 T .\n0 . .", ". 1 0/1 T ./0 . ."),
        ("tents", "T . 1\n. . 0\n1 0", ". 1 0/1 T ./0 . ."),
        ("tents", " 10\n1t.\n0..", ". 1 0/1 T ./0 . ."),
        ("tents", ",1,0\n1,T,\n0,,", ". 1 0/1 T ./0 . ."),
        ("tents", "\t1\t0\n1\tT\t\n0\t\t", ". 1 0/1 T ./0 . ."),
        ("tents", "T\t\t1\n\t\t0\n1\t0\t", ". 1 0/1 T ./0 . ."),
        ("battleships", "\t1\t0\n1\t\t\n0\t\t", ". 1 0/1 . ./0 . ."),
        ("battleships", ",2,1\n2,,\n1,,\n\"fleet = 2,1\",,", ". 2 1/2 . ./1 . .; fleet = 2 1"),
        ("tents", "2x2de:_c,1,0,1,0", ". 1 0/1 T ./0 . ."),
        ("tents", "https://puzz.link/p?tents/2/2/1h03", ". 1 ./. T ./0 . ."),
        ("tents", ". . ./. T ./0 . .; the 1 at the top of column 1", ". 1 ./. T ./0 . ."),
        (
            "battleships",
            "1 1 2/. ◀ . ./. . ≈ ./. . . .",
            "1 1 2/. < . ./. . ~ ./. . . .; fleet = 1,2,1",
        ),
        (
            "battleships",
            "https://puzz.link/p?battleship/2/2/j.i/2/11g/12o",
            ". . ./. ? ./. . .; fleet = 2 1",
        ),
        (
            "easyasabc",
            "b .\n. . x .\n. . . .\n. .",
            ". B . ./. . X ./. . . ./. . . .; letters = AB",
        ),
        (
            "easyasabc",
            "https://puzz.link/p?easyasabc/2/2/2/1mi2",
            ". A . ./. . . ./. . B ./. . . .",
        ),
        ("slant", "2x1dh:1c2a", "1 . ./. 2 ."),
        ("slant", "1..\n...\nthe 2 at the bottom left corner of r1c2", "1 . ./. 2 ."),
        (
            "shakashaka",
            "https://puzz.link/p?shakashaka/3/2/b.h\nr2c2 = ◤",
            "1 . ./X . .; r2c2 = nw",
        ),
        ("nonogram", "width 2\nheight 2\n\nrows\n2\n0\n\ncolumns\n1\n1\n", "rows/2/0/columns/1/1"),
        ("nonogram", "2x2:1/1/2/", "rows/2/0/columns/1/1"),
        ("yajilin", "1→ . X\n. . u0", "1> . ?/. . 0^"),
        ("yajilin", "https://puzz.link/p?yajilin/b/3/2/41a0.b10", "1> . ?/. . 0^"),
        ("zip", "1 | . 2\n._ . .\n. . .", "1 . 2/. . ./. . .; r1c1-r1c2 = wall; r3c1 | r2c1"),
        ("zip", "1.\n.2\nthe wall at r1c2-r2c2", "1 ./. 2; r2c2-r1c2 = wall"),
        ("zip", "1,\n,2\nr1c1-r1c2 = wall,", "1 ./. 2; r1c1-r1c2 = wall"),
        ("simpleloop", "#..\n...", "https://puzz.link/p?simpleloop/3/2/g0"),
        ("simpleloop", "100\n000", "X . ./. . ."),
        ("countryroad", "https://puzz.link/p?country/2/2/o0.2", "AB/AB; B = 2"),
        ("moonsun", "AB\nAB\n\nM.\n.S", "https://puzz.link/p?moonsun/2/2/o0i9"),
        ("moonsun", "x -\n- o\n\n1 2\n1 2", "AB/AB; r1c1 = moon; the sun at r2c2"),
        ("moonsun", "AABB/AABB/CCCC/CCCC", "AABB/AABB/CCCC/CCCC/..../..../..../...."),
        ("moonsun", "AB\nAB\n\nMS\nSM", "AB/AB//MS/SM"),
        ("moonsun", "AB/AB/☾☼/☼☾", "AB/AB//MS/SM"),
        ("firefly", "https://puzz.link/p?firefly/3/2/42b1.b", "2> . ./^ . ."),
        ("firefly", "→ . .\no^ . .\nr1c1 = 2r", "2> . ./^ . ."),
        ("heyawake", "AB\nAB\n\nB = 1, A = 0", "AB/AB; r2c1 = 0; r1c2 = 1"),
        ("heyawake", "https://puzz.link/p?heyawake/2/2/o0.1", "AB/AB; B = 1"),
        ("aqre", "119/AAB", "AAB/CCD"),
        ("norinori", "https://puzz.link/p?norinori/2/2/g0", "11/11"),
        ("aqre", "https://puzz.link/p?aqre/2/2/g03", "AA/AA; A = 3"),
        ("shimaguni", "https://puzz.link/p?shimaguni/2/2/o0.2", "AB/AB; B = 2"),
        ("ayeheya", "https://puzz.link/p?ayeheya/2/2/o0g1", "AB/AB; B = 1"),
        ("nurimaze", "https://puzz.link/p?nurimaze/3/2/k0143525", "ABB/ABB/STO/.G."),
        ("nurimaze", "https://puzz.link/p?nurimaze/3/3/00001b2", "AAA/AAA/AAA/S../.../..G"),
        ("nurimaze", "ABB\nABB\n\ns △ ○\n. g .", "ABB/ABB/STO/.G."),
        ("nurimaze", "AB/CB; r1c1 = start; r2c2 = G; the triangle at r1c2", "AB/CB/ST/.G"),
        ("chocobanana", "https://puzz.link/p?cbanana/2/2/1g.3", "1 ./? 3"),
        ("fillomino", "https://puzz.link/p?fillomino/2/2/1.g3", "1 0/0 3"),
        ("numberlink", "A . .\n. . .\nthe A at r2c3", "A . ./. . A"),
        ("masyu", "...\n...\nThe Black Pearl at r1c1", "B . ./. . ."),
        ("tapa", ". . ./. 13 ./. . .; r2c2 = 31", ". . ./. 31 ./. . ."),
        ("suguru", "2 3\n. 2 .\n. . X\n\n1 1 2\n1 2 2", "A A2 B/A B #"),
        ("suguru", "#AA\nBBA\n\n..2\n...", "# A A/B B A; r1c3 = 2"),
        ("suguru", "A A B B/A A B B/1 0 0 0/0 0 0 2", "A1 A B B/A A B B2"),
        ("suguru", "AABB\nAABB\n\n1000\n000X\n\n", "A1 A B B/A A B #"),
        ("ripple", "1 0\n0 2\n\nA B\nA B", "A1 B/A B2"),
        ("ripple", "1 2/1 2", "A B/A B"),
        ("suguru", "1 1 2\n1 2 2\n3 3 3\n\n1 0 0\n0 0 0\n0 0 3", "A1 A B/A B B/C C C3"),
        ("ripple", "112\n122\n333\n100\n000\n003", "A1 A B/A B B/C C C3"),
        ("ripple", "0001/0011/2233/2233", "AAAB/AABB/CCDD/CCDD"),
        ("ripple", "https://puzz.link/p?ripple/3/1/0g.g8", "A # B/"),
        ("ripple", "https://puzz.link/p?hakyukoka/2/2/o02i", "A2 B/A B"),
        ("hidato", "1 - #\n0 4 -", "1 . X/. 4 ."),
        ("dominosa", "1:00[1]011", "0 0 1/0 1 1"),
        (
            "pips",
            "#aa\n?bb\nXc.\n\na = 7, b: same\nc < 3\ndominoes: 12, 0-6",
            "# A A/. B B/# C .; A 7; B =; C <3; dominoes = 1|2 0|6",
        ),
        ("pips", "X X\nX ≠\ndominoes = [[1, 2]]", "AA/; A !=; dominoes = 12"),
        ("pips", "A,A\nB,B\nA,6\nB,2\ndominoes,3|3,1|1", "AA/BB; A 6; B 2; dominoes = 33 11"),
        (
            "pips",
            "A\tA\t\nB\tB\t\nA\t6\t\nB\t2\t\ndominoes\t3|3\t1|1",
            "AA/BB; A 6; B 2; dominoes = 33 11",
        ),
        ("shikaku", "4x3:2_10j", "2 10 . ./. . . ./. . . ."),
        ("shikaku", "https://example.org/puzzles/js/rect.html#2x2:2b2", "2 ./. 2"),
        ("shikaku", "https://puzz.link/p?shikaku/2/2/2h.", "2 ./. ?"),
        ("galaxies", "2x2dn:bFa", ".o./.../.*o"),
        ("galaxies", "https://puzz.link/p?tentaisho/2/2/jfg", "X|./-*-/.|."),
        (
            "galaxies",
            ".../.../...; r1c1-r1c2 = o; the dot at the top left corner of r2c2",
            ".o./.o./...",
        ),
        ("fivecells", "3x2n3:a3b2", ". 3 ./. 2 .; cells = 3"),
        ("fivecells", "https://puzz.link/p?fourcells/3/3/7.a2e", "X ? ./2 . ./. . .; 4 cells"),
        ("sashigane", "→ . o4\nO ? u", "> . 4/o ? ^"),
        ("sashigane", "https://puzz.link/p?sashigane/3/2/jk4.%g", "> . 4/o ? ^"),
        ("doublechoco", "2G b\nw2 -", "g2 g/2 ."),
        ("doublechoco", "https://puzz.link/p?dbchoco/2/2/o2g2g", "g2 g/2 ."),
        ("fillomino", "3x2:1b30a", "1 . ./3 . ."),
        ("tapa", "https://puzz.link/p?tapa/3/2/.ga9g9bp", "? . 13/. 1111 121"),
    ] {
        let clean = read(genre(name), clean);
        assert!(matches!(clean[..], [Ok(_)]), "{clean:?}");
        assert_eq!(read(genre(name), written), clean, "{written}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (name, written, cause) in [
        ("akari", "https://puzz.link/p?kurotto/3/3/i", "kurotto"),
        ("akari", &saved("Singles", "2x2de", "1121"), "name the genre `hitori`"),
        ("akari", &saved("Net", "2x2", "1111"), "the game `Net`"),
        ("akari", saved("Light Up", "3x3", "b1BdB").trim_end_matches("dB\n"), "damaged at `DESC"),
        ("nonogram", &webpbn("<count color='red'>2</count>"), "has colours"),
        ("nonogram", &webpbn("<count>0</count>"), "blotted"),
        ("nonogram", &webpbn("<count>2</count>")[..200], "cut off"),
        ("yajilin", "https://puzz.link/p?yajilin/o/3/3/i", "variant `o`"),
        ("yajilin", "https://puzz.link/p?yajilin/3/3/01h", "the 1 at r1c1 has no arrow"),
        ("masyu", "https://puzz.link/p?masyu/f/3/3/000", "visits every point"),
        ("hashi", "https://puzz.link/p?hashi/f/3/3/o", "variant `f`"),
        ("yajilin", "2 . ./. . .", "one of ^ v < >"),
        ("zip", "| 1 | 2 |\n| . | . |", "not round the grid"),
        ("zip", "1 . ./_ . ./. . 2", "directly after a cell"),
        ("zip", "1../_../..2", "directly after a cell"),
        ("zip", "1 . ./- . ./. . 2", "directly after a cell"),
        ("zip", "1|2\n.|.", "put spaces"),
        ("zip", "1 2/. .; r1c1 < r1c2", "is not a clue"),
        ("simpleloop", "2 ./. .", "X for a black one"),
        ("countryroad", "https://puzz.link/p?country/e/2/2/o0h", "may miss regions"),
        ("countryroad", "AB/AB; A = 0", "out of range"),
        ("moonsun", "AB/AB/M.", "as many rows"),
        ("moonsun", "AABB/AABB/MMSS/MMOO", "clues or regions"),
        ("moonsun", "00/12", "clues or regions"),
        ("nurimaze", "SSGG/AABB", "clues or regions"),
        ("moonsun", "AB/AB/M./.Q", "M for a moon"),
        ("firefly", "https://puzz.link/p?firefly/2/2/0.c", "r1c1 has no dot"),
        ("firefly", "2 ./. .", "the side of its dot"),
        ("heyawake", "https://puzz.link/p?heyawake/2/2/g0g", "lies inside one region"),
        ("heyawake", "https://puzz.link/p?heyawake/2/2/o0", "cut off"),
        ("heyawake", "AB/AB; C = 1", "letter of a region"),
        ("heyawake", "AB/AB; A = 1; A = 0", "two numbers"),
        ("aqre", "A A 3/A B B", "`3` would be a region of its own"),
        ("heyawake", "A2 A B/A A B", "as in `A = 2`"),
        ("aqre", "https://puzz.link/p?aqre/b/2/2/o0h", "each border has one shaded cell"),
        ("shimaguni", "https://puzz.link/p?shimaguni/2/2/g0g", "lies inside one region"),
        ("shimaguni", "AB/AB; A = 0", "from 1 to 4"),
        ("nurimaze", "https://puzz.link/p?nurimaze/2/2/o017", "one S and one G"),
        ("nurimaze", "AB/AB/S./X.", "S for the start"),
        ("lits", "AAAA\n####\nBBBB", "as wide as the grid"),
        ("lits", "AB/AB; A = 1", "have no numbers"),
        ("fillomino", "https://puzz.link/p?fillomino/2/2/1ig0", "may be a variant"),
        ("suguru", "A A 3/A B B", "`3` in column 3"),
        ("ripple", "A1AB/AB2B", "`1` in column 2"),
        ("suguru", "A3 A/B B", "from 1 to 2"),
        ("suguru", "100/000/003/112/122/333", "a 0 may be a region"),
        ("ripple", "112/122/333/120/031/203", "a 0 may be a region"),
        ("suguru", "001/011/222/100/000/003", "a 0 may be a region"),
        ("suguru", "112\n122\n333\n\n100\n000", "a 0 may be a region"),
        ("suguru", "A ./B B", "write a number"),
        ("suguru", "A . B/B B B/C C C", "letter of the cell's region"),
        ("ripple", "https://puzz.link/p?ripple/2/2/o02", "cut off"),
        ("dominosa", "1:002011", "its set ends at 1"),
        ("dominosa", "1:0010", "cut off"),
        ("pips", "AB/..; A 3; dominoes = 12 34", "`B` in column 2"),
        ("pips", "AA/..; A 3; B 2", "no cell has the letter `B`"),
        ("pips", "AA/..; A <= 3", "a condition is"),
        ("pips", "AA/..; A 3; dominoes = 1|7 2|2", "from 0 to 6"),
        ("pips", "AA/..; A 3; r1c1 = 7", "from 0 to 6"),
        ("galaxies", "o./..", "both must be odd"),
        ("galaxies", "oX./.../...", "`X` in column 2"),
        ("galaxies", "2x2:zb", "beyond its last cell"),
        ("fivecells", "2x2:2222", "not the start of a plain Palisade ID"),
        ("fivecells", "2x2n2:33333", "goes on after its last clue"),
        ("sashigane", "2 ./. .", "from 3 to 3"),
        ("doublechoco", "g y/. .", "g3 for a grey one"),
        ("fillomino", "9 ./. .", "from 1 to 4"),
        ("binairo", "0 2/. .", "write 0, 1, or a dot"),
        ("binairo", "4x2:aAcB", "cut off"),
        ("binairo", "4x2:aAcBc", "more cells"),
        ("binairo", "0 ./. .; distinct = maybe", "yes or no"),
        ("tango", "S = . .\n x\n. . .", "does not line up"),
        ("tango", "S . =/. .", "does not stand alone"),
        ("tango", "S,=,,\n,,,M", "a spreadsheet with signs"),
        ("yinyang", "⚫⬜/⬜⬜", "`⬜` in column 2"),
        ("minesweeper", "1,\n,\nmines,1", "may only pad it"),
        ("battleships", ". 1 0\n1 . .\n0 . .\nships = 1,1", "only setting is `fleet`"),
        ("nurikabe", "islands = 2\n1 .\n. .", "`islands` is not known in Nurikabe"),
        ("tango", "S ./. .; r1c1 < r1c2", "is not a clue"),
        ("kurodoko", "4 ./. .", "from 1 to 3"),
        ("tapa", "19 . ./. . .", "up to four digits"),
        ("akari", "https://puzz.link/p?nurikabe/2/2/1i", "name the genre `nurikabe`"),
        ("masyu", "https://puzz.link/p?masyu/v:full/3/3/000", "variant"),
        ("nurikabe", "https://puzz.link/p?nurikabe/900/900/", "from 1 to 200 cells a side"),
        ("slitherlink", "3 5\n. .", "the 5 at r1c2 is out of range"),
        ("slitherlink", "3 . 1\n. .", "row 2 has 2 cells"),
        ("slitherlink", "2x2t1:3b2", "Loopy on triangles"),
        ("futoshiki", "2a:0,0L,0,1,", "Adjacent"),
        ("kenken", "AA/BC; A 3+; B 2", "has no clue"),
        ("kenken", "AA/BC; A 3; B 2; C 1", "needs an operation"),
        ("kakuro", "X 3\\/3\\ .", "has no white cell after it"),
        ("battleships", "https://puzz.link/p?battleship/2/2/jj//p", "not straight"),
        ("battleships", "https://puzz.link/p?battleship/2/2/j7i//c", "not straight"),
        ("battleships", "https://puzz.link/p?battleship/2/2/jj/2/11g", "cut off"),
        ("battleships", ". . ./. w ./. . .", "`w` in column 2"),
        ("battleships", ". . ./. . ./. . .; fleet = 4332", "the length of each ship"),
        ("tents", "T . ./. . ./. . .", "whose corners are dots"),
        ("tents", "2x2:_d,1,0,1,0", "more cells"),
        ("slant", "5 ./. .", "the 5 at the top left corner of r1c1 is out of range"),
        (
            "easyasabc",
            ". C . ./. . . ./. . . ./. . . .; letters = 2",
            "the C at the top of column 1",
        ),
        ("starbattle", "AAB/CCB", "square"),
        ("starbattle", "AB/AB; stars = 1; stars = 2", "1 star already"),
        ("hashi", "3x3m2d0L:2a2c1a1", "Bridges without loops"),
        ("nurikabe", "2 . .\n# . 1\n. . 2", "as wide as the grid"),
        ("masyu", "#..B\n....", "as wide as the grid"),
        ("akari", "#WW..\n.....", "`W` in column 2"),
        ("akari", "1 ./. .; r2c2 = #", "is not a clue"),
        ("akari", "1 ./. .; r1c1 =", "is not a clue"),
        ("hitori", "1 1/2 1; r1c1 = 2", "contradicts the clue `the 1 at r1c1`"),
    ] {
        let read = read(genre(name), written);
        assert!(matches!(&read[..], [Err(error)] if error.contains(cause)), "{written}: {read:?}");
    }
}

#[test]
fn symbols_and_letters_are_read_however_they_are_spelt() {
    for (name, written) in [
        ("slant", "\\\\//\n//\\\\\n\\/\\\\\n\\///"),
        ("shakashaka", "- nw ne - -\n- sw se nw ne\n- - - sw se\nnw ne - - -\nsw se - - -"),
        ("easyasabc", "BAC.\n.BAC\nAC.B\nC.BA"),
        ("easyasabc", "b a c -/- b a c/a c - b/c - b a"),
    ] {
        let board = grid::read::one_line(genre(name), genre(name).example.0).unwrap();
        let answers = board.read_answers(written).into_iter();
        let lines = answers.map(|it| board.line(&it.answer.unwrap())).collect_vec();
        assert_eq!(lines, [genre(name).example.1]);
    }
}

/// Four trees and four tents in a ring pair off in two ways.
#[test]
fn two_pairings_of_the_same_tents_are_one_solution() {
    let board = grid::read::one_line(genre("tents"), ". 2 0 2/2 . T ./0 T . T/2 . T .").unwrap();
    for engine in [EngineName::Native, EngineName::Sat] {
        let solutions = up_to(&*board.engine(engine).unwrap(), Run::default(), 2).unwrap();
        assert_eq!(solutions.iter().map(|it| board.line(it)).collect_vec(), ["#.#/.../#.#"]);
    }
}

#[test]
fn a_clue_goes_with_the_puzzle_that_it_touches() {
    let loops = |text| read(genre("slitherlink"), text);
    let expected = [Ok("3 ./. 2".into()), Ok("1 ./. 1; r1c1 top = line".into())];
    assert_eq!(loops("3 .\n. 2\n\nr1c1 top = line\n1 .\n. 1"), expected);
    assert_eq!(loops("3 .\n. 2\n\n1 .\n. 1\n\nr1c1 top = line"), expected);
    let between = loops("3 .\n. 2\n\nr1c1 top = line\n\n1 .\n. 1");
    assert!(matches!(&between[..], [Err(error), Err(_)] if error.contains("between two puzzles")));
    let sized = "rows\n1\ncolumns\n1\n\nwidth 2\nheight 1\nrows\n2\ncolumns\n1\n1\n";
    let expected = [Ok("rows/1/columns/1".into()), Ok("rows/2/columns/1/1".into())];
    assert_eq!(read(genre("nonogram"), sized), expected);
}

#[test]
fn an_edit_does_what_it_says_or_is_refused() {
    for (name, text, remove, add, outcome) in [
        ("easyasabc", ".AB../...../...../...../.....", "column 2", "", "letters = A-B"),
        ("battleships", ". . ./2 . ./2 . .", "row 1", "", "fleet = 2 1 1"),
        ("fivecells", "X . ./. . .", "", "r1c1=2", "r1c1 is missing"),
        ("doublechoco", "X g/. .", "", "r1c1=1", "r1c1 is missing"),
        ("doublechoco", "X g/. .", "", "r1c2=X", "has a clue at r1c2"),
        ("galaxies", "X.o/.../...", "", "r1c1=o", "r1c1 is missing"),
        ("galaxies", "X.o/.../...", "", "r1c2=X", "has a clue at r1c2"),
        ("tents", ". . ./. T ./. . .", "r1c1", "", "names no clue"),
        ("doublechoco", "g ./. .", "r1c1", "", "names no clue"),
        ("nurikabe", "? ./. .", "r1c1", "", "names no clue"),
    ] {
        let (remove, add) = (vec![remove.into()], vec![add.into()]);
        let options = grid::ReadOptions { remove, add, ..Default::default() };
        let reader = options.reader(genre(name), GENRES).unwrap();
        let read = read_all(&*reader, text.as_bytes()).unwrap().0.remove(0).puzzle;
        let said =
            read.map_or_else(|it| it.to_string(), |it| it.convert(Target::Text).unwrap().line);
        assert!(said.contains(outcome), "{name} {text}: {said}");
    }
}

#[test]
fn a_question_mark_has_no_place_in_the_order_of_a_path() {
    for (text, count) in [("1 ? 2/", 1), ("1 2 ?/", 1), ("? 2 3/", 1), ("? 1 2/", 0)] {
        let board = grid::read::one_line(genre("zip"), text).unwrap();
        let solutions = up_to(&*board.engine(EngineName::Sat).unwrap(), Run::default(), 2);
        assert_eq!(solutions.unwrap().len(), count, "{text}");
    }
}

#[test]
fn only_an_option_must_suit_the_generator() {
    let generator = |name, options| {
        let options: grid::GenerateOptions = serde_json::from_value(options).unwrap();
        options.generator(genre(name), GENRES, None).map_err(|it| it.to_string())
    };
    let rows = ('A'..='H').map(|it| it.to_string().repeat(8)).join("/");
    for stars in [2, 4] {
        let sketch = serde_json::json!({ "from": format!("{rows}; stars = {stars}") });
        assert_eq!(generator("starbattle", sketch).err(), None);
    }
    for (mines, cause) in [(0, "1 or more"), (u32::MAX, "no generated grid has room")] {
        let refusal = generator("minesweeper", serde_json::json!({ "mines": mines })).err();
        assert!(refusal.unwrap().contains(cause));
    }
}

#[test]
fn a_sketch_of_bare_regions_gets_its_signs() {
    let regions = "A B C C D/E B C C D/E E E F D/G G E F H/G G G G H";
    for sketch in [regions.to_owned(), format!("{regions}; r1c1 = sun")] {
        let options = grid::GenerateOptions { from: Some(sketch), ..Default::default() };
        let generator = options.generator(genre("moonsun"), GENRES, None).unwrap();
        let drawn = generator.draw(&mut random(0, 0), Budget::default()).unwrap().unwrap();
        let line = drawn.puzzle.convert(Target::Text).unwrap().line;
        assert!(line.starts_with(regions) && !line.contains('?'), "{line}");
        let board = grid::read::one_line(genre("moonsun"), &line).unwrap();
        let solutions = up_to(&*board.engine(EngineName::Sat).unwrap(), Run::default(), 2);
        assert_eq!(solutions.unwrap().len(), 1, "{line}");
    }
}

#[test]
fn a_likely_slip_gets_a_note() {
    for (name, written, note) in [
        ("nurikabe", "https://puzz.link/p?nurikabe/5/5/", "cut off"),
        ("nurikabe", "12..\n....\n....", "above 9"),
        ("slitherlink", "3 2 \n 1 2\n2  3", "type a dot"),
        ("slitherlink", ". 2 .\n\n. . 3", "only one row"),
        ("numberlink", "0..0\n1..1", "0 was read as an empty cell"),
        ("numberlink", "1.1\n1.1", "1 stands in 4 cells"),
        ("nurimaze", "AB/AB/S./..", "lacks its S or its G"),
        ("binairo", "0 1 0 1/1 0 1 0/0 1 0 1/. . . .", "`distinct = yes`"),
        ("tango", "S . ./. . .", "odd length"),
        ("minesweeper", "1 ?/? ?", "type a dot for a covered cell"),
        ("galaxies", "o . .\n. . .\n. . o", "so the grid is 2x2"),
        ("galaxies", "o../.../..o", "so the grid is 2x2"),
        ("dominosa", "0 0 1\n0 1 2", "not those of one whole set"),
        ("pips", "..\n..\ndominoes = 1|2", "has 4 cells, and its dominoes cover 2"),
        ("zip", "1 . 2\n. . 4", "there is no 3"),
        ("easyasabc", ".A.../...../...../...../.....", "`letters = A-A` is a guess"),
        ("battleships", ". . ./. . ./. . .", "`fleet = 1` is a guess"),
        ("hitori", "1,2,\n2,1,", "empty last column"),
        ("starbattle", "AABB/AABB/CCAA/CCDD", "r1c1 and r3c3"),
    ] {
        assert!(notes(genre(name), written).concat().contains(note), "{written}");
    }
    for genre in tested_genres() {
        let typed = grid::read::one_line(genre, genre.example.0).unwrap().convert(Target::Text);
        assert_eq!(notes(genre, &typed.unwrap().page.unwrap()), [""; 0]);
    }
}
