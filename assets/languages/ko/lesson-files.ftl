## What is wrong with a lesson’s file. Each follows the file’s name and a colon.

lesson-file-single-brackets = 슬라이드는 대괄호를 두 겹으로 써서 `[[slides]]`로 시작합니다
lesson-file-number-of-slides = 슬라이드 수
lesson-file-number-of-aims = 학습 목표(aims)의 수
lesson-file-number-of-points = 요약(summary) 항목의 수
lesson-file-same-id = 앞에도 { $id } 슬라이드가 있습니다
lesson-file-too-many-slides = 강의 하나에 슬라이드는 { $most }장까지 넣을 수 있습니다
lesson-file-too-large = 이 슬라이드까지 넣으면 장면들이 강의 하나에 담기에 너무 큽니다
lesson-file-slide = { $number }번 슬라이드
lesson-file-titled-slide = { $number }번 슬라이드 ({ $title })
lesson-file-no-scene = `scene`이 없습니다
lesson-file-scene-with-set = `set`을 적용한 `scene`
lesson-file-scene-with-view = `view`를 적용한 `scene`
lesson-file-scene-with-both = `set`과 `view`를 적용한 `scene`
lesson-file-scene-of-a-slide = 슬라이드의 장면
lesson-file-not-a-scene = 이름이나 파일, 또는 테이블을 적으세요
lesson-file-scenes-entry = `scenes`의 항목은 테이블이어야 합니다
lesson-file-unknown-scene = { $name }은(는) `[scenes]`에 없고, 프리셋도 파일도 아닙니다
lesson-file-write-it-like = { $fault }. 예: { $example }
lesson-file-write-a-choice = { $fault }. 첫째 보기가 정답이면 right_choice = 1처럼 적으세요
lesson-file-half-a-question = 직접 내는 문제에는 `question`, `choices`, `right_choice`가 모두 있어야 합니다
lesson-file-number-of-choices = `choices`의 개수
lesson-file-until-a-frame = `until`: 탐색에는 프레임이 없으니 단계 이름을 적으세요
lesson-file-then-alone = `then`은 정답을 공개한 뒤에 하는 말이므로 `ask`나 `question`이 있어야 합니다
lesson-file-two-questions = 슬라이드 하나에 문제는 하나이므로 `ask`와 `question` 중 하나만 적으세요
lesson-file-bad-id = { $id }은(는) 쓸 수 없습니다. 영문 소문자로 시작해 a부터 z, 숫자, 하이픈만 써야 하고, `summary`가 아니어야 합니다

## The titles that new lessons start with

lesson-file-copy-title = { $title } (내 사본)
lesson-file-blank-title = 내 강의
