use crate::primality::SMALL_PRIMES;
use crate::wheel::WheelPrimes;
use integers::below_max;
use std::ops::{Range, RangeBounds};

/// The primes of `range` in ascending order, by a segmented sieve of Eratosthenes.
///
/// It takes about one byte for 25 numbers. `nth`, `skip`, `step_by` and `count` pass over primes in bulk.
///
/// Complexity: O((len + √end) log log end).
///
/// # Panics
///
/// If the range goes past 10^15 or is longer than 10^10.
///
/// ```
/// use number_theory::primes;
/// assert!(primes(..=11).eq([2, 3, 5, 7, 11]));
/// assert_eq!(primes(1_000_000_000_000..1_000_000_000_100).next(), Some(1_000_000_000_039));
/// ```
#[doc(alias(
    "sieve of eratosthenes",
    "segmented sieve",
    "list primes",
    "enumerate primes",
    "prime table"
))]
#[track_caller]
pub fn primes(range: impl RangeBounds<u64>) -> impl Iterator<Item = u64> {
    let Range { start, end } = below_max(range);
    assert!(
        end <= 1_000_000_000_000_001 && end - start <= 10_000_000_001,
        "the range {start}..{end} ends above 10^15 or is longer than 10^10"
    );
    let from = |first: u64| SMALL_PRIMES & u64::MAX.unbounded_shl(first.min(64) as u32);
    let mut left = from(start) ^ from(end);
    let small = std::iter::from_fn(move || {
        let prime = left.trailing_zeros().into();
        left &= left.checked_sub(1)?;
        Some(prime)
    });
    small.chain(WheelPrimes::new(start.max(64)..end))
}
