//! The runner's parts that need no program.

mod comparison;
mod pairing;

use rstest::rstest;
use std::{env, process::Command, thread};

/// It runs itself again, since the hook ends the process.
#[rstest]
fn a_panic_on_any_thread_is_our_fault_and_has_status_2() {
    const INSIDE: &str = "PANICS_ON_PURPOSE";
    if env::var_os(INSIDE).is_some() {
        maze_runner::exit::main(|| Ok(thread::spawn(|| panic!("ouch")).join().is_err()));
        return;
    }
    let mut again = Command::new(env::current_exe().unwrap());
    maze_testing::Reply::of(again.arg("a_panic_on_any_thread").env(INSIDE, "1"))
        .expect(2, &["not in your solution", "ouch"]);
}
