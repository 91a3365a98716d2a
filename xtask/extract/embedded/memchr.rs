//! Stands in for the one function of memchr that nom uses, in a one-file submission.

pub fn memchr(needle: u8, haystack: &[u8]) -> Option<usize> {
    haystack.iter().position(|&byte| byte == needle)
}
