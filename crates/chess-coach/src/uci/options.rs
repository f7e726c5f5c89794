//! The options that an engine declares.

/// Tura sets these itself, or does not use what they turn on.
const MANAGED: [&str; 3] = ["MultiPV", "UCI_Chess960", "Ponder"];
/// How the protocol writes a text of no letters.
pub(super) const EMPTY: &str = "<empty>";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declared {
    pub name: String,
    pub kind: OptionKind,
    pub default: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// `true` or `false`.
    Switch,
    Number {
        least: i64,
        most: i64,
    },
    Choice(Vec<String>),
    Text,
    /// An action, which has no value to keep.
    Button,
}

impl Declared {
    /// Reads `option name Hash type spin default 16 min 1 max 1024`.
    pub(super) fn read(line: &str) -> Option<Declared> {
        let (name, rest) = line.strip_prefix("option name ")?.split_once(" type ")?;
        let rest = rest.trim();
        let (kind, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        let mut fields = Vec::<(&str, Vec<&str>)>::new();
        for word in rest.split_whitespace() {
            match fields.last_mut() {
                Some((_, words)) if !["default", "min", "max", "var"].contains(&word) => words.push(word),
                _ => fields.push((word, Vec::new())),
            }
        }
        let all = |key: &'static str| fields.iter().filter(move |it| it.0 == key).map(|it| it.1.join(" "));
        let number = |key| all(key).next()?.parse().ok();
        let mut default = all("default").next().unwrap_or_default();
        let kind = match kind {
            "check" => OptionKind::Switch,
            "spin" => OptionKind::Number {
                least: number("min").unwrap_or(i64::MIN),
                most: number("max").unwrap_or(i64::MAX),
            },
            "combo" => OptionKind::Choice(all("var").collect()),
            "button" => OptionKind::Button,
            _ => {
                // A path may hold any of the protocol's words.
                let text = rest.trim_start().strip_prefix("default").unwrap_or_default().trim();
                default = if text == EMPTY { String::new() } else { text.to_owned() };
                OptionKind::Text
            }
        };
        Some(Declared { name: name.trim().to_owned(), kind, default })
    }

    /// Whether a player's choice of value would have any effect.
    pub fn is_for_the_player(&self) -> bool {
        self.kind != OptionKind::Button && !MANAGED.iter().any(|name| name.eq_ignore_ascii_case(&self.name))
    }

    /// The value as it is to be sent, if the option can have it.
    pub fn accept(&self, typed: &str) -> Option<String> {
        let typed = typed.trim();
        match &self.kind {
            OptionKind::Switch => typed.parse::<bool>().ok().map(|is_on| is_on.to_string()),
            OptionKind::Number { least, most } => {
                let number = typed.replace(char::is_whitespace, "").parse::<i64>().ok()?;
                (*least..=*most).contains(&number).then(|| number.to_string())
            }
            OptionKind::Choice(choices) => choices.iter().find(|it| it.eq_ignore_ascii_case(typed)).cloned(),
            // A file manager's "copy as path" adds quotes.
            OptionKind::Text => Some(typed.trim_matches('"').to_owned()),
            OptionKind::Button => None,
        }
    }
}
