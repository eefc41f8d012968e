// The array never changes, so a sparse table answers each range minimum in constant time.
use ac_library::Min;
use fastio::Io;
use structures::SparseTable;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let table = SparseTable::<Min<u32>>::new(io.read_vec(n));
    for least in table.prod_each((0..q).map(|_| io.read()..io.read())) {
        io.println(least);
    }
}
