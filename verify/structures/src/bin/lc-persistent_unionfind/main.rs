// Each query hangs under the version that it starts from. A depth-first walk of that tree merges
// on the way down and rolls back before each sibling, so the union-find is always that version.
use fastio::Io;
use structures::RollbackDsu;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let queries: Vec<(u8, i32, u32, u32)> = io.read_vec(q);
    let bases = queries.iter().map(|query| (query.1 + 1) as usize);
    let mut answers = vec![None; q];
    RollbackDsu::new(n).walk_versions(bases, |dsu, i| match queries[i] {
        (0, _, u, v) => _ = dsu.merge(u as usize, v as usize),
        (_, _, u, v) => answers[i] = Some(dsu.same(u as usize, v as usize)),
    });
    for same in answers.into_iter().flatten() {
        io.println(u8::from(same));
    }
}
