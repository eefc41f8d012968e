use crate::ModIntBase;
use std::hint::select_unpredictable;

/// The smaller square root of `x` modulo a prime, or `None` if it has none.
///
/// Complexity: O(log modulus) expected.
///
/// # Panics
///
/// If the modulus turns out not to be prime. Otherwise a root is right for any modulus, and so is
/// `None`.
///
/// ```
/// use modint::{ModInt998244353 as Mint, sqrt};
///
/// assert_eq!(sqrt(Mint::new(49)), Some(Mint::new(7)));
/// assert_eq!(sqrt(Mint::new(3)), None);
/// ```
#[doc(alias(
    "sqrt mod",
    "modular square root",
    "tonelli shanks",
    "cipolla",
    "quadratic residue"
))]
pub fn sqrt<M: ModIntBase>(x: M) -> Option<M> {
    let p = M::modulus();
    if x.val() < 2 {
        return Some(x);
    }
    let require = |holds: bool| assert!(holds, "the modulus {p} is not prime");
    require(p % 2 == 1);
    let ring = Signed::new(p);
    let decode = |y| M::raw(ring.residue(y));
    let is_square = |half_power| {
        let euler = ring.residue(half_power);
        require(euler < 2 || euler == p - 1);
        euler < 2
    };
    let square = ring.encode(x.val());
    let root = decode(if p % 4 == 3 {
        let [power] = ring.pow([square], p / 4);
        let root = ring.mul(power, square);
        is_square(ring.mul(root, power)).then_some(root)?
    } else {
        // Cipolla's method needs a t for which t² - x is no square. Several are tried in step.
        let mut first = 0;
        let (t, gap) = loop {
            let ts = [1, 2, 3].map(|i| M::new(first + i));
            let [a, b, c] = ts.map(|t| ring.encode((t * t - x).val()));
            let [own, others @ ..] = ring.pow([square, a, b, c], p / 2);
            is_square(own).then_some(())?;
            if let Some(i) = others.iter().position(|&power| !is_square(power)) {
                break (ts[i], [a, b, c][i]);
            }
            first += 3;
            require(first < p);
        };
        ring.cipolla(ring.encode(t.val()), gap)
    });
    require(root * root == x);
    Some(M::raw(root.val().min(p - root.val())))
}

/// Montgomery's arithmetic on numbers between `-p` and `p`, which needs no corrections: the chains
/// of products are all that a root waits for.
#[derive(Clone, Copy)]
struct Signed {
    p: i64,
    /// `1 / p` modulo 2^32.
    inverse: i32,
    one: i64,
}

impl Signed {
    #[inline]
    fn new(p: u32) -> Self {
        Self {
            p: p.into(),
            inverse: simd::wrapping_inverse(p) as i32,
            one: (p.wrapping_neg() % p).into(),
        }
    }

    #[inline]
    fn encode(self, x: u32) -> i64 {
        (((x as u64) << 32) % self.p as u64) as i64
    }

    #[inline]
    fn residue(self, x: i64) -> u32 {
        let x = self.mul(x, 1);
        (x + (x >> 63 & self.p)) as u32
    }

    /// `sum / 2^32`, for a sum of up to two products.
    #[inline]
    fn reduce(self, sum: i64) -> i64 {
        (sum >> 32) - ((i64::from((sum as i32).wrapping_mul(self.inverse)) * self.p) >> 32)
    }

    #[inline]
    fn mul(self, a: i64, b: i64) -> i64 {
        self.reduce(a * b)
    }

    /// `a b + c d`.
    #[inline]
    fn mul_add(self, [a, b, c, d]: [i64; 4]) -> i64 {
        let sum = self.reduce(a * b + c * d);
        // Past 2^30, two products can outgrow the range.
        if self.p >> 30 == 0 { sum } else { sum % self.p }
    }

    fn pow<const N: usize>(self, mut squares: [i64; N], mut exponent: u32) -> [i64; N] {
        let mut powers = [self.one; N];
        while exponent > 0 {
            for (power, square) in powers.iter_mut().zip(&mut squares) {
                *power = self.mul(
                    *power,
                    select_unpredictable(exponent % 2 == 1, *square, self.one),
                );
                *square = self.mul(*square, *square);
            }
            exponent /= 2;
        }
        powers
    }

    /// `(t + s)^((p + 1) / 2)`, where `s² = gap`. It has no `s` in it.
    #[inline]
    fn cipolla(self, t: i64, gap: i64) -> i64 {
        // The square is u + v s, and w is v gap. The power is a + b s.
        let (mut u, mut v, mut w) = (t, self.one, gap);
        let (mut a, mut b, mut exponent) = (self.one, 0, (self.p + 1) / 2);
        while exponent > 0 {
            let [x, y, z] = select_unpredictable(exponent % 2 == 1, [u, v, w], [self.one, 0, 0]);
            (a, b) = (self.mul_add([a, x, b, z]), self.mul_add([a, y, b, x]));
            [u, v, w] = [[u, u, v, w], [u, v, u, v], [u, w, u, w]].map(|terms| self.mul_add(terms));
            exponent /= 2;
        }
        a
    }
}
