//! Cuts inside items, which depend on what else is kept. Each is made on a first, generous marking,
//! and lets the next marking keep less.

pub mod branches;
mod calls;
mod defaults;
mod macros;
mod messages;
mod operators;
mod systems;
mod tailored;
mod trace;
mod variants;

use super::{
    mentions::mentions,
    model::{Id, Mentions, Model},
    reach::{Flow, Goal, Precision, Reached, reach},
    signs::Signs,
    tables::{HashMap, HashSet},
};
use crate::{
    bundle::syntax::{cfg::Cfg, compact::compact},
    project::profiles::System,
};
use proc_macro2::TokenTree;

#[derive(Clone, Default)]
pub struct Cuts {
    revised: HashMap<Id, (String, Mentions)>,
    /// Items for other systems.
    dead: HashSet<Id>,
    /// The calls in whose place the items that they give are printed.
    spelled_out: HashSet<Id>,
    /// The calls that could be.
    with_text: HashSet<Id>,
    /// What trimming has changed, with its revision before that.
    trimmed: HashMap<Id, Option<(String, Mentions)>>,
    pub flows: Vec<Flow>,
    /// The items whose operators apply only to types of std, with the signs that say nothing there.
    pub on_plain_values: HashMap<Id, Signs>,
}

impl Cuts {
    pub fn text<'a>(&'a self, model: &'a Model, id: Id) -> &'a str {
        self.revised
            .get(&id)
            .map_or(&model[id].text, |(text, _)| text)
    }

    pub fn mentions<'a>(&'a self, model: &'a Model, id: Id) -> &'a Mentions {
        (self.revised.get(&id)).map_or(&model[id].mentions, |(_, mentions)| mentions)
    }

    pub fn is_dead(&self, id: Id) -> bool {
        self.dead.contains(&id)
    }

    pub fn is_spelled_out(&self, model: &Model, id: Id) -> bool {
        !self.spelled_out.is_empty()
            && (model.outermost_call(id)).is_some_and(|call| self.spelled_out.contains(&call))
    }

    /// Whether the item is in the bundle as itself, as opposed to coming from a macro there.
    pub fn is_printed(&self, model: &Model, id: Id) -> bool {
        model.is_written(id) || self.is_spelled_out(model, id)
    }

    pub fn spell_out_all(&mut self) {
        self.spelled_out.clone_from(&self.with_text);
    }

    /// Gives `id` a text that mentions nothing else of the bundle than it did.
    pub fn reword(&mut self, model: &Model, id: Id, text: String) {
        let mentions = self.mentions(model, id).clone();
        self.revised.insert(id, (text, mentions));
    }

    pub fn leave_out(&mut self, id: Id) {
        self.trimmed.insert(id, self.revised.get(&id).cloned());
        self.dead.insert(id);
    }

    pub fn trim_to(&mut self, id: Id, tokens: &[TokenTree]) {
        self.trimmed.insert(id, self.revised.remove(&id));
        self.revise(id, tokens);
    }

    fn revise(&mut self, id: Id, tokens: &[TokenTree]) {
        self.revised.insert(id, (compact(tokens), mentions(tokens)));
    }
}

/// What is kept for `goal` on a judge that has `cfg` and runs `system`.
pub fn cut(model: &Model, goal: Goal, cfg: &Cfg, system: Option<System>) -> (Cuts, Reached) {
    let mut cuts = Cuts::default();
    let first = reach(model, &cuts, goal);
    if goal.precision != Precision::Items {
        return (cuts, first);
    }
    if goal.exposed.is_empty() {
        if let Some(system) = system.filter(|_| !goal.uses_other_crates) {
            systems::cut(model, &first, cfg, system, &mut cuts);
        }
        if !first.catches_panics() {
            messages::cut(model, &first, !goal.keeps_messages, &mut cuts);
        }
        branches::cut(model, &first, goal.sees_all(), &mut cuts);
        macros::cut(model, &first, cfg, &mut cuts);
        variants::cut(model, &first, &mut cuts);
    }
    if goal.sees_all() {
        defaults::cut(model, &first, &mut cuts);
        cuts.on_plain_values = operators::on_plain_values(model, &first);
        cuts.flows = Flow::of_all(model, &first);
    }
    cuts.with_text = calls::with_text(model, &first, &cuts);
    let reached = settle(model, goal, &mut cuts);
    // The cuts hold only for what they have seen.
    match reached
        .kept
        .iter()
        .zip(&first.kept)
        .all(|(now, then)| now <= then)
    {
        true => (cuts, reached),
        false => (Cuts::default(), first),
    }
}

/// Decides which calls to spell out, and marks what is kept then.
pub fn settle(model: &Model, goal: Goal, cuts: &mut Cuts) -> Reached {
    cuts.spell_out_all();
    let reached = reach(model, cuts, goal);
    let longer = calls::longer_spelled_out(model, &reached, cuts);
    if longer.is_empty() {
        return reached;
    }
    cuts.spelled_out.retain(|call| !longer.contains(call));
    // A macro gives its items whole.
    for (id, before) in std::mem::take(&mut cuts.trimmed) {
        let call = model.outermost_call(id);
        if call.is_some_and(|call| longer.contains(&call) && reached.kept[call]) {
            cuts.dead.remove(&id);
            cuts.revised.remove(&id);
            cuts.revised.extend(before.map(|before| (id, before)));
        }
    }
    reach(model, cuts, goal)
}
