//! What a judge would make of C or C++: first by its outline, and then by compiling it.

use super::{
    diagnostic::is_link_failure,
    dialect::{candidates, first_deduction},
    habits::{tolerance, Tolerance},
    library::{year_of_header, EVERYTHING},
    search::{search, CompileAttempt, Goal},
    Compiler, Diagnostic, Dialect, Outline, Remedy,
};
use crate::{
    judges::Facts,
    program::{BuildContext, Review},
    tokens::{find, find_any, is_among, reads, text_at},
};
use anyhow::Result;

const OPTIMIZE: &str =
    "pragma GCC optimize, __attribute__ ( ( optimize, gnu :: optimize, __optimize__";
const ONLY_IN_VISUAL: &str = "scanf_s, sscanf_s, gets_s, printf_s, strcpy_s, freopen_s";

pub fn review(context: &BuildContext, review: &mut Review) -> Result<()> {
    let (compiler, judge) = (Compiler::as_judge(context), review.judge);
    let (facts, dialects) = (judge.facts(), candidates(&compiler, Some(judge))?);
    let outline = Outline::of(&compiler, dialects[0], facts.is_win32)?;
    let newest = dialects.iter().copied().max_by_key(|it| it.year()).unwrap_or(dialects[0]);
    if let Some((line, reason)) = certain_refusal(&outline, facts, newest, compiler.is_cpp) {
        review.refuse(context.source.line(line), &reason);
        return Ok(());
    }

    // Only the linker misses a function of C's, and a named judge's build is there already.
    let is_named = context.judge == Some(judge);
    let goal = if is_named || !compiler.is_cpp { Goal::Link } else { Goal::Check };
    let CompileAttempt { plan, diagnostics, compiled } = search(&compiler, Some(judge), goal)?;
    let is_refused =
        |one: &&Diagnostic| one.is_error && (one.place.is_some() || is_link_failure(&diagnostics));
    if let Some(error) = diagnostics.iter().find(is_refused) {
        review.refuse(error.place.clone(), &format!("as {}: {}", plan.dialect, error.sentence()));
    } else if !compiled.is_success {
        review.doubt(None, &format!("it could not be checked here: {}", compiled.messages));
    }
    review.unchecked = compiler.gcc.is_none().then(|| "it was checked with Clang, not GCC".into());

    let needs_visual = find_any(&outline.tokens(), ONLY_IN_VISUAL).is_some()
        || outline.asks_for_stack()
        || plan.remedies.keys().any(Remedy::is_only_in_visual);
    review.menu = match (facts.is_win32 && needs_visual, compiler.is_cpp) {
        (true, true) => "C++",
        (true, false) => "C",
        (false, _) => plan.dialect.menu,
    };
    for (line, reason) in guesses(&outline, facts) {
        review.doubt(context.source.line(line), &reason);
    }
    for (remedy, place) in &plan.remedies {
        if let Tolerance::Doubtful(reason) = tolerance(remedy, judge, plan.dialect, &compiler) {
            review.doubt(place.clone(), &reason);
        }
    }
    let warned = diagnostics.iter().find(|one| one.is_about_mains_status());
    let in_c89 = main_without_return(&outline).filter(|_| plan.dialect.year() == 1989);
    let place = warned.and_then(|it| it.place.clone()).or(in_c89.map(|it| context.source.line(it)));
    if let Some(place) = place.filter(|_| !facts.is_win32) {
        review.doubt(place, "main does not return 0, which may give RE");
    }
    let there = if facts.runs_windows { 32 } else { 64 };
    let here = if plan.is_32_bit { 32 } else { compiler.bits_in_long() };
    if let Some(line) = plain_long(&outline).filter(|_| there < here || there > here && is_named) {
        let reason = format!("long has {there} bits there, and {here} here");
        review.doubt(context.source.line(line), &reason);
    }
    Ok(())
}

/// Syntax or a header that the judge refuses and this machine's compiler may take, with its line.
fn certain_refusal(
    outline: &Outline,
    facts: &Facts,
    newest: Dialect,
    is_cpp: bool,
) -> Option<(usize, String)> {
    let tokens = outline.tokens();
    if let Some((line, _)) = find_any(&tokens, OPTIMIZE).filter(|_| facts.bans_optimize) {
        return Some((line, "GCC's optimize pragma and attribute are compile errors there".into()));
    } else if let Some(line) = find(&tokens, "__int128").filter(|_| facts.is_win32) {
        return Some((line, "its compiler, for 32-bit Windows, has no __int128".into()));
    }
    let is_newer = |name: &str| year_of_header(name.trim_matches(['<', '>'])) > Some(newest.year());
    let header = outline.includes().into_iter().find(|(_, name)| is_cpp && is_newer(name));
    let deduction = first_deduction(&tokens).filter(|_| newest.year() == 1998);
    let (line, name) = header.or(deduction.map(|line| (line, "auto")))?;
    Some((line, format!("it has only {newest}, which lacks {name}")))
}

/// Each name could be the program's own, and each fact is only reported, so these are not certain.
fn guesses(outline: &Outline, facts: &Facts) -> Vec<(usize, String)> {
    let tokens = outline.tokens();
    let any = |applies: bool, names| find_any(&tokens, names).filter(|_| applies);
    let is_everything = |(_, name): &(_, &str)| facts.is_win32 && name.contains(EVERYTHING);
    // On another system, this machine's compiler refuses these names itself.
    let has_more_here = cfg!(windows) && !facts.runs_windows;
    let lacking = [
        outline.includes().into_iter().find(is_everything),
        any(facts.is_win32, "__int128_t, __uint128_t"),
        any(facts.runs_windows, "getchar_unlocked, putchar_unlocked"),
        any(has_more_here, "__int64, itoa, strrev, stricmp, strcmpi, getch"),
        any(has_more_here, ONLY_IN_VISUAL),
    ];
    let lacks = |(line, name)| (line, format!("it is reported to lack {name}"));
    let format = outline.windows_format().filter(|_| !facts.runs_windows);
    let format = format.map(|line| (line, "%I64d works only on Windows; write %lld".into()));
    lacking.into_iter().flatten().map(lacks).chain(format).collect()
}

/// The line where `main` starts, if nothing after that gives a status. Clang does not warn of this.
fn main_without_return(outline: &Outline) -> Option<usize> {
    let tokens = outline.tokens();
    let start = (0..tokens.len()).rfind(|&at| reads(&tokens, at, "main ("))?;
    find_any(&tokens[start..], "return, exit").is_none().then_some(tokens[start].line)
}

/// The line of the first `long` that is a type by itself.
fn plain_long(outline: &Outline) -> Option<usize> {
    let tokens = outline.tokens();
    let is_plain = |&at: &usize| {
        let (before, after) = (text_at(&tokens, at.wrapping_sub(1)), text_at(&tokens, at + 1));
        tokens[at].text == "long" && before != "long" && !is_among(after, "long double")
    };
    (0..tokens.len()).find(is_plain).map(|at| tokens[at].line)
}
