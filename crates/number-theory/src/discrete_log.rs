use crate::modular::{mul_mod, pow_mod};
use integers::binary_gcd;

/// The discrete logarithm: the least `k ≥ 0` with `base^k ≡ target (mod modulus)`.
///
/// Here `0^0 = 1`. The modulus need not be prime or coprime to `base`.
///
/// Complexity: O(√modulus) expected.
///
/// # Panics
///
/// If the modulus is outside `1..=10^14`.
///
/// ```
/// assert_eq!(number_theory::discrete_log(2, 6, 10), Some(4));
/// assert_eq!(number_theory::discrete_log(2, 3, 10), None);
/// ```
#[doc(alias(
    "bsgs",
    "baby-step giant-step",
    "discrete logarithm",
    "mod log",
    "shanks"
))]
#[track_caller]
#[inline]
pub fn discrete_log(base: u64, target: u64, mut modulus: u64) -> Option<u64> {
    assert!(
        (1..=100_000_000_000_000).contains(&modulus),
        "the modulus {modulus} is outside 1..=10^14"
    );
    // Cancel common factors from `scale · base^(k − skipped) ≡ target` until `base` is invertible.
    let (mut scale, mut target, mut skipped) = (1 % modulus, target % modulus, 0);
    while scale != target {
        let common = binary_gcd(base, modulus);
        if common == 1 {
            return Some(skipped + positive_log(scale, base % modulus, target, modulus, modulus)?);
        }
        if !target.is_multiple_of(common) {
            return None;
        }
        modulus /= common;
        target /= common;
        scale = mul_mod(scale, base / common, modulus);
        skipped += 1;
    }
    Some(skipped)
}

/// The least `k ≥ 1` with `scale · base^k ≡ target`, for an invertible `base` of order at most `bound`.
#[inline]
pub(crate) fn positive_log(
    mut scale: u64,
    base: u64,
    mut target: u64,
    modulus: u64,
    bound: u64,
) -> Option<u64> {
    let stride = (bound / 2).isqrt() + 1;
    let mut baby_steps = StepTable::new(stride as usize);
    let baby_step = multiplier(base, modulus);
    for _ in 0..stride {
        baby_steps.record(target);
        target = baby_step(target);
    }
    let giant_step = multiplier(pow_mod(base, stride, modulus), modulus);
    (1..=bound.div_ceil(stride)).find_map(|giants| {
        scale = giant_step(scale);
        Some(giants * stride - baby_steps.last_step(scale)?)
    })
}

/// Shoup's multiplication by a fixed `factor < modulus`, which needs no division.
#[inline]
pub(crate) fn multiplier(factor: u64, modulus: u64) -> impl Fn(u64) -> u64 {
    let ratio = ((u128::from(factor) << 64) / u128::from(modulus)) as u64;
    move |x| {
        let quotient = ((u128::from(x) * u128::from(ratio)) >> 64) as u64;
        let rest = (x.wrapping_mul(factor)).wrapping_sub(quotient.wrapping_mul(modulus));
        rest.min(rest.wrapping_sub(modulus))
    }
}

/// A hash table from a residue to the last step that met it, several times faster than `HashMap`.
pub(crate) struct StepTable {
    residues: Vec<u64>,
    /// An index into `residues` plus one, or 0. Mostly 0, so that a miss is one predictable branch.
    slots: Vec<u32>,
}

impl StepTable {
    #[inline]
    pub(crate) fn new(steps: usize) -> Self {
        let spread = if steps < 1 << 20 { 8 } else { 2 };
        Self {
            residues: Vec::with_capacity(steps),
            slots: vec![0; (steps * spread).next_power_of_two()],
        }
    }

    #[inline]
    fn slot(&self, residue: u64) -> usize {
        let mask = self.slots.len() - 1;
        let hash = residue.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> (mask as u64).leading_zeros()) as usize;
        while self.slots[slot] != 0 && self.residues[self.slots[slot] as usize - 1] != residue {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[inline]
    pub(crate) fn record(&mut self, residue: u64) {
        let slot = self.slot(residue);
        self.residues.push(residue);
        self.slots[slot] = self.residues.len() as u32;
    }

    #[inline]
    pub(crate) fn last_step(&self, residue: u64) -> Option<u64> {
        u64::from(self.slots[self.slot(residue)]).checked_sub(1)
    }
}
