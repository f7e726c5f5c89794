//! The `tura` binary.

fn main() -> std::process::ExitCode {
    chess_bevy::launch::run()
}
