//! Joining: an address to type, the games found on the LAN, and recent addresses.

use super::failure::{Failure, explain};
use super::leaf::go;
use super::play::Plan;
use super::root::{RootNode, RootRoute};
use crate::assets::{Art, Msg, Stage};
use crate::client::{FoundGame, ServerBrowser};
use crate::gui::{
    Cell, Column, Dialog, Focus, Form, Layer, Reply, Row, Shared, Table, TextField, share, theme,
};
use crate::input::InputEvent;
use crate::net::Address;
use crate::text::Align;

const ADDRESS: usize = 0;
const PASSWORD: usize = 1;

#[derive(Clone)]
enum Choice {
    Edited,
    Typed,
    Keyboard(usize),
    Listed(String),
    Back,
}

pub struct JoinLeaf {
    fields: [Shared<TextField<Choice>>; 2],
    games: Shared<Table<Choice>>,
    form: Form<Choice>,
    /// Dropped with the leaf, so the LAN is probed only while someone is looking.
    browser: Option<ServerBrowser>,
    stages: Vec<Stage>,
}

fn address_of(game: &FoundGame) -> String {
    Address::from(game.address).to_string()
}

impl JoinLeaf {
    pub fn new(address: &str, password: &str, root: &RootNode) -> JoinLeaf {
        let field = |index, label, text, hint| {
            share(
                TextField::new(
                    root.say(label),
                    text,
                    120,
                    [Choice::Edited, Choice::Typed, Choice::Keyboard(index)],
                )
                .with_placeholder(root.say(hint)),
            )
        };
        let fields = [
            field(ADDRESS, Msg::Address, address, Msg::AddressHint),
            field(PASSWORD, Msg::Password, password, Msg::PasswordHint),
        ];
        let column = |title, weight, align| Column::new(root.say(title), weight, align);
        let columns = [
            column(Msg::Games, 2.8, Align::Left),
            column(Msg::Stage, 3.0, Align::Left),
            column(Msg::Address, 3.3, Align::Left),
            column(Msg::Players, 1.7, Align::Right),
            column(Msg::Ping, 1.5, Align::Right),
            Column::new(String::new(), 0.6, Align::Centre),
        ];
        let games = share(Table::new(columns, root.say(Msg::Searching)));
        let form = Form::new()
            .row(fields[ADDRESS].clone())
            .beside(fields[PASSWORD].clone())
            .row(games.clone());
        let form = form
            .row(root.button(Msg::Join, Choice::Typed))
            .beside(root.button(Msg::Back, Choice::Back));
        let browser = ServerBrowser::open(root.launch.bind)
            .inspect_err(|error| log::warn!("cannot look for games: {error}"))
            .ok();
        JoinLeaf {
            fields,
            games,
            form,
            browser,
            stages: Stage::ids().filter_map(Stage::built_in).collect(),
        }
    }

    fn found(&self) -> &[FoundGame] {
        self.browser.as_ref().map_or(&[], ServerBrowser::games)
    }

    fn join(&mut self, root: &mut RootNode) -> Reply<RootNode> {
        let [mut address, password] = self
            .fields
            .each_ref()
            .map(|field| field.borrow().text().to_owned());
        // With nothing typed and one game in sight, that is the one meant.
        if let ("", [only]) = (address.trim(), self.found()) {
            address = address_of(only);
        }
        if password.trim().is_empty()
            && self
                .found()
                .iter()
                .any(|game| game.info.locked && address_of(game) == address)
        {
            self.form.set_focus(PASSWORD);
            root.toast(root.say(Msg::NeedsPassword));
            return Reply::Stay;
        }
        match address.parse::<Address>() {
            Ok(_) => go(RootRoute::Play(Plan::Join { address, password })),
            Err(error) => {
                let (title, body) = explain(&Failure::Address(error), &root.translations);
                Reply::open(Dialog::notice(title, body, root.say(Msg::Ok)))
            }
        }
    }

    fn row_of(&self, game: &FoundGame, root: &RootNode) -> Row<Choice> {
        let advert = &game.info;
        let stage = match self
            .stages
            .iter()
            .find(|stage| stage.id == advert.stage.as_str())
        {
            _ if !game.is_compatible() => root
                .translations
                .with(Msg::ListedOtherVersion, [("theirs", game.version.into())]),
            Some(stage) => stage.name.get(root.translations.language).into(),
            None => advert.stage.to_string(),
        };
        let mut cells =
            Vec::from([advert.name.to_string(), stage, address_of(game)].map(Cell::Text));
        cells.extend(
            [
                format!("{}/{}", advert.players, advert.max_players),
                format!("{} ms", game.ping.as_millis()),
            ]
            .map(Cell::Number),
        );
        cells.extend(advert.locked.then_some(Cell::Icon(Art::Lock.into())));
        Row {
            cells,
            color: if game.is_compatible() {
                theme::PAPER
            } else {
                theme::VERMILION
            },
            message: Some(Choice::Listed(address_of(game))),
        }
    }
}

impl Layer<RootNode> for JoinLeaf {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, root: &mut &mut RootNode) -> Reply<RootNode> {
        match root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Typed) => self.join(root),
            Some(Choice::Listed(address)) => {
                self.fields[ADDRESS].borrow_mut().set_text(&address);
                self.join(root)
            }
            Some(Choice::Keyboard(field)) => root.open_keyboard(&self.fields[field]),
            Some(Choice::Back) => go(RootRoute::Title),
            Some(Choice::Edited) | None => Reply::Stay,
        }
    }

    fn update(&mut self, root: &mut &mut RootNode) -> Reply<RootNode> {
        self.browser.iter_mut().for_each(ServerBrowser::poll);
        let is_listed =
            |address: &String| self.found().iter().any(|game| address_of(game) == *address);
        let recent = root
            .settings()
            .recent_addresses
            .iter()
            .filter(|address| !is_listed(address))
            .map(|address| Row {
                cells: [root.say(Msg::Recent), String::new(), address.clone()]
                    .map(Cell::Text)
                    .into(),
                color: theme::MIST,
                message: Some(Choice::Listed(address.clone())),
            });
        self.games.borrow_mut().set_rows(
            self.found()
                .iter()
                .map(|game| self.row_of(game, root))
                .chain(recent),
        );
        Reply::Stay
    }

    fn draw(&mut self, root: &mut &mut RootNode) {
        root.form_page(root.say(Msg::JoinHeading), &mut self.form, 980.0, 500.0);
    }
}
