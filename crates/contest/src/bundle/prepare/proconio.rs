//! What proconio's two attribute macros do, as edits, for judges that lack them.

use crate::{
    bundle::syntax::{Tokens, bytes_of, edits::Edits, inside, stream},
    project::graph::Package,
};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeSet;
use syn::{Fields, spanned::Spanned};

pub const NAME: &str = "proconio";

/// Whether `code` may use one of the two.
pub fn are_macros_named(code: &str) -> bool {
    code.contains("fastout") || code.contains("derive_readable")
}

/// If `package` is proconio, turns off the features that only re-export the two, which take
/// seconds to build.
pub fn drop_macros(package: &Package, features: &mut BTreeSet<String>) {
    if package.name == NAME {
        features.remove("derive");
        features.remove("proconio-derive");
    }
}

/// Applies the attribute `name` to the item that starts `tokens`. `library` is the path of
/// proconio. Returns whether the attribute is proconio's and fits the item.
pub fn expand(
    name: &str,
    tokens: &[TokenTree],
    library: &str,
    source: &str,
    edits: &mut Edits,
) -> bool {
    let ends_item = |&index: &usize| {
        tokens.is(index, ";") || tokens.delimited(index, Delimiter::Brace).is_some()
    };
    let mut items = (0..tokens.len())
        .filter(ends_item)
        .take(16)
        .map(|end| &tokens[..=end]);
    match name {
        "fastout" => (items.find(|item| syn::parse2::<syn::ItemFn>(stream(item)).is_ok()))
            .map(|function| buffer_output(&function[function.len() - 1..], edits))
            .is_some(),
        "derive_readable" => (items.find_map(|item| syn::parse2(stream(item)).ok()))
            .map(|item| make_readable(&item, library, source, edits))
            .is_some(),
        _ => false,
    }
}

/// Sends the `print!` and `println!` of a function body through one buffer.
fn buffer_output(body: &[TokenTree], edits: &mut Edits) {
    let mut opening =
        "let mut __out=::std::io::BufWriter::new(::std::io::stdout().lock());".to_owned();
    for (print, write) in [("print", "write"), ("println", "writeln")] {
        opening += &format!(
            "#[allow(unused)]macro_rules!{print}{{($($t:tt)*)=>\
             {{{{use ::std::io::Write as _;::std::{write}!(__out,$($t)*).unwrap()}}}}}}"
        );
    }
    let contents = body.group(0).map(inside).unwrap_or_default();
    let braces = bytes_of(body);
    let start = contents[..contents.inner_attributes_len()].last();
    let start = start.map_or(braces.start + 1, |last| last.span().byte_range().end);
    edits.insert(start, opening + "let __result={");
    edits.insert(
        braces.end - 1,
        "};::std::io::Write::flush(&mut __out).unwrap();__result",
    );
}

/// Gives each field the type that its marker reads, and reads the fields in order.
fn make_readable(item: &syn::ItemStruct, library: &str, source: &str, edits: &mut Edits) {
    let readable = format!("{library}::source::Readable");
    let mut reads = String::new();
    for (field, member) in item.fields.iter().zip(item.fields.members()) {
        let marker = field.ty.span().byte_range();
        let qualified = format!(
            "<{} as {readable}>",
            source[marker.clone()].replace('\n', " ")
        );
        edits.insert(marker.start, "<");
        edits.insert(marker.end, format!(" as {readable}>::Output"));
        reads += &format!("{}:{qualified}::read(source),", quote::quote!(#member));
    }
    let unused = if matches!(item.fields, Fields::Unit) {
        "_"
    } else {
        ""
    };
    edits.insert(
        item.span().byte_range().end,
        format!(
            " impl {readable} for {}{{type Output=Self;\
             fn read<R: ::std::io::BufRead,S: {library}::source::Source<R>>({unused}source:&mut S)->Self\
             {{Self{{{reads}}}}}}}",
            item.ident
        ),
    );
}
