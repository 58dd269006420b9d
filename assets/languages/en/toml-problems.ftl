### The errors of the toml and serde crates. Each is recognised by its English, which must stay as they word it.

## Around a fault

problem-toml-expected = { $fault }, expected { $wanted }
problem-toml-expected-nothing = { $fault }, expected nothing
problem-toml-either = { $first } or { $second }
# For a message that is not listed here, and may be in English.
problem-toml-other = { $message }

## Keys and values

problem-toml-unknown-key = unknown key { $value }
problem-toml-missing-key = missing key { $value }
problem-toml-duplicate-key = duplicate key
problem-toml-unknown-variant = unknown variant { $value }
problem-toml-not-a-name = wanted string or table
problem-toml-found-string = invalid type: string { $value }
problem-toml-found-integer = invalid type: integer { $value }
problem-toml-found-float = invalid type: floating point { $value }
problem-toml-found-boolean = invalid type: boolean { $value }
problem-toml-found-list = invalid type: sequence
problem-toml-found-table = invalid type: map
problem-toml-out-of-range = invalid value: integer { $value }
problem-toml-wrong-length = invalid length { $value }

## Our own, from `expecting` in the source

problem-toml-not-an-item = expected a number or a name in quotes
problem-toml-not-a-place = expected a node's index, or [x, y]
problem-toml-not-line-counts = a table of counts by the names of lines

## Syntax

problem-toml-unquoted-string = string values must be quoted
problem-toml-no-opening-quote = missing opening quote
problem-toml-bad-basic-string = invalid basic string
problem-toml-bad-literal-string = invalid literal string
problem-toml-bad-long-basic-string = invalid multi-line basic string
problem-toml-bad-long-literal-string = invalid multi-line literal string
problem-toml-bad-escape = missing escaped value
problem-toml-bad-key = invalid unquoted key
problem-toml-bad-boolean = invalid boolean
problem-toml-bad-float = invalid float
problem-toml-leading-zero = unexpected leading zero
problem-toml-no-value = key with no value
problem-toml-stray-text = unexpected key or value
problem-toml-extra-equals = extra `=`
problem-toml-extra-assignment = extra assignment between key-value pairs
problem-toml-extra-comma = extra comma in array
problem-toml-no-comma-in-list = missing comma between array elements
problem-toml-no-comma-in-table = missing comma between key-value pairs
problem-toml-unclosed-list = unclosed array
problem-toml-unclosed-heading = unclosed table
problem-toml-unclosed-list-heading = unclosed array table
problem-toml-unclosed-table = unclosed inline table

## What was expected

problem-toml-wants-one-of = one of { $value }
problem-toml-wants-number = f64
problem-toml-wants-integer = i64
problem-toml-wants-byte = u8
problem-toml-wants-u32 = u32
problem-toml-wants-u64 = u64
problem-toml-wants-usize = usize
problem-toml-wants-boolean = a boolean
problem-toml-wants-string = a string
problem-toml-wants-quoted-string = literal string
problem-toml-wants-list = a sequence
problem-toml-wants-list-of = an array of length { $value }
problem-toml-wants-table = a map
problem-toml-wants-struct = struct { $value }
problem-toml-wants-key = key
problem-toml-wants-value = value
problem-toml-wants-newline = newline
problem-toml-wants-letters = letters
problem-toml-wants-digits = numbers
