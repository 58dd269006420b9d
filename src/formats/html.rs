//! Text inside HTML.

/// Safe between tags, and inside an attribute's double quotes.
pub(crate) fn escaped(text: &str) -> String {
    let replacements = [
        ("&", "&amp;"),
        ("<", "&lt;"),
        (">", "&gt;"),
        ("\"", "&quot;"),
    ];
    replacements
        .into_iter()
        .fold(text.into(), |text, (sign, entity)| {
            text.replace(sign, entity)
        })
}
