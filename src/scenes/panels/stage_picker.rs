//! The stage cards, with the difficulty and the way to the host's options.

use super::host_options::{AdmissionRows, HostOptionsPanel, mode_name};
use super::stage_card::StageCard;
use crate::arena::Difficulty;
use crate::assets::{Msg, Stage};
use crate::gui::{Form, Layer, Reply, Shared, TileGrid, share};
use crate::input::InputEvent;
use crate::scenes::environment::LendsPresenter;
use crate::scenes::resources::Presenter;
use crate::server::{Hosting, StageChoice};
use crate::store::CampaignProgress;
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(1120.0, 664.0);
const CARDS_PER_ROW: usize = 4;
/// The part of the grid's width that the selected card's details take.
const DETAILS_FRACTION: f32 = 0.31;
/// The grid's index in the form.
const CARD_GRID: usize = 0;

/// What a stage is being picked for.
#[derive(Clone, Copy, PartialEq)]
pub enum PickerPurpose {
    Solo,
    Host,
    /// For a game that is open already, whose password and player limit stay.
    ChangeStage,
}

/// What the picker's form answers with.
#[derive(Clone)]
enum PickerAction {
    /// With the stage's id.
    Pick(String),
    SetDifficulty(Difficulty),
    OpenOptions,
    Back,
}

/// A panel that completes a [`Hosting`]. Picking a stage ends the leaf that shows it.
pub struct StagePicker<E: LendsPresenter> {
    purpose: PickerPurpose,
    /// Shared with the panel of the host's options.
    hosting: Shared<Hosting>,
    form: Form<PickerAction>,
    exit_with: fn(Box<Hosting>) -> E::Outcome,
    on_back: fn() -> Reply<E>,
}

impl<E: LendsPresenter> StagePicker<E> {
    pub fn new(
        purpose: PickerPurpose,
        hosting: Hosting,
        progress: &CampaignProgress,
        presenter: &Presenter,
        exit_with: fn(Box<Hosting>) -> E::Outcome,
        on_back: fn() -> Reply<E>,
    ) -> StagePicker<E> {
        let cards = stage_cards(purpose, progress, presenter);
        let selected = Stage::ids().position(|id| id == hosting.stage.id());
        let grid = TileGrid::new(
            cards,
            CARDS_PER_ROW,
            DETAILS_FRACTION,
            selected.unwrap_or(0),
        );
        let difficulty = presenter.chooser(
            Msg::Difficulty,
            difficulty_name,
            hosting.options.difficulty,
            PickerAction::SetDifficulty,
        );

        let form = Form::new().row(grid).row(difficulty);
        let back = presenter.button(Msg::Back, PickerAction::Back);
        let form = match purpose {
            PickerPurpose::Solo => form.row(back),
            PickerPurpose::Host | PickerPurpose::ChangeStage => form
                .row(presenter.button(Msg::HostOptions, PickerAction::OpenOptions))
                .beside(back),
        };
        StagePicker {
            purpose,
            hosting: share(hosting),
            form,
            exit_with,
            on_back,
        }
    }

    fn open_options(&self, presenter: &Presenter) -> Reply<E> {
        let admission_rows = match self.purpose {
            PickerPurpose::Host => AdmissionRows::Shown,
            PickerPurpose::Solo | PickerPurpose::ChangeStage => AdmissionRows::Hidden,
        };
        let hosting = self.hosting.clone();
        Reply::open(HostOptionsPanel::new(hosting, admission_rows, presenter))
    }

    fn heading(&self, presenter: &Presenter) -> String {
        if self.purpose == PickerPurpose::Solo {
            return presenter.translate(Msg::ChooseStage);
        }
        let mode = presenter.translate(mode_name(self.hosting.borrow().options.mode));
        let translations = &presenter.translations;
        translations.with(Msg::ChooseStageToHost, [("mode", mode.into())])
    }
}

impl<E: LendsPresenter> Layer<E> for StagePicker<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = E::presenter(cx);
        match presenter.handle_form(&mut self.form, event, PickerAction::Back) {
            Some(PickerAction::Pick(id)) => {
                let mut hosting = self.hosting.borrow().clone();
                hosting.stage = StageChoice::Named(id);
                Reply::End((self.exit_with)(Box::new(hosting)))
            }
            Some(PickerAction::SetDifficulty(difficulty)) => {
                self.hosting.borrow_mut().options.difficulty = difficulty;
                Reply::Stay
            }
            Some(PickerAction::OpenOptions) => self.open_options(presenter),
            Some(PickerAction::Back) => (self.on_back)(),
            None => Reply::Stay,
        }
    }

    fn resume(&mut self, _: &mut E::Context<'_>) -> Reply<E> {
        self.form.set_focus(CARD_GRID);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = E::presenter(cx);
        let heading = self.heading(presenter);
        presenter.draw_form_page(heading, &mut self.form, PAGE_SIZE);
    }
}

fn stage_cards(
    purpose: PickerPurpose,
    progress: &CampaignProgress,
    presenter: &Presenter,
) -> Vec<StageCard<PickerAction>> {
    let mut cards = Vec::new();
    for stage in Stage::ids().filter_map(Stage::built_in) {
        // A group of friends need not have played the campaign first.
        let is_locked = purpose == PickerPurpose::Solo && !is_reached(&stage, progress);
        let action = if is_locked {
            None
        } else {
            Some(PickerAction::Pick(stage.id.clone()))
        };
        let best = progress.best(&stage.id);
        cards.push(StageCard::new(stage, best, action, &presenter.translations));
    }
    cards
}

/// Whether the campaign's stage before this one, if any, has been cleared.
fn is_reached(stage: &Stage, progress: &CampaignProgress) -> bool {
    Stage::id_before(&stage.id).is_none_or(|before| progress.best(before).is_some())
}

fn difficulty_name(difficulty: Difficulty) -> Msg {
    match difficulty {
        Difficulty::Easy => Msg::Easy,
        Difficulty::Normal => Msg::Normal,
        Difficulty::Hard => Msg::Hard,
    }
}
