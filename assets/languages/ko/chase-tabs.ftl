## In place of a view

chase-too-large-to-study = 이 보기는 추적을 수백 번 끝까지 돌려 보므로, 노드가 { $most }개 이하인 레벨에서만 쓸 수 있습니다.
chase-open-list-of-field = 플로우 필드의 탐색은 스테이지에서 화살표 하나씩 보여 줍니다.
chase-open-list-not-searching = PageDown을 눌러 다음 경로 갱신으로 간 뒤, 단계를 넘겨 탐색 안으로 들어가세요.
# Beside a progress bar
chase-job-simulating = 시뮬레이션 중

## Plots over time

chase-plot-distance = 타깃까지의 거리(px)
chase-plot-expanded = 지금까지 확장한 노드
chase-plot-per-frame = 프레임마다 확장한 노드
chase-plot-budget = 예산
chase-plot-crowd = 몬스터 { $monsters }마리

## Field or A*?

chase-plot-monsters = 몬스터 수
chase-plot-flow-field = 플로우 필드
chase-plot-if-all-repath = 프레임 { $frame } 뒤에 모두 갱신할 때 확장하는 노드
chase-plot-pays-from = { $count }마리부터 이득

## How often?

chase-plot-time-to-catch = 포획 시간(초), 무작위 길 { $routes }개의 평균
chase-plot-nodes-per-second = 노드/초
chase-plot-every = { $seconds }초마다

## The bug map

chase-map-from-start = { $policy }: 경로 갱신 주기와 속도
chase-map-from-edit = { $policy }, { $seconds }초에 편집한 때부터
chase-map-arrives = 도착
chase-map-stutters = 머뭇거림
# Also in the table of remedies
chase-stuck = 갇힘
chase-map-cut-short = 중단
chase-map-period-in-seconds = 주기(초)
# L is the length of an edge. These four have the room of six syllables.
chase-map-straight = L 가로세로
chase-map-diagonal = L 대각선
chase-map-shortest = L 최단
chase-map-longest = L 최장

## A cell of the bug map, in three lines

chase-cell-setting = 주기 { $period }초, 속도 { $speed } px/s
chase-cell-arrives = { $seconds }초 뒤 도착
chase-cell-stuck = { $seconds }초가 지나도 갇혀 있음
chase-cell-cut-short = 계산량이 너무 많아 { $seconds }초에서 중단
chase-cell-reversals = 방향 반전 { $reversals }번

## The bug map, for screen readers

chase-map-for-policy = { $policy }의 버그 지도
chase-map-period = 주기
chase-map-speed = 속도
# $fate is a word of the legend
chase-map-count = { $fate }: 설정 { $count }개

## The table of remedies. The short names have 62 points, and the long ones 138.

chase-remedy-none = 대책 없음
    .short = 없음
chase-remedy-denser = 더 촘촘한 노드
    .short = 촘촘히
chase-remedy-faster = 더 빠른 몬스터
    .short = 빠르게
chase-remedy-forced = 강제 이동
    .short = 강제
chase-remedy-edge = 간선에서 재탐색
    .short = 간선
chase-column-time = 시간
chase-column-walked = 거리
chase-column-turns = 반전
chase-column-searches = 탐색
chase-column-nodes = 노드
chase-remedies-from-start = 각각 { $limit }초씩입니다. 클릭해 적용해 보세요.
chase-remedies-from-edit = { $seconds }초의 편집부터 { $limit }초씩. 클릭해 보세요.

## The states. How often each searches is said in two short lines.

chase-rate-patrol =
    목표마다
    탐색
chase-rate-stalking =
    주기마다
    탐색
chase-rate-direct =
    탐색하지
    않음
chase-searches-so-far = 누적 { $searches }번
chase-states-starts-on-patrol = 아직 타깃을 보지 못했으므로 순찰로 시작합니다.
chase-states-changed = { $from }에서 { $to }(으)로: { $reason }
chase-states-unchanged = 아직 상태가 바뀐 적이 없습니다.
chase-states-only-stalks = 타깃의 위치를 늘 알고 있으므로 추적만 합니다. 시야 페이지에서 바꿀 수 있습니다.

## The path and its flags

chase-flags-lengths = 점 { $points }개, 플래그 { $flags }개
chase-flags-stale = { chase-flags-lengths }. 첫 플래그가 예전 경로의 것이라 회전하지 않습니다.
chase-flags-in-step = { chase-flags-lengths }: 서로 맞습니다.
chase-flags-apart = { chase-flags-lengths }: 서로 어긋났습니다.
chase-flags-ignored = 바라보는 방향은 플래그와 무관합니다.
chase-flags-path = 경로
chase-flags-turned = 회전했나?
chase-flags-the-end = 끝점
chase-map-this-monster = 이 몬스터
chase-map-safe-speed = 안전 속도
