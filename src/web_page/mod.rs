//! The game as a web page: its start, and the loop that joins it to the browser.
//!
//! This is to a browser what `cli::window` is to SDL. The game ([`App`]) is the same, but for the
//! screens that it has outside a game.

mod frame;
mod luggage;

use crate::game::Role;
use crate::net::{self, Bind};
use crate::platform::{
    self, CanvasText, PageDevices, PageDocument, PageScreen, PageSockets, PageState, PageStorage,
};
use crate::scenes::{App, LaunchOptions, PageVisit, PlatformKind, RootRoute, WebRoutes};
use crate::store::{self, Folders, SaveThread};
use crate::text::Fonts;
use frame::{GamePage, PageExits};
use log::LevelFilter;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::mpsc;

const NAME_PARAMETER: &str = "name";

/// Starts the game in the page, and returns. The browser then runs its frames.
pub fn run() -> ExitCode {
    let document = PageDocument::get();
    platform::start_log(log_level(&document));
    match start(document) {
        Some(mut page) => platform::run_frames(move |cause| page.frame(cause)),
        None => PageDocument::show(PageState::NoWebgl),
    }
    ExitCode::SUCCESS
}

/// `?verbose` is the window's `-v`, and `?verbose=2` its `-vv`.
fn log_level(document: &PageDocument) -> LevelFilter {
    match document.parameter("verbose").as_deref() {
        None => LevelFilter::Warn,
        Some("2") => LevelFilter::Debug,
        Some(_) => LevelFilter::Info,
    }
}

/// `None` if the browser cannot draw the game.
fn start(document: PageDocument) -> Option<GamePage> {
    let screen = PageScreen::open()?;
    let text = CanvasText::new(document.folder())?;

    let role = if document.is_tv() {
        Role::Tv
    } else {
        Role::Player
    };
    let (navigations, navigation_queue) = mpsc::channel();
    let visit = PageVisit {
        host: document.host_address(),
        game: document.game_id(),
        role,
        name: document.parameter(NAME_PARAMETER),
        has_downloads: document.has_download_link(),
        navigations,
    };
    let sockets = PageSockets {
        own_host: visit.host,
        own_host_name: document.host_name(),
        game_id: visit.game.clone(),
    };
    let opener = sockets.clone();
    net::open_links_with(Box::new(move || opener.open()));

    let folder = storage_folder(role);
    luggage::unpack(&document, folder);
    document.forget_parameter_and_fragment(NAME_PARAMETER);
    store::keep_files_in(PageStorage);
    crate::time_zone::ask_time_zone_with(platform::browser_offset_at);
    let (save_thread, saves) = SaveThread::with_queue(Folders::new(Some(Path::new(folder)))?);

    let mut app = App::new(
        launch_options(),
        save_thread,
        WebRoutes::new(visit),
        RootRoute::Title,
    );
    app.use_fonts(Fonts::of_browser(Rc::new(text)));
    if !PageScreen::has_gpu() {
        app.expect_slow_frames();
    }

    let exits = PageExits {
        navigations: navigation_queue,
        document,
        sockets,
        folder,
    };
    Some(GamePage::new(app, screen, saves, exits))
}

/// One browser may be the TV in one tab and a player in another, so each has its own identity.
fn storage_folder(role: Role) -> &'static str {
    match role {
        Role::Player => "toguro/",
        Role::Tv => "toguro-tv/",
    }
}

fn launch_options() -> LaunchOptions {
    LaunchOptions {
        platform: PlatformKind::Web {
            has_full_screen: PageScreen::can_fill_screen(),
            is_touched: PageDevices::is_touched(),
        },
        bind: Bind::Everywhere,
        allows_handover: false,
        name: None,
        language: None,
        seats: 1,
    }
}
