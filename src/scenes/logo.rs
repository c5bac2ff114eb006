//! The game's emblem and name, as the title shows them.

use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, LINE_HEIGHT, PAD};
use crate::scenes::resources::Presenter;
use crate::text::{Style, Text};
use glam::{Vec2, vec2};

const NAME: &str = "Toguro";
/// The height of the whole logo. A lower area gets the banner.
pub const LOGO_HEIGHT: f32 = 420.0;
const EMBLEM_SIZE: f32 = 230.0;
const MAX_BANNER_HEIGHT: f32 = 104.0;
const BANNER_NAME: Style = Style {
    size: 44,
    ..theme::DISPLAY
};

/// Draws as much of the logo as fits, in the middle of `area`.
pub fn draw_logo(area: Rect, presenter: &mut Presenter) {
    if area.height() < LOGO_HEIGHT {
        return draw_banner(area, presenter);
    }
    let name = Text::new(NAME, theme::DISPLAY).centred();
    let kana = presenter.text(Msg::LogoKana, theme::LEAD.colored(theme::ACCENT));
    let tagline = presenter.text(Msg::Tagline, theme::BODY);
    let ui = &mut presenter.ui;

    // A shadow keeps the text readable over the backdrop.
    let shadow_centre = area.centre() + vec2(0.0, 90.0);
    ui.icon(Art::Glow, shadow_centre, 620.0, theme::BACKGROUND);

    let mut logo = area.centred(area.width(), LOGO_HEIGHT);
    draw_emblem(logo.cut_top(EMBLEM_SIZE).centre(), EMBLEM_SIZE, ui);
    ui.text(&name, logo.cut_top(116.0));
    ui.text(&kana.centred(), logo.cut_top(40.0));
    ui.text(&tagline.centred(), logo);
}

/// The emblem, with the name beside it.
fn draw_banner(area: Rect, presenter: &mut Presenter) {
    let name = Text::new(NAME, BANNER_NAME).centred();
    let kana = presenter.text(Msg::LogoKana, theme::SMALL.bold().colored(theme::ACCENT));
    let ui = &mut presenter.ui;

    let name_size = ui.measure(&name, f32::MAX) + 1.0;
    let beside_name = area.width() - name_size.x - PAD;
    let emblem_size = MAX_BANNER_HEIGHT.min(area.height()).min(beside_name);
    let mut banner = area.centred(emblem_size + PAD + name_size.x, area.height());
    draw_emblem(banner.cut_left(emblem_size).centre(), emblem_size, ui);
    banner.cut_left(PAD);

    let mut words = banner.centred(banner.width(), name_size.y + LINE_HEIGHT);
    ui.text(&kana.centred(), words.cut_bottom(LINE_HEIGHT));
    ui.text(&name, words);
}

fn draw_emblem(centre: Vec2, size: f32, ui: &mut Ui) {
    let glow = theme::ACCENT.faded(0.2 + 0.04 * ui.wave(0.25, 0.0));
    ui.icon(Art::Glow, centre, 1.8 * size, glow);
    ui.icon(Art::Emblem, centre, size, Color::WHITE);
}
