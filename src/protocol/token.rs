//! How a game knows a player who comes back.
//!
//! From the [`PlayerSecret`] in the data folder, a client derives an Ed25519 key for each game and
//! seat. Its public half is the [`PlayerToken`]. The client shows that the token is its own by
//! signing the connection's [`ChannelBinding`], so what a host learns is of no use elsewhere, even
//! to a host that pretends to be another game.

use super::{ChannelBinding, Nonce, SecretKey, encode};
use crate::game::PlayerToken;
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// The secret from which all of a data folder's tokens are derived. It never travels.
#[derive(Clone, Copy)]
pub struct PlayerSecret(SecretKey);

/// Tells apart those who play from one data folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TokenSeat {
    /// A seat of a window, counted from zero.
    Window(usize),
    /// The bot with this number.
    Bot(u16),
}

/// A token, with a signature that holds for one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenProof {
    token: PlayerToken,
    /// In two halves, since serde writes no longer array.
    signature: [[u8; 32]; 2],
}

impl PlayerSecret {
    /// The secret that a stored text stands for.
    pub fn of_text(text: &str) -> PlayerSecret {
        let key = blake3::derive_key("toguro player secret", text.trim().as_bytes());
        PlayerSecret(SecretKey(key))
    }

    /// A secret for someone who need not be known again.
    pub fn random() -> PlayerSecret {
        PlayerSecret(SecretKey::random())
    }

    /// Proves a seat's token for `game` to the other end of one connection.
    pub fn prove(&self, game: Nonce, seat: TokenSeat, binding: ChannelBinding) -> TokenProof {
        let key = SigningKey::from_bytes(&self.0.derive(&("token", game, seat)).0);
        let signature = key.sign(&signed_bytes(binding));
        TokenProof {
            token: PlayerToken(key.verifying_key().to_bytes()),
            signature: [*signature.r_bytes(), *signature.s_bytes()],
        }
    }
}

impl TokenProof {
    /// The token, if the proof was made for the connection that has this binding.
    pub fn verify(&self, binding: ChannelBinding) -> Option<PlayerToken> {
        let key = VerifyingKey::from_bytes(&self.token.0).ok()?;
        let [r, s] = self.signature;
        key.verify_strict(&signed_bytes(binding), &Signature::from_components(r, s))
            .ok()?;
        Some(self.token)
    }
}

fn signed_bytes(binding: ChannelBinding) -> Vec<u8> {
    encode(&("toguro token", binding))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::SharedKey;

    const GAME: Nonce = Nonce([1; 8]);
    const SEAT: TokenSeat = TokenSeat::Window(0);

    fn binding(connection: u8) -> ChannelBinding {
        SharedKey::agreed(connection)[0].binding()
    }

    fn token(secret: &str, game: Nonce, seat: TokenSeat, connection: u8) -> PlayerToken {
        let proof = PlayerSecret::of_text(secret).prove(game, seat, binding(connection));
        proof.verify(binding(connection)).unwrap()
    }

    #[test]
    fn a_token_is_the_same_only_for_one_secret_game_and_seat() {
        let first = token("a", GAME, SEAT, 0);
        assert_eq!(token("a", GAME, SEAT, 1), first);
        assert_ne!(token("b", GAME, SEAT, 0), first);
        assert_ne!(token("a", Nonce([2; 8]), SEAT, 0), first);
        assert_ne!(token("a", GAME, TokenSeat::Window(1), 0), first);
        assert_ne!(token("a", GAME, TokenSeat::Bot(0), 0), first);
    }

    #[test]
    fn a_host_cannot_use_a_proof_on_a_connection_of_its_own() {
        let given_to_false_host = PlayerSecret::of_text("a").prove(GAME, SEAT, binding(0));
        assert_eq!(given_to_false_host.verify(binding(1)), None);
    }
}
