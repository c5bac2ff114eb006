//! The stage cards: for solo with the difficulty, and for a host's playlist.

use super::choices::{difficulty_button, difficulty_chooser};
use super::stage_shelves::{ShelvedStage, StageOffer, StageShelves};
use super::twists::TwistsPanel;
use crate::arena::Difficulty;
use crate::assets::{Msg, OwnStage};
use crate::gui::{
    ButtonLook, Form, GridShape, Layer, Reply, Response, RowKey, Rows, Tile, TileGrid,
};
use crate::input::{Device, InputEvent, Nav};
use crate::scenes::environment::LendsResources;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::resources::{Presenter, Resources};
use crate::server::{Hosting, StageChoice};
use crate::store::PickerPlace;
use crate::view::unusual_rules;
use glam::{Vec2, vec2};
use std::rc::Rc;

pub const PAGE_SIZE: Vec2 = vec2(1200.0, 780.0);
pub const GRID_SHAPE: GridShape = GridShape {
    max_columns: 5,
    min_tile_size: vec2(100.0, 88.0),
    details_fraction: 0.29,
    details_height: 176.0,
};

/// What a stage is picked for.
enum PickerPurpose {
    /// To be played alone, at a difficulty that is chosen here too.
    Solo,
    Playlist(PlaylistEdit),
}

/// What a picked stage does to a host's playlist.
#[derive(Clone, Copy)]
pub enum PlaylistEdit {
    Replace,
    Append,
}

/// What a picker replies to make or to change a stage. Each is given the choices to come back to.
pub struct StageTools<E: LendsResources> {
    pub open_editor: fn(Hosting) -> Reply<E>,
    pub open_menu: fn(Hosting, OwnStage, &Presenter) -> Reply<E>,
}

impl<E: LendsResources> Clone for StageTools<E> {
    fn clone(&self) -> Self {
        StageTools { ..*self }
    }
}

/// What the picker's form answers with.
#[derive(Clone)]
enum PickerAction {
    Pick(StageChoice),
    PickSelected,
    SetDifficulty(Difficulty),
    OpenRules,
    OpenEditor,
    OpenMenu(Box<OwnStage>),
    Back,
}

/// A panel that puts a stage into a [`Hosting`], and answers with that.
pub struct StagePicker<E: LendsResources> {
    purpose: PickerPurpose,
    offer: StageOffer,
    hosting: Hosting,
    /// Making them takes reading every stage, so they are kept until the folder of own stages changes.
    tiles: Rc<[ShelvedStage<PickerAction>]>,
    /// That of the own stages among the tiles.
    own_generation: u32,
    /// The stage that the selection goes to: the chosen one, and later any whose file has changed.
    suggested: RowKey,
    form: Form,
    on_pick: fn(Hosting) -> Reply<E>,
    on_back: fn() -> Reply<E>,
    /// With these it has a button for the stage editor, and own stages have a menu.
    tools: Option<StageTools<E>>,
}

impl<E: LendsResources> StagePicker<E> {
    pub fn for_solo(
        hosting: Hosting,
        tools: StageTools<E>,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
        on_back: fn() -> Reply<E>,
    ) -> StagePicker<E> {
        let purpose = PickerPurpose::Solo;
        let offer = StageOffer::BuiltInAndOwn;
        StagePicker::new(
            purpose,
            offer,
            hosting,
            Some(tools),
            resources,
            on_pick,
            on_back,
        )
    }

    /// A picker for the panel under it, to which Back returns.
    pub fn for_playlist(
        edit: PlaylistEdit,
        offer: StageOffer,
        hosting: Hosting,
        tools: Option<StageTools<E>>,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
    ) -> StagePicker<E> {
        let purpose = PickerPurpose::Playlist(edit);
        StagePicker::new(purpose, offer, hosting, tools, resources, on_pick, || {
            Reply::Close
        })
    }

    fn new(
        purpose: PickerPurpose,
        offer: StageOffer,
        hosting: Hosting,
        tools: Option<StageTools<E>>,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
        on_back: fn() -> Reply<E>,
    ) -> StagePicker<E> {
        let mut picker = StagePicker {
            tiles: Rc::default(),
            own_generation: 0,
            suggested: RowKey::new(hosting.stage.id()),
            purpose,
            offer,
            hosting,
            form: Form::new(),
            on_pick,
            on_back,
            tools,
        };
        picker.make_tiles(resources);
        picker
    }

    fn rows(&self, presenter: &Presenter) -> Rows<PickerAction> {
        let grid = TileGrid::new(self.tiles.clone(), GRID_SHAPE).with_even_rows();
        let mut rows = Rows::new();
        rows.row("stages", grid.selecting(self.suggested.clone()));

        let ui = &presenter.ui;
        let is_solo = matches!(self.purpose, PickerPurpose::Solo);
        let difficulty = self.hosting.options.difficulty;
        // A low screen needs the chooser's row for its cards.
        let has_one_footer_row = ui.is_low_and_wide();
        if is_solo && !has_one_footer_row {
            let chooser = difficulty_chooser(difficulty, PickerAction::SetDifficulty, presenter);
            rows.footer("difficulty", chooser);
        }
        rows.footer("back", presenter.back_button(PickerAction::Back))
            .on_cancel(PickerAction::Back);
        if is_solo && has_one_footer_row {
            let button = difficulty_button(difficulty, PickerAction::SetDifficulty, presenter);
            rows.beside("difficulty", button).weighted(1.5);
        }
        if is_solo {
            let options = &self.hosting.options;
            let mut button = fitting_button(Msg::Modes, PickerAction::OpenRules, presenter);
            if options.mode.is_contest() || !options.twists.is_empty() {
                button = button.with_look(ButtonLook::Selected);
            }
            rows.beside("rules", button);
        }
        if self.tools.is_some() {
            let label = if ui.is_compact() {
                Msg::ToEditor
            } else {
                Msg::StageEditor
            };
            rows.beside("editor", presenter.button(label, PickerAction::OpenEditor));
        }
        // Any other device chooses a card with one press, and a mouse would select others on its way here.
        if ui.device == Device::Touch {
            let label = if is_solo { Msg::PlayStage } else { Msg::Ok };
            rows.beside("pick", presenter.button(label, PickerAction::PickSelected));
        }
        rows
    }

    /// Only the grid knows which card is selected, so it answers for the button that picks that.
    fn action_for(
        &mut self,
        event: &InputEvent,
        presenter: &mut Presenter,
    ) -> Option<PickerAction> {
        let rows = self.rows(presenter);
        let ui = &mut presenter.ui;
        let action = self.form.handle(&rows, event, ui)?;
        if !matches!(action, PickerAction::PickSelected) {
            return Some(action);
        }
        let confirm = InputEvent::Nav(Nav::Confirm);
        match self.form.send_to("stages", &rows, &confirm, ui) {
            Response::Message(pick) => Some(pick),
            Response::Used | Response::Ignored => None,
        }
    }

    fn make_tiles(&mut self, resources: &Resources) {
        let pick = |stage| PickerAction::Pick(StageChoice::Loaded(Box::new(stage)));
        let manage: fn(_) -> _ = |own| PickerAction::OpenMenu(Box::new(own));
        let own_stages = &*resources.own_stages;

        let mut shelves = StageShelves::new(&self.hosting, pick, resources);
        if self.tools.is_some() {
            shelves.add_own(own_stages.all(), Some(manage));
            shelves.add_deleted(own_stages.deleted(), manage);
        } else if self.offer == StageOffer::BuiltInAndOwn {
            shelves.add_own(own_stages.all(), None);
        }
        self.tiles = shelves.into_cards().into();
        self.own_generation = own_stages.generation();
    }

    fn selected(&mut self) -> Option<&ShelvedStage<PickerAction>> {
        self.tiles.get(self.form.selected_in("stages")?)
    }

    fn take_rules(&mut self, hosting: Hosting, cx: &mut E::Context<'_>) -> Reply<E> {
        self.hosting = hosting;
        self.make_tiles(E::resources(cx));
        Reply::Stay
    }

    /// Has the solo picker open on the selected stage next time, if that can be played.
    fn remember_place(&mut self, resources: &mut Resources) {
        let choice = self.selected().and_then(Tile::message);
        let (PickerPurpose::Solo, Some(PickerAction::Pick(stage))) = (&self.purpose, choice) else {
            return;
        };
        // Once the campaign's next stage is cleared, the player wants the one after it.
        let is_next = stage.id() == Hosting::solo(resources.saved.progress()).stage.id();
        resources.saved.remember_picker_place(PickerPlace {
            stage: (!is_next).then(|| stage.id().into()),
        });
        self.hosting.stage = stage;
    }

    fn pick(&self, stage: StageChoice) -> Reply<E> {
        let mut hosting = self.hosting.clone();
        match self.purpose {
            PickerPurpose::Solo => {
                hosting.set_playlist([stage]);
                hosting.add_mix_arenas();
            }
            PickerPurpose::Playlist(PlaylistEdit::Replace) => hosting.host_on(stage),
            PickerPurpose::Playlist(PlaylistEdit::Append) => {
                let stages: Vec<StageChoice> = hosting.stages().cloned().chain([stage]).collect();
                hosting.set_playlist(stages);
                // Whoever adds a stage wants it played. In a mix it is one more to vote for.
                if !hosting.options.mode.is_mix() {
                    let stage_count = hosting.stages().count() as u8;
                    hosting.options.rounds = hosting.options.rounds.max(stage_count);
                }
            }
        }
        (self.on_pick)(hosting)
    }
}

impl<E: LendsResources> Layer<E> for StagePicker<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let action = self.action_for(event, presenter);
        if action.is_some() {
            self.remember_place(E::resources(cx));
        }
        match action {
            Some(PickerAction::Pick(stage)) => self.pick(stage),
            Some(PickerAction::SetDifficulty(difficulty)) => {
                self.hosting.options.difficulty = difficulty;
                E::resources(cx).change_settings(|settings| settings.difficulty = difficulty);
                Reply::Stay
            }
            Some(PickerAction::OpenRules) => {
                let panel = TwistsPanel::new(self.hosting.clone(), |hosting| {
                    Reply::answer(hosting, Self::take_rules)
                });
                Reply::open(panel.with_mode())
            }
            Some(PickerAction::OpenEditor) => match &self.tools {
                Some(tools) => (tools.open_editor)(self.hosting.clone()),
                None => Reply::Stay,
            },
            Some(PickerAction::OpenMenu(own)) => match &self.tools {
                Some(tools) => {
                    (tools.open_menu)(self.hosting.clone(), *own, &E::resources(cx).presenter)
                }
                None => Reply::Stay,
            },
            Some(PickerAction::Back) => (self.on_back)(),
            Some(PickerAction::PickSelected) | None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        if self.own_generation != resources.own_stages.generation() {
            self.make_tiles(resources);
        }
        if let Some(path) = resources.own_stages.take_touched()
            && let Some(card) = self.tiles.iter().find(|card| card.is_of_file(&path))
        {
            self.suggested = card.key();
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let mut heading = presenter.translate(Msg::ChooseStage);
        if let PickerPurpose::Solo = self.purpose
            && let Some(rules) = unusual_rules(
                self.hosting.options.mode,
                self.hosting.options.twists,
                presenter.translations,
            )
        {
            heading = format!("{heading} · {rules}");
        }
        let rows = self.rows(presenter);
        let area = presenter.draw_page(heading, PAGE_SIZE);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_card_hints(self.selected().is_some_and(|card| card.menu().is_some()));
    }
}
