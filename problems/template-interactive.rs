// `input_interactive!` reads only the lines it needs, and `println!` flushes each line.
use proconio::input_interactive;

fn main() {
    input_interactive! {
        n: usize,
    }
    println!("! {n}");
}
