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
