## What `sweepstar sweep` prints: a label for each row

sweep-report-broad-phase = 브로드 페이즈
sweep-report-sprites = 스프라이트
sweep-report-comparisons = 정렬 비교
sweep-report-checks = 충돌 검사
sweep-report-tests = 판정
sweep-report-hits = 충돌
sweep-report-skipped = 화면 밖 건너뜀
sweep-report-hits-missed = 놓친 충돌
sweep-report-look-ups = 재조회
sweep-report-contacts-missed = 놓친 접촉
sweep-report-positions = 위치
sweep-report-velocities = 속도
sweep-report-longest-contact = 가장 긴 접촉(프레임)
sweep-report-momentum = 운동량의 합

## Other words of the command

# A broad phase's title, as it is written inside a line
sweep-broad-phase = { $broad ->
        [ordered-pairs] { meteors-every-ordered-pair }
        [all-pairs] { meteors-every-pair-once }
        [sweep-xy] { meteors-sweep-both-axes }
        [banded] { meteors-sweep-in-bands }
        [grid] { meteors-uniform-grid }
        [tree] { meteors-tree-of-boxes }
        [kept-pairs] { meteors-kept-pairs }
       *[sweep] { meteors-sweep-and-prune }
    }
