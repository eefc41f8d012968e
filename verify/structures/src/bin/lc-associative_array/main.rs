// Keys that were never set read as 0. The map's random seed defeats chosen keys.
use fastio::Io;
use structures::FastMap;

fn main() {
    let io = Io::new();
    let queries = io.read();
    let mut map = FastMap::<u64, u64>::with_capacity(queries);
    let steps = (0..queries).map(|_| {
        let (kind, key): (u8, u64) = io.read();
        (key, (kind == 0).then(|| io.read()))
    });
    map.batch(
        steps,
        |step| &step.0,
        |map, (key, value)| match value {
            Some(value) => _ = map.insert(key, value),
            None => io.println(map.get(&key).unwrap_or(&0)),
        },
    );
}
