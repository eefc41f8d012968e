//! One file for the judge from a solution and its libraries, in five stages: `resolve`, `inline`
//! (with `prepare` for each crate), `prune`, `render` and `check`. It takes sources and gives text.

mod check;
mod inline;
pub mod lean;
pub mod listing;
mod prepare;
mod prune;
mod randomness;
mod render;
mod resolve;
mod snippet;
mod syntax;

pub use inline::equip::AS_CARGO;
pub use prune::Precision;
pub use render::{header::SIGNATURE, submitted_size};
pub use snippet::snippet;
pub use syntax::layout::Style;

use crate::{
    plumbing::{
        cache::{Digest, Inputs},
        notice::{Listener, Notice},
        order, parallel, show,
    },
    project::{
        Problem, Project,
        compiler::ProvidedCrates,
        graph::{Package, Target},
        profiles::Judge,
    },
};
use anyhow::{Result, bail};
use inline::Libraries;
use prepare::{Solution, proconio};
use prune::{Model, Name, Obstacle, Pruned};
use render::{BundleLines, Rendered, header};
use resolve::Plan;
use semver::Version;
use std::{cell::OnceCell, collections::BTreeSet, fmt, fs, path::Path, thread};
use syntax::Tokens;

/// Parsing recurses once per level of nesting and per operator of a chain.
const STACK_BYTES: usize = 1 << 30;

#[derive(Clone, Debug)]
pub struct Options {
    pub style: Style,
    pub precision: Precision,
    /// Options such as `lean`, to hold in every crate. They are decided here: the judge needs no flag.
    pub cfgs: BTreeSet<String>,
    /// Whether the libraries still say why they panic.
    pub keeps_messages: bool,
    /// Whether to leave out what rustc never instantiates, which takes seconds.
    pub trims: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            style: Style::default(),
            precision: Precision::Items,
            cfgs: BTreeSet::new(),
            keeps_messages: true,
            trims: false,
        }
    }
}

pub struct Bundle {
    pub text: String,
    /// The judge's crates that the text may use.
    pub provided: ProvidedCrates,
    /// What the user should know about it.
    pub warnings: Vec<String>,
    /// Whether it holds code of a local crate whose public address is unknown.
    pub has_library_without_url: bool,
    /// The oldest Rust that the edition and the manifests of its crates allow.
    pub rust_version: Version,
    lines: BundleLines,
    /// The bytes that each crate takes, the solution too.
    sizes: Vec<(String, usize)>,
}

impl Bundle {
    /// The file and the line that a line of the text was typed at, if it is the solution's.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        self.lines.origin(line)
    }

    /// Fails with [`Rejected`] if the text is over the limit of `judge`.
    pub fn ensure_fits(&self, judge: &Judge) -> Result<()> {
        let size = submitted_size(&self.text);
        if size > judge.source_limit {
            let mut sizes = self.sizes.clone();
            order::sort_by_key(&mut sizes, |(_, size)| std::cmp::Reverse(*size));
            let table: String = sizes
                .iter()
                .map(|(name, size)| format!("\n{size:>12}  {name}"))
                .collect();
            bail!(Rejected(format!(
                "the bundle has {size} bytes, and {} takes {}; the room goes to{table}",
                judge.title, judge.source_limit
            )));
        }
        Ok(())
    }
}

/// The user's code cannot be bundled for this judge, as opposed to a fault in the set-up.
#[derive(Debug)]
pub struct Rejected(pub String);

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rejected {}

/// Fails with [`Rejected`] if the code is at fault. The result may be over the judge's limit.
pub fn bundle(
    project: &Project,
    problem: &Problem,
    judge: &Judge,
    options: &Options,
    listener: Listener,
) -> Result<Bundle> {
    on_large_stack(|| {
        let plan = Plan::new(
            &project.graph,
            problem.package,
            judge,
            &options.cfgs,
            listener,
        )?;
        let target = Target {
            name: problem.binary.clone(),
            source: problem.source.clone(),
            edition: problem.edition,
        };
        let program = Program::new(&plan, prepare::solution(&plan, &target)?);
        program.bundle(problem, options)
    })
}

fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work)?;
        parallel::join(worker)
    })
}

/// A solution with its libraries inlined, not yet pruned.
struct Program<'a> {
    plan: &'a Plan<'a>,
    solution: Solution,
    libraries: Libraries,
    /// Loaded on first use, since most edits need none.
    model: OnceCell<Model>,
}

impl<'a> Program<'a> {
    fn new(plan: &'a Plan<'a>, solution: Solution) -> Self {
        Self {
            plan,
            libraries: Libraries::gather(plan, &solution.named),
            solution,
            model: OnceCell::new(),
        }
    }

    fn model(&self) -> Result<&Model> {
        if let Some(model) = self.model.get() {
            return Ok(model);
        }
        let mut model = self.libraries.model(self.plan)?;
        prune::add_solution(&mut model, &self.solution, &prepare::judge_cfg(self.plan))?;
        Ok(self.model.get_or_init(|| model))
    }

    /// The libraries as they were last pruned for `problem`, if it still asks the same of them.
    fn prune_again(&self, problem: &Problem, options: &Options) -> Result<Pruned> {
        let (plan, solution, libraries) = (self.plan, &self.solution, &self.libraries);
        let settings = (options.precision as u8, options.keeps_messages, &plan.cfgs);
        let key = ("pruned", &problem.source, &plan.judge.name, settings);
        let judge = (plan.judge.system, libraries.provided.is_empty());
        let version = Digest::of(&(libraries.version(plan), judge));
        let is_current = |(names, demand, _): &(Vec<Name>, Digest, Pruned)| {
            *demand == prune::demand(solution, names)
                && syn::parse2::<syn::File>(syntax::stream(&solution.tokens)).is_ok()
        };
        let pruned = plan
            .graph
            .cache()
            .versioned_while(&key, version, is_current, || {
                let model = self.model()?;
                let pruned = (self.prune(model, options, &BTreeSet::new()))
                    .map_err(|refusal| randomness::explain(plan, solution, libraries, refusal))?;
                let names = prune::library_names(model);
                let demand = prune::demand(solution, &names);
                Ok((names, demand, pruned))
            });
        Ok(pruned?.2)
    }

    fn bundle(&self, problem: &Problem, options: &Options) -> Result<Bundle> {
        let (plan, libraries) = (self.plan, &self.libraries);
        let mut pruned = self.prune_again(problem, options)?;
        if options.trims {
            pruned = self.trim(problem, options, &pruned)?.unwrap_or(pruned);
        }
        let Rendered { text, lines, sizes } = self.render(problem, &pruned, options.style)?;
        let mut provided = plan.with_features(&libraries.provided);
        if !proconio::are_macros_named(&text) {
            for (&index, features) in &mut provided {
                proconio::drop_macros(&plan.graph.packages[index], features);
            }
        }
        let packages = self.packages_in(&pruned);
        let bundle = Bundle {
            text: check::settle_doubts(plan, &provided, text)?,
            provided,
            warnings: Vec::new(),
            has_library_without_url: header::lacks_url(self.own_package(), &packages),
            rust_version: plan.oldest_rust(&packages),
            lines,
            sizes,
        };
        check::ensure_older_edition_serves(plan, &bundle, problem.edition, &packages)?;
        Ok(bundle)
    }

    fn render(&self, problem: &Problem, pruned: &Pruned, style: Style) -> Result<Rendered> {
        let header = header::header(
            &self.plan.judge.title,
            problem.settings.url.as_deref(),
            self.own_package(),
            &self.packages_in(pruned),
        );
        render::render(&header, &self.solution, pruned, style)
    }

    fn goal<'b>(&self, options: &Options, exposed: &'b BTreeSet<prune::Id>) -> prune::Goal<'b> {
        prune::Goal {
            precision: options.precision,
            exposed,
            uses_other_crates: !self.libraries.provided.is_empty(),
            keeps_messages: options.keeps_messages,
        }
    }

    /// `pruned` without what never runs, if that can be told.
    fn trim(
        &self,
        problem: &Problem,
        options: &Options,
        pruned: &Pruned,
    ) -> Result<Option<Pruned>> {
        let (plan, judge) = (self.plan, self.plan.judge);
        // The builds leave out what only `debug_assert!` calls.
        if has_debug_assertions(judge) {
            return Ok(None);
        }
        let provided = plan.with_features(&self.libraries.provided);
        let build = |pruned: &Pruned| {
            let text = self.render(problem, pruned, Style::Compact)?.text;
            check::build(plan, &provided, &prepare::without_marks(&text)?)
        };
        let key = ("trimmed", &problem.source, &judge.name, &plan.cfgs);
        let version = Digest::of(&(&self.solution.code.text, pruned, &judge.rustc_flags));
        plan.graph.cache().versioned(&key, version, || {
            (plan.listener)(Notice::Progress("Trimming", problem.id.clone()));
            let (exposed, cfg) = (BTreeSet::new(), prepare::judge_cfg(plan));
            prune::trimmed(
                self.model()?,
                self.goal(options, &exposed),
                &cfg,
                judge.system,
                &build,
            )
        })
    }

    fn prune(
        &self,
        model: &Model,
        options: &Options,
        exposed: &BTreeSet<prune::Id>,
    ) -> Result<Pruned, Rejected> {
        let goal = self.goal(options, exposed);
        let (cfg, system) = (prepare::judge_cfg(self.plan), self.plan.judge.system);
        prune::prune(model, goal, &cfg, system).map_err(|obstacle| match obstacle {
            Obstacle::Construct(message) => Rejected(message),
            Obstacle::Call {
                caller,
                name,
                cause,
            } => {
                let libraries = &self.libraries.inlined;
                let callers = libraries
                    .get(&caller)
                    .map_or(&self.solution.inputs, |(_, library)| &library.inputs);
                // The call may stand in a macro of another crate.
                let mut files = [callers]
                    .into_iter()
                    .chain(libraries.values().map(|(_, library)| &library.inputs));
                let place = files.find_map(|files| place_of_call(files, name));
                Rejected(format!("{}{cause}", place.unwrap_or_default()))
            }
        })
    }

    fn own_package(&self) -> &Package {
        &self.plan.graph.packages[self.plan.root]
    }

    fn packages_in(&self, pruned: &Pruned) -> Vec<&Package> {
        let indexes = pruned
            .crates
            .iter()
            .map(|(name, _)| self.libraries.inlined[name].0);
        indexes
            .map(|index| &self.plan.graph.packages[index])
            .collect()
    }
}

/// Whether the flags of `judge` may turn them on.
fn has_debug_assertions(judge: &Judge) -> bool {
    let has = |text| judge.rustc_flags.iter().any(|flag| flag.contains(text));
    has("debug-assertions") || has("opt-level=0") || !has("-O") && !has("opt-level")
}

/// `file:line: ` of the first use of the macro `name` in `files`, other than in an import.
fn place_of_call(files: &Inputs, name: Name) -> Option<String> {
    fn line_in(tokens: &[proc_macro2::TokenTree], name: Name, in_attribute: bool) -> Option<usize> {
        (0..tokens.len()).find_map(
            |index| match (tokens.attribute(index), tokens.group(index)) {
                (Some((attribute, _)), _) => line_in(&attribute, name, true),
                (_, Some(group)) => line_in(&syntax::inside(group), name, in_attribute),
                _ => (tokens
                    .ident(index)
                    .filter(|_| in_attribute || tokens.is(index + 1, "!")))
                .filter(|&ident| Name::from(ident) == name)
                .map(|ident| ident.span().start().line),
            },
        )
    }
    files.paths().find_map(|file| {
        let tokens = syntax::lex(&fs::read_to_string(file).ok()?).ok()?;
        Some(format!(
            "{}:{}: ",
            show::path(file),
            line_in(&tokens, name, false)?
        ))
    })
}
