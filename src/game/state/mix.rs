//! What a mix adds to a match: a vote after each round, a card for the next, and a bounty.

use crate::arena::{Owner, PlayerId, seconds};
use crate::game::mix::DealLimits;
use crate::game::round::RoundPhase;
use crate::game::{Ballot, CatchUp, Feat, Match, MatchEvent};

/// Once everyone has voted, the results stay for no longer than this.
const AFTER_LAST_VOTE_TICKS: i32 = seconds(4);

impl Match {
    /// The vote that is open, if there is one.
    pub fn ballot(&self) -> Option<&Ballot> {
        self.ballot.as_ref()
    }

    /// Call when a round has ended with a result.
    pub(super) fn finish_card(&mut self) {
        if let Some(deal) = self.playlist.deal() {
            self.dealer.note_finished(deal.mode);
        }
        self.open_ballot();
    }

    /// Deals three cards, if a mix has a round to come.
    pub(super) fn open_ballot(&mut self) {
        if self.playlist.is_mix() && !self.is_series_over() {
            let limits = DealLimits {
                playlist: &self.playlist,
                entrant_count: self.entrants().len(),
            };
            self.ballot = Some(self.dealer.offer(&limits, &mut self.rng));
            self.events.push(MatchEvent::BallotChanged);
        }
    }

    pub(super) fn close_ballot(&mut self) -> Option<Ballot> {
        let ballot = self.ballot.take()?;
        self.events.push(MatchEvent::BallotChanged);
        Some(ballot)
    }

    /// Gives a player's vote to a card, or with `None` takes it back.
    pub(super) fn set_vote(&mut self, id: PlayerId, card: Option<u8>) {
        let may_vote = self.player(id).is_some_and(|player| !player.is_tv());
        let entrants = self.entrants();
        let Some(ballot) = &mut self.ballot else {
            return;
        };
        if (card.is_some() && !may_vote) || !ballot.set_vote(id, card) {
            return;
        }

        self.events.push(MatchEvent::BallotChanged);
        if let RoundPhase::Over(Some(ticks)) = &mut self.phase
            && card.is_some()
            && entrants
                .iter()
                .all(|&entrant| ballot.vote_of(entrant).is_some())
        {
            *ticks = (*ticks).min(AFTER_LAST_VOTE_TICKS);
        }
    }

    /// Puts the playlist on the card that has won the vote, or on any if there was none.
    pub(super) fn deal_card(&mut self) {
        let card = match self.close_ballot() {
            Some(ballot) => ballot.winner(&mut self.rng),
            None => {
                let limits = DealLimits {
                    playlist: &self.playlist,
                    entrant_count: self.entrants().len(),
                };
                self.dealer.plain_card(&limits, &mut self.rng)
            }
        };
        self.playlist.lay(&card);
        self.dealer.note_played(card);
    }

    /// Pays the bounty, if the victim carries it.
    pub(super) fn settle_bounty(&mut self, killer: PlayerId, victim: PlayerId) {
        if !self
            .player(victim)
            .is_some_and(|one| one.state.catch_up == CatchUp::Bounty)
        {
            return;
        }

        if let Some(tally) = self
            .players
            .get_mut(killer)
            .and_then(|one| one.tally.as_mut())
        {
            tally.has_won_bounty = true;
        }
        if let Some(player) = self.players.get_mut(victim) {
            player.state.catch_up = CatchUp::None;
        }
        self.announce(Feat::WonBounty(Owner::Player(killer)));
    }
}
