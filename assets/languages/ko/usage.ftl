### What `--help` says of each command and flag. The words around them are in terminal.ftl.
###
### usage-COMMAND       a command, where `sweepstar` is the window
### usage-COMMAND-FLAG  a flag or an argument of that command
### usage-any-FLAG      one that has no such message
### .is-VALUE           one of its values

## The window, and flags that several commands share

usage-sweepstar = 실제 게임을 아무 프레임에서나 멈추고, Sweep and Prune과 A*, 몬스터의 경로 갱신을 한 단계씩 들여다봅니다
usage-sweepstar-source = 창에서 열 파일, 링크, 프리셋 또는 강의. Python 파일은 실행을 눌러야만 실행됩니다
usage-any-language = 표시할 언어 [기본값: en, 창에서는 시스템 언어]
usage-any-json = 보고서 대신 JSON 값 하나를 출력합니다
usage-any-frame = 프레임 번호(0부터). 탐색에서는 확장 번호, --slide 없는 강의에서는 슬라이드 번호
usage-any-step = 프레임 안의 단계: 1부터의 번호, `last`, 또는 "prune 2" 같은 이름. 0이면 프레임 전체. --slide 없는 강의에서는 PageDown을 누른 횟수
usage-any-slide = 강의의 슬라이드: id 또는 1부터의 번호. 0이면 학습 목표
usage-any-reveal = 슬라이드에 있는 질문의 답을 보여 줍니다
usage-any-by-hand = 학생이 단계를 하나씩 직접 고르는 연습으로 장면을 엽니다
usage-any-present = 발표 모드의 화면 배치를 씁니다
usage-any-algorithm = 브로드 페이즈 또는 탐색 알고리즘
usage-any-scen = Moving AI 시나리오 파일. 그 안의 쿼리를 고를 수 있게 됩니다
usage-any-chase = 이 맵이나 그래프의 시작점에서 목표에 있는 타깃까지 추적을 재생합니다

## Collisions

usage-sweep = 한 프레임의 충돌을 찾고 작업량을 셉니다
usage-sweep-source = kind가 `sweep`인 장면 파일 또는 프리셋
usage-sweep-seconds = 먼저 이 시간만큼 진행하고, 스프라이트의 위치와 속도도 보고합니다
usage-sweep-algorithm = 브로드 페이즈 [기본값: 장면의 값, 없으면 sweep]
    .is-sweep = Sweep and Prune
    .is-ordered-pairs = 모든 순서쌍, 즉 쌍마다 두 번
    .is-all-pairs = 모든 쌍을 한 번씩
    .is-sweep-xy = 내로 페이즈 전에 다른 축도 확인하는 스윕
    .is-banded = 스윕 축 방향의 띠로 나누어 띠마다 따로 스윕
    .is-grid = 정사각형 셀로 나누어 셀 안의 모든 쌍
    .is-tree = 박스마다 더 작은 박스 둘을 감싸는 트리
    .is-kept-pairs = 여유 박스가 겹치는 쌍을 프레임이 바뀌어도 유지
usage-any-narrow = 내로 페이즈 [기본값: 장면의 값, 없으면 mask]
    .is-mask = 두 그림의 불투명한 픽셀이 겹침
    .is-box = 두 박스의 면적이 겹침
usage-any-axis = 스윕이 따라가는 축 [기본값: 장면의 값, 없으면 x]
usage-any-sort = 스윕의 정렬 방식 [기본값: 장면의 값, 없으면 merge]
    .is-merge = 매번 새로 병합 정렬
    .is-insertion = 삽입 정렬. 이전 프레임의 순서가 있으면 거기서 시작
usage-any-margin = 쌍 캐시에서 여유 박스가 스프라이트 밖으로 나가는 폭(픽셀) [기본값: 장면의 값, 없으면 8]
usage-any-tunnelling = 빠른 스프라이트에 대한 해결책 [기본값: 장면의 값, 없으면 none]
    .is-none = 스프라이트가 있는 자리에서만 판정
    .is-speed-limit = 한 프레임의 이동 거리를 자기 너비까지로 제한
    .is-smaller-steps = 한 프레임에 이동과 판정을 여러 번
    .is-swept = 이동 구간 전체를 판정

## Searches

usage-path = A*로 경로를 찾습니다
usage-path-source = 미로, 간선 목록, 인접 행렬, Moving AI 맵, kind가 `search`인 장면 파일 또는 프리셋
usage-path-scen = Moving AI 시나리오 파일의 쿼리를 모두 실행합니다
usage-path-algorithm = 탐색 알고리즘 [기본값: 장면의 값, 없으면 astar]
    .is-astar = f = g + h
    .is-dijkstra = f = g
    .is-greedy = f = h
    .is-bfs = f = g, 모든 이동의 비용은 1
    .is-jps = 점프 포인트만 여는 A*. 8방향이고 칸 비용이 없는 격자가 필요
    .is-dfs = 아직 확장하지 않은 첫 이웃으로 나아가고, 없으면 되돌아감
    .is-iterative-deepening = 깊이 한도를 0, 1, 2 순서로 늘리는 깊이 우선 탐색
usage-any-from = 시작점: 칸, 그래프에서는 노드의 이름이나 인덱스
usage-any-to = 목표: 칸, 그래프에서는 노드의 이름이나 인덱스. 목표가 여럿이면 되풀이해 적습니다
usage-any-moves = 격자에서 허용하는 이동 [기본값: 장면의 값, 없으면 8]
    .is-8 = 상하좌우와 대각선
    .is-4 = 상하좌우만
usage-any-walls = 벽으로 볼 문자나 값(쉼표로 구분). 나머지는 바닥이고, 1부터 255까지의 수는 그 칸의 비용입니다. 그림에서는 `light` 또는 `dark`
usage-any-floor = 바닥으로 볼 문자나 값. 나머지는 모두 벽입니다
usage-any-threshold = PNG나 PGM에서 이 값보다 어두운 픽셀을 벽으로 봅니다 [기본값: 128]
usage-any-as = 숫자 표를 무엇으로 읽을지 [기본값: maze]
    .is-maze = 칸이 늘어선 행
    .is-graph = 인접 행렬 또는 간선 목록
usage-any-directed = 그래프의 간선을 단방향으로 봅니다
usage-any-ties = f가 동점인 노드 중 먼저 고를 노드 [기본값: 장면의 값, 없으면 auto]
    .is-h = h가 작은 쪽, 그다음은 인덱스가 작은 쪽
    .is-index = 인덱스가 작은 쪽. 이름이 있으면 사전순으로 앞선 쪽
    .is-first-in = 가장 오래 열려 있던 쪽. 더 싼 길을 찾은 노드는 새로 들어간 것으로 봄
    .is-last-in = 가장 나중에 열렸거나 더 싼 길을 찾은 쪽
    .is-auto = bfs에서는 큐가 되도록 first-in, 그 밖에는 h
usage-any-reopen = 닫힌 노드에 더 작은 g가 나오면 다시 엽니다
usage-any-heuristic = 추정값 [기본값: 장면의 값, 없으면 auto]
    .is-auto = 맵에 맞는 추정값. 결코 과대평가하지 않음
usage-any-weight = 추정값에 곱할 가중치 [기본값: 장면의 값, 없으면 1]

## Chases

usage-chase = 몬스터가 타깃을 추적하게 합니다
usage-chase-source = kind가 `chase`인 장면 파일, 프리셋, 또는 `path`가 받는 맵이나 그래프
usage-chase-seconds = 추적할 최대 시간 [기본값: 60]
usage-chase-resume = 장면을 저장한 시점부터 이어 갑니다. 시간과 횟수도 거기서부터 셉니다
usage-any-policy = 몬스터가 새 경로에 합류하는 방식 [기본값: 장면의 값, 없으면 nearest]
    .is-nearest = 방금 떠난 노드라도 가장 가까운 노드에서 시작 (버그)
    .is-forced = 위와 같지만, 경로가 뒤를 향하면 간선을 끝까지 간 뒤에 따름 (임시방편)
    .is-edge = 지금 있는 간선의 양 끝에서 시작 (근본 해결)
    .is-flow = 모든 몬스터가 함께 쓰는 플로우 필드에서 경로를 읽음
    .is-smoothed = 간선에서 탐색하고, 그 너머가 보이는 웨이포인트는 버림
usage-any-speed = 몬스터의 속도 [기본값: 장면의 값, 없으면 107]
usage-any-period = 경로 갱신 주기. 0이면 매 프레임 [기본값: 장면의 값, 없으면 1]
usage-any-monsters = 추적하는 몬스터 수. 보고서는 첫 몬스터만 다룹니다 [기본값: 장면의 값, 없으면 1]
usage-any-timers = 다른 몬스터들이 경로를 갱신하는 때 [기본값: 장면의 값, 없으면 shared]
    .is-shared = 주기마다 한 번, 모두 같은 프레임에
    .is-staggered = 주기마다 한 번, 저마다 다른 프레임에
    .is-every-frame = 모두 매 프레임
usage-any-seconds = 게임이나 추적을 이 시각에서 엽니다

## A student's code

usage-starter = 과제의 시작 코드를 출력합니다
usage-starter-in = 프로그래밍 언어
usage-any-exercise =
    .is-sweep = find_pairs 작성: 겹치는 모든 박스 쌍
    .is-path = find_path 작성: 최소 비용 경로
    .is-repath = repath 작성: 몬스터가 걸을 노드
    .is-grid = astar 작성: 행의 리스트에서 최단 경로 찾기
    .is-bounce = bounce 작성: 부딪힌 두 스프라이트의 새 속도
usage-check = 학생의 코드를 수백 개의 장면에서 실행합니다. 종료 코드는 맞으면 0, 틀리면 3입니다
usage-check-files = Python 파일, 또는 코드가 든 장면이나 링크. 반 전체를 채점하려면 여러 파일, 폴더, zip
usage-check-command = JSON을 한 줄씩 주고받는 프로그램. 언어는 상관없습니다
usage-check-seed = 장면을 고르는 시드
usage-check-out = 틀린 장면 중 가장 작은 것을 코드와 함께 저장합니다. 반 전체라면 결과 표를 저장합니다
usage-check-scenes = 이 폴더에 있는 장면도 시험합니다
usage-check-max-work = 정답이려면 작업량도 기준의 이 배수 이하여야 합니다
usage-check-roster = 학생 명단. 명단의 열이 결과에 더해지고, 제출하지 않은 학생도 표시됩니다
usage-any-out-of = 정답의 배점. 결과에 `points` 열이 생깁니다
usage-check-unconfined = 코드가 내 권한 그대로 어디에나 쓰고 네트워크를 쓸 수 있게 합니다

## Exports

usage-export = 화면 없이 그림, 애니메이션, 표, 강의 자료를 씁니다
usage-export-source = 파일, 링크, 프리셋 또는 강의
usage-export-out = 쓸 파일: .png, .svg, .gif, .csv. 강의라면 .pdf(유인물)나 .html(읽을거리)도 가능
usage-export-frames = GIF나 트레이스에 넣을 프레임 범위(양 끝 포함)
usage-export-steps = GIF에 넣을 단계 범위(양 끝 포함)
usage-export-every = 프레임이나 단계를 N개마다 하나씩만 넣습니다
usage-export-delay = GIF가 한 장을 보여 주는 시간 [기본값: 단계는 700, 프레임은 거의 실시간]
usage-export-size = 크기(픽셀) [기본값: 1280x720, 휴대폰은 390x844]
usage-export-phone = 그 크기(포인트)의 휴대폰이나 태블릿에 보이는 화면을 그립니다
usage-export-view = 내보낼 대상 [기본값: window, CSV는 trace]
    .is-plot = 탭 영역에 보이는 것
    .is-trace = 이벤트마다 한 행씩인 CSV
usage-export-blank = 숙제용으로 CSV의 정답 열을 비워 둡니다
usage-export-notes = 유인물에 발표자 노트를 넣습니다
usage-export-answers = 유인물에 정답을 표시합니다
usage-export-paper = 유인물의 용지

## Worksheets

usage-worksheet = 작은 장면으로 손으로 푸는 워크시트와 정답지를 만듭니다
usage-worksheet-source = 파일, 링크 또는 프리셋
usage-worksheet-out = 나눠 줄 워크시트. --roster를 쓰면 학생별 파일을 넣을 폴더
usage-worksheet-key = 풀이 과정이 있는 정답지도 저장합니다
usage-worksheet-variants = 답이 서로 다른 버전을 번호를 붙여 N개 만듭니다
usage-worksheet-roster = 학생 명단. 학생마다 버전을 정해, 첫 열의 이름으로 워크시트와 빈 답안 표를 만듭니다
usage-worksheet-seed = 버전을 고르는 시드
usage-worksheet-scenes = 각 버전을 이 폴더에 장면 파일로도 저장합니다
usage-mark = 학생이 채운 표의 점수를 매기고, 처음 틀린 행을 찾습니다
usage-mark-source = 워크시트나 트레이스를 만들 때 쓴 장면
usage-mark-answers = 학생이 채운 표: CSV나 .xlsx 파일, 폴더, zip
usage-mark-roster = 워크시트를 만들 때 쓴 학생 명단. 학생별 버전을 여기서 가져옵니다
usage-mark-columns = node,g처럼 지정한 열만 채점합니다 [기본값: 워크시트의 모든 열]
usage-mark-out = 결과 표를 이 파일에 저장합니다
usage-mark-variant = `version` 열이 없는 표에 적용할 워크시트 버전
usage-mark-seed = 워크시트 버전을 만들 때 쓴 시드
usage-mark-frames = 트레이스를 내보낼 때 쓴 프레임 범위

## The other commands

usage-presets = 내장 장면을 나열합니다
usage-lessons = 내장 강의를 나열하거나, 강의 하나를 점검하고 대본을 출력합니다
usage-lessons-source = 강의의 이름 또는 파일
usage-link = 장면이나 강의를 브라우저에서 여는 링크를 출력합니다
usage-link-source = 파일, 프리셋 또는 강의
usage-link-figure = 다른 페이지에 넣을 그림으로 만듭니다. 보일 구성 요소를 쉼표로 나열합니다. 기본값은 stage,sentence,steps입니다
    .is-sentence = 이 순간의 설명 문장
    .is-steps = 재생, 단계, 타임라인
    .is-code = 의사 코드
    .is-counters = 카운터
    .is-plot = 차트
usage-link-sliders = 그림 아래에 둘 조작을 장면의 키로 나열합니다. 기본값은 간단히 보기의 조작입니다
usage-link-theme = 열 때의 테마입니다. 기본값은 독자의 설정입니다
usage-link-site = 웹 빌드가 올라가 있는 주소
usage-completions = 셸에서 명령과 플래그를 자동 완성하는 스크립트를 출력합니다
usage-any-all-controls = 간단히 보기 대신 모든 조작부를 보여 줍니다
usage-export-site = 읽을거리의 그림을 실행할 웹 빌드의 주소
usage-articles = `web/build`처럼 기본 강의를 읽을거리로 씁니다
usage-articles-folder = 웹 빌드가 있는 폴더. 읽을거리는 그 안의 `learn`에 들어갑니다
usage-any-response = 두 스프라이트가 튕기는 방식 [기본값: 장면의 값, 없으면 elastic]
    .is-elastic = 올바른 방식: 두 새 속도를 모두 두 옛 속도에서 구합니다
    .is-sequential = 버그: 둘째 스프라이트가 첫째의 새 속도를 읽습니다
    .is-unchecked = 버그: 멀어지는 쌍도 튕깁니다
usage-any-push-out = 튕긴 뒤 겹치지 않을 때까지 쌍을 떼어 놓습니다
usage-check-function = 학생 함수의 이름이 시작 코드와 다를 때 그 이름
usage-check-moves = 격자 탐색이 쓰는 이동 [기본값: 4]
    .is-8 = 직선 이동과 대각선 이동
    .is-4 = 직선 이동만
usage-any-rules = 강의의 규칙을 따릅니다. 개별 규칙의 플래그가 우선합니다
    .is-russell-norvig = Artificial Intelligence: A Modern Approach
    .is-cs188 = Berkeley의 CS188
    .is-poole-mackworth = Artificial Intelligence: Foundations of Computational Agents
usage-any-neighbours = 이웃을 살펴보는 순서 [기본값: 장면의 값, 없으면 index]
    .is-index = 인덱스 순서. 이름이 있으면 사전순
    .is-listed = 파일의 간선 순서
usage-any-goal-test = 노드가 목표인지 판정하는 시점 [기본값: 장면의 값, 없으면 expand]
    .is-expand = 확장할 때
    .is-generate = 이웃으로 처음 볼 때
usage-any-revisits = 같은 노드에 다시 닿을 수 있는지 [기본값: 장면의 값, 없으면 auto]
    .is-never = 그래프 탐색
    .is-no-loops = 이미 길에 있는 노드는 건너뛰는 트리 탐색
    .is-always = 아무것도 건너뛰지 않는 트리 탐색
    .is-auto = iterative-deepening에서는 no-loops, 그 밖에는 never
usage-any-h = 줄마다 노드 이름과 h가 적힌 파일
