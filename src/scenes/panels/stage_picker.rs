//! The stage cards: for solo with the difficulty, and for a host's playlist.

use super::choices::difficulty_chooser;
use super::stage_card::{StageCard, StageTile};
use crate::arena::Difficulty;
use crate::assets::{Msg, Stage};
use crate::gui::{Form, Layer, Reply, Shared, TileGrid, share};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::Resources;
use crate::server::{Hosting, StageChoice};
use crate::store::CampaignProgress;
use glam::{Vec2, vec2};

pub const PAGE_SIZE: Vec2 = vec2(1200.0, 664.0);
pub const CARDS_PER_ROW: usize = 5;
/// The part of the grid's width that the selected card's details take.
pub const DETAILS_FRACTION: f32 = 0.29;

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

/// Which stages a picker offers.
#[derive(Clone, Copy, PartialEq)]
pub enum StageOffer {
    /// For another machine's server, which does not have this one's files.
    BuiltIn,
    BuiltInAndOwn,
}

/// What the picker's form answers with.
#[derive(Clone)]
enum PickerAction {
    Pick(StageChoice),
    SetDifficulty(Difficulty),
    OpenEditor,
    Back,
}

/// A panel that puts a stage into a [`Hosting`], and answers with that.
pub struct StagePicker<E: LendsResources> {
    purpose: PickerPurpose,
    offer: StageOffer,
    hosting: Hosting,
    grid: Shared<TileGrid<StageTile<PickerAction>>>,
    /// That of the own stages that the grid shows.
    own_generation: u32,
    form: Form<PickerAction>,
    on_pick: fn(Hosting) -> Reply<E>,
    on_back: fn() -> Reply<E>,
    on_edit: Option<fn(Hosting) -> Reply<E>>,
}

impl<E: LendsResources> StagePicker<E> {
    pub fn for_solo(
        hosting: Hosting,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
        on_back: fn() -> Reply<E>,
    ) -> StagePicker<E> {
        let purpose = PickerPurpose::Solo;
        let offer = StageOffer::BuiltInAndOwn;
        StagePicker::new(purpose, offer, hosting, resources, on_pick, on_back)
    }

    /// A picker for the panel under it, to which Back returns.
    pub fn for_playlist(
        edit: PlaylistEdit,
        offer: StageOffer,
        hosting: Hosting,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
    ) -> StagePicker<E> {
        let purpose = PickerPurpose::Playlist(edit);
        StagePicker::new(purpose, offer, hosting, resources, on_pick, || Reply::Close)
    }

    /// Adds a button for the stage editor, if there is a reply for it.
    pub fn with_editor(
        mut self,
        on_edit: Option<fn(Hosting) -> Reply<E>>,
        resources: &Resources,
    ) -> Self {
        self.on_edit = on_edit;
        self.form = self.build_form(resources);
        self
    }

    fn new(
        purpose: PickerPurpose,
        offer: StageOffer,
        hosting: Hosting,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
        on_back: fn() -> Reply<E>,
    ) -> StagePicker<E> {
        let tiles = tiles(&hosting, offer, resources);
        let grid = grid_on(hosting.stage.id(), tiles);
        let mut picker = StagePicker {
            purpose,
            offer,
            hosting,
            grid: share(grid),
            own_generation: resources.own_stages.generation(),
            form: Form::new(),
            on_pick,
            on_back,
            on_edit: None,
        };
        picker.form = picker.build_form(resources);
        picker
    }

    fn build_form(&self, resources: &Resources) -> Form<PickerAction> {
        let presenter = &resources.presenter;
        let mut form = Form::new().row(self.grid.clone());
        if let PickerPurpose::Solo = self.purpose {
            let difficulty = self.hosting.options.difficulty;
            form = form.row(difficulty_chooser(
                difficulty,
                PickerAction::SetDifficulty,
                presenter,
            ));
        }
        form = form.row(presenter.button(Msg::Back, PickerAction::Back));
        if self.on_edit.is_some() {
            form = form.beside(presenter.button(Msg::StageEditor, PickerAction::OpenEditor));
        }
        form
    }

    /// Shows the own stages as they are now, and selects one that has just been added.
    fn refresh_grid(&mut self, resources: &Resources) {
        let mut grid = self.grid.borrow_mut();
        let added = resources
            .own_stages
            .last_added()
            .map(|path| Stage::id_of_file(path));
        let added = added.filter(|id| grid.tiles.iter().all(|tile| tile.id() != id));
        let selected = added.or(grid.selected().map(|tile| tile.id().into()));

        let tiles = tiles(&self.hosting, self.offer, resources);
        *grid = grid_on(&selected.unwrap_or_default(), tiles);
        self.own_generation = resources.own_stages.generation();
    }

    fn pick(&self, stage: StageChoice) -> Reply<E> {
        let mut hosting = self.hosting.clone();
        match self.purpose {
            PickerPurpose::Solo | PickerPurpose::Playlist(PlaylistEdit::Replace) => {
                hosting.set_playlist([stage])
            }
            PickerPurpose::Playlist(PlaylistEdit::Append) => {
                let stages: Vec<StageChoice> = hosting.stages().cloned().chain([stage]).collect();
                hosting.set_playlist(stages);
                // Whoever adds a stage wants it played.
                let stage_count = hosting.stages().count() as u8;
                hosting.options.rounds = hosting.options.rounds.max(stage_count);
            }
        }
        (self.on_pick)(hosting)
    }
}

impl<E: LendsResources> Layer<E> for StagePicker<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        match presenter.handle_form(&mut self.form, event, PickerAction::Back) {
            Some(PickerAction::Pick(stage)) => self.pick(stage),
            Some(PickerAction::SetDifficulty(difficulty)) => {
                self.hosting.options.difficulty = difficulty;
                Reply::Stay
            }
            Some(PickerAction::OpenEditor) => match self.on_edit {
                Some(on_edit) => on_edit(self.hosting.clone()),
                None => Reply::Stay,
            },
            Some(PickerAction::Back) => (self.on_back)(),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        if self.own_generation != resources.own_stages.generation() {
            self.refresh_grid(resources);
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(Msg::ChooseStage);
        presenter.draw_form_page(heading, &mut self.form, PAGE_SIZE);
    }
}

/// A grid in which the stage with this id is selected.
fn grid_on<M>(id: &str, tiles: Vec<StageTile<M>>) -> TileGrid<StageTile<M>> {
    let selected = tiles.iter().position(|tile| tile.id() == id);
    TileGrid::new(
        tiles,
        CARDS_PER_ROW,
        DETAILS_FRACTION,
        selected.unwrap_or(0),
    )
}

fn tiles(
    hosting: &Hosting,
    offer: StageOffer,
    resources: &Resources,
) -> Vec<StageTile<PickerAction>> {
    let progress = resources.saved.progress();
    let translations = &resources.presenter.translations;
    let card = |stage: Stage| {
        // A group of friends need not have played the campaign first.
        let is_unlocked = hosting.kind.lan().is_some() || is_reached(&stage, progress);
        let choice = StageChoice::Loaded(Box::new(stage.clone()));
        let action = is_unlocked.then_some(PickerAction::Pick(choice));
        let best = progress.best(&stage.id);
        StageCard::new(stage, best, action, translations).into()
    };

    let mut tiles: Vec<_> = Stage::ids().filter_map(Stage::built_in).map(card).collect();
    if offer == StageOffer::BuiltInAndOwn {
        for own in resources.own_stages.all() {
            tiles.push(match &own.stage {
                Ok(stage) => card(stage.clone()),
                Err(error) => StageTile::broken(Stage::id_of_file(&own.path), error, translations),
            });
        }
    }
    tiles
}

/// Whether the campaign's stage before this one, if any, has been cleared.
fn is_reached(stage: &Stage, progress: &CampaignProgress) -> bool {
    Stage::id_before(&stage.id).is_none_or(|before| progress.best(before).is_some())
}
