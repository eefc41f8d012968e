use std::iter::successors;
use std::sync::LazyLock;

/// The nim product, with which XOR makes the 64-bit numbers a field.
///
/// It is the Grundy number of a coin-turning game in two dimensions, given those of its two axes.
///
/// Complexity: O(1), after a millisecond for tables in the first call.
///
/// ```
/// assert_eq!((game::nim_product(2, 2), game::nim_product(8, 8)), (3, 13));
/// ```
#[doc(alias("nimber multiplication", "nim multiplication", "tartan theorem"))]
#[inline]
pub fn nim_product(a: u64, b: u64) -> u64 {
    static BASIS: LazyLock<Basis> = LazyLock::new(Basis::new);
    let basis = &*BASIS;
    let polynomial = |x: u64| map(&basis.to_polynomial, x.to_le_bytes());
    map(
        &basis.to_nimber,
        carryless(polynomial(a), polynomial(b)).to_le_bytes(),
    )
}

/// Every nimber is a polynomial in 2^32 with coefficients mod 2, as no smaller field holds that.
/// These are the linear maps each way, a byte at a time.
struct Basis {
    to_polynomial: Vec<[u64; 256]>,
    to_nimber: Vec<[u64; 256]>,
}

impl Basis {
    fn new() -> Self {
        let powers = successors(Some(1), |&power| Some(by_halves(power, 1 << 32, 32)));
        let powers = Vec::from_iter(powers.take(128));
        // Elimination on nimbers beside their polynomials, until each nimber is a single bit.
        let mut rows = Vec::from_iter((0..64).map(|i| (powers[i], 1_u64 << i)));
        for bit in 0..64 {
            let at = (bit..64).find(|&i| rows[i].0 >> bit & 1 == 1);
            rows.swap(bit, at.expect("the powers are a basis"));
            let pivot = rows[bit];
            for row in rows.iter_mut().filter(|row| row.0 >> bit & 1 == 1) {
                *row = (row.0 ^ pivot.0, row.1 ^ pivot.1);
            }
            rows[bit] = pivot;
        }
        Self {
            to_polynomial: tables(&Vec::from_iter(rows.iter().map(|row| row.1))),
            to_nimber: tables(&powers),
        }
    }
}

/// Karatsuba's product in `x = 2^half`, whose square is `x + x / 2`.
fn by_halves(a: u64, b: u64, half: u32) -> u64 {
    if a.min(b) < 2 {
        return a * b;
    }
    let product = |a, b| by_halves(a, b, half / 2);
    let (a_high, b_high, mask) = (a >> half, b >> half, (1 << half) - 1);
    let low = product(a & mask, b & mask);
    let high = product(a & mask ^ a_high, b & mask ^ b_high) ^ low;
    high << half | (low ^ product(product(a_high, b_high), 1 << (half - 1)))
}

/// The image of each value of each byte, from those of single bits.
fn tables(images: &[u64]) -> Vec<[u64; 256]> {
    let table = |images: &[u64]| {
        let mut table = [0; 256];
        for byte in 1..256_usize {
            table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
        }
        table
    };
    images.chunks(8).map(table).collect()
}

#[inline(always)]
fn map<const N: usize>(tables: &[[u64; 256]], bytes: [u8; N]) -> u64 {
    (tables[..N].iter().zip(bytes)).fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
}

/// The product of two polynomials mod 2.
#[inline]
fn carryless(a: u64, b: u64) -> u128 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("pclmulqdq") {
        #[target_feature(enable = "pclmulqdq")]
        fn in_hardware(a: i64, b: i64) -> u128 {
            use std::arch::x86_64::*;
            let product = _mm_clmulepi64_si128(_mm_cvtsi64_si128(a), _mm_cvtsi64_si128(b), 0);
            // SAFETY: any bits make a `u128`.
            unsafe { std::mem::transmute::<__m128i, u128>(product) }
        }
        // SAFETY: the processor has the feature.
        return unsafe { in_hardware(a as i64, b as i64) };
    }
    by_shifts(a, b)
}

fn by_shifts(a: u64, b: u64) -> u128 {
    (0..64).fold(0, |sum, bit| sum ^ u128::from(a * (b >> bit & 1)) << bit)
}

#[cfg(test)]
mod tests {
    use super::{by_halves, by_shifts, carryless, nim_product};

    #[test]
    fn the_fast_ways_match_the_plain_ones() {
        let mut rng = generators::Rng::new(1);
        for _ in 0..100 {
            let (a, b) = (rng.bits(), rng.bits() >> rng.index(64));
            assert_eq!(carryless(a, b), by_shifts(a, b));
            assert_eq!(nim_product(a, b), by_halves(a, b, 32));
        }
    }
}
