//! What a judge would make of C or C++: first by its outline, and then by compiling it.

use super::{
    compiler::{Compiler, Plan, Product},
    diagnostic::{errors, is_of_linking, Diagnostic},
    dialect::{candidates, Dialect},
    habits::{pardon, Pardon},
    outline::Outline,
    quirks::Reading,
    remedy::{called_for, Remedy},
    search::{Attempt, Search},
};
use crate::{
    judges::Judge,
    program::{
        review::{Objection, Review},
        workshop::Workshop,
    },
};
use anyhow::{Context, Result};

/// The warnings of old C that GCC 14 made errors, in GCC's words and in Clang's.
const OLD_C: [&str; 8] = [
    "[-Wimplicit-function-declaration]",
    "[-Wimplicit-int]",
    "[-Wint-conversion]",
    "[-Wincompatible-pointer-types]",
    "[-Wincompatible-function-pointer-types]",
    "[-Wreturn-mismatch]",
    "'return' with no value",
    "'return' with a value",
];
/// What Clang lets through as C89, and GCC does not.
const NOT_C89: [&str; 2] = ["// comments are not allowed", "in for loop initializers before C99"];
/// What GCC 4.4 took of C++11, with a warning.
const IN_GCC_4: [&str; 5] = ["initializer list", "variadic", "defaulted", "deleted", "scoped enum"];

pub fn review(workshop: &Workshop, judge: Judge, review: &mut Review) -> Result<()> {
    let (compiler, facts) = (Compiler::as_judge(workshop), judge.facts());
    let dialect = *candidates(workshop, Some(judge), compiler.gcc)
        .first()
        .context("the compiler is too old")?;
    let plan = Plan { dialect, remedies: Default::default(), is_32_bit: false };
    let outline = Outline::of(&compiler, &plan, facts.runs_windows)?;
    let reading = Reading::new(&workshop.source, outline.tokens());
    review.refusals.extend(reading.refusals(facts, dialect, compiler.is_cpp));
    review.doubts.extend(reading.doubts(facts));
    if !review.refusals.is_empty() {
        return Ok(());
    }

    // Only the linker misses a function of C's, and a named judge's build is there already.
    let is_named = workshop.judge == Some(judge);
    let product = if is_named || !compiler.is_cpp { Product::Executable } else { Product::Nothing };
    let attempt =
        Search { compiler: &compiler, judge: Some(judge), product, is_for_running: false }.run()?;
    let Attempt { plan, said, reply } = &attempt;
    if !reply.is_success {
        let objection = failure(&compiler, judge, &attempt);
        let is_programs = errors(said).any(|error| error.place.is_some()) || is_of_linking(said);
        if is_programs { &mut review.refusals } else { &mut review.doubts }.push(objection);
        return Ok(());
    }
    let mut let_through = said.iter().filter(|one| one.place.is_some());
    let refused =
        let_through.find(|one| is_error_there(one, facts.gcc, plan.dialect, compiler.is_cpp));
    review.refusals.extend(refused.map(|one| objection(one, plan.dialect, None)));

    let is_visual = reading.needs_visual(compiler.is_cpp)
        || ["max", "min"]
            .iter()
            .any(|name| plan.remedies.contains_key(&Remedy::WindowsPart(name.to_string())));
    review.menu = match (facts.runs_windows && is_visual, compiler.is_cpp) {
        (true, true) => "C++",
        (true, false) => "C",
        (false, _) => plan.dialect.menu,
    };
    for (remedy, place) in &plan.remedies {
        if let Pardon::Doubtful(reason) = pardon(remedy, judge, plan.dialect, &compiler) {
            review.doubts.push(Objection::new(place.clone(), &reason));
        }
    }
    let warned = said.iter().find(|one| one.is_of_mains_status()).and_then(|one| one.place.clone());
    let careless = warned.or(reading.main_without_status().filter(|_| plan.dialect.year() == 1989));
    if let Some(place) = careless.filter(|_| !facts.runs_windows) {
        review.doubts.push(Objection::new(place, "main does not return 0, which may give RE"));
    }

    let there = if facts.runs_windows { 32 } else { 64 };
    let here = if plan.is_32_bit { 32 } else { 8 * compiler.bytes_in_long() };
    if there < here || there > here && is_named {
        review
            .doubts
            .extend(reading.plain_long(&format!("long has {there} bits there, and {here} here")));
    }
    Ok(())
}

fn failure(
    compiler: &Compiler,
    judge: Judge,
    Attempt { plan, said, reply }: &Attempt,
) -> Objection {
    let Some(error) = errors(said).min_by_key(|error| error.place.is_none()) else {
        let reason = reply.said.lines().next().unwrap_or_default();
        return Objection::new(None, &format!("it could not be checked here: {reason}"));
    };
    let remedies =
        called_for(std::slice::from_ref(error), &compiler.workshop.source, compiler.is_cpp);
    let advice = remedies.iter().find_map(|(remedy, _)| {
        match pardon(remedy, judge, plan.dialect, compiler) {
            Pardon::None(advice) => advice,
            _ => None,
        }
    });
    objection(error, plan.dialect, advice)
}

fn objection(error: &Diagnostic, dialect: Dialect, advice: Option<String>) -> Objection {
    let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
    Objection::new(error.place.clone(), &format!("as {dialect}: {}{advice}", error.sentence()))
}

/// Whether what is only a warning here is an error to the judge's version of GCC.
fn is_error_there(warning: &Diagnostic, gcc: u32, dialect: Dialect, is_cpp: bool) -> bool {
    if !is_cpp {
        return gcc >= 14 && warning.says(&OLD_C)
            || dialect.year() == 1989 && warning.says(&NOT_C89);
    }
    // A compiler takes the features that it has under any standard.
    let unknown: &[&str] = match gcc {
        ..5 => &["c++98", "c++11", "c++14", "c++17", "c++1z", "c++20", "c++2a", "c++23", "c++2b"],
        5..7 => &["c++17", "c++1z", "c++20", "c++2a", "c++23", "c++2b"],
        _ => &[],
    };
    let sentence = warning.sentence().to_ascii_lowercase();
    let signs = ["only available with", "extension", "incompatible with c++98"];
    signs.iter().any(|sign| sentence.contains(sign))
        && unknown.iter().any(|standard| sentence.contains(standard))
        && !IN_GCC_4.iter().any(|feature| sentence.contains(feature))
}
