//! The page of downloads and its files, fetched over loopback from a folder of made-up files.

use super::Site;
use super::connections::MAX_CONNECTIONS;
use crate::site::Downloads;
use crate::site::downloads::{MAX_PACKAGE_BYTES, MAX_PACKAGES, read_offer};
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use tempfile::TempDir;

/// The SHA-256 of `abc`, which the made-up executable holds.
const CHECKSUM: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

/// A folder with a file of each name, which holds that name.
fn folder_with(names: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("renamed game"), "abc").unwrap();
    for name in names {
        fs::write(folder.path().join(name), name).unwrap();
    }
    folder
}

/// A site that offers some files and nothing else.
struct SharedGame {
    site: Site,
    files: Downloads,
}

fn share(folder: &TempDir) -> SharedGame {
    let files = read_offer(&folder.path().join("renamed game")).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let site = Site::start(listener, None, None).unwrap();
    site.offer(Some(files.clone()));
    SharedGame { site, files }
}

fn address(shared: &SharedGame) -> SocketAddr {
    shared.site.address()
}

/// The whole response to a request. `head` lacks the empty line that ends it.
fn ask(shared: &SharedGame, head: &str) -> String {
    let mut stream = TcpStream::connect(address(shared)).unwrap();
    stream
        .write_all(format!("{head}\r\n\r\n").as_bytes())
        .unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

fn get(shared: &SharedGame, path: &str) -> String {
    ask(shared, &format!("GET {path} HTTP/1.1\r\nHost: a"))
}

fn package_names(shared: &SharedGame) -> Vec<&str> {
    let packages = shared.files[1..].iter();
    packages.map(|file| file.name.as_str()).collect()
}

#[test]
fn the_page_links_to_the_executable_and_a_package_and_gives_their_checksums() {
    let package = "toguro-0.1.0-windows-x86_64.zip";
    let shared = share(&folder_with(&[package]));
    let executable_path = format!("/toguro{EXE_SUFFIX}");

    let page = get(&shared, "/");
    assert!(page.contains(&format!(r#"href="{executable_path}""#)));
    assert!(page.contains(&format!(r#"href="/{package}""#)));
    assert!(page.contains(CHECKSUM));
    assert!(page.contains(&shared.files[1].checksum));
    assert_eq!(shared.files[0].short_checksum(), "ba78 16bf 8f01 cfea");
    assert_eq!(shared.files[1].system, Some("Windows"));

    assert!(get(&shared, &executable_path).ends_with("\r\n\r\nabc"));
    assert!(get(&shared, &format!("/{package}")).ends_with(package));
}

#[test]
fn the_page_is_in_the_browser_s_language() {
    let shared = share(&folder_with(&[]));
    for (accepted, language) in [("de, ja-JP;q=0.8, en;q=0.5", "ja"), ("de", "en")] {
        let page = ask(
            &shared,
            &format!("GET / HTTP/1.1\r\nAccept-Language: {accepted}"),
        );
        assert!(page.contains(&format!(r#"<html lang="{language}">"#)));
    }
}

#[test]
fn only_archives_that_are_named_like_a_release_are_offered() {
    let folder = folder_with(&[
        "toguro-0.1.0-linux-x86_64.tar.gz",
        "Toguro-Windows.ZIP",
        "toguro-saves.zip",
        "toguro-2024-photos.zip",
        "toguro-1.0.0 & more.zip",
        "toguro-0.1.0.txt",
        "taxes-2026.zip",
    ]);
    fs::create_dir(folder.path().join("toguro-2.0.zip")).unwrap();
    let huge = File::create(folder.path().join("toguro-3.0.zip")).unwrap();
    huge.set_len(MAX_PACKAGE_BYTES + 1).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("taxes-2026.zip", folder.path().join("toguro-4.0.zip")).unwrap();

    assert_eq!(
        package_names(&share(&folder)),
        ["Toguro-Windows.ZIP", "toguro-0.1.0-linux-x86_64.tar.gz"]
    );
}

#[test]
fn of_too_many_packages_the_latest_are_offered() {
    let names: Vec<String> = (0..9).map(|n| format!("toguro-0.{n}.zip")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();

    let shared = share(&folder_with(&names));

    assert_eq!(package_names(&shared), names[names.len() - MAX_PACKAGES..]);
}

#[test]
fn no_path_leads_to_another_file_and_no_other_method_is_served() {
    let folder = folder_with(&["secret.txt"]);
    let shared = share(&folder);

    for path in [
        "/secret.txt",
        "/./secret.txt",
        "/%2e%2e/",
        "/renamed%20game",
        "//",
    ] {
        assert!(get(&shared, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    for method in ["POST", "PUT", "DELETE"] {
        let response = ask(&shared, &format!("{method} / HTTP/1.1"));
        assert!(response.starts_with("HTTP/1.1 405"), "{method}");
    }
    assert!(ask(&shared, "hello").starts_with("HTTP/1.1 400"));
}

#[test]
fn head_is_answered_as_get_is_without_the_body() {
    let shared = share(&folder_with(&[]));
    let undated = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.starts_with("date:"));
        lines.map(String::from).collect()
    };

    for path in ["", &shared.files[0].name, "nothing"] {
        let rest = format!("/{path} HTTP/1.1\r\nAccept-Language: ja");
        let whole = ask(&shared, &format!("GET {rest}"));
        let head = ask(&shared, &format!("HEAD {rest}"));

        let (expected, _) = whole.split_once("\r\n\r\n").unwrap();
        assert!(head.contains("content-length:"), "{head}");
        assert_eq!(undated(head.trim_end()), undated(expected));
    }
}

#[test]
fn a_file_that_changes_on_the_disk_is_still_sent_as_its_checksum_says() {
    let folder = folder_with(&[]);
    let shared = share(&folder);

    fs::write(folder.path().join("renamed game"), "other").unwrap();

    assert!(get(&shared, &format!("/toguro{EXE_SUFFIX}")).ends_with("abc"));
}

#[test]
fn silent_connections_past_the_limit_are_closed_and_keep_nobody_out() {
    let shared = share(&folder_with(&[]));
    let connect = |_| TcpStream::connect(address(&shared)).unwrap();
    let mut silent: Vec<TcpStream> = (0..MAX_CONNECTIONS + 8).map(connect).collect();

    assert!(get(&shared, "/").starts_with("HTTP/1.1 200"));

    for stream in &mut silent[..8] {
        assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0);
    }
}

#[test]
fn stopping_closes_every_connection_and_frees_the_port() {
    let shared = share(&folder_with(&[]));
    let address = address(&shared);
    let mut waiting = TcpStream::connect(address).unwrap();

    drop(shared);
    assert_eq!(waiting.read(&mut [0]).unwrap_or(0), 0);
    assert!(TcpStream::connect(address).is_err());
}

#[test]
#[cfg(not(windows))]
fn a_bare_windows_executable_beside_this_one_is_offered() {
    let shared = share(&folder_with(&["toguro.exe"]));

    assert_eq!(shared.files[1].system, Some("Windows"));
    assert!(get(&shared, "/toguro.exe").ends_with("toguro.exe"));
}

#[test]
fn a_visitor_is_offered_only_what_runs_on_their_system() {
    let packages = ["toguro-1.0-macos.tar.gz", "toguro-1.0-windows.zip"];
    let shared = share(&folder_with(&packages));
    let offered_to = |agent: &str| {
        let page = ask(&shared, &format!("GET / HTTP/1.1\r\nUser-Agent: {agent}"));
        packages.map(|name| page.contains(name))
    };

    assert_eq!(offered_to("Mozilla/5.0 (Windows NT 10.0)"), [false, true]);
    assert_eq!(offered_to("Mozilla/5.0 (Macintosh; Intel)"), [true, false]);
    assert_eq!(
        offered_to("Mozilla/5.0 (iPhone; like Mac OS X)"),
        [false; 2]
    );
    assert_eq!(offered_to("Mozilla/5.0 (Linux; Android 14)"), [false; 2]);
    assert_eq!(offered_to("curl/8.0"), [true; 2]);
}
