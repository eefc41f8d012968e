//! The roots of unity of a modulus, found once and kept for the thread.

use simd::Factor;
use std::cell::RefCell;

/// The twiddle factors, in the order of the transform's tree.
///
/// Node `k` of any level is a remainder modulo `x^len - table[k]^2`. Its children `2k` and `2k + 1`
/// are the remainders modulo `x^(len/2) - table[k]` and `x^(len/2) + table[k]`.
pub(super) struct Roots {
    pub modulus: u32,
    /// A root of the largest power-of-two order that divides `modulus - 1`, or 0 if none was found.
    pub generator: u32,
    pub table: Vec<Factor>,
    minus_one: Factor,
}

thread_local! {
    static CACHE: RefCell<Vec<Roots>> = const { RefCell::new(Vec::new()) };
}

impl Roots {
    /// Calls `body` with the roots of the odd `modulus`, enough for a tree with `leaves` leaves.
    pub fn with<R>(modulus: u32, leaves: usize, body: impl FnOnce(&Self) -> R) -> R {
        CACHE.with_borrow_mut(|cache| {
            let known = cache.iter().position(|roots| roots.modulus == modulus);
            if known.is_none() {
                // A program may go through any number of moduli.
                cache.truncate(7);
                cache.insert(0, Self::new(modulus));
            }
            let roots = &mut cache[known.unwrap_or(0)];
            while roots.table.len() * 2 < leaves {
                roots.double();
            }
            body(roots)
        })
    }

    fn new(modulus: u32) -> Self {
        // Every prime below 2^30 has a non-residue below 100. A composite that passes is as good.
        let order = modulus - 1;
        let generator = (2..100)
            .find(|&base| power(base, order / 2, modulus) == order)
            .map_or(0, |base| {
                power(base, order >> order.trailing_zeros(), modulus)
            });
        Self {
            modulus,
            generator,
            table: vec![Factor::new(1, modulus)],
            minus_one: Factor::new(order, modulus),
        }
    }

    fn double(&mut self) {
        let (modulus, len) = (self.modulus, self.table.len());
        let order = 1 << (modulus - 1).trailing_zeros();
        let step = power(self.generator, order / (4 * len as u32), modulus);
        let step = Factor::new(step, modulus);
        self.table.extend_from_within(..);
        for root in &mut self.table[len..] {
            *root = Factor::new(step.times_word(root.value(), modulus), modulus);
        }
    }

    /// `-1 / table[node]`, which the table holds at the mirror image of `node` within its octave.
    #[inline(always)]
    pub fn negated_inverse(&self, node: usize) -> Factor {
        match node.checked_ilog2() {
            Some(octave) => self.table[node ^ ((1 << octave) - 1)],
            None => self.minus_one,
        }
    }
}

fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    let step = |x: u64, bit: u32| {
        x * x % modulus as u64 * base.pow(exponent >> bit & 1) as u64 % modulus as u64
    };
    (0..30).rfold(1, step) as u32
}
