//! Arithmetic on single words.

pub(crate) fn mul_mod(a: u32, b: u32, modulus: u32) -> u32 {
    (a as u64 * b as u64 % modulus as u64) as u32
}

pub(crate) const fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    if exponent == 0 {
        return 1;
    }
    let (half, m) = (power(base, exponent / 2, modulus) as u64, modulus as u64);
    (half * half % m * if exponent % 2 == 1 { base as u64 } else { 1 } % m) as u32
}
