//! The player's own engines, and how the analysis board uses them.

use std::path::PathBuf;

use chess_store::Bounded;
use serde::{Deserialize, Serialize};

/// A UCI engine that the player has added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Program {
    /// No two have the same.
    pub name: String,
    pub path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AnalysisChoices {
    /// A [`Program`]'s name.
    pub engine: Option<String>,
    pub lines: Bounded<1, 5>,
    pub is_paused: bool,
}

impl Default for AnalysisChoices {
    fn default() -> AnalysisChoices {
        AnalysisChoices { engine: None, lines: Bounded::clamped(3), is_paused: false }
    }
}
