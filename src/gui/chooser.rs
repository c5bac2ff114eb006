//! A choice among a few values, shown one at a time between two arrows.

use super::labelled_row::{ELIDED_WIDTH_POINTS, LabelledRow};
use super::options::{OptionList, OptionStep};
use super::{Component, Eased, Height, Highlight, Response, RowMemory, Ui, theme};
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
            label: Text::new(label, theme::BODY).wrapped(),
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

impl<T, M> Chooser<T, M> {
    /// It has room for the longest name, so that it keeps its shape from one to the next.
    fn row(&self, ui: &mut Ui) -> LabelledRow<'_> {
        let mut widest: f32 = 0.0;
        for name in self.options.names() {
            if name.is_elided() {
                widest = ELIDED_WIDTH_POINTS;
                break;
            }
            widest = widest.max(ui.width_of(name));
        }
        LabelledRow {
            label: &self.label,
            control_width: widest + 2.0 * ARROW_WIDTH_POINTS + 1.0,
        }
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
        let control = self.row(ui).control_area(area, ui);
        let Some(step) = step_for(event, control) else {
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
        let mut control = self.row(ui).draw(area, highlight, ui);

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

    fn min_width(&self, ui: &mut Ui) -> f32 {
        self.row(ui).min_width(ui)
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        self.row(ui).height(width, ui)
    }
}

/// The step that `event` makes in a chooser with this `control` area, if it makes one.
fn step_for(event: &InputEvent, control: Rect) -> Option<OptionStep> {
    match *event {
        InputEvent::Nav(Nav::Confirm) => Some(OptionStep::Next),
        InputEvent::Nav(nav) => OptionStep::from_nav(nav),
        InputEvent::Pointer(PointerPhase::Release, position) => {
            let distance = (position.x - control.min.x).abs();
            if distance > BACK_CLICK_DISTANCE_POINTS {
                Some(OptionStep::Next)
            } else {
                Some(OptionStep::Previous)
            }
        }
        _ => None,
    }
}
