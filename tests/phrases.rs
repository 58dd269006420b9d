//! Holds the Fluent files to the source, and each language to English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

/// Ids that are made from names. The tests beside their users look for unused ones.
const MADE_FROM_NAMES: [&str; 3] = ["lecture-", "preset-", "usage-"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

/// A message's value, or one of its attributes.
#[derive(Clone, Default)]
struct Phrase {
    /// With `§` for each placeable, and then the same for each variant.
    texts: Vec<String>,
    /// The values and facts that it shows, and the cases that it tells apart.
    says: Names,
    needs: Names,
    refers_to: Names,
}

impl Phrase {
    fn read(&mut self, pattern: &Pattern<&str>) {
        let place = self.texts.len();
        self.texts.push(String::new());
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.texts[place] += value,
                PatternElement::Placeable { expression } => {
                    self.texts[place].push('§');
                    self.read_placeable(expression);
                }
            }
        }
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) {
        use InlineExpression::{FunctionReference, MessageReference, VariableReference};
        match expression {
            Expression::Inline(VariableReference { id }) => {
                self.says.insert(id.name.into());
                self.needs.insert(id.name.into());
            }
            Expression::Inline(MessageReference { id, attribute }) => {
                let attribute = attribute.iter().map(|name| format!(".{}", name.name));
                (self.refers_to).insert(id.name.to_owned() + &String::from_iter(attribute));
            }
            Expression::Inline(FunctionReference { id, arguments }) => {
                let [InlineExpression::StringLiteral { value }] = &arguments.positional[..] else {
                    panic!("{} takes one name in quotes", id.name);
                };
                self.says.insert(format!("{}({value})", id.name));
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                let id = match selector {
                    VariableReference { id } => {
                        self.needs.insert(id.name.into());
                        id
                    }
                    FunctionReference { id, .. } if id.name == "READER" => id,
                    _ => panic!("only a value or READER() can select"),
                };
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURAL_FORMS.contains(&name)
                    {
                        self.says.insert(format!("{}[{name}]", id.name));
                    }
                    self.read(&variant.value);
                }
            }
        }
    }
}

struct Catalog {
    tag: String,
    phrases: BTreeMap<String, Phrase>,
}

impl Catalog {
    fn all() -> Vec<Self> {
        let folders = Path::new("assets/languages").read_dir().unwrap();
        let tags = folders.map(|folder| folder.unwrap().file_name());
        tags.map(|tag| Self::read(tag.to_str().unwrap())).collect()
    }

    fn read(tag: &str) -> Self {
        let mut phrases = BTreeMap::new();
        for path in files(&Path::new("assets/languages").join(tag)) {
            let text = std::fs::read_to_string(&path).unwrap();
            let resource = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| {
                let line = text[..errors[0].pos.start].lines().count();
                panic!("{}, line {line}: {}", path.display(), errors[0])
            });
            for entry in &resource.body {
                let Entry::Message(message) = entry else {
                    continue;
                };
                let id = message.id.name;
                let attributes = (message.attributes.iter())
                    .map(|attribute| (format!("{id}.{}", attribute.id.name), &attribute.value));
                let value = message.value.iter().map(|value| (id.to_owned(), value));
                for (id, pattern) in value.chain(attributes) {
                    let mut phrase = Phrase::default();
                    phrase.read(pattern);
                    let earlier = phrases.insert(id.clone(), phrase);
                    assert!(earlier.is_none(), "{tag} has {id} twice");
                }
            }
        }
        let tag = tag.into();
        Self { tag, phrases }
    }

    /// With all that it refers to.
    fn whole(&self, id: &str) -> Option<Phrase> {
        let mut phrase = self.phrases.get(id)?.clone();
        for other in phrase.refers_to.clone() {
            let other = (self.whole(&other)).unwrap_or_else(|| {
                panic!("{}: {id} refers to {other}, which is missing", self.tag)
            });
            phrase.says.extend(other.says);
            phrase.needs.extend(other.needs);
        }
        Some(phrase)
    }
}

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

/// One use of `t!`, `phrase!` or `narration!`.
struct Call {
    file: PathBuf,
    ids: Vec<String>,
    /// `None` where they are given later.
    values: Option<Names>,
}

fn calls() -> Vec<Call> {
    let mut found = Vec::new();
    for file in files(Path::new("src")) {
        if !file
            .iter()
            .any(|part| part.to_str().unwrap().contains("tests"))
        {
            let text = std::fs::read_to_string(&file).unwrap();
            find_calls(text.parse().unwrap(), &file, &mut found);
        }
    }
    found
}

fn find_calls(tokens: TokenStream, file: &Path, found: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(p) if p.as_char() == sign);
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        find_calls(group.stream(), file, found);
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        let ([.., TokenTree::Ident(name), bang], [TokenTree::Literal(id), ..]) =
            (&tokens[..place], &inside[..])
        else {
            continue;
        };
        let id = id.to_string().replace('"', "");
        let ids = match &*name.to_string() {
            _ if !is(bang, '!') => continue,
            "t" | "phrase" => vec![id],
            "narration" => vec![format!("{id}.why"), id],
            _ => continue,
        };
        let values = inside.split(|token| is(token, ',')).skip(1);
        let names =
            values.filter(|value| value.len() == 1 || value.len() > 1 && is(&value[1], '='));
        let values = (name != "phrase").then(|| names.map(|value| value[0].to_string()).collect());
        found.push(Call {
            file: file.into(),
            ids,
            values,
        });
    }
}

fn ids_in_the_page() -> Names {
    let scripts = ["page", "program", "python", "words", "add-phrases"];
    let text = scripts.map(|name| std::fs::read_to_string(format!("web/{name}.js")).unwrap());
    let quoted = text.iter().flat_map(|text| text.split('"'));
    let ids = quoted.filter(|text| text.starts_with("site-"));
    ids.map(str::to_owned).collect()
}

/// The ids that the program looks up.
fn wanted(english: &Catalog) -> Names {
    let mut ids: Names = calls().into_iter().flat_map(|call| call.ids).collect();
    ids.extend(ids_in_the_page());
    let is_found_otherwise = |id: &&String| {
        id.strip_suffix(".help")
            .is_some_and(|label| ids.contains(label))
            || MADE_FROM_NAMES.iter().any(|start| id.starts_with(start))
    };
    let others = Vec::from_iter(english.phrases.keys().filter(is_found_otherwise).cloned());
    ids.extend(others);
    ids
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn english_has_each_phrase_with_the_values_that_it_is_given() {
    let (english, mut faults) = (Catalog::read("en"), Vec::new());
    for Call { file, ids, values } in calls() {
        let (file, mut needs) = (file.display(), Names::new());
        for id in &ids {
            match english.whole(id) {
                Some(phrase) => needs.extend(phrase.needs),
                None => faults.push(format!("{file}: {id} is missing")),
            }
        }
        if let Some(given) = values.filter(|given| *given != needs) {
            faults.push(format!(
                "{file}: {ids:?} needs {needs:?}, and is given {given:?}"
            ));
        }
    }
    assert_none(faults);
}

#[test]
fn every_language_has_every_phrase_with_the_same_values() {
    let (english, mut faults) = (Catalog::read("en"), Vec::new());
    let wanted = wanted(&english);
    for catalog in Catalog::all() {
        let tag = &catalog.tag;
        for id in &wanted {
            match (english.whole(id), catalog.whole(id)) {
                (_, None) => faults.push(format!("{tag}: {id} is missing")),
                (Some(theirs), Some(own))
                    if own.says != theirs.says || !own.needs.is_subset(&theirs.needs) =>
                {
                    faults.push(format!(
                        "{tag}: {id} has {:?}, and English {:?}",
                        own.says, theirs.says
                    ));
                }
                _ => {}
            }
        }
    }
    assert_none(faults);
}

#[test]
fn no_phrase_is_unused() {
    let (wanted, mut faults) = (wanted(&Catalog::read("en")), Vec::new());
    for Catalog { tag, phrases } in Catalog::all() {
        let parts = BTreeSet::from_iter(phrases.values().flat_map(|phrase| &phrase.refers_to));
        let unused = phrases
            .keys()
            .filter(|id| !wanted.contains(*id) && !parts.contains(id));
        faults.extend(unused.map(|id| format!("{tag}: {id} is unused")));
    }
    assert_none(faults);
}

/// A control's help is found by its label.
#[test]
fn controls_that_are_called_alike_have_the_same_help() {
    let mut faults = Vec::new();
    for Catalog { tag, phrases } in Catalog::all() {
        let mut seen = BTreeMap::new();
        for (id, help) in &phrases {
            let Some(label) = id
                .strip_suffix(".help")
                .and_then(|label| phrases.get(label))
            else {
                continue;
            };
            let label = &label.texts[0];
            if label.starts_with('§') && label.ends_with('§') {
                faults.push(format!(
                    "{tag}: the label of {id} must start or end with words"
                ));
            }
            if let Some((other, texts)) = seen.insert(label, (id, &help.texts))
                && *texts != help.texts
            {
                faults.push(format!("{tag}: {id} and {other} are both for “{label}”"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_korean_particle_after_a_value_has_both_its_forms() {
    const ONE_FORM: [&str; 20] = [
        "은",
        "는",
        "이",
        "가",
        "을",
        "를",
        "과",
        "와",
        "로",
        "으로",
        "로는",
        "으로는",
        "라서",
        "이라서",
        "면",
        "이면",
        "고",
        "이고",
        "나",
        "이나",
    ];
    let mut faults = Vec::new();
    for (id, phrase) in Catalog::read("ko").phrases {
        for after in phrase.texts.iter().flat_map(|text| text.split('§').skip(1)) {
            let after = after.trim_start_matches(['`', '”', '’', '"', ')']);
            let particle = after.split([' ', ',', '.', '\n']).next().unwrap();
            if ONE_FORM.contains(&particle) {
                faults.push(format!("{id} has a bare {particle}"));
            }
        }
    }
    assert_none(faults);
}
