## While a search plays

search-playing = { $search }은(는) f가 가장 작은 노드를 계속 확장합니다.
search-playing-astar = f = g + h, 즉 지금까지 온 길의 비용에 남은 길의 추정값을 더한 값입니다.
search-playing-dijkstra = f = g, 즉 지금까지 온 길의 비용입니다. 목표가 어디인지는 모릅니다.
search-playing-greedy = f = h, 즉 남은 길의 추정값입니다. 지금까지 든 비용은 보지 않습니다.
search-playing-bfs = f = g이고, g는 이동 횟수만 셀 뿐 비용은 무시합니다.
search-playing-jps = f = g + h이지만, 최소 비용 경로가 꺾일 수 있는 칸만 엽니다.
search-playing-dfs = 깊이 우선 탐색은 갈 수 있는 데까지 깊이 들어갑니다.
    .why = 아직 확장하지 않은 첫 이웃으로 가고, 그런 이웃이 없을 때만 되돌아옵니다.

## The start, and an expansion. $rank is a formula, such as f = g + h = 1 + 2 = 3.

# Breadth-first search's $rank
search-rank-in-moves = f = g = { $moves }(이동 횟수)
search-starts = { $node }을(를) 열린 목록에 넣고 탐색을 시작합니다.
    .why = 여기까지의 비용은 g = { $g }입니다. 순위를 정하는 값은 { $rank }입니다.
search-expand = { $node } 확장: 열린 노드 중 f가 가장 작습니다.
search-expand-rank = { $rank }입니다.
search-expand-alone = 열린 노드가 이것 하나뿐이었습니다.
search-expand-narrowly = 다음은 { $rival }이며, 차이는 0.01보다 작습니다.
search-expand-next-best = 다음 후보 { $rival }은(는) f = { $f }입니다.

## Ties. The node $winner is taken before $loser.

search-tie-with-expanded = { $loser }도 { search-tie-broken }
search-tie-with-next = { $loser }은(는) { $winner }과(와) { search-tie-broken }
# On the card of the node that loses
search-tie-of-chosen = { $winner }과(와) { search-tie-broken }
# How each of those three ends
search-tie-broken = { $by ->
        [h] f가 같지만, h가 작은 쪽이 먼저입니다({ $winner_h } < { $loser_h }).
        [order-after-h] f와 h가 모두 같아서 { search-tie-order }(으)로 정합니다.
        [order] f가 같아서 { search-tie-order }(으)로 정합니다.
        [first-in] f가 같지만, { $winner }이(가) 먼저 들어왔습니다.
       *[last-in] f가 같지만, { $winner }이(가) 나중에 들어왔습니다.
    }
search-tie-order = { $on_grid ->
        [yes] 글 읽는 순서
       *[no] 이름순
    }

## A route through $from is offered to its neighbour, $to. $sum is such as 1 + 2 = 3.

search-added = { $to }은(는) 처음 보는 노드이므로 열린 목록에 넣습니다.
    .why = { $from }을(를) 거치면 g = { $sum }입니다. 순위를 정하는 값은 { $rank }입니다.
search-improved = 더 싼 길이므로 { $to }의 부모를 { $from }(으)로 바꿉니다.
    .why = { $from }을(를) 거치면 g = { $sum }(으)로, 기존의 { $old_g }보다 쌉니다. 이제 { $rank }입니다.
search-reopened = { $to }은(는) 닫혀 있었지만 더 싼 길이 나와 다시 엽니다.
    .why = { $from }을(를) 거치면 g = { $sum }(으)로, 기존의 { $old_g }보다 쌉니다. { $rank }(으)로 다시 확장됩니다.
search-kept = { $to }은(는) 기존 길을 그대로 둡니다.
    .why = { $from }을(를) 거치면 g = { $sum }(으)로, 기존의 { $g }보다 싸지 않습니다.
search-closed = { $to }은(는) 닫혀 있으므로 건너뜁니다.
search-closed-no-cheaper = { $from }을(를) 거치면 g = { $sum }(으)로, 확장될 때의 { $g }보다 싸지 않습니다.
search-closed-route-lost = { $from }을(를) 거치면 g = { $sum }(으)로, 기존의 { $g }보다 쌉니다. 하지만 다시 열지 않으므로 이 길은 놓칩니다.
search-closed-for-good = g = { $g }(으)로 이미 확장했고, 확장한 노드로 가는 더 싼 길은 있을 수 없습니다.
search-closed-regardless = g = { $g }(으)로 이미 확장했고, 더 싼 길이 나와도 다시 열지 않습니다.

## Jump point search's scans

search-scan-runs-out = { $from }에서 훑어 가다가 아무것도 찾지 못하고 { $to }에서 끝납니다.
search-scan-meets-goal = { $from }에서 훑어 가다가 목표를 만납니다.
search-scan-stops = { $from }에서 훑어 가다가 경로가 꺾일 수 있는 { $to }에서 멈춥니다.
search-scan-work = 옆으로 훑은 것까지 { $cells }칸을 밟았고, 도중의 칸은 하나도 열지 않았습니다.

## The end

search-goal = { $goal }이(가) 목표이므로 탐색을 멈춥니다.
search-goal-admissible = 이 길의 비용은 { $cost }입니다. f가 더 작은 열린 노드가 없고, h가 허용 가능하며 노드를 다시 열기 때문에 더 싼 길은 없습니다.
search-goal-consistent = 이 길의 비용은 { $cost }입니다. f가 더 작은 열린 노드가 없고 h가 일관적이므로 더 싼 길은 없습니다.
search-goal-unsure = 이 길의 비용은 { $cost }입니다. 하지만 더 싼 길이 없다는 보장은 없습니다.
search-walk-back = { $node }에서 부모인 { $parent }(으)로 역추적합니다.
search-walk-back-further = 각 노드는 자기 길의 직전 노드를 부모로 기억합니다.
search-walk-back-complete = 탐색을 시작한 곳이므로 경로가 완성되었습니다.
search-found = 경로의 비용은 { $cost }(이)고, { $moves }번 이동합니다.
search-found-cheapest = 최소 비용 경로의 비용은 { $cost }(이)고, { $moves }번 이동합니다.
search-found-work = { $search }은(는) 노드 { $expanded }개를 확장해 이 경로를 찾았고, 열린 목록에 { $open }개를 남겼습니다.
search-no-path = 열린 목록이 비었으므로 경로가 없습니다.
    .why = { $search }은(는) 갈 수 있는 노드 { $expanded }개를 모두 확장했지만 목표를 만나지 못했습니다.
search-no-path-by-jumps = 열린 목록이 비었으므로 경로가 없습니다.
    .why = 찾아낸 점프 포인트를 모두 확장했지만, 어느 쪽으로 훑어도 목표를 만나지 못했습니다.
search-too-many-expansions = 다시 열기가 확장 한도인 { $expanded }번을 넘습니다. 다시 열기를 끄거나 일관된 h를 쓰세요
search-gave-up = 확장 한도인 { $expanded }번에 이르러 탐색을 멈춥니다.
    .why = 같은 노드를 거듭 다시 열고 있습니다. 다시 열기를 끄거나 일관된 h를 쓰세요.

## The result, beside the cheapest path

search-result-cheapest = { $search }은(는) 비용이 { $cost }인 최소 비용 경로를 찾습니다.
search-result-dearer = { $search }의 경로 비용은 { $cost }, 최소 비용은 { $best }입니다.
search-result-work = 노드 { $expanded }개를 확장했습니다.
search-result-excess = 이 경로는 분홍색 최소 비용 경로보다 { $excess }만큼 비쌉니다.
search-result-tiny-excess = 이 경로는 분홍색 최소 비용 경로보다 비싸지만, 차이는 0.01 미만입니다.
search-result-reopening-helps = h가 허용 가능하므로, 닫힌 노드를 다시 열면 그 경로를 찾습니다.

## Whether h is sound

search-h-sound = 허용 가능하고 일관적
search-h-only-admissible = 허용 가능, 일관적이지 않음
search-h-only-consistent = 일관적, 허용 가능하지 않음
search-h-unsound = 허용 가능하지도 일관적이지도 않음
# One of those four, and then the sentences below
search-h-verdict = { $verdict }: { $proof }
search-h-faultless = h가 지나치게 큰 곳이 없고, 어느 간선에서도 그 비용보다 많이 줄지 않습니다.
search-h-too-high = { $node }은(는) h = { $h }인데, 실제 최소 비용은 { $cost }입니다.
search-h-too-steep = { $from }에서 { $to }(으)로 갈 때 h는 { $before }에서 { $after }(으)로 줄지만, 간선 비용은 { $cost }뿐입니다.

## Depth-first search

search-dfs-starts = { $node }에서 탐색을 시작합니다.
    .why = 비용도 추정값도 보지 않고, 어느 노드를 방문했는지만 봅니다.
search-dfs-visit = { $node }을(를) 방문하고 닫습니다.
search-dfs-depth = 시작점에서 { $moves }번 이동한 곳입니다.
search-dfs-reading-order = 이웃은 글 읽는 순서대로 살펴봅니다.
search-dfs-name-order = 이웃은 이름순으로 살펴봅니다.
search-dfs-new = { $to }은(는) 처음 보는 노드이므로 바로 그리로 갑니다.
    .why = { $from }의 나머지 이웃은 탐색이 돌아올 때까지 기다려야 합니다.
search-dfs-visited = { $to }은(는) 이미 방문했으므로 건너뜁니다.
    .why = 이 규칙이 없으면 탐색이 같은 곳을 끝없이 맴돌 수 있습니다.
search-dfs-back = { $node }에는 새 이웃이 남지 않았으므로 { $parent }(으)로 돌아갑니다.
    .why = { $parent }에 다음 이웃이 있으면 거기서 이어 갑니다.
search-dfs-back-at-start = { $node }에는 새 이웃이 남지 않았습니다.
    .why = 시작점이므로 돌아갈 곳이 없습니다.
search-dfs-found-work = 깊이 우선 탐색은 노드 { $expanded }개를 방문했고, 처음 찾은 경로를 택했습니다.
search-dfs-no-path = 탐색이 시작점으로 돌아왔으므로 경로가 없습니다.
    .why = 갈 수 있는 노드 { $expanded }개를 모두 방문했지만 목표를 만나지 못했습니다.

## What a search lacks on this map

# This and the next are warnings too, and so have no capital and no full stop.
search-no-h-other-goal = h는 목표 { $goal }에 대해서만 주어져 여기서는 0입니다
search-no-h-no-coordinates = 그래프에 좌표가 없어서 이 휴리스틱은 0입니다

## Why a search may miss the cheapest path

search-doubt-greedy = 지금까지 든 비용을 무시합니다.
search-doubt-bfs = 비용이 아니라 이동 횟수를 셉니다.
search-doubt-dfs = 처음 찾은 길을 그대로 택합니다.
search-doubt-inconsistent = h가 일관적이지 않은데 닫힌 노드를 다시 열지 않습니다.
search-doubt-heuristic = 이 맵에서는 이 휴리스틱이 비용을 과대평가할 수 있습니다.
search-doubt-weight = 가중치가 1보다 크면 h가 비용을 과대평가할 수 있습니다.
search-playing-deepening = 반복적 깊이 증가 탐색은 한 칸씩 더 깊이 들어가며 탐색을 되풀이합니다.
    .why = 각 회차는 깊이 한도에서 멈추는 깊이 우선 탐색입니다.
search-doubt-deepening = 비용은 보지 않고 이동 횟수가 가장 적은 경로를 찾습니다.
search-doubt-generate = 목표가 보이자마자 멈춥니다.
search-deepening-starts = 첫 회차는 깊이 한도 0으로 { $node }에서 시작합니다.
    .why = 시작점만 봅니다. 다음 회차부터 한 칸씩 더 깊이 들어갑니다.
search-deepening-found = 경로의 이동은 { $moves }번이고 비용은 { $cost }입니다.
    .why = 이동이 이보다 적은 경로는 없습니다. 회차: { $rounds }. 되풀이를 포함한 확장: { $expanded }.
search-deepening-no-path = 경로가 없습니다.
    .why = 한도 { $limit }에 잘린 곳이 없으므로 더 깊은 회차에서도 새로 찾을 것이 없습니다.
search-dfs-listed-order = 이웃은 적힌 순서대로 살펴봅니다.
search-dfs-tree-starts = { $node }에서 탐색을 시작합니다.
    .why = 지금 가는 길만 기억하므로 같은 노드를 여러 번 방문할 수 있습니다.
search-dfs-tree-visit = { $node }을(를) 방문합니다.
search-dfs-tree-next = { $to }(으)로 나아갑니다.
    .why = { $from }의 나머지 이웃은 탐색이 돌아올 때까지 기다려야 합니다.
search-on-the-path = { $to }은(는) 이미 이 길에 있으므로 건너뜁니다.
    .why = 지금 길은 { $path }입니다. { $to }에 다시 가면 순환이 생깁니다.
search-expand-only-path = 프런티어에 다른 길이 없습니다.
search-goal-generated = 목표가 보이자마자 비용 { $cost }에서 멈춥니다. 다른 길은 기다리지 않습니다.
search-goal-of-a-tree = 이 길의 비용은 { $cost }입니다. 프런티어의 어느 길도 더 싸게 목표에 닿을 수 없습니다.
search-round = 깊이 한도 { $limit }(으)로 { $node }에서 새 회차를 시작합니다.
    .why = 앞 회차는 목표에 닿지 못했습니다. 그 회차는 잊고 같은 일을 되풀이합니다.
search-cut-off = { $node }은(는) 깊이 한도 { $limit }에 있습니다.
    .why = 이번 회차는 여기서 더 깊이 가지 않습니다.
search-endless = 이 탐색은 { $lap }을(를) 되풀이하며 끝나지 않습니다.
    .why = 지나온 곳을 기억하지 않기 때문입니다. 확장 { $expanded }번 뒤에 멈춥니다.
search-gave-up-on-paths = 확장 한도인 { $expanded }번에 이르러 탐색을 멈춥니다.
    .why = 이 맵에는 길이 너무 많습니다. 그래프 탐색은 각 노드를 한 번만 확장합니다.
search-path-added = { $path } 길을 프런티어에 추가합니다.
    .why = 이 길의 g는 { $sum }(이)고 { $rank }입니다.
search-no-h-for-greedy = { READER() ->
        [window] 이 그래프에는 h가 없어 그리디 탐색의 순서는 동점 규칙만으로 정해집니다. h 표를 끌어다 놓거나 붙여 넣으세요.
       *[terminal] 이 그래프에는 h가 없어 그리디 탐색의 순서는 동점 규칙만으로 정해집니다. --h FILE로 h 표를 주세요.
    }
search-result-work-with-repeats = 되풀이를 포함해 { $expanded }번 확장했습니다.
