//! The `tura` binary.

fn main() -> std::process::ExitCode {
    chess_bevy::shell::launch::run()
}
