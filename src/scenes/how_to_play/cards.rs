//! The components of "How to play". They only show, and never have the focus.

use crate::arena::Item;
use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, CORNER_RADIUS, GAP};
use crate::gui::{Component, Height, Highlight, RowMemory, Ui};
use crate::scenes::resources::Presenter;
use crate::text::{Style, Text};
use crate::view::guide::{CONTROL_HEIGHT_POINTS, TIP_PICTURE_ASPECT, TaughtControl, Tip};
use crate::view::{BodyPaint, WornSkin, item_messages};
use glam::vec2;

const MIN_TIP_WIDTH: f32 = 184.0;
/// A tip that is wider than this has its picture beside its words, and not above them.
const SIDE_BY_SIDE_WIDTH: f32 = 300.0;
const SIDE_PICTURE_WIDTH: f32 = 128.0;
const MAX_PICTURE_HEIGHT: f32 = 116.0;
const LOW_PICTURE_HEIGHT: f32 = 76.0;

const MIN_ITEM_WIDTH: f32 = 250.0;
const ITEM_ICON_SIZE: f32 = 48.0;

/// A bold line over an explanation.
fn titled_text(title: Msg, style: Style, description: Msg, presenter: &Presenter) -> Text {
    let description = format!("\n{}", presenter.translate(description));
    presenter
        .text(title, style.bold())
        .then(description, theme::NOTE)
        .wrapped()
}

/// A rule's picture and its words.
pub struct TipCard {
    tip: Tip,
    skin: WornSkin,
    words: Text,
}

impl TipCard {
    pub fn new(tip: Tip, skin: WornSkin, presenter: &Presenter) -> TipCard {
        let style = if presenter.ui.is_compact() {
            theme::SMALL
        } else {
            theme::BODY
        };
        let words = titled_text(tip.title(), style, tip.description(), presenter);
        TipCard { tip, skin, words }
    }
}

/// Cuts a tip's picture off its card, which leaves the room for its words.
fn cut_picture(card: &mut Rect, ui: &Ui) -> Rect {
    if card.width() > SIDE_BY_SIDE_WIDTH {
        let picture = card.cut_left(SIDE_PICTURE_WIDTH);
        card.cut_left(1.5 * GAP);
        return picture;
    }
    let max_height = if ui.is_low() {
        LOW_PICTURE_HEIGHT
    } else {
        MAX_PICTURE_HEIGHT
    };
    let picture = card.cut_top((card.width() / TIP_PICTURE_ASPECT).min(max_height));
    card.cut_top(GAP / 2.0);
    *card = card.inset_by(GAP / 2.0, 0.0);
    picture
}

impl<M> Component<M> for TipCard {
    fn draw(&self, mut area: Rect, _: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        let is_side_by_side = area.width() > SIDE_BY_SIDE_WIDTH;
        self.tip.draw(
            BodyPaint::of_player(self.skin, None),
            cut_picture(&mut area, ui),
            ui,
        );
        if is_side_by_side {
            ui.text(&self.words, area);
        } else {
            ui.paragraph(&self.words, &mut area);
        }
    }

    fn min_width(&self, _: &mut Ui) -> f32 {
        MIN_TIP_WIDTH
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let mut words = Rect::at(vec2(0.0, 0.0), vec2(width, 0.0));
        cut_picture(&mut words, ui);
        let height = words.min.y + ui.measure(&self.words, words.width()).y;
        Height::Fixed(height.max(SIDE_PICTURE_WIDTH / TIP_PICTURE_ASPECT) + GAP / 2.0)
    }

    fn can_focus(&self, _: &mut RowMemory) -> bool {
        false
    }
}

/// A control, on a dark tile.
pub struct ControlCard(pub TaughtControl);

impl<M> Component<M> for ControlCard {
    fn draw(&self, area: Rect, _: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        ui.list.rounded(area, CORNER_RADIUS, theme::BACKGROUND);
        self.0.draw(area, ui);
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        self.0.width(ui) + 2.0 * GAP
    }

    fn height(&self, _: f32, _: &mut Ui) -> Height {
        Height::Fixed(CONTROL_HEIGHT_POINTS + 2.0 * GAP)
    }

    fn can_focus(&self, _: &mut RowMemory) -> bool {
        false
    }
}

/// An item's icon, its name and what it does.
pub struct ItemCard {
    item: Item,
    words: Text,
}

impl ItemCard {
    pub fn new(item: Item, presenter: &Presenter) -> ItemCard {
        let messages = item_messages(item);
        let words = titled_text(messages.name, theme::SMALL, messages.description, presenter);
        ItemCard { item, words }
    }
}

impl<M> Component<M> for ItemCard {
    fn draw(&self, mut area: Rect, _: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        let centre = area.cut_left(ITEM_ICON_SIZE + 2.0 * GAP).centre();
        ui.icon(Art::Item(self.item), centre, ITEM_ICON_SIZE, Color::WHITE);
        ui.text(&self.words, area);
    }

    fn min_width(&self, _: &mut Ui) -> f32 {
        MIN_ITEM_WIDTH
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let words = ui.measure(&self.words, width - ITEM_ICON_SIZE - 2.0 * GAP);
        Height::AtLeast(words.y.max(ITEM_ICON_SIZE))
    }

    fn can_focus(&self, _: &mut RowMemory) -> bool {
        false
    }
}
