## Files that cannot be marked

mark-save-as-csv = 스프레드시트 전용 파일입니다. CSV로 저장하세요
mark-no-such-column = 이 장면의 답안 표가 아닙니다. 제목이 { $column }인 열이 없습니다
mark-other-columns = 이 장면의 답안 표가 아닙니다. 이 장면의 표에는 다음 열이 있습니다: { $columns }
mark-version-is-no-number = 버전이 { $version }입니다. 숫자여야 합니다
# The $key of problem-out-of-range
mark-its-version = version 열

## Reading a table

# What a student may write in a cell that should be empty, with commas between
mark-words-for-nothing = 없음, 비어 있음, 빈칸, 해당 없음
mark-columns-left-out = 채우지 않아 채점하지 않은 열: { $columns }

## Why a row is wrong

# $row is a list of columns, each with its answer.
mark-stops-early = 표가 너무 일찍 끝납니다. 다음에 올 행: { $row }.
mark-row-is-empty = 행이 비어 있습니다. 정답: { $row }.
mark-row-too-many = 실행은 이 행 앞에서 이미 끝났습니다.
mark-cell-should-be = { $column } 열의 정답은 { $answer }인데 { $given }(이)라고 적었습니다.
mark-cell-should-be-empty = { $column } 열은 비워 두어야 하는데 { $given }(이)라고 적었습니다.
mark-cell-should-be-filled = { $column } 열의 정답은 { $answer }인데 비어 있습니다.
# This and the next two follow a sentence that gives the answer.
mark-cell-is-not = { $column } 열의 답은 { $given }이(가) 아닙니다.
mark-cell-needs-an-answer = { $column } 열을 비워 두면 안 됩니다.
mark-cell-is-empty = { $column } 열이 비어 있습니다.
mark-next-check = 다음에 검사할 쌍은 { $a }과(와) { $b }입니다.
mark-next-check-after-prune = 가지치기로 그 박스의 검사는 끝나므로, 다음에 검사할 쌍은 { $a }과(와) { $b }입니다.
mark-no-such-node = { $given }(이)라는 노드는 없습니다. 다음 노드는 { $name }입니다.
mark-is-the-start = { $name }은(는) 시작점이므로 g는 0이고 부모가 없습니다.
mark-g-by-parent = { $name }은(는) 부모 { $parent }을(를) 거쳐 오므로 g = { $g }입니다.
mark-f-from-g-and-h = { $name }은(는) g = { $g }, h = { $h }(이)므로 f = { $f }입니다.
mark-frontier = { $name }을(를) 확장한 뒤의 { $is_a_stack ->
        [yes] 스택
       *[no] 프런티어
    }은(는) { $list }입니다.
mark-frontier-empty = { $name }을(를) 확장한 뒤의 { $is_a_stack ->
        [yes] 스택
       *[no] 프런티어
    }은(는) 비어 있습니다.
mark-repath-comes-at = 이 경로 갱신은 { $seconds }초에 일어나고, 그때 몬스터는 { $at }에 있습니다.

## `sweepstar mark`

mark-file-wrong = { $file }: { $row }행이 틀렸습니다. { $why }
mark-file-right = { $file }: { $rows }개 행 모두 정답
mark-file-not-marked = { $file }: 채점하지 못함
mark-wrote = { $file } 저장
