// Played alone, a bag is won by Takahashi, by Aoki, by whoever starts it, or by the other player.
// Takahashi wins exactly when he holds more bags that he would win starting than Aoki holds bags
// that Aoki would win starting. Begin with Aoki holding all: taking a bag with a fixed winner
// gains 1 on that difference, a starter's bag gains 2, and the other kind nothing. O(N).
use ac_library::ModInt998244353 as Mint;
use binomial::Binomial;
use proconio::input;

fn main() {
    input! { n: usize, x: u32, y: u32, bags: [(u32, u32); n] }
    let (mut takahashi, mut aoki, mut starter, mut other) = (0, 0, 0, 0);
    for (gold, silver) in bags {
        // With one even rate, its owner wins unless the rival alone gets to trade.
        let even_rate_wins = x % 2 != y % 2 && gold > silver % 2;
        // A gold coin is worth an odd number of moves only at an even rate.
        let moves = silver + gold * (1 - x % 2) * (1 - y % 2);
        match (even_rate_wins, x % 2, moves % 2) {
            (true, 0, _) => takahashi += 1,
            (true, _, _) => aoki += 1,
            (_, _, 1) => starter += 1,
            _ => other += 1,
        }
    }
    let binomial = Binomial::<Mint>::new();
    let fixed: usize = takahashi + aoki;
    let fewer_than = binomial.row_prefix_sums(fixed);
    let ways: Mint = (0..=starter)
        .map(|taken| {
            let needed = usize::saturating_sub(aoki + starter + 1, 2 * taken).min(fixed + 1);
            binomial.choose(starter, taken) * (fewer_than[fixed + 1] - fewer_than[needed])
        })
        .sum();
    println!("{}", ways * Mint::new(2).pow(other));
}
