//! Whole processes. Both sides of a row are bundles, built with `rustc -O`, and for Codeforces unless
//! the row is to have huge pages.

use crate::convolution::LEN;
use crate::figures::Figures;
use crate::inputs::convolution_input;
use crate::project;
use bench::{Input, build_source, output_of, race_programs, scratch_file, without_avx512};
use generators::Rng;
use std::path::{Path, PathBuf};

const CONVOLUTION: &str =
    include_str!("../../../../convolutions/src/bin/lc-convolution_mod/main.rs");

const CONVOLUTION_BY_PROCONIO: &str = r#"use ac_library::ModInt998244353 as Mint;
use convolution::convolution;

#[proconio::fastout]
fn main() {
    proconio::input! { n: usize, m: usize, a: [Mint; n], b: [Mint; m] }
    for term in convolution(&a, &b) {
        print!("{term} ");
    }
}
"#;

const BINOMIALS: &str =
    include_str!("../../../../numbers/src/bin/lc-binomial_coefficient_prime_mod/main.rs");

const BINOMIALS_BY_TABLES: &str = r#"use ac_library::ModInt;

fn main() {
    let io = fastio::Io::new();
    let (t, m): (usize, u32) = io.read();
    ModInt::set_modulus(m);
    let len = (m as usize).min(10_000_000);
    let (mut fact, mut inv) = (vec![ModInt::new(1); len], vec![ModInt::new(1); len]);
    for i in 1..len {
        fact[i] = fact[i - 1] * ModInt::raw(i as u32);
    }
    inv[len - 1] = fact[len - 1].inv();
    for i in (1..len).rev() {
        inv[i - 1] = inv[i] * ModInt::raw(i as u32);
    }
    for _ in 0..t {
        let (n, k): (usize, usize) = io.read();
        io.println(if k > n { ModInt::new(0) } else { fact[n] * inv[k] * inv[n - k] });
    }
}
"#;

fn compare(figures: &mut Figures, work: &str, [peer, ours]: [&PathBuf; 2], input: &Path) {
    let [expected, actual] = [peer, ours].map(|program| output_of(program, input));
    assert!(expected.split_whitespace().eq(actual.split_whitespace()));
    let [peer, ours] = race_programs(9, [peer, ours], Input::File(input));
    figures.speedup(work, peer.time, ours.time);
}

pub fn convolution(figures: &mut Figures) {
    let input = scratch_file("convolution_mod.in", convolution_input(LEN, LEN));
    let by_acl =
        |source: &str| source.replace("convolution::convolution", "ac_library::convolution");
    let lean = |name, source| build_source(name, &project::lean(source));
    let usual = project::build("acl_proconio", &by_acl(CONVOLUTION_BY_PROCONIO));
    let full_speed = project::full_speed(CONVOLUTION);
    let on_avx2 = |name, bundle: &str| build_source(name, &without_avx512(bundle));
    let rows = [
        (
            "AVX2, against proconio with ac-library-rs",
            &usual,
            on_avx2("ours_avx2_linux", &project::for_linux(CONVOLUTION)),
        ),
        (
            "AVX2 and no huge pages, against proconio with ac-library-rs",
            &usual,
            on_avx2("ours_avx2", &full_speed),
        ),
        (
            "both with `fastio`",
            &project::build("acl_fastio", &by_acl(CONVOLUTION)),
            build_source("ours_fastio", &full_speed),
        ),
        (
            "lean, both with proconio",
            &usual,
            lean("lean_proconio", CONVOLUTION_BY_PROCONIO),
        ),
        (
            "lean, with lean `fastio` against proconio",
            &usual,
            lean("lean_fastio", CONVOLUTION),
        ),
    ];
    for (how, peer, ours) in rows {
        let work = format!("`lc-convolution_mod`, whole process, {how}");
        compare(figures, &work, [peer, &ours], &input);
    }
}

pub fn binomials(figures: &mut Figures) {
    const LINES: usize = 1_000_000;
    let mut rng = Rng::new(1);
    let lines = String::from_iter((0..LINES).map(|_| {
        let [a, b] = [0; 2].map(|_| rng.range(0..10_000_000_u64));
        format!("{} {}\n", a.max(b), a.min(b))
    }));
    let input = scratch_file("binomials.in", format!("{LINES} 1000000007\n{lines}"));
    let peer = project::build("binomials_by_tables", BINOMIALS_BY_TABLES);
    let ours = project::build("binomials", BINOMIALS);
    let work = "`lc-binomial_coefficient_prime_mod`, whole process, both with `fastio`";
    compare(figures, work, [&peer, &ours], &input);
}

/// The lean paths against ac-library-rs and plain loops, within one bundle.
pub fn lean(figures: &mut Figures) {
    let source = include_str!("../../../programs/lean.rs");
    let program = build_source("lean_rivals", &project::lean(source));
    for row in output_of(&program, &scratch_file("empty.in", "")).lines() {
        let [work, peer, ours] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row:?} is no row")
        };
        let [peer, ours] =
            [peer, ours].map(|it| std::time::Duration::from_nanos(it.parse().unwrap()));
        figures.speedup(&format!("lean: {work}"), peer, ours);
    }
}
