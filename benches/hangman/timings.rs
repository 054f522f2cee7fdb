//! How long many searches took.

use std::{
    fmt,
    time::{Duration, Instant},
};

const PROMPT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Timings {
    times: Vec<Duration>,
    inexact: usize,
}

impl Timings {
    pub const HEADING: &str = "  calls  under 100 ms   p99 ms   max ms  inexact";

    /// Times a search, which returns whether it was exact.
    pub fn record(&mut self, search: impl FnOnce() -> bool) {
        let (exact, time) = timed(search);
        self.times.push(time);
        self.inexact += usize::from(!exact);
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times = self.times.clone();
        times.sort_unstable();
        let (calls, inexact) = (times.len(), self.inexact);
        let prompt = 100.0 * times.partition_point(|&time| time < PROMPT) as f64 / calls as f64;
        let percentile = |p: usize| times[(calls * p).div_ceil(100) - 1].as_secs_f64() * 1e3;
        let (p99, max) = (percentile(99), percentile(100));
        write!(
            f,
            "{calls:7} {prompt:12.2}% {p99:8.1} {max:8.1} {inexact:8}"
        )
    }
}

pub fn timed<T>(task: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (task(), start.elapsed())
}
