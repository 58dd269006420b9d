//! Prints what a program may rely on, a line for each promise, from rustdoc's JSON.

use std::collections::BTreeSet;
use std::error::Error;

use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name rustdoc's JSON file")?;
    let api = public_api::Builder::from_rustdoc_json(&path)
        .omit_blanket_impls(true)
        .build()?;
    let mut lines: BTreeSet<String> = api.items().map(ToString::to_string).collect();
    let documented: Crate = serde_json::from_slice(&std::fs::read(&path)?)?;
    for item in api
        .items()
        .filter_map(|item| documented.index.get(&item.id()))
    {
        lines.extend(closed_lists(item, &documented));
    }
    lines.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// Where adding something would break a program too.
fn closed_lists(item: &Item, documented: &Crate) -> Vec<String> {
    let name = item.name.as_deref().unwrap_or_default();
    let names = |ids: &[Id], is_wanted: fn(&Item) -> bool| -> Vec<String> {
        let members = ids.iter().filter_map(|id| documented.index.get(id));
        members
            .filter(|member| is_wanted(member))
            .filter_map(|member| member.name.clone())
            .collect()
    };
    let is_exhaustive = !item.attrs.contains(&Attribute::NonExhaustive);
    match &item.inner {
        ItemEnum::Enum(own) if is_exhaustive => {
            vec![format!(
                "{name} has only {:?}",
                names(&own.variants, |_| true)
            )]
        }
        ItemEnum::Variant(own) => match &own.kind {
            VariantKind::Struct { fields, .. } if is_exhaustive => {
                vec![format!("{name} has only {:?}", names(fields, |_| true))]
            }
            _ => Vec::new(),
        },
        ItemEnum::Struct(own) => match &own.kind {
            StructKind::Plain {
                fields,
                has_stripped_fields: false,
            } if is_exhaustive => {
                vec![format!("{name} has only {:?}", names(fields, |_| true))]
            }
            _ => Vec::new(),
        },
        ItemEnum::Trait(own) => vec![format!(
            "{name} requires only {:?}",
            names(&own.items, is_required)
        )],
        _ => Vec::new(),
    }
}

fn is_required(member: &Item) -> bool {
    !matches!(&member.inner, ItemEnum::Function(function) if function.has_body)
}
