//! Checks the walls that `docs/architecture.md` describes, by reading the source as tokens.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The top-level modules, lowest layer first. A module may use only those on lower layers.
const LAYERS: &[&[&str]] = &[
    &["typed", "custom_skin", "test_support"],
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
    &["client", "editor", "gui", "share"],
    &["server", "view", "replay", "platform"],
    &["playback"],
    &["scenes", "net_tests"],
    &["cli"],
];

/// Libraries that only one module may name.
const CONFINED_LIBRARIES: [(&str, &str); 6] = [
    ("sdl2", "platform"),
    ("windows_sys", "platform"),
    ("laminar", "net"),
    ("hyper", "share"),
    ("tokio", "share"),
    ("clap", "cli"),
];

/// A path in the source, such as `crate::arena::World`, split into its names.
type ItemPath = Vec<String>;

/// One file under `src`.
struct SourceFile {
    /// Its module's path below the crate's root.
    module: ItemPath,
    /// Every path that it names. Those that start at `crate`, `super` or `self` start at `crate`.
    paths: Vec<ItemPath>,
    /// The structs, enums and traits that it defines.
    types: Vec<String>,
}

impl SourceFile {
    fn parse(module: ItemPath, source: &str) -> SourceFile {
        let mut file = SourceFile {
            module: module.clone(),
            paths: Vec::new(),
            types: Vec::new(),
        };
        file.scan(source.parse().unwrap(), &module, &[]);
        file
    }

    fn name(&self) -> String {
        self.module.join("::")
    }

    fn top_module(&self) -> &str {
        &self.module[0]
    }

    /// The paths into this crate that it names, without the leading `crate`.
    fn crate_paths(&self) -> impl Iterator<Item = &[String]> {
        let own_paths = self.paths.iter().filter(|path| path[0] == "crate");
        own_paths
            .map(|path| &path[1..])
            .filter(|path| !path.is_empty())
    }

    /// `prefix` is the path before the braces, if `tokens` are the inside of `use a::{…}`.
    fn scan(&mut self, tokens: TokenStream, module: &[String], prefix: &[String]) {
        let mut path = prefix.to_vec();
        let mut continues_path = !prefix.is_empty();
        let mut previous_word = String::new();
        let mut inline_module = None;
        for token in tokens {
            match token {
                TokenTree::Ident(word) => {
                    let word = word.to_string();
                    match previous_word.as_str() {
                        "struct" | "enum" | "trait" => self.types.push(word.clone()),
                        "mod" => inline_module = Some(word.clone()),
                        _ => {}
                    }
                    if !continues_path {
                        self.finish_path(&mut path, module);
                    }
                    path.push(word.clone());
                    continues_path = false;
                    previous_word = word;
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    // The first colon of `::` is joint, and a lone one is not.
                    continues_path |= mark.spacing() == proc_macro2::Spacing::Joint;
                }
                TokenTree::Group(group) if continues_path => {
                    self.scan(group.stream(), module, &path);
                    path.clear();
                    continues_path = false;
                }
                TokenTree::Group(group) => {
                    self.finish_path(&mut path, module);
                    let mut inner_module = module.to_vec();
                    if group.delimiter() == Delimiter::Brace {
                        inner_module.extend(inline_module.take());
                    }
                    self.scan(group.stream(), &inner_module, &[]);
                    previous_word.clear();
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {
                    self.finish_path(&mut path, module);
                    path = prefix.to_vec();
                    continues_path = !prefix.is_empty();
                    previous_word.clear();
                    inline_module = None;
                }
            }
        }
        self.finish_path(&mut path, module);
    }

    fn finish_path(&mut self, path: &mut ItemPath, module: &[String]) {
        let path = std::mem::take(path);
        if path.len() > 1 {
            self.paths.push(absolute(path, module));
        }
    }
}

/// Rewrites a path that starts with `super` or `self` so that it starts with `crate`.
fn absolute(path: ItemPath, module: &[String]) -> ItemPath {
    if path[0] != "super" && path[0] != "self" {
        return path;
    }
    let mut whole = vec!["crate".to_owned()];
    whole.extend_from_slice(module);
    for name in path {
        match name.as_str() {
            "super" => whole.truncate(whole.len() - 1),
            "self" => {}
            _ => whole.push(name),
        }
    }
    whole
}

fn read_folder(folder: &Path, module: &[String], files: &mut Vec<SourceFile>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.to_vec();
        if !matches!(stem, "mod" | "lib" | "main") {
            module.push(stem.to_owned());
        }
        if path.is_dir() {
            read_folder(&path, &module, files);
        } else if !module.is_empty() {
            let source = fs::read_to_string(&path).unwrap();
            files.push(SourceFile::parse(module, &source));
        }
    }
}

/// Every file but the crate's root.
fn source_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_folder(&root, &[], &mut files);
    files
}

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("give `{module}` a layer in LAYERS"))
}

/// The paths by which a file uses another module on its own layer or above.
fn upward_paths(file: &SourceFile) -> Vec<String> {
    let own_layer = layer_of(file.top_module());
    file.crate_paths()
        .filter(|path| path[0] != file.top_module() && layer_of(&path[0]) >= own_layer)
        .map(|path| path.join("::"))
        .collect()
}

/// For each file, the other files that it names. A name that a `mod.rs` only passes on counts for
/// the file that defines it.
fn import_graph(files: &[SourceFile]) -> BTreeMap<String, BTreeSet<String>> {
    let mut graph = BTreeMap::new();
    for file in files {
        let mut imports: BTreeSet<String> = file
            .crate_paths()
            .filter_map(|path| defining_file(path, files))
            .map(SourceFile::name)
            .collect();
        imports.remove(&file.name());
        graph.insert(file.name(), imports);
    }
    graph
}

fn defining_file<'a>(path: &[String], files: &'a [SourceFile]) -> Option<&'a SourceFile> {
    let enclosing = files.iter().filter(|file| path.starts_with(&file.module));
    let nearest = enclosing.max_by_key(|file| file.module.len())?;
    let Some(item) = path.get(nearest.module.len()) else {
        return Some(nearest);
    };
    let re_export = nearest
        .paths
        .iter()
        .find(|named| named.last() == Some(item));
    let child = re_export.and_then(|named| {
        let child_module = [nearest.module.as_slice(), &named[..1]].concat();
        files.iter().find(|file| file.module == child_module)
    });
    Some(child.unwrap_or(nearest))
}

/// The files that are in a circle of imports, or that import one which is.
fn files_behind_cycles(mut graph: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let remaining: BTreeSet<String> = graph.keys().cloned().collect();
        graph.retain(|_, imports| !imports.is_disjoint(&remaining));
        if graph.len() == remaining.len() {
            return graph.into_keys().collect();
        }
    }
}

#[test]
fn the_scanner_sees_every_way_of_naming_a_higher_layer() {
    let source = "
        use crate::{typed, view::{hud, Camera}};
        use super::super::server::Server;
        fn f(a: crate::draw::Rect) { assert!(crate::cli::run()); }
        mod tests { use super::super::World; }
    ";
    let file = SourceFile::parse(vec!["arena".into(), "food".into()], source);

    let expected = [
        "view::hud",
        "view::Camera",
        "server::Server",
        "draw::Rect",
        "cli::run",
    ];
    assert_eq!(upward_paths(&file), expected);
}

#[test]
fn a_module_uses_only_lower_layers() {
    for file in source_files() {
        let upward = upward_paths(&file);
        assert!(upward.is_empty(), "{} uses {upward:?}", file.name());
    }
}

#[test]
fn each_confined_library_is_named_by_one_module() {
    for file in source_files() {
        for (library, owner) in CONFINED_LIBRARIES {
            if file.paths.iter().any(|path| path[0] == library) {
                assert_eq!(file.top_module(), owner, "{} names {library}", file.name());
            }
        }
    }
}

#[test]
fn serve_starts_without_scenes() {
    let files = source_files();
    let serve = files.iter().find(|file| file.name() == "cli::serve");

    for path in serve.unwrap().crate_paths() {
        assert_ne!(path[0], "scenes", "{path:?}");
    }
}

#[test]
fn the_files_of_scenes_import_one_another_in_no_circle() {
    let mut files = source_files();
    files.retain(|file| file.top_module() == "scenes");
    files.retain(|file| !file.module.iter().any(|name| name == "tests"));

    let stuck = files_behind_cycles(import_graph(&files));

    assert!(stuck.is_empty(), "a circle is among {stuck:#?}");
}

#[test]
fn no_two_types_have_one_name() {
    let mut files_by_type: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in source_files() {
        for name in &file.types {
            let files = files_by_type.entry(name.clone()).or_default();
            files.push(file.name());
        }
    }

    files_by_type.retain(|_, files| files.len() > 1);

    assert!(files_by_type.is_empty(), "{files_by_type:#?}");
}
