//! What differs at a real terminal: colour, the progress bar and typing.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};

use nix::pty::{Winsize, openpty};

use crate::support::Folder;

/// A program whose three streams are a pseudo-terminal.
pub(crate) struct Terminal {
    child: Child,
    master: File,
}

impl Terminal {
    pub(crate) fn start(mut command: Command) -> Self {
        let pty =
            openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        Self { child, master: pty.master.into() }
    }

    pub(crate) fn type_in(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    pub(crate) fn exit(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    /// What appears up to and including `wanted`, which must appear.
    pub(crate) fn read_until(&mut self, wanted: &str) -> String {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(wanted.as_bytes()) {
            assert!(
                self.master.read_exact(&mut byte).is_ok(),
                "no {wanted:?} in {:?}",
                String::from_utf8_lossy(&seen)
            );
            seen.push(byte[0]);
        }
        String::from_utf8_lossy(&seen).into()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let folder = Folder::new();
    let is_coloured =
        |command| Terminal::start(command).read_until("only solution").contains('\x1b');
    assert!(is_coloured(folder.command("solve queens queens.txt")));
    let mut refusing = folder.command("solve queens queens.txt");
    refusing.env("NO_COLOR", "1");
    assert!(!is_coloured(refusing));
    assert!(!folder.run("solve queens queens.txt").out.contains('\x1b'));
}

#[test]
fn a_pdf_is_never_written_to_a_terminal() {
    let folder = Folder::new();
    for command in ["solve queens 4 --format pdf", "generate sudoku --format pdf -o /dev/stdout"] {
        let mut terminal = Terminal::start(folder.command(command));
        assert_eq!(terminal.read_until("terminal;"), "error: a PDF is not for a terminal;");
        assert_eq!(terminal.exit(), Some(2));
    }
}

#[test]
fn long_work_shows_progress() {
    let folder = Folder::new();
    let screen =
        Terminal::start(folder.command("count queens 30 --engine sat --threads 1 --timeout 60"))
            .read_until("searching");
    assert!(!screen.contains("At least"));
}

#[test]
fn a_game_is_played_by_typing() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.command("play matchstick 6+4=4"));
    terminal.read_until("see one): ");
    terminal.type_in("6+4=9\n");
    assert!(terminal.read_until("see one): ").contains("it is false"));
    terminal.type_in("8 - 4 = 4\n");
    assert_eq!(terminal.read_until("Correct!").matches("8 - 4 = 4").count(), 1);
    assert_eq!(terminal.exit(), Some(0));
}

#[test]
fn ctrl_d_ends_a_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.command("play matchstick"));
    terminal.read_until("digits in a number? [1] ");
    terminal.type_in("2\n");
    terminal.read_until("terms on the left? [2] ");
    terminal.type_in("\x04");
    terminal.read_until("Goodbye");
    assert_eq!(terminal.exit(), Some(0));
}

#[test]
fn queens_are_played_at_a_terminal() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.command("play queens 4"));
    for (keys, reply) in
        [("r1c1\ncheck\n", "No solution has r1c1"), ("r1c2 r2c4 r3c1 r4c3\n", "Solved!")]
    {
        terminal.read_until("Your move");
        terminal.type_in(keys);
        terminal.read_until(reply);
    }
    assert_eq!(terminal.exit(), Some(0));
}

#[test]
fn arrow_keys_edit_a_line_and_ctrl_c_leaves() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.command("play queens 4"));
    terminal.read_until("Your move");
    terminal.type_in("r1c2 r2c4 r3c1 r4c4\n");
    terminal.read_until("Careful");
    terminal.read_until("Your move");
    terminal.type_in("\x1b[A\x7f3\n");
    terminal.read_until("Solved!");
    assert_eq!(terminal.exit(), Some(0));

    let mut terminal = Terminal::start(folder.command("play queens 4"));
    terminal.read_until("Your move");
    terminal.type_in("\x03");
    assert_eq!(terminal.exit(), Some(3));
}
