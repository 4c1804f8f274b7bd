//! Shows a solution as its MiniZinc model would: by its output item, with its enums and sets.

use std::fs::File;
use std::process::Command;

use itertools::Itertools;

/// The model's way to show a solution travels with its FlatZinc, in comments that start so.
const COMMENT: &str = "% output: ";

pub(super) fn with_output_model(mut flatzinc: Vec<u8>, output_model: &str) -> Vec<u8> {
    flatzinc
        .extend(output_model.lines().flat_map(|line| format!("{COMMENT}{line}\n").into_bytes()));
    flatzinc
}

/// `solution` is in FlatZinc's output format. `None` leaves it to be shown as plain values.
pub(in crate::app::cli) fn present(flatzinc: &str, solution: &str) -> Option<String> {
    let output_model = flatzinc.lines().filter_map(|line| line.strip_prefix(COMMENT)).join("\n");
    let folder = (!output_model.is_empty()).then(tempfile::tempdir)?.ok()?;
    let [model_path, solution_path] =
        ["model.ozn", "solution.txt"].map(|name| folder.path().join(name));
    std::fs::write(&model_path, output_model)
        .and_then(|()| std::fs::write(&solution_path, solution))
        .ok()?;
    let mut command = Command::new("minizinc");
    command
        .arg("--ozn-file")
        .arg(model_path)
        .args(["--soln-sep", ""])
        .stdin(File::open(solution_path).ok()?);
    let done = command.output().ok().filter(|done| done.status.success())?;
    Some(String::from_utf8_lossy(&done.stdout).into_owned()).filter(|text| !text.trim().is_empty())
}
