//! A window that a benchmark plays in. It has the player's display settings, and touches none of
//! their files, so that no run of a benchmark gets into a ranking.

use crate::cli::context::CommandContext;
use crate::cli::window::{FrameStats, GameWindow, launch};
use crate::net::Bind;
use crate::platform::Platform;
use crate::scenes::{Joining, Plan, RootRoute};
use crate::store::Folders;
use anyhow::Context;
use std::net::SocketAddr;
use std::time::Duration;
use tempfile::TempDir;
use web_time::Instant;

/// The game, with a data folder that goes when it does.
pub struct TrialWindow {
    pub window: GameWindow,
    last_shown: Instant,
    _data_folder: TempDir,
}

/// A frame that has just been presented.
pub struct TrialFrame {
    pub stats: FrameStats,
    pub shown_at: Instant,
    /// For how long the frame before it was on the screen.
    pub interval: Duration,
}

impl TrialWindow {
    pub fn open(
        route: RootRoute,
        platform: &Platform,
        context: &CommandContext,
    ) -> anyhow::Result<TrialWindow> {
        let data_folder = tempfile::tempdir()?;
        let folders = Folders::new(Some(data_folder.path())).context("there is no data folder")?;
        let own = context.folders.peek_settings();
        let effects = toml::Value::try_from(own.effects)?;
        let settings = format!(
            "vsync = {}\nframe_cap = {}\neffects = {effects}\n",
            own.vsync, own.frame_cap.0
        );
        std::fs::write(folders.settings(), settings)?;

        let context = CommandContext {
            name: None,
            language: context.language,
            bind: Bind::LOOPBACK,
            allows_handover: false,
            web_page: None,
            folders,
            stop: context.stop.clone(),
        };
        Ok(TrialWindow {
            window: GameWindow::new(launch::start_app(route, 1, &context)?, platform),
            last_shown: Instant::now(),
            _data_folder: data_folder,
        })
    }

    /// The route of a guest.
    pub fn joining(address: SocketAddr) -> RootRoute {
        RootRoute::Play(Plan::Join(Joining {
            address: address.to_string(),
            ..Joining::default()
        }))
    }

    /// Runs a frame, and then waits until the next is due. `None` once the window has been closed.
    pub fn frame(&mut self, platform: &mut Platform) -> Option<TrialFrame> {
        let stats = self.window.frame(platform)?;
        let shown_at = Instant::now();
        let interval = shown_at - std::mem::replace(&mut self.last_shown, shown_at);
        self.window.wait_after(&stats, platform);
        Some(TrialFrame {
            stats,
            shown_at,
            interval,
        })
    }
}
