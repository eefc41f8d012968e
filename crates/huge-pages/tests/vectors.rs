//! The vectors behave as plain ones on both sides of a page's size.

use huge_pages::{HUGE_PAGE, advise_huge_pages, with_huge_capacity, zeroed_words};

#[test]
fn vectors_have_their_room_and_keep_their_contents() {
    for len in [
        0,
        1,
        200_000,
        500_000,
        HUGE_PAGE / 4,
        HUGE_PAGE / 4 + 1,
        HUGE_PAGE,
    ] {
        assert!(zeroed_words(len) == vec![0; len]);
        let mut triples = with_huge_capacity::<[u8; 3]>(len);
        assert!(triples.is_empty() && triples.capacity() >= len);
        triples.resize(len, [1, 2, 3]);
        advise_huge_pages(&triples);
        assert!(triples.iter().all(|&triple| triple == [1, 2, 3]));
    }
    assert!(with_huge_capacity::<()>(usize::MAX).is_empty());
}

#[test]
fn many_arrays_waste_little() {
    let len = HUGE_PAGE / 3;
    let rows: Vec<Vec<u8>> = (0..100).map(|_| with_huge_capacity(len)).collect();
    let wasted: usize = rows.iter().map(|row| row.capacity() - len).sum();
    assert!(wasted <= 8 << 20, "{wasted}");
}
