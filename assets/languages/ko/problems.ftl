## Messages about bad input start with a small letter and have no full stop

problem-on-line = { $line }번째 줄: { $message }
problem-out-of-range = { $key }이(가) { $shown }입니다. { $least }부터 { $most }까지의 수여야 합니다
problem-not-on-slide = { $name }은(는) 이 슬라이드에 나오지 않습니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-choice = { $name }은(는) 여기서 고를 수 없습니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-step-here = { $name }은(는) 이런 장면에 있는 단계가 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-slide = { $name }은(는) 이 강의의 슬라이드가 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-slide-key = { $name }은(는) 슬라이드의 키가 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-not-a-question-here = { $name }은(는) 이런 장면에서 낼 수 있는 질문이 아닙니다. 다음 중 하나를 쓰세요: { $known }
problem-no-such-step = 이 시점 뒤에는 `{ $name }` 단계가 없습니다
problem-queries-need-a-map = 이 파일은 쿼리 목록입니다. 먼저 해당 맵을 여세요
problem-pictures-only-in-meteors = 그림은 운석 실험실에서만 스프라이트가 됩니다
problem-lost-past = 거기까지의 실행이 조종되거나 바뀌었거나 너무 길어서, 프레임 { $frame }을(를) 프레임 0으로 엽니다.
problem-nothing-on-stage = { $name }은(는) 스테이지에 없습니다
problem-step-never-comes = "{ $stop }" 단계는 오지 않습니다. 이 실행에 그 이름의 단계는 { $count }개뿐입니다
problem-other-command = 이 장면은 `sweepstar { $command }` 명령으로 실행하세요
problem-list-of-queries = 이것은 질의 목록입니다. { READER() ->
        [window] 지도를 먼저 연 다음 이 파일을 여세요
       *[terminal] 지도를 열고 이 파일은 --scen으로 주세요
    }
problem-lesson-for-scene = 장면이 필요한 자리인데 이 파일은 강의입니다
problem-unknown-kind = kind가 { $kind }입니다. { $kinds }, lesson 중 하나여야 합니다
problem-option-of-another-lab = `[view]`에 있는 { $key }은(는) 이런 장면에서 쓰지 않습니다
problem-not-a-step = { $text }은(는) 단계가 아닙니다. 숫자나 "last", 또는 "prune 2"처럼 이름과 횟수를 쓰세요
problem-not-a-step-alike = { problem-not-a-step }. 첫 글자가 같은 이름: { $names }

## Any file

problem-no-other-files = 여기서는 다른 파일을 열 수 없습니다
problem-not-text = 텍스트 파일이 아니거나 손상된 파일입니다. 텍스트는 UTF-8로 저장하세요
problem-not-xlsx = 텍스트도 아니고 읽을 수 있는 .xlsx 파일도 아닙니다. 암호 없이 .xlsx나 CSV로 저장하세요
problem-xlsx-in-a-browser = .xlsx 파일은 데스크톱 프로그램에서만 읽을 수 있습니다. CSV로 저장하세요
problem-no-encoding = UTF-8이 아니고, 다른 인코딩으로도 파일을 읽을 수 없습니다
problem-encoding-guessed = { $line }번째 줄이 UTF-8이 아니어서 파일을 { $encoding } 인코딩으로 읽었습니다. 글자가 깨져 보이면 그 줄을 고치거나 UTF-8로 저장하세요
problem-empty-file = 파일이 비어 있습니다
problem-file-too-large = 파일 크기가 한도인 { $most } MB를 넘습니다

## TOML files

problem-too-many-lists = 파일의 목록이 { $most }개를 넘습니다. 그래프의 간선은 500,000개까지 가능합니다
problem-too-many-tables = 파일의 테이블이 { $most }개를 넘습니다
problem-too-many-keys = 파일의 키가 { $most }개를 넘습니다
problem-too-many-values = 파일의 값이 { $most }개를 넘습니다
problem-too-many-lines = 파일의 줄이 { $most }개를 넘습니다
problem-too-many-dots = 파일의 키에 쓰인 점이 { $most }개를 넘습니다
problem-too-many-tokens = 파일의 단어와 기호가 { $most }개를 넘습니다
problem-text-too-long = { $key }의 길이가 { $length }자인데, 한도는 { $most }자입니다
# Stands for $key above, where the key itself is too long.
problem-a-key = 키
problem-other-version = version이 { $version }인데, 이 Sweepstar는 버전 1부터 { $known }까지만 읽습니다
# $source is the line of the file, in quotes.
problem-in-source = { $message }. 해당 줄: { $source }

## Pictures

problem-picture-too-large = 그림이 { $width }×{ $height } 픽셀인데, 한도는 가로세로 각각 { $most }픽셀입니다
problem-picture-cut-off = 그림 파일이 중간에 잘렸거나 PNG가 아닙니다
problem-colour-key-unused = 알파 채널이 없어서 전체가 불투명합니다. 모서리의 { $colour }이(가) 컬러 키라면 투명도를 넣어 저장하거나 `colour_key = true`를 쓰세요
problem-colour-key-used = 알파 채널이 없어서 마젠타를 컬러 키로 보고 투명하게 했습니다. 그대로 두려면 `colour_key = false`를 쓰세요
# $reason is the decoder's, in English.
problem-bad-png = 읽을 수 있는 PNG가 아닙니다({ $reason })

## What a number is, as the $key of problem-out-of-range

# $key is a key of the file, such as graph.edges.
problem-number-of = { $key }의 개수
problem-number-of-edges = 간선 수
problem-total-cost = 간선 비용의 합
problem-its-cost = 비용
problem-h-of = { $name }의 graph.h

## Graphs

problem-nodes-and-drawn-at = 그래프에는 `nodes`와 `drawn_at` 중 하나만 쓸 수 있습니다
problem-graph-needs-nodes = 그래프에는 위치를 적은 `nodes`나 `names`, 또는 양 끝을 이름으로 적은 간선이 필요합니다
problem-positions-and-names = { $key }에는 위치가 { $count }개인데, 그래프의 이름은 { $names }개입니다
problem-not-a-position = { $key }[{ $index }]의 값이 { $numbers }입니다. [x, y] 형식이어야 합니다
problem-number-among-names = 다른 간선은 끝을 이름으로 적었는데 graph.edges[{ $index }]에는 숫자가 있습니다. 따옴표로 묶거나 `names`를 나열하세요
problem-h-needs-goal = graph.h는 목표 하나에 대한 값이므로 장면에 `to`가 필요합니다
problem-h-missing = graph.h에 { $name }의 값이 없습니다
problem-name-twice = graph.names에 { $name }이(가) 두 번 나옵니다
problem-no-such-node = { $name } 노드가 없습니다
problem-no-such-index = { $index }번 노드가 없습니다. 노드는 0번부터 { $last }번까지입니다
problem-no-nodes = { $index }번 노드가 없습니다. 그래프에 노드가 하나도 없습니다
problem-cost-in-quotes = 비용이 문자열 { $cost }입니다. 따옴표를 빼세요
problem-not-an-edge = 값이 { $count }개여서 [a, b]도 [a, b, 비용]도 아닙니다
problem-empty-name = 이름은 비워 둘 수 없습니다
problem-control-in-name = 이름 { $name }에 줄바꿈 같은 제어 문자가 들어 있습니다
problem-name-too-long = 이름 { $name }의 길이가 { $most }자를 넘습니다
# $place is such as "line 3" or graph.edges[3].
problem-edge-to-itself = { $place }: 노드 { $a }에서 자기 자신으로 가는 간선이어서 제외합니다
problem-second-edge = { $place }: 노드 { $a }, { $b } 사이의 두 번째 간선입니다. 비용이 더 낮은 간선(비용 { $cost })만 씁니다
problem-second-edge-back = { problem-second-edge }. { READER() ->
        [window] 방향을 구별하려면 모든 조작부의 파일에서 단방향 간선을 켜세요
       *[terminal] 방향을 구별하려면 --directed를 주세요
    }
problem-more-edges-left-out = 그 밖에도 간선 { $count }개를 제외합니다
problem-names-alike = { $a }과(와) { $b }은(는) 서로 다른 노드입니다. 같은 곳이라면 표기를 통일하세요
