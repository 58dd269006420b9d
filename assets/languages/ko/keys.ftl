## The list that ? opens. It has two columns, so a meaning has room for about 35 letters

key-list-title = 단축키
key-play = 재생, 일시 정지
key-play-steps = 단계를 천천히 재생
key-step = 한 단계 (발표 중에는 슬라이드)
key-presented-step = 강의 발표 중에 한 단계
key-turn = 다음, 이전 이벤트나 슬라이드
key-phase = 한 구간
key-sort = 정렬 들여다보기, 나오기
key-frame = 한 프레임
    .keys = ]  [  또는  .  ,
key-mark = 타임라인의 다음 표시, 없으면 가장 최근 표시
key-ends = 이 프레임의 마지막, 첫 단계
key-steer = 스테이지를 클릭한 뒤 조종
    .keys = 방향키, WASD
key-tabs = 탭 이동 (운석부터 내 코드까지)
key-run = 내 코드 실행 (Shift와 함께: 채점)
key-restart = 처음부터, 슬라이드로 복귀
key-undo = 실행 취소, 다시 실행
key-close-up = 몬스터가 걷는 간선 확대 보기
key-enlarge = 차트 키우기, 줄이기
key-theme = 어두운 테마, 밝은 테마
key-present = 발표 시작, 끝내기
    .keys = F5 또는 P, Esc
key-blank = 발표 화면 가리기
    .keys = B 또는 .
key-spotlight = 발표 중 스포트라이트
key-qr-code = 발표 중 QR 코드
key-controls = 모든 조작부 또는 간단히 보기
key-notes = 발표자 노트
key-add-slide = 이 순간을 슬라이드로 추가
key-files = 열기, 저장
key-export = 그림이나 표 내보내기
key-links = 링크 공유, 링크 열기
key-zoom = 스테이지 확대, 축소
    .keys = +, -, 0
key-text-size = 글자 크게, 작게
    .keys = Ctrl과 함께 +, -
key-pan = 확대한 스테이지 이동
key-focus = 조작부로 이동, 사용

## Keys whose signs would be misread, as in Ctrl + +

key-plus = [+]
key-minus = [-]
key-list-more = 그 밖의 키
