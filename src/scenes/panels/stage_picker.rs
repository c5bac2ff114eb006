//! The stage cards: for solo with the difficulty, and for a host's playlist.

use super::choices::difficulty_chooser;
use super::stage_card::StageCard;
use crate::arena::Difficulty;
use crate::assets::{Msg, Stage};
use crate::gui::{Form, Layer, Reply, Shared, TileGrid, share};
use crate::input::InputEvent;
use crate::scenes::environment::LendsPresenter;
use crate::scenes::resources::Resources;
use crate::server::{Hosting, StageChoice};
use crate::store::CampaignProgress;
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(1120.0, 664.0);
const CARDS_PER_ROW: usize = 4;

/// The part of the grid's width that the selected card's details take.
const DETAILS_FRACTION: f32 = 0.31;

/// What picking a stage does.
enum PickerPurpose<E: LendsPresenter> {
    /// It completes the choices, and this is the reply.
    Solo(fn(Hosting) -> Reply<E>),
    Playlist(PlaylistEdit),
}

/// What a picked stage does to a host's playlist.
#[derive(Clone, Copy)]
pub enum PlaylistEdit {
    Replace,
    Append,
}

/// What the picker's form answers with.
#[derive(Clone)]
enum PickerAction {
    /// With the stage's id.
    Pick(String),
    SetDifficulty(Difficulty),
    Back,
}

/// A panel that puts a stage into a [`Hosting`].
pub struct StagePicker<E: LendsPresenter> {
    purpose: PickerPurpose<E>,
    hosting: Shared<Hosting>,
    form: Form<PickerAction>,
    on_back: fn() -> Reply<E>,
}

impl<E: LendsPresenter> StagePicker<E> {
    pub fn for_solo(
        hosting: Hosting,
        resources: &Resources,
        on_pick: fn(Hosting) -> Reply<E>,
        on_back: fn() -> Reply<E>,
    ) -> StagePicker<E> {
        let presenter = &resources.presenter;
        let difficulty = hosting.options.difficulty;
        let form = Form::new()
            .row(card_grid(&hosting, resources))
            .row(difficulty_chooser(
                difficulty,
                PickerAction::SetDifficulty,
                presenter,
            ))
            .row(presenter.button(Msg::Back, PickerAction::Back));
        StagePicker {
            purpose: PickerPurpose::Solo(on_pick),
            hosting: share(hosting),
            form,
            on_back,
        }
    }

    /// A picker that edits the choices of the panel under it, and closes.
    pub fn for_playlist(
        edit: PlaylistEdit,
        hosting: Shared<Hosting>,
        resources: &Resources,
    ) -> StagePicker<E> {
        let form = Form::new()
            .row(card_grid(&hosting.borrow(), resources))
            .row(resources.presenter.button(Msg::Back, PickerAction::Back));
        StagePicker {
            purpose: PickerPurpose::Playlist(edit),
            hosting,
            form,
            on_back: || Reply::Close,
        }
    }

    fn pick(&self, stage: StageChoice) -> Reply<E> {
        let mut hosting = self.hosting.borrow_mut();
        match self.purpose {
            PickerPurpose::Solo(on_pick) => {
                hosting.set_playlist([stage]);
                return on_pick(hosting.clone());
            }
            PickerPurpose::Playlist(PlaylistEdit::Replace) => hosting.set_playlist([stage]),
            PickerPurpose::Playlist(PlaylistEdit::Append) => {
                let stages: Vec<StageChoice> = hosting.stages().cloned().chain([stage]).collect();
                hosting.set_playlist(stages);
                // Whoever adds a stage wants it played.
                let stage_count = hosting.stages().count() as u8;
                hosting.options.rounds = hosting.options.rounds.max(stage_count);
            }
        }
        Reply::Close
    }
}

impl<E: LendsPresenter> Layer<E> for StagePicker<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        match E::presenter(cx).handle_form(&mut self.form, event, PickerAction::Back) {
            Some(PickerAction::Pick(id)) => self.pick(StageChoice::Named(id)),
            Some(PickerAction::SetDifficulty(difficulty)) => {
                self.hosting.borrow_mut().options.difficulty = difficulty;
                Reply::Stay
            }
            Some(PickerAction::Back) => (self.on_back)(),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = E::presenter(cx);
        let heading = presenter.translate(Msg::ChooseStage);
        presenter.draw_form_page(heading, &mut self.form, PAGE_SIZE);
    }
}

fn card_grid(hosting: &Hosting, resources: &Resources) -> TileGrid<StageCard<PickerAction>> {
    let progress = resources.saved.progress();
    let translations = &resources.presenter.translations;
    let mut cards = Vec::new();
    for stage in Stage::ids().filter_map(Stage::built_in) {
        // A group of friends need not have played the campaign first.
        let is_unlocked = hosting.is_open || is_reached(&stage, progress);
        let action = is_unlocked.then(|| PickerAction::Pick(stage.id.clone()));
        let best = progress.best(&stage.id);
        cards.push(StageCard::new(stage, best, action, translations));
    }

    let selected = Stage::ids().position(|id| id == hosting.stage.id());
    TileGrid::new(
        cards,
        CARDS_PER_ROW,
        DETAILS_FRACTION,
        selected.unwrap_or(0),
    )
}

/// Whether the campaign's stage before this one, if any, has been cleared.
fn is_reached(stage: &Stage, progress: &CampaignProgress) -> bool {
    Stage::id_before(&stage.id).is_none_or(|before| progress.best(before).is_some())
}
