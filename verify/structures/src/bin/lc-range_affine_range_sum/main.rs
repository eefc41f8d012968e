// Mapping each x of a range to b·x + c maps its sum to b·sum + c·length, so the update can be lazy.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::{Affine, LazySegtree, Operation, RangeAffine, Span, Sum};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let values = (0..n).map(|_| Span::from(io.read::<Mint>()));
    let mut tree = LazySegtree::<RangeAffine<Sum<Mint>>>::new(values);
    let operations = (0..q).map(|_| match io.read::<(u8, usize, usize)>() {
        (0, l, r) => Operation::Update(l..r, Affine::new(io.read(), io.read())),
        (_, l, r) => Operation::Query(l..r),
    });
    for span in tree.batch(operations) {
        io.println(span.sum);
    }
}
