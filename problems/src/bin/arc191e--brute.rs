// Plays the whole game, with all its bags at once, for every way to share them out.
use proconio::input;
use std::collections::HashMap;

/// A bag's holder (0 is Takahashi), gold coins and silver coins.
type Bag = (usize, u32, u32);

struct Game {
    /// The silver that each player gets for a gold coin.
    rates: [u32; 2],
    known: HashMap<(usize, Vec<Bag>), bool>,
}

impl Game {
    fn wins(&mut self, player: usize, mut bags: Vec<Bag>) -> bool {
        bags.sort_unstable();
        let position = (player, bags);
        if let Some(&wins) = self.known.get(&position) {
            return wins;
        }
        let (rival, rate, bags) = (1 - player, self.rates[player], &position.1);
        let wins = (0..bags.len()).filter(|&i| bags[i].0 == player).any(|i| {
            let (_, gold, silver) = bags[i];
            let removed = (silver > 0).then(|| (rival, gold, silver - 1));
            let traded = (gold > 0).then(|| (rival, gold - 1, silver + rate));
            removed.into_iter().chain(traded).any(|bag| {
                let mut next = bags.clone();
                next[i] = bag;
                !self.wins(rival, next)
            })
        });
        self.known.insert(position, wins);
        wins
    }
}

fn main() {
    input! { n: usize, x: u32, y: u32, coins: [(u32, u32); n] }
    let mut game = Game {
        rates: [x, y],
        known: HashMap::new(),
    };
    let winning = (0..1 << n).filter(|aokis: &usize| {
        let bags = (0..n).map(|i| (aokis >> i & 1, coins[i].0, coins[i].1));
        game.wins(0, bags.collect())
    });
    println!("{}", winning.count());
}
