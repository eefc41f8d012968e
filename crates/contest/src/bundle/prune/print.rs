//! The text of the kept items.

use super::{
    cuts::Cuts,
    merge::{Layout, split_head},
    model::{Call, Id, Import, Kind, Model, Name},
    reach::Reached,
};
use crate::plumbing::order;
use std::collections::HashMap;

pub struct Printer<'a> {
    model: &'a Model,
    reached: &'a Reached,
    cuts: &'a Cuts,
    layout: &'a Layout,
    /// Whether a panic must name the line of the call, or some code asks for that line.
    tracks_callers: bool,
    text: String,
}

impl<'a> Printer<'a> {
    /// `is_final` says that the text is only for a judge, who tells nobody where it panicked.
    pub fn new(
        model: &'a Model,
        reached: &'a Reached,
        cuts: &'a Cuts,
        layout: &'a Layout,
        is_final: bool,
    ) -> Self {
        let asks = ["caller", "location"].map(Name::of);
        Self {
            model,
            reached,
            cuts,
            layout,
            tracks_callers: !is_final || asks.iter().any(|name| reached.members.contains(name)),
            text: String::new(),
        }
    }

    /// The text of the module `id`, with what is kept of it.
    pub fn module(&mut self, id: Id) -> String {
        self.item(id);
        std::mem::take(&mut self.text)
    }

    fn item(&mut self, id: Id) {
        let Self {
            model,
            reached,
            cuts,
            layout,
            ..
        } = *self;
        let text = cuts.text(model, id);
        match &model[id].kind {
            Kind::Macro(_) if reached.cuts_macros => {
                self.text += &reached.macro_text(text);
            }
            Kind::Call(_) if cuts.is_spelled_out(model, id) => self.children(id),
            Kind::Module(_) if layout.merged.contains(&id) => self.children(id),
            Kind::Module(_) => {
                self.head(id, text);
                let imports = layout.imports.get(&id);
                self.imports(
                    imports
                        .into_iter()
                        .flatten()
                        .map(|(head, import)| (&**head, import)),
                );
                self.children(id);
                self.text += &injected_imports(model, reached, layout, id).concat();
                self.text.push('}');
            }
            Kind::Impl(_) | Kind::Trait => {
                self.head(id, &self.with_supertraits(id, text));
                self.children(id);
                self.text.push('}');
            }
            Kind::Type => {
                self.text.extend(self.clauses(id));
                self.head(id, text);
            }
            Kind::Clause(_) => {}
            _ => self.head(id, text),
        }
    }

    fn head(&mut self, id: Id, text: &str) {
        let text = (self.layout.visibility.as_ref())
            .map_or(text.to_owned(), |visibility| visibility.apply(id, text));
        let attributes = split_head(&text).0;
        self.text += &match self.tracks_callers {
            true => attributes.to_owned(),
            false => attributes.replace("#[track_caller]", ""),
        };
        self.text += &text[attributes.len()..];
    }

    fn clauses(&self, id: Id) -> Vec<&'a str> {
        let kept = self.model[id]
            .children
            .iter()
            .filter(|&&child| self.reached.kept[child]);
        let clauses = kept
            .map(|&child| &self.model[child])
            .filter(|item| matches!(item.kind, Kind::Clause(_)));
        clauses.map(|item| &*item.text).collect()
    }

    fn with_supertraits(&self, id: Id, header: &str) -> String {
        let Some(header) = header.strip_suffix('{') else {
            return header.to_owned();
        };
        let mut header = header.to_owned();
        // With none left, syn writes no colon.
        let has_bounds = |header: &str| {
            syn::parse_str::<syn::ItemTrait>(&format!("{header}{{}}"))
                .is_ok_and(|block| block.colon_token.is_some())
        };
        let clauses = self.clauses(id);
        if !clauses.is_empty() {
            header += if has_bounds(&header) { "+" } else { ": " };
        }
        header + &clauses.join("+") + "{"
    }

    fn children(&mut self, id: Id) {
        let Self {
            model,
            reached,
            cuts,
            layout,
            ..
        } = *self;
        let is_printed = |child: &Id| reached.kept[*child] && !layout.replaced.contains(child);
        let kept: Vec<Id> = model[id]
            .children
            .iter()
            .copied()
            .filter(is_printed)
            .collect();
        // A written call may have been split into several.
        let is_split =
            |id: Id| matches!(model[id].kind, Kind::Call(_)) && !cuts.is_printed(model, id);
        let belong_together = |&a: &Id, &b: &Id| {
            model.import(a).is_some() && model.import(b).is_some()
                || is_split(a) && is_split(b) && model[a].site.position == model[b].site.position
        };
        for run in kept.chunk_by(belong_together) {
            if model.import(run[0]).is_some() {
                self.imports(
                    run.iter()
                        .filter_map(|&id| Some((cuts.text(model, id), model.import(id)?))),
                );
            } else if is_split(run[0]) {
                self.rejoined(run);
            } else {
                self.item(run[0]);
            }
        }
    }

    /// Prints `parts` of one written call, as one call if that is sure to give the same.
    fn rejoined(&mut self, parts: &[Id]) {
        let Self { model, cuts, .. } = *self;
        let first = &model[parts[0]];
        let siblings = model[first.parent].children.iter();
        let is_whole = siblings
            .filter(|&&id| model[id].site.position == first.site.position)
            .count()
            == parts.len();
        let texts = parts.iter().map(|&id| cuts.text(model, id));
        let separator = match &first.kind {
            Kind::Call(Call {
                separator: Some(separator),
                ..
            }) => separator,
            _ if is_whole => "",
            _ => return self.text.extend(texts),
        };
        let calls = texts.filter_map(|text| text.strip_suffix('}')?.split_once('{'));
        let (names, rows): (Vec<_>, Vec<_>) = calls.unzip();
        self.text += &format!("{}{{{}}}", names[0], rows.join(&format!(" {separator} ")));
    }

    /// Each of `imports` is after what stands before its `use`.
    fn imports<'b>(&mut self, imports: impl Iterator<Item = (&'b str, &'b Import)>) {
        let imports: Vec<_> = imports.collect();
        let kind = |(head, import): &(&'b str, &Import)| (*head, import.segments[0].is_empty());
        for run in imports.chunk_by(|a, b| kind(a) == kind(b)) {
            let leaves = Vec::from_iter(run.iter().map(|(_, import)| *import));
            self.text += &format!("{} use {};", run[0].0, use_tree(&leaves, 0));
        }
    }
}

/// The imports that `module` needs on top of its own, and of those in `layout`.
pub fn injected_imports(
    model: &Model,
    reached: &Reached,
    layout: &Layout,
    module: Id,
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut trees = [Vec::new(), Vec::new()];
    for injection in reached.injections_in(module) {
        let import = injection.import();
        // A glob gives way where the module imports the name itself.
        if reached
            .reimports(model, injection)
            .any(|id| !layout.replaced.contains(&id))
        {
            let (holder, tree) = (format!("__crate{}", lines.len()), use_tree(&[&import], 0));
            lines.push(format!(
                "mod {holder}{{pub use {tree};}}pub use {holder}::*;"
            ));
        } else if !layout.imports.contains_key(&module) {
            trees[usize::from(injection.path.starts_with("::"))].push(import);
        }
    }
    let line = |leaves: &Vec<Import>| format!("use {};", use_tree(&Vec::from_iter(leaves), 0));
    let filled = trees.iter().filter(|leaves| !leaves.is_empty());
    filled.map(line).chain(lines).collect()
}

/// The tree of `leaves`, which agree in their first `depth` segments.
fn use_tree(leaves: &[&Import], depth: usize) -> String {
    let mut branches = HashMap::<&str, Vec<&Import>>::default();
    let mut parts = Vec::new();
    for &leaf in leaves {
        match (&leaf.segments[depth..], &leaf.alias) {
            ([last], Some(alias)) => parts.push(format!("{last} as {alias}")),
            ([last], None) => parts.push(last.clone()),
            (segments, _) => branches.entry(&segments[0]).or_default().push(leaf),
        }
    }
    let needs_braces = leaves.iter().any(|leaf| leaf.segments[depth..] == ["self"]);
    parts.extend(
        order::by_keys(branches)
            .iter()
            .map(|(first, leaves)| format!("{first}::{}", use_tree(leaves, depth + 1))),
    );
    match &parts[..] {
        [part] if !needs_braces => part.clone(),
        _ => format!("{{{}}}", parts.join(",")),
    }
}
