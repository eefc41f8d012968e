//! A contestant's project in the target folder, in which any source can be bundled for Codeforces.

use crate::catalogue;
use bench::{TOOL, build_source, scratch_file, succeed, workspace_root};
use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// The bytes that Codeforces takes.
pub const LIMIT: usize = 65_535;

static MANIFEST: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut manifest = r#"workspace = {}
package = { name = "solutions", edition = "2024" }

[dependencies]
ac-library-rs = "=0.2.0"
proconio = { version = "=0.5.0", features = ["derive"] }
"#
    .to_owned();
    for library in catalogue::libraries(workspace_root()) {
        let path = workspace_root().join("crates").join(&library);
        writeln!(manifest, "{library} = {{ path = {path:?} }}").unwrap();
    }
    scratch_file("kernels/Cargo.toml", manifest)
});

/// The tool, in a project whose one problem is `source`, for a Codeforces that takes `limit` bytes.
fn tool(source: &str, limit: usize) -> Command {
    scratch_file("kernels/src/bin/a/main.rs", source);
    let settings = format!("judges.codeforces.source_limit = {limit}");
    scratch_file("kernels/contest.toml", settings);
    let mut tool = Command::new(&*TOOL);
    tool.arg("--manifest-path").arg(&*MANIFEST);
    tool.env("CARGO_NET_OFFLINE", "true");
    tool
}

const BUNDLE: [&str; 5] = ["bundle", "a", "--no-check", "-o", "-"];

/// The bundle of `source` at full speed, however large.
pub fn full_speed(source: &str) -> String {
    succeed(tool(source, 1 << 30).args(BUNDLE))
}

/// The bundle of `source` for Library Checker, which has huge pages.
pub fn for_linux(source: &str) -> String {
    succeed(
        tool(source, LIMIT)
            .args(BUNDLE)
            .args(["--judge", "library-checker"]),
    )
}

/// The bytes of the bundle of `source` on every lean path, which a refusal tells.
pub fn least_size(source: &str) -> usize {
    let said = tool(source, 1).args(BUNDLE).output().unwrap().stderr;
    let said = String::from_utf8_lossy(&said);
    let (_, rest) = said.split_once("the bundle has ").expect(&said);
    rest.split(' ').next().unwrap().parse().expect(&said)
}

/// The bundle of `source` on every lean path.
pub fn lean(source: &str) -> String {
    succeed(tool(source, least_size(source)).args(BUNDLE))
}

/// The executable of `source` at full speed, built as Codeforces builds it.
pub fn build(name: &str, source: &str) -> PathBuf {
    build_source(name, &full_speed(source))
}

/// What `contest snippet` prints for `args`.
pub fn snippet(args: &[&str]) -> String {
    succeed(tool("fn main() {}", LIMIT).arg("snippet").args(args))
}

/// A line end counts as two bytes.
pub fn submitted_size(text: &str) -> usize {
    text.len() + text.lines().count()
}
