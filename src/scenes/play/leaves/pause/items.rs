//! The inventory, as a grid of icons with the selected item's details beside it.

use super::exit::PauseExit;
use crate::arena::{BAG_SLOTS, Item};
use crate::assets::{Art, Msg, Translations};
use crate::draw::{Color, Rect};
use crate::gui::{Focus, Form, Layer, Reply, Shared, Tile, TileGrid, Ui, share, theme};
use crate::input::InputEvent;
use crate::protocol::ClientCommand;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::Presenter;
use crate::text::Text;
use crate::view::{ItemMessages, KeyHint, item_messages};
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(760.0, 456.0);
const TILES_PER_ROW: usize = 4;
/// The part of the grid's width that the selected item's details take.
const DETAILS_FRACTION: f32 = 0.4;

/// What the page's form answers with.
#[derive(Clone, Copy)]
enum ItemsAction {
    Use(Item),
    Back,
}

/// One slot of the inventory, which may be empty.
struct ItemTile {
    item: Option<Item>,
    details: Text,
}

/// The main menu's Items page. Using an item closes the whole menu.
pub struct ItemsPage {
    grid: Shared<TileGrid<ItemTile>>,
    form: Form<ItemsAction>,
}

impl ItemsPage {
    pub fn new(seat: &Seat, presenter: &Presenter) -> ItemsPage {
        let tiles = tiles(seat, &presenter.translations);
        let grid = share(TileGrid::new(tiles, TILES_PER_ROW, DETAILS_FRACTION, 0));
        let form = Form::new()
            .row(grid.clone())
            .row(presenter.button(Msg::Back, ItemsAction::Back));
        ItemsPage { grid, form }
    }
}

impl Layer<ArenaEnvironment<PauseExit>> for ItemsPage {
    fn focus(&self) -> Focus {
        Focus::menu("items")
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<PauseExit>> {
        let presenter = &mut cx.resources.presenter;
        match presenter.handle_form(&mut self.form, event, ItemsAction::Back) {
            Some(ItemsAction::Use(item)) => {
                cx.game.seat.client.send(ClientCommand::Use(item));
                Reply::End(PauseExit::back_to_arena(&cx.game.seat))
            }
            Some(ItemsAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    /// The autopilot may pick something up while the page is open.
    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
        let translations = &cx.resources.presenter.translations;
        self.grid.borrow_mut().tiles = tiles(&cx.game.seat, translations);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let area = presenter.draw_page(presenter.translate(Msg::Items), PAGE_SIZE);
        self.form.draw(area, &mut presenter.ui);
        presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintUse),
            KeyHint::CANCEL.labelled(Msg::Back),
        ]);
    }
}

fn tiles(seat: &Seat, translations: &Translations) -> Vec<ItemTile> {
    let inventory = &seat.state().inventory;
    (0..BAG_SLOTS)
        .map(|slot| ItemTile::new(inventory.items().nth(slot), translations))
        .collect()
}

impl ItemTile {
    fn new(item: Option<Item>, translations: &Translations) -> ItemTile {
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
        let about = format!("\n\n{}", translations.get(about));
        let details = Text::new(translations.get(name), theme::LEAD)
            .then(about, theme::SMALL.colored(theme::MUTED))
            .centred()
            .wrapped();
        ItemTile { item, details }
    }
}

impl Tile for ItemTile {
    type Message = ItemsAction;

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
        self.draw(area.cut_top(112.0), ui);
        ui.paragraph(&self.details, &mut area);
    }

    fn message(&self) -> Option<ItemsAction> {
        self.item.map(ItemsAction::Use)
    }
}
