//! The rows of the assists, which their own panel and a tab of the settings both show.

use crate::assets::Msg;
use crate::gui::{Chooser, Note, Rows, Slider, Toggle, theme};
use crate::input::{
    Assists, ButtonSide, Device, MAX_DEAD_ZONE_PERCENT, MIN_DEAD_ZONE_PERCENT, SeatId,
};
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Audience, Presenter, Resources};
use crate::store::Settings;
use crate::typed::Within;
use std::ops::RangeInclusive;

/// A low screen has a page of this width, on which two panes of settings fit side by side.
pub const TWO_PANE_PAGE_WIDTH: f32 = 860.0;
pub const PANE_WIDTH: f32 = 370.0;
const DEAD_ZONE_STEP_PERCENT: i32 = 5;
const UI_SCALES_PERCENT: RangeInclusive<i32> = 70..=200;
const UI_SCALE_STEP_PERCENT: i32 = 10;

/// What a row answers with.
#[derive(Clone, Copy)]
pub enum AssistChange {
    ShowSeat(SeatId),
    Bumpers(bool),
    BoostToggle(bool),
    DeadZone(i32),
    Rumble(bool),
    ButtonSide(ButtonSide),
    UiScale(i32),
}

/// Whose assists are shown.
#[derive(Default)]
pub struct AssistsRows {
    /// `None` until the rows are first made, for whoever has the device in hand then.
    seat: Option<SeatId>,
}

impl AssistsRows {
    pub fn of_seat(seat: SeatId) -> AssistsRows {
        AssistsRows { seat: Some(seat) }
    }

    /// Adds the rows that suit `device`, or with `None` all of them.
    pub fn add_to<E: LendsResources, M: 'static>(
        &mut self,
        rows: &mut Rows<M>,
        device: Option<Device>,
        message: fn(AssistChange) -> M,
        cx: &mut E::Context<'_>,
    ) {
        let allows_bumpers = E::allows_bumpers(cx);
        let resources = &*E::resources(cx);
        if !self.seat.is_some_and(|seat| resources.seats.is_taken(seat)) {
            self.seat = resources.seat_in_hand();
        }
        let presenter = &resources.presenter;
        let settings = resources.preferences.settings();
        let assists = resources.seats.assists(self.seat, resources.preferences);
        let has_window = presenter.audience == Audience::Window;
        let suits = |wanted| device.is_none_or(|device| device == wanted);

        rows.pane(PANE_WIDTH, 1.0);
        if has_window
            && resources.seats.count() > 1
            && let Some(seat) = self.seat
        {
            rows.row("seat", seat_chooser(seat, message, resources));
        }
        rows.row(
            "bumpers",
            bumpers_toggle(assists, allows_bumpers, message, presenter),
        )
        .row("boost", boost_toggle(assists, message, presenter));
        // One seat does not resize the others' parts in the middle of their play.
        if has_window {
            let change = move |percent| message(AssistChange::UiScale(percent));
            add_ui_scale_rows(rows, settings, change, presenter);
        }

        rows.pane(PANE_WIDTH, 1.0);
        if suits(Device::Touch) {
            let side = settings.touch_buttons;
            let change = move |side| message(AssistChange::ButtonSide(side));
            rows.row(
                "side",
                presenter.chooser(Msg::TouchButtons, side_name, side, change),
            );
        }
        if suits(Device::Pad) {
            add_gamepad_rows(rows, assists, message, presenter);
        }
    }

    /// Applies a change at once, and saves it.
    pub fn apply(&mut self, change: AssistChange, resources: &mut Resources) {
        let mut assists = resources.seats.assists(self.seat, resources.preferences);
        let before = assists;
        match change {
            AssistChange::ShowSeat(seat) => self.seat = Some(seat),
            AssistChange::Bumpers(is_on) => assists.bumpers = is_on,
            AssistChange::BoostToggle(is_on) => assists.boost_toggle = is_on,
            AssistChange::DeadZone(percent) => assists.stick_dead_zone = Within(percent),
            AssistChange::Rumble(is_on) => assists.rumble = is_on,
            AssistChange::ButtonSide(side) => {
                resources.change_settings(|settings| settings.touch_buttons = side);
            }
            AssistChange::UiScale(percent) => {
                resources.change_settings(|settings| settings.ui_scale = Within(percent));
            }
        }
        if assists != before
            && let Some(seat) = self.seat
        {
            resources
                .seats
                .set_assists(seat, assists, resources.preferences);
        }
    }
}

fn seat_chooser<M: 'static>(
    shown: SeatId,
    message: fn(AssistChange) -> M,
    resources: &Resources,
) -> Chooser<SeatId, M> {
    let seats = &resources.seats;
    let names = seats.ids().into_iter().filter_map(|seat| {
        let profile = seats.profile(seat, resources.preferences)?;
        Some((profile.name.to_string(), seat))
    });
    let label = resources.presenter.translate(Msg::AssistsOf);
    let change = move |seat| message(AssistChange::ShowSeat(seat));
    Chooser::new(label, names, &shown, change).elided()
}

/// It can be turned on even while the host forbids bumpers, for when they are allowed again.
fn bumpers_toggle<M: 'static>(
    assists: Assists,
    is_allowed: bool,
    message: fn(AssistChange) -> M,
    presenter: &Presenter,
) -> Toggle<M> {
    let explanation = if is_allowed {
        presenter.text(Msg::BumpersNote, theme::NOTE)
    } else {
        presenter.text(Msg::BumpersForbidden, theme::SMALL.colored(theme::ACCENT))
    };
    let change = move |is_on| message(AssistChange::Bumpers(is_on));
    Toggle::new(presenter.translate(Msg::Bumpers), assists.bumpers, change).explained(explanation)
}

fn boost_toggle<M: 'static>(
    assists: Assists,
    message: fn(AssistChange) -> M,
    presenter: &Presenter,
) -> Toggle<M> {
    let label = presenter.translate(Msg::BoostToggle);
    let change = move |is_on| message(AssistChange::BoostToggle(is_on));
    Toggle::new(label, assists.boost_toggle, change)
        .explained(presenter.text(Msg::BoostToggleNote, theme::NOTE))
}

fn add_gamepad_rows<M: 'static>(
    rows: &mut Rows<M>,
    assists: Assists,
    message: fn(AssistChange) -> M,
    presenter: &Presenter,
) {
    let dead_zone = Slider::new(
        presenter.translate(Msg::StickDeadZone),
        MIN_DEAD_ZONE_PERCENT..=MAX_DEAD_ZONE_PERCENT,
        DEAD_ZONE_STEP_PERCENT,
        assists.stick_dead_zone.0,
        move |percent| message(AssistChange::DeadZone(percent)),
    );
    let rumble = Toggle::new(
        presenter.translate(Msg::Rumble),
        assists.rumble,
        move |is_on| message(AssistChange::Rumble(is_on)),
    );
    let note = Note::new(presenter.translate(Msg::StickDeadZoneNote));
    rows.row("rumble", rumble)
        .row("dead zone", dead_zone)
        .row("dead zone note", note);
}

fn side_name(side: ButtonSide) -> Msg {
    match side {
        ButtonSide::Left => Msg::OnTheLeft,
        ButtonSide::Right => Msg::OnTheRight,
    }
}

/// The chooser, and under it the size that holds if the window does not allow the chosen one.
pub fn add_ui_scale_rows<M: 'static>(
    rows: &mut Rows<M>,
    settings: &Settings,
    message: impl Fn(i32) -> M + 'static,
    presenter: &Presenter,
) {
    let options = UI_SCALES_PERCENT
        .step_by(UI_SCALE_STEP_PERCENT as usize)
        .map(|percent| (format!("{percent}%"), percent));
    // The file may hold a scale between two steps.
    let chosen = settings.ui_scale.0 / UI_SCALE_STEP_PERCENT * UI_SCALE_STEP_PERCENT;
    let chooser = Chooser::new(presenter.translate(Msg::UiScale), options, &chosen, message);
    rows.row("scale", chooser);

    let percent = (100.0 * presenter.ui.player_scale()).round() as i32;
    if percent != settings.ui_scale.0 {
        let note = presenter
            .translations
            .with(Msg::UiScaleHere, [("n", percent.into())]);
        rows.row("scale here", Note::new(note));
    }
}
