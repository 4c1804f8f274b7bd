//! Running the binary, in a scratch folder that holds the samples.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub(crate) const PUZZLE: &str =
    "43..6...9..92...31..2..94..8....1.......9.......4....7..16..3..98...26..6...4..52";
pub(crate) const SOLUTION: &str =
    "438165729769284531152739486824571963317896245596423817241657398985312674673948152";

pub(crate) struct Folder(tempfile::TempDir);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) exit: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            exit: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for sample in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")).unwrap().flatten()
        {
            fs::copy(sample.path(), folder.0.path().join(sample.file_name())).unwrap();
        }
        folder
    }

    /// With the files of a folder in tests/cases.
    pub(crate) fn of_cases(name: &str) -> Self {
        let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name);
        cases.read_dir().unwrap().flatten().fold(Self::new(), |folder, case| {
            folder.with(case.file_name().to_str().unwrap(), fs::read(case.path()).unwrap())
        })
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// `arguments` are split at spaces, except within single quotes. All three streams are pipes.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlesat"));
        // On Linux this hides the system's fonts, which differ from one machine to the next.
        command.env("FONTCONFIG_FILE", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/no-fonts.conf"));
        for (index, part) in arguments.split('\'').enumerate() {
            if index % 2 == 1 {
                command.arg(part)
            } else {
                command.args(part.split_whitespace())
            };
        }
        command
            .current_dir(self.0.path())
            .env_remove("NO_COLOR")
            .env_remove("COLUMNS")
            .env("TERM", "xterm");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The same, after a shell has run `setup`, such as `ulimit -v 1000`.
    #[cfg(unix)]
    pub(crate) fn limited(&self, setup: &str, arguments: &str) -> Command {
        let (inner, mut shell) = (self.command(arguments), Command::new("/bin/sh"));
        shell.args(["-c", &format!("{setup}; exec \"$0\" \"$@\"")]);
        shell.arg(inner.get_program()).args(inner.get_args()).current_dir(self.0.path());
        shell
    }

    pub(crate) fn pipe(&self, input: &str, arguments: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // The program may end without reading it all.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap().into()
        })
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        self.pipe("", arguments)
    }

    /// Asserts the `line` output, with `|` between lines, and the exit status.
    #[track_caller]
    pub(crate) fn expect(&self, arguments: &str, lines: &str, exit: i32) {
        let outcome = self.run(&format!("{arguments} --format line"));
        assert_eq!(
            (outcome.out.trim_end().replace('\n', "|").as_str(), outcome.exit),
            (lines, exit),
            "{arguments}: {}",
            outcome.err
        );
    }

    /// Asserts exit status 2, and a message that has `cause`.
    #[track_caller]
    pub(crate) fn expect_refusal(&self, arguments: &str, cause: &str) {
        let outcome = self.run(arguments);
        assert!(outcome.exit == 2 && outcome.err.contains(cause), "{arguments}: {outcome:?}");
    }

    /// The commands with all that they print, as a terminal would show them.
    pub(crate) fn transcript(&self, commands: &[impl AsRef<str>]) -> String {
        let record = |command: &str| {
            let Outcome { exit, out, err } = self.run(command);
            let err: String = err.lines().map(|line| format!("stderr: {line}\n")).collect();
            format!("$ puzzlesat {command}\n{out}{err}[exit {exit}]\n\n")
        };
        commands.iter().map(|command| record(command.as_ref())).collect()
    }
}

pub(crate) fn assert_snapshot(name: &str, text: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}
