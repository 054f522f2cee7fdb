//! Reading lines in batches, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

const MAX_LINE_BYTES: usize = 4096;
const INPUT_BUFFER_BYTES: usize = 1 << 18;

/// A line of the input, or an argument.
pub(super) struct Entry {
    pub(super) number: usize,
    /// The text, or `None` if it was too long to keep.
    pub(super) text: Option<String>,
}

impl Entry {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let text = Some(text.trim_start_matches('\u{feff}').trim().to_owned());
        Self { number, text }
    }

    /// Adds the entry to a batch, split at each CR. Boards ignore white space, so a 4x4 and a 3x3
    /// with only a CR between would otherwise pass for a 5x5.
    fn add_to(self, batch: &mut Vec<Self>) {
        match self.text.as_deref() {
            Some("") => {}
            Some(text) if text.contains('\r') => {
                for part in text.split('\r') {
                    Self::new(self.number, part).add_to(batch);
                }
            }
            _ => batch.push(self),
        }
    }
}

pub(super) struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
    count: usize,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(INPUT_BUFFER_BYTES, input),
            line: Vec::new(),
            count: 0,
        }
    }

    /// Waits for one line, and adds those that have arrived with it. Blank lines are left out.
    pub(super) fn next_batch(&mut self, limit: usize) -> io::Result<Option<Vec<Entry>>> {
        let mut batch = Vec::new();
        while self.read_line(&mut batch)? {
            if batch.len() >= limit || !self.input.buffer().contains(&b'\n') {
                return Ok(Some(batch));
            }
        }
        Ok(None)
    }

    /// Reads one line into the batch. Returns false at the end of the input.
    fn read_line(&mut self, batch: &mut Vec<Entry>) -> io::Result<bool> {
        self.line.clear();
        let mut start = self.input.by_ref().take(MAX_LINE_BYTES as u64);
        if start.read_until(b'\n', &mut self.line)? == 0 {
            return Ok(false);
        }
        self.count += 1;
        let number = self.count;
        if self.line.len() == MAX_LINE_BYTES && !self.line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            batch.push(Entry { number, text: None });
            return Ok(true);
        }
        Entry::new(number, &String::from_utf8_lossy(&self.line)).add_to(batch);
        Ok(true)
    }
}
