//! Writes the lists in `src/lib.rs` from this crate's dependencies, so that a lab is named once.

use std::{env, fmt::Write, fs, path::Path};
use toml_edit::DocumentMut;
use walkdir::{DirEntry, WalkDir};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let (mut labs, mut folders) = (String::new(), String::new());
    let manifest: DocumentMut = fs::read_to_string("Cargo.toml")?.parse()?;
    let dependencies = manifest["dependencies"].as_table_like().ok_or("no [dependencies]")?;
    let packages = dependencies.iter().map(|(package, _)| package).filter(|&it| it != "maze-lab");
    for name in packages.filter_map(|package| package.strip_suffix("-lab")) {
        writeln!(labs, "{}_lab::LAB,", name.replace('-', "_"))?;
        let embed = |path: &str| {
            format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {:?})", format!("/../../{name}/{path}"))
        };
        let manifest = embed("Cargo.toml");
        writeln!(
            folders,
            "Folder {{ name: {name:?}, manifest: include_str!({manifest}), data: &["
        )?;
        // Embedding them makes every new test file a reason to build again.
        if env::var_os("CARGO_FEATURE_SUITES").is_some() {
            let data = format!("../../{name}/data");
            println!("cargo::rerun-if-changed={data}");
            for file in suite_files(&data) {
                let path = embed(&format!("data/{file}"));
                writeln!(folders, "({file:?}, include_bytes!({path})),")?;
            }
        }
        folders += "] },\n";
    }
    let out = env::var_os("OUT_DIR").ok_or("Cargo gave no OUT_DIR")?;
    fs::write(Path::new(&out).join("labs.rs"), format!("&[{labs}]"))?;
    Ok(fs::write(Path::new(&out).join("folders.rs"), format!("&[{folders}]"))?)
}

/// Each as `suite/name`, in order.
fn suite_files(data: &str) -> impl Iterator<Item = String> {
    let name = |file: DirEntry| {
        let suite = file.path().parent()?.file_name()?.to_str()?;
        Some(format!("{suite}/{}", file.file_name().to_str()?))
    };
    let entries = WalkDir::new(data).min_depth(2).max_depth(2).follow_links(true);
    let entries = entries.sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).filter_map(name)
}
