//! The `[code]` table that any scene may have, and Python files. Reading them runs nothing.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::subject::Subject;
use crate::chase::Answers;
use crate::formats::{Problem, node, within};
use crate::lab::{Content, LAST_FRAME};
use crate::language::t;
use crate::search::{Graph, Node};

const MOST_CHARACTERS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CodeScene {
    /// By exercise.
    pub drafts: [String; Exercise::ALL.len()],
    /// The scene that the code runs on, whose kind picks the exercise.
    pub subject: Content,
    /// What the code answered there, so that it can be shown without running.
    pub answer: Option<Answer>,
    /// The Python file that it came from.
    pub file: Option<String>,
    /// Otherwise the subject only stands in for whatever its lab has open.
    pub brings_its_scene: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Pairs(Vec<[usize; 2]>),
    Path(Option<Vec<Node>>),
    Repaths { answers: Answers, last_frame: usize },
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CodeTable {
    find_pairs: Option<String>,
    find_path: Option<String>,
    repath: Option<String>,
    answer: Option<AnswerTable>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AnswerTable {
    pairs: Option<Vec<[usize; 2]>>,
    /// Left out, the answer was that there is none.
    path: Option<Vec<Node>>,
    last_frame: Option<usize>,
    /// Each is a frame, and then the nodes to walk.
    repaths: Option<Vec<Vec<usize>>>,
}

pub(crate) fn is_python(name: &str) -> bool {
    name.to_lowercase().ends_with(".py")
}

pub(crate) fn check_length(source: &str) -> Result<(), Problem> {
    let length = source.chars().count() as f64;
    within(t!("code-length"), length, 0.0..=MOST_CHARACTERS as f64).map(drop)
}

impl CodeScene {
    pub const MOST_CHARACTERS: usize = MOST_CHARACTERS;

    /// The other exercises have their starters.
    pub fn new(source: &str, subject: Content) -> Self {
        let mut drafts = Exercise::ALL.map(|exercise| exercise.starter().to_owned());
        drafts[Exercise::on(&subject) as usize] = source.into();
        Self {
            drafts,
            subject,
            answer: None,
            file: None,
            brings_its_scene: true,
        }
    }

    pub fn starters() -> Self {
        Self::with_no_scene(Exercise::Sweep, Exercise::Sweep.starter())
    }

    fn with_no_scene(exercise: Exercise, source: &str) -> Self {
        Self {
            brings_its_scene: false,
            ..Self::new(source, exercise.first_scene().content.clone())
        }
    }

    pub fn of_python(name: &str, source: &str) -> Result<Self, Problem> {
        check_length(source)?;
        let exercise = Exercise::solved_by(source).ok_or(Problem::new(t!("code-defines-none")))?;
        Ok(Self {
            file: Some(name.into()),
            ..Self::with_no_scene(exercise, source)
        })
    }

    /// The one exercise that it has code for, if it is a Python file.
    pub fn exercise_of_file(&self) -> Option<Exercise> {
        self.file.as_ref().map(|_| Exercise::on(&self.subject))
    }

    pub fn check(table: CodeTable, subject: Content) -> Result<Self, Problem> {
        let answer = table.answer.map(|answer| answer.check(&subject));
        let mut scene = Self {
            answer: answer
                .transpose()
                .map_err(|problem| problem.at("code.answer"))?,
            ..Self::new(Exercise::on(&subject).starter(), subject)
        };
        let sources = [table.find_pairs, table.find_path, table.repath];
        for (draft, source) in scene.drafts.iter_mut().zip(sources) {
            if let Some(source) = source {
                check_length(&source)?;
                *draft = source.replace("\r\n", "\n");
            }
        }
        Ok(scene)
    }

    pub(super) fn table(&self) -> CodeTable {
        let [find_pairs, find_path, repath] = Exercise::ALL.map(|exercise| {
            let draft = &self.drafts[exercise as usize];
            (exercise == Exercise::on(&self.subject) || !exercise.is_starter(draft))
                .then(|| draft.clone())
        });
        CodeTable {
            find_pairs,
            find_path,
            repath,
            answer: self.answer.as_ref().map(AnswerTable::of),
        }
    }
}

impl AnswerTable {
    fn of(answer: &Answer) -> Self {
        match answer {
            Answer::Pairs(pairs) => Self {
                pairs: Some(pairs.clone()),
                ..Self::default()
            },
            Answer::Path(path) => Self {
                path: path.clone(),
                ..Self::default()
            },
            Answer::Repaths {
                answers,
                last_frame,
            } => {
                let row = |(&frame, nodes): (&u64, &std::sync::Arc<[Node]>)| {
                    [&[frame as usize], &nodes[..]].concat()
                };
                Self {
                    last_frame: Some(*last_frame),
                    repaths: Some(answers.iter().map(row).collect()),
                    ..Self::default()
                }
            }
        }
    }

    fn check(self, subject: &Content) -> Result<Answer, Problem> {
        let are_below = |numbers: &[usize], count: usize| {
            numbers
                .iter()
                .try_for_each(|&number| node(number as f64, count).map(drop))
        };
        match Subject::of(subject) {
            Subject::Meteors(scene) => {
                let (pairs, count) = (self.pairs.unwrap_or_default(), scene.game().bodies().len());
                for &sprite in pairs.as_flattened() {
                    within(
                        t!("code-sprite-index"),
                        sprite as f64,
                        0.0..=count as f64 - 1.0,
                    )?;
                }
                Ok(Answer::Pairs(pairs))
            }
            Subject::Search(scene) => {
                are_below(
                    self.path.as_deref().unwrap_or_default(),
                    scene.map.node_count(),
                )?;
                Ok(Answer::Path(self.path))
            }
            Subject::Chase(scene) => {
                let last_frame = self.last_frame.unwrap_or(0);
                within("last_frame", last_frame as f64, 0.0..=LAST_FRAME as f64)?;
                let mut answers = Answers::new();
                for row in self.repaths.unwrap_or_default() {
                    let (&frame, nodes) = row
                        .split_first()
                        .ok_or(Problem::new(t!("code-repaths-need-frames")))?;
                    are_below(nodes, scene.setup.level.graph.node_count())?;
                    answers.insert(frame as u64, nodes.into());
                }
                Ok(Answer::Repaths {
                    answers,
                    last_frame,
                })
            }
        }
    }
}
