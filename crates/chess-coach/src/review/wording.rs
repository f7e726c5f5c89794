//! A flaw in one sentence. The command line needs these too, so they are not among the game's messages.

use std::sync::LazyLock;

use chess_core::{Color, Language, Move, Notation, PieceKind, Position, Square};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Evidence, Flaw, Reason};
use crate::{content::LANGUAGES, material, motif::Motif};

/// A longer mate may have a shorter one beside it, so its length is not stated.
const LONGEST_COUNTED_MATE: u32 = 3;

type Bundle = FluentBundle<FluentResource>;

/// In the order of [`LANGUAGES`].
static BUNDLES: LazyLock<[Bundle; 3]> = LazyLock::new(|| {
    let sources = [
        ("en", include_str!("../../../../assets/locales/en/explanations.ftl")),
        ("uk", include_str!("../../../../assets/locales/uk/explanations.ftl")),
        ("ru", include_str!("../../../../assets/locales/ru/explanations.ftl")),
    ];
    sources.map(|(code, source)| {
        let mut bundle = Bundle::new_concurrent(vec![code.parse().expect("a language code")]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("embedded messages parse");
        bundle.add_resource(resource).expect("embedded messages have distinct ids");
        bundle
    })
});

struct Writer<'a> {
    bundle: &'a Bundle,
    arguments: FluentArgs<'static>,
}

impl Writer<'_> {
    fn say(&self, id: &str) -> String {
        let pattern =
            self.bundle.get_message(id).and_then(|message| message.value()).expect("a known message");
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&self.arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    /// Sets an argument to a piece's name, in the form of the message `form`.
    fn name(&mut self, argument: &'static str, form: &str, kind: PieceKind, square: Square) {
        self.arguments.set("kind", kind.to_string());
        self.arguments.set("square", square.to_string());
        let words = self.say(form);
        self.arguments.set(argument, words);
    }

    /// Returns the message that tells of the motif. `position` holds the pattern.
    fn describe(&mut self, motif: Motif, position: &Position) -> &'static str {
        let (id, attacker, targets) = match motif {
            Motif::Capture { square, lost, given, is_loose } => {
                self.name("first", "object", lost, square);
                given.into_iter().for_each(|given| self.name("second", "price", given, square));
                return match given {
                    Some(_) if motif.is_exchange() => "exchange",
                    Some(_) => "trade",
                    None if is_loose => "hanging",
                    None => "loss",
                };
            }
            Motif::Promotion => return "promotion",
            Motif::Fork { attacker, targets } => ("fork", attacker, targets),
            Motif::Pin { attacker, front, behind } => ("pin", attacker, [front, behind]),
            Motif::Skewer { attacker, front, behind } => ("skewer", attacker, [front, behind]),
            Motif::Discovery { attacker, target } => ("discovery", attacker, [target; 2]),
        };
        let last_form = if id == "pin" { "shielded" } else { "object" };
        for (argument, form, square) in [
            ("attacker", "subject", attacker),
            ("first", "object", targets[0]),
            ("second", last_form, targets[1]),
        ] {
            position
                .piece_at(square)
                .into_iter()
                .for_each(|piece| self.name(argument, form, piece.kind(), square));
        }
        id
    }
}

impl Flaw {
    pub fn explain(&self, language: Language, notation: Notation) -> String {
        let bundle = &BUNDLES[LANGUAGES.iter().position(|&it| it == language).unwrap_or(0)];
        let (mut writer, Evidence { line, focus, .. }) =
            (Writer { bundle, arguments: FluentArgs::new() }, self.evidence());
        let after = |plies: usize| material::after(&self.position, &line[..plies]);
        let id = match self.reason() {
            Reason::Stalemate => "stalemate",
            Reason::AllowsMate(moves) | Reason::MissesMate(moves) => {
                writer.arguments.set("moves", if moves <= LONGEST_COUNTED_MATE { moves } else { 0 });
                "mate"
            }
            Reason::Allows(tactic) | Reason::Misses(tactic) => writer.describe(tactic.motif, &after(focus)),
            Reason::Unnamed => "better",
        };
        let first = usize::from(line[0] == self.mv());
        writer.arguments.set("how", if first == 1 { "allows" } else { "misses" });
        writer.arguments.set("better", write_line(&self.position, &self.better.line[..1], notation));
        writer.arguments.set("line", write_line(&after(first), &line[first..focus], notation));
        writer.say(id)
    }
}

/// Legal moves with their numbers: `12… Nf6 13. e5`.
pub fn write_line(start: &Position, line: &[Move], notation: Notation) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for &mv in line {
        let number = match position.turn() {
            Color::White => format!("{}. ", position.move_number()),
            Color::Black if words.is_empty() => format!("{}... ", position.move_number()),
            Color::Black => String::new(),
        };
        words.push(number + &position.write_move(mv, notation));
        position = position.play_unchecked(mv);
    }
    words.join(" ")
}
