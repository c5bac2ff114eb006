//! The inventory, as a grid of icons with the selected item's details beside it.

use crate::arena::{BAG_SLOTS, Item};
use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::{Focus, Form, GridShape, Layer, Reply, RowKey, Rows, Tile, TileGrid, Ui, theme};
use crate::input::InputEvent;
use crate::protocol::ClientCommand;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::{Audience, Presenter};
use crate::text::Text;
use crate::view::{ItemMessages, KeyHint, item_messages};
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(760.0, 456.0);
const GRID_SHAPE: GridShape = GridShape {
    max_columns: 4,
    min_tile_size: vec2(44.0, 44.0),
    details_fraction: 0.4,
    details_height: 100.0,
};
/// On a narrow screen, whose page is tall.
const TALL_DETAILS_HEIGHT: f32 = 232.0;
/// In a low part of a split screen, the details are under two rows of tiles.
const LOW_PART_COLUMNS: usize = 6;
const LOW_PART_DETAILS_HEIGHT: f32 = 92.0;
const DETAILS_ICON_HEIGHT: f32 = 112.0;
/// Details with less room than this have no icon.
const MIN_HEIGHT_WITH_ICON: f32 = 200.0;

/// What the page's form answers with.
#[derive(Clone, Copy)]
enum ItemsAction {
    Use(Item),
    Back,
}

/// One slot of the inventory, which may be empty.
struct ItemTile {
    slot: usize,
    item: Option<Item>,
    details: Text,
}

/// The main menu's Items page. Using an item closes the whole menu.
pub struct ItemsPage<Exit> {
    /// The exit of the menu below that closes it.
    close_menu: fn(&Seat) -> Exit,
    form: Form,
}

impl<Exit> ItemsPage<Exit> {
    pub fn new(close_menu: fn(&Seat) -> Exit) -> ItemsPage<Exit> {
        ItemsPage {
            close_menu,
            form: Form::new(),
        }
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for ItemsPage<Exit> {
    fn focus(&self) -> Focus {
        Focus::menu("items")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(ItemsAction::Use(item)) => {
                cx.game.seats[cx.seat].client.send(ClientCommand::Use(item));
                Reply::End((self.close_menu)(&cx.game.seats[cx.seat]))
            }
            Some(ItemsAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let area = presenter.draw_page(presenter.translate(Msg::Items), PAGE_SIZE);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintUse),
            KeyHint::CANCEL.labelled(Msg::Back),
        ]);
    }
}

fn rows(cx: &InArena) -> Rows<ItemsAction> {
    let presenter = &cx.resources.presenter;
    let inventory = &cx.game.seats[cx.seat].state().inventory;
    let tiles: Vec<_> = (0..BAG_SLOTS)
        .map(|slot| ItemTile::new(slot, inventory.items().nth(slot), presenter))
        .collect();

    let mut rows = Rows::new();
    rows.row("items", TileGrid::new(tiles, grid_shape(presenter)))
        .footer("back", presenter.back_button(ItemsAction::Back))
        .on_cancel(ItemsAction::Back);
    rows
}

fn grid_shape(presenter: &Presenter) -> GridShape {
    let ui = &presenter.ui;
    let mut shape = GRID_SHAPE;
    if ui.is_low() && (ui.is_narrow() || presenter.audience == Audience::Seat) {
        shape.max_columns = LOW_PART_COLUMNS;
        shape.details_height = LOW_PART_DETAILS_HEIGHT;
    } else if ui.is_narrow() {
        shape.details_height = TALL_DETAILS_HEIGHT;
    }
    shape
}

impl ItemTile {
    fn new(slot: usize, item: Option<Item>, presenter: &Presenter) -> ItemTile {
        let translations = &presenter.translations;
        let ItemMessages {
            name,
            description: about,
        } = match item {
            Some(item) => item_messages(item),
            None => ItemMessages {
                name: Msg::EmptyPlace,
                description: Msg::EmptyPlaceAbout,
            },
        };
        let (name_style, line_breaks) = if presenter.ui.is_compact() {
            (theme::BODY.bold(), "\n")
        } else {
            (theme::LEAD, "\n\n")
        };
        let about = format!("{line_breaks}{}", translations.get(about));
        let details = Text::new(translations.get(name), name_style)
            .then(about, theme::SMALL.colored(theme::MUTED))
            .centred()
            .wrapped();
        ItemTile {
            slot,
            item,
            details,
        }
    }
}

impl Tile for ItemTile {
    type Message = ItemsAction;

    fn key(&self) -> RowKey {
        RowKey::new(self.slot)
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        match self.item {
            Some(item) => {
                let size = 0.85 * area.size().min_element();
                ui.icon(Art::Item(item), area.centre(), size, Color::WHITE);
            }
            None => ui.list.disc(area.centre(), 4.0, theme::LINE),
        }
    }

    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        if area.height() >= MIN_HEIGHT_WITH_ICON {
            self.draw(area.cut_top(DETAILS_ICON_HEIGHT), ui);
        }
        ui.paragraph(&self.details, &mut area);
    }

    fn message(&self) -> Option<ItemsAction> {
        self.item.map(ItemsAction::Use)
    }
}
