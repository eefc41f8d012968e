//! Big integers against `i128`, and against the schoolbook on single digits.

use bigint::{Big, BigInt, HexInt};
use generators::Rng;

#[test]
fn small_values_match_i128() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let [a, b] = [(); 2].map(|()| rng.range::<i128>(..) >> rng.range(1..128));
        let (x, y) = (BigInt::from(a), BigInt::from(b));
        assert_eq!(
            (x.to_string(), a.to_string().parse()),
            (a.to_string(), Ok(x.clone()))
        );
        assert_eq!(
            (&x + &y, &x - b, x.cmp(&y)),
            ((a + b).into(), (a - b).into(), a.cmp(&b))
        );
        assert_eq!(
            ((&x * &y).to_i128(), x.pow(3).to_i128()),
            (a.checked_mul(b), a.checked_pow(3))
        );
        assert_eq!(HexInt::from(a).abs().to_string(), format!("{:X}", a.abs()));
        if b != 0 {
            assert_eq!((&x / &y, x % y), ((a / b).into(), (a % b).into()));
        }
    }
}

/// Runs of the least and the greatest digit make carries go far, and estimates go wrong.
fn digits(rng: &mut Rng, radix: u32, len: usize) -> Vec<u32> {
    let mut digits = vec![rng.range(1..radix)];
    while digits.len() < len {
        let kind = rng.range(0..3);
        for _ in 0..rng.range(1..=len) {
            digits.push([0, radix - 1, rng.range(0..radix)][kind]);
        }
    }
    digits.truncate(len);
    digits
}

fn number<const RADIX: u64>(digits: &[u32]) -> Big<RADIX> {
    let text = digits
        .iter()
        .map(|&digit| char::from_digit(digit, RADIX as u32).unwrap());
    String::from_iter(text).parse().unwrap()
}

fn check_product<const RADIX: u64>(rng: &mut Rng, lens: [usize; 2]) {
    let radix = RADIX as u32;
    let [a, b] = lens.map(|len| digits(rng, radix, len));
    let mut product = vec![0; a.len() + b.len()];
    for (i, x) in a.iter().enumerate() {
        product[i + 1..]
            .iter_mut()
            .zip(&b)
            .for_each(|(sum, y)| *sum += x * y);
    }
    for i in (1..product.len()).rev() {
        product[i - 1] += product[i] / radix;
        product[i] %= radix;
    }
    assert_eq!(number::<RADIX>(&a) * number::<RADIX>(&b), number(&product));
}

#[test]
fn products_match_the_schoolbook() {
    let mut rng = Rng::new(2);
    for lens in [
        [1, 500],
        [90, 100],
        [2240, 2240],
        [2880, 2880],
        [2881, 3700],
    ] {
        check_product::<10>(&mut rng, lens);
        check_product::<16>(&mut rng, lens);
    }
}

fn check_division<const RADIX: u64>(rng: &mut Rng, most: usize) {
    let [quotient, divisor] = [(); 2].map(|()| {
        let len = rng.range(1..most);
        number::<RADIX>(&digits(rng, RADIX as u32, len))
    });
    for rest in [Big::default(), &divisor / 3, &divisor - 1] {
        let dividend = &quotient * &divisor + &rest;
        assert_eq!(dividend.div_rem(&divisor), (quotient.clone(), rest));
    }
}

#[test]
fn division_undoes_a_product() {
    let mut rng = Rng::new(3);
    for (rounds, most) in [(1000, 120), (25, 3000), (3, 12_000)] {
        for _ in 0..rounds {
            check_division::<10>(&mut rng, most);
            check_division::<16>(&mut rng, most);
            check_division::<3>(&mut rng, most);
            check_division::<33>(&mut rng, most);
        }
    }
}

#[test]
fn text_is_a_sign_and_digits() {
    for text in ["", "-", "+-1", "1 2", "1a", "١"] {
        assert!(text.parse::<BigInt>().is_err(), "{text}");
    }
    assert_eq!("-0000000000000000000000".parse(), Ok(BigInt::default()));
    assert_eq!(format!("{:05}", "-012".parse::<BigInt>().unwrap()), "-0012");
}

#[test]
#[should_panic(expected = "by 0")]
fn division_by_zero_panics() {
    let _ = BigInt::from(1) / 0;
}
