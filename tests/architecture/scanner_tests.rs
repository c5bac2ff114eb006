//! Tests of the scanner itself, on crates of a few lines.

use crate::import_graph::{ImportGraph, Product, circles_in};
use crate::source_file::{ItemPath, SourceFile};
use crate::upward_paths;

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
