//! Material that is won by force, and the pattern that wins it.

use chess_text::{Phrase, say};

use super::{Case, Claim, Evidence, Gain, Kind, Reason, capture, haul::Haul, pattern};
use crate::{
    Arrow, facts,
    material::{self, value},
    motif::{self, Motif, Play, Tactic},
    review::words::{self, Sentence, Words},
};

/// A pattern that comes after more half-moves than this says little about the first move.
const DEEPEST_PATTERN: usize = 4;

/// How a gain is made.
#[derive(Clone, Copy)]
pub(in crate::review) struct Blow<'a> {
    gain: Gain<'a>,
    /// Which of the two lines shows it.
    line: usize,
    /// The half-moves after which it is won.
    length: usize,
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

/// What the move lets the opponent win or fails to win itself, whichever is more.
pub(super) fn find<'a>(case: &'a Case) -> Option<(Blow<'a>, Reason)> {
    let taken = case.position.captured(case.mv).map_or(0, value);
    let owed = match case.previous {
        Some((last, Some(lost)))
            if last.to() == case.mv.to() && !case.punishments[0].takes_on(1, last.to()) =>
        {
            taken.min(value(lost))
        }
        _ if case.punishments[0].takes_on(1, case.mv.to()) && taken == 0 => {
            case.mv.promotion().map_or(0, |kind| value(kind) - 1)
        }
        _ => 0,
    };
    let allowed = find_blow(Gain { plays: &case.punishments, others: Some(&case.chances), first: 1, owed });
    // Where both moves take the same piece, that capture was not what was missed.
    let is_same_capture = taken > 0 && case.better.to() == case.mv.to();
    let owed = if is_same_capture { -taken } else { 0 };
    let missed = find_blow(Gain { plays: &case.chances, others: Some(&case.punishments), first: 0, owed });
    // Of two much alike, the simpler. On a tie, the last.
    let weight = |blow: &Blow| blow.pawns + i32::from(blow.is_named()) + i32::from(blow.way == Way::Capture);
    let blow = missed.into_iter().chain(allowed).max_by_key(weight).or_else(|| free_piece(case))?;
    let reason = match (blow.way, blow.gain.first) {
        (Way::Capture, 1) => capture::allowed(case, &blow)?,
        _ => blow.reason(),
    };
    Some((blow, reason.claiming(Claim::Material { since: blow.gain.since() })))
}

/// A piece that was there for the taking. The move played may get as much later, but at a price.
fn free_piece<'a>(case: &'a Case) -> Option<Blow<'a>> {
    let blow = find_blow(Gain { plays: &case.chances, others: None, first: 0, owed: 0 })?;
    (blow.way == Way::Capture && blow.pawns >= 2 && material::yield_of(case.position, case.mv) <= 0)
        .then_some(blow)
}

pub(in crate::review) fn find_blow(gain: Gain) -> Option<Blow> {
    let (confirmed, first) = (gain.confirmed(), gain.first);
    if gain.plays[0].moves.len() <= first {
        return None;
    }
    let blow =
        |line, length, way| Blow { gain, line, length, pawns: gain.at(line, length).min(confirmed), way };
    // A pawn picked up on the way is not the point of a line that wins a piece.
    let is_the_point = |pawns: i32| pawns >= 2 || pawns == 1 && confirmed <= 2;

    let play = &gain.plays[0];
    let (mv, recaptured) = (play.moves[first], play.taken(0).filter(|_| first == 1 && gain.owed == 0));
    let at_once =
        material::yield_of(&play.positions[first], mv) - recaptured.map_or(0, value) + gain.owed.min(0);
    // A whole piece taken at once is named even if the other choice loses something else.
    let differs = gain.at(0, first + 1).max(gain.at(1, first + 1)) >= 1;
    let counted = if at_once >= 2 && differs { Gain { others: None, ..gain } } else { gain };
    let kept = counted.at(0, first + 1).min(counted.at(1, first + 1));
    let is_plain = play.taken(first).is_some() && !mv.is_en_passant() && gain.owed >= 0;
    if is_plain && is_the_point(at_once) && kept >= (at_once - 2).clamp(1, 3) {
        return Some(Blow { pawns: kept.min(at_once), ..blow(0, first + 1, Way::Capture) });
    }

    if confirmed < 1 {
        return None;
    }
    let lines = if gain.most(1).0 < gain.most(0).0 { [1, 0] } else { [0, 1] };
    for ply in (first..=first + DEEPEST_PATTERN).step_by(2) {
        for line in lines.into_iter().filter(|&line| is_reached(&gain, line, ply)) {
            let mut found =
                motif::patterns_at(&gain.plays[line], ply).map(|it| blow(line, it.length, Way::Pattern(it)));
            if let Some(blow) = found.find(|blow| {
                is_the_point(blow.pawns)
                    && (blow.pawns > 1 || ply < first + DEEPEST_PATTERN)
                    && blow.is_won_by_its_end()
            }) {
                return Some(blow);
            }
        }
    }
    let promotion = |play: &Play| play.own_plies().take(5).find(|&ply| play.moves[ply].promotion().is_some());
    if let [Some(ply), Some(_)] = gain.plays.each_ref().map(promotion)
        && gain.at(0, ply + 1) >= 2
    {
        return Some(blow(0, ply + 1, Way::Promotion(ply)));
    }
    // One pawn, with no pattern to it, is claimed only if it falls at once and by force.
    let is_forced = |blow: &Blow| {
        blow.key_ply() <= first + 2
            && is_reached(&gain, blow.line, blow.key_ply())
            && gain.plays[1]
                .moves
                .starts_with(&gain.plays[0].moves[..=blow.key_ply().min(gain.plays[0].moves.len() - 1)])
    };
    Some(blow(lines[0], gain.most(lines[0]).1, Way::Unnamed)).filter(|blow| blow.pawns > 1 || is_forced(blow))
}

/// Whether the line gets to this move by forcing ones, to which the other search knows no other answer.
fn is_reached(gain: &Gain, line: usize, ply: usize) -> bool {
    let (play, other) = (&gain.plays[line], &gain.plays[1 - line]);
    let forces = |own: usize| {
        let (mv, next) = (play.moves[own], &play.positions[own + 1]);
        match play.taken(own) {
            _ if next.is_check() || play.positions[own].is_check() => true,
            Some(_) if material::exchange(next, mv.to()) > 0 => play.takes_on(own + 1, mv.to()),
            Some(_) => true,
            None => !facts::new_threats(&play.positions[own], mv).is_empty(),
        }
    };
    ply < play.moves.len()
        && (gain.first..ply).step_by(2).all(forces)
        && (ply == gain.first || other.moves.starts_with(&play.moves[..gain.first + 2]))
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

    fn play(&self) -> &Play<'_> {
        &self.gain.plays[self.line]
    }

    /// Where the captures that belong to it are over.
    fn end(&self) -> usize {
        self.play().calm_from(self.length)
    }

    /// Whether the pattern's own capture brings the gain, and not some earlier or later one.
    fn is_won_by_its_end(&self) -> bool {
        let is_for_a_pawn =
            matches!(self.way, Way::Pattern(Tactic { motif: Motif::DoubleAttack { .. }, .. }))
                && self.play().taken(self.length - 1).is_some_and(|kind| value(kind) + 1 < self.pawns);
        !is_for_a_pawn && self.haul().is_none_or(|haul| haul.pawns() >= 1)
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
        let who = if self.gain.first == 0 { "mover" } else { words::side_key(self.play().side) };
        let other = 1 - self.line;
        let confirmed = self.gain.plays[other].kept(self.gain.most(other).1) + self.gain.owed;
        let most =
            (confirmed + 1).min(self.play().kept(self.length) + self.gain.owed + i32::from(self.is_named()));
        let haul = self.haul().filter(|haul| (1..=most).contains(&haul.pawns()));
        match haul.and_then(|haul| haul.phrase()) {
            Some(haul) => say("explain-wins").with("who", who).nest("haul", haul),
            None => say("explain-wins-more").with("who", who),
        }
    }

    /// The index of the move that the sentence is about.
    fn key_ply(&self) -> usize {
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

    fn reason(&self) -> Reason {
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
