// Mice leave the bag in rounds of three: the princess draws, the dragon draws, one escapes.
// So the number of mice gone tells which of the three comes next, and the bag is the whole state.
// An empty bag has no outcome and is worth 0: the dragon wins. O(wb).
use probability::{dense, rolling};
use proconio::input;

fn main() {
    input! { w: i32, b: i32 }
    let princess_wins = dense::<f64, _>(rolling(1, (0..=w, 0..=b)), |(white, black), turn| {
        match (w - white + b - black) % 3 {
            0 => turn.end(white, 1),
            1 => turn.end(white, 0),
            _ => turn.go(white, (white - 1, black)),
        }
        turn.go(black, (white, black - 1));
    });
    println!("{:.9}", princess_wins[(w, b)]);
}
