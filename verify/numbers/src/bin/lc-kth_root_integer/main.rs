// An estimate of the root is corrected by one exact power.
use fastio::Io;
use number_theory::kth_root;

fn main() {
    let io = Io::new();
    for _ in 0..io.read::<usize>() {
        io.println(kth_root(io.read(), io.read()));
    }
}
