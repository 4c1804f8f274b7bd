//! `--solver`, in builds with and without CaDiCaL.

use crate::support::Folder;

pub(crate) const SOLVERS: &[&str] =
    if cfg!(feature = "cadical") { &["varisat", "cadical"] } else { &["varisat"] };

#[test]
fn every_solver_counts_through_cubes() {
    for solver in SOLVERS {
        Folder::new().expect(&format!("count queens 9 --engine sat --solver {solver}"), "352", 0);
    }
}

#[test]
#[cfg(feature = "cadical")]
fn cadical_makes_auto_mean_sat() {
    let outcome = Folder::new().run("solve queens 20 --solver cadical --format json");
    assert!(outcome.out.contains(r#""status":"solved","engine":"sat""#), "{outcome:?}");
}

#[test]
#[cfg(not(feature = "cadical"))]
fn a_build_without_cadical_says_how_to_get_it() {
    let outcome = Folder::new().run("solve queens 8 --solver cadical");
    assert_eq!((outcome.out.as_str(), outcome.exit), ("", 2));
    assert!(outcome.err.contains("--features cadical"), "{outcome:?}");
}
