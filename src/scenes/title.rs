//! The first screen: the logo, your name and skin, and the way to everything else.

use super::leaf::go;
use super::panels::{NameField, skin_chooser};
use super::play::Plan;
use super::root::{RootNode, RootRoute};
use crate::assets::{Art, Msg, Skin};
use crate::draw::Color;
use crate::gui::theme::{self, MARGIN, PAD};
use crate::gui::{Focus, Form, Layer, Reply};
use crate::input::{Control, InputEvent};
use crate::sequence::Transition;
use crate::server::Hosting;
use crate::text::Text;
use crate::view::{KeyHint, draw_skin_preview};

const PLAY_BUTTON: usize = 2;
const PREVIEW_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy)]
enum Choice {
    Skin(u8),
    Renamed,
    Named,
    Keyboard,
    Play,
    Host,
    Join,
    Ranking,
    Settings,
    Quit,
}

pub struct TitleLeaf {
    name: NameField<Choice>,
    form: Form<Choice>,
}

impl TitleLeaf {
    pub fn new(root: &RootNode) -> TitleLeaf {
        let name = NameField::new(root, [Choice::Renamed, Choice::Named, Choice::Keyboard]);
        let form = Form::new()
            .row(skin_chooser(root, Choice::Skin))
            .row(name.field.clone())
            .row(root.button(Msg::Play, Choice::Play))
            .focused()
            .row(root.button(Msg::Host, Choice::Host))
            .row(root.button(Msg::Join, Choice::Join))
            .row(root.button(Msg::Ranking, Choice::Ranking))
            .row(root.button(Msg::Settings, Choice::Settings))
            .row(root.button(Msg::Quit, Choice::Quit));
        TitleLeaf { name, form }
    }
}

impl Layer<RootNode> for TitleLeaf {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, root: &mut &mut RootNode) -> Reply<RootNode> {
        match root.choice(&mut self.form, event, Choice::Named) {
            Some(Choice::Skin(skin)) => root.choose_skin(skin),
            Some(Choice::Renamed) => self.name.save(root),
            Some(Choice::Named) => self.form.set_focus(PLAY_BUTTON),
            Some(Choice::Keyboard) => return root.open_keyboard(&self.name.field),
            Some(Choice::Play) => {
                return go(RootRoute::Prepare(Plan::Own(
                    Hosting::solo(&root.progress).into(),
                )));
            }
            Some(Choice::Host) => return go(RootRoute::Prepare(Plan::Own(Hosting::open().into()))),
            Some(Choice::Join) => {
                return go(RootRoute::Prepare(Plan::Join {
                    address: String::new(),
                    password: String::new(),
                }));
            }
            Some(Choice::Ranking) => return go(RootRoute::Ranking),
            Some(Choice::Settings) => return go(RootRoute::Settings),
            Some(Choice::Quit) => return Reply::End(Transition::Quit),
            None => {}
        }
        Reply::Stay
    }

    fn resume(&mut self, root: &mut &mut RootNode) -> Reply<RootNode> {
        self.name.save(root);
        Reply::Stay
    }

    fn draw(&mut self, root: &mut &mut RootNode) {
        let mut area = root
            .room()
            .centred(1040.0, self.form.height() + PREVIEW_HEIGHT + 2.0 * MARGIN);
        let panel = area.cut_right(400.0);
        area.cut_right(2.0 * MARGIN);
        let mut logo = area.centred(area.width(), 420.0);
        let (emblem, glow) = (
            logo.cut_top(230.0).centre(),
            0.2 + 0.04 * root.ui.wave(0.25, 0.0),
        );
        root.ui.icon(
            Art::Glow,
            area.centre() + glam::vec2(0.0, 90.0),
            620.0,
            theme::NIGHT,
        );
        root.ui
            .icon(Art::Glow, emblem, 420.0, theme::LANTERN.faded(glow));
        root.ui.icon(Art::Emblem, emblem, 230.0, Color::WHITE);
        root.ui.text(
            &Text::new("Toguro", theme::DISPLAY).centred(),
            logo.cut_top(116.0),
        );
        root.ui.text(
            &Text::new(root.say(Msg::LogoKana), theme::LEAD.colored(theme::LANTERN)).centred(),
            logo.cut_top(40.0),
        );
        root.ui.text(
            &Text::new(root.say(Msg::Tagline), theme::BODY).centred(),
            logo,
        );

        let mut menu = root.ui.panel(panel);
        let preview = menu
            .cut_top(PREVIEW_HEIGHT)
            .inset_by(PAD, 0.0)
            .moved(glam::vec2(0.0, -8.0));
        draw_skin_preview(Skin::numbered(root.profile().skin), preview, &mut root.ui);
        self.form.draw(menu, &mut root.ui);
        match self.form.focus() == Focus::TEXT {
            true => root.hints(&[(KeyHint::Enter, Msg::HintConfirm)]),
            false => root.hints(&[
                (KeyHint::Navigate, Msg::HintMove),
                (KeyHint::CONFIRM, Msg::HintChoose),
                (KeyHint::Control(Control::FullScreen), Msg::FullScreen),
            ]),
        }
    }
}
