use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

/// The folder of the workspace's `Cargo.toml`.
pub fn workspace_root() -> &'static Path {
    let manifest_dir = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest_dir
        .ancestors()
        .nth(2)
        .expect("verify/bench is two folders deep")
}

pub(crate) fn scratch_path(name: &str) -> PathBuf {
    let path = workspace_root().join("target/bench").join(name);
    let folder = path.parent().expect("it is inside target");
    fs::create_dir_all(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    path
}

/// Writes `target/bench/<name>`. An unchanged file keeps its date, so nothing is rebuilt from it.
pub fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch_path(name);
    if !fs::read(&path).is_ok_and(|old| old == contents.as_ref()) {
        fs::write(&path, contents).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
    path
}

/// The tool: `$CONTEST` if set, else a release build.
pub static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
    env::var_os("CONTEST")
        .map(PathBuf::from)
        .unwrap_or_else(|| {
            let mut cargo = Command::new("cargo");
            cargo.args(["contest", "--version"]);
            cargo.env_remove("CARGO_TARGET_DIR");
            succeed(cargo.current_dir(workspace_root()));
            workspace_root().join("target/tool/release/contest")
        })
});

/// Runs a command, which must succeed, and gives what it printed.
pub fn succeed(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?}:\n{stdout}{stderr}");
    stdout.into_owned()
}

/// Like [`succeed`], from the workspace's root.
pub(crate) fn stdout_of(command: &mut Command) -> String {
    succeed(command.current_dir(workspace_root()))
}

/// Compiles one source text as Codeforces does, with plain `rustc -O`, and gives the executable.
/// It is reused while the text and the compiler stay the same.
pub fn build_source(name: &str, source: &str) -> PathBuf {
    let version = stdout_of(Command::new("rustc").arg("--version"));
    let stamped = format!("{source}\n// {version}");
    let source = scratch_file(&format!("{name}/main.rs"), stamped);
    let executable = source.with_extension(env::consts::EXE_EXTENSION);
    let date = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if date(&executable) <= date(&source) {
        let flags = ["--edition=2024", "-O", "--cfg", "ONLINE_JUDGE", "-o"];
        stdout_of(
            Command::new("rustc")
                .args(flags)
                .args([&executable, &source]),
        );
    }
    executable
}

/// The text of a problem's bundle for a judge.
pub fn bundle(id: &str, judge: &str) -> String {
    let mut tool = Command::new(&*TOOL);
    let file = scratch_path(&format!("bundles/{id}.rs"));
    stdout_of(
        tool.args(["bundle", id, "--judge", judge, "--no-check", "-o"])
            .arg(&file),
    );
    fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

/// A bundle that runs as it would on a processor with AVX2 at most, as Library Checker's is.
pub fn without_avx512(bundle: &str) -> String {
    // No processor with AVX-512 has TBM.
    let [detection, failing] =
        ["avx512f", "tbm"].map(|feature| format!("is_x86_feature_detected!({feature:?})"));
    let is_found = bundle.contains(&detection);
    assert!(
        is_found || !bundle.contains("\"avx512f"),
        "AVX-512 is detected in a new way"
    );
    bundle.replace(&detection, &failing)
}

/// Compiles a problem's Codeforces bundle as the judge does, and gives the executable.
pub fn build_problem(id: &str) -> PathBuf {
    build_source(id, &bundle(id, "codeforces"))
}

/// Compiles a program that uses proconio, ac-library-rs or itertools as AtCoder does
/// (release profile with LTO), and gives the executable.
pub fn build_peer(name: &str, source: &str) -> PathBuf {
    let manifest = scratch_file("peers/Cargo.toml", PEER_MANIFEST);
    scratch_file(&format!("peers/src/bin/{name}.rs"), source);
    let lock = manifest.with_extension("lock");
    if !lock.exists() {
        // The workspace's versions are the ones that cargo has already fetched.
        fs::copy(workspace_root().join("verify/Cargo.lock"), lock).expect("cargo has made it");
    }
    let target = manifest.with_file_name("target");
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--offline", "--release", "--bin", name]);
    stdout_of(
        cargo
            .arg("--manifest-path")
            .arg(manifest)
            .arg("--target-dir")
            .arg(&target),
    );
    target.join(format!("release/{name}{}", env::consts::EXE_SUFFIX))
}

const PEER_MANIFEST: &str = r#"[package]
name = "peers"
edition = "2024"

[dependencies]
ac-library-rs = "=0.2.0"
itertools = "=0.14.0"
proconio = { version = "=0.5.0", features = ["derive"] }

[profile.release]
lto = true

[workspace]
"#;
