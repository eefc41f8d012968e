// Two heaps meet at a median.
use fastio::Io;
use structures::DoubleEndedHeap;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let mut heap = DoubleEndedHeap::from_iter(io.read_vec::<i32>(n));
    for _ in 0..q {
        match io.read::<u8>() {
            0 => heap.push(io.read()),
            1 => io.println(heap.pop_min().expect("the heap is not empty")),
            _ => io.println(heap.pop_max().expect("the heap is not empty")),
        }
    }
}
