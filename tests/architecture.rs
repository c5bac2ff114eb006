//! Checks the walls that `docs/architecture.md` describes, by reading the source as tokens.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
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

#[test]
fn no_two_types_have_one_name() {
    let mut files_by_type: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in all_files() {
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

/// A path in the source, such as `crate::arena::World`, split into its names.
type ItemPath = Vec<String>;

/// The text of each file, by its module's path below the crate's root.
type Sources = BTreeMap<ItemPath, String>;

fn read_sources() -> Sources {
    let mut sources = Sources::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_folder(&root, &[], &mut sources);
    sources
}

fn read_folder(folder: &Path, module: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.to_vec();
        if !matches!(stem, "mod" | "lib") {
            module.push(stem.to_owned());
        }
        if path.is_dir() {
            read_folder(&path, &module, sources);
        } else if module != ["main"] {
            sources.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
}

/// Every file but the crate's root, with its tests.
fn all_files() -> Vec<SourceFile> {
    let sources = read_sources().into_iter();
    sources
        .filter(|(module, _)| !module.is_empty())
        .map(|(module, source)| SourceFile::scan(&module, source.parse().unwrap()))
        .collect()
}

/// What one file names and defines. Its paths that start at `super` or `self` are rewritten to
/// start at `crate`.
#[derive(Default)]
struct SourceFile {
    /// Its module's path below the crate's root.
    module: ItemPath,
    /// The paths and lone names in its code and in its private `use` statements.
    needed: Vec<ItemPath>,
    /// The paths in its `pub use` statements.
    passed_on: Vec<ItemPath>,
    /// The path behind each name that a `use` of either kind brings in.
    imports: BTreeMap<String, ItemPath>,
    /// The modules that it declares.
    children: Vec<String>,
    /// The structs, enums and traits that it defines.
    types: Vec<String>,
    /// The types for which it has an `impl` block.
    implemented: Vec<String>,
}

impl SourceFile {
    fn scan(module: &[String], tokens: TokenStream) -> SourceFile {
        let mut file = SourceFile {
            module: module.to_vec(),
            ..SourceFile::default()
        };
        file.scan_code(tokens, module);
        file
    }

    fn name(&self) -> String {
        self.module.join("::")
    }

    fn top_module(&self) -> &str {
        &self.module[0]
    }

    /// Its paths that start with `root::`, without that start.
    fn paths_from(&self, root: &str) -> impl Iterator<Item = &[String]> {
        let paths = self.needed.iter().chain(&self.passed_on);
        paths
            .filter(move |path| path.len() > 1 && path[0] == root)
            .map(|path| &path[1..])
    }

    /// `module` is the one that `tokens` are in, which may be an inline one.
    fn scan_code(&mut self, tokens: TokenStream, module: &[String]) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut index = 0;
        while index < tokens.len() {
            let (before, rest) = tokens.split_at(index);
            index += match rest {
                [TokenTree::Group(group), ..] => {
                    self.scan_code(group.stream(), &module_of_group(before, module));
                    1
                }
                [word, TokenTree::Ident(_), ..] if is(word, "use") => {
                    let length = rest.iter().position(|token| is(token, ";")).unwrap();
                    self.scan_use(&rest[1..length], ends_with_pub(before), module);
                    length
                }
                [TokenTree::Ident(_), ..] => {
                    self.note_definition(before, rest);
                    let (path, length) = leading_path(rest);
                    if !is_field_or_method(before) {
                        self.needed.push(absolute(path, module));
                    }
                    length
                }
                _ => 1,
            };
        }
    }

    fn scan_use(&mut self, tree: &[TokenTree], is_public: bool, module: &[String]) {
        for (name, path) in flatten_use(tree, &[]) {
            let path = absolute(path, module);
            self.imports.insert(name, path.clone());
            if is_public {
                self.passed_on.push(path);
            } else {
                self.needed.push(path);
            }
        }
    }

    /// Notes the item that `rest` starts with, if it is a module, a type or an `impl` block.
    fn note_definition(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        match (rest[0].to_string().as_str(), rest.get(1)) {
            ("mod", Some(TokenTree::Ident(name))) => self.children.push(name.to_string()),
            ("struct" | "enum" | "trait", Some(TokenTree::Ident(name))) => {
                self.types.push(name.to_string());
            }
            ("impl", _) if is_between_items(before) => {
                self.implemented.extend(implemented_type(&rest[1..]));
            }
            _ => {}
        }
    }
}

/// Whether a token is this word or this mark.
fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        TokenTree::Group(_) | TokenTree::Literal(_) => false,
    }
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// Whether these tokens end with `pub`, or with a restricted form such as `pub(super)`.
fn ends_with_pub(tokens: &[TokenTree]) -> bool {
    match tokens {
        [.., word, TokenTree::Group(_)] | [.., word] => is(word, "pub"),
        [] => false,
    }
}

/// Whether the word after these tokens follows a single dot.
fn is_field_or_method(before: &[TokenTree]) -> bool {
    matches!(before, [.., owner, dot] if is(dot, ".") && !is(owner, "."))
}

/// Whether an item can start after these tokens: they end with another item, or an attribute.
fn is_between_items(before: &[TokenTree]) -> bool {
    before
        .last()
        .is_none_or(|last| is(last, ";") || matches!(last, TokenTree::Group(_)))
}

/// The module of the group that follows `before`: an inline one after `mod name`, or else the same.
fn module_of_group(before: &[TokenTree], module: &[String]) -> ItemPath {
    match before {
        [.., word, name] if is(word, "mod") => [module, &[name.to_string()]].concat(),
        _ => module.to_vec(),
    }
}

/// The path that `tokens` start with, and how many of them it takes.
fn leading_path(tokens: &[TokenTree]) -> (ItemPath, usize) {
    let mut path = vec![tokens[0].to_string()];
    let mut length = 1;
    while let [first, second, TokenTree::Ident(name), ..] = &tokens[length..]
        && is(first, ":")
        && is(second, ":")
    {
        path.push(name.to_string());
        length += 3;
    }
    (path, length)
}

/// Each name that a `use` brings in, with its path. `prefix` is the path before `tree`'s braces.
fn flatten_use(tree: &[TokenTree], prefix: &[String]) -> Vec<(String, ItemPath)> {
    let mut imports = Vec::new();
    for branch in tree.split(|token| is(token, ",")) {
        let mut path = prefix.to_vec();
        let names = branch.iter().take_while(|token| !is(token, "as"));
        let names = names.filter(|token| !is(token, ":") && !is_block(token));
        path.extend(names.map(TokenTree::to_string));
        path.pop_if(|last| last == "self");

        match branch {
            [] => {}
            [.., TokenTree::Group(group)] => {
                let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                imports.extend(flatten_use(&inner, &path));
            }
            [.., word, alias] if is(word, "as") => imports.push((alias.to_string(), path)),
            _ => imports.push((path.last().unwrap().clone(), path)),
        }
    }
    imports
}

/// The type that an `impl` block is for: the last word of its header outside angle brackets.
fn implemented_type(after_impl: &[TokenTree]) -> Option<String> {
    let header = after_impl.iter();
    let mut depth = 0;
    let mut last_word = None;
    for token in header.take_while(|token| !is_block(token) && !is(token, "where")) {
        depth += i32::from(is(token, "<")) - i32::from(is(token, ">"));
        if depth == 0 && matches!(token, TokenTree::Ident(_)) {
            last_word = Some(token.to_string());
        }
    }
    last_word
}

/// Rewrites a path that starts with `super` or `self` so that it starts with `crate`.
fn absolute(path: ItemPath, module: &[String]) -> ItemPath {
    if path.len() == 1 || (path[0] != "super" && path[0] != "self") {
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

/// A file's tokens without its items that are marked `#[cfg(test)]` or `#[cfg(all(test, …))]`.
fn without_tests(tokens: TokenStream) -> TokenStream {
    let mut kept = Vec::new();
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        if kept.last().is_some_and(|last| is(last, "#")) && is_test_attribute(&token) {
            kept.pop();
            tokens.find(|token| is(token, ";") || is_block(token));
        } else {
            kept.push(token);
        }
    }
    kept.into_iter().collect()
}

fn is_test_attribute(token: &TokenTree) -> bool {
    let text = token.to_string().replace(' ', "");
    text == "[cfg(test)]" || text.starts_with("[cfg(all(test,")
}

/// For each file, by its name, the other files that it needs.
type ImportGraph = BTreeMap<String, BTreeSet<String>>;

/// The files that are built into the game, without their tests.
struct Product {
    files: BTreeMap<ItemPath, SourceFile>,
}

impl Product {
    /// Follows the `mod` declarations down from the crate's root.
    fn of(sources: &Sources) -> Product {
        let mut files = BTreeMap::new();
        let mut declared = vec![ItemPath::new()];
        while let Some(module) = declared.pop() {
            // An inline module has no file.
            let Some(source) = sources.get(&module) else {
                continue;
            };
            let file = SourceFile::scan(&module, without_tests(source.parse().unwrap()));
            assert!(
                !file
                    .paths_from("crate")
                    .any(|path| path.ends_with(&["*".into()])),
                "{} has a glob import, which hides what it needs",
                file.name()
            );
            for child in &file.children {
                declared.push([&module[..], std::slice::from_ref(child)].concat());
            }
            files.insert(module, file);
        }
        Product { files }
    }

    fn import_graph(&self) -> ImportGraph {
        let mut graph = ImportGraph::new();
        for file in self.files.values() {
            let name = self.whole_of(file).name();
            let needs = graph.entry(name.clone()).or_default();
            for path in &file.needed {
                if let Some(definer) = self.defining_file(file, path) {
                    needs.insert(self.whole_of(definer).name());
                }
            }
            needs.remove(&name);
        }
        graph
    }

    /// The file that defines what `path` names inside `file`. That is `file` itself for a local
    /// name or another crate's, and none for a module, which is only the way to its items.
    fn defining_file<'a>(
        &'a self,
        file: &'a SourceFile,
        path: &[String],
    ) -> Option<&'a SourceFile> {
        let (first, rest) = path.split_first()?;
        if first == "crate" {
            return self.defining_file(&self.files[&ItemPath::new()], rest);
        }
        let child = self.files.get(&[&file.module, &path[..1]].concat());
        match (child, file.imports.get(first)) {
            (Some(child), _) if !rest.is_empty() => self.defining_file(child, rest),
            // The guard stops at `use log::log`, whose path starts with the name that it brings in.
            (_, Some(import)) if import[0] != *first || child.is_some() => {
                self.defining_file(file, &[import, rest].concat())
            }
            (Some(_), _) => None,
            (None, _) => Some(file),
        }
    }

    /// The file that `file` counts as: an enclosing module whose type it implements, or itself.
    fn whole_of<'a>(&'a self, file: &'a SourceFile) -> &'a SourceFile {
        for name in &file.implemented {
            if let Some(definer) = self.defining_file(file, std::slice::from_ref(name))
                && definer.module != file.module
                && file.module.starts_with(&definer.module)
            {
                return self.whole_of(definer);
            }
        }
        file
    }
}

/// The shortest circle through each file that is in one, written as `a → b → a`.
fn circles_in(graph: &ImportGraph) -> Vec<String> {
    let mut circles = Vec::new();
    let mut files_in_circles = BTreeSet::new();
    for file in graph.keys() {
        if !files_in_circles.contains(file.as_str())
            && let Some(circle) = shortest_circle(graph, file)
        {
            circles.push(circle.join(" → "));
            files_in_circles.extend(circle);
        }
    }
    circles
}

/// A breadth-first search for the way from `start` back to itself.
fn shortest_circle<'a>(graph: &'a ImportGraph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut reached = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for next in graph.get(*way.last()?).into_iter().flatten() {
            let longer = [&way[..], &[next.as_str()]].concat();
            if next == start {
                return Some(longer);
            }
            if reached.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

/// Tests of the scanner itself, on crates of a few lines.
mod scanner {
    use super::*;

    fn split(module: &str) -> ItemPath {
        module.split_terminator("::").map(str::to_owned).collect()
    }

    /// The graph of a crate with these modules. The root's name is empty.
    fn graph_of(files: &[(&str, &str)]) -> ImportGraph {
        let files = files.iter();
        let sources = files.map(|&(module, source)| (split(module), source.to_owned()));
        Product::of(&sources.collect()).import_graph()
    }

    #[test]
    fn it_sees_every_way_of_naming_a_higher_layer() {
        let source = "
            use crate::{typed, view::{self, hud, Camera as Lens}};
            use super::super::server::Server;
            fn f(a: crate::draw::Rect) { assert!(crate::cli::run()); }
            mod tests { use super::super::World; }
            pub use crate::gui::Ui;
        ";
        let file = SourceFile::scan(&split("arena::food"), source.parse().unwrap());

        let expected = [
            "view",
            "view::hud",
            "view::Camera",
            "server::Server",
            "draw::Rect",
            "cli::run",
            "gui::Ui",
        ];
        assert_eq!(upward_paths(&file), expected);
    }

    #[test]
    fn it_follows_a_name_to_the_file_that_defines_it() {
        for user in [
            "use crate::a::Renamed;",
            "use super::{Renamed as Mine};",
            "fn f() { super::b::Deep::new(); }",
            "use super::b::{self}; fn f(deep: b::Deep) {}",
            "use crate::a; const ALL: Range = 0..a::Renamed::COUNT;",
            "mod inline { use super::super::b::c::Deep; }",
        ] {
            let graph = graph_of(&[
                ("", "mod a;"),
                ("a", "mod b; mod user; pub use b::Deep as Renamed;"),
                ("a::b", "pub mod c; pub(super) use self::c::{Deep};"),
                ("a::b::c", "pub struct Deep;"),
                ("a::user", user),
            ]);

            assert_eq!(Vec::from_iter(&graph["a::user"]), ["a::b::c"], "{user}");
        }
    }

    /// The circles when a module has this code, and its child has that.
    fn circles_between(parent: &str, child: &str) -> Vec<String> {
        let parent = format!("mod child; pub struct Parent; pub use child::Child; {parent}");
        let child = format!("use super::Parent; pub struct Child; {child}");
        let files = [("", "mod a;"), ("a", &parent), ("a::child", &child)];
        circles_in(&graph_of(&files))
    }

    #[test]
    fn passing_a_name_on_makes_no_circle_but_using_it_does() {
        assert!(circles_between("", "").is_empty());
        assert!(circles_between("fn f(child: u8) { g().Child; }", "").is_empty());
        assert_eq!(
            circles_between("fn f(_: Child) {}", ""),
            ["a → a::child → a"]
        );
        assert_eq!(
            circles_between("fn f() { child::g() }", ""),
            ["a → a::child → a"]
        );
    }

    #[test]
    fn tests_make_no_circle() {
        let tests = "#[cfg(test)] mod tests { fn f(_: super::Child) {} }";
        assert!(circles_between(tests, "").is_empty());
    }

    #[test]
    fn only_an_impl_of_its_parents_type_makes_a_child_part_of_the_parent() {
        let parent = "fn f(_: Child) {}";
        assert!(circles_between(parent, "impl Parent {}").is_empty());
        assert!(circles_between(parent, "impl<T> From<T> for Parent {}").is_empty());
        assert!(!circles_between(parent, "impl From<Parent> for Child {}").is_empty());
        assert!(!circles_between(parent, "fn f() -> impl Parent {}").is_empty());
    }

    #[test]
    fn a_circle_is_named_without_the_files_that_only_lead_to_it() {
        let graph = graph_of(&[
            ("", "mod a; mod b; mod c; mod d;"),
            ("a", "use crate::b::B;"),
            ("b", "use crate::c::C; impl C {}"),
            ("c", "use crate::d::D;"),
            ("d", "use crate::b::B;"),
        ]);

        assert_eq!(circles_in(&graph), ["b → c → d → b"]);
    }
}
