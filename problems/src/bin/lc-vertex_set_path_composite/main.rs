// Composition is associative, so the heavy paths between two vertices are folded in order of travel.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::{Affine, Composition};
use trees::{PathFold, Tree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let function = || Affine::new(io.read(), io.read());
    let functions: Vec<_> = (0..n).map(|_| function()).collect();
    let tree = Tree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut paths = PathFold::<Composition<Mint>>::new(&tree, &functions);
    for _ in 0..q {
        if io.read::<u8>() == 0 {
            paths.set(io.read(), function());
        } else {
            let (from, to, x): (usize, usize, Mint) = io.read();
            io.println(paths.prod(from, to).eval(x));
        }
    }
}
