//! Feeds the reader named in `FUZZ_READER`. `fuzz/run` builds and starts it.

#![no_main]

use std::sync::LazyLock;

use sweepstar::internals::Reader;

static READER: LazyLock<Reader> = LazyLock::new(|| match std::env::var("FUZZ_READER").as_deref() {
    Ok("map") => Reader::Map,
    Ok("scenario") => Reader::Scenario,
    Ok("scene") => Reader::Scene,
    Ok("lesson") => Reader::Lesson,
    Ok("link") => Reader::Link,
    other => panic!("{other:?} is not a reader"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER.check(bytes);
});
