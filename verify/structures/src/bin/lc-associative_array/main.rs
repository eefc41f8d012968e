// Keys that were never set read as 0. The map's random seed defeats chosen keys.
use fastio::Io;
use structures::FastMap;

fn main() {
    let io = Io::new();
    let queries = io.read();
    let mut map = FastMap::<u64, u64>::with_capacity(queries);
    for _ in 0..queries {
        let (kind, key): (u8, u64) = io.read();
        if kind == 0 {
            map.insert(key, io.read());
        } else {
            io.println(map.get(&key).unwrap_or(&0));
        }
    }
}
