//! Deciding each [`Doubt`] by the types that the bundle really gives the marked code.

use super::{
    ask, captures,
    instances::{self, Instances},
};
use crate::{
    bundle::{
        Rejected,
        prepare::{Borrowed, Doubt, Mark, marks_in, unmarked},
        resolve::Plan,
    },
    plumbing::notice::Notice,
    project::compiler::ProvidedCrates,
};
use anyhow::{Result, bail};

/// `text` without its marks. Fails with [`Rejected`] if the doubt of one comes true.
pub fn settle_doubts(plan: &Plan, crates: &ProvidedCrates, text: String) -> Result<String> {
    let mut marks = marks_in(&text)?;
    if marks.is_empty() {
        return Ok(text);
    }
    let plain = unmarked(&text, &marks);
    let can_show = |mark: &Mark| {
        needed_words(mark.doubt)
            .iter()
            .any(|word| plain.contains(word))
    };
    let mut closures = Vec::from_iter(marks.extract_if(.., |mark| mark.doubt == Doubt::Capture));
    // Inside a mark, a closure would not learn the types of its arguments.
    let compilable = unmarked(&text, &closures);
    closures.retain(can_show);
    captures::settle(plan, crates, &closures, &text, &plain)?;
    marks.retain(can_show);
    let Some(first) = marks.first() else {
        return Ok(plain);
    };
    let edition = plan.judge.edition;
    let answer = ask(plan, crates, &compilable, edition, instances::RUSTC_ARGS)?;
    if answer.first_error().is_none() {
        let code = answer.code()?;
        let instances = Instances::read(&code);
        if let Some(mark) = marks.iter().find(|mark| comes_true(mark, &instances)) {
            bail!(Rejected(mark.doubt.message(&mark.place)));
        }
    } else if ask(
        plan,
        crates,
        &plain,
        edition,
        ["--emit=metadata", "--cap-lints=allow"],
    )?
    .first_error()
    .is_none()
    {
        (plan.listener)(Notice::Warning(first.undecided()));
    }
    Ok(plain)
}

/// A bundle with none of these has no type for which `doubt` could come true.
fn needed_words(doubt: Doubt) -> &'static [&'static str] {
    match doubt {
        Doubt::Capture | Doubt::DropOrder | Doubt::EarlyDrop | Doubt::EarlyDropOf => {
            &["Drop", "BufWriter", "LineWriter"]
        }
        Doubt::LastVariable => &["Drop"],
        Doubt::IntoIter(Borrowed::BoxedSlices) => &["Box", "boxed"],
        Doubt::IntoIter(Borrowed::ArraysToo) | Doubt::Iter(_) => &["iter"],
    }
}

fn comes_true(mark: &Mark, instances: &Instances) -> bool {
    let tag = format!("(&str, [(); {}], ", mark.id);
    instances.functions().any(|calls| {
        let mut marked_types = (calls.iter().enumerate())
            .filter(|(_, callee)| callee.starts_with("core::hint::black_box"))
            .filter_map(|(at, callee)| Some((at, callee.split_once(&tag)?.1)));
        marked_types.any(|(at, marked)| match mark.doubt {
            Doubt::DropOrder => {
                let drops = || {
                    calls
                        .iter()
                        .filter(|callee| instances.is_visible_drop(callee))
                };
                drops().any(|drop| drop.contains(&tag)) && drops().any(|drop| !drop.contains(&tag))
            }
            Doubt::LastVariable => (0..calls.len()).any(|at| {
                instances::is_drop_glue(calls[at])
                    && calls[at].contains(&tag)
                    && instances.drops_visibly_first(calls[..at].iter().rev())
                    && instances.drops_visibly_first(calls[at + 1..].iter())
            }),
            Doubt::EarlyDrop => instances.drops_visibly_first(calls[..at].iter().rev()),
            Doubt::EarlyDropOf => (calls.iter())
                .any(|callee| callee.contains(&tag) && instances.is_visible_drop(callee)),
            Doubt::Capture => false,
            Doubt::IntoIter(borrowed) => is_among(borrowed, marked),
            Doubt::Iter(borrowed) => {
                let receiver = marked.trim_start_matches('&');
                let is_shared = marked.starts_with("&&") && !marked.starts_with("&&mut ");
                let is_slice = receiver.starts_with('[') && !is_array(receiver);
                !(is_shared || is_slice || is_among(borrowed, receiver))
            }
        })
    })
}

/// Whether the type at the start of `name` is one of the `borrowed`.
fn is_among(borrowed: Borrowed, name: &str) -> bool {
    let boxed = name.strip_prefix("alloc::boxed::Box<");
    boxed.is_some_and(|inner| inner.starts_with('[') && !is_array(inner))
        || borrowed == Borrowed::ArraysToo && (is_array(name) || boxed.is_some_and(is_array))
}

fn is_array(name: &str) -> bool {
    let mut depth = 0;
    let mut outermost = name.chars().map_while(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        (depth > 0).then_some((c, depth))
    });
    outermost.any(|found| found == (';', 1))
}
