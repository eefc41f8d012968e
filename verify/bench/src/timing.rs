use std::hint::black_box;
use std::time::{Duration, Instant};

/// The time of one call. Its result is kept from the optimiser, and dropped after the clock stops.
pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed()
}

/// The least time of each rival over `rounds` turns. A rival reports its own time,
/// so it can leave its set-up out:
///
/// ```
/// use bench::{race, time};
///
/// let data: Vec<u32> = (0..1000).rev().collect();
/// let [sum, sort] = race(5, [
///     &mut || time(|| data.iter().sum::<u32>()),
///     &mut || {
///         let mut copy = data.clone();
///         time(|| copy.sort())
///     },
/// ]);
/// ```
pub fn race<const N: usize>(
    rounds: usize,
    mut rivals: [&mut dyn FnMut() -> Duration; N],
) -> [Duration; N] {
    assert!(rounds > 0, "a race needs a round");
    let mut best = [Duration::MAX; N];
    for _ in 0..rounds {
        for (best, rival) in best.iter_mut().zip(&mut rivals) {
            *best = rival().min(*best);
        }
    }
    best
}

/// A solution runs once, on fresh pages. Left alone, glibc learns to keep blocks of up to 32 MB
/// between rounds, which would spare only one of two rivals its page faults.
pub fn keep_memory_fresh() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        unsafe extern "C" {
            safe fn mallopt(option: i32, value: i32) -> i32;
        }
        const M_MMAP_THRESHOLD: i32 = -3;
        mallopt(M_MMAP_THRESHOLD, 128 << 10);
    }
}
