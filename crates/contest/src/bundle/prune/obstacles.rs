//! The macro calls that no bundle can serve.

use super::{
    model::{Id, Model, Name, Path, ROOT, SOLUTION, Site},
    names::Found,
};
use crate::bundle::syntax::takes_plain_code;

/// Why what the solution reaches cannot be bundled.
pub enum Obstacle {
    /// Found while preparing a crate, so the message has the file and the line.
    Construct(String),
    /// A call of `name` from the library module `caller`, or if that is empty, the solution.
    Call {
        caller: String,
        name: Name,
        cause: String,
    },
}

/// What is wrong with a call of `path` at `site`, which resolves to `found`. `hides_module` says
/// that the call may stand in a module inside the item.
pub fn of_call(
    model: &Model,
    site: Site,
    path: &Path,
    found: &Found,
    hides_module: bool,
) -> Option<Obstacle> {
    let caller = model.crate_of(site.module);
    // Without the import, the macro is missing, or worse, std's of the same name is called.
    let unseen = (found.injections.iter().filter(|_| path.len() == 1)).find(|import| {
        !model.is_written(import.module) || hides_module && takes_plain_code(&import.name)
    });
    let cause = match unseen {
        Some(import) => format!(
            "`{}` needs a `use` of its own in a module that is inside a function or a macro",
            import.name
        ),
        None => found
            .items
            .iter()
            .find_map(|&id| fault_of(model, caller, id))?,
    };
    Some(Obstacle::Call {
        caller: model.crates[caller].name.clone(),
        name: path[path.len() - 1],
        cause,
    })
}

/// Why the crate `caller` cannot call the macro `id` in a bundle.
fn fault_of(model: &Model, caller: usize, id: Id) -> Option<String> {
    let called = model.macro_rules(id)?;
    let owner = model.crate_of(model[id].site.module);
    let krate = &model.crates[owner];
    let solution_defines = |name: &String| {
        (model.bindings(ROOT, Name::of(name)).iter()).any(|&id| model.import(id).is_none())
    };
    let is_misbound = krate.caller_bound.iter().any(|bound| {
        let is_on = |option: &String| bound.serves_own_crate && krate.options.contains(option);
        let tests_otherwise = (bound.options.iter())
            .any(|option| is_on(option) != model.crates[caller].options.contains(option));
        let names_otherwise = match (bound.serves_own_crate, caller == SOLUTION) {
            (true, is_solution) => is_solution && bound.root_names.iter().any(solution_defines),
            (false, is_solution) => !is_solution && !bound.root_names.is_empty(),
        };
        let means_another = tests_otherwise || names_otherwise;
        bound.name == called.name && caller != owner && means_another
    });
    let cause = match (krate.is_proc_macro, is_misbound) {
        (true, _) => "is a procedural macro, which cannot be bundled",
        (_, true) => {
            "uses `crate::` or a feature, which means something else in each crate that calls it"
        }
        _ => return None,
    };
    Some(format!("`{}` of {} {cause}", called.name, krate.name))
}
