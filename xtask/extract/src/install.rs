//! Puts a product in place without losing anything of the user's.
//!
//! Checksums tell our untouched files from theirs: a single file ends with its own, and a folder
//! lists them in `.extracted`.

use crate::product::{Files, Product};
use anyhow::{bail, ensure, Context, Result};
use maze_runner::{files::write_all, terminal::shown};
use std::{
    collections::BTreeMap,
    fs,
    path::{Component, Path},
};

const LIST: &str = ".extracted";

/// FNV-1a. Users' files hold it, and std's hashers may change between releases.
pub fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn seal(text: &[u8]) -> String {
    format!("/* checksum {:016x} */\n", checksum(text))
}

/// With its checksum as the last line, which is a comment in both Rust and C.
pub fn sealed(text: String) -> String {
    let seal = seal(text.as_bytes());
    text + &seal
}

fn is_sealed(file: &[u8]) -> bool {
    let (text, last_line) = file.split_at(file.len().saturating_sub(seal(b"").len()));
    last_line == seal(text).as_bytes()
}

pub fn install(product: &Product, path: &Path, force: bool) -> Result<()> {
    match product {
        Product::File(text) => {
            ensure_replaceable(path, |old| force || is_sealed(old))?;
            write_all(&[(path.into(), text.as_bytes())])
        }
        Product::Folder(files) => install_folder(files, path, force),
    }
    .with_context(|| format!("cannot write {}", shown(path)))
}

fn install_folder(files: &Files, folder: &Path, force: bool) -> Result<()> {
    ensure!(!folder.exists() || folder.is_dir(), "it exists, and is not a folder");
    let old_list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    let is_inside =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    let entries = old_list.lines().filter_map(|line| line.split_once(' '));
    let old_sums: BTreeMap<_, _> =
        entries.filter(|(_, name)| is_inside(name)).map(|(sum, name)| (name, sum)).collect();
    let is_used = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(
        force || !is_used || !old_sums.is_empty(),
        "it holds files of yours; --force writes among them"
    );
    let sum = |bytes: &[u8]| format!("{:016x}", checksum(bytes));
    let is_ours =
        |name: &str, old: &[u8]| old_sums.get(name).is_some_and(|known| *known == sum(old));
    for (name, new) in files {
        ensure_replaceable(&folder.join(name), |old| force || old == new || is_ours(name, old))?;
    }
    let list: String =
        files.iter().map(|(name, bytes)| format!("{} {name}\n", sum(bytes))).collect();
    let mut all: Vec<_> =
        files.iter().map(|(name, bytes)| (folder.join(name), bytes.as_slice())).collect();
    all.push((folder.join(LIST), list.as_bytes()));
    write_all(&all)?;
    for &name in old_sums.keys().filter(|&&name| !files.contains_key(name)) {
        if fs::read(folder.join(name)).is_ok_and(|old| is_ours(name, &old)) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

fn ensure_replaceable(path: &Path, may_replace: impl Fn(&[u8]) -> bool) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        ensure!(path.is_file(), "{} exists, and is not a file", shown(path));
        if !may_replace(&fs::read(path)?) {
            bail!("you made or changed {}; --force overwrites it", shown(path));
        }
    }
    Ok(())
}
