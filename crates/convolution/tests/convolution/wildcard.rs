use convolution::wildcard_matches;
use generators::Rng;

fn check(text: &[u8], pattern: &[u8]) {
    let fits = |(&a, &b): (&u8, &u8)| a == b || a == b'*' || b == b'*';
    let starts = 0..(text.len() + 1).saturating_sub(pattern.len());
    let expected = starts.map(|start| text[start..].iter().zip(pattern).all(fits));
    assert_eq!(
        wildcard_matches(text, pattern, b'*'),
        Vec::from_iter(expected)
    );
}

#[test]
fn wildcards_match_any_byte() {
    let mut rng = Rng::new(1);
    for round in 0..200 {
        let letters = [b'*', 0, 255, b'*'];
        let mut word = |len| Vec::from_iter((0..len).map(|_| letters[rng.index(1 + round % 4)]));
        check(&word(round / 2), &word(round % 7 + round / 180 * 40));
    }
}

#[test]
fn rare_mismatches_are_found_in_every_block() {
    let mut rng = Rng::new(2);
    for (n, m) in [
        (33, 17),
        (64, 30),
        (1024, 17),
        (1025, 17),
        (5000, 40),
        (3000, 300),
    ] {
        let mut word = |len| {
            let letter = |_| [b'a', b'*', b'b'][rng.index(2) + usize::from(rng.index(m) == 0)];
            Vec::from_iter((0..len).map(letter))
        };
        check(&word(n), &word(m));
    }
}

#[test]
fn long_patterns_that_match_nearly_everywhere() {
    let mut rng = Rng::new(3);
    for (n, m, rare) in [
        (2500, 2000, b'b'),
        (2500, 2000, b'z'),
        (9000, 1500, b'b'),
        (9000, 1500, 0),
    ] {
        let mut word = |len| {
            let letter = |_| if rng.index(8) == 0 { b'*' } else { b'a' };
            Vec::from_iter((0..len).map(letter))
        };
        let (mut text, mut pattern) = (word(n), word(m));
        check(&text, &pattern);
        pattern[m - 50] = rare;
        check(&text, &pattern);
        (text[n - 100], pattern[m - 50]) = (rare, b'a');
        check(&text, &pattern);
        pattern[m - 1] = rare;
        check(&text, &pattern);
    }
}

#[test]
fn a_distance_of_the_first_prime_is_no_match() {
    let (mut rest, mut pattern) = (998_244_353_u32, Vec::new());
    while rest > 0 {
        let letter = rest.isqrt().min(255);
        pattern.push(letter as u8);
        rest -= letter * letter;
    }
    assert!(!pattern.contains(&b'*'));
    check(&vec![0; pattern.len() + 20], &pattern);
}
