## `sweepstar path`: the names of its rows, and what stands in them

search-row-cost = 비용
search-row-expanded = 확장
search-row-scanned = 훑은 칸
search-row-doubt = 최소 비용이 아닐 수 있음
search-row-path = 경로
search-row-by-letter = 문자로 쓴 경로
search-row-order = 확장 순서
search-row-read-as = 읽은 방식
search-row-queries = 쿼리
search-row-matched = 일치
search-row-time = 탐색 시간
search-cost-no-path = 경로 없음
# A query of a scenario file. $ours is a cost, or “no path”.
search-differs = { $line }번째 줄: { $ours }, 공개된 값 { $published }
search-differs-blocked = { $line }번째 줄: 시작점이나 목표가 막힌 칸에 있음, 공개된 값 { $published }

## Warnings and errors

search-never-reopens = { $search ->
        [jps] 점프 포인트 탐색은 노드를 다시 열지 않습니다
       *[dfs] 깊이 우선 탐색은 노드를 다시 열지 않습니다
    }
search-scen-needs-grid = --scen에는 격자가 필요한데 { $name }은(는) 그래프입니다
search-ends-unmarked = { $name }에 시작점과 목표가 둘 다 표시되어 있지는 않습니다. --from과 --to를 지정하세요
search-cost-endless = 없음: 탐색이 { $lap }을(를) 끝없이 되풀이함
search-too-many-paths = 이 트리 탐색은 한도인 확장 { $expanded }번 뒤에도 끝나지 않았습니다. 그래프 탐색이나 더 작은 맵을 쓰세요
