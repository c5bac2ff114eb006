//! The bar at the bottom of a replay. It hides while the replay plays and nobody touches anything.

use super::action::ReplayAction;
use super::icon_button::{IconButton, TransportIcon};
use super::timeline::{DeathMarks, Timeline};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD, ROW_HEIGHT};
use crate::gui::{Button, ButtonLook, Eased, Form, Rows, Ui};
use crate::input::{Control, InputEvent, Shortcut};
use crate::playback::{CameraMode, Playback};
use crate::replay::library::Retention;
use crate::scenes::resources::{HINTS_HEIGHT, Presenter};
use crate::view::{Hint, KeyHint};
use glam::Vec2;

const SHOWN_SECONDS: f32 = 4.0;
const MAX_WIDTH_POINTS: f32 = 1240.0;
const HEIGHT_POINTS: f32 = 2.0 * ROW_HEIGHT + 3.0 * GAP;
/// A button with an icon is this much as wide as one with words.
const ICON_WEIGHT: f32 = 0.42;

const CONTROL_HINTS: &[Hint] = &[
    KeyHint::Navigate.labelled(Msg::HintMove),
    KeyHint::CONFIRM.labelled(Msg::HintChoose),
    KeyHint::Shortcut(Shortcut::Space).labelled(Msg::HintPlayOrPause),
    KeyHint::CANCEL.labelled(Msg::Back),
];
const ROAMING_HINTS: &[Hint] = &[
    KeyHint::Navigate.labelled(Msg::HintPan),
    KeyHint::Control(Control::ZoomIn).labelled(Msg::ZoomIn),
    KeyHint::Control(Control::ZoomOut).labelled(Msg::ZoomOut),
    KeyHint::CONFIRM.labelled(Msg::HintFollowSnake),
    KeyHint::CANCEL.labelled(Msg::Back),
];

/// The timeline, over a row of buttons.
pub struct PlayerControls {
    marks: DeathMarks,
    form: Form,
    seconds_left: f32,
    opacity: Eased,
}

impl PlayerControls {
    pub fn new(playback: &Playback) -> PlayerControls {
        PlayerControls {
            marks: DeathMarks::of(playback),
            form: Form::new(),
            seconds_left: SHOWN_SECONDS,
            opacity: Eased(1.0),
        }
    }

    pub fn area(ui: &Ui) -> Rect {
        let mut screen = ui.screen.inset_by(PAD, 0.0);
        screen.cut_bottom(HINTS_HEIGHT);
        screen
            .bottom_part(HEIGHT_POINTS)
            .centred(MAX_WIDTH_POINTS, HEIGHT_POINTS)
    }

    /// Shows the bar for a while.
    pub fn wake(&mut self) {
        self.seconds_left = SHOWN_SECONDS;
    }

    pub fn handle(
        &mut self,
        rows: &Rows<ReplayAction>,
        event: &InputEvent,
        ui: &mut Ui,
    ) -> Option<ReplayAction> {
        self.form.handle(rows, event, ui)
    }

    pub fn update(&mut self, playback: &Playback, ui: &Ui) {
        self.seconds_left = (self.seconds_left - ui.elapsed_seconds).max(0.0);
        let is_shown = self.seconds_left > 0.0 || !playback.transport.is_playing();
        self.opacity.toward(is_shown.into(), ui);
    }

    pub fn draw(
        &mut self,
        rows: &Rows<ReplayAction>,
        is_steering_camera: bool,
        presenter: &mut Presenter,
    ) {
        let hint_bar = presenter
            .key_names
            .hint_bar(presenter.ui.device, presenter.translations);
        let hints = if is_steering_camera {
            ROAMING_HINTS
        } else {
            CONTROL_HINTS
        };

        presenter.ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            let area = PlayerControls::area(ui);
            ui.list
                .rounded(area, theme::CORNER_RADIUS + GAP, theme::PANEL.faded(0.92));
            self.form
                .draw_beside_other(rows, !is_steering_camera, area.inset(GAP), ui);
            hint_bar.draw(hints, ui.screen.bottom_part(HINTS_HEIGHT), ui);
        });
    }

    pub fn rows(
        &self,
        playback: &Playback,
        retention: Retention,
        presenter: &Presenter,
    ) -> Rows<ReplayAction> {
        let mode = playback.camera.setting.mode;
        let (play_icon, play_name) = if playback.transport.is_playing() {
            (TransportIcon::Pause, Msg::ReplayPause)
        } else {
            (TransportIcon::Play, Msg::ReplayPlay)
        };
        let icons = [
            (play_icon, play_name, ReplayAction::PlayOrPause),
            (
                TransportIcon::StepBack,
                Msg::ReplayStepBack,
                ReplayAction::StepBack,
            ),
            (
                TransportIcon::StepForward,
                Msg::ReplayStepForward,
                ReplayAction::StepForward,
            ),
            (
                TransportIcon::Earlier,
                Msg::ReplayEarlierKill,
                ReplayAction::EarlierKill,
            ),
            (
                TransportIcon::Next,
                Msg::ReplayNextKill,
                ReplayAction::NextKill,
            ),
            (
                TransportIcon::Slower,
                Msg::ReplaySlower,
                ReplayAction::Slower,
            ),
            (
                TransportIcon::Faster,
                Msg::ReplayFaster,
                ReplayAction::Faster,
            ),
        ];

        let is_kept = matches!(retention, Retention::Kept | Retention::Foreign);
        let is_following = matches!(mode, CameraMode::Player(_) | CameraMode::Snake(_));
        let buttons = [
            (Msg::ReplayNextSnake, ReplayAction::NextSnake, is_following),
            (
                Msg::ReplayDirector,
                ReplayAction::Director,
                mode == CameraMode::Director,
            ),
            (
                Msg::ReplayRoam,
                ReplayAction::Roam,
                mode == CameraMode::Roaming,
            ),
            (
                if is_kept {
                    Msg::ReplayKept
                } else {
                    Msg::ReplayKeep
                },
                ReplayAction::Keep,
                is_kept,
            ),
            (Msg::ReplaySaveClip, ReplayAction::SaveClip, false),
            (Msg::Back, ReplayAction::Back, false),
        ];

        let mut rows = Rows::new();
        rows.row("timeline", Timeline::new(self.marks.clone(), playback))
            .on_cancel(ReplayAction::Back)
            .on_page_turn(ReplayAction::EarlierKill, ReplayAction::NextKill);
        for (index, (icon, name, action)) in icons.into_iter().enumerate() {
            let button = IconButton::new(icon, presenter.translate(name), action);
            if index == 0 {
                rows.row(action, button);
            } else {
                rows.beside(action, button);
            }
            rows.weighted(ICON_WEIGHT);
        }
        for (label, action, is_on) in buttons {
            let look = if is_on {
                ButtonLook::Selected
            } else {
                ButtonLook::Plain
            };
            let button = Button::small(presenter.translate(label), action);
            rows.beside(action, button.with_look(look));
        }
        rows
    }
}
