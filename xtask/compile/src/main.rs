//! A supervisor and nothing else, for `process::supervise_with`.

fn main() {
    maze_runner::process::supervise_if_asked();
}
