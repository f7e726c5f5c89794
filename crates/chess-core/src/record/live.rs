//! Between a record and a game that can be played on.

use super::{NodeId, Record, RecordError};
use crate::game::{Game, Outcome, Termination};

impl Record {
    /// How the game ended: the recorded result and its reason, or else what the last position
    /// forces. A recorded result stands here even if the board contradicts it.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.end();
        let forced = end.status().forced_outcome(end.position().turn());
        let Some(result) = self.result else { return forced };
        let ran_out_of_time =
            self.tag("Termination").is_some_and(|tag| tag.eq_ignore_ascii_case("time forfeit"));
        let termination = (self.termination)
            .or(forced.filter(|forced| forced.result == result).map(Outcome::termination))
            .unwrap_or(if ran_out_of_time { Termination::Timeout } else { Termination::Unknown });
        Some(Outcome { result, termination })
    }

    /// The main line as a game, ended if the record says so. An ending on the board outranks the record's.
    pub fn to_game(&self) -> Result<Game, RecordError> {
        let mut game = Game::from_position(self.start);
        for (index, node) in self.main_line().enumerate() {
            game.play(node.mv()).map_err(|_| RecordError::NotPlayable(index + 1))?;
        }
        if let Some(outcome) = self.outcome() {
            // If the board has ended the game already, that stands.
            game.declare(outcome).ok();
        }
        Ok(game)
    }

    /// Makes the main line and the result those of `game`. Tags and extensions stay, and so do
    /// the notes and variations of the moves that the two share.
    ///
    /// ```
    /// let mut record = chess_core::Record::parse("1. e4 {Open} e5")?;
    /// let mut game = record.to_game()?;
    /// game.undo();
    /// game.play_text("c5")?;
    /// record.update_from(&game)?;
    /// assert!(record.to_pgn().ends_with("1. e4 { Open } 1... c5 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn update_from(&mut self, game: &Game) -> Result<(), RecordError> {
        let start = game.positions()[0];
        if start != self.start {
            let old = std::mem::replace(self, Record::from_position(start));
            (self.tags, self.extensions) = (old.tags, old.extensions);
            self.remove_tag("Variant");
        }
        let (mut last, mut shared) = (NodeId::ROOT, 0);
        for (node, _) in self.main_line().zip(game.moves()).take_while(|(node, mv)| node.mv() == **mv) {
            (last, shared) = (node.id(), shared + 1);
        }
        self.truncate(last);
        self.set_result(None);
        for &mv in &game.moves()[shared..] {
            last = self.attach(last, mv)?;
        }
        self.result = game.outcome().map(Outcome::result);
        self.termination =
            game.outcome().map(Outcome::termination).filter(|&why| why != Termination::Unknown);
        Ok(())
    }
}

impl TryFrom<&Game> for Record {
    type Error = RecordError;

    fn try_from(game: &Game) -> Result<Record, RecordError> {
        let mut record = Record::from_position(game.positions()[0]);
        record.update_from(game).map(|()| record)
    }
}
