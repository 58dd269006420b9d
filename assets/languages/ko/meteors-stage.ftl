## The panes

# For screen readers
meteors-first-stage = 스테이지
meteors-second-stage = 두 번째 스테이지
# What panel-finish-the-sort shows on a phone
meteors-finish-briefly = 끝내기
meteors-one-narrow-test = { $kind ->
        [swept] 연속 판정
        [mask] 마스크 판정
        [any] 판정
       *[box] 박스 판정
    }
# Also a counter's label, and a line's name on a plot
meteors-many-narrow-tests = { meteors-one-narrow-test }
# $checks and $tests are the counts as they are written, such as 1.2M.
meteors-pane-work = 검사 { $checks }번, { meteors-one-narrow-test } { $tests }번

## The broad phases' short names, in about nine letters

meteors-badge-ordered = 브루트 포스
meteors-badge-once = 한 번씩
meteors-badge-sweep = 스윕
meteors-badge-both-axes = 두 축
meteors-badge-bands = 띠
meteors-badge-grid = 그리드
meteors-badge-tree = 트리
meteors-badge-kept = 캐시

## Marks on the frame timeline, in about ten letters

meteors-mark-missed = 놓침
meteors-mark-hit = 충돌
meteors-mark-life-lost = 목숨 잃음

## Tags and legends on the field

meteors-tag-screen = 화면
meteors-tag-starts = { $sprite } 시작: { $at }
meteors-tag-ends = { $sprite } 끝: { $at }
# Under the place where a fast sprite was before its move
meteors-tag-was = 이전
meteors-tag-missed = 놓침
meteors-tag-first-contact = 첫 접촉
meteors-tag-missed-hit = 놓친 충돌
meteors-tag-skipped = 건너뜀
meteors-tag-mass = { $name }, 질량 { $mass }
meteors-legend-before = 튕기기 전 속도
meteors-legend-after = 튕긴 후
meteors-legend-tested-pair = 판정한 쌍
meteors-legend-latest-tests = 최근 판정
meteors-legend-kept-pair = 캐시된 쌍
meteors-legend-new-fat-box = 새 여유 박스

## Beside the list's tiles, in about eight letters

meteors-tiles-list = 목록
meteors-tiles-sorted = 정렬됨
meteors-tiles-halves = 절반
meteors-tiles-band = 띠
meteors-tiles-cell = 셀

## The game

meteors-advice-steer-by-touch = 여기를 손가락으로 누른 채 우주선을 조종하세요.
meteors-advice-edit-by-touch = 스프라이트를 끌거나, 두 번 탭해 추가하세요.
meteors-advice-step-by-touch = 단계별로 보거나, 두 손가락으로 확대하세요.
meteors-advice-steer = 방향키나 WASD로 조종하세요. 아슬아슬하게 피하면 득점합니다.
meteors-advice-take-over = 자동 조종 중입니다. 직접 조종하려면 여기를 클릭하세요.
meteors-advice-pause = 일시 정지하면 프레임 안을 단계별로 봅니다.
meteors-advice-step = → 키로 한 단계씩 보세요. 스프라이트를 끌거나 더블클릭으로 추가하세요.
meteors-hud-lives = 목숨
# The score follows these two.
meteors-hud-score = 점수
meteors-hud-best-and-score = 최고 { $best }      점수
meteors-hud-final-score = 점수 { $score }
meteors-hud-game-over = 게임 오버
meteors-hud-again-with-key = 다시 하기 (Enter)
meteors-hud-over-and-again = 게임 오버. 다시 하기
meteors-hud-close-shave = 아슬아슬 +{ $points }

## While a slow broad phase is at work

meteors-frame-unfinished = { $broad }은(는) 이 프레임을 끝내지 못했습니다.
    .why = 횟수는 지금까지 실행한 단계만 센 것입니다.
meteors-frame-awaited = { $wanted }이(가) 아직 이 프레임을 처리하고 있습니다.
    .why = 끝날 때까지는 { meteors-played-broad-phase }의 횟수를 보여 줍니다.
# Its title, as it is written inside a sentence
meteors-played-broad-phase = { $played ->
        [ordered-pairs] { meteors-every-ordered-pair }
        [all-pairs] { meteors-every-pair-once }
        [sweep-xy] { meteors-sweep-both-axes }
        [banded] { meteors-sweep-in-bands }
        [grid] { meteors-uniform-grid }
        [tree] { meteors-tree-of-boxes }
        [kept-pairs] { meteors-kept-pairs }
       *[sweep] { meteors-sweep-and-prune }
    }

## The pseudocode's title, and the lines that a remedy adds

meteors-listing-title = { $broad }: 매 프레임
meteors-listing-title-in-steps = { $broad }: 서브스텝 { $steps }/{ $steps }
meteors-remedy-line-limit = 자기 너비까지만 이동
meteors-remedy-line-small-step = 서브스텝 하나만큼 이동
meteors-remedy-line-repeat = 남은 서브스텝도 반복

## The counters, in about eleven letters

meteors-counter-compares = 비교
meteors-counter-look-ups = 재조회
meteors-counter-checks = 충돌 검사
meteors-counter-missed = 놓침
meteors-counter-hits = 충돌
meteors-counter-brute-force = 브루트 포스
