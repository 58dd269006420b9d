## The page

# It must start with the title: the marker knows a version's scene by the rest.
sheet-version-title = { $title }, 버전 { $number }
# Only on the key
sheet-seed-footer = { $title }, 시드 { $seed }
sheet-key-title = 정답지: { $title }
# $line is a line to write on.
sheet-student-name = 이름: { $line }
sheet-rules = 규칙
sheet-your-answer = 답안
sheet-hand-in = 행이 남을 수도 있습니다. 파일(CSV나 .xlsx)로 제출하려면 굵은 글씨를 열 제목으로 쓰세요. “version” 열을 더해 { $version }을(를) 적으세요. 괄호가 있는 제목은 우리말과 영어 중 하나만 써도 됩니다.
sheet-hand-in-own = 행이 남을 수도 있습니다. 파일로 제출하려면 이 워크시트와 함께 받은 빈 표를 채우세요.
# The head of a very narrow column
sheet-row-number = 행
sheet-worked-steps = 풀이 과정

## Column heads. Each is printed with its English name, and the marker takes either.

sheet-column-node = 노드
sheet-column-parent = 부모
sheet-column-frontier = 프런티어
sheet-column-a-edge = a 좌표
sheet-column-b-edge = b 좌표
sheet-column-seconds = 시각
sheet-column-nearest = 최근접
sheet-column-path = 경로
sheet-column-result = 결과
sheet-column-version = 버전

## What a student writes as a result. The marker takes every language's, so no two may be alike.

sheet-answer-prune = 가지치기
sheet-answer-hit = 충돌
sheet-answer-boxes-apart = 박스 안 겹침
sheet-answer-apart-across = 다른 축에서 떨어짐
sheet-answer-another-cell = 다른 셀에 맡김
sheet-answer-takes-the-path = 경로 채택
sheet-answer-turns-back = 방향 반전
sheet-answer-forced = { $node }까지 강제 이동
sheet-answer-no-path = 경로 없음

## Scenes that have no worksheet

sheet-nothing-to-work = 이 장면에는 손으로 풀 { $unit ->
        [expansion] 확장
        [check] 충돌 검사
       *[repath] 경로 갱신
    }이(가) 없습니다
# What the next two count
sheet-things = { $thing ->
        [expansion] 확장 횟수
        [check] 충돌 검사 횟수
        [repath] 경로 갱신 횟수
        [sprite] 스프라이트 수
        [column] 열 수
        [row] 행 수
        [edge] 간선 수
        [wall] 벽 수
        [stop] 타깃의 길에 있는 지점 수
       *[node] 노드 수
    }
sheet-too-large = 이 장면은 손으로 풀기에 너무 큽니다. { sheet-things }이(가) { $count }인데, 한도는 { $most }입니다
sheet-too-long = 이 장면은 손으로 풀기에 너무 큽니다. { sheet-things }이(가) { $most }을(를) 넘습니다
sheet-too-few-variants = 이 장면으로는 길이와 함정은 같고 답만 다른 버전을 { $count }개밖에 만들 수 없습니다. 개수를 줄이거나 더 큰 장면에서 시작하세요
sheet-not-this-broad-phase = “{ $title }”은(는) 여기서 손으로 풀 수 없습니다. 브루트 포스, 스윕, 그리드 중에서 고르세요
sheet-not-the-swept-test = 연속 판정은 여기서 손으로 풀 수 없습니다. 빠른 스프라이트에 쓸 다른 해결책을 고르세요
sheet-not-a-giant = 셀에 비해 너무 큰 스프라이트는 여기서 손으로 풀 수 없습니다. 브루트 포스나 기본 스윕을 고르세요
sheet-not-this-policy = { $is_flow ->
        [yes] 플로우 필드
       *[no] 경로 스무딩
    }은(는) 여기서 손으로 풀 수 없습니다. 갱신 방식을 nearest, forced, edge 중에서 고르세요

## `sweepstar worksheet`

sheet-needs-a-pdf-name = 이름이 .pdf로 끝나야 합니다
sheet-roster-needs-a-folder = --roster를 쓰면 학생마다 파일이 생기므로 --out에는 폴더를 지정해야 합니다
sheet-cannot-make-folder = { $folder } 폴더를 만들 수 없습니다
sheet-wrote-sheet = { $file } 저장: 버전 { $versions }개, { $pages }쪽
sheet-wrote-own-sheets = 학생 { $students }명의 워크시트와 빈 답안 표를 { $folder }에 저장
sheet-versions-replaced = 새 워크시트가 폴더에 있던 { $count }개와 다릅니다. 이미 나눠 주었다면 그때의 명단, 시드, 플래그로 채점하세요
sheet-wrote-key = { $file } 저장: 정답지
sheet-wrote-scenes = { $folder }에 장면 { $count }개 저장
sheet-removed-scenes = 예전 버전 { $files }을(를) 지웠습니다

## Working a scene through in the window

sheet-nothing-to-pick = 이 장면의 실행에는 선택하는 순간이 없어서 고를 것이 없습니다
sheet-whole-trace = 끝까지 풀었습니다
sheet-score = { $count }번 중 { $right }번 맞혔습니다.
sheet-hint-prune = 테두리를 두른 스프라이트가 시작하기 전에 주황색 스프라이트가 끝나면 가지치기합니다.
sheet-hint-hit = 두 박스에 겹치는 면적이 있으면 충돌입니다.
sheet-hint-depth-first = 아직 확장하지 않은 첫 이웃을 고르세요. 없으면 그런 이웃이 나올 때까지 되돌아갑니다.
sheet-hint-with-loops = 이 길에 있더라도 다음 이웃을 고르세요. 남은 이웃이 없으면 먼저 되돌아갑니다.
sheet-hint-no-loops = 이 길에 없는 다음 이웃을 고르세요. 남은 이웃이 없으면 먼저 되돌아갑니다.
sheet-hint-deepening = 다음 이웃으로 나아가세요. 한도 깊이이거나 남은 이웃이 없으면 먼저 되돌아갑니다.
sheet-hint-h-then-cell = f가 가장 작은 열린 노드를 고르세요. 동점이면 h가 작은 쪽, 그다음은 행과 열 순서입니다.
sheet-hint-h-then-name = f가 가장 작은 열린 노드를 고르세요. 동점이면 h가 작은 쪽, 그다음은 이름 순서입니다.
sheet-hint-cell = f가 가장 작은 열린 노드를 고르세요. 동점이면 행과 열 순서입니다.
sheet-hint-name = f가 가장 작은 열린 노드를 고르세요. 동점이면 이름 순서입니다.
sheet-hint-first-in = f가 가장 작은 열린 노드를 고르세요. 동점이면 가장 오래 열려 있던 노드입니다.
sheet-hint-last-in = f가 가장 작은 열린 노드를 고르세요. 동점이면 가장 나중에 열리거나 개선된 노드입니다.
sheet-hint-start = 몬스터는 매번 자기에게 가장 가까운 노드에서 탐색을 시작합니다.
sheet-hint-nearest = 몬스터는 탐색을 시작한 노드로 먼저 걸어갑니다.
sheet-hint-forced = 몬스터는 노드로 걸어가는 동안, 정반대쪽에서 시작하는 새 경로는 버립니다.
sheet-hint-edge = 몬스터는 걷는 간선의 양 끝에서 탐색하고, 더 싼 쪽으로 갑니다.

## Collisions: the task

sheet-sweep-title = 손으로 푸는 { $method }
sheet-sweep-task = 아래 규칙에 따라 충돌하는 박스를 찾으세요. 검사 한 번에 한 행씩, 순서대로 적으세요. y는 아래로 갈수록 커집니다.
sheet-sweep-no-masks = 픽셀 마스크는 손으로 풀 수 없어서 워크시트에서는 박스 판정을 씁니다
sheet-given-box = 박스
sheet-given-left = 왼쪽
sheet-given-right = 오른쪽
sheet-given-top = 위쪽
sheet-given-bottom = 아래쪽
# Where a box starts and ends along the sweep
sheet-sweep-start = { $axis ->
        [y] 위쪽
       *[x] 왼쪽
    } 끝
sheet-sweep-end = { $axis ->
        [y] 아래쪽
       *[x] 오른쪽
    } 끝
sheet-sweep-a-edge = a의 { sheet-sweep-end }
sheet-sweep-b-edge = b의 { sheet-sweep-start }

## Collisions: the rules. $across is the other axis, x or y.

sheet-sweep-sort = 박스를 { sheet-sweep-start } 좌표가 작은 것부터 정렬합니다. 좌표가 같으면 알파벳 순서를 따릅니다.
sheet-sweep-scan = 그 순서대로 박스를 하나씩 a로 잡고, 뒤에 오는 각 박스 b와 검사합니다. a의 { sheet-sweep-end }이(가) b의 { sheet-sweep-start }보다 작으면 결과는 “{ sheet-answer-prune }”이며, 다음 a로 넘어갑니다. 두 좌표가 같으면 가지치기하지 않습니다.
sheet-sweep-gap = { $across }축에서 둘 사이에 틈이 있으면 결과는 “{ sheet-answer-apart-across }”입니다. 맞닿은 것은 틈이 아닙니다.
sheet-sweep-bands = 띠는 점선으로 표시한 대로 { $across }축에서 { $side }의 배수마다 시작합니다. 박스는 가장자리만 닿더라도 걸치는 모든 띠에 속합니다. { $across }이(가) 가장 작은 띠부터, 띠마다 따로 다음과 같이 진행합니다.
sheet-sweep-one-band = 한 쌍은 두 박스의 { $across }축 시작 좌표 중 큰 값이 속한 띠에서만 판정합니다. 다른 띠에서는 결과가 “{ sheet-answer-another-cell }”입니다.
sheet-sweep-cells = 셀은 점선으로 표시한 대로 { $side }의 배수마다 시작합니다. 박스는 가장자리만 닿더라도 걸치는 모든 셀에 속합니다.
sheet-sweep-each-cell = 셀을 한 행씩 차례로 봅니다. 셀마다 알파벳 순서로 박스를 하나씩 a로 잡고, 뒤에 오는 각 박스 b와 검사합니다.
sheet-sweep-one-cell = 한 쌍은 두 박스의 왼쪽 끝 중 큰 값과 위쪽 끝 중 큰 값이 만나는 점이 속한 셀에서만 판정합니다. 다른 셀에서는 결과가 “{ sheet-answer-another-cell }”입니다.
sheet-sweep-all-pairs = 알파벳 순서로 박스를 하나씩 a로 잡고, 뒤에 오는 각 박스 b와 검사합니다.
sheet-sweep-ordered-pairs = 알파벳 순서로 박스를 하나씩 a로 잡고, 나머지 모든 박스 b와 역시 알파벳 순서로 검사합니다.
sheet-sweep-test = { $is_brute_force ->
        [yes] 검사할 때마다
       *[no] 그 밖의 경우에는
    } 박스 판정을 합니다. 겹치는 면적이 있으면 결과는 “{ sheet-answer-hit }”, 없으면 “{ sheet-answer-boxes-apart }”입니다. 맞닿기만 한 박스는 겹치는 면적이 없습니다.
sheet-sweep-skip = { sheet-sweep-end }이(가) { $least }보다 작거나 { sheet-sweep-start }이(가) { $most }보다 큰 박스는 화면 밖에 있습니다. 이런 박스는 a가 될 차례에 행을 적지 않고 건너뜁니다. 그래도 b로는 검사합니다.

## Collisions: the key

sheet-sweep-sorted = 정렬된 목록은 { $list }입니다.
sheet-sweep-checks = 충돌 검사는 { $count }번 합니다.
sheet-sweep-no-hits = 충돌하는 박스는 없습니다.
sheet-sweep-hits = 충돌하는 쌍: { $pairs }.
# One of those $pairs
sheet-sweep-pair = { $a }과(와) { $b }
sheet-sweep-legend = 겹치는 부분은 어둡게 칠했습니다.
sheet-sweep-pruned = { $a }은(는) { $end }에서 끝나고 { $b }은(는) 그보다 뒤인 { $start }에서 시작하므로 “{ sheet-answer-prune }”입니다.
sheet-sweep-not-pruned = { $a }의 끝 { $end }이(가) { $b }의 시작 { $start }보다 작지 않으므로 가지치기하지 않습니다.
sheet-sweep-against = { $a }과(와) { $b }을(를) 검사합니다.
sheet-sweep-share-area = 겹치는 면적이 있으므로 “{ sheet-answer-hit }”입니다.
sheet-sweep-only-touch = 맞닿기만 하므로 “{ sheet-answer-boxes-apart }”입니다.
sheet-sweep-share-no-area = 겹치는 면적이 없으므로 “{ sheet-answer-boxes-apart }”입니다.
sheet-sweep-pixels-miss = 박스는 겹치지만 픽셀은 닿지 않습니다.
sheet-sweep-have-a-gap = { $across }축에서 틈이 있으므로 “{ sheet-answer-apart-across }”입니다.
sheet-sweep-are-left = 이 쌍은 다른 셀에 맡깁니다.

## Search: the task

sheet-search-title = 손으로 푸는 { $algorithm } 탐색
sheet-search-task = { $start }에서 { $goal }까지 { $algorithm }을(를) 직접 해 보세요. 시작점부터, 확장하는 노드마다 한 행씩 적으세요. { $on_generation ->
        [yes] 목표가 열렸거나
       *[no] 목표의 행을 적었거나
    } 더 확장할 노드가 없으면 멈춥니다.
# The task's $algorithm
sheet-search-astar = A* 탐색
sheet-search-dijkstra = 다익스트라(균일 비용) 탐색
sheet-search-greedy = 그리디 최선 우선 탐색
sheet-search-bfs = 너비 우선 탐색
sheet-search-jps = 점프 포인트 탐색
sheet-search-dfs = 깊이 우선 탐색
# Small print under the columns' heads
sheet-search-under-node = 확장하는 노드
sheet-search-under-g = 누적 비용
sheet-search-under-h = 추정값
sheet-search-under-parent = 시작점은 빈칸
sheet-search-under-frontier = 확장한 뒤의 열린 노드와 각각의 f, 순서는 무관. 예: X 7; Y 9
sheet-search-under-stack = 확장한 뒤의 스택: 시작점부터 다음에 확장할 노드까지의 길
# Over a node's name in the picture
sheet-search-start = 시작점
sheet-search-goal = 목표

## Search: the rules

sheet-search-directed = 화살표가 있는 간선은 그 방향으로만, 나머지는 양방향으로 갈 수 있습니다.
sheet-search-undirected = 모든 간선은 양방향입니다.
sheet-search-counts-edges = 여기서 g는 비용과 상관없이 지나온 간선의 수입니다.
sheet-search-edge-costs = 간선에 적힌 수가 비용입니다.
sheet-search-cells = 칸은 (열, 행) 꼴로 적습니다. 어두운 칸은 벽입니다.
sheet-search-four-moves = 상하좌우로 이동합니다.
sheet-search-eight-moves = 주변 8칸 어디로든 이동하지만, 벽을 대각선으로 스쳐 갈 수는 없습니다. 즉 대각선 양옆의 두 칸이 모두 벽이 아니어야 합니다.
sheet-search-unit-costs = 한 번 이동하는 비용은 1입니다.
sheet-search-diagonal-costs = 직선 이동의 비용은 1, 대각선은 √2입니다. 동점이 어긋나지 않도록 끝까지 1.41로 계산하세요.
sheet-search-dear-cells = × 표시가 있는 칸으로 들어갈 때는 비용에 그 수를 곱합니다.
sheet-search-water = ~ 표시는 물이며, 땅에서 물로는 들어갈 수 없습니다.
sheet-search-no-h = h는 어디서나 0입니다.
sheet-search-shows-h = 노드마다 h가 적혀 있습니다.
sheet-search-shows-weighted-h = 노드마다 h가 적혀 있습니다. 이미 { $weight }을(를) 곱한 값입니다.
sheet-search-formula = h = { $formula }입니다. dx와 dy는 목표까지 떨어진 열 수와 행 수입니다.
# The order of nodes, in the rules that follow
sheet-search-order = { $order ->
        [reading] 읽는 순서(행이 먼저, 같은 행에서는 열)
        [alphabet] 이름의 사전 순서
        [own] 적힌 순서
       *[listed] 정해진 순서({ $names })
    }
sheet-search-go-deep = 아직 확장하지 않은 첫 이웃으로 나아갑니다. 그런 이웃이 없으면 왔던 길로 되돌아가 거기서 다시 찾습니다. 되돌아갈 때는 행을 적지 않습니다.
sheet-search-try-neighbours = 이웃은 { sheet-search-order }대로 살펴봅니다.
sheet-search-lowest-f = 항상 f = { $f } 값이 가장 작은 열린 노드를 확장합니다. { $on_generation ->
        [yes] 목표가 열리자마자 탐색이 끝나며, 목표의 행은 적지 않습니다. 목표는 프런티어에 적고, 그 뒤의 이웃은 적지 않습니다.
       *[no] 목표는 열릴 때가 아니라 확장될 때 찾은 것으로 치며, 목표에서는 이웃을 열지 않습니다.
    }
sheet-search-ties-h = f가 같으면 h가 가장 작은 노드를, h도 같으면 { sheet-search-order }에서 가장 앞선 노드를 고릅니다.
sheet-search-ties-order = f가 같으면 { sheet-search-order }에서 가장 앞선 노드를 고릅니다.
sheet-search-ties-first-in = f가 같으면 가장 오래 열려 있던 노드를 고릅니다. 개선된 노드는 새로 들어온 것으로 칩니다. 이웃은 { sheet-search-order }대로 들어옵니다.
sheet-search-ties-last-in = f가 같으면 가장 나중에 열리거나 개선된 노드를 고릅니다. 이웃은 { sheet-search-order }대로 들어옵니다.
sheet-search-jumps = 이웃을 여는 대신 방향마다 일직선으로 훑어서, 처음 만나는 점프 포인트를 엽니다. 점프 포인트는 목표, 가로나 세로로 훑을 때 옆에 이어지던 벽이 막 끝난 칸, 또는 대각선 위에서 그 가로나 세로 성분 방향으로 훑으면 점프 포인트가 나오는 칸입니다. 시작점에서는 8방향을 모두 훑습니다. 대각선으로 왔으면 그 대각선과 두 성분 방향을 훑습니다. 가로나 세로로 왔으면 그 방향으로 계속 훑고, 벽이 막 끝난 쪽이 있으면 그쪽 옆과 그쪽 앞 대각선도 훑습니다.
sheet-search-improve = 열린 노드는 더 싼 길을 찾았을 때만 g와 부모를 바꾸고, 비용이 같으면 그대로 둡니다.
sheet-search-reopen = 이미 확장한 노드도 마찬가지입니다. 값이 바뀌면 다시 열리고, 다시 확장할 때 행을 또 적습니다.
sheet-search-never-reopen = 한 번 확장한 노드는 다시 열지 않습니다.

## Search: the key

sheet-search-path = 경로는 { $path }이며, 비용은 { $cost }입니다.
sheet-search-path-in-moves = 경로는 { $path }이며, { $moves }번 이동합니다.
sheet-search-no-path = 더 확장할 노드가 없으므로 경로가 없습니다.
sheet-search-grid-legend = 확장한 칸에는 표의 행 번호를 적었습니다. 찾은 경로는 회색입니다.
sheet-search-graph-legend = 찾은 경로는 회색입니다.
sheet-search-expand = { $name }을(를) 확장합니다.
sheet-search-expand-only = 하나뿐인 열린 노드 { $name }을(를) 확장합니다(f = { $f }).
sheet-search-expand-lowest = 열린 노드 { $count }개 중 f가 가장 작은 { $name }을(를) 확장합니다(f = { $f }).
sheet-search-expand-tied = { $name }을(를) 확장합니다(f = { $f }).
sheet-search-go-on = { $name }(으)로 나아갑니다.
sheet-search-opened = { $name }을(를) g = { $g }, f = { $f }(으)로 엽니다.
sheet-search-improved = { $name }의 g를 { $old_g }에서 { $g }(으)로 개선합니다.
sheet-search-reopened = { $name }의 g를 { $old_g }에서 { $g }(으)로 바꾸고 다시 엽니다.
sheet-search-kept = { $name }은(는) g = { $g } 그대로입니다.
sheet-search-go-back = { $name }에서 되돌아갑니다.
sheet-search-is-the-goal = 이 노드가 목표입니다.

## Chase: the task. A place is written (x, y).

sheet-chase-title = 손으로 푸는 경로 갱신 ({ $policy ->
        [nearest] 최근접 노드
        [forced] 강제 이동
        [own] 내 repath
       *[edge] 간선에서 재탐색
    })
sheet-chase-task = 몬스터가 { $start }에서 출발해 타깃을 쫓습니다. 경로 갱신 한 번에 한 행씩 적으세요. { $rows }행을 채우거나, 그 전에 몬스터가 타깃의 { $radius } px 이내로 들어오면 멈춥니다. 반올림은 적을 때만 하세요. 픽셀은 정수까지, 초는 소수 둘째 자리까지면 충분합니다.
sheet-chase-no-senses = 워크시트에서는 시야와 순찰을 빼므로, 몬스터가 타깃의 위치를 항상 압니다
# Small print under the columns' heads
sheet-chase-under-seconds = 출발 후(초)
sheet-chase-under-place = 몬스터 위치
sheet-chase-under-nearest = 몬스터에 가장 가까운 노드
sheet-chase-under-path = 찾은 노드들. 예: X Y Z
# Tags in the picture
sheet-chase-monster = 몬스터
sheet-chase-target = 타깃

## Chase: the rules

sheet-chase-pace = 몬스터는 { $speed } px/s로 걷고, 0초에 경로를 갱신한 뒤 { $period }초마다 다시 갱신합니다.
sheet-chase-target-stands = 타깃은 { $at }에 서 있습니다.
sheet-chase-target-moves = 타깃은 다음 중 첫 시각까지 기다렸다가 점선을 따라 움직입니다. 타깃의 위치는 { $stops }입니다. { $repeats ->
        [yes] 그 뒤로는 이 움직임을 반복합니다.
       *[no] 그 뒤로는 멈춰 있습니다.
    }
# One of those $stops
sheet-chase-stop = { $seconds }초에 { $at }
sheet-chase-walls = 벽의 범위는 { $walls }입니다. 벽에 가리지 않고 보이는 노드만 최근접 노드가 될 수 있습니다. 타깃이 벽에 가려 있으면 몬스터는 타깃의 노드로 먼저 걸어갑니다.
# One of those $walls
sheet-chase-wall = { $corner }부터 { $opposite }까지
sheet-chase-nearest = 경로를 갱신할 때 몬스터는 자기의 최근접 노드와 타깃의 최근접 노드를 찾습니다. 거리가 같으면 알파벳 순서가 앞선 노드입니다. 둘이 같은 노드이면 탐색하지 않습니다. 이때 경로는 비워 두고, 몬스터는 타깃으로 곧장 걸어갑니다.
sheet-chase-from-nearest = 둘이 다르면 자기의 최근접 노드에서 타깃의 노드까지 탐색합니다.
sheet-chase-from-edge = 타깃의 노드에서 타깃으로 곧장 걸어가는 동안에도 탐색하지 않습니다. 그 밖의 경우에는 걷는 간선의 양 끝에서 동시에 타깃의 노드까지 탐색하며, 각 끝까지 가는 거리도 비용에 넣습니다. 노드 위에 있으면 그 노드에서만, 그래프 밖에 있으면 향하고 있는 노드에서 시작합니다.
sheet-chase-search = 탐색은 A*이며, 최소 비용 경로를 찾습니다.
sheet-chase-edge-costs = 간선에 적힌 수가 비용입니다.
sheet-chase-one-length = 간선의 비용은 간선의 길이이며, { $a } px입니다.
sheet-chase-two-lengths = 간선의 비용은 간선의 길이이며, { $a } 또는 { $b } px입니다.
sheet-chase-three-lengths = 간선의 비용은 간선의 길이이며, { $a }, { $b }, { $c } px 중 하나입니다.
sheet-chase-tied-paths = 두 경로의 비용이 같을 때만 탐색 과정을 직접 따라가 보세요. h는 직선 거리이고, f가 같으면 h가 작은 쪽, 그다음은 알파벳 순서입니다. 부모는 더 싼 길을 찾았을 때만 바꾸고, 비용이 같으면 그대로 둡니다.
sheet-chase-walk = 그런 다음 몬스터는 경로의 첫 노드로 곧장 걸어가 나머지 노드를 차례로 지나고, 마지막에는 그 갱신 때 타깃이 있던 곳으로 곧장 갑니다. 노드에서 지체하지 않습니다.
# $node is the letter X.
sheet-chase-forced-results = 몬스터가 노드 { $node }(으)로 걸어가는 중에 새 경로의 첫 노드가 진행 방향의 정반대쪽에 있으면 그 경로를 버립니다. 결과는 “{ sheet-answer-forced }”이며, 버린 경로도 적습니다. 몬스터는 { $node }까지 계속 걸어가 도착하는 순간 경로를 갱신하고, 타이머도 그때 새로 시작합니다. 그 밖의 경로는 “{ sheet-answer-takes-the-path }”인데, 처음 걸어갈 곳이 정반대쪽이면 “{ sheet-answer-turns-back }”입니다. 몬스터가 서 있는 노드는 정반대쪽으로 치지 않습니다.
sheet-chase-results = 이제 처음 걸어갈 곳이 진행 방향의 정반대쪽에 있으면 결과는 “{ sheet-answer-turns-back }”입니다. 그렇지 않으면 “{ sheet-answer-takes-the-path }”입니다. 몬스터가 서 있는 노드에서 경로가 시작할 때도 항상 “{ sheet-answer-takes-the-path }”입니다.
sheet-chase-no-path-result = 경로를 찾지 못하면 제자리에 서 있고, 결과는 “{ sheet-answer-no-path }”입니다.

## Chase: the key

sheet-chase-arrives = 몬스터는 { $seconds }초 만에 도착합니다.
sheet-chase-not-arrived = 몬스터는 { $count }번째 경로 갱신까지 도착하지 못합니다.
sheet-chase-legend = # 번호가 붙은 점은 그 행에서 몬스터가 있는 위치입니다.
sheet-chase-sees-no-node = { $seconds }초에 몬스터는 { $at }에 있고, 보이는 노드가 없습니다.
sheet-chase-sees-one-node = { $seconds }초에 몬스터는 { $at }에 있고, { $a }까지 { $to_a } px입니다.
sheet-chase-sees-two-nodes = { $seconds }초에 몬스터는 { $at }에 있고, { $a }까지 { $to_a } px, { $b }까지 { $to_b } px입니다.
sheet-chase-finds-no-path = 탐색해도 경로가 없습니다.
sheet-chase-finds-from-both = { $a }과(와) { $b } 양쪽에서 탐색해 경로 { $path }을(를) 찾습니다.
sheet-chase-finds = { $start }에서 탐색해 경로 { $path }을(를) 찾습니다.
sheet-chase-same-node = 타깃의 최근접 노드도 { $node }(이)므로 탐색하지 않습니다.
sheet-chase-last-leg = 타깃으로 곧장 가는 중이므로 탐색하지 않습니다.
sheet-chase-no-start = 탐색을 시작할 노드가 없습니다.
sheet-chase-turns-back = 새로 갈 길이 정반대쪽이므로 방향을 반전합니다.
sheet-chase-is-forced = 이 경로는 정반대쪽에서 시작하므로 { $node }까지 강제 이동합니다.
sheet-chase-goes-on = 처음 갈 곳이 정반대쪽이 아니므로 경로를 채택합니다.
sheet-chase-sets-out = 경로를 채택합니다.
sheet-chase-stands = 제자리에 서 있습니다.
sheet-hint-h-then-listed = f가 가장 작은 열린 노드를 고르세요. 동점이면 h가 작은 쪽, 그다음은 장면에 먼저 적힌 노드입니다.
sheet-hint-listed = f가 가장 작은 열린 노드를 고르세요. 동점이면 장면에 먼저 적힌 노드입니다.
sheet-search-deepening = 반복적 깊이 증가 탐색
sheet-search-either = { $a } 또는 { $b }
sheet-search-endless = 탐색이 끝나지 않습니다. { $lap }을(를) 되풀이합니다.
sheet-search-stop-after = 탐색이 끝나지 않았더라도 { $rows }행까지만 적습니다.
sheet-search-go-deep-in-a-tree = 여기서 아직 가 보지 않은 첫 이웃으로 나아갑니다. 그런 이웃이 없으면 왔던 길로 되돌아가 거기서 다시 찾습니다. 되돌아갈 때는 행을 적지 않습니다.
sheet-search-ties-of-paths = f가 같으면 { $is_first ->
        [yes] 가장 먼저
       *[no] 가장 나중에
    } 추가된 길을 고릅니다. 이웃은 { sheet-search-order }대로 들어옵니다.
sheet-search-frontier-of-paths = 트리 탐색이므로 닫히는 노드는 없습니다. 프런티어에는 길이 들어가며, 길 전체나 마지막 노드만 적습니다.
sheet-search-still-tied = 같은 노드에서 끝나는 길끼리는 먼저 추가된 길을 고릅니다.
sheet-search-no-loops = 이 노드까지 오는 길에 이미 있는 이웃은 건너뜁니다. 그 밖의 노드는 다시 확장할 수 있습니다.
sheet-search-with-loops = 이미 길에 있는 이웃이라도 건너뛰지 않습니다.
sheet-search-rounds = 깊이 한도를 0, 1, 2 순서로 늘리며 회차를 되풀이합니다. 각 회차는 시작점에서 시작합니다. 한도 깊이의 노드도 행을 적지만 거기서 더 나아가지는 않습니다. 회차의 마지막 행에서는 프런티어를 비워 둡니다.
sheet-search-own-order = 이웃이 적힌 순서는 다음과 같습니다. { $lists }.
sheet-search-cut-off = { $name }은(는) 한도 깊이에 있습니다.
sheet-search-next-round = 한도 { $limit }(으)로 다시 시작합니다.
sheet-search-goal-generated = { $name }이(가) 목표이므로 탐색을 멈춥니다.
