//! Searching the help, in the smallest window.

use super::*;

#[test]
fn a_question_shows_its_sentence_and_opens_its_page() {
    for (code, heading, question, sentence, caption) in [
        (
            "en",
            "First steps",
            "how does the horse move?",
            "The knight jumps in an L",
            "This is how the knight",
        ),
        ("uk", "Перші кроки", "як ходити конем", "Кінь стрибає літерою", "Ось як ходить кінь"),
        ("ru", "Первые шаги", "как ходит лошадь", "Конь ходит буквой", "Вот как ходит конь"),
    ] {
        let mut display = Display::new(900, 600);
        display.set(|settings| settings.language = Some(locale(code)));
        display.send(Go::To(Screen::Help));
        let list_has = |display: &Display, start: &str| {
            display.texts.iter().any(|(text, rect)| text.text().starts_with(start) && rect.max.x < 260.0)
        };
        assert!(list_has(&display, heading), "{heading}");

        display.press(&[Key::Tab, Key::Tab]);
        display.input(vec![egui::Event::Text(question.into())]);
        display.input(vec![]);
        assert!(list_has(&display, sentence) && !list_has(&display, heading), "{question}");
        assert!(display.texts.iter().any(|(text, _)| text.text().starts_with(caption)), "{caption}");
        assert_eq!(display.flaws(), Vec::<String>::new());
        display.click(&[&Strings::new(locale(code)).get(&say("help-clear"))]);
        assert!(list_has(&display, heading), "{heading}");
    }
}
