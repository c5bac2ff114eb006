//! The list of bindings, and the wait for a new key or button.

use crate::assets::{Msg, Translations};
use crate::gui::{Cell, Column, Dialog, Focus, Layer, ProgressBar, Reply, Row, Table, theme};
use crate::input::{Control, InputEvent, InputMode, Nav, PointerPhase, Trigger};
use crate::scenes::leaf::Place;
use crate::scenes::root::RootNode;
use crate::sequence::Lent;
use crate::text::{Align, Text};
use crate::view::HintBar;

/// A gamepad has no button left to cancel with, so the wait ends by itself.
const WAIT_SECONDS: f32 = 5.0;
const BINDING: Focus = Focus {
    name: "binding",
    mode: InputMode::Trigger,
};

fn name(control: Control, words: &Translations) -> String {
    let slot = Control::ITEMS
        .iter()
        .position(|&item| item == control)
        .unwrap_or(0);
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
    words.with(message, [("n", (slot + 1).into())])
}

pub fn table<M>(root: &RootNode) -> Table<M> {
    let columns = [
        (Msg::Action, 3.0),
        (Msg::Keyboard, 2.0),
        (Msg::Gamepad, 1.5),
    ];
    Table::new(
        columns.map(|(title, weight)| Column::new(root.say(title), weight, Align::Left)),
        String::new(),
    )
}

pub fn rows<M>(legend: &HintBar, message: fn(Control) -> M) -> Vec<Row<M>> {
    let row = |(&control, &key)| {
        let button = legend
            .bindings
            .pad
            .get(&control)
            .map_or("", |button| button.label());
        let cells = [
            name(control, legend.translations),
            legend.key(key),
            button.into(),
        ]
        .map(Cell::Text)
        .into();
        Row {
            cells,
            color: theme::PAPER,
            message: Some(message(control)),
        }
    };
    legend.bindings.keys.iter().map(row).collect()
}

pub struct Rebind {
    control: Control,
    prompt: Text,
    waited: f32,
    bar: ProgressBar,
}

impl Rebind {
    pub fn new(control: Control, root: &RootNode) -> Rebind {
        let prompt = Text::new(name(control, &root.translations), theme::LEAD).then(
            format!("\n\n{}", root.say(Msg::PressSomething)),
            theme::BODY.colored(theme::MIST),
        );
        Rebind {
            control,
            prompt: prompt.centred().wrapped(),
            waited: 0.0,
            bar: ProgressBar::default(),
        }
    }

    fn bind<N: Place>(&self, trigger: Trigger, root: &mut RootNode) -> Reply<N> {
        let mut bindings = root.settings().bindings();
        let pressed = match trigger {
            Trigger::Key(key) => root.legend().0.key(key),
            Trigger::Pad(button) => button.label().into(),
        };
        let other = bindings
            .clash(self.control, trigger)
            .map(|other| name(other, &root.translations));
        let is_bound = bindings.bind(self.control, trigger);
        root.change_settings(|settings| settings.set_bindings(bindings));
        let (title, body) = match (is_bound, &other) {
            (true, None) => return Reply::Close,
            (true, Some(_)) => (Msg::BindingSwapped, Msg::BindingSwappedWhy),
            (false, Some(_)) => (Msg::BindingRefused, Msg::BindingTakenWhy),
            (false, None) => (Msg::BindingRefused, Msg::BindingReservedWhy),
        };
        let body = root.translations.with(
            body,
            [
                ("key", pressed.into()),
                ("other", other.unwrap_or_default().into()),
            ],
        );
        Reply::open(Dialog::notice(root.say(title), body, root.say(Msg::Ok)))
    }
}

impl<N: Place> Layer<N> for Rebind {
    fn focus(&self) -> Focus {
        BINDING
    }

    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Reply<N> {
        match *event {
            InputEvent::Trigger(trigger) => self.bind(trigger, N::root(lent)),
            InputEvent::Pointer(PointerPhase::Press, _) | InputEvent::Nav(Nav::Cancel) => {
                Reply::Close
            }
            _ => Reply::Stay,
        }
    }

    fn update(&mut self, lent: &mut Lent<'_, N>) -> Reply<N> {
        let root = N::root(lent);
        if root.focus == BINDING {
            self.waited += root.ui.elapsed;
        }
        if self.waited > WAIT_SECONDS {
            Reply::Close
        } else {
            Reply::Stay
        }
    }

    fn resume(&mut self, _: &mut Lent<'_, N>) -> Reply<N> {
        Reply::Close
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        let ui = &mut N::root(lent).ui;
        ui.dim(0.6);
        let mut area = ui.panel(ui.screen.centred(520.0, 170.0));
        self.bar.draw(
            1.0 - self.waited / WAIT_SECONDS,
            theme::LANTERN,
            area.cut_bottom(6.0),
            ui,
        );
        ui.text(&self.prompt, area);
    }

    fn covers(&self) -> bool {
        false
    }
}
