//! Which file needs which, and the circles among them.

use crate::source_file::{ItemPath, SourceFile, Sources, without_tests};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// For each file, by its name, the other files that it needs.
pub type ImportGraph = BTreeMap<String, BTreeSet<String>>;

/// The files that are built into the game, without their tests.
pub struct Product {
    files: BTreeMap<ItemPath, SourceFile>,
}

impl Product {
    /// Follows the `mod` declarations down from the crate's root.
    pub fn of(sources: &Sources) -> Product {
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

    pub fn import_graph(&self) -> ImportGraph {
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
pub fn circles_in(graph: &ImportGraph) -> Vec<String> {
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
