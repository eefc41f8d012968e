//! Stepping down: what a bundle gives up, in order, when it is too large for its judge.

use super::{Bundle, Options, Style, submitted_size};
use anyhow::Result;
use std::{cell::Cell, collections::BTreeSet, fmt};

/// Something that a bundle can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Formatting,
    Messages,
    Avx512,
    Reader,
    Kernels,
}

impl Step {
    /// The least loss of speed first.
    const ALL: [Self; 5] = [
        Self::Formatting,
        Self::Messages,
        Self::Avx512,
        Self::Reader,
        Self::Kernels,
    ];

    /// The option under which the libraries leave it out.
    fn cfg(self) -> Option<&'static str> {
        match self {
            Self::Formatting | Self::Messages => None,
            Self::Avx512 => Some("lean_avx512"),
            Self::Reader => Some("lean_reader"),
            Self::Kernels => Some("lean_kernels"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Formatting => "the formatting",
            Self::Messages => "the libraries' panic messages",
            Self::Avx512 => "the AVX-512 path",
            Self::Reader => "the vector reader",
            Self::Kernels => "the vector kernels",
        })
    }
}

/// The options that take every lean path.
pub fn all_cfgs() -> BTreeSet<String> {
    let cfgs = Step::ALL.into_iter().filter_map(Step::cfg);
    cfgs.map(str::to_owned).collect()
}

/// A bundle that gave up as little as it could.
pub struct Fitted {
    /// The smallest there is, if none fits.
    pub bundle: Bundle,
    pub given_up: Vec<Step>,
    /// Whether it is without the code that never runs.
    pub is_trimmed: bool,
    /// The bytes with nothing given up.
    pub full_size: usize,
}

/// The fastest bundle of at most `limit` bytes that `make` gives, from `options` on down.
pub fn fit(
    limit: usize,
    options: &Options,
    make: impl Fn(&Options) -> Result<Bundle>,
) -> Result<Fitted> {
    let without = |steps: &[Step], trims| {
        let mut options = Options {
            trims,
            ..options.clone()
        };
        for step in steps {
            options.cfgs.extend(step.cfg().map(str::to_owned));
            options.keeps_messages &= *step != Step::Messages;
            if *step == Step::Formatting {
                options.style = Style::Compact;
            }
        }
        make(&options)
    };
    let size = |bundle: &Bundle| submitted_size(&bundle.text);
    let bundle = without(&[], false)?;
    let full_size = size(&bundle);
    let plain = |bundle, given_up| Fitted {
        bundle,
        given_up,
        is_trimmed: false,
        full_size,
    };
    // Trimming takes seconds, so it is tried only where it may be enough, judging by the last time.
    let last_gain = Cell::new(None);
    let trim = |fitted: &mut Fitted, is_last: bool| {
        let before = size(&fitted.bundle);
        let hope = last_gain
            .get()
            .map_or(before * 2 / 5, |gain| gain + gain / 8);
        if before > limit && (is_last || before <= limit + hope) {
            let bundle = without(&fitted.given_up, true)?;
            last_gain.set(Some(before.saturating_sub(size(&bundle))));
            if size(&bundle) < before {
                (fitted.bundle, fitted.is_trimmed) = (bundle, true);
            }
        }
        anyhow::Ok(())
    };
    let (mut fitted, mut untrimmed_size) = (plain(bundle, Vec::new()), full_size);
    for step in Step::ALL {
        if size(&fitted.bundle) <= limit {
            break;
        }
        if step == Step::Formatting && options.style == Style::Compact {
            continue;
        }
        let steps = [&fitted.given_up[..], &[step]].concat();
        let leaner = without(&steps, false)?;
        if size(&leaner) < untrimmed_size {
            untrimmed_size = size(&leaner);
            fitted = plain(leaner, steps);
        }
        if step != Step::Formatting && !fitted.is_trimmed {
            trim(&mut fitted, step == Step::Kernels)?;
        }
    }
    // The last step may have made room for earlier ones. The dearest comes back first.
    if size(&fitted.bundle) <= limit {
        for index in (0..fitted.given_up.len().saturating_sub(1)).rev() {
            let mut steps = fitted.given_up.clone();
            let is_speed = steps.remove(index).cfg().is_some();
            let mut fuller = plain(without(&steps, false)?, steps);
            let fuller_size = size(&fuller.bundle);
            if fuller_size == untrimmed_size {
                fitted.given_up = fuller.given_up;
                continue;
            }
            if is_speed {
                trim(&mut fuller, false)?;
            }
            if size(&fuller.bundle) <= limit {
                (fitted, untrimmed_size) = (fuller, fuller_size);
            }
        }
    }
    Ok(fitted)
}
