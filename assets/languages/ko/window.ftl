window-meteors-lab = 운석 실험실
    .help = 충돌을 Sweep and Prune으로 찾는 게임입니다.
window-search-lab = A* 탐색 실험실
    .help = A*와 그 친척들을 확장 한 번씩 따라갑니다.
window-your-code = 내 코드
    .help = 스윕, A*, 경로 갱신을 Python으로 직접 짜고 한 단계씩 따라갑니다.
window-chase-lab = 추적 실험실
    .help = A* 경로를 따라가다가 두 노드 사이에 갇히기도 하는 몬스터입니다.
window-lessons = 강의
    .help = 알고리즘을 설명하는 슬라이드와 연습 문제입니다.
window-presets = 프리셋
    .help = 이 실험실에 미리 준비된 장면들입니다.
window-choose-a-lesson = 강의 고르기
    .help = 다른 강의나 강의 목록으로 갑니다.
window-menu = 메뉴
    .help = 열기, 저장, 내보내기, 링크 등이 있습니다.
window-restart = 처음부터
    .help = 설정은 그대로 두고 첫 프레임으로 돌아갑니다.
window-present = 발표
    .help = 조작부를 숨기고 큰 글씨로 화면을 채웁니다.
window-switch-theme = 테마 바꾸기
    .help = 어두운 테마와 밝은 테마를 오갑니다.
window-list-the-keys = 단축키 보기
    .help = 모든 키의 기능을 보여 줍니다.
window-start-lesson-1 = 처음이라면 강의 시작
    .help = 이 화면을 처음부터 설명하는 슬라이드입니다.
window-all-controls = 모든 조작부
    .help = 모든 설정과 두 타임라인, 의사코드, 차트를 보여 줍니다.
window-spotlight = 스포트라이트
    .help = 포인터가 있는 곳만 남기고 어둡게 합니다.
window-blank = 화면 가리기
    .help = 다음 키를 누를 때까지 화면을 검게 합니다.
window-zoom-in = 확대
    .help = 스테이지를 확대합니다. 스테이지가 없으면 페이지를 확대합니다.
window-zoom-out = 축소
    .help = 다시 넓게 보여 줍니다.
window-leave = 나가기
    .help = 발표를 끝냅니다.
window-qr-code = QR 코드
    .help = 학생들이 스캔할 수 있게 이 순간의 링크를 보여 줍니다.
window-tabs = 탭
    .help = 실험실이나 강의로 갑니다.

## The top bar

window-light = 밝게
window-dark = 어둡게
window-choose = 고르기
window-scenes = 장면
window-all-lessons = 모든 강의와 연습

## The menu

window-open = 열기…
window-save = 저장…
window-export = 내보내기…
window-handout = 유인물 만들기…
window-worksheet = 워크시트 만들기…
window-by-hand = 손으로 따라가기
window-link = 링크 공유…
window-add-slide = 이 순간을 슬라이드로 추가…
window-larger = 글자 크게
window-smaller = 글자 작게
window-motion-off = 움직임 끄기
window-motion-on = 움직임 켜기

## The opening screen


## Presenting

window-code-too-long = 링크가 너무 길어 이 크기의 QR 코드에 담을 수 없습니다.

## Messages

window-slide-form-is-open = 새 슬라이드를 먼저 추가하거나 취소하세요
window-link-not-copied = 링크를 복사하지 못했습니다.
window-link-copied = 링크를 클립보드에 복사했습니다.
window-pasted-title = 붙여 넣은 맵
window-what-was-pasted = 붙여 넣은 내용
window-queries-too-soon = 맵이 화면에 나온 뒤에 이 질의 파일을 다시 여세요
window-frames-renumbered = { $frame }번 프레임에서 저장한 장면입니다. 여기서는 그 앞의 프레임 없이 0부터 셉니다.
window-no-scene = 실험실이나 슬라이드를 먼저 여세요
window-simple-view = 간단히 보기
    .help = 이 장면의 주요 조작부와 그래프 하나만 보여 줍니다.
window-no-korean-fonts = 한국어 글꼴을 받지 못했습니다. 받을 때까지 영어로 표시합니다.
window-read-the-lesson = 이 장면의 강의 열기
    .help = 이 장면을 설명하는 슬라이드로 갑니다.
