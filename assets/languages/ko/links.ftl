## What is wrong with a link

link-bad-site = 사이트 주소는 https://나 http://로 시작하고 빈칸이 없어야 하는데 { $site }입니다
link-long = 이 링크는 { $length }자입니다. { $most }자가 넘는 링크를 자르는 메신저도 있으니 파일이 더 안전합니다.
link-too-large-to-make = 링크에는 { $most }자까지만 담을 수 있는데 내용이 너무 큽니다. 파일로 저장하세요
link-too-large-to-open = 링크가 너무 커서 열 수 없습니다. 파일로 받으세요
link-damaged = 링크가 손상되었거나 잘렸습니다. 전체를 다시 복사하세요
link-no-fragment = 링크의 # 뒤에 장면이 없습니다
link-other-version = 이 링크는 버전이 { $version }인데, 이 Sweepstar는 버전 { $own }만 읽습니다
link-unknown-name = 링크가 가리키는 { $name }은(는) 프리셋도 강의도 아닙니다
link-of-practice = 학생의 연습 기록이 담긴 링크입니다. 브라우저에서 열거나 창에 붙여 넣으세요

## Where a problem is. A colon and the problem follow.

link-inside = 링크의 내용
link-as-a-source = 링크
link-in-the-address-bar = 주소

## What a link holds, as a list, and what it leaves out

link-holds = 이 링크에 담기는 것:
link-holds-scene = 지금 시점의 장면
link-holds-exercise = 손으로 풀어 보는 연습 문제가 된 장면
link-holds-title = 장면의 제목 “{ $title }”
link-holds-note = 그림 아래에 나오는 장면 설명
link-holds-code = { $function } 코드와 그 주석
link-holds-built-in-lesson = 내장 강의 “{ $title }”의 이름
link-holds-lesson = 강의 “{ $title }” 전체: 슬라이드 { $slides }장
link-holds-questions = 질문 { $questions }개와 그 정답
link-holds-slide = 여는 위치: { $slide }번 슬라이드
link-holds-moment-of-slide = 여는 위치: { $slide }번 슬라이드의 지금 단계
link-holds-answered-slide = 여는 위치: 정답이 공개된 { $slide }번 슬라이드
link-holds-summary = 여는 위치: 정리
link-leaves-out-notes = 발표자 노트와 강의 파일의 주석은 담기지 않습니다.
link-leaves-out-code = 다른 과제의 코드는 담기지 않습니다.
link-leaves-out-lesson = 이 슬라이드를 바꿨으므로 강의는 담기지 않습니다.
link-no-site = Sweepstar 사이트 주소를 먼저 입력하세요.
