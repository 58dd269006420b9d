### Messages about bad input start with a small letter and have no full stop. Keys and flags stay as they are.

## What a number is, as the $key of problem-out-of-range

scene-file-number-of-meteors = 운석 수
scene-file-number-of-sprites = 스프라이트 수
scene-file-number-of-pixels = 모든 그림의 픽셀 수 합계
scene-file-number-of-monsters = 몬스터 수
scene-file-one-of-the-totals = totals의 값 중 하나
scene-file-number-of-obstacles = 장애물 수

## Sweep scenes

scene-file-sweep-needs-sprites = 스윕 장면에는 `sprites`나 `pattern`, 또는 `[game]`이 필요합니다
scene-file-an-id-for-each = `ids`에는 스프라이트마다 번호가 하나씩 있어야 하고, 같은 번호가 두 번 나오면 안 됩니다
scene-file-one-ship-first = sprites: 게임에는 우주선(art = "ship")이 하나만 있어야 하고, 맨 앞에 와야 합니다
scene-file-pattern-has-no-ship = `pattern`이 있는 장면에는 우주선이 없어야 합니다
scene-file-too-many-hits = 이 프레임의 충돌이 { $found }개 이상인데, 한도는 { $most }개입니다
scene-file-sprite-needs-a-look = `width`와 `height`를 함께 쓰거나, `image`나 `art` 중 하나만 쓰세요
scene-file-keys-of-an-image = `size`와 `colour_key`는 `image`가 있는 스프라이트에만 쓸 수 있습니다
scene-file-not-base64 = `[pictures]`의 해당 항목이 Base64가 아닙니다
scene-file-impossible-round = `round`가 이 게임에서 나올 수 없는 상태입니다

## Search scenes

scene-file-search-needs-a-map = 탐색 장면에는 `[graph]`, `grid`, `map` 파일 중 하나만 있어야 합니다
scene-file-graph-has-no-walls = 벽은 미로에만 있는데, 이 맵은 그래프입니다
scene-file-graph-has-no-moves = 이동 방향 수는 격자에서만 정할 수 있는데, 이 맵은 그래프입니다
scene-file-neither-4-nor-8 = { $moves }은(는) 4도 8도 아닙니다
# $reason is a thing that this map lacks, such as "a grid to scan along".
scene-file-no-jumps = { $lack ->
        [grid] 점프 포인트 탐색(jps)에는 훑어 나갈 격자가 필요합니다
        [diagonals] 점프 포인트 탐색(jps)에는 대각선 규칙을 쓸 수 있는 8방향 이동이 필요합니다
        [one-goal] 점프 포인트 탐색(jps)에는 목표가 하나여야 합니다
       *[even-costs] 점프 포인트 탐색(jps)에는 더 싼 갈림길을 건너뛰지 않도록 모든 칸의 비용이 같은 맵이 필요합니다
    }
# $name is the start or the goal, as it was typed.
scene-file-end-on-wall = { $name } 칸은 벽입니다
scene-file-end-on-read-wall = { $symbol }을(를) 벽으로 읽었으므로 { $name }은(는) 벽입니다. 벽과 바닥을 바꾸려면 { READER() ->
        [window] 장면 파일에 walls = "{ $list }" 줄을 넣으세요
       *[terminal] --walls { $list }을(를) 주세요
    }
scene-file-end-off-the-map = { $name }은(는) 이 맵의 칸이 아닙니다. 칸은 0,0부터 { $x },{ $y }까지입니다
scene-file-end-not-an-index = { $name }은(는) 노드의 번호도 글자도 아닙니다
scene-file-end-not-a-node = { $name } 노드가 없습니다. 있는 노드: { $known }
scene-file-end-not-among-many = { scene-file-end-not-a-node } 등

## Chase scenes

scene-file-chase-needs-a-graph = 추적 장면에는 `[graph]`와 `[lattice]` 중 하나만 있어야 합니다
scene-file-chase-needs-nodes = 추적 장면의 그래프에는 `nodes`가 필요하고 `h`는 쓸 수 없습니다. `sweepstar chase`는 탐색 장면에서도 실행됩니다
scene-file-route-through-wall = target.route가 벽을 통과하지만, 타깃은 적힌 대로 따라갑니다
scene-file-empty-route = target.route가 비어 있습니다. 점이 하나는 있어야 합니다
scene-file-on-too-many-nodes = `on`에 노드가 두 개보다 많습니다
scene-file-chase-too-many-nodes = 추적 장면에는 노드를 { $most }개까지 쓸 수 있는데, 이 맵에는 { $count }개가 있습니다
scene-file-chase-too-many-walls = 추적 장면에는 벽 조각을 { $most }개까지 쓸 수 있는데, 이 맵에는 { $count }개가 있습니다
scene-file-chase-runs-both-ways = 추적 실험실에서는 모든 간선이 양방향이고, 두 비용 중 낮은 쪽을 씁니다
scene-file-chase-in-water = 물가는 한 방향으로만 건널 수 있으므로 추적은 땅에서 시작해 땅에서 끝나야 합니다
scene-file-chase-one-way = { $from }에서 { $to }(으)로 가는 간선은 단방향이거나 돌아오는 비용이 다릅니다. 추적에서는 모든 간선이 양방향이고 두 비용이 같아야 합니다
scene-file-chase-needs-a-target = 추격에는 타깃이 필요합니다. target.route를 적으세요
scene-file-chase-map-and-level = map이 레벨 전체를 정하므로 graph, lattice, field, obstacles, mud는 지우세요
