use sequences::{first_true, first_true_real, last_true, minimize, minimize_real};

#[test]
fn integer_searches_agree_with_scans() {
    for (start, end) in (-6..6).flat_map(|start| (-6..6).map(move |end| (start, end))) {
        for edge in -8..8_i32 {
            let inside = |x| {
                assert!((start..end).contains(&x));
                x
            };
            let first = first_true(start..end, |x| inside(x) >= edge);
            assert_eq!(first, (start..end).find(|&x| x >= edge));
            let last = last_true(start..end, |x| inside(x) <= edge);
            assert_eq!(last, (start..end).rfind(|&x| x <= edge));
            let cost = |x| (inside(x) - edge).abs().max(2);
            let least = (start..end).min_by_key(|&x| cost(x));
            assert_eq!(minimize(start..end, cost), least);
        }
    }
}

#[test]
fn the_widest_ranges_do_not_overflow() {
    for edge in [i128::MIN, -1, 0, i128::MAX] {
        assert_eq!(first_true(i128::MIN..=i128::MAX, |x| x >= edge), Some(edge));
        assert_eq!(last_true(i128::MIN..=i128::MAX, |x| x <= edge), Some(edge));
    }
    assert_eq!(last_true(0..=u64::MAX, |_| true), Some(u64::MAX));
    assert_eq!(first_true(0..0_usize, |_| true), None);
}

#[test]
fn real_search_is_exact() {
    for edge in [-1e18, -0.3, 0.0, 1e-300, 7.25, 1e18] {
        assert_eq!(first_true_real(-1e18..=1e18, |x| x >= edge), Some(edge));
    }
    assert_eq!(first_true_real(0.0..=1.0, |x| x > 1.0), None);
}

#[test]
fn golden_section_finds_the_minimum_from_far_away() {
    for best in [-1e9, -3.7, 0.0, 1e-3, 12345.678, 1e9] {
        let found = minimize_real(-1e9..=1e9, |x| (x - best).abs());
        assert!(
            (found - best).abs() <= 1e-12 * best.abs().max(1.0),
            "{found}"
        );
    }
    let found = minimize_real(0.0..=1e18, |x| x + 4.0 / x);
    assert!((found - 2.0).abs() < 1e-6, "{found}");
    assert_eq!(minimize_real(2.0..=2.0, |x| x), 2.0);
}

#[test]
#[should_panic(expected = "a search needs both ends")]
fn an_open_range_panics() {
    first_true(0.., |x: i32| x > 3);
}

#[test]
#[should_panic(expected = "2..=1 is not a finite range")]
fn a_reversed_real_range_panics() {
    minimize_real(2.0..=1.0, |x| x);
}
