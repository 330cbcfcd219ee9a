//! The `sudoku-tutor` command.

fn main() -> std::process::ExitCode {
    sudoku_tutor::cli::main()
}
