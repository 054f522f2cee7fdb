//! The `wordfiend` program.

fn main() -> std::process::ExitCode {
    wordfiend::main()
}
