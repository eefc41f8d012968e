//! Supertraits and derives that can go by themselves, when nothing shows a need for them.

use super::{Builder, Place, tokens_of};
use crate::bundle::{
    prune::{
        model::{Id, Kind, SOLUTION},
        signs::{Signs, with_common_numbers},
    },
    syntax::{
        Tokens,
        cfg::{arguments_of, split},
    },
};
use proc_macro2::TokenTree;
use quote::quote;

impl Builder<'_> {
    pub(super) fn trait_header(&mut self, block: &syn::ItemTrait, place: Place) -> Id {
        let spellings: Vec<_> = (block.supertraits.iter())
            .map(|bound| with_common_numbers(&tokens_of(bound)))
            .collect();
        let mut header = syn::ItemTrait {
            attrs: block.attrs.clone(),
            vis: block.vis.clone(),
            ident: block.ident.clone(),
            generics: block.generics.clone(),
            supertraits: Default::default(),
            items: Vec::new(),
            restriction: None,
            ..*block
        };
        let is_plain = self.may_have_clauses(place)
            && block.generics.where_clause.is_none()
            && (block.attrs.iter())
                .all(|attribute| matches!(attribute.style, syn::AttrStyle::Outer));
        let mut clauses = Vec::new();
        for (bound, [_, common]) in block.supertraits.iter().zip(&spellings) {
            let tokens = tokens_of(bound);
            let mut signs = match bound {
                syn::TypeParamBound::Trait(bound) if is_plain => {
                    Signs::needed_by(&bound.path, &tokens)
                }
                _ => Signs::default(),
            };
            // A literal takes its type from a lone `From<i8>`. Nobody tries to convert one.
            if !tokens.is(0, "TryFrom") && !spellings.iter().any(|[other, _]| other == common) {
                signs = signs.without(Signs::NUMBERS);
            }
            match [Signs::TUPLES, Signs::TEXT, Signs::FLOAT]
                .into_iter()
                .fold(signs, Signs::without)
            {
                signs if signs == Signs::default() && !(is_plain && may_be_trimmed(bound)) => {
                    header.supertraits.push(bound.clone())
                }
                signs => clauses.push((signs, tokens)),
            }
        }
        let id = self.container(Kind::Trait, &tokens_of(&header), place);
        for (signs, tokens) in clauses {
            self.clause(id, signs, &tokens);
        }
        id
    }

    /// Adds a struct, an enum or a union.
    pub(super) fn type_definition(&mut self, tokens: &[TokenTree], place: Place) -> Id {
        let is_hash = |derive: &&[TokenTree]| derive.len() == 1 && derive.is(0, "Hash");
        let derives = (tokens.attribute(0)).and_then(|(first, _)| arguments_of(&first, "derive"));
        let is_plain = self.may_have_clauses(place) && !super::has_attribute(tokens, "cfg");
        let Some(derives) = derives.filter(|list| is_plain && split(list).any(|one| is_hash(&one)))
        else {
            return self.push(Kind::Type, tokens, place);
        };
        let (others, rest) = (split(&derives).filter(|one| !is_hash(one)), &tokens[2..]);
        let others = others.map(|derive| quote!(#(#derive)*));
        let id = self.push(
            Kind::Type,
            &tokens_of(&quote!(#[derive(#(#others),*)] #(#rest)*)),
            place,
        );
        self.clause(
            id,
            Signs::of_word("Hash"),
            &tokens_of(&quote!(#[derive(Hash)])),
        );
        id
    }

    fn may_have_clauses(&self, place: Place) -> bool {
        place.origin.is_none() && self.model.crate_of(place.module) != SOLUTION
    }

    fn clause(&mut self, holder: Id, signs: Signs, tokens: &[TokenTree]) {
        let place = Place {
            has_text: true,
            ..self.inside_of(holder)
        };
        self.push(Kind::Clause(signs), tokens, place);
    }
}

/// Whether `bound` seems to be one of std's that no sign shows, and that makes each type need an impl.
fn may_be_trimmed(bound: &syn::TypeParamBound) -> bool {
    let names = ["Add", "Sub", "Mul", "From", "Default", "Debug", "Display"];
    matches!(bound, syn::TypeParamBound::Trait(bound)
        if bound.path.segments.last().is_some_and(|last| names.iter().any(|name| last.ident == name)))
}
