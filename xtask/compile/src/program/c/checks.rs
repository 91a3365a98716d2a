//! The checked build: the program without optimisation, with run-time checks, and with `watch.c`.

use super::{precompiled, BuildPlan, Compiler};
use crate::program::Compilation;
use anyhow::{bail, Result};
use maze_runner::process::{Ending, Invocation, Limits, Runner};
use std::sync::Arc;

const WATCHER: &str = include_str!("watch.c");

/// The program goes on after a fault, to show whether it dies there.
pub const SANITIZERS: &str =
    "-fsanitize=address,bounds,return,signed-integer-overflow,integer-divide-by-zero \
    -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS";
/// For a GCC without the sanitizers' libraries, such as MinGW. `-Wp` takes the options past the
/// driver, which would ask the linker for them. The watcher has the functions that the checks call.
const BARE_GCC: &str = "-Wp,-fsanitize=bounds,-fsanitize=return -D_GLIBCXX_DEBUG \
    -Wp,-fsanitize=signed-integer-overflow,-fsanitize=integer-divide-by-zero";
const BARE_CLANG: &str =
    "-fsanitize=array-bounds,return,signed-integer-overflow,integer-divide-by-zero \
    -fno-sanitize-link-runtime -D_GLIBCXX_ASSERTIONS";

const SANITIZER_OPTIONS: [&str; 4] = [
    // The watcher takes the reports and the signals, and names the lines.
    "halt_on_error=0:symbolize=0:print_legend=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0",
    // None of these goes wrong on a judge.
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0",
    // These cost much time or memory.
    "quarantine_size_mb=8:malloc_context_size=0:detect_stack_use_after_return=0",
    "allocator_may_return_null=1",
];

/// The sets of options to try, from the one that finds the most.
pub fn option_sets(compiler: &Compiler) -> Vec<&'static str> {
    let bare = if compiler.gcc.is_some() { BARE_GCC } else { BARE_CLANG };
    (!cfg!(windows)).then_some(SANITIZERS).into_iter().chain([bare]).collect()
}

/// The first build that compiles and starts. The sanitizers cannot start under `ulimit -v`.
pub fn build(compiler: &Compiler, plan: &BuildPlan) -> Result<Invocation> {
    let mut trouble = None;
    for checks in option_sets(compiler) {
        let compiled = compile(compiler, plan, checks)?;
        if compiled.is_success && starts(&compiled)? {
            let environment = vec![
                ("ASAN_OPTIONS".into(), SANITIZER_OPTIONS.join(":").into()),
                ("UBSAN_OPTIONS".into(), "symbolize=0".into()),
            ];
            let program = compiled.executable().into();
            return Ok(Invocation { program, environment, ..Invocation::default() });
        }
        trouble.get_or_insert(format!("{}it cannot start", compiled.messages));
    }
    bail!("{}", trouble.unwrap_or_default())
}

pub fn compile(compiler: &Compiler, plan: &BuildPlan, checks: &str) -> Result<Arc<Compilation>> {
    // From Clang's DWARF 5, addr2line gives a header's line the name of the main file.
    let mut flags = vec!["-O0", "-gdwarf-4", "-g1", "-w"];
    flags.push("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    flags.extend(checks.split(' '));
    // Without optimisation, C99's `inline` leaves a function undefined.
    flags.extend((!compiler.is_cpp).then_some("-fgnu89-inline"));
    // Clang's own `operator delete` would be linked in place of the watcher's.
    flags.extend(compiler.gcc.is_none().then_some("-fno-sanitize-link-c++-runtime"));
    // The sanitizers and the watcher need the dynamic linker.
    let own = compiler.flags.iter().filter(|flag| cfg!(windows) || *flag != "-static");
    let compiler = Compiler { flags: own.cloned().collect(), ..*compiler };
    let watcher_flags: &[&str] = if checks == SANITIZERS { &["-DHAS_SANITIZERS"] } else { &[] };
    let compiled = compiler.link(plan, &flags, WATCHER, watcher_flags)?;
    if compiled.is_success {
        precompiled::request(&compiler, &compiler.options(plan, &flags));
    }
    Ok(compiled)
}

/// Whether the executable can run here. The variable makes a watcher exit before `main`.
pub fn starts(compiled: &Compilation) -> Result<bool> {
    let (program, environment) =
        (compiled.executable().into(), vec![("JUDGE_PROBES".into(), "1".into())]);
    let probe = Invocation { program, environment, ..Invocation::default() };
    let run = Runner::new(b"")?.run(&probe, Limits::new(5.0, 1024.0)?);
    Ok(run.is_ok_and(|run| run.ending == Ending::Exited(0)))
}
