use super::scaffold::scaffold;
use crate::{
    commands::{
        choice,
        cli::{Global, Outcome},
        judging,
        report::{Format, Reporter},
        ui::{self, Stream, Text},
    },
    judge::{
        Builder, Overrides, Referee, Solution, Submit, Verdict,
        process::{Program, Runner},
        stress::{self, Plan, Programs, largest},
    },
    plumbing::{files::Batch, parallel, show, temporary},
    project::{
        Problem, Project, Role,
        cases::{
            Case,
            store::{Added, Content, Folder, NewCase},
        },
    },
};
use anstyle::Style;
use anyhow::{Context, Result, ensure};
use clap::value_parser;
use std::{num::NonZeroUsize, thread, time::Duration};

const DEFAULT_SECONDS: u64 = 10;
/// Enough for a generator that draws one of a few shapes to show several.
const DEFAULT_RUNS_AT_SIZE: u64 = 5;

const EXAMPLES: &str = "\
Examples:
  contest stress cf148d --init          start a generator and a brute force
  contest stress cf148d                 search for ten seconds
  contest stress cf148d --count 5000 --max-size 8
  contest stress cf148d --size 1000     time, memory and overflow at the largest size
  contest stress cf1a --generator 'python3 gen.py' --brute 'python3 slow.py'

A generator gets a seed and a size as its two arguments, and prints one input.";

/// Hunt for a failing case, with a generator and a brute force or a checker; or try the largest size
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem [default: the one whose folder this is, else the one saved last]
    id: Option<String>,
    /// Start a generator and a brute force beside the solution, and stop
    #[arg(long)]
    init: bool,
    /// Run at exactly this size, with no brute force, and report time and memory
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(conflicts_with_all = ["init", "max_size", "jobs", "brute"])]
    size: Option<u64>,
    /// Stop after this many cases [default with --size: 5]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Stop after this long [default: 10, unless --count is given]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    seconds: Option<u64>,
    /// The first seed; each case takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The largest size to ask the generator for
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    max_size: u64,
    /// How many cases to run at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Another generator: a .rs file, an executable or a command
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<String>,
    /// Another brute force: a .rs file, an executable or a command
    #[arg(long, value_name = "PROGRAM")]
    brute: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(args: Args, global: &Global) -> Result<Outcome> {
    let home = global.project()?;
    let (project, problem) = choice::problem(&home, args.id.as_deref())?;
    let id = &problem.id;
    if args.init {
        scaffold(project, &problem, Role::Generator)?;
        scaffold(project, &problem, Role::Brute)?;
        ui::note(format!("fill them in, then run `contest stress {id}`"));
        return Ok(Outcome::Passed);
    }
    let has = |role, given: &Option<String>| given.is_some() || problem.helper(role).is_some();
    ensure!(
        has(Role::Generator, &args.generator),
        "`{id}` has no generator; start one with `contest stress {id} --init`"
    );
    ensure!(
        args.size.is_some()
            || has(Role::Brute, &args.brute)
            || args.overrides.finds(&problem, Role::Checker)
            || args.overrides.finds(&problem, Role::Interactor),
        "`{id}` has neither a brute force nor a checker; start one with \
         `contest stress {id} --init`, or look only at limits and crashes with `--size N`"
    );
    let builder = Builder::new(
        project,
        &problem,
        project.judge(None, &problem)?,
        &ui::notice,
    )?;
    let submit = || judging::judges_build(project, &builder);
    match args.size {
        Some(size) => try_size(size, project, &builder, &submit, &args, global),
        None => hunt(&builder, &submit, &args, global),
    }
}

impl Args {
    fn time(&self) -> Duration {
        let seconds = (self.seconds).or(self.count.is_none().then_some(DEFAULT_SECONDS));
        seconds.map_or(Duration::MAX, Duration::from_secs)
    }

    fn generator_and_referee(&self, builder: &Builder) -> Result<(Program, Referee)> {
        let generator = builder.helper(Role::Generator, self.generator.as_deref())?;
        let referee = Referee::new(builder, &builder.problem.settings, &self.overrides)?;
        Ok((generator.context("the generator has gone")?, referee))
    }
}

fn hunt<'a>(
    builder: &'a Builder<'a>,
    submit: Submit<'a>,
    args: &Args,
    global: &Global,
) -> Result<Outcome> {
    let (problem, id) = (builder.problem, &builder.problem.id);
    let (solution, ((generator, referee), brute)) = beside(
        || Solution::for_stress(builder, submit),
        || {
            Ok((
                args.generator_and_referee(builder)?,
                builder.helper(Role::Brute, args.brute.as_deref())?,
            ))
        },
    )?;
    let programs = Programs {
        brute: brute.filter(|_| referee.interactor.is_none()),
        solution,
        generator,
        referee,
    };
    let plan = Plan {
        first_seed: args.seed,
        max_size: args.max_size,
        draws: args.count.unwrap_or(u64::MAX),
        time: args.time(),
        workers: parallel::workers(args.jobs),
    };
    let findings = stress::hunt(&programs, plan, &ui::notice)?;
    let Some(mut failure) = findings.failure else {
        if findings.passed >= 20 && !findings.inputs_vary {
            ui::warning(
                "the generator printed the same input every time; its first argument is a seed",
            );
        }
        let passed = show::count(findings.passed as usize, "case");
        let (size, seconds) = (findings.largest_size, findings.elapsed.as_secs_f64());
        let rate = findings.passed as f64 / seconds;
        let text =
            format!("{id}: {passed} up to size {size}, in {seconds:.2} s ({rate:.0} a second)");
        line(ui::GOOD, "Passed", text);
        return Ok(Outcome::Passed);
    };
    let mut reporter = Reporter::new(Format::Text(Stream::Stdout));
    if failure.result.verdict >= Verdict::BadCase {
        reporter.case(&failure.result);
        return Ok(Outcome::BadSetup);
    }
    let case = NewCase {
        name: "stress-1".into(),
        input: Content::Bytes(failure.input),
        output: failure.expected.map(Content::Bytes),
    };
    let saved = save(problem, &case);
    if let Ok(case) = &saved {
        (programs.solution).trace_crash(
            &programs.referee,
            &mut Runner::start()?,
            case,
            &mut failure.result,
        );
    }
    reporter.case(&failure.result);
    line(
        ui::BAD,
        "Failed",
        format!("{id}: this is the shortest failing input found"),
    );
    print_replay(id, &saved?, args, global);
    Ok(Outcome::Failed)
}

fn try_size<'a>(
    size: u64,
    project: &Project,
    builder: &'a Builder<'a>,
    submit: Submit<'a>,
    args: &Args,
    global: &Global,
) -> Result<Outcome> {
    let (problem, id) = (builder.problem, &builder.problem.id);
    let (solution, (generator, referee)) = beside(
        || Solution::for_stress(builder, submit),
        || args.generator_and_referee(builder),
    )?;
    let unless_timed = args.seconds.map_or(DEFAULT_RUNS_AT_SIZE, |_| u64::MAX);
    let plan = largest::Plan {
        first_seed: args.seed,
        size,
        draws: args.count.unwrap_or(unless_timed),
        time: args.time(),
    };
    let folder = temporary::Folder::new(&project.graph.scratch())?;
    let mut case = largest::case_in(folder.path());
    let mut reporter = Reporter::new(Format::Text(Stream::Stdout));
    let programs = (&generator, &solution, &referee);
    let findings = largest::run(programs, &plan, &mut case, &ui::notice, |result| {
        reporter.case(result)
    })?;
    let results = &findings.summary.results;
    let Some(failure) = findings.summary.failures().next() else {
        let (cases, input) = (
            show::count(results.len(), "case"),
            show::bytes(findings.longest_input),
        );
        line(
            ui::GOOD,
            "Passed",
            format!("{id}: {cases} of size {size}, with up to {input} of input"),
        );
        let usages = || results.iter().map(|result| result.usage());
        let time = usages()
            .map(|usage| usage.wall.as_secs_f64() * 1e3)
            .fold(0.0, f64::max);
        let memory = usages()
            .map(|usage| usage.memory_kb as f64 / 1024.0)
            .fold(0.0, f64::max);
        let settings = &problem.settings;
        let time_limit = settings.time_limit().as_secs_f64() * 1e3;
        let memory_limit = settings.memory_limit_kb() as f64 / 1024.0;
        let share = |used: f64, limit: f64| format!("{:.0}%", 100.0 * used / limit);
        line(
            ui::INFO,
            "Time",
            format!(
                "{time:.0} of {time_limit:.0} ms ({})",
                share(time, time_limit)
            ),
        );
        line(
            ui::INFO,
            "Memory",
            format!(
                "{memory:.1} of {memory_limit} MB ({})",
                share(memory, memory_limit)
            ),
        );
        if referee.helpers().next().is_none() {
            ui::note("only limits and crashes were judged, not the answers");
        }
        return Ok(Outcome::Passed);
    };
    if failure.verdict >= Verdict::BadCase {
        return Ok(Outcome::BadSetup);
    }
    line(
        ui::BAD,
        "Failed",
        format!("{id}: {} at {}", failure.verdict, failure.name),
    );
    let case = NewCase {
        name: format!("{}1", Case::FOR_LIMITS),
        input: Content::File(case.input),
        output: None,
    };
    print_replay(id, &save(problem, &case)?, args, global);
    Ok(Outcome::Failed)
}

/// Builds the solution while the helpers are built.
fn beside<S: Send, H>(
    solution: impl FnOnce() -> Result<S> + Send,
    helpers: impl FnOnce() -> Result<H>,
) -> Result<(S, H)> {
    thread::scope(|scope| {
        let solution = scope.spawn(solution);
        let helpers = helpers();
        let solution = parallel::join(solution);
        helpers.and_then(|helpers| Ok((solution?, helpers)))
    })
}

fn line(style: Style, verb: &str, text: String) {
    Text::headed(style, verb).plain(text).print(Stream::Stdout);
}

/// Adds a failure to the problem's cases, unless it is there.
fn save(problem: &Problem, case: &NewCase) -> Result<Case> {
    let mut batch = Batch::default();
    let added = Folder::open(&problem.cases)?.add(case, &mut batch)?;
    batch.keep();
    Ok(match added {
        Added::Saved(case) | Added::AlreadyThere(case) => case,
        Added::Conflict(case) => {
            ui::warning(format!(
                "{} is kept, but the brute force prints something else for its input",
                show::path(&case.expected)
            ));
            case
        }
    })
}

fn print_replay(id: &str, case: &Case, args: &Args, global: &Global) {
    line(ui::GOOD, "Saved", show::path(&case.input));
    line(
        ui::INFO,
        "Replay",
        replay_command(id, &case.name, &args.overrides, global),
    );
}

fn replay_command(id: &str, case: &str, overrides: &Overrides, global: &Global) -> String {
    let manifest = global.manifest_path.as_ref().map(|path| show::path(path));
    let manifest = manifest
        .into_iter()
        .flat_map(|path| ["--manifest-path".to_owned(), path]);
    let command = ["contest", "test", id, "--case", case].map(str::to_owned);
    shell_words::join(command.into_iter().chain(overrides.words()).chain(manifest))
}
