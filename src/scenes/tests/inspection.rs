//! Looks at a screen on displays of every kind, for faults in its layout.
//!
//! With `TOGURO_PICTURES=FOLDER` it also saves what it sees. `TOGURO_PICTURES_OF` keeps that to the
//! pictures whose names hold one of its words, as in `en-360x640,ja-844x390`.

use super::harness::Harness;
use crate::assets::{Language, Msg};
use crate::bounded_text::Name;
use crate::draw::SoftwareRenderer;
use crate::gui::layout_faults;
use crate::scenes::RootRoute;
use crate::typed::Within;
use glam::{UVec2, uvec2};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

/// A window's size, and the player's scale in percent. The last is the harness's own.
const DISPLAYS: [(UVec2, i32); 11] = [
    (uvec2(360, 640), 100),
    (uvec2(360, 640), 70),
    (uvec2(640, 360), 70),
    (uvec2(844, 390), 100),
    (uvec2(800, 450), 100),
    (uvec2(720, 1280), 100),
    (uvec2(1280, 720), 200),
    (uvec2(1280, 720), 130),
    (uvec2(1920, 1080), 100),
    (uvec2(3840, 2160), 70),
    (uvec2(1280, 720), 100),
];

/// Each fault with the displays that have shown it. They fail the test when its game ends, so that
/// one run tells of all the screens on a tour.
#[derive(Default)]
pub struct FoundFaults(BTreeMap<String, Vec<String>>);

impl Drop for FoundFaults {
    fn drop(&mut self) {
        let lines = self.0.iter();
        let lines: Vec<_> = lines
            .map(|(fault, displays)| format!("{fault}, at {}", displays.join(" ")))
            .collect();
        if !std::thread::panicking() {
            assert!(lines.is_empty(), "\n{}", lines.join("\n"));
        }
    }
}

/// What draws and saves a tour's pictures.
pub struct TourCamera {
    folder: PathBuf,
    pub renderer: SoftwareRenderer,
}

impl TourCamera {
    /// `None` unless pictures are asked for.
    pub fn from_environment() -> Option<TourCamera> {
        Some(TourCamera {
            folder: std::env::var_os("TOGURO_PICTURES")?.into(),
            renderer: SoftwareRenderer::new(1),
        })
    }
}

impl Harness {
    /// Looks for faults in the layout of the screen that shows, on each of the displays.
    pub fn inspect(&mut self) {
        static INSPECTIONS: AtomicU32 = AtomicU32::new(0);
        let number = INSPECTIONS.fetch_add(1, Ordering::Relaxed);
        if self.camera.is_some() && self.ui().icons.is_empty() {
            self.wait_until(|game| game.app.has_loaded_art());
        }
        self.settle();

        let language: &str = self.resources().presenter.language().into();
        let screen = format!("{number:03}-{language}");
        for (pixels, scale_percent) in DISPLAYS {
            self.show_on(pixels, scale_percent);
            assert!(!self.ui().labels.is_empty());
            if self.has_parts_smaller_than_a_phone() {
                continue;
            }

            let display = format!("{}x{}@{scale_percent}", pixels.x, pixels.y);
            for fault in layout_faults(&self.ui()) {
                let fault = format!("{screen} {}: {fault}", self.leaf_path());
                self.faults
                    .0
                    .entry(fault)
                    .or_default()
                    .push(display.clone());
            }
            self.save_picture(&format!("{screen}-{display}"));
        }
    }

    /// Whether the screen is split into parts that are smaller than any screen is laid out for.
    fn has_parts_smaller_than_a_phone(&mut self) -> bool {
        let part = self.resources().split_screen().part(0).size().round();
        self.focus_name() == "seats" && (part.min_element() < 360.0 || part.max_element() < 640.0)
    }

    /// Changes the window's size and the player's scale, and draws a frame in which nothing still slides.
    pub fn show_on(&mut self, pixels: UVec2, scale_percent: i32) {
        let mut was_reduced = false;
        self.resources().change_settings(|settings| {
            settings.ui_scale = Within(scale_percent);
            was_reduced = std::mem::replace(&mut settings.reduced_motion, true);
        });
        self.pixels = pixels;
        self.frame(Vec::new());
        self.resources()
            .change_settings(|settings| settings.reduced_motion = was_reduced);
    }

    /// Saves the last frame, if pictures with such a name are asked for.
    pub fn save_picture(&mut self, name: &str) {
        let wanted = std::env::var("TOGURO_PICTURES_OF").unwrap_or_default();
        if let Some(camera) = &mut self.camera
            && wanted.split(',').any(|word| name.contains(word))
        {
            let list = self.app.resources().presenter.ui.list;
            let image = camera.renderer.render(list, self.pixels).to_image();
            std::fs::create_dir_all(&camera.folder).unwrap();
            let path = camera.folder.join(format!("{name}.png"));
            std::fs::write(path, image.to_png().unwrap()).unwrap();
        }
    }

    /// Waits for a screen that shows `landmark`, so that a tour cannot stray unnoticed.
    #[track_caller]
    pub fn inspect_at(&mut self, landmark: Msg) {
        self.wait_until(|game| game.shows(landmark));
        self.inspect();
    }

    #[track_caller]
    pub fn press_and_inspect(&mut self, keys: &str, landmark: Msg) {
        self.press(keys);
        self.inspect_at(landmark);
    }

    #[track_caller]
    pub fn click_and_inspect(&mut self, label: Msg, landmark: Msg) {
        self.click(label);
        self.inspect_at(landmark);
    }
}

pub fn with_the_widest_name(language: Language, first: RootRoute) -> Harness {
    Harness::with_name(Some("Ｗ".repeat(Name::LETTERS)), language, first)
}

/// Makes a module with a test for each language out of each function that takes one.
macro_rules! in_each_language {
    ($($tour:ident),+ $(,)?) => {$(
        mod $tour {
            use crate::assets::Language;

            #[test]
            fn fits_in_english() {
                super::$tour(Language::En);
            }

            #[test]
            fn fits_in_japanese() {
                super::$tour(Language::Ja);
            }
        }
    )+};
}
pub(super) use in_each_language;
