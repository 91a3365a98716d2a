//! `extract`, in all three formats.

mod common;
mod crates;
mod files;
mod requests;
mod small_nom;
mod starters;
mod users_solvers;

#[allow(dead_code, non_snake_case)]
#[path = "../../embedded/nom.rs"]
mod stand_in;
