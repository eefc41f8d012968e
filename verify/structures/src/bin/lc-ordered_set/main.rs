// Each query is one call on an order-statistics tree; -1 stands for no answer.
use fastio::Io;
use structures::OrderedMultiset;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let mut set = OrderedMultiset::<i32>::from_iter(io.read_vec(n));
    let queries = (0..q).map(|_| io.read::<(u8, i32)>());
    set.batch(
        queries,
        |query| query.1,
        |set, (kind, x)| match kind {
            0 => _ = set.insert_unique(x),
            1 => _ = set.remove(&x),
            2 => io.println(set.nth(x as usize - 1).unwrap_or(&-1)),
            3 => io.println(set.count_in(..=x)),
            4 => io.println(set.max_in(..=x).unwrap_or(&-1)),
            _ => io.println(set.min_in(x..).unwrap_or(&-1)),
        },
    );
}
