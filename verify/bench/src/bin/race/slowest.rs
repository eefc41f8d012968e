//! The time of a program's slowest case, which is what a judge reports.

use bench::{Input, run};
use std::path::PathBuf;
use std::time::Duration;

/// How often the slowest case must have run.
const RUNS: u32 = 5;

struct Case<'a> {
    input: &'a PathBuf,
    least: Duration,
    runs: u32,
}

/// For each program, the largest over `inputs` of its least time. Programs take turns, and each
/// reruns the case that is its slowest so far, since more runs can only make the others faster.
pub fn times(programs: &[&PathBuf], inputs: &[PathBuf]) -> Vec<Duration> {
    let untried = |input| Case {
        input,
        least: Duration::MAX,
        runs: 0,
    };
    let mut records: Vec<Vec<_>> = (programs.iter())
        .map(|_| inputs.iter().map(untried).collect())
        .collect();
    loop {
        let mut settled = Vec::new();
        for (program, cases) in programs.iter().zip(&mut records) {
            let case = cases.iter_mut().max_by_key(|case| case.least);
            let case = case.expect("a problem has a case");
            if case.runs == RUNS {
                settled.push(case.least);
            } else {
                case.least = case.least.min(run(program, Input::File(case.input)).time);
                case.runs += 1;
            }
        }
        if settled.len() == programs.len() {
            return settled;
        }
    }
}
