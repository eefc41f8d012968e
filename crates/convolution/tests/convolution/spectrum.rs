use crate::{on_every_backend, random};
use ac_library::{ModInt998244353 as Mint, ModInt1000000007};
use convolution::{Residue, Spectrum};
use generators::Rng;

fn sums_of_cyclic_products<M: Residue>() {
    let mut rng = Rng::new(1);
    for len in [16, 32, 64, 128] {
        for terms in [0, 1, len / 4 + 1, len / 2, len, len + 1, 2 * len] {
            let [a, b, c] = [terms, 2 * len, len - 1].map(|terms| random::<M>(&mut rng, terms));
            let mut expected = vec![M::raw(0); len];
            for (i, &x) in a.iter().enumerate().chain(c.iter().enumerate()) {
                for (j, &y) in b.iter().enumerate() {
                    expected[(i + j) % len] += x * y;
                }
            }
            on_every_backend(|_| {
                let [mut shared, mut first, mut second] = [0, 16, len].map(Spectrum::new);
                shared.load(&b, len);
                second.load(&c, len);
                first.copy_from(&shared).multiply(&second);
                let mut actual = vec![M::raw(0); len - 5];
                second
                    .load(&a, len)
                    .multiply(&shared)
                    .add(&first)
                    .unload(3, &mut actual);
                assert_eq!(actual, expected[3..len - 2]);
            });
        }
    }
}

#[test]
fn products_wrap_around_for_any_modulus() {
    sums_of_cyclic_products::<Mint>();
    sums_of_cyclic_products::<ModInt1000000007>();
}

#[test]
#[cfg(not(lean_kernels))]
#[should_panic(expected = "spectra do not fit this step")]
fn a_third_factor_panics() {
    let [mut f, mut g] = [16; 2].map(Spectrum::<Mint>::new);
    f.load(&[], 16).multiply(g.load(&[], 16)).multiply(&g);
}

#[test]
#[should_panic(expected = "no transform of length 24")]
fn a_length_between_powers_panics() {
    Spectrum::<Mint>::new(0).load(&[], 24);
}
