//! What stands in for vector.rs on other processors, and in a bundle that is short of bytes.

use crate::input::Token;

/// Bit `i` tells that byte `i` of the 64 is a space or a control byte.
#[inline]
pub fn spaces(bytes: &[u8]) -> u64 {
    (bytes.iter()).rfold(0, |bits, &byte| bits << 1 | u64::from(byte <= b' '))
}

/// Leaves every token to `parse`.
pub fn quick_integer<T>(_: Token, _: bool) -> Option<T> {
    None
}

pub use quick_integer as quick_wide_integer;
