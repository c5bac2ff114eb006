//! The first screen: the logo, your name and skin, and the way to everything else.

use crate::assets::{Art, Msg};
use crate::bounded_text::Name;
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, MARGIN, PAD};
use crate::gui::{Button, Focus, Form, KeyboardRequest, Layer, Reply, Rows, TextFieldMessages};
use crate::input::{Control, InputEvent};
use crate::scenes::dialogs;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::panels::{SkinDesigner, name_field, skin_chooser};
use crate::scenes::resources::{Presenter, Resources};
use crate::server::Hosting;
use crate::text::Text;
use crate::view::{KeyHint, WornSkin, draw_skin_preview};
use glam::vec2;

const WIDTH: f32 = 1040.0;
const MENU_WIDTH: f32 = 440.0;
const PREVIEW_HEIGHT: f32 = 76.0;
const LOGO_HEIGHT: f32 = 420.0;
const EMBLEM_SIZE: f32 = 230.0;

/// The ways out of the title.
pub enum TitleExit {
    /// With the defaults of a solo or a hosted game.
    SelectStage(Box<Hosting>),
    Join,
    Ranking,
    Records,
    Replays,
    Settings,
    Quit,
}

/// What the title's form answers with.
#[derive(Clone)]
enum TitleAction {
    DesignSkin,
    ChooseSkin(WornSkin),
    EditName(String),
    FinishName,
    OpenKeyboard(KeyboardRequest<TitleAction>),
    Play,
    Host,
    Join,
    Ranking,
    Records,
    Replays,
    Settings,
    Quit,
}

/// The title screen.
pub struct TitleLeaf {
    /// The name as it is being typed, before it is tidied.
    name: String,
    form: Form,
}

impl TitleLeaf {
    pub fn new(resources: &Resources) -> TitleLeaf {
        TitleLeaf {
            name: resources.preferences.given_name().to_string(),
            form: Form::new(),
        }
    }

    fn rows(&self, resources: &Resources) -> Rows<TitleAction> {
        let presenter = &resources.presenter;
        let preferences = &resources.preferences;
        let name_actions = TextFieldMessages {
            changed: TitleAction::EditName,
            submitted: TitleAction::FinishName,
            needs_keyboard: TitleAction::OpenKeyboard,
        };
        let name = name_field(&self.name, name_actions, preferences, presenter);
        let design = Button::small(
            presenter.translate(Msg::DesignSkin),
            TitleAction::DesignSkin,
        );
        let skin = skin_chooser(
            preferences.skin(),
            TitleAction::ChooseSkin,
            preferences,
            presenter,
        );

        let button = |label, action| presenter.button(label, action);
        let mut rows = Rows::new();
        rows.row("design", design)
            .row("skin", skin)
            .row("name", name)
            .row("play", button(Msg::Play, TitleAction::Play))
            .focused()
            .row("host", button(Msg::Host, TitleAction::Host))
            .row("join", button(Msg::Join, TitleAction::Join))
            .row("ranking", button(Msg::Ranking, TitleAction::Ranking))
            .beside("records", button(Msg::Records, TitleAction::Records))
            .beside("replays", button(Msg::Replays, TitleAction::Replays))
            .row("settings", button(Msg::Settings, TitleAction::Settings))
            .row("quit", button(Msg::Quit, TitleAction::Quit))
            .on_cancel(TitleAction::FinishName);
        rows
    }

    fn perform(
        &mut self,
        action: TitleAction,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<TitleExit>> {
        match action {
            TitleAction::DesignSkin => Reply::open(SkinDesigner::new()),
            TitleAction::ChooseSkin(skin) => {
                resources.preferences.choose_skin(skin);
                Reply::Stay
            }
            TitleAction::EditName(name) => {
                resources.preferences.rename(Name::new(&name));
                self.name = name;
                Reply::Stay
            }
            TitleAction::FinishName => {
                self.form.focus_on("play");
                Reply::Stay
            }
            TitleAction::OpenKeyboard(request) => Reply::open(dialogs::keyboard(
                request,
                Self::perform,
                &resources.presenter,
            )),
            TitleAction::Play => {
                let mut hosting = Hosting::solo(resources.saved.progress());
                hosting.options.difficulty = resources.preferences.settings().difficulty;
                Reply::End(TitleExit::SelectStage(Box::new(hosting)))
            }
            TitleAction::Host => {
                let hosting =
                    Hosting::remembered(resources.saved.rules(), resources.own_stages.all());
                Reply::End(TitleExit::SelectStage(Box::new(hosting)))
            }
            TitleAction::Join => Reply::End(TitleExit::Join),
            TitleAction::Ranking => Reply::End(TitleExit::Ranking),
            TitleAction::Records => Reply::End(TitleExit::Records),
            TitleAction::Replays => Reply::End(TitleExit::Replays),
            TitleAction::Settings => Reply::End(TitleExit::Settings),
            TitleAction::Quit => Reply::End(TitleExit::Quit),
        }
    }

    fn draw_menu(&mut self, rows: &Rows<TitleAction>, panel: Rect, resources: &mut Resources) {
        let ui = &mut resources.presenter.ui;
        let mut area = ui.panel(panel);

        let preview = area.cut_top(PREVIEW_HEIGHT);
        let preview = preview.inset_by(PAD, 0.0).moved(vec2(0.0, -8.0));
        draw_skin_preview(resources.preferences.skin(), preview, ui);
        self.form.draw(rows, area, ui);
    }

    fn draw_hints(&self, presenter: &mut Presenter) {
        if self.form.focus() == Focus::TEXT {
            presenter.draw_hints(&[KeyHint::Enter.labelled(Msg::HintConfirm)]);
        } else {
            presenter.draw_hints(&[
                KeyHint::Navigate.labelled(Msg::HintMove),
                KeyHint::CONFIRM.labelled(Msg::HintChoose),
                KeyHint::Control(Control::FullScreen).labelled(Msg::FullScreen),
            ]);
        }
    }
}

impl Layer<MenuEnvironment<TitleExit>> for TitleLeaf {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<TitleExit>> {
        let rows = self.rows(resources);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(action) => self.perform(action, resources),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, resources: &mut Resources) {
        let rows = self.rows(resources);
        let height =
            rows.height(MENU_WIDTH, &mut resources.presenter.ui) + PREVIEW_HEIGHT + 2.0 * MARGIN;
        let mut area = resources.presenter.content_area().centred(WIDTH, height);
        let menu = area.cut_right(MENU_WIDTH);
        area.cut_right(2.0 * MARGIN);

        draw_logo(area, &mut resources.presenter);
        self.draw_menu(&rows, menu, resources);
        self.draw_hints(&mut resources.presenter);
    }
}

fn draw_logo(area: Rect, presenter: &mut Presenter) {
    let name = Text::new("Toguro", theme::DISPLAY).centred();
    let kana = presenter.text(Msg::LogoKana, theme::LEAD.colored(theme::ACCENT));
    let tagline = presenter.text(Msg::Tagline, theme::BODY);
    let ui = &mut presenter.ui;

    // A shadow keeps the text readable over the backdrop.
    let shadow_centre = area.centre() + vec2(0.0, 90.0);
    ui.icon(Art::Glow, shadow_centre, 620.0, theme::BACKGROUND);

    let mut logo = area.centred(area.width(), LOGO_HEIGHT);
    let emblem_centre = logo.cut_top(EMBLEM_SIZE).centre();
    let glow = theme::ACCENT.faded(0.2 + 0.04 * ui.wave(0.25, 0.0));
    ui.icon(Art::Glow, emblem_centre, 420.0, glow);
    ui.icon(Art::Emblem, emblem_centre, EMBLEM_SIZE, Color::WHITE);

    ui.text(&name, logo.cut_top(116.0));
    ui.text(&kana.centred(), logo.cut_top(40.0));
    ui.text(&tagline.centred(), logo);
}
