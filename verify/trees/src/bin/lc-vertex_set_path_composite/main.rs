// Composition is associative, so the heavy paths between two vertices are folded in order of travel.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::{Affine, Composition};
use trees::{PathFold, PathOperation, Tree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let function = || Affine::new(io.read(), io.read());
    let functions: Vec<_> = (0..n).map(|_| function()).collect();
    let tree = Tree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut paths = PathFold::<Composition<Mint>>::new(&tree, &functions);
    let mut arguments = Vec::new();
    let operations = (0..q).map(|_| match io.read::<(u8, usize)>() {
        (0, v) => PathOperation::Update(v, function()),
        (_, from) => {
            let (to, x): (usize, Mint) = io.read();
            arguments.push(x);
            PathOperation::Query(from, to)
        }
    });
    for (composed, x) in paths.batch(operations).into_iter().zip(arguments) {
        io.println(composed.eval(x));
    }
}
