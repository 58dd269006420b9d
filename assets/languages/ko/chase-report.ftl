## What `sweepstar chase` prints

chase-report-policy = 갱신 방식
chase-report-arrived = 도착
chase-report-arrival = { $arrived ->
        [yes] 예, { $seconds }초 만에 도착
       *[no] 아니요, { $seconds }초 안에 도착하지 못함
    }
chase-report-walked = 걸은 거리
chase-report-reversals = 방향 반전
chase-report-forced = 강제 이동
chase-report-searches = 탐색
chase-report-expanded = 확장한 노드
chase-report-monsters = 몬스터 수
chase-report-expanded-by-all = 무리 전체의 확장
chase-report-most-in-a-frame = 한 프레임 최대

## Its errors and warnings

chase-takes-no-map-flags = { $name }은(는) 이미 추적 장면이므로 맵용 플래그를 받지 않습니다
chase-needs-start-and-goal = { $name }에는 시작점이나 목표가 빠져 있으니 --from과 --to를 지정하세요
chase-not-resumed = 프레임 { $frame }에서 저장된 장면이지만 처음부터 추적합니다. [state]에서 이어 가려면 --resume을 쓰세요
chase-nothing-to-resume = 이어 갈 [state]가 없으므로 처음부터 추적합니다
