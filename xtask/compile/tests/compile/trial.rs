use maze_compile::{
    judges::Judge,
    program::{compile_for, Built, Options, Program},
    verdict::{Judgement, Referee},
};
use maze_runner::{
    difference::Spacing,
    process::{supervise_with, Limits},
    Verdict,
};
use maze_testing::Folder;
use std::{env, sync::Once};

const HOME: &str = "迷宫 1";
pub const INPUT: &[u8] = b"21\n";

/// A source file, compiled.
pub struct Trial {
    pub built: Built,
    folder: Folder,
    files: usize,
}

fn count_files(folder: &Folder) -> usize {
    walkdir::WalkDir::new(folder.join("")).into_iter().count()
}

/// Makes compiling work in a test, and keeps it out of the user's own cache.
pub fn set_up() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| env::set_var("MAZE_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache")));
    supervise_with(env!("CARGO_BIN_EXE_maze-supervisor"));
}

impl Trial {
    pub fn new(judge: impl Into<Option<Judge>>, name: &str, source: impl AsRef<[u8]>) -> Self {
        Self::with_flags(judge, &[], name, source)
    }

    pub fn with_flags(
        judge: impl Into<Option<Judge>>,
        flags: &[&str],
        name: &str,
        source: impl AsRef<[u8]>,
    ) -> Self {
        let flags = flags.iter().map(|&flag| flag.into()).collect();
        Self::among(&[], &Options { judge: judge.into(), flags }, name, source)
    }

    /// With `others` in its folder, each a name and a text.
    pub fn among(
        others: &[(&str, &str)],
        options: &Options,
        name: &str,
        source: impl AsRef<[u8]>,
    ) -> Self {
        set_up();
        let folder = Folder::new();
        for (name, text) in others {
            folder.write(&format!("{HOME}/{name}"), text);
        }
        let file = folder.write(&format!("{HOME}/{name}"), source);
        let files = count_files(&folder);
        Self { built: compile_for(file.as_ref(), options).unwrap(), folder, files }
    }

    pub fn program(&self) -> &Program {
        self.built.as_ref().unwrap_or_else(|errors| panic!("CE\n{errors}"))
    }

    pub fn errors(&self) -> &str {
        self.built.as_ref().err().expect("it should not compile")
    }

    pub fn expect(&self, verdict: Verdict, parts: &[&str]) -> Judgement {
        let judgement = expect(referee(self.program(), 10.0, 64.0), verdict, parts);
        assert_eq!(count_files(&self.folder), self.files, "it left files behind");
        judgement
    }

    /// It is accepted, with this one finding or, if that is empty, with none. Which help it needs
    /// depends on the compiler, so that finding is not counted.
    #[track_caller]
    pub fn expect_right(&self, finding: &str) {
        self.expect(Verdict::Accepted, &[]);
        assert_eq!(self.program().refusals(), [""; 0]);
        let mut findings = self.program().findings();
        findings.retain(|finding| !finding.contains("as it is; to test it, we"));
        assert_eq!(findings.len(), usize::from(!finding.is_empty()), "{findings:?}");
        contains_all(&findings.concat(), &[finding]);
    }

    /// The judge refuses it, though it is built and its answer is right.
    #[track_caller]
    pub fn expect_refused(&self, parts: &[&str]) {
        self.expect(Verdict::Accepted, &[]);
        let refusals = self.program().refusals().concat();
        contains_all(&refusals, &[&["would refuse it"], parts].concat());
    }
}

pub fn referee(program: &Program, seconds: f64, megabytes: f64) -> Referee<'_> {
    supervise_with(env!("CARGO_BIN_EXE_maze-supervisor"));
    Referee { program, checker: &Spacing::Exact, limits: Limits::new(seconds, megabytes).unwrap() }
}

pub fn expect(referee: Referee, verdict: Verdict, parts: &[&str]) -> Judgement {
    let judgement = referee.judge(INPUT, Some(b"42\n")).unwrap();
    assert_eq!(judgement.verdict, verdict, "{}", judgement.reason);
    contains_all(&judgement.reason, parts);
    judgement
}

#[track_caller]
pub fn contains_all(text: &str, parts: &[&str]) {
    let plain = anstream::adapter::strip_str(text).to_string();
    for part in parts {
        assert!(plain.contains(part), "{part:?} is not in:\n{plain}");
    }
}
