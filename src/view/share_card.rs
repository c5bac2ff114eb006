//! Tells the room where to download the game: a QR code, the address and the start of the checksum.

use super::{ViewingDistance, line_height};
use crate::assets::{Msg, Translations};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::share::{QrPattern, SharedFile, SharedGame};
use crate::text::Text;
use glam::{Vec2, vec2};

pub const SHARE_CARD_HEIGHT_POINTS: f32 = 132.0;
/// A narrower card has the address under the code, where it has the whole width.
const WIDE_CARD_POINTS: f32 = 480.0;
const SECONDS_PER_FILE: f64 = 6.0;
/// The light margin that a reader needs around a QR code.
const QUIET_ZONE_MODULES: usize = 4;

/// Draws the code at the left of `area`, and the words beside it.
pub fn draw_share_card(
    shared: &SharedGame,
    mut area: Rect,
    translations: &Translations,
    ui: &mut Ui,
) {
    if area.width() < WIDE_CARD_POINTS {
        return draw_narrow_card(shared, area, translations, ui);
    }
    draw_qr(&shared.qr, area.cut_left(area.height()), ui);
    area.cut_left(PAD);

    let mut lines = area.centred(area.width(), 4.0 * LINE_HEIGHT + PAD);
    let heading = Text::new(translations.get(Msg::GetTheGame), theme::NOTE);
    ui.text(&heading, lines.cut_top(LINE_HEIGHT));
    let url = Text::new(shared.url(), theme::BODY.bold().colored(theme::ACCENT));
    ui.text(&url.elided(), lines.cut_top(LINE_HEIGHT + PAD));
    let file = file_on_show(shared, ui);
    let name = Text::new(file.name.as_str(), theme::NOTE);
    ui.text(&name.elided(), lines.cut_top(LINE_HEIGHT));
    let checksum = file.short_checksum();
    ui.text(
        &Text::new(format!("SHA-256  {checksum}"), theme::NOTE),
        lines,
    );
}

fn draw_narrow_card(shared: &SharedGame, mut area: Rect, translations: &Translations, ui: &mut Ui) {
    let url = Text::new(shared.url(), theme::SMALL.bold().colored(theme::ACCENT));
    ui.text(&url.elided(), area.cut_bottom(LINE_HEIGHT));
    draw_qr(&shared.qr, area.cut_left(area.height()), ui);
    area.cut_left(GAP);

    let file = file_on_show(shared, ui);
    for line in [file.short_checksum(), file.name.clone()] {
        ui.text(
            &Text::new(line, theme::NOTE).elided(),
            area.cut_bottom(LINE_HEIGHT),
        );
    }
    let heading = Text::new(translations.get(Msg::GetTheGame), theme::SMALL);
    ui.text(&heading.wrapped(), area);
}

/// The same for a TV, as a column with the code on top.
pub fn draw_share_column(
    shared: &SharedGame,
    mut area: Rect,
    translations: &Translations,
    ui: &mut Ui,
) {
    let far = ViewingDistance::Far;
    let heading = Text::new(translations.get(Msg::GetTheGameShort), far.note());
    let url = Text::new(shared.url(), far.small().bold().colored(theme::ACCENT));
    let file = file_on_show(shared, ui);
    let name = Text::new(file.name.as_str(), theme::NOTE);
    let checksum = Text::new(file.short_checksum(), far.note());

    let height = line_height(far.small());
    ui.text(&heading.centred(), area.cut_top(height));
    ui.text(&checksum.centred(), area.cut_bottom(height));
    ui.text(&name.centred().elided(), area.cut_bottom(LINE_HEIGHT));
    ui.text(&url.centred().elided(), area.cut_bottom(height));
    draw_qr(&shared.qr, area.inset(GAP), ui);
}

/// The files take turns, since each friend compares the checksum of their own.
fn file_on_show<'a>(shared: &'a SharedGame, ui: &Ui) -> &'a SharedFile {
    let turn = (ui.clock_seconds / SECONDS_PER_FILE) as usize;
    &shared.files[turn % shared.files.len()]
}

/// Draws the code in the middle of `area`, as large as fits with whole pixels to a module.
pub fn draw_qr(qr: &QrPattern, area: Rect, ui: &mut Ui) {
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
