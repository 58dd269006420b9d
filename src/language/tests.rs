use super::*;

#[test]
fn particles_fit_the_letter_name_or_number_before_them() {
    for (written, spoken) in [
        ("A은(는) L은(는) R(으)로 M(으)로", "A는 L은 R로 M으로"),
        (
            "3이(가) 4이(가) 10을(를) 1,002을(를)",
            "3이 4가 10을 1,002를",
        ),
        ("4(이)었고 3(이)었다", "4였고 3이었다"),
        ("7(으)로 6(으)로 2.5(으)로", "7로 6으로 2.5로"),
        ("(3, 1)과(와) (1, 4)과(와)", "(3, 1)과 (1, 4)와"),
        (
            "A*은(는) 9\u{a0}px(이)라서 h(이)라서",
            "A*는 9\u{a0}px이라서 h라서",
        ),
        (
            "Arad은(는) Zerind이(가) Urziceni을(를)",
            "Arad는 Zerind가 Urziceni를",
        ),
        ("Berlin은(는) Seoul(으)로 AN이(가)", "Berlin은 Seoul로 AN이"),
        (
            "Sweep and Prune은(는) `goal`이(가)",
            "Sweep and Prune은 `goal`이",
        ),
        (
            "서울(으)로 부산(으)로 대구은(는) 띠(이)나",
            "서울로 부산으로 대구는 띠나",
        ),
        ("{a}은(는) 東京이(가)", "{a}은(는) 東京이(가)"),
    ] {
        assert_eq!(fit_particles(written.into()), spoken);
    }
}

#[test]
fn tags_are_read_as_systems_write_them() {
    let tags = ["ko", "ko-KR", "ko_KR.UTF-8", "KO", "en-GB", "kok", "C", ""];
    let read = tags.map(|tag| Language::of_tag(tag).map_or("-", Language::tag));
    assert_eq!(read, ["ko", "ko", "ko", "ko", "en", "-", "-", "-"]);
}

#[test]
fn a_phrase_that_is_broken_or_lacks_a_value_is_passed_over() {
    let file = "good = { $n ->\n [one] one\n *[other] { $n } of them\n}\nbroken = { $\nlast = Fine";
    let catalog = Catalog::new("en", &[file]);
    let good = |n: u64| catalog.fill("good", values!(n));
    assert_eq!(
        [good(1), good(1200)].map(Option::unwrap),
        ["one", "1,200 of them"]
    );
    assert_eq!(catalog.fill("good", &[]), None);
    assert_eq!(
        ["broken", "absent", "last.why"].map(|id| catalog.plain(id)),
        [None; 3]
    );
    assert_eq!(catalog.plain("last"), Some("Fine"));
}

#[test]
fn a_phrase_that_no_language_has_shows_its_id() {
    for language in Language::all() {
        assert_eq!(language.speak(|| Phrase("absent").text()), "absent");
        assert_eq!(language.speak(|| Phrase("absent").with(&[])), "absent");
    }
}

#[test]
fn help_is_found_by_a_label_with_or_without_values() {
    let file = "a = Step { $n }\n .help = One\nb = Step timeline\n .help = Two\nc = { $n } 입력\n .help = Three";
    let catalog = Catalog::new("en", &[file]);
    let found =
        ["Step 4", "Step timeline", "속도 입력", "Steps"].map(|label| catalog.help_for(label));
    assert_eq!(found, [Some("One"), Some("Two"), Some("Three"), None]);
}
