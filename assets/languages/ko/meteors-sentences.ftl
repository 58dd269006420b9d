## Nouns that many sentences share. Everywhere, $a and $b are sprites, and $axis and $other are x or y.

sweep-test = { $test ->
        [mask] 마스크 판정
        [box] 박스 판정
       *[swept] 연속 판정
    }
# What the sprites that are scanned together are in
sweep-group = { $group ->
        [band] 띠
        [cell] 셀
       *[list] 목록
    }
# $names is one name, or several with commas. This or the next is the $sprites of other sentences.
sweep-few-sprites = { $names }, { $last }
sweep-many-sprites = 스프라이트 { $count }개

## While the game plays

sweep-playing = { $title }: 한 프레임에 약 { $checks }번 검사합니다.
sweep-playing-lost-a-life = 우주선이 방금 목숨을 하나 잃었습니다. J를 누르면 목숨을 잃은 프레임으로 갑니다.
sweep-playing-missed = 지난 1초 동안 판정과 판정 사이에서 접촉을 { $missed }번 놓쳤습니다.
# $sum is such as 5 × 4 = 20
sweep-square = 판정은 { $sum }번이며, 제곱에 비례해 늘어납니다.
sweep-half-square = 판정은 { $sum }번의 절반이지만, 여전히 제곱에 비례해 늘어납니다.
sweep-against-brute-force = 모든 순서쌍을 판정하면 { $sum }번이 듭니다.

## A whole frame

sweep-frame-took = 프레임 { $frame }에서 충돌 검사 { $checks }번, { sweep-test } { $tests }번을 했습니다.
sweep-this-frame-took = 이 프레임에서 충돌 검사 { $checks }번, { sweep-test } { $tests }번을 했습니다.
sweep-frame-overflows = 프레임 { $frame }에는 충돌이 너무 많아 아무것도 튕기지 않습니다.
sweep-this-frame-overflows = 이 프레임에는 충돌이 너무 많아 아무것도 튕기지 않습니다.
sweep-search-stopped = 한도가 { $limit }개라서 { $hits }개까지 찾고 멈췄습니다.
sweep-found-hits = 충돌을 { $hits }개 찾았습니다.
sweep-grid-plays-steps = 스프라이트가 너무 많아, 서브스텝 { $steps }번 중 마지막만 빼고는 그리드로 처리합니다.
sweep-steps-together = 서브스텝 { $steps }번의 일을 모두 합친 것입니다.
sweep-looked-up-strays = 이탈한 스프라이트 { $strays }개를 재조회했습니다.
sweep-price-of-sort = 그 대신 정렬에 비교 { $comparisons }번이 들었습니다.
sweep-ship-is-hit = 우주선이 { $meteor }에 맞아 목숨을 하나 잃습니다.

## Gathering and sorting

sweep-sorted = 목록을 각 스프라이트의 { $axis ->
        [x] 왼쪽
       *[y] 위쪽
    } 끝 기준으로 정렬했습니다.
    .why = 비교가 { $comparisons }번 들었습니다. 정렬 과정을 보려면 I를 누르세요.
sweep-list-kept = 목록의 스프라이트 { $count }개는 지난 프레임의 순서 그대로입니다.
    .why = 그사이 조금만 움직였다면 이미 거의 정렬된 상태이고, 삽입 정렬은 이럴 때 가장 빠릅니다.
sweep-list-starts = 처음에는 스프라이트 { $count }개가 목록에 뒤죽박죽 들어 있습니다.
sweep-no-earlier-order = 앞 프레임에서 물려받은 순서가 없으므로, 이번에는 삽입 정렬이 처음부터 다 해야 합니다.
sweep-all-has-moved = 모두 이동을 마쳤고, 이 프레임이 끝날 때까지는 아무것도 움직이지 않습니다.
sweep-which-starts-first = { $a }과(와) { $b } 중 어느 쪽이 더 { $axis ->
        [x] 왼쪽
       *[y] 위
    }에서 시작할까요?
sweep-merge-tie = 각각 자기 절반의 맨 앞에 있습니다. 둘 다 { $axis } = { $start }에서 시작하고, 동점이면 알파벳순이므로 { $first }이(가) 먼저입니다.
sweep-merge-starts = 각각 자기 절반의 맨 앞에 있습니다. { $a }은(는) { $axis } = { $a_start }, { $b }은(는) { $axis } = { $b_start }에서 시작하므로 { $first }이(가) 먼저입니다.
sweep-insertion-tie = 둘 다 { $axis } = { $start }에서 시작하고, 동점이면 알파벳순입니다.
sweep-insertion-starts = { $a }은(는) { $axis } = { $a_start }, { $b }은(는) { $axis } = { $b_start }에서 시작합니다.
sweep-in-order = 순서가 맞으므로 { $b }은(는) 제자리에 둡니다.
sweep-out-of-order = 순서가 반대이므로 교환해야 합니다.
sweep-moves-to-place = { $a }을(를) { $place }번 자리로 옮깁니다.
sweep-won-against = { $rival }보다 앞서므로, 남은 스프라이트 중에 더 { $axis ->
        [x] 왼쪽
       *[y] 위
    }에서 시작하는 것은 없습니다.
sweep-half-used-up = 다른 절반이 바닥났으므로 비교할 필요가 없습니다.
sweep-places-in-order = 이제 { $first }번부터 { $last }번 자리까지 정렬되었습니다.
sweep-swaps = { $b }이(가) { $a }과(와) 자리를 바꿔 { $place }번 자리로 갑니다.
sweep-reached-front = { $b }은(는) 목록의 맨 앞에 왔으므로 여기서 멈춥니다.
sweep-moves-on-back = { $b }은(는) 자기보다 앞에 올 스프라이트를 만날 때까지 계속 앞으로 갑니다.

## A sprite's turn

sweep-turn = { $a }의 차례입니다.
sweep-reaches = 스윕이 { sweep-group }의 { $number }번째인 { $a }에 이르렀습니다.
sweep-against-others = 아무리 멀리 있어도 나머지 스프라이트 { $others }개와 모두 판정합니다.
sweep-against-later = 아무리 멀리 있어도 뒤의 스프라이트 { $later }개와 모두 판정합니다.
sweep-last-in-group = { sweep-group }의 마지막이므로 남은 쌍이 없습니다.
sweep-down-the-tree = 트리를 맨 위부터 내려가며 뒤의 스프라이트 { $later }개를 찾습니다. 앞의 것들은 이미 차례를 마쳤습니다.
sweep-spans = { $a }의 범위는 { $axis } = { $start }부터 { $end }까지입니다. 뒤의 스프라이트는 { $axis } = { $end } 이하에서 시작해야만 닿을 수 있습니다.

## The off-screen skip

sweep-skipped = { $a }은(는) 화면 밖에 있으므로 차례를 건너뜁니다.
sweep-before-screen = 화면은 0에서 시작하는데, 그 전인 { $axis } = { $end }에서 끝납니다.
sweep-after-screen = 화면은 { $end }에서 끝나는데, 그 뒤인 { $axis } = { $start }에서 시작합니다.
sweep-skip-misses = { $a }과(와) { $b }이(가) 닿아 있으므로, 건너뛰면 충돌 하나를 놓칩니다.
sweep-skip-misses-nothing = 뒤의 어느 스프라이트와도 닿지 않으므로 놓치는 충돌은 없습니다.
sweep-skip-missed = { $a }과(와) { $b }도 닿아 있지만, 화면 밖을 건너뛰느라 이 충돌을 놓칩니다.
sweep-skip-missed-more = 이렇게 놓친 쌍이 { $more }개 더 있습니다.

## Checking and pruning

sweep-apart = { $b }은(는) { $a }이(가) 끝난 뒤에 시작하므로 둘은 닿을 수 없습니다.
    .why = { $a }은(는) { $axis } = { $end }에서 끝나고, { $b }은(는) { $axis } = { $start }에서야 시작합니다.
sweep-close-edges = { $b }은(는) { $axis } = { $start }에서 시작하고, { $a }은(는) { $axis } = { $end }까지 이어집니다.
# $only_meet: one starts just where the other ends
sweep-close-needs-test = { $a }과(와) { $b }은(는) { $axis }축에서 { $only_meet ->
        [yes] 맞닿으므로
       *[no] 겹치므로
    } { sweep-test }이(가) 필요합니다.
    .why = 스윕은 { $other }축을 보지 않습니다.
sweep-close-looks-across = { $a }과(와) { $b }은(는) { $axis }축에서 { $only_meet ->
        [yes] 맞닿으므로
       *[no] 겹치므로
    } 이제 { $other }축을 봅니다.
    .why = 이 확인은 { sweep-test }보다 비용이 적습니다.
sweep-close-in-band = { $a }과(와) { $b }은(는) { $axis }축에서 { $only_meet ->
        [yes] 맞닿으므로
       *[no] 겹치므로
    } 닿을 수도 있습니다.
    .why = 같은 띠에 있으니 { $other }축으로도 가깝습니다.
sweep-pruned = 가지치기: { $a }은(는) { $b } 뒤의 스프라이트 { $later }개와 검사할 필요가 없습니다.
    .why = { sweep-group }이(가) 정렬되어 있으므로 { $b } 뒤는 모두 { $axis } = { $start } 이상에서 시작합니다. { $a }은(는) { $axis } = { $end }에서 이미 끝났습니다.
sweep-pruned-last = 가지치기: { $a }의 검사는 여기서 멈춥니다.
    .why = { $b }이(가) { sweep-group }의 마지막이라서 이번 가지치기로 아끼는 검사는 없습니다.
sweep-spans-across = { $a }의 범위는 { $other } = { $a_start }부터 { $a_end }까지, { $b }은(는) { $b_start }부터 { $b_end }까지입니다.
sweep-apart-across = { $a }과(와) { $b }은(는) { $other }축에서 떨어져 있어 { sweep-test }을(를) 한 번 아낍니다.
sweep-prunes-nobody-else = 목록은 { $other }축으로 정렬되어 있지 않으므로 나머지를 가지치기할 수는 없습니다.
sweep-close-across = { $a }과(와) { $b }은(는) { $other }축에서도 만나므로 { sweep-test }이(가) 필요합니다.

## Bands and cells

sweep-dealt = { $a }을(를) { sweep-group }에 나누어 넣습니다.
    .why = 서로 닿는 스프라이트는 반드시 같은 { sweep-group }에 들어갑니다.
sweep-lies-in-one = { $a }은(는) { sweep-group } 하나 안에 있으므로 그곳에 등록합니다.
sweep-reaches-into = { $a }은(는) { sweep-group } { $count }개에 걸쳐 있으므로 각각에 등록합니다.
sweep-group-size = { sweep-group }의 폭은 { $side } px입니다.
sweep-groups-wrap = 월드가 너무 넓어 위치마다 { sweep-group }을(를) 따로 둘 수 없으므로, 같은 { sweep-group }을(를) 되풀이해 씁니다.
sweep-groups-count = { sweep-dealt.why } 작은 숫자는 각 { sweep-group }의 스프라이트 수입니다.
sweep-set-aside = { $a }은(는) { sweep-group }을(를) 너무 많이 차지하므로 따로 빼 둡니다.
    .why = { sweep-group }을(를) 키우면 나머지가 모두 붐비게 됩니다. { $a }만 다른 모든 스프라이트와 검사하는 편이 훨씬 쌉니다.
sweep-giant-misses = 거대 스프라이트 { $a }은(는) { $b }의 박스와 겹치지 않습니다.
sweep-giant-overlaps = 거대 스프라이트 { $a }이(가) { $b }과(와) 겹치므로 { sweep-test }이(가) 필요합니다.
sweep-giant-checks-all = { $a }은(는) 어느 { sweep-group }에도 없으므로 다른 모든 스프라이트와 한 번씩 검사합니다.
sweep-entered = 쌍이 있는 다음 { sweep-group }에는 { $sprites }이(가) 있습니다.
sweep-band-is-sorted = 정렬된 순서대로 넣었으므로 이 띠는 바로 스윕할 수 있습니다.
sweep-pairs-in-cell = 검사할 쌍은 { $pairs }개입니다.
sweep-other-groups = 다른 { sweep-group }의 스프라이트는 여기서 따지지 않습니다.
sweep-met = { $a }과(와) { $b }은(는) 이 { sweep-group }에 함께 있으므로 닿을 수도 있습니다.
    .why = { sweep-group } 안에는 가지치기에 쓸 순서가 없으므로 모든 쌍을 한 번씩 검사합니다.
sweep-repeated = { $a }과(와) { $b }은(는) 다른 { sweep-group }에 맡깁니다.
    .why = 한 쌍은 둘이 함께 있는 첫 { sweep-group }에서만 판정합니다. 그러지 않으면 한 번 충돌하고 두 번 튕길 수 있습니다.

## The tree of boxes

sweep-boxed = 박스 하나로 { $sprites }을(를) 감쌉니다.
# Here $one and $other are the sprites of each half
sweep-halved-on-x = 중심이 x축으로 가장 넓게 퍼져 있으므로 그 방향으로 반씩 나눕니다. 왼쪽은 { $one }, 오른쪽은 { $other }입니다.
sweep-halved-on-y = 중심이 y축으로 가장 넓게 퍼져 있으므로 그 방향으로 반씩 나눕니다. 위쪽은 { $one }, 아래쪽은 { $other }입니다.
sweep-has-no-area = { $a }은(는) 넓이가 없어서 어느 박스와도 겹치지 않습니다.
    .why = 자기가 들어 있는 박스도 마찬가지입니다.
sweep-misses-leaf = { $a }은(는) { $b }의 박스와 겹치지 않습니다.
    .why = 그 박스에는 { $b }만 있으므로 이 가지는 여기서 끝납니다.
sweep-overlaps-leaf = { $a }이(가) { $b }의 박스와 겹치므로 { sweep-test }이(가) 필요합니다.
    .why = 트리의 맨 아래에 있는, { $b }만 담은 박스입니다.
sweep-misses-branch = { $a }은(는) { $sprites }을(를) 감싼 박스와 겹치지 않습니다.
    .why = 박스에 스프라이트가 몇 개 있든 검사는 한 번이면 됩니다.
sweep-inside-branch = { $sprites }을(를) 감싼 박스에는 { $a } 자신도 들어 있습니다.
    .why = 그러니 당연히 겹치고, 두 절반 중 뒤의 스프라이트가 있는 쪽으로 내려갑니다.
sweep-overlaps-branch = { $a }은(는) { $sprites }을(를) 감싼 박스와 겹칩니다.
    .why = 안의 무언가와 닿을 수도 있으므로 그 박스의 두 절반으로 내려갑니다.
sweep-skips-branch = 건너뛰기: { $a }은(는) { $sprites }을(를) 볼 필요가 없습니다.
    .why = 박스와 겹치지 않으면 그 안의 무엇과도 겹치지 않습니다. 검사 한 번으로 스프라이트 { $count }개를 제외했습니다.

## Kept pairs

sweep-pairs-kept = 쌍 캐시에 지난 프레임의 쌍이 { $pairs }개 남아 있습니다.
    .why = 여유 박스가 겹치는 쌍들입니다. 모든 스프라이트가 자기 여유 박스 안에 있는 한 충돌을 놓치지 않습니다.
sweep-no-pairs-kept = 아직 캐시된 쌍이 없습니다.
    .why = 앞 프레임에서 물려받은 여유 박스가 없으므로, 이번에는 모든 스프라이트를 조회해야 합니다.
sweep-no-fat-box = { $a }에는 아직 여유 박스가 없습니다.
    .why = 그래서 이탈한 것으로 치고 조회합니다.
sweep-strayed = { $a }이(가) 여유 박스를 벗어났습니다. 이탈입니다.
    .why = { $distance } px 삐져나왔으므로, 쌍으로 묶이지 않은 스프라이트와 닿을 수도 있습니다.
sweep-still-inside = { $a }은(는) 아직 여유 박스 안에 있습니다.
    .why = 여유가 { $distance } px 남았으므로 기존 쌍이 그대로 유효하고, 재조회도 필요 없습니다.
sweep-refitted = { $a }에 사방으로 { $margin } px 더 큰 새 여유 박스를 씌웁니다.
    .why = 여유 폭이 넓으면 더 많은 프레임을 버티지만, 더 많은 이웃과 겹칩니다.
sweep-no-strays = 이탈한 스프라이트가 없으므로 재조회도 없습니다.
    .why = 캐시된 쌍은 { $pairs }개 그대로입니다.
sweep-dropped-gone = 사라진 스프라이트의 쌍을 버립니다.
    .why = 남은 쌍은 { $pairs }개입니다. 이탈한 스프라이트가 없으므로 재조회도 없습니다.
sweep-dropped-none = 이탈한 스프라이트에는 버릴 쌍이 없었습니다.
    .why = 캐시된 쌍은 여전히 { $pairs }개입니다. 이탈한 스프라이트만 재조회합니다.
sweep-dropped = 이탈한 스프라이트의 예전 쌍 { $dropped }개를 버립니다.
    .why = 남은 쌍은 { $pairs }개입니다. 이탈한 스프라이트만 재조회합니다.
sweep-looks-up = { $a }의 새 여유 박스와 겹치는 여유 박스는 무엇일까요?
    .why = 여유 박스는 그리드에 등록되어 있으므로 가까운 것만 검사하면 됩니다. 거대 스프라이트는 모두와 가깝다고 봅니다.
sweep-fat-boxes-overlap = { $a }과(와) { $b }의 여유 박스가 겹치므로 이 쌍을 캐시합니다.
    .why = 둘 중 하나가 이탈할 때까지 프레임마다 { sweep-test }을(를) 합니다.
sweep-fat-boxes-apart = { $a }과(와) { $b }의 여유 박스는 떨어져 있습니다.
    .why = 둘 중 하나가 이탈하기 전에는 닿을 수 없으므로, 그때까지는 다시 볼 필요가 없습니다.

## The narrow phase

sweep-no-hit = { $a }과(와) { $b }은(는) 충돌하지 않습니다.
sweep-boxes-apart = { $has_masks ->
        [yes] 두 박스가 { $axis }축에서 { $gap } px 떨어져 있으므로 픽셀은 읽을 필요가 없습니다.
       *[no] 두 박스가 { $axis }축에서 { $gap } px 떨어져 있습니다.
    }
sweep-boxes-only-meet = { $has_masks ->
        [yes] 두 박스가 맞닿기만 하고 겹치는 넓이가 없으므로 픽셀은 읽을 필요가 없습니다.
       *[no] 두 박스가 맞닿기만 하고 겹치는 넓이는 없습니다.
    }
sweep-pixels-miss = { $a }과(와) { $b }은(는) 박스만 겹치고 픽셀은 닿지 않습니다.
    .why = 박스는 { $width } × { $height } px 겹치지만, 그 안에 둘 다 불투명한 픽셀은 없습니다. 박스만 봤다면 충돌로 쳤을 것입니다.
sweep-masks-hit = { $a }과(와) { $b }의 불투명한 픽셀이 겹칩니다. 충돌입니다.
    .why = 박스가 { $width } × { $height } px 겹치고, 그 안에서 마스크도 겹칩니다.
sweep-boxes-hit = { $a }과(와) { $b }의 박스가 겹치므로 충돌로 칩니다.
    .why = 박스가 { $width } × { $height } px 겹칩니다. 그림에서 그 부분이 비어 있는지는 따지지 않습니다.
sweep-tested-twice = 이 쌍은 이미 { $b }, { $a } 순서로 판정했습니다. 헛수고입니다.
sweep-hit-noted = { $a }과(와) { $b }의 충돌을 기록합니다.
    .why = 모든 쌍을 처리한 뒤에 튕깁니다. 그때까지는 아무것도 움직이지 않습니다.

## Bounces

sweep-bounced = { $a }과(와) { $b }이(가) 질량에 따라 튕깁니다.
    .why = 둘은 같은 크기의 충격을 반대 방향으로 받습니다. 그래서 운동량의 합은 튕기기 전에 { $before }, 튕긴 뒤에 { $after }입니다.
sweep-not-closing-in = { $a }과(와) { $b }은(는) 가까워지는 중이 아니므로 충격을 주지 않습니다.
    .why = 충격은 가까워지는 쌍에만 줍니다. 멀어지는 쌍에 주면 도로 끌려와 달라붙습니다.
sweep-rewound = { $a }과(와) { $b }이(가) 닿았던 자리로 돌아가 튕깁니다.
    .why = 이동 구간의 { $percent }% 지점입니다. 다음 프레임까지 거기 머물므로 남은 이동은 버려집니다.
sweep-prevented = { $a }과(와) { $b }은(는) 결국 만나지 않습니다.
    .why = 접촉은 시간 순서로 처리하는데, 둘 중 하나가 먼저 튕겨 멈췄기 때문입니다.

## Fast sprites

sweep-met-between-frames = { $a }과(와) { $b }이(가) 두 프레임 사이에 만났지만 판정이 놓쳤습니다.
    .why = 프레임 전후에는 떨어져 있었고, 이동 구간의 { $percent }% 지점에서 닿았습니다.
sweep-met-between-steps = { $a }과(와) { $b }이(가) 두 서브스텝 사이에 만났지만 판정이 놓쳤습니다.
    .why = 서브스텝 전후에는 떨어져 있었고, 이동 구간의 { $percent }% 지점에서 닿았습니다.
sweep-misses-in-all = 이 프레임에서 놓친 접촉은 모두 { $count }번입니다.
sweep-boxes-stretched = 박스를 스프라이트의 이전 위치부터 지금 위치까지 늘이므로, 서로 지나친 쌍도 찾아냅니다.
sweep-last-step = 이 프레임의 서브스텝 { $steps }번 중 마지막입니다. 카운터는 앞에서 한 충돌 검사 { $checks }번부터 이어서 셉니다.
sweep-never-touch = { $a }과(와) { $b }은(는) 가까이 지나가지만 끝내 닿지 않습니다.
    .why = 늘인 박스는 겹치지만, 두 스프라이트가 같은 곳에 있는 순간은 없습니다.
sweep-touch-at-start = { $a }과(와) { $b }은(는) 이동을 시작할 때부터 닿아 있습니다. 충돌입니다.
    .why = 아직 가까워지는 중일 때만 튕깁니다.
sweep-touch-on-the-way = { $a }과(와) { $b }은(는) 이동 구간의 { $percent }% 지점에서 처음 닿습니다. 충돌입니다.
    .why = 한쪽에서 보면 다른 쪽이 { $distance } px 움직이고, 판정은 그 구간 전체를 살핍니다.

## Beside a progress bar

sweep-job-playing = 프레임 실행 중
sweep-job-listing = 이 프레임의 단계를 세는 중
