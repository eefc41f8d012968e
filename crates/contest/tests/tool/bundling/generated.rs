//! Random libraries and solutions, bundled and not. Each part adds its own number to a sum, so a
//! call that lands elsewhere after pruning changes the output.

use super::assert_bundles_match_cargo;
use crate::support::Project;
use generators::Rng;

const CRATES: usize = 3;
const PARTS_PER_CRATE: usize = 30;
const SOLUTIONS: usize = 8;

/// A module of a generated crate, and an expression that uses it. `@` stands for its path.
struct Part {
    krate: usize,
    name: String,
    usage: String,
}

/// The items of a part whose value is `value`, and how to get at that value. All parts share their
/// item names, so that only name resolution can tell them apart.
fn items(kind: usize, value: &str) -> (String, &'static str) {
    let (items, usage) = [
        ("pub fn get() -> u64 { VALUE }", "@::get()"),
        (
            "pub struct T; impl T { pub fn get(&self) -> u64 { VALUE } }",
            "@::T.get()",
        ),
        (
            "pub struct T; impl std::ops::Neg for T { type Output = u64; fn neg(self) -> u64 { VALUE } }",
            "(-@::T)",
        ),
        (
            "pub struct T; type A = T; impl From<A> for u64 { fn from(_: A) -> u64 { VALUE } }",
            "u64::from(@::T)",
        ),
        (
            "pub struct T<'a>(pub &'a mut u64); impl Drop for T<'_> { fn drop(&mut self) { *self.0 = VALUE } }",
            "{ let mut n = 0; @::T(&mut n); n }",
        ),
        (
            "pub trait X { fn get(&self) -> u64 { 0 } } mod p { impl super::X for u8 { fn get(&self) -> u64 { q::v() } } mod q { pub fn v() -> u64 { VALUE } } }",
            "{ use @::*; 0u8.get() }",
        ),
        (
            "mod p { pub trait X { fn pick(self) -> u64; } impl<T> X for T { fn pick(self) -> u64 { super::q::v() } } } mod q { pub fn v() -> u64 { VALUE } } pub use p::X as _;",
            "{ use @::*; ().pick() }",
        ),
        (
            "macro_rules! m { ($n:ident, $e:expr) => { pub fn $n() -> u64 { $e } }; } m!(get, VALUE); m!(other, \"PRUNED\".len() as u64);",
            "@::get()",
        ),
        (
            "mod p { pub mod q { pub fn deep() -> u64 { VALUE } } pub use q::*; } pub use self::p::deep as get;",
            "@::get()",
        ),
        (
            "fn v() -> u64 { VALUE } thread_local!(pub static N: u64 = v());",
            "@::N.with(|n| *n)",
        ),
        (
            "pub struct T; pub struct U; impl std::ops::Deref for T { type Target = U; fn deref(&self) -> &U { &U } } impl U { pub fn get(&self) -> u64 { VALUE } }",
            "@::T.get()",
        ),
    ][kind % 11];
    (
        items.replace("VALUE", value) + " pub fn idle() -> &'static str { \"PRUNED\" }",
        usage,
    )
}

/// A use of `part` from the crate `from`, spelled in one of several ways.
fn usage(rng: &mut Rng, part: &Part, from: usize) -> String {
    let root = match (part.krate == from, rng.range(0..2)) {
        (true, _) => "crate".to_owned(),
        (false, 0) => format!("lib{}", part.krate),
        (false, _) => format!("::lib{}", part.krate),
    };
    let name = &part.name;
    match rng.range(0..4) {
        0 => part.usage.replace('@', &format!("{root}::{name}")),
        1 => format!(
            "{{ use {root}::{name} as alias; {} }}",
            part.usage.replace('@', "alias")
        ),
        2 => format!(
            "{{ use {root}::{{{name}::{{self}}}}; {} }}",
            part.usage.replace('@', name)
        ),
        _ => format!(
            "vec![{}][0]",
            part.usage.replace('@', &format!("{root}::all::{name}"))
        ),
    }
}

fn sum_of_some(rng: &mut Rng, parts: &[Part], from: usize, own: u64) -> String {
    let count = if parts.is_empty() { 0 } else { rng.range(0..3) };
    let mut terms = vec![own.to_string()];
    for _ in 0..count {
        let part = &parts[rng.range(0..parts.len())];
        terms.push(usage(rng, part, from));
    }
    format!("({})", terms.join(" + "))
}

#[test]
fn generated_programs_print_the_same_bundled() {
    let mut rng = Rng::new(148);
    let project = Project::new();
    let mut parts = Vec::new();
    for krate in 0..CRATES {
        let mut source = "#![allow(warnings)] pub mod all { pub use crate::*; }\n".to_owned();
        for index in 0..PARTS_PER_CRATE {
            let own = rng.range(1..1_000_000);
            let value = sum_of_some(&mut rng, &parts, krate, own);
            let (items, usage) = items(rng.range(0..1000), &value);
            source += &format!("pub mod m{index} {{ {items} }}\n");
            parts.push(Part {
                krate,
                name: format!("m{index}"),
                usage: usage.to_owned(),
            });
        }
        project.library(&format!("lib{krate}"), &source);
        let manifest = format!("crates/lib{krate}/Cargo.toml");
        let earlier: String = (0..krate)
            .map(|k| format!("lib{k} = {{ path = \"../lib{k}\" }}\n"))
            .collect();
        project.write(&manifest, project.read(&manifest) + &earlier);
    }
    for index in 0..SOLUTIONS {
        let sums: Vec<_> = (0..6)
            .map(|_| sum_of_some(&mut rng, &parts, CRATES, 0))
            .collect();
        let id = if index == 0 {
            "idle".to_owned()
        } else {
            format!("s{index}")
        };
        project.solution(
            &id,
            &format!(
                "fn main() {{ println!(\"{{:?}}\", [{}]); }}",
                sums.join(", ")
            ),
        );
    }
    assert_bundles_match_cargo(&project);
}
