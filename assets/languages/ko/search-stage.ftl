## Counters, table heads and the lines of plots. They have little room.

search-count-expanded = 확장
search-count-open = 열림
search-count-stack = 스택
search-count-scanned = 훑은 칸
search-count-path-cost = 경로 비용
# In place of a cost, where there is no path
search-count-no-cost = 없음
search-count-cost = 비용
search-count-most-open = 최대 열림
search-count-nodes-expanded = 확장한 노드
# A kind of mark on the timeline
search-mark-improved = 개선
search-job = 탐색 중

## The stage

# This and the next are for screen readers.
search-stage = 스테이지
search-stage-numbered = 스테이지 { $number }
search-pane-cost = 비용 { $cost }
search-pane-result = 확장 { $expanded }, 비용 { $cost }
search-pane-expanded = 확장 { $expanded }
search-tag-best = 최소: { $cost }
search-tag-start = 시작
search-tag-goal = 목표
search-tag-too-high = h { $h } > 실제 비용 { $cost }
search-caption-dashed = 점선: h가 간선 비용보다 많이 줄어듭니다
search-caption-zoom-in = 확대하면 간선이 보입니다.

## The legend, which must fit in one row

search-legend-open = 열림
search-legend-current = 현재
search-legend-closed = 닫힘
search-legend-path = 경로
search-legend-route = 길
search-legend-to-parent = 부모 쪽
search-legend-expanded = 확장됨
search-legend-listed = 이웃으로 나열됨

## The open list

search-open-node = 노드
# In place of the first row's number
search-open-best = 1위
search-open-empty = 열린 목록이 비었습니다.
search-open-more = 외 { $count }개
search-open-depth = 깊이

## One node's card

search-node-unchosen = 노드를 클릭하면 그 이력과, 다음 차례가 아닌 이유가 나옵니다.
search-node-from = { $node }, 부모 { $parent }
search-node-wall = 벽
search-node-unvisited = 방문 전
search-node-route = 여기까지의 비용 { $g }
search-node-unreached = h = { $h }, 도달 전
search-node-may-reopen = { $order }번째 확장에서 닫혔습니다. 더 싼 길이 나와야만 다시 열립니다.
search-node-closed = { $order }번째 확장에서 닫혔고, 다시는 열리지 않습니다.
search-node-awaits-visit = 현재 노드의 새 이웃 중 다음 차례가 되면 바로 방문합니다.
search-node-not-open = 열린 목록에 없으므로 다음 차례일 수 없습니다.
search-node-left-open = 목표를 먼저 꺼냈으므로, 열린 채로 남아 확장되지 않습니다.
search-node-first = 열린 목록의 맨 앞에 있습니다.
search-node-in-line = { $place }번째 차례입니다. { $rival }의 f가 { $f }(으)로 더 작습니다.
search-node-loses-on-h = { $rival }과(와) f가 같지만, h가 { $h } 대 { $rival_h }(으)로 커서 밀립니다.
# A part of search-go-to-step
search-history-event = { $event ->
        [expanded] 확장
        [improved] 개선
        [reopened] 다시 열림
       *[opened] 열림
    }

## The plots and the table

search-axis-step = 단계
search-axis-nodes = { $search }의 노드 수
search-axis-weight = 가중치
search-axis-percentage = A*, 가중치 1일 때 대비 백분율
search-table-orange = 주황색: 최소 비용 경로가 아님
search-table-scanned = 점프 포인트는 이 밖에 { $cells }칸을 훑었습니다.

## The frontier, by expansion

search-frontier-expanded = 확장 노드
search-frontier-by = 프런티어({ $key }순)
search-frontier-with = 프런티어와 { $key }
search-frontier-queue = 프런티어, 들어온 순
search-frontier-stack = 스택
search-frontier-no-rows = 확장할 때마다 한 행씩 늘어납니다.
search-frontier-empty = 없음
search-frontier-too-long = 노드 { $count }개

## The search tree

search-tree-cut-short = 처음 가지 { $grown }개만 그렸습니다.
search-tree-with-f = 숫자는 f, 빗금은 밀려난 길입니다.
search-tree-depth-first = 각 노드는 부모 노드 아래에 있습니다.
# For screen readers
search-tree-spoken = 가지가 { $grown }개인 탐색 트리
search-count-depth-limit = 깊이 한도
search-count-endless = 끝나지 않음
search-mark-round = 새 회차
search-rounds = 회차
    .help = 반복 심화와 너비 우선 탐색의 작업량과 메모리를 깊이별로 보여 줍니다.
search-rounds-deepening-work = 깊이 증가: 확장
search-rounds-breadth-work = 너비 우선: 확장
search-rounds-breadth-memory = 너비 우선: 프런티어
search-rounds-deepening-memory = 반복 심화: 스택
search-axis-depth = 깊이
search-axis-nodes-by-depth = 노드
search-count-stack-size = 스택
search-tree-of-paths = 숫자는 f입니다.
search-tree-loop = 주황색이 순환입니다.
search-tree-limit = 깊이 한도는 { $limit }입니다.
