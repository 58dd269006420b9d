//! Korean particles, whose form depends on how the word before them is spoken.

/// As a translator writes each, with its forms after a consonant and after a vowel.
const PARTICLES: [(&str, &str, &str); 7] = [
    ("은(는)", "은", "는"),
    ("이(가)", "이", "가"),
    ("을(를)", "을", "를"),
    ("과(와)", "과", "와"),
    (TOWARDS, "으로", "로"),
    ("(이)었", "이었", "였"),
    ("(이)", "이", ""),
];
/// The one that takes its vowel's form after ㄹ too.
const TOWARDS: &str = "(으)로";

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Vowel,
    Rieul,
    Consonant,
}

/// Turns `A은(는)` into `A는`, and `3이(가)` into `3이`. One that follows a `{fact}` is left for later.
pub(crate) fn fit_particles(text: String) -> String {
    if text.is_ascii() || !text.contains('(') {
        return text;
    }
    let (mut fitted, mut rest) = (String::new(), &*text);
    while let Some(next) = rest.chars().next() {
        let particle = PARTICLES.iter().find(|(both, ..)| rest.starts_with(both));
        let (taken, form) = match particle.map(|particle| (particle, ending_of(&fitted))) {
            Some((&(both, _, open), Some(Ending::Vowel))) => (both, open),
            Some((&(TOWARDS, _, open), Some(Ending::Rieul))) => (TOWARDS, open),
            Some((&(both, closed, _), Some(_))) => (both, closed),
            _ => (&rest[..next.len_utf8()], &rest[..next.len_utf8()]),
        };
        fitted += form;
        rest = &rest[taken.len()..];
    }
    fitted
}

/// `None` where the sound is not known.
fn ending_of(before: &str) -> Option<Ending> {
    let is_silent = |c: char| c.is_whitespace() || ")]\"'`”’….,:?!_".contains(c);
    let spoken = before.trim_end_matches(is_silent);
    Some(match spoken.chars().last()? {
        syllable @ '가'..='힣' => match (syllable as u32 - '가' as u32) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        '1' | '7' | '8' => Ending::Rieul,
        '0' | '3' | '6' => Ending::Consonant,
        // 스타, 퍼센트, 무한대, 배 and 도
        '2' | '4' | '5' | '9' | '*' | '%' | '∞' | '×' | '°' => Ending::Vowel,
        letter if letter.is_alphabetic() && letter < 'ɐ' => {
            let word = spoken
                .rsplit(|c: char| !c.is_alphabetic() || c >= 'ɐ')
                .next()?;
            ending_of_latin(word)
        }
        _ => return None,
    })
}

/// Letters and initials are spelt out. A name is spoken much as it is written.
fn ending_of_latin(word: &str) -> Ending {
    let small = word.to_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| small.ends_with(ending));
    let is_spelt = word == word.to_uppercase() || !small.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    match (word.len() == 1 || is_spelt, &*small) {
        (_, "px") => Ending::Rieul,
        (true, _) if ends(&["l", "r"]) => Ending::Rieul,
        (true, _) if ends(&["m", "n"]) => Ending::Consonant,
        (true, _) => Ending::Vowel,
        (false, _) if ends(&["l", "le"]) => Ending::Rieul,
        (false, _)
            if ends(&[
                "m", "n", "ng", "ck", "ap", "ep", "ip", "op", "up", "et", "it",
            ]) =>
        {
            Ending::Consonant
        }
        (false, _) if ends(&["ame", "ime", "ine", "ene", "one", "une"]) => Ending::Consonant,
        (false, _) => Ending::Vowel,
    }
}
