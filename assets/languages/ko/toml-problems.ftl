### The errors of the toml and serde crates. Each is recognised by its English, which must stay as they word it.

## Around a fault

problem-toml-expected = { $fault }. 올 수 있는 것: { $wanted }
problem-toml-expected-nothing = { $fault }
problem-toml-either = { $first } 또는 { $second }
# For a message that is not listed here, and may be in English.
problem-toml-other = 읽을 수 없습니다: { $message }

## Keys and values

problem-toml-unknown-key = { $value } 키는 쓸 수 없습니다
problem-toml-missing-key = { $value } 키가 빠졌습니다
problem-toml-duplicate-key = 같은 키가 두 번 나옵니다
problem-toml-unknown-variant = { $value } 값은 고를 수 없습니다
problem-toml-not-a-name = 문자열이나 테이블이어야 합니다
problem-toml-found-string = 여기에는 문자열 { $value }을(를) 쓸 수 없습니다
problem-toml-found-integer = 여기에는 정수 { $value }을(를) 쓸 수 없습니다
problem-toml-found-float = 여기에는 실수 { $value }을(를) 쓸 수 없습니다
problem-toml-found-boolean = 여기에는 불리언 { $value }을(를) 쓸 수 없습니다
problem-toml-found-list = 여기에는 목록을 쓸 수 없습니다
problem-toml-found-table = 여기에는 테이블을 쓸 수 없습니다
problem-toml-out-of-range = 정수 { $value }은(는) 범위를 벗어납니다
problem-toml-wrong-length = 값이 { $value }개여서 개수가 맞지 않습니다

## Our own, from `expecting` in the source

problem-toml-not-an-item = 숫자나 따옴표로 묶은 이름이어야 합니다
problem-toml-not-a-place = 노드 번호나 [x, y]여야 합니다
problem-toml-not-line-counts = 줄 이름별 횟수를 담은 테이블이어야 합니다

## Syntax

problem-toml-unquoted-string = 문자열 값은 따옴표로 묶어야 합니다
problem-toml-no-opening-quote = 여는 따옴표가 빠졌습니다
problem-toml-bad-basic-string = 큰따옴표 문자열이 잘못되었습니다
problem-toml-bad-literal-string = 작은따옴표 문자열이 잘못되었습니다
problem-toml-bad-long-basic-string = 여러 줄 큰따옴표 문자열이 잘못되었습니다
problem-toml-bad-long-literal-string = 여러 줄 작은따옴표 문자열이 잘못되었습니다
problem-toml-bad-escape = 백슬래시 뒤의 문자가 잘못되었습니다
problem-toml-bad-key = 따옴표 없는 키에 쓸 수 없는 문자가 있습니다
problem-toml-bad-boolean = 불리언 값이 잘못되었습니다
problem-toml-bad-float = 실수 표기가 잘못되었습니다
problem-toml-leading-zero = 수는 맨 앞에 0을 덧붙여 쓸 수 없습니다
problem-toml-no-value = 키에 값이 없습니다
problem-toml-stray-text = 여기에는 키나 값이 올 수 없습니다
problem-toml-extra-equals = 불필요한 `=` 기호가 있습니다
problem-toml-extra-assignment = 키와 값의 쌍 사이에 불필요한 `=` 기호가 있습니다
problem-toml-extra-comma = 목록에 불필요한 쉼표가 있습니다
problem-toml-no-comma-in-list = 목록의 값 사이에 쉼표가 빠졌습니다
problem-toml-no-comma-in-table = 키와 값의 쌍 사이에 쉼표가 빠졌습니다
problem-toml-unclosed-list = 목록이 닫히지 않았습니다
problem-toml-unclosed-heading = 테이블 이름의 괄호가 닫히지 않았습니다
problem-toml-unclosed-list-heading = 테이블 배열 이름의 괄호가 닫히지 않았습니다
problem-toml-unclosed-table = 인라인 테이블이 닫히지 않았습니다

## What was expected

problem-toml-wants-one-of = { $value } 중 하나
problem-toml-wants-number = 숫자
problem-toml-wants-integer = 정수
problem-toml-wants-byte = 0부터 255까지의 정수
problem-toml-wants-u32 = 0 이상의 32비트 정수
problem-toml-wants-u64 = 0 이상의 정수
problem-toml-wants-usize = 0 이상의 정수
problem-toml-wants-boolean = true 또는 false
problem-toml-wants-string = 문자열
problem-toml-wants-quoted-string = 따옴표로 묶은 문자열
problem-toml-wants-list = 목록
problem-toml-wants-list-of = 값이 { $value }개인 목록
problem-toml-wants-table = 테이블
problem-toml-wants-struct = 테이블({ $value })
problem-toml-wants-key = 키
problem-toml-wants-value = 값
problem-toml-wants-newline = 줄바꿈
problem-toml-wants-letters = 영문자
problem-toml-wants-digits = 숫자
