// A position is three letters, and a word is a move from its first three to its last three.
// After Takahashi's word, Aoki is to move. O(N).
use game::{Play, Retrograde, Verdict};
use proconio::{input, marker::Bytes};

fn main() {
    input! { words: [Bytes] }
    let ends = |word: &Vec<u8>| {
        (
            *word.first_chunk::<3>().unwrap(),
            *word.last_chunk().unwrap(),
        )
    };
    let game = Retrograde::from_moves(Play::Normal, words.iter().map(ends));
    let result = |word| match game.verdict(ends(word).1) {
        Verdict::Win(_) => "Aoki",
        Verdict::Lose(_) => "Takahashi",
        Verdict::Draw => "Draw",
    };
    println!(
        "{}",
        words.iter().map(result).collect::<Vec<_>>().join("\n")
    );
}
