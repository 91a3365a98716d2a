//! What a judge would make of C or C++: first by its outline, and then by compiling it.

use super::{
    compiler::Compiler,
    diagnostic::{errors, is_link_failure, Diagnostic},
    dialect::{candidates, first_deduction, Dialect},
    habits::{is_error_there, tolerance, Tolerance},
    library::{year_of_header, EVERYTHING},
    outline::Outline,
    remedy::{called_for, Remedy},
    search::{search, CompileAttempt, Goal},
};
use crate::{
    program::{context::BuildContext, review::Review},
    source::Remark,
    tokens::{find_any, is_among, text_at},
};
use anyhow::Result;

const OPTIMIZE: [&str; 4] = [
    "pragma GCC optimize",
    "__attribute__ ( ( optimize",
    "__attribute__ ( ( __optimize__",
    "gnu :: optimize",
];
const ONLY_IN_VISUAL: [&str; 6] =
    ["scanf_s", "sscanf_s", "gets_s", "printf_s", "strcpy_s", "freopen_s"];
const ONLY_ON_WINDOWS: [&str; 6] = ["__int64", "itoa", "strrev", "stricmp", "strcmpi", "getch"];
/// Clang's library has them under C++98 too.
const SINCE_2011: [&str; 6] = ["nullptr", "to_string", "stoi", "emplace_back", "iota", "mt19937"];

pub fn review(context: &BuildContext, review: &mut Review) -> Result<()> {
    let (compiler, judge) = (Compiler::as_judge(context), review.judge);
    let (source, facts, dialects) =
        (&context.source, judge.facts(), candidates(&compiler, Some(judge))?);
    let outline = Outline::of(&compiler, dialects[0], facts.is_win32)?;
    let newest = dialects.iter().copied().max_by_key(|it| it.year()).unwrap_or(dialects[0]);
    review_outline(&compiler, &outline, newest, review);
    if !review.refusals.is_empty() {
        return Ok(());
    }

    // Only the linker misses a function of C's, and a named judge's build is there already.
    let is_named = context.judge == Some(judge);
    let goal = if is_named || !compiler.is_cpp { Goal::Link } else { Goal::Check };
    let CompileAttempt { plan, diagnostics, compiled } = search(&compiler, Some(judge), goal)?;
    let refusal = |error: &Diagnostic| {
        let remedies = called_for(std::slice::from_ref(error), &compiler).into_iter();
        let mut all =
            remedies.map(|(remedy, _)| tolerance(&remedy, judge, plan.dialect, &compiler));
        let advice =
            all.find_map(|it| if let Tolerance::Refused(advice) = it { advice } else { None });
        let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
        Remark::new(
            error.place.clone(),
            &format!("as {}: {}{advice}", plan.dialect, error.sentence()),
        )
    };
    if !compiled.is_success {
        let error = errors(&diagnostics).min_by_key(|error| error.place.is_none());
        match error.filter(|error| error.place.is_some() || is_link_failure(&diagnostics)) {
            Some(error) => review.refusals.push(refusal(error)),
            None => {
                let reason = error.map_or(compiled.messages.as_str(), Diagnostic::sentence);
                review
                    .doubts
                    .push(Remark::new(None, &format!("it could not be checked here: {reason}")));
            }
        }
        return Ok(());
    }
    let mut own = diagnostics.iter().filter(|one| one.place.is_some());
    review
        .refusals
        .extend(own.find(|it| is_error_there(it, plan.dialect, compiler.is_cpp)).map(refusal));
    review.unchecked = compiler.gcc.is_none().then(|| "it was checked with Clang, not GCC".into());

    let needs_visual = find_any(&outline.tokens(), &ONLY_IN_VISUAL).is_some()
        || outline.asks_for_stack()
        || plan.remedies.keys().any(Remedy::is_only_in_visual);
    review.menu = match (facts.is_win32 && needs_visual, compiler.is_cpp) {
        (true, true) => "C++",
        (true, false) => "C",
        (false, _) => plan.dialect.menu,
    };
    for (remedy, place) in &plan.remedies {
        if let Tolerance::Doubtful(reason) = tolerance(remedy, judge, plan.dialect, &compiler) {
            review.doubts.push(Remark::new(place.clone(), &reason));
        }
    }
    let no_status = diagnostics.iter().find(|one| one.is_about_mains_status());
    if let Some(warning) = no_status.filter(|_| !facts.is_win32) {
        let reason = "main does not return 0, which may give RE";
        review.doubts.push(Remark::new(warning.place.clone(), reason));
    }
    let there = if facts.runs_windows { 32 } else { 64 };
    let here = if plan.is_32_bit { 32 } else { compiler.bits_in_long() };
    if let Some(line) = plain_long(&outline).filter(|_| there < here || there > here && is_named) {
        let reason = format!("long has {there} bits there, and {here} here");
        review.doubts.push(Remark::new(source.line(line), &reason));
    }
    Ok(())
}

/// The differences between the judge's compiler and this machine's that no option bridges.
/// Syntax and headers are certain. A name could be the program's own, so it is only a doubt.
fn review_outline(compiler: &Compiler, outline: &Outline, newest: Dialect, review: &mut Review) {
    let (facts, tokens) = (review.judge.facts(), outline.tokens());
    let remark = |applies: bool, found: Option<(usize, &str)>, reason: &str| {
        let (line, name) = found.filter(|_| applies)?;
        Some(Remark::new(compiler.context.source.line(line), &reason.replace("{}", name)))
    };
    let header = |is_it: &dyn Fn(&str) -> bool| {
        outline.includes().into_iter().find(|(_, name)| is_it(name.trim_matches(['<', '>'])))
    };
    let any = |phrases: &[&'static str]| find_any(&tokens, phrases);
    let (is_98, lacks) = (newest.year() == 1998, format!("it has only {newest}, which lacks {{}}"));
    let has_old_library = compiler.is_cpp && newest.gcc < 7;
    let refusals = [
        remark(
            facts.bans_optimize,
            any(&OPTIMIZE),
            "GCC's optimize pragma and attribute are compile errors there",
        ),
        remark(facts.is_win32, any(&["__int128"]), "its compiler, for 32-bit Windows, has no {}"),
        remark(is_98, first_deduction(&tokens).map(|line| (line, "auto")), &lacks),
        remark(has_old_library, header(&|name| year_of_header(name) > Some(newest.year())), &lacks),
    ];
    review.refusals.extend(refusals.into_iter().flatten().next());
    let is_on_windows_for_linux = cfg!(windows) && !facts.runs_windows;
    let doubts = [
        remark(facts.is_win32, header(&|name| name == EVERYTHING), "it is reported to lack {}"),
        remark(facts.is_win32, any(&["__int128_t", "__uint128_t"]), "32-bit Windows has no {}"),
        remark(
            facts.runs_windows,
            any(&["getchar_unlocked", "putchar_unlocked"]),
            "Windows has no {}",
        ),
        remark(
            !facts.runs_windows,
            outline.windows_format().map(|line| (line, "%I64d")),
            "{} works only on Windows; write %lld",
        ),
        remark(
            is_on_windows_for_linux,
            any(&ONLY_ON_WINDOWS).or(any(&ONLY_IN_VISUAL)),
            "only Windows has {}",
        ),
        remark(is_98 && compiler.gcc.is_none(), any(&SINCE_2011), &lacks),
    ];
    review.doubts.extend(doubts.into_iter().flatten());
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
