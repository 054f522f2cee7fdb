//! What a server's managers set with `/settings`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{mistake::Mistake, place::ChannelId};

/// As many as one message can list.
const MAX_LISTED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HouseRules {
    /// Whether games start only in the listed channels, rather than in all but them.
    pub(crate) only_listed: bool,
    pub(crate) listed: BTreeSet<ChannelId>,
    pub(crate) no_reactions: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RuleChange {
    pub(crate) everywhere: bool,
    pub(crate) allow: Option<ChannelId>,
    pub(crate) deny: Option<ChannelId>,
    pub(crate) reactions: Option<bool>,
}

impl HouseRules {
    pub(crate) fn check_start(&self, channel: ChannelId) -> Result<(), Mistake> {
        if self.listed.contains(&channel) == self.only_listed {
            return Ok(());
        }
        let instead = self.listed.iter().filter(|_| self.only_listed);
        Err(Mistake::NotInThisChannel {
            instead: instead.copied().collect(),
        })
    }

    pub(crate) fn changed(mut self, change: RuleChange) -> Result<Self, Mistake> {
        if change.everywhere {
            (self.only_listed, self.listed) = (false, BTreeSet::new());
        }
        if let Some(channel) = change.allow {
            // Allowing a channel that was never denied can only mean "just here".
            if !self.only_listed && !self.listed.contains(&channel) {
                (self.only_listed, self.listed) = (true, BTreeSet::new());
            }
            self.set(channel, true);
        }
        if let Some(channel) = change.deny {
            self.set(channel, false);
        }
        self.no_reactions = change.reactions.map_or(self.no_reactions, |on| !on);
        if self.listed.len() > MAX_LISTED {
            return Err(Mistake::TooManyChannels { limit: MAX_LISTED });
        }
        Ok(self)
    }

    fn set(&mut self, channel: ChannelId, allowed: bool) {
        if allowed == self.only_listed {
            self.listed.insert(channel);
        } else {
            self.listed.remove(&channel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allow(channel: i64) -> RuleChange {
        RuleChange {
            allow: Some(ChannelId(channel)),
            ..RuleChange::default()
        }
    }

    fn deny(channel: i64) -> RuleChange {
        RuleChange {
            deny: Some(ChannelId(channel)),
            ..RuleChange::default()
        }
    }

    #[test]
    fn allowing_narrows_to_a_list_and_denying_takes_away() {
        let everywhere = RuleChange {
            everywhere: true,
            ..RuleChange::default()
        };
        for (changes, open) in [
            (vec![], vec![1, 2, 3]),
            (vec![allow(1), allow(2)], vec![1, 2]),
            (vec![allow(1), deny(1)], vec![]),
            (vec![deny(1)], vec![2, 3]),
            (vec![deny(1), allow(1)], vec![1, 2, 3]),
            (vec![deny(1), allow(2)], vec![2]),
            (vec![allow(1), everywhere], vec![1, 2, 3]),
        ] {
            let rules = changes
                .iter()
                .copied()
                .try_fold(HouseRules::default(), HouseRules::changed)
                .unwrap();
            let starts = |&channel: &i64| rules.check_start(ChannelId(channel)).is_ok();
            assert!((1..=3).filter(starts).eq(open), "{changes:?}");
        }
    }

    #[test]
    fn the_list_is_bounded() {
        let listing = |count| {
            (1..=count)
                .map(allow)
                .try_fold(HouseRules::default(), HouseRules::changed)
        };
        assert!(listing(60).is_ok());
        assert_eq!(listing(61), Err(Mistake::TooManyChannels { limit: 60 }));
    }
}
