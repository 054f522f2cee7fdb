//! The `wordfiend` program.

/// Thousands of small, long-lived sessions fragment the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wordfiend::main()
}
