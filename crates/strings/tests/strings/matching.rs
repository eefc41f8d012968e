use crate::{naive_find_all, ranges, words};
use std::cmp::Reverse;
use std::collections::HashSet;
use strings::{Palindromes, count_distinct_substrings, find_all, min_period, prefix_function};

#[test]
fn borders_and_periods() {
    for s in words() {
        let border = |len| (0..len).rfind(|&k| s[..len].ends_with(&s[..k])).unwrap();
        assert_eq!(
            prefix_function(&s),
            Vec::from_iter((1..=s.len()).map(border))
        );
        let period = (1..=s.len()).find(|&p| s.starts_with(&s[p..]));
        assert_eq!(min_period(&s), period.unwrap_or(0));
    }
}

#[test]
fn every_occurrence_is_found() {
    let words = words();
    for text in &words {
        for pattern in &words[..40] {
            assert_eq!(find_all(text, pattern), naive_find_all(text, pattern));
        }
    }
}

#[test]
fn palindromes() {
    for s in words() {
        let palindromes = Palindromes::new(&s);
        let mut found = Vec::new();
        for range in ranges(s.len()) {
            let part = &s[range.clone()];
            let expected = part.iter().eq(part.iter().rev());
            assert_eq!(palindromes.is_palindrome(range.clone()), expected);
            found.extend((expected && !part.is_empty()).then_some(range));
        }
        assert_eq!(palindromes.count(), found.len() as u64);
        let longest = found.into_iter().min_by_key(|range| Reverse(range.len()));
        assert_eq!(palindromes.longest(), longest.unwrap_or(0..0));
    }
}

#[test]
#[should_panic(expected = "the range 2..4 is not within 0..3")]
fn a_palindrome_past_the_end_panics() {
    Palindromes::new(b"aba").is_palindrome(2..4);
}

#[test]
fn distinct_substrings() {
    for s in words().into_iter().chain([vec![0, 255, 0, 255, 255]]) {
        let distinct: HashSet<_> = ranges(s.len()).map(|range| &s[range]).collect();
        assert_eq!(count_distinct_substrings(&s), distinct.len() as u64 - 1);
    }
}

#[test]
fn the_z_function_matches_each_suffix_with_the_whole() {
    for word in words().into_iter().chain([Vec::new()]) {
        let shared = |i: usize| {
            word.iter()
                .zip(&word[i..])
                .take_while(|(a, b)| a == b)
                .count()
        };
        let expected = Vec::from_iter((0..word.len()).map(shared));
        assert_eq!(strings::z_algorithm(&word), expected);
    }
}
