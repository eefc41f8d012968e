//! Lenstra's elliptic curve method, sized for prime factors of 20 to 32 bits.

use crate::montgomery::Montgomery;
use integers::binary_gcd;
use std::hint::select_unpredictable;

/// Multiplying by the first few of these kills the points whose order has only small factors.
const SMOOTH: [u64; 4] = [
    // The least common multiple of 1..=46.
    32 * 27 * 25 * 7 * 11 * 13 * 17 * 19 * 23 * 29 * 31 * 37 * 41 * 43,
    8 * 3 * 7 * 47 * 53 * 59 * 61 * 67 * 71 * 73 * 79 * 83,
    3 * 5 * 89 * 97 * 101 * 103 * 107 * 109 * 113 * 127 * 11,
    131 * 137 * 139 * 149 * 151 * 157 * 163 * 167,
];

/// A divisor of the odd composite `n` other than 1 and `n`, unless the curves are out of luck.
#[inline]
pub(crate) fn curve_divisor(n: u64) -> Option<u64> {
    let effort = (n.ilog2() as usize / 7).saturating_sub(5).max(1);
    let ring = Montgomery::new(n);
    (6..70).find_map(|sigma: u64| {
        // Suyama's curves have orders divisible by 12. Only ratios matter, so nothing is encoded.
        let (u, v) = (sigma * sigma - 5, 4 * sigma);
        let curve = Curve {
            ring,
            above: (u - v).pow(3) * (3 * u + v) % n,
            below: 16 * u.pow(3) * v % n,
        };
        let mut point = [u.pow(3) % n, v.pow(3) % n];
        for &factor in &SMOOTH[..effort] {
            point = curve.multiple(point, factor);
        }
        let mut divisor = binary_gcd(point[1], n);
        if divisor == 1 {
            divisor = binary_gcd(curve.second_stage(point, 12 * effort), n);
        }
        (1 < divisor && divisor < n).then_some(divisor)
    })
}

/// `[X, Z]` for the abscissa X / Z. A prime divides Z where the point is the identity modulo it.
type CurvePoint = [u64; 2];

/// Montgomery's curve B y² = x³ + A x² + x, where (A + 2) / 4 = −above / below.
struct Curve {
    ring: Montgomery,
    above: u64,
    below: u64,
}

impl Curve {
    #[inline(always)]
    fn double(&self, [x, z]: CurvePoint) -> CurvePoint {
        let ring = self.ring;
        let (plus, minus) = (ring.square(ring.add(x, z)), ring.square(ring.sub(x, z)));
        let (gap, scaled) = (ring.sub(plus, minus), ring.mul(minus, self.below));
        let z = ring.mul(gap, ring.sub(scaled, ring.mul(gap, self.above)));
        [ring.mul(plus, scaled), z]
    }

    /// `p + q`, given `p − q`.
    #[inline(always)]
    fn sum(&self, p: CurvePoint, q: CurvePoint, [x, z]: CurvePoint) -> CurvePoint {
        let ring = self.ring;
        let u = ring.mul(ring.sub(p[0], p[1]), ring.add(q[0], q[1]));
        let v = ring.mul(ring.add(p[0], p[1]), ring.sub(q[0], q[1]));
        [
            ring.mul(z, ring.square(ring.add(u, v))),
            ring.mul(x, ring.square(ring.sub(u, v))),
        ]
    }

    /// Montgomery's ladder, which holds two neighbouring multiples.
    #[inline]
    fn multiple(&self, point: CurvePoint, factor: u64) -> CurvePoint {
        let (mut doubled, mut summed) = (self.double(point), point);
        let changes = factor ^ factor >> 1;
        for bit in (0..factor.ilog2()).rev() {
            let is_change = changes >> bit & 1 == 1;
            let half = [0, 1].map(|i| select_unpredictable(is_change, summed[i], doubled[i]));
            (doubled, summed) = (self.double(half), self.sum(doubled, summed, point));
        }
        if factor % 2 == 1 { summed } else { doubled }
    }

    /// A multiple of the primes modulo which `point` has a prime order below `120 giants`. Such an
    /// order is 120 g ± b, and then the multiples 120 g and b have one abscissa.
    #[inline]
    fn second_stage(&self, point: CurvePoint, giants: usize) -> u64 {
        let ring = self.ring;
        let two = self.double(point);
        let three = self.sum(two, point, point);
        let six = self.double(three);
        let mut multiples = [point; 60];
        multiples[5] = self.sum(three, two, point);
        let mut babies = [[0; 3]; 16];
        let mut count = 0;
        for b in (1..60usize).filter(|b| b % 2 != 0 && b % 3 != 0) {
            if b > 6 {
                multiples[b] = self.sum(multiples[b - 6], six, multiples[b.abs_diff(12)]);
            }
            if b % 5 != 0 {
                let [x, z] = multiples[b];
                babies[count] = [x, z, ring.mul(x, z)];
                count += 1;
            }
        }
        let stride = self.double(self.sum(multiples[31], multiples[29], two));
        let (mut giant, mut next) = (stride, self.double(stride));
        let mut products = [1; 16];
        for _ in 0..giants {
            let ([x, z], both) = (giant, ring.mul(giant[0], giant[1]));
            (giant, next) = (next, self.sum(next, stride, giant));
            for (product, baby) in products.iter_mut().zip(&babies) {
                // The cross product of the two points, by one multiplication.
                let (left, right) = (ring.sub(x, baby[0]), ring.add(z, baby[1]));
                let cross = ring.mul_sub(left, right, ring.sub(both, baby[2]));
                *product = ring.mul(*product, cross);
            }
        }
        products.into_iter().fold(1, |all, x| ring.mul(all, x))
    }
}
