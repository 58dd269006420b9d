panel-enlarge-this-view = 이 보기 키우기
    .help = 이 보기에 창의 절반을 줍니다.
panel-shrink-this-view = 이 보기 줄이기
    .help = 의사코드를 다시 보여 줍니다.
panel-view = 보기
    .help = 이 자리에 무엇을 보여 줄지 고릅니다.
panel-play = 재생
    .help = 시간을 흘려보냅니다.
panel-pause = 멈춤
    .help = 시간을 멈추고 이 프레임을 한 단계씩 봅니다.
panel-speed-of-play = 재생 속도
    .help = 실제 시간에 비해 얼마나 빨리 흐르는지 정합니다.
panel-play-the-steps-slowly = 단계를 천천히 재생
    .help = 단계를 하나씩 차례로 넘깁니다.
panel-pause-the-steps = 단계 재생 멈춤
    .help = 이 단계에서 멈춥니다.
panel-steps-per-second = 초당 단계 수
    .help = 단계를 얼마나 빨리 넘길지 정합니다.
panel-previous-frame = 이전 프레임
    .help = 1/60초 전으로 돌아갑니다.
panel-next-frame = 다음 프레임
    .help = 1/60초 뒤로 넘어갑니다.
panel-previous-event = 이전 이벤트
    .help = 직전의 가지치기, 충돌, 경로 갱신 등으로 돌아갑니다.
panel-next-event = 다음 이벤트
    .help = 다음 가지치기, 충돌, 경로 갱신 등으로 넘어갑니다.
panel-previous-test = 이전 판정
    .help = 직전에 collide를 호출한 줄로 돌아갑니다.
panel-next-test = 다음 판정
    .help = 다음에 collide를 호출하는 줄로 넘어갑니다.
panel-test-timeline = 판정 타임라인
    .help = 내 코드가 collide를 호출한 모든 줄입니다. 끌어서 오갈 수 있습니다.
panel-previous-expansion = 이전 확장
    .help = 바로 전에 확장한 노드로 돌아갑니다.
panel-next-expansion = 다음 확장
    .help = 다음에 확장하는 노드로 넘어갑니다.
panel-previous-step = 이전 단계
    .help = 알고리즘을 한 단계 되돌립니다.
panel-next-step = 다음 단계
    .help = 알고리즘을 한 단계 진행합니다.
panel-previous-phase = 이전 구간
    .help = 정렬 같은 구간의 처음으로 돌아갑니다.
panel-next-phase = 다음 구간
    .help = 다음 구간의 처음으로 넘어갑니다.
panel-frame-timeline = 프레임 타임라인
    .help = 지금까지 재생한 모든 프레임입니다. 끌어서 원하는 프레임으로 갑니다.
panel-expansion-timeline = 확장 타임라인
    .help = 이 탐색의 모든 확장입니다. 끌어서 원하는 확장으로 갑니다.
panel-step-timeline = 단계 타임라인
    .help = 이 프레임이나 탐색의 단계를 구간별로 보여 줍니다. 끌어서 원하는 단계로 갑니다.
panel-next-mark = 다음 표시: { $name }
    .help = 이 표시가 있는 다음 프레임으로 갑니다. 끝에서는 처음으로 돌아갑니다.
panel-go-inside-the-sort = 정렬 들여다보기
    .help = 비교와 이동을 하나씩 따라갑니다.
panel-finish-the-sort = 정렬 끝내기
    .help = 정렬된 목록으로 넘어가고, 정렬을 다시 한 단계로 묶습니다.
panel-edit-by-touch = 터치로 편집
    .help = 켜 두면 한 손가락으로 마우스처럼 칠하고 끕니다. 두 손가락은 언제나 확대와 이동만 합니다.
panel-panel = { $name } 패널
    .help = 이 패널을 꺼내거나 넣습니다.

## The stage, the tabbed slot and the banners

# What the switch panel-edit-by-touch shows
panel-edit = 편집
panel-view-hidden = 정답이 나올 때까지 가려 둡니다.
panel-slowed = { $percent }% 속도로 느려졌습니다. 이 기기가 제때 처리하기에는 일이 너무 많습니다.

## The row of panels on a phone

panel-code = 코드
panel-plot = 차트
panel-controls = 조작부
panel-time = 시간

## Between a back button and a forward button, in about seven letters

panel-frame = 프레임
panel-event = 이벤트
panel-expansion = 확장
panel-test = 판정
panel-step = 단계
panel-phase = 구간

## Beside and on the timelines

panel-event-timeline = 이벤트 타임라인
panel-at-frame = 프레임 { $position }
panel-at-event = 이벤트 { $position }
panel-at-expansion = 확장 { $position }
panel-at-test = 판정 { $position }
# Also on the button that plays them slowly
panel-steps = 단계
panel-step-count = 총 { $steps }단계
panel-step-count-so-far = { $steps }단계 이상
# $steps ends in + while more are to come.
panel-at-step = 단계 { $step } / { $steps }
panel-steps-hidden = 정답이 나올 때까지 가려 둡니다
panel-pause-to-step = 일시 정지하면 프레임 안을 단계별로 봅니다

## The phases of a frame of meteors. Each should be a word or two.

panel-phase-gather = 수집
panel-phase-sort = 정렬
panel-phase-deal = 배분
panel-phase-build = 구축
panel-phase-find-strays = 이탈 찾기
panel-phase-look-up = 재조회
panel-phase-sweep = 스윕
panel-phase-test-pairs = 쌍 판정
panel-phase-bounce = 튕김
panel-phase-draw = 그리기

## The phases of a search

panel-phase-start = 시작
panel-phase-expand-nodes = 노드 확장
panel-phase-walk-back = 역추적
panel-phase-result = 결과

## The phases of a frame of the chase

panel-phase-look = 살피기
panel-phase-timer = 타이머
panel-phase-nearest-node = 최근접 노드
panel-phase-search = A* 탐색
panel-phase-flow-field = 플로우 필드
panel-phase-smooth = 스무딩
panel-phase-decide = 결정
panel-phase-walk = 이동

## The phases of a student's code

panel-phase-your-lines = 내 코드
panel-phase-no-run-yet = 실행 전
panel-phase-round = 한도 { $limit }
