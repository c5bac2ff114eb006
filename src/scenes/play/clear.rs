//! The end of a stage or a round, over the arena: stars or a podium, and what comes next.

use super::chat::Chat;
use super::ending::Ending;
use super::{InPlay, PlayNode, PlayRoute, menu};
use crate::arena::{Mode, RoundOutcome};
use crate::assets::{Art, Msg, Skin};
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{Form, Layer, Reply, Ui};
use crate::input::{Control, InputEvent};
use crate::protocol::{ClientCommand, Phase, Placing};
use crate::scenes::chrome::{figures, stars};
use crate::scenes::leaf::go;
use crate::server::{Hosting, StageChoice};
use crate::sound::Cue;
use crate::text::{Align, Text};
use crate::view::hud::clock_time;
use crate::view::{KeyHint, draw_skin_preview};

#[derive(Clone, Copy)]
enum Choice {
    NextStage(&'static str),
    Ending,
    Again,
    ChangeStage,
    Watch,
    Title,
}

pub struct ClearLeaf {
    heading: Text,
    form: Form<Choice>,
    age: f32,
    has_asked_again: bool,
}

impl ClearLeaf {
    pub fn new(InPlay { root, play }: &mut InPlay) -> ClearLeaf {
        let is_round = play
            .venue()
            .is_some_and(|venue| venue.options.mode != Mode::Stage);
        let (heading, color, cue) = match play.story.finish.as_ref().map(|finish| finish.outcome) {
            _ if is_round => (Msg::RoundOver, theme::LANTERN, Cue::Clear),
            Some(RoundOutcome::OutOfTime) => (Msg::OutOfTime, theme::VERMILION, Cue::Death),
            Some(RoundOutcome::WipedOut) => (Msg::WipedOut, theme::VERMILION, Cue::Death),
            Some(RoundOutcome::Cleared) | None => (Msg::StageClear, theme::LANTERN, Cue::Clear),
        };
        root.ui.play(cue);
        let cleared = play
            .venue()
            .filter(|_| play.stars().is_some())
            .map(|venue| &venue.stage);
        let choices = [
            cleared
                .filter(|stage| stage.ending.is_some())
                .map(|_| (Msg::SeeEnding, Choice::Ending)),
            cleared
                .and_then(|stage| stage.next_id())
                .filter(|_| play.hosting().is_some())
                .map(|id| (Msg::NextStage, Choice::NextStage(id))),
            Some((
                if is_round {
                    Msg::NextRound
                } else {
                    Msg::PlayAgain
                },
                Choice::Again,
            )),
            play.is_host()
                .then_some((Msg::ChangeStage, Choice::ChangeStage)),
            play.hosting()
                .is_none()
                .then_some((Msg::Watch, Choice::Watch)),
            Some((Msg::Title, Choice::Title)),
        ];
        let form = choices
            .into_iter()
            .flatten()
            .fold(Form::new(), |form, (label, choice)| {
                form.beside(root.button(label, choice))
            });
        ClearLeaf {
            heading: Text::new(root.say(heading), theme::HEADING.colored(color)).centred(),
            form,
            age: 0.0,
            has_asked_again: false,
        }
    }
}

impl Layer<PlayNode> for ClearLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        if *event == InputEvent::Control(Control::Chat) && !cx.play.is_solo() {
            return Reply::open(Chat::new(cx.root));
        }
        match (self.form.handle(event, &mut cx.root.ui), cx.play.hosting()) {
            (Some(Choice::NextStage(id)), Some(hosting)) => {
                return go(PlayRoute::Load(Some(Box::new(Hosting {
                    stage: StageChoice::Named(id.into()),
                    ..hosting.clone()
                }))));
            }
            (Some(Choice::Ending), _) => return Reply::open(Ending::new(cx)),
            (Some(Choice::Again), _) => {
                self.has_asked_again = true;
                cx.play.enter_arena();
            }
            (Some(Choice::ChangeStage), _) => return menu::change_stage(cx),
            (Some(Choice::Watch), _) => {
                cx.play.command(ClientCommand::Watch);
                return go(PlayRoute::Watch);
            }
            (Some(Choice::Title), _) => return menu::leave(cx),
            (Some(Choice::NextStage(_)) | None, _) => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let Some(finish) = &play.story.finish else {
            return;
        };
        self.age += if root.ui.reduced_motion {
            10.0
        } else {
            root.ui.elapsed
        };
        root.ui.dim(0.35);
        let shows_podium = play.stars().is_none() && !finish.podium.is_empty();
        let mut area = root.ui.panel(
            root.room()
                .centred(780.0, if shows_podium { 490.0 } else { 380.0 }),
        );
        root.ui.text(&self.heading, area.cut_top(52.0));
        self.form.draw(area.cut_bottom(theme::ROW), &mut root.ui);
        let own_place = finish.podium.iter().position(|placing| {
            play.session()
                .is_some_and(|session| session.me == placing.player)
        });
        let notes = [
            own_place.filter(|_| shows_podium).map(|place| {
                root.translations.with(
                    Msg::YourPlace,
                    [
                        ("n", (place + 1).into()),
                        ("of", finish.podium.len().into()),
                    ],
                )
            }),
            match play.phase() {
                Some(Phase::Over(Some(seconds))) => Some(
                    root.translations
                        .with(Msg::NextRoundIn, [("n", seconds.into())]),
                ),
                _ if play.hosting().is_none() => Some(root.say(if self.has_asked_again {
                    Msg::ReadyForNext
                } else {
                    Msg::HostStartsNext
                })),
                _ => None,
            },
        ];
        root.ui.text(
            &Text::new(
                notes.into_iter().flatten().collect::<Vec<_>>().join("  "),
                theme::NOTE,
            )
            .centred(),
            area.cut_bottom(LINE_HEIGHT + 2.0 * GAP),
        );
        if shows_podium {
            draw_podium(
                &finish.podium,
                (self.age * 2.0).min(1.0),
                area,
                &mut root.ui,
            );
        } else {
            stars(
                (self.age * 3.0 - 0.6).min(play.stars().unwrap_or(0).into()),
                area.cut_top(116.0).inset_by(0.0, PAD),
                &mut root.ui,
            );
            let kills: u32 = finish
                .podium
                .iter()
                .map(|placing| u32::from(placing.kills))
                .sum();
            let values = [
                (Msg::Time, clock_time(finish.seconds)),
                (Msg::Score, finish.score.to_string()),
                (Msg::Kills, kills.to_string()),
            ];
            figures(&values, area.centred(480.0, 64.0), root);
        }
        root.hints(&[
            (KeyHint::Sideways, Msg::HintMove),
            (KeyHint::CONFIRM, Msg::HintChoose),
        ]);
    }
}

/// `risen` goes from 0 to 1 as the steps come up.
fn draw_podium(podium: &[Placing], risen: f32, area: Rect, ui: &mut Ui) {
    let steps = [
        (1, 116.0, theme::MIST),
        (0, 150.0, theme::LANTERN),
        (2, 90.0, theme::LIGHTS[1]),
    ];
    for (mut column, (place, height, color)) in area
        .centred(660.0, area.height())
        .columns(3, GAP)
        .zip(steps)
    {
        let mut step = column.cut_bottom(84.0 + (height - 84.0) * risen * (2.0 - risen));
        ui.list.rounded(step, theme::CORNER, theme::RAISED);
        let Some(placing) = podium.get(place) else {
            continue;
        };
        ui.list.border(step, theme::CORNER, 2.0, color);
        ui.number(
            placing.score,
            theme::BODY,
            step.cut_bottom(38.0),
            Align::Centre,
        );
        ui.number(
            place + 1,
            theme::HEADING.colored(color),
            step,
            Align::Centre,
        );
        ui.text(
            &Text::new(placing.profile.name.as_str(), theme::BODY.bold())
                .centred()
                .elided(),
            column.cut_bottom(36.0),
        );
        draw_skin_preview(
            Skin::numbered(placing.profile.skin),
            column.cut_bottom(64.0).inset_by(PAD, 0.0),
            ui,
        );
        if place == 0 {
            ui.icon(
                Art::Crown,
                column.cut_bottom(44.0).centre(),
                44.0,
                Color::WHITE,
            );
        }
    }
}
