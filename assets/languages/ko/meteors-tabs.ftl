## What is measured, in menus and at the heads of narrow columns

meteors-measure-sort = 정렬
meteors-measure-checks = 검사
meteors-measure-tests = 판정
meteors-measure-hits = 충돌
meteors-measure-time = 시간

## The Time and Sort plots

# $name is a broad phase's title.
meteors-plot-work = { $name }: 프레임당 횟수
meteors-plot-work-log = { $name }: 프레임당, 로그 눈금
meteors-plot-brute-force = 브루트 포스 n(n−1)
meteors-plot-comparisons = 프레임당 정렬 비교 횟수
meteors-plot-no-sort = { $name }은(는) 정렬하지 않습니다
meteors-plot-measured = 측정값

## The Pairs tab

# For screen readers
meteors-matrix = 쌍 행렬
meteors-matrix-too-few = 쌍을 이루려면 스프라이트가 두 개 있어야 합니다.
# These five are the legend, which has room for about 24 letters. $count counts pairs.
meteors-matrix-waiting = 대기 { $count }쌍
meteors-matrix-unseen = 안 본 것 { $count }쌍
meteors-matrix-checked = { $count }쌍은 판정 불필요
meteors-matrix-apart = { $count }쌍 판정, 충돌 없음
meteors-matrix-hit = { $count }쌍 판정, 충돌
# These stand over bars, where there are too many pairs to draw.
meteors-totals-all = 전체 { $count }쌍
meteors-totals-checked = 검사 { $count }쌍
meteors-totals-checked-at-most = 검사 최대 { $count }쌍
meteors-totals-checked-at-least = 검사 최소 { $count }쌍
meteors-totals-tested = 판정 { $count }쌍
meteors-totals-hit = 충돌 { $count }쌍

## The Lens tab

meteors-lens-false-hits = { $frames }프레임 동안 박스의 거짓 충돌 { $hits }번
meteors-lens-earlier-false-hits = 앞선 { $frames }프레임 동안 박스의 거짓 충돌 { $hits }번
meteors-lens-no-pair = 이 프레임에서 지금까지 판정한 쌍 중에는 박스가 겹친 쌍이 없습니다.
meteors-lens-swept = 연속 판정은 이동 구간의 여러 위치에서 쌍을 비교하므로 그림 한 장으로는 보여 줄 수 없습니다.
meteors-lens-last-pair = 직전의 근접 쌍
meteors-lens-solid = 둘 다 불투명
# What the test in use says of the pair, and then what the other would say
meteors-lens-boxes = 박스: { meteors-lens-verdict }
meteors-lens-pixels = 픽셀: { meteors-lens-verdict }
meteors-lens-verdict = { $is_hit ->
        [yes] 충돌
       *[no] 안 닿음
    }
meteors-lens-box-work = 변 4쌍 비교
meteors-lens-no-mask-work = 박스 판정만으로 끝
# A strip is a run of pixels that is compared at once.
meteors-lens-mask-work = 박스 판정 뒤 픽셀 묶음 { $strips }개 비교

## The Lens tab's table of a bounce

meteors-lens-velocity = 속도(px/s)
meteors-lens-momentum = 운동량
meteors-lens-before = 튕기기 전
meteors-lens-after = 튕긴 후
meteors-lens-total = 합계

## The Table tab

# One of the next five follows it, on the same line.
meteors-table-frame = 프레임 { $frame }.
meteors-table-skip-misses = 화면 밖을 건너뛰어 충돌을 놓칩니다.
meteors-table-grid-plays-steps = 마지막 서브스텝 외에는 그리드가 맡습니다.
meteors-table-nothing-kept = “캐시”는 목록 없이 시작합니다.
meteors-table-too-few = 수가 적어 오버헤드가 시간을 좌우합니다.
meteors-table-green = 초록색이 최솟값입니다.
meteors-table-green-and-time = 초록색이 최솟값입니다. 시간에는 정렬, 그리드, 트리 구축도 포함됩니다.
# In a cell whose run reached the limit of work, and was cut short
meteors-table-cut-short = 한도

## The Growth tab

meteors-growth-same-density = 같은 밀도
meteors-growth-fixed-screen = 화면 고정
meteors-growth-to-20 = 20까지
meteors-growth-to-200 = 200까지
meteors-growth-to-2k = 2k까지
meteors-growth-to-10k = 10k까지
meteors-growth-linear = 선형
meteors-growth-log = 로그
meteors-growth-measuring = 측정 중
meteors-growth-your-tests = 내 판정
# How many lines the student's code ran
meteors-growth-your-lines = 내 실행 줄
meteors-growth-sprites = 개수 n
meteors-growth-title = { meteors-growth-measure }, 무작위 필드에서 측정
meteors-growth-title-with-lines = { meteors-growth-measure }과(와) 내 실행 줄, 무작위 필드에서 측정
meteors-growth-measure = { $measure ->
        [sort] 병합 정렬의 비교
        [tests] 판정
        [masks] 마스크 판정
        [hits] 충돌
        [time] 밀리초
       *[checks] 충돌 검사
    }

## The Tree tab

meteors-diagram-empty = 트리(BVH)를 고르고 프레임을 한 단계씩 따라가면 여기에 트리가 나타납니다.
meteors-diagram-overlaps = 방문함
meteors-diagram-ruled-out = 제외됨
meteors-diagram-passed = 차례 지남
meteors-diagram-node = 아래에 달린 것을 모두 감싸는 박스

## The Margin and Tunnelling tabs

meteors-trade-playing = 재생 중
meteors-trade-margin = 여유 폭(px)
meteors-trade-margin-title = 쌍 캐시: 처음 { $seconds }초 동안의 프레임당 평균
meteors-trade-work = 검사 + 판정
meteors-trade-kept-pairs = 캐시된 쌍
meteors-trade-footer = { $seconds }초 동안. 작업량은 프레임당.
meteors-trade-top-speed = 최고 속도
meteors-price-none = 스프라이트가 있는 위치에서만 판정합니다.
meteors-price-speed-limit = 대가: 작은 물체는 느려야 합니다.
meteors-price-smaller-steps = 대가: 모든 일을 프레임마다 { $steps }번 합니다.
meteors-price-swept = 대가: 박스가 커지고 판정이 비싸집니다.
meteors-diagram-waiting = 아직
