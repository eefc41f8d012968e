//! Judges a solution on all of its cases: one by one, so that each is timed alone, until a score
//! shows that the problem is of the kind that has hundreds.

use super::{CaseResult, Referee, Solution, Summary, Verdict, process::Runner};
use crate::{
    plumbing::{notice::Notice, parallel},
    project::cases::Case,
};
use anyhow::Result;
use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

#[derive(Clone, Copy, Default)]
pub struct Pace<'a> {
    /// How many scored cases run at once, if not one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Once this is set no further case starts, so the summary may be short.
    pub interrupted: Option<&'a AtomicBool>,
}

impl Pace<'_> {
    fn goes_on(&self) -> bool {
        !self.interrupted.is_some_and(|flag| flag.load(Relaxed))
    }
}

/// `on_result` hears of the cases in their order, but for those that had to be run again alone.
pub fn run_cases(
    solution: &Solution,
    referee: &Referee,
    cases: &[Case],
    pace: Pace,
    mut on_result: impl FnMut(&CaseResult),
) -> Result<Summary> {
    let mut runner = Runner::start()?;
    let mut summary = Summary::default();
    let mut report = |runner: &mut Runner, case: &Case, mut result: CaseResult| {
        solution.trace_crash(referee, runner, case, &mut result);
        on_result(&result);
        summary.results.push(result);
        let done = format!("{} of {} cases done", summary.results.len(), cases.len());
        if summary.results.len() < cases.len() {
            solution.listener()(Notice::Progress("Judging", done));
        }
    };
    let mut rest = cases.iter();
    while let Some(case) = rest.next().filter(|_| pace.goes_on()) {
        let result = solution.judge(referee, &mut runner, case)?;
        if result.score.is_some() {
            let result = solution.rescore(referee, &mut runner, case, result)?;
            report(&mut runner, case, result);
            break;
        }
        report(&mut runner, case, result);
    }

    let workers = parallel::workers(pace.jobs).min(rest.len());
    let mut crowded_out = Vec::new();
    in_parallel(
        solution,
        referee,
        rest.as_slice(),
        workers,
        pace,
        |case, result| {
            if workers > 1 && result.verdict == Verdict::TimeLimit {
                crowded_out.push((case, result));
            } else {
                report(&mut runner, case, result);
            }
        },
    )?;
    // Once one is as slow alone, the solution is too slow, and the others would be a long wait.
    let mut is_slow = false;
    for (case, mut result) in crowded_out.into_iter().take_while(|_| pace.goes_on()) {
        if is_slow {
            (result.notes).push("it ran beside other cases; `--jobs 1` times each alone".into());
        } else {
            result = solution.judge_unchecked(referee, &mut runner, case)?;
            is_slow = result.verdict == Verdict::TimeLimit;
        }
        report(&mut runner, case, result);
    }
    Ok(summary)
}

/// Runs the judge's build on `cases`, and hands over the results in their order.
fn in_parallel<'a>(
    solution: &Solution,
    referee: &Referee,
    cases: &'a [Case],
    workers: usize,
    pace: Pace,
    mut on_result: impl FnMut(&'a Case, CaseResult),
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let work = |results: &mpsc::Sender<_>| -> Result<()> {
        let mut runner = Runner::for_many_runs()?;
        while pace.goes_on() {
            let index = next.fetch_add(1, Relaxed);
            let Some(case) = cases.get(index) else { break };
            let result = solution.judge_unchecked(referee, &mut runner, case)?;
            if results.send(Ok((index, result))).is_err() {
                break;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; workers] {
            scope.spawn(move || work(&sender).map_err(|error| sender.send(Err(error)).ok()));
        }
        let (mut early, mut due) = (HashMap::new(), 0);
        for result in results {
            early.extend([result?]);
            while let Some(result) = early.remove(&due) {
                on_result(&cases[due], result);
                due += 1;
            }
        }
        Ok(())
    })
}
