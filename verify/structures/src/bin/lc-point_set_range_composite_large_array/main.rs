// Only the positions that are ever set need a place in the segment tree.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use sequences::Compression;
use structures::{Affine, Composition, Operation, Segtree};

fn main() {
    let io = Io::new();
    let (_, q): (usize, usize) = io.read();
    let queries: Vec<(u8, u32, u32, u32)> = io.read_vec(q);
    let set = queries.iter().filter(|query| query.0 == 0);
    let places = Compression::new(set.map(|query| query.1));
    let mut tree = Segtree::<Composition<Mint>>::new(vec![Affine::identity(); places.len()]);
    let composites = tree.batch(queries.iter().map(|&query| match query {
        (0, i, a, b) => Operation::Update(places.index(&i), Affine::new(a.into(), b.into())),
        (_, l, r, _) => Operation::Query(places.indices(l..r)),
    }));
    for (f, query) in composites
        .into_iter()
        .zip(queries.iter().filter(|query| query.0 == 1))
    {
        io.println(f.eval(query.3.into()));
    }
}
