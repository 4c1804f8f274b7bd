//! A program in a race: how to start it, and how to judge what it prints.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::ValueEnum;

use crate::instruction_set::InstructionSet;
use crate::repeat::Repeat;
use crate::workspace::Workspace;

pub(crate) struct Contender {
    pub(crate) name: String,
    /// `None` when it is not installed.
    pub(crate) program: Option<PathBuf>,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) stdin: Option<PathBuf>,
    pub(crate) judge: Judge,
    /// Whether its last line is the seconds that it took, which then stand for its time.
    pub(crate) is_self_timed: bool,
    /// What `PUZZLESAT_SIMD` is set to.
    pub(crate) cap: Option<InstructionSet>,
    pub(crate) repeat: Option<Repeat>,
    /// How many times its input is given.
    pub(crate) copies: usize,
}

/// A program that the user names, as `NAME=BINARY` or `NAME@SET=BINARY`.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) name: String,
    pub(crate) program: PathBuf,
    pub(crate) built_for: Option<InstructionSet>,
}

impl std::str::FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=').filter(|(name, _)| !name.is_empty());
        let (name, program) = parts.ok_or("give NAME=BINARY, such as mine=./solver")?;
        let (name, set) =
            name.split_once('@').map_or((name, None), |(name, set)| (name, Some(set)));
        let found = Contender::peer(program, "").program;
        Ok(Self {
            name: name.into(),
            built_for: set
                .map(|set| InstructionSet::from_str(set, false))
                .transpose()
                .map_err(|_| "after @ comes avx512, avx2 or portable")?,
            program: found.ok_or(format!("there is no program {program}"))?,
        })
    }
}

pub(crate) enum Judge {
    /// The output, put into a common form, must equal that of the others that are judged so.
    Agreement(fn(&str) -> String),
    /// The output must pass a test of its own.
    Test(Box<dyn Fn(&str) -> bool>),
}

impl Contender {
    /// The release binary, with `--format line` unless `arguments` name a format.
    pub(crate) fn puzzlesat(arguments: &str) -> Self {
        let format = if arguments.contains("--format") { "" } else { "--format line" };
        Self::peer(env!("CARGO_BIN_EXE_puzzlesat"), &format!("{arguments} {format}"))
    }

    /// One of [`crate::baseline::Baseline`].
    pub(crate) fn baseline(arguments: &str) -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        Self::peer(program, &format!("baseline {arguments}"))
    }

    /// `benches/cp_sat.py`, with arguments such as `sudoku` or `change --target 9.50`.
    pub(crate) fn cp_sat(workspace: &Workspace, arguments: &str) -> Self {
        let mut peer = Self::peer(&workspace.python, &format!("--time {arguments}"));
        peer.arguments.insert(0, concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cp_sat.py").into());
        peer.program.take_if(|python| {
            let import = Command::new(python).args(["-c", "import ortools"]).output();
            !import.is_ok_and(|import| import.status.success())
        });
        Self { is_self_timed: true, ..peer.named("CP-SAT") }
    }

    /// A program given by its path, or by its name on `PATH`. `arguments` are split at spaces.
    pub(crate) fn peer(program: impl AsRef<Path>, arguments: &str) -> Self {
        let program = program.as_ref();
        let path = std::env::var_os("PATH").unwrap_or_default();
        let places = std::env::split_paths(&path).chain([".".into()]);
        Self {
            name: program.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            program: places.map(|place| place.join(program)).find(|path| path.is_file()),
            arguments: arguments.split_whitespace().map(OsString::from).collect(),
            stdin: None,
            judge: Judge::Agreement(str::to_owned),
            is_self_timed: false,
            cap: None,
            repeat: None,
            copies: 1,
        }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// Adds a path to the arguments.
    pub(crate) fn file(mut self, path: &Path) -> Self {
        self.arguments.push(path.into());
        self
    }

    pub(crate) fn stdin(self, path: &Path) -> Self {
        Self { stdin: Some(path.into()), ..self }
    }

    pub(crate) fn capped(self, cap: InstructionSet) -> Self {
        Self { cap: Some(cap), ..self }
    }

    /// For a job that may be too quick to time once.
    pub(crate) fn repeating(self, repeat: Repeat) -> Self {
        Self { repeat: Some(repeat), ..self }
    }

    /// Puts the output into the form that the others print, before it is compared with theirs.
    pub(crate) fn translated(self, translate: fn(&str) -> String) -> Self {
        Self { judge: Judge::Agreement(translate), ..self }
    }

    /// For output that no other contender's need equal.
    pub(crate) fn tested(self, is_right: impl Fn(&str) -> bool + 'static) -> Self {
        Self { judge: Judge::Test(Box::new(is_right)), ..self }
    }
}
