## Which node is next?

search-ask-next = 다음에는 어느 노드를 확장할까요?
search-choice-node = 노드 { $node }
# $node was picked, and $next is right.
search-wrong-wall = { $node }은(는) 벽입니다. 다음은 { $next }입니다.
search-wrong-closed = { $node }은(는) 이미 확장했습니다. 다음은 { $next }입니다.
search-wrong-unseen = { $node }은(는) 열려 있지 않습니다. 아직 그리로 가는 길을 찾지 못했습니다. 다음은 { $next }입니다.
search-wrong-higher-f = { $node }은(는) { $letter } = { $f }인데, { $next }은(는) { $lowest }입니다.
search-wrong-later-neighbour = { $next }이(가) { $node }보다 먼저입니다. { $from }의 이웃 중 아직 확장하지 않은 첫 노드이기 때문입니다.
search-wrong-later-from-start = { $next }이(가) { $node }보다 먼저입니다. 시작점의 이웃 중 아직 확장하지 않은 첫 노드이기 때문입니다.

## What f will it get?

search-ask-f = { $to }은(는) h = { $h }입니다. f는 얼마가 될까요?
# $picked is the wrong number.
search-slip-h-alone = { $picked }은(는) h만의 값입니다.
search-slip-no-move = { $picked }은(는) 이동 비용 { $cost }을(를) 빠뜨린 값입니다.
search-slip-move-as-one = { $picked }은(는) 이동 비용을 1로 센 값인데, 실제로는 { $cost }입니다.
search-slip-too-much = { $picked }은(는) 정답보다 { $excess }만큼 큽니다.

## Yes or no?

search-ask-improve = { $from }을(를) 거쳐 { $to }(으)로 가는 길이 기존 길보다 쌀까요?
search-choice-cheaper = 예, 더 쌉니다
search-choice-stays = 아니요, 그대로 둡니다
search-ask-cheapest = { $search }은(는) 최소 비용 경로를 찾을까요?
search-choice-yes = 예
search-choice-no = 아니요
search-ask-consistent = 이 h는 일관적일까요?
search-choice-inconsistent = 아니요, 너무 빨리 줄어듭니다

## Which expands fewest?

search-ask-fewest = 어느 탐색이 노드를 가장 적게 확장할까요?
search-choice-tie = 동점
search-expands = { $search }은(는) 노드 { $count }개를 확장합니다.

## Why a question cannot be asked here

search-unasked-depth-first = 깊이 우선 탐색에는 f가 없고, 노드를 개선하지도 않습니다
search-unasked-one-open = 여기서는 열린 노드가 하나뿐이라 고를 것이 없습니다
search-unasked-no-visit = 이 단계 뒤에는 방문하는 노드가 없습니다
search-unasked-one-way = 여기서는 갈 길이 하나뿐이라 고를 것이 없습니다
search-unasked-no-h = 이 질문에는 그래프와, 그 위에서 h를 쓰는 탐색이 필요합니다
search-unasked-next-not-open = 다음 노드가 열린 목록에 없습니다
search-unasked-none-opened = 여기서는 열리는 노드가 없습니다
search-unasked-no-offer = 이 단계 뒤에는 열린 노드로 가는 다른 길이 나오지 않습니다
search-unasked-no-path = 경로가 없습니다
search-unasked-one-search = 탐색을 비교하는 질문인데, 화면에 탐색이 하나뿐입니다
search-wrong-no-path-ends-there = 프런티어에는 { $node }에서 끝나는 길이 없습니다. 다음은 { $next }입니다.
search-wrong-round-begins = 새 회차는 { $node }이(가) 아니라 시작점에서 시작합니다. 다음은 { $next }입니다.
search-wrong-on-the-path = { $node }은(는) 이미 이 길에 있습니다. 다음은 { $next }입니다.
