//! A web page's screens. They run here as they do in a browser, but over UDP.

use super::harness::Harness;
use crate::assets::{Language, Msg, Stage};
use crate::bounded_text::Name;
use crate::game::{Mode, Role};
use crate::input::DeviceEvent;
use crate::net::{Bind, Socket};
use crate::protocol::{AdminCommand, Password};
use crate::scenes::{Navigation, PageVisit};
use crate::server::{GameSetup, HostKind, Hosting, ServerThread};
use std::sync::mpsc::{self, Receiver};
use tempfile::TempDir;

/// A dedicated server in its lobby, and a browser that has its page.
pub(super) struct VisitedGame {
    server: ServerThread,
    pub visit: PageVisit,
    navigations: Receiver<Navigation>,
}

impl VisitedGame {
    pub fn start(password: &str) -> VisitedGame {
        let mut config = Hosting::open().config(Name::new("Aya"), HostKind::Dedicated);
        config.passwords.game = Password::new(password);
        let mut setup = GameSetup::of_stage(Stage::built_in("endless-small").unwrap());
        setup.options.mode = Mode::Timed;
        let socket = Socket::listen(Bind::LOOPBACK, Some(0)).unwrap();
        let server = ServerThread::start(socket, config, setup, None, |_| {}).unwrap();

        let (sender, navigations) = mpsc::channel();
        let visit = PageVisit {
            host: server.address(),
            game: server
                .ask(|server, _| server.game_id().to_string())
                .unwrap(),
            role: Role::Player,
            name: None,
            has_downloads: false,
            navigations: sender,
        };
        VisitedGame {
            server,
            visit,
            navigations,
        }
    }

    pub fn open(&self, language: Language) -> Harness {
        Harness::of_page(TempDir::new().unwrap(), language, self.visit.clone())
    }

    /// A page whose player has pressed Play, and is in the lobby.
    fn enter(&self) -> Harness {
        let mut page = self.open(Language::En);
        page.press("enter");
        page.reach("Watch", "menu");
        page
    }

    fn reload(&self, mut page: Harness) -> Harness {
        page.flush_saves();
        drop(page.app);
        Harness::of_page(page.data_folder, Language::En, self.visit.clone())
    }
}

pub(super) fn type_in_field(page: &mut Harness, text: &str) {
    page.frame(vec![DeviceEvent::FieldEdited(text.into())]);
}

fn assert_asks(page: &mut Harness) {
    page.wait_until(|page| page.shows_text("Host: "));
    page.settle();
    assert_eq!(page.leaf_path(), "Root/Welcome");
}

#[test]
fn a_name_and_enter_lead_to_the_lobby_and_a_reload_leads_back_without_a_question() {
    let game = VisitedGame::start("");
    let mut page = game.open(Language::En);
    assert_asks(&mut page);

    type_in_field(&mut page, "Mi");
    type_in_field(&mut page, "Mio");
    page.press("enter");
    page.reach("Watch", "menu");

    let mut page = game.reload(page);
    page.reach("Watch", "menu");
    assert!(page.shows_text("Mio"));
}

#[test]
fn only_the_top_layer_s_fields_are_offered_to_the_browser() {
    let mut game = VisitedGame::start("");
    game.visit.name = Some("Mio".into());
    let mut page = game.open(Language::En);
    let texts = |page: &mut Harness| -> Vec<String> {
        page.settle();
        let fields = page.ui().native_fields.fields.iter();
        fields.map(|field| field.text.clone()).collect()
    };
    assert_eq!(texts(&mut page), ["Mio"]);

    page.click(Msg::HowToPlay);

    assert!(texts(&mut page).is_empty());
}

#[test]
fn a_wrong_password_is_named_and_the_right_one_survives_a_reload() {
    let game = VisitedGame::start("secret");
    let mut page = game.open(Language::En);
    page.press("enter");
    page.wait_until(|page| page.shows(Msg::NeedsPassword));
    page.settle();
    type_in_field(&mut page, "guess");
    page.press("enter");
    page.wait_until(|page| page.shows(Msg::WrongPassword));
    page.settle();
    type_in_field(&mut page, "secret");
    page.press("enter");
    page.reach("Watch", "menu");

    game.reload(page).reach("Watch", "menu");
}

#[test]
fn someone_who_is_kicked_is_told_so_and_not_brought_back_by_a_reload() {
    let game = VisitedGame::start("");
    let mut page = game.enter();

    game.server.run(|server, now| {
        let player = server.game().players().next().unwrap().id;
        server.apply(AdminCommand::Kick(player), now).unwrap();
    });
    page.wait_until(|page| page.shows(Msg::Kicked));

    assert_asks(&mut game.reload(page));
}

#[test]
fn another_evening_s_game_at_the_same_address_asks_first() {
    let page = VisitedGame::start("").enter();
    assert_asks(&mut VisitedGame::start("").reload(page));
}

#[test]
fn a_page_of_another_game_reloads_itself() {
    let mut game = VisitedGame::start("");
    game.visit.game = "0000000000000000".into();
    let mut page = game.open(Language::En);

    page.wait_until(|_| game.navigations.try_recv() == Ok(Navigation::Reload));
}

#[test]
fn a_tv_joins_by_itself() {
    let mut game = VisitedGame::start("");
    game.visit.role = Role::Tv;
    game.open(Language::En).reach("Tv", "menu");
}
