//! Finds the real sources of a solver and its libraries, by asking Cargo to build it.

use crate::syntax::text::read_text;
use anyhow::{anyhow, bail, Context, Result};
use cargo_metadata::{Artifact, DependencyKind, Package};
use maze_runner::terminal::{excerpt, shown};
use maze_workbench::listing::Listing;
use maze_workspace::{has_textbook, Build, Workspace};
use std::path::PathBuf;

/// A crate, as Cargo builds it for the solver.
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
    pub library: Crate,
    pub core: Crate,
    pub nom: Crate,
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
        let find = |what: &str, is_it: &dyn Fn(&Artifact) -> bool| {
            let artifact = artifacts.iter().find(|&artifact| is_it(artifact));
            artifact.map(Crate::of).with_context(|| format!("{} has no {what}", problem.name))
        };
        Ok(Self {
            main: find("binary", &|built| built.package_id == package.id && built.target.is_bin())?,
            library: find("library", &|built| {
                built.package_id == package.id && built.target.is_lib()
            })?,
            core: find("dependency on core", &|built| built.package_id == core_package.id)?,
            nom: find("dependency on nom", &|built| built.target.name == "nom")?,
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
        maze_lab::printable(&self.problem.judge.title).replace("*/", "* /").replace("/*", "/ *")
    }

    pub fn licence(&self) -> Result<String> {
        read_text(&self.workspace.root.join("LICENSE"))
    }

    /// Our copyright, nom's and any `others`, above the one MIT licence that they share.
    pub fn notices(&self, others: &str) -> Result<String> {
        let (ours, noms) = (self.licence()?, read_text(&self.nom.folder.join("LICENSE"))?);
        let copyrights = |licence: &str, part: &str| -> String {
            let lines = licence.lines().filter(|line| line.starts_with("Copyright"));
            lines.map(|line| format!("{line}{part}\n")).collect()
        };
        let terms = &noms[noms.find("Permission").context("nom's licence has changed")?..];
        Ok(format!("{}{}{others}\n{terms}", copyrights(&ours, ""), copyrights(&noms, " (nom)")))
    }
}

impl Crate {
    fn of(artifact: &Artifact) -> Self {
        let manifest = artifact.manifest_path.as_std_path();
        Self {
            name: artifact.target.name.replace('-', "_"),
            root: artifact.target.src_path.clone().into(),
            features: artifact.features.clone(),
            folder: manifest.parent().unwrap_or(manifest).into(),
        }
    }
}
