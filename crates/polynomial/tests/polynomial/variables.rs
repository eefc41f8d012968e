use crate::{Fixed, random, resized, starting_with};
use generators::Rng;
use polynomial::*;
use simd::Backend;

for_each_prime!(truncated_products, set_series);

fn naive<M: Residue>(f: &[M], g: &[M], shape: &[usize], cyclic: bool) -> Vec<M> {
    let mut product = vec![M::raw(0); f.len()];
    for (i, &x) in f.iter().enumerate() {
        for (j, &y) in g.iter().enumerate() {
            let place = shape.iter().try_fold((0, 1), |(index, step), &side| {
                let sum = i / step % side + j / step % side;
                (cyclic || sum < side).then_some((index + sum % side * step, step * side))
            });
            if let Some((index, _)) = place {
                product[index] += x * y;
            }
        }
    }
    product
}

fn truncated_products<M: Residue>() {
    let mut rng = Rng::new(1);
    for shape in [
        &[][..],
        &[1],
        &[5],
        &[1, 4],
        &[7, 5],
        &[3, 1, 2, 5],
        &[2, 2, 2, 3],
    ] {
        let [f, g] = [shape.iter().product(); 2].map(|len| random::<M>(&mut rng, len));
        assert_eq!(
            multivariate_convolution(&f, &g, shape),
            naive(&f, &g, shape, false)
        );
        assert_eq!(
            naive(&f, &multivariate_inv(&f, shape), shape, false),
            resized(&[M::new(1)], f.len())
        );
    }
}

#[test]
fn cyclic_products() {
    let mut rng = Rng::new(2);
    for shape in [&[][..], &[1], &[3, 5, 2], &[160, 2]] {
        let [f, g] = [shape.iter().product(); 2].map(|len| random::<Fixed<7681>>(&mut rng, len));
        assert_eq!(
            multivariate_cyclic_convolution(&f, &g, shape),
            naive(&f, &g, shape, true)
        );
    }
}

fn long_set_series<M: Residue>(bits: &[u32]) {
    let mut rng = Rng::new(4);
    for len in bits.iter().map(|bits| 1 << bits) {
        let [f, g] = [len; 2].map(|len| random::<M>(&mut rng, len));
        for backend in Backend::available() {
            let product = backend.force(|| subset_convolution(&f, &g));
            for set in (0..len).rev().step_by(len / 100 + 1) {
                let parts = (0..=set).filter(|part| part & set == *part);
                let sum = parts.fold(M::raw(0), |sum, part| sum + f[part] * g[set ^ part]);
                assert_eq!(product[set], sum, "{set} of {len} on {backend:?}");
            }
            if len <= 1 << 10 {
                let h = [&[M::raw(0)], &f[1..]].concat();
                assert!(
                    backend.force(|| set_log(&set_exp(&h))) == h,
                    "{len} on {backend:?}"
                );
            }
        }
    }
}

#[test]
fn set_series_have_room_for_any_odd_modulus() {
    long_set_series::<ac_library::ModInt998244353>(&[6, 7, 10, 15]);
    long_set_series::<Fixed<2_147_483_647>>(&[8, 10]);
    long_set_series::<Fixed<5>>(&[9]);
    long_set_series::<Fixed<1>>(&[8]);
}

#[test]
#[should_panic(expected = "modulus 1000000 is even")]
fn a_long_set_series_needs_an_odd_modulus() {
    let f = [Fixed::<1_000_000>::new(1); 128];
    subset_convolution(&f, &f);
}

fn set_series<M: Residue>() {
    let mut rng = Rng::new(3);
    for bits in [0, 1, 3, 7] {
        let (len, shape) = (1 << bits, vec![2; bits]);
        let [f, g, weights] = [5, len, len].map(|len| random::<M>(&mut rng, len));
        assert_eq!(
            subset_convolution(&g, &weights),
            naive(&g, &weights, &shape, false)
        );
        let (mut power, mut sum, mut projected) =
            (resized(&[M::new(1)], len), vec![M::raw(0); len], Vec::new());
        for &c in &f {
            sum.iter_mut().zip(&power).for_each(|(x, &y)| *x += c * y);
            projected.push(modint::dot(&power, &weights));
            power = subset_convolution(&power, &g);
        }
        assert_eq!(set_compose(&f, &g), sum);
        assert_eq!(set_power_projection(&g, &weights, 5), projected);
        let h = starting_with::<M>(&mut rng, 0, len);
        assert_eq!(
            set_exp(&h),
            set_compose(&exp(&[M::raw(0), M::new(1)], bits + 1), &h)
        );
        assert_eq!(set_log(&set_exp(&h)), h);
    }
}
