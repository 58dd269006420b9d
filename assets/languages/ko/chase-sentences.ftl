## Names

# The policy of a student's code, whose function is called repath
chase-your-repath = 내 repath
chase-state-patrol = 순찰
chase-state-stalking = 추적
chase-state-direct = 돌진
chase-monster-of-policy = { $policy ->
        [nearest] 최근접 노드 몬스터
        [forced] 강제 이동 몬스터
        [edge] 간선 재탐색 몬스터
        [flow] 플로우 필드 몬스터
        [smoothed] 경로 스무딩 몬스터
        [own] 내 repath를 쓰는 몬스터
       *[unnamed] 몬스터
    }

## Changes of state

chase-enters-state = 몬스터가 { $state } 상태로 바뀝니다.
chase-from-now-patrol = 이제부터는 목표마다 한 번 탐색합니다.
chase-from-now-stalking = 이제부터는 주기마다 한 번 탐색합니다.
chase-from-now-direct = 이제부터는 아예 탐색하지 않습니다.
chase-because-not-seen-yet = 아직 타깃을 보지 못했습니다.
chase-because-seen = 타깃을 발견했습니다.
chase-because-seen-within = { $radius } px 안에서 타깃을 발견했습니다.
chase-because-always-knows = 이제는 타깃이 보이지 않아도 됩니다.
chase-because-close = 타깃이 가깝고 훤히 보입니다.
chase-because-close-within = 타깃이 { $radius } px 안에 있고 훤히 보입니다.
chase-because-wall = 타깃과의 사이를 벽이 가로막았습니다.
chase-because-out-of-reach = 타깃이 돌진하기에는 너무 멀어졌습니다.
chase-because-forgotten = { $seconds }초 동안 타깃을 보지 못했습니다.
chase-charges = 돌진 상태의 경로는 점 하나, 곧 타깃입니다.
    .why = 타깃이 { $to_target } 거리에서 훤히 보이므로 탐색할 것이 없습니다.

## The timer. Here and below, a length comes with its unit, as "12.5 px".

chase-timer-patrolling = 순찰 중이라 경로를 갱신할 필요가 없습니다.
    .why = 목표가 움직이지 않으므로 탐색 한 번이면 도착할 때까지 충분합니다.
chase-timer-new-goal = 순찰할 새 목표가 필요합니다.
    .why = 더 걸을 경로가 없으므로 목표를 하나 골라 한 번 탐색합니다.
chase-timer-due = 경로를 갱신할 때입니다.
    .why = 타이머가 다시 시작됩니다. 다음 갱신은 { $period }프레임 뒤, { $stride }을(를) 걸은 다음입니다.
chase-timer-waiting = 아직 갱신하지 않습니다. 타이머가 { $ticks_left }프레임 남았습니다.
chase-timer-waits-without-path = 몬스터는 경로가 없으므로 그때까지 기다립니다.
chase-timer-trusts-path = 그사이 타깃이 어디로 갔든, 몬스터는 { $seconds }초 전의 경로를 믿고 갑니다.
chase-timer-locked = 경로 갱신이 잠겨 있습니다.
    .why = 강제 이동 중이며, { $distance } 떨어진 { $node }에 닿을 때까지 계속됩니다.

## The nearest nodes

chase-nearest-and-goal = 몬스터에 가장 가까운 노드는 { $own }(이)고, 다음 목표는 { $goal }입니다.
chase-nearest-to-both = 몬스터에는 { $own }이(가), 타깃에는 { $goal }이(가) 가장 가깝습니다.
chase-stands-on-node = 몬스터는 { $node } 위에 서 있습니다.
chase-between-ends = { $progress ->
        [short] 몬스터는 { $node }에서 { $distance }, { $far }에서 { $to_far } 떨어져 있습니다. 아직 중간 지점을 지나지 않았습니다.
        [past] 몬스터는 { $node }에서 { $distance }, { $far }에서 { $to_far } 떨어져 있습니다. 중간 지점을 지났습니다.
       *[unknown] 몬스터는 { $node }에서 { $distance }, { $far }에서 { $to_far } 떨어져 있습니다.
    }
chase-nearest-off-its-edge = 몬스터는 { $node }에서 { $distance } 떨어져 있는데, 이 노드는 걷고 있는 간선 위에 있지도 않습니다.
chase-off-the-graph = 몬스터는 { $node }에서 { $distance } 떨어져 있고, 그래프를 벗어나 있습니다.
chase-same-node = 둘 다 { $node }에 가장 가까우므로 탐색하지 않습니다.
chase-same-node-patrol = 경로는 그 노드 하나뿐입니다.
chase-same-node-hidden = 벽이 타깃을 가리므로 경로는 { $node }을(를) 거쳐 갑니다.
chase-same-node-in-sight = 경로는 점 하나, 곧 { $to_target } 떨어진 타깃의 현재 위치입니다.
chase-keeps-straight = 몬스터는 마지막 구간에 있으므로 그대로 직진합니다.
    .why = 타깃이 보이고, 타깃의 노드도 여전히 { $goal }입니다. 더 가까운 노드로 방향을 틀면 같은 버그가 되풀이됩니다.

## Where the search starts, and what it finds

chase-starts-from = { $reads_a_field ->
        [yes] 경로는 { $node }에서 시작합니다.
       *[no] 탐색은 { $node }에서 시작합니다.
    }
chase-start-is-in-sight = 그래프 밖에서는 보이는 노드 중 가장 가까운 것을 고르되, 되도록 목표로 이어지는 노드 중에서 고릅니다.
chase-start-is-behind = 그 노드는 몬스터의 바로 뒤쪽에 있습니다. 탐색은 이미 걸어온 길을 전혀 모릅니다.
chase-start-is-nearest = 가장 가까운 노드이며, 탐색은 몬스터가 그 위에 서 있다고 칩니다.
chase-start-is-underfoot = 몬스터가 그 노드 위에 서 있으므로 마저 걸을 간선이 없습니다.
chase-start-is-ahead = 몬스터는 이미 그 노드로 걸어가고 있습니다.
chase-start-is-ahead-off-graph = 몬스터는 그래프 밖에 있고, 이미 그 노드로 걸어가고 있습니다.
chase-start-costs = 각각 거기까지 가는 비용을 안고 시작합니다. { $a }은(는) { $to_a }, { $b }은(는) { $to_b }입니다.
chase-starts-from-either = 경로는 { $a }에서도, { $b }에서도 시작할 수 있습니다.
    .why = { chase-start-costs } 나머지 비용은 필드가 알고 있습니다.
chase-starts-from-both = 탐색은 { $a }과(와) { $b } 양쪽에서 시작합니다.
    .why = { chase-start-costs } A*가 더 나은 쪽을 고릅니다.
chase-asks-your-repath = 내 repath에 { $goal }까지 가는 길을 묻습니다.
    .why = 그 답은 이 장면에 함께 저장되어 있습니다. 한 줄씩 따라가려면 코드를 실행하세요.
chase-searched = A*가 { $node }에서 시작하는 경로를 돌려줍니다.
    .why = 노드 { $expanded }개를 확장했습니다. 몬스터가 아직 이 경로로 바꾸지는 않았습니다.
chase-searched-in-vain = A*가 경로를 찾지 못합니다.
    .why = 노드 { $expanded }개를 확장했습니다.

## A flow field

chase-field-starts = 필드는 목표인 { $node }에서 시작합니다.
    .why = 다익스트라 탐색이 거기서부터 비용이 가장 낮은 노드 순으로 퍼져 나갑니다.
chase-field-gives-arrow = { $node }에 { $next }을(를) 가리키는 화살표가 생깁니다.
    .why = 그쪽으로 가면 남은 비용은 { $cost }입니다. 화살표가 없는 노드 중에 이보다 싼 것은 없습니다.
chase-field-ready = { $expanded }번 확장한 끝에 필드가 완성되었습니다.
    .why = 목표에 닿을 수 있는 노드 전부입니다. { $is_patrol ->
            [yes] 순찰의 목표는 저마다 다르므로 다른 몬스터는 이 필드를 쓸 수 없습니다.
           *[no] 이 프레임에 경로를 갱신하는 다른 몬스터는 이 필드를 공짜로 읽습니다.
        }
chase-field-is-read = 몬스터가 { $node }에서부터 화살표를 따라갑니다.
    .why = 탐색은 필요 없습니다. 노드마다 다음에 갈 곳을 이미 알고 있습니다.
chase-field-falls-short = 필드가 몬스터까지 닿지 않습니다.
    .why = 출발할 수 있는 노드 중에 화살표가 있는 것이 없습니다.

## Smoothing

chase-sees-past = 몬스터에게 { $node } 너머가 보이므로 { $node }을(를) 버립니다.
chase-sees-past-from = { $from }에서는 { $node } 너머가 보이므로 { $node }을(를) 버립니다.
chase-sight-line-clear = 다음 웨이포인트까지의 직선이 벽에 걸리지 않고, 직선이 더 길 수는 없습니다.
chase-cannot-see-past = 몬스터에게 { $node } 너머가 보이지 않으므로 { $node }을(를) 남깁니다.
chase-cannot-see-past-from = { $from }에서는 { $node } 너머가 보이지 않으므로 { $node }을(를) 남깁니다.
chase-sight-line-blocked = { $has_mud ->
        [yes] 벽이나 비용이 큰 바닥이
       *[no] 벽이
    } 다음 웨이포인트를 가립니다. 이제 { $node }에서부터 시선을 확인합니다.
chase-smoothing-saves-nothing = 스무딩을 해도 경로 길이는 그대로 { $after }입니다.
chase-smoothing-cuts = 스무딩으로 경로가 { $before }에서 { $after }(으)로 줄어듭니다.
chase-smoothing-dropped = 웨이포인트 { $dropped }개를 버렸습니다. 이 경로도 노드에서만 꺾이므로 최단 경로라는 보장은 없습니다.

## What the monster makes of a fresh path

chase-first-stop = { $is_node ->
        [yes] { $first }
       *[no] 타깃의 위치
    }
chase-follows-the-bug = 버그입니다. 새 경로가 먼저 { chase-first-stop }(으)로 되돌아갑니다.
    .why = 거기서 같은 간선을 따라 다시 앞으로 오므로, 되돌아가는 걸음은 순전히 낭비입니다.
chase-follows-back = 새 경로는 뒤쪽에 있는 { chase-first-stop }(으)로 향합니다.
    .why = 몬스터는 이 경로를 따르므로 곧 뒤로 돌아섭니다.
chase-follows-yours = 몬스터가 { chase-first-stop }(으)로 향합니다.
    .why = 다음 갱신 때까지 이 경로를 따릅니다.
chase-follows = 몬스터가 { chase-first-stop }에서 시작하는 새 경로를 따릅니다.
    .why = { $is_patrol ->
            [yes] 목표는 움직이지 않으므로 경로가 어긋나지 않습니다.
           *[no] 경로는 타깃의 현재 위치에서 끝나므로, 타깃이 움직이는 순간 어긋납니다.
        }
chase-locks = 새 경로가 뒤를 가리키므로 버립니다.
    .why = 경로 갱신을 잠그고, 타깃이 어디로 가든 { $distance } 떨어진 { $node }까지 계속 걷습니다.
chase-stands = 경로가 없어서 몬스터는 제자리에 서 있습니다.
chase-stands-unanswered = 내 repath가 걸어갈 노드를 주지 않았습니다.
chase-stands-cut-off = 간선을 어떻게 이어도 목표에 닿지 않습니다. 다음 갱신 때 다시 시도합니다.
chase-stands-without-node = 몬스터가 있는 곳이나 가려는 곳에서 훤히 보이는 노드가 없습니다. 다음 갱신 때 다시 시도합니다.

## Walking

chase-walks = 몬스터가 { $distance }을(를) 걷습니다.
chase-turns-round = 몬스터가 뒤로 돌아섭니다. { $number }번째 방향 반전입니다.
chase-walk-per-frame = 속도가 { $speed } px/s일 때 한 프레임에 { $distance }을(를) 갑니다.
chase-walk-to-node = { $node }까지 { $distance } 남았습니다.
chase-walk-no-path-left = 남은 경로가 없어 다음 갱신을 기다립니다.
chase-walk-last-leg = 마지막 구간을 걷고 있습니다.
chase-walk-to-old-place = 지난 갱신 때 타깃이 있던 곳으로 가고 있습니다.
chase-unlocks = { $node }에 닿았으므로 경로 갱신의 잠금이 풀립니다.
    .why = 다음 프레임에 경로를 갱신합니다. 노드 위에서는 경로가 잘못해서 간선을 되돌아갈 일이 없습니다.
chase-catches = 몬스터가 도착했습니다.
    .why = 타깃까지의 거리는 { $to_target }(으)로, 잡을 수 있는 범위인 { $reach } 이내입니다.
chase-rests = 타깃이 아직 잡을 수 있는 범위에 있어 몬스터는 쉽니다.
    .why = 추적을 다시 시작하려면 타깃을 옮기세요.

## Why another node is not the nearest. These lengths are bare numbers.

chase-not-nearest-hidden = { $wrong }은(는) 벽에 가려 있습니다. 보이는 노드 중 가장 가까운 것은 { $least } px 떨어진 { $right }입니다.
chase-not-nearest-tie = 노드 { $wrong }도 { $right }과(와) 똑같이 { $least } px 떨어져 있지만, 동점이면 { $right }을(를) 고릅니다.
chase-not-nearest-further = 노드 { $wrong }은(는) { $more } px 떨어져 있지만, 노드 { $right }은(는) { $least } px밖에 안 됩니다.

## How a monster stands, during play

chase-standing-arrived = { chase-monster-of-policy }이(가) 도착했습니다.
chase-standing-backwards = { chase-monster-of-policy }이(가) 뒤를 본 채 달립니다.
chase-standing-charging = { chase-monster-of-policy }이(가) 타깃으로 곧장 달려갑니다.
chase-standing-patrolling = { chase-monster-of-policy }은(는) 순찰 중입니다.
chase-standing-waiting = { chase-monster-of-policy }은(는) 경로가 없어 기다립니다.
chase-standing-locked = { chase-monster-of-policy }은(는) 간선을 마저 걷고 있습니다.
chase-standing-chasing = { chase-monster-of-policy }은(는) 아직 쫓고 있습니다.
chase-standing-turned = { chase-monster-of-policy }이(가) 되돌아섰습니다.

## Why it stands so

chase-why-in-a-wall = 타깃이 벽 속에 있어 어떤 경로로도 갈 수 없습니다. 타깃은 정해진 길을 가거나 끌어 옮길 때 벽에 막히지 않습니다.
chase-why-cut-off = 간선을 어떻게 이어도 목표에 닿지 않습니다. 갱신할 때마다 다시 시도합니다.
chase-why-no-node = 몬스터나 타깃에게 훤히 보이는 노드가 없습니다. 갱신할 때마다 다시 시도합니다.
chase-why-backwards = 잠긴 동안 경로만 바뀌고 플래그는 그대로여서, 이미 회전한 줄 압니다.
chase-why-direct = 타깃이 가깝고 훤히 보이므로 탐색이 필요 없습니다.
chase-why-patrol = 타깃을 발견할 때까지는 목표마다 한 번 탐색합니다.
chase-why-nearest = 경로는 늘 최근접 노드에서 시작합니다. 중간 지점 전이라면 방금 떠난 노드입니다.
chase-why-forced = 새 경로가 곧장 뒤를 가리키면 타깃이 정말 뒤에 있어도 무시합니다. 맴도는 것은 알아채지 못합니다.
chase-why-flow = 타깃에서 한 번 탐색해 모든 노드에 화살표를 달고, 그 화살표를 따라갑니다.
chase-why-smoothed = 그 너머가 보이는 웨이포인트는 버리므로 간선을 벗어나 걷습니다.
chase-why-own = 탐색이 필요할 때마다 내 코드를 호출합니다.
chase-why-edge = 간선의 양 끝에서 탐색하므로, 되돌아가는 쪽이 더 쌀 때만 돌아섭니다.

## How a crowd stands

chase-crowd-searches = { $timers ->
        [every-frame] 몬스터 { $monsters }마리가 프레임마다 경로를 갱신합니다.
        [shared] 몬스터 { $monsters }마리가 타이머 하나에 맞춰 경로를 갱신합니다.
       *[staggered] 몬스터 { $monsters }마리가 분산된 타이머에 맞춰 경로를 갱신합니다.
    }
chase-crowd-mean = 지난 주기에는 프레임당 평균 { $mean }개의 노드를 확장했습니다.
chase-crowd-mean-under-one = 지난 주기에는 프레임당 평균 1개 미만의 노드를 확장했습니다.
chase-crowd-busiest = 가장 바쁜 프레임은 { $most }개로, 예산을 { $is_over ->
        [yes] 넘었습니다
       *[no] 지켰습니다
    }.
chase-crowd-reads = { $timers ->
        [every-frame] 몬스터 { $monsters }마리가 프레임마다 플로우 필드를 읽습니다.
        [shared] 몬스터 { $monsters }마리가 타이머 하나에 맞춰 플로우 필드를 읽습니다.
       *[staggered] 몬스터 { $monsters }마리가 분산된 타이머에 맞춰 플로우 필드를 읽습니다.
    }
chase-crowd-fields = 지난 주기에는 필드를 { $fields }개 만들었습니다. 가장 바쁜 프레임은 노드 { $most }개를 확장해 예산을 { $is_over ->
        [yes] 넘었습니다
       *[no] 지켰습니다
    }.
chase-crowd-own-timers = 타깃을 잡은 몬스터는 저마다의 타이머를 씁니다.
