//! A choice among a few values, shown one at a time between two arrows.

use super::highlight::control_area;
use super::options::{OptionList, OptionStep};
use super::{Component, Eased, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::{Vec2, vec2};

const ARROW_WIDTH_POINTS: f32 = 22.0;
const ARROW_SIZE_POINTS: f32 = 13.0;
/// A click this near the control's left edge steps back. Anywhere else on the row, it steps
/// forward.
const BACK_CLICK_DISTANCE_POINTS: f32 = 2.0 * ARROW_WIDTH_POINTS;
/// How far a new value slides as it fades in.
const SLIDE_POINTS: f32 = 16.0;

/// Where a chooser's value is sliding in from: -1 is the left, 1 the right, and 0 is at rest.
#[derive(Default)]
struct ValueSlide(Eased);

/// A labelled value, which Left and Right step through a few options.
pub struct Chooser<T, M> {
    label: Text,
    options: OptionList<T>,
    message: Box<dyn Fn(T) -> M>,
}

impl<T: PartialEq, M> Chooser<T, M> {
    /// A chooser among these names and values, which answers with the `message` for each new value.
    ///
    /// It shows `current`, or the first option if that is not among them.
    pub fn new(
        label: String,
        options: impl IntoIterator<Item = (String, T)>,
        current: &T,
        message: impl Fn(T) -> M + 'static,
    ) -> Chooser<T, M> {
        let options = OptionList::new(options, current, theme::BODY.bold().colored(theme::ACCENT));
        Chooser {
            label: Text::new(label, theme::BODY),
            options,
            message: Box::new(message),
        }
    }

    /// For a label or options that players have written, which may not fit.
    pub fn elided(mut self) -> Chooser<T, M> {
        self.label = self.label.elided();
        self.options.elide_names();
        self
    }
}

impl<T: Clone, M> Component<M> for Chooser<T, M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        if self.options.is_empty() {
            return Response::Ignored;
        }
        let Some(step) = step_for(event, area) else {
            return Response::Ignored;
        };

        let value = self.options.value(self.options.neighbour(step));
        memory.get::<ValueSlide>().0 = match step {
            OptionStep::Previous => Eased(-1.0),
            OptionStep::Next => Eased(1.0),
        };
        ui.play(Cue::Move);
        Response::Message((self.message)(value.clone()))
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let mut control = highlight.draw_labelled_row(&self.label, area, ui);

        let left = control.cut_left(ARROW_WIDTH_POINTS).centre();
        let right = control.cut_right(ARROW_WIDTH_POINTS).centre();
        let color = theme::MUTED.mix(theme::TEXT, highlight.glow);
        ui.list.chevron(left, ARROW_SIZE_POINTS, Vec2::NEG_X, color);
        ui.list.chevron(right, ARROW_SIZE_POINTS, Vec2::X, color);

        let slide = memory.get::<ValueSlide>().0.toward(0.0, ui);
        if let Some(name) = self.options.selected_name() {
            let opacity = 1.0 - 0.9 * slide.abs();
            ui.faded(opacity, vec2(SLIDE_POINTS * slide, 0.0), |ui| {
                ui.text(name, control);
            });
        }
    }
}

/// The step that `event` makes in a chooser whose row is `area`, if it makes one.
fn step_for(event: &InputEvent, area: Rect) -> Option<OptionStep> {
    match *event {
        InputEvent::Nav(Nav::Confirm) => Some(OptionStep::Next),
        InputEvent::Nav(nav) => OptionStep::from_nav(nav),
        InputEvent::Pointer(PointerPhase::Release, position) => {
            let distance = (position.x - control_area(area).min.x).abs();
            if distance > BACK_CLICK_DISTANCE_POINTS {
                Some(OptionStep::Next)
            } else {
                Some(OptionStep::Previous)
            }
        }
        _ => None,
    }
}
