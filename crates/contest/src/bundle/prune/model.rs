//! The items of a bundle as a tree: what each defines and what it mentions.

use super::signs::Signs;
use super::tables::HashMap;
use crate::bundle::prepare::{CallerBound, Prelude};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, iter, ops};

/// An index into [`Model::items`].
pub type Id = usize;

/// The root module of the bundle, which is the solution's.
pub const ROOT: Id = 0;

/// The module that holds the libraries.
pub const LIBRARY_ROOT: Id = 1;

/// The index of the solution in [`Model::crates`].
pub const SOLUTION: usize = 0;

/// The arity of a method whose parameters a `cfg` decides.
pub const ANY_ARITY: u8 = u8::MAX;

/// An identifier, as its FNV-1a hash: a model then loads without building a table of strings.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Name(#[serde(with = "postcard::fixint::le")] u64);

impl Name {
    pub const CRATE: Self = Self::of("crate");
    pub const SELF: Self = Self::of("self");
    pub const SELF_TYPE: Self = Self::of("Self");
    pub const SUPER: Self = Self::of("super");

    pub const fn of(text: &str) -> Self {
        let (mut hash, mut index) = (0xcbf2_9ce4_8422_2325_u64, 0);
        while index < text.len() {
            hash = (hash ^ text.as_bytes()[index] as u64).wrapping_mul(0x100_0000_01b3);
            index += 1;
        }
        Self(hash)
    }
}

impl From<&proc_macro2::Ident> for Name {
    fn from(ident: &proc_macro2::Ident) -> Self {
        Self::of(ident.to_string().trim_start_matches("r#"))
    }
}

/// The segments of a path without a leading `::`. Paths with one lead out of the bundle.
pub type Path = Vec<Name>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

/// What a path may stand for, judging by the tokens around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Role {
    TypeOrValue,
    Macro,
    /// An import, or an argument of a macro.
    Anything,
    /// A macro adds the next segment, so it may lead to anything in a module.
    Prefix,
}

impl Role {
    pub fn namespaces(self) -> &'static [Namespace] {
        match self {
            Self::TypeOrValue => &[Namespace::Type, Namespace::Value],
            Self::Macro => &[Namespace::Macro],
            Self::Anything => &[Namespace::Type, Namespace::Value, Namespace::Macro],
            Self::Prefix => &[Namespace::Type],
        }
    }
}

/// How code refers to a method or an associated item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Form {
    /// As in `x.name(…)`, with the number of arguments if that is plain to see.
    Method(Option<u8>),
    /// The same, where the receiver is known to have no method of that name from a trait of the bundle.
    Inherent(Option<u8>),
    /// As in `Type::name`.
    Path,
    /// In a way that a macro decides, or by defining one of that name.
    Unknown,
}

/// What a method is called on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum On {
    /// `self`.
    Own,
    /// A named field of `self`.
    Field(Name),
    /// A value of a primitive type.
    Number,
    Constant(Name),
    Variable(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlainCall {
    pub on: On,
    pub method: Name,
    pub arity: Option<u8>,
}

/// Everything that a piece of code may refer to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mentions {
    pub paths: Vec<(Role, Path)>,
    /// Methods and associated items, of types that are unknown.
    pub members: Vec<(Name, Form)>,
    /// The calls of methods on something whose type may be plain to see, which `members` leaves out.
    pub plain_calls: Vec<PlainCall>,
    pub signs: Signs,
    /// For a function with a body, the signs outside that.
    pub signature: Option<Signs>,
    /// Whether an alias or an impl inside it may give a type's name, or `Self`, another meaning.
    pub renames_types: bool,
    /// Imports inside the code, each with the name it binds; a glob binds none.
    pub imports: Vec<(Option<Name>, Path)>,
    /// Whether it is a macro that imports from a module named in its arguments.
    pub imports_arguments: bool,
    /// Whether it has a module inside, to which no import can be added.
    pub hides_module: bool,
    /// Why this code cannot be bundled.
    pub refusal: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Item {
    pub kind: Kind,
    pub name: Name,
    /// The module, impl, trait or macro call that holds it.
    pub parent: Id,
    pub children: Vec<Id>,
    pub site: Site,
    /// The widest module from which it can be named.
    pub visible_in: Id,
    /// Whether a `cfg` decides on the judge if it exists.
    pub is_conditional: bool,
    /// Whether it is a member or an impl that can be cut from the macro that gives it.
    pub is_template: bool,
    /// For a method, how many arguments it takes besides `self`.
    pub arity: Option<u8>,
    /// Its code, up to the first child if it has braces around children. For an import, what
    /// stands before `use`. Empty if it comes from a macro, and no text is sure to mean the same.
    pub text: String,
    pub mentions: Mentions,
}

/// Where code stands, for the purpose of looking up names.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Site {
    pub module: Id,
    /// The item itself, or the written one that gave rise to it. Ids follow the order of the text.
    pub position: Id,
}

#[derive(Serialize, Deserialize)]
pub enum Kind {
    Module(Module),
    Import(Import),
    /// A struct, enum or union.
    Type,
    /// With the types and traits that it is made of.
    Alias(Vec<Path>),
    Trait,
    /// A function, constant or static, or a block of them.
    Value,
    Impl(Impl),
    /// A method or an associated constant.
    Member,
    Macro(Macro),
    /// A macro call. What it expands to are its children, and they all stay or go together unless
    /// they are spelled out in its place.
    Call(Call),
    /// A supertrait or a derive, which stays if the kept code shows these signs.
    Clause(Signs),
    /// What stays whenever its parent does: an associated type, a call of unknown expansion.
    Fixture,
}

impl Kind {
    /// Whether an item of this kind may bind its name in `namespace`.
    pub fn is_in(&self, namespace: Namespace) -> bool {
        match self {
            Self::Module(_) | Self::Trait | Self::Alias(_) => namespace == Namespace::Type,
            Self::Value => namespace == Namespace::Value,
            Self::Macro(_) => namespace == Namespace::Macro,
            _ => namespace != Namespace::Macro,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Call {
    /// The macro and the index of the rule that it takes, if both are certain.
    pub rule: Option<(Id, usize)>,
    /// If it stands for one element of a written call's list, what separates the elements.
    pub separator: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Module {
    /// Without `r#`.
    pub name: String,
    pub krate: usize,
    pub bindings: HashMap<Name, Vec<Id>>,
    pub globs: Vec<Id>,
    /// Whether `#[macro_use]` lets its macros outlive it.
    pub leaks_macros: bool,
    /// Where its closing brace is in the source.
    pub end: usize,
}

/// One leaf of a `use` tree.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Import {
    /// As written, ending in `*` or `self` if the leaf does. A leading `::` is an empty segment.
    pub segments: Vec<String>,
    pub alias: Option<String>,
    /// The modules of the bundle that a glob opens.
    pub opens: Vec<Id>,
    /// Whether a glob opens something whose names are unknown: an enum, or a module of std.
    pub is_opaque: bool,
}

impl Import {
    pub fn ends_in(&self, leaf: &str) -> bool {
        self.segments.last().is_some_and(|last| last == leaf)
    }

    pub fn is_glob(&self) -> bool {
        self.ends_in("*")
    }

    /// The segments that lead to what is imported or opened, without `r#`.
    pub fn target(&self) -> impl DoubleEndedIterator<Item = &str> {
        let len = self.segments.len() - usize::from(self.is_glob() || self.ends_in("self"));
        (self.segments[..len].iter()).map(|segment| segment.trim_start_matches("r#"))
    }

    /// `None` if it leads out of the bundle.
    pub fn path(&self) -> Option<Path> {
        let is_relative = self.target().next().is_some_and(|first| !first.is_empty());
        is_relative.then(|| self.target().map(Name::of).collect())
    }

    /// `None` for a glob.
    pub fn bound_name(&self) -> Option<Name> {
        let alias = self
            .alias
            .as_deref()
            .map(|alias| alias.trim_start_matches("r#"));
        alias
            .or(self.target().next_back())
            .filter(|_| !self.is_glob())
            .map(Name::of)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Impl {
    pub implemented: Option<Path>,
    /// The trait, and the types and traits in its arguments.
    pub trait_parts: Vec<Path>,
    /// The type that it is for, and then the types and traits in its arguments.
    pub type_parts: Vec<Path>,
    /// Without one of the items of each group, no code can use the impl.
    pub needs: Vec<Vec<Id>>,
    /// What the kept code must show for it to be of use.
    pub needs_signs: Signs,
    /// The trait and the type as text, and the same with `i32` and `f64` for rarer numbers.
    pub header: [Name; 2],
    /// The type that it is for, or the several that a `cfg` picks from. Empty if that is unknown.
    pub owners: Vec<Id>,
    pub subject: Subject,
    /// Whether its trait has other impls, and takes no arguments that could single this one out.
    pub is_one_of_many: bool,
    /// The traits of the bundle that it may implement.
    pub traits: Vec<Id>,
    /// Whether all members must stay, as with a trait that is not in the bundle.
    pub is_indivisible: bool,
}

/// The sort of type that an impl is for, references aside.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    Any,
    /// One of its owners.
    Named,
    /// A type from outside the bundle.
    Standard,
    /// A reference to any type that has the trait already.
    Forwarding,
}

/// The type of a field, references aside.
#[derive(Serialize, Deserialize)]
pub enum FieldType {
    Named(Path),
    /// A slice or an array.
    Sequence,
}

#[derive(Serialize, Deserialize)]
pub struct Macro {
    /// As its crate calls it.
    pub name: String,
    /// The name that inlining gave it at the root of the bundle, if it is exported.
    pub renamed: Option<String>,
    /// It can be called by bare name from its definition to the end of this module.
    pub reaches: Id,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Crate {
    /// Its module among the libraries.
    pub name: String,
    pub root: Id,
    pub is_proc_macro: bool,
    pub prelude: Prelude,
    pub caller_bound: Vec<CallerBound>,
    /// The `cfg` options that cargo sets for it alone.
    pub options: BTreeSet<String>,
    pub recursion_limit: Option<u32>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Model {
    pub items: Vec<Item>,
    pub crates: Vec<Crate>,
    /// Every `macro_rules!`, by its bare name.
    pub macros: HashMap<Name, Vec<Id>>,
    /// For each struct, the fields whose types are known.
    pub fields: HashMap<Id, Vec<(Name, FieldType)>>,
    /// Items that act without being named, such as a `#[global_allocator]`.
    pub entry_points: Vec<Id>,
    /// The imports of exported macros that a macro defines. rustc denies them unless told not to.
    pub late_exports: Vec<Id>,
}

impl Item {
    /// Whether code that refers to a member of its name in `form` may mean it.
    pub fn answers_to(&self, form: Form) -> bool {
        match (form, self.arity) {
            (Form::Method(_) | Form::Inherent(_), None) => false,
            (Form::Method(Some(given)) | Form::Inherent(Some(given)), Some(taken)) => {
                given == taken || taken == ANY_ARITY
            }
            _ => true,
        }
    }
}

impl ops::Index<Id> for Model {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.items[id]
    }
}

impl Model {
    pub fn module(&self, id: Id) -> Option<&Module> {
        match &self[id].kind {
            Kind::Module(module) => Some(module),
            _ => None,
        }
    }

    pub fn import(&self, id: Id) -> Option<&Import> {
        match &self[id].kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    pub fn macro_rules(&self, id: Id) -> Option<&Macro> {
        match &self[id].kind {
            Kind::Macro(definition) => Some(definition),
            _ => None,
        }
    }

    /// The items and imports of `module` that bind `name`, in any namespace.
    pub fn bindings(&self, module: Id, name: Name) -> &[Id] {
        (self
            .module(module)
            .and_then(|module| module.bindings.get(&name)))
        .map_or(&[], Vec::as_slice)
    }

    /// The index of the crate that `module` is part of.
    pub fn crate_of(&self, module: Id) -> usize {
        self.module(module).map_or(SOLUTION, |module| module.krate)
    }

    /// `module` and the modules around it, innermost first.
    pub fn ancestors(&self, module: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(module), |&id| {
            (id != ROOT).then(|| self[id].site.module)
        })
    }

    pub fn is_within(&self, module: Id, outer: Id) -> bool {
        outer == ROOT || self.ancestors(module).any(|id| id == outer)
    }

    /// Whether the item stands in the text, as opposed to coming from a macro call.
    pub fn is_written(&self, id: Id) -> bool {
        self[id].site.position == id
    }

    /// The children of a module, an impl or a trait, with each macro call replaced by what it gives.
    pub fn members(&self, id: Id) -> Vec<Id> {
        let mut pending = self[id].children.clone();
        let mut members = Vec::new();
        while let Some(child) = pending.pop() {
            match self[child].kind {
                Kind::Call(_) => pending.extend(&self[child].children),
                _ => members.push(child),
            }
        }
        members
    }

    /// The call in the text that `id` is or comes from.
    pub fn outermost_call(&self, mut id: Id) -> Option<Id> {
        let mut outermost = None;
        loop {
            outermost = matches!(self[id].kind, Kind::Call(_))
                .then_some(id)
                .or(outermost);
            if self.is_written(id) {
                return outermost;
            }
            id = self[id].parent;
        }
    }

    /// The module, impl or trait that `id` is, or that the macro call `id` stands in.
    pub fn container(&self, mut id: Id) -> &Kind {
        while matches!(self[id].kind, Kind::Call(_) | Kind::Fixture) {
            id = self[id].parent;
        }
        &self[id].kind
    }
}
