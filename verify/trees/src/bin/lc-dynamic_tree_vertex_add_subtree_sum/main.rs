// A link-cut tree can count in what hangs from each path, as sums can be subtracted.
use fastio::Io;
use trees::{SubtreeSums, Tree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let values: Vec<i64> = io.read_vec(n);
    let tree = Tree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut forest = SubtreeSums::from_tree(&tree, values);
    for _ in 0..q {
        match io.read::<u8>() {
            0 => {
                forest.cut(io.read(), io.read());
                forest.link(io.read(), io.read());
            }
            1 => forest.add(io.read(), io.read()),
            _ => io.println(forest.subtree_sum(io.read(), io.read())),
        }
    }
}
