//! The game's page and its WebSockets, over loopback, with this thread as the server.

use super::socket_task::MAX_MESSAGES_PER_SECOND;
use super::web_sockets::MAX_SOCKETS;
use super::{Site, WebSockets};
use crate::net::{Datagram, MAX_DATAGRAM_BYTES};
use crate::protocol::Nonce;
use crate::site::PageFiles;
use crate::site::downloads::read_offer;
use std::io::{Read, Write};
use std::iter;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const GAME_ID: Nonce = Nonce([0xab; 8]);

type PageSocket = WebSocket<TcpStream>;

struct ServedPage {
    site: Site,
    sockets: WebSockets,
    wakes: Receiver<()>,
}

impl ServedPage {
    fn start() -> ServedPage {
        let (wake, wakes) = mpsc::channel();
        let sockets = WebSockets::new(GAME_ID, move || wake.send(()).unwrap_or_default());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let page = Some(PageFiles::MADE_UP);
        ServedPage {
            site: Site::start(listener, Some(sockets.gate()), page).unwrap(),
            sockets,
            wakes,
        }
    }

    /// The whole response. Each of `headers` ends its own line.
    fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(self.site.address()).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    fn folder(&self) -> String {
        let page = self.get("/", "");
        let (_, rest) = page.split_once(r#"data-folder=""#).unwrap();
        rest.split('"').next().unwrap().to_owned()
    }

    /// `None` if the site refuses a script of `origin` that asks for `url`.
    fn open_from(&self, origin: &str, url: &str) -> Option<PageSocket> {
        let mut request = url.into_client_request().unwrap();
        let headers = request.headers_mut();
        headers.insert("Origin", origin.parse().unwrap());
        let stream = TcpStream::connect(self.site.address()).unwrap();
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        Some(socket)
    }

    fn open(&self) -> PageSocket {
        let opened = self.open_from("http://10.0.0.1:10960", "ws://10.0.0.1:10960/socket");
        opened.unwrap()
    }

    /// Has a page say something, and returns that as the server receives it.
    fn hear(&mut self, page: &mut PageSocket, bytes: &[u8]) -> Datagram {
        page.send(Message::binary(bytes.to_vec())).unwrap();
        self.wakes.recv().unwrap();
        let mut heard = None;
        self.sockets.receive(|peer, bytes| {
            let bytes = bytes.to_vec();
            heard = Some(Datagram { peer, bytes });
        });
        heard.unwrap()
    }

    fn send(&self, peer: SocketAddr, byte: u8) -> Vec<Datagram> {
        let bytes = vec![byte];
        self.sockets.send(iter::once(Datagram { peer, bytes }))
    }
}

/// Reads until the socket has ended, and returns the first byte of each datagram.
fn read_to_end(page: &mut PageSocket) -> Vec<u8> {
    let messages = iter::from_fn(|| page.read().ok());
    let datagrams = messages.filter(Message::is_binary);
    datagrams.map(|message| message.into_data()[0]).collect()
}

#[test]
fn the_page_names_its_game_and_is_in_the_browser_s_language() {
    let served = ServedPage::start();
    for path in ["/", "/tv", "/?name=Mio"] {
        let page = served.get(path, "Accept-Language: ja-JP\r\n");
        assert!(page.contains(r#"data-game="abababababababab""#), "{path}");
        assert!(page.contains(r#"<html lang="ja">"#));
        assert!(page.contains("cache-control: no-store"));
        assert!(!page.contains("{no "));
    }
}

#[test]
fn the_page_s_files_are_kept_for_good_under_the_hash_of_their_build() {
    let served = ServedPage::start();
    let module = served.folder() + "toguro.wasm";

    let first = served.get(&module, "");
    assert!(first.contains("immutable"));
    assert!(first.contains("content-encoding: gzip"));
    assert!(first.ends_with("\r\n\r\nmodule"));

    let again = served.get(&module, "If-None-Match: \"1\"\r\n");
    assert!(again.starts_with("HTTP/1.1 304"));
    let of_other_build = served.get("/page/0000000000000000/toguro.wasm", "");
    assert!(of_other_build.starts_with("HTTP/1.1 404"));
}

#[test]
fn the_licences_that_the_page_leaves_out_are_served_whole() {
    let answer = ServedPage::start().get("/licences", "");
    assert!(answer.contains("content-type: text/plain"));
    assert!(answer.ends_with(&crate::assets::licences_text()));
}

#[test]
fn a_page_of_the_font_is_served_if_there_is_one() {
    let served = ServedPage::start();
    let status_of = |name: &str| served.get(&(served.folder() + name), "")[9..12].to_owned();

    assert_eq!(status_of("bold-3"), "200");
    for name in ["bold-9999", "thin-3", "bold-", "bold--1"] {
        assert_eq!(status_of(name), "404", "{name}");
    }
}

#[test]
fn the_page_links_to_the_downloads_only_while_one_would_run() {
    let served = ServedPage::start();
    let is_linked = |agent: &str| {
        let page = served.get("/", &format!("User-Agent: {agent}\r\n"));
        page.contains(r#"href="/download""#)
    };
    assert!(!is_linked("curl"));
    assert!(served.get("/download", "").starts_with("HTTP/1.1 404"));

    let folder = tempfile::tempdir().unwrap();
    let executable = folder.path().join("toguro");
    std::fs::write(&executable, "abc").unwrap();
    served.site.offer(read_offer(&executable).ok());

    assert!(is_linked("curl"));
    assert!(!is_linked("iPhone"));
    assert!(served.get("/download", "").contains("SHA-256"));
}

#[test]
fn a_name_that_another_site_could_own_is_sent_to_the_address_and_told_no_id() {
    let served = ServedPage::start();

    let answer = served.get("/tv?verbose", "Host: games.example:10960\r\n");

    let location = format!("location: http://{}/tv?verbose", served.site.address());
    assert!(answer.contains(&location), "{answer}");
    assert!(!answer.contains("abab"));
    for host in [
        "localhost:1",
        "laptop",
        "laptop.local:1",
        "10.0.0.1",
        "[fd00::1]:1",
    ] {
        let answer = served.get("/", &format!("Host: {host}\r\n"));
        assert!(answer.starts_with("HTTP/1.1 200"), "{host}");
    }
}

#[test]
fn another_site_s_script_gets_no_socket_unless_it_knows_the_game() {
    let served = ServedPage::start();
    let url = "ws://10.0.0.1:10960/socket";
    for origin in [
        "http://games.example",
        "http://10.0.0.2:10960",
        "http://10.0.0.1",
        "null",
    ] {
        assert!(served.open_from(origin, url).is_none(), "{origin}");
    }
    let rebound = served.open_from("http://games.example", "ws://games.example/socket");
    assert!(rebound.is_none());
    let guess = format!("{url}?game={}", Nonce([0; 8]));
    assert!(served.open_from("http://games.example", &guess).is_none());

    let with_id = format!("{url}?game={GAME_ID}");
    assert!(
        served
            .open_from("http://10.0.0.2:10960", &with_id)
            .is_some()
    );
}

#[test]
fn datagrams_travel_both_ways_and_others_are_left_to_udp() {
    let mut served = ServedPage::start();
    let mut page = served.open();

    let heard = served.hear(&mut page, &[7; MAX_DATAGRAM_BYTES]);
    assert_eq!(heard.bytes, [7; MAX_DATAGRAM_BYTES]);
    assert_eq!(served.send(heard.peer, 8), []);
    assert_eq!(page.read().unwrap(), Message::binary(vec![8]));

    served.sockets.note_udp_sender(heard.peer);
    assert_eq!(served.send(heard.peer, 9).len(), 1);
}

#[test]
fn a_page_that_has_stopped_answering_gets_no_backlog_but_the_server_s_last_words() {
    let mut served = ServedPage::start();
    let mut page = served.open();
    let peer = served.hear(&mut page, &[0]).peer;

    for number in 1..=200 {
        served.send(peer, number);
        std::thread::yield_now();
    }
    drop(served);

    let received = read_to_end(&mut page);
    assert_eq!(received.last(), Some(&200));
    assert!(received.len() < 10, "{received:?}");
}

#[test]
fn a_socket_that_says_too_much_is_closed() {
    let served = ServedPage::start();
    let too_long = Message::binary(vec![0; MAX_DATAGRAM_BYTES + 1]);
    let flood = vec![Message::binary(vec![0]); 4 * MAX_MESSAGES_PER_SECOND as usize];

    for messages in [vec![too_long], vec![Message::text("hello")], flood] {
        let mut page = served.open();
        for message in messages {
            // The socket may be closed before the last.
            let _ = page.write(message);
        }
        let _ = page.flush();
        assert!(page.read().is_err());
    }
}

#[test]
fn a_socket_that_says_nothing_is_closed() {
    let served = ServedPage::start();
    assert!(served.open().read().is_err());
}

#[test]
fn an_address_with_many_sockets_neither_keeps_a_newcomer_out_nor_puts_a_player_out() {
    let gate = WebSockets::new(GAME_ID, || {}).gate();
    let admit = |last: u8, port: usize| {
        let peer = SocketAddr::from(([10, 0, 0, last], port as u16));
        gate.clone().admit(peer)
    };
    let player = admit(1, 1);
    let hoard: Vec<_> = (0..2 * MAX_SOCKETS)
        .filter_map(|port| admit(2, port))
        .collect();

    assert!(player.is_some());
    assert_eq!(hoard.len(), MAX_SOCKETS - 1);
    assert!(admit(3, 1).is_some());
    assert!(admit(1, 1).is_none(), "the player still has that place");
}

#[test]
fn a_browser_at_a_wrong_path_is_sent_to_the_game() {
    let served = ServedPage::start();
    let browse = |path| served.get(path, "Accept: text/html,*/*\r\n");

    for path in ["/download", "/play", "/tv2"] {
        assert!(browse(path).contains("location: /\r\n"), "{path}");
    }
    for path in ["/tv", "/TV/", "/Tv"] {
        assert!(browse(path).starts_with("HTTP/1.1 200"), "{path}");
    }
}
