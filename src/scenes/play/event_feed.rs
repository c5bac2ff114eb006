//! What the server has told of this life and this round, and which screen that calls for.

use super::opening::GameConnection;
use super::{Plan, PlayNode, PlayRoute, Showing};
use crate::arena::{DeathCause, Effect, Owner, RoundOutcome, SnakeId, TICKS_PER_SECOND, Tick};
use crate::assets::{LessonGoal, Msg};
use crate::client::{PredictedState, Session};
use crate::gui::theme;
use crate::protocol::{Death, Phase, RoundResult, Run, ServerEvent};
use crate::scenes::root::RootNode;
use crate::server::ranking_entry;
use crate::sound::Cue;
use crate::store::BestResult;
use crate::text::Text;
use crate::view::{SnakeLooks, item_messages};

const MOST_SAMPLES: usize = 240;

#[derive(Default)]
pub struct EventFeed {
    /// The round and the snake of the latest life.
    life: Option<(u8, SnakeId)>,
    pub born: Tick,
    /// The length over this life, at even steps that double whenever the list is full.
    pub lengths: Vec<u16>,
    ticks_a_sample: i32,
    pub run: Option<(Run, Option<Death>)>,
    pub finish: Option<RoundResult>,
    pub ranking: Option<Vec<Run>>,
    /// What has not had its screen yet.
    death_is_news: bool,
    finish_is_news: bool,
    phase: Phase,
    was_slowed: bool,
    last_logged: Tick,
}

impl EventFeed {
    /// Where the latest run stands in the host's ranking, counted from zero.
    pub fn rank(&self) -> Option<usize> {
        let (own, _) = self.run.as_ref()?;
        self.ranking.as_ref()?.iter().position(|run| run == own)
    }

    pub(super) fn due_route(
        &mut self,
        picture: &PredictedState,
        showing: Showing,
        is_solo: bool,
    ) -> Option<PlayRoute> {
        let is_over = matches!(picture.round_state.phase, Phase::Over(_));
        if picture.own().is_some() {
            return matches!(showing, Showing::Watch | Showing::Clear | Showing::GameOver)
                .then_some(PlayRoute::Play);
        }
        if is_over && std::mem::take(&mut self.finish_is_news) {
            let is_lost = is_solo
                && self
                    .finish
                    .as_ref()
                    .is_some_and(|finish| finish.outcome != RoundOutcome::Cleared);
            self.death_is_news = false;
            return Some(if is_lost {
                PlayRoute::GameOver
            } else {
                PlayRoute::Clear
            })
            .filter(|_| !(is_lost && showing == Showing::GameOver));
        }
        if std::mem::take(&mut self.death_is_news) {
            return Some(PlayRoute::GameOver);
        }
        // After a long silence, a whole new round may have begun without the player.
        let missed_a_round = showing == Showing::Play
            && self
                .life
                .is_some_and(|(round, _)| round != picture.round_state.arena_generation);
        ((showing == Showing::Clear && !is_over) || missed_a_round).then_some(PlayRoute::Watch)
    }

    fn follow(&mut self, picture: &PredictedState, root: &mut RootNode) {
        match (
            std::mem::replace(&mut self.phase, picture.round_state.phase),
            self.phase,
        ) {
            (before, now @ Phase::Countdown(_)) if before != now => root.ui.play(Cue::Count),
            (Phase::Countdown(_), Phase::Running) => root.ui.play(Cue::Go),
            _ => {}
        }
        let Some(own) = picture.own() else { return };
        let life = Some((picture.round_state.arena_generation, own.id));
        if self.life != life {
            *self = EventFeed {
                life,
                born: picture.tick,
                ticks_a_sample: TICKS_PER_SECOND / 2,
                phase: self.phase,
                ..EventFeed::default()
            };
        }
        if picture.tick.since(self.born) / self.ticks_a_sample >= self.lengths.len() as i32 {
            self.lengths.push(own.head.segments);
        }
        if self.lengths.len() == MOST_SAMPLES {
            (self.lengths, self.ticks_a_sample) = (
                self.lengths.iter().step_by(2).copied().collect(),
                self.ticks_a_sample.saturating_mul(2),
            );
        }
        let is_slowed = own.head.effects.has(Effect::Slowed);
        if !std::mem::replace(&mut self.was_slowed, is_slowed) && is_slowed {
            root.this_frame.rumble = 0.5;
        }
    }

    /// With `--verbose` twice: where each person is drawn.
    fn log_sightings(&mut self, picture: &PredictedState, cast: &SnakeLooks) {
        if log::log_enabled!(log::Level::Debug)
            && !(0..TICKS_PER_SECOND / 6).contains(&picture.tick.since(self.last_logged))
        {
            self.last_logged = picture.tick;
            for figure in picture
                .snakes
                .iter()
                .filter(|figure| figure.owner.player().is_some())
            {
                let reloading = figure.head.effects.has(Effect::Reloading);
                log::debug!(
                    "sees={:?} x={:.0} y={:.0} score={} reloading={reloading}",
                    cast.name(figure.owner),
                    figure.at.x,
                    figure.at.y,
                    figure.score
                );
            }
        }
    }
}

/// The life that a player gives up by leaving.
pub fn running_score(session: &Session) -> Option<Run> {
    let (own, member) = (session.state().own()?, session.roster.player(session.me)?);
    Some(Run {
        name: member.profile.name.clone(),
        score: own.score,
        kills: own.kills,
        unix_time: jiff::Timestamp::now().as_second(),
    })
}

impl PlayNode {
    pub(super) fn hear_news(&mut self, root: &mut RootNode) {
        let Some(session) = self
            .line
            .as_mut()
            .and_then(|line| line.connection.client.session_mut())
        else {
            return;
        };
        self.story.follow(session.state(), root);
        self.story.log_sightings(
            session.state(),
            &SnakeLooks::of(session, &root.translations),
        );
        for news in session.take_events() {
            self.announce(&news, root);
            self.remember(news, root);
        }
    }

    /// Stars for clearing a stage on its own terms.
    pub(super) fn stars(&self) -> Option<u8> {
        let (venue, finish) = (self.venue()?, self.story.finish.as_ref()?);
        crate::game::stars(finish, venue.options.mode, venue.stage.par)
    }

    fn remember(&mut self, news: ServerEvent, root: &mut RootNode) {
        let Some(stage) = self.venue().map(|venue| venue.stage.id.clone()) else {
            return;
        };
        match news {
            ServerEvent::RunEnded(run, death) => {
                if let Plan::Join { .. } = self.plan {
                    self.store.record_run(ranking_entry(stage, run.clone()));
                }
                (self.story.death_is_news, self.story.run) = (death.is_some(), Some((run, death)));
            }
            ServerEvent::RoundEnded(finish) => {
                let me = self.session().map(|session| session.me);
                let (took_part, seconds, score) = (
                    finish
                        .podium
                        .iter()
                        .any(|placing| Some(placing.player) == me),
                    finish.seconds,
                    finish.score,
                );
                (self.story.finish_is_news, self.story.finish) = (true, Some(finish));
                if let Some(stars) = self.stars().filter(|_| took_part) {
                    root.progress.record(
                        &stage,
                        BestResult {
                            stars,
                            seconds,
                            score,
                        },
                    );
                    self.store.record_clear(
                        &stage,
                        BestResult {
                            stars,
                            seconds,
                            score,
                        },
                    );
                }
            }
            ServerEvent::Ranking(runs) => self.story.ranking = Some(runs),
            _ => {}
        }
    }

    fn announce(&mut self, news: &ServerEvent, root: &mut RootNode) {
        let Some(session) = self.line.as_ref().and_then(GameConnection::session) else {
            return;
        };
        let (cast, words, hud) = (
            SnakeLooks::of(session, &root.translations),
            &root.translations,
            &mut self.hud,
        );
        let named = |message, who| words.with(message, [("name", cast.name(who).into())]);
        let mut feed = |line: String| hud.feed.push(Text::new(line, theme::SMALL).elided(), 5.0);
        match *news {
            ServerEvent::Joined(player, _) => {
                feed(named(Msg::FeedJoined, Owner::Player(player)));
                root.ui.play(Cue::Notice);
            }
            ServerEvent::Left(player) => feed(named(Msg::FeedLeft, Owner::Player(player))),
            ServerEvent::Died(victim, DeathCause::Boundary) => {
                feed(named(Msg::FeedBoundary, victim))
            }
            ServerEvent::Died(victim, DeathCause::Rock) => feed(named(Msg::FeedRock, victim)),
            ServerEvent::Died(victim, DeathCause::Snake(_, killer)) => {
                feed(words.with(
                    Msg::FeedKill,
                    [
                        ("killer", cast.name(killer).into()),
                        ("name", cast.name(victim).into()),
                    ],
                ));
                if cast.is_me(killer) {
                    hud.notices.push(
                        Text::new(
                            named(Msg::YouGot, victim),
                            theme::LEAD.colored(theme::LANTERN),
                        )
                        .elided(),
                        2.5,
                    );
                    root.ui.play(Cue::Kill);
                    root.this_frame.rumble = 0.4;
                    self.tutor.note(LessonGoal::Kill);
                }
            }
            ServerEvent::Stowed(item) => {
                log::info!("stowed={item:?}");
                let line = words.with(
                    Msg::Found,
                    [("item", words.get(item_messages(item).0).into())],
                );
                hud.notices.push(Text::new(line, theme::BODY.bold()), 1.6);
                root.ui.play(Cue::Stow);
                self.tutor.note(LessonGoal::Collect);
            }
            ServerEvent::Used(item) => {
                log::info!("used={item:?}");
                root.ui.play(Cue::UseItem);
                self.tutor.note(LessonGoal::UseItem);
            }
            ServerEvent::Chat(player, ref line) => {
                let who = Owner::Player(player);
                log::info!("chat={:?} from={:?}", line.as_str(), cast.name(who));
                hud.chat.push(
                    Text::new(
                        cast.name(who) + "  ",
                        theme::SMALL.bold().colored(cast.color(who)),
                    )
                    .then(line.as_str(), theme::SMALL)
                    .wrapped(),
                    12.0,
                );
                root.ui.play(Cue::Notice);
            }
            ServerEvent::ChatTooFast => hud.chat.push(
                Text::new(
                    words.get(Msg::ChatTooFast),
                    theme::SMALL.colored(theme::VERMILION),
                )
                .wrapped(),
                3.0,
            ),
            ServerEvent::RunEnded(_, Some(_)) => {
                root.ui.play(Cue::Death);
                root.this_frame.rumble = 1.0;
            }
            _ => {}
        }
    }
}
