use crate::{naive_find_all, ranges, words};
use generators::Rng;
use std::collections::BTreeSet;
use strings::*;

/// Short words, and some with enough letters for blocks of edges to grow.
fn texts() -> Vec<Vec<u8>> {
    let mut rng = Rng::new(2);
    let mut texts = words();
    texts.retain(|word| word.len() < 30);
    texts.extend((0..6).map(|_| rng.array(50, 246..=255)));
    texts
}

#[test]
fn suffix_automaton_knows_every_substring() {
    for s in texts() {
        let automaton = SuffixAutomaton::new(&s);
        let counts = automaton.occurrence_counts();
        let distinct = BTreeSet::from_iter(ranges(s.len()).map(|range| &s[range]));
        for &part in &distinct {
            let (state, starts) = (automaton.find(part).unwrap(), naive_find_all(&s, part));
            assert_eq!(counts[state], starts.len());
            assert_eq!(automaton.first_end(state), starts[0] + part.len());
            assert!(part.len() <= automaton.max_len(state));
            assert!(
                automaton
                    .link(state)
                    .is_none_or(|link| automaton.max_len(link) < part.len())
            );
        }
        let mut paths = vec![1; automaton.state_count()];
        for state in automaton.order().into_iter().rev() {
            paths[state] += automaton
                .edges(state)
                .map(|(_, to)| paths[to])
                .sum::<usize>();
        }
        assert_eq!(paths[SuffixAutomaton::START], distinct.len());
    }
    let all_bytes = Vec::from_iter(0..=255);
    assert_eq!(SuffixAutomaton::new(&all_bytes).edges(0).count(), 256);
}

#[test]
fn common_substrings_and_subsequences_are_longest() {
    let mut rng = Rng::new(3);
    for round in 0..300 {
        let [a, b] = [round % 11, round % 13].map(|len| rng.array(len, 0..3u8));
        let (in_a, in_b) = longest_common_substring(&a, &b);
        let shared =
            ranges(a.len()).filter(|range| !naive_find_all(&b, &a[range.clone()]).is_empty());
        assert_eq!(shared.map(|range| range.len()).max(), Some(in_a.len()));
        assert_eq!(a[in_a], b[in_b]);

        let automaton = SuffixAutomaton::new(&a);
        for (end, (state, len)) in (1..).zip(automaton.longest_matches(&b)) {
            let start = (0..=end).find(|&start| !naive_find_all(&a, &b[start..end]).is_empty());
            assert_eq!(
                (start, automaton.find(&b[end - len..end])),
                (Some(end - len), Some(state))
            );
        }

        let lcs = SubstringLcs::new(&a, &b);
        for start in 0..=b.len() {
            let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
            for i in 0..=a.len() {
                for j in start..=b.len() {
                    if i > 0 && j > start {
                        let both = table[i - 1][j - 1] + usize::from(a[i - 1] == b[j - 1]);
                        table[i][j] = both.max(table[i - 1][j]).max(table[i][j - 1]);
                    }
                    assert_eq!(lcs.length(i, start..j), table[i][j]);
                }
            }
        }
    }
}

#[test]
fn eertree_knows_every_palindrome() {
    for s in texts() {
        let tree = Eertree::new(&s);
        let (counts, mut seen) = (tree.occurrence_counts(), BTreeSet::new());
        let step = |node| tree.length(node) - tree.length(tree.link(node));
        for end in 0..=s.len() {
            let mut node = tree.longest_suffix(end);
            let suffixes = (0..end).map(|start| &s[start..end]);
            for part in suffixes.filter(|part| part.iter().eq(part.iter().rev())) {
                seen.insert(part);
                assert_eq!(tree.length(node), part.len());
                assert_eq!(counts[node], naive_find_all(&s, part).len());
                assert_eq!(tree.child(tree.parent(node), part[0]), Some(node));
                let mut links = std::iter::successors(Some(node), |&node| Some(tree.link(node)));
                assert_eq!(
                    links.find(|&link| step(link) != step(node)),
                    Some(tree.series_link(node))
                );
                node = tree.link(node);
            }
            assert_eq!(node, Eertree::EVEN);
        }
        assert_eq!(tree.node_count(), seen.len() + 2);
    }
}

#[test]
fn lyndon_factors_and_rotations_are_least() {
    for s in words() {
        let mut end = s.len();
        for factor in lyndon_factorization(&s).into_iter().rev() {
            let start = (0..end).min_by_key(|&start| &s[start..end]).unwrap();
            assert_eq!(factor, start..end);
            end = start;
        }
        assert_eq!(end, 0);
        let least = (0..s.len()).min_by_key(|&i| [&s[i..], &s[..i]].concat());
        assert_eq!(min_rotation(&s), least.unwrap_or(0));
    }
}

#[test]
fn runs_match_their_definition() {
    for s in words() {
        let mut expected = Vec::from_iter(ranges(s.len()).filter_map(|run| {
            let has = |p: usize, start: usize, end: usize| s[start..end - p] == s[start + p..end];
            let period = (1..=run.len() / 2).find(|&p| has(p, run.start, run.end))?;
            let extends = run.start > 0 && has(period, run.start - 1, run.end)
                || run.end < s.len() && has(period, run.start, run.end + 1);
            (!extends).then_some((period, run))
        }));
        expected.sort_by_key(|run| run.0);
        assert_eq!(runs(&s), expected);
    }
}

#[test]
fn suffix_arrays_sort_the_suffixes() {
    let mut rng = Rng::new(4);
    let mut texts = words();
    for round in 0..300 {
        // Nearly periodic texts recurse deepest.
        let period = rng.array(
            1 + round % 41,
            [254..=255, 0..=2, 0..=255][round % 3].clone(),
        );
        let mut text = Vec::from_iter(period.into_iter().cycle().take(32 + 2 * round + round % 2));
        for _ in 0..round % 4 {
            let place = rng.index(text.len());
            text[place] ^= 1;
        }
        texts.push(text);
    }
    texts.push(Vec::from_iter(
        (0..2000u32).map(|i| i.count_ones() as u8 % 2),
    ));
    texts.extend([Vec::from_iter(0..=255), Vec::from_iter((0..=255).rev())]);
    for s in texts {
        let mut sorted = Vec::from_iter(0..s.len());
        sorted.sort_by_key(|&start| &s[start..]);
        assert_eq!(suffix_array(&s), sorted);
        assert_eq!(suffix_array_arbitrary(&s), sorted);
        let numbers = Vec::from_iter(s.iter().map(|&byte| i32::from(byte)));
        assert_eq!(suffix_array_manual(&numbers, 255), sorted);
        let shared = |pair: &[usize]| {
            s[pair[0]..]
                .iter()
                .zip(&s[pair[1]..])
                .take_while(|(a, b)| a == b)
                .count()
        };
        assert_eq!(
            lcp_array(&s, &sorted),
            Vec::from_iter(sorted.windows(2).map(shared))
        );
    }
}

#[test]
fn a_deque_knows_its_palindromes() {
    let mut rng = generators::Rng::new(11);
    for round in 0..60 {
        let (mut deque, mut text) = (strings::PalindromeDeque::new(), Vec::new());
        for _ in 0..150 {
            // One letter is common, so that palindromes grow long.
            let byte = rng.range(0..=round % 3) * u8::from(rng.range(0..=round % 4) == 0);
            let growth = if text.len() < 20 { 6 } else { 4 };
            match rng.range(0..growth) {
                0 => assert_eq!(deque.pop_back(), text.pop()),
                1 => assert_eq!(
                    deque.pop_front(),
                    (!text.is_empty()).then(|| text.remove(0))
                ),
                2 | 4 => _ = (deque.push_back(byte), text.push(byte)),
                _ => _ = (deque.push_front(byte), text.insert(0, byte)),
            }
            let is_palindrome = |part: &[u8]| part.iter().eq(part.iter().rev());
            let all =
                Vec::from_iter(ranges(text.len()).filter(|at| is_palindrome(&text[at.clone()])));
            let distinct =
                std::collections::HashSet::<_>::from_iter(all.iter().map(|at| &text[at.clone()]));
            assert_eq!(
                (deque.len(), deque.distinct_count()),
                (text.len(), distinct.len() - 1)
            );
            let prefix = all
                .iter()
                .filter(|at| at.start == 0)
                .map(|at| at.len())
                .max();
            let suffix = all
                .iter()
                .filter(|at| at.end == text.len())
                .map(|at| at.len())
                .max();
            assert_eq!(
                prefix.zip(suffix),
                Some((deque.longest_prefix(), deque.longest_suffix()))
            );
        }
    }
}
