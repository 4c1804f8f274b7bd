//! The files that tell MiniZinc of this solver: a configuration, and the library in `minizinc/`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::app::cli::messages::say;
use crate::app::cli::status::Exit;
use crate::base::error::{Error, Result};
use crate::base::text::printable;

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/minizinc");
const LIBRARY_FOLDER: &str = "puzzlesat-library";

pub(super) fn install(folder: Option<PathBuf>) -> Result<Exit> {
    let usual = match cfg!(windows) {
        true => env::var_os("APPDATA").map(|data| Path::new(&data).join("MiniZinc")),
        false => env::home_dir().map(|home| home.join(".minizinc")),
    };
    let usual = usual.map(|it| it.join("solvers"));
    let folder = folder
        .or(usual.clone())
        .ok_or_else(|| Error::new("there is no home folder; give --install a folder"))?;
    write(&folder)?;
    let shown = printable(&folder.display().to_string());
    let variable =
        if Some(folder) == usual { String::new() } else { format!("MZN_SOLVER_PATH={shown} ") };
    say(&format!(
        "The solver is installed in {shown}. Try: {variable}minizinc --solver puzzlesat -O0 MODEL.mzn\n\
         Without -O0, MiniZinc 2.6 can drop a constraint, and no solver's configuration can set that for you.\n"
    ));
    Ok(Exit::Yes)
}

/// Gives the path of the configuration.
pub(super) fn write(folder: &Path) -> Result<PathBuf> {
    let (library, path) = (folder.join(LIBRARY_FOLDER), folder.join("puzzlesat.msc"));
    let write_all = || -> io::Result<()> {
        let configuration = json!({
            "id": "org.puzzlesat.puzzlesat",
            "name": "puzzlesat",
            "description": "A constraint solver on a SAT back end",
            "version": env!("CARGO_PKG_VERSION"),
            "executable": [env::current_exe()?.to_string_lossy(), "minizinc"],
            "mznlib": format!("./{LIBRARY_FOLDER}"),
            "tags": ["sat", "int"],
            "stdFlags": ["-a", "-n", "-i", "-f", "-p", "-s", "-r", "-t"],
            "supportsFzn": true,
            "needsSolns2Out": true,
        });
        fs::create_dir_all(&library)?;
        LIBRARY.extract(&library)?;
        fs::write(&path, format!("{configuration:#}\n"))
    };
    write_all().map_err(|error| Error::unwritable(error).in_file(folder.display()))?;
    Ok(path)
}
