//! Runs the tooling as a user does, in this workspace or in a small copy of it.

#![allow(missing_docs)]

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;
use toml_edit::{value, Array, DocumentMut};

pub struct Reply {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Reply {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// Checks the status, and that each part was printed, on either stream and with any spacing.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{all}");
        let words = all.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in parts {
            assert!(words.contains(part), "{part:?} is not in:\n{all}");
        }
        self
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn command(program: &str, folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).args(arguments).env_remove("CLICOLOR_FORCE");
    command.env("MAZE_CACHE", root().join("target/tmp/cache"));
    command
}

/// A temporary folder.
pub struct Folder(TempDir);

impl Folder {
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A workspace with `core` and uva705, which a test may change.
    pub fn workspace() -> Self {
        let folder = Self::new();
        let uva705 = ["uva705/Cargo.toml", "uva705/src", "uva705/data"];
        for part in ["Cargo.toml", "Cargo.lock", "LICENSE", "core"].into_iter().chain(uva705) {
            copy(&root().join(part), &folder.join(part));
        }
        folder.edit_toml("uva705/Cargo.toml", |manifest| {
            manifest.remove("dev-dependencies");
        });
        folder.edit_toml("Cargo.toml", |manifest| {
            manifest["workspace"]["members"] = value(Array::from_iter(["core", "uva705"]));
            manifest.remove("profile");
        });
        folder
    }

    pub fn edit_toml(&self, path: &str, edit: impl FnOnce(&mut DocumentMut)) {
        let mut document = self.read(path).parse().unwrap();
        edit(&mut document);
        self.write(path, document.to_string());
    }

    pub fn join(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// The path as an argument.
    pub fn path(&self, path: &str) -> String {
        self.join(path).to_str().unwrap().into()
    }

    /// Returns the file's path.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.join(path).parent().unwrap()).unwrap();
        fs::write(self.join(path), content).unwrap();
        self.path(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.join(path)).unwrap()
    }

    /// `program`, to be run in this folder.
    pub fn running(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = command(program, self.0.path(), arguments);
        command.env("CARGO_TARGET_DIR", self.join("target"));
        // These tests are about building at all, not about speed.
        command.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        command.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
        command
    }
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}
