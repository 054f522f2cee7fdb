//! Sealing a card's token, so that a database or a backup gives nothing away without the bot's own.

use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305, XNonce,
    aead::{Aead, Payload},
};
use hkdf::Hkdf;
use sha2::Sha256;

use crate::{
    discord::Token,
    ids::{RoundId, SessionKey},
};

const NONCE_BYTES: usize = 24;

pub(super) struct Seal(XChaCha20Poly1305);

impl Seal {
    pub(super) fn new(bot_token: &Token) -> Self {
        let (key, _) = Hkdf::<Sha256>::extract(
            Some(b"wordfiend card tokens"),
            bot_token.reveal().as_bytes(),
        );
        Self(XChaCha20Poly1305::new(&key))
    }

    /// Returns a random nonce and the ciphertext, in hexadecimal. It opens for this card only.
    pub(super) fn seal(&self, card: (SessionKey, RoundId), secret: &[u8]) -> Option<String> {
        let nonce: [u8; NONCE_BYTES] = rand::random();
        let payload = Payload {
            msg: secret,
            aad: &associated_data(card),
        };
        let ciphertext = self.0.encrypt(&XNonce::from(nonce), payload).ok()?;
        Some(hex::encode(nonce) + &hex::encode(ciphertext))
    }

    pub(super) fn open(&self, card: (SessionKey, RoundId), sealed: &str) -> Option<Vec<u8>> {
        let bytes = hex::decode(sealed).ok()?;
        let (nonce, ciphertext) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload {
            msg: ciphertext,
            aad: &associated_data(card),
        };
        self.0.decrypt(&XNonce::from(*nonce), payload).ok()
    }
}

fn associated_data((session, round): (SessionKey, RoundId)) -> Vec<u8> {
    [session.0, round.0].map(i64::to_be_bytes).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seal_opens_only_whole_for_the_same_bot_token_and_card() {
        let [ours, theirs] = ["ours", "theirs"].map(|token| Seal::new(&token.parse().unwrap()));
        let card = (SessionKey(1), RoundId(2));
        let sealed = ours.seal(card, b"secret").unwrap();
        assert_eq!(ours.open(card, &sealed).unwrap(), b"secret");
        assert_ne!(ours.seal(card, b"secret").unwrap(), sealed);
        assert_eq!(theirs.open(card, &sealed), None);
        assert_eq!(ours.open((SessionKey(1), RoundId(3)), &sealed), None);
        for damaged in ["", "zz", &sealed[2..], &sealed[..sealed.len() - 2]] {
            assert_eq!(ours.open(card, damaged), None);
        }
    }
}
