//! One way of winning material: its moves, its words and its arrows.

use chess_text::{Phrase, say, side_key};

use super::{Evidence, Gain, Kind, Reason, capture, haul::Haul, pattern};
use crate::{
    Arrow,
    material::value,
    motif::{Motif, Play, Tactic},
    review::words::{self, Sentence, Words},
};

/// How a gain is made.
#[derive(Clone, Copy)]
pub(in crate::review) struct Blow<'a> {
    pub(super) gain: Gain<'a>,
    /// Which of the two lines shows it.
    pub(super) line: usize,
    /// The half-moves after which it is won.
    pub(super) length: usize,
    pub pawns: i32,
    pub way: Way,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::review) enum Way {
    /// The first move simply takes it.
    Capture,
    Pattern(Tactic),
    /// The index of the move that promotes.
    Promotion(usize),
    Unnamed,
}

impl Blow<'_> {
    pub fn is_named(&self) -> bool {
        self.way != Way::Unnamed
    }

    pub(super) fn is_missed(&self) -> bool {
        self.gain.first == 0
    }

    /// Whether it takes no more than one move to set up.
    pub fn is_direct(&self) -> bool {
        self.key_ply() == self.gain.first
    }

    pub(super) fn is_a_free_piece(&self) -> bool {
        self.way == Way::Capture && !self.is_missed() && self.pawns >= 3
    }

    /// Whether the better move simply takes a piece, even if a pawn or two go back later.
    pub(super) fn is_a_piece_left_untaken(&self) -> bool {
        self.way == Way::Capture
            && self.is_missed()
            && self.gain.plays.iter().all(|play| play.pieces_won(1) >= 3)
    }

    fn play(&self) -> &Play<'_> {
        &self.gain.plays[self.line]
    }

    /// Where the captures that belong to it are over.
    fn end(&self) -> usize {
        self.play().calm_from(self.length)
    }

    /// Whether the pattern's own capture brings the gain, and not some earlier or later one.
    pub(super) fn is_won_by_its_end(&self) -> bool {
        let won = self.haul().map_or(0, |haul| haul.pawns()).max(self.pawns);
        let is_for_a_pawn =
            matches!(self.way, Way::Pattern(Tactic { motif: Motif::DoubleAttack { .. }, .. }))
                && self.play().taken(self.length - 1).is_some_and(|kind| value(kind) + 1 < won);
        let is_broken_pin = matches!(self.way, Way::Pattern(Tactic { motif: Motif::Pin { attacker, front, .. }, ply, .. })
            if self.play().takes_on(ply + 1, attacker) && self.play().moves[ply + 1].from() != front);
        !is_for_a_pawn && !is_broken_pin && self.haul().is_none_or(|haul| haul.pawns() >= 1)
    }

    fn haul(&self) -> Option<Haul> {
        let since = if self.gain.owed < 0 { 1 } else { self.gain.since() };
        Haul::of(self.play(), since..self.end())
    }

    pub(super) fn evidence(&self, arrows: Vec<Arrow>, focus: usize) -> Evidence {
        Evidence { line: self.play().moves[..self.end()].to_vec(), arrows, focus }
    }

    /// What it wins. The pieces are named only if the second search wins as much.
    pub(super) fn outcome(&self) -> Phrase {
        let who = if self.gain.first == 0 { "mover" } else { side_key(self.play().side) };
        let other = 1 - self.line;
        let confirmed = self.gain.plays[other].kept(self.gain.most(other).1) + self.gain.owed;
        let most =
            (confirmed + 1).min(self.play().kept(self.length) + self.gain.owed + i32::from(self.is_named()));
        let most = if self.way == Way::Capture { most.max(self.pawns) } else { most };
        let haul = self.haul().filter(|haul| (1..=most).contains(&haul.pawns()));
        match haul.and_then(|haul| haul.phrase()) {
            Some(haul) => say("explain-wins").with("who", who).nest("haul", haul),
            None => say("explain-wins-more").with("who", who),
        }
    }

    /// The index of the move that the sentence is about.
    pub(super) fn key_ply(&self) -> usize {
        match self.way {
            Way::Pattern(tactic) => tactic.ply,
            Way::Unnamed => self.telling_capture(),
            Way::Capture | Way::Promotion(_) => self.gain.first,
        }
    }

    /// The last capture of the dearest piece that is won.
    fn telling_capture(&self) -> usize {
        let (play, dearest) = (self.play(), self.haul().and_then(|haul| haul.won.first().copied()));
        let plies = || play.own_plies().take_while(|&ply| ply < self.end());
        // One that only takes back is half of a trade.
        let is_telling = |&ply: &usize| dearest.is_some() && play.taken(ply) == dearest && play.wins_by(ply);
        let is_fresh = |&ply: &usize| ply == 0 || !play.takes_on(ply - 1, play.moves[ply].to());
        let fresh = plies().filter(is_telling).filter(is_fresh).last();
        let any = || plies().filter(|&ply| dearest.is_some() && play.taken(ply) == dearest).last();
        fresh.or(plies().filter(is_telling).last()).or_else(any).unwrap_or(self.length - 1)
    }

    /// The moves that lead to it: `take the pawn on d5, and then move the knight to c7`.
    pub fn moves(&self, words: Words) -> Phrase {
        let (play, first, key) = (self.play(), self.gain.first, self.key_ply());
        let to_play = |ply: usize| words.to_play(&play.positions[ply], play.moves[ply]);
        if key == first {
            return to_play(first);
        }
        say("explain-sequence")
            .nest("first", to_play(first))
            .nest("move", to_play(key))
            .number("gap", (key - first) / 2)
    }

    /// What those moves do, and what comes of it.
    pub fn effect(&self, words: Words) -> Phrase {
        let (play, key) = (self.play(), self.key_ply());
        let (before, mv) = (&play.positions[key], play.moves[key]);
        match self.way {
            Way::Capture => capture::why_it_wins(before, mv, words),
            Way::Pattern(tactic) => words::then(
                pattern::describe(tactic.motif, before, &play.positions[key + 1], words),
                self.outcome(),
            ),
            Way::Promotion(ply) if ply == key => self.outcome(),
            Way::Promotion(ply) => say("explain-pawn-promotes").with("square", play.moves[ply].to()),
            Way::Unnamed => self.outcome(),
        }
    }

    /// For the position after as many half-moves as the second value says.
    pub fn arrows(&self) -> (Vec<Arrow>, usize) {
        let (play, key) = (self.play(), self.key_ply());
        let mv = play.moves[key];
        match self.way {
            Way::Capture | Way::Unnamed => (vec![Arrow::of(mv), Arrow::circle(mv.to())], key),
            Way::Pattern(tactic) => (tactic.motif.arrows(), key + 1),
            Way::Promotion(ply) => (vec![Arrow::of(mv), Arrow::circle(play.moves[ply].to())], key),
        }
    }

    pub(super) fn reason(&self) -> Reason {
        let is_missed = self.is_missed();
        let sentence = Sentence::new(|words| {
            let opener = if is_missed { say("explain-chance") } else { say("explain-now") };
            let opener = opener.nest("side", words::side(self.play().side)).nest("move", self.moves(words));
            words::then(opener, self.effect(words))
        });
        let (arrows, focus) = self.arrows();
        Reason { kind: self.kind(is_missed), evidence: self.evidence(arrows, focus), claim: None, sentence }
    }

    fn kind(&self, is_missed: bool) -> Kind {
        let (allowed, missed) = match self.way {
            Way::Capture => (Kind::HangingPiece, Kind::MissedCapture),
            Way::Promotion(_) => (Kind::PassedPawn, Kind::MissedPassedPawn),
            Way::Unnamed => (Kind::LostMaterial, Kind::MissedTactic),
            Way::Pattern(tactic) => match tactic.motif {
                Motif::Fork { .. } => (Kind::Fork, Kind::MissedFork),
                Motif::Pin { .. } | Motif::MaskedPin { .. } => (Kind::Pin, Kind::MissedPin),
                Motif::Skewer { .. } => (Kind::Skewer, Kind::MissedTactic),
                Motif::Discovery { .. } => (Kind::DiscoveredAttack, Kind::MissedDiscoveredAttack),
                Motif::DoubleAttack { .. } | Motif::MateThreat { capture: Some(_), .. } => {
                    (Kind::DoubleAttack, Kind::MissedFork)
                }
                Motif::MateThreat { .. } => (Kind::KingAttack, Kind::MissedAttack),
                Motif::Trapped { .. } => (Kind::TrappedPiece, Kind::MissedTactic),
                Motif::GuardRemoved { .. } => (Kind::DefenderRemoved, Kind::MissedTactic),
                Motif::Overload { .. } => (Kind::OverloadedDefender, Kind::MissedTactic),
                Motif::Capture { .. } | Motif::Promotion => (Kind::LostMaterial, Kind::MissedTactic),
            },
        };
        if is_missed { missed } else { allowed }
    }
}
