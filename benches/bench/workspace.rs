//! Where inputs come from, and the folder that holds them while the benchmark runs.

use std::path::PathBuf;

use tempfile::TempDir;

use crate::Result;

pub(crate) struct Workspace {
    data: Option<PathBuf>,
    pub(crate) python: PathBuf,
    scratch: TempDir,
}

impl Workspace {
    pub(crate) fn new(data: Option<PathBuf>, python: PathBuf) -> Result<Self> {
        if let Some(data) = data.as_ref().filter(|data| !data.is_dir()) {
            return Err(format!("--data: {} is not a folder", data.display()).into());
        }
        Ok(Self { data, python, scratch: TempDir::new()? })
    }

    pub(crate) fn has_data(&self) -> bool {
        self.data.is_some()
    }

    /// The text of a file under `--data`, such as `sudoku/top1465.txt`.
    pub(crate) fn read_data(&self, name: &str) -> Result<String> {
        let path = self.data.as_ref().ok_or("this row needs --data")?.join(name);
        Ok(std::fs::read_to_string(&path)
            .map_err(|error| format!("{}: {error}", path.display()))?)
    }

    /// A path in the scratch folder.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// A file in the scratch folder, made by the first row that asks for it.
    pub(crate) fn file(
        &self,
        name: &str,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<PathBuf> {
        let path = self.path(name);
        if !path.exists() {
            std::fs::write(&path, make()?)?;
        }
        Ok(path)
    }
}
