//! The nonce that makes a send safe to repeat.

use serenity::all::Nonce;
use sha2::{Digest, Sha256};

/// In hexadecimal this makes 24 characters, and Discord allows 25.
const BYTES: usize = 12;

/// The same key gives the same nonce in every release, so a send can be repeated across an upgrade.
pub(in crate::discord) fn of(key: [i64; 3]) -> Nonce {
    let digest = Sha256::digest(key.map(i64::to_be_bytes).as_flattened());
    let digits = digest.iter().take(BYTES).map(|byte| format!("{byte:02x}"));
    Nonce::String(digits.collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_always_gives_the_same_nonce() {
        let nonce = super::of([11, 1_800_000_000_000, -1]);
        assert_eq!(serde_json::json!(nonce), "7f65b3a889717c3c44fd8db8");
    }
}
