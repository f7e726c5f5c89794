//! The `position` command.

use anyhow::{Context, Result, bail};
use chess_core::{Game, Position, Variant};

/// The game that the words after `position` describe.
pub fn parse(words: &[&str], is_chess960: bool) -> Result<Game> {
    let moves_at = words.iter().position(|word| word.eq_ignore_ascii_case("moves")).unwrap_or(words.len());
    let fen = match words[..moves_at].split_first() {
        Some((kind, [])) if kind.eq_ignore_ascii_case("startpos") => Position::new().fen(),
        Some((kind, fields)) if kind.eq_ignore_ascii_case("fen") => fields.join(" "),
        _ => bail!("expected `startpos` or `fen` and a FEN, then `moves` and the moves"),
    };
    let start =
        if is_chess960 { Position::from_fen_in(&fen, Variant::Chess960) } else { Position::from_fen(&fen) };

    let mut game = Game::from_position(start.context("bad FEN")?);
    for (text, number) in words.iter().skip(moves_at + 1).zip(1..) {
        let position = *game.position();
        let is_pass = *text == "0000";
        let played = if is_pass {
            None
        } else {
            Some(position.parse_move(text).with_context(|| format!("move {number}, {text}"))?)
        };
        // An interface may pass, or play on after an automatic draw. Earlier positions then no
        // longer matter.
        match played {
            Some(mv) if game.outcome().is_none() => game.play(mv)?,
            Some(mv) => game = Game::from_position(position.play(mv)?),
            None => {
                game = Game::from_position(
                    position.pass().with_context(|| format!("move {number} passes in check"))?,
                );
            }
        }
    }
    Ok(game)
}
