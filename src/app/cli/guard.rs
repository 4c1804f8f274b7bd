//! Keeps an output from damaging an input.

use std::path::Path;

use same_file::Handle;

use crate::base::error::{Result, bail};

/// Refuses an output that would replace `input`, or standard output that would be added to it.
pub(super) fn protect_input(input: &Path, output: Option<&Path>) -> Result<()> {
    if is_output(regular_file(input), output) {
        bail!("{} is both the input and the output; write to another file", input.display());
    }
    Ok(())
}

/// The same for a file that the shell gave as standard input.
pub(super) fn protect_standard_input(output: Option<&Path>) -> Result<()> {
    if is_output(Handle::stdin().ok().filter(is_regular), output) {
        bail!("the file on standard input is also the output; write to another file");
    }
    Ok(())
}

/// The same for every file of a folder.
pub(super) fn protect_folder(folder: &Path, output: Option<&Path>) -> Result<()> {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.try_for_each(|entry| output.map_or(Ok(()), |_| protect_input(&entry.path(), output)))
}

fn is_output(input: Option<Handle>, output: Option<&Path>) -> bool {
    let output = match output.filter(|path| *path != Path::new("-")) {
        Some(path) => regular_file(path),
        None => Handle::stdout().ok(),
    };
    input.is_some() && input == output
}

/// Opening a named pipe would wait for its other end.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}
