//! How well `rate` agrees with the levels of Simon Tatham's puzzles.

use std::path::PathBuf;
use std::process::Command;

use itertools::Itertools;

use crate::Result;
use crate::ratings::{rate, spearman};

/// His game, our genre, the size, and the letters of his levels from the easiest.
const GAMES: [(&str, &str, usize, &str); 9] = [
    ("keen", "kenken", 6, "enhxu"),
    ("unequal", "futoshiki", 5, "tekxr"),
    ("towers", "skyscrapers", 5, "ehxu"),
    ("pearl", "masyu", 8, "et"),
    ("unruly", "binairo", 8, "ten"),
    ("dominosa", "dominosa", 6, "tbhe"),
    ("galaxies", "galaxies", 7, "nu"),
    ("slant", "slant", 8, "eh"),
    ("tents", "tents", 8, "et"),
];

#[derive(clap::Args)]
pub(crate) struct Levels {
    /// The folder that holds sgt-keen and his other games
    #[arg(long, value_name = "DIR", default_value = "/usr/games")]
    games: PathBuf,
    /// The seed of his generators. The scale was chosen with `tune`
    #[arg(long, default_value = "held-out")]
    seed: String,
    /// Puzzles at each level
    #[arg(long, value_name = "N", default_value_t = 100)]
    each: usize,
}

impl Levels {
    pub(crate) fn run(&self) -> Result<()> {
        println!("| Game | Puzzles | Spearman | Median rating at each level |\n|---|--:|--:|---|");
        for (game, genre, size, letters) in GAMES {
            let (mut ours, mut theirs, mut medians) = (Vec::new(), Vec::new(), Vec::new());
            for (level, letter) in (0..).zip(letters.chars()) {
                let program = self.games.join(format!("sgt-{game}"));
                let request = format!("{size}d{letter}#{}{letter}", self.seed);
                let output = Command::new(&program)
                    .args(["--generate", &self.each.to_string(), &request])
                    .output();
                let output = output.map_err(|error| format!("{}: {error}", program.display()))?;
                let ids = String::from_utf8(output.stdout)?.lines().map(String::from).collect_vec();
                let ratings =
                    rate(&[genre], &ids)?.into_iter().sorted_by(f64::total_cmp).collect_vec();
                medians.push(format!("{:.1}", ratings[ratings.len() / 2]));
                theirs.resize(theirs.len() + ratings.len(), f64::from(level));
                ours.extend(ratings);
            }
            let (count, correlation) = (ours.len(), spearman(&ours, &theirs));
            println!(
                "| {game} {size}x{size} | {count} | {correlation:.2} | {} |",
                medians.join(", ")
            );
        }
        Ok(())
    }
}
