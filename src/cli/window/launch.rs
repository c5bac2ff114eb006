//! The commands that open the window. Each checks its arguments and picks the first scene.

use super::GameWindow;
use super::saved_place::{self, PlaceSaver};
use crate::assets::{FoundStage, Stage, StageError};
use crate::cli::arguments::{JoinArgs, ScreenArgs};
use crate::cli::context::CommandContext;
use crate::cli::host_args::HostArgs;
use crate::cli::stage_argument::{locate_stage, trimmed};
use crate::editor::EditSession;
use crate::net::{Address, Bind, Socket};
use crate::platform::{self, DisplayGuard};
use crate::text::Fonts;
use anyhow::Context;
use std::ffi::OsStr;
use std::path::Path;

use crate::scenes::{App, DesktopRoutes, Joining, LaunchOptions, Plan, PlatformKind, RootRoute};
use crate::server::Hosting;
use crate::store::SaveThread;
use std::io;
use web_time::Instant;

/// `toguro host`.
pub fn host(args: &HostArgs, screen: &ScreenArgs, context: &CommandContext) -> anyhow::Result<()> {
    args.check_room_for(screen.seats.count)?;
    let hosting = args.hosting(screen.role(), &context.folders.stages())?;
    // Tries the port, so that a script learns of a taken one from the status and not from a dialog.
    Socket::listen(context.bind, args.port)?;
    run_window(own_game(hosting), screen.seats.count, context)
}

/// `toguro join`.
pub fn join(args: JoinArgs, context: &CommandContext) -> anyhow::Result<()> {
    // A malformed address is told before any window opens.
    args.address.parse::<Address>()?;
    let joining = Joining {
        address: args.address,
        password: args.password,
        admin_password: args.admin_password,
        role: args.screen.role(),
    };
    run_window(
        RootRoute::Play(Plan::Join(joining)),
        args.screen.seats.count,
        context,
    )
}

/// `toguro edit`. A file that is no valid stage is told before any window opens.
pub fn edit(stage: Option<&OsStr>, context: &CommandContext) -> anyhow::Result<()> {
    let session = stage.map(|stage| session_for(stage, &context.folders.stages()));
    run_window(
        RootRoute::Edit(session.transpose()?.map(Box::new)),
        1,
        context,
    )
}

/// What does not exist yet is a new stage. A bare name is one of the player's own.
fn session_for(id_or_path: &OsStr, own_folder: &Path) -> anyhow::Result<EditSession> {
    match locate_stage(id_or_path, own_folder) {
        Ok(FoundStage::BuiltIn(stage)) => return Ok(EditSession::from_copy_of(*stage)),
        Ok(FoundStage::File(path)) => {
            return Ok(EditSession::from_copy_of(Stage::read(&path)?).with_file(&path));
        }
        Err(unknown) if unknown.is_ambiguous() => return Err(StageError::Unknown(unknown).into()),
        Err(_) => {}
    }

    let typed = trimmed(id_or_path);
    let typed = Path::new(&typed);
    anyhow::ensure!(
        typed.file_name().is_some() && !typed.exists(),
        "{id_or_path:?} is not a file"
    );
    let is_bare_name = typed.extension().is_none() && typed.parent() == Some(Path::new(""));
    let path = if is_bare_name {
        own_folder.join(typed).with_extension("toml")
    } else {
        typed.into()
    };
    let empty = EditSession::empty().context("the empty stage is missing")?;
    Ok(empty.with_file(&path))
}

/// The route to a game on this machine's own server.
pub fn own_game(hosting: Hosting) -> RootRoute {
    RootRoute::Play(Plan::Local(Box::new(hosting)))
}

/// Starts the game on the scene that `first` names.
pub fn start_app(first: RootRoute, seats: u8, context: &CommandContext) -> io::Result<App> {
    let options = LaunchOptions {
        platform: PlatformKind::Desktop {
            web_page: context.web_page,
        },
        bind: context.bind,
        allows_handover: context.allows_handover,
        name: context.name.clone(),
        language: context.language,
        seats,
    };
    let save_thread = SaveThread::start(context.folders.clone())?;
    let mut app = App::new(options, save_thread, DesktopRoutes::default(), first);
    app.use_fonts(Fonts::of_system().loading_in_background());
    Ok(app)
}

/// Opens the window, and runs frames until the player quits or the process is asked to stop.
pub fn run_window(first: RootRoute, seats: u8, context: &CommandContext) -> anyhow::Result<()> {
    // A socket on one address needs its interface, and no frame may wait for that.
    if context.bind != Bind::Everywhere {
        context.bind.wait_for_interfaces();
    }
    platform::process::leave_own_console();
    let settings = context.folders.peek_settings();
    platform::with_fitted_window(saved_place::place_in(&settings), |platform| {
        let opened = platform.screen.state();
        let place_saver = PlaceSaver::start(context.folders.clone(), settings, opened)?;
        let place_saver = DisplayGuard::new(place_saver);

        let mut window = GameWindow::new(start_app(first, seats, context)?, platform);
        while !context.stop.is_requested()
            && let Some(stats) = window.frame(platform)
        {
            let state = platform.screen.state();
            place_saver.lend().update(state, Instant::now());
            window.wait_after(&stats, platform);
        }
        if context.stop.is_interrupted() {
            window.end_for_all();
        }

        // The last frame may have ended early, after it heard of a new size.
        let state = platform.screen.state();
        place_saver.lend().update(state, Instant::now());
        Ok(())
    })?
}
