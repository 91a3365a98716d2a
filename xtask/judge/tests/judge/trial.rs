use maze_judge::{
    judges::Judge,
    process::{supervise_with, Limits},
    program::{compile_for, Built, Options, Program},
    verdict::{Judgement, Referee, Verdict},
};
use maze_testing::Folder;

pub const INPUT: &[u8] = b"21\n";

/// A source file, compiled.
pub struct Trial {
    pub built: Built,
    folder: Folder,
}

impl Trial {
    pub fn new(judge: Judge, name: &str, source: impl AsRef<[u8]>) -> Self {
        Self::with_flags(judge, &[], name, source)
    }

    pub fn with_flags(judge: Judge, flags: &[&str], name: &str, source: impl AsRef<[u8]>) -> Self {
        supervise_with(env!("CARGO_BIN_EXE_maze-supervisor"));
        let (folder, flags) = (Folder::new(), flags.iter().map(|&flag| flag.into()).collect());
        let file = folder.write(&format!("迷宫 1/{name}"), source);
        let built = compile_for(file.as_ref(), &Options { judge: Some(judge), flags }).unwrap();
        Self { built, folder }
    }

    pub fn program(&self) -> &Program {
        self.built.as_ref().unwrap_or_else(|errors| panic!("CE\n{errors}"))
    }

    pub fn errors(&self) -> &str {
        self.built.as_ref().err().expect("it should not compile")
    }

    pub fn expect(&self, verdict: Verdict, parts: &[&str]) -> Judgement {
        let judgement = expect(referee(self.program(), 10.0, 64.0), verdict, parts);
        let files = std::fs::read_dir(self.folder.join("迷宫 1")).unwrap();
        assert_eq!(files.count(), 1, "it left files behind");
        judgement
    }

    /// It is accepted, with this one warning or, if that is empty, with none.
    pub fn expect_right(&self, warning: &str) {
        self.expect(Verdict::Accepted, &[]);
        let warnings = self.program().warnings();
        assert_eq!(warnings.len(), usize::from(!warning.is_empty()), "{warnings:?}");
        contains_all(&warnings.concat(), &[warning]);
    }

    pub fn cause(&self, judgement: &Judgement) -> Option<String> {
        let cause = referee(self.program(), 2.0, 64.0).cause(INPUT, judgement);
        cause.unwrap().map(|cause| cause.text)
    }
}

pub fn referee(program: &Program, seconds: f64, megabytes: f64) -> Referee<'_> {
    supervise_with(env!("CARGO_BIN_EXE_maze-supervisor"));
    Referee { program, checker: None, limits: Limits::new(seconds, megabytes).unwrap() }
}

pub fn expect(referee: Referee, verdict: Verdict, parts: &[&str]) -> Judgement {
    let judgement = referee.judge(INPUT, Some(b"42\n")).unwrap();
    assert_eq!(judgement.verdict, verdict, "{}", judgement.reason);
    contains_all(&judgement.reason, parts);
    judgement
}

pub fn contains_all(text: &str, parts: &[&str]) {
    let plain = anstream::adapter::strip_str(text).to_string();
    for part in parts {
        assert!(plain.contains(part), "{part:?} is not in:\n{plain}");
    }
}
