use crate::{naive_find_all, words};
use generators::Rng;
use strings::{AhoCorasick, Trie};

#[test]
fn a_trie_counts_words_and_prefixes() {
    let (words, mut rng) = (words(), Rng::new(1));
    let (mut trie, mut held) = (Trie::new(*b"bab"), Vec::new());
    for _ in 0..1500 {
        let word = &words[rng.range(0..63_usize)];
        if rng.range(0..2) == 0 {
            let node = trie.insert(word);
            assert_eq!(trie.find(word), Some(node));
            held.push(word);
        } else {
            let at = held.iter().position(|&other| other == word);
            assert_eq!(
                trie.remove(word),
                at.map(|at| held.swap_remove(at)).is_some()
            );
        }
        let probe = &words[rng.range(0..127_usize)];
        let counts = |node| (trie.word_count(node), trie.prefix_count(node));
        let equal = held.iter().filter(|&&word| word == probe).count();
        let longer = held.iter().filter(|word| word.starts_with(probe)).count();
        assert_eq!(trie.find(probe).map_or((0, 0), counts), (equal, longer));
    }
    assert_eq!((trie.node_count(), trie.find("ax")), (63, None));
}

#[test]
fn a_trie_takes_all_bytes() {
    let mut trie = Trie::new(0..=255);
    assert_ne!(trie.insert([255]), trie.insert([0]));
}

#[test]
#[should_panic(expected = "'A' is not in the trie's alphabet")]
fn a_letter_outside_the_alphabet_panics() {
    Trie::new(b'a'..=b'z').insert("aA");
}

#[test]
fn the_automaton_finds_every_occurrence() {
    let (words, mut rng) = (words(), Rng::new(1));
    for text in &words {
        let count = rng.range(0..12);
        let patterns = Vec::from_iter((0..count).map(|_| &words[rng.range(0..40_usize)]));
        let automaton = AhoCorasick::new(&patterns);
        let (mut expected, mut counts) = (Vec::new(), Vec::new());
        for (index, pattern) in patterns.iter().enumerate() {
            let starts = naive_find_all(text, pattern);
            counts.push(starts.len());
            expected.extend(starts.iter().map(|&i| (index, i..i + pattern.len())));
        }
        expected.sort_by_key(|(index, range)| (range.end, range.start, *index));
        assert_eq!(Vec::from_iter(automaton.matches(text)), expected);
        assert_eq!(automaton.count_each(text), counts);
        for state in 0..automaton.state_count() {
            assert_eq!(
                automaton.match_count(state),
                automaton.matched(state).count()
            );
        }
    }
}

#[test]
fn suffix_links_of_a_long_pattern() {
    let automaton = AhoCorasick::new(&[vec![b'a'; 1_000_000]]);
    assert_eq!(
        (automaton.link(1_000_000), automaton.link(0)),
        (Some(999_999), None)
    );
    assert_eq!(automaton.count_each(&vec![b'a'; 1_000_002]), [3]);
}
