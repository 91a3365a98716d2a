//! Every program here is meant to read one number and print twice that.

mod as_written;
mod c_family;
mod causes;
mod folder;
mod judges;
mod languages;
mod output;
#[cfg(unix)]
mod running;
mod trial;
