//! The bar at the bottom of a replay. It hides while the replay plays and nobody touches anything.

use super::action::ReplayAction;
use super::icon_button::{IconButton, NAME_HEIGHT_POINTS, TransportIcon};
use super::timeline::{DeathMarks, Timeline};
use super::trim::{ClipEdge, ClipTrim};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP};
use crate::gui::{Button, ButtonLook, Eased, Form, Rows, Ui};
use crate::input::{Control, InputEvent, Shortcut};
use crate::playback::{CameraMode, Playback};
use crate::replay::library::Retention;
use crate::scenes::resources::Presenter;
use crate::view::{Hint, KeyHint};
use glam::Vec2;

const SHOWN_SECONDS: f32 = 4.0;
const MAX_WIDTH_POINTS: f32 = 1240.0;
/// On a narrower screen, the buttons do not all fit on one line.
const MIN_ONE_LINE_WIDTH_POINTS: f32 = 980.0;
/// The space between buttons on a narrow screen, where the icons only just fit side by side.
const NARROW_GAP_POINTS: f32 = 3.0;
/// A bar that has faded further than this cannot be pressed.
const MIN_PRESSABLE_OPACITY: f32 = 0.5;
/// The timeline is as wide as this many icons, where it shares their line.
const TIMELINE_WIDTH_ICONS: f32 = 7.0;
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

/// The timeline, and the buttons.
pub struct PlayerControls {
    marks: DeathMarks,
    form: Form,
    seconds_left: f32,
    opacity: Eased,
    /// Where the bar was last laid out.
    area: Rect,
}

impl PlayerControls {
    pub fn new(playback: &Playback) -> PlayerControls {
        PlayerControls {
            marks: DeathMarks::of(playback),
            form: Form::new(),
            seconds_left: SHOWN_SECONDS,
            opacity: Eased(1.0),
            area: Rect::default(),
        }
    }

    /// Puts the bar at the foot of the screen, and returns the room that is left above it.
    pub fn lay_out(&mut self, rows: &Rows<ReplayAction>, presenter: &mut Presenter) -> Rect {
        let mut room = presenter.content_area();
        let frame = Vec2::splat(2.0 * GAP);
        let size = rows
            .fitted_in(room, MAX_WIDTH_POINTS, frame, &mut presenter.ui)
            .size();
        self.area = room.cut_bottom(size.y).centred(size.x, size.y);
        room.cut_bottom(NAME_HEIGHT_POINTS);
        room
    }

    /// Whether a press here is on the bar. One that brings a hidden bar back is not.
    pub fn covers(&self, at: Vec2) -> bool {
        self.opacity.0 >= MIN_PRESSABLE_OPACITY && self.area.contains(at)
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
        let hints_height = presenter.hints_height();
        let hint_bar = presenter
            .key_names
            .hint_bar(presenter.ui.device, presenter.translations);
        let hints = if is_steering_camera {
            ROAMING_HINTS
        } else {
            CONTROL_HINTS
        };

        presenter.ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            let area = self.area;
            ui.list
                .rounded(area, theme::CORNER_RADIUS + GAP, theme::PANEL.faded(0.92));
            self.form
                .draw_beside_other(rows, !is_steering_camera, area.inset(GAP), ui);
            if hints_height > 0.0 {
                hint_bar.draw(hints, ui.screen.bottom_part(hints_height), ui);
            }
        });
    }

    pub fn rows(
        &self,
        playback: &Playback,
        retention: Retention,
        presenter: &Presenter,
    ) -> Rows<ReplayAction> {
        let ui = &presenter.ui;
        let timeline = Timeline::new(self.marks.clone(), playback, None);
        let back = word_button(Msg::Back, ReplayAction::Back, false, presenter);
        let cameras = camera_buttons(playback.camera.setting.mode, presenter);
        let saving = saving_buttons(retention, presenter);
        let under_timeline = |gap| GAP + ui.target_size() + gap;

        let mut rows = Rows::new();
        rows.on_cancel(ReplayAction::Back)
            .on_page_turn(ReplayAction::EarlierKill, ReplayAction::NextKill);
        if ui.is_narrow() {
            let icons = icon_buttons(playback, under_timeline(NARROW_GAP_POINTS), presenter);
            rows.with_gap(NARROW_GAP_POINTS)
                .row("timeline", timeline)
                .in_columns(icons.len(), icons)
                .in_columns(cameras.len(), cameras)
                .in_columns(1 + saving.len(), [back].into_iter().chain(saving));
        } else if ui.screen.width() < MIN_ONE_LINE_WIDTH_POINTS {
            let icons = icon_buttons(playback, GAP, presenter);
            let words = [back].into_iter().chain(cameras).chain(saving);
            rows.in_columns(icons.len(), icons)
                .beside("timeline", timeline)
                .weighted(TIMELINE_WIDTH_ICONS)
                .focused()
                .in_columns(usize::MAX, words);
        } else {
            rows.row("timeline", timeline).in_columns(1, [back]);
            for (action, button) in icon_buttons(playback, under_timeline(GAP), presenter) {
                rows.beside(action, button).weighted(ICON_WEIGHT);
            }
            for (action, button) in cameras.into_iter().chain(saving) {
                rows.beside(action, button);
            }
        }
        rows
    }

    /// What takes the place of [`Self::rows`] while a clip is being trimmed.
    pub fn trimming_rows(
        &self,
        playback: &Playback,
        trim: &ClipTrim,
        presenter: &Presenter,
    ) -> Rows<ReplayAction> {
        let ui = &presenter.ui;
        let button = |label, action| word_button(label, action, false, presenter);
        let cancel = button(Msg::Cancel, ReplayAction::CancelClip);
        let edges = [
            button(
                Msg::ClipStartHere,
                ReplayAction::SetClipEdge(ClipEdge::Start),
            ),
            button(Msg::ClipEndHere, ReplayAction::SetClipEdge(ClipEdge::End)),
        ];
        let seconds = [("seconds", format!("{:.1}", trim.seconds()).into())];
        let save = Button::small(
            presenter.translations.with(Msg::ClipSave, seconds),
            ReplayAction::SaveClip,
        );
        let save = (ReplayAction::SaveClip, save.with_look(ButtonLook::Selected));
        let [play, step_back, step_forward, ..] =
            icon_buttons(playback, 2.0 * GAP + ui.target_size(), presenter);
        let icons = [play, step_back, step_forward];

        let mut rows = Rows::new();
        rows.on_cancel(ReplayAction::CancelClip).row(
            "timeline",
            Timeline::new(self.marks.clone(), playback, Some(trim)),
        );
        if ui.is_narrow() {
            rows.in_columns(icons.len(), icons)
                .in_columns(edges.len(), edges)
                .in_columns(2, [cancel, save]);
            return rows;
        }
        rows.in_columns(1, [cancel]);
        for (action, button) in icons {
            rows.beside(action, button).weighted(ICON_WEIGHT);
        }
        for (action, button) in edges.into_iter().chain([save]) {
            rows.beside(action, button);
        }
        rows
    }

    pub fn focus_timeline(&mut self) {
        self.form.focus_on("timeline");
    }
}

/// A component with its key, which is what it asks for.
type KeyedButton<B = Button<ReplayAction>> = (ReplayAction, B);

/// The buttons that move through the replay. The bar's top is `bar_above_points` over them.
fn icon_buttons(
    playback: &Playback,
    bar_above_points: f32,
    presenter: &Presenter,
) -> [KeyedButton<IconButton<ReplayAction>>; 7] {
    let button = |icon, name, action| {
        let name = presenter.translate(name);
        (
            action,
            IconButton::new(icon, name, bar_above_points, action),
        )
    };
    let (play_icon, play_name) = if playback.transport.is_playing() {
        (TransportIcon::Pause, Msg::ReplayPause)
    } else {
        (TransportIcon::Play, Msg::ReplayPlay)
    };
    [
        button(play_icon, play_name, ReplayAction::PlayOrPause),
        button(
            TransportIcon::StepBack,
            Msg::ReplayStepBack,
            ReplayAction::StepBack,
        ),
        button(
            TransportIcon::StepForward,
            Msg::ReplayStepForward,
            ReplayAction::StepForward,
        ),
        button(
            TransportIcon::Earlier,
            Msg::ReplayEarlierKill,
            ReplayAction::EarlierKill,
        ),
        button(
            TransportIcon::Next,
            Msg::ReplayNextKill,
            ReplayAction::NextKill,
        ),
        button(
            TransportIcon::Slower,
            Msg::ReplaySlower,
            ReplayAction::Slower,
        ),
        button(
            TransportIcon::Faster,
            Msg::ReplayFaster,
            ReplayAction::Faster,
        ),
    ]
}

fn camera_buttons(mode: CameraMode, presenter: &Presenter) -> [KeyedButton; 3] {
    let button = |label, action, is_on| word_button(label, action, is_on, presenter);
    let is_following = matches!(mode, CameraMode::Player(_) | CameraMode::Snake(_));
    [
        button(Msg::ReplayNextSnake, ReplayAction::NextSnake, is_following),
        button(
            Msg::ReplayDirector,
            ReplayAction::Director,
            mode == CameraMode::Director,
        ),
        button(
            Msg::ReplayRoam,
            ReplayAction::Roam,
            mode == CameraMode::Roaming,
        ),
    ]
}

fn saving_buttons(retention: Retention, presenter: &Presenter) -> [KeyedButton; 2] {
    let is_kept = matches!(retention, Retention::Kept | Retention::Foreign);
    let keep_label = if is_kept {
        Msg::ReplayKept
    } else {
        Msg::ReplayKeep
    };
    [
        word_button(keep_label, ReplayAction::Keep, is_kept, presenter),
        word_button(
            Msg::ReplayMakeClip,
            ReplayAction::TrimClip,
            false,
            presenter,
        ),
    ]
}

fn word_button(
    label: Msg,
    action: ReplayAction,
    is_on: bool,
    presenter: &Presenter,
) -> KeyedButton {
    let look = if is_on {
        ButtonLook::Selected
    } else {
        ButtonLook::Plain
    };
    let button = Button::small(presenter.translate(label), action);
    (action, button.with_look(look))
}
