//! Keeps only the code that `main` needs, by asking the compiler.
//!
//! Each round drops what the lints call unused or, when there is none, the libraries' impls for
//! which no code is generated. What then fails to compile goes too, unless the program runs it. In
//! that case, what its errors name is put back.

mod cut;
mod pieces;
mod rustc;

use crate::syntax::{cfg, text::words};
use anyhow::Result;
use pieces::{pieces_of, Piece, PieceKind};
use rustc::{CompileError, Diagnostics, Rustc};
use std::{
    collections::{BTreeSet, HashSet},
    ops::Range,
};

/// Indexes of pieces.
type Ids = BTreeSet<usize>;

struct Pruner<'a> {
    source: &'a str,
    pieces: Vec<Piece>,
    rustc: Rustc,
    dropped: Ids,
    /// The pieces that hold a function that the program can run.
    running: Ids,
    /// The pieces that must stay although they may look unused.
    restored: Ids,
}

/// The two texts as one file, without its unused code. `None` if its `main` does not compile.
pub fn pruned(solution: &str, libraries: &str) -> Result<Option<String>> {
    let solution = &rustc::as_module(solution);
    let source = &format!("{solution}{}", rustc::as_module(libraries));
    let (pieces, rustc) = (pieces_of(source)?, Rustc::new()?);
    let (dropped, running, restored) = Default::default();
    let mut pruner = Pruner { source, pieces, rustc, dropped, running, restored };
    let Some(mut diagnostics) = pruner.drop_what_does_not_compile()? else { return Ok(None) };
    // This compiler does not see the code for other platforms, which the judge's may need.
    let elsewhere = cfg::words_in_conditional_code(solution)?;
    pruner.restored = pruner.select(|it| it.words.iter().any(|word| elsewhere.contains(word)));
    while let Some(batch) = pruner.next_batch(&diagnostics, solution.len()) {
        diagnostics = pruner.drop_if_possible(batch)?;
    }
    Ok(Some(rustc::as_crate(&cut::cut(source, &pruner.pieces, &pruner.kept()))))
}

fn contains(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl Pruner<'_> {
    /// Code that the program never calls may use what a submission lacks.
    fn drop_what_does_not_compile(&mut self) -> Result<Option<Diagnostics>> {
        loop {
            let (diagnostics, lines) = self.rustc.compile(&self.trial())?;
            if diagnostics.errors.is_empty() {
                self.running = self.holding_functions(&lines);
                return Ok(Some(diagnostics));
            }
            let broken = self.holding(&diagnostics.errors);
            // Without a trait's method the program might still compile, and run the default.
            let is_optional = |&id: &usize| {
                let parent = self.pieces[id].parent.map(|parent| &self.pieces[parent].kind);
                parent != Some(&PieceKind::TraitImpl) && self.pieces[id].words != ["main"]
            };
            if broken.is_subset(&self.dropped) || !broken.iter().all(is_optional) {
                return Ok(None);
            }
            self.dropped.extend(broken);
        }
    }

    fn next_batch(&self, diagnostics: &Diagnostics, libraries_start: usize) -> Option<Ids> {
        let unused = self.select(|piece| match &piece.kind {
            PieceKind::Named(name) => diagnostics.unused.iter().any(|it| contains(it, name)),
            _ => false,
        });
        let unchecked = self.select(|piece| {
            use PieceKind::*;
            matches!(piece.kind, TraitImpl | Derive | MacroCall | ExportedMacro)
                && piece.bytes.start >= libraries_start
        });
        let batches = [&unused - &self.restored, &(&unchecked - &self.running) - &self.restored];
        batches.into_iter().find(|batch| !batch.is_empty())
    }

    /// Drops as much of `batch` as the program can spare, and whatever depends on that.
    fn drop_if_possible(&mut self, mut batch: Ids) -> Result<Diagnostics> {
        self.dropped.extend(&batch);
        loop {
            let diagnostics = self.rustc.check(&self.trial())?;
            if diagnostics.errors.is_empty() || batch.is_empty() {
                return Ok(diagnostics);
            }
            let broken = self.holding(&diagnostics.errors);
            let spare = &(&(&broken - &self.running) - &self.restored) - &self.dropped;
            if spare.is_empty() {
                let needed = self.blamed(&batch, &diagnostics.errors);
                (batch, self.dropped) = (&batch - &needed, &self.dropped - &needed);
                self.restored.extend(needed);
            } else {
                self.dropped.extend(&spare);
                batch.extend(spare);
            }
        }
    }

    /// The pieces of `batch` that the errors name, or else half of it.
    fn blamed(&self, batch: &Ids, errors: &[CompileError]) -> Ids {
        let named_in = |text: fn(&CompileError) -> &str| -> Ids {
            let said: Vec<HashSet<_>> = errors.iter().map(|it| words(text(it)).collect()).collect();
            let is_named = |&id: &usize| {
                let names = &self.pieces[id].words;
                !names.is_empty()
                    && said.iter().any(|it| names.iter().all(|name| it.contains(&**name)))
            };
            batch.iter().copied().filter(is_named).collect()
        };
        let guesses = [named_in(|error| &error.headline), named_in(|error| &error.in_full)];
        let half = || batch.iter().copied().skip(batch.len() / 2).collect();
        guesses.into_iter().find(|guess| !guess.is_empty()).unwrap_or_else(half)
    }

    /// A function that a macro makes has a line of that macro, and counts for the calls beside it.
    fn holding_functions(&self, lines: &BTreeSet<usize>) -> Ids {
        let runs = |piece: &Piece| {
            // The derives of a type share a line, so only an error can tell which are needed.
            piece.kind != PieceKind::Derive && lines.range(piece.lines.clone()).next().is_some()
        };
        let is_macro = |piece: &Piece| self.source[piece.bytes.clone()].contains("macro_rules!");
        let macros = self.select(|piece| runs(piece) && is_macro(piece));
        let is_beside_one =
            |call: &Piece| macros.iter().any(|&it| self.pieces[it].parent == call.parent);
        self.select(|piece| {
            runs(piece) || piece.kind == PieceKind::MacroCall && is_beside_one(piece)
        })
    }

    /// The innermost piece round each error.
    fn holding(&self, errors: &[CompileError]) -> Ids {
        let innermost = |error: &CompileError| {
            self.pieces.iter().rposition(|it| contains(&it.bytes, &error.bytes))
        };
        errors.iter().filter_map(innermost).collect()
    }

    /// Of the pieces that are kept, those that pass the test.
    fn select(&self, test: impl Fn(&Piece) -> bool) -> Ids {
        let kept = self.kept();
        (0..self.pieces.len()).filter(|&id| kept[id] && test(&self.pieces[id])).collect()
    }

    /// For each piece, whether it is still in the file.
    fn kept(&self) -> Vec<bool> {
        let (mut kept, mut has_child) = (Vec::new(), vec![false; self.pieces.len()]);
        for (id, piece) in self.pieces.iter().enumerate() {
            kept.push(!self.dropped.contains(&id) && piece.parent.is_none_or(|it| kept[it]));
        }
        for (id, piece) in self.pieces.iter().enumerate().rev() {
            if matches!(piece.kind, PieceKind::Container | PieceKind::List(_)) {
                kept[id] &= has_child[id];
            }
            if let Some(parent) = piece.parent {
                has_child[parent] |= kept[id];
            }
        }
        kept
    }

    fn trial(&self) -> Vec<u8> {
        cut::blanked(self.source, &self.pieces, &self.kept())
    }
}

#[cfg(test)]
mod tests;
