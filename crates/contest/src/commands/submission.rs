//! A problem as the judge gets it: the bundler's text, and the judge's build of that text.

use crate::{
    bundle::{
        self, Bundle, Options, Precision,
        lean::{self, Fitted},
    },
    judge::{
        Place,
        compile::CompileError,
        submission::{self, Compiled, Source},
    },
    plumbing::notice::{Listener, Notice},
    project::{Problem, Project, profiles::Judge},
};
use anyhow::{Result, bail};

pub struct Submission<'a> {
    pub project: &'a Project,
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    pub options: Options,
    pub listener: Listener<'a>,
}

/// A bundle that compiles.
pub struct Built {
    pub bundle: Bundle,
    pub compiled: Compiled,
}

impl Built {
    /// `place`, which the program named, in the user's own files.
    pub fn locate(&self, place: &Place) -> Option<Place> {
        submission::locate(place, &|line| self.bundle.origin(line))
    }
}

impl Submission<'_> {
    /// The file to submit, within the judge's limit but not compiled. What it gave up to fit is
    /// among its warnings.
    pub fn text(&self) -> Result<Bundle> {
        let mut fitted = self.fit(self.options.precision)?;
        let sacrifice = self.ensure_fits(&fitted)?;
        fitted.bundle.warnings.extend(sacrifice);
        Ok(fitted.bundle)
    }

    /// The file to submit, compiled. The listener hears what it gave up to fit. Fails with
    /// [`bundle::Rejected`] or [`CompileError`] if the code is at fault.
    pub fn build(&self) -> Result<Built> {
        let fitted = self.fit(self.options.precision)?;
        self.ensure_fits(&fitted)?;
        let (fitted, compiled) = match self.compile(&fitted.bundle)? {
            Ok(compiled) => (fitted, compiled),
            Err(diagnostics) => self.prune_less(fitted.bundle.text, diagnostics)?,
        };
        if let Some(sacrifice) = self.ensure_fits(&fitted)? {
            (self.listener)(Notice::Warning(sacrifice));
        }
        let bundle = fitted.bundle;
        Ok(Built { bundle, compiled })
    }

    /// The first less pruned bundle that compiles, after the text `tried` gave `diagnostics`.
    fn prune_less(&self, mut tried: String, mut diagnostics: String) -> Result<(Fitted, Compiled)> {
        for precision in [Precision::Names, Precision::Modules, Precision::Crates] {
            let Some(fitted) = self
                .fit(precision)
                .ok()
                .filter(|it| it.bundle.text != tried)
            else {
                continue;
            };
            match self.compile(&fitted.bundle)? {
                Ok(compiled) => {
                    (self.listener)(Notice::Warning(
                        "the fully pruned bundle did not compile, so this one keeps more of the libraries".into(),
                    ));
                    return Ok((fitted, compiled));
                }
                // With less pruned, what errors remain are more likely the user's to see.
                Err(said) if said.len() <= diagnostics.len() => diagnostics = said,
                Err(_) => {}
            }
            tried = fitted.bundle.text;
        }
        bail!(CompileError {
            what: format!("the bundle of `{}`", self.problem.id),
            diagnostics
        })
    }

    fn fit(&self, precision: Precision) -> Result<Fitted> {
        let options = Options {
            precision,
            ..self.options.clone()
        };
        lean::fit(self.judge.source_limit, &options, |options| {
            bundle::bundle(
                self.project,
                self.problem,
                self.judge,
                options,
                self.listener,
            )
        })
    }

    /// Fails if even `fitted` is too large. Else it tells what was given up, if anything.
    fn ensure_fits(&self, fitted: &Fitted) -> Result<Option<String>> {
        let fits = fitted.bundle.ensure_fits(self.judge);
        let trimmed = fitted.is_trimmed.then(|| "code that never runs".to_owned());
        let steps = fitted.given_up.iter().map(|step| step.to_string());
        let given_up = match &Vec::from_iter(trimmed.into_iter().chain(steps))[..] {
            [] => return fits.map(|()| None),
            [only] => only.clone(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        };
        if let Err(error) = fits {
            bail!(bundle::Rejected(format!(
                "even without {given_up}, {error}"
            )));
        }
        Ok(Some(format!(
            "gave up {given_up} to fit: the whole bundle has {} bytes, and {} takes {}",
            fitted.full_size, self.judge.title, self.judge.source_limit
        )))
    }

    fn compile(&self, bundle: &Bundle) -> Result<Result<Compiled, String>> {
        let source = Source {
            text: &bundle.text,
            crates: &bundle.provided,
            origin: &|line| bundle.origin(line),
        };
        submission::compile(&self.project.graph, self.judge, &source, self.listener)
    }
}
