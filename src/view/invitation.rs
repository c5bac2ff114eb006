//! Tells the room how to come in with a browser: a QR code, its address, and a few words.

use super::distance::first_fitting;
use super::{ViewingDistance, line_height};
use crate::assets::{Msg, Translations};
use crate::draw::{Color, QrPattern, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::site::Downloads;
use crate::text::Text;
use glam::{Vec2, vec2};
use std::net::SocketAddr;

/// A narrower card has the address under the code, where it has the whole width.
const WIDE_CARD_POINTS: f32 = 480.0;
const SECONDS_PER_FILE: f64 = 6.0;
/// The light margin that a reader needs around a QR code.
const QUIET_ZONE_MODULES: usize = 4;
/// A column leaves out its notes before its code gets smaller than this.
const MIN_CODE_POINTS: f32 = 110.0;

/// The way to a host's web site.
pub struct Invitation {
    address: SocketAddr,
    url: String,
    qr: QrPattern,
    /// Whether the game can be played there. Otherwise it can only be downloaded.
    pub has_page: bool,
    /// Known only on the host's own machine, whose screen vouches for their checksums.
    pub downloads: Option<Downloads>,
    /// Whether to say what keeps a phone out. It goes back to mobile data on Wi-Fi without internet.
    pub shows_advice: bool,
}

impl Invitation {
    pub const CARD_HEIGHT_POINTS: f32 = 132.0;

    pub fn to(address: SocketAddr) -> Option<Invitation> {
        let url = format!("http://{address}");
        Some(Invitation {
            address,
            qr: QrPattern::of(&url)?,
            url,
            has_page: false,
            downloads: None,
            shows_advice: false,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Draws the code at the left of a low area, and the words beside it.
    pub fn draw_card(&self, mut area: Rect, translations: &Translations, ui: &mut Ui) {
        let is_wide = area.width() >= WIDE_CARD_POINTS;
        let heading = if self.has_page {
            Msg::ScanToPlayLong
        } else {
            Msg::GetTheGame
        };
        let mut words = Text::new(translations.get(heading), theme::SMALL);
        if is_wide {
            let style = theme::BODY.bold().colored(theme::ACCENT);
            words = words.then(format!("\n{}", self.url), style);
        } else {
            let url = Text::new(self.url(), theme::SMALL.bold().colored(theme::ACCENT));
            ui.text(&url.elided(), area.cut_bottom(LINE_HEIGHT));
        }

        self.draw_code(area.cut_left(area.height()), ui);
        area.cut_left(if is_wide { PAD } else { GAP });
        let mut words = words.wrapped();
        for note in self.notes(translations, ui) {
            let longer = words.clone().then(format!("\n{note}"), theme::NOTE);
            if ui.measure(&longer, area.width()).y <= area.height() {
                words = longer;
            }
        }
        ui.text(&words, area);
    }

    /// Draws the code as large as `area` allows, between its heading and its address.
    pub fn draw_column(
        &self,
        distance: ViewingDistance,
        area: Rect,
        translations: &Translations,
        ui: &mut Ui,
    ) {
        let heading = translations.get(if self.has_page {
            Msg::ScanToPlay
        } else {
            Msg::GetTheGameShort
        });
        let small = distance.small().bold();
        let largest = if area.is_upright() {
            distance.lead()
        } else {
            small
        };
        let heading_style = first_fitting(&heading, [largest, small], area.width(), ui);
        let url_styles = [distance.body().bold(), small, theme::SMALL.bold()];
        let url_style = first_fitting(&self.url, url_styles, area.width(), ui);
        let mut words_height = line_height(heading_style) + line_height(url_style) + GAP;

        let mut notes = Vec::new();
        for note in self.notes(translations, ui) {
            let note = Text::new(note, distance.note()).centred().wrapped();
            let height = ui.measure(&note, area.width()).y;
            if area.height() - words_height - height >= MIN_CODE_POINTS {
                words_height += height;
                notes.push(note);
            }
        }

        let side = area.width().min(area.height() - words_height);
        let mut column = area.centred(area.width(), words_height + side);
        let heading = Text::new(heading, heading_style).centred().elided();
        ui.text(&heading, column.cut_top(line_height(heading_style)));
        self.draw_code(column.cut_top(side + GAP).inset_by(0.0, GAP / 2.0), ui);
        let url = Text::new(self.url(), url_style.colored(theme::ACCENT));
        ui.text(
            &url.centred().elided(),
            column.cut_top(line_height(url_style)),
        );
        for note in &notes {
            ui.paragraph(note, &mut column);
        }
    }

    /// What is said after the address, as far as there is room. The files take turns, since each
    /// friend compares the checksum of their own.
    fn notes(&self, translations: &Translations, ui: &Ui) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(files) = &self.downloads {
            let turn = (ui.clock_seconds / SECONDS_PER_FILE) as usize;
            let file = &files[turn % files.len()];
            notes.push(format!("{}\nSHA-256 {}", file.name, file.short_checksum()));
        }
        if self.shows_advice && self.has_page {
            notes.push(translations.get(Msg::PhoneAdvice));
        }
        notes
    }

    /// Draws the code in the middle of `area`, as large as fits with whole pixels to a module.
    pub fn draw_code(&self, area: Rect, ui: &mut Ui) {
        let qr = &self.qr;
        let scale = ui.list.scale;
        let modules = (qr.width() + 2 * QUIET_ZONE_MODULES) as f32;
        let module_pixels = (area.size().min_element() * scale / modules).floor();
        let module = Vec2::splat(module_pixels.max(1.0) / scale);

        let corner = area.centre() - module * modules / 2.0;
        let corner = (corner * scale).round() / scale;
        let card = Rect::at(corner, module * modules);
        ui.list.rounded(card, 2.0 * module.x, Color::WHITE);

        for y in 0..qr.width() {
            for x in (0..qr.width()).filter(|&x| qr.is_dark(x, y)) {
                let place = vec2(x as f32, y as f32) + QUIET_ZONE_MODULES as f32;
                let square = Rect::at(corner + place * module, module);
                ui.list.fill(square, theme::BACKGROUND);
            }
        }
    }
}
