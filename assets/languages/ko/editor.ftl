editor-finish-editing = 편집 끝내기
    .help = 편집기를 닫고, 강의를 실제 진행할 모습으로 보여 줍니다.
editor-save-the-lesson = 강의 저장
    .help = 내 강의를 파일로 저장합니다.
editor-handout = 유인물…
    .help = 강의 전체를 PDF 파일로 저장합니다.
editor-undo = 실행 취소
    .help = 강의에서 마지막으로 바꾼 것을 되돌립니다.
editor-redo = 다시 실행
    .help = 되돌린 것을 다시 적용합니다.
editor-panels = 패널
    .help = 이 슬라이드에 실험실의 어느 부분을 보여 줄지 고릅니다.
editor-stage = 스테이지
    .help = 장면의 그림입니다.
editor-pseudocode = 의사코드
    .help = 알고리즘의 각 줄이며, 지금 줄이 강조됩니다.
editor-counters = 카운터
    .help = 지금까지의 횟수입니다.
editor-plot-panel = 차트 패널
    .help = 카운터 아래의 보기입니다. 조작부를 꺼내면 탭이 나옵니다.
editor-narration = 단계별 설명
    .help = 실험실의 설명 문장을 슬라이드 문구 위에 보여 줍니다.
editor-control-panel = 조작 패널
    .help = 학생들 앞에서 쓸 슬라이더와 스위치입니다.
editor-timelines = 타임라인
    .help = 시간을 오가는 버튼과 막대입니다.
editor-point-at = 가리키기
    .help = 슬라이드의 한 곳에 테두리를 두릅니다.
editor-insert-a-number = 숫자 넣기
    .help = 실행에서 나온 숫자를 커서 자리에 넣습니다. 장면이 바뀌면 숫자도 따라 바뀝니다.
editor-add-a-slide = 슬라이드 추가
    .help = 이 슬라이드 뒤에 새 슬라이드를 넣습니다.
editor-duplicate-the-slide = 슬라이드 복제
    .help = 이 슬라이드의 사본을 바로 뒤에 넣습니다.
editor-delete-the-slide = 슬라이드 삭제
    .help = 이 슬라이드를 없앱니다. 실행 취소로 되살릴 수 있습니다.
editor-move-the-slide-up = 슬라이드를 위로 옮기기
    .help = 이웃 슬라이드와 자리를 바꿉니다. 미리 보기를 끌어도 됩니다.
editor-move-the-slide-down = 슬라이드를 아래로 옮기기
    .help = 이웃 슬라이드와 자리를 바꿉니다. 미리 보기를 끌어도 됩니다.
editor-title = 제목
    .help = 클릭해서 입력합니다. 질문 슬라이드에서는 정답 공개 뒤에 제목이 나옵니다.
editor-words = 문구
    .help = 클릭해서 입력합니다. 입력하는 동안 실행에서 나온 숫자는 중괄호 속 이름으로 보입니다.
editor-moment = 시점
    .help = 슬라이드가 어디서 시작해 어디까지 재생될지 고릅니다.
editor-question = 질문
    .help = 자동으로 만든 질문이나 직접 쓴 질문을 학생들에게 던집니다.
editor-speaker-notes = 발표자 노트
    .help = 이 페이지를 설명할 때 기억할 내용입니다.
editor-notes-for-the-speaker = 발표자 노트 내용
    .help = 클릭해서 입력합니다. N 키를 누를 때와 노트가 든 유인물에 나옵니다.
editor-open-the-slide-here = 여기서 시작
    .help = 슬라이드가 이 순간을 멈춘 채로 보여 주게 합니다.
editor-play-from-here-until = 여기서부터 재생…
    .help = 슬라이드가 이 순간부터 재생되게 합니다. 이어서 멈출 곳을 고릅니다.
editor-stop-here = 여기서 멈춤
    .help = 슬라이드가 이 순간까지 재생되게 합니다.
editor-stand-still = 재생하지 않기
    .help = 슬라이드가 시작한 순간에 머물게 합니다.
editor-keep-it-now = 지금 반영
    .help = 바꾼 것을 슬라이드에 넣고, 슬라이드를 새로 보여 줍니다.
editor-the-words-still-hold = 문구는 여전히 맞음
    .help = 이 문구가 전제한 숫자를 더는 확인하지 않습니다.
editor-never-mind = 그만두기
    .help = 슬라이드를 원래대로 둡니다.
editor-kind-of-question = 질문 종류
    .help = 직접 쓰는 질문이나, 실행이 묻고 답하는 질문입니다.
editor-your-question = 내 질문
    .help = 클릭해서 입력합니다. 정답을 공개할 때까지 제목 자리에 나옵니다.
editor-choice = 선택지 { $name }
    .help = 클릭해서 입력합니다.
editor-right-answer = 정답 { $name }
    .help = 이 선택지를 정답으로 합니다.
editor-add-a-choice = 선택지 추가
    .help = 여섯 개까지 둘 수 있습니다.
editor-remove-choice = 선택지 { $name } 삭제
    .help = 선택지는 두 개 이상 남아야 하고, 정답은 삭제할 수 없습니다.
editor-reason = 해설
    .help = 클릭해서 정답 공개 뒤에 나올 말을 입력합니다.

## The toolbar

editor-finish-label = 완료
editor-save-label = 저장…
editor-uncover-labels = 숨긴 레이블 보이기
editor-point-by-click = 클릭해서 고르기…
editor-point-at-start = 시작점
editor-point-at-goal = 목표
editor-point-at-monster = 몬스터
editor-point-at-target = 타깃
editor-point-at-halfway = 중간 지점
editor-point-at-code = 강조된 줄
editor-point-at-plot = 차트
editor-point-at-counter = “{ $label }” 카운터
editor-point-at-nothing = 없음

## The list of slides

editor-duplicate-label = 복제
editor-delete-label = 삭제
editor-up-label = 위로
editor-down-label = 아래로
editor-opening-page = 제목과 학습 목표
editor-add-only-words = 문구만 있는 슬라이드
editor-add-from-lab = { $lab } 실험실에 열려 있는 장면
editor-presets-of-lab = { $lab } 프리셋
editor-needs-a-slide = 강의에는 슬라이드가 하나는 있어야 합니다. 다른 슬라이드를 먼저 추가한 뒤 삭제하세요

## What an empty field shows

editor-hint-lesson-title = 강의 제목을 입력하세요
editor-hint-slide-title = 슬라이드 제목을 입력하세요
editor-hint-aims = 학습 목표를 한 줄에 하나씩 입력하세요
editor-hint-summary = 정리할 요점을 한 줄에 하나씩 입력하세요
editor-hint-points = 요점을 한 줄에 하나씩 입력하세요
editor-hint-words = 슬라이드의 문구를 입력하세요
editor-hint-notes = 나만 볼 노트를 입력하세요. 학생들에게는 보이지 않습니다.
editor-hint-question = 질문을 입력하세요
editor-hint-reason = 그 답이 맞는 이유를 입력하세요
editor-hint-optional-reason = 정답 공개 뒤에 할 말을 입력하세요. 비워 두면 자동으로 설명합니다

## A slide's question

editor-no-question = 질문 없음
editor-own-question = 직접 쓰는 질문
editor-run-answers = 질문과 답은 실행에서 자동으로 나옵니다. 정답: { $answer }

## The line on what needs doing, which shares its row with up to two buttons

editor-click-to-point = 슬라이드가 가리킬 대상을 클릭하세요.
editor-go-to-the-end = 이제 재생을 멈출 곳으로 가세요.
editor-another-moment = 지금은 슬라이드의 시점이 아닙니다.
editor-change-is-kept = 슬라이드를 떠나면 이 변경이 반영됩니다. R 키로 취소합니다.
editor-plays-steps = 단계 { $first }부터 { $last }까지 재생합니다.
editor-plays-frames = 프레임 { $first }부터 { $last }까지 재생합니다.
editor-plays-to-a-step = 프레임 { $first }부터 프레임 { $last }의 단계 { $step }까지 재생합니다.
editor-end-is-too-soon = 먼저 더 뒤의 단계나 프레임으로 간 다음 “여기서 멈춤”을 누르세요
editor-end-is-too-late = 슬라이드는 프레임 { $frame }까지만 재생할 수 있습니다
editor-blank-question = 질문이나 선택지 가운데 아직 빈 것이 있습니다.
editor-long-choice = 발표 화면에 다 들어가지 않는 선택지가 있습니다. 줄이세요.
editor-shorten-or-split = 줄이거나 슬라이드를 나누세요.
editor-long-heading = 제목이 발표 화면에 다 들어가지 않습니다. { editor-shorten-or-split }
editor-long-title = 제목이 발표 화면에 다 들어가지 않습니다. { editor-shorten-or-split }
editor-long-text = 문구가 발표 화면에 다 들어가지 않습니다. { editor-shorten-or-split }
editor-long-question = 질문이 발표 화면에 다 들어가지 않습니다. { editor-shorten-or-split }
editor-long-reason = 해설이 발표 화면에 다 들어가지 않습니다. { editor-shorten-or-split }
