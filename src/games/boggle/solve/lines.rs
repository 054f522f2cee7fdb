//! Reading lines in batches, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

const MAX_LINE_BYTES: usize = 4096;
const INPUT_BUFFER_BYTES: usize = 1 << 18;

/// A line of the input, or an argument.
pub(super) struct Entry {
    pub(super) number: usize,
    /// `None` if it was too long to keep.
    pub(super) text: Option<String>,
}

impl Entry {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let text = Some(text.trim_start_matches('\u{feff}').trim().to_owned());
        Self { number, text }
    }

    /// Boards ignore white space, so a 4x4 and a 3x3 with only a CR between would pass for a 5x5.
    fn split_at_carriage_returns(self) -> Vec<Self> {
        match &self.text {
            Some(text) if text.contains('\r') => text
                .split('\r')
                .map(|part| Self::new(self.number, part))
                .collect(),
            _ => vec![self],
        }
    }
}

pub(super) struct Lines<R> {
    input: BufReader<R>,
    count: usize,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(INPUT_BUFFER_BYTES, input),
            count: 0,
        }
    }

    /// Waits for one line, and adds those that have arrived with it. Blank lines are left out.
    pub(super) fn next_batch(&mut self, limit: usize) -> io::Result<Option<Vec<Entry>>> {
        let mut batch = Vec::new();
        while let Some(entry) = self.next_line()? {
            let parts = entry.split_at_carriage_returns().into_iter();
            batch.extend(parts.filter(|part| part.text.as_deref() != Some("")));
            if batch.len() >= limit || !self.input.buffer().contains(&b'\n') {
                return Ok(Some(batch));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> io::Result<Option<Entry>> {
        let mut line = Vec::new();
        let mut start = self.input.by_ref().take(MAX_LINE_BYTES as u64);
        if start.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        self.count += 1;
        let number = self.count;
        if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            return Ok(Some(Entry { number, text: None }));
        }
        Ok(Some(Entry::new(number, &String::from_utf8_lossy(&line))))
    }
}
