search-page-search = 탐색
    .help = 탐색 방법과 추정값을 고릅니다.
search-ask = 분석
    .help = 노드를 값에 따라 칠하거나, 원하는 순간까지 실행합니다.
search-edit = 편집
    .help = 맵이나 레벨을 고칩니다.
search-astar = A*
    .help = f = g + h가 가장 작은 노드를 확장합니다.
search-dijkstra = 다익스트라
    .help = 추정값 없이, 지금까지의 비용이 가장 작은 노드를 확장합니다.
search-greedy = 그리디
    .help = 거기까지 든 비용과 상관없이, 목표에 가장 가까워 보이는 노드를 확장합니다.
search-breadth-first = 너비 우선
    .help = 비용과 상관없이, 이동 횟수가 가장 적은 노드를 확장합니다.
search-jump-point = 점프 포인트
    .help = 직선과 대각선을 따라 훑으며, 경로가 꺾일 수 있는 칸만 여는 A*입니다.
search-depth-first = 깊이 우선
    .help = 아직 확장하지 않은 첫 이웃으로 나아가고, 없으면 되돌아옵니다.
search-tie-rule = 동점 규칙
    .help = f가 같은 노드 중 무엇을 먼저 꺼낼지 정합니다. 이름이 있으면 번호순은 곧 이름순입니다.
search-reopen-closed-nodes = 닫힌 노드 다시 열기
    .help = 닫힌 노드라도 더 싼 길이 나오면 다시 엽니다. 그러면 h는 허용 가능하기만 하면 됩니다.
search-add-rival = + { $name }
    .help = 이 탐색도 함께 돌려 따로 보여 줍니다.
search-heuristic = 휴리스틱
    .help = 남은 길의 추정값 h를 구하는 공식입니다.
search-weight-on-h = h의 가중치
    .help = 1보다 크면 추정값을 더 믿습니다. 빨라지지만 최소 비용 경로를 놓칠 수 있습니다.
search-8-moves = 8방향
    .help = 대각선으로도 움직이며, 그 비용은 √2입니다.
search-4-moves = 4방향
    .help = 상하좌우로만 움직입니다.
search-state = 상태
    .help = 노드가 열렸는지, 닫혔는지, 경로 위에 있는지에 따라 칠합니다.
search-g = g
    .help = 지금까지 온 길의 비용에 따라 노드를 칠합니다.
search-h = h
    .help = 남은 길의 추정값에 따라 노드를 칠합니다.
search-f = f
    .help = 순위를 정하는 값에 따라 노드를 칠합니다.
search-order-of-expansion = 확장 순서
    .help = 확장된 순서에 따라 노드를 칠합니다.
search-the-chosen-node = 고른 노드
    .help = 클릭한 노드가 확장되는 단계로 갑니다.
search-next-improvement = 다음 개선
    .help = 열린 노드가 더 싼 길을 얻는 다음 단계로 갑니다.
search-the-goal = 목표
    .help = 목표를 꺼내는 단계로 갑니다.
search-query = 쿼리
    .help = 시나리오 파일의 어느 시작점과 목표를 쓸지 고릅니다.
search-walls = 벽
    .help = 스테이지에서 끌어 벽을 그립니다.
search-mud-cost-3 = 진흙, 비용 3
    .help = 들어가는 비용이 세 배인 칸을 칠합니다.
search-swamp-cost-9 = 늪, 비용 9
    .help = 들어가는 비용이 아홉 배인 칸을 칠합니다.
search-clear-the-map = 맵 비우기
    .help = 벽과 진흙을 모두 없앱니다.
search-a-maze = 미로
    .help = 맵을 무작위 미로로 바꿉니다.
search-rooms = 방
    .help = 맵을 무작위로 놓인 방들로 바꿉니다.
search-scattered-walls = 흩어진 벽
    .help = 맵을 무작위로 놓인 벽들로 바꿉니다.
search-width = 너비
    .help = 생성할 맵의 크기입니다.
search-start-and-goal = 시작점과 목표
    .help = 시작점이나 목표를 다른 노드로 끌어 옮깁니다.
search-nodes = 노드 편집
    .help = 노드를 추가하고, 옮기고, 지웁니다.
search-edges = 간선 편집
    .help = 노드를 잇거나 끊습니다.
search-new-edges-run-one-way = 새 간선은 단방향
    .help = 끌기 시작한 노드에서 끝낸 노드로 향합니다.
search-name = 이름
    .help = 이 노드의 이름입니다. 번호순 동점 처리와 이웃의 순서가 이름을 따릅니다.
search-title = 맵 제목
    .help = 창, 파일, 학습지에 나오는 이 맵의 이름입니다.
search-its-h = h 값
    .help = 이 노드에서 목표까지 가는 비용의 추정값입니다.
search-cost = 비용
    .help = 이 간선을 지나는 비용입니다.
search-cost-back = 역방향 비용
    .help = 이 간선을 거꾸로 지나는 비용입니다.
search-both-ways = 양방향
    .help = 간선을 거꾸로도 지날 수 있는지 정합니다.
search-delete-it = 지우기
    .help = 이 노드나 간선을 그래프에서 뺍니다.
search-turn-it-round = 방향 뒤집기
    .help = 간선의 방향을 반대로 바꿉니다.
search-use-it-for-this-goal = 이 목표에 쓰기
    .help = 각 노드의 h를 그대로 두고, 지금 목표에 대한 값으로 봅니다.
search-a-new-graph = 새 그래프
    .help = 시작점과 목표만 있는 그래프에서 시작합니다.
search-a-chase-on-this-map = 이 맵에서 추적
    .help = 시작점의 몬스터가 목표에 있는 타깃을 쫓게 합니다.
search-file = 파일
    .help = 맵 파일을 어떻게 읽었는지와, 달리 읽는 방법을 보여 줍니다.
search-swap-wall-and-floor = 벽과 바닥 맞바꾸기
    .help = 벽은 모두 바닥으로, 바닥은 모두 벽으로 바꿉니다.
search-walls-are-darker-than = 벽으로 볼 밝기
    .help = 이보다 어두운 픽셀은 벽입니다. 0은 검정, 255는 흰색입니다.
search-meaning-of = { $name }의 의미
    .help = 이 문자, 값 또는 밝기의 칸이 무엇인지 정합니다.
search-as-a-maze = 미로로
    .help = 파일을 칸이 늘어선 행들로 읽습니다.
search-as-a-graph = 그래프로
    .help = 파일을 인접 행렬이나 간선 목록으로 읽습니다.
search-edges-run-one-way = 간선은 단방향
    .help = 첫째 열에서 둘째 열로 향합니다.
search-frontier-by-expansion = 확장별 프런티어
    .help = 확장 한 번이 한 행이고, 그 직후의 프런티어 전체를 보여 줍니다. 새로 바뀐 것은 굵게 씁니다.
search-search-tree = 탐색 트리
    .help = 탐색이 남겨 둔 모든 길과 확장 순서입니다.
search-tab-open = 열린 노드
    .help = 열린 노드를 꺼낼 순서대로 보여 줍니다.
search-tab-node = 노드
    .help = 클릭한 노드의 이력과, 다음 차례가 아닌 이유를 보여 줍니다.
search-plot = 차트
    .help = 단계마다 열린 노드와 확장한 노드의 수입니다. 차트를 클릭하면 그 단계로 갑니다.
search-weight = 가중치
    .help = h의 가중치에 따라 무엇을 아끼고 무엇을 잃는지 보여 줍니다.
search-go-to-step = 단계 { $step }: { search-history-event }, g = { $g }
    .help = 이 단계로 갑니다.

## The heuristic and the tie rule, in narrow menus

search-heuristic-auto = 자동
search-heuristic-octile = 옥타일
search-heuristic-euclidean = 유클리드
search-heuristic-manhattan = 맨해튼
search-heuristic-chebyshev = 체비쇼프
search-heuristic-zero = 항상 0
search-heuristic-given = 주어진 값
search-heuristic-line = 직선거리
search-heuristic-scaled-line = 직선 × { $factor }
search-ties = 동점: { $rule }
search-ties-h = 작은 h
search-ties-index = 번호순
search-ties-first-in = 선입선출
search-ties-last-in = 후입선출
search-ties-for-a-queue = 큐로 쓰려면 선입선출을 고르세요.

## The rest of the Search page

search-rivals = 나란히 비교 (최대 3개)
search-card-no-jumps = 점프할 수 없는 맵
# $reason is one of search-jumps-need-…
search-card-jumps-need = { $lack ->
        [grid] 점프 포인트 탐색에는 훑어 나갈 격자가 필요합니다.
        [diagonals] 점프 포인트 탐색에는 대각선 규칙을 쓸 수 있는 8방향 이동이 필요합니다.
       *[even-costs] 점프 포인트 탐색에는 더 싼 갈림길을 건너뛰지 않도록 모든 칸의 비용이 같은 맵이 필요합니다.
    }
search-card-no-h = h 없음
# $reason is one of search-no-h-…
search-card-note = 참고: { $reason }.
search-card-reopening = 닫힌 노드를 다시 열면 해결됩니다.
search-card-may-miss = 최소 비용 보장 없음

## The Ask page

search-colour-by = 색칠 기준
search-run-to = 여기까지 실행
search-run-to-no-node = 먼저 탐색이 닿는 노드를 클릭하세요.
search-run-to-no-improvement = 이 단계 뒤에는 개선되는 노드가 없습니다.
search-run-to-no-goal = 이 탐색은 목표에 닿지 못했습니다.
search-zoom-by-mouse = 휠로 확대하고, 오른쪽 버튼으로 화면을 옮깁니다.
search-zoom-by-touch = 두 손가락으로 확대하고 옮깁니다.
search-scenario = 시나리오
search-scenario-published = 공개된 값: { $cost }
search-scenario-ours = 이 탐색의 값: { $ours }
search-scenario-other = 이 쿼리와 다름
search-scenario-moved = 시작점이나 목표가 옮겨졌거나 벽 위에 있습니다.
search-queries-need-grid = 쿼리에는 격자가 필요한데 이 맵은 그래프입니다

## The Edit page

search-paint = 칠하기
search-paint-hint = 끌면 칠해지고, 칠한 칸에서 끌면 지워집니다. 한 칸만 바꾸려면 더블 클릭하세요. S와 G는 끌어서 옮깁니다.
search-generate = 생성
search-width-in-cells = { $cells }칸
search-go-on-to = 이어서 하기
search-tool = 도구
search-tool-ends-hint = 시작점이나 목표를 다른 노드로 끌어 옮기세요. 간선 위의 숫자는 비용입니다. 스프레드시트에서 출발, 도착, 비용으로 된 행을 붙여 넣을 수도 있습니다.
search-tool-nodes-hint = 노드를 고르면 이름과 h를 입력할 수 있습니다.
search-tool-edges-hint = 노드에서 노드로 끌면 간선이 생깁니다. 거꾸로 끌면 그 방향의 비용을 따로 정합니다. 간선을 고르면 바꾸거나 지울 수 있습니다.
search-needs-a-node = 탐색에는 노드가 적어도 하나 필요합니다
search-this-node = 이 노드
search-this-edge = 이 간선
search-type-a-cost = 0부터 1,000,000까지의 수를 입력하세요.
search-name-taken = 이름이 { $name }인 노드가 이미 있습니다.
search-type-a-title = 제목을 입력하세요.
search-h-given-for = h는 목표 { $goal }에 대해 주어진 값입니다.
search-edge-ends = { $from }에서 { $to }(으)로

## The File page

search-how-it-was-read = 읽은 방식
search-read-it-again = 다시 읽기
search-commonest-symbols = 많이 쓰인 기호
search-all-symbols = 기호별 의미
# A menu's label. $terrain is the one of its choices, below, that is picked.
search-symbol-means = { $symbol }: { $terrain }
search-terrain-wall = 벽
search-terrain-water = 물
search-terrain-floor = 바닥
search-terrain-costly = 비용 { $cost }인 바닥
search-heading-search = 탐색 방법
search-heading-heuristic = h를 추정하는 방법
search-heading-ties = f가 같을 때 고르는 노드
search-deepening = 반복적 깊이 증가
    .help = 깊이 한도를 회차마다 1씩 늘리며 깊이 우선 탐색을 되풀이합니다.
search-revisits = 이미 본 노드
    .help = 그래프 탐색은 확장한 노드를 기억합니다. 트리 탐색은 길을 보관하므로 같은 노드에 여러 번 닿을 수 있습니다.
search-revisits-never = 그래프 탐색
search-revisits-no-loops = 트리 탐색, 순환 없음
search-revisits-always = 트리 탐색, 순환 허용
search-book-russell-norvig = Russell과 Norvig
search-book-cs188 = Berkeley CS188
search-book-poole-mackworth = Poole과 Mackworth
search-book-none = Sweepstar
search-follow-the-rules-of = 따를 규칙…
    .help = 동점 처리, 목표 판정 시점, 이미 본 노드의 처리는 강의마다 다릅니다. 여기서 한꺼번에 정합니다.
search-rules-of = 규칙: { $book }
search-rule-generate = 생성할 때 목표 판정
    .help = 노드를 확장할 때가 아니라 생성할 때 목표인지 판정합니다. 최소 비용 경로를 놓칠 수 있습니다.
search-rule-reopen = 닫힌 노드를 다시 엶
search-rule-listed = 이웃은 적힌 순서대로
    .help = 이웃을 이름순이 아니라 파일의 간선 순서대로 살펴봅니다.
search-also-a-goal = 이 노드도 목표
    .help = 어느 목표든 먼저 닿는 곳에서 탐색이 끝납니다.
