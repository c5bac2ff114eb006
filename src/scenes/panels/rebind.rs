//! The prompt that waits for a control's new key or button.

use crate::assets::{Msg, Translations};
use crate::gui::{
    DialogPanel, Focus, Form, Layer, LayerEnvironment, ProgressBar, Reply, Rows, Space, theme,
};
use crate::input::{
    Bindings, Control, Device, HalfClash, InputEvent, InputMode, Key, KeyLayout, KeyboardHalf,
    MouseButton, Nav, PadChange, PointerPhase, Trigger,
};
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Presenter, Resources};

/// A gamepad has no button left to cancel with, so the wait ends by itself.
const TIMEOUT_SECONDS: f32 = 5.0;
const BAR_HEIGHT_POINTS: f32 = 6.0;
const BINDING_FOCUS: Focus = Focus {
    name: "binding",
    mode: InputMode::Rebinding,
};

pub fn control_name(control: Control, translations: &Translations) -> String {
    let message = match control {
        Control::Up => Msg::SteerUp,
        Control::Down => Msg::SteerDown,
        Control::Left => Msg::SteerLeft,
        Control::Right => Msg::SteerRight,
        Control::Boost => Msg::Boost,
        Control::Attack => Msg::Attack,
        Control::Menu => Msg::Menu,
        Control::Item1 | Control::Item2 | Control::Item3 | Control::Item4 => Msg::UseItem,
        Control::Scoreboard => Msg::Scoreboard,
        Control::Chat => Msg::Chat,
        Control::ZoomIn => Msg::ZoomIn,
        Control::ZoomOut => Msg::ZoomOut,
        Control::Confirm => Msg::HintConfirm,
        Control::Cancel => Msg::Cancel,
        Control::Diagnostics => Msg::Diagnostics,
        Control::FullScreen => Msg::FullScreen,
        Control::Screenshot => Msg::Screenshot,
    };
    match Control::ITEMS.iter().position(|&item| item == control) {
        Some(slot) => translations.with(message, [("n", (slot + 1).into())]),
        None => translations.get(message),
    }
}

/// A button of the prompt. A click is how one cancels, so the left button is bound by one of these.
#[derive(Clone, Copy)]
enum RebindAction {
    Cancel,
    UseLeftButton,
}

/// The prompt that binds one control to whatever is pressed next.
pub struct RebindPrompt {
    control: Control,
    /// The half of the keyboard that a key is for. `None` for the usual keys.
    half: Option<KeyboardHalf>,
    panel: DialogPanel,
    form: Form,
    waited_seconds: f32,
    time_left_bar: ProgressBar,
}

impl RebindPrompt {
    pub fn new(
        control: Control,
        half: Option<KeyboardHalf>,
        translations: &Translations,
    ) -> RebindPrompt {
        let title = control_name(control, translations);
        RebindPrompt {
            control,
            half,
            panel: DialogPanel::new(title, &translations.get(Msg::PressSomething)),
            form: Form::new(),
            waited_seconds: 0.0,
            time_left_bar: ProgressBar::default(),
        }
    }

    /// Only someone with a pointer is shown buttons. A key or a gamepad could not press them.
    fn rows(&self, presenter: &Presenter) -> Rows<RebindAction> {
        let mut rows = self.panel.rows();
        rows.footer("time", Space::fixed(BAR_HEIGHT_POINTS + theme::GAP));
        let device = presenter.ui.device;
        if matches!(device, Device::Mouse | Device::Touch) {
            rows.row(
                "cancel",
                presenter.button(Msg::Cancel, RebindAction::Cancel),
            );
        }
        if device == Device::Mouse && MouseButton::Left.suits(self.control) {
            rows.beside(
                "left",
                presenter.button(Msg::UseLeftButton, RebindAction::UseLeftButton),
            );
        }
        rows
    }

    /// A button is bound for the kind of gamepad that it was pressed on.
    fn save_binding(&self, trigger: Trigger, resources: &mut Resources) -> Option<BindingClash> {
        let mut in_use = resources.input.mapper.bindings.clone();
        if matches!(trigger, Trigger::Pad(_)) && !in_use.pad_kind.is_full() {
            let objection = bind_usual(&mut in_use, self.control, trigger);
            resources
                .seats
                .change_pads(PadChange::Rebind(in_use.pad_kind, in_use.pad));
            resources.apply_bindings();
            return objection;
        }

        let mut layout = resources.preferences.settings().key_layout();
        let objection = match (self.half, trigger) {
            (Some(half), Trigger::Key(key)) => bind_in_half(&mut layout, half, self.control, key),
            (_, Trigger::Mouse(button)) => bind_on_mouse(&mut layout.whole, self.control, button),
            (None, Trigger::Key(_)) | (_, Trigger::Pad(_)) => {
                bind_usual(&mut layout.whole, self.control, trigger)
            }
        };
        resources.change_settings(|settings| settings.set_key_layout(layout));
        objection
    }

    /// Binds the control, and explains if that was refused or changed another binding too.
    fn bind<E: LayerEnvironment>(&self, trigger: Trigger, resources: &mut Resources) -> Reply<E> {
        let objection = self.save_binding(trigger, resources);
        let (title, reason, clash) = match objection {
            None => return Reply::Close,
            Some(BindingClash::Reserved) => (Msg::BindingRefused, Msg::BindingReservedWhy, None),
            Some(BindingClash::NotForMouse) => (Msg::BindingRefused, Msg::BindingNoMouseWhy, None),
            Some(BindingClash::OffMouse(other)) => {
                (Msg::BindingChanged, Msg::BindingOffMouseWhy, Some(other))
            }
            Some(BindingClash::Swapped(other)) => {
                (Msg::BindingSwapped, Msg::BindingSwappedWhy, Some(other))
            }
            Some(BindingClash::Moved(other)) => {
                (Msg::BindingChanged, Msg::BindingMovedWhy, Some(other))
            }
            Some(BindingClash::Unbound(other)) => {
                (Msg::BindingChanged, Msg::BindingUnboundWhy, Some(other))
            }
            Some(BindingClash::Taken(other)) => {
                (Msg::BindingRefused, Msg::BindingTakenWhy, Some(other))
            }
            Some(BindingClash::InOtherHalf(other)) => {
                (Msg::BindingRefused, Msg::BindingOtherHalfWhy, Some(other))
            }
        };

        let presenter = &resources.presenter;
        let pressed = match trigger {
            Trigger::Key(key) => presenter.hint_bar().key_label(key),
            Trigger::Mouse(button) => presenter.hint_bar().mouse_button_label(button),
            Trigger::Pad(button) => button.label().to_owned(),
        };
        let moved_to =
            clash.and_then(|other| presenter.hint_bar().bindings.pad.get(&other).copied());
        let other = clash.map(|other| control_name(other, presenter.translations));
        let arguments = [
            ("key", pressed.into()),
            ("other", other.unwrap_or_default().into()),
            (
                "button",
                moved_to.map_or("", |button| button.label()).into(),
            ),
        ];
        let body = presenter.translations.with(reason, arguments);
        Reply::open(dialogs::notice(title, body, presenter))
    }
}

/// What there is to explain about a new binding, and the other control that it concerns.
enum BindingClash {
    Reserved,
    NotForMouse,
    /// The other control has no mouse button any more.
    OffMouse(Control),
    Swapped(Control),
    /// The other control has another button instead.
    Moved(Control),
    /// The other control has no button any more.
    Unbound(Control),
    Taken(Control),
    InOtherHalf(Control),
}

fn bind_usual(bindings: &mut Bindings, control: Control, trigger: Trigger) -> Option<BindingClash> {
    let clash = bindings.clash(control, trigger);
    let had_trigger = matches!(trigger, Trigger::Key(_)) || bindings.pad.contains_key(&control);
    let is_bound = bindings.bind(control, trigger);
    match clash {
        None if is_bound => None,
        None => Some(BindingClash::Reserved),
        Some(other) if !is_bound => Some(BindingClash::Taken(other)),
        Some(other) if had_trigger => Some(BindingClash::Swapped(other)),
        Some(other) if bindings.pad.contains_key(&other) => Some(BindingClash::Moved(other)),
        Some(other) => Some(BindingClash::Unbound(other)),
    }
}

fn bind_on_mouse(
    bindings: &mut Bindings,
    control: Control,
    button: MouseButton,
) -> Option<BindingClash> {
    let trigger = Trigger::Mouse(button);
    let clash = bindings.clash(control, trigger);
    if !bindings.bind(control, trigger) {
        return Some(BindingClash::NotForMouse);
    }
    let other = clash?;
    if bindings.mouse.contains_key(&other) {
        Some(BindingClash::Swapped(other))
    } else {
        Some(BindingClash::OffMouse(other))
    }
}

fn bind_in_half(
    layout: &mut KeyLayout,
    half: KeyboardHalf,
    control: Control,
    key: Key,
) -> Option<BindingClash> {
    Some(match layout.bind(half, control, key)? {
        HalfClash::Reserved => BindingClash::Reserved,
        HalfClash::SameHalf(other) => BindingClash::Swapped(other),
        HalfClash::OtherHalf(other) => BindingClash::InOtherHalf(other),
    })
}

impl<E: LendsResources> Layer<E> for RebindPrompt {
    fn focus(&self) -> Focus {
        BINDING_FOCUS
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        let rows = self.rows(&resources.presenter);
        let action = self.form.handle(&rows, event, &mut resources.presenter.ui);
        match (action, event) {
            (Some(RebindAction::UseLeftButton), _) => {
                self.bind(Trigger::Mouse(MouseButton::Left), resources)
            }
            (Some(RebindAction::Cancel), _) | (None, InputEvent::Nav(Nav::Cancel)) => Reply::Close,
            (None, &InputEvent::Trigger(trigger)) => self.bind(trigger, resources),
            (None, InputEvent::Pointer(PointerPhase::Press, _)) if !self.form.holds_pointer() => {
                Reply::Close
            }
            (None, _) => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        // The wait stands still under a dialog.
        if resources.input.focus() == BINDING_FOCUS {
            self.waited_seconds += resources.presenter.ui.elapsed_seconds;
        }
        if self.waited_seconds > TIMEOUT_SECONDS {
            Reply::Close
        } else {
            Reply::Stay
        }
    }

    /// The explanation has been read.
    fn resume(&mut self, _: &mut E::Context<'_>) -> Reply<E> {
        Reply::Close
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        let ui = &mut presenter.ui;
        DialogPanel::draw(&mut self.form, &rows, ui);

        let time_left = 1.0 - self.waited_seconds / TIMEOUT_SECONDS;
        self.form.draw_in("time", ui, |mut area, ui| {
            let bar = area.cut_top(BAR_HEIGHT_POINTS);
            self.time_left_bar.draw(time_left, theme::ACCENT, bar, ui);
        });
    }

    fn covers(&self) -> bool {
        false
    }
}
