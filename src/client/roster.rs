//! Who is in the game, and how they stand.

use crate::arena::PlayerId;
use crate::protocol::{Profile, ServerEvent, Standing, Standings};
use std::collections::{BTreeMap, VecDeque};

/// The departed are remembered for a while, since news of them may still be on the screen.
const DEPARTED_KEPT: usize = 32;

#[derive(Clone)]
pub struct RosterEntry {
    pub id: PlayerId,
    pub profile: Profile,
    pub standing: Option<Standing>,
}

#[derive(Default)]
pub struct Roster {
    members: BTreeMap<PlayerId, RosterEntry>,
    departed: VecDeque<RosterEntry>,
    pub standings: Standings,
}

impl Roster {
    pub fn players(&self) -> impl ExactSizeIterator<Item = &RosterEntry> {
        self.members.values()
    }

    /// Best first, watchers last.
    pub fn by_score(&self) -> Vec<&RosterEntry> {
        let mut members: Vec<_> = self.players().collect();
        members.sort_by_key(|member| {
            std::cmp::Reverse(
                member
                    .standing
                    .map(|standing| (standing.at.is_some(), standing.score)),
            )
        });
        members
    }

    pub fn player(&self, id: PlayerId) -> Option<&RosterEntry> {
        self.members
            .get(&id)
            .or_else(|| self.departed.iter().find(|member| member.id == id))
    }

    pub(super) fn note(&mut self, news: &ServerEvent) {
        match news {
            ServerEvent::Present(id, profile) | ServerEvent::Joined(id, profile) => {
                let standing = self.members.get(id).and_then(|member| member.standing);
                self.members.insert(
                    *id,
                    RosterEntry {
                        id: *id,
                        profile: profile.clone(),
                        standing,
                    },
                );
            }
            ServerEvent::Left(id) => {
                self.departed.truncate(DEPARTED_KEPT);
                self.members
                    .remove(id)
                    .into_iter()
                    .for_each(|member| self.departed.push_front(member));
            }
            _ => {}
        }
    }

    pub(super) fn update(&mut self, standings: &Standings) {
        for standing in &standings.players {
            self.members
                .entry(standing.player)
                .and_modify(|member| member.standing = Some(*standing));
        }
        self.standings.clone_from(standings);
    }
}
