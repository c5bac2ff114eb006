//! Checks the walls that `docs/architecture.md` describes, by reading the source as tokens.

mod import_graph;
mod scanner_tests;
mod source_file;

use import_graph::{Product, circles_in};
use source_file::{SourceFile, all_files, read_sources};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The top-level modules, lowest layer first. A module may use only those on lower layers.
const LAYERS: &[&[&str]] = &[
    &["test_support"],
    &[
        "typed",
        "atomic_file",
        "custom_skin",
        "prefetch",
        "time_zone",
        "time_zone_web",
        "untrusted",
    ],
    &[
        "arena",
        "bounded_text",
        "net",
        "sequence",
        "draw",
        "input",
        "sound",
    ],
    &["text", "assets"],
    &["game"],
    &["protocol", "store"],
    &["client", "editor", "gui", "site"],
    &["server", "view", "replay", "platform"],
    &["playback", "peer"],
    &["scenes", "net_tests"],
    &["cli", "web_page"],
];

/// Libraries that only one module may name.
const CONFINED_LIBRARIES: [(&str, &str); 9] = [
    ("sdl2", "platform"),
    ("windows_sys", "platform"),
    ("web_sys", "platform"),
    ("js_sys", "platform"),
    ("wasm_bindgen", "platform"),
    ("laminar", "net"),
    ("hyper", "site"),
    ("tokio", "site"),
    ("clap", "cli"),
];

#[test]
fn a_module_uses_only_lower_layers() {
    for file in all_files() {
        let upward = upward_paths(&file);
        assert!(upward.is_empty(), "{} uses {upward:?}", file.name());
    }
}

#[test]
fn each_confined_library_is_named_by_one_module() {
    for file in all_files() {
        for (library, owner) in CONFINED_LIBRARIES {
            if file.paths_from(library).next().is_some() {
                assert_eq!(file.top_module(), owner, "{} names {library}", file.name());
            }
        }
    }
}

/// In a browser the standard clock panics. Elsewhere `web_time`'s is the standard one.
#[test]
fn no_file_names_the_standard_clock() {
    for file in all_files() {
        let is_clock = |path: &[String]| path == ["time", "Instant"];
        assert!(!file.paths_from("std").any(is_clock), "{}", file.name());
    }
}

#[test]
fn serve_starts_without_scenes() {
    let files = all_files();
    let serve = files.iter().find(|file| file.name() == "cli::serve");

    for path in serve.unwrap().paths_from("crate") {
        assert_ne!(path[0], "scenes", "{path:?}");
    }
}

/// The files of the product can be read in an order in which each needs only those before it.
///
/// A file needs the files that define what it names. A `pub use` only passes a name on, so it is
/// followed to the definition and is no need in itself. Code under `#[cfg(test)]` is left out.
///
/// A large type may spread its `impl` blocks over the child files of the module that defines it.
/// Those files and their parent are then one type, and count as one file. No other file is excused.
#[test]
fn files_import_one_another_in_no_circle() {
    let graph = Product::of(&read_sources()).import_graph();

    let circles = circles_in(&graph);

    assert!(circles.is_empty(), "{circles:#?}");
}

/// A twin for the web repeats the names of the module whose place it takes.
#[test]
fn no_two_types_have_one_name() {
    let is_twin = |file: &SourceFile| file.name().ends_with("_web");
    let mut files_by_type: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in all_files().iter().filter(|file| !is_twin(file)) {
        for name in &file.types {
            let files = files_by_type.entry(name.clone()).or_default();
            files.push(file.name());
        }
    }

    files_by_type.retain(|_, files| files.len() > 1);

    assert!(files_by_type.is_empty(), "{files_by_type:#?}");
}

/// Each step of that page has the form ``1. [`file`](link), `function`.``
#[test]
fn the_life_of_a_key_press_names_functions_that_exist() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let page = fs::read_to_string(folder.join("key-press.md")).unwrap();
    let steps: Vec<&str> = page
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_digit()))
        .collect();
    assert!(!steps.is_empty());

    for step in steps {
        let link = step.split(['(', ')']).nth(1).unwrap();
        let function = step.split('`').nth(3).unwrap();
        let source = fs::read_to_string(folder.join(link)).unwrap_or_default();
        assert!(source.contains(&format!("fn {function}(")), "{step}");
    }
}

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("give `{module}` a layer in LAYERS"))
}

/// The paths by which a file uses another module on its own layer or above.
fn upward_paths(file: &SourceFile) -> Vec<String> {
    let own_layer = layer_of(file.top_module());
    file.paths_from("crate")
        .filter(|path| path[0] != file.top_module() && layer_of(&path[0]) >= own_layer)
        .map(|path| path.join("::"))
        .collect()
}
