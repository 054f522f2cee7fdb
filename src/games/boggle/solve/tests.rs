use std::{cell::RefCell, rc::Rc};

use clap::Parser;

use super::*;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: Args,
}

fn solve_to(arguments: &[&str], input: impl Read, output: impl Write) -> (ExitCode, String) {
    let args = Command::parse_from(["boggle"].iter().chain(arguments)).args;
    let dictionary = ["sat", "sand", "quits", "sander"].into_iter().collect();
    let mut errors = Vec::new();
    let status = solve(&args, &dictionary, input, output, &mut errors).unwrap();
    (status, String::from_utf8(errors).unwrap())
}

fn solved(arguments: &[&str], input: impl Read) -> (ExitCode, String, String) {
    let mut output = Vec::new();
    let (status, errors) = solve_to(arguments, input, &mut output);
    (status, String::from_utf8(output).unwrap(), errors)
}

#[test]
fn options_choose_the_words_and_their_points() {
    let board = "quit/eas/rnd";
    for (options, columns) in [
        (&[board][..], "2\t3"),
        (&[board, "--words"], "2\t3\tquits sand"),
        (&[board, "--min-length", "3"], "3\t4"),
        (&[board, "--min-length", "99", "--words"], "0\t0\t"),
    ] {
        let row = format!("{board}\t{columns}\n");
        assert_eq!(
            solved(options, io::empty()),
            (ExitCode::SUCCESS, row, String::new())
        );
    }
    let args = Command::parse_from(["boggle", "--scoring", "classic"]).args;
    assert_eq!(args.scoring, Scoring::Classic);
}

#[test]
fn a_file_as_people_save_it_gives_clean_rows() {
    let input = "\u{feff}quit/eas/rnd\r\n\r\n  \n QUIT\tÉAS\x0bRND ";
    let (status, output, _) = solved(&[], input.as_bytes());
    assert_eq!(output, "quit/eas/rnd\t2\t3\nQUIT ÉAS RND\t2\t3\n");
    assert_eq!(status, ExitCode::SUCCESS);
}

#[test]
fn a_carriage_return_alone_separates_boards() {
    let (_, output, _) = solved(&[], &b"abcdefghijklmnop\rabcdefghi\r"[..]);
    assert_eq!(output, "abcdefghijklmnop\t0\t0\nabcdefghi\t0\t0\n");
}

#[test]
fn bad_boards_are_numbered_and_the_rest_are_solved() {
    let long_line = io::repeat(b'a').take(1 << 20);
    let input = b"abc\n\n\xff\n"
        .chain(long_line)
        .chain(&b"\nabcdefghi\n\x1b[2J"[..]);
    let (status, output, errors) = solved(&[], input);
    assert_eq!((status, &*output), (ExitCode::FAILURE, "abcdefghi\t0\t0\n"));
    let places = errors.lines().map(|line| line.split_once(':').unwrap().0);
    assert!(
        places.eq(["line 1", "line 3", "line 4", "line 6"]),
        "{errors}"
    );
    let (_, _, errors) = solved(&["abcdefghi", ""], io::empty());
    assert!(errors.starts_with("board 2: "), "{errors}");
}

#[test]
fn many_batches_keep_their_order() {
    let spelt = |digit: u8| char::from(digit - b'0' + b'a');
    let board = |n| format!("{n:09}").bytes().map(spelt).collect::<String>();
    let boards: Vec<String> = (0..10_000).map(board).collect();
    let (_, output, _) = solved(&[], boards.join("\n").as_bytes());
    assert!(output.lines().map(|row| &row[..9]).eq(&boards));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let input = b"abcdefghi\n".chain(io::repeat(b'\n'));
    assert_eq!(
        solve_to(&[], input, writer),
        (ExitCode::SUCCESS, String::new())
    );
}

/// Fake input that gives one piece for each read, and logs it in a transcript shared with the
/// output.
#[derive(Clone, Default)]
struct ScriptedInput {
    pieces: Vec<&'static str>,
    transcript: Rc<RefCell<Vec<u8>>>,
}

impl Read for ScriptedInput {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.pieces.pop().unwrap_or_default().as_bytes();
        self.write_all(piece)?;
        buffer.write(piece)
    }
}

impl Write for ScriptedInput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.transcript.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_line_is_answered_before_more_input_is_awaited() {
    let typist = ScriptedInput {
        pieces: vec!["/eas/rnd\n", "abcdefghi\n\nquit"],
        ..ScriptedInput::default()
    };
    solve_to(&[], typist.clone(), typist.clone());
    assert_eq!(
        String::from_utf8(typist.transcript.take()).unwrap(),
        "abcdefghi\n\nquitabcdefghi\t0\t0\n/eas/rnd\nquit/eas/rnd\t2\t3\n"
    );
}

#[test]
fn rows_that_make_no_square_are_refused() {
    let (status, output, errors) = solved(&["quit/easr/nd"], io::empty());
    assert_eq!((status, output.as_str()), (ExitCode::FAILURE, ""));
    assert_eq!(
        errors,
        "board 1: In that board, row 2 has 4 letters, but a 3x3 board has 3 tiles in each.\n"
    );
}

#[test]
fn errors_fall_between_the_right_rows() {
    let args = Command::parse_from(["boggle"]).args;
    let input = "abcdefghi\nabc\njklmnopqr\nab/cdefghi\n".repeat(20);
    let screen = ScriptedInput::default();
    let (output, errors) = (screen.clone(), screen.clone());
    solve(&args, &Dictionary::new(), input.as_bytes(), output, errors).unwrap();
    let shown = String::from_utf8(screen.transcript.take()).unwrap();
    let starts = shown.lines().map(|line| &line[..4]);
    assert!(
        starts.eq(["abcd", "line", "jklm", "line"].repeat(20)),
        "{shown}"
    );
}
