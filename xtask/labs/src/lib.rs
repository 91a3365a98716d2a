//! Every problem's lab. The list is this crate's dependencies in `Cargo.toml`.

use maze_lab::Lab;

/// Every lab.
pub static LABS: &[&dyn Lab] = include!(concat!(env!("OUT_DIR"), "/labs.rs"));

/// The folder of every problem that has a lab, for a workbench that runs without the workspace.
pub static FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

/// What the workbench needs from a problem's folder, as it was when this crate was built.
pub struct Folder {
    /// The solver's package name.
    pub name: &'static str,
    /// Its `Cargo.toml`, which has the judges and their limits.
    pub manifest: &'static str,
    /// The files of its suites, each with a path such as `sample/statement.in`. There are
    /// none without the feature `suites`.
    pub data: &'static [(&'static str, &'static [u8])],
}

/// The lab of the problem with this package name, if it has one.
pub fn find(name: &str) -> Option<&'static dyn Lab> {
    LABS.iter().copied().find(|lab| lab.name() == name)
}
