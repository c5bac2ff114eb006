//! Embeds the game's own build for the web in the executable, which serves it to browsers.
//!
//! The scripts build that first, and name its module in `TOGURO_PAGE`. Without them, a release build
//! makes it here if Rust has the target. Any other build goes without, so that an edit costs no second
//! build before each test.

use super::{BuildResult, write_embedded};
use libdeflater::{CompressionLvl, Compressor};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const NO_PAGE_ADVICE: &str = "This build has no browser play. To add it: `rustup target add \
    wasm32-unknown-unknown`, and build with `--release` or `scripts/play`.";

/// The `Option<&PageFiles>` expression that embeds the page, once its files are written.
pub fn embed() -> BuildResult<String> {
    let Some(module) = find_or_build_module()? else {
        println!("cargo::warning={NO_PAGE_ADVICE}");
        return Ok("None".to_owned());
    };
    let mut bound = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    let bindings = write_gzipped("bindings.js.gz", bound.js().as_bytes())?;
    let module = write_gzipped("toguro.wasm.gz", &bound.wasm_mut().emit_wasm())?;
    Ok(format!(
        "Some(&PageFiles {{ module: {module}, bindings: {bindings} }})"
    ))
}

fn find_or_build_module() -> BuildResult<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed=TOGURO_PAGE");
    if let Some(module) = env::var_os("TOGURO_PAGE").filter(|path| !path.is_empty()) {
        println!("cargo::rerun-if-changed={}", module.display());
        return Ok(Some(module.into()));
    }
    if env::var("PROFILE")? != "release" || !has_target()? {
        return Ok(None);
    }
    build_module()
}

fn has_target() -> BuildResult<bool> {
    let asked = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    let answer = String::from_utf8(asked.stdout)?;
    let libraries = Path::new(answer.trim());
    // Each target has a folder in this one, so a build notices when the target has been added.
    if let Some(targets) = libraries
        .ancestors()
        .nth(2)
        .filter(|folder| folder.is_dir())
    {
        println!("cargo::rerun-if-changed={}", targets.display());
    }
    Ok(fs::read_dir(libraries).is_ok_and(|mut files| files.next().is_some()))
}

/// `None` if that fails, as it does where its crates cannot be fetched.
fn build_module() -> BuildResult<Option<PathBuf>> {
    for source in ["src", "assets", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let folder = Path::new(&env::var("OUT_DIR")?).join("web");
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "--bin", "toguro"])
        .args(["--profile", "web", "--target", TARGET])
        .arg("--target-dir")
        .arg(&folder)
        // These are meant for the executable's own target.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    Ok(status
        .success()
        .then(|| folder.join(TARGET).join("web/toguro.wasm")))
}

/// Returns the expression that embeds the file. Over plain HTTP a browser takes nothing better than gzip.
fn write_gzipped(file_name: &str, bytes: &[u8]) -> BuildResult<String> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut gzipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut gzipped)?;
    write_embedded(file_name, &gzipped[..length])
}
