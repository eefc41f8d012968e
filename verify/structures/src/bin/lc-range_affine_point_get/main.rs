// Each value is a constant function, and a dual segment tree composes the updates onto it.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use structures::{Affine, Composition, DualSegtree, Operation};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let constants = (0..n).map(|_| Affine::new(0.into(), io.read()));
    let mut tree = DualSegtree::<Composition<Mint>>::new(constants);
    let operations = (0..q).map(|_| match io.read::<(u8, usize)>() {
        (0, l) => Operation::Update(l..io.read(), Affine::new(io.read(), io.read())),
        (_, i) => Operation::Query(i),
    });
    for constant in tree.batch(operations) {
        io.println(constant.b);
    }
}
