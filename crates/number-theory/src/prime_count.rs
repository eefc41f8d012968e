use crate::divisors::quotient;
use crate::primality::SMALL_PRIMES;

/// The prime-counting function π: how many primes are at most `n`.
///
/// Complexity: O(n^(3/4) / log n).
///
/// # Panics
///
/// If `n` is above 10^15.
///
/// ```
/// assert_eq!(number_theory::prime_count(1_000_000_000), 50_847_534);
/// ```
#[doc(alias(
    "number of primes up to n",
    "prime pi",
    "lucy dp",
    "meissel lehmer",
    "count primes"
))]
#[track_caller]
#[inline]
pub fn prime_count(n: u64) -> u64 {
    assert!(n <= 1_000_000_000_000_000, "{n} is above 10^15");
    if n < 64 {
        return (SMALL_PRIMES << (63 - n)).count_ones().into();
    }
    // Lucy's sieve: S(v) counts the odd numbers of 3..=v that are prime or not yet struck out.
    // `small[half(v)]` is S(v) up to √n, and `large[k]` is S(n / rough[k]), where `rough` lists
    // the odd numbers up to √n that no sieved prime divides.
    let root = n.isqrt() as usize;
    let half = |v: usize| (v - 1) / 2;
    let quotient = |divisor: u64| quotient(n as usize, divisor as usize) as u64;
    let mut small: Vec<u32> = (0..=half(root) as u32).collect();
    let mut rough: Vec<u32> = small.iter().map(|index| 2 * index + 1).collect();
    let mut large: Vec<u64> = (rough.iter().map(|&d| (quotient(d.into()) - 1) / 2)).collect();
    let mut struck = vec![false; small.len()];
    let mut sieved = 0;
    while let Some(prime) = (rough.get(1).map(|&p| p as usize)).filter(|&p| p <= root / p) {
        for flag in struck[half(prime)..].iter_mut().step_by(prime) {
            *flag = true;
        }
        let mut kept = 0;
        for k in 0..rough.len() {
            if struck[half(rough[k] as usize)] {
                continue;
            }
            let divisor = u64::from(rough[k]) * prime as u64;
            let below = if divisor <= root as u64 {
                large[(small[half(divisor as usize)] - sieved) as usize]
            } else {
                small[half(quotient(divisor) as usize)].into()
            };
            large[kept] = large[k] - (below - u64::from(sieved));
            rough[kept] = rough[k];
            kept += 1;
        }
        rough.truncate(kept);
        let mut end = small.len();
        for cofactor in (half(prime)..=half(root / prime)).rev() {
            let (start, lost) = (half((2 * cofactor + 1) * prime), small[cofactor] - sieved);
            for count in &mut small[start..end] {
                *count -= lost;
            }
            end = start;
        }
        sieved += 1;
    }

    // The primes above n^(1/4) are left. A composite has at most three of them, so `small` is final.
    let odd_primes_below = |k: usize| u64::from(sieved) + k as u64 - 1;
    let (mut added, mut removed) = (large[0], 0);
    for k in 1..rough.len() {
        removed += large[k] - odd_primes_below(k);
        let least = u64::from(rough[k]);
        let limit = quotient(least * least);
        for &other in rough[k + 1..].iter().take_while(|&&p| limit >= p.into()) {
            let rest = quotient(least * u64::from(other)) as usize;
            added += u64::from(small[half(rest)]) - odd_primes_below(k);
        }
    }
    added - removed + 1
}
