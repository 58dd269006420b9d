//! Ways in for this project's own benchmarks and fuzzer. None of this is a stable interface.
