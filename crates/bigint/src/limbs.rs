//! Sums and products of magnitudes: limbs from the lowest, with no zero at the top.

use std::cmp::Ordering;

/// The arithmetic of limbs that hold digits of `RADIX`.
pub(crate) struct Limbs<const RADIX: u64>;

/// Up to this many limbs in a factor, the schoolbook's column sums fit `u128`, and it is faster.
const SCHOOLBOOK: usize = 160;

pub(crate) fn trim(limbs: &mut Vec<u64>) {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
}

pub(crate) fn compare(a: &[u64], b: &[u64]) -> Ordering {
    a.len()
        .cmp(&b.len())
        .then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

impl<const RADIX: u64> Limbs<RADIX> {
    /// The digits in a limb. A transform takes half of them at a time.
    pub const DIGITS: usize = {
        assert!(2 <= RADIX && RADIX <= 36, "the radix is outside 2..=36");
        2 * (1_u64 << 30).ilog(RADIX) as usize
    };
    pub const BASE: u64 = RADIX.pow(Self::DIGITS as u32);

    /// The carry and the limb of a sum below `2^63 BASE`, by Barrett's method.
    #[inline]
    pub fn split(sum: u128) -> (u64, u64) {
        let shift = Self::BASE.ilog2();
        if Self::BASE.is_power_of_two() {
            return ((sum >> shift) as u64, sum as u64 % Self::BASE);
        }
        let reciprocal = ((1 << (64 + shift)) / u128::from(Self::BASE)) as u64;
        let carry = ((u128::from((sum >> shift) as u64) * u128::from(reciprocal)) >> 64) as u64;
        let rest = (sum as u64).wrapping_sub(carry.wrapping_mul(Self::BASE));
        (carry + rest / Self::BASE, rest % Self::BASE)
    }

    pub fn append(limbs: &mut Vec<u64>, mut value: u128) {
        while value >= Self::BASE.into() {
            limbs.push((value % u128::from(Self::BASE)) as u64);
            value /= u128::from(Self::BASE);
        }
        if value > 0 {
            limbs.push(value as u64);
        }
    }

    pub fn add(a: &mut Vec<u64>, b: &[u64]) {
        a.resize(a.len().max(b.len()), 0);
        let mut carry = 0;
        for (i, x) in a.iter_mut().enumerate() {
            if i >= b.len() && carry == 0 {
                return;
            }
            let sum = *x + b.get(i).unwrap_or(&0) + carry;
            (*x, carry) = (
                sum.min(sum.wrapping_sub(Self::BASE)),
                u64::from(sum >= Self::BASE),
            );
        }
        Self::append(a, carry.into());
    }

    /// `b` must be at most `a`.
    pub fn subtract(a: &mut Vec<u64>, b: &[u64]) {
        let mut borrow = false;
        for (i, x) in a.iter_mut().enumerate() {
            if i >= b.len() && !borrow {
                break;
            }
            (*x, borrow) = x.overflowing_sub(b.get(i).unwrap_or(&0) + u64::from(borrow));
            *x = x.wrapping_add(Self::BASE).min(*x);
        }
        trim(a);
    }

    /// `a b`, in the memory of `a` if `b` is one limb.
    #[cfg_attr(lean_kernels, allow(unused_mut))]
    pub fn times(mut a: Vec<u64>, b: &[u64]) -> Vec<u64> {
        #[cfg(not(lean_kernels))]
        if let [y] = *b {
            let mut carry = 0;
            for x in &mut a {
                (carry, *x) = Self::split(u128::from(*x) * u128::from(y) + u128::from(carry));
            }
            a.push(carry);
            a.truncate(a.len() - usize::from(carry == 0));
            return a;
        }
        Self::multiply(&a, b)
    }

    pub fn multiply(a: &[u64], b: &[u64]) -> Vec<u64> {
        let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
        let mut product = if short.len() > SCHOOLBOOK {
            Self::long_product(long, short)
        } else {
            Self::schoolbook(long, short)
        };
        trim(&mut product);
        product
    }

    fn schoolbook(long: &[u64], short: &[u64]) -> Vec<u64> {
        let mut carry = 0;
        let limb = |k: usize| {
            let end = long.len().min(k);
            let pairs = long[..end].iter().rev().zip(&short[k - end..]);
            let column: u128 = pairs.map(|(&x, &y)| u128::from(x) * u128::from(y)).sum();
            // The bulk of a column is split ahead, which also keeps the chain of carries short.
            let (bulk, rest) = Self::split(column >> 32);
            let (more, limb) =
                Self::split((u128::from(rest) << 32 | column as u32 as u128) + carry);
            carry = (u128::from(bulk) << 32) + u128::from(more);
            limb
        };
        (1..long.len() + short.len() + 1).map(limb).collect()
    }

    /// By an exact convolution of half limbs.
    #[cfg(not(lean_kernels))]
    fn long_product(long: &[u64], short: &[u64]) -> Vec<u64> {
        let half = const { Self::BASE.isqrt() };
        let halves = |&x: &u64| [(x % half) as u32, (x / half) as u32];
        let [a, b] = [long, short].map(|limbs| Vec::from_iter(limbs.iter().map(halves)));
        let mut terms = convolution::convolution_u32(a.as_flattened(), b.as_flattened());
        let (mut next, mut carry) = (|| terms.next().unwrap_or(0), 0);
        let limb = |_| {
            let limb;
            (carry, limb) = Self::split(next() + next() * u128::from(half) + u128::from(carry));
            limb
        };
        (0..a.len() + b.len()).map(limb).collect()
    }

    /// By Karatsuba's method, which is a tenth of the convolution's code.
    #[cfg(lean_kernels)]
    fn long_product(long: &[u64], short: &[u64]) -> Vec<u64> {
        let half = long.len() / 2;
        let [a, b] = [long, short].map(|limbs| {
            let (low, high) = limbs.split_at(half.min(limbs.len()));
            let mut sum = low.to_vec();
            Self::add(&mut sum, high);
            [low.to_vec(), sum, high.to_vec()]
        });
        let [mut product, mut middle, high] = [0, 1, 2].map(|i| Self::multiply(&a[i], &b[i]));
        Self::subtract(&mut middle, &product);
        Self::subtract(&mut middle, &high);
        product.resize(2 * half, 0);
        product.extend(high);
        Self::add(&mut product, &[vec![0; half], middle].concat());
        product
    }
}
