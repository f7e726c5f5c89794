//! The player's own engines, and how the analysis board uses them.

use std::{collections::BTreeMap, num::NonZeroU32, path::PathBuf};

use chess_coach::uci::{self, Launch};
use chess_store::Bounded;
use serde::{Deserialize, Serialize};

/// A UCI engine that the player has added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Program {
    /// No two have the same.
    pub name: String,
    pub path: PathBuf,
    /// As they were typed.
    #[serde(default)]
    pub arguments: String,
    /// Those that the player has changed, by name.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    #[serde(default)]
    pub limit: Option<MoveLimit>,
}

/// The most that an engine may spend on a move in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveLimit {
    Nodes(NonZeroU32),
    Milliseconds(NonZeroU32),
}

impl Program {
    pub fn launch(&self) -> Launch {
        Launch {
            path: self.path.clone(),
            arguments: uci::split_arguments(&self.arguments),
            options: self.options.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AnalysisChoices {
    /// A [`Program`]'s name.
    pub engine: Option<String>,
    /// The name of the one that makes reviews.
    pub reviewer: Option<String>,
    pub lines: Bounded<1, 5>,
    pub is_paused: bool,
}

impl Default for AnalysisChoices {
    fn default() -> AnalysisChoices {
        AnalysisChoices { engine: None, reviewer: None, lines: Bounded::clamped(3), is_paused: false }
    }
}
