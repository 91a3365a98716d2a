//! Finds the real sources of a solver and its libraries, by asking Cargo to build it.

use crate::syntax::text::read_text;
use anyhow::{anyhow, bail, Context, Result};
use cargo_metadata::{camino::Utf8Path, DependencyKind, Package, Target};
use maze_runner::terminal::{excerpt, printable, shown};
use maze_workbench::listing::Listing;
use maze_workspace::{has_textbook, Build, Workspace};
use std::path::PathBuf;

/// A crate, as Cargo builds it for the solver.
#[derive(Debug)]
pub struct Crate {
    /// The name that code knows it by.
    pub name: String,
    pub root: PathBuf,
    pub features: Vec<String>,
    pub folder: PathBuf,
}

pub struct Sources<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Listing,
    pub package: &'a Package,
    pub core_package: &'a Package,
    pub main: Crate,
    /// `None` if the whole solution is in `main.rs`.
    pub library: Option<Crate>,
    pub core: Crate,
    pub nom: Option<Crate>,
    pub has_textbook: bool,
}

impl<'a> Sources<'a> {
    pub fn find(workspace: &'a Workspace, problem: &'a Listing) -> Result<Self> {
        let (package, core_package) = (workspace.member(&problem.name)?, workspace.member("core")?);
        if let Some(script) = package.targets.iter().find(|target| target.is_custom_build()) {
            bail!(
                "{}:1: a build script cannot be carried into a submission",
                shown(script.src_path.as_ref())
            );
        }
        let Build { artifacts, mut solvers } = Build::of(workspace, &[problem], &[])?;
        let solver = (solvers.remove(0))
            .map_err(|said| anyhow!("{} does not compile\n{}", problem.name, excerpt(&said, 30)))?;
        let built = |package: &Package, is_it: fn(&Target) -> bool| {
            let target = package.targets.iter().find(|target| is_it(target))?;
            let artifact = artifacts.iter().find(|it| it.package_id == package.id);
            let features = artifact.map_or(&[][..], |artifact| &artifact.features);
            Some(Crate::new(target, &package.manifest_path, features))
        };
        let main = built(package, Target::is_bin).context("it has no main.rs")?;
        let main_text = read_text(&main.root)?;
        let nom = artifacts.iter().find(|artifact| artifact.target.name == "nom");
        Ok(Self {
            main,
            library: built(package, Target::is_lib).filter(|it| may_use(&main_text, &it.name)),
            core: built(core_package, Target::is_lib).context("core has no library")?,
            nom: nom.map(|nom| Crate::new(&nom.target, &nom.manifest_path, &nom.features)),
            has_textbook: has_textbook(&solver)?,
            workspace,
            problem,
            package,
            core_package,
        })
    }

    /// What the solver and `core` depend on, other than `core`.
    pub fn dependencies(&self) -> impl Iterator<Item = &cargo_metadata::Dependency> {
        let all = self.package.dependencies.iter().chain(&self.core_package.dependencies);
        all.filter(|needed| {
            needed.kind == DependencyKind::Normal
                && needed.path.as_ref().is_none_or(|path| *path != self.core.folder)
        })
    }

    /// The problem's title, on one line and safe within any comment.
    pub fn title(&self) -> String {
        printable(&self.problem.judge.title).replace("*/", "* /").replace("/*", "/ *")
    }

    pub fn licence(&self) -> Result<String> {
        read_text(&self.workspace.root.join("LICENSE"))
    }

    /// One line, for a file that has no code but ours.
    pub fn short_notice(&self) -> Result<String> {
        Ok(format!("MIT licence. {}", copyrights(&self.licence()?, "").trim_end()))
    }

    /// Our copyright, nom's and any `others`, above the one MIT licence that they share.
    pub fn full_notice(&self, others: &str) -> Result<String> {
        let nom = self.nom.as_ref().context("the solver does not depend on nom")?;
        let (ours, noms) = (self.licence()?, read_text(&nom.folder.join("LICENSE"))?);
        let terms = &noms[noms.find("Permission").context("nom's licence has changed")?..];
        Ok(format!("{}{}{others}\n{terms}", copyrights(&ours, ""), copyrights(&noms, " (nom)")))
    }
}

fn copyrights(licence: &str, ending: &str) -> String {
    let lines = licence.lines().filter(|line| line.starts_with("Copyright"));
    lines.map(|line| format!("{line}{ending}\n")).collect()
}

/// An old solution may have been moved into `main.rs` while the starter's library is still there.
fn may_use(main: &str, library: &str) -> bool {
    let has_modules = main.lines().any(|line| line.contains("mod ") && line.ends_with(';'));
    has_modules
        || main.contains(&format!("{library}::"))
        || main.contains(&format!("use {library}"))
}

impl Crate {
    fn new(target: &Target, manifest: &Utf8Path, features: &[String]) -> Self {
        Self {
            name: target.name.replace('-', "_"),
            root: target.src_path.clone().into(),
            features: features.into(),
            folder: manifest.parent().unwrap_or(manifest).into(),
        }
    }
}
