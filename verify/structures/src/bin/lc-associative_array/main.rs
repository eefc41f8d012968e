// Keys that were never set read as 0. The map's random seed defeats chosen keys.
use fastio::Io;
use structures::FastMap;

fn main() {
    let io = Io::new();
    let queries = io.read();
    let mut map = FastMap::<u64, u64>::with_capacity(queries);
    for start in (0..queries).step_by(64) {
        let batch = Vec::from_iter((start..queries.min(start + 64)).map(|_| {
            let (kind, key): (u8, u64) = io.read();
            (key, (kind == 0).then(|| io.read()))
        }));
        map.prefetch(batch.iter().map(|(key, _)| key));
        for (key, value) in batch {
            match value {
                Some(value) => _ = map.insert(key, value),
                None => io.println(map.get(&key).unwrap_or(&0)),
            }
        }
    }
}
