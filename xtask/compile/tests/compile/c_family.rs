//! The habits of old C and C++. These tests hold under any `CC` and `CXX`.

use crate::trial::{contains_all, set_up, Trial};
use maze_compile::{
    judges::Judge::{self, *},
    program::{compile_for, Options},
};
use maze_testing::Folder;
use rstest::rstest;

/// A right program, with `top` among its globals and `body` before it prints.
pub fn cpp(top: &str, body: &str) -> String {
    format!(
        "#include <iostream>\nusing namespace std;\n{top}\nint main() {{ int n; cin >> n;\n{body}\ncout << 2 * n << endl; }}"
    )
}

#[rstest]
#[case::gets("#include <cstdio>\nauto f(int n) { return n; }", "char s[9]; gets(s);")]
#[case::newer_names(
    "int size, next, data;",
    "size = next = data; auto [a, b] = make_pair(string().size(), 2);"
)]
#[case::name_and_member(
    "#include <vector>\nint end;",
    "vector<int> v; auto at = v.end(); end = 1;"
)]
#[case::own_method_of_that_name(
    "int size; struct A { int size() { return 1; } };",
    "size = A().size();"
)]
#[case::no_headers(
    "template <class T> void f(T *a) { memset(a, 0, 4); }",
    r#"int a[2] = {INT_MAX}; f(a); scanf(" "); n = abs(n);"#
)]
#[case::everything(
    "#include <bits/stdc++.h>",
    "unordered_map<int, int> m; mt19937 r(1); n = __gcd(n, 42) * __lg(2);"
)]
#[case::cpp17_only("#include <optional>", "optional<int> o; char s[9]; cin >> s + 1;")]
#[case::cpp20("#include <bit>", "n *= popcount(1u);")]
#[case::cpp20_unannounced("int same(auto n) { return n; }", "n = same(n); char8_t c;")]
#[case::cpp98_only("", "auto int m = n;")]
#[case::gnu(
    "",
    "typeof(n) m = n; int a[n] = {0}, b[n][2] = {}; register int r = a[3] + b[1][1]; n = m + r;"
)]
#[case::narrowing("struct P { int a; };", "long long m = n; P p = {m};")]
#[case::braces("#include <vector>", "n = vector<int>{n, 3}[0];")]
#[case::old_header("#include <iostream.h>", "")]
#[case::windows("#include <conio.h>\n__int64 m;", r#"sscanf("1", "%I64d", &m); n *= m;"#)]
#[case::library_in_quotes("#include \"queue\"", "queue<int> q;")]
#[ignore = "needs a C++ compiler"]
fn with_no_judge_any_dialect_will_do(#[case] top: &str, #[case] body: &str) {
    Trial::new(None, "a.cpp", cpp(top, body)).expect_right("");
}

#[rstest]
#[case::gets(Uva, "#include <cstdio>", "char s[9]; gets(s); auto m = n;", "")]
#[case::newer_names(
    Poj,
    "#include <vector>\nint size, move, end, next, prev, data, hash, array, rank, begin;",
    "size = move = end = next = prev = data = hash = array = rank = begin; vector<int>().end();",
    ""
)]
#[case::newer_names_on_luogu(Luogu, "int size, next;", "size = next;", "")]
#[case::size_in_cpp11(Uva, "int size;", "auto s = string(); size = s.size();", "")]
#[case::unix_names(
    Poj,
    "#include \"string.h\"\n#include <cmath>\nint index[3], y1, time; typedef long long uint;",
    "index[y1] = time;",
    ""
)]
#[case::int64(Poj, "#include <cstdio>\nunsigned __int64 u;", r#"__int64 m = 0; char s[40]; sscanf("8589934592", "%I64d", &m); sprintf(s, "%%I64%3I64d", m); n *= s == string("%I648589934592");"#, "")]
#[case::own_int64(Uva, "typedef long long __int64;", "__int64 m;", "")]
#[case::safe_functions(Poj, "", r#"char s[9], t[9], u[9]; int m; sscanf_s("x ab 1", "%*s %s%d", s, sizeof(s), &m); strcpy_s(t, s); strcpy_s(u, 9, t); scanf_s("%c", t, 1); gets_s(s); n *= m * (u[1] == 'b');"#, "")]
#[case::windows_functions(
    Poj,
    "#include <conio.h>\n#include <String.h>\n#include <cstdlib>",
    r#"char s[9]; n *= !stricmp(strrev(itoa(171, s, 16)), "BA"); getch(); system("pause");"#,
    ""
)]
#[case::own_itoa(Uva, "int itoa(int n) { return n; }", "n = itoa(n);", "")]
#[case::unsigned_abs(
    Uva,
    "#include <cstdlib>\n#include <cmath>",
    "n = abs(string().size() + n);",
    ""
)]
#[case::braces(
    Poj,
    "#include <queue>\nstruct P { int a; };",
    "queue<P> q; q.push({n}); n = q.front().a;",
    ""
)]
#[case::large_stack(Luogu, "", "volatile char a[20 << 20]; a[n] = 1;", "")]
#[case::asked_for_stack(
    Poj,
    "#pragma comment(linker, \"/STACK:102400000\")",
    "volatile char a[20 << 20]; a[n] = 1;",
    ""
)]
#[case::everything_on_poj(Poj, "#include <bits/stdc++.h>", "", "a.cpp:3: it is reported to lack")]
#[case::extension_on_luogu(Luogu, "int same(auto n) { return n; }", "n = same(n);", "")]
#[case::cpp20_on_luogu(Luogu, "#include <bit>", "n *= popcount(1u);", "")]
#[case::windows_format_on_unix(
    Uva,
    "#include <cstdio>",
    r#"char s[99]; sprintf(s, "%I64d", 1LL);"#,
    "a.cpp:5: %I64d works only on Windows"
)]
#[case::guarded_freopen(Uva, "#include <cstdio>\nvoid unused() { freopen(\"a\", \"r\", stdin); }", "\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n// freopen(\"a\", \"r\", stdin);\nif (fopen(\"a\", \"r\")) std::freopen(\"a\", \"r\", stdin); freopen(\"log\", \"w\", stderr);", "")]
#[ignore = "needs a C++ compiler"]
fn a_judge_forgives_the_habits_of_its_compiler(
    #[case] judge: Judge,
    #[case] top: &str,
    #[case] body: &str,
    #[case] finding: &str,
) {
    Trial::new(judge, "a.cpp", cpp(top, body)).expect_right(finding);
}

#[rstest]
#[case::implicit_int(Poj, "a.c", r#"n; main() { scanf("%d", &n); printf("%d\n", 2 * n); }"#, "")]
#[case::bare_return(Uva, "a.c", r#"int f() { puts("42"); return; } void g() { return 1; } int main() { int *p = 5; f(); return 0; }"#, "")]
#[case::void_main(Poj, "a.c", r#"void main() { puts("42"); }"#, "")]
#[case::void_main_in_cpp(
    Poj,
    "a.cpp",
    "#include <stdio.h>\nvoid main(void) { if (puts(\"42\")) return; }",
    ""
)]
#[case::bare_main_in_cpp(Uva, "a.cpp", "#include <stdio.h>\nmain() { puts(\"42\"); }", "")]
#[case::plain_inline(Poj, "a.c", "__attribute__((noinline)) inline int f(int n) { return 2 * n; }\nint main() { printf(\"%d\\n\", f(21)); }", "")]
#[case::own_getline(Uva, "a.c", "#include <stdio.h>\n#include <math.h>\nint y1; int getline(void) { return puts(\"42\"); }\nint main() { getline(); return 0; }", "")]
#[case::max_in_c(
    Poj,
    "a.c",
    "#include <stdlib.h>\nint main() { printf(\"%d\\n\", max(42, 1)); }",
    ""
)]
#[case::windows_c(Poj, "a.c", "#include <stdio.h>\n#include <string.h>\n__int64 index;\nint main() { scanf_s(\"%I64d\", &index); printf(\"%I64d\\n\", 2 * index); }", "")]
#[case::freopen_in_c89(Uva, "a.c", "int main() { /* freopen */ puts(\"42\"); return 0; }", "")]
#[case::no_return_in_c89(Uva, "a.c", r#"main() { puts("42"); }"#, "may give RE")]
#[ignore = "needs C and C++ compilers"]
fn right_c_is_accepted(
    #[case] judge: Judge,
    #[case] name: &str,
    #[case] source: &str,
    #[case] finding: &str,
) {
    Trial::new(judge, name, source).expect_right(finding);
}

#[rstest]
#[case::typo_in_new_code(
    "#include <array>",
    "array<int, 1> a; for (auto m : a) n += oops;",
    &["a.cpp:5: error: ", "'oops'", "\n    array<"]
)]
#[case::wrong_type("", "n = \"text\";", &["a.cpp:5: error: "])]
#[case::declared_twice("int a; char a;", "", &["a.cpp:3: error: "])]
#[case::no_definition("int f();", "f();", &["undefined reference to `f()'"])]
#[case::no_header("#include <nothing.h>", "", &["a.cpp:3: error: ", "nothing.h"])]
#[ignore = "needs a C++ compiler"]
fn the_most_useful_errors_are_shown(#[case] top: &str, #[case] body: &str, #[case] parts: &[&str]) {
    let trial = Trial::new(None, "a.cpp", cpp(top, body));
    contains_all(trial.errors(), parts);
    assert_eq!(trial.errors().matches("error: ").count(), 1, "{}", trial.errors());
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn an_error_in_a_template_is_shown_where_it_was_asked_for() {
    let source = cpp("#include <set>\nstruct A {}; set<A> all;", "all.insert(A());");
    contains_all(Trial::new(None, "a.cpp", source).errors(), &["a.cpp:6: error: "]);
}

#[rstest]
#[case::no_return("int f() {}", "if (n == 1) f();", &["a.cpp:3: warning: "])]
#[case::never_set("", "int m; n += m;", &["a.cpp:5: warning: ", "uninitialized"])]
#[case::scanf_s("", r#"char s[9]; if (n == 1) scanf_s("%s %lf", s, 9, &n);"#, &["a.cpp:5: warning: format", "'int"])]
#[case::right_scanf_s("", r#"char s[9]; if (n == 1) scanf_s("%s %d", s, 9, &n);"#, &[])]
#[case::set_by_a_search("", "int at; for (int i = 0; cin >> i;) if (i) at = i; if (n == 1) n = at;", &[])]
#[case::style("int f() { int unused; return 1u < -1; }", "", &[])]
#[ignore = "needs a C++ compiler"]
fn only_telling_warnings_are_kept(#[case] top: &str, #[case] body: &str, #[case] parts: &[&str]) {
    let remarks = Trial::new(None, "a.cpp", cpp(top, body)).program().remarks();
    assert_eq!(remarks.len(), usize::from(!parts.is_empty()), "{remarks:?}");
    contains_all(&remarks.concat(), parts);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn the_users_options_win() {
    let source =
        cpp("#if __OPTIMIZE__ || ONLINE_JUDGE || __cplusplus != 201402\n#error\n#endif", "");
    Trial::with_flags(None, &["-O0", "-UONLINE_JUDGE", "-std=c++14"], "a.cpp", source)
        .expect_right("");
    let trial =
        Trial::with_flags(None, &["-std=c++98"], "a.cpp", cpp("", "make_pair(1, 2) = pair{3, 4};"));
    contains_all(trial.errors(), &["a.cpp:5: error: "]);
}

#[rstest]
#[case("-fdiagnostics-color=always")]
#[case("-fdiagnostics-format=json")]
#[case("-fmessage-length=20")]
#[ignore = "needs a C++ compiler"]
fn the_form_of_messages_changes_nothing(#[case] flag: &str) {
    Trial::with_flags(None, &[flag], "a.cpp", cpp("int size;", "memset(&size, 0, 4);"))
        .expect_right("");
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_wrong_option_is_not_the_programs_fault() {
    set_up();
    let (folder, options) = (Folder::new(), Options { judge: None, flags: vec!["--oops".into()] });
    let error = compile_for(folder.write("a.cpp", cpp("", "")).as_ref(), &options).err().unwrap();
    contains_all(&error.to_string(), &["even an empty program", "--oops"]);
}

#[cfg(unix)]
#[rstest]
#[ignore = "needs a C compiler, and waits for half a minute"]
fn compiling_has_a_time_limit() {
    let folder = Folder::new();
    let pipe = folder.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    contains_all(
        Trial::new(None, "a.c", format!("#include \"{pipe}\"\n")).errors(),
        &["time limit"],
    );
}
