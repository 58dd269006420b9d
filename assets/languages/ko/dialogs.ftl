## Buttons

dialog-close = 닫기
dialog-discard = 버리기
dialog-save = 저장하기…
dialog-restore = 복원
dialog-export = 내보내기
dialog-save-pdf = PDF 저장…
dialog-copy = 복사
dialog-add = 추가

## Unsaved work, and long work

dialog-unsaved-title = 바꾼 내용을 저장할까요?
dialog-unsaved-lesson = 내 강의에 저장하지 않은 변경이 있습니다.
dialog-unsaved-code = 내 코드에 저장하지 않은 변경이 있습니다.
dialog-unsaved-scene = { $lab } 실험실의 장면에 저장하지 않은 변경이 있습니다.
dialog-rescued-title = 저장하지 않은 작업을 복원할까요?
dialog-rescued = 다음 작업을 저장하기 전에 Sweepstar가 종료되었습니다.
dialog-working = 작업 중

## Adding a slide

dialog-slide-title = 이 순간을 슬라이드로 추가
dialog-slide-to-own = “{ $title }”에
dialog-slide-to-new = 새 강의에
dialog-slide-lesson = 강의
# The title that a new lesson starts with
dialog-slide-new-lesson = 내 강의
dialog-slide-words = 문구
dialog-slide-added-on-a-phone = “{ $title }”의 { $number }번 슬라이드로 추가했습니다. 강의 탭에서 발표하거나 저장할 수 있습니다.
dialog-slide-added = “{ $title }”의 { $number }번 슬라이드로 추가했습니다. 강의 탭에서 편집, 발표, 저장할 수 있습니다.
dialog-slide-not-added = 슬라이드를 추가하지 않았습니다. 입력한 문구는 다음에 쓸 수 있게 남겨 둡니다.

## Exporting

dialog-export-title = 내보내기
dialog-export-gif = 움직이는 GIF
dialog-export-window = 창 전체
dialog-export-stage = 스테이지만
dialog-export-plot = 차트만
dialog-export-trace = 실행 기록
dialog-export-blank = 숙제용으로 답 칸 비워 두기
dialog-export-dark = 어두운 테마
dialog-export-light = 밝은 테마
dialog-export-steps = 단계별
dialog-export-frames = 프레임별
dialog-export-expansions = 확장별
# Each of these stands before a number, as in “From 1 to 60”.
dialog-export-width = 너비(픽셀)
dialog-export-height = 높이
dialog-export-from = 시작
dialog-export-from-frame = 시작 프레임
dialog-export-to = 끝

## Printing

# The American size of paper
dialog-letter-paper = 레터
dialog-worksheet-title = 워크시트 만들기
dialog-worksheet-about = PDF 파일 두 개를 저장합니다. 이 장면을 손으로 풀어 보는 워크시트와 그 정답지입니다.
dialog-worksheet-versions = 답이 서로 다른 여러 유형 (번호 표시)
dialog-worksheet-how-many = 유형 수
dialog-worksheet-marking = sweepstar mark로 채점하려면 이 장면도 저장하세요. 시드는 정답지에만 인쇄됩니다.
dialog-handout-title = 유인물 만들기
dialog-handout-about = 강의 전체를 PDF 파일로 저장합니다. 한 페이지에 슬라이드가 두 장씩 들어갑니다.
dialog-handout-notes = 발표자 노트도 넣기
dialog-handout-answers = 정답도 넣기

## Sharing a link

dialog-link-title = 링크 공유
dialog-link-site = 내 Sweepstar 사이트의 주소
dialog-link-language = 항상 한국어로 열기
    .help = 끄면 링크를 여는 사람의 언어로 열립니다.
dialog-link-present = 발표 모드로 열기
    .help = 위쪽 막대 없이 큰 글자로 열립니다. Esc를 누르면 발표가 끝납니다.
dialog-link-field = 링크
dialog-link-not-copied = 복사하지 못했습니다. 위의 링크를 선택하거나 주소창에서 복사하세요.
dialog-link-qr-code = 링크의 QR 코드
dialog-link-too-long = 링크가 너무 길어 이 크기의 QR 코드에 담을 수 없습니다.
dialog-link-site-hint = https://로 시작하는 주소를 입력하세요
