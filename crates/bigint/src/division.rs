//! Quotients of magnitudes.

use crate::limbs::{Limbs, compare, trim};

/// Up to this many limbs in the divisor or the quotient, long division is faster than Newton's.
const LONG_DIVISION: usize = 48;

fn without_lowest(limbs: &[u64], count: usize) -> &[u64] {
    limbs.get(count..).unwrap_or_default()
}

impl<const RADIX: u64> Limbs<RADIX> {
    /// Returns the quotient by `b`, which is not zero, and leaves the remainder in `a`.
    pub fn divide(a: &mut Vec<u64>, b: &[u64]) -> Vec<u64> {
        let len = (a.len() + 1).saturating_sub(b.len());
        if len.min(b.len()) <= LONG_DIVISION {
            return Self::long_division(a, b);
        }
        // The quotient is found in at least two blocks, none longer than the divisor.
        let precision = len.div_ceil(len.div_ceil(b.len()).max(2));
        let (reciprocal, mut quotient) = (Self::reciprocal(b, precision), vec![0; len]);
        for (index, limbs) in quotient.chunks_mut(precision).enumerate().rev() {
            let mut high = a.split_off(index * precision);
            trim(&mut high);
            let scaled = Self::multiply(without_lowest(&high, b.len() - 2), &reciprocal);
            let mut block = without_lowest(&scaled, precision + 2).to_vec();
            let mut product = Self::multiply(&block, b);
            while compare(&product, &high).is_gt() {
                Self::subtract(&mut product, b);
                Self::subtract(&mut block, &[1]);
            }
            Self::subtract(&mut high, &product);
            Self::add(&mut block, &Self::long_division(&mut high, b));
            limbs[..block.len()].copy_from_slice(&block);
            a.extend(high);
        }
        trim(&mut quotient);
        quotient
    }

    /// BASE^(len b + precision) / b, within a few units.
    fn reciprocal(b: &[u64], precision: usize) -> Vec<u64> {
        let top = &b[b.len().saturating_sub(precision + 3)..];
        if precision <= LONG_DIVISION {
            let mut power = vec![0; top.len() + precision];
            power.push(1);
            return Self::long_division(&mut power, top);
        }
        // One Newton step, x (2 − b x), doubles the limbs that are right.
        let half = precision / 2 + 2;
        let rough = Self::reciprocal(top, half);
        let excess = Self::multiply(top, &Self::multiply(&rough, &rough));
        let mut result = vec![0; precision - half];
        result.extend(Self::multiply(&rough, &[2]));
        Self::subtract(
            &mut result,
            without_lowest(&excess, top.len() + 2 * half - precision),
        );
        result
    }

    fn long_division(a: &mut Vec<u64>, b: &[u64]) -> Vec<u64> {
        let (base, len) = (u128::from(Self::BASE), b.len());
        let mut quotient = vec![0; (a.len() + 1).saturating_sub(len)];
        let pair = |high: u64, low: u64| u128::from(high) * base + u128::from(low);
        a.push(0);
        for (i, digit) in quotient.iter_mut().enumerate().rev() {
            let window = &mut a[i..=i + len];
            let head = pair(window[len], window[len - 1]);
            if let [divisor] = *b {
                *digit = (head / u128::from(divisor)) as u64;
                (window[0], window[1]) = ((head % u128::from(divisor)) as u64, 0);
                continue;
            }
            // Three limbs by two, both cut to fit, give a digit that is at most a little too large.
            let (divisor, next) = (pair(b[len - 1], b[len - 2]), u128::from(window[len - 2]));
            let cut = 64_u32.saturating_sub(divisor.leading_zeros());
            let low = ((head & ((1 << cut) - 1)) * base + next) >> cut;
            *digit = (((head >> cut) * base + low) / (divisor >> cut)) as u64;
            let mut owed = 0;
            for (x, &y) in window.iter_mut().zip(b) {
                // Only a small borrow waits for the limb before.
                let (carry, limb) = Self::split(u128::from(*digit) * u128::from(y));
                let rest = *x + 3 * Self::BASE - limb - owed;
                let kept: u64 = (1..4).map(|i| u64::from(rest >= i * Self::BASE)).sum();
                (*x, owed) = (rest - kept * Self::BASE, carry + 3 - kept);
            }
            while owed > window[len] {
                *digit -= 1;
                let mut carry = 0;
                for (x, &y) in window.iter_mut().zip(b) {
                    (*x, carry) = ((*x + y + carry) % Self::BASE, (*x + y + carry) / Self::BASE);
                }
                window[len] += carry;
            }
            window[len] = 0;
        }
        trim(a);
        trim(&mut quotient);
        quotient
    }
}
