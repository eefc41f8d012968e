// Each query joins two components or asks whether they are one.
use ac_library::Dsu;
use proconio::input;

fn main() {
    input! { n: usize, queries: [(u8, usize, usize)] }
    let mut components = Dsu::new(n);
    for (kind, u, v) in queries {
        if kind == 0 {
            components.merge(u, v);
        } else {
            println!("{}", u8::from(components.same(u, v)));
        }
    }
}
