use super::unlisted_answers;

/// The lines that `text` turns into, with `|` between them and without the empty ones.
fn plain(text: &str) -> String {
    let lines = unlisted_answers(text).0;
    lines.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("|")
}

#[test]
fn every_language_gives_the_same_rows() {
    for text in [
        "[[1,2],[3,4]]",
        "((1, 2), (3, 4))",
        "[[1 2]\n [3 4]]",
        "array([[1., 2.],\n       [3., 4.]], dtype=float32)",
        "[[np.int64(1), np.int64(2)], [np.int64(3), np.int64(4)]]",
        "int grid[2][2] = { /* 5, 6\n 7 */ {1, 2}, // [8]\n {3, 4},\n};",
        "int[][] grid = new int[][] {new int[] {1, 2}, {3, 4}};",
        "let grid: [[u8; 2]; 2] = [[1, 2], [3, 4]];",
        "let grid = vec![vec![1, 2], vec![3, 4]];",
        "Output: [['1', '2'], # first\n [\"3\", \"4\"]]",
        "{\"size\": [2, 2], \"puzzle\": [[0, 0], [0, 0]], \"solution\": [[1, 2], [3, 4]]}",
        "(1, 2) (3, 4)",
        "[{\"row\": 1, \"col\": 2}, {\"row\": 3, \"col\": 4}]",
        "{1: 2, 3: 4}",
    ] {
        assert_eq!(plain(text), "1, 2|3, 4", "{text}");
    }
}

#[test]
fn what_is_no_list_stays_as_it_is() {
    let deep = "[".repeat(100_000);
    for text in ["[Puzzle]", "Grid (1, 2)", "[5] 3 [4] 1", "(see page 4", "[1, 2", "[1, 2)", &deep]
    {
        assert_eq!(plain(text), text);
    }
}

#[test]
fn each_line_keeps_the_number_that_it_had() {
    let (text, numbers) = unlisted_answers("heading\n[[1, 2], [3, 4],\n[5, 6]]\n7");
    let lines = text.lines().zip(numbers).filter(|(line, _)| !line.is_empty());
    assert_eq!(lines.map(|(_, number)| number).collect::<Vec<_>>(), [1, 2, 2, 3, 4]);
}
