//! The bag, as a grid of icons with the selected item's details beside it.

use super::back_to_arena;
use crate::arena::{BAG_SLOTS, Item};
use crate::assets::{Art, Msg, Translations};
use crate::draw::{Color, Rect};
use crate::gui::{Focus, Form, Layer, Reply, Shared, Tile, TileGrid, Ui, share, theme};
use crate::input::InputEvent;
use crate::protocol::ClientCommand;
use crate::scenes::play::{InPlay, PlayNode};
use crate::text::Text;
use crate::view::{KeyHint, item_messages};

#[derive(Clone, Copy)]
enum Choice {
    Use(Item),
    Back,
}

struct Place {
    item: Option<Item>,
    details: Text,
}

pub struct Items {
    grid: Shared<TileGrid<Place>>,
    form: Form<Choice>,
}

fn places(play: &PlayNode, words: &Translations) -> Vec<Place> {
    let place = |index| {
        let item = play
            .session()
            .and_then(|session| session.state().inventory.items().nth(index));
        let (name, about) = item.map_or((Msg::EmptyPlace, Msg::EmptyPlaceAbout), item_messages);
        let details = Text::new(words.get(name), theme::LEAD).then(
            format!("\n\n{}", words.get(about)),
            theme::SMALL.colored(theme::MIST),
        );
        Place {
            item,
            details: details.centred().wrapped(),
        }
    };
    (0..BAG_SLOTS).map(place).collect()
}

impl Items {
    pub fn new(InPlay { root, play }: &mut InPlay) -> Items {
        let grid = share(TileGrid::new(places(play, &root.translations), 4, 0.4, 0));
        Items {
            form: Form::new()
                .row(grid.clone())
                .row(root.button(Msg::Back, Choice::Back)),
            grid,
        }
    }
}

impl Tile for Place {
    type Message = Choice;

    fn draw(&self, area: Rect, ui: &mut Ui) {
        match self.item {
            Some(item) => ui.icon(
                Art::Item(item),
                area.centre(),
                0.85 * area.size().min_element(),
                Color::WHITE,
            ),
            None => ui.list.disc(area.centre(), 4.0, theme::LINE),
        }
    }

    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        self.draw(area.cut_top(112.0), ui);
        ui.paragraph(&self.details, &mut area);
    }

    fn message(&self) -> Option<Choice> {
        self.item.map(Choice::Use)
    }
}

impl Layer<PlayNode> for Items {
    fn focus(&self) -> Focus {
        Focus::menu("items")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        match cx.root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Use(item)) => {
                cx.play.command(ClientCommand::Use(item));
                back_to_arena(cx)
            }
            Some(Choice::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        // The autopilot may pick something up meanwhile.
        self.grid.borrow_mut().tiles = places(play, &root.translations);
        let area = root.page(root.say(Msg::Items), 760.0, 456.0);
        self.form.draw(area, &mut root.ui);
        root.hints(&[
            (KeyHint::Navigate, Msg::HintMove),
            (KeyHint::CONFIRM, Msg::HintUse),
            (KeyHint::CANCEL, Msg::Back),
        ]);
    }
}
