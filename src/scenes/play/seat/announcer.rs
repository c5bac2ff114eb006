//! Turns the server's events into one seat's messages on the HUD, sounds and rumble.

use super::tutorial::Tutorial;
use crate::arena::{DeathCause, Item, Owner, PlayerId};
use crate::assets::{LessonGoal, Msg};
use crate::bounded_text::ChatLine;
use crate::game::{Feat, RunEnding};
use crate::gui::{Ui, theme};
use crate::protocol::ServerEvent;
use crate::scenes::resources::PlayerInput;
use crate::sound::Cue;
use crate::text::Text;
use crate::view::hud::Hud;
use crate::view::{SnakeLooks, ViewingDistance, format_race_time, item_messages};

/// For how long each kind of message stays.
const FEED_SECONDS: f32 = 5.0;
const OWN_KILL_SECONDS: f32 = 2.5;
const FOUND_ITEM_SECONDS: f32 = 1.6;
const CHAT_SECONDS: f32 = 12.0;
const CHAT_WARNING_SECONDS: f32 = 3.0;

const KILL_RUMBLE: f32 = 0.4;
const DEATH_RUMBLE: f32 = 1.0;

/// Everything that an event can be announced through, borrowed for one event.
pub struct Announcer<'a, 'ui> {
    pub looks: SnakeLooks<'a>,
    pub distance: ViewingDistance,
    pub hud: &'a mut Hud,
    pub tutorial: &'a mut Tutorial,
    pub ui: &'a mut Ui<'ui>,
    pub input: &'a mut PlayerInput,
}

impl Announcer<'_, '_> {
    pub fn announce(&mut self, event: &ServerEvent) {
        match *event {
            ServerEvent::Joined(player, _) => {
                self.add_to_feed(self.about(Msg::FeedJoined, Owner::Player(player)));
            }
            ServerEvent::Left(player) => {
                self.add_to_feed(self.about(Msg::FeedLeft, Owner::Player(player)));
            }
            ServerEvent::Died(victim, cause) => self.announce_death(victim, cause),
            ServerEvent::Feat(feat) => self.announce_feat(feat),
            ServerEvent::ItemPickedUp(item) => self.announce_found_item(item),
            ServerEvent::ItemUsed(item) => {
                log::info!("used={item:?}");
                self.ui.play(Cue::UseItem);
                self.tutorial.achieve(LessonGoal::UseItem);
            }
            ServerEvent::Chat(player, ref line) => self.announce_chat(player, line),
            ServerEvent::Announcement(ref line) => self.announce_for_host(line),
            ServerEvent::RateLimited => {
                let warning = self.looks.translations.get(Msg::ChatTooFast);
                self.warn(warning, CHAT_WARNING_SECONDS);
            }
            ServerEvent::NoRoom { waiting } => {
                let warning = self
                    .looks
                    .translations
                    .with(Msg::NoRoom, [("n", waiting.into())]);
                self.warn(warning, CHAT_SECONDS);
            }
            ServerEvent::RunEnded(_, RunEnding::Died(_)) => {
                self.ui.play(Cue::Death);
                self.input.rumble(DEATH_RUMBLE);
            }
            // These get a screen of their own, or concern only the client.
            ServerEvent::RunEnded(_, RunEnding::Survived(_))
            | ServerEvent::RunStarted(_)
            | ServerEvent::RunCheckpoint(_)
            | ServerEvent::RoundEnded(_)
            | ServerEvent::RoundCalledOff
            | ServerEvent::Ranking(_)
            | ServerEvent::Series(_)
            | ServerEvent::Ballot(_)
            | ServerEvent::LoginAnswer { .. }
            | ServerEvent::Successors(_)
            | ServerEvent::HostChanged { .. }
            | ServerEvent::Access(_)
            | ServerEvent::Refused(_)
            | ServerEvent::Stage(_)
            | ServerEvent::PlayerState(..)
            | ServerEvent::PlayerProfile(..) => {}
        }
    }

    /// Shows a warning among the chat lines.
    fn warn(&mut self, warning: String, seconds: f32) {
        let text = Text::new(warning, self.distance.small().colored(theme::DANGER));
        self.hud.chat.push(text.wrapped(), seconds);
    }

    fn announce_death(&mut self, victim: Owner, cause: DeathCause) {
        match cause {
            DeathCause::Boundary => self.add_to_feed(self.about(Msg::FeedBoundary, victim)),
            DeathCause::Rock => self.add_to_feed(self.about(Msg::FeedRock, victim)),
            DeathCause::Wall => self.add_to_feed(self.about(Msg::FeedWall, victim)),
            DeathCause::Snake(_, killer) => self.announce_kill(killer, victim),
        }
    }

    fn announce_kill(&mut self, killer: Owner, victim: Owner) {
        let names = [
            ("killer", self.looks.name(killer).into()),
            ("name", self.looks.name(victim).into()),
        ];
        self.add_to_feed(self.looks.translations.with(Msg::FeedKill, names));

        if self.looks.is_me(killer) {
            let style = theme::LEAD.colored(theme::ACCENT);
            let text = Text::new(self.about(Msg::YouGot, victim), style);
            self.hud.notices.push(text.elided(), OWN_KILL_SECONDS);
            self.ui.play(Cue::Kill);
            self.input.rumble(KILL_RUMBLE);
            self.tutorial.achieve(LessonGoal::Kill);
        }
    }

    /// A goal is everyone's news, and so is a prize to the one who takes it.
    fn announce_feat(&mut self, feat: Feat) {
        let is_mine = self.looks.is_me(feat.owner());
        let (message, headline, cue) = match feat {
            Feat::TookLantern(_) => (
                Msg::FeedLantern,
                is_mine.then_some(Msg::YouHoldLantern),
                Cue::Prize,
            ),
            Feat::TookCrown(_) => (
                Msg::FeedCrown,
                is_mine.then_some(Msg::YouHaveCrown),
                Cue::Prize,
            ),
            Feat::WonBounty(_) => (
                Msg::FeedBounty,
                is_mine.then_some(Msg::YouWonBounty),
                Cue::Prize,
            ),
            Feat::Finished { by, ticks } => return self.announce_finish(by, ticks),
            Feat::Goal(_) => (Msg::FeedGoal, Some(Msg::FeedGoal), Cue::Goal),
            Feat::OwnGoal { .. } => (Msg::FeedOwnGoal, Some(Msg::FeedOwnGoal), Cue::Goal),
        };
        self.add_to_feed(self.about(message, feat.owner()));
        self.ui.play(cue);

        if let Some(headline) = headline {
            let text = Text::new(
                self.about(headline, feat.owner()),
                theme::LEAD.colored(theme::ACCENT),
            );
            self.hud.notices.push(text.elided(), OWN_KILL_SECONDS);
            self.input.rumble(KILL_RUMBLE);
        }
    }

    fn announce_finish(&mut self, finisher: Owner, ticks: u32) {
        let translations = self.looks.translations;
        let time = || ("time", format_race_time(ticks).into());
        let name = ("name", self.looks.name(finisher).into());
        self.add_to_feed(translations.with(Msg::FeedFinished, [name, time()]));
        self.ui.play(Cue::Prize);

        if self.looks.is_me(finisher) {
            let words = translations.with(Msg::YouFinished, [time()]);
            let text = Text::new(words, theme::LEAD.colored(theme::ACCENT));
            self.hud.notices.push(text.elided(), FEED_SECONDS);
            self.input.rumble(KILL_RUMBLE);
        }
    }

    fn announce_found_item(&mut self, item: Item) {
        log::info!("stowed={item:?}");
        let translations = self.looks.translations;
        let name = item_messages(item).name;
        let line = translations.with(Msg::Found, [("item", translations.get(name).into())]);

        let text = Text::new(line, theme::BODY.bold());
        self.hud.notices.push(text, FOUND_ITEM_SECONDS);
        self.ui.play(Cue::PickUp);
        self.tutorial.achieve(LessonGoal::Collect);
    }

    fn announce_chat(&mut self, player: PlayerId, line: &ChatLine) {
        let speaker = Owner::Player(player);
        let name = self.looks.name(speaker);

        let style = self.distance.small();
        let name_style = style.bold().colored(self.looks.color(speaker));
        self.add_to_chat(Text::new(name + "  ", name_style).then(line.as_str(), style));
    }

    fn announce_for_host(&mut self, line: &ChatLine) {
        let style = self.distance.small().bold().colored(theme::ACCENT);
        self.add_to_chat(Text::new(line.as_str(), style));
    }

    fn add_to_chat(&mut self, line: Text) {
        let line = line.wrapped();
        self.hud.remember_chat(line.clone());
        self.hud.chat.push(line, CHAT_SECONDS);
    }

    /// `message` with the owner's name put in.
    fn about(&self, message: Msg, owner: Owner) -> String {
        let name = self.looks.name(owner);
        self.looks
            .translations
            .with(message, [("name", name.into())])
    }

    fn add_to_feed(&mut self, line: String) {
        let text = Text::new(line, self.distance.small()).elided();
        self.hud.feed.push(text, FEED_SECONDS);
    }
}
