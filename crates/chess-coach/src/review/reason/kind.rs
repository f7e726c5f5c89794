//! The kinds of mistake, and where to learn about each.

use chess_text::{Phrase, say};
use serde::{Deserialize, Serialize};

/// The ids are stored and printed, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Kind {
    Stalemate,
    AllowedMate,
    BackRank,
    MissedMate,
    HangingPiece,
    IgnoredThreat,
    LeftUnguarded,
    BadTrade,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleAttack,
    TrappedPiece,
    DefenderRemoved,
    OverloadedDefender,
    LostMaterial,
    MissedCapture,
    MissedFork,
    MissedPin,
    MissedDiscoveredAttack,
    MissedTactic,
    OpenKing,
    KingAttack,
    MissedAttack,
    UncastledKing,
    PerpetualCheck,
    PassedPawn,
    MissedPassedPawn,
    WonEnding,
    Opposition,
    PassiveKing,
    TradeWhileBehind,
    MissedTrade,
    WeakPawns,
    EarlyQueen,
    Development,
    Centre,
    ChasedPiece,
    MissedThreat,
    PieceLetIn,
    PassivePiece,
    PawnBreak,
    ThreatAllowed,
}

/// Something to do about a kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// By its id.
    Lesson(&'static str),
    /// By the name of their theme.
    Puzzles(&'static str),
}

/// In the order of the variants.
const IDS: [(Kind, &str); 44] = [
    (Kind::Stalemate, "stalemate"),
    (Kind::AllowedMate, "allowed-mate"),
    (Kind::BackRank, "back-rank"),
    (Kind::MissedMate, "missed-mate"),
    (Kind::HangingPiece, "hanging-piece"),
    (Kind::IgnoredThreat, "ignored-threat"),
    (Kind::LeftUnguarded, "left-unguarded"),
    (Kind::BadTrade, "bad-trade"),
    (Kind::Fork, "fork"),
    (Kind::Pin, "pin"),
    (Kind::Skewer, "skewer"),
    (Kind::DiscoveredAttack, "discovered-attack"),
    (Kind::DoubleAttack, "double-attack"),
    (Kind::TrappedPiece, "trapped-piece"),
    (Kind::DefenderRemoved, "defender-removed"),
    (Kind::OverloadedDefender, "overloaded-defender"),
    (Kind::LostMaterial, "lost-material"),
    (Kind::MissedCapture, "missed-capture"),
    (Kind::MissedFork, "missed-fork"),
    (Kind::MissedPin, "missed-pin"),
    (Kind::MissedDiscoveredAttack, "missed-discovered-attack"),
    (Kind::MissedTactic, "missed-tactic"),
    (Kind::OpenKing, "open-king"),
    (Kind::KingAttack, "king-attack"),
    (Kind::MissedAttack, "missed-attack"),
    (Kind::UncastledKing, "uncastled-king"),
    (Kind::PerpetualCheck, "perpetual-check"),
    (Kind::PassedPawn, "passed-pawn"),
    (Kind::MissedPassedPawn, "missed-passed-pawn"),
    (Kind::WonEnding, "won-ending"),
    (Kind::Opposition, "opposition"),
    (Kind::PassiveKing, "passive-king"),
    (Kind::TradeWhileBehind, "trade-while-behind"),
    (Kind::MissedTrade, "missed-trade"),
    (Kind::WeakPawns, "weak-pawns"),
    (Kind::EarlyQueen, "early-queen"),
    (Kind::Development, "development"),
    (Kind::Centre, "centre"),
    (Kind::ChasedPiece, "chased-piece"),
    (Kind::MissedThreat, "missed-threat"),
    (Kind::PieceLetIn, "piece-let-in"),
    (Kind::PassivePiece, "passive-piece"),
    (Kind::PawnBreak, "pawn-break"),
    (Kind::ThreatAllowed, "threat-allowed"),
];

impl Kind {
    pub fn all() -> impl Iterator<Item = Kind> {
        IDS.into_iter().map(|(kind, _)| kind)
    }

    pub fn id(self) -> &'static str {
        IDS[self as usize].1
    }

    /// A few words: `Ignored threat`.
    pub fn name(self) -> Phrase {
        say("mistake-kind").with("kind", self.id())
    }

    /// The id of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Kind::Stalemate => "avoid-stalemate",
            Kind::AllowedMate | Kind::KingAttack => "stop-mate",
            Kind::BackRank => "mate-back-rank",
            Kind::MissedMate => "mate",
            Kind::HangingPiece => "safe-square",
            Kind::IgnoredThreat => "save-piece",
            Kind::LeftUnguarded => "keep-guard",
            Kind::BadTrade => "good-trades",
            Kind::TradeWhileBehind | Kind::MissedTrade => "trade-ahead",
            Kind::LostMaterial | Kind::ThreatAllowed => "see-threat",
            Kind::Fork | Kind::MissedFork => "fork",
            Kind::DoubleAttack => "double-attack",
            Kind::TrappedPiece => "trapped-piece",
            Kind::Pin | Kind::MissedPin => "pin",
            Kind::Skewer => "skewer",
            Kind::DiscoveredAttack | Kind::MissedDiscoveredAttack => "discovered-attack",
            Kind::DefenderRemoved => "removing-defender",
            Kind::OverloadedDefender => "overloading",
            Kind::MissedCapture => "free-piece",
            Kind::MissedTactic => "forcing-moves",
            Kind::PerpetualCheck => "perpetual-check",
            Kind::UncastledKing => "king-safety",
            Kind::OpenKing => "king-shelter",
            Kind::MissedAttack => "king-attack",
            Kind::PassedPawn => "stop-the-pawn",
            Kind::MissedPassedPawn => "pawn-square",
            Kind::WonEnding => "key-squares",
            Kind::Opposition => "opposition",
            Kind::PassiveKing => "active-king",
            Kind::WeakPawns => "weak-pawns",
            Kind::EarlyQueen => "early-queen",
            Kind::Development => "development",
            Kind::Centre => "centre",
            Kind::ChasedPiece | Kind::MissedThreat => "gain-time",
            Kind::PieceLetIn => "weak-squares",
            Kind::PassivePiece => "active-pieces",
            Kind::PawnBreak => "pawn-break",
        }
    }

    fn puzzle_theme(self) -> Option<&'static str> {
        Some(match self {
            Kind::AllowedMate | Kind::MissedMate => "mateIn1",
            Kind::BackRank => "backRankMate",
            Kind::HangingPiece | Kind::IgnoredThreat | Kind::LeftUnguarded | Kind::MissedCapture => {
                "hangingPiece"
            }
            Kind::Fork | Kind::DoubleAttack | Kind::MissedFork => "fork",
            Kind::Pin | Kind::MissedPin => "pin",
            Kind::Skewer => "skewer",
            Kind::DiscoveredAttack | Kind::MissedDiscoveredAttack => "discoveredAttack",
            Kind::KingAttack | Kind::MissedAttack => "mateIn2",
            Kind::PassedPawn | Kind::MissedPassedPawn => "promotion",
            Kind::WonEnding | Kind::Opposition | Kind::PassiveKing => "endgame",
            _ => return None,
        })
    }

    /// The lesson first. With no theme of its own, the player's own blunders are the puzzles.
    pub fn practice(self) -> Vec<Practice> {
        let puzzles = Practice::Puzzles(self.puzzle_theme().unwrap_or(crate::puzzle::OWN));
        vec![Practice::Lesson(self.lesson()), puzzles]
    }
}

impl From<Kind> for &'static str {
    fn from(kind: Kind) -> &'static str {
        kind.id()
    }
}

impl TryFrom<String> for Kind {
    type Error = String;

    fn try_from(id: String) -> Result<Kind, String> {
        Kind::all().find(|kind| kind.id() == id).ok_or_else(|| format!("no kind of mistake is called {id}"))
    }
}
