chase-nearest-node = 최근접 노드
    .help = 탐색을 몬스터에 가장 가까운 노드에서 시작합니다. 이것이 버그입니다.
chase-forced-advance = 강제 이동
    .help = 새 경로가 뒤를 가리키면 걷던 간선부터 끝까지 갑니다. 이것이 임시방편입니다.
chase-flow-field = 플로우 필드
    .help = 타깃에서 한 번 탐색해 모든 노드에 화살표를 답니다. 같은 프레임에 경로를 갱신하는 몬스터가 함께 씁니다.
chase-smoothed-path = 경로 스무딩
    .help = 간선에서 재탐색하고, 그 너머가 보이는 웨이포인트는 버립니다.
chase-more-ways-to-repath = 다른 갱신 방식
    .help = 플로우 필드와 경로 스무딩을 보여 줍니다.
chase-share-a-flow-field = 플로우 필드 공유
    .help = 각자 탐색하는 대신 무리 전체가 플로우 필드 하나를 씁니다.
chase-field-or-astar = 필드 대 A*
    .help = 플로우 필드 하나와 몬스터별 A*의 탐색량을 비교하고, 몇 마리부터 이득인지 보여 줍니다.
chase-replan-from-edge = 간선에서 재탐색
    .help = 탐색을 몬스터가 있는 간선의 양 끝에서 시작합니다. 이것이 근본 해결입니다.
chase-close-up-key = 확대 보기 (V)
    .help = 몬스터가 있는 간선과, 시간에 따른 궤적을 보여 줍니다.
chase-close-up = 확대 보기
    .help = 몬스터가 있는 간선과, 시간에 따른 궤적을 보여 줍니다.
chase-break-on = 중단 조건
    .help = 다음에 이 일이 일어나는 바로 그 단계에서 멈춥니다.
chase-timing = 타이밍
    .help = 타이머, 몬스터의 속도, 노드 간격입니다.
chase-sight = 시야
    .help = 몬스터가 무엇을 볼 수 있고 언제 돌진하는지 정합니다.
chase-crowd = 무리
    .help = 몬스터 여러 마리와 그 탐색량입니다.
chase-repath-period = 경로 갱신 주기
    .help = 탐색과 탐색 사이의 시간입니다. 0이면 프레임마다 탐색합니다.
chase-monster-speed = 몬스터 속도
    .help = 몬스터가 1초에 걷는 거리입니다.
chase-node-spacing = 노드 간격
    .help = 가로세로 간선의 길이입니다.
chase-must-see-the-target = 타깃이 보여야 추적
    .help = 타깃이 보일 때까지는 순찰합니다.
chase-sees = 시야 거리
    .help = 벽이 가리지 않을 때 볼 수 있는 거리입니다.
chase-charges-direct = 가까우면 돌진
    .help = 타깃이 가깝고 훤히 보이면 탐색 없이 곧장 달려갑니다.
chase-charges-from = 돌진 거리
    .help = 타깃이 얼마나 가까워야 하는지 정합니다.
chase-flags-the-bug = 플래그 (버그)
    .help = 플래그 목록에 따라 웨이포인트마다 한 번 회전합니다. 이 목록은 경로와 어긋날 수 있습니다.
chase-movement = 이동 방향
    .help = 움직이는 쪽을 바라봅니다.
chase-monsters = 몬스터 수
    .help = 타깃을 쫓는 몬스터의 수입니다.
chase-repath-every-frame = 프레임마다 갱신
    .help = 무리의 모든 몬스터가 프레임마다 탐색합니다.
chase-one-shared-timer = 타이머 하나 공유
    .help = 주기마다 한 번, 모두 같은 프레임에 탐색합니다.
chase-staggered-timers = 타이머 분산
    .help = 주기마다 한 번, 저마다 다른 프레임에 탐색합니다.
chase-budget = 예산
    .help = 한 프레임에 확장해도 되는 노드 수입니다. 차트에 선으로 표시할 뿐, 제한하지는 않습니다.
chase-move-the-target = 타깃 옮기기
    .help = 스테이지에서 끌어 타깃을 다른 곳에 놓습니다.
chase-draw-its-route = 타깃의 길 그리기
    .help = 스테이지에서 끌어 타깃이 갈 길을 그립니다.
chase-a-lattice-of-nodes = 격자 노드
    .help = 노드를 고른 간격의 줄로 바꿉니다.
chase-a-scatter-of-nodes = 흩어진 노드
    .help = 노드를 무작위로 놓인 것으로 바꿉니다.
chase-try = { $name } 적용
    .help = 지금 위치의 몬스터에 이 해결책을 적용합니다.
chase-restart-on-its-route = 원래 길로 다시 시작
    .help = 타깃이 옮겨 놓은 자리 대신 장면에 정해진 길을 따르게 하고 다시 시작합니다.
chase-tab-distance = 거리
chase-tab-search-work = 탐색량
chase-tab-open-list = 열린 목록
chase-tab-bug-map = 버그 지도
chase-tab-remedies = 해결책 비교
chase-tab-states = 상태 전이
chase-tab-path-and-flags = 경로와 플래그
chase-tab-frame-budget = 프레임 예산
chase-tab-how-often = 얼마나 자주?

## Headings, values and hints of the control panel

chase-heading-compare = 비교
chase-heading-theory = 최근접 노드의 이론상 예측
chase-heading-facing = 바라보는 방향의 기준
chase-heading-generate = 생성
chase-one-frame = 1프레임
chase-budget-nodes = 노드 { $nodes }개
chase-hint-crowd = 무리는 슬라이더를 움직일 때 따라가던 화면의 갱신 방식을 씁니다.
chase-hint-seed = 시드가 0보다 크면 타깃이 돌아다닙니다.

## What play can break on. Two of them also name marks on the timeline.

chase-break-on-event = 중단 조건: { $event }
chase-event-nothing = 없음
chase-event-repath = 경로 갱신
chase-event-reversal = 방향 반전
chase-event-lock = 잠금
chase-event-unlock = 잠금 해제
chase-event-state-change = 상태 전환
chase-event-catch = 포획

## The card that predicts the bug. $edges says how the lengths of the edges differ.

chase-theory-short-edge = { $edges ->
        [alike] 간선
        [lattice] 가로세로 간선
       *[mixed] 가장 짧은 간선
    }
chase-theory-long-edge = { $edges ->
        [alike] 간선
        [lattice] 대각선
       *[mixed] 가장 긴 간선
    }
chase-theory-no-edges = 갇힐 곳이 없음
    .why = 이 레벨에는 간선이 없습니다.
chase-theory-always = 항상 갇힘
chase-theory-short-of-halfway = 한 주기에 { $stride } px을 걸어서는 { chase-theory-short-edge }의 중간 지점({ $half } px)을 넘지 못합니다.
chase-theory-in-the-end = 언젠가는 갇힘
chase-theory-short-of-an-edge = 한 주기에 걷는 { $stride } px이 { chase-theory-short-edge }({ $shortest } px)보다 짧아, 100번 중 { $times }번은 갇힙니다.
chase-theory-never = 간선에는 갇히지 않음
chase-theory-covers-all = 한 주기에 { $stride } px을 걸으면 어느 간선이든(최대 { $longest } px) 다 지납니다. 다만 간선 옆의 노드 때문에 갇힐 수는 있습니다.
chase-theory-only-long = { $edges ->
        [alike] { chase-theory-in-the-end }
        [lattice] 대각선에서만 갇힘
       *[mixed] 긴 간선에서만 갇힘
    }
chase-theory-long-traps-sometimes = 한 주기에 { $stride } px을 걸으면 { chase-theory-short-edge }은(는) 다 지나지만 { chase-theory-long-edge }({ $longest } px)에는 모자라, 거기서 100번 중 { $times }번은 갇힙니다.
chase-theory-long-traps-always = 한 주기에 { $stride } px을 걸으면 { chase-theory-short-edge }은(는) 다 지나지만 { chase-theory-long-edge }({ $longest } px)에는 모자라, 거기서는 항상 갇힙니다.
chase-role-nearest = 최근접 노드 (버그)
    .help = 탐색은 몬스터에게 가장 가까운 노드에서 시작합니다.
chase-role-forced = 강제 이동 (임시방편)
    .help = 새 경로가 곧장 뒤를 향하면 몬스터는 먼저 간선 끝까지 걷습니다.
chase-role-edge = 간선에서 재탐색 (해결책)
    .help = 탐색은 몬스터가 있는 간선의 양 끝에서 시작합니다.
chase-heading-policy = 경로 갱신 방식
chase-heading-timers = 경로 갱신 시점
chase-next-repath = 다음 경로 갱신
    .help = 몬스터가 다음으로 새 경로를 찾는 순간으로 갑니다.
chase-no-more-repaths = 앞으로 1분 동안은 경로 갱신이 없습니다.
