//! A TV's camera: the director's shots, or the whole arena all the time.

use super::JoinedClient;
use crate::client::{Director, Shot};
use crate::protocol::ClientCommand;

/// The director of one TV, and whether it is being listened to.
#[derive(Default)]
pub struct TvCamera {
    director: Director,
    pub stays_on_whole_arena: bool,
}

impl TvCamera {
    pub fn shot(&self) -> Shot {
        if self.stays_on_whole_arena {
            Shot::WholeArena
        } else {
            self.director.shot()
        }
    }

    /// Tells the server of each cut, since it sends pellets only around the snake that is followed.
    pub(super) fn update(&mut self, client: &mut JoinedClient, seconds: f32) {
        let before = self.director.shot();
        self.director.update(client.session().state(), seconds);
        if let Shot::Close(snake, _) = self.director.shot()
            && !matches!(before, Shot::Close(earlier, _) if earlier == snake)
        {
            client.send(ClientCommand::Follow(snake));
        }
    }
}
