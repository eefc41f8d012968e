//! Cutting a crate into the items of a [`Model`].

mod calls;
mod clauses;

use super::{
    impls::{HiddenImpls, fields_of, header, parts_of, segments},
    mentions::{imports, mentions},
    model::{
        ANY_ARITY, Id, Impl, Import, Item, Kind, Macro, Mentions, Model, Module, Name, Path, ROOT,
        Role, SOLUTION, Site,
    },
    names::Resolver,
    signs::Signs,
    templates::Template,
};
use crate::bundle::syntax::{
    Tokens,
    compact::compact,
    expand::sealed::has_sealed,
    for_each_token, inside, name_of, relex, stream, takes_plain_code,
    tidy::{tidy, with_self},
};
use proc_macro2::{Delimiter, TokenTree};
use quote::{ToTokens, quote};
use std::{collections::BTreeMap, rc::Rc};
use syn::{
    parse::{Parse, ParseStream, Parser},
    visit::Visit,
};

/// Where new items go.
#[derive(Clone, Copy)]
pub struct Place {
    parent: Id,
    module: Id,
    /// The written item that they come from, if they are not written themselves.
    origin: Option<Id>,
    /// Whether their tokens, as text, would mean the same.
    has_text: bool,
}

impl Place {
    pub fn written_in(module: Id) -> Self {
        Self {
            parent: module,
            module,
            origin: None,
            has_text: true,
        }
    }
}

/// A macro call among items, not yet expanded.
pub struct PendingCall {
    pub id: Id,
    pub path: Path,
    pub arguments: Vec<TokenTree>,
    /// If it was split from a list, what separated the elements.
    pub separator: Option<String>,
    /// Whether its arguments, as text, would mean the same.
    pub has_text: bool,
}

pub struct Builder<'a> {
    pub model: &'a mut Model,
    pub calls: Vec<PendingCall>,
    /// The names that inlining gave to exported macros, with their own.
    pub renamed_macros: BTreeMap<String, String>,
    /// The methods of the macro that is being expanded.
    templates: Rc<[Template]>,
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a mut Model) -> Self {
        Self {
            model,
            calls: Vec::new(),
            renamed_macros: BTreeMap::new(),
            templates: Rc::default(),
        }
    }

    /// Adds a public module with nothing in it and no text.
    pub fn empty_module(&mut self, name: &str, krate: usize, parent: Id) -> Id {
        let module = Module {
            name: name.to_owned(),
            krate,
            ..Module::default()
        };
        let id = self.push(Kind::Module(module), &[], Place::written_in(parent));
        self.bind(id, Name::of(name), parent);
        id
    }

    /// Adds the items of a crate, or of a macro's expansion. Nothing is added if they do not parse.
    pub fn parse_items(&mut self, tokens: &[TokenTree], place: Place) -> syn::Result<()> {
        let tokens = stream(tokens);
        match self.model.container(place.parent) {
            Kind::Impl(_) => all
                .parse2(tokens)?
                .iter()
                .for_each(|member| self.impl_member(member, place)),
            Kind::Trait => all
                .parse2(tokens)?
                .iter()
                .for_each(|member| self.trait_member(member, place)),
            _ => {
                let file: syn::File = syn::parse2(tokens)?;
                let attributes: Vec<_> = file.attrs.iter().flat_map(tokens_of).collect();
                self.model.items[place.parent].text += &compact(&attributes);
                file.items.iter().for_each(|item| self.item(item, place));
            }
        }
        Ok(())
    }

    fn item(&mut self, item: &syn::Item, place: Place) {
        let tokens = tokens_of(item);
        let (kind, name, visibility) = match item {
            syn::Item::Mod(module) => return self.module(module, &tokens, place),
            syn::Item::Use(import) => return self.import(import, &tokens, place),
            syn::Item::Macro(syn::ItemMacro {
                ident: Some(name), ..
            }) => return self.macro_rules(&name_of(name), &tokens, place),
            syn::Item::Macro(call) => return self.call(&call.mac, &tokens, place),
            syn::Item::Impl(block) => {
                let parent = self.container(Kind::Impl(header(block)), &tokens, place);
                let name = (block.trait_.as_ref()).and_then(|(_, path, _)| path.segments.last());
                self.model.items[parent].is_template =
                    name.is_some_and(|name| self.is_from_template(&name.ident));
                for member in &block.items {
                    self.impl_member(member, Place { parent, ..place });
                }
                return self.say_self(parent, &tokens_of(&block.self_ty));
            }
            syn::Item::Trait(block) => {
                let parent = self.trait_header(block, place);
                self.define(parent, &block.ident, &block.vis);
                return block
                    .items
                    .iter()
                    .for_each(|member| self.trait_member(member, Place { parent, ..place }));
            }
            syn::Item::ForeignMod(block) => {
                let id = self.push(Kind::Value, &tokens, place);
                return block
                    .items
                    .iter()
                    .for_each(|item| self.bind_defined_names(id, &tokens_of(item)));
            }
            syn::Item::Struct(item) => (Kind::Type, &item.ident, &item.vis),
            syn::Item::Enum(item) => (Kind::Type, &item.ident, &item.vis),
            syn::Item::Union(item) => (Kind::Type, &item.ident, &item.vis),
            syn::Item::Type(item) => (Kind::Alias(parts_of(item)), &item.ident, &item.vis),
            syn::Item::Fn(item) => (Kind::Value, &item.sig.ident, &item.vis),
            syn::Item::Const(item) => (Kind::Value, &item.ident, &item.vis),
            syn::Item::Static(item) => (Kind::Value, &item.ident, &item.vis),
            _ => {
                self.push(Kind::Fixture, &tokens, place);
                return;
            }
        };
        let id = match kind {
            Kind::Type => self.type_definition(&tokens, place),
            kind => self.push(kind, &tokens, place),
        };
        self.define(id, name, visibility);
        if let syn::Item::Struct(item) = item {
            self.model.fields.insert(id, fields_of(item));
        }
        let acts_unnamed = [
            "global_allocator",
            "no_mangle",
            "export_name",
            "link_section",
            "used",
        ];
        if acts_unnamed
            .iter()
            .any(|attribute| has_attribute(&tokens, attribute))
        {
            self.model.entry_points.push(id);
        }
        self.hidden_impls(id, |finder| finder.visit_item(item));
        let mut calls_macro = false;
        for_each_token(
            if name == "_" { &tokens } else { &[] },
            &mut |row, index| {
                calls_macro |= row
                    .macro_call(index)
                    .is_some_and(|(name, _)| !takes_plain_code(&name));
            },
        );
        if calls_macro {
            self.may_hold_impls(id);
        }
    }

    fn module(&mut self, item: &syn::ItemMod, tokens: &[TokenTree], place: Place) {
        let Some((braces, items)) = &item.content else {
            self.push(Kind::Fixture, tokens, place);
            return;
        };
        let module = Module {
            name: name_of(&item.ident),
            krate: self.model.crate_of(place.module),
            leaks_macros: item
                .attrs
                .iter()
                .any(|attribute| attribute.path().is_ident("macro_use")),
            end: braces.span.join().byte_range().end.saturating_sub(1),
            ..Module::default()
        };
        let id = self.container(Kind::Module(module), tokens, place);
        self.model.items[id]
            .mentions
            .paths
            .retain(|(role, _)| *role == Role::Macro);
        self.define(id, &item.ident, &item.vis);
        items.iter().for_each(|item| {
            self.item(
                item,
                Place {
                    parent: id,
                    module: id,
                    ..place
                },
            )
        });
    }

    fn import(&mut self, item: &syn::ItemUse, tokens: &[TokenTree], place: Place) {
        let keyword = (0..tokens.len())
            .find(|&index| tokens.is(index, "use"))
            .unwrap_or(0);
        for mut import in imports(&tokens[keyword + 1..tokens.len() - 1]) {
            // `use name;` may mean an exported macro above, which now has another name.
            let site = Site {
                module: place.module,
                position: place.origin.unwrap_or(self.model.items.len()),
            };
            if let [name] = &import.segments[..]
                && let Some(&id) = Resolver::new(self.model)
                    .textual_macros(site, Name::of(name))
                    .last()
                && let Some(Macro {
                    renamed: Some(renamed),
                    ..
                }) = self.model.macro_rules(id)
            {
                import.alias = import.alias.or(Some(name.clone()));
                import.segments = vec!["crate".into(), renamed.clone()];
            }
            let id = self.add_import(import, &tokens[..keyword], place);
            self.model.items[id].visible_in = self.visible_in(&item.vis, place.module);
        }
    }

    fn add_import(&mut self, import: Import, head: &[TokenTree], place: Place) -> Id {
        let name = import.bound_name();
        // Under another name, the code that uses it would show no sign of it.
        let renamed = import
            .target()
            .next_back()
            .filter(|_| import.alias.as_ref().is_some_and(|alias| alias != "_"));
        let signs = renamed.map(Signs::of_word).unwrap_or_default();
        let id = self.push(Kind::Import(import), head, place);
        self.model.items[id].mentions = Mentions {
            signs,
            ..Mentions::default()
        };
        match (name, &mut self.model.items[place.module].kind) {
            (None, Kind::Module(module)) => module.globs.push(id),
            (name, _) => self.bind(id, name.unwrap_or_default(), place.module),
        }
        id
    }

    fn impl_member(&mut self, member: &syn::ImplItem, place: Place) {
        let (name, visibility) = match member {
            syn::ImplItem::Macro(call) => return self.call(&call.mac, &tokens_of(member), place),
            syn::ImplItem::Fn(method) => (Some(&method.sig.ident), &method.vis),
            syn::ImplItem::Const(constant) => (Some(&constant.ident), &constant.vis),
            _ => (None, &syn::Visibility::Inherited),
        };
        let id = self.member(name, &tokens_of(member), place);
        self.model.items[id].visible_in = self.visible_in(visibility, place.module);
        if let syn::ImplItem::Fn(method) = member {
            self.model.items[id].arity = arity(&method.sig);
        }
        self.hidden_impls(id, |finder| finder.visit_impl_item(member));
    }

    /// Writes `Self` for `own`, the type of a library's impl, if that has arguments.
    fn say_self(&mut self, block: Id, own: &[TokenTree]) {
        let spelling = compact(own);
        // A lifetime may be elided, and then differs from the impl's.
        if own.ident(0).is_none()
            || !own.is(1, "<")
            || spelling.contains(['\'', '&'])
            || self.model.crate_of(self.model[block].site.module) == SOLUTION
        {
            return;
        }
        for id in self.model[block].children.clone() {
            let Item { text, kind, .. } = &mut self.model.items[id];
            let inner_items = [
                "impl<", " for ", "struct ", "enum ", "trait ", "const ", "static ", "use ", "<'",
            ];
            if text.contains(&spelling)
                && (matches!(kind, Kind::Member) || text.starts_with("type "))
                && text.matches("fn ").count() + text.matches("type ").count() == 1
                && !inner_items.iter().any(|word| text.contains(word))
                && let Ok(tokens) = relex(text)
            {
                *text = compact(&with_self(&tokens, own));
            }
        }
    }

    fn trait_member(&mut self, member: &syn::TraitItem, place: Place) {
        let name = match member {
            syn::TraitItem::Macro(call) => return self.call(&call.mac, &tokens_of(member), place),
            syn::TraitItem::Fn(method) => Some(&method.sig.ident),
            syn::TraitItem::Const(constant) => Some(&constant.ident),
            _ => None,
        };
        let id = self.member(name, &tokens_of(member), place);
        if let syn::TraitItem::Fn(method) = member {
            self.model.items[id].arity = arity(&method.sig);
        }
        self.hidden_impls(id, |finder| finder.visit_trait_item(member));
    }

    fn member(&mut self, name: Option<&syn::Ident>, tokens: &[TokenTree], place: Place) -> Id {
        let id = self.push(name.map_or(Kind::Fixture, |_| Kind::Member), tokens, place);
        self.model.items[id].name = name.map(Name::from).unwrap_or_default();
        self.model.items[id].is_template = name.is_some_and(|name| self.is_from_template(name));
        id
    }

    fn is_from_template(&self, name: &syn::Ident) -> bool {
        self.templates.iter().any(|template| template.gave(name))
    }

    /// An impl inside a function or a `const _` brings its holder along.
    fn hidden_impls(&mut self, holder: Id, search: impl FnOnce(&mut HiddenImpls)) {
        let mut finder = HiddenImpls::default();
        search(&mut finder);
        self.holds_impls(holder, finder.for_outer_types());
    }

    pub fn holds_impls(&mut self, holder: Id, blocks: impl IntoIterator<Item = Impl>) {
        for block in blocks {
            self.push(Kind::Impl(block), &[], self.inside_of(holder));
        }
    }

    fn macro_rules(&mut self, written: &str, tokens: &[TokenTree], place: Place) {
        let name = self
            .renamed_macros
            .get(written)
            .map_or(written, String::as_str)
            .to_owned();
        let leaks = |&module: &Id| {
            self.model
                .module(module)
                .is_some_and(|module| module.leaks_macros)
        };
        let definition = Macro {
            renamed: (name != written).then(|| written.to_owned()),
            reaches: self
                .model
                .ancestors(place.module)
                .find(|module| !leaks(module))
                .unwrap_or(ROOT),
            name: name.clone(),
        };
        let id = self.push(Kind::Macro(definition), tokens, place);
        // Kept even for a macro that a macro defines, since it may have to be expanded.
        if place.origin.is_some() {
            self.model.items[id].text = compact(tokens);
        }
        self.model
            .macros
            .entry(Name::of(&name))
            .or_default()
            .push(id);
        if !has_attribute(tokens, "macro_export") {
            return;
        }
        self.bind(id, Name::of(written), ROOT);
        let root = self.model.crates[self.model.crate_of(place.module)].root;
        // Inlining did not see this export, so the macro's own crate does not offer it yet.
        if root != ROOT && name == written {
            let import = Import {
                segments: vec!["crate".into(), name],
                ..Import::default()
            };
            let id = self.add_import(import, &tokens_of(&quote!(pub)), Place::written_in(root));
            self.model.late_exports.push(id);
        }
    }

    /// Adds an item whose last token is the braces around its children.
    fn container(&mut self, kind: Kind, tokens: &[TokenTree], place: Place) -> Id {
        let last = tokens.len() - 1;
        let body = tokens
            .delimited(last, Delimiter::Brace)
            .map(inside)
            .unwrap_or_default();
        let id = self.push(kind, &tokens[..last], place);
        let text = &mut self.model.items[id].text;
        if !text.is_empty() {
            *text += &format!("{{{}", compact(&body[..body.inner_attributes_len()]));
        }
        id
    }

    fn inside_of(&self, parent: Id) -> Place {
        let Site { module, position } = self.model[parent].site;
        Place {
            parent,
            module,
            origin: Some(position),
            has_text: false,
        }
    }

    fn push(&mut self, kind: Kind, tokens: &[TokenTree], place: Place) -> Id {
        let id = self.model.items.len();
        let mut is_conditional = has_attribute(tokens, "cfg");
        if let Some(parent) = self.model.items.get_mut(place.parent) {
            parent.children.push(id);
            is_conditional |=
                parent.is_conditional && (place.origin.is_some() || matches!(kind, Kind::Macro(_)));
        }
        let is_plain = place.origin.is_none() || !has_sealed(tokens);
        let text = match place.has_text && is_plain && !tokens.is_empty() {
            true if self.model.crate_of(place.module) == SOLUTION => compact(tokens),
            true => compact(&tidy(tokens)),
            false => String::new(),
        };
        self.model.items.push(Item {
            kind,
            name: Name::default(),
            parent: place.parent,
            children: Vec::new(),
            site: Site {
                module: place.module,
                position: place.origin.unwrap_or(id),
            },
            visible_in: ROOT,
            is_conditional,
            is_template: false,
            arity: None,
            text,
            mentions: mentions(tokens),
        });
        id
    }

    fn define(&mut self, id: Id, name: &syn::Ident, visibility: &syn::Visibility) {
        let module = self.model[id].site.module;
        self.model.items[id].visible_in = self.visible_in(visibility, module);
        if name != "_" {
            self.bind(id, name.into(), module);
        }
    }

    fn bind(&mut self, id: Id, name: Name, module: Id) {
        self.model.items[id].name = name;
        if let Kind::Module(module) = &mut self.model.items[module].kind {
            module.bindings.entry(name).or_default().push(id);
        }
    }

    fn visible_in(&self, visibility: &syn::Visibility, module: Id) -> Id {
        let path = match visibility {
            syn::Visibility::Public(_) => return ROOT,
            syn::Visibility::Inherited => return module,
            syn::Visibility::Restricted(restricted) => segments(&restricted.path),
        };
        let ancestors: Vec<Id> = self.model.ancestors(module).collect();
        let levels_up = match path[0] {
            Name::CRATE => ancestors.len().saturating_sub(path.len()),
            _ => path
                .iter()
                .filter(|&&segment| segment == Name::SUPER)
                .count(),
        };
        ancestors.get(levels_up).copied().unwrap_or(ROOT)
    }
}

/// For a method, how many arguments it takes besides `self`. One that a `cfg` may leave out of the
/// count makes it [`ANY_ARITY`].
fn arity(signature: &syn::Signature) -> Option<u8> {
    signature.receiver()?;
    let is_plain =
        |input: &syn::FnArg| !matches!(input, syn::FnArg::Typed(input) if !input.attrs.is_empty());
    let count = u8::try_from(signature.inputs.len() - 1).ok();
    Some(
        count
            .filter(|_| signature.inputs.iter().all(is_plain))
            .unwrap_or(ANY_ARITY),
    )
}

fn tokens_of(syntax: &impl ToTokens) -> Vec<TokenTree> {
    syntax.to_token_stream().into_iter().collect()
}

fn all<T: Parse>(input: ParseStream) -> syn::Result<Vec<T>> {
    std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

/// Whether an attribute of the item is `name`, plain or inside `unsafe(…)` or `cfg_attr(…)`.
fn has_attribute(tokens: &[TokenTree], name: &str) -> bool {
    let mut found = false;
    for (attribute, _) in (0..tokens.len()).filter_map(|index| tokens.attribute(index)) {
        for_each_token(&attribute, &mut |row, index| found |= row.is(index, name));
    }
    found
}
