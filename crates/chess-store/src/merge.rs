//! Joining the changes that two running copies made to one value.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// `theirs`, with the changes that turned `base` into `ours`: field by field, and item by item in a
/// list. Where both changed the same field, or the two do not fit together, ours stands.
pub fn merged<T: Clone + Serialize + DeserializeOwned>(base: &T, ours: &T, theirs: &T) -> T {
    let attempt = || {
        let [base, ours, theirs] = [base, ours, theirs].map(serde_json::to_value);
        serde_json::from_value(merge(&base?, ours?, theirs?))
    };
    attempt().unwrap_or_else(|_| ours.clone())
}

fn merge(base: &Value, ours: Value, theirs: Value) -> Value {
    match (base, ours, theirs) {
        (base, ours, theirs) if *base == ours => theirs,
        (Value::Object(base), Value::Object(ours), Value::Object(mut theirs)) => {
            let field = |(name, own): (String, Value)| match (base.get(&name), theirs.remove(&name)) {
                (Some(old), Some(other)) => (name, merge(old, own, other)),
                _ => (name, own),
            };
            Value::Object(ours.into_iter().map(field).collect())
        }
        (Value::Array(base), Value::Array(ours), Value::Array(mut items)) => {
            items.retain(|item| ours.contains(item) || !base.contains(item));
            let added: Vec<_> =
                ours.into_iter().filter(|it| !base.contains(it) && !items.contains(it)).collect();
            Value::Array([items, added].concat())
        }
        (_, ours, _) => ours,
    }
}
