//! How this life is going.

use crate::arena::TICKS_PER_SECOND;
use crate::assets::Msg;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, ROW};
use crate::gui::{Focus, Form, Layer, Reply, plot};
use crate::input::InputEvent;
use crate::scenes::chrome::figures;
use crate::scenes::play::{InPlay, PlayNode};
use crate::text::Text;
use crate::view::KeyHint;
use crate::view::hud::{clock_time, draw_effects};

pub struct Status(Form<()>);

impl Status {
    pub fn new(cx: &mut InPlay) -> Status {
        Status(Form::new().row(cx.root.button(Msg::Back, ())))
    }
}

impl Layer<PlayNode> for Status {
    fn focus(&self) -> Focus {
        Focus::menu("status")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        cx.root
            .choice(&mut self.0, event, ())
            .map_or(Reply::Stay, |()| Reply::Close)
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let mut area = root.page(root.say(Msg::Status), 760.0, 500.0);
        self.0.draw(area.cut_bottom(ROW), &mut root.ui);
        area.cut_bottom(1.5 * GAP);
        root.hints(&[(KeyHint::CANCEL, Msg::Back)]);
        let Some((session, own)) = play
            .session()
            .and_then(|session| Some((session, session.state().own()?)))
        else {
            root.ui.text(
                &Text::new(root.say(Msg::NotInArena), theme::BODY.colored(theme::MIST)).centred(),
                area,
            );
            return;
        };
        let picture = session.state();
        let values = [
            (Msg::Length, own.head.segments.to_string()),
            (Msg::Score, own.score.to_string()),
            (Msg::Kills, own.kills.to_string()),
            (
                Msg::Place,
                session
                    .roster
                    .standings
                    .place
                    .map_or("-".into(), |place| place.to_string()),
            ),
            (
                Msg::TimeAlive,
                clock_time((picture.tick.since(play.story.born).max(0) / TICKS_PER_SECOND) as u32),
            ),
        ];
        figures(&values, area.cut_top(64.0), root);
        let mut effects = area.cut_top(ROW + 2.0 * GAP).inset_by(0.0, GAP);
        root.ui.text(
            &Text::new(root.say(Msg::ActiveEffects), theme::NOTE),
            effects.cut_left(140.0),
        );
        if !draw_effects(&picture.inventory, picture.tick, effects, 0.0, &mut root.ui) {
            root.ui
                .text(&Text::new(root.say(Msg::NoEffects), theme::SMALL), effects);
        }
        root.ui.text(
            &Text::new(root.say(Msg::LengthOverTime), theme::NOTE),
            area.cut_top(LINE_HEIGHT + 4.0),
        );
        plot(&play.story.lengths, theme::JADE, area, &mut root.ui);
    }
}
