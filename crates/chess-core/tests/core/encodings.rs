//! Encodings, alone and joined, wherever the input happens to be cut into pieces.

use std::io::{self, Read};

use chess_core::{ReadErrorKind, ReadWarningKind, Reader, Record};
use encoding_rs::{GBK, IBM866, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use fastrand::Rng;

const CYRILLIC: &str =
    "[Event \"Першість\"]\r\n[White \"Їжак, Ґ.\"]\r\n\r\n1. е4 е5 2. Кf3 {Кінь б’є в центр} *\r\n";
const WESTERN: &str = "[Event \"Été\"]\n[White \"Müller, Åke\"]\n\n1. d4 {Déjà vu – “größer”} d5 ½-½\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Each text in each encoding that can hold it, with the game that it must give.
fn files() -> Vec<(Vec<u8>, Record)> {
    let mut files = Vec::new();
    for (text, code_page) in [(CYRILLIC, WINDOWS_1251), (WESTERN, WINDOWS_1252)] {
        let marked = format!("\u{feff}{text}");
        let forms = [
            text.into(),
            marked.clone().into(),
            code_page.encode(text).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        files.extend(forms.map(|bytes| (bytes, Record::parse(text).unwrap())));
    }
    files
}

fn read_all(input: impl Read) -> Vec<Record> {
    Reader::new(input).map(Result::unwrap).collect()
}

#[test]
fn any_two_encodings_can_be_joined() {
    for (first, first_game) in files() {
        for (second, second_game) in files() {
            let joined = [first.as_slice(), &second].concat();
            assert_eq!(
                read_all(joined.as_slice()),
                [first_game.clone(), second_game],
                "{}",
                joined.escape_ascii()
            );
        }
    }
}

#[test]
fn utf16_reads_without_a_byte_order_mark() {
    for text in [CYRILLIC, WESTERN, "Партія\n1. e4 e5", "\n\n1. e4 e5"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(Record::parse(utf16(text, to_bytes)).unwrap(), Record::parse(text).unwrap());
        }
    }
}

#[test]
fn a_long_file_of_mixed_encodings_reads_across_its_chunks() {
    let (files, mut rng) = (files(), Rng::with_seed(30));
    let chosen: Vec<_> = (0..20_000).map(|_| rng.choice(&files).unwrap()).collect();
    let joined: Vec<u8> = chosen.iter().flat_map(|(bytes, _)| bytes).copied().collect();
    let games = read_all(joined.as_slice());
    assert_eq!(games.len(), chosen.len());
    for (index, (game, (_, expected))) in games.iter().zip(chosen).enumerate() {
        assert_eq!(game, expected, "game {index}");
    }
}

#[test]
fn short_names_keep_their_alphabet() {
    let cyrillic = [
        "Ян",
        "Ли",
        "Ні і Ні",
        "Таль М.",
        "Ільїн",
        "Ёж",
        "Иванов (Ivanov)",
        "Бойко",
        "ФИДЕ",
        "мат",
        "Cмирнов",
    ]
    .map(|name| (name, WINDOWS_1251));
    let western =
        ["Réti", "Ståhlberg", "Ólafsson", "Åsa Öö", "Muñoz", "Šmíd", "à", "Tromsø", "Château", "£100"]
            .map(|name| (name, WINDOWS_1252));
    for (name, code_page) in cyrillic.into_iter().chain(western) {
        let pgn = format!("[White \"{name}\"]\n1. e4 *");
        assert_eq!(Record::parse(code_page.encode(&pgn).0).unwrap().tag("White"), Some(name));
    }
}

#[test]
fn each_game_of_a_joined_file_has_its_own_code_page() {
    let names = [
        ("Żółw z Łodzi, Białe mają", WINDOWS_1250),
        ("Кубок города, первый тур", KOI8_R),
        ("Tournoi d'été à Genève, déjà Süd", WINDOWS_1252),
        ("Первенство клуба, финал", IBM866),
        ("Πρωτάθλημα Ελλάδος", WINDOWS_1253),
        ("Першість міста, фінал", WINDOWS_1251),
        ("中国国际象棋甲级联赛", GBK),
    ];
    let game = |(name, page): (&str, &'static encoding_rs::Encoding)| {
        page.encode(&format!("[Event \"{name}\"]\n1. e4 *\n")).0.into_owned()
    };
    let games = read_all(names.map(game).concat().as_slice());
    let events: Vec<_> = games.iter().map(|game| game.tag("Event").unwrap()).collect();
    assert_eq!(events, names.map(|(name, _)| name));
}

#[test]
fn a_guess_from_too_little_text_is_owned_up_to() {
    let file = WINDOWS_1253.encode("1. d4 *\n\n[White \"Αθήνα\"]\n1. e4 *").0;
    let games = read_all(&*file);
    let [warning] = games[1].warnings() else { panic!() };
    assert_eq!((warning.kind(), warning.line()), (&ReadWarningKind::Encoding("windows-1251"), 3));

    let named = Reader::with_encoding(&*file, "cp1253".parse().unwrap()).last().unwrap().unwrap();
    assert_eq!((named.tag("White"), named.warnings()), (Some("Αθήνα"), &[][..]));
}

#[test]
fn a_name_that_may_be_garbled_is_warned_of_in_each_game() {
    // Erdős in Windows-1250, Čmilytė in Windows-1257, Peña and Schön in CP850, Hübner and Peña in
    // Mac Roman, and Таль in Mac Cyrillic.
    let names: [&[u8]; 7] = [
        b"Erd\xf5s",
        b"\xc8milyt\xeb",
        b"Pe\xa4a",
        b"Sch\x94n",
        b"H\x9fbner",
        b"Pe\x96a",
        b"\x92\xe0\xeb\xfc",
    ];
    for name in names {
        let game = [b"[Event \"A\"]\r\n[White \"", name, b"\"]\r\n1. e4 *\r\n"].concat();
        let games = read_all([name, b"\r\n", &game.repeat(2_000)].concat().as_slice());
        for (index, game) in games.iter().enumerate() {
            let [warning] = game.warnings() else { panic!("{}", name.escape_ascii()) };
            assert!(matches!(warning.kind(), ReadWarningKind::Encoding(_)));
            assert_eq!((warning.line(), Some(warning.token())), (index * 3 + 3, game.tag("White")));
        }
    }
}

#[test]
fn ample_text_is_warned_of_only_if_it_looks_garbled() {
    let text = "[Event \"Первенство Латвии, пятая партия\"]\n1. e4 {Таль: «Б’ю!»} 1–0";
    assert_eq!(Record::parse(WINDOWS_1251.encode(text).0).unwrap().warnings(), []);
    assert_eq!(Record::parse(WINDOWS_1251.encode("Партия\n1. е4 е5 2. Кg1–f3").0).unwrap().warnings(), []);
    let mac = encoding_rs::X_MAC_CYRILLIC.encode("[Event \"Первенство Латвии, пятая партия\"]\n1. e4").0;
    assert!(matches!(Record::parse(mac).unwrap().warnings()[0].kind(), ReadWarningKind::Encoding(_)));
}

#[test]
fn bytes_that_do_not_fit_a_named_encoding_are_warned_of() {
    let file = WINDOWS_1251.encode("1. d4 *\n\n[White \"Таль\"]\n1. e4 *").0;
    let games: Vec<_> = Reader::with_encoding(&*file, "utf-8".parse().unwrap()).map(Result::unwrap).collect();
    let ([], [warning]) = (games[0].warnings(), games[1].warnings()) else { panic!() };
    assert_eq!((warning.kind(), warning.line()), (&ReadWarningKind::Encoding("UTF-8"), 3));
}

#[test]
fn a_word_that_is_unknown_in_a_guessed_encoding_names_the_guess() {
    for page in [KOI8_R, IBM866] {
        let error = Record::parse(page.encode("1. e4 e5 2. Кf3").0).unwrap_err();
        assert!(matches!(error.kind(), ReadErrorKind::UnknownToken));
        assert!(error.to_string().ends_with(&format!("taken to be {}", error.encoding().unwrap())));
    }
    assert_eq!(Record::parse("1. e4 e5 2. Жf3").unwrap_err().encoding(), None);
    assert_eq!(Record::parse(b"1. e4 {\xe9} Sf6").unwrap_err().encoding(), None);
}

#[test]
fn a_named_encoding_reads_across_chunks_and_yields_to_a_byte_order_mark() {
    let text = "[White \"丁立人\"]\r\n1. e4 *\r\n".repeat(9_000);
    let marked = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
    for bytes in [GBK.encode(&text).0.into_owned(), marked] {
        let games = Reader::with_encoding(bytes.as_slice(), "GBK".parse().unwrap()).map(Result::unwrap);
        assert_eq!(games.filter(|game| game.tag("White") == Some("丁立人")).count(), 9_000);
    }
}

/// Gives one byte at a time, is interrupted before each, and fails at its end if told to.
struct Trickle<'a> {
    bytes: &'a [u8],
    was_interrupted: bool,
    fails: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted {
            Err(io::ErrorKind::Interrupted.into())
        } else if self.bytes.is_empty() && self.fails {
            Err(io::Error::other("unplugged"))
        } else {
            self.bytes.read(&mut buffer[..1])
        }
    }
}

#[test]
fn input_that_trickles_in_reads_alike() {
    let joined = files().into_iter().flat_map(|(bytes, _)| bytes).collect::<Vec<_>>().repeat(60);
    let trickle = Trickle { bytes: &joined, was_interrupted: false, fails: false };
    assert_eq!(read_all(trickle), read_all(joined.as_slice()));
}

#[test]
fn a_failing_input_gives_its_error_and_no_shortened_game() {
    let games: Vec<_> =
        Reader::new(Trickle { bytes: b"1. e4 e5", was_interrupted: false, fails: true }).collect();
    assert!(matches!(&games[..], [Err(error)] if matches!(error.kind(), ReadErrorKind::Io(_))));
}
