//! What a round with a prize adds to a match: its starts, its challengers and its points.

use super::respawns::PENALTY_TICKS;
use crate::arena::{
    Allegiance, Entrant, Field, PlayerId, Point, Prize, Rules, TICKS_PER_SECOND, Team, World,
};
use crate::game::challengers::{Challenger, Challengers};
use crate::game::modes::RefereeCall;
use crate::game::starts::{later_start, opening_starts};
use crate::game::{Feat, Handicap, Match, MatchEvent, MatchKind, Role};
use enum_map::EnumMap;
use rand::RngExt;

/// How often the challengers are counted against the people in the round.
const LINE_UP_PERIOD_TICKS: u32 = TICKS_PER_SECOND as u32;

impl Match {
    /// Makes the world of a new round, with a snake for each entrant and challenger that has room.
    pub(super) fn make_world(&mut self, rules: Rules, entrants: &[PlayerId]) {
        let mut teams: Vec<Option<Team>> = entrants.iter().map(|&id| self.team_of(id)).collect();
        self.challengers = Challengers::default();
        self.team_points = EnumMap::default();

        let mut ring = Vec::new();
        let field = Field::new(&rules);
        if let Some(prize) = Prize::first(&rules, &field) {
            self.challengers
                .line_up(&rules, self.options().teams(), &teams);
            teams.extend(
                self.challengers
                    .all
                    .iter()
                    .map(|challenger| challenger.team),
            );
            ring = opening_starts(&teams, prize.at(), &field, &mut self.rng);
        }
        let starts: Vec<Option<Point>> = teams
            .iter()
            .enumerate()
            .map(|(index, &team)| self.placed_start(team).or(ring.get(index).copied()))
            .collect();

        let placed = entrants.iter().zip(&starts);
        let placed: Vec<Entrant> = placed
            .map(|(&player, &start)| Entrant { player, start })
            .collect();
        self.world = World::with_entrants(rules, self.rng.random(), self.world.now(), &placed);
        for (challenger, &start) in self
            .challengers
            .all
            .iter_mut()
            .zip(&starts[entrants.len()..])
        {
            challenger.snake = self.world.try_spawn_contender(challenger.owner(), start);
        }
    }

    /// Where a snake of this team should come into the round under way, if anywhere in particular.
    pub(super) fn start_for(&mut self, team: Option<Team>) -> Option<Point> {
        self.placed_start(team)
            .or_else(|| later_start(&self.world, &mut self.rng))
    }

    /// The stage's start point for this team, or its start for someone who plays it by themselves.
    fn placed_start(&self, team: Option<Team>) -> Option<Point> {
        let is_alone = self.kind == MatchKind::Solo || self.count_of(Role::Player) == 1;
        let lone_start = self.rules().places.start;
        let uses_lone_start = is_alone && self.rules().prize.is_none();
        self.team_start(team)
            .or(if uses_lone_start { lone_start } else { None })
    }

    fn team_start(&self, team: Option<Team>) -> Option<Point> {
        self.rules()
            .starts
            .of_team(self.options().team_count?, team?)
    }

    /// Lets challengers come and go as people do, and puts the dead ones back in.
    pub(super) fn update_challengers(&mut self) {
        if self.world.prize.is_none() {
            return;
        }

        if self.world.now().is_every(LINE_UP_PERIOD_TICKS, 0) {
            let in_round = self
                .players()
                .filter(|player| player.tally.is_some() && !player.is_tv());
            let people: Vec<Option<Team>> = in_round.map(|player| player.state.team).collect();
            let teams = self.options().teams();
            for snake in self.challengers.line_up(self.world.rules(), teams, &people) {
                self.world.remove(snake);
            }
        }
        for index in 0..self.challengers.all.len() {
            self.challengers.all[index] = self.after_a_tick(self.challengers.all[index]);
        }
    }

    fn after_a_tick(&mut self, mut challenger: Challenger) -> Challenger {
        if challenger
            .snake
            .is_some_and(|id| self.world.snake(id).is_some())
        {
            challenger.wait_ticks = PENALTY_TICKS;
        } else if challenger.wait_ticks > 0 {
            challenger.wait_ticks -= 1;
        } else {
            let start = self.start_for(challenger.team);
            challenger.snake = self.world.try_spawn_contender(challenger.owner(), start);
            challenger.wait_ticks = PENALTY_TICKS;
        }
        challenger
    }

    pub(super) fn put_down(&mut self, call: RefereeCall) {
        match call {
            RefereeCall::Points(earner, points) => self.add_points(earner, points),
            RefereeCall::TeamPoints(team, points) => {
                self.team_points[team].add(points, Handicap::None)
            }
            RefereeCall::Raced(player, progress) => {
                if let Some(tally) = self
                    .players
                    .get_mut(player)
                    .and_then(|one| one.tally.as_mut())
                {
                    tally.race = tally.race.max(Some(progress));
                }
            }
            RefereeCall::Feat(feat) => self.announce(feat),
        }
    }

    pub(super) fn announce(&mut self, feat: Feat) {
        if let Some(player) = feat
            .owner()
            .player()
            .and_then(|id| self.players.get_mut(id))
        {
            player.round_deeds.add_feat(feat);
        }
        self.events.push(MatchEvent::Feat(feat));
    }

    fn add_points(&mut self, earner: Allegiance, points: u32) {
        let mut handicap = Handicap::None;
        if let Some(challenger) = self.challengers.find_mut(earner.owner) {
            challenger.points = challenger.points.saturating_add(points);
        } else if let Some(player) = earner
            .owner
            .player()
            .and_then(|id| self.players.get_mut(id))
            && let Some(tally) = &mut player.tally
            && let Some(prize) = self.world.prize
        {
            player.round_deeds.add_points(prize.kind(), points);
            tally.add_prize_points(points);
            handicap = player.state.handicap;
        }

        if let Some(team) = earner.team {
            self.team_points[team].add(points, handicap);
        }
    }
}
