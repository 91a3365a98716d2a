//! Whatever else lies in a program's folder.

use crate::{
    c_family::cpp,
    languages::java,
    trial::{contains_all, set_up, Trial},
};
use maze_compile::{
    judges::Judge::Luogu,
    program::{compile_helper, Options},
};
use maze_runner::process::{Limits, Runner};
#[cfg(unix)]
use maze_runner::Verdict::*;
use maze_testing::Folder;
use rstest::rstest;

const TRAP: &str = "raise SystemExit('it was run')";
const PYTHON: &str = "import queue, random, tokenize, copy\nprint(42)";

#[rstest]
#[case::python("a.py", PYTHON, &[("token.py", TRAP), ("queue.py", TRAP), ("heapq.py", TRAP), ("org.py", TRAP)])]
#[case::named_as_a_module("random.py", PYTHON, &[])]
#[case::java("Main.java", &java("import java.util.*; class Main", "Queue<String> q;"), &[("Queue.java", "?"), ("Queue.class", "?")])]
#[case::pascal("a.pas", "uses math; begin writeln(max(1, 42)) end.", &[("math.pas", "?"), ("fpc.cfg", "-?")])]
#[case::named_as_a_unit("math.pas", "uses math; begin writeln(max(1, 42)) end.", &[])]
#[case::cpp("a.cpp", &cpp("#include \"queue\"\n#ifdef LOCAL\n#include \"debug.h\"\n#endif", ""), &[("queue", "?"), ("iostream", "?"), ("debug.h", "?")])]
#[ignore = "needs C++, Java, Pascal and Python"]
fn other_files_change_nothing(
    #[case] name: &str,
    #[case] source: &str,
    #[case] others: &[(&str, &str)],
) {
    Trial::among(others, &Options::default(), name, source).expect_right("");
}

#[rstest]
#[case::header("a.cpp", &cpp("#include \"lib/one.h\"", "n *= ONE;"), &[("lib/one.h", "#include \"../../up.h\""), ("../up.h", "#define ONE 1")], "a.cpp:3: it needs lib/one.h")]
#[case::by_a_macro("a.cpp", &cpp("#define NAME \"one.h\"\n#include NAME", "n *= ONE;"), &[("one.h", "#define ONE 1")], "a.cpp:4: it needs one.h")]
#[case::module("a.py", "import queue\nfrom mine import N\nprint(N)", &[("mine.py", "from deeper import N"), ("deeper.py", "N = 42"), ("queue.py", TRAP)], "a.py:2: it needs mine")]
#[case::pascal("a.pas", "begin\n{$I one.inc}\nend.", &[("one.inc", "writeln(42)")], "a.pas:2: it needs another file")]
#[case::rust("a.rs", "mod mine;\nfn main() { println!(\"{}\", mine::N) }", &[("mine.rs", "pub const N: u8 = 42;")], "a.rs:1: it needs another file")]
#[ignore = "needs C++, Pascal and Python"]
fn a_neighbour_works_but_cannot_be_submitted(
    #[case] name: &str,
    #[case] source: &str,
    #[case] others: &[(&str, &str)],
    #[case] part: &str,
) {
    Trial::among(others, &Options::default(), name, source).expect_right(part);
    let named = Options { judge: Some(Luogu), flags: Vec::new() };
    Trial::among(others, &named, name, source).expect_refused(&[part, "cannot be submitted alone"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn an_error_in_a_neighbour_names_the_original() {
    let others = [("one.h", "\nint one = oops;")];
    let trial = Trial::among(&others, &Options::default(), "a.cpp", cpp("#include \"one.h\"", ""));
    contains_all(trial.errors(), &["迷宫 1", "one.h:2: error: ", "\n    int one = oops;"]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("a.cpp", &cpp("#include <cstdio>", "freopen(\"in\", \"r\", stdin);"), WrongAnswer, "a.cpp:5: freopen")]
#[case("a.java", &java("class Main", ""), Accepted, "")]
#[case("a.py", "print(42)", Accepted, "")]
#[case("a.rs", "fn main() { println!(\"42\") }", Accepted, "")]
#[ignore = "needs C++, Java and Python"]
fn a_folder_may_be_named_in_gbk(
    #[case] name: &str,
    #[case] source: &str,
    #[case] verdict: maze_runner::Verdict,
    #[case] part: &str,
) {
    use crate::trial::{expect, referee};
    use maze_compile::program::compile_for;
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};
    set_up();
    let folder = Folder::new();
    let file = folder.join("").join(OsStr::from_bytes(crate::languages::GBK)).join(name);
    fs::create_dir(file.parent().unwrap()).and_then(|()| fs::write(&file, source)).unwrap();
    let program = compile_for(&file, &Options::default()).unwrap().unwrap();
    expect(referee(&program, 10.0, 64.0), verdict, &[part]);
}

#[rstest]
#[case::checker(
    "a.cpp",
    "#include <cstdio>\n#include \"testlib.h\"\nint main(int, char **v) { volatile char a[20 << 20]; a[1] = 1;
     int n; freopen(v[1], \"r\", stdin); freopen(\"out\", \"w\", stdout); scanf(\"%d\", &n); printf(\"%d\", TWO * n); }"
)]
#[case::python("a.py", "import sys\nprint(2 * int(open(sys.argv[1]).read()), end='')")]
#[case::java(
    "a.java",
    "public class Gen { public static void main(String[] a) throws Exception {
     System.out.print(2 * new java.util.Scanner(new java.io.File(a[0])).nextInt()); } }"
)]
#[ignore = "needs C++, Java and Python"]
fn a_helper_takes_arguments(#[case] name: &str, #[case] source: &str) {
    set_up();
    let folder = Folder::new();
    folder.write("testlib.h", "#define TWO 2");
    let mut helper = compile_helper(folder.write(name, source).as_ref()).unwrap().unwrap();
    helper.invocation.arguments.push(folder.write("input", "21").into());
    let run = Runner::new(b"").unwrap().run(&helper.invocation, Limits::new(10.0, 256.0).unwrap());
    assert_eq!(run.unwrap().output, b"42");
}

#[cfg(unix)]
#[rstest]
#[ignore = "needs a C compiler"]
fn a_header_is_found_through_a_linked_folder() {
    use crate::trial::{expect, referee};
    set_up();
    let folder = Folder::new();
    folder.write("far/lib/one.h", "#include \"../n.h\"");
    folder.write("far/n.h", "#define N \"42\"");
    folder.write("near/n.h", "#define N \"0\"");
    std::os::unix::fs::symlink(folder.join("far/lib"), folder.join("near/lib")).unwrap();
    let source = "#include <stdio.h>\n#include \"lib/one.h\"\nint main() { puts(N); }";
    let file = folder.write("near/a.c", source);
    let program = maze_compile::program::compile_for(file.as_ref(), &Options::default());
    expect(referee(&program.unwrap().unwrap(), 10.0, 64.0), Accepted, &[]);
}

const USES_TESTLIB: &str =
    "#include <cstdio>\n#include \"testlib.h\"\nint main() { printf(\"%d\", N * FOR_LINUX); }";

#[rstest]
#[case::polygon("p/check.cpp", &[("p/check.cpp", USES_TESTLIB), ("p/files/testlib.h", "#define N 42")])]
#[case::library_checker("a/b/gen/g.cpp", &[("a/b/gen/g.cpp", USES_TESTLIB), ("common/testlib.h", "#define N 42")])]
#[case::with_a_header("v", &[("v/check.cc", USES_TESTLIB), ("v/testlib.h", "#define N 42")])]
#[case::two_sources("v", &[("v/a.c", "int n = 42;"), ("v/b.c", "extern int n; int main() { printf(\"%d\", n); }")])]
#[case::modules("v", &[("v/a.py", "N = 42"), ("v/b.py", "import a\nif __name__ == '__main__': print(a.N, end='')")])]
#[case::no_guard("v", &[("v/util.py", "N = 42\nif __name__ == '__main__': print(0)"), ("v/validate.py", "from util import N\nprint(N, end='')")])]
#[case::angle_brackets("v", &[("v/a.c", "#include <v.h>\nint main() { printf(N); }"), ("v/v.h", "#include <stdio.h>\n#define N \"42\"")])]
#[case::classes("v", &[("v/A.java", "class A { static int n = 42; }"), ("v/B.java", "class B { public static void main(String[] a) { System.out.print(A.n); } }")])]
#[ignore = "needs C, C++, Java and Python"]
fn a_helper_is_built_as_its_package_keeps_it(#[case] path: &str, #[case] files: &[(&str, &str)]) {
    set_up();
    let folder = Folder::new();
    for (name, text) in files {
        folder.write(name, text);
    }
    let helper = compile_helper(&folder.join(path)).unwrap().unwrap_or_else(|it| panic!("{it}"));
    let run = Runner::new(b"").unwrap().run(&helper.invocation, Limits::new(10.0, 256.0).unwrap());
    assert_eq!(run.unwrap().output, b"42");
}
