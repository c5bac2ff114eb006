//! One frame of the page: the browser's events go to the game, and what that returns to the browser.

use super::luggage;
use crate::platform::{
    ContextNews, FrameCause, PageAudio, PageDevices, PageDocument, PageScreen, PageSockets,
    PageState,
};
use crate::scenes::{App, Navigation};
use crate::store::QueuedSaves;
use std::mem;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use web_time::Instant;

/// While nothing is going on, frames come no oftener than this, which spares a phone's battery.
const IDLE_FRAME_TIME: Duration = Duration::from_millis(45);
/// A navigation that has not ended the page by then has failed, and may be asked for again.
const NAVIGATION_TIME: Duration = Duration::from_secs(20);
/// How long a browser gets to enter or leave full screen, before the setting follows it again.
const FULL_SCREEN_TIME: Duration = Duration::from_secs(1);

/// The game, and what its loop remembers from one frame to the next.
pub struct GamePage {
    app: App,
    screen: PageScreen,
    devices: PageDevices,
    audio: PageAudio,
    saves: QueuedSaves,
    exits: PageExits,
    /// `None` before the first frame.
    last_frame_start: Option<Instant>,
    is_idle: bool,
    wants_fewer_pixels: bool,
    navigated_at: Option<Instant>,
    full_screen_asked_at: Option<Instant>,
}

/// What it takes to send the browser elsewhere.
pub struct PageExits {
    pub navigations: Receiver<Navigation>,
    pub document: PageDocument,
    pub sockets: PageSockets,
    /// Where the page's files are stored.
    pub folder: &'static str,
}

impl GamePage {
    pub fn new(app: App, screen: PageScreen, saves: QueuedSaves, exits: PageExits) -> GamePage {
        GamePage {
            app,
            screen,
            devices: PageDevices::start(),
            audio: PageAudio::start(),
            saves,
            exits,
            last_frame_start: None,
            is_idle: false,
            wants_fewer_pixels: false,
            navigated_at: None,
            full_screen_asked_at: None,
        }
    }

    pub fn frame(&mut self, cause: FrameCause) {
        let inputs = self.devices.poll();
        let started = Instant::now();
        let elapsed = started - self.last_frame_start.unwrap_or(started);
        if self.is_idle && inputs.is_empty() && elapsed < IDLE_FRAME_TIME {
            return;
        }
        self.follow_screen(elapsed);

        if !self.is_idle {
            self.app.note_frame_time(elapsed);
        }
        let window = self.screen.fit(self.wants_fewer_pixels);
        let game_started = Instant::now();
        let Some(mut output) = self.app.frame(inputs, window, elapsed) else {
            return;
        };
        log::debug!("game_ms={:.2}", game_started.elapsed().as_secs_f64() * 1e3);

        self.is_idle = output.is_idle;
        self.wants_fewer_pixels = output.wants_fewer_pixels;
        self.screen
            .draw(mem::take(&mut output.textures), output.list);
        self.devices
            .show_fields(output.native_fields, window.density, cause);
        for &rumble in &output.rumbles {
            self.devices.rumble(rumble);
        }
        if let Some(assets) = output.late_assets.take() {
            self.audio.set_sounds(assets.sounds);
        }
        self.audio
            .play(mem::take(&mut output.sounds), output.volumes);

        let wants_full_screen = output.settings.full_screen;
        if self.full_screen_asked_at.is_none() && wants_full_screen != self.screen.is_full_screen()
        {
            self.screen.request_full_screen(wants_full_screen);
            self.full_screen_asked_at = Some(started);
        }
        if self.last_frame_start.replace(started).is_none() {
            PageDocument::show(PageState::Running);
            log::info!("first_frame={}x{}", window.pixels.x, window.pixels.y);
        }

        self.saves.save();
        if let Some(navigation) = self.exits.navigations.try_iter().last() {
            self.navigate(navigation);
        }
    }

    /// Tells the game what the browser has done to the screen by itself.
    fn follow_screen(&mut self, elapsed: Duration) {
        match self.screen.follow_context(elapsed) {
            ContextNews::None => {}
            ContextNews::Restored => {
                log::info!("device_reset");
                self.app.reset_device();
            }
            ContextNews::GoneForGood => self.navigate(Navigation::Reload),
        }

        self.full_screen_asked_at
            .take_if(|at| at.elapsed() > FULL_SCREEN_TIME);
        if self.full_screen_asked_at.is_none() {
            self.app.note_full_screen(self.screen.is_full_screen());
        }
    }

    /// The game goes on until the next page has come, and asks again in each frame meanwhile.
    fn navigate(&mut self, navigation: Navigation) {
        let PageExits {
            document,
            sockets,
            folder,
            ..
        } = &self.exits;
        match navigation {
            Navigation::Downloads => return document.open_downloads(),
            _ if self
                .navigated_at
                .is_some_and(|at| at.elapsed() < NAVIGATION_TIME) =>
            {
                return;
            }
            Navigation::Reload => document.reload(),
            Navigation::NewHost(host) => {
                document.move_to(
                    &sockets.authority_of(host),
                    &luggage::pack(document, folder),
                );
            }
        }
        self.navigated_at = Some(Instant::now());
    }
}
