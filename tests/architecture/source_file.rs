//! Reads the source as tokens, and notes what each file names and defines.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A path in the source, such as `crate::arena::World`, split into its names.
pub type ItemPath = Vec<String>;

/// The text of each file, by its module's path below the crate's root.
pub type Sources = BTreeMap<ItemPath, String>;

pub fn read_sources() -> Sources {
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
pub fn all_files() -> Vec<SourceFile> {
    let sources = read_sources().into_iter();
    sources
        .filter(|(module, _)| !module.is_empty())
        .map(|(module, source)| SourceFile::scan(&module, source.parse().unwrap()))
        .collect()
}

/// What one file names and defines. Its paths that start at `super` or `self` are rewritten to
/// start at `crate`.
#[derive(Default)]
pub struct SourceFile {
    /// Its module's path below the crate's root.
    pub module: ItemPath,
    /// The paths and lone names in its code and in its private `use` statements.
    pub needed: Vec<ItemPath>,
    /// The paths in its `pub use` statements.
    pub passed_on: Vec<ItemPath>,
    /// The path behind each name that a `use` of either kind brings in.
    pub imports: BTreeMap<String, ItemPath>,
    /// The modules that it declares.
    pub children: Vec<String>,
    /// The structs, enums and traits that it defines.
    pub types: Vec<String>,
    /// The types for which it has an `impl` block.
    pub implemented: Vec<String>,
}

impl SourceFile {
    pub fn scan(module: &[String], tokens: TokenStream) -> SourceFile {
        let mut file = SourceFile {
            module: module.to_vec(),
            ..SourceFile::default()
        };
        file.scan_code(tokens, module);
        file
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }

    pub fn top_module(&self) -> &str {
        &self.module[0]
    }

    /// Its paths that start with `root::`, without that start.
    pub fn paths_from(&self, root: &str) -> impl Iterator<Item = &[String]> {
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
pub fn without_tests(tokens: TokenStream) -> TokenStream {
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
