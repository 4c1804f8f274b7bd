//! A model with the files of its own that it includes, and copies of them whose constraints have switches.

use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;

use super::switches::{constraint_lines, with_switches};
use crate::cli::{message, say};
use crate::error::{Error, Result};
use crate::flatzinc::tokens::{is_gap, tokens};
use crate::input::{Decoding, unreadable};

/// A file's place among the sources, and a constraint's place in that file.
type Place = (usize, usize);

/// Each path is from the model's folder, and the model comes first.
pub(super) struct Sources(Vec<(PathBuf, String)>);

impl Sources {
    pub(super) fn read(model: &Path) -> Result<Self> {
        let (mut pending, mut files) =
            (Vec::from_iter(model.file_name().map(PathBuf::from)), Vec::new());
        while let Some(path) = pending.pop() {
            if files.iter().any(|(known, _)| *known == path) {
                continue;
            }
            let whole = model.with_file_name(&path);
            let mut text = Decoding::default()
                .decode(&fs::read(&whole).map_err(unreadable)?)
                .map_err(|it| it.in_file(whole.display()))?;
            for name in included(&text) {
                let (inner, original) =
                    (path.with_file_name("").join(&name), whole.with_file_name(&name));
                if !original.is_file() {
                    continue;
                } else if inner
                    .components()
                    .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
                {
                    pending.push(inner);
                    continue;
                }
                let note = format!(
                    "{name} is outside the model's folder, so its constraints are taken as rules"
                );
                say(&message("note", note));
                // It gets no copy. A search path would not do, since that comes before the copies and the library.
                let original = std::path::absolute(original).map_err(unreadable)?;
                let escaped = original.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"");
                text = text.replace(&format!("\"{name}\""), &format!("\"{escaped}\""));
            }
            files.push((path, text));
        }
        Ok(Self(files))
    }

    /// Writes the copies to `folder`, and gives what `flatten` makes of the model's. A constraint that
    /// MiniZinc cannot put behind a switch is left as a rule.
    pub(super) fn flatten_with_switches(
        &self,
        folder: &Path,
        flatten: &dyn Fn(&Path) -> Result<Option<Vec<u8>>>,
    ) -> Result<Vec<u8>> {
        let attempt = |switched: &[Place]| {
            for (file, (path, text)) in self.0.iter().enumerate() {
                let (path, text) =
                    (folder.join(path), with_switches(text, |it| switched.contains(&(file, it))));
                fs::create_dir_all(path.with_file_name(""))
                    .and_then(|()| fs::write(path, text))
                    .map_err(Error::unwritable)?;
            }
            flatten(&folder.join(&self.0[0].0))
        };
        let lines = self.0.iter().map(|(_, text)| constraint_lines(text)).collect_vec();
        let all = lines
            .iter()
            .enumerate()
            .flat_map(|(file, own)| (0..own.len()).map(move |it| (file, it)))
            .collect_vec();
        if let Some(flatzinc) = attempt(&all)? {
            return Ok(flatzinc);
        }
        // MiniZinc's message need not name the constraint, so halving finds it.
        let (mut pending, mut switched) = (vec![&all[..]], Vec::new());
        while let Some(some) = pending.pop().filter(|some| !some.is_empty()) {
            if attempt(some)?.is_some() {
                switched.extend(some);
            } else if let [(file, constraint)] = *some {
                let (line, name) = (lines[file][constraint], self.0[file].0.display());
                say(&message(
                    "note",
                    format!(
                        "the constraint on line {line} of {name} cannot be switched off, so it is taken as a rule"
                    ),
                ));
            } else {
                let (first, second) = some.split_at(some.len() / 2);
                pending.extend([second, first]);
            }
        }
        attempt(&switched)?.ok_or_else(|| {
            Error::new(
                "`minizinc` cannot keep the constraints of this model apart; give its .fzn file",
            )
        })
    }
}

/// The file names in a model's include items.
fn included(model: &str) -> Vec<String> {
    let words = tokens(model).filter(|token| !is_gap(token)).tuple_windows();
    words
        .filter(|(word, _)| *word == "include")
        .map(|(_, name)| name.trim_matches('"').into())
        .collect()
}
