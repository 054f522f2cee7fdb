//! Choosing a channel's next request from among those that its cards need.

use super::{
    Lifecycle, Machine,
    channel::Access,
    content::CardKey,
    plan::{self, Step, Surroundings},
    protocol::{ApiRequest, Conditions, Next, Permit, Urgency},
    timing::Cooldown,
    tracked::Phase,
};
use crate::time::{DAY, HOUR, Millis};

/// From its round's start, how long a summary waits for a token to be shown through.
const SUMMARY_KEPT_FOR: Millis = 2 * DAY;
/// How often a card that is out of reach is checked against [`SUMMARY_KEPT_FOR`].
const RECHECK_EVERY: Millis = HOUR;

impl Machine {
    /// Only one request may be in flight: after [`Next::Send`], report how it went before polling again.
    pub(in crate::discord) fn poll(&mut self, conditions: &Conditions) -> Next {
        let next = match self.backoff.paused_until(conditions.now) {
            until @ Some(_) => Next::Wait {
                until,
                permit: None,
            },
            None => self.next_request(conditions),
        };
        if let Next::Send(_) = next {
            self.backoff.on_request();
        }
        self.collect_reports();
        next
    }

    fn next_request(&mut self, conditions: &Conditions) -> Next {
        let (now, has_channel) = (conditions.now, self.access.has_channel());
        // The earliest end of a cooldown that holds something back, and the permit that is lacking.
        let (mut until, mut permit) = (None, None);
        let mut recheck_at = None;
        let newest_round = self.newest_round();
        // A busy round's card always has something new, and would keep a ping waiting until it is late.
        let is_ping_first =
            self.remarks.has_ping() && conditions.gets_turn_soon && now >= self.cooldown.write_at;
        for (index, card) in self.cards.iter_mut().enumerate().filter(|_| !is_ping_first) {
            card.drop_unreachable_cleanup(has_channel, now);
            match card.shrink_at {
                Some(at) if at > now => recheck_at = earliest(recheck_at, at),
                Some(_) => {
                    card.shrink_at = None;
                    card.raise(Urgency::Refresh);
                }
                None => {}
            }
            // An earlier round's card stays where it is, above the newer one.
            let may_move = Some(index) == newest_round || matches!(card.key(), CardKey::Puzzle(_));
            let message = card.placement.message().filter(|_| may_move);
            let is_buried = message.is_some_and(|message| self.latest_messages.bury(message));
            let around = Surroundings {
                has_channel,
                is_buried,
            };
            let Some(step) = plan::next_step(card, around, conditions) else {
                continue;
            };
            let cooldown = match step.uses_edit_handle() {
                true => card.cooldown,
                false => card.cooldown.max(self.cooldown),
            };
            let ready_at = match step {
                Step::Write(_) => cooldown.write_at,
                Step::Delete(_) | Step::Search | Step::Unreachable => cooldown.any_at,
            };
            let needed = step.permit(card);
            let request = match step {
                Step::Unreachable => match card.key() {
                    CardKey::Round(_) if card.abilities.hear && self.access == Access::Denied => {
                        self.give_up();
                        return self.next_request(conditions);
                    }
                    CardKey::Round(_)
                        if card.abilities.hear
                            && Some(index) == newest_round
                            && let Some(pause) =
                                self.closure.on_unreachable(now, &mut self.reports) =>
                    {
                        self.access = Access::Untested;
                        self.cooldown = self.cooldown.max(Cooldown::all(now, pause));
                        return self.next_request(conditions);
                    }
                    CardKey::Round(round)
                        if !card.content.is_summary() || now - round.0 <= SUMMARY_KEPT_FOR =>
                    {
                        recheck_at = earliest(recheck_at, now + RECHECK_EVERY);
                        continue;
                    }
                    _ => {
                        (card.phase, card.urgency) = (Phase::Finished, Urgency::UpToDate);
                        continue;
                    }
                },
                _ if now < ready_at => {
                    until = earliest(until, ready_at);
                    continue;
                }
                // A post does not overtake an earlier card that is held back.
                _ if until.is_some() && !step.uses_edit_handle() => continue,
                _ if !is_enough(conditions.permit, needed) => {
                    permit = Some(needed);
                    break;
                }
                Step::Search => ApiRequest::Search(card.key()),
                Step::Delete(duplicate) => ApiRequest::Delete(card.key(), duplicate),
                Step::Write(route) => {
                    let mut abilities = card.abilities;
                    abilities.hear = self.access.hears(abilities);
                    ApiRequest::Write(Box::new(card.begin_write(route, abilities)))
                }
            };
            return Next::Send(request);
        }
        if !self.remarks.is_empty() && permit != Some(Permit::Connection) {
            if now < self.cooldown.write_at {
                until = earliest(until, self.cooldown.write_at);
            } else if is_enough(conditions.permit, Permit::Turn)
                && let Some(remark) = self.remarks.take()
            {
                return Next::Send(ApiRequest::Remark(remark));
            } else {
                permit = Some(Permit::Turn);
            }
        }
        // A refresh is not worth delaying an exit for, since the next start asks for it again.
        let is_idle = until.is_none() && matches!(permit, None | Some(Permit::BackgroundTurn));
        let is_starting = self
            .cards
            .iter()
            .any(|card| card.phase == Phase::AwaitingResponse);
        match self.lifecycle {
            Lifecycle::Closing if is_idle && !is_starting => Next::Done,
            _ => Next::Wait {
                until: until.or(recheck_at),
                permit,
            },
        }
    }
}

fn earliest(time: Option<Millis>, other: Millis) -> Option<Millis> {
    Some(time.map_or(other, |time| time.min(other)))
}

fn is_enough(held: Option<Permit>, needed: Permit) -> bool {
    held.is_some_and(|held| held != Permit::Connection || needed == Permit::Connection)
}
