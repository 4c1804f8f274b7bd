//! How well `rate sudoku` agrees with Sudoku Explainer, and with players.

use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

use crate::Result;

/// A file, and the fields of its lines that hold the puzzle and the figure to compare with.
const SETS: [(&str, &str, usize, usize); 4] = [
    ("Sudoku Explainer", "explainer_rated_sample.txt", 0, 1),
    ("Sukaku Explainer", "exchange_rated_sample.txt", 1, 2),
    ("Players' times (D_TO)", "human_difficulty.csv", 1, 2),
    ("Players' times and success (D_TR)", "human_difficulty.csv", 1, 3),
];

#[derive(clap::Args)]
pub(crate) struct Ratings {
    /// The folder that holds sudoku/explainer_rated_sample.txt and its fellows
    #[arg(value_name = "DIR")]
    data: PathBuf,
}

impl Ratings {
    pub(crate) fn run(&self) -> Result<()> {
        println!(
            "| Compared with | Puzzles | Spearman | Equal | Within 0.2 | Spearman with `--by-rules` |\n|---|--:|--:|--:|--:|--:|"
        );
        for (title, name, puzzle_field, figure_field) in SETS {
            let path = self.data.join("sudoku").join(name);
            let text = std::fs::read_to_string(&path)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            let record = |line: &str| {
                let fields = line.split([' ', ',']).filter(|field| !field.is_empty()).collect_vec();
                let puzzle = fields.get(puzzle_field).filter(|puzzle| puzzle.len() == 81)?;
                Some((puzzle.to_string(), fields.get(figure_field)?.parse::<f64>().ok()?))
            };
            let (puzzles, theirs): (Vec<String>, Vec<f64>) =
                text.lines().filter_map(record).unzip();
            let (ours, by_rules) =
                (rate(&["sudoku"], &puzzles)?, rate(&["sudoku", "--by-rules"], &puzzles)?);
            let share = |margin: f64| {
                let near =
                    ours.iter().zip(&theirs).filter(|(a, b)| (*a - *b).abs() < margin + 0.05);
                let is_on_scale = Path::new(name).extension().is_some_and(|ending| ending == "txt");
                if is_on_scale {
                    format!("{:.1}%", 100.0 * near.count() as f64 / ours.len() as f64)
                } else {
                    String::new()
                }
            };
            let [correlation, by_rules] = [&ours, &by_rules].map(|ours| spearman(ours, &theirs));
            println!(
                "| {title} | {} | {correlation:.4} | {} | {} | {by_rules:.4} |",
                ours.len(),
                share(0.0),
                share(0.2)
            );
        }
        Ok(())
    }
}

/// `family` is its name, with any options.
pub(crate) fn rate(family: &[&str], puzzles: &[String]) -> Result<Vec<f64>> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, puzzles.join("\n"))?;
    let output = Command::new(env!("CARGO_BIN_EXE_puzzlesat"))
        .args(["rate", "--format", "line"])
        .args(family)
        .arg(file.path())
        .output()?;
    if !output.status.success() {
        return Err(format!(
            "not every puzzle was rated: {}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    let figure = |line: &str| Ok(line.split(' ').next().unwrap_or_default().parse()?);
    String::from_utf8(output.stdout)?.lines().map(figure).collect()
}

pub(crate) fn spearman(a: &[f64], b: &[f64]) -> f64 {
    pearson(&ranks(a), &ranks(b))
}

/// Ties share the mean of their ranks.
fn ranks(figures: &[f64]) -> Vec<f64> {
    let sorted = figures.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let rank = |&figure: &f64| {
        sorted.partition_point(|&other| other < figure)
            + sorted.partition_point(|&other| other <= figure)
    };
    figures.iter().map(|figure| rank(figure) as f64 / 2.0).collect()
}

fn pearson(a: &[f64], b: &[f64]) -> f64 {
    let centred = |values: &[f64]| {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|value| value - mean).collect_vec()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred(a), centred(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
