// A link-cut tree brings any path into one splay tree.
use fastio::Io;
use structures::Sum;
use trees::{LinkCutTree, Tree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let values = io.read_vec(n);
    let tree = Tree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut forest = LinkCutTree::<Sum<u64>>::from_tree(&tree, values);
    for _ in 0..q {
        match io.read::<u8>() {
            0 => {
                forest.cut(io.read(), io.read());
                forest.link(io.read(), io.read());
            }
            1 => {
                let (v, x): (usize, u64) = io.read();
                forest.set(v, forest.get(v) + x);
            }
            _ => io.println(forest.prod(io.read(), io.read()).unwrap()),
        }
    }
}
