use super::pruned;
use rstest::rstest;

/// Each line that ends in `// goes` must go, and every other must stay.
#[rstest]
#[case::unused_code(
    "fn main() { lib::Used.used(); }\n",
    "mod lib {
    pub struct Used;
    pub struct Spare; // goes
    impl Used {
        pub fn used(&self) {}
        pub fn spare(&self) -> Spare { Spare } // goes
    }
    impl Clone for Spare { fn clone(&self) -> Self { Self } } // goes
    impl Default for Used { fn default() -> Self { Self } } // goes
}
mod empty { pub fn spare() {} } // goes
"
)]
#[case::exported_code(
    "pub fn run(cell: u8) -> bool { matches!(cell, WALL) && wooden_crate::is(cell) }
mod wooden_crate { pub fn is(cell: u8) -> bool { cell == crate::CRATE } }
pub fn run_textbook() { textbook::go() } // goes
pub const WALL: u8 = 1;
pub const CRATE: u8 = 2;
pub const SPARE: u8 = 3; // goes
pub mod textbook { pub fn go() {} } // goes
fn main() { run(0); }
",
    ""
)]
#[case::impls_that_no_code_names(
    "fn main() { let _guard = lib::Guard; lib::marked(1u8); }\n",
    "mod lib {
    pub struct Guard;
    impl Drop for Guard { fn drop(&mut self) {} }
    pub trait Marked {}
    impl Marked for u8 {}
    impl Marked for u16 {} // goes
    pub fn marked(_: impl Marked) {}
}
"
)]
#[case::code_for_other_platforms(
    "#[cfg(target_os = \"none\")]
fn elsewhere() { lib::outer() }
fn main() {}
",
    "mod lib {
    pub fn outer() { inner() }
    fn inner() {}
    pub fn spare() {} // goes
}
"
)]
#[case::unused_code_that_does_not_compile(
    "use lib::missing; // goes
fn spare() { missing() } // goes
fn main() {}
",
    "mod lib {} // goes\n"
)]
#[case::a_method_that_a_macro_defines(
    "fn main() { lib::Shape::area(&1u8); }\n",
    "mod lib {
    pub trait Shape { fn area(&self); fn name(&self); }
    macro_rules! shape { ($t:ty) => { impl Shape for $t { fn area(&self) {} fn name(&self) {} } } }
    shape!(u8);
    macro_rules! spare { () => {} } // goes
}
"
)]
fn only_unused_code_goes(#[case] solution: &str, #[case] libraries: &str) {
    let whole = [solution, libraries].concat();
    let lines = whole.split_inclusive('\n').filter(|line| !line.ends_with("// goes\n"));
    assert_eq!(pruned(solution, libraries).unwrap(), Some(lines.collect()));
}

#[rstest]
#[case("{min, max, Ordering}", "min(1, 2)", "min")]
#[case("{min, max, Ordering}", "min(1, max(2, 3))", "{min, max}")]
#[case("{self, max}", "cmp::min(1, 2)", "{self}")]
fn a_list_of_imports_is_closed_up(#[case] before: &str, #[case] call: &str, #[case] after: &str) {
    let program = |imports| format!("use std::cmp::{imports};\nfn main() {{ {call}; }}\n");
    assert_eq!(pruned(&program(before), "").unwrap(), Some(program(after)));
}

#[rstest]
#[case("fn main() { helper() }\nfn helper() { missing() }\n")]
#[case("trait T { fn f() {} }\nimpl T for u8 { fn f() { missing() } }\nfn main() { u8::f() }\n")]
fn a_program_that_needs_what_is_missing_is_refused(#[case] program: &str) {
    assert_eq!(pruned(program, "").unwrap(), None);
}
