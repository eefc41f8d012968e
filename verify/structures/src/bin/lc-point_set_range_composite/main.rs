// Composition is associative, so a segment tree folds the functions of a range, leftmost first.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::{Affine, Composition, Operation, Segtree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let function = || Affine::new(io.read(), io.read());
    let mut tree: Segtree<Composition<Mint>> = (0..n).map(|_| function()).collect();
    let mut xs = Vec::new();
    let composites = tree.batch((0..q).map(|_| match io.read::<(u8, usize)>() {
        (0, i) => Operation::Update(i, function()),
        (_, l) => {
            let (r, x) = io.read();
            xs.push(x);
            Operation::Query(l..r)
        }
    }));
    for (f, x) in composites.into_iter().zip(xs) {
        io.println(f.eval(x));
    }
}
