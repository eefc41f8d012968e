//! Runs a solution against an interactor, inside the supervisor.

use super::{
    Ending, Finished, Job, Speaker, Transcript, supervisor::spawn, system, watchdog::oversee,
};
use crate::plumbing::parallel::{join, lock};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::{
    io::{self, PipeReader, PipeWriter, Read, Write},
    sync::{Arc, Condvar, Mutex, PoisonError},
    thread,
    time::Duration,
};

/// How long one side gets to react to the end of the other.
const GRACE: Duration = Duration::from_millis(250);
/// How long an interactor gets to end once a solution has run out of time.
const WIND_DOWN: Duration = Duration::from_secs(1);

/// Two programs, each reading what the other writes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Meeting {
    pub solution: Job,
    pub interactor: Job,
    /// The interactor's endings after which the solution gets the rest of its time.
    pub acceptances: Vec<Ending>,
    /// Whether their words pass through the supervisor, which takes time but gives a transcript
    /// and explains a stall.
    pub listen: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Conversation {
    pub solution: Finished,
    pub interactor: Finished,
    /// Whether the interactor ended with its input still open, so not for want of a solution.
    pub interactor_ended_first: bool,
    pub transcript: Transcript,
    /// Set if the solution was waiting, not working, when its time ran out.
    pub stall: Option<Stall>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Stall {
    /// What the solution printed once its input was closed.
    pub withheld: String,
}

#[derive(Default)]
struct State {
    transcript: Transcript,
    /// Collects the solution's words instead of the transcript, after a stall.
    withheld: Option<Vec<u8>>,
    solution_flooded: bool,
    solution_silent_for_good: bool,
    interactor_silent_for_good: bool,
    solution_ended: bool,
    interactor_ended: bool,
    interactor_stopped: bool,
    /// Lets the interactor see the end of its input.
    solution_released: bool,
}

/// What the threads of a conversation share.
#[derive(Default)]
struct Room {
    state: Mutex<State>,
    changed: Condvar,
    to_solution: Mutex<Option<PipeWriter>>,
    to_interactor: Mutex<Option<PipeWriter>>,
}

pub fn run(meeting: &Meeting) -> Result<Conversation> {
    let Meeting {
        ref solution,
        ref interactor,
        listen,
        ..
    } = *meeting;
    let room = Arc::new(Room::default());
    let (solution_in, to_solution) = io::pipe()?;
    let (interactor_in, to_interactor) = io::pipe()?;
    // While these are open, neither side dies of writing to one that has left.
    let _spare_ends = (!listen).then(|| (solution_in.try_clone(), interactor_in.try_clone()));
    let (solution_out, interactor_out) = if listen {
        *lock(&room.to_solution) = Some(to_solution);
        *lock(&room.to_interactor) = Some(to_interactor);
        let cap = solution.limits.output_bytes;
        (
            tap(&room, Speaker::Solution, cap)?,
            tap(&room, Speaker::Interactor, u64::MAX)?,
        )
    } else {
        room.update(|state| state.solution_silent_for_good = true);
        room.update(|state| state.interactor_silent_for_good = true);
        (to_interactor, to_solution)
    };
    let judge = spawn(interactor, interactor_in.into(), interactor_out.into())?;
    let player = spawn(solution, solution_in.into(), solution_out.into());
    let player = player.inspect_err(|_| {
        judge.kill();
        judge.wait().ok();
    })?;

    let (played, judged) = thread::scope(|scope| {
        let judging = scope.spawn(|| {
            let finished = oversee(&judge, interactor, |_| {});
            room.update(|state| state.interactor_ended = true);
            let accepted = finished
                .as_ref()
                .is_ok_and(|f| meeting.acceptances.contains(&f.ending));
            if !accepted && !room.wait(GRACE, |state| state.solution_ended) {
                player.kill();
            }
            finished
        });
        let played = play(&room, &player, solution, &judge);
        if played.is_err() {
            judge.kill();
        }
        (played, join(judging))
    });
    let (mut solution, interactor_ended_first) = played?;
    let mut interactor = judged?;
    room.wait(GRACE, |state| {
        state.solution_silent_for_good && state.interactor_silent_for_good
    });
    let mut state = lock(&room.state);
    if state.solution_flooded {
        solution.ending = Ending::TooMuchOutput;
    }
    if state.interactor_stopped {
        interactor.ending = Ending::Stopped;
    }
    Ok(Conversation {
        solution,
        interactor,
        interactor_ended_first,
        transcript: std::mem::take(&mut state.transcript),
        stall: state.withheld.take().map(|bytes| Stall {
            withheld: String::from_utf8_lossy(&bytes).into_owned(),
        }),
    })
}

/// Sees the solution to its end and then tells the interactor. Also says if that ended first.
fn play(
    room: &Room,
    player: &system::Child,
    job: &Job,
    judge: &system::Child,
) -> Result<(Finished, bool)> {
    let finished = oversee(player, job, |idle| {
        if idle > (job.limits.time / 4).max(GRACE / 2) {
            // At the end of its input, a solution gives up whatever it was holding back.
            room.update(|state| state.withheld = Some(Vec::new()));
            if let Ok(mut pipe) = room.to_solution.try_lock() {
                *pipe = None;
            }
            room.wait(GRACE, |state| state.solution_silent_for_good);
        }
    })?;
    room.update(|state| state.solution_ended = true);
    let failed = finished.ending != Ending::SUCCESS;
    // A solution often crashes on being told that it is wrong, and the telling comes first.
    let patience = if failed { GRACE / 2 } else { Duration::ZERO };
    let interactor_ended_first = room.wait(patience, |state| state.interactor_ended);
    room.update(|state| state.solution_released = true);
    if failed && !room.wait(WIND_DOWN, |state| state.interactor_ended) {
        room.update(|state| state.interactor_stopped = true);
        judge.kill();
    }
    Ok((finished, interactor_ended_first))
}

/// A pipe whose contents are recorded and passed to the other side.
fn tap(room: &Arc<Room>, speaker: Speaker, cap: u64) -> io::Result<PipeWriter> {
    let (reader, writer) = io::pipe()?;
    let room = Arc::clone(room);
    // Never joined: a descendant that escaped could hold the pipe open for ever.
    thread::spawn(move || room.relay(speaker, reader, cap));
    Ok(writer)
}

impl Room {
    fn relay(&self, speaker: Speaker, mut source: PipeReader, cap: u64) {
        let listener = match speaker {
            Speaker::Solution => &self.to_interactor,
            Speaker::Interactor => &self.to_solution,
        };
        let (mut buffer, mut total) = (vec![0; 1 << 16], 0);
        while let Ok(length @ 1..) = source.read(&mut buffer) {
            let words = &buffer[..length];
            total += length as u64;
            let mut state = lock(&self.state);
            if total > cap {
                state.solution_flooded = true;
                break;
            }
            if let Some(withheld) = &mut state.withheld {
                if speaker == Speaker::Solution && withheld.is_empty() {
                    withheld.extend(words.iter().take(80));
                }
                continue;
            }
            state.transcript.record(speaker, words);
            drop(state);
            // A listener that has left is no fault of the speaker's, who must not be cut off.
            lock(listener).as_mut().map(|pipe| pipe.write_all(words));
        }
        drop(source);
        self.update(|state| match speaker {
            Speaker::Solution => state.solution_silent_for_good = true,
            Speaker::Interactor => state.interactor_silent_for_good = true,
        });
        if speaker == Speaker::Solution {
            self.wait(Duration::from_secs(86_400), |state| state.solution_released);
        }
        *lock(listener) = None;
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut lock(&self.state));
        self.changed.notify_all();
    }

    /// Whether `condition` came true within `patience`.
    fn wait(&self, patience: Duration, condition: impl Fn(&State) -> bool) -> bool {
        let waited =
            (self.changed).wait_timeout_while(lock(&self.state), patience, |s| !condition(s));
        condition(&waited.unwrap_or_else(PoisonError::into_inner).0)
    }
}
