//! Players, a real session, the state machine and the model of Discord, on a clock that tests move.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, LazyLock},
};

use super::{
    super::{Completion, Conditions, Event, Machine, Next},
    model::{Discord, Posted, new_token},
};
use crate::{
    cards::{Button, Card, PuzzleUpdate, Redraw, Reply, ReplyKind},
    discord::wire::MessageSummary,
    features::testing::{CHANNEL, GHOST_START, GHOST_WORDS, TestChannel, packs},
    games::Packs,
    session::{CardEvent, CardUpdate, Input},
    time::{HOUR, Millis},
};

pub(super) const LATENCY: Millis = 50;
/// So few that a card always has room to name them, and never sums them up.
const MAX_GUESSES_IN_A_ROUND: usize = 10;

static PACKS: LazyLock<Arc<Packs>> = LazyLock::new(|| packs(GHOST_WORDS));

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Start,
    /// A start whose response is deferred, so that the outbox posts the card.
    StartSlowly,
    /// A start with no interaction, as autoplay's is.
    StartUnasked,
    StartMatch,
    Stop,
    Guess,
    /// A guess in one of two puzzles.
    GuessInPuzzle(bool),
    /// A message that earns a remark.
    AskForHelp,
    Ping,
    Chat(u8),
    /// A press on one of the bot's messages.
    Press(usize),
    /// A moderator deletes one of the bot's messages.
    Delete(usize),
    Wait(Millis),
    /// An idle session leaves memory, and the next one has a new outbox.
    Retire,
}

/// A puzzle's card with room for three verdicts.
#[derive(Debug)]
struct SmallPuzzle(String);

impl Redraw for SmallPuzzle {
    fn fitting(&self, verdicts: &[String]) -> usize {
        verdicts.len().min(3)
    }

    fn with_verdicts(&self, verdicts: &[String]) -> Card {
        Card {
            buttons: vec![Button::new("Guess".into(), format!("form {}", self.0))],
            ..Card::titled(self.0.clone(), verdicts.join("\n"))
        }
    }
}

pub(super) struct Simulation {
    pub(super) discord: Discord,
    pub(super) now: Millis,
    /// Whether a request's events arrive after its response, rather than before.
    pub(super) has_slow_gateway: bool,
    pub(super) is_busy: bool,
    /// The guesses that have had a verdict. No two are alike.
    pub(super) guesses: Vec<String>,
    /// Every round and puzzle that should have a card.
    pub(super) subjects: BTreeSet<String>,
    /// Those of which a moderator deleted a message.
    pub(super) moderated: BTreeSet<String>,
    pub(super) reports: Vec<CardEvent>,
    machine: Machine,
    session: TestChannel,
    in_flight: Option<(Millis, Completion)>,
    guesses_by_round: HashMap<String, usize>,
}

impl Simulation {
    pub(super) fn new() -> Self {
        let session = TestChannel::new(&PACKS);
        Self {
            discord: Discord::default(),
            now: session.viewer.now,
            has_slow_gateway: false,
            is_busy: false,
            guesses: Vec::new(),
            subjects: BTreeSet::new(),
            moderated: BTreeSet::new(),
            reports: Vec::new(),
            machine: Machine::new(CHANNEL.home, Vec::new()),
            session,
            in_flight: None,
            guesses_by_round: HashMap::new(),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Start | Action::StartSlowly | Action::StartUnasked | Action::StartMatch => {
                let line = match action {
                    Action::StartMatch => "/match start game:hangman",
                    _ => GHOST_START,
                };
                let Some(Reply {
                    kind: ReplyKind::Card(round),
                    cards,
                    ..
                }) = self.command(line)
                else {
                    return;
                };
                self.subjects.insert(format!("{round:?}"));
                if matches!(action, Action::StartUnasked) {
                    return self.handle(Event::StartNotPosted(round));
                }
                if matches!(action, Action::StartSlowly) {
                    self.handle(Event::StartNotPosted(round));
                    return self.handle(Event::TokenIssued(new_token(self.now)));
                }
                let summary = MessageSummary {
                    round: Some(round),
                    ..Default::default()
                };
                let posted = Posted::new(&cards[0], format!("{round:?}"), summary);
                let message = self.discord.post(posted, self.now);
                let (token, picture) = (self.discord.token_for(message, self.now), None);
                self.handle(Event::StartPosted {
                    round,
                    token: token.clone(),
                    picture,
                });
                self.handle(Event::TokenIssued(token));
                self.handle(Event::CardFound(round, message));
            }
            Action::Stop => {
                self.command("/boggle done");
                self.handle(Event::TokenIssued(new_token(self.now)));
            }
            Action::Guess => {
                let round = self
                    .subjects
                    .iter()
                    .rfind(|subject| subject.starts_with("Round"));
                let count = self
                    .guesses_by_round
                    .entry(round.cloned().unwrap_or_default())
                    .or_default();
                *count += 1;
                if *count <= MAX_GUESSES_IN_A_ROUND {
                    self.discord.chat(self.now);
                    self.command(&format!("/guess text:{}", self.next_guess()));
                }
            }
            Action::GuessInPuzzle(which) => {
                let (id, guess) = (format!("puzzle:{which}"), self.next_guess());
                self.subjects.insert(id.clone());
                self.guesses.push(guess.clone());
                self.discord.chat(self.now);
                let (card, verdicts) = (Arc::new(SmallPuzzle(id.clone())), vec![guess]);
                let mut reply = Reply::new(ReplyKind::InPlace, [card.with_verdicts(&verdicts)]);
                reply.puzzle = Some(Box::new(PuzzleUpdate { id, verdicts, card }));
                self.handle(Event::Say(reply));
            }
            Action::AskForHelp => self.handle(Event::Say(Reply::remark("help".into()))),
            Action::Ping => self.handle(Event::Announce(Box::new(Card {
                ping: Some(crate::cards::Ping::Role(crate::ids::RoleId(2))),
                ..Card::remark("ping".into())
            }))),
            Action::Chat(count) => (0..count).for_each(|_| self.discord.chat(self.now)),
            Action::Press(index) => {
                if let Some(MessageSummary {
                    id,
                    round: Some(round),
                    ..
                }) = self.pick(index).map(|posted| posted.summary)
                {
                    let token = self.discord.token_for(id, self.now);
                    self.handle(Event::CardPressed(round, id, token.clone()));
                    self.handle(Event::TokenIssued(token));
                }
            }
            Action::Delete(index) => {
                if let Some(posted) = self.pick(index) {
                    self.discord.delete(posted.summary.id).unwrap();
                    self.moderated.insert(posted.subject);
                }
            }
            Action::Wait(time) => drop(self.run_until(self.now + time)),
            Action::Retire if self.session.session.is_running() => {}
            Action::Retire => {
                self.close();
                self.machine = Machine::new(CHANNEL.home, Vec::new());
            }
        }
    }

    /// Closes the outbox, and lets it write what is left.
    pub(super) fn close(&mut self) {
        self.handle(Event::Close);
        assert!(
            self.run_until(self.now + 24 * HOUR),
            "the outbox never finished"
        );
    }

    /// Does what the outbox's task does. Returns true, and stops early, if the machine is done.
    fn run_until(&mut self, end: Millis) -> bool {
        let mut permit = None;
        for _ in 0..100_000 {
            if let Some(&(due, _)) = self.in_flight.as_ref() {
                if !self.has_slow_gateway {
                    self.deliver_events();
                }
                self.now = due.min(end);
                match self.in_flight.take_if(|_| due <= end) {
                    Some((_, completion)) => self.handle(Event::Completed(completion)),
                    None => return false,
                }
            }
            self.deliver_events();
            let next = self.machine.poll(&Conditions {
                now: self.now,
                wall_time: self.now,
                permit,
                gets_turn_soon: !self.is_busy,
                may_move: !self.is_busy,
            });
            self.pass_on_reports();
            match next {
                Next::Send(request) => {
                    let completion = self.discord.carry_out(request, self.now);
                    (self.in_flight, permit) = (Some((self.now + LATENCY, completion)), None);
                }
                Next::Wait {
                    permit: wanted @ Some(_),
                    ..
                } => permit = wanted,
                Next::Wait {
                    until: Some(until), ..
                } if until <= end => (self.now, permit) = (until, None),
                Next::Wait { .. } => {
                    self.now = end;
                    return false;
                }
                Next::Done => return true,
            }
        }
        panic!("the outbox spins");
    }

    pub(super) fn command(&mut self, line: &str) -> Option<Reply> {
        self.session.viewer.now = self.now;
        let sent = self.session.send("ann", line);
        for (view, update) in sent.effects.shows {
            if matches!(&update, CardUpdate::Played(verdicts) if !verdicts.is_empty()) {
                self.guesses.push(self.next_guess());
            }
            self.handle(Event::Show(view, update));
        }
        sent.answer
    }

    fn next_guess(&self) -> String {
        let letter = |digit: usize| char::from(b'a' + (digit % 26) as u8);
        let count = self.guesses.len();
        format!("qz{}{}", letter(count / 26), letter(count))
    }

    fn pick(&self, index: usize) -> Option<Posted> {
        let mut newest_first = self.discord.messages.values().rev();
        newest_first.nth(index).cloned()
    }

    fn deliver_events(&mut self) {
        while let Some(event) = self.discord.gateway.pop_front() {
            self.handle(event);
        }
    }

    fn handle(&mut self, event: Event) {
        self.machine.handle(event, self.now);
        self.pass_on_reports();
    }

    fn pass_on_reports(&mut self) {
        for report in self.machine.take_reports() {
            self.reports.push(report);
            for (view, update) in self.session.take(&Input::CardEvent(report)).shows {
                self.handle(Event::Show(view, update));
            }
        }
    }
}
