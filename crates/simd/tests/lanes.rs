//! Every backend against scalar arithmetic.

use ac_library::{ModInt, ModInt998244353};
use generators::Rng;
use simd::{Backend, Factor, Kernel, MAX_LANES, Montgomery, Vector, Wide, dispatch};

type Lanes = [u32; MAX_LANES];

fn assert_lanes<V: Vector>(name: &str, actual: V, expected: impl Fn(usize) -> u64) {
    let mut lanes = vec![0; V::LANES];
    actual.store(&mut lanes);
    let expected: Vec<_> = (0..V::LANES).map(|i| expected(i) as u32).collect();
    assert_eq!(lanes, expected, "{name} on {:?}", Backend::active());
}

struct Primitives(Lanes, Lanes);

impl Kernel for Primitives {
    type Output = ();

    fn run<V: Vector>(self) {
        let (x, y) = (V::load(&self.0), V::load(&self.1));
        let (a, b) = (self.0.map(u64::from), self.1.map(u64::from));
        let pair = |lanes: [u64; MAX_LANES], i: usize| lanes[i & !1] | lanes[i | 1] << 32;
        assert_lanes("splat", V::splat(self.0[0]), |_| a[0]);
        assert_lanes("add", x.add(y), |i| a[i] + b[i]);
        assert_lanes("sub", x.sub(y), |i| a[i].wrapping_sub(b[i]));
        assert_lanes("min", x.min(y), |i| a[i].min(b[i]));
        assert_lanes("mul_low", x.mul_low(y), |i| a[i] * b[i]);
        assert_lanes("mul_high", x.mul_high(self.1[0]), |i| (a[i] * b[0]) >> 32);
        assert_lanes("mul_even", x.mul_even(y), |i| {
            (a[i & !1] * b[i & !1]) >> (i % 2 * 32)
        });
        assert_lanes("add_pairs", x.add_pairs(y), |i| {
            pair(a, i).wrapping_add(pair(b, i)) >> (i % 2 * 32)
        });
        assert_lanes("odd_lanes", x.odd_lanes(), |i| a[i | 1]);
        assert_lanes("high_halves", x.high_halves(y), |i| [a, b][i % 2][i | 1]);
        for (half, lanes) in x.interleave(y).into_iter().enumerate() {
            assert_lanes("interleave", lanes, |i| {
                [a, b][i % 2][(half * V::LANES + i) / 2]
            });
        }
        for len in 0..=V::LANES {
            assert_lanes("load_padded", V::load_padded(&self.0[..len]), |i| {
                if i < len { a[i] } else { 0 }
            });
            let mut stored = vec![0; len];
            x.store_truncated(&mut stored);
            assert_eq!(stored, self.0[..len]);
        }
    }
}

struct Modular(u32, Lanes, Lanes);

impl Kernel for Modular {
    type Output = ();

    fn run<V: Vector>(self) {
        let Self(modulus, any, other) = self;
        let field = Montgomery::<V>::new(modulus);
        let (reduced, other) = (any.map(|x| x % modulus), other.map(|x| x % modulus));
        let (x, y, m) = (V::load(&reduced), V::load(&other), modulus as u64);
        let (a, b) = (reduced.map(u64::from), other.map(u64::from));
        let r = Factor::new(((1 << 32) % m) as u32, modulus);
        let times = |x, factor| field.mul_factor(x, factor).shrink(field.modulus);
        assert_lanes("add", field.add(x, y), |i| (a[i] + b[i]) % m);
        assert_lanes("sub", field.sub(x, y), |i| (a[i] + m - b[i]) % m);
        assert_lanes(
            "mul_factor",
            times(V::load(&any), Factor::new(other[0], modulus)),
            |i| a[i] * b[0] % m,
        );
        assert_lanes("mul", field.mul(V::load(&any), times(y, r)), |i| {
            a[i] * b[i] % m
        });
        let sum = (0..50).fold(Wide::zero(), |sum, _| sum.mul_add(x, y).shrink(modulus));
        assert_lanes("reduce", times(field.reduce(sum), r), |i| {
            a[i] * b[i] % m * 50 % m
        });
    }
}

fn lanes(rng: &mut Rng, modulus: u32) -> Lanes {
    [(); MAX_LANES].map(|()| match rng.bits() % 6 {
        0 => 0,
        1 => u32::MAX,
        2 => modulus - 1,
        _ => rng.bits() as u32,
    })
}

#[test]
fn every_backend_matches_scalar_arithmetic() {
    let mut rng = Rng::new(1);
    for backend in Backend::available() {
        for modulus in [1, 3, 9, 998_244_353, 1_000_000_007, (1 << 31) - 1] {
            for _ in 0..100 {
                let (a, b) = (lanes(&mut rng, modulus), lanes(&mut rng, modulus));
                backend.force(|| dispatch(Primitives(a, b)));
                backend.force(|| dispatch(Modular(modulus, a, b)));
            }
        }
    }
}

#[test]
fn slices_combine_modulo_anything() {
    let mut rng = Rng::new(2);
    for backend in Backend::available() {
        for (len, modulus) in (0..40).zip([1, 2, 998_244_353, 1 << 31].into_iter().cycle()) {
            let (mut target, source) = (
                rng.array(len, 0..=u32::MAX),
                rng.array(len + 1, 0..=u32::MAX),
            );
            let (keep, add) = (rng.range(0..=u32::MAX), rng.range(0..=u32::MAX));
            let term =
                |i: usize| 3 * (keep as u128 * target[i] as u128 + add as u128 * source[i] as u128);
            let expected: Vec<_> = (0..len)
                .map(|i| (term(i) % modulus as u128) as u32)
                .collect();
            backend.force(|| simd::combine(&mut target, keep, &source, add, modulus));
            backend.force(|| simd::scale(&mut target, 3, modulus));
            assert_eq!(target, expected);
        }
    }
}

#[test]
fn accelerated_code_gives_the_same_results() {
    let mut rng = Rng::new(3);
    for x in (0..64).map(|shift| rng.bits() >> shift).chain([0]) {
        let counts = simd::accelerated(
            #[inline(always)]
            || [x.count_ones(), x.leading_zeros(), x.trailing_zeros()],
        );
        assert_eq!(
            counts,
            [x.count_ones(), x.leading_zeros(), x.trailing_zeros()]
        );
    }
}

#[test]
fn forcing_ends_with_the_closure() {
    assert_eq!(Backend::Portable.force(Backend::active), Backend::Portable);
    assert_eq!(Backend::active(), Backend::available()[0]);
}

#[test]
#[should_panic(expected = "modulus 10 is even")]
fn an_even_modulus_panics() {
    dispatch(Modular(10, [0; MAX_LANES], [0; MAX_LANES]));
}

#[test]
fn views_show_and_change_the_values() {
    let mut residues: Vec<ModInt998244353> = simd::from_words(vec![1, 2]);
    simd::as_words_mut(&mut residues)[1] = 7;
    assert_eq!(residues, [1.into(), 7.into()]);
    assert_eq!(simd::as_words(&[ModInt::new(5)]), [5]);
}
