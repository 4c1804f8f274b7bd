//! The flags of the well-known Sudoku teaching program: `-c`, `-s`, `-n`, `-m`, `-r` and `-u`.
//! Each is another way to write a `generate sudoku` or `solve sudoku` command.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgGroup, value_parser};

use crate::base::error::{Error, Result, bail};
use crate::base::text::read_range;

const MOST: i64 = 1_000_000;
const HOLES: RangeInclusive<u32> = 18..=64;

/// The classic Sudoku flags
#[derive(clap::Parser)]
#[command(name = "puzzlesat", group(ArgGroup::new("action")))]
pub(super) struct Flags {
    /// Write N different full grids to final.txt
    #[arg(short = 'c', value_name = "N", group = "action", value_parser = value_parser!(u32).range(1..=MOST))]
    grids: Option<u32>,
    /// Solve every puzzle in FILE, to ans.txt
    #[arg(short = 's', value_name = "FILE", group = "action")]
    file: Option<PathBuf>,
    /// Write N different puzzles to question.txt
    #[arg(short = 'n', value_name = "N", group = "action", value_parser = value_parser!(u32).range(1..=MOST))]
    puzzles: Option<u32>,
    /// With -n: 1 for 18-32 holes, 2 for 32-48, 3 for 48-64
    #[arg(short = 'm', value_name = "LEVEL", conflicts_with_all = ["grids", "file", "holes"], value_parser = value_parser!(u8).range(1..=3))]
    level: Option<u8>,
    /// With -n: from A to B holes, within 18-64
    #[arg(short = 'r', value_name = "A-B", conflicts_with_all = ["grids", "file"], value_parser = read_holes)]
    holes: Option<RangeInclusive<u32>>,
    /// With -n: exactly one solution
    #[arg(short = 'u', conflicts_with_all = ["grids", "file"])]
    is_unique: bool,
    /// The folder to write to [default: the current one]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Fix what is drawn
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads to use [default: all]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<String>,
    /// What solves the puzzles of -s
    #[arg(long, value_name = "ENGINE")]
    engine: Option<String>,
}

/// Whether `arguments`, after the program's name, are classic flags rather than a verb.
pub(super) fn is_classic(arguments: &[OsString], is_verb: impl Fn(&OsString) -> bool) -> bool {
    let is_flag = |argument: &OsString| {
        let argument = argument.to_string_lossy();
        ["-c", "-s", "-n", "-m", "-r", "-u", "--dir"].iter().any(|flag| argument.starts_with(flag))
    };
    arguments.iter().take_while(|argument| is_flag(argument) || !is_verb(argument)).any(is_flag)
}

fn read_holes(text: &str) -> Result<RangeInclusive<u32>, String> {
    let holes = read_range(text).ok().filter(|holes| {
        text.contains('-') && HOLES.contains(holes.start()) && HOLES.contains(holes.end())
    });
    holes.ok_or_else(|| format!("give A-B, with {} <= A <= B <= {}", HOLES.start(), HOLES.end()))
}

impl Flags {
    /// The same command in verbs. It makes the folder of `--dir`, if need be.
    pub(super) fn into_arguments(self) -> Result<Vec<OsString>> {
        let (words, name) = match (self.grids, self.puzzles) {
            (Some(grids), _) => (format!("generate sudoku --full -n {grids}"), "final.txt"),
            (_, Some(puzzles)) => {
                let holes = self.holes.unwrap_or(HOLES);
                let holes = self
                    .level
                    .map_or(format!("--holes {}-{}", holes.start(), holes.end()), |level| {
                        format!("--level {level}")
                    });
                let guarantee = if self.is_unique { "" } else { "--allow-multiple" };
                (
                    format!("generate sudoku -n {puzzles} {holes} --row-holes 2 {guarantee}"),
                    "question.txt",
                )
            }
            _ if self.file.is_some() => ("solve sudoku".into(), "ans.txt"),
            _ => bail!("give -c N, -s FILE or -n N; -m, -r and -u go with -n"),
        };
        if let Some(file) = self.file.as_ref().filter(|file| !file.exists()) {
            bail!("{}: there is no such file", file.display());
        }
        let folder = self.dir.unwrap_or_default();
        std::fs::create_dir_all(&folder).map_err(|error| {
            Error::new(format!("this folder cannot be made: {error}")).in_file(folder.display())
        })?;
        let mut arguments: Vec<OsString> = format!("puzzlesat {words} --format classic")
            .split_whitespace()
            .map(Into::into)
            .collect();
        let passed_on = [
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("threads", self.threads.map(|threads| threads.to_string())),
            ("timeout", self.timeout),
            ("engine", self.engine),
        ];
        arguments.extend(
            passed_on
                .into_iter()
                .filter_map(|(option, value)| Some(format!("--{option}={}", value?).into())),
        );
        let mut output = OsString::from("--output=");
        output.push(folder.join(name));
        arguments.extend([output, "--".into()].into_iter().chain(self.file.map(Into::into)));
        Ok(arguments)
    }
}
