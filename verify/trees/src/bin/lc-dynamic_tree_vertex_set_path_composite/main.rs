// A link-cut tree keeps the composition of each stretch in both directions.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::{Affine, Composition};
use trees::{LinkCutTree, Tree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let function = || Affine::new(io.read(), io.read());
    let functions = Vec::from_iter((0..n).map(|_| function()));
    let tree = Tree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut forest = LinkCutTree::<Composition<Mint>>::from_tree(&tree, functions);
    for _ in 0..q {
        match io.read::<u8>() {
            0 => {
                forest.cut(io.read(), io.read());
                forest.link(io.read(), io.read());
            }
            1 => forest.set(io.read(), function()),
            _ => io.println(forest.prod(io.read(), io.read()).unwrap().eval(io.read())),
        }
    }
}
