//! Who got you, beside a slow replay of how.

use super::host_ranking::HostRanking;
use super::{InPlay, PlayNode, PlayRoute, menu};
use crate::arena::{DeathCause, TICKS_PER_SECOND};
use crate::assets::Msg;
use crate::client::DeathReplay;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN};
use crate::gui::{Form, Layer, Reply};
use crate::input::InputEvent;
use crate::protocol::ClientCommand;
use crate::scenes::chrome::figures;
use crate::scenes::leaf::go;
use crate::text::Text;
use crate::view::hud::clock_time;
use crate::view::{KeyHint, SnakeLooks};
use glam::vec2;

const WIDTH: f32 = 420.0;
/// In seconds: the crash is first seen as it happened.
const BEFORE_REPLAY: f32 = 0.9;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Watch,
    Title,
    Ranking,
}

pub struct GameOverLeaf {
    cause: Text,
    values: Vec<(Msg, String)>,
    form: Form<Choice>,
    /// Taken at once, before newer snapshots push the last ones of the life out.
    replay: Option<DeathReplay>,
    age: f32,
}

impl GameOverLeaf {
    pub fn new(InPlay { root, play }: &mut InPlay) -> GameOverLeaf {
        play.command(ClientCommand::SendRanking);
        let (run, death) = play
            .story
            .run
            .clone()
            .map_or((None, None), |(run, death)| (Some(run), death));
        let cause = match (death.map(|death| death.cause), play.session()) {
            (Some(DeathCause::Snake(_, who)), Some(session)) => root.translations.with(
                Msg::DiedBySnake,
                [(
                    "name",
                    SnakeLooks::of(session, &root.translations).name(who).into(),
                )],
            ),
            (Some(DeathCause::Rock), _) => root.say(Msg::DiedByRock),
            (Some(_), _) => root.say(Msg::DiedByBoundary),
            (None, _) => root.say(Msg::OutOfTime),
        };
        let mut values = run.map_or(Vec::new(), |run| {
            vec![
                (Msg::Score, run.score.to_string()),
                (Msg::Kills, run.kills.to_string()),
            ]
        });
        if let Some(death) = death {
            values.extend([
                (Msg::Place, format!("{}/{}", death.place, death.out_of)),
                (
                    Msg::TimeAlive,
                    clock_time(death.stats.ticks / TICKS_PER_SECOND as u32),
                ),
            ]);
        }
        let choices = [
            (Msg::PlayAgain, Choice::Again),
            (Msg::Watch, Choice::Watch),
            (Msg::Title, Choice::Title),
            (Msg::Ranking, Choice::Ranking),
        ];
        let form = choices
            .into_iter()
            .fold(Form::new(), |form, (label, choice)| {
                form.row(root.button(label, choice))
            });
        let replay = play
            .session()
            .filter(|_| death.is_some() && !root.ui.reduced_motion)
            .and_then(|session| session.death_replay());
        GameOverLeaf {
            cause: Text::new(cause, theme::BODY.colored(theme::MIST))
                .centred()
                .wrapped(),
            values,
            form,
            replay,
            age: 0.0,
        }
    }
}

impl Layer<PlayNode> for GameOverLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        match cx.root.choice(&mut self.form, event, Choice::Watch) {
            Some(Choice::Again) if !cx.play.is_shut() => {
                cx.play.enter_arena();
                Reply::Stay
            }
            Some(Choice::Again | Choice::Watch) => {
                cx.play.command(ClientCommand::FollowNext(0));
                go(PlayRoute::Watch)
            }
            Some(Choice::Ranking) => Reply::open(HostRanking::new(cx)),
            Some(Choice::Title) => menu::leave(cx),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, InPlay { root, play }: &mut InPlay) -> Reply<PlayNode> {
        self.age += root.ui.elapsed;
        if let Some(replay) = self.replay.take_if(|_| self.age > BEFORE_REPLAY) {
            play.replay = Some(replay);
            play.view.set_aside(vec2(-WIDTH / 2.0, 0.0));
        }
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let mut room = root.room().inset_by(MARGIN, 0.0);
        let mut area = root.ui.panel(
            room.cut_right(WIDTH)
                .centred(WIDTH, self.form.height() + 320.0),
        );
        root.ui.text(
            &Text::new(
                root.say(Msg::GameOver),
                theme::HEADING.colored(theme::VERMILION),
            )
            .centred(),
            area.cut_top(50.0),
        );
        root.ui.text(&self.cause, area.cut_top(56.0));
        self.form
            .draw(area.cut_bottom(self.form.height()), &mut root.ui);
        for pair in self.values.chunks(2) {
            figures(pair, area.cut_top(62.0), root);
        }
        if let Some(rank) = play.story.rank() {
            let line = root
                .translations
                .with(Msg::RankedAt, [("n", (rank + 1).into())]);
            root.ui.text(
                &Text::new(line, theme::SMALL.bold().colored(theme::LANTERN)).centred(),
                area.cut_top(LINE_HEIGHT + GAP),
            );
        }
        if play.replay.is_some() {
            let badge = room.cut_top(36.0).cut_left(200.0);
            root.ui.plate(badge);
            root.ui.text(
                &Text::new(root.say(Msg::Replay), theme::SMALL.bold()).centred(),
                badge,
            );
        }
        root.hints(&[
            (KeyHint::Navigate, Msg::HintMove),
            (KeyHint::CONFIRM, Msg::HintChoose),
        ]);
    }
}
