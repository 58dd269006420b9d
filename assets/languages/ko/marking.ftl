## Files that cannot be marked

mark-other-columns = 이 장면의 답안 표가 아닙니다. 다음 열 제목이 있는 행이 없습니다: { $columns }
mark-version-is-no-number = 버전이 { $version }입니다. 버전은 2-KXQF 같은 모양이어야 합니다
# The $key of problem-out-of-range
mark-its-version = version 열
mark-names-no-version = 표에 버전이 없습니다. 워크시트에 인쇄된 버전을 적거나 --variant를 지정하세요
mark-other-code = 표의 버전은 { $given }인데, 이 장면과 시드와 플래그로는 { $made }이(가) 나옵니다. 워크시트를 만들 때 쓴 장면, --seed, 플래그를 지정하세요
# A colon and mark-other-code follow
mark-most-codes-differ = 표 { $count }개가 이 명령과 맞지 않아 아무것도 채점하지 않았습니다. 예
mark-roster-has-changed = 표 { $count }개에 명단과 다른 버전이 적혀 있습니다. 명단을 정렬했거나 줄였다면, 워크시트를 만들 때 쓴 명단을 쓰거나 `version` 열을 더하세요
mark-trace-of-a-version = 버전 하나의 트레이스를 내보낸 표입니다. `worksheet --scenes`가 만든 그 버전의 장면 파일로 채점하세요
mark-seed-may-be-missing = 버전을 시드 0으로 채점했습니다. 워크시트를 --seed로 만들었다면 여기에도 같은 --seed를 지정하세요
mark-no-such-column = --columns에 { $name }이(가) 있지만, 열은 다음과 같습니다: { $known }

## Reading a table

# What a student may write in a cell that should be empty, with commas between
mark-words-for-nothing = 없음, 비어 있음, 빈칸, 해당 없음
# Other headings that students give each column, with commas between
mark-headings-node = 확장 노드, 확장한 노드, 현재 노드, 정점, 상태, 도시, 셀
mark-headings-g = g값, 비용, 누적 비용, 경로 비용, 거리
mark-headings-h = h값, 휴리스틱, 추정값
mark-headings-f = f값, 총비용, 우선순위
mark-headings-parent = 부모 노드, 이전, 이전 노드
mark-headings-frontier = 프론티어, 열린 목록, 열린 리스트, 오픈 리스트, 큐, 우선순위 큐, 스택
mark-headings-a-edge = a의 오른쪽 끝, a의 아래쪽 끝
mark-headings-b-edge = b의 왼쪽 끝, b의 위쪽 끝
mark-headings-seconds = 시간, 시각
mark-headings-nearest = 가장 가까운 노드, 최근접 노드
mark-headings-path = 새 경로
mark-headings-result = 판정
mark-headings-version = 워크시트 버전
# Other words that students write for each result
mark-words-prune = 가지치기함, 중단
mark-words-hit = 충돌함, 겹침
mark-words-boxes-apart = 충돌 없음, 겹치지 않음
mark-words-takes-the-path = 경로를 따름
mark-words-turns-back = 되돌아감
mark-columns-left-out = 채우지 않아 채점하지 않은 열: { $columns }

## Why a row is wrong

# $row is a list of columns, each with its answer.
mark-stops-early = 표가 너무 일찍 끝납니다. 다음에 올 행: { $row }.
mark-row-is-empty = 행이 비어 있습니다. 정답: { $row }.
mark-row-too-many = 실행은 이 행 앞에서 이미 끝났습니다.
mark-lacks-columns = 표에 다음 열이 없습니다: { $columns }.
mark-unknown-headings = 다음 열 제목은 알아보지 못했습니다: { $headings }.
mark-another-version = 표에는 버전 { $given }이(가) 적혀 있지만, 명단에 따르면 이 학생의 버전은 { $own }입니다.
mark-cell-should-be = { $column } 열의 정답은 { $answer }인데 { $given }(이)라고 적었습니다.
mark-cell-should-be-empty = { $column } 열은 비워 두어야 하는데 { $given }(이)라고 적었습니다.
mark-cell-should-be-filled = { $column } 열의 정답은 { $answer }인데 비어 있습니다.
# This and the next follow a sentence that gives the answer.
mark-cell-is-not = 표의 { $column } 열에는 { $given }(이)라고 적었습니다.
mark-cell-needs-an-answer = 표의 { $column } 열이 비어 있습니다.
mark-next-check = 다음에 검사할 쌍은 { $a }과(와) { $b }입니다.
mark-next-check-after-prune = 가지치기로 그 박스의 검사는 끝나므로, 다음에 검사할 쌍은 { $a }과(와) { $b }입니다.
mark-no-such-node = { $given }(이)라는 노드는 없습니다. 다음 노드는 { $name }입니다.
mark-next-node = 다음 노드는 { $name }입니다.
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

mark-file-wrong = { $row }행이 틀렸고 점수는 { $percent }%입니다. { $why }
mark-file-right = { $rows }개 행 모두 정답

## A class

class-not-marked = 채점하지 못함: { $why }
class-summary = 정답 { $right }개, 오답 { $wrong }개, 채점하지 못함 { $unmarked }개
class-missing = 제출하지 않은 학생 { $count }명: { $students }
class-same-student = { $other }: 같은 학생의 { $file }과(와) 함께 한 번만 셈
class-wrote = { $file } 저장
class-left-out = 다음 파일은 답안이 아니어서 제외했습니다: { $files }
class-has-nothing = 제출물을 찾지 못했습니다. 파일 이름은 다음으로 끝나야 합니다: { $endings }
class-other-kind = 읽을 수 없는 종류의 파일입니다. 파일 이름은 다음으로 끝나야 합니다: { $endings }
class-several-answers = 점수가 서로 다른 답안이 여러 개 있습니다. 다음 중 하나만 남기세요: { $files }
class-not-a-zip = zip 파일을 읽을 수 없습니다({ $cause })
class-too-many-files = 파일이 { $most }개보다 많습니다
class-too-many-bytes = 압축을 풀면 답안의 크기가 { $most } MB를 넘습니다
class-too-deep = { $most }겹보다 많은 zip 안에 든 zip 파일입니다
class-is-a-link = 다른 파일을 가리키는 링크여서 읽지 않습니다

## A roster

# One of the first rows that has one of these is no student
roster-headings = 이름, 성명, 학생, 학번, 번호, 아이디, 이메일, 분반
roster-is-empty = 명단에 학생이 없습니다
roster-too-long = 명단에 학생이 { $count }명 있는데 한도는 { $most }명입니다. `version` 열을 두어 여러 학생이 같은 버전을 받게 하세요
roster-no-name = { $row } 행의 첫 칸이 비어 있습니다. 학생마다 이름이나 학번이 있어야 합니다
roster-same-name = { $first }과(와) { $second }을(를) 구별할 수 없습니다. 학번처럼 서로 다른 값을 첫 열에 넣으세요
roster-bad-version = { $name }의 버전이 { $version }입니다. 1부터 { $most }까지의 숫자여야 합니다
roster-has-no-such-student = { $name }은(는) 명단에 없습니다. 그 학생의 행에 이 이름을 더하세요
roster-has-several = { $name }은(는) 다음 중 누구인지 알 수 없습니다: { $students }. 결과에 나온 id를 명단의 `id` 열에 적으세요
roster-has-a-rival = { $name }의 파일과 다른 학생의 파일이 모두 { $student }에 해당합니다. 결과에 나온 id를 명단의 `id` 열에 적으세요
roster-lacks-the-names = Moodle이나 Canvas가 붙인 이름이 명단에 하나도 없어, 학생이 바꿀 수 있는 파일 이름으로 짝지었습니다. 명단에 성명 열을 더하세요
