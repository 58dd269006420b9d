### Messages about bad input start with a small letter and have no full stop. Keys and flags stay as they are.

## How a file was read, in whole sentences

map-file-read-as-text = 가로 { $width }칸, 세로 { $height }칸의 텍스트 미로입니다.
map-file-read-as-table = 가로 { $width }칸, 세로 { $height }칸의 표입니다.
map-file-read-as-picture = 가로 { $width }칸, 세로 { $height }칸의 그림입니다.
map-file-read-as-edge-list = 간선 목록입니다.
map-file-read-as-matrix = 인접 행렬입니다.
map-file-one-way-counts = 노드는 { $nodes }개, 단방향 간선은 { $edges }개입니다.
map-file-two-way-counts = 노드는 { $nodes }개, 양방향 간선은 { $edges }개입니다.
map-file-both-ends = 시작점은 { $start }, 목표는 { $goal }입니다.
map-file-only-start = 시작점은 { $start }(이)고, 목표는 표시되어 있지 않습니다.
map-file-only-goal = 목표는 { $goal }(이)고, 시작점은 표시되어 있지 않습니다.
map-file-no-ends = 시작점과 목표가 표시되어 있지 않습니다.
map-file-replaced = 지금의 맵은 파일에서 읽은 맵이 아닙니다.
map-file-no-walls = 벽은 없습니다.
map-file-walls-are = 벽은 { $symbols }입니다.
map-file-costly-floor-is = 비용이 더 드는 바닥은 { $symbols }입니다.

## Symbols, as other messages list them

map-file-symbol-range = { $least }부터 { $most }까지
map-file-symbols-and-more = { $listed } 등
# $levels is a list or a range of numbers from 0 to 255.
map-file-grey-levels = 밝기 { $levels }
map-file-blank = 빈칸
map-file-transparent = 투명

## The rows of a maze

map-file-too-many-values = 맵에 서로 다른 값이 65,536개보다 많습니다
map-file-too-large = 맵이 가로 { $width }칸, 세로 { $height }칸 이상인데, 한도는 가로세로 각각 { $most }칸입니다
map-file-wrong-width = 이 행은 { $length }칸인데, 맵의 너비는 { $width }칸입니다
map-file-row-starts-empty = 이 행은 빈칸으로 시작하는데, 여기서 빈칸은 벽도 바닥도 아닙니다
map-file-double-spaced = 한 줄 걸러 빈 줄이 있는데, 바닥으로만 된 행일 수도 있습니다. 빈 줄을 지우거나 바닥을 `.`으로 쓰세요
map-file-empty-cell = 빈 칸은 벽도 바닥도 아닙니다. 인접 행렬이라면 { map-file-give-as-graph }
map-file-wrong-sizes = 크기가 { $a }, { $b }(으)로 적혀 있지만 아래 지도는 너비 { $width }, 높이 { $height }입니다. 간선이라면 { map-file-give-as-graph }
# $reason is the decoder's, in English.
map-file-bad-pgm = 읽을 수 있는 PGM이 아닙니다({ $reason })
map-file-picture-size = 그림이 { $width }×{ $height } 픽셀인데, 가로세로 각각 1픽셀부터 { $most }픽셀까지여야 합니다

## Walls, floor and ends

map-file-no-rows = 맵에 행이 하나도 없습니다
map-file-threshold-for-text = 밝기 기준값은 그림에만 쓰는데, 이 파일은 텍스트입니다. 벽은 --walls로 지정하세요
map-file-walls-and-floor = `walls`와 `floor` 중 하나만 지정하세요
# $place is a cell, as x,y.
map-file-end-again = { $place } 칸에 { $symbol } 표시가 두 번째로 나오는데, 맵에 { $end ->
        [start] 시작점은
       *[goal] 목표는
    } 하나뿐이어야 합니다
map-file-second-end = { $place } 칸의 { $symbol } 표시는 { $first }에 이은 두 번째 { $end ->
        [start] 시작점
       *[goal] 목표
    }입니다
# $problem is one of the two above.
map-file-first-end-counts = { $problem }. 먼저 나온 쪽을 씁니다
map-file-all-walls = 모든 칸이 벽입니다
map-file-all-dark = 모든 칸이 벽입니다. { READER() ->
        [window] 바닥을 흰색으로 그리세요
       *[terminal] 모든 픽셀이 --threshold보다 어둡습니다
    }
map-file-symbol-not-found = { $flag }에 지정한 { $symbol } 표시가 맵 어디에도 없습니다
map-file-grey-floor = 회색 { $grey }을(를) 더 밝은 { $lightest }처럼 바닥으로 읽었습니다. 벽으로 하려면 { READER() ->
        [window] { map-file-under-file } 벽의 밝기 기준을 { $between }(으)로 바꾸세요
       *[terminal] --threshold { $between }을(를) 주세요
    }
map-file-ones-are-floor = `1`을 비용 1인 바닥으로 읽어서 지도에 벽이 없습니다. 벽을 뜻한다면 { READER() ->
        [window] { map-file-under-file } 뜻을 바꾸세요
       *[terminal] --walls 1을 주세요
    }
map-file-not-a-bit = { $place } 칸의 { $symbol } 표시는 0도 1도 아닙니다
map-file-unknown-symbol = { $place } 칸의 { $symbol } 표시는 무슨 뜻인지 알 수 없습니다
# Here and in the next three, $problem is one of the two above.
map-file-name-the-walls = { $problem }. { READER() ->
        [window] 장면 파일의 `walls`에 벽 기호를 적으세요
       *[terminal] 벽은 --walls로, 또는 바닥은 --floor로 지정하세요
    }
map-file-name-the-walls-or-graph = { map-file-name-the-walls }. 간선이나 행렬이라면 { map-file-give-as-graph }
map-file-wall-guessed = { $problem }. 그래서 { $wall } 표시는 벽으로, 나머지는 바닥으로 읽었습니다. 틀렸다면 파일 탭에서 바로잡으세요.
map-file-floor-guessed = { $problem }. 그래서 바닥으로 읽었습니다. 틀렸다면 파일 탭에서 바로잡으세요.

## A maze or a graph

map-file-picture-is-no-graph = 그림은 그래프로 읽을 수 없습니다
map-file-no-maze = 미로가 아니어서 그래프로 읽었습니다.
map-file-first-sheet = 파일에 시트가 여러 개 있어 첫 시트 { $sheet }만 읽었습니다
map-file-maze-is-not-directed = 단방향은 그래프의 간선에만 있는데, 이 파일은 미로로 읽었습니다. 표를 그래프로 읽으려면 --as graph를 지정하세요
map-file-graph-has-no-walls = 벽은 미로에만 있는데, 이 파일은 그래프로 읽었습니다
map-file-doubt-named-columns = 미로로 읽었지만, 인접 행렬처럼 정사각형이고 열마다 이름이 있습니다. { map-file-read-as-a-graph }
map-file-doubt-symmetric = 미로로 읽었지만, 인접 행렬처럼 정사각형이고 대칭이며 대각선이 0입니다. { map-file-read-as-a-graph }
map-file-doubt-few-columns = 미로로 읽었지만, 간선 목록처럼 열이 두세 개입니다. { map-file-read-as-a-graph }

## Edge lists and matrices

map-file-no-edges = 파일에 간선이 없습니다. 한 줄에 하나씩 출발, 도착, 비용 순으로 적으세요
# This and the next are the $key of problem-out-of-range.
map-file-number-of-nodes = 노드 수
map-file-the-cost = 비용
# The $place of an edge, as in problem-second-edge.
map-file-line = { $line }번째 줄
map-file-taken-for-counts = { $line }번째 줄을 노드 수와 간선 수로 읽었습니다. 간선이라면 그 위에 `from,to`를 적으세요
map-file-taken-for-heading = { $line }번째 줄을 제목 행으로 읽었습니다. 간선이라면 그 위에 `from,to`를 적으세요
map-file-taken-for-comment = { $line }번째 줄을 주석으로 읽었습니다. { $name }이(가) 노드라면 앞에 기호가 없는 이름을 쓰세요
map-file-mixed-decimals = { $point }에는 점이, { $comma }에는 쉼표가 있습니다. 소수점은 모두 점으로 쓰고, 천 단위 구분 기호는 빼세요
map-file-unused-columns = 비용은 { $cost } 열이고, 다음 열은 쓰지 않습니다: { $unused }. h는 창에서 입력하거나 장면 파일에 적으세요
map-file-unused-columns-no-cost = 모든 간선의 비용은 1이고, 다음 열은 쓰지 않습니다: { $unused }. h는 창에서 입력하거나 장면 파일에 적으세요
map-file-extra-fields = 이 행에는 출발, 도착, 비용 말고도 값이 더 있습니다. 제목 행에 그 세 열의 이름을 적으면 됩니다
map-file-beyond-the-heading = 이 행에는 머리글의 마지막 열 뒤에 숫자가 더 있습니다. 비용은 쉼표 없이 쓰세요
map-file-extra-words = 이 행에는 출발, 도착, 비용 말고도 값이 더 있습니다. 이름에 공백이 있다면 셋을 쉼표로 구분하세요
map-file-edge-needs-ends = 간선에는 `Arad, Sibiu, 140`처럼 양 끝이 모두 필요합니다
map-file-no-cost = 이 간선에는 비용이 없는데 다른 간선에는 있습니다. 비용을 채우거나 이 행을 지우세요
map-file-wrong-counts = { $line }번째 줄이 노드 수와 간선 수라면 간선 수는 { $edges }이어야 합니다
map-file-cost-or-neighbour = { $cost }이(가) 이웃인지 비용인지 알 수 없습니다. 비용은 { $name }:{ $cost }처럼 적거나, 모든 노드에 줄을 하나씩 주세요
map-file-coordinates = 이 행은 간선이 아니라 { $name }의 좌표로 보입니다. 이런 행을 지우거나, 간선이 맞다면 맨 위에 `from,to,cost`를 쓰세요
map-file-neither-yes-nor-no = { $column } 열의 값이 { $value }입니다. yes나 no로 쓰세요
map-file-which-cost = { $columns } 중 어느 열이 비용인지 알 수 없습니다. 한 열의 이름을 `cost`로 바꾸세요
map-file-number-with-point = { $number }의 점은 소수점일 수도, 천 단위 구분일 수도 있습니다. 천 단위라면 점을 빼고, 소수라면 끝에 0을 하나 붙이세요
map-file-number-with-comma = { $number }의 쉼표는 소수점일 수도, 천 단위 구분일 수도 있습니다. 소수점이면 점으로 쓰고, 아니면 쉼표를 빼세요
map-file-cost-not-a-number = 비용 { $cost }은(는) 숫자가 아닙니다
map-file-columns-alike = 이름이 같은 열이 두 개 있습니다
map-file-matrix-not-square = 행이 { $rows }개인 행렬은 행마다 값이 { $rows }개여야 하는데, 이 행에는 { $width }개가 있습니다
map-file-row-without-column = { $name } 행에 대응하는 열이 없습니다
map-file-one-triangle = 행렬의 한쪽 삼각형만 채워져 있어서 모든 간선이 행에서 열로 가는 단방향입니다. 양방향으로 하려면 반대쪽도 채우세요

## Moving AI maps and their queries

map-file-own-legend = Moving AI 맵은 기호의 뜻이 이미 정해져 있습니다
map-file-not-a-moving-ai-cell = { $place } 칸의 { $symbol } 표시는 쓸 수 없습니다. 다음 중 하나를 쓰세요: . G S @ O T W
map-file-too-many-rows = 행이 height 값인 { $height }개보다 많습니다
map-file-too-few-rows = { $height }개 행 중 { $rows }개만 나오고 파일이 끝납니다
map-file-bad-side = { $key }의 값이 { $value }입니다. 1부터 { $most }까지의 정수여야 합니다
map-file-other-type = type { $other }은(는) 지원하지 않습니다. `octile`만 지원합니다
map-file-sides-before-map = `height`와 `width`가 모두 `map`보다 앞에 와야 합니다
map-file-bad-header = type, height, width, map 중 하나가 올 자리인데 { $found }입니다
map-file-no-map-line = `map` 줄이 나오기 전에 파일이 끝납니다
map-file-other-version = { $version }은(는) 지원하지 않습니다. `version 1`만 지원합니다
map-file-too-many-queries = 쿼리가 한도인 { $most }개보다 많습니다
map-file-query-for-other-size = { $line }번째 줄은 크기가 { $size }인 맵의 쿼리인데, 이 맵은 { $own }입니다
map-file-query-fields = 쿼리는 필드가 9개여야 하는데, { $text }에는 { $count }개가 있습니다
map-file-query-off-the-map = { $end ->
        [start] 시작점
       *[goal] 목표
    } { $cell }은(는) 이 { $size } 맵의 칸이 아닙니다
map-file-not-a-length = { $length }은(는) 올바른 길이가 아닙니다

## Formats that are not read

map-file-save-edges = 간선을 한 줄에 하나씩 `from, to, cost` 형식의 CSV로 저장하세요
map-file-save-either = 그래프는 한 줄에 간선 하나씩 `from, to, cost` 형식의 CSV로, 미로는 `#`과 `.`으로 된 행들로 저장하세요
map-file-is-svg = 이 파일은 SVG 그림이어서 Sweepstar가 읽지 못합니다. 한 칸이 한 픽셀인 PNG로 내보내거나, 그래프라면 간선을 CSV로 저장하세요
map-file-is-tiled = 이것은 XML 형식의 Tiled 지도이며 Sweepstar는 읽지 못합니다. 레이어를 CSV로 내보낸 뒤 { READER() ->
        [window] 그 파일을 여세요
       *[terminal] --floor로 바닥을 지정하세요
    }
map-file-is-xml = 이 파일은 GraphML 같은 XML이어서 Sweepstar가 읽지 못합니다. { map-file-save-edges }
map-file-is-dot = 이 파일은 Graphviz DOT 형식이어서 Sweepstar가 읽지 못합니다. { map-file-save-edges }
map-file-is-json = 이 파일은 JSON이거나, 딕셔너리의 딕셔너리가 아닌 Python 딕셔너리여서 Sweepstar가 읽지 못합니다. { map-file-save-either }
map-file-is-robot-yaml = 이 파일은 로봇 맵의 YAML이어서 Sweepstar가 읽지 못합니다. `image`에 적힌 PGM이나 PNG를 여세요
map-file-is-yaml = 이 파일은 YAML이어서 Sweepstar가 읽지 못합니다. { map-file-save-either }
map-file-under-file = 모든 조작부의 파일에서
map-file-read-as-a-graph = { READER() ->
        [window] 그래프로 읽으려면 { map-file-under-file } ‘그래프로’를 고르세요
       *[terminal] 그래프로 읽으려면 --as graph를 주세요
    }
map-file-give-as-graph = { READER() ->
        [window] 열 이름이 있는 첫 행을 넣으세요
       *[terminal] --as graph를 주세요
    }
map-file-no-known-form = Sweepstar가 읽는 어떤 형식의 미로나 그래프도 아닙니다. 그래프는 "출발 도착 비용" 줄, 이웃 목록 또는 Python 딕셔너리로 적을 수 있습니다
map-file-after-the-dictionary = 딕셔너리가 끝났는데 { $line }행에 내용이 더 있습니다. 이 파일에는 그래프만 두세요
map-file-not-a-dictionary = { $near } 근처에서 딕셔너리를 읽을 수 없습니다. 각 노드는 'A': {"{"}'B': 2{"}"}처럼 적으세요
map-file-dictionary-is-open = 딕셔너리에 닫는 중괄호가 없습니다
map-file-not-a-row-of-h = h 표의 각 줄에는 "A 3"처럼 노드 이름과 숫자가 있어야 합니다
map-file-h-twice = { $name }의 h가 두 번 주어졌습니다
map-file-read-as-lists = 이웃 목록입니다.
search-h-needs-a-graph = h 표에는 노드에 이름이 있는 그래프가 필요합니다. 그래프를 먼저 여세요
search-h-was-for-other-goals = 장면의 h는 다른 목표를 위한 것이어서 쓰지 않습니다
