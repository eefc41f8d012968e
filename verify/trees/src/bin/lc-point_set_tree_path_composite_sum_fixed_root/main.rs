// A static top tree redoes only the O(log n) steps of the DP that a change enters.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::Affine;
use trees::{StaticTopTree, Tree, TreeChange, TreeDp};

struct Sums;

/// The sum of what some vertices give, and their number.
type Total = (Mint, Mint);

fn through(f: Affine<Mint>, (sum, count): Total) -> Total {
    (f.a * sum + f.b * count, count)
}

impl TreeDp for Sums {
    type Vertex = Mint;
    type Edge = Affine<Mint>;
    type Branches = Total;
    /// Also the composition of its edges.
    type Path = (Total, Affine<Mint>);

    fn identity() -> Total {
        Total::default()
    }
    fn merge(a: &Total, b: &Total) -> Total {
        (a.0 + b.0, a.1 + b.1)
    }
    fn add_vertex(below: &Total, value: &Mint) -> Self::Path {
        (
            (below.0 + value, below.1 + Mint::raw(1)),
            Affine::new(Mint::raw(1), Mint::raw(0)),
        )
    }
    fn add_edge(path: &Self::Path, edge: &Affine<Mint>) -> Total {
        through(*edge, path.0)
    }
    fn compress(near: &Self::Path, edge: &Affine<Mint>, far: &Self::Path) -> Self::Path {
        let compose = |f: Affine<Mint>, g: Affine<Mint>| Affine::new(f.a * g.a, f.eval(g.b));
        let gap = compose(near.1, *edge);
        (
            Self::merge(&near.0, &through(gap, far.0)),
            compose(gap, far.1),
        )
    }
}

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let values: Vec<Mint> = io.read_vec(n);
    let function = || Affine::new(io.read(), io.read());
    let (edges, functions): (Vec<(usize, usize)>, Vec<_>) = (1..n)
        .map(|_| (io.read::<(usize, usize)>(), function()))
        .unzip();
    let mut top = StaticTopTree::<Sums>::new(&Tree::new(n, &edges, 0), &values, &functions);
    let changes = (0..q).map(|_| match io.read::<(u8, usize)>() {
        (0, v) => TreeChange::Vertex(v, io.read()),
        (_, edge) => TreeChange::Edge(edge, function()),
    });
    for ((sum, _), _) in top.batch(changes) {
        io.println(sum);
    }
}
